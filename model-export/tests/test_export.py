"""The English detector's pack, quantization, and the file formats of packs and checkpoints."""

import numpy as np
import pytest
from safetensors.numpy import save_file
from support import (
    ENGLISH_CHECKPOINTS,
    PACKS_DIRECTORY,
    REPOSITORY_ROOT,
    OnnxDetector,
    assert_matches_committed_pack,
    get_fixture_encoding,
    read_fixtures,
    read_pack,
)

from margin_export.data.checkpoint import (
    EARLY_EXIT_THRESHOLD,
    HEAD_NAMES,
    load_weights,
    quantize_rows,
    shard_weights,
)
from margin_export.export.detector import build_detector_files
from margin_export.export.graph import MAX_WEIGHT_MAGNITUDE
from margin_export.export.operators import write_operator_models
from margin_export.export.pack import write_pack
from margin_export.reference.encoder import ReferenceDetector

SENTENCE_FIXTURES = read_fixtures("sentences")


def test_committed_pack_matches_the_checkpoint():
    assert_matches_committed_pack(build_detector_files(ENGLISH_CHECKPOINTS), "en-detector")


def test_parity_fixtures_match_the_checkpoint():
    detector = ReferenceDetector(ENGLISH_CHECKPOINTS)
    for fixture in SENTENCE_FIXTURES[:4]:
        probabilities = detector.predict(detector.subword_encoder.encode(fixture["words"]))
        for head in HEAD_NAMES:
            expected = [probability for _, probability in fixture["best"][head]]
            assert probabilities[head].max(axis=1) == pytest.approx(expected, abs=0.002)


@pytest.mark.parametrize(
    ("early_exit_threshold", "max_mean_error"), [(0, 0.025), (EARLY_EXIT_THRESHOLD, 0.06)]
)
def test_onnxruntime_output_matches_the_reference(early_exit_threshold, max_mean_error):
    detector = OnnxDetector(read_pack(PACKS_DIRECTORY / "en-detector"))
    absolute_errors = []
    is_error_slot_active = []
    for fixture in SENTENCE_FIXTURES:
        active_slots, probabilities = detector.predict(get_fixture_encoding(fixture), early_exit_threshold)
        for head in HEAD_NAMES:
            expected = fixture["best"][head]
            for slot, slot_probabilities in zip(active_slots, probabilities[head], strict=True):
                label, expected_probability = expected[slot]
                absolute_errors.append(abs(slot_probabilities[label] - expected_probability))
            is_error_slot_active += [
                slot in active_slots for slot, (label, _) in enumerate(expected) if label
            ]
    assert np.mean(is_error_slot_active) > 0.97
    assert np.mean(absolute_errors) < max_mean_error


@pytest.mark.parametrize("seed", range(5))
def test_quantized_rows_fit_seven_bits_with_at_most_half_a_scale_of_error(seed):
    rng = np.random.default_rng(seed)
    matrix = (rng.standard_normal((9, 30)) * 10.0 ** rng.integers(-4, 4, (9, 1))).astype(np.float32)
    matrix[0] = 0
    quantized_values, scales = quantize_rows(matrix, MAX_WEIGHT_MAGNITUDE)
    assert np.abs(quantized_values).max() == 63
    assert (np.abs(quantized_values * scales[:, None] - matrix) <= 0.5001 * scales[:, None]).all()


@pytest.mark.parametrize("byte_count", [1, 9, 10, 11, 35])
def test_pack_round_trips_in_parts_and_replaces_the_previous_pack(tmp_path, byte_count):
    files = {"model.onnx": np.random.default_rng(byte_count).bytes(byte_count)}
    write_pack(tmp_path, {"stale": b"1"})
    write_pack(tmp_path, files, max_part_bytes=10)
    assert read_pack(tmp_path) == files
    assert not (tmp_path / "stale").exists()


def test_shards_contain_every_tensor_and_replace_previous_shards(tmp_path):
    tensors = {"a": np.array([[2, -4]], np.int8), "a.scale": np.array([[0.5]], np.float32)}
    save_file(tensors | {"b": np.ones(3, np.float32)}, tmp_path / "first")
    save_file(tensors, tmp_path / "second")
    shard_weights(tmp_path / "first", tmp_path / "model", max_shard_bytes=4)
    assert len(list((tmp_path / "model").iterdir())) == 3
    shard_weights(tmp_path / "second", tmp_path / "model", max_shard_bytes=4)
    weights = load_weights(tmp_path / "model")
    assert {name: tensor.tolist() for name, tensor in weights.items()} == {"a": [[1, -2]]}


def test_committed_operator_models_are_current(tmp_path):
    write_operator_models(tmp_path)
    committed_directory = REPOSITORY_ROOT / "app/infer/tests/models"
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in committed_directory.iterdir()}
    for path in tmp_path.iterdir():
        committed_path = committed_directory / path.name
        if path.suffix == ".f32":
            assert np.allclose(np.fromfile(path, "<f4"), np.fromfile(committed_path, "<f4"), atol=2e-3)
        else:
            assert path.read_bytes() == committed_path.read_bytes()
