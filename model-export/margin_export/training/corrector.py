"""Trains the corrector: TemplateGEC on T5.

Fine-tuning uses a predicted and a gold template of each sentence, with a symmetric KL consistency loss. With
only the separator as input, the model is trained as a language model of clean sentences.
"""

import math
from functools import partial
from random import Random
from typing import NamedTuple

from torch import Tensor
from torch.nn import functional as F

from ..data.checkpoint import MAX_INPUT_TOKENS, FloatArray
from ..data.examples import Example, Words
from ..data.text_io import read_lines
from ..languages import load_language
from ..languages.base import Language
from ..reference.templates import SEPARATOR, build_template, compute_gold_flags, sample_noisy_flags
from .batches import Batch, NumpyBatch, sample_batches
from .config import TrainingConfig
from .device import compile_on_gpu
from .loop import Phase, run_phase
from .noise import NoiseSampler
from .t5 import T5, pack_sequence_pairs
from .tagger import DROPOUT, Tagger


class CorrectorItem(NamedTuple):
    target: Words
    # One in pretraining. In fine-tuning, the predicted and the gold template.
    templates: list[Words]


class FineTuningPhase(NamedTuple):
    split_name: str
    # Multiplies `Language.corrector_epochs`.
    epoch_fraction: float
    learning_rate: float
    reserved_seconds: float


FINE_TUNING_PHASES = [FineTuningPhase("train", 1, 1e-3, 18), FineTuningPhase("focus", 0.5, 5e-4, 2)]
# The fraction of fine-tuning items that are language modeling, which prevents forgetting it.
LANGUAGE_MODEL_FINE_TUNING_FRACTION = 0.08


def collate_items(model: T5, language: Language, items: list[CorrectorItem]) -> NumpyBatch | None:
    """Packs the `items` that fit in `MAX_INPUT_TOKENS`. All first templates precede all second templates."""
    texts = [language.join(words) for item in items for words in (item.target, *item.templates)]
    sequences = [encoding.ids for encoding in model.tokenizer.encode_batch_fast(texts)]
    group_size = 1 + len(items[0].templates)
    groups = [sequences[start : start + group_size] for start in range(0, len(sequences), group_size)]
    groups = [group for group in groups if max(map(len, group)) <= MAX_INPUT_TOKENS]
    if not groups:
        return None
    return pack_sequence_pairs(
        [(group[index], group[0]) for index in range(1, group_size) for group in groups]
    )


@compile_on_gpu
def compute_next_token_loss(states: Tensor, embeddings: Tensor, labels: Tensor) -> Tensor:
    return F.cross_entropy(F.linear(states, embeddings).float(), labels)


def compute_consistency_loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Returns TemplateGEC's loss. The two halves of `logits` are for the predicted and the gold templates."""
    log_probabilities = logits.float().log_softmax(-1)
    predicted, gold = log_probabilities.chunk(2)
    symmetric_kl = ((predicted.exp() - gold.exp()) * (predicted - gold)).sum(-1).mean()
    return F.nll_loss(log_probabilities, labels) + 0.5 * symmetric_kl


def sample_synthetic_item(noise: NoiseSampler, rng: Random) -> CorrectorItem:
    example = noise.sample_example(rng)
    if rng.random() < noise.language.language_model_share:
        return CorrectorItem(example.apply_edits(), [[SEPARATOR]])
    return CorrectorItem(
        example.apply_edits(), [build_template(example.words, sample_noisy_flags(example, rng))]
    )


def sample_annotated_item(
    scored_examples: list[tuple[Example, FloatArray]], clean_lines: list[str], rng: Random
) -> CorrectorItem:
    """Samples a fine-tuning item. `scored_examples` have the detector's error probability at each slot."""
    if rng.random() < LANGUAGE_MODEL_FINE_TUNING_FRACTION:
        return CorrectorItem(rng.choice(clean_lines).split(" "), [[SEPARATOR], [SEPARATOR]])
    example, error_probabilities = rng.choice(scored_examples)
    predicted_flags = (error_probabilities >= rng.uniform(0.3, 0.75)).tolist()
    templates = [
        build_template(example.words, flags) for flags in (predicted_flags, compute_gold_flags(example))
    ]
    return CorrectorItem(example.apply_edits(), templates)


def load_template_detector(config: TrainingConfig) -> Tagger:
    directory = (
        config.detector_checkpoint_directory or config.require_artifact("detector", "train detector").parent
    )
    return Tagger.from_checkpoint(directory)


def train_corrector(config: TrainingConfig) -> None:
    language = load_language(config.work_directory)
    model = T5(config.get_initial_model_directory("corrector"))
    detector = load_template_detector(config)
    collate = partial(collate_items, model, language)

    def compute_pretraining_loss(batch: Batch) -> Tensor:
        return compute_next_token_loss(model(batch, use_compiled=True), model.embeddings, batch["labels"])

    def compute_fine_tuning_loss(batch: Batch) -> Tensor:
        return compute_consistency_loss(F.linear(model(batch, DROPOUT), model.embeddings), batch["labels"])

    if config.pretraining_seconds:
        batch_size = config.compute_batch_size(13_000, config.read_split("train"))
        sample_item = partial(sample_synthetic_item, NoiseSampler(config, language))
        phase = Phase(
            name="corrector, synthetic",
            batches=sample_batches(sample_item, batch_size, collate),
            compute_loss=compute_pretraining_loss,
            parameter_groups=model.build_parameter_groups(3e-3),
            reserved_seconds=70,
        )
        run_phase(model, phase, config)

    clean_lines = read_lines(config.work_directory / "clean.txt")
    batch_size = max(2, int(256 * config.batch_size_scale))
    for split_name, epoch_fraction, learning_rate, reserved_seconds in FINE_TUNING_PHASES:
        examples = config.read_split(split_name)
        predictions = detector.predict([example.words for example in examples])
        scored_examples = [
            (example, prediction.error_probabilities)
            for example, prediction in zip(examples, predictions, strict=True)
        ]
        epochs = config.epoch_scale * language.corrector_epochs * epoch_fraction
        phase = Phase(
            name=f"corrector, {split_name}",
            batches=sample_batches(
                partial(sample_annotated_item, scored_examples, clean_lines), batch_size, collate
            ),
            compute_loss=compute_fine_tuning_loss,
            parameter_groups=model.build_parameter_groups(learning_rate),
            step_count=math.ceil(epochs * len(examples) / batch_size),
            reserved_seconds=reserved_seconds,
        )
        run_phase(model, phase, config)
    model.save(config.work_directory / "corrector")
