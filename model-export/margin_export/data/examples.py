"""Training examples: a tokenized sentence with the edits that correct it."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from .text_io import read_lines, write_lines

Words = list[str]


class Edit(NamedTuple):
    """Replaces `words[start:end]` with `replacement`."""

    start: int
    end: int
    replacement: Words
    # None for a synthetic error, whose kind is unknown.
    kind: str | None = None

    @property
    def slots(self) -> range:
        """The slot indices that the edit covers. An insertion belongs to the following word's slot."""
        return range(self.start, max(self.end, self.start + 1))


class Example(NamedTuple):
    words: Words
    # Sorted and non-overlapping.
    edits: list[Edit]

    def apply_edits(self) -> Words:
        words = list(self.words)
        for edit in reversed(self.edits):
            words[edit.start : edit.end] = edit.replacement
        return words

    def invert(self) -> "Example":
        """Returns the example whose edits turn the corrected sentence into the original."""
        edits = []
        shift = 0
        for start, end, replacement, kind in self.edits:
            edits.append(Edit(start + shift, start + shift + len(replacement), self.words[start:end], kind))
            shift += len(replacement) - (end - start)
        return Example(self.apply_edits(), edits)


def build_corrupted_example(clean_words: Words, slots: list[Words]) -> Example:
    """Builds the example whose edits restore `clean_words`.

    `slots` has the words that replace each clean word, then those appended to the sentence.
    """
    words: Words = []
    edits = []
    slot_start = 0
    while slot_start < len(slots):
        slot_end = slot_start
        while slot_end < len(slots) and slots[slot_end] != clean_words[slot_end : slot_end + 1]:
            slot_end += 1
        source = [word for slot in slots[slot_start:slot_end] for word in slot]
        target = clean_words[slot_start:slot_end]
        edit_start = len(words)
        words += source + clean_words[slot_end : slot_end + 1]
        while source and target and source[-1] == target[-1]:
            source.pop()
            target.pop()
        while source and target and source[0] == target[0]:
            source.pop(0)
            target.pop(0)
            edit_start += 1
        if source or target:
            edits.append(Edit(edit_start, edit_start + len(source), target))
        slot_start = slot_end + 1
    return Example(words, edits)


def read_examples(path: Path) -> list[Example]:
    """Reads JSON lines of the form `[words, [[start, end, replacement, kind], ...]]`."""
    examples = []
    for line_number, line in enumerate(read_lines(path), 1):
        try:
            words, edits = json.loads(line)
            examples.append(Example(words, [Edit(*edit) for edit in edits]))
        except (TypeError, ValueError) as error:
            raise ValueError(f"{path}, line {line_number}: expected [words, edits] ({error})") from error
    if not examples:
        raise ValueError(f"{path} contains no sentences")
    return examples


def write_examples(path: Path, examples: Iterable[Example]) -> None:
    write_lines(path, (json.dumps(example, ensure_ascii=False) for example in examples))
