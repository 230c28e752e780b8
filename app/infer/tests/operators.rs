//! Tests each fused operator, on each instruction set of this processor, against ONNX's reference implementation.
//! `margin-export operators` writes the models and the expected outputs.

use std::assert_matches;

use margin_infer::{Input, InstructionSet, Model, ModelError};
use serde::Deserialize;

/// A line of `models/cases.jsonl`.
#[derive(Deserialize)]
struct TestCase {
    name: String,
    tolerance: f32,
    /// For each run, the shape of each input.
    runs: Vec<Vec<Vec<usize>>>,
}

fn read_fixture(file_name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/models/{file_name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Returns the concatenated first outputs of all runs of `case`.
fn compute_outputs(case: &TestCase, instruction_set: InstructionSet) -> Vec<f32> {
    let model = Model::load(read_fixture(&format!("{}.onnx", case.name)), instruction_set).unwrap();
    let values: Vec<f32> =
        (0..9999).map(|index| (0.5 + 2.0 * f64::from(index * index).sin()) as f32).collect();
    let run_model = |shapes: &Vec<Vec<usize>>| {
        let inputs: Vec<Input> =
            shapes.iter().map(|shape| Input::F32(shape, &values[..shape.iter().product()])).collect();
        model.run(&inputs).unwrap()[0].values().unwrap().to_vec()
    };
    case.runs.iter().flat_map(run_model).collect()
}

fn get_load_error(onnx: Vec<u8>) -> ModelError {
    Model::load(onnx, InstructionSet::detect_fastest()).err().unwrap().downcast().unwrap()
}

#[test]
fn all_instruction_sets_are_bit_identical_and_match_the_reference() {
    for line in include_str!("models/cases.jsonl").lines() {
        let case: TestCase = serde_json::from_str(line).unwrap();
        let expected_values: Vec<f32> =
            bytemuck::pod_collect_to_vec(&read_fixture(&format!("{}.f32", case.name)));
        let actual_values = compute_outputs(&case, InstructionSet::detect_fastest());
        assert_eq!(actual_values.len(), expected_values.len());
        for (actual, expected) in actual_values.iter().zip(expected_values) {
            assert!((actual - expected).abs() < case.tolerance, "{}: {actual} != {expected}", case.name);
        }
        for instruction_set in InstructionSet::detect_available() {
            let is_identical = compute_outputs(&case, instruction_set) == actual_values;
            assert!(is_identical, "{} differs with {instruction_set:?}", case.name);
        }
    }
}

#[test]
fn a_file_that_is_not_onnx_is_rejected() {
    assert_matches!(get_load_error(b"<html>Sign in</html>".to_vec()), ModelError::InvalidOnnx(_));
    assert_matches!(get_load_error(Vec::new()), ModelError::MissingGraph);
}

#[test]
fn an_unsupported_operator_is_reported_by_name() {
    let mut onnx = read_fixture("softmax.onnx");
    // The protobuf field `op_type`: its tag, its length and its value.
    let offset = onnx.windows(9).position(|field| field == b"\x22\x07Softmax").unwrap();
    onnx[offset + 2..offset + 9].copy_from_slice(b"Sigmoid");
    assert_matches!(get_load_error(onnx), ModelError::UnsupportedOperator { operator } if operator == "Sigmoid");
}

#[test]
fn a_wrong_input_shape_or_output_index_is_rejected() {
    let model = Model::load(read_fixture("linear.onnx"), InstructionSet::detect_fastest()).unwrap();
    let error = model.run(&[Input::F32(&[1, 1, 2], &[0.0; 2])]).err().unwrap();
    assert_matches!(error.downcast_ref(), Some(ModelError::Inference(_)));
    assert_matches!(
        model.prune_to_output(1).err(),
        Some(ModelError::OutputIndexOutOfRange { output_index: 1, output_count: 1 })
    );
}

#[test]
fn a_model_with_one_corrupted_byte_runs_or_fails_without_panicking() {
    const TRIAL_COUNT: usize = 400;
    let mut rng = fastrand::Rng::with_seed(3);
    let input_values = [0.5; 180];
    for name in ["add-norm", "attention", "feed-forward", "linear-gelu"] {
        let valid_onnx = read_fixture(&format!("{name}.onnx"));
        let mut error_count = 0;
        for _ in 0..TRIAL_COUNT {
            // The nodes are at the start of the file and the inputs at its end, with only weights between.
            let distance_from_edge = rng.usize(..valid_onnx.len().min(700));
            let byte = rng.u8(..);
            let offset =
                if rng.bool() { distance_from_edge } else { valid_onnx.len() - 1 - distance_from_edge };
            let mut onnx = valid_onnx.clone();
            onnx[offset] = byte;
            let result = Model::load(onnx, InstructionSet::detect_fastest())
                .and_then(|model| model.run(&[Input::F32(&[1, 2, 90], &input_values)]));
            if let Err(error) = result {
                assert!(error.is::<ModelError>(), "{name}: {error:#}");
                error_count += 1;
            }
        }
        assert!((1..TRIAL_COUNT).contains(&error_count), "{name}: error_count is {error_count}");
    }
}
