"""Extends the confusion sets with the character substitutions in corrected sentences."""

from collections import Counter
from pathlib import Path

from ...data.text_io import read_rows, write_rows
from .derived_lists import HAN_PATTERN

MIN_SUBSTITUTION_COUNT = 3
# Sentences that differ in more characters have been rewritten or reordered.
MAX_DIFFERENCE_COUNT = 2


def count_substitutions(pairs: list[list[str]]) -> Counter[tuple[str, str]]:
    """Counts each (original, corrected) pair of characters in rows of a sentence and its correction."""
    counts = Counter[tuple[str, str]]()
    for source, target in (pair for pair in pairs if len(pair[0]) == len(pair[1])):
        differences = [pair for pair in zip(source, target, strict=True) if pair[0] != pair[1]]
        if len(differences) <= MAX_DIFFERENCE_COUNT and sorted(source) != sorted(target):
            counts.update(pair for pair in differences if HAN_PATTERN.fullmatch("".join(pair)))
    return counts


def extend_confusions(pairs_path: Path, checkpoint_directory: Path) -> None:
    path = checkpoint_directory / "confusions.tsv"
    confusions = {word: variants.split() for word, variants in read_rows(path)}
    for (original, corrected), count in count_substitutions(read_rows(pairs_path)).most_common():
        if count >= MIN_SUBSTITUTION_COUNT and original not in confusions.setdefault(corrected, []):
            confusions[corrected].append(original)
    write_rows(path, ((word, " ".join(variants)) for word, variants in confusions.items()))
