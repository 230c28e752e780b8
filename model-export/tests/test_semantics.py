"""The antonym list, the sentence perturbations and the contradiction classifier."""

import json
import re
from itertools import islice
from random import Random

import numpy as np
import pytest
from support import ENGLISH_CHECKPOINTS

from margin_export.data.antonym_scales import read_antonym_scales
from margin_export.fitting.contradiction import fit_contradiction_classifier
from margin_export.semantics.antonyms import write_antonyms
from margin_export.semantics.chinese_pairs import ChinesePerturber
from margin_export.semantics.english_pairs import EnglishPerturber
from margin_export.semantics.pairs import generate_pairs

WORDNET_DATA = """  1 The license header is indented.
00000001 00 a 01 wet 0 002 ! 00000002 a 0101 & 00000003 a 0000 | gloss
00000002 00 a 01 dry(p) 0 001 ! 00000001 a 0101 | gloss
00000003 00 s 02 damp 0 unknownword 0 001 & 00000001 a 0000 | gloss
"""
WORDNET_INDEX = "".join(
    f"{word} a 1 1 ! 1 0 0000000{offset}\n"
    for word, offset in [("wet", 1), ("dry", 2), ("damp", 3), ("unknownword", 3)]
)


@pytest.fixture(scope="module")
def wordnet_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("wordnet")
    for extension in "noun", "verb", "adj", "adv":
        (directory / f"data.{extension}").write_text(WORDNET_DATA if extension == "adj" else "")
        (directory / f"index.{extension}").write_text(WORDNET_INDEX if extension == "adj" else "")
    return directory


@pytest.fixture(scope="module")
def english_perturber(wordnet_directory):
    return EnglishPerturber(wordnet_directory, ENGLISH_CHECKPOINTS)


def read_pole_ids(path):
    """Maps each word to the ids of its direct poles and of its indirect poles."""
    rows = (line.split("\t") for line in path.read_text("utf-8").splitlines())
    return {word: [set(map(int, column.split())) for column in columns] for word, *columns in rows}


def test_antonyms_are_direct_words_of_opposite_poles_and_similar_words_are_indirect(
    wordnet_directory, tmp_path
):
    (tmp_path / "words.tsv").write_text("wet\t5\ndry\t5\ndamp\t1\n")
    write_antonyms(wordnet_directory, tmp_path)
    pole_ids = read_pole_ids(tmp_path / "opposites.tsv")
    (wet_pole_id,) = pole_ids["wet"][0]
    assert pole_ids["dry"] == [{wet_pole_id ^ 1}, set()]
    assert pole_ids["damp"] == [set(), {wet_pole_id}]
    assert "unknownword" not in pole_ids


def test_committed_antonym_list_contains_every_built_in_scale():
    pole_ids = read_pole_ids(ENGLISH_CHECKPOINTS / "opposites.tsv")
    poles = [pole for scale in read_antonym_scales() for pole in scale]
    for pole_id, words in enumerate(poles):
        assert all(pole_id in pole_ids[word][0] for word in words), words


@pytest.mark.parametrize(
    ("method_name", "sentence", "expected_pattern"),
    [
        ("toggle_negation", "We can't stay.", r"We can stay\."),
        (
            "toggle_negation",
            "She walked home.",
            r"She (did ?n[o']t walk|never walked|failed to walk) home\.|.* She walked.*",
        ),
        ("substitute_antonym", "The towel felt wet.", r"The towel felt dry\."),
        ("negate_antonym", "The towel is wet.", r"The towel is not dry\."),
        ("negate_antonym", "The towel isn't dry.", r"The towel is (wet|damp)\."),
        ("change_number", "We have three dogs.", r"We have (?!three)\w+ dogs\."),
    ],
)
def test_perturbation_matches_its_label(english_perturber, method_name, sentence, expected_pattern):
    perturb = getattr(english_perturber, method_name)
    for seed in range(20):
        words = perturb(english_perturber.split(sentence), Random(seed))
        assert re.fullmatch(expected_pattern, english_perturber.join(words))


def test_generated_pairs_are_deterministic_and_have_both_labels():
    lines = [
        "我喜欢在公园里跑步。",
        "他们常在公园里下棋。",
        "这道题很容易，我有三个办法。",
        "今天不是星期天。",
    ]
    first_run, second_run = (
        list(islice(generate_pairs(ChinesePerturber(), lines, Random(1)), 200)) for _ in range(2)
    )
    assert first_run == second_run
    assert {label for *_, label in first_run} == {0, 1}


def test_contradiction_classifier_learns_xor(tmp_path):
    rows = np.random.default_rng(0).integers(2, size=(400, 2)).tolist()
    (tmp_path / "pairs").write_text("a\tb\tlabel\nx\ty\t1\n" + "".join(f"x\ty\t{a ^ b}\n" for a, b in rows))
    (tmp_path / "features").write_text(
        "null\n" + "".join(json.dumps({"a": a, "b": b}) + "\n" for a, b in rows)
    )
    fit_contradiction_classifier(tmp_path / "pairs", tmp_path / "features", tmp_path / "weights")
    weights = json.loads((tmp_path / "weights").read_bytes())
    inputs = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
    hidden = np.maximum(inputs @ [weights["features"][name] for name in "ab"] + weights["hidden_bias"], 0)
    assert (hidden @ weights["output"] + weights["output_bias"] > 0).tolist() == [False, True, True, False]
