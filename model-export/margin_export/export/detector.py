"""Exports the detector as two int8 ONNX graphs, split at the early exit.

The lower graph runs on every token, and the upper graph only on the active tokens: those that did not exit.
"""

from pathlib import Path

from onnx import TensorProto

from ..data.checkpoint import (
    HEAD_NAMES,
    INT8_MAX,
    MAX_INPUT_TOKENS,
    DetectorConfig,
    FloatArray,
    Weights,
    load_weights,
)
from ..languages import load_language
from ..reference.tokenization import SubwordEncoder
from .graph import GraphBuilder
from .pack import write_pack
from .quantization import compute_min_embedding_scales, compute_min_weight_scales
from .state_heads import build_head_files


class DetectorGraphBuilder(GraphBuilder):
    def __init__(self, config: DetectorConfig, weights: Weights) -> None:
        super().__init__()
        self.config = config
        self.weights = weights
        # Without an early exit, the upper graph contains only the heads.
        self.has_early_exit = "guess.kind.weight" in weights
        # Every upper layer but the first has a KV projection.
        upper_layer_count = sum(name.endswith(".settled.weight") for name in weights) + self.has_early_exit
        lower_layer_count = config.layer_count - upper_layer_count
        layers = [f"layers.{index}" for index in range(config.layer_count)]
        self.lower_layers = layers[:lower_layer_count]
        self.upper_layers = layers[lower_layer_count:]

    def get_weight_and_bias(self, module: str) -> tuple[FloatArray, FloatArray]:
        return self.weights[f"{module}.weight"], self.weights[f"{module}.bias"]

    def add_projection(self, x: str, module: str, output_range: slice = slice(None)) -> str:
        """Adds the `output_range` outputs of a linear module, coarsely quantized for a smaller download."""
        weight, bias = self.get_weight_and_bias(module)
        min_scales = compute_min_weight_scales(weight[output_range])
        return self.add_linear(x, weight[output_range], bias[output_range], min_scales)

    def add_norm(self, x: str, residual: str, module: str) -> str:
        return self.add_residual_layer_norm(
            x, residual, *self.get_weight_and_bias(module), self.config.epsilon
        )

    def add_post_attention(self, attended: str, x: str, layer: str) -> str:
        """Adds the attention output projection and the feed-forward block of `layer`."""
        x = self.add_norm(self.add_projection(attended, f"{layer}.mix"), x, f"{layer}.norm1")
        intermediate = self.add_node("Gelu", self.add_projection(x, f"{layer}.up"))
        return self.add_norm(self.add_projection(intermediate, f"{layer}.down"), x, f"{layer}.norm2")

    def add_row_gather(self, x: str, input_name: str) -> str:
        """Adds an input of row indices, and gathers those rows of `x`."""
        indices = self.add_input(input_name, TensorProto.INT32, [f"{input_name}_rows"])
        return self.add_node("Gather", x, indices, axis=1)

    def add_probability_output(self, head: str, logits: str) -> None:
        label_count = len(self.weights[f"{head}.bias"])
        self.add_output(head, self.add_node("Softmax", logits, axis=-1), [1, "slot_rows", label_count])


def build_lower_graph(encoder: SubwordEncoder, weights: Weights) -> bytes:
    """Builds the graph that maps a sentence to the exit head's output, hidden states and embeddings."""
    config = encoder.config
    graph = DetectorGraphBuilder(config, weights)
    token_ids = graph.add_input("piece", TensorProto.INT32, [1, "pieces"])
    token_type_ids = graph.add_input("shape", TensorProto.INT32, [1, "pieces"])
    position_ids = graph.add_input("position", TensorProto.INT32, [1, "pieces"])
    min_scales = compute_min_embedding_scales(weights["piece.weight"], encoder)
    token_table = graph.add_quantized_table(weights["piece.weight"], INT8_MAX, min_scales)
    token_embeddings = graph.add_embedding(token_table, token_ids)
    type_embeddings = graph.add_node("Gather", graph.add_constant(weights["shape.weight"]), token_type_ids)
    x = graph.add_node("Add", token_embeddings, type_embeddings)
    position_table = graph.add_constant(weights["position.weight"][:MAX_INPUT_TOKENS])
    x = graph.add_norm(x, graph.add_node("Gather", position_table, position_ids), "norm")
    for layer in graph.lower_layers:
        qkv = graph.add_projection(x, f"{layer}.qkv")
        x = graph.add_post_attention(graph.add_self_attention(qkv, head_count=config.head_count), x, layer)

    slot_states = graph.add_row_gather(x, "slot")
    if graph.has_early_exit:
        hidden = graph.add_node(
            "Gelu", graph.add_linear(slot_states, *graph.get_weight_and_bias("guess.hidden"))
        )
        logits = graph.add_linear(hidden, *graph.get_weight_and_bias("guess.kind"))
    else:
        logits = graph.add_projection(slot_states, "kind")
    graph.add_probability_output("kind", logits)
    graph.add_output("state", x, [1, "pieces", config.hidden_size])
    graph.add_output("embedding", token_embeddings, [1, "pieces", config.hidden_size])
    return graph.serialize("lower")


def build_upper_graph(config: DetectorConfig, weights: Weights) -> bytes:
    """Builds the graph that maps the lower graph's states to each head's probabilities at the active slots.

    The inputs `doubted` and `settled` are the indices of the active and the exited tokens.
    """
    graph = DetectorGraphBuilder(config, weights)
    lower_states = graph.add_input("state", TensorProto.FLOAT, [1, "pieces", config.hidden_size])
    x = graph.add_row_gather(lower_states, "doubted")
    exited_states = graph.add_row_gather(lower_states, "settled")
    query_range = slice(config.hidden_size)
    kv_range = slice(config.hidden_size, None)
    for layer in graph.upper_layers:
        if layer == graph.upper_layers[0]:
            kv = graph.add_projection(lower_states, f"{layer}.qkv", kv_range)
        else:
            active_kv = graph.add_projection(x, f"{layer}.qkv", kv_range)
            exited_kv = graph.add_projection(exited_states, f"{layer}.settled")
            # Attention does not depend on the order of the keys.
            kv = graph.add_node("Concat", active_kv, exited_kv, axis=1)
        queries = graph.add_projection(x, f"{layer}.qkv", query_range)
        x = graph.add_post_attention(graph.add_attention(queries, kv, head_count=config.head_count), x, layer)

    slot_states = graph.add_row_gather(x, "slot")
    for head in HEAD_NAMES:
        graph.add_probability_output(head, graph.add_projection(slot_states, head))
    return graph.serialize("upper")


def build_detector_files(checkpoint_directory: Path) -> dict[str, bytes]:
    """Returns the contents of the detector's pack, by file name."""
    directory = checkpoint_directory / "detector"
    language = load_language(checkpoint_directory)
    files = {name: (directory / name).read_bytes() for name in ("config.json", "tags.json", "tokenizer.json")}
    encoder = SubwordEncoder(directory, language)
    weights = load_weights(directory)
    graphs = {
        "lower.onnx": build_lower_graph(encoder, weights),
        "upper.onnx": build_upper_graph(encoder.config, weights),
    }
    return files | language.pack_files(checkpoint_directory) | graphs | build_head_files(checkpoint_directory)


def export_detector(checkpoint_directory: Path, output_directory: Path) -> None:
    write_pack(output_directory, build_detector_files(checkpoint_directory))
