"""Error rates by native language."""

import json

import pytest

from margin_export.fitting.l1_error_rates import MIN_ESSAY_COUNT, write_l1_error_rates

MISSING_ARTICLE_EDIT = "\nA 2 2|||M:DET|||a|||REQUIRED|||-NONE-|||0"


def write_corpus(directory, essays):
    """Writes one-sentence essays, from pairs of a native language and a number of missing articles."""
    lines = (json.dumps({"l1": language, "text": "I saw dog."}) for language, _ in essays)
    (directory / "essays").write_text("\n".join(lines))
    sentences = ("S I saw dog ." + MISSING_ARTICLE_EDIT * error_count for _, error_count in essays)
    (directory / "m2").write_text("\n\n".join(sentences))


def test_rate_is_relative_to_all_other_learners_and_requires_min_essay_count(tmp_path):
    write_corpus(tmp_path, [("ko", 3), ("fr", 1)] * MIN_ESSAY_COUNT + [("sv", 1)] * 30)
    write_l1_error_rates(tmp_path / "essays", tmp_path / "m2", tmp_path / "rates")
    assert (tmp_path / "rates").read_text() == "fr\tarticle\t0.39\nko\tarticle\t3.00\n"


def test_files_with_different_text_are_rejected(tmp_path):
    write_corpus(tmp_path, [("ko", 1)])
    (tmp_path / "m2").write_text("S You saw dog .")
    with pytest.raises(ValueError, match="essay 1"):
        write_l1_error_rates(tmp_path / "essays", tmp_path / "m2", tmp_path / "rates")
