"""Estimates the substring error model of Brill and Moore (2000) from the list of known misspellings."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from ...data.text_io import read_rows, write_rows

MAX_SUBSTRING_LENGTH = 3
MIN_EDIT_COUNT = 2
# Added to each substring's count, so that an edit of a rare substring does not look certain.
SMOOTHING_COUNT = 20


def align_characters(intended: str, misspelled: str) -> list[tuple[str, str]]:
    """Returns aligned pairs of characters. One side is empty for an insertion or deletion."""
    columns = []
    for tag, start, end, misspelled_start, misspelled_end in Levenshtein.opcodes(
        intended, misspelled
    ).as_list():
        if tag == "insert":
            columns += [("", character) for character in misspelled[misspelled_start:misspelled_end]]
        elif tag == "delete":
            columns += [(character, "") for character in intended[start:end]]
        else:
            columns += zip(intended[start:end], misspelled[misspelled_start:misspelled_end], strict=True)
    return columns


def list_substring_edits(intended: str, misspelled: str) -> Iterator[tuple[str, str]]:
    columns = align_characters(intended, misspelled)
    for start in range(len(columns)):
        for end in range(start + 1, min(len(columns), start + MAX_SUBSTRING_LENGTH + 1) + 1):
            source, target = ("".join(side) for side in zip(*columns[start:end], strict=True))
            if source != target and max(len(source), len(target)) <= MAX_SUBSTRING_LENGTH:
                yield source, target


def estimate_edit_costs(pairs: Iterable[list[str]]) -> dict[tuple[str, str], float]:
    """Returns each substring edit's negative log probability, from `[misspelling, word]` pairs."""
    edit_counts: Counter[tuple[str, str]] = Counter()
    substring_counts: Counter[str] = Counter()
    for misspelling, word in pairs:
        intended = f"^{word}$"
        misspelled = f"^{misspelling}$"
        edit_counts.update(set(list_substring_edits(intended, misspelled)))
        for length in range(MAX_SUBSTRING_LENGTH + 1):
            starts = range(len(intended) - length + 1)
            substring_counts.update(intended[start : start + length] for start in starts)
    return {
        edit: math.log((substring_counts[edit[0]] + SMOOTHING_COUNT) / count)
        for edit, count in edit_counts.items()
        if count >= MIN_EDIT_COUNT
    }


def write_spelling_edits(checkpoint_directory: Path) -> None:
    pairs = (pair for pair in read_rows(checkpoint_directory / "misspellings.tsv") if "".join(pair).isascii())
    costs = sorted(estimate_edit_costs(pairs).items())
    write_rows(checkpoint_directory / "spelling-edits.tsv", ((*edit, f"{cost:.1f}") for edit, cost in costs))
