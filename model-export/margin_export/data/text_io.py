"""Reads and writes UTF-8 text files of lines or tab-separated rows."""

from collections.abc import Iterable
from pathlib import Path


def read_lines(path: Path) -> list[str]:
    """Returns the non-blank lines of `path`, without any byte order mark."""
    try:
        return [line for line in path.read_text("utf-8-sig").split("\n") if line.strip()]
    except UnicodeDecodeError as error:
        raise ValueError(f"{path} is not valid UTF-8 at byte {error.start}") from error


def read_rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in read_lines(path)]


def write_lines(path: Path, lines: Iterable[str]) -> None:
    path.write_bytes("".join(line + "\n" for line in lines).encode())


def write_rows(path: Path, rows: Iterable[Iterable[str]]) -> None:
    write_lines(path, map("\t".join, rows))
