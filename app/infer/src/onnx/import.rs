//! Converts an ONNX graph to a [`Model`], depth first from its outputs.

use std::collections::HashMap;

use tract_onnx::pb::tensor_proto::DataType;
use tract_onnx::pb::tensor_shape_proto::dimension::Value as Dimension;
use tract_onnx::pb::{GraphProto, NodeProto, ValueInfoProto, type_proto};

use super::fusion::{
    AttentionPattern, LinearPattern, NormPattern, match_attention, match_linear, match_norm,
};
use super::graph_index::{GraphIndex, convert_data_type, get_integer_attribute};
use crate::kernels::linear::Linear;
use crate::kernels::softmax::Softmax;
use crate::{GraphBuilder, InstructionSet, Model, ModelError, Value};

/// Builds a model from `graph`, with a fused operator for every subgraph that matches one.
pub fn import_graph(
    graph: &GraphProto,
    external_data: &[u8],
    instruction_set: InstructionSet,
) -> Result<Model, ModelError> {
    let mut importer = GraphImporter {
        index: GraphIndex::new(graph, external_data),
        builder: GraphBuilder::new(instruction_set),
        imported_values: HashMap::new(),
    };
    for input in &graph.input {
        let value = importer
            .import_input(input)
            .ok_or_else(|| ModelError::UnsupportedInput { name: input.name.clone() })?;
        importer.imported_values.insert(&input.name, Some(value));
    }
    let outputs = importer.import_values(graph.output.iter().map(|output| &output.name))?;
    importer.builder.build(&outputs)
}

struct GraphImporter<'a> {
    index: GraphIndex<'a>,
    builder: GraphBuilder,
    /// By name. An entry is `None` while its import is in progress, which detects cycles.
    imported_values: HashMap<&'a str, Option<Value>>,
}

impl<'a> GraphImporter<'a> {
    fn import_input(&mut self, input: &ValueInfoProto) -> Option<Value> {
        let type_proto::Value::TensorType(tensor_type) = input.r#type.as_ref()?.value.as_ref()?;
        let mut shape = Vec::new();
        for dimension in &tensor_type.shape.as_ref()?.dim {
            shape.push(match dimension.value.as_ref()? {
                Dimension::DimValue(size) => size.to_string(),
                Dimension::DimParam(symbol) => symbol.clone(),
            });
        }
        self.builder.add_input(convert_data_type(tensor_type.elem_type)?, &shape).ok()
    }

    fn import_values(
        &mut self,
        names: impl IntoIterator<Item = &'a String>,
    ) -> Result<Vec<Value>, ModelError> {
        names.into_iter().map(|name| self.import_value(name)).collect()
    }

    fn import_value(&mut self, name: &'a str) -> Result<Value, ModelError> {
        if let Some(imported_value) = self.imported_values.get(name) {
            return imported_value.ok_or_else(|| ModelError::CyclicGraph { name: name.into() });
        }
        self.imported_values.insert(name, None);
        let value = if let Some(node) = self.index.producers.get(name) {
            self.import_node(node)?
        } else if let Some(initializer) = self.index.initializers.get(name) {
            self.builder.add_constant(self.index.load_tensor(initializer)?)?
        } else {
            return Err(ModelError::UndefinedValue { name: name.into() });
        };
        self.imported_values.insert(name, Some(value));
        Ok(value)
    }

    fn import_node(&mut self, node: &'a NodeProto) -> Result<Value, ModelError> {
        if let Some(pattern) = match_linear(&self.index, node) {
            return self.import_linear(pattern);
        }
        let build_error = || ModelError::UnsupportedOperator { operator: node.op_type.clone() };
        let axis = get_integer_attribute(node, "axis");
        match (node.op_type.as_str(), axis) {
            ("Attention", _) => {
                self.import_attention(match_attention(&self.index, node).ok_or_else(build_error)?)
            }
            ("LayerNormalization" | "RMSNormalization", None | Some(-1)) => {
                self.import_norm(match_norm(&self.index, node).ok_or_else(build_error)?)
            }
            (operator, _) => match (operator, axis, &self.import_values(&node.input)?[..]) {
                ("Softmax" | "LogSoftmax", Some(-1), &[logits]) => {
                    self.builder.add_kernel(Softmax { is_log_softmax: operator == "LogSoftmax" }, &[logits])
                }
                ("Gather", None | Some(0..), &[input, indices]) => {
                    self.builder.gather(axis.unwrap_or(0) as usize, input, indices)
                }
                ("Concat", Some(1), &[first, second]) => self.builder.concat_rows(first, second),
                ("Cast", _, &[input])
                    if get_integer_attribute(node, "to") == Some(DataType::Float as i64) =>
                {
                    self.builder.cast_to_f32(input)
                }
                ("Add", _, &[left, right]) => self.builder.add_elementwise(left, right),
                ("Mul", _, &[left, right]) => self.builder.multiply_elementwise(left, right),
                ("Identity", _, &[input]) => Ok(input),
                _ => Err(build_error()),
            },
        }
    }

    fn import_linear(&mut self, pattern: LinearPattern<'a>) -> Result<Value, ModelError> {
        let inputs = self.import_values(pattern.input_names)?;
        let linear = Linear::new(
            bytemuck::cast_slice(self.index.get_raw_data(pattern.weights)),
            pattern.weight_layout,
            self.index.load_f32(pattern.scales),
            pattern.bias.map(|bias| self.index.load_f32(bias)),
            pattern.activation,
            self.builder.instruction_set(),
        )?;
        self.builder.add_kernel(linear, &inputs)
    }

    fn import_attention(&mut self, pattern: AttentionPattern<'a>) -> Result<Value, ModelError> {
        let inputs = self.import_values(pattern.input_names)?;
        if pattern.is_qkv_packed {
            self.builder.add_self_attention(&inputs, pattern.head_count)
        } else {
            self.builder.add_attention(&inputs, pattern.head_count)
        }
    }

    fn import_norm(&mut self, pattern: NormPattern<'a>) -> Result<Value, ModelError> {
        let inputs = self.import_values(pattern.input_names)?;
        let weight = self.index.load_f32(pattern.weight);
        let bias = pattern.bias.map(|bias| self.index.load_f32(bias));
        self.builder.add_norm(&inputs, weight, bias, pattern.epsilon)
    }
}
