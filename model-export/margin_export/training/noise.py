"""Synthetic learner errors, from rules and from the noise model: a tagger trained on inverted examples."""

from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from ..data.examples import Example, build_corrupted_example
from ..data.text_io import read_lines
from ..languages import load_language
from ..languages.base import Language
from ..reference.tagging import FIRST_CHANGE_TAG_ID, TagVocabulary
from .batches import NumpyBatch, stream_batches
from .config import TrainingConfig
from .device import DEVICE, enable_mixed_precision
from .fine_tuning import LearningRates, TaggerTrainer
from .tagger import Tagger

# Each sentence gets one sample of tags for each of these multipliers of the noise model's error odds.
ERROR_ODDS_MULTIPLIERS = [0.8, 1.0, 1.2, 1.5, 1.8, 2.2, 2.8, 1.0]
# The probability that a slot has its own random numbers. Otherwise it reuses the previous slot's, so that an
# error can span several words.
INDEPENDENT_SLOT_PROBABILITY = 0.55
CLEAN_SENTENCE_PROBABILITY = 0.04
# A sentence's number of rule-based errors is a uniform choice from these.
RULE_ERROR_COUNTS = [0, 0, 0, 1, 1, 2]
SAMPLES_FILE_NAME = "noise/samples.npy"


def compute_slot_offsets(lines: list[str]) -> NDArray[np.int64]:
    """Returns the index of each line's first slot, then the total number of slots."""
    return np.cumsum([0] + [line.count(" ") + 2 for line in lines])


def sample_tags(logits: Tensor) -> Tensor:
    """Samples tag ids from one head's `logits`, with shape (slots, odds multipliers)."""
    cumulative = logits.float().softmax(-1)[:, FIRST_CHANGE_TAG_ID:].cumsum(-1)
    error_probabilities = cumulative[:, -1:]
    multipliers = torch.tensor(ERROR_ODDS_MULTIPLIERS, device=DEVICE)
    slot_count = len(logits)
    is_independent = torch.rand(slot_count, device=DEVICE) < INDEPENDENT_SLOT_PROBABILITY
    source_slots = (torch.arange(slot_count, device=DEVICE) * is_independent).cummax(0).values
    tag_samples, error_samples = torch.rand(2, slot_count, len(multipliers), device=DEVICE)[:, source_slots]
    tag_indices = torch.searchsorted(cumulative, tag_samples * error_probabilities).clamp_max(
        cumulative.shape[1] - 1
    )
    scaled_probabilities = error_probabilities * multipliers
    has_error = error_samples < scaled_probabilities / (scaled_probabilities + 1 - error_probabilities)
    return torch.where(has_error, tag_indices + FIRST_CHANGE_TAG_ID, 0)


def train_noise_model(config: TrainingConfig) -> None:
    """Trains the noise model, and saves the tags that it samples for every sentence of clean.txt."""
    examples = [example for example in map(Example.invert, config.read_split("train")) if example.words]
    # One common word guarantees that each head has a tag to sample, whatever the corpus.
    tags = TagVocabulary.from_examples(load_language(config.work_directory), examples, common_tags=(1, 1))
    model = Tagger(config.require_artifact("backbones/teacher", "prepare"), tags)
    TaggerTrainer(model, config).fine_tune(
        "noise",
        examples,
        LearningRates(6e-5, 2e-3),
        epochs=min(4, 330_000 / len(examples)),
        words_per_batch=5100,
        reserved_seconds=0,
    )

    clean_lines = read_lines(config.work_directory / "clean.txt")
    batch_size = config.compute_batch_size(50_000, examples)
    slot_offsets = compute_slot_offsets(clean_lines)

    def generate_batches(shard: slice, _: Random) -> Iterator[NumpyBatch]:
        for start in range(0, len(clean_lines), batch_size)[shard]:
            lines = clean_lines[start : start + batch_size]
            encodings = [model.subword_encoder.encode(line.split(" ")) for line in lines]
            yield {**model.pack_inputs(encodings), "slot_offset": slot_offsets[start : start + 1]}

    samples = torch.zeros(
        int(slot_offsets[-1]), len(ERROR_ODDS_MULTIPLIERS), 2, dtype=torch.int16, device=DEVICE
    )
    for batch in stream_batches(generate_batches):
        with torch.no_grad(), enable_mixed_precision():
            tag_ids = torch.stack([sample_tags(logits) for logits in model(batch).logits[:2]], -1)
        offset = int(batch["slot_offset"])
        samples[offset : offset + len(tag_ids)] = tag_ids
    (config.work_directory / "noise").mkdir(exist_ok=True)
    tags.save(config.work_directory / "noise")
    np.save(config.work_directory / SAMPLES_FILE_NAME, samples.cpu().numpy())


class NoiseSampler:
    def __init__(self, config: TrainingConfig, language: Language) -> None:
        samples_path = config.require_artifact(SAMPLES_FILE_NAME, "train noise")
        # The edit and insert tag ids, with shape (slots, odds multipliers, 2).
        self.samples = np.load(samples_path, mmap_mode="r").view(np.ndarray)
        self.language = language
        self.tags = TagVocabulary.load(language, config.work_directory / "noise")
        self.clean_lines = read_lines(config.work_directory / "clean.txt")
        self.slot_offsets = compute_slot_offsets(self.clean_lines)
        if self.slot_offsets[-1] != len(self.samples):
            raise ValueError(
                f"{samples_path} has {len(self.samples)} slots, but clean.txt has {self.slot_offsets[-1]}: "
                "run `margin-export train noise` again"
            )

    def sample_example(self, rng: Random) -> Example:
        """Returns a random clean sentence with synthetic errors."""
        line_index = rng.randrange(len(self.clean_lines))
        clean_words = self.clean_lines[line_index].split(" ")
        if rng.random() < CLEAN_SENTENCE_PROBABILITY:
            return Example(clean_words, [])
        slot_range = slice(self.slot_offsets[line_index], self.slot_offsets[line_index + 1])
        edit_ids, insert_ids = self.samples[slot_range, rng.randrange(len(ERROR_ODDS_MULTIPLIERS))].T.tolist()
        slots = self.tags.apply_tags(
            clean_words, edit_ids, insert_ids, lambda word: self.language.misspell(word, rng)
        )
        for _ in range(rng.choice(RULE_ERROR_COUNTS)):
            start = rng.randrange(len(clean_words))
            length, corrupted_words = self.language.slip(clean_words, start, rng)
            if slots[start : start + length] == [[word] for word in clean_words[start : start + length]]:
                slots[start : start + length] = [corrupted_words] + [[] for _ in range(length - 1)]
        example = build_corrupted_example(clean_words, slots)
        return example if example.words else Example(clean_words, [])
