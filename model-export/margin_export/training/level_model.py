"""The level model's forward pass. `app/assessment/src/level` has the same one in Rust."""

import json
import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .state_encoder import pad_rows

TOPIC_SIZE = 48
REDUCED_STATE_SIZE = 8
HIDDEN_SIZE = 48
STATE_DROPOUT = 0.2
ITERATION_COUNT = 2
MAX_TOPIC_TOKENS = 30
MIN_TOKEN_COUNT = 20
MAX_TOKEN_COUNT = 300
SIMILARITY_COUNT = 3
OVERLAP_FEATURE_COUNT = 5
# The scores of ELLIPSE that train the profile's grammar, vocabulary, sentences and linking.
SKILL_SCORE_NAMES = ("grammar", "vocabulary", "syntax", "cohesion")
SIGNIFICANT_DIGITS = 4


class Sentence(NamedTuple):
    token_count: int
    state: Tensor
    rates: Tensor
    topic_words: frozenset[str]


class Essay:
    def __init__(
        self, sentences: list[Sentence], rating: float = math.nan, scores: dict[str, float] | None = None
    ) -> None:
        self.sentences = sentences
        self.rating = rating
        self.scores = scores or {}

    @cached_property
    def tensors(self) -> tuple[Tensor, ...]:
        """The rows that the essay adds to each field of a `Batch`."""
        token_counts, states, rates, _ = zip(*self.sentences, strict=True)
        return (
            torch.tensor(token_counts, dtype=torch.float32),
            torch.stack(states),
            torch.stack(rates),
            compute_overlap_features(self.sentences),
        )


class Batch(NamedTuple):
    """Each tensor's first dimensions are essays and sentences. Padding has a token count of 0."""

    token_counts: Tensor
    states: Tensor
    rates: Tensor
    overlap_features: Tensor

    @classmethod
    def from_essays(cls, essays: Sequence[Essay]) -> "Batch":
        return cls(*map(pad_rows, zip(*(essay.tensors for essay in essays), strict=True)))


def read_essays(path: Path) -> list[Essay]:
    """Reads the output of `margin eval levels --examples`."""
    essays = []
    with path.open(encoding="utf-8") as file:
        for example in map(json.loads, file):
            sentences = [
                Sentence(
                    sentence["token_count"],
                    torch.tensor(sentence["state"]),
                    torch.tensor(sentence["rates"]),
                    frozenset(sentence["topic_words"]),
                )
                for sentence in example["sentences"]
            ]
            essays.append(Essay(sentences, example["rating"], example["scores"]))
    if len(essays) < 2:
        raise ValueError(f"{path} has {len(essays)} essays; at least 2 are required")
    return essays


def compute_overlap_features(sentences: Sequence[Sentence]) -> Tensor:
    """Describes the topic words that each sentence shares with the others."""
    indices_by_word = defaultdict(list)
    for index, sentence in enumerate(sentences):
        for word in sentence.topic_words:
            indices_by_word[word].append(index)
    rows = []
    for index, sentence in enumerate(sentences):
        occurrences = [indices_by_word[word] for word in sentence.topic_words]
        rows.append(
            [
                len(occurrences),
                sum(len(indices) > 1 for indices in occurrences),
                sum(indices[0] < index for indices in occurrences),
                max((len(indices) - 1 for indices in occurrences), default=0),
                int(index == 0),
            ]
        )
    return torch.tensor(rows, dtype=torch.float32).log1p()


class StandardizedLinear(nn.Linear):
    """A linear layer that first standardizes its input. `to_json` folds that step into the weights."""

    def __init__(self, input_mean: Tensor, input_scale: Tensor, output_size: int) -> None:
        super().__init__(len(input_mean), output_size)
        self.input_mean = input_mean
        self.input_scale = input_scale
        self.dropout = nn.Dropout(0)

    def forward(self, input: Tensor) -> Tensor:
        return super().forward(self.dropout((input - self.input_mean) / self.input_scale))

    def to_json(self) -> dict[str, Any]:
        weight = [
            [float(f"{value:.{SIGNIFICANT_DIGITS}g}") for value in row]
            for row in (self.weight / self.input_scale).tolist()
        ]
        bias = self.bias - torch.tensor(weight) @ self.input_mean
        return {"weight": weight, "bias": [round(value, 5) for value in bias.tolist()]}


def compute_statistics(rows: Tensor, min_scale: float = 0.01) -> tuple[Tensor, Tensor]:
    return rows.mean(0), rows.std(0) + min_scale


def create_unit_statistics(size: int) -> tuple[Tensor, Tensor]:
    return torch.zeros(size), torch.ones(size)


def compute_means(batch: Batch, weights: Tensor) -> tuple[Tensor, Tensor]:
    """Returns each essay's weighted mean state, and the square roots of its weighted mean rates."""
    shares = (weights / weights.sum(1, keepdim=True))[:, None]
    return (shares @ batch.states)[:, 0], (shares @ batch.rates)[:, 0].clamp(min=1e-12).sqrt()


class RelatednessModel(nn.Module):
    def __init__(self, state_statistics: tuple[Tensor, Tensor]) -> None:
        super().__init__()
        self.topic = StandardizedLinear(*state_statistics, TOPIC_SIZE)
        self.topic.dropout.p = STATE_DROPOUT
        feature_count = SIMILARITY_COUNT + OVERLAP_FEATURE_COUNT
        # The small scale lets these few weights grow at the learning rate of the others.
        self.classifier = StandardizedLinear(torch.zeros(feature_count), torch.full([feature_count], 0.2), 1)
        self.classifier.weight.data = (torch.arange(feature_count) < SIMILARITY_COUNT)[None] * 0.4

    def forward(self, batch: Batch) -> Tensor:
        """Returns the logit that each sentence belongs to its essay."""
        topics = F.normalize(self.topic(batch.states), dim=-1)
        probabilities = torch.ones_like(batch.token_counts)
        for _ in range(ITERATION_COUNT):
            weighted = topics * (probabilities * batch.token_counts.clamp(max=MAX_TOPIC_TOKENS))[..., None]
            preceding = weighted.cumsum(1) - weighted
            following = weighted.flip(1).cumsum(1).flip(1) - weighted
            pairs = (topics, preceding + following), (topics, preceding), (preceding, weighted + following)
            similarities = torch.stack([F.cosine_similarity(*pair, dim=-1, eps=1e-4) for pair in pairs], -1)
            logits: Tensor = self.classifier(torch.cat([similarities, batch.overlap_features], -1))[..., 0]
            probabilities = logits.sigmoid()
        return logits


class LevelModel(nn.Module):
    def __init__(self, essays: Sequence[Essay]) -> None:
        """Takes the statistics that standardize each layer's input from `essays`."""
        super().__init__()
        batch = Batch.from_essays(essays)
        states, rates = compute_means(batch, batch.token_counts)
        sentence_statistics = compute_statistics(batch.states[batch.token_counts > 0])
        self.relatedness = RelatednessModel(sentence_statistics)
        self.state = StandardizedLinear(*sentence_statistics, REDUCED_STATE_SIZE)
        self.state.dropout.p = STATE_DROPOUT
        rate_mean, rate_scale = compute_statistics(rates)
        statistics = [
            create_unit_statistics(REDUCED_STATE_SIZE),
            (rate_mean, 2 * rate_scale),
            # Typical values of the length features.
            (torch.tensor([5, 170, 0.9]), torch.tensor([0.5, 100, 0.2])),
        ]
        self.hidden = StandardizedLinear(*concatenate_statistics(statistics), HIDDEN_SIZE)
        self.score = StandardizedLinear(
            *concatenate_statistics([*statistics, create_unit_statistics(HIDDEN_SIZE)]), 1
        )
        self.score.weight.data[:, :-HIDDEN_SIZE] = 0
        self.score.bias.data.fill_(sum(essay.rating for essay in essays) / len(essays))
        self.profile = StandardizedLinear(
            *compute_statistics(torch.cat([states, rates], 1)), len(SKILL_SCORE_NAMES)
        )

    def compute_weights(self, batch: Batch) -> Tensor:
        weights: Tensor = self.relatedness(batch).sigmoid() * batch.token_counts
        return weights

    def forward(self, batch: Batch) -> Tensor:
        """Returns each essay's score, before it is clamped to the scale."""
        weights = self.compute_weights(batch)
        state, rates = compute_means(batch, weights)
        length = weights.sum(1).clamp(MIN_TOKEN_COUNT, MAX_TOKEN_COUNT)
        length_features = torch.stack([length.log(), length, weights.sum(1) / batch.token_counts.sum(1)], 1)
        features = torch.cat([self.state(state), rates, length_features], 1)
        scores: Tensor = self.score(torch.cat([features, self.hidden(features).tanh()], 1))
        return scores[:, 0]

    def to_json(self) -> dict[str, Any]:
        return {"relatedness": export_layers(self.relatedness)} | export_layers(self)


def export_layers(module: nn.Module) -> dict[str, Any]:
    children = module.named_children()
    return {name: child.to_json() for name, child in children if isinstance(child, StandardizedLinear)}


def concatenate_statistics(statistics: Sequence[tuple[Tensor, Tensor]]) -> tuple[Tensor, Tensor]:
    means, scales = zip(*statistics, strict=True)
    return torch.cat(means), torch.cat(scales)
