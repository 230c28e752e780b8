"""Loads pretrained models from the Hugging Face hub or a directory, and converts them to checkpoints."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from .checkpoint import TOKEN_TYPE_COUNT, DetectorConfig, Weights, save_weights


class SpecialTokens(NamedTuple):
    bos: str
    eos: str
    unknown: str


PINNED_REVISIONS = {
    "FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    "FacebookAI/roberta-large": "722cf37b1afa9454edce342e7895e588b6ff1d59",
    "google-bert/bert-base-chinese": "8f23c25b06e129b6c986331a13d8d025a92cf0ea",
    "google-t5/t5-small": "df1b051c49625cf57a3d0d8d3863ed4d13564fe4",
    "sentence-transformers/all-MiniLM-L12-v2": "a50ef00143b4d5391434df20ae11632588ac25be",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}
BERT_SPECIAL_TOKENS = SpecialTokens("[CLS]", "[SEP]", "[UNK]")
ROBERTA_SPECIAL_TOKENS = SpecialTokens("<s>", "</s>", "<unk>")
# Maps the name of a layer's module in a checkpoint to its name on the hub.
HUB_MODULE_NAMES = {
    "mix": "attention.output.dense",
    "norm1": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "norm2": "output.LayerNorm",
}


@dataclass
class Backbone:
    """A pretrained model. `config` and `tokenizer` are the contents of its two JSON files."""

    config: dict[str, Any]
    tokenizer: dict[str, Any]
    weights: Weights

    def save(self, directory: Path) -> None:
        save_weights(self.weights, directory)
        tokenizer = self.tokenizer | {"truncation": None, "padding": None}
        for name, content in ("config.json", self.config), ("tokenizer.json", tokenizer):
            (directory / name).write_bytes(json.dumps(content, ensure_ascii=False).encode())


@dataclass(frozen=True)
class BackboneLoader:
    """Loads the model `owner/name` from the hub, or from `directory / name` if `directory` is set."""

    directory: Path | None

    def resolve_file(self, model_id: str, file_name: str) -> Path:
        if self.directory:
            return self.directory / model_id.split("/")[-1] / file_name
        return Path(hf_hub_download(model_id, file_name, revision=PINNED_REVISIONS[model_id]))

    def load(self, model_id: str) -> Backbone:
        return Backbone(
            config=json.loads(self.resolve_file(model_id, "config.json").read_bytes()),
            tokenizer=json.loads(self.resolve_file(model_id, "tokenizer.json").read_bytes()),
            weights=load_file(self.resolve_file(model_id, "model.safetensors")),
        )


def normalize_tensor_name(name: str) -> str:
    """Removes the architecture prefix, and replaces the legacy names of LayerNorm's parameters."""
    name = name.removeprefix("roberta.").removeprefix("bert.")
    return name.replace("gamma", "weight").replace("beta", "bias")


def convert_to_tagger(model: Backbone, special_tokens: SpecialTokens = BERT_SPECIAL_TOKENS) -> Backbone:
    """Converts a BERT or RoBERTa model to the tensor names and configuration of a tagger checkpoint."""
    config = model.config
    hub_weights = {normalize_tensor_name(name): tensor for name, tensor in model.weights.items()}
    # RoBERTa's position ids start at 2.
    first_position = 2 if config["model_type"] == "roberta" else 0
    position_embeddings = hub_weights["embeddings.position_embeddings.weight"][first_position:]
    weights = {
        "piece.weight": hub_weights["embeddings.word_embeddings.weight"],
        "shape.weight": np.zeros((TOKEN_TYPE_COUNT, config["hidden_size"]), np.float32),
        "position.weight": position_embeddings + hub_weights["embeddings.token_type_embeddings.weight"][0],
    }
    for parameter in "weight", "bias":
        weights[f"norm.{parameter}"] = hub_weights[f"embeddings.LayerNorm.{parameter}"]
        for index in range(config["num_hidden_layers"]):
            layer = f"layers.{index}"
            hub_layer = f"encoder.layer.{index}"
            projections = [
                hub_weights[f"{hub_layer}.attention.self.{projection}.{parameter}"]
                for projection in ("query", "key", "value")
            ]
            weights[f"{layer}.qkv.{parameter}"] = np.concatenate(projections)
            for module, hub_module in HUB_MODULE_NAMES.items():
                weights[f"{layer}.{module}.{parameter}"] = hub_weights[
                    f"{hub_layer}.{hub_module}.{parameter}"
                ]
    vocabulary = model.tokenizer["model"]["vocab"]
    tagger_config = DetectorConfig(
        hidden_size=config["hidden_size"],
        head_count=config["num_attention_heads"],
        layer_count=config["num_hidden_layers"],
        epsilon=config["layer_norm_eps"],
        bos_id=vocabulary[special_tokens.bos],
        eos_id=vocabulary[special_tokens.eos],
        unknown_id=vocabulary[special_tokens.unknown],
        vocabulary_size=len(weights["piece.weight"]),
    )
    return Backbone(tagger_config.to_json(), model.tokenizer, weights)
