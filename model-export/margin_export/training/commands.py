"""Handlers of the `margin-export` commands that need PyTorch. They import it only when called."""

import logging
from pathlib import Path
from typing import Any

from .config import DEFAULT_PRETRAINING_SECONDS, TrainingConfig


def enable_logging() -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    logging.getLogger("margin").setLevel(logging.INFO)


def run_training_stage(stage: str, pretraining_seconds: float | None, **options: Any) -> None:
    """Runs `stage`. `options` are the other fields of `TrainingConfig`."""
    import torch

    from .corrector import train_corrector
    from .detector import train_detector, train_teacher
    from .noise import train_noise_model

    enable_logging()
    if pretraining_seconds is None:
        pretraining_seconds = DEFAULT_PRETRAINING_SECONDS[stage]
    config = TrainingConfig(pretraining_seconds=pretraining_seconds, **options)
    torch.manual_seed(config.seed)
    stages = {
        "noise": train_noise_model,
        "teacher": train_teacher,
        "detector": train_detector,
        "corrector": train_corrector,
    }
    stages[stage](config)


def run_evaluation(work_directory: Path, detector_checkpoint_directory: Path | None) -> None:
    from .evaluate import evaluate_models

    evaluate_models(
        TrainingConfig(work_directory, detector_checkpoint_directory=detector_checkpoint_directory)
    )


def run_early_exit_fitting(checkpoint_directory: Path, sentences_path: Path, lower_layer_count: int) -> None:
    from .early_exit import fit_early_exit

    fit_early_exit(checkpoint_directory, sentences_path, lower_layer_count)


def run_parser_fitting(parses_path: Path, checkpoint_directory: Path, pack_directory: Path) -> None:
    from .parser import fit_parser

    enable_logging()
    fit_parser(parses_path, checkpoint_directory, pack_directory)


def run_edit_classifier_fitting(
    train_path: Path, dev_path: Path, checkpoint_directory: Path, pack_directory: Path
) -> None:
    from .edit_classifier import fit_edit_classifier

    enable_logging()
    fit_edit_classifier(train_path, dev_path, checkpoint_directory, pack_directory)


def run_level_fitting(
    train_path: Path, dev_path: Path, analytic_path: Path, checkpoint_directory: Path
) -> None:
    from .level_fitting import fit_level_model

    enable_logging()
    fit_level_model(train_path, dev_path, analytic_path, checkpoint_directory)
