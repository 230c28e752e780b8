"""The architecture and checkpoint layout of the heads that read the detector's lower hidden states."""

import json
from pathlib import Path
from typing import Any

from .checkpoint import Weights, load_weights, save_weights

HIDDEN_SIZE = 128
FEED_FORWARD_SIZE = 256
ATTENTION_HEAD_COUNT = 4
LAYER_COUNT = 2
EPSILON = 1e-5
# The offset between two words is clamped to this magnitude. The engine has the same value.
MAX_OFFSET = 12
OFFSET_COUNT = 2 * MAX_OFFSET + 1
# The size of the vectors whose dot product scores a dependency arc.
ARC_SIZE = 64
# The subdirectories of a language's checkpoint directory, and the stems of the pack's files.
PARSER_NAME = "parser"
EDIT_CLASSIFIER_NAME = "edit-classifier"


def save_head(directory: Path, weights: Weights, labels: dict[str, Any]) -> None:
    save_weights(weights, directory)
    (directory / "labels.json").write_bytes(json.dumps(labels, ensure_ascii=False).encode() + b"\n")


def load_head(directory: Path) -> tuple[Weights, bytes]:
    """Returns a head's weights, and the content of its labels.json."""
    return load_weights(directory), (directory / "labels.json").read_bytes()
