"""Test fixtures for app/infer: a small model per fused operator, with ONNX's reference outputs."""

import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx
from onnx import TensorProto
from onnx.reference import ReferenceEvaluator

from ..data.checkpoint import FloatArray
from ..data.text_io import write_lines
from .graph import GraphBuilder

# These sizes are not multiples of any vector or tile size, so the kernels' remainder paths run.
INPUT_SIZE = 90
OUTPUT_SIZE = 75
HEAD_COUNT = 3
ROW_COUNTS = (1, 2, 3, 9, 18)
# The engine quantizes activations with one scale per row, and ONNX with one per tensor.
QUANTIZED_TOLERANCE = 0.04
FLOAT_TOLERANCE = 1e-4


class OperatorCase(NamedTuple):
    output_size: int
    tolerance: float
    # Adds the operator to a graph, given the name of its input.
    build: Callable[[GraphBuilder, str], str]


def generate_input(*shape: int) -> FloatArray:
    """Returns deterministic values. The Rust tests generate their inputs with the same formula."""
    return np.asarray(0.5 + 2 * np.sin(np.arange(math.prod(shape)) ** 2.0), np.float32).reshape(shape)


def create_operator_cases() -> dict[str, OperatorCase]:
    rng = np.random.default_rng(0)

    def sample_normal(*shape: int) -> FloatArray:
        return rng.standard_normal(shape, np.float32)

    def build_linear(graph: GraphBuilder, x: str) -> str:
        weight = sample_normal(OUTPUT_SIZE, INPUT_SIZE) * np.float32(0.125)
        return graph.add_linear(x, weight, sample_normal(OUTPUT_SIZE))

    def build_linear_gelu(graph: GraphBuilder, x: str) -> str:
        return graph.add_node("Gelu", build_linear(graph, x))

    def build_overflowing_linear(graph: GraphBuilder, x: str) -> str:
        # The weights of output i have the signs of input row i, so their dot product overflows 16 bits.
        return graph.add_linear(x, np.sign(generate_input(OUTPUT_SIZE, INPUT_SIZE) - 0.5) * np.float32(0.08))

    def build_attention(graph: GraphBuilder, x: str) -> str:
        return graph.add_self_attention(x, head_count=HEAD_COUNT)

    def build_residual_layer_norm(graph: GraphBuilder, x: str) -> str:
        residual = graph.add_node("Mul", x, x)
        return graph.add_residual_layer_norm(
            x, residual, sample_normal(INPUT_SIZE), sample_normal(INPUT_SIZE), 1e-12
        )

    def build_softmax(graph: GraphBuilder, x: str) -> str:
        return graph.add_node("Softmax", x, axis=-1)

    def build_log_softmax(graph: GraphBuilder, x: str) -> str:
        return graph.add_node("LogSoftmax", x, axis=-1)

    def build_rms_norm(graph: GraphBuilder, x: str) -> str:
        return graph.add_rms_norm(x, sample_normal(INPUT_SIZE), 1e-6)

    def build_feed_forward(graph: GraphBuilder, x: str) -> str:
        up_weight = sample_normal(OUTPUT_SIZE, INPUT_SIZE) * np.float32(0.125)
        down_weight = sample_normal(INPUT_SIZE, OUTPUT_SIZE) * np.float32(0.05)
        intermediate = graph.add_node("Relu", graph.add_linear(x, up_weight))
        return graph.add_node("Add", graph.add_linear(intermediate, down_weight), x)

    def build_biased_attention(graph: GraphBuilder, x: str) -> str:
        # There are twice as many keys as queries, and the bias differs by head.
        bias = graph.add_input("bias", TensorProto.FLOAT, [1, HEAD_COUNT, "rows", "keys"])
        column_indices = graph.add_constant(rng.integers(INPUT_SIZE, size=2 * INPUT_SIZE, dtype=np.int32))
        rows = graph.add_node("Concat", x, graph.add_node("Mul", x, x), axis=1)
        kv = graph.add_node("Gather", rows, column_indices, axis=2)
        return graph.add_attention(x, kv, bias, head_count=HEAD_COUNT)

    return {
        "linear": OperatorCase(OUTPUT_SIZE, QUANTIZED_TOLERANCE, build_linear),
        "linear-gelu": OperatorCase(OUTPUT_SIZE, QUANTIZED_TOLERANCE, build_linear_gelu),
        "linear-overflowing": OperatorCase(OUTPUT_SIZE, QUANTIZED_TOLERANCE, build_overflowing_linear),
        "attention": OperatorCase(INPUT_SIZE // 3, FLOAT_TOLERANCE, build_attention),
        "add-norm": OperatorCase(INPUT_SIZE, FLOAT_TOLERANCE, build_residual_layer_norm),
        "softmax": OperatorCase(INPUT_SIZE, 1e-6, build_softmax),
        "log-softmax": OperatorCase(INPUT_SIZE, FLOAT_TOLERANCE, build_log_softmax),
        "rms-norm": OperatorCase(INPUT_SIZE, FLOAT_TOLERANCE, build_rms_norm),
        "feed-forward": OperatorCase(INPUT_SIZE, QUANTIZED_TOLERANCE, build_feed_forward),
        "biased-attention": OperatorCase(INPUT_SIZE, FLOAT_TOLERANCE, build_biased_attention),
    }


def write_operator_models(output_directory: Path) -> None:
    """Writes `NAME.onnx`, each run's input shapes to `cases.jsonl`, and the runs' outputs to `NAME.f32`."""
    output_directory.mkdir(parents=True, exist_ok=True)
    case_lines = []
    for name, case in create_operator_cases().items():
        graph = GraphBuilder()
        x = graph.add_input("x", TensorProto.FLOAT, [1, "rows", INPUT_SIZE])
        graph.add_output("y", case.build(graph, x), [1, "rows", case.output_size])
        model = graph.serialize(name)
        evaluator = ReferenceEvaluator(onnx.load_from_string(model))
        shapes_by_run = []
        outputs = []
        for row_count in ROW_COUNTS:
            shapes = {"x": (1, row_count, INPUT_SIZE), "bias": (1, HEAD_COUNT, row_count, 2 * row_count)}
            feeds = {value.name: generate_input(*shapes[value.name]) for value in graph.inputs}
            shapes_by_run.append([array.shape for array in feeds.values()])
            outputs.append(np.asarray(evaluator.run(None, feeds), "<f4").tobytes())
        (output_directory / f"{name}.onnx").write_bytes(model)
        (output_directory / f"{name}.f32").write_bytes(b"".join(outputs))
        case_lines.append(json.dumps({"name": name, "tolerance": case.tolerance, "runs": shapes_by_run}))
    write_lines(output_directory / "cases.jsonl", case_lines)
