"""Fits the level model: relatedness first, then the score, the profile and the width of the range."""

import json
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from pathlib import Path
from random import Random

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .level_model import SKILL_SCORE_NAMES, Batch, Essay, LevelModel, compute_means, read_essays
from .state_encoder import logger

BATCH_SIZE = 48
RELATEDNESS_STEP_COUNT = 600
SCORE_STEP_COUNT = 1200
LEARNING_RATE = 5e-3
WEIGHT_DECAY = 0.05
# The penalty on the weights that read the mean state, which would otherwise learn the corpus's topics.
STATE_PENALTY = 0.5
# The weights of the other losses, relative to the squared error on CEFR ratings.
ANALYTIC_LOSS_WEIGHT = 0.3
EXCERPT_LOSS_WEIGHT = 0.12
PADDING_LOSS_WEIGHT = 0.7
EXCERPT_TOKEN_RANGE = (50, 130)
# The CEFR levels that correspond to one point of the analytic corpus's scale.
LEVELS_PER_POINT = 1.2
MAX_PADDING_SENTENCES = 14
# The probability that the padding is one passage, and not sentences from different essays.
PASSAGE_PADDING_PROBABILITY = 0.4
# Added to the relatedness logit, because padding is rarer in real essays than in its training batches.
RELATEDNESS_LOGIT_OFFSET = 1.0
PROFILE_PENALTY = 3000
# The share of dev essays whose level the range holds.
RANGE_COVERAGE = 0.84
MAX_SCORE = 5


def pad_essay(essay: Essay, other_essays: Sequence[Essay], rng: Random) -> Essay:
    """Returns `essay`, followed by sentences from `other_essays`."""
    count = rng.randint(1, min(MAX_PADDING_SENTENCES, 2 * len(essay.sentences)))
    if rng.random() < PASSAGE_PADDING_PROBABILITY:
        padding = rng.choice(other_essays).sentences[:count]
    else:
        padding = [rng.choice(other.sentences) for other in rng.choices(other_essays, k=count)]
    return Essay(essay.sentences + padding)


def take_excerpt(essay: Essay, rng: Random) -> Essay:
    """Returns the first sentences of `essay`, with its rating."""
    token_counts = list(accumulate(sentence.token_count for sentence in essay.sentences))
    min_token_count = rng.uniform(*EXCERPT_TOKEN_RANGE)
    return Essay(essay.sentences[: bisect_left(token_counts, min_token_count) + 1], essay.rating)


def get_ratings(essays: Sequence[Essay]) -> Tensor:
    return torch.tensor([essay.rating for essay in essays], dtype=torch.float32)


def minimize_loss(
    parameters: Iterable[nn.Parameter], step_count: int, compute_loss: Callable[[], Tensor]
) -> None:
    optimizer = torch.optim.AdamW(parameters, weight_decay=WEIGHT_DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, LEARNING_RATE, step_count + 1, pct_start=0.1, anneal_strategy="linear"
    )
    for _ in range(step_count):
        optimizer.zero_grad()
        compute_loss().backward()
        optimizer.step()
        schedule.step()


def fit_relatedness(model: LevelModel, essays: Sequence[Essay], rng: Random) -> None:
    """Trains the relatedness model to distinguish an essay's sentences from padding, and then freezes it."""

    def compute_loss() -> Tensor:
        originals = rng.choices(essays, k=BATCH_SIZE)
        batch = Batch.from_essays([pad_essay(essay, essays, rng) for essay in originals])
        original_counts = torch.tensor([len(essay.sentences) for essay in originals])
        is_original = torch.arange(batch.token_counts.shape[1]) < original_counts[:, None]
        is_sentence = batch.token_counts > 0
        return F.binary_cross_entropy_with_logits(
            model.relatedness(batch)[is_sentence], is_original[is_sentence].float()
        )

    minimize_loss(model.relatedness.parameters(), RELATEDNESS_STEP_COUNT, compute_loss)
    model.relatedness.requires_grad_(False).eval()
    model.relatedness.classifier.bias.data += RELATEDNESS_LOGIT_OFFSET


def fit_score(
    model: LevelModel, essays: Sequence[Essay], analytic_essays: Sequence[Essay], rng: Random
) -> None:
    """Fits the score to the ratings of `essays`, and its differences to those of `analytic_essays`.

    Excerpts keep their essay's rating, because the corpus has few short texts by strong writers. Any rise of
    the score from padding is penalized.
    """
    stronger_half = sorted(essays, key=lambda essay: essay.rating)[len(essays) // 2 :]

    def compute_loss() -> Tensor:
        originals = rng.choices(essays, k=BATCH_SIZE)
        scores = model(Batch.from_essays(originals))
        loss: Tensor = (
            F.mse_loss(scores, get_ratings(originals)) + STATE_PENALTY * model.state.weight.square().sum()
        )
        excerpts = [take_excerpt(essay, rng) for essay in rng.choices(essays, k=BATCH_SIZE)]
        loss += EXCERPT_LOSS_WEIGHT * F.mse_loss(model(Batch.from_essays(excerpts)), get_ratings(excerpts))
        analytic = rng.choices(analytic_essays, k=BATCH_SIZE // 4)
        analytic_errors = model(Batch.from_essays(analytic)) - LEVELS_PER_POINT * get_ratings(analytic)
        unpadded = originals[: BATCH_SIZE // 2]
        padded = [pad_essay(essay, rng.choice([essays, stronger_half]), rng) for essay in unpadded]
        model.eval()
        rises = F.relu(model(Batch.from_essays(padded)) - model(Batch.from_essays(unpadded)))
        model.train()
        loss += ANALYTIC_LOSS_WEIGHT * analytic_errors.var()
        return loss + PADDING_LOSS_WEIGHT * rises.mean()

    # Dropout also makes the relatedness as uncertain as it is on essays that it was not fitted to.
    model.train()
    layers = model.state, model.hidden, model.score
    minimize_loss(
        (parameter for layer in layers for parameter in layer.parameters()), SCORE_STEP_COUNT, compute_loss
    )
    model.eval().requires_grad_(False)


def calibrate_score(model: LevelModel, dev_essays: Sequence[Essay]) -> float:
    """Fits the scale and the offset of the score to `dev_essays`. Returns the range's radius.

    The detector was trained on the training essays, so its output on them differs from that on new essays.
    """
    batch, ratings = Batch.from_essays(dev_essays), get_ratings(dev_essays)
    scores = model(batch)
    # The least-squares slope seldom gives A1 or C2, and the slope that matches the variance has more large
    # errors. This is their geometric mean.
    correlation = torch.stack([scores, ratings]).corrcoef()[0, 1]
    model.score.weight.data *= correlation.abs().sqrt() * ratings.std() / scores.std()
    model.score.bias.data += (ratings - model(batch)).mean()
    # The range holds a level if it reaches the scores that round to that level.
    distances = (model(batch).clamp(0, MAX_SCORE) - ratings.round()).abs() - 0.5
    return round(float(distances.clamp(min=0).quantile(RANGE_COVERAGE)), 2)


def fit_profile(model: LevelModel, essays: Sequence[Essay], analytic_essays: Sequence[Essay]) -> None:
    """Fits each skill's difference from the mean of the skills by ridge regression, centered on `essays`."""

    def compute_inputs(essays: Sequence[Essay]) -> Tensor:
        batch = Batch.from_essays(essays)
        return torch.cat(compute_means(batch, model.compute_weights(batch)), 1)

    inputs = compute_inputs(analytic_essays) / model.profile.input_scale
    inputs -= inputs.mean(0)
    scores = torch.tensor([[essay.scores[name] for name in SKILL_SCORE_NAMES] for essay in analytic_essays])
    targets = LEVELS_PER_POINT * (scores - scores.mean(1, keepdim=True))
    projection = torch.linalg.solve(
        inputs.T @ inputs + PROFILE_PENALTY * torch.eye(inputs.shape[1]), inputs.T
    )
    targets -= targets.mean(0)
    model.profile.weight.data = (projection @ targets).T
    model.profile.bias.data -= model.profile(compute_inputs(essays)).mean(0)
    leverages = (inputs * projection.T).sum(1, keepdim=True)
    held_out_predictions = targets - (targets - inputs @ projection @ targets) / (1 - leverages)
    for index, name in enumerate(SKILL_SCORE_NAMES):
        correlation = torch.stack([held_out_predictions[:, index], targets[:, index]]).corrcoef()[0, 1]
        logger.info("leave-one-out correlation of the %s difference: %.2f", name, correlation)


def fit_level_model(
    train_path: Path, dev_path: Path, analytic_path: Path, checkpoint_directory: Path
) -> None:
    """The examples of the first two paths have CEFR levels, and those of the third analytic scores."""
    torch.manual_seed(0)
    rng = Random(0)
    essays, dev_essays, analytic_essays = map(read_essays, (train_path, dev_path, analytic_path))
    for essay in analytic_essays:
        if missing_names := set(SKILL_SCORE_NAMES) - essay.scores.keys():
            raise ValueError(f"an essay of {analytic_path} lacks the scores {sorted(missing_names)}")
    model = LevelModel(essays)
    fit_relatedness(model, essays, rng)
    fit_score(model, essays, analytic_essays, rng)
    range_radius = calibrate_score(model, dev_essays)
    fit_profile(model, essays, analytic_essays)
    content = json.dumps(model.to_json() | {"range_radius": range_radius}, separators=(",", ":"))
    (checkpoint_directory / "level.json").write_bytes(content.encode() + b"\n")
