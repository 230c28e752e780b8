"""The English word tokenizer. The parity tests compare the engine's tokenizer with it."""

import re

CLITIC_PATTERN = r"'(?:s|m|d|re|ve|ll)\b"
WORD_PATTERN = re.compile(
    rf"""(?:https?://|www\.)\S*[^\s.,;:!?)"'] | [\w.+-]+@[\w-]+(?:\.[\w-]+)+
    | (?:[a-z]\.){{2,}} | (?:mrs?|ms|dr|st|prof)\. | \d+(?:[.,:]\d+)+
    | [^\W_]+?(?=n't\b) | n't\b | (?<=\w){CLITIC_PATTERN}
    | [^\W_]+(?:(?!{CLITIC_PATTERN})'[^\W_]+)* | \.{{2,}} | -{{2,}} | \S""",
    re.X | re.I,
)
ATTACHES_LEFT = re.compile(rf"[.,;:!?)%]+$|n't$|{CLITIC_PATTERN}$", re.I)
PUNCTUATION_TO_ASCII = str.maketrans("’‘´`“”–—", "''''\"\"--")
# Maps the spelling of each clitic without its apostrophe to the clitic.
CLITICS_BY_BARE_FORM = {"nt": "n't"} | {clitic: f"'{clitic}" for clitic in ("s", "m", "d", "re", "ve", "ll")}


def split_words(text: str) -> list[str]:
    return WORD_PATTERN.findall(text.translate(PUNCTUATION_TO_ASCII))


def match_case(reference: str, word: str) -> str:
    """Returns `word` in upper case or capitalized if `reference` is."""
    if reference.isupper() and len(reference) > 1:
        return word.upper()
    return word[:1].upper() + word[1:] if reference[:1].isupper() else word
