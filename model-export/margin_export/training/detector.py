"""Trains the teacher and the detector: on synthetic errors, then all annotated text, then the focus set."""

from collections.abc import Callable
from functools import partial
from random import Random

import torch

from ..data.examples import Example
from ..data.text_io import read_lines
from ..languages import load_language
from ..reference.tagging import TagVocabulary
from .batches import sample_batches
from .config import TrainingConfig
from .fine_tuning import LearningRates, TaggerTrainer
from .loop import Phase, logger, run_phase
from .noise import NoiseSampler
from .tagger import Tagger

# The fraction of distillation examples that are unannotated learner text. It is proportionally lower with
# fewer than `FULL_LEARNER_SENTENCE_COUNT` sentences.
MAX_LEARNER_TEXT_FRACTION = 0.35
FULL_LEARNER_SENTENCE_COUNT = 420_000


def load_tag_vocabulary(config: TrainingConfig, model_name: str) -> TagVocabulary:
    """Returns the initial checkpoint's tags if there is one, or else collects them from the training set."""
    language = load_language(config.work_directory)
    if not config.initial_checkpoint_directory:
        return TagVocabulary.from_examples(language, config.read_split("train"), language.common_tags)
    for name in language.word_list_names:
        path = config.initial_checkpoint_directory / name
        if (config.work_directory / name).read_bytes() != path.read_bytes():
            raise ValueError(
                f"the --start-from weights were trained with {path}: copy it to {config.work_directory}"
            )
    return TagVocabulary.load(language, config.initial_checkpoint_directory / model_name)


def create_supervised_trainer(config: TrainingConfig, model_name: str) -> TaggerTrainer:
    model = Tagger(config.get_initial_model_directory(model_name), load_tag_vocabulary(config, model_name))
    return TaggerTrainer(model, config)


def create_distillation_sampler(config: TrainingConfig, noise: NoiseSampler) -> Callable[[Random], Example]:
    """Returns a sampler that mixes synthetic errors with unannotated learner text."""
    learner_lines = read_lines(config.work_directory / "learner.txt")
    learner_fraction = MAX_LEARNER_TEXT_FRACTION * min(1, len(learner_lines) / FULL_LEARNER_SENTENCE_COUNT)

    def sample_example(rng: Random) -> Example:
        if rng.random() < learner_fraction:
            return Example(rng.choice(learner_lines).split(" "), [])
        return noise.sample_example(rng)

    return sample_example


def pretrain_tagger(
    trainer: TaggerTrainer, phase_name: str, learning_rates: LearningRates, words_per_batch: int
) -> None:
    config = trainer.config
    if not config.pretraining_seconds:
        return
    noise = NoiseSampler(config, trainer.model.tags.language)
    sample_example = create_distillation_sampler(config, noise) if trainer.teacher else noise.sample_example
    batch_size = config.compute_batch_size(words_per_batch, config.read_split("train"))
    phase = Phase(
        name=phase_name,
        batches=sample_batches(sample_example, batch_size, trainer.collate),
        compute_loss=partial(trainer.compute_loss, is_fine_tuning=False),
        parameter_groups=trainer.model.build_parameter_groups(*learning_rates),
        reserved_seconds=55,
    )
    run_phase(trainer.model, phase, config)


def fine_tune_tagger(
    trainer: TaggerTrainer,
    model_name: str,
    *,
    train_epochs: float,
    train_rates: LearningRates,
    focus_rates: LearningRates,
    words_per_batch: int,
) -> None:
    """Fine-tunes on the training set, and then for one epoch on the focus set."""
    trainer.fine_tune(
        f"{model_name}, train",
        trainer.config.read_split("train"),
        train_rates,
        epochs=train_epochs,
        words_per_batch=words_per_batch,
        reserved_seconds=13,
    )
    trainer.fine_tune(
        f"{model_name}, focus",
        trainer.config.read_split("focus"),
        focus_rates,
        epochs=1,
        words_per_batch=words_per_batch,
        reserved_seconds=2,
    )


def train_teacher(config: TrainingConfig) -> None:
    trainer = create_supervised_trainer(config, "teacher")
    pretrain_tagger(trainer, "teacher, synthetic", LearningRates(1.5e-4, 1.5e-3), words_per_batch=20_000)
    fine_tune_tagger(
        trainer,
        "teacher",
        train_epochs=2,
        train_rates=LearningRates(3e-5, 9e-5),
        focus_rates=LearningRates(1e-5, 3e-5),
        words_per_batch=4000,
    )
    trainer.model.save(config.work_directory / "teacher")


def distill_detector(config: TrainingConfig) -> Tagger:
    teacher = Tagger.from_checkpoint(config.work_directory, "teacher").requires_grad_(False)
    teacher_hidden_size = teacher.subword_encoder.config.hidden_size
    student = Tagger(config.get_initial_model_directory("detector"), teacher.tags, teacher_hidden_size)
    for student_head, teacher_head in zip(student.heads, teacher.heads, strict=True):
        student_head.load_state_dict(teacher_head.state_dict())
    sentences = [example.words for example in config.read_split("focus")[:300]]
    with torch.no_grad():
        student.get_parameter("project.bias").copy_(teacher.run_inference(sentences).slot_states.mean(0))
    trainer = TaggerTrainer(student, config, teacher)
    pretrain_tagger(trainer, "detector, distilling", LearningRates(5e-4, 3e-4), words_per_batch=24_000)
    fine_tune_tagger(
        trainer,
        "detector",
        train_epochs=2,
        train_rates=LearningRates(6e-5, 6e-5),
        focus_rates=LearningRates(3e-5, 3e-5),
        words_per_batch=5100,
    )
    return student


def train_supervised_detector(config: TrainingConfig) -> Tagger:
    logger.info(f"{config.work_directory} has no teacher, so the detector is trained on the labels only.")
    trainer = create_supervised_trainer(config, "detector")
    pretrain_tagger(trainer, "detector, synthetic", LearningRates(3.5e-4, 2e-3), words_per_batch=16_000)
    fine_tune_tagger(
        trainer,
        "detector",
        train_epochs=3,
        train_rates=LearningRates(1e-4, 2e-4),
        focus_rates=LearningRates(4e-5, 8e-5),
        words_per_batch=6400,
    )
    return trainer.model


def train_detector(config: TrainingConfig) -> None:
    has_teacher = (config.work_directory / "teacher").is_dir()
    model = distill_detector(config) if has_teacher else train_supervised_detector(config)
    model.save(config.work_directory / "detector")
