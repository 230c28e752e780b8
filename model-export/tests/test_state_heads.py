"""Fitting and export of the parser head and the edit classifier."""

import json
import shutil

import numpy as np
import pytest
import torch
from onnxruntime import InferenceSession
from support import ENGLISH_CHECKPOINTS, PACKS_DIRECTORY

from margin_export.data.state_heads import EDIT_CLASSIFIER_NAME, PARSER_NAME, load_head
from margin_export.data.text_io import write_lines
from margin_export.export.state_heads import build_head_files
from margin_export.training import edit_classifier, parser
from margin_export.training.state_encoder import StateExtractor, compute_offset_ids

PACK_DIRECTORY = PACKS_DIRECTORY / "en-detector"
PARSES = [
    {
        "words": ["The", noun, verb],
        "tags": ["DT", "NN", "VBZ"],
        "relations": ["det", "nsubj", "ROOT"],
        "heads": [1, 2, 2],
    }
    for noun in ("dog", "girl", "teacher")
    for verb in ("sleeps", "runs", "sings")
]


@pytest.fixture
def checkpoint_directory(tmp_path):
    """Returns the English checkpoints without their heads or any weights."""
    ignored_names = shutil.ignore_patterns(PARSER_NAME, EDIT_CLASSIFIER_NAME, "*.safetensors")
    return shutil.copytree(ENGLISH_CHECKPOINTS, tmp_path / "en", ignore=ignored_names)


def run_head(checkpoint_directory, name, words, **other_inputs):
    states = StateExtractor(checkpoint_directory, PACK_DIRECTORY).compute_states(words)
    inputs = {
        "state": states.float().numpy()[None],
        "offset_id": compute_offset_ids(len(states)).int().numpy(),
    }
    session = InferenceSession(build_head_files(checkpoint_directory)[f"{name}.onnx"])
    return [output[0] for output in session.run(None, inputs | other_inputs)]


def test_exported_parser_predicts_the_fitted_tags_and_arcs(checkpoint_directory, tmp_path, monkeypatch):
    monkeypatch.setattr(parser, "EPOCH_COUNT", 40)
    write_lines(tmp_path / "parses.jsonl", map(json.dumps, PARSES))
    parser.fit_parser(tmp_path / "parses.jsonl", checkpoint_directory, PACK_DIRECTORY)

    tags, _, dependents, heads, offsets = run_head(checkpoint_directory, PARSER_NAME, ["The", "boy", "reads"])
    labels = json.loads(load_head(checkpoint_directory / PARSER_NAME)[1])
    assert [labels["tags"][index] for index in tags.argmax(1)[:3]] == ["DT", "NN", "VBZ"]
    arc_scores = dependents @ heads.T + np.take_along_axis(offsets, compute_offset_ids(4).numpy(), 1)
    assert arc_scores.argmax(1)[:3].tolist() == [1, 2, 3]


def create_example(words, start):
    features = {
        "words": words,
        "range": {"start": start, "end": start + 1},
        "edit_features": [f"start={start}"],
        "slot_features": [[f"offset={index - start}"] for index in range(len(words) + 1)],
    }
    return {"input": features, "category": ["Number", "Verb Tense"][start - 1], "evidence": [start - 1]}


def test_exported_classifier_predicts_the_fitted_category_and_evidence(
    checkpoint_directory, tmp_path, monkeypatch
):
    monkeypatch.setattr(edit_classifier, "EPOCH_COUNT", 40)
    examples_path = tmp_path / "examples.jsonl"
    write_lines(
        examples_path,
        (json.dumps(create_example(parse["words"], start)) for parse in PARSES for start in (1, 2)),
    )
    edit_classifier.fit_edit_classifier(examples_path, examples_path, checkpoint_directory, PACK_DIRECTORY)

    labels = json.loads(load_head(checkpoint_directory / EDIT_CLASSIFIER_NAME)[1])
    features = create_example(["The", "boy", "reads"], 2)["input"]
    encoded_features = {
        "edit_features": edit_classifier.encode_features(
            [features["edit_features"]], labels["edit_features"]
        ),
        "slot_features": edit_classifier.encode_features(features["slot_features"], labels["slot_features"]),
    }
    inputs = {name: rows.to(torch.float32).numpy()[None] for name, rows in encoded_features.items()}
    probabilities, evidence_logits = run_head(
        checkpoint_directory, EDIT_CLASSIFIER_NAME, features["words"], **inputs, start=np.array([2], np.int32)
    )
    assert labels["categories"][probabilities.argmax()] == "Verb Tense"
    assert np.flatnonzero(evidence_logits[:, 0] >= labels["evidence_threshold"]).tolist() == [1]


def test_an_empty_example_file_is_reported(checkpoint_directory, tmp_path):
    (tmp_path / "empty.jsonl").touch()
    with pytest.raises(ValueError, match="empty.jsonl contains no usable examples"):
        edit_classifier.fit_edit_classifier(
            tmp_path / "empty.jsonl", tmp_path / "empty.jsonl", checkpoint_directory, PACK_DIRECTORY
        )
