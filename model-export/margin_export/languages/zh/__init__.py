"""The `Language` hooks for Chinese. A model's word is one of the units in `tokenization`."""

import shutil
from pathlib import Path
from random import Random

from ...data.examples import Words, read_examples, write_examples
from ...data.text_io import read_lines, read_rows, write_lines
from ..base import Language
from .backbones import build_backbones
from .derived_lists import build_antonym_list, build_confusable_character_list
from .tokenization import split_units


class Chinese(Language):
    word_list_names = ["words.tsv", "confusions.tsv"]
    common_tags = (2500, 1500)
    language_model_share = 0.2
    corrector_epochs = 4

    backbones = staticmethod(build_backbones)

    def __init__(self, directory: Path) -> None:
        super().__init__(directory)
        self.confusion_sets = {
            word: variants.split() for word, variants in read_rows(directory / "confusions.tsv")
        }

    @staticmethod
    def prepare_corpora(corpora_directory: Path, work_directory: Path) -> None:
        for name in "train.jsonl", "focus.jsonl", "dev.jsonl":
            write_examples(work_directory / name, read_examples(corpora_directory / name))
        for name in "clean.txt", "learner.txt":
            lines = read_lines(corpora_directory / name)
            write_lines(work_directory / name, (" ".join(Chinese.split(line)) for line in lines))
        for name in Chinese.word_list_names:
            shutil.copyfile(corpora_directory / name, work_directory / name)

    @staticmethod
    def pack_files(checkpoint_directory: Path) -> dict[str, bytes]:
        names = [
            "vocabulary.tsv",
            "simplified.tsv",
            "word-levels.tsv",
            "grams.bin",
            "combiner.json",
            "thresholds.json",
        ]
        return {name: (checkpoint_directory / name).read_bytes() for name in names} | {
            "lookalikes.tsv": build_confusable_character_list(checkpoint_directory / "confusions.tsv"),
            "opposites.tsv": build_antonym_list(),
        }

    @staticmethod
    def split(text: str) -> Words:
        return split_units(text)

    def match_word_length(self, words: Words, index: int) -> int:
        """Returns the length of the longest word at `index` that has a confusion set, or 1."""
        for length in 4, 3, 2:
            if index + length <= len(words) and "".join(words[index : index + length]) in self.confusion_sets:
                return length
        return 1

    def slip(self, words: Words, index: int, rng: Random) -> tuple[int, Words]:
        sample = rng.random()
        length = self.match_word_length(words, index)
        is_inside_word = index > 0 and self.match_word_length(words, index - 1) > 1
        # Omitted character, or no error.
        if is_inside_word and sample > 0.45:
            return 1, [words[index]] if sample > 0.52 else []
        # Confused character or word, biased toward the start of its confusion set.
        if sample < 0.55:
            length = 1 if is_inside_word or sample < 0.15 else length
            original = words[index : index + length]
            if variants := self.confusion_sets.get("".join(original)):
                return length, self.split(variants[int(len(variants) * rng.random() ** 2.5)])
            return length, original
        # Reordered words.
        if sample < 0.75:
            boundaries = [index + length]
            for _ in range(rng.choice([1, 1, 2, 3])):
                boundaries.append(boundaries[-1] + self.match_word_length(words, boundaries[-1]))
            end = boundaries.pop()
            if end <= len(words) and "".join(words[index:end]).isalpha():
                pivot = rng.choice(boundaries)
                return end - index, words[pivot:end] + words[index:pivot]
        # Omitted word.
        if sample < 0.9:
            return length, []
        # Redundant character.
        frequent_words = self.words_by_frequency[:300]
        return 1, [frequent_words[int(len(frequent_words) * rng.random() ** 3)], words[index]]


LANGUAGE = Chinese
