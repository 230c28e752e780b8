"""Perturbations of Chinese sentences, which are tokenized into characters."""

import re
from random import Random

from ..data.antonym_scales import read_antonym_scales
from ..data.examples import Words

NEGATOR_PATTERN = re.compile("(?<![是会能要得])不(?=[是会能要想喜知应需可太好])|(?<!有)没(?=有)")
NEGATABLE_PATTERN = re.compile(
    "(?<![但可于总就还只或社机学体功才需重主想所])(是|会|能|想|喜欢|知道|应该|需要|可以|有|很)"
)
NUMBER_PATTERN = re.compile("[0-9]+|[两三四五六七八九](?=[个年天次岁本人])")
SYNONYM_GROUPS = (
    "觉得 认为, 但是 可是, 非常 十分 很, 应该 应当, 可以 能够, 因为 由于, 问题 难题, "
    "方法 办法, 经常 常常, 现在 目前, 孩子 小孩, 知道 了解, 希望 盼望, 感到 感觉, "
    "工作 上班, 父母 爸妈, 使用 利用, 如果 假如, 事情 事, 尝试 试着"
)


def apply_random_substitution(
    words: Words, substitutions: list[tuple[str, str]], rng: Random
) -> Words | None:
    text = "".join(words)
    applicable = [(source, target) for source, target in substitutions if source in text]
    return list(text.replace(*rng.choice(applicable), 1)) if applicable else None


class ChinesePerturber:
    """Implements `Perturber`."""

    max_sentence_length = 36

    def __init__(self) -> None:
        scales = [scale for scale in read_antonym_scales() if re.fullmatch("[一-鿿]+", "".join(scale[0]))]
        pole_pairs = [poles for scale in scales for poles in (scale, scale[::-1])]
        # A single character is often a part of another word, unless it follows 很.
        self.antonym_pairs = [
            (word, antonym) if len(word) > 1 else ("很" + word, "很" + antonym)
            for pole, opposite_pole in pole_pairs
            for word in pole
            for antonym in opposite_pole
        ]
        groups = [pole for pole, _ in pole_pairs] + [group.split() for group in SYNONYM_GROUPS.split(",")]
        self.synonym_pairs = [
            (word, synonym)
            for group in groups
            for word in group
            for synonym in group
            if len(word) > 1 and synonym != word
        ]

    def split(self, text: str) -> Words:
        return list(text.replace(" ", ""))

    def join(self, words: Words) -> str:
        return "".join(words)

    def toggle_negation(self, words: Words, rng: Random) -> Words | None:
        text = "".join(words)
        if NEGATOR_PATTERN.search(text):
            return list(NEGATOR_PATTERN.sub("", text, 1))
        if re.search("[不没]", text) or not (match := NEGATABLE_PATTERN.search(text)):
            return None
        negated = {"有": "没有", "很": "不"}.get(match[0], rng.choice(["不", "不", "并不"]) + match[0])
        return list(text[: match.start()] + negated + text[match.end() :])

    def substitute_antonym(self, words: Words, rng: Random) -> Words | None:
        return apply_random_substitution(words, self.antonym_pairs, rng)

    def change_number(self, words: Words, rng: Random) -> Words | None:
        text = "".join(words)
        if not NUMBER_PATTERN.search(text):
            return None
        return list(NUMBER_PATTERN.sub(str(rng.randint(11, 60)), text, 1))

    def negate_antonym(self, words: Words, rng: Random) -> Words | None:
        substitutions = [
            ("很" + word.lstrip("很"), "不" + antonym.lstrip("很")) for word, antonym in self.antonym_pairs
        ]
        return apply_random_substitution(words, substitutions, rng)

    def paraphrase(self, words: Words, donor_words: Words, rng: Random) -> Words:
        sample = rng.random()
        if sample < 0.6:
            return apply_random_substitution(words, self.synonym_pairs, rng) or words
        clauses = "".join(words[:-1]).split("，")
        if sample < 0.75:
            clauses = clauses[1:] + clauses[:1]
        else:
            clauses.append("".join(donor_words[:-1]).split("，")[0])
        return list("，".join(clauses)) + words[-1:]

    def truncate(self, words: Words, rng: Random) -> Words:
        boundaries = [index for index, word in enumerate(words) if index > 4 and word == "，"]
        return words[: rng.choice(boundaries)] + words[-1:] if boundaries else words
