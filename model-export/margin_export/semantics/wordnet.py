"""Reads WordNet 3.0's database files."""

from dataclasses import dataclass
from pathlib import Path

FILE_EXTENSIONS_BY_PART_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
# Pointer symbols.
ANTONYM = "!"
SIMILAR_TO = "&"
HYPERNYM = "@"

# A part of speech and a byte offset in its data file.
SynsetId = tuple[str, str]


@dataclass(frozen=True)
class Pointer:
    symbol: str
    target: SynsetId
    # The one-based numbers of the linked words in their synsets, or 0 if the pointer links whole synsets.
    source_word_number: int
    target_word_number: int


@dataclass(frozen=True)
class Synset:
    words: list[str]
    pointers: list[Pointer]


def read_records(path: Path) -> list[list[str]]:
    """Returns the fields of each line, skipping the indented license header."""
    return [line.split() for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def parse_synset(word_count: int, fields: list[str]) -> Synset:
    """Parses the `fields` that follow the word count in a data record."""
    words = [word.split("(")[0] for word in fields[: 2 * word_count : 2]]
    pointer_count = int(fields[2 * word_count])
    pointer_fields = fields[2 * word_count + 1 :][: 4 * pointer_count]
    pointers = []
    for start in range(0, len(pointer_fields), 4):
        symbol, offset, part_of_speech, word_numbers = pointer_fields[start : start + 4]
        # Satellite adjectives are stored with the other adjectives.
        target = part_of_speech.replace("s", "a"), offset
        pointers.append(Pointer(symbol, target, int(word_numbers[:2], 16), int(word_numbers[2:], 16)))
    return Synset(words, pointers)


class WordNet:
    def __init__(self, directory: Path) -> None:
        self.synsets: dict[SynsetId, Synset] = {}
        # The synsets of each word and part of speech, most frequent first.
        self.senses: dict[tuple[str, str], list[SynsetId]] = {}
        for part_of_speech, extension in FILE_EXTENSIONS_BY_PART_OF_SPEECH.items():
            for offset, _, _, word_count, *fields in read_records(directory / f"data.{extension}"):
                self.synsets[part_of_speech, offset] = parse_synset(int(word_count, 16), fields)
            for word, _, sense_count, *fields in read_records(directory / f"index.{extension}"):
                self.senses[word, part_of_speech] = [
                    (part_of_speech, offset) for offset in fields[-int(sense_count) :]
                ]

    def get_sense_rank(self, word: str, synset_id: SynsetId) -> int:
        """Returns the frequency rank of a sense of `word`, from 0."""
        return self.senses[word.lower(), synset_id[0]].index(synset_id)

    def follow_pointers(self, synset_ids: list[SynsetId], *symbols: str) -> list[SynsetId]:
        """Returns the targets of the pointers from `synset_ids` that have one of `symbols`."""
        return [
            pointer.target
            for synset_id in synset_ids
            for pointer in self.synsets[synset_id].pointers
            if pointer.symbol in symbols
        ]
