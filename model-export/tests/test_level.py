"""Fitting the level model, and merging the graded word lists."""

import json
from random import Random

import numpy as np
import pytest
import torch

from margin_export.data.text_io import read_rows, write_lines
from margin_export.languages.en.word_levels import write_word_levels
from margin_export.training import level_fitting
from margin_export.training.level_model import (
    SKILL_SCORE_NAMES,
    Batch,
    Essay,
    LevelModel,
    StandardizedLinear,
    read_essays,
)

STATE_SIZE = 16


def write_examples(path, seed):
    """Writes essays whose first rate falls with the rating, and whose sentences share a state and a word."""
    rng = np.random.default_rng(seed)
    examples = []
    for index in range(120):
        rating = index % 6
        topic = rng.normal(size=STATE_SIZE)
        sentences = [
            {
                "token_count": int(rng.integers(8, 20)),
                "state": (topic + 0.3 * rng.normal(size=STATE_SIZE)).tolist(),
                "rates": [0.6 - 0.1 * rating, rng.random()],
                "topic_words": [f"topic-{index}"],
            }
            for _ in range(6)
        ]
        examples.append(
            {"sentences": sentences, "rating": rating, "scores": dict.fromkeys(SKILL_SCORE_NAMES, 3.0)}
        )
    write_lines(path, map(json.dumps, examples))
    return path


@pytest.fixture(autouse=True)
def short_training(monkeypatch):
    monkeypatch.setattr(level_fitting, "RELATEDNESS_STEP_COUNT", 200)
    monkeypatch.setattr(level_fitting, "SCORE_STEP_COUNT", 150)
    monkeypatch.setattr(level_fitting, "RELATEDNESS_LOGIT_OFFSET", 0)


def test_the_fitted_model_scores_new_essays_and_discounts_padding(tmp_path):
    torch.manual_seed(0)
    rng = Random(0)
    essays = read_essays(write_examples(tmp_path / "train.jsonl", 0))
    model = LevelModel(essays)
    level_fitting.fit_relatedness(model, essays, rng)
    level_fitting.fit_score(model, essays, essays, rng)
    level_fitting.calibrate_score(model, essays)

    new_essays = read_essays(write_examples(tmp_path / "test.jsonl", 1))
    errors = model(Batch.from_essays(new_essays)) - level_fitting.get_ratings(new_essays)
    assert errors.abs().mean() < 0.4
    padded = Batch.from_essays(
        [Essay(essay.sentences + rng.choice(essays).sentences[:1]) for essay in new_essays]
    )
    weights = model.compute_weights(padded)
    assert weights[:, :6].sum() > 0.8 * padded.token_counts[:, :6].sum()
    assert weights[:, 6:].sum() < 0.4 * padded.token_counts[:, 6:].sum()


def test_the_command_writes_every_layer(tmp_path):
    path = write_examples(tmp_path / "train.jsonl", 0)
    level_fitting.fit_level_model(path, path, path, tmp_path)
    content = json.loads((tmp_path / "level.json").read_bytes())
    assert list(content) == ["relatedness", "state", "hidden", "score", "profile", "range_radius"]
    assert np.shape(content["profile"]["weight"]) == (4, STATE_SIZE + 2)


def test_an_exported_layer_includes_its_standardization():
    torch.manual_seed(0)
    layer = StandardizedLinear(torch.tensor([5.0, 170.0]), torch.tensor([0.5, 100.0]), 3)
    exported = layer.to_json()
    inputs = torch.tensor([4.6, 100.0])
    actual = torch.tensor(exported["weight"]) @ inputs + torch.tensor(exported["bias"])
    assert torch.allclose(actual, layer(inputs), atol=1e-3)


def test_word_lists_merge_to_the_lowest_level_of_each_word_and_class(tmp_path):
    write_lines(
        tmp_path / "a.csv",
        [
            "headword,pos,CEFR",
            "color/Colour,noun,A1",
            "book,verb,B1",
            "book,noun,A1",
            "next to,preposition,A2",
        ],
    )
    write_lines(tmp_path / "b.csv", ["headword,pos,CEFR,notes", "book,noun,C1,", "amid,preposition,C1,"])
    write_word_levels(tmp_path, tmp_path)
    assert read_rows(tmp_path / "word-levels.tsv") == [
        ["amid", "5", "other"],
        ["book", "1", "noun"],
        ["book", "3", "verb"],
        ["color", "1", "noun"],
        ["colour", "1", "noun"],
    ]
