"""Collation, losses and fine-tuning for the three taggers: the detector, teacher and noise model."""

import math
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from ..data.checkpoint import HEAD_NAMES, MAX_INPUT_TOKENS
from ..data.examples import Example
from ..reference.tagging import UNKNOWN_KIND_ID
from .batches import Batch, NumpyBatch, shuffle_batches
from .config import TrainingConfig
from .loop import Phase, run_phase
from .tagger import DROPOUT, Tagger

# Prefixes the batch keys of the teacher's inputs, which have their own tokenization.
TEACHER_KEY_PREFIX = "teacher."


class LearningRates(NamedTuple):
    body: float
    head: float


def compute_label_loss(logits: list[Tensor], batch: Batch) -> Tensor:
    """Returns the heads' cross-entropy. An error of unknown kind is marginalized over all error kinds."""
    edit_logits, insert_logits, kind_logits = logits
    log_probabilities = kind_logits.float().log_softmax(-1)
    known_kind = log_probabilities.gather(1, batch["kind"].clamp_min(0)[:, None])[:, 0]
    any_error_kind = log_probabilities[:, 1:].logsumexp(-1)
    kind_loss = -torch.where(batch["kind"] == UNKNOWN_KIND_ID, any_error_kind, known_kind).mean()
    tag_loss = F.cross_entropy(edit_logits, batch["edit"]) + F.cross_entropy(insert_logits, batch["insert"])
    return tag_loss + 0.5 * kind_loss


@dataclass
class TaggerTrainer:
    """Trains `model`. With a `teacher`, it also distills that model's probabilities and hidden states."""

    model: Tagger
    config: TrainingConfig
    teacher: Tagger | None = None

    def collate(self, examples: list[Example]) -> NumpyBatch | None:
        """Packs the `examples` that fit in `MAX_INPUT_TOKENS`, or returns None if there are none."""
        taggers = {"": self.model} | ({TEACHER_KEY_PREFIX: self.teacher} if self.teacher else {})
        labels = []
        inputs = []
        for example in examples:
            encodings = {
                prefix: tagger.subword_encoder.encode(example.words) for prefix, tagger in taggers.items()
            }
            if all(len(encoding.token_ids) <= MAX_INPUT_TOKENS for encoding in encodings.values()):
                labels.append(self.model.tags.compute_labels(example))
                inputs.append(encodings)
        if not inputs:
            return None
        labels_by_head = zip(HEAD_NAMES, zip(*labels, strict=True), strict=True)
        arrays = {head: np.fromiter(chain(*label_ids), np.int64) for head, label_ids in labels_by_head}
        for prefix, tagger in taggers.items():
            arrays |= tagger.pack_inputs([encodings[prefix] for encodings in inputs], prefix)
        return arrays

    def compute_loss(self, batch: Batch, *, is_fine_tuning: bool) -> Tensor:
        states, logits = self.model(batch, dropout=DROPOUT * is_fine_tuning, use_compiled=not is_fine_tuning)
        if not self.teacher:
            return compute_label_loss(logits, batch)
        with torch.no_grad():
            teacher_states, teacher_logits = self.teacher(batch, TEACHER_KEY_PREFIX, use_compiled=True)
        loss: Tensor = 0.5 * F.mse_loss(states.float(), teacher_states) / teacher_states.var(0).mean()
        for student_head_logits, teacher_head_logits in zip(logits, teacher_logits, strict=True):
            loss += F.kl_div(
                student_head_logits.log_softmax(-1),
                teacher_head_logits.log_softmax(-1),
                reduction="batchmean",
                log_target=True,
            )
        # Pretraining batches include unannotated learner text, which has no labels.
        return loss + compute_label_loss(logits, batch) if is_fine_tuning else loss

    def fine_tune(
        self,
        phase_name: str,
        examples: list[Example],
        learning_rates: LearningRates,
        *,
        epochs: float,
        words_per_batch: int,
        reserved_seconds: float,
    ) -> None:
        batch_size = self.config.compute_batch_size(words_per_batch, examples)
        phase = Phase(
            name=phase_name,
            batches=shuffle_batches(examples, batch_size, self.collate),
            compute_loss=partial(self.compute_loss, is_fine_tuning=True),
            parameter_groups=self.model.build_parameter_groups(*learning_rates),
            step_count=math.ceil(self.config.epoch_scale * epochs * len(examples) / batch_size),
            reserved_seconds=reserved_seconds,
        )
        run_phase(self.model, phase, self.config)
