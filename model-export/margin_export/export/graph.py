"""An ONNX graph builder. It emits only standard operators, in the patterns that app/infer fuses."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, external_data_helper, helper, numpy_helper

from ..data.checkpoint import FloatArray, quantize_rows

OPSET_VERSION = 23
# The relaxed SIMD and AVX2 dot products are exact only if one operand fits in seven bits.
MAX_WEIGHT_MAGNITUDE = 63

Shape = list[int | str | None]


@dataclass(frozen=True)
class QuantizedTable:
    """An int8 matrix constant with one scale per row."""

    constant_name: str
    scales: FloatArray


class GraphBuilder:
    """Methods take and return the names of values in the graph."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self.inputs: list[onnx.ValueInfoProto] = []
        self.outputs: list[onnx.ValueInfoProto] = []

    def add_input(self, name: str, element_type: int, shape: Shape) -> str:
        self.inputs.append(helper.make_tensor_value_info(name, element_type, shape))
        return name

    def add_output(self, name: str, value: str, shape: Shape) -> None:
        self.nodes.append(helper.make_node("Identity", [value], [name]))
        self.outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, shape))

    def add_constant(self, array: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def add_multi_output_node(
        self, operator: str, output_count: int, *inputs: str, **attributes: Any
    ) -> list[str]:
        outputs = [f"{operator}{len(self.nodes)}.{index}" for index in range(output_count)]
        self.nodes.append(helper.make_node(operator, inputs, outputs, **attributes))
        return outputs

    def add_node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        return self.add_multi_output_node(operator, 1, *inputs, **attributes)[0]

    def add_quantized_table(
        self, matrix: FloatArray, max_magnitude: int, min_scales: FloatArray | float = 0
    ) -> QuantizedTable:
        quantized_values, scales = quantize_rows(matrix, max_magnitude, min_scales)
        return QuantizedTable(self.add_constant(quantized_values), scales)

    def add_embedding(self, table: QuantizedTable, ids: str) -> str:
        rows = self.add_node("Cast", self.add_node("Gather", table.constant_name, ids), to=TensorProto.FLOAT)
        scales = self.add_node("Gather", self.add_constant(table.scales[:, None]), ids)
        return self.add_node("Mul", rows, scales)

    def add_quantized_matmul(self, x: str, weight: NDArray[np.int8] | str, scales: FloatArray) -> str:
        """Multiplies `x` by the transpose of `weight`, an array or the name of a constant.

        This is the pattern that onnxruntime's dynamic quantizer emits, so onnxruntime fuses it too.
        """
        x_quantized, x_scale, x_zero_point = self.add_multi_output_node("DynamicQuantizeLinear", 3, x)
        zero_points = self.add_constant(np.zeros(len(scales), np.int8))
        transposed = (
            self.add_node("Transpose", weight) if isinstance(weight, str) else self.add_constant(weight.T)
        )
        product = self.add_node("MatMulInteger", x_quantized, transposed, x_zero_point, zero_points)
        output_scales = self.add_node("Mul", x_scale, self.add_constant(scales))
        return self.add_node("Mul", self.add_node("Cast", product, to=TensorProto.FLOAT), output_scales)

    def add_linear(
        self, x: str, weight: FloatArray, bias: FloatArray | None = None, min_scales: FloatArray | float = 0
    ) -> str:
        product = self.add_quantized_matmul(x, *quantize_rows(weight, MAX_WEIGHT_MAGNITUDE, min_scales))
        return product if bias is None else self.add_node("Add", product, self.add_constant(bias))

    def add_self_attention(self, qkv: str, *bias: str, head_count: int) -> str:
        inputs = self.add_multi_output_node("Split", 3, qkv, axis=2, num_outputs=3)
        return self.add_node("Attention", *inputs, *bias, q_num_heads=head_count, kv_num_heads=head_count)

    def add_attention(self, queries: str, kv: str, *bias: str, head_count: int) -> str:
        keys, values = self.add_multi_output_node("Split", 2, kv, axis=2, num_outputs=2)
        return self.add_node(
            "Attention", queries, keys, values, *bias, q_num_heads=head_count, kv_num_heads=head_count
        )

    def add_rms_norm(self, x: str, weight: FloatArray, epsilon: float) -> str:
        return self.add_node("RMSNormalization", x, self.add_constant(weight), epsilon=epsilon)

    def add_residual_layer_norm(
        self, x: str, residual: str, weight: FloatArray, bias: FloatArray, epsilon: float
    ) -> str:
        total = self.add_node("Add", x, residual)
        return self.add_node(
            "LayerNormalization", total, self.add_constant(weight), self.add_constant(bias), epsilon=epsilon
        )

    def serialize(self, name: str, external_data: Mapping[str, str] | None = None) -> bytes:
        """Validates and serializes the model. `external_data` maps constants to the files that store them."""
        graph = helper.make_graph(self.nodes, name, self.inputs, self.outputs, self.constants)
        model = helper.make_model(
            graph, opset_imports=[helper.make_opsetid("", OPSET_VERSION)], ir_version=11
        )
        onnx.checker.check_model(model, full_check=True)
        for tensor in model.graph.initializer:
            if external_data and tensor.name in external_data:
                external_data_helper.set_external_data(
                    tensor, external_data[tensor.name], 0, len(tensor.raw_data)
                )
                tensor.ClearField("raw_data")
        serialized: bytes = model.SerializeToString()
        return serialized
