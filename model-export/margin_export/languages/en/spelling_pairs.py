"""Selects the corrected sentences that the spelling ranker is fitted to."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from ...data.examples import Edit, Example, write_examples
from ...data.text_io import read_rows
from .tokenizer import split_words

MAX_SENTENCE_COUNT = 3500
MAX_SPELLING_DISTANCE = 4


def select_misspelled_sentences(pairs: list[list[str]], lexicon_words: set[str]) -> Iterator[Example]:
    """Yields examples with only the edits that replace an unknown word with a similar lexicon word."""
    for source, target in pairs:
        words = split_words(source)
        corrected = split_words(target)
        operations = Levenshtein.editops(words, corrected)
        replacements = {
            operation.src_pos: corrected[operation.dest_pos]
            for operation in operations
            if operation.tag == "replace"
        }
        edits = [
            Edit(index, index + 1, [replacement], "SPELL")
            for index, replacement in replacements.items()
            if words[index].isalpha()
            and words[index].lower() not in lexicon_words
            and replacement.lower() in lexicon_words
            and Levenshtein.distance(words[index], replacement) <= MAX_SPELLING_DISTANCE
        ]
        if edits:
            yield Example(words, edits)


def write_spelling_pairs(pairs_path: Path, checkpoint_directory: Path, output_path: Path) -> None:
    lexicon_words = {word for word, _ in read_rows(checkpoint_directory / "words.tsv")}
    examples = select_misspelled_sentences(read_rows(pairs_path), lexicon_words)
    write_examples(output_path, islice(examples, MAX_SENTENCE_COUNT))
