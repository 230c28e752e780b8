"""The English word lists, and the transforms that edit tags name."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from ...data.text_io import read_rows
from .tokenizer import CLITICS_BY_BARE_FORM, match_case

FORM_NAMES_BY_PART_OF_SPEECH = {
    "noun": ["BASE", "S"],
    "verb": ["BASE", "S", "PAST", "PARTICIPLE", "ING"],
    "adj": ["BASE", "ER", "EST", "LY"],
}
CASE_TRANSFORMS = {"CAPITAL": str.capitalize, "LOWER": str.lower, "UPPER": str.upper}
FORM_TAGS = list(
    dict.fromkeys(f"FORM_{name}" for names in FORM_NAMES_BY_PART_OF_SPEECH.values() for name in names)
)
TRANSFORMS = [*CASE_TRANSFORMS, "SPELL", "SPLIT", *FORM_TAGS]


class Paradigm(NamedTuple):
    forms: dict[str, str]
    # Alternative spellings and overregularized forms.
    variants: list[str]


class Lexicon:
    def __init__(self, directory: Path, word_counts: dict[str, int], words_by_frequency: list[str]) -> None:
        self.word_counts = word_counts
        self.words_by_frequency = words_by_frequency
        self.paradigms: dict[str, list[Paradigm]] = defaultdict(list)
        for part_of_speech, forms, variants in read_rows(directory / "forms.tsv"):
            form_names = FORM_NAMES_BY_PART_OF_SPEECH[part_of_speech]
            paradigm = Paradigm(dict(zip(form_names, forms.split(","), strict=True)), variants.split(","))
            for word in {*paradigm.forms.values(), *paradigm.variants} - {""}:
                self.paradigms[word].append(paradigm)
        self.known_corrections: dict[str, str] = {}
        self.misspellings: dict[str, list[str]] = defaultdict(list)
        for misspelling, word in read_rows(directory / "misspellings.tsv"):
            self.known_corrections.setdefault(misspelling, word)
            self.misspellings[word].append(misspelling)

    def find_transform(self, source: str, target: str) -> str | None:
        if source.lower() == target.lower():
            return next(
                (name for name, convert in CASE_TRANSFORMS.items() if convert(source) == target), None
            )
        source = source.lower()
        target = target.lower()
        for tag in FORM_TAGS:
            if self.inflect(source, tag) == target:
                return tag
        is_exactly_one_known = (source in self.word_counts) != (target in self.word_counts)
        if not (source.isalpha() and target.isalpha() and is_exactly_one_known):
            return None
        max_distance = min(3, max(2, len(target) // 3))
        return "SPELL" if DamerauLevenshtein.distance(source, target) <= max_distance else None

    def apply_transform(self, transform: str, word: str) -> list[str] | None:
        lowercase = word.lower()
        if transform in CASE_TRANSFORMS:
            return [CASE_TRANSFORMS[transform](word)]
        if transform == "SPLIT":
            return self.split_word(word)
        if transform == "SPELL":
            replacement = self.known_corrections.get(lowercase) or self.find_nearest_word(lowercase)
        else:
            replacement = self.inflect(lowercase, transform)
        return [match_case(word, replacement)] if replacement else None

    def inflect(self, lowercase: str, tag: str) -> str | None:
        """Returns the form that `tag` names, from the first paradigm where it differs from `lowercase`."""
        forms = (
            paradigm.forms.get(tag.removeprefix("FORM_")) for paradigm in self.paradigms.get(lowercase, ())
        )
        return next((form for form in forms if form and form != lowercase), None)

    def find_nearest_word(self, lowercase: str) -> str | None:
        """Returns the best spelling correction by edit distance, first character and log frequency."""

        def compute_cost(word: str, distance: float) -> float:
            return 9 * distance + 4 * (word[0] != lowercase[0]) - (self.word_counts[word] + 1).bit_length()

        matches = process.extract(
            lowercase, self.words_by_frequency, scorer=DamerauLevenshtein.distance, score_cutoff=3, limit=40
        )
        return min(matches, key=lambda match: compute_cost(match[0], match[1]))[0] if matches else None

    def split_word(self, word: str) -> list[str] | None:
        """Splits `word` into the two known words with the greatest product of counts."""
        lowercase = word.lower()
        counts = self.word_counts
        splits = [
            (lowercase[:index], CLITICS_BY_BARE_FORM.get(lowercase[index:], lowercase[index:]))
            for index in range(1, len(lowercase))
        ]
        if not splits:
            return None
        head, tail = max(splits, key=lambda split: counts.get(split[0], 0) * counts.get(split[1], 0))
        return [word[: len(head)], tail] if head in counts and tail in counts else None
