"""Fits the combiner, a logistic regression that scores candidate edits."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..data.text_io import read_lines

# Keeps a rare feature's weight finite, and is negligible for the other features.
L2_PENALTY = 1.0
NEWTON_STEP_COUNT = 25
# Candidates with lower log odds are never offered, so calibration ignores them.
MIN_CALIBRATION_LOG_ODDS = -1.0


class LabeledCandidates(NamedTuple):
    feature_names: list[str]
    # Shape: (candidates, features).
    features: NDArray[np.float64]
    labels: NDArray[np.float64]


def fit_logistic_regression(
    features: NDArray[np.float64], labels: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Minimizes the L2-penalized log loss with Newton's method, and returns the weights."""
    weights = np.zeros(features.shape[1])
    for _ in range(NEWTON_STEP_COUNT):
        probabilities = 1 / (1 + np.exp(-features @ weights))
        gradient = features.T @ (probabilities - labels) + L2_PENALTY * weights
        hessian = (features.T * probabilities * (1 - probabilities)) @ features
        weights -= np.linalg.solve(hessian + L2_PENALTY * np.eye(len(weights)), gradient)
    return weights


def read_candidates(path: Path) -> LabeledCandidates:
    """Reads the output of `margin eval --combiner-examples`."""
    candidates = [candidate for line in read_lines(path) for candidate in json.loads(line)]
    if not candidates:
        raise ValueError(f"{path} contains no candidates")
    feature_names = sorted(candidates[0]["features"])
    features = np.array([[candidate["features"][name] for name in feature_names] for candidate in candidates])
    labels = np.array([candidate["is_right"] for candidate in candidates], float)
    return LabeledCandidates(feature_names, features, labels)


def fit_combiner(candidates_path: Path, output_path: Path, dev_path: Path | None = None) -> None:
    """Fits the combiner, and writes its weights by feature name.

    The neural models are overconfident on their training sentences. With `dev_path`, Platt scaling on the
    dev candidates corrects that.
    """
    train = read_candidates(candidates_path)
    weights = fit_logistic_regression(train.features, train.labels)
    if dev_path:
        dev = read_candidates(dev_path)
        if differing_names := sorted(set(dev.feature_names) ^ set(train.feature_names)):
            raise ValueError(f"{dev_path} and {candidates_path} have different features: {differing_names}")
        log_odds = dev.features @ weights
        is_plausible = log_odds > MIN_CALIBRATION_LOG_ODDS
        calibration_features = np.stack([log_odds, np.ones_like(log_odds)], 1)
        scale, intercept = fit_logistic_regression(
            calibration_features[is_plausible], dev.labels[is_plausible]
        )
        weights = scale * weights + intercept * (np.array(train.feature_names) == "bias")
    weights_by_name = dict(zip(train.feature_names, weights.round(4).tolist(), strict=True))
    output_path.write_bytes(json.dumps(weights_by_name, indent=2).encode() + b"\n")
