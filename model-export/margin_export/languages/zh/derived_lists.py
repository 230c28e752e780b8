"""Builds the lists of the Chinese pack that are derived from other lists."""

import re
from collections import defaultdict
from pathlib import Path

from ...data.antonym_scales import read_antonym_scales
from ...data.text_io import read_rows

HAN_PATTERN = re.compile("[\u4e00-\u9fff]+")


def build_confusable_character_list(confusions_path: Path) -> bytes:
    """Returns TSV rows of a character and those that it is mistakenly written for, alone or in a word."""
    corrections: dict[str, set[str]] = defaultdict(set)
    for word, variants in read_rows(confusions_path):
        for variant in variants.split():
            if len(variant) != len(word):
                continue
            differences = [pair for pair in zip(variant, word, strict=True) if pair[0] != pair[1]]
            if len(differences) == 1 and HAN_PATTERN.fullmatch("".join(differences[0])):
                original, corrected = differences[0]
                corrections[original].add(corrected)
    return "".join(
        f"{original}\t{''.join(sorted(corrections[original]))}\n" for original in sorted(corrections)
    ).encode()


def build_antonym_list() -> bytes:
    """Returns TSV rows of each Chinese scale's two poles. Single characters occur in too many other words."""
    scales = (
        [[word for word in pole if len(word) > 1 and HAN_PATTERN.fullmatch(word)] for pole in scale]
        for scale in read_antonym_scales()
    )
    return "".join("\t".join(map(" ".join, poles)) + "\n" for poles in scales if all(poles)).encode()
