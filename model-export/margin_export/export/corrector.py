"""Exports the T5 corrector as two int8 ONNX graphs that share one embedding table.

The attention bias is an input, so that the caller can pack many continuations into one sequence and mask them
from each other.
"""

import json
from pathlib import Path

import numpy as np
from onnx import TensorProto

from ..data.checkpoint import CorrectorConfig, Weights, load_weights, quantize_rows
from ..reference.t5 import compute_position_bias
from .graph import MAX_WEIGHT_MAGNITUDE, GraphBuilder
from .pack import write_pack

EMBEDDING_FILE_NAME = "pieces.bin"


class T5GraphBuilder(GraphBuilder):
    def __init__(self, config: CorrectorConfig, weights: Weights) -> None:
        super().__init__()
        self.config = config
        self.weights = weights
        self.embeddings = self.add_quantized_table(weights["shared.weight"], MAX_WEIGHT_MAGNITUDE)

    def add_norm(self, x: str, module: str, scale: float = 1.0) -> str:
        return self.add_rms_norm(x, self.weights[f"{module}.weight"] * np.float32(scale), self.config.epsilon)

    def add_projection(self, x: str, module: str, projections: str) -> str:
        """Adds one matrix product for all of `projections`, a string of the characters q, k and v."""
        # Cancels ONNX's division of the attention scores, which T5 does not scale.
        query_scale = np.float32((self.config.hidden_size / self.config.head_count) ** 0.5)
        weights = [
            self.weights[f"{module}.{projection}.weight"] * (query_scale if projection == "q" else 1)
            for projection in projections
        ]
        return self.add_linear(x, np.concatenate(weights))

    def add_residual_linear(self, residual: str, x: str, module: str) -> str:
        return self.add_node("Add", self.add_linear(x, self.weights[f"{module}.weight"]), residual)

    def add_feed_forward(self, x: str, layer: str) -> str:
        normalized = self.add_norm(x, f"{layer}.layer_norm")
        intermediate = self.add_linear(normalized, self.weights[f"{layer}.DenseReluDense.wi.weight"])
        return self.add_residual_linear(x, self.add_node("Relu", intermediate), f"{layer}.DenseReluDense.wo")

    def serialize_without_embeddings(self, name: str) -> bytes:
        return self.serialize(name, external_data={self.embeddings.constant_name: EMBEDDING_FILE_NAME})


def build_encoder_graph(config: CorrectorConfig, weights: Weights) -> bytes:
    """Builds the graph that maps a template to each decoder layer's cross-attention keys and values."""
    graph = T5GraphBuilder(config, weights)
    x = graph.add_embedding(graph.embeddings, graph.add_input("piece", TensorProto.INT32, [1, "source"]))
    bias = graph.add_input("bias", TensorProto.FLOAT, [1, config.head_count, "source", "source"])
    for index in range(config.layer_count):
        block = f"encoder.block.{index}.layer"
        module = f"{block}.0.SelfAttention"
        qkv = graph.add_projection(graph.add_norm(x, f"{block}.0.layer_norm"), module, "qkv")
        attended = graph.add_self_attention(qkv, bias, head_count=config.head_count)
        x = graph.add_residual_linear(x, attended, f"{module}.o")
        x = graph.add_feed_forward(x, f"{block}.1")
    x = graph.add_norm(x, "encoder.final_layer_norm")
    for index in range(config.layer_count):
        memory = graph.add_projection(x, f"decoder.block.{index}.layer.1.EncDecAttention", "kv")
        graph.add_output(f"memory.{index}", memory, [1, "source", 2 * config.hidden_size])
    return graph.serialize_without_embeddings("encoder")


def build_decoder_graph(config: CorrectorConfig, weights: Weights) -> bytes:
    """Builds the graph that maps new tokens and a KV cache to next-token log probabilities and a KV cache."""
    graph = T5GraphBuilder(config, weights)
    x = graph.add_embedding(graph.embeddings, graph.add_input("piece", TensorProto.INT32, [1, "new"]))
    bias = graph.add_input("bias", TensorProto.FLOAT, [1, config.head_count, "new", "all"])
    kv_size = 2 * config.hidden_size
    layer_indices = range(config.layer_count)
    past_kvs = [
        graph.add_input(f"past.{index}", TensorProto.FLOAT, [1, "old", kv_size]) for index in layer_indices
    ]
    memories = [
        graph.add_input(f"memory.{index}", TensorProto.FLOAT, [1, "source", kv_size])
        for index in layer_indices
    ]
    present_kvs = []
    for index in layer_indices:
        block = f"decoder.block.{index}.layer"
        module = f"{block}.0.SelfAttention"
        normalized = graph.add_norm(x, f"{block}.0.layer_norm")
        new_kv = graph.add_projection(normalized, module, "kv")
        present_kvs.append(graph.add_node("Concat", past_kvs[index], new_kv, axis=1))
        queries = graph.add_projection(normalized, module, "q")
        attended = graph.add_attention(queries, present_kvs[index], bias, head_count=config.head_count)
        x = graph.add_residual_linear(x, attended, f"{module}.o")

        module = f"{block}.1.EncDecAttention"
        queries = graph.add_projection(graph.add_norm(x, f"{block}.1.layer_norm"), module, "q")
        attended = graph.add_attention(queries, memories[index], head_count=config.head_count)
        x = graph.add_residual_linear(x, attended, f"{module}.o")
        x = graph.add_feed_forward(x, f"{block}.2")
    x = graph.add_norm(x, "decoder.final_layer_norm", config.hidden_size**-0.5)
    logits = graph.add_quantized_matmul(x, graph.embeddings.constant_name, graph.embeddings.scales)
    graph.add_output(
        "next", graph.add_node("LogSoftmax", logits, axis=-1), [1, "new", len(graph.embeddings.scales)]
    )
    for index, present_kv in enumerate(present_kvs):
        graph.add_output(f"present.{index}", present_kv, [1, None, kv_size])
    return graph.serialize_without_embeddings("decoder")


def build_corrector_files(checkpoint_directory: Path) -> dict[str, bytes]:
    """Returns the contents of the corrector's pack, by file name."""
    directory = checkpoint_directory / "corrector"
    config = CorrectorConfig.load(directory)
    weights = load_weights(directory)
    pack_config = {"layers": config.layer_count, "width": config.hidden_size} | {
        f"{stack}_bias": compute_position_bias(weights, stack).astype(float).round(4).tolist()
        for stack in ("encoder", "decoder")
    }
    # The engine normalizes words itself. Any character that this normalizer would still alter must encode as
    # unknown, so that the engine preserves its word.
    tokenizer = json.loads((directory / "tokenizer.json").read_bytes()) | {"normalizer": None}
    return {
        "config.json": json.dumps(pack_config).encode(),
        "combiner.json": (directory / "combiner.json").read_bytes(),
        "thresholds.json": (directory / "thresholds.json").read_bytes(),
        "tokenizer.json": json.dumps(tokenizer, ensure_ascii=False, separators=(",", ":")).encode(),
        EMBEDDING_FILE_NAME: quantize_rows(weights["shared.weight"], MAX_WEIGHT_MAGNITUDE)[0].tobytes(),
        "encoder.onnx": build_encoder_graph(config, weights),
        "decoder.onnx": build_decoder_graph(config, weights),
    }


def export_corrector(checkpoint_directory: Path, output_directory: Path) -> None:
    write_pack(output_directory, build_corrector_files(checkpoint_directory))
