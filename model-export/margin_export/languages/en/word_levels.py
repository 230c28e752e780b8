"""The CEFR level of each word and word class, from lists in the format of Open Language Profiles."""

import csv
from pathlib import Path

from ...data.text_io import read_lines, write_rows

CEFR_LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")
# The parser distinguishes these classes reliably. Every other class becomes "other".
OPEN_CLASSES = ("noun", "verb", "adjective", "adverb")


def write_word_levels(lists_directory: Path, checkpoint_directory: Path) -> None:
    """Merges the directory's CSV files into rows of a word, its lowest level (1 is A1) and its class.

    Phrases and hyphenated words are omitted, because the engine grades one token at a time.
    """
    levels: dict[tuple[str, str], int] = {}
    for path in sorted(lists_directory.glob("*.csv")):
        for row in csv.DictReader(read_lines(path)):
            word_class = row["pos"] if row["pos"] in OPEN_CLASSES else "other"
            level = CEFR_LEVELS.index(row["CEFR"]) + 1
            for word in filter(str.isalpha, map(str.strip, row["headword"].lower().split("/"))):
                levels[word, word_class] = min(level, levels.get((word, word_class), level))
    if not levels:
        raise ValueError(f"lists_directory ({lists_directory}) has no CSV file with a headword")
    rows = ((word, str(level), word_class) for (word, word_class), level in sorted(levels.items()))
    write_rows(checkpoint_directory / "word-levels.tsv", rows)
