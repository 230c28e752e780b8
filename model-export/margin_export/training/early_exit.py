"""Fits a detector's early exit, which lets clearly correct words skip the upper layers.

The exit head, a small MLP, predicts the detector's output from the lower layers' states. Tokens with a low
error probability exit; the rest are active. Each upper layer gets the exited tokens' keys and values from a
KV projection, a linear map of those same states. The detector's own weights are frozen.
"""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from ..data.checkpoint import EARLY_EXIT_THRESHOLD, MAX_INPUT_TOKENS, save_early_exit_weights
from ..data.examples import Words
from ..data.text_io import read_lines
from ..languages.base import Language
from ..reference.tokenization import Encoding
from .tagger import EncoderLayer, Tagger

SENTENCE_BATCH_SIZE = 32
EXIT_HEAD_HIDDEN_SIZE = 128
EXIT_HEAD_STEP_COUNT = 12_000
EXIT_HEAD_BATCH_SIZE = 256
EXIT_HEAD_LEARNING_RATE = 3e-3
KV_PROJECTION_L2_PENALTY = 10
KV_PROJECTION_EPOCHS = 3
KV_PROJECTION_LEARNING_RATE = 3e-4


class LayerActivations(NamedTuple):
    """The full detector's activations for a batch of sentences of equal length."""

    # The output of the last lower layer and of each upper layer: (layers, sentences, tokens, hidden size).
    states: Tensor
    is_slot: Tensor
    # For each token, the position of the first token of its word.
    word_starts: Tensor


def add_synthetic_errors(words: Words, language: Language, rng: Random) -> Words:
    """Adds errors that are too rare in the corpora for the exit head to learn."""
    if words and rng.random() < 0.4:
        index = rng.randrange(len(words))
        length, corrupted_words = language.slip(words, index, rng)
        words = [*words[:index], *corrupted_words, *words[index + length :]]
    if words and not words[-1].isalnum() and rng.random() < 0.08:
        words = words[:-1]
    return [word.lower() for word in words] if rng.random() < 0.03 else words


def compute_soft_targets(tagger: Tagger, final_states: Tensor) -> Tensor:
    """Returns the kind head's distribution, rescaled to the highest error probability of any head."""
    logits = [head(final_states) for head in tagger.heads]
    correct_probabilities = torch.stack([head_logits.softmax(1)[:, :1] for head_logits in logits]).amin(0)
    return torch.cat([correct_probabilities, (1 - correct_probabilities) * logits[-1][:, 1:].softmax(1)], 1)


def compute_activations(
    tagger: Tagger, layers: list[EncoderLayer], encodings: list[Encoding], lower_layer_count: int
) -> LayerActivations:
    token_ids = torch.tensor([encoding.token_ids for encoding in encodings])
    token_type_ids = torch.tensor([encoding.token_type_ids for encoding in encodings])
    positions = torch.arange(token_ids.shape[1])
    states = [tagger.embed(token_ids, positions, token_type_ids)]
    for layer in layers:
        states.append(layer(states[-1], None, 0.0))
    is_slot = torch.stack(
        [torch.isin(positions, torch.tensor(encoding.slot_positions)) for encoding in encodings]
    )
    return LayerActivations(
        torch.stack(states[lower_layer_count:]), is_slot, (positions * is_slot).cummax(1).values
    )


def minimize_loss(
    compute_loss: Callable[[int], Tensor],
    batch_indices: Sequence[int],
    model: nn.Module,
    learning_rate: float,
) -> None:
    """Takes one AdamW step for each of `batch_indices`, with a one-cycle schedule."""
    optimizer = torch.optim.AdamW(model.parameters(), learning_rate, weight_decay=0.1)
    scheduler = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, learning_rate, total_steps=max(len(batch_indices), 10)
    )
    with torch.enable_grad():
        for batch_index in batch_indices:
            optimizer.zero_grad()
            torch.autograd.backward(compute_loss(batch_index))
            optimizer.step()
            scheduler.step()


def fit_exit_head(tagger: Tagger, batches: list[LayerActivations]) -> nn.Module:
    states, final_states = torch.cat([batch.states[[0, -1]][:, batch.is_slot] for batch in batches], 1)
    targets = torch.cat([compute_soft_targets(tagger, chunk) for chunk in final_states.split(4096)])
    mean = states.mean(0)
    std = states.std(0)
    hidden_layer = nn.Linear(len(mean), EXIT_HEAD_HIDDEN_SIZE)
    output_layer = nn.Linear(EXIT_HEAD_HIDDEN_SIZE, targets.shape[1])
    exit_head = nn.Sequential(OrderedDict(hidden=hidden_layer, gelu=nn.GELU(), kind=output_layer))

    def compute_loss(_: int) -> Tensor:
        indices = torch.randint(len(states), (EXIT_HEAD_BATCH_SIZE,))
        return F.cross_entropy(exit_head(F.dropout((states[indices] - mean) / std, 0.1)), targets[indices])

    minimize_loss(compute_loss, range(EXIT_HEAD_STEP_COUNT), exit_head, EXIT_HEAD_LEARNING_RATE)
    # Fold the input standardization into the hidden layer.
    hidden_layer.weight.div_(std)
    hidden_layer.bias.sub_(hidden_layer.weight @ mean)
    return exit_head


def compute_active_mask(exit_head: nn.Module, batch: LayerActivations) -> Tensor:
    """Returns whether each token is active. All tokens of a word follow its slot."""
    error_probabilities = 1 - exit_head(batch.states[0]).softmax(-1)[..., 0]
    is_active_slot: Tensor = (error_probabilities >= EARLY_EXIT_THRESHOLD) & batch.is_slot
    return is_active_slot.gather(1, batch.word_starts)


def initialize_kv_projections(
    upper_layers: list[EncoderLayer], batches: list[LayerActivations], active_masks: list[Tensor]
) -> nn.ModuleList:
    """Fits the projections by ridge regression. The first upper layer takes the lower states, so has none."""
    exited_states = torch.cat(
        [batch.states[:-1, ~is_active] for batch, is_active in zip(batches, active_masks, strict=True)], 1
    )
    hidden_size = exited_states.shape[2]
    design_matrix = F.pad(exited_states[0], (0, 1), value=1.0).double()
    gram_matrix = design_matrix.T @ design_matrix + KV_PROJECTION_L2_PENALTY * torch.eye(hidden_size + 1)
    projections = nn.ModuleList()
    for layer, layer_inputs in zip(upper_layers[1:], exited_states[1:], strict=True):
        coefficients = torch.linalg.solve(gram_matrix, design_matrix.T @ layer_inputs.double()).float()
        kv_weight = layer.qkv.weight[hidden_size:]
        projection = nn.Linear(hidden_size, 2 * hidden_size)
        projection.weight.copy_(kv_weight @ coefficients[:-1].T)
        projection.bias.copy_(kv_weight @ coefficients[-1] + layer.qkv.bias[hidden_size:])
        projections.append(projection)
    return projections


def run_upper_layers(
    upper_layers: list[EncoderLayer], projections: nn.ModuleList, lower_states: Tensor, is_active: Tensor
) -> Tensor:
    """Returns the final states of the active tokens."""
    x = lower_states[is_active]
    hidden_size = lower_states.shape[2]
    for layer, projection in zip(upper_layers, [None, *projections], strict=True):
        if projection is None:
            qkv = layer.qkv(lower_states)
        else:
            qkv = F.pad(projection(lower_states), (hidden_size, 0)).index_put((is_active,), layer.qkv(x))
        x = layer.apply_post_attention(x, layer.apply_attention(qkv, None)[is_active], 0.0)
    return x


def fit_kv_projections(
    tagger: Tagger, upper_layers: list[EncoderLayer], batches: list[LayerActivations], exit_head: nn.Module
) -> nn.ModuleList:
    """Trains the projections so that the heads' outputs at active slots match those of the full detector."""
    active_masks = [compute_active_mask(exit_head, batch) for batch in batches]
    projections = initialize_kv_projections(upper_layers, batches, active_masks)

    def compute_loss(batch_index: int) -> Tensor:
        states, is_slot, _ = batches[batch_index]
        is_active = active_masks[batch_index]
        approximate_states = run_upper_layers(upper_layers, projections, states[0], is_active)[
            is_slot[is_active]
        ]
        exact_states = states[-1, is_slot & is_active]
        losses = [
            F.cross_entropy(head(approximate_states), head(exact_states).softmax(1), reduction="sum")
            for head in tagger.heads
        ]
        return torch.stack(losses).sum()

    batch_indices = [
        int(index) for _ in range(KV_PROJECTION_EPOCHS) for index in torch.randperm(len(batches))
    ]
    minimize_loss(compute_loss, batch_indices, projections, KV_PROJECTION_LEARNING_RATE)
    return projections


def batch_by_length(encodings: list[Encoding]) -> list[list[Encoding]]:
    """Groups `encodings` into batches of equal token count, which need no padding."""
    batches = []
    sorted_encodings = sorted(encodings, key=lambda encoding: len(encoding.token_ids))
    for _, group in groupby(sorted_encodings, lambda encoding: len(encoding.token_ids)):
        bucket = list(group)
        batches += [
            bucket[start : start + SENTENCE_BATCH_SIZE]
            for start in range(0, len(bucket), SENTENCE_BATCH_SIZE)
        ]
    return batches


@torch.no_grad()
def fit_early_exit(checkpoint_directory: Path, sentences_path: Path, lower_layer_count: int) -> None:
    torch.manual_seed(0)
    tagger = Tagger.from_checkpoint(checkpoint_directory).cpu().requires_grad_(False)
    layers = [layer for layer in tagger.layers if isinstance(layer, EncoderLayer)]
    if not 0 < lower_layer_count < len(layers) - 1:
        raise ValueError(
            f"--lower ({lower_layer_count}) must be from 1 to {len(layers) - 2} "
            f"for a detector of {len(layers)} layers"
        )
    language = tagger.tags.language
    rng = Random(0)
    sentences = (
        add_synthetic_errors(language.split(line), language, rng) for line in read_lines(sentences_path)
    )
    encodings = [
        encoding
        for encoding in map(tagger.subword_encoder.encode, sentences)
        if len(encoding.token_ids) <= MAX_INPUT_TOKENS
    ]
    if not encodings:
        raise ValueError(f"{sentences_path} contains no sentence of at most {MAX_INPUT_TOKENS} tokens")
    batches = [
        compute_activations(tagger, layers, batch, lower_layer_count) for batch in batch_by_length(encodings)
    ]
    exit_head = fit_exit_head(tagger, batches)
    projections = fit_kv_projections(tagger, layers[lower_layer_count:], batches, exit_head)
    # Checkpoints name the exit head `guess`, and a KV projection `settled`.
    state_dict = exit_head.state_dict(prefix="guess.")
    for layer_index, projection in enumerate(projections, lower_layer_count + 1):
        state_dict |= projection.state_dict(prefix=f"layers.{layer_index}.settled.")
    save_early_exit_weights(
        {name: tensor.numpy() for name, tensor in state_dict.items()}, checkpoint_directory / "detector"
    )
