"""M2, the annotation format of the English corpora and of `margin eval`'s input."""

from pathlib import Path

from .examples import Edit, Example, read_examples
from .text_io import read_lines, write_lines


def read_m2(path: Path) -> list[Example]:
    """Reads the first annotator's edits, which may overlap. Kinds are verbatim, such as `R:DET` or `noop`."""
    examples: list[Example] = []
    for line in read_lines(path):
        if line.split()[0] == "S":
            examples.append(Example(line.split()[1:], []))
            continue
        try:
            span, kind, replacement, _, _, annotator_id = line.removeprefix("A ").split("|||")
            start, end = map(int, span.split())
            if int(annotator_id) == 0:
                examples[-1].edits.append(Edit(start, end, replacement.split(), kind))
        except (IndexError, ValueError) as error:
            raise ValueError(f"{path} has an invalid M2 line: {line[:80]}") from error
    return examples


def convert_to_m2(examples_path: Path, output_path: Path) -> None:
    lines = []
    for words, edits in read_examples(examples_path):
        lines.append(f"S {' '.join(words)}")
        lines += [
            f"A {start} {end}|||{kind}|||{' '.join(replacement)}|||REQUIRED|||-NONE-|||0"
            for start, end, replacement, kind in edits
        ]
        lines.append("")
    write_lines(output_path, lines)
