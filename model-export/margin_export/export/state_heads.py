"""Exports the parser head and the edit classifier as int8 ONNX graphs."""

from pathlib import Path

from onnx import TensorProto

from ..data import state_heads
from ..data.checkpoint import Weights
from ..data.state_heads import EDIT_CLASSIFIER_NAME, PARSER_NAME, load_head
from .graph import GraphBuilder
from .quantization import compute_min_weight_scales

# The parser's weights get one bit fewer than the detector's, for a smaller download.
PARSER_SCALE_FACTOR = 2
PARSER_OUTPUT_NAMES = ("tag", "relation", "dependent", "head", "offset")


class HeadGraphBuilder(GraphBuilder):
    """Starts with the inputs of both heads: each slot's state, and the offset between each pair."""

    def __init__(self, weights: Weights, scale_factor: float = 1) -> None:
        """`scale_factor` multiplies the detector's minimum quantization scales."""
        super().__init__()
        self.weights = weights
        self.scale_factor = scale_factor
        self.projected_states = self.add_projected_input("state", "project", "slots")
        self.offset_ids = self.add_input("offset_id", TensorProto.INT32, ["slots", "slots"])

    def add_projection(self, x: str, module: str) -> str:
        weight = self.weights[f"{module}.weight"]
        return self.add_linear(
            x,
            weight,
            self.weights.get(f"{module}.bias"),
            self.scale_factor * compute_min_weight_scales(weight),
        )

    def add_projected_input(self, name: str, module: str, row_count: int | str) -> str:
        width = self.weights[f"{module}.weight"].shape[1]
        return self.add_projection(self.add_input(name, TensorProto.FLOAT, [1, row_count, width]), module)

    def add_norm(self, x: str, residual: str, module: str) -> str:
        weight = self.weights[f"{module}.weight"]
        return self.add_residual_layer_norm(
            x, residual, weight, self.weights[f"{module}.bias"], state_heads.EPSILON
        )

    def add_encoder(self, x: str) -> str:
        for index in range(state_heads.LAYER_COUNT):
            layer = f"layers.{index}"
            bias_table = self.add_constant(self.weights[f"{layer}.offset_bias"][None])
            bias = self.add_node("Gather", bias_table, self.offset_ids, axis=2)
            qkv = self.add_projection(x, f"{layer}.qkv")
            attended = self.add_self_attention(qkv, bias, head_count=state_heads.ATTENTION_HEAD_COUNT)
            x = self.add_norm(self.add_projection(attended, f"{layer}.mix"), x, f"{layer}.norm1")
            intermediate = self.add_node("Gelu", self.add_projection(x, f"{layer}.up"))
            x = self.add_norm(self.add_projection(intermediate, f"{layer}.down"), x, f"{layer}.norm2")
        return x

    def add_slot_output(self, x: str, module: str) -> None:
        self.add_output(
            module, self.add_projection(x, module), [1, "slots", len(self.weights[f"{module}.bias"])]
        )


def build_parser_graph(weights: Weights) -> bytes:
    """Builds the graph that maps the states to each slot's label logits and arc vectors."""
    graph = HeadGraphBuilder(weights, PARSER_SCALE_FACTOR)
    x = graph.add_encoder(graph.projected_states)
    for name in PARSER_OUTPUT_NAMES:
        graph.add_slot_output(x, name)
    return graph.serialize(PARSER_NAME)


def build_classifier_graph(weights: Weights) -> bytes:
    """Builds the graph that maps the states and an edit's features to its category and evidence logits."""
    graph = HeadGraphBuilder(weights)
    edit_row = graph.add_projected_input("edit_features", "edit", 1)
    slot_rows = graph.add_projected_input("slot_features", "slot", "slots")
    start = graph.add_input("start", TensorProto.INT32, [1])
    x = graph.add_encoder(
        graph.add_node("Add", graph.add_node("Add", slot_rows, graph.projected_states), edit_row)
    )
    category_logits = graph.add_projection(graph.add_node("Gather", x, start, axis=1), "category")
    probabilities = graph.add_node("Softmax", category_logits, axis=-1)
    graph.add_output("category", probabilities, [1, 1, len(weights["category.bias"])])
    graph.add_slot_output(x, "evidence")
    return graph.serialize(EDIT_CLASSIFIER_NAME)


def build_head_files(checkpoint_directory: Path) -> dict[str, bytes]:
    """Returns the pack files of each head that `checkpoint_directory` has, by file name."""
    files = {}
    for name, build_graph in (
        (PARSER_NAME, build_parser_graph),
        (EDIT_CLASSIFIER_NAME, build_classifier_graph),
    ):
        if (checkpoint_directory / name).is_dir():
            weights, files[f"{name}.json"] = load_head(checkpoint_directory / name)
            files[f"{name}.onnx"] = build_graph(weights)
    return files
