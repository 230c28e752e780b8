//! Operator fusion: matches the subgraphs that a fused operator replaces. Each match starts at the subgraph's last
//! node and follows its inputs.

use tract_onnx::pb::tensor_proto::DataType;
use tract_onnx::pb::{NodeProto, TensorProto};

use super::graph_index::{GraphIndex, get_attribute, get_integer_attribute};
use crate::kernels::linear::Activation;
use crate::kernels::packing::WeightLayout;

/// A subgraph that the linear kernel replaces.
pub struct LinearPattern<'a> {
    /// The activations, and optionally a residual.
    pub input_names: Vec<&'a String>,
    pub weights: &'a TensorProto,
    pub weight_layout: WeightLayout,
    pub scales: &'a TensorProto,
    pub bias: Option<&'a TensorProto>,
    pub activation: Activation,
}

/// A subgraph that the attention kernel replaces.
pub struct AttentionPattern<'a> {
    /// The inputs of the `Attention` node, with the outputs of the `Split` replaced by its input.
    pub input_names: Vec<&'a String>,
    pub head_count: usize,
    /// Whether the queries come from the same `Split` as the keys and values.
    pub is_qkv_packed: bool,
}

/// A subgraph that the norm kernel replaces.
pub struct NormPattern<'a> {
    /// The values whose sum is normalized.
    pub input_names: &'a [String],
    pub weight: &'a TensorProto,
    pub bias: Option<&'a TensorProto>,
    pub epsilon: f32,
}

/// Matches a quantized matrix product, an optional bias, and then an optional activation or residual.
pub fn match_linear<'a>(index: &GraphIndex<'a>, last_node: &'a NodeProto) -> Option<LinearPattern<'a>> {
    let match_input = |activation| {
        Some(LinearPattern { activation, ..match_affine(index, index.get_producer(last_node, 0)?)? })
    };
    match last_node.op_type.as_str() {
        "Gelu" if last_node.attribute.is_empty() => match_input(Activation::Gelu),
        "Relu" => match_input(Activation::Relu),
        "Add" if index.get_initializer(last_node, 1).is_none() => {
            let mut pattern = match_input(Activation::None)?;
            pattern.input_names.push(last_node.input.get(1)?);
            Some(pattern)
        }
        _ => match_affine(index, last_node),
    }
}

/// Matches a quantized matrix product and an optional bias.
fn match_affine<'a>(index: &GraphIndex<'a>, last_node: &'a NodeProto) -> Option<LinearPattern<'a>> {
    match last_node.op_type.as_str() {
        "Add" => Some(LinearPattern {
            bias: Some(index.get_initializer(last_node, 1)?),
            ..match_quantized_matmul(index, index.match_producer(last_node, 0, "Mul")?)?
        }),
        "Mul" => match_quantized_matmul(index, last_node),
        _ => None,
    }
}

/// Matches `Cast(MatMulInteger(DynamicQuantizeLinear(input), weights)) * (input_scale * scales)`. `weights` is an
/// initializer, or the `Transpose` of one.
fn match_quantized_matmul<'a>(index: &GraphIndex<'a>, last_node: &NodeProto) -> Option<LinearPattern<'a>> {
    let cast_node = index.match_producer(last_node, 0, "Cast")?;
    let matmul_node = index.match_producer(cast_node, 0, "MatMulInteger")?;
    let scale_node = index.match_producer(last_node, 1, "Mul")?;
    let quantize_node = index.match_producer(matmul_node, 0, "DynamicQuantizeLinear")?;
    let transpose_node =
        index.match_producer(matmul_node, 1, "Transpose").filter(|node| node.attribute.is_empty());
    let weights = match transpose_node {
        Some(transpose_node) => index.get_initializer(transpose_node, 0)?,
        None => index.get_initializer(matmul_node, 1)?,
    };
    let weight_layout =
        if transpose_node.is_some() { WeightLayout::OutputMajor } else { WeightLayout::InputMajor };
    let scales = index.get_initializer(scale_node, 1)?;

    // The input's scale and zero point must come from the node that quantized it.
    let has_single_quantizer = quantize_node.output.get(1) == scale_node.input.first()
        && quantize_node.output.get(2) == matmul_node.input.get(2);
    let is_symmetric = weights.data_type == DataType::Int8 as i32
        && index.get_initializer(matmul_node, 3)?.raw_data.iter().all(|&zero_point| zero_point == 0);
    let output_axis = usize::from(weight_layout == WeightLayout::InputMajor);
    let has_scale_per_output = weights.dims.len() == 2 && scales.dims == [weights.dims[output_axis]];
    let input_names = vec![quantize_node.input.first()?];
    (has_single_quantizer && is_symmetric && has_scale_per_output).then_some(LinearPattern {
        input_names,
        weights,
        weight_layout,
        scales,
        bias: None,
        activation: Activation::None,
    })
}

/// Matches an `Attention` node without past or present tensors, whose keys and values, and optionally queries, are
/// the equal parts of one `Split`.
pub fn match_attention<'a>(index: &GraphIndex<'a>, node: &'a NodeProto) -> Option<AttentionPattern<'a>> {
    let split_node = index.match_producer(node, 1, "Split")?;
    let head_count = get_integer_attribute(node, "q_num_heads").filter(|&count| count > 0)?;
    let is_plain_attention = node.attribute.len() == 2
        && get_integer_attribute(node, "kv_num_heads")? == head_count
        && node.output.len() == 1
        && (3..=4).contains(&node.input.len());
    let is_even_split = split_node.input.len() == 1 && get_integer_attribute(split_node, "axis")? == 2;
    let (qkv_names, bias_names) = node.input.split_at_checked(3)?;
    let separate_query_names =
        qkv_names.strip_suffix(&split_node.output[..]).filter(|names| names.len() <= 1)?;
    (is_plain_attention && is_even_split).then(|| AttentionPattern {
        input_names: separate_query_names.iter().chain(&split_node.input).chain(bias_names).collect(),
        head_count: head_count as usize,
        is_qkv_packed: separate_query_names.is_empty(),
    })
}

/// Matches an `RMSNormalization` node, or a `LayerNormalization` node with a bias and any `Add` before it.
pub fn match_norm<'a>(index: &GraphIndex<'a>, node: &'a NodeProto) -> Option<NormPattern<'a>> {
    let weight = index.get_initializer(node, 1)?;
    let bias = index.get_initializer(node, 2);
    let epsilon = get_attribute(node, "epsilon")?.f;
    let is_layer_norm = node.op_type == "LayerNormalization";
    let input_names = match index.match_producer(node, 0, "Add") {
        Some(add_node) if is_layer_norm => &add_node.input,
        _ => &node.input[..1],
    };
    (bias.is_some() == is_layer_norm).then_some(NormPattern { input_names, weight, bias, epsilon })
}
