"""Generates sentence pairs, labeled by construction: 1 if one sentence contradicts the other, else 0."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

from ..data.examples import Words
from ..data.text_io import write_rows
from .chinese_pairs import ChinesePerturber
from .english_pairs import EnglishPerturber
from .perturber import Perturber

PAIR_COUNT = 24_000
MAX_SAMPLED_SENTENCES = 300_000
# Few sentences have a number or a predicate adjective, so a pair may take many attempts.
MAX_ATTEMPTS_PER_PAIR = 300
PAIR_KIND_WEIGHTS = {
    "negation": 22,
    "antonym": 13,
    "number": 4,
    "negated_antonym": 9,
    "paraphrase": 30,
    "neighbor": 18,
    "unrelated": 4,
}
CONTRADICTING_KINDS = ("negation", "antonym", "number")


def find_neighbor_pairs(sentences: list[Words]) -> list[tuple[Words, Words]]:
    """Returns the pairs of sentences that alone share a trigram, and so often have the same topic."""
    sentences_by_trigram = defaultdict(list)
    for words in sentences:
        for trigram in {tuple(words[start : start + 3]) for start in range(len(words) - 3)}:
            sentences_by_trigram[trigram].append(words)
    return sorted((group[0], group[1]) for group in sentences_by_trigram.values() if len(group) == 2)


def generate_pairs(perturber: Perturber, lines: list[str], rng: Random) -> Iterator[tuple[str, str, int]]:
    sampled_lines = rng.sample(lines, min(len(lines), MAX_SAMPLED_SENTENCES))
    sentences = [
        words
        for words in map(perturber.split, sampled_lines)
        if 3 < len(words) <= perturber.max_sentence_length and words[-1] in ".!。！"
    ]
    neighbor_pairs = find_neighbor_pairs(sentences)
    if not neighbor_pairs:
        raise ValueError(
            f"too few sentences: no trigram occurs in exactly two of {len(sentences)} usable ones"
        )
    perturbations = {
        "negation": perturber.toggle_negation,
        "antonym": perturber.substitute_antonym,
        "number": perturber.change_number,
        "negated_antonym": perturber.negate_antonym,
    }

    def paraphrase_repeatedly(words: Words, repeat_count: int) -> Words:
        for _ in range(repeat_count):
            words = perturber.paraphrase(words, rng.choice(sentences), rng)
        return words

    def sample_pair(kind: str) -> tuple[Words, Words | None]:
        if kind == "neighbor":
            return rng.choice(neighbor_pairs)
        words = rng.choice(sentences)
        base = perturber.truncate(words, rng) if rng.random() < 0.6 else words
        first = words if rng.random() < 0.5 else base
        if kind == "unrelated":
            return first, rng.choice(sentences)
        return first, base if kind == "paraphrase" else perturbations[kind](base, rng)

    for kind in rng.choices(list(PAIR_KIND_WEIGHTS), list(PAIR_KIND_WEIGHTS.values()), k=PAIR_COUNT):
        for _ in range(MAX_ATTEMPTS_PER_PAIR):
            first, second = sample_pair(kind)
            if second is not None:
                repeat_count = rng.choice([0, 0, 0, 1, 1, 2, 3, 5]) + (kind == "paraphrase")
                texts = [
                    perturber.join(paraphrase_repeatedly(first, rng.choice([0, 0, 1]))),
                    perturber.join(paraphrase_repeatedly(second, repeat_count)),
                ]
                rng.shuffle(texts)
                yield texts[0], texts[1], int(kind in CONTRADICTING_KINDS)
                break


def write_pairs(
    sentences_path: Path, wordnet_directory: Path, checkpoint_directory: Path, output_path: Path
) -> None:
    """Writes the pairs as TSV. `sentences_path` has one correct English or Chinese sentence per line."""
    lines = sentences_path.read_text("utf-8").splitlines()
    is_chinese = sum(bool(re.search("[一-鿿]", line)) for line in lines[:100]) > len(lines[:100]) / 2
    perturber = (
        ChinesePerturber() if is_chinese else EnglishPerturber(wordnet_directory, checkpoint_directory)
    )
    rows = [("a", "b", "label"), *generate_pairs(perturber, lines, Random(0))]
    write_rows(output_path, (map(str, row) for row in rows))
