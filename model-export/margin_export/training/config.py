"""The options of a training stage, and access to its inputs."""

import math
from dataclasses import dataclass
from pathlib import Path

from ..data.examples import Example, read_examples

# The full recipe's, by stage, for one H100.
DEFAULT_PRETRAINING_SECONDS = {"noise": 0, "teacher": 540, "detector": 570, "corrector": 1050}


@dataclass(frozen=True)
class TrainingConfig:
    work_directory: Path
    # The duration of pretraining on synthetic errors.
    pretraining_seconds: float = 0
    # Multipliers of the recipe's fine-tuning epochs, batch sizes and learning rates.
    epoch_scale: float = 1
    batch_size_scale: float = 1
    learning_rate_scale: float = 1
    # A Unix time. A phase that would end after it is shortened.
    deadline: float = math.inf
    seed: int = 0
    # A language's checkpoints, which replace the backbone as the initial weights.
    initial_checkpoint_directory: Path | None = None
    # A language's checkpoints, whose detector predicts the corrector's templates.
    detector_checkpoint_directory: Path | None = None

    def read_split(self, split_name: str) -> list[Example]:
        return read_examples(self.require_artifact(f"{split_name}.jsonl", "prepare"))

    def require_artifact(self, name: str, producing_command: str) -> Path:
        """Returns the path of `name` in the work directory, or raises if it does not exist."""
        path = self.work_directory / name
        if not path.exists():
            raise FileNotFoundError(f"{path} does not exist: run `margin-export {producing_command}` first")
        return path

    def get_initial_model_directory(self, model_name: str) -> Path:
        if self.initial_checkpoint_directory:
            return self.initial_checkpoint_directory / model_name
        return self.require_artifact(f"backbones/{model_name}", "prepare")

    def compute_batch_size(self, words_per_batch: int, examples: list[Example]) -> int:
        """Returns the number of `examples` with about `batch_size_scale * words_per_batch` words."""
        word_count = sum(len(example.words) for example in examples)
        return max(2, int(self.batch_size_scale * words_per_batch * len(examples) / word_count))
