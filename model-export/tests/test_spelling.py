"""The English spelling lists and error model."""

import pytest
from support import ENGLISH_CHECKPOINTS

from margin_export.data.examples import Edit
from margin_export.languages.en.dialects import generate_dialect_rows
from margin_export.languages.en.known_words import select_proper_nouns, select_rare_words
from margin_export.languages.en.spelling_edits import estimate_edit_costs
from margin_export.languages.en.spelling_pairs import select_misspelled_sentences


def test_rare_word_is_selected_unless_it_is_a_probable_typo():
    zipf = {"dealt": 4.3, "followed": 5.0, "tutor": 3.6, "dealth": 2.1, "unfollowed": 2.2, "tutar": 1.4}
    zipf |= {"theatrics": 2.7, "informations": 2.7}
    lexicon_words = {"dealt", "followed", "tutor"}
    dictionary = {"theatrics", "tutar", "informations"}
    assert select_rare_words(zipf, lexicon_words, dictionary, {"informations"}) == ["theatrics", "unfollowed"]


def test_proper_noun_is_capitalized_mid_sentence():
    sentences = ["Green tea reached London.", "We like green parks in London."] * 4
    assert select_proper_nouns(sentences, {"green", "london"}) == ["london"]


@pytest.mark.parametrize("name", ["rare-words.tsv", "proper-nouns.tsv"])
def test_word_sets_are_in_byte_order_for_binary_search(name):
    lines = (ENGLISH_CHECKPOINTS / name).read_bytes().splitlines()
    assert lines == sorted(set(lines))


def test_frequent_edit_costs_less_than_rare_edit():
    costs = estimate_edit_costs([["fone", "phone"]] * 6 + [["phome", "phone"]] * 2 + [["phonn", "phone"]])
    assert costs["ph", "f"] < costs["n", "m"]
    assert ("e", "n") not in costs


def test_only_spelling_corrections_of_unknown_words_are_selected():
    pairs = [["We likes skool", "We like school"], ["We likes it", "We like it"]]
    [example] = select_misspelled_sentences(pairs, {"we", "like", "likes", "school", "it"})
    assert example.edits == [Edit(2, 3, ["school"], "SPELL")]


def test_dialect_rows_pair_variants_but_not_different_words():
    shared_words = {"for", "four", "filed", "filled", "prize", "travelled"}
    rows = generate_dialect_rows(shared_words | {"color", "traveled"}, shared_words | {"colour", "prise"})
    assert list(rows) == ["color\tcolour\tAB", "traveled\ttravelled\tA"]
