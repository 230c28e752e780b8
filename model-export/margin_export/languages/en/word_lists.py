"""Builds the lists of English words, inflections and known misspellings."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...data.examples import Example
from ...data.text_io import read_lines, read_rows, write_rows
from .tokenizer import ATTACHES_LEFT


class PartOfSpeech(NamedTuple):
    name: str
    # The Universal Dependencies tag, which LemmInflect takes.
    universal_tag: str
    # The regular suffix of each form, by Penn Treebank tag.
    suffixes: dict[str, str]


# A word that SCOWL lacks is included if it occurs this often in the clean text.
MIN_CORPUS_COUNT = 60
PARTS_OF_SPEECH = [
    PartOfSpeech("verb", "VERB", {"VBZ": "s", "VBD": "ed", "VBN": "ed", "VBG": "ing"}),
    PartOfSpeech("noun", "NOUN", {"NNS": "s"}),
    PartOfSpeech("adj", "ADJ", {"JJR": "er", "JJS": "est", "LY": "ly"}),
]


def count_words(dictionary: set[str], clean_lines: list[str]) -> dict[str, int]:
    """Counts the words of `dictionary` and the frequent words of `clean_lines`, most frequent first."""
    vocabulary = set(dictionary)
    cased_counts = Counter(word for line in clean_lines for word in line.split(" "))
    counts: Counter[str] = Counter()
    for word, count in cased_counts.items():
        counts[word.lower()] += count
        is_word = word.islower() and word.isalpha() or ATTACHES_LEFT.match(word) or word in "\"(-'"
        if count >= MIN_CORPUS_COUNT and is_word and word == word.lower():
            vocabulary.add(word)
    return {word: counts[word] for word in sorted(vocabulary, key=lambda word: (-counts[word], word))}


def inflect_regularly(lemma: str, suffix: str) -> set[str]:
    """Returns the forms that overregularization gives: goed, childs, stoping, studyed."""
    return {lemma + suffix} if suffix == "s" else {lemma + suffix, lemma.removesuffix("e") + suffix}


def list_adverb_candidates(adjective: str) -> list[str]:
    regular_adverb = re.sub("y$", "i", re.sub("(?<=[^aeiou])le$", "", adjective)) + "ly"
    adverb_after_ll = adjective + "y" * adjective.endswith("ll")
    return ["well" if adjective == "good" else regular_adverb, adjective + "ally", adverb_after_ll]


def generate_paradigm_rows(word_counts: dict[str, int]) -> Iterator[list[str]]:
    """Yields the rows of forms.tsv: a part of speech, a lemma's forms, and their variants."""
    from lemminflect import getAllInflections

    for lemma in filter(str.isalpha, word_counts):
        for part_of_speech, universal_tag, suffixes in PARTS_OF_SPEECH:
            if not (inflections := getAllInflections(lemma, universal_tag)):
                continue
            variants = {word for words in inflections.values() for word in words if word.isalpha()}
            if word_counts[lemma] > 100:
                regular_forms = (
                    word for suffix in suffixes.values() for word in inflect_regularly(lemma, suffix)
                )
                variants.update(word for word in regular_forms if word not in word_counts)
            inflections = {
                "VBN": inflections.get("VBD", ()),
                "LY": list_adverb_candidates(lemma),
            } | inflections
            forms = [lemma]
            for tag in suffixes:
                known_forms = (word for word in inflections.get(tag, ()) if word in word_counts)
                forms.append(
                    next((word for word in known_forms if word != lemma or part_of_speech == "verb"), "")
                )
            yield [part_of_speech, ",".join(forms), ",".join(sorted(variants - set(forms)))]


def write_word_lists(
    corpora_directory: Path, work_directory: Path, clean_lines: list[str], examples: list[Example]
) -> None:
    scowl_paths = (corpora_directory / f"{dialect}-english" for dialect in ("american", "british"))
    dictionary = {word.lower() for path in scowl_paths for word in read_lines(path) if word.isalpha()}
    word_counts = count_words(dictionary, clean_lines)
    write_rows(work_directory / "words.tsv", ((word, str(count)) for word, count in word_counts.items()))
    write_rows(work_directory / "forms.tsv", generate_paradigm_rows(word_counts))

    rows = read_rows(corpora_directory / "misspellings.tsv")
    misspelling_counts = Counter({(misspelling, word): int(count) for misspelling, word, count in rows})
    for words, edits in examples:
        for start, end, replacement, kind in edits:
            if kind == "SPELL" and end - start == len(replacement) == 1:
                misspelling_counts[words[start].lower(), replacement[0].lower()] += 1
    misspelling_rows = (
        (misspelling, word)
        for (misspelling, word), _ in misspelling_counts.most_common()
        if (misspelling + word).isalpha() and misspelling not in word_counts and word in word_counts
    )
    write_rows(work_directory / "misspellings.tsv", misspelling_rows)
