"""Checkpoints: safetensors shards, each large matrix as int8 with one scale per row (`<name>.scale`)."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file

FloatArray = NDArray[np.float32]
Weights = dict[str, FloatArray]

# Static hosts and the repository both limit files to 25 MiB.
MAX_FILE_BYTES = 24 * 2**20
# The maximum sequence length in training, including special tokens.
MAX_INPUT_TOKENS = 128
# The tagger's classification heads.
HEAD_NAMES = ("edit", "insert", "kind")
TOKEN_TYPE_COUNT = 8
# A slot skips the upper layers if the exit head's error probability is lower. The engine has the same value.
EARLY_EXIT_THRESHOLD = 0.02
# Matrices with more elements are quantized.
MAX_FLOAT_MATRIX_ELEMENTS = 20_000
INT8_MAX = 127
# Maps each field of `DetectorConfig` to its key in config.json.
DETECTOR_CONFIG_KEYS = {
    "hidden_size": "width",
    "head_count": "heads",
    "layer_count": "layers",
    "epsilon": "eps",
    "bos_id": "first",
    "eos_id": "last",
    "unknown_id": "unknown",
    "vocabulary_size": "pieces",
}


def read_config_json(directory: Path, required_keys: list[str]) -> dict[str, Any]:
    path = directory / "config.json"
    config: dict[str, Any] = json.loads(path.read_bytes())
    if missing_keys := [key for key in required_keys if key not in config]:
        raise ValueError(f"{path} lacks the keys {missing_keys}")
    return config


@dataclass(frozen=True)
class DetectorConfig:
    hidden_size: int
    head_count: int
    layer_count: int
    epsilon: float
    bos_id: int
    eos_id: int
    unknown_id: int
    vocabulary_size: int

    @classmethod
    def load(cls, directory: Path) -> Self:
        config = read_config_json(directory, list(DETECTOR_CONFIG_KEYS.values()))
        return cls(**{field: config[key] for field, key in DETECTOR_CONFIG_KEYS.items()})

    def to_json(self) -> dict[str, Any]:
        return {key: getattr(self, field) for field, key in DETECTOR_CONFIG_KEYS.items()}


@dataclass(frozen=True)
class CorrectorConfig:
    hidden_size: int
    head_count: int
    layer_count: int
    epsilon: float

    @classmethod
    def load(cls, directory: Path) -> Self:
        keys = ["d_model", "num_heads", "num_layers", "layer_norm_epsilon"]
        config = read_config_json(directory, keys)
        return cls(*(config[key] for key in keys))


def load_weights(directory: Path) -> Weights:
    """Loads every shard in `directory`, and dequantizes the int8 tensors."""
    shard_paths = sorted(directory.glob("weights*.safetensors"))
    if not shard_paths:
        raise FileNotFoundError(f"{directory} contains no weights*.safetensors")
    tensors = {name: tensor for path in shard_paths for name, tensor in load_file(path).items()}
    return {
        name: tensor * tensors[f"{name}.scale"] if tensor.dtype == np.int8 else tensor
        for name, tensor in tensors.items()
        if not name.endswith(".scale")
    }


def quantize_rows(
    matrix: FloatArray, max_magnitude: int, min_scales: FloatArray | float = 0
) -> tuple[NDArray[np.int8], FloatArray]:
    """Quantizes each row symmetrically to at most `max_magnitude`. Returns the values and the row scales."""
    scales = np.maximum(np.maximum(np.abs(matrix).max(axis=1), 1e-8) / max_magnitude, min_scales)
    return np.rint(matrix / scales[:, None]).astype(np.int8), scales.astype(np.float32)


def quantize_weights(weights: Weights) -> dict[str, NDArray[Any]]:
    """Converts `weights` to the tensors that a checkpoint stores."""
    tensors: dict[str, NDArray[Any]] = {}
    for name, tensor in weights.items():
        tensors[name] = np.ascontiguousarray(tensor, np.float32)
        if tensor.ndim == 2 and tensor.size > MAX_FLOAT_MATRIX_ELEMENTS:
            tensors[name], scales = quantize_rows(tensors[name], INT8_MAX)
            tensors[f"{name}.scale"] = scales[:, None]
    return tensors


def save_weights(weights: Weights, directory: Path) -> None:
    write_shards(quantize_weights(weights), directory)


def save_early_exit_weights(weights: Weights, directory: Path) -> None:
    """Saves `weights` as an extra shard, which is loaded and deleted with the weights it was fitted to."""
    save_file(quantize_weights(weights), directory / "weights-shortcut.safetensors")


def shard_weights(weights_path: Path, output_directory: Path, max_shard_bytes: int = MAX_FILE_BYTES) -> None:
    write_shards(load_file(weights_path), output_directory, max_shard_bytes)


def delete_shards(directory: Path) -> None:
    for path in directory.glob("weights*.safetensors"):
        path.unlink()


def write_shards(
    tensors: dict[str, NDArray[Any]], directory: Path, max_shard_bytes: int = MAX_FILE_BYTES
) -> None:
    """Replaces the shards in `directory`. A tensor is never split across shards."""
    shards: list[dict[str, NDArray[Any]]] = [{}]
    for name, tensor in sorted(tensors.items()):
        shard_bytes = sum(stored_tensor.nbytes for stored_tensor in shards[-1].values())
        if shards[-1] and shard_bytes + tensor.nbytes > max_shard_bytes:
            shards.append({})
        shards[-1][name] = tensor
    directory.mkdir(parents=True, exist_ok=True)
    delete_shards(directory)
    for shard_number, shard in enumerate(shards, 1):
        save_file(shard, directory / f"weights-{shard_number}.safetensors")
