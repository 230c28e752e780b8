"""The `margin-export` command line. Each argparse destination names a parameter of the command's handler."""

import math
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from .data.checkpoint import shard_weights
from .data.m2 import convert_to_m2
from .export.corrector import export_corrector
from .export.detector import export_detector
from .export.operators import write_operator_models
from .export.parity import write_parity_fixtures
from .export.trained_models import export_trained_models
from .fitting.combiner import fit_combiner
from .fitting.contradiction import fit_contradiction_classifier
from .fitting.l1_error_rates import write_l1_error_rates
from .fitting.parses import write_parses
from .languages.en.dialects import write_dialects
from .languages.en.known_words import write_known_words
from .languages.en.spelling_edits import write_spelling_edits
from .languages.en.spelling_pairs import write_spelling_pairs
from .languages.en.word_levels import write_word_levels
from .languages.zh.confusions import extend_confusions
from .languages.zh.ngrams import write_ngram_table
from .languages.zh.vocabulary import write_vocabulary
from .semantics.antonyms import write_antonyms
from .semantics.pairs import write_pairs
from .training.commands import (
    run_early_exit_fitting,
    run_edit_classifier_fitting,
    run_evaluation,
    run_level_fitting,
    run_parser_fitting,
    run_training_stage,
)
from .training.config import DEFAULT_PRETRAINING_SECONDS
from .training.prepare import prepare_work_directory


class Command(NamedTuple):
    handler: Callable[..., None]
    # The names of the positional path arguments, in order.
    path_arguments: list[str]
    summary: str


COMMANDS = {
    "prepare": Command(
        prepare_work_directory,
        ["corpora_directory", "work_directory"],
        "create a work directory from corpora and pretrained models",
    ),
    "train": Command(run_training_stage, ["work_directory"], "run one training stage"),
    "evaluate": Command(run_evaluation, ["work_directory"], "score a work directory's models on its dev set"),
    "export": Command(
        export_trained_models,
        ["work_directory", "checkpoint_directory", "packs_directory"],
        "copy the trained models to the checkpoints, and write their packs",
    ),
    "shortcut": Command(
        run_early_exit_fitting, ["checkpoint_directory", "sentences_path"], "fit a detector's early exit"
    ),
    "parses": Command(
        write_parses, ["sentences_path", "output_path"], "parse tokenized English sentences with spaCy"
    ),
    "parser": Command(
        run_parser_fitting,
        ["parses_path", "checkpoint_directory", "pack_directory"],
        "fit the parser head to the detector's states",
    ),
    "edit-classifier": Command(
        run_edit_classifier_fitting,
        ["train_path", "dev_path", "checkpoint_directory", "pack_directory"],
        "fit the head that finds an edit's error type and evidence",
    ),
    "level": Command(
        run_level_fitting,
        ["train_path", "dev_path", "analytic_path", "checkpoint_directory"],
        "fit the level model to rated essays",
    ),
    "pack": Command(
        export_detector,
        ["checkpoint_directory", "output_directory"],
        "export a language's detector as a pack",
    ),
    "corrector-pack": Command(
        export_corrector,
        ["checkpoint_directory", "output_directory"],
        "export a language's corrector and its combiner as a pack",
    ),
    "combiner": Command(
        fit_combiner, ["candidates_path", "output_path"], "fit the combiner to labeled candidates"
    ),
    "parity": Command(
        write_parity_fixtures,
        ["checkpoint_directory", "fixture_directory"],
        "write the reference outputs for the Rust parity tests",
    ),
    "operators": Command(
        write_operator_models, ["output_directory"], "write one test model per fused operator"
    ),
    "dialects": Command(
        write_dialects,
        ["american_path", "british_path", "output_path"],
        "pair American and British spellings",
    ),
    "known-words": Command(
        write_known_words, ["corpora_directory", "checkpoint_directory"], "list rare words and proper nouns"
    ),
    "word-levels": Command(
        write_word_levels, ["lists_directory", "checkpoint_directory"], "merge the graded English word lists"
    ),
    "spelling-edits": Command(
        write_spelling_edits, ["checkpoint_directory"], "estimate the cost of each spelling edit"
    ),
    "spelling-pairs": Command(
        write_spelling_pairs,
        ["pairs_path", "checkpoint_directory", "output_path"],
        "select misspelled sentences",
    ),
    "opposites": Command(
        write_antonyms, ["wordnet_directory", "checkpoint_directory"], "write the antonym list"
    ),
    "pairs": Command(
        write_pairs,
        ["sentences_path", "wordnet_directory", "checkpoint_directory", "output_path"],
        "generate sentence pairs for the contradiction classifier",
    ),
    "reversal": Command(
        fit_contradiction_classifier,
        ["pairs_path", "features_path", "output_path"],
        "fit the contradiction classifier to sentence pairs",
    ),
    "rates": Command(
        write_l1_error_rates,
        ["essays_path", "m2_path", "output_path"],
        "compute error rates by native language",
    ),
    "vocabulary": Command(
        write_vocabulary, ["sentences_path", "checkpoint_directory"], "list Chinese words with their pinyin"
    ),
    "grams": Command(
        write_ngram_table, ["sentences_path", "checkpoint_directory"], "count Chinese character n-grams"
    ),
    "confusions": Command(
        extend_confusions,
        ["pairs_path", "checkpoint_directory"],
        "extend the Chinese confusion sets from corrected sentences",
    ),
    "m2": Command(convert_to_m2, ["examples_path", "output_path"], "convert annotated sentences to M2"),
    "shard": Command(
        shard_weights, ["weights_path", "output_directory"], "split a safetensors file into checkpoint shards"
    ),
}


def parse_non_negative_float(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value < math.inf:
        raise ArgumentTypeError(f"expected a finite, non-negative number, got {text!r}")
    return value


def add_detector_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--detector",
        dest="detector_checkpoint_directory",
        type=Path,
        metavar="DIRECTORY",
        help="checkpoints whose detector predicts the corrector's templates (default: the work directory)",
    )


def add_training_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seconds",
        dest="pretraining_seconds",
        type=parse_non_negative_float,
        metavar="SECONDS",
        help="duration of pretraining on synthetic errors (default: the recipe's)",
    )
    for flag, destination, description in (
        ("--epochs", "epoch_scale", "epochs on annotated text"),
        ("--batch", "batch_size_scale", "batch sizes"),
        ("--rate", "learning_rate_scale", "learning rates"),
    ):
        parser.add_argument(
            flag,
            dest=destination,
            type=parse_non_negative_float,
            default=1,
            metavar="FACTOR",
            help=f"multiplies the recipe's {description}",
        )
    parser.add_argument(
        "--finish-by",
        dest="deadline",
        type=float,
        default=math.inf,
        metavar="UNIX_TIME",
        help="deadline; phases are shortened to meet it",
    )
    parser.add_argument(
        "--start-from",
        dest="initial_checkpoint_directory",
        type=Path,
        metavar="DIRECTORY",
        help="checkpoints to continue training from",
    )
    parser.add_argument("--seed", type=int, default=0, help="random seed (default: 0)")
    add_detector_option(parser)


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="margin-export")
    subparsers = parser.add_subparsers(dest="command", required=True)
    for name, command in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=command.summary)
        if name == "train":
            subparser.add_argument("stage", choices=DEFAULT_PRETRAINING_SECONDS)
        for argument_name in command.path_arguments:
            subparser.add_argument(argument_name, type=Path)
    subparsers.choices["prepare"].add_argument(
        "--models",
        dest="models_directory",
        type=Path,
        metavar="DIRECTORY",
        help="read pretrained models from its subdirectories instead of the hub",
    )
    subparsers.choices["combiner"].add_argument(
        "--dev",
        dest="dev_path",
        type=Path,
        metavar="FILE",
        help="candidates from dev sentences, to calibrate the confidence on",
    )
    subparsers.choices["shortcut"].add_argument(
        "--lower",
        dest="lower_layer_count",
        type=int,
        default=7,
        metavar="COUNT",
        help="number of layers before the early exit (default: 7)",
    )
    add_training_options(subparsers.choices["train"])
    add_detector_option(subparsers.choices["evaluate"])
    return parser


def main(argv: list[str] | None = None) -> None:
    parser = build_parser()
    arguments = vars(parser.parse_args(argv))
    command = COMMANDS[arguments.pop("command")]
    try:
        command.handler(**arguments)
    except (OSError, ValueError) as error:
        parser.exit(1, f"margin-export: {error}\n")
