"""The optimization loop of every training phase."""

import logging
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from .batches import Batch
from .config import TrainingConfig
from .device import HAS_GPU, enable_mixed_precision

WARMUP_FRACTION = 0.05
# On a GPU, the first steps compile the layers, which does not count as training time.
COMPILATION_STEP_COUNT = 3
LOG_LINES_PER_PHASE = 8

logger = logging.getLogger("margin")


@dataclass(frozen=True)
class Phase:
    name: str
    batches: Iterator[Batch]
    compute_loss: Callable[[Batch], Tensor]
    # AdamW's parameter groups, each with its peak learning rate.
    parameter_groups: list[dict[str, Any]]
    # If None, the phase runs for `TrainingConfig.pretraining_seconds`. Otherwise it runs this many steps, and
    # then replaces the weights with their moving average.
    step_count: int | None = None
    # The time before the deadline that later phases need.
    reserved_seconds: float = 0


def run_phase(model: nn.Module, phase: Phase, config: TrainingConfig) -> None:
    """Trains `model` with AdamW, a linear warmup and a linear decay."""
    if not (config.pretraining_seconds if phase.step_count is None else phase.step_count):
        return
    optimizer = torch.optim.AdamW(
        phase.parameter_groups, betas=(0.9, 0.98), eps=1e-6, weight_decay=0.01, fused=True
    )
    peak_learning_rates = [config.learning_rate_scale * group["lr"] for group in optimizer.param_groups]
    parameters: list[Tensor] = list(model.parameters())
    averaged_parameters = (
        [parameter.detach().clone() for parameter in parameters] if phase.step_count else None
    )
    start_time = time.time()
    logged_interval_count = 0
    losses = []
    for step, batch in enumerate(phase.batches, 1):
        if HAS_GPU and step <= COMPILATION_STEP_COUNT:
            start_time = time.time()
        elapsed_seconds = time.time() - start_time
        available_seconds = max(config.deadline - phase.reserved_seconds - start_time, 1)
        progress = (
            step / phase.step_count if phase.step_count else elapsed_seconds / config.pretraining_seconds
        )
        progress = max(progress, elapsed_seconds / available_seconds)
        if progress > 1:
            break
        schedule_factor = min(progress / WARMUP_FRACTION, (1.02 - progress) / (1.02 - WARMUP_FRACTION))
        for group, peak_learning_rate in zip(optimizer.param_groups, peak_learning_rates, strict=True):
            group["lr"] = peak_learning_rate * schedule_factor
        with enable_mixed_precision():
            loss = phase.compute_loss(batch)
        loss.backward()
        nn.utils.clip_grad_norm_(parameters, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        if averaged_parameters:
            with torch.no_grad():
                torch._foreach_lerp_(averaged_parameters, parameters, min(1.0, 5 / step))
        losses.append(loss.detach())
        if int(progress * LOG_LINES_PER_PHASE) > logged_interval_count:
            logger.info(f"{phase.name}: {progress:.0%}, step {step}, loss {torch.stack(losses).mean():.4f}")
            logged_interval_count = int(progress * LOG_LINES_PER_PHASE)
            losses.clear()
    if averaged_parameters:
        with torch.no_grad():
            torch._foreach_copy_(parameters, averaged_parameters)
