"""TemplateGEC's templates: the flagged spans are replaced by sentinel tokens and moved to a prefix."""

from collections.abc import Sequence
from itertools import groupby
from random import Random

from ..data.examples import Example, Words

SEPARATOR = "<extra_id_99>"
# The false negative and false positive rates of simulated detectors, from perfect to flagging nothing.
DETECTOR_NOISE_RATES = [(0, 0), (0.2, 0.02), (0.4, 0.03), (0.5, 0.05), (1, 0)]


def build_template(words: Words, flags: Sequence[bool]) -> Words:
    """Returns `<S1> err1 <S2> err2 <sep> X0 <S1> X1 <S2> X2`. A flagged end slot is an empty last span."""
    flagged_spans: list[Words] = []
    body: Words = []
    for is_flagged, indices in groupby(range(len(words) + 1), flags.__getitem__):
        span = [word for index in indices for word in words[index : index + 1]]
        if is_flagged:
            sentinel = f"<extra_id_{len(flagged_spans)}>"
            flagged_spans.append([sentinel, *span])
            body.append(sentinel)
        else:
            body += span
    return [word for span in flagged_spans for word in span] + [SEPARATOR] + body


def compute_gold_flags(example: Example) -> list[bool]:
    error_slots = {slot for edit in example.edits for slot in edit.slots}
    return [slot in error_slots for slot in range(len(example.words) + 1)]


def sample_noisy_flags(example: Example, rng: Random) -> list[bool]:
    """Returns the flags of a simulated detector with random `DETECTOR_NOISE_RATES`."""
    false_negative_rate, false_positive_rate = rng.choice(DETECTOR_NOISE_RATES)
    detected_edits = [edit for edit in example.edits if rng.random() >= false_negative_rate]
    flags = compute_gold_flags(Example(example.words, detected_edits))
    return [flag or rng.random() < false_positive_rate for flag in flags]
