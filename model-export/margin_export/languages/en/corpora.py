"""Converts the English corpora to the engine's tokenization."""

from itertools import accumulate
from pathlib import Path

from ...data.examples import Edit, Example, Words, write_examples
from ...data.m2 import read_m2
from ...data.text_io import read_lines, write_lines
from .tokenizer import ATTACHES_LEFT, CLITICS_BY_BARE_FORM, PUNCTUATION_TO_ASCII, split_words
from .word_lists import write_word_lists


def normalize_punctuation(words: Words) -> Words:
    return [word.translate(PUNCTUATION_TO_ASCII) for word in words]


def normalize_example(example: Example) -> Example:
    """Drops no-op and overlapping edits, and merges each insertion with an edit that starts at its slot."""
    edits: list[Edit] = []
    for start, end, replacement, kind in example.edits:
        if kind in (None, "noop", "UNK") or end > len(example.words) or edits and start < edits[-1].end:
            continue
        replacement = normalize_punctuation(replacement)
        if edits and edits[-1].start == edits[-1].end == start:
            edits[-1] = edits[-1]._replace(end=end, replacement=edits[-1].replacement + replacement)
        else:
            edits.append(Edit(start, end, replacement, str(kind).partition(":")[2]))
    return Example(normalize_punctuation(example.words), edits)


def merge_bare_clitics(example: Example) -> Example:
    """Merges `do nt` into `dont`, which the corpora split and the engine does not."""
    words = list(example.words)
    edits = list(example.edits)
    for index, (start, end, replacement, kind) in reversed(list(enumerate(edits))):
        is_host_unedited = start > 0 and (index == 0 or edits[index - 1].end < start - 1)
        is_bare_clitic = words[start:end] in (["nt"], ["m"], ["ve"])
        if is_host_unedited and is_bare_clitic and replacement == [CLITICS_BY_BARE_FORM[words[start]]]:
            later_edits = [
                edit._replace(start=edit.start - 1, end=edit.end - 1) for edit in edits[index + 1 :]
            ]
            edits[index:] = [Edit(start - 1, start, [words[start - 1], *replacement], kind), *later_edits]
            words[start - 1 : end] = [words[start - 1] + words[start]]
    return Example(words, edits)


def retokenize_words(words: Words) -> Words:
    return [part for word in words for part in ([word] if ATTACHES_LEFT.match(word) else split_words(word))]


def retokenize_example(example: Example) -> Example:
    """Splits tokens such as `end.Start`, which the engine splits and the corpora do not."""
    new_indices = [0, *accumulate(len(retokenize_words([word])) for word in example.words)]
    words = retokenize_words(example.words)
    edits = [
        Edit(new_indices[start], new_indices[end], retokenize_words(replacement), kind)
        for start, end, replacement, kind in example.edits
    ]
    return Example(words, [edit for edit in edits if words[edit.start : edit.end] != edit.replacement])


def read_training_examples(m2_path: Path) -> list[Example]:
    examples = (normalize_example(example) for example in read_m2(m2_path) if example.words)
    return [retokenize_example(merge_bare_clitics(example)) for example in examples]


def read_tokenized_lines(path: Path) -> list[str]:
    return [" ".join(split_words(line)) for line in read_lines(path)]


def prepare_corpora(corpora_directory: Path, work_directory: Path) -> None:
    focus_examples = read_training_examples(corpora_directory / "wi.train.m2")
    examples = focus_examples + read_training_examples(corpora_directory / "fce.train.m2")
    write_examples(work_directory / "train.jsonl", examples)
    write_examples(work_directory / "focus.jsonl", focus_examples)
    write_examples(
        work_directory / "dev.jsonl", map(normalize_example, read_m2(corpora_directory / "wi.dev.m2"))
    )

    clean_lines = read_tokenized_lines(corpora_directory / "clean.txt")
    clean_lines += 2 * [
        " ".join(words) for words in map(Example.apply_edits, examples) if 2 < len(words) < 70
    ]
    write_lines(work_directory / "clean.txt", clean_lines)
    write_lines(work_directory / "learner.txt", read_tokenized_lines(corpora_directory / "learner.txt"))
    write_word_lists(corpora_directory, work_directory, clean_lines, examples)
