//! Lookup of an ONNX graph's nodes, attributes and initializers.

use std::collections::HashMap;

use tract_onnx::pb::tensor_proto::DataType;
use tract_onnx::pb::{AttributeProto, GraphProto, NodeProto, TensorProto};
use tract_onnx::tract_core::internal::*;

use crate::ModelError;

/// The definition of each value of a graph, by the value's name.
pub struct GraphIndex<'a> {
    pub producers: HashMap<&'a str, &'a NodeProto>,
    pub initializers: HashMap<&'a str, &'a TensorProto>,
    /// The data of the one initializer that may be stored outside the file.
    external_data: &'a [u8],
}

impl<'a> GraphIndex<'a> {
    pub fn new(graph: &'a GraphProto, external_data: &'a [u8]) -> Self {
        let list_outputs = |node: &'a NodeProto| node.output.iter().map(move |name| (name.as_str(), node));
        Self {
            producers: graph.node.iter().flat_map(list_outputs).collect(),
            initializers: graph.initializer.iter().map(|tensor| (tensor.name.as_str(), tensor)).collect(),
            external_data,
        }
    }

    /// Returns the node that computes input `input_index` of `node`.
    pub fn get_producer(&self, node: &NodeProto, input_index: usize) -> Option<&'a NodeProto> {
        self.producers.get(node.input.get(input_index)?.as_str()).copied()
    }

    /// Returns the node that computes input `input_index` of `node`, if its type is `operator`.
    pub fn match_producer(
        &self,
        node: &NodeProto,
        input_index: usize,
        operator: &str,
    ) -> Option<&'a NodeProto> {
        self.get_producer(node, input_index).filter(|producer| producer.op_type == operator)
    }

    /// Returns input `input_index` of `node`, if it is an initializer.
    pub fn get_initializer(&self, node: &NodeProto, input_index: usize) -> Option<&'a TensorProto> {
        self.initializers.get(node.input.get(input_index)?.as_str()).copied()
    }

    pub fn get_raw_data(&self, initializer: &'a TensorProto) -> &'a [u8] {
        if initializer.external_data.is_empty() { &initializer.raw_data } else { self.external_data }
    }

    /// Reinterprets the data of `initializer` as f32, whatever its declared type.
    pub fn load_f32(&self, initializer: &'a TensorProto) -> Vec<f32> {
        bytemuck::pod_collect_to_vec(self.get_raw_data(initializer))
    }

    pub fn load_tensor(&self, initializer: &'a TensorProto) -> Result<Tensor, ModelError> {
        let shape: Vec<usize> = initializer.dims.iter().map(|&dimension| dimension as usize).collect();
        let data = self.get_raw_data(initializer);
        let compute_byte_count = |element_type: DatumType| {
            shape
                .iter()
                .try_fold(element_type.size_of(), |byte_count, &dimension| byte_count.checked_mul(dimension))
        };
        let element_type = convert_data_type(initializer.data_type)
            .filter(|&element_type| compute_byte_count(element_type) == Some(data.len()))
            .ok_or_else(|| ModelError::InvalidInitializer {
                name: initializer.name.clone(),
                data_type: initializer.data_type,
                shape: initializer.dims.clone(),
                byte_count: data.len(),
            })?;
        // SAFETY: `element_type` is f32, i32 or i8, for which every bit pattern is valid, and `data` has exactly the
        // length that `shape` requires.
        unsafe { Tensor::from_raw_dt(element_type, &shape, data) }.map_err(ModelError::from_graph_error)
    }
}

/// Converts an ONNX data type to tract's. Returns `None` for any but f32, i32 and i8.
pub fn convert_data_type(data_type: i32) -> Option<DatumType> {
    match DataType::try_from(data_type).ok()? {
        DataType::Float => Some(DatumType::F32),
        DataType::Int32 => Some(DatumType::I32),
        DataType::Int8 => Some(DatumType::I8),
        _ => None,
    }
}

pub fn get_attribute<'a>(node: &'a NodeProto, name: &str) -> Option<&'a AttributeProto> {
    node.attribute.iter().find(|attribute| attribute.name == name)
}

pub fn get_integer_attribute(node: &NodeProto, name: &str) -> Option<i64> {
    get_attribute(node, name).map(|attribute| attribute.i)
}
