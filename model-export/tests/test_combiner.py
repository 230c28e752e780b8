"""Fitting and calibrating the combiner."""

import json

import numpy as np
import pytest

from margin_export.fitting.combiner import fit_combiner


def write_candidates(path, rng, slope, intercept):
    """Writes candidates with labels from a logistic model of the feature `x`, and a sentence with none."""
    values = rng.standard_normal(8000)
    labels = rng.random(len(values)) < 1 / (1 + np.exp(-slope * values - intercept))
    lines = [
        json.dumps([{"features": {"x": value, "bias": 1, "always_zero": 0}, "is_right": label}])
        for value, label in zip(values.tolist(), labels.tolist(), strict=True)
    ]
    path.write_text("\n".join([*lines, "[]"]))


def test_fit_recovers_the_generating_weights(tmp_path):
    write_candidates(tmp_path / "train", np.random.default_rng(0), slope=2, intercept=-0.5)
    fit_combiner(tmp_path / "train", tmp_path / "weights")
    weights = json.loads((tmp_path / "weights").read_bytes())
    assert weights == pytest.approx({"bias": -0.5, "always_zero": 0, "x": 2}, abs=0.1)


def test_calibration_on_dev_candidates_removes_overconfidence(tmp_path):
    rng = np.random.default_rng(0)
    write_candidates(tmp_path / "train", rng, slope=2, intercept=0)
    write_candidates(tmp_path / "dev", rng, slope=1, intercept=-0.5)
    fit_combiner(tmp_path / "train", tmp_path / "weights", dev_path=tmp_path / "dev")
    weights = json.loads((tmp_path / "weights").read_bytes())
    assert weights == pytest.approx({"bias": -0.5, "always_zero": 0, "x": 1}, abs=0.1)
