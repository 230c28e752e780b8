"""Lists of words that the checker recognizes but never suggests: rare words and proper nouns."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from ...data.m2 import read_m2
from ...data.text_io import read_lines, read_rows, write_lines

# Frequencies are on wordfreq's Zipf scale: the base-10 logarithm of occurrences per billion words.
MIN_DICTIONARY_ZIPF = 1.3
MIN_UNLISTED_ZIPF = 1.9
MIN_COMPONENT_ZIPF = 3.0
# A word is more likely a typo if a lexicon word one edit away is more frequent by this much.
DICTIONARY_MARGIN = 1.8
DERIVED_MARGIN = 1.5
UNLISTED_MARGIN = 0.5
PREFIXES = ["anti", "bio", "co", "cyber", "de", "e", "eco", "mini", "multi", "non", "pre", "re", "un", "up"]
INFLECTION_SUFFIXES = ["s", "es", "ed", "d", "ing", "er", "ers"]
MIN_PROPER_NOUN_COUNT = 4
MIN_CAPITALIZED_RATIO = 0.85


def list_deletions(word: str) -> set[str]:
    """Returns `word` and its deletions of one character other than the first, which is seldom mistyped."""
    return {word} | {word[:index] + word[index + 1 :] for index in range(1, len(word))}


def list_stems(word: str) -> Iterator[str]:
    for suffix in filter(word.endswith, INFLECTION_SUFFIXES):
        stem = word.removesuffix(suffix)
        yield from (stem, stem + "e", stem[:-1] if stem[-1:] == stem[-2:-1] else stem)


def collect_known_errors(corpora_directory: Path, checkpoint_directory: Path) -> set[str]:
    """Returns known misspellings, overregularized forms, and words that annotators usually replaced."""
    occurrences: Counter[str] = Counter()
    replacements: Counter[str] = Counter()
    for words, edits in read_m2(corpora_directory / "wi.train.m2") + read_m2(
        corpora_directory / "fce.train.m2"
    ):
        occurrences.update(words)
        replacements.update(
            words[start]
            for start, end, replacement, _ in edits
            if end - start == 1 and " ".join(replacement).lower() != words[start].lower()
        )
    known_errors = {word for word, count in replacements.items() if 2 * count > occurrences[word]}
    known_errors |= {misspelling for misspelling, _ in read_rows(checkpoint_directory / "misspellings.tsv")}
    return known_errors | {
        word for *_, forms in read_rows(checkpoint_directory / "forms.tsv") for word in forms.split(",")
    }


def select_rare_words(
    zipf: dict[str, float], lexicon_words: set[str], dictionary: set[str], known_errors: set[str]
) -> list[str]:
    """Returns the words of `zipf` outside `lexicon_words` that are unlikely to be typos of a lexicon word."""
    neighbor_zipf: dict[str, float] = defaultdict(float)
    # Two words one edit apart share a deletion.
    for word in lexicon_words & zipf.keys():
        for key in list_deletions(word):
            neighbor_zipf[key] = max(neighbor_zipf[key], zipf[word])
    components = {word for word in lexicon_words if len(word) > 3 and zipf.get(word, 0) >= MIN_COMPONENT_ZIPF}
    selected: set[str] = set()

    def is_derived(word: str) -> bool:
        splits = ((word[:index], word[index:]) for index in range(1, len(word)))
        return any(stem in selected for stem in list_stems(word)) or any(
            (head in PREFIXES or head in components) and len(tail) > 3 and tail in lexicon_words
            for head, tail in splits
        )

    candidates = (
        word for word in zipf.keys() - lexicon_words - known_errors if word.isascii() and word.isalpha()
    )
    # Stems come before their inflections.
    for word in sorted(candidates, key=len):
        if word in dictionary and len(word) >= 5 and zipf[word] >= MIN_DICTIONARY_ZIPF:
            margin = DICTIONARY_MARGIN
        elif len(word) >= 6 and zipf[word] >= MIN_UNLISTED_ZIPF:
            margin = DERIVED_MARGIN if is_derived(word) else UNLISTED_MARGIN
        else:
            continue
        if all(neighbor_zipf.get(key, 0) < zipf[word] + margin for key in list_deletions(word)):
            selected.add(word)
    return sorted(selected)


def select_proper_nouns(sentences: list[str], lexicon_words: set[str]) -> list[str]:
    """Returns the `lexicon_words` that are nearly always capitalized mid-sentence, in lower case."""
    counts = Counter(word.strip(",.;:!?") for sentence in sentences for word in sentence.split()[1:])
    return sorted(
        word
        for word in lexicon_words
        if len(word) > 1
        and counts[word.title()] >= MIN_PROPER_NOUN_COUNT
        and counts[word.title()] >= MIN_CAPITALIZED_RATIO * (counts[word.title()] + counts[word])
    )


def write_known_words(corpora_directory: Path, checkpoint_directory: Path) -> None:
    from wordfreq import freq_to_zipf, get_frequency_dict

    zipf = {word: freq_to_zipf(frequency) for word, frequency in get_frequency_dict("en", "large").items()}
    lexicon_words = {word for word, _ in read_rows(checkpoint_directory / "words.tsv")}
    paths = (corpora_directory / f"{dialect}-english-huge" for dialect in ("american", "british"))
    dictionary = {word for path in paths for word in read_lines(path)}
    known_errors = collect_known_errors(corpora_directory, checkpoint_directory)
    write_lines(
        checkpoint_directory / "rare-words.tsv",
        select_rare_words(zipf, lexicon_words, dictionary, known_errors),
    )
    write_lines(
        checkpoint_directory / "proper-nouns.tsv",
        select_proper_nouns(read_lines(corpora_directory / "clean.txt"), lexicon_words),
    )
