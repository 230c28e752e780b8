"""Builds the Chinese word list, with pinyin and Traditional forms, and the simplification table."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from importlib.resources import files
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from ...data.text_io import write_lines, write_rows

HAN_CHARACTERS = [chr(code_point) for code_point in range(0x3400, 0xA000)]
WORD_PATTERN = re.compile("[\u4e00-\u9fff]{1,4}")
# A word is included if it reaches either count, in jieba's dictionary or in the clean text.
MIN_JIEBA_COUNT = 60
MIN_CORPUS_COUNT = 4
# The minimum count of an idiom in jieba's dictionary.
MIN_IDIOM_COUNT = 4
# An idiom is a misspelling if a homophone that differs in one character is this many times as frequent.
MIN_MISSPELLING_RATIO = 5
# Traditional forms of the mapped characters that are also valid Simplified characters.
AMBIGUOUS_TRADITIONAL_CHARACTERS = {
    "妳": "你",
    "牠": "它",
    "祂": "他",
    "著": "着",
    "乾": "干",
    "瞭": "了",
    "藉": "借",
    "麽": "么",
}
# The most probable readings of single-character words in learner text, where the dictionary's first differs.
STANDALONE_PINYIN = {
    "地": "de",
    "得": "de",
    "长": "cháng",
    "只": "zhǐ",
    "教": "jiāo",
    "为": "wèi",
    "谁": "shéi",
    "似": "sì",
}
STANDALONE_TRADITIONAL_FORMS = {"里": "裡", "台": "台", "干": "幹", "周": "週"}
IDIOM_TAG = "i"


class DictionaryEntry(NamedTuple):
    frequency: int
    part_of_speech: str


def read_jieba_dictionary() -> dict[str, DictionaryEntry]:
    rows = (line.split(" ") for line in files("jieba").joinpath("dict.txt").read_text("utf-8").splitlines())
    return {
        word: DictionaryEntry(int(count), tag) for word, count, tag in rows if WORD_PATTERN.fullmatch(word)
    }


def count_occurrences(words: Iterable[str], text: str) -> Counter[str]:
    vocabulary = set(words)
    counts: Counter[str] = Counter()
    for length in range(1, 5):
        substrings = (text[start : start + length] for start in range(len(text)))
        counts.update(filter(vocabulary.__contains__, substrings))
    return counts


def find_misspelled_idioms(counts: dict[str, int], get_syllables: Callable[[str], list[str]]) -> set[str]:
    """Returns the idioms in `counts` with a much more frequent homophone that differs in one character."""
    homophones: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for idiom in counts:
        homophones[tuple(get_syllables(idiom))].append(idiom)
    return {
        idiom
        for group in homophones.values()
        for idiom, homophone in permutations(group, 2)
        if counts[homophone] >= MIN_MISSPELLING_RATIO * counts[idiom]
        and sum(map(str.__ne__, idiom, homophone)) == 1
    }


def build_simplification_table() -> dict[str, str]:
    from opencc import OpenCC

    simplify = OpenCC("t2s").convert
    regional_converters = [OpenCC("tw2s").convert, OpenCC("hk2s").convert]
    table = {
        character: simplify(character) for character in HAN_CHARACTERS if simplify(character) != character
    }
    # Outside GB 2312, a character that only Taiwan or Hong Kong uses is also a variant.
    for character in HAN_CHARACTERS:
        if not character.encode("gb2312", "ignore"):
            for convert in regional_converters:
                if convert(character) != character:
                    table.setdefault(character, convert(character))
    return table | AMBIGUOUS_TRADITIONAL_CHARACTERS


def select_words(
    dictionary: dict[str, DictionaryEntry], text: str, get_syllables: Callable[[str], list[str]]
) -> set[str]:
    """Returns the frequent words and idioms of `dictionary`, and all of their characters."""
    corpus_counts = count_occurrences(dictionary, text)
    words = {
        word
        for word, entry in dictionary.items()
        if entry.frequency >= MIN_JIEBA_COUNT or corpus_counts[word] >= MIN_CORPUS_COUNT
    }
    idiom_counts = {
        word: entry.frequency
        for word, entry in dictionary.items()
        if len(word) == 4 and entry.part_of_speech == IDIOM_TAG
    }
    words |= {idiom for idiom, count in idiom_counts.items() if count >= MIN_IDIOM_COUNT}
    words -= find_misspelled_idioms(idiom_counts, get_syllables)
    # A concatenation of two words is a phrase, unless it is an idiom.
    words -= {
        word
        for word in words
        if len(word) == 4 and word not in idiom_counts and {word[:2], word[2:]} <= words
    }
    return words | {character for word in words for character in word}


def write_vocabulary(sentences_path: Path, checkpoint_directory: Path) -> None:
    """Writes simplified.tsv and vocabulary.tsv.

    A vocabulary row has a word, its count, its part of speech, its pinyin and its Traditional form. The last
    two are empty if they follow from the word's characters.
    """
    from opencc import OpenCC
    from pypinyin import Style, lazy_pinyin
    from pypinyin_dict.phrase_pinyin_data import cc_cedict

    # CC-CEDICT has the neutral tones that pypinyin's own data omits.
    cc_cedict.load()
    convert_to_traditional = OpenCC("s2tw").convert
    convert_from_taiwan = OpenCC("tw2s").convert
    simplification_table = build_simplification_table()
    write_rows(checkpoint_directory / "simplified.tsv", sorted(simplification_table.items()))

    def is_simplified(word: str) -> bool:
        traditional_characters = {character for character in word if character in simplification_table}
        return (
            not traditional_characters
            or convert_from_taiwan(word) == word
            and traditional_characters <= set("著乾瞭藉徵")
        )

    dictionary = {word: entry for word, entry in read_jieba_dictionary().items() if is_simplified(word)}
    words = select_words(dictionary, sentences_path.read_text("utf-8").replace(" ", ""), lazy_pinyin)

    def get_pinyin(word: str) -> list[str]:
        return [STANDALONE_PINYIN[word]] if word in STANDALONE_PINYIN else lazy_pinyin(word, Style.TONE)

    def get_traditional_form(word: str) -> str:
        return STANDALONE_TRADITIONAL_FORMS.get(word) or str(convert_to_traditional(word))

    def format_row(word: str) -> str:
        count, part_of_speech = dictionary.get(word, DictionaryEntry(1, ""))
        is_single_character = len(word) == 1
        pinyin = get_pinyin(word)
        if not is_single_character and pinyin == [get_pinyin(character)[0] for character in word]:
            pinyin = []
        traditional_form = get_traditional_form(word)
        if traditional_form == (word if is_single_character else "".join(map(get_traditional_form, word))):
            traditional_form = ""
        return "\t".join([word, str(count), part_of_speech[:2], " ".join(pinyin), traditional_form]).rstrip(
            "\t"
        )

    write_lines(checkpoint_directory / "vocabulary.tsv", map(format_row, sorted(words)))
