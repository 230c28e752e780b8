"""Fits the contradiction classifier: an MLP with one hidden layer over the features of `margin compare`."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

HIDDEN_SIZE = 24
STEP_COUNT = 6000
BATCH_SIZE = 256
LEARNING_RATE = 0.01
# The training pairs are rule-generated and more regular than real ones, so this limits overconfidence.
WEIGHT_DECAY = 3e-4


class Parameters(NamedTuple):
    hidden_weights: Array
    hidden_bias: Array
    output_weights: Array
    output_bias: Array


def compute_gradients(parameters: Parameters, features: Array, labels: Array) -> Parameters:
    """Returns the gradients of the mean log loss over one batch."""
    hidden = np.maximum(features @ parameters.hidden_weights + parameters.hidden_bias, 0)
    logits = hidden @ parameters.output_weights + parameters.output_bias
    logit_gradient = (1 / (1 + np.exp(-logits)) - labels) / len(labels)
    hidden_gradient = np.outer(logit_gradient, parameters.output_weights) * (hidden > 0)
    return Parameters(
        hidden_weights=features.T @ hidden_gradient,
        hidden_bias=hidden_gradient.sum(0),
        output_weights=hidden.T @ logit_gradient,
        output_bias=logit_gradient.sum(keepdims=True),
    )


def fit_mlp(features: Array, labels: Array) -> Parameters:
    """Minimizes the log loss with Adam and a linearly decaying learning rate."""
    rng = np.random.default_rng(0)
    parameters = Parameters(
        hidden_weights=rng.normal(0, 0.3, (features.shape[1], HIDDEN_SIZE)),
        hidden_bias=np.zeros(HIDDEN_SIZE),
        output_weights=rng.normal(0, 0.3, HIDDEN_SIZE),
        output_bias=np.zeros(1),
    )
    first_moments = [np.zeros_like(parameter) for parameter in parameters]
    second_moments = [np.zeros_like(parameter) for parameter in parameters]
    for step in range(1, STEP_COUNT + 1):
        indices = rng.integers(len(features), size=BATCH_SIZE)
        gradients = compute_gradients(parameters, features[indices], labels[indices])
        learning_rate = LEARNING_RATE * (1 - step / STEP_COUNT)
        for parameter, gradient, first_moment, second_moment in zip(
            parameters, gradients, first_moments, second_moments, strict=True
        ):
            gradient += WEIGHT_DECAY * parameter
            first_moment += 0.1 * (gradient - first_moment)
            second_moment += max(0.001, 1 / step) * (gradient**2 - second_moment)
            parameter -= learning_rate * first_moment / (np.sqrt(second_moment) + 1e-8)
    return parameters


def fit_contradiction_classifier(pairs_path: Path, features_path: Path, output_path: Path) -> None:
    """Fits and writes the classifier. `features_path` is the output of `margin compare --format features`."""
    labels = [line.rsplit("\t", 1)[1] for line in pairs_path.read_text("utf-8").split("\n")[1:-1]]
    feature_rows = [json.loads(line) for line in features_path.read_bytes().splitlines()]
    examples = [(row, float(label)) for row, label in zip(feature_rows, labels, strict=True) if row]
    feature_names = sorted({name for row, _ in examples for name in row})
    features = np.array([[row.get(name, 0) for name in feature_names] for row, _ in examples])
    parameters = fit_mlp(features, np.array([label for _, label in examples]))
    classifier = {
        "features": dict(zip(feature_names, parameters.hidden_weights.round(3).tolist(), strict=True)),
        "hidden_bias": parameters.hidden_bias.round(3).tolist(),
        "output": parameters.output_weights.round(3).tolist(),
        "output_bias": parameters.output_bias.round(3).item(),
    }
    output_path.write_bytes(json.dumps(classifier).encode() + b"\n")
