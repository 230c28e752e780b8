"""The detector's forward pass in NumPy, without quantization or early exit."""

import math
from pathlib import Path

import numpy as np

from ..data.checkpoint import HEAD_NAMES, FloatArray, load_weights
from ..languages import load_language
from .activations import gelu, softmax
from .tokenization import Encoding, SubwordEncoder


class ReferenceDetector:
    def __init__(self, checkpoint_directory: Path) -> None:
        directory = checkpoint_directory / "detector"
        self.language = load_language(checkpoint_directory)
        self.subword_encoder = SubwordEncoder(directory, self.language)
        self.config = self.subword_encoder.config
        self.weights = load_weights(directory)

    def predict(self, encoding: Encoding) -> dict[str, FloatArray]:
        """Returns each head's probabilities, with shape (slots, labels)."""
        x = (
            self.weights["piece.weight"][encoding.token_ids]
            + self.weights["shape.weight"][encoding.token_type_ids]
        )
        x = self.apply_layer_norm("norm", x + self.weights["position.weight"][: len(x)])
        for index in range(self.config.layer_count):
            layer = f"layers.{index}"
            attended = self.apply_attention(self.apply_linear(f"{layer}.qkv", x))
            x = self.apply_layer_norm(f"{layer}.norm1", x + self.apply_linear(f"{layer}.mix", attended))
            intermediate = gelu(self.apply_linear(f"{layer}.up", x))
            x = self.apply_layer_norm(f"{layer}.norm2", x + self.apply_linear(f"{layer}.down", intermediate))
        return {head: softmax(self.apply_linear(head, x[encoding.slot_positions])) for head in HEAD_NAMES}

    def apply_linear(self, module: str, x: FloatArray) -> FloatArray:
        output: FloatArray = x @ self.weights[f"{module}.weight"].T + self.weights[f"{module}.bias"]
        return output

    def apply_layer_norm(self, module: str, x: FloatArray) -> FloatArray:
        normalized = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + self.config.epsilon)
        return np.asarray(
            normalized * self.weights[f"{module}.weight"] + self.weights[f"{module}.bias"], np.float32
        )

    def apply_attention(self, qkv: FloatArray) -> FloatArray:
        queries, keys, values = qkv.reshape(len(qkv), 3, self.config.head_count, -1).transpose(1, 2, 0, 3)
        attended = softmax(queries @ keys.transpose(0, 2, 1) / math.sqrt(keys.shape[-1])) @ values
        return np.asarray(attended.transpose(1, 0, 2).reshape(len(qkv), -1), np.float32)
