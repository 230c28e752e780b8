"""Pairs of American and British spellings, found by comparing SCOWL's two word lists."""

import re
from collections.abc import Iterator
from pathlib import Path

from ...data.text_io import write_lines

# American spelling patterns and their British replacements. The word lists filter out non-words.
RESPELLING_RULES = [
    (re.compile(pattern), british)
    for pattern, british in [
        (r"(?<=\w\w)or", "our"),
        (r"(?<=\w\w[iy])(?<!^pri)z(?=[aei])", "s"),
        (r"(?<=[bt])er(?=s?$)", "re"),
        (r"(?<=[bt])er(?=ed$|ing$)", "r"),
        (r"ense(?=s?$|less$)", "ence"),
        (r"(?<=\w\w[aeiou])l(?=ed$|ing$|[eo]rs?$|ous)", "ll"),
        (r"(?<=\w\w[aio])ll(?=s?$|ment|ful)", "l"),
        (r"(?<=[a-z]{2}[al])og(?=s?$)", "ogue"),
        (r"(?<=[chkpn])e(?=mi|mo|di|sth|si)", "ae"),
        (r"^gray", "grey"),
        (r"^mold", "mould"),
        (r"^plow", "plough"),
        (r"^skeptic", "sceptic"),
        (r"^pajama", "pyjama"),
        (r"^airplane", "aeroplane"),
        (r"^artifact", "artefact"),
        (r"^aluminum", "aluminium"),
        (r"^jewelry", "jewellery"),
        (r"^maneuver(?=s?$)", "manoeuvre"),
        (r"^mustache", "moustache"),
        (r"^cozy", "cosy"),
        (r"^mom(?=s?$|my$)", "mum"),
        (r"^math$", "maths"),
        (r"^tire(?=s?$)", "tyre"),
        (r"^program(?=s?$)", "programme"),
        (r"^practic(?=ed$|ing$)", "practis"),
    ]
]
# American and British preferences among spellings that both dialects accept.
PREFERRED_SPELLINGS = [
    ("learned", "learnt"),
    ("burned", "burnt"),
    ("dreamed", "dreamt"),
    ("spelled", "spelt"),
    ("smelled", "smelt"),
    ("spoiled", "spoilt"),
    ("leaned", "leant"),
    ("leaped", "leapt"),
    ("toward", "towards"),
    ("judgment", "judgement"),
    ("program", "programme"),
    ("programs", "programmes"),
    ("aging", "ageing"),
]


def read_lowercase_words(path: Path) -> set[str]:
    return {word for word in path.read_text("utf-8").split() if word.isalpha() and word.islower()}


def generate_respellings(word: str) -> Iterator[str]:
    """Yields `word` with each rule applied at one match, then with all rules (colorize, colourise)."""
    fully_respelled = word
    for pattern, replacement in RESPELLING_RULES:
        for match in pattern.finditer(word):
            yield word[: match.start()] + replacement + word[match.end() :]
        fully_respelled = pattern.sub(replacement, fully_respelled)
    yield fully_respelled


def generate_dialect_rows(american_words: set[str], british_words: set[str]) -> Iterator[str]:
    """Yields TSV rows of an American spelling, a British one, and which (A, B) are in only one word list."""
    for american in sorted(american_words):
        for british in dict.fromkeys(generate_respellings(american)):
            if british == american or british not in british_words:
                continue
            exclusive_flags = "A" * (american not in british_words) + "B" * (british not in american_words)
            if exclusive_flags:
                yield f"{american}\t{british}\t{exclusive_flags}"
    for american, british in PREFERRED_SPELLINGS:
        if american in british_words:
            yield f"{american}\t{british}\t"


def write_dialects(american_path: Path, british_path: Path, output_path: Path) -> None:
    write_lines(
        output_path,
        generate_dialect_rows(read_lowercase_words(american_path), read_lowercase_words(british_path)),
    )
