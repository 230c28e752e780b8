"""Perturbations of English sentences, which are tokenized into words."""

import re
from collections import defaultdict
from pathlib import Path
from random import Random
from typing import NamedTuple

from ..data.antonym_scales import read_antonym_scales
from ..data.examples import Words
from ..data.text_io import read_rows
from ..languages.en.tokenizer import split_words
from .wordnet import ANTONYM, HYPERNYM, SIMILAR_TO, WordNet

COPULAS = {"is", "are", "was", "were", "am", "'m", "'re"}
AUXILIARIES = COPULAS | {"will", "would", "can", "could", "should", "must", "may", "might", "'ve", "'ll"}
SUBJECTS = {"i", "you", "he", "she", "it", "we", "they", "people", "students"}
NEGATORS = {"not", "n't", "never", "no", "nobody", "nothing", "none", "without", "cannot", "nor", "neither"}
DEGREE_ADVERBS = {"very", "so", "too", "really", "quite"}
CLAUSE_OPENERS = {",", "because", "which", "when", "but", "and", "although", "while", "if"}
PREPOSITIONS = {"in", "at", "for", "with", "during", "after", "on", "from", "by"}
BOUNDARY_WORDS = CLAUSE_OPENERS | PREPOSITIONS
NUMBER_WORDS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
AFFIRMATIVE_FORMS = {
    "no": "some",
    "nothing": "something",
    "nobody": "everyone",
    "without": "with",
    "cannot": "can",
}
CONTRACTION_STEMS = {"ca": "can", "wo": "will"}
AFFIRMING_PREFIXES = [
    "I think",
    "We know that",
    "In fact ,",
    "It seems that",
    "Many people say that",
    "In my opinion ,",
]
NEGATING_PREFIXES = [
    "It is not true that",
    "I do n't think",
    "Nobody believes that",
    "There is no evidence that",
]
# The index of the past tense in a verb's forms. The two before it are the present tense.
PAST_FORM_INDEX = 2
# More frequent words are not substituted, unless they are in the built-in antonym scales.
MAX_SUBSTITUTED_WORD_COUNT = 25_000


class Inflection(NamedTuple):
    # WordNet's code: n, v or a.
    part_of_speech: str
    # The index of the word in `forms`, which starts with the lemma.
    form_index: int
    forms: Words


class EnglishPerturber:
    """Implements `Perturber`."""

    max_sentence_length = 24

    def __init__(self, wordnet_directory: Path, checkpoint_directory: Path) -> None:
        self.wordnet = WordNet(wordnet_directory)
        self.word_counts = {word: int(count) for word, count in read_rows(checkpoint_directory / "words.tsv")}
        # An ambiguous word is assigned to its lemma with the most senses.
        self.inflections: dict[str, Inflection] = {}
        self.forms_by_lemma: dict[tuple[str, str], Words] = {}
        for part_of_speech_name, joined_forms, _ in read_rows(checkpoint_directory / "forms.tsv"):
            part_of_speech = part_of_speech_name[0]
            forms = joined_forms.split(",")
            self.forms_by_lemma[forms[0], part_of_speech] = forms
            for form_index, form in enumerate(forms):
                inflection = Inflection(part_of_speech, form_index, forms)
                previous = self.inflections.get(form)
                if form and (not previous or self.count_senses(inflection) > self.count_senses(previous)):
                    self.inflections[form] = inflection
        self.scale_synonyms: dict[str, Words] = defaultdict(list)
        self.scale_antonyms: dict[str, Words] = defaultdict(list)
        for scale in read_antonym_scales():
            for pole, opposite_pole in scale, scale[::-1]:
                for word in pole:
                    self.scale_synonyms[word].extend(pole)
                    self.scale_antonyms[word].extend(opposite_pole)

    def count_senses(self, inflection: Inflection) -> int:
        return len(self.wordnet.senses.get((inflection.forms[0], inflection.part_of_speech), []))

    def get_part_of_speech(self, word: str) -> str:
        """Returns WordNet's code for the part of speech of `word`. An unknown word is a noun."""
        return self.inflections[word].part_of_speech if word in self.inflections else "n"

    def split(self, text: str) -> Words:
        return split_words(text)

    def join(self, words: Words) -> str:
        text = re.sub(r" (n't|'\w{1,2}\b|[.,;:!?])", r"\1", " ".join(words))
        return text[:1].upper() + text[1:]

    def sample_related_word(self, word: str, rng: Random, *, is_antonym: bool) -> str | None:
        """Returns an antonym or a synonym of `word` with the same inflection."""
        is_too_frequent = (
            self.word_counts.get(word, 0) > MAX_SUBSTITUTED_WORD_COUNT and word not in self.scale_antonyms
        )
        if word not in self.inflections or is_too_frequent:
            return None
        part_of_speech, form_index, (lemma, *_) = self.inflections[word]
        candidates = list((self.scale_antonyms if is_antonym else self.scale_synonyms).get(lemma, []))
        if synset_ids := self.wordnet.senses.get((lemma, part_of_speech), [])[:1]:
            synset_ids += self.wordnet.follow_pointers(synset_ids, SIMILAR_TO, HYPERNYM)
            if is_antonym:
                direct_ids = self.wordnet.follow_pointers(synset_ids, ANTONYM)
                indirect_ids = self.wordnet.follow_pointers(direct_ids, SIMILAR_TO)
                synset_ids = direct_ids * 3 + rng.sample(indirect_ids, min(2, len(indirect_ids)))
            for synset_id in synset_ids:
                candidates += self.wordnet.synsets[synset_id].words[:3]
        forms = [
            self.forms_by_lemma[candidate, part_of_speech][form_index]
            for candidate in candidates
            if candidate != lemma and (candidate, part_of_speech) in self.forms_by_lemma
        ]
        attested_forms = [form for form in forms if self.word_counts.get(form, 0) >= 3]
        return rng.choice(attested_forms) if attested_forms else None

    def substitute_related_word(self, words: Words, rng: Random, *, is_antonym: bool) -> Words | None:
        for index in rng.sample(range(len(words)), len(words)):
            word = words[index]
            # A noun's antonym is rarely a contradiction: day, night.
            if is_antonym and word not in self.scale_antonyms and self.get_part_of_speech(word) == "n":
                continue
            if replacement := self.sample_related_word(word, rng, is_antonym=is_antonym):
                return [*words[:index], replacement, *words[index + 1 :]]
        return None

    def toggle_negation(self, words: Words, rng: Random) -> Words | None:
        for index, word in enumerate(words):
            if word.lower() in NEGATORS:
                return self.remove_negator(words, index)
        return self.insert_negator(words, rng)

    def remove_negator(self, words: Words, index: int) -> Words | None:
        negator = words[index].lower()
        next_word = "".join(words[index + 1 : index + 2]).lower()
        if negator in ("none", "nor", "neither") or next_word in ("only", ","):
            return None
        prefix = [CONTRACTION_STEMS.get(word, word) for word in words[:index]]
        replacement = [AFFIRMATIVE_FORMS[negator]] if negator in AFFIRMATIVE_FORMS else []
        return prefix + replacement + words[index + 1 :]

    def insert_negator(self, words: Words, rng: Random) -> Words | None:
        if rng.random() < 0.06:
            return rng.choice(NEGATING_PREFIXES).split() + words
        lowercase = [word.lower() for word in words]
        for index, word in enumerate(lowercase[1:-1], 1):
            if word in AUXILIARIES or word in ("has", "have", "had") and lowercase[index + 1] == "been":
                if word in COPULAS and lowercase[index + 1] in ("a", "an", "some") and rng.random() < 0.3:
                    return [*words[: index + 1], "no", *words[index + 2 :]]
                negator = rng.choice(["not"] * 5 + ["never", "no longer", "hardly"])
                return words[: index + 1] + negator.split() + words[index + 1 :]
            if self.get_part_of_speech(word) != "v":
                continue
            _, form_index, (lemma, *_) = self.inflections[word]
            if (
                form_index == PAST_FORM_INDEX
                or form_index < PAST_FORM_INDEX
                and lowercase[index - 1] in SUBJECTS
            ):
                auxiliary = ["do", "does", "did"][form_index]
                fail_form = ["fail", "fails", "failed"][form_index]
                phrases = [
                    [auxiliary, "not", lemma],
                    [auxiliary, "n't", lemma],
                    ["never", word],
                    [fail_form, "to", lemma],
                ]
                return words[:index] + rng.choices(phrases, [3, 3, 2, 1])[0] + words[index + 1 :]
        return None

    def substitute_antonym(self, words: Words, rng: Random) -> Words | None:
        return self.substitute_related_word(words, rng, is_antonym=True)

    def change_number(self, words: Words, rng: Random) -> Words | None:
        indices = [index for index, word in enumerate(words) if word.isdecimal() or word in NUMBER_WORDS]
        if not indices:
            return None
        index = rng.choice(indices)
        if words[index] in NUMBER_WORDS:
            replacement = rng.choice([word for word in NUMBER_WORDS if word != words[index]])
        else:
            replacement = str(int(words[index]) + rng.randint(1, 30))
        return [*words[:index], replacement, *words[index + 1 :]]

    def negate_antonym(self, words: Words, rng: Random) -> Words | None:
        for index, word in enumerate(words[:-1]):
            if word not in COPULAS and word != "'s":
                continue
            is_negated = words[index + 1] in ("not", "n't")
            predicate = words[index + 1 + is_negated :]
            modifiers = predicate[:1] if predicate and predicate[0] in DEGREE_ADVERBS | {"a", "an"} else []
            adjective = "".join(predicate[len(modifiers) : len(modifiers) + 1])
            if self.get_part_of_speech(adjective) != "a":
                continue
            if antonym := self.sample_related_word(adjective, rng, is_antonym=True):
                negators = [] if is_negated else ["not"]
                return [*words[: index + 1], *negators, *modifiers, antonym, *predicate[len(modifiers) + 1 :]]
        return None

    def paraphrase(self, words: Words, donor_words: Words, rng: Random) -> Words:
        sample = rng.random()
        body = words[:-1]
        terminator = words[-1:]
        boundaries = [index for index, word in enumerate(body) if index > 3 and word in BOUNDARY_WORDS]
        if sample < 0.45:
            return self.substitute_related_word(words, rng, is_antonym=False) or words
        # Move the last clause or phrase to the front.
        if sample < 0.6 and boundaries:
            index = rng.choice(boundaries)
            return [*body[index + (body[index] == ",") :], ",", *body[:index], *terminator]
        # Append a prepositional phrase.
        if sample < 0.72:
            starts = [index for index, word in enumerate(donor_words[:-2]) if word in PREPOSITIONS]
            return body + donor_words[rng.choice(starts) : -1][:6] + terminator if starts else words
        # Append a clause.
        if sample < 0.82:
            conjunction = rng.choice(["because", ", and", ", but", ", although"])
            return [*body, conjunction, *donor_words[:-1][:12], *terminator]
        if sample < 0.88:
            return rng.choice(AFFIRMING_PREFIXES).split() + words
        # Write numbers as digits.
        if sample < 0.94:
            return [str(NUMBER_WORDS.index(word) + 2) if word in NUMBER_WORDS else word for word in words]
        return [{"n't": "not", "never": "not ever", **CONTRACTION_STEMS}.get(word, word) for word in words]

    def truncate(self, words: Words, rng: Random) -> Words:
        boundaries = [index for index, word in enumerate(words[:-1]) if index > 2 and word in BOUNDARY_WORDS]
        return words[: rng.choice(boundaries)] + words[-1:] if boundaries else words
