"""Rule-based synthetic English errors, of the kinds that the noise model generates too rarely."""

import re
from collections import defaultdict
from random import Random

from ...data.examples import Words
from .lexicon import Lexicon
from .tokenizer import ATTACHES_LEFT, match_case

# Pairs of a correct substring and a misspelling that sounds similar.
PHONETIC_SUBSTITUTIONS = re.findall(
    r"(\w+)>(\w*)",
    "ie>ei ei>ie ph>f f>ph c>s s>c c>k ck>k tion>cion tion>sion sion>tion ance>ence ence>ance ant>ent "
    "ent>ant able>ible ible>able ful>full lly>ly ely>ly ou>o ou>u ea>e ee>ea ea>ee y>i i>y th>t wh>w "
    "ght>gth gh> ous>us er>or or>er ies>ys l>r r>l b>v v>b z>s s>z x>s sc>s ment>ement qu>cu n>m m>n",
)
SUFFIX_PATTERN = re.compile(
    r"(ational|ations?|ically|ality|ility|iness|ments?|ously|ively|fully|ance|ence|able|ible|"
    r"ical|ness|less|ions?|ity|ous|ive|ful|ant|ent|ism|ist|ise|ize|ing|ly|al|ed|er|ic|y|e)$"
)
DOUBLED_CHARACTER_PATTERN = re.compile(r"(.)\1")
# Words up to this frequency rank may replace a word with the same stem.
MAX_DERIVATION_RANK = 9000
# Words up to this frequency rank may be omitted.
MAX_OMISSION_RANK = 70


class ErrorInjector:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.omissible_words = set(lexicon.words_by_frequency[:MAX_OMISSION_RANK])
        self.words_by_stem: dict[str, Words] = defaultdict(list)
        for word in lexicon.words_by_frequency[:MAX_DERIVATION_RANK]:
            if len(word) > 3 and word.isalpha():
                self.words_by_stem[SUFFIX_PATTERN.sub("", word)].append(word)

    def misspell(self, word: str, rng: Random) -> str:
        """Returns a known misspelling of `word` or a random typo, or `word` if it is too short."""
        lowercase = word.lower()
        if lowercase in self.lexicon.misspellings and rng.random() < 0.55:
            return match_case(word, rng.choice(self.lexicon.misspellings[lowercase]))
        if len(lowercase) < 3 or not lowercase.isalpha():
            return word
        index = rng.randrange(1, len(lowercase))
        sample = rng.random()
        prefix = lowercase[:index]
        character = lowercase[index]
        suffix = lowercase[index + 1 :]
        if sample < 0.3 and (
            substitutions := [pair for pair in PHONETIC_SUBSTITUTIONS if pair[0] in lowercase]
        ):
            correct, misspelled = rng.choice(substitutions)
            return match_case(word, lowercase.replace(correct, misspelled, 1))
        if sample < 0.45 and DOUBLED_CHARACTER_PATTERN.search(lowercase):
            return match_case(word, DOUBLED_CHARACTER_PATTERN.sub(r"\1", lowercase, count=1))
        if sample < 0.65 and character in "aeiou":
            return match_case(word, prefix + rng.choice("aeiou") + suffix)
        random_characters = rng.choice("aeiouhrstnlc") + rng.choice([character, ""])
        # Deletion, doubling, transposition, and insertion or substitution.
        tails = [
            suffix,
            character * 2 + suffix,
            suffix[:1] + character + suffix[1:],
            random_characters + suffix,
        ]
        return match_case(word, prefix + rng.choice(tails))

    def inject_error(self, words: Words, index: int, rng: Random) -> tuple[int, Words]:
        """Implements `Language.slip`."""
        word = words[index]
        next_word = "".join(words[index + 1 : index + 2])
        lowercase = word.lower()
        counts = self.lexicon.word_counts
        sample = rng.random()
        # Missing apostrophe.
        if sample < 0.6 and "'" in next_word and ATTACHES_LEFT.match(next_word):
            return 2, [word + next_word.replace("'", "")]
        # Wrong inflection.
        if sample < 0.42 and lowercase in self.lexicon.paradigms:
            forms, variants = rng.choice(self.lexicon.paradigms[lowercase])
            attested_forms = [form for form in forms.values() if counts.get(form, 0) > 3]
            return 1, [match_case(word, rng.choice(attested_forms * 2 + variants) or lowercase)]
        # Wrong derivation.
        if sample < 0.52:
            derivations = self.words_by_stem.get(SUFFIX_PATTERN.sub("", lowercase)) or [lowercase]
            return 1, [match_case(word, rng.choice(derivations))]
        if sample < 0.76:
            return 1, [self.misspell(word, rng)]
        # Swapped or merged words.
        if sample < 0.86 and index and word.isalpha() and next_word.isalpha():
            return 2, [next_word, word] if sample < 0.84 else [word + next_word]
        # Split compound.
        if sample < 0.89:
            for offset in reversed(range(2, len(lowercase) - 2)):
                if min(counts.get(lowercase[:offset], 0), counts.get(lowercase[offset:], 0)) > 300:
                    return 1, [word[:offset], word[offset:]]
            return 1, [word]
        # Wrong case.
        if sample < 0.93:
            return 1, [lowercase if word != lowercase else word.capitalize()]
        # Repeated word.
        if sample < 0.94:
            return 1, [word, lowercase]
        return 1, [] if lowercase in self.omissible_words else [word]
