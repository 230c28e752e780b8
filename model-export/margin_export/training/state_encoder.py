"""A small transformer on the frozen detector's word states, which the parser and the edit classifier share."""

import logging
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import numpy as np
import onnxruntime
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from ..data import state_heads
from ..data.checkpoint import MAX_INPUT_TOKENS, Weights
from ..data.examples import Words
from ..data.state_heads import HIDDEN_SIZE, MAX_OFFSET
from ..languages import load_language
from ..reference.tokenization import SubwordEncoder

BATCH_SIZE = 32
WEIGHT_DECAY = 0.05
MASKED_SCORE = -1e4

Sample = TypeVar("Sample")

logger = logging.getLogger("margin")


class StateExtractor:
    """Runs a pack's quantized lower graph, so that a head is fitted to the states that the engine computes."""

    def __init__(self, checkpoint_directory: Path, pack_directory: Path) -> None:
        self.encoder = SubwordEncoder(checkpoint_directory / "detector", load_language(checkpoint_directory))
        self.session = onnxruntime.InferenceSession(pack_directory / "lower.onnx")

    def fits_input(self, words: Words) -> bool:
        return len(self.encoder.encode(words).token_ids) <= MAX_INPUT_TOKENS

    def compute_states(self, words: Words) -> Tensor:
        """Returns the state of each word's first token, and of the end of the sentence."""
        encoding = self.encoder.encode(words)
        inputs = {
            "piece": np.array([encoding.token_ids], np.int32),
            "shape": np.array([encoding.token_type_ids], np.int32),
            "position": np.arange(len(encoding.token_ids), dtype=np.int32)[None],
            "slot": np.array(encoding.slot_positions, np.int32),
        }
        [states] = self.session.run(["state"], inputs)
        return torch.from_numpy(states[0, encoding.slot_positions]).half()


def compute_offset_ids(slot_count: int) -> Tensor:
    """Returns the clamped offset from each slot to each other, shifted to start at 0."""
    indices = torch.arange(slot_count)
    return (indices[None] - indices[:, None]).clamp(-MAX_OFFSET, MAX_OFFSET) + MAX_OFFSET


class StateEncoderLayer(nn.Module):
    def __init__(self, dropout: float) -> None:
        super().__init__()
        self.qkv = nn.Linear(HIDDEN_SIZE, 3 * HIDDEN_SIZE)
        self.mix = nn.Linear(HIDDEN_SIZE, HIDDEN_SIZE)
        self.up = nn.Linear(HIDDEN_SIZE, state_heads.FEED_FORWARD_SIZE)
        self.down = nn.Linear(state_heads.FEED_FORWARD_SIZE, HIDDEN_SIZE)
        self.norm1 = nn.LayerNorm(HIDDEN_SIZE, state_heads.EPSILON)
        self.norm2 = nn.LayerNorm(HIDDEN_SIZE, state_heads.EPSILON)
        # The attention bias by head and offset. Initially, each head prefers a different radius.
        slopes = 2.0 ** -torch.arange(state_heads.ATTENTION_HEAD_COUNT)
        self.offset_bias = nn.Parameter(-slopes[:, None] * torch.arange(-MAX_OFFSET, MAX_OFFSET + 1).abs())
        self.dropout = nn.Dropout(dropout)

    def forward(self, x: Tensor, is_slot: Tensor) -> Any:
        bias = self.offset_bias[:, compute_offset_ids(x.shape[1])] + MASKED_SCORE * ~is_slot[:, None, None]
        qkv = self.qkv(x).unflatten(-1, (3, state_heads.ATTENTION_HEAD_COUNT, -1))
        queries, keys, values = qkv.permute(2, 0, 3, 1, 4)
        attended = F.scaled_dot_product_attention(queries, keys, values, bias).transpose(1, 2).flatten(2)
        x = self.norm1(x + self.dropout(self.mix(attended)))
        return self.norm2(x + self.dropout(self.down(F.gelu(self.up(x)))))


class StateEncoder(nn.Module):
    def __init__(self, state_size: int, dropout: float) -> None:
        super().__init__()
        self.project = nn.Linear(state_size, HIDDEN_SIZE)
        self.layers = nn.ModuleList(StateEncoderLayer(dropout) for _ in range(state_heads.LAYER_COUNT))

    def encode(self, x: Tensor, is_slot: Tensor) -> Tensor:
        for layer in self.layers:
            x = layer(x, is_slot)
        return x

    def get_weights(self) -> Weights:
        return {name: tensor.numpy() for name, tensor in self.state_dict().items()}


def pad_rows(tensors: Iterable[Tensor], padding_value: float = 0) -> Tensor:
    return nn.utils.rnn.pad_sequence(list(tensors), batch_first=True, padding_value=padding_value)


def fit_encoder(
    model: StateEncoder,
    samples: Sequence[Sample],
    get_length: Callable[[Sample], int],
    compute_loss: Callable[[Sequence[Sample]], Tensor],
    epoch_count: int,
    learning_rate: float,
) -> None:
    """Minimizes `compute_loss` with AdamW on batches of samples of similar length."""
    rng = Random(0)
    batch_starts = range(0, len(samples), BATCH_SIZE)
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, learning_rate, epoch_count * len(batch_starts) + 1, pct_start=0.1, anneal_strategy="linear"
    )
    model.train()
    for epoch in range(epoch_count):
        ordered_samples = sorted(samples, key=lambda sample: get_length(sample) + 4 * rng.random())
        total_loss = 0.0
        for start in rng.sample(batch_starts, len(batch_starts)):
            loss = compute_loss(ordered_samples[start : start + BATCH_SIZE])
            optimizer.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            schedule.step()
            total_loss += loss.item()
        logger.info("epoch %d: loss %.3f", epoch + 1, total_loss / len(batch_starts))
    model.eval()
