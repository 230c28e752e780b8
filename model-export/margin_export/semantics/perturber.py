"""The interface of a language's sentence perturbations."""

from random import Random
from typing import Protocol

from ..data.examples import Words


class Perturber(Protocol):
    """A method that returns None does so when its perturbation does not apply to `words`."""

    max_sentence_length: int

    def split(self, text: str) -> Words:
        """Tokenizes `text`."""

    def join(self, words: Words) -> str:
        """Detokenizes `words`."""

    def toggle_negation(self, words: Words, rng: Random) -> Words | None:
        """Removes the first negator, or inserts one. The result contradicts `words`."""

    def substitute_antonym(self, words: Words, rng: Random) -> Words | None:
        """Replaces a word with an antonym. The result contradicts `words`."""

    def change_number(self, words: Words, rng: Random) -> Words | None:
        """Replaces a number. The result contradicts `words`."""

    def negate_antonym(self, words: Words, rng: Random) -> Words | None:
        """Preserves the meaning with two changes that cancel: `is cheap` and `is not expensive`."""

    def paraphrase(self, words: Words, donor_words: Words, rng: Random) -> Words:
        """Makes one change that contradicts nothing. It may append a part of the sentence `donor_words`."""

    def truncate(self, words: Words, rng: Random) -> Words:
        """Drops the end of the sentence at a clause or phrase boundary, if there is one."""
