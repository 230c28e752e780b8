"""`margin-export prepare`: creates the work directory that the other stages use."""

from pathlib import Path

from ..data.backbones import BackboneLoader
from ..languages import get_language_class


def prepare_work_directory(
    corpora_directory: Path, work_directory: Path, models_directory: Path | None = None
) -> None:
    language = get_language_class(work_directory)
    if work_directory.resolve() == corpora_directory.resolve():
        raise ValueError(
            f"work_directory ({work_directory}) must differ from corpora_directory, "
            "whose files it would overwrite"
        )
    work_directory.mkdir(parents=True, exist_ok=True)
    language.prepare_corpora(corpora_directory, work_directory)
    for model_name, backbone in language.backbones(BackboneLoader(models_directory), work_directory).items():
        backbone.save(work_directory / "backbones" / model_name)
