"""The hooks that training and export need from a language."""

from abc import ABC, abstractmethod
from pathlib import Path
from random import Random
from typing import ClassVar

from ..data.backbones import Backbone, BackboneLoader
from ..data.examples import Words
from ..data.text_io import read_rows


class Language(ABC):
    """The default implementations suit a language without spaces, case or inflection."""

    # "CORRECT", then the error kinds of the corpora.
    error_kinds: ClassVar[list[str]] = ["CORRECT", "ERROR"]
    # Edit tags that apply to any word, such as a change of case or tense.
    transforms: ClassVar[list[str]] = []
    # The files that `prepare_corpora` writes and the constructor reads. The weights depend on them.
    word_list_names: ClassVar[list[str]] = ["words.tsv"]
    # How many of the most frequent words get a replacement tag and an insert tag, even if no example uses it.
    common_tags: ClassVar[tuple[int, int]]
    # The fraction of the corrector's pretraining examples that are language modeling.
    language_model_share: ClassVar[float]
    # The corrector's number of fine-tuning epochs.
    corrector_epochs: ClassVar[float]
    # Whether the engine can run this language's corrector.
    has_corrector_pack: ClassVar[bool] = False

    def __init__(self, directory: Path) -> None:
        self.word_counts = {word: int(count) for word, count in read_rows(directory / "words.tsv")}
        self.words_by_frequency = sorted(self.word_counts, key=lambda word: -self.word_counts[word])

    @staticmethod
    @abstractmethod
    def prepare_corpora(corpora_directory: Path, work_directory: Path) -> None:
        """Writes the word lists and these files to `work_directory`.

        `train.jsonl`, `focus.jsonl`, `dev.jsonl`: all training examples, the in-domain ones for the last
        phase, and the dev set. `clean.txt`, `learner.txt`: correct sentences and unannotated learner
        sentences, with spaces between words.
        """

    @staticmethod
    @abstractmethod
    def backbones(loader: BackboneLoader, work_directory: Path) -> dict[str, Backbone]:
        """Returns the pretrained models that initialize the `teacher`, `detector` and `corrector`."""

    @staticmethod
    @abstractmethod
    def pack_files(checkpoint_directory: Path) -> dict[str, bytes]:
        """Returns the language-specific files of the detector's pack, by name."""

    @abstractmethod
    def slip(self, words: Words, index: int, rng: Random) -> tuple[int, Words]:
        """Samples a rule-based error at `index`. Returns how many words it replaces, and the new words."""

    @staticmethod
    @abstractmethod
    def split(text: str) -> Words:
        """Tokenizes `text` into words."""

    def spaced(self, word: str) -> str:
        """Returns `word` with its leading space, if it takes one."""
        return word

    def join(self, words: Words) -> str:
        """Detokenizes `words`."""
        return "".join(map(self.spaced, words)).strip()

    def shape(self, word: str) -> int:
        """Returns the token type id of `word`, from 0 to 7."""
        return 0

    def transform_between(self, source: str, target: str) -> str | None:
        """Returns the transform that turns `source` into `target`, if there is one."""
        return None

    def apply(self, transform: str, word: str) -> Words | None:
        """Returns the result of `transform` on `word`, or None if it does not apply."""
        return None

    def misspell(self, word: str, rng: Random) -> str:
        """Returns a misspelling of `word`. It replaces the `SPELL` transform when generating errors."""
        return word
