"""The `Language` hooks for English."""

from functools import lru_cache
from pathlib import Path
from random import Random

from ...data.backbones import ROBERTA_SPECIAL_TOKENS, Backbone, BackboneLoader, convert_to_tagger
from ...data.examples import Words
from ..base import Language
from .corpora import prepare_corpora
from .error_injection import ErrorInjector
from .lexicon import TRANSFORMS, Lexicon
from .tokenizer import ATTACHES_LEFT, split_words

ERRANT_TYPES = (
    "ADJ ADJ:FORM ADV CONJ CONTR DET MORPH NOUN NOUN:INFL NOUN:NUM NOUN:POSS ORTH OTHER PART "
    "PREP PRON PUNCT SPELL VERB VERB:FORM VERB:INFL VERB:SVA VERB:TENSE WO"
)


class English(Language):
    error_kinds = ["CORRECT", *ERRANT_TYPES.split()]
    transforms = TRANSFORMS
    word_list_names = ["words.tsv", "forms.tsv", "misspellings.tsv"]
    common_tags = (1500, 300)
    language_model_share = 0.12
    corrector_epochs = 2
    has_corrector_pack = True

    prepare_corpora = staticmethod(prepare_corpora)
    split = staticmethod(split_words)

    def __init__(self, directory: Path) -> None:
        super().__init__(directory)
        self.lexicon = Lexicon(directory, self.word_counts, self.words_by_frequency)
        self.error_injector = ErrorInjector(self.lexicon)
        self.apply_transform_cached = lru_cache(200_000)(self.lexicon.apply_transform)

    @staticmethod
    def backbones(loader: BackboneLoader, work_directory: Path) -> dict[str, Backbone]:
        return {
            "teacher": convert_to_tagger(loader.load("FacebookAI/roberta-base"), ROBERTA_SPECIAL_TOKENS),
            "detector": convert_to_tagger(loader.load("sentence-transformers/all-MiniLM-L12-v2")),
            "corrector": loader.load("google-t5/t5-small"),
        }

    @staticmethod
    def pack_files(checkpoint_directory: Path) -> dict[str, bytes]:
        names = [
            *English.word_list_names,
            "dialects.tsv",
            "opposites.tsv",
            "rare-words.tsv",
            "proper-nouns.tsv",
            "word-levels.tsv",
            "spelling-edits.tsv",
            "spelling.json",
            "level.json",
            "combiner.json",
            "thresholds.json",
        ]
        return {name: (checkpoint_directory / name).read_bytes() for name in names}

    def slip(self, words: Words, index: int, rng: Random) -> tuple[int, Words]:
        return self.error_injector.inject_error(words, index, rng)

    def misspell(self, word: str, rng: Random) -> str:
        return self.error_injector.misspell(word, rng)

    def spaced(self, word: str) -> str:
        return word if ATTACHES_LEFT.match(word) else " " + word

    def join(self, words: Words) -> str:
        return super().join(words).replace("( ", "(")

    def shape(self, word: str) -> int:
        """Returns 0 (lower), 1 (Capitalized), 2 (UPPER) or 3 (mixed), plus 4 if out of vocabulary."""
        if word == word.lower():
            case_id = 0
        elif word[1:] == word[1:].lower():
            case_id = 1
        elif word.isupper():
            case_id = 2
        else:
            case_id = 3
        is_out_of_vocabulary = word.isalpha() and word.lower() not in self.word_counts
        return case_id + 4 * is_out_of_vocabulary

    def transform_between(self, source: str, target: str) -> str | None:
        return self.lexicon.find_transform(source, target)

    def apply(self, transform: str, word: str) -> Words | None:
        return self.apply_transform_cached(transform, word)


LANGUAGE = English
