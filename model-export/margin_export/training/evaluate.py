"""Scores a work directory's models on its dev set, unquantized and without the engine's rules.

An edit is a maximal span of changed words. These scores guide training; `margin eval` scores the product with
ERRANT's alignment.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from ..data.checkpoint import MAX_INPUT_TOKENS
from ..data.examples import Example, Words
from ..languages import load_language
from ..reference.templates import build_template, compute_gold_flags
from .config import TrainingConfig
from .corrector import load_template_detector
from .t5 import T5
from .tagger import Tagger

TAG_THRESHOLDS = (0.4, 0.55, 0.7)
# The minimum error probability of a flagged slot in a predicted template.
FLAG_THRESHOLD = 0.7
GENERATION_BATCH_SIZE = 32


class Scores(NamedTuple):
    """Percentages."""

    precision: float
    recall: float
    f05_score: float
    changed_clean_sentences: float


def find_edit_spans(source: Words, target: Words) -> set[tuple[int, int, str]]:
    """Returns the start, end and replacement of each maximal span of changed words."""
    spans = set()
    for is_equal, group in groupby(Levenshtein.opcodes(source, target), lambda opcode: opcode.tag == "equal"):
        if not is_equal:
            opcodes = list(group)
            replacement = " ".join(target[opcodes[0].dest_start : opcodes[-1].dest_end])
            spans.add((opcodes[0].src_start, opcodes[-1].src_end, replacement))
    return spans


def compute_percentage(numerator: float, denominator: float) -> float:
    return 100 * numerator / denominator if denominator else 0.0


def compute_scores(examples: list[Example], hypotheses: list[Words]) -> Scores:
    true_positives = 0
    predicted_count = 0
    gold_count = 0
    clean_sentence_count = 0
    changed_clean_sentence_count = 0
    for example, hypothesis in zip(examples, hypotheses, strict=True):
        predicted_spans = find_edit_spans(example.words, hypothesis)
        gold_spans = find_edit_spans(example.words, example.apply_edits())
        true_positives += len(predicted_spans & gold_spans)
        predicted_count += len(predicted_spans)
        gold_count += len(gold_spans)
        if not gold_spans:
            clean_sentence_count += 1
            changed_clean_sentence_count += bool(predicted_spans)
    return Scores(
        precision=compute_percentage(true_positives, predicted_count),
        recall=compute_percentage(true_positives, gold_count),
        f05_score=compute_percentage(1.25 * true_positives, 0.25 * gold_count + predicted_count),
        changed_clean_sentences=compute_percentage(changed_clean_sentence_count, clean_sentence_count),
    )


def generate_corrector_hypotheses(
    config: TrainingConfig, examples: list[Example]
) -> Iterator[tuple[str, list[Words]]]:
    language = load_language(config.work_directory)
    model = T5(config.work_directory / "corrector")
    sentences = [example.words for example in examples]
    predictions = load_template_detector(config).predict(sentences)
    flags_by_template_kind = {
        "no": [[False] * (len(words) + 1) for words in sentences],
        "predicted": [
            (prediction.error_probabilities >= FLAG_THRESHOLD).tolist() for prediction in predictions
        ],
        "gold": list(map(compute_gold_flags, examples)),
    }
    for template_kind, flags in flags_by_template_kind.items():
        texts = [language.join(template) for template in map(build_template, sentences, flags)]
        sources = [encoding.ids for encoding in model.tokenizer.encode_batch(texts)]
        hypotheses = list(sentences)
        # Sorting by length minimizes padding. A sentence that is too long stays unchanged.
        indices = [index for index, source in enumerate(sources) if len(source) <= MAX_INPUT_TOKENS]
        indices.sort(key=lambda index: len(sources[index]))
        for start in range(0, len(indices), GENERATION_BATCH_SIZE):
            batch_indices = indices[start : start + GENERATION_BATCH_SIZE]
            outputs = model.generate([sources[index] for index in batch_indices])
            for index, token_ids in zip(batch_indices, outputs, strict=True):
                hypotheses[index] = language.split(model.tokenizer.decode(token_ids))
        yield f"corrector, {template_kind} template", hypotheses


def generate_hypotheses(config: TrainingConfig, examples: list[Example]) -> Iterator[tuple[str, list[Words]]]:
    """Yields the name of each trained system and its corrections of `examples`."""
    for model_name in "teacher", "detector":
        if (config.work_directory / model_name).is_dir():
            model = Tagger.from_checkpoint(config.work_directory, model_name)
            for threshold in TAG_THRESHOLDS:
                yield (
                    f"{model_name} at {threshold}",
                    model.correct([example.words for example in examples], threshold),
                )
    if (config.work_directory / "corrector").is_dir():
        yield from generate_corrector_hypotheses(config, examples)


def evaluate_models(config: TrainingConfig) -> None:
    examples = config.read_split("dev")
    if not any((config.work_directory / name).is_dir() for name in ("teacher", "detector", "corrector")):
        raise FileNotFoundError(
            f"{config.work_directory} contains no trained model: run `margin-export train` first"
        )
    print("Model\tPrecision\tRecall\tF0.5\tClean sentences changed")
    for system_name, hypotheses in generate_hypotheses(config, examples):
        print(
            system_name,
            *(f"{score:.1f}" for score in compute_scores(examples, hypotheses)),
            sep="\t",
            flush=True,
        )
