"""The corrector's forward pass in NumPy, without quantization or a KV cache."""

import math
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from ..data.checkpoint import CorrectorConfig, FloatArray, Weights, load_weights
from .activations import softmax

# T5 starts decoding from its padding token.
PAD_ID = 0
EOS_ID = 1
# All greater distances share the last relative position bucket.
MAX_RELATIVE_DISTANCE = 128


def compute_position_bias(weights: Weights, stack: str) -> FloatArray:
    """Returns each head's attention bias for key positions minus query positions from -128 to 128."""
    bucket_biases = weights[f"{stack}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
    offsets = np.arange(-MAX_RELATIVE_DISTANCE, MAX_RELATIVE_DISTANCE + 1)
    if stack == "encoder":
        bucket_count = len(bucket_biases) // 2
        first_buckets = bucket_count * (offsets > 0)
        distances = np.abs(offsets)
    else:
        bucket_count = len(bucket_biases)
        first_buckets = np.zeros_like(offsets)
        distances = np.maximum(-offsets, 0)
    # Half of the buckets hold one distance each, and the rest grow logarithmically.
    exact_count = bucket_count // 2
    log_distances = np.log2(np.maximum(distances, exact_count) / exact_count)
    log_fractions = log_distances / np.log2(MAX_RELATIVE_DISTANCE / exact_count)
    log_buckets = np.minimum(exact_count + (log_fractions * exact_count).astype(int), bucket_count - 1)
    bias: FloatArray = bucket_biases[
        first_buckets + np.where(distances < exact_count, distances, log_buckets)
    ].T
    return bias


class ReferenceT5:
    def __init__(self, checkpoint_directory: Path) -> None:
        directory = checkpoint_directory / "corrector"
        self.config = CorrectorConfig.load(directory)
        self.weights = load_weights(directory)
        self.tokenizer = Tokenizer.from_file(str(directory / "tokenizer.json"))

    def encode(self, token_ids: list[int]) -> FloatArray:
        return self.run_stack("encoder", token_ids, None)

    def predict_next_tokens(self, memory: FloatArray, prefix_ids: list[int]) -> FloatArray:
        """Returns the next-token distribution at the start and after each token of `prefix_ids`."""
        states = self.run_stack("decoder", [PAD_ID, *prefix_ids], memory)
        return softmax(
            states @ self.weights["shared.weight"].T / np.float32(math.sqrt(self.config.hidden_size))
        )

    def decode_greedily(self, memory: FloatArray, max_tokens: int) -> list[int]:
        output_ids: list[int] = []
        while EOS_ID not in output_ids and len(output_ids) < max_tokens:
            output_ids.append(int(self.predict_next_tokens(memory, output_ids)[-1].argmax()))
        return output_ids

    def compute_perplexity(self, memory: FloatArray, token_ids: list[int]) -> float:
        probabilities = self.predict_next_tokens(memory, token_ids[:-1])[np.arange(len(token_ids)), token_ids]
        return math.exp(-np.log(probabilities).mean())

    def run_stack(self, stack: str, token_ids: list[int], memory: FloatArray | None) -> FloatArray:
        x = self.weights["shared.weight"][token_ids]
        positions = np.arange(len(token_ids))
        offsets = positions - positions[:, None]
        bias_indices = offsets.clip(-MAX_RELATIVE_DISTANCE, MAX_RELATIVE_DISTANCE) + MAX_RELATIVE_DISTANCE
        bias = compute_position_bias(self.weights, stack)[:, bias_indices]
        if memory is not None:
            bias = np.where(offsets > 0, np.float32(-np.inf), bias)
        for index in range(self.config.layer_count):
            block = f"{stack}.block.{index}.layer"
            normalized = self.apply_rms_norm(f"{block}.0.layer_norm", x)
            x = x + self.apply_attention(f"{block}.0.SelfAttention", normalized, normalized, bias)
            if memory is not None:
                normalized = self.apply_rms_norm(f"{block}.1.layer_norm", x)
                x = x + self.apply_attention(
                    f"{block}.1.EncDecAttention", normalized, memory, np.zeros(1, np.float32)
                )
            feed_forward = f"{block}.{1 if memory is None else 2}"
            normalized = self.apply_rms_norm(f"{feed_forward}.layer_norm", x)
            intermediate = self.apply_linear(f"{feed_forward}.DenseReluDense.wi", normalized)
            x = x + self.apply_linear(f"{feed_forward}.DenseReluDense.wo", np.maximum(intermediate, 0))
        return self.apply_rms_norm(f"{stack}.final_layer_norm", x)

    def apply_linear(self, module: str, x: FloatArray) -> FloatArray:
        output: FloatArray = x @ self.weights[f"{module}.weight"].T
        return output

    def apply_rms_norm(self, module: str, x: FloatArray) -> FloatArray:
        rms = np.sqrt(np.square(x).mean(-1, keepdims=True) + self.config.epsilon)
        return np.asarray(x / rms * self.weights[f"{module}.weight"], np.float32)

    def apply_attention(
        self, module: str, x: FloatArray, kv_states: FloatArray, bias: FloatArray
    ) -> FloatArray:
        def project_heads(projection: str, states: FloatArray) -> FloatArray:
            projected = self.apply_linear(f"{module}.{projection}", states)
            return projected.reshape(len(states), self.config.head_count, -1).transpose(1, 0, 2)

        queries = project_heads("q", x)
        keys = project_heads("k", kv_states)
        values = project_heads("v", kv_states)
        attended = softmax(queries @ keys.transpose(0, 2, 1) + bias) @ values
        return self.apply_linear(f"{module}.o", attended.transpose(1, 0, 2).reshape(len(x), -1))
