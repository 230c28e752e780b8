"""Fitting an early exit to the English detector, on the parity sentences."""

import shutil

import numpy as np
import pytest
from support import ENGLISH_CHECKPOINTS, PARITY_DIRECTORY, OnnxDetector, get_fixture_encoding, read_fixtures

from margin_export.cli import main
from margin_export.data.checkpoint import EARLY_EXIT_THRESHOLD, load_weights, save_weights
from margin_export.export.detector import build_detector_files
from margin_export.training import early_exit


@pytest.fixture
def checkpoint_directory(tmp_path):
    return shutil.copytree(ENGLISH_CHECKPOINTS, tmp_path / "en", ignore=shutil.ignore_patterns("corrector"))


def test_most_slots_exit_early_and_errors_keep_their_tags(checkpoint_directory, monkeypatch):
    monkeypatch.setattr(early_exit, "EXIT_HEAD_STEP_COUNT", 500)
    main(["shortcut", str(checkpoint_directory), str(PARITY_DIRECTORY / "sentences.txt"), "--lower", "10"])
    weights = load_weights(checkpoint_directory / "detector")
    assert [name for name in weights if name.endswith("settled.weight")] == ["layers.11.settled.weight"]
    detector = OnnxDetector(build_detector_files(checkpoint_directory))
    active_fractions = []
    absolute_errors = []
    for fixture in read_fixtures("sentences"):
        active_slots, probabilities = detector.predict(get_fixture_encoding(fixture), EARLY_EXIT_THRESHOLD)
        probabilities_by_slot = dict(zip(active_slots, probabilities["edit"], strict=True))
        for slot, (label, expected_probability) in enumerate(fixture["best"]["edit"]):
            if label and expected_probability > 0.7:
                absolute_errors.append(abs(probabilities_by_slot[slot][label] - expected_probability))
        active_fractions.append(len(active_slots) / len(fixture["slots"]))
    assert np.mean(active_fractions) < 0.6
    assert np.mean(absolute_errors) < 0.08


def test_saving_new_weights_deletes_the_stale_early_exit(checkpoint_directory):
    save_weights({"kind.bias": np.zeros(3, np.float32)}, checkpoint_directory / "detector")
    assert list(load_weights(checkpoint_directory / "detector")) == ["kind.bias"]


@pytest.mark.parametrize(
    ("text", "lower_layer_count", "expected_message"),
    [("Yes.", 11, "from 1 to 10"), ("\n", 8, "contains no sentence")],
)
def test_invalid_input_is_rejected_without_changing_the_weights(
    checkpoint_directory, capsys, text, lower_layer_count, expected_message
):
    sentences_path = checkpoint_directory / "sentences.txt"
    sentences_path.write_text(text)
    with pytest.raises(SystemExit):
        main(["shortcut", str(checkpoint_directory), str(sentences_path), "--lower", str(lower_layer_count)])
    assert expected_message in capsys.readouterr().err
    name = "detector/weights-shortcut.safetensors"
    assert (checkpoint_directory / name).read_bytes() == (ENGLISH_CHECKPOINTS / name).read_bytes()
