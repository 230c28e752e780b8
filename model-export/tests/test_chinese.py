"""The Chinese pack, its lists, its n-gram table and its parity fixtures."""

import shutil

import numpy as np
import pytest
from support import CHINESE_CHECKPOINTS, PARITY_DIRECTORY, assert_matches_committed_pack, read_fixtures

from margin_export.cli import main
from margin_export.export.detector import build_detector_files
from margin_export.languages.zh.confusions import count_substitutions
from margin_export.languages.zh.derived_lists import build_confusable_character_list
from margin_export.languages.zh.ngrams import BUCKET_BITS, COUNT_LOG_BASE, NgramTable, build_ngram_table
from margin_export.languages.zh.vocabulary import find_misspelled_idioms

NGRAM_CORPUS = "你 好\n" * 16 + "我 AB12\n"


def test_committed_pack_matches_the_checkpoint():
    assert_matches_committed_pack(build_detector_files(CHINESE_CHECKPOINTS), "zh-detector")


def test_parity_fixtures_match_the_checkpoint(tmp_path):
    shutil.copy(PARITY_DIRECTORY / "zh-sentences.txt", tmp_path)
    main(["parity", str(CHINESE_CHECKPOINTS), str(tmp_path)])
    assert read_fixtures("zh-ngrams", tmp_path) == read_fixtures("zh-ngrams")
    for actual, expected in zip(
        read_fixtures("zh-sentences", tmp_path), read_fixtures("zh-sentences"), strict=True
    ):
        actual_predictions = actual.pop("best")
        # The last digit of a probability depends on the BLAS implementation.
        for head, expected_predictions in expected.pop("best").items():
            np.testing.assert_allclose(actual_predictions[head], expected_predictions, atol=0.002, rtol=0)
        assert actual == expected


def test_ngram_fixtures_have_present_and_absent_ngrams_of_higher_orders():
    cases = {(len(fixture["ngram"]), fixture["count"] > 0) for fixture in read_fixtures("zh-ngrams")}
    assert cases >= {(order, is_present) for order in (2, 3, 4) for is_present in (True, False)}


def test_ngram_table_has_one_entry_per_frequent_ngram():
    table = build_ngram_table(NGRAM_CORPUS, min_counts=(1, 2))
    assert int.from_bytes(table[:4], "little") == 1 + 16 * 3 + 3
    bucket_sizes = np.frombuffer(table[4 : 4 + 2**BUCKET_BITS], np.uint8)
    entries = np.frombuffer(table[4 + 2**BUCKET_BITS :], "<u2")
    # Five unigrams, including the sentence boundary and the Latin placeholder, and three repeated bigrams.
    assert bucket_sizes.sum() == len(entries) == 8
    assert sorted(COUNT_LOG_BASE ** (entries & 15)) == [1, 1] + [COUNT_LOG_BASE**3] * 6


@pytest.mark.parametrize(
    ("ngram", "expected_count"),
    [("你好", COUNT_LOG_BASE**3), ("\n你", COUNT_LOG_BASE**3), ("A", 1), ("我A", 0), ("好你", 0)],
)
def test_ngram_lookup_returns_the_quantized_count(ngram, expected_count):
    assert NgramTable(build_ngram_table(NGRAM_CORPUS, min_counts=(1, 2))).get_count(ngram) == expected_count


def test_confusable_characters_come_from_single_character_differences(tmp_path):
    (tmp_path / "confusions.tsv").write_text("学校\t学孝 校 上课\n赛\t塞 A\n", "utf-8")
    assert build_confusable_character_list(tmp_path / "confusions.tsv").decode() == "塞\t赛\n孝\t校\n"


def test_only_substitutions_count_as_confusions():
    pairs = [["去学效", "去学校"], ["学效大", "学校大"], ["我也去", "也我去"], ["你好", "你好吗"]]
    assert count_substitutions(pairs) == {("效", "校"): 2}


def test_rare_homophone_of_an_idiom_is_a_misspelling():
    counts = {"迫不及待": 300, "迫不急待": 6, "半途而废": 70}
    assert find_misspelled_idioms(counts, lambda idiom: list(idiom.replace("急", "及"))) == {"迫不急待"}


def test_pinyin_and_traditional_forms_have_the_length_of_their_word():
    for line in (CHINESE_CHECKPOINTS / "vocabulary.tsv").read_text("utf-8").splitlines():
        word, _, _, pinyin, traditional_form, *_ = line.split("\t") + [""] * 3
        assert len(pinyin.split()) in (0, len(word)), line
        assert len(traditional_form) in (0, len(word)), line
