"""Encodes words as a tagger's subword token ids."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tokenizers import Tokenizer

from ..data.checkpoint import DetectorConfig
from ..data.examples import Words
from ..languages.base import Language

MAX_TOKENS_PER_WORD = 8


@dataclass(frozen=True)
class Encoding:
    token_ids: list[int]
    token_type_ids: list[int]
    # The position of each word's first token, then that of the EOS token, which is the end-of-sentence slot.
    slot_positions: list[int]


class SubwordEncoder:
    def __init__(self, model_directory: Path, language: Language) -> None:
        self.config = DetectorConfig.load(model_directory)
        self.language = language
        self.tokenizer = Tokenizer.from_file(str(model_directory / "tokenizer.json"))
        self.encode_word_cached = lru_cache(400_000)(self.encode_word)

    def encode_word(self, word: str) -> tuple[list[int], list[int]]:
        """Returns the token ids and token type ids of `word`: from 1 to `MAX_TOKENS_PER_WORD` of each."""
        token_ids = self.tokenizer.encode(self.language.spaced(word), add_special_tokens=False).ids
        token_ids = token_ids[:MAX_TOKENS_PER_WORD] or [self.config.unknown_id]
        return token_ids, [self.language.shape(word)] * len(token_ids)

    def encode(self, words: Words) -> Encoding:
        token_ids = [self.config.bos_id]
        token_type_ids = [0]
        slot_positions = []
        for word_token_ids, word_type_ids in map(self.encode_word_cached, words):
            slot_positions.append(len(token_ids))
            token_ids += word_token_ids
            token_type_ids += word_type_ids
        return Encoding(
            [*token_ids, self.config.eos_id], [*token_type_ids, 0], [*slot_positions, len(token_ids)]
        )
