"""Computes each native language's (L1's) rate of each error kind, relative to all other learners."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from ..data.examples import Words
from ..data.m2 import read_m2

# Maps ERRANT's error types to the kinds of Margin's findings.
KINDS_BY_ERRANT_TYPE = {
    "SPELL": "spelling",
    "PUNCT": "punctuation",
    "CONTR": "apostrophe",
    "NOUN:POSS": "apostrophe",
    "DET": "determiner",
    "PREP": "preposition",
    "PRON": "pronoun",
    "CONJ": "linking-word",
    "NOUN:NUM": "noun-number",
    "NOUN:INFL": "noun-number",
    "VERB:SVA": "agreement",
    "VERB:TENSE": "verb-tense",
    "VERB:FORM": "verb-form",
    "VERB:INFL": "verb-form",
    "MORPH": "word-form",
    "ADJ:FORM": "word-form",
    "WO": "word-order",
    **dict.fromkeys(["NOUN", "VERB", "ADJ", "ADV"], "word-choice"),
}
# Below these counts, a rate reflects individual writers more than their native language.
MIN_ESSAY_COUNT = 100
MIN_ERROR_COUNT = 25


def classify_edit(errant_type: str, source: Words, target: Words) -> str | None:
    category = errant_type.partition(":")[2]
    if category == "DET" and {word.lower() for word in source + target} <= {"a", "an", "the"}:
        return "article"
    if category == "ORTH":
        return "capitalisation" if len(source) == len(target) else "spacing"
    return KINDS_BY_ERRANT_TYPE.get(category)


def read_classified_sentences(m2_path: Path) -> Iterator[tuple[Words, list[str | None]]]:
    """Yields each sentence's words and the kinds of its errors."""
    for words, edits in read_m2(m2_path):
        yield (
            words,
            [classify_edit(str(edit.kind), words[edit.start : edit.end], edit.replacement) for edit in edits],
        )


def filter_alphanumeric(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def write_l1_error_rates(essays_path: Path, m2_path: Path, output_path: Path) -> None:
    """Writes rows of a native language, an error kind and its relative rate.

    `essays_path` has JSON lines with `text` and `l1`. `m2_path` must have the same text in the same order.
    """
    essay_counts: Counter[str] = Counter()
    word_counts: Counter[str] = Counter()
    error_counts_by_kind: dict[str, Counter[str]] = defaultdict(Counter)
    sentences = read_classified_sentences(m2_path)
    for essay_number, essay in enumerate(map(json.loads, essays_path.read_bytes().splitlines()), 1):
        language = essay["l1"]
        remaining_text = filter_alphanumeric(essay["text"])
        essay_counts[language] += 1
        while remaining_text:
            words, kinds = next(sentences, ([], []))
            sentence_text = filter_alphanumeric("".join(words))
            if not words or not remaining_text.startswith(sentence_text):
                raise ValueError(
                    f"essay {essay_number} of {essays_path} does not match the next sentence of {m2_path}"
                )
            remaining_text = remaining_text.removeprefix(sentence_text)
            word_counts[language] += len(words)
            for kind in filter(None, kinds):
                error_counts_by_kind[kind][language] += 1

    rows = []
    for kind, error_counts in error_counts_by_kind.items():
        for language, error_count in error_counts.items():
            baseline_error_count = error_counts.total() - error_count
            baseline_word_count = word_counts.total() - word_counts[language]
            if (
                essay_counts[language] >= MIN_ESSAY_COUNT
                and min(error_count, baseline_error_count) >= MIN_ERROR_COUNT
            ):
                ratio = error_count / word_counts[language] * baseline_word_count / baseline_error_count
                rows.append(f"{language}\t{kind}\t{ratio:.2f}\n")
    output_path.write_bytes("".join(sorted(rows)).encode())
