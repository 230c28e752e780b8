"""Builds the English antonym list. Scale n has two poles, with ids 2n and 2n + 1."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..data.antonym_scales import read_antonym_scales
from ..data.text_io import read_rows, write_rows
from .wordnet import ANTONYM, SIMILAR_TO, SynsetId, WordNet

# Rarer senses would make a word an indirect antonym of too many others.
MAX_INDIRECT_SENSE_RANK = 3
# WordNet antonyms that learners confuse, or that differ without contradicting each other.
EXCLUDED_PAIRS = (
    "come go, bring take, borrow lend, learn teach, here there, give take, man woman, boy girl, "
    "mother father, brother sister, son daughter, husband wife, king queen, male female, parent child, "
    "uncle aunt, stand sit"
)


class Pole(NamedTuple):
    """The words of one end of a scale: the direct antonyms of the other end, and words similar to those."""

    direct_words: set[str]
    indirect_words: set[str]


def find_similar_words(wordnet: WordNet, synset_id: SynsetId) -> set[str]:
    return {
        word
        for similar_id in [synset_id, *wordnet.follow_pointers([synset_id], SIMILAR_TO)]
        for word in wordnet.synsets[similar_id].words
        if wordnet.get_sense_rank(word, similar_id) <= MAX_INDIRECT_SENSE_RANK
    }


def generate_wordnet_scales(wordnet: WordNet, vocabulary: set[str]) -> Iterator[list[Pole]]:
    """Yields two poles, restricted to `vocabulary`, for each pair of synsets that contain antonyms."""
    excluded_pairs = [set(pair.split()) for pair in EXCLUDED_PAIRS.split(",")]
    direct_words: dict[tuple[SynsetId, SynsetId], tuple[set[str], set[str]]] = defaultdict(
        lambda: (set(), set())
    )
    for synset_id, synset in wordnet.synsets.items():
        for pointer in synset.pointers:
            if pointer.symbol == ANTONYM and synset_id < pointer.target:
                word = synset.words[pointer.source_word_number - 1]
                antonym = wordnet.synsets[pointer.target].words[pointer.target_word_number - 1]
                if {word, antonym} not in excluded_pairs:
                    source_words, target_words = direct_words[synset_id, pointer.target]
                    source_words.add(word)
                    target_words.add(antonym)
    for synset_ids, word_sets in direct_words.items():
        yield [
            Pole(words & vocabulary, (find_similar_words(wordnet, synset_id) - words) & vocabulary)
            for synset_id, words in zip(synset_ids, word_sets, strict=True)
        ]


def write_antonyms(wordnet_directory: Path, checkpoint_directory: Path) -> None:
    """Writes opposites.tsv: rows of a word, and the ids of the poles that have it directly and indirectly.

    WordNet's words are restricted to those of words.tsv.
    """
    vocabulary = {row[0] for row in read_rows(checkpoint_directory / "words.tsv")}
    scales = [[Pole(set(words), set()) for words in scale] for scale in read_antonym_scales()]
    scales += generate_wordnet_scales(WordNet(wordnet_directory), vocabulary)
    poles = [pole for scale in scales if all(map(any, scale)) for pole in scale]
    direct_ids: dict[str, list[str]] = defaultdict(list)
    indirect_ids: dict[str, list[str]] = defaultdict(list)
    for pole_id, pole in enumerate(poles):
        for word in pole.direct_words:
            direct_ids[word].append(str(pole_id))
        for word in pole.indirect_words:
            indirect_ids[word].append(str(pole_id))
    words = sorted(direct_ids.keys() | indirect_ids.keys())
    rows = ([word, " ".join(direct_ids[word]), " ".join(indirect_ids[word])] for word in words)
    write_rows(checkpoint_directory / "opposites.tsv", rows)
