"""`margin-export export`: copies trained models to a language's checkpoints, and writes their packs."""

import shutil
from pathlib import Path

from ..data.checkpoint import delete_shards
from ..languages import get_language_class
from .corrector import export_corrector
from .detector import export_detector


def export_trained_models(work_directory: Path, checkpoint_directory: Path, packs_directory: Path) -> None:
    language = get_language_class(work_directory)
    if get_language_class(checkpoint_directory) is not language:
        raise ValueError(
            f"work_directory ({work_directory}) and checkpoint_directory ({checkpoint_directory}) "
            "are for different languages"
        )
    model_names = [name for name in ("detector", "corrector") if (work_directory / name).is_dir()]
    if not model_names:
        raise ValueError(f"work_directory ({work_directory}) contains no trained detector or corrector")
    if work_directory.resolve() != checkpoint_directory.resolve():
        for name in model_names:
            delete_shards(checkpoint_directory / name)
            shutil.copytree(work_directory / name, checkpoint_directory / name, dirs_exist_ok=True)
        if "detector" in model_names:
            for name in language.word_list_names:
                shutil.copyfile(work_directory / name, checkpoint_directory / name)
    code = work_directory.resolve().name
    if "detector" in model_names:
        export_detector(checkpoint_directory, packs_directory / f"{code}-detector")
    if "corrector" in model_names and language.has_corrector_pack:
        export_corrector(checkpoint_directory, packs_directory / f"{code}-corrector")
