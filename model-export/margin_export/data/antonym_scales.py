"""Reads the built-in antonym scales, which supplement WordNet."""

from pathlib import Path


def read_antonym_scales() -> list[tuple[list[str], list[str]]]:
    """Returns the two poles of each scale. Every word of a pole is an antonym of those of the other pole."""
    lines = Path(__file__).with_name("antonym_scales.txt").read_text("utf-8").splitlines()
    scales = (line.split("|") for line in lines if not line.startswith("#"))
    return [(left_pole.split(), right_pole.split()) for left_pole, right_pole in scales]
