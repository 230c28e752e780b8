"""Paths and helpers that the tests and the benchmark share."""

import hashlib
import json
from pathlib import Path

import numpy as np
from onnxruntime import InferenceSession

from margin_export.data.checkpoint import HEAD_NAMES, MAX_FILE_BYTES
from margin_export.reference.tokenization import Encoding

REPOSITORY_ROOT = Path(__file__).parents[2]
CHECKPOINTS_DIRECTORY = REPOSITORY_ROOT / "model-export/checkpoints"
ENGLISH_CHECKPOINTS = CHECKPOINTS_DIRECTORY / "en"
CHINESE_CHECKPOINTS = CHECKPOINTS_DIRECTORY / "zh"
PACKS_DIRECTORY = REPOSITORY_ROOT / "public/packs"
PARITY_DIRECTORY = REPOSITORY_ROOT / "app/checker/tests/parity"


def read_fixtures(name, directory=PARITY_DIRECTORY):
    return [json.loads(line) for line in (directory / f"{name}.jsonl").read_bytes().splitlines()]


def get_fixture_encoding(fixture):
    return Encoding(fixture["pieces"], fixture["shapes"], fixture["slots"])


def read_pack(directory):
    """Returns a pack's files by name, after verifying each part's size and checksum."""
    files = {}
    for entry in json.loads((directory / "manifest.json").read_bytes())["files"]:
        contents = [(directory / part["path"]).read_bytes() for part in entry["parts"]]
        for part, content in zip(entry["parts"], contents, strict=True):
            assert len(content) == part["size"] <= MAX_FILE_BYTES
            assert hashlib.sha256(content).hexdigest() == part["sha256"]
        files[entry["name"]] = b"".join(contents)
    return files


def assert_matches_committed_pack(files, pack_name):
    committed_files = read_pack(PACKS_DIRECTORY / pack_name)
    differing_names = [
        name for name in files | committed_files if files.get(name) != committed_files.get(name)
    ]
    assert not differing_names, f"{pack_name} differs from the export in {differing_names}"


class OnnxDetector:
    """Runs the two graphs of a detector pack on onnxruntime."""

    def __init__(self, pack, options=None):
        self.lower_session = InferenceSession(pack["lower.onnx"], options)
        self.upper_session = InferenceSession(pack["upper.onnx"], options)

    def predict(self, encoding, early_exit_threshold=0):
        """Returns the indices of the active slots, and each head's probabilities at those slots."""
        positions = np.arange(len(encoding.token_ids), dtype=np.int32)
        slot_positions = np.array(encoding.slot_positions, np.int32)
        lower_inputs = {
            "piece": np.array([encoding.token_ids], np.int32),
            "shape": np.array([encoding.token_type_ids], np.int32),
            "position": positions[None],
            "slot": slot_positions,
        }
        (exit_head_probabilities,), states = self.lower_session.run(["kind", "state"], lower_inputs)
        is_active_slot = 1 - exit_head_probabilities[:, 0] >= early_exit_threshold
        if not is_active_slot.any():
            return [], {head: [] for head in HEAD_NAMES}
        is_active_token = np.r_[False, is_active_slot][np.searchsorted(slot_positions, positions, "right")]
        upper_inputs = {
            "state": states,
            "doubted": positions[is_active_token],
            "settled": positions[~is_active_token],
            "slot": np.searchsorted(positions[is_active_token], slot_positions[is_active_slot]).astype(
                np.int32
            ),
        }
        outputs = self.upper_session.run(HEAD_NAMES, upper_inputs)
        return np.flatnonzero(is_active_slot), {
            head: output[0] for head, output in zip(HEAD_NAMES, outputs, strict=True)
        }
