"""Splits Chinese text into the units that the detector tags, as `app/text/src/chinese/tokenizer.rs` does.

A unit is one Han character or punctuation mark, or a whole number, Latin word, URL, address or emoji
sequence. The parity fixtures tie the two implementations together. Only Rust maps CJK radicals to
ideographs, since those come from PDFs and not from corpora.
"""

import regex

from ...data.examples import Words

UNIT_PATTERN = regex.compile(
    r"""
    ```(?s:.*?)``` | `[^`\n]+` | (?i:https?://|www\.) [!-~]* [A-Za-z0-9/]
    | [A-Za-z0-9_.+\-]{1,64} @ [A-Za-z0-9_\-]+ (?:\.[A-Za-z0-9_\-]+)+
    | \d+ (?:[.,:]\d+)*
    | [\p{L}--\p{Han}] [[\p{L}--\p{Han}]\p{M}]* (?: ['’._\-] [\p{L}--\p{Han}]+ )*
    | [\p{Extended_Pictographic}\p{Regional_Indicator}]
      [\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u200d\ufe0f]*
    | \S \p{M}*
    """,
    regex.VERBOSE | regex.VERSION1,
)
INVISIBLE_PATTERN = regex.compile(
    r"[\p{Cc}\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff\U000e0020-\U000e01ef]"
)


def split_units(text: str) -> Words:
    """Returns the units of `text`. Whitespace, control characters and invisible characters are dropped."""
    units = (INVISIBLE_PATTERN.sub("", unit) for unit in UNIT_PATTERN.findall(text))
    return [unit for unit in units if unit]
