"""Fits the edit classifier: the error category of an edit, and which words are its evidence.

The engine computes the categorical features (`margin eval explanations --examples`), so they are defined once.
"""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from ..data.state_heads import EDIT_CLASSIFIER_NAME, HIDDEN_SIZE, save_head
from ..data.text_io import read_lines
from .state_encoder import BATCH_SIZE, StateEncoder, StateExtractor, fit_encoder, logger, pad_rows

EPOCH_COUNT = 8
LEARNING_RATE = 1.5e-3
DROPOUT = 0.1
STATE_DROPOUT = 0.2
EVIDENCE_LOSS_WEIGHT = 0.5
# A feature gets a weight if this share of the examples has it.
MIN_FEATURE_SHARE = 0.001
CALIBRATION_STEP_COUNT = 50
EVIDENCE_THRESHOLDS = [step / 10 for step in range(-10, 21)]


class LabeledEdit(NamedTuple):
    states: Tensor
    edit_features: Tensor
    slot_features: Tensor
    # The index of the edit's first slot, whose output is classified.
    start: int
    category: int
    is_evidence: Tensor


class EditClassifier(StateEncoder):
    def __init__(self, state_size: int, labels: dict[str, Any]) -> None:
        super().__init__(state_size, DROPOUT)
        self.edit = nn.Linear(len(labels["edit_features"]), HIDDEN_SIZE, bias=False)
        self.slot = nn.Linear(len(labels["slot_features"]), HIDDEN_SIZE, bias=False)
        self.category = nn.Linear(HIDDEN_SIZE, len(labels["categories"]))
        self.evidence = nn.Linear(HIDDEN_SIZE, 1)
        nn.init.normal_(self.edit.weight, std=0.05)
        nn.init.normal_(self.slot.weight, std=0.15)

    def forward(self, batch: Sequence[LabeledEdit]) -> tuple[Tensor, Tensor]:
        """Returns the category logits of each edit, and the evidence logits of all slots, concatenated."""
        is_slot = pad_rows(torch.ones(len(edit.states), dtype=torch.bool) for edit in batch)
        x = F.dropout(self.project(pad_rows(edit.states for edit in batch).float()), STATE_DROPOUT, self.training)
        x = x + self.slot(pad_rows(edit.slot_features for edit in batch).float())
        x = x + self.edit(pad_rows(edit.edit_features for edit in batch).float())
        x = self.encode(x, is_slot)
        edit_rows = x[torch.arange(len(batch)), torch.tensor([edit.start for edit in batch])]
        return self.category(edit_rows), self.evidence(x)[is_slot][:, 0]


def select_features(feature_lists: Iterable[list[str]], example_count: int) -> dict[str, int]:
    """Assigns an input column to each frequent feature."""
    counts = Counter(name for names in feature_lists for name in set(names))
    frequent_names = sorted(name for name, count in counts.items() if count >= MIN_FEATURE_SHARE * example_count)
    return {name: column for column, name in enumerate(frequent_names)}


def encode_features(feature_lists: list[list[str]], columns: dict[str, int]) -> Tensor:
    """Returns one multi-hot row for each of `feature_lists`."""
    rows = torch.zeros(len(feature_lists), len(columns), dtype=torch.bool).numpy()
    for row, names in zip(rows, feature_lists, strict=True):
        row[[columns[name] for name in names if name in columns]] = True
    return torch.from_numpy(rows)


def encode_example(example: dict[str, Any], labels: dict[str, Any], extractor: StateExtractor) -> LabeledEdit:
    features = example["input"]
    states = extractor.compute_states(features["words"])
    is_evidence = torch.zeros(len(states))
    is_evidence[example["evidence"]] = 1
    return LabeledEdit(
        states,
        encode_features([features["edit_features"]], labels["edit_features"]),
        encode_features(features["slot_features"], labels["slot_features"]),
        features["range"]["start"],
        labels["categories"].index(example["category"]),
        is_evidence,
    )


def concatenate_labels(edits: Sequence[LabeledEdit]) -> tuple[Tensor, Tensor]:
    return torch.tensor([edit.category for edit in edits]), torch.cat([edit.is_evidence for edit in edits])


def compute_f05(is_predicted: Tensor, is_expected: Tensor) -> float:
    match_count = (is_predicted * is_expected).sum()
    return float(1.25 * match_count / (is_predicted.sum() + 0.25 * is_expected.sum()).clamp(min=1))


def calibrate_classifier(classifier: EditClassifier, dev_edits: Sequence[LabeledEdit]) -> float:
    """Fits the category biases to `dev_edits`, whose priors differ, and returns their best evidence threshold."""
    with torch.no_grad():
        outputs = [classifier(dev_edits[start : start + BATCH_SIZE]) for start in range(0, len(dev_edits), BATCH_SIZE)]
    category_logits, evidence_logits = map(torch.cat, zip(*outputs, strict=True))
    categories, is_evidence = concatenate_labels(dev_edits)
    # Iterative scaling makes the mean prediction equal the add-one smoothed dev frequencies.
    expected_counts = categories.bincount(minlength=category_logits.shape[1]) + 1
    bias_shift = torch.zeros(len(expected_counts))
    for _ in range(CALIBRATION_STEP_COUNT):
        bias_shift += (expected_counts / ((category_logits + bias_shift).softmax(1).sum(0) + 1)).log()
    classifier.category.bias.data += bias_shift
    threshold = max(EVIDENCE_THRESHOLDS, key=lambda value: compute_f05(evidence_logits >= value, is_evidence))
    for name, logits, value in (("before", category_logits, 0), ("after", category_logits + bias_shift, threshold)):
        accuracy = (logits.argmax(1) == categories).float().mean()
        f05 = compute_f05(evidence_logits >= value, is_evidence)
        logger.info("%s calibration: dev accuracy %.3f, evidence F0.5 %.3f", name, accuracy, f05)
    return threshold


def train_classifier(edits: Sequence[LabeledEdit], labels: dict[str, Any]) -> EditClassifier:
    torch.manual_seed(0)
    classifier = EditClassifier(edits[0].states.shape[1], labels)

    def compute_loss(batch: Sequence[LabeledEdit]) -> Tensor:
        category_logits, evidence_logits = classifier(batch)
        categories, is_evidence = concatenate_labels(batch)
        evidence_loss = F.binary_cross_entropy_with_logits(evidence_logits, is_evidence, reduction="sum") / len(batch)
        return F.cross_entropy(category_logits, categories) + EVIDENCE_LOSS_WEIGHT * evidence_loss

    fit_encoder(classifier, edits, lambda edit: len(edit.states), compute_loss, EPOCH_COUNT, LEARNING_RATE)
    return classifier


def read_examples(path: Path, extractor: StateExtractor) -> list[dict[str, Any]]:
    """Reads the examples whose sentence fits the detector's input."""
    examples = [example for example in map(json.loads, read_lines(path)) if extractor.fits_input(example["input"]["words"])]
    if not examples:
        raise ValueError(f"{path} contains no usable examples")
    return examples


def collect_labels(train_examples: list[dict[str, Any]], dev_examples: list[dict[str, Any]]) -> dict[str, Any]:
    inputs = [example["input"] for example in train_examples]
    return {
        "categories": sorted({example["category"] for example in train_examples + dev_examples}),
        "edit_features": select_features((features["edit_features"] for features in inputs), len(inputs)),
        "slot_features": select_features((sum(features["slot_features"], []) for features in inputs), len(inputs)),
    }


def fit_edit_classifier(train_path: Path, dev_path: Path, checkpoint_directory: Path, pack_directory: Path) -> None:
    extractor = StateExtractor(checkpoint_directory, pack_directory)
    train_examples = read_examples(train_path, extractor)
    dev_examples = read_examples(dev_path, extractor)
    labels = collect_labels(train_examples, dev_examples)
    classifier = train_classifier([encode_example(example, labels, extractor) for example in train_examples], labels)
    dev_edits = [encode_example(example, labels, extractor) for example in dev_examples]
    labels["evidence_threshold"] = calibrate_classifier(classifier, dev_edits)
    save_head(checkpoint_directory / EDIT_CLASSIFIER_NAME, classifier.get_weights(), labels)
