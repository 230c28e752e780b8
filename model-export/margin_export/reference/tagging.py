"""Converts edits to per-word tags, and applies tags to words.

A sentence of n words has n + 1 slots, the last for its end. Each slot has an edit tag, which changes its
word, and an insert tag, which adds words before it.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Self

from ..data.examples import Example, Words
from ..languages.base import Language

KEEP = "KEEP"
UNKNOWN = "UNKNOWN"
# In both tag lists, id 0 is no change and id 1 is a change that has no tag.
UNKNOWN_TAG_ID = 1
FIRST_CHANGE_TAG_ID = 2
UNKNOWN_KIND_ID = -1
MAX_LEARNED_EDIT_TAGS = 3000
MAX_LEARNED_INSERT_TAGS = 2000

WordTuple = tuple[str, ...]


class AlignmentStep(NamedTuple):
    source_length: int
    target_length: int
    cost: float
    tag: str


class Labels(NamedTuple):
    """Each head's label id at each slot."""

    edit: list[int]
    insert: list[int]
    kind: list[int]


def select_frequent_tags(tag_counts: Counter[str], max_tags: int) -> list[str]:
    """Returns the tags that occur at least twice, or four times for a phrase, most frequent first."""
    return [tag for tag, count in tag_counts.most_common(max_tags) if count >= (4 if " " in tag else 2)]


class TagVocabulary:
    def __init__(
        self, language: Language, edit_tags: Iterable[str] = (), insert_tags: Iterable[str] = ()
    ) -> None:
        self.language = language
        self.edit_tags = list(edit_tags)
        self.insert_tags = list(insert_tags)
        self.edit_ids = {tag: index for index, tag in enumerate(self.edit_tags)}
        self.insert_ids = {tag: index for index, tag in enumerate(self.insert_tags)}
        self.kind_ids = {kind: index for index, kind in enumerate(language.error_kinds)}
        self.align_cached = lru_cache(400_000)(self.align_min_cost)

    @classmethod
    def from_examples(cls, language: Language, examples: list[Example], common_tags: tuple[int, int]) -> Self:
        """Collects the frequent tags of `examples`, and adds those that `Language.common_tags` describes."""
        aligner = cls(language)
        edit_counts: Counter[str] = Counter()
        insert_counts: Counter[str] = Counter()
        for words, edits in examples:
            for start, end, replacement, _ in edits:
                tags, phrases = aligner.align_cached(tuple(words[start:end]), tuple(replacement))
                edit_counts.update(tags)
                for phrase in filter(None, phrases):
                    insert_counts.update(dict.fromkeys([phrase, phrase.split(" ")[0]], 1))

        replacement_count, insertion_count = common_tags
        edit_tags = [KEEP, UNKNOWN, "DELETE", "MERGE", "SWAP", *language.transforms]
        edit_tags += select_frequent_tags(edit_counts, MAX_LEARNED_EDIT_TAGS)
        edit_tags += [f"={word}" for word in language.words_by_frequency[:replacement_count]]
        insert_tags = ["", UNKNOWN, *select_frequent_tags(insert_counts, MAX_LEARNED_INSERT_TAGS)]
        insert_tags += language.words_by_frequency[:insertion_count]
        return cls(language, dict.fromkeys(edit_tags), dict.fromkeys(insert_tags))

    @classmethod
    def load(cls, language: Language, directory: Path) -> Self:
        tags = json.loads((directory / "tags.json").read_bytes())
        return cls(language, tags["edit"], tags["insert"])

    def save(self, directory: Path) -> None:
        tags = {"edit": self.edit_tags, "insert": self.insert_tags, "kind": self.language.error_kinds}
        (directory / "tags.json").write_bytes(json.dumps(tags, ensure_ascii=False).encode())

    def align_min_cost(self, source: WordTuple, target: WordTuple) -> tuple[list[str], list[str]]:
        """Returns the edit tags and insert phrases that turn `source` into `target` at minimum cost."""
        # Maps a pair of prefix lengths to the minimum cost, and its steps with their source indices.
        best_paths: dict[tuple[int, int], tuple[float, list[tuple[int, AlignmentStep]]]] = {(0, 0): (0, [])}
        for i in range(len(source) + 1):
            for j in range(len(target) + 1):
                cost, path = best_paths[i, j]
                for step in self.generate_steps(source[i : i + 2], target[j : j + 2]):
                    cell = i + step.source_length, j + step.target_length
                    if cell not in best_paths or cost + step.cost < best_paths[cell][0]:
                        best_paths[cell] = cost + step.cost, [*path, (i, step)]
        tags = [KEEP] * len(source)
        phrases = [""] * (len(source) + 1)
        for index, step in best_paths[len(source), len(target)][1]:
            if step.source_length:
                tags[index] = step.tag
            else:
                phrases[index] = f"{phrases[index]} {step.tag}".strip()
        return tags, phrases

    def generate_steps(self, source: WordTuple, target: WordTuple) -> Iterator[AlignmentStep]:
        """Yields the steps that apply at the start of `source` and `target`, each of up to two words."""
        if source and target:
            if source[0] == target[0]:
                yield AlignmentStep(1, 1, 0, KEEP)
            elif transform := self.language.transform_between(source[0], target[0]):
                yield AlignmentStep(1, 1, 0.6, transform)
            else:
                cost = 1.3 if source[0].isalnum() == target[0].isalnum() else 1.9
                yield AlignmentStep(1, 1, cost, "=" + target[0])
            if len(source) == 2 and source[::-1] == target:
                yield AlignmentStep(2, 2, 0.9, "SWAP")
            if len(source) == 2 and "".join(source).lower() == target[0].lower():
                yield AlignmentStep(2, 1, 0.5, "MERGE")
            can_split = len(target) == 2 and "SPLIT" in self.language.transforms
            if can_split and "".join(target).replace("'", "").lower() == source[0].lower():
                yield AlignmentStep(1, 2, 0.5, "SPLIT")
        if source:
            yield AlignmentStep(1, 0, 1, "DELETE")
        if target:
            yield AlignmentStep(0, 1, 1, target[0])

    def compute_labels(self, example: Example) -> Labels:
        labels = Labels(*([0] * (len(example.words) + 1) for _ in Labels._fields))
        for edit in example.edits:
            tags, phrases = self.align_cached(
                tuple(example.words[edit.start : edit.end]), tuple(edit.replacement)
            )
            for index, tag in enumerate(tags, edit.start):
                labels.edit[index] = self.edit_ids.get(tag, UNKNOWN_TAG_ID)
            for index, phrase in enumerate(phrases, edit.start):
                if phrase:
                    first_word_id = self.insert_ids.get(phrase.split(" ")[0], UNKNOWN_TAG_ID)
                    labels.insert[index] = self.insert_ids.get(phrase, first_word_id)
            for index in edit.slots:
                labels.kind[index] = self.kind_ids.get(edit.kind or "", UNKNOWN_KIND_ID)
        return labels

    def apply_tags(
        self,
        words: Words,
        edit_ids: Sequence[int],
        insert_ids: Sequence[int],
        spell_transform: Callable[[str], str] | None = None,
    ) -> list[Words]:
        """Returns the output words of each slot. `spell_transform` overrides the `SPELL` transform."""
        slots: list[Words] = []
        while (index := len(slots)) <= len(words):
            output = words[index : index + 1]
            tag = self.edit_tags[edit_ids[index]]
            consumes_next = tag in ("MERGE", "SWAP") and index + 1 < len(words)
            if consumes_next:
                next_word = words[index + 1]
                output = [words[index] + next_word] if tag == "MERGE" else [next_word, words[index]]
            elif output and tag == "DELETE":
                output = []
            elif output and tag.startswith("="):
                output = [tag[1:]]
            elif output and tag == "SPELL" and spell_transform:
                output = [spell_transform(words[index])]
            elif output and tag in self.language.transforms:
                output = self.language.apply(tag, words[index]) or output
            if insert_ids[index] >= FIRST_CHANGE_TAG_ID:
                output = self.insert_tags[insert_ids[index]].split(" ") + output
            slots.append(list(output))
            if consumes_next:
                slots.append([])
        return slots
