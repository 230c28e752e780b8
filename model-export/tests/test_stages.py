"""Runs every training stage through the command line, on the CPU, for each language."""

import json
import shutil
from itertools import count
from types import SimpleNamespace
from unittest import mock

import numpy as np
import pytest
import tiny_fixtures
from support import CHECKPOINTS_DIRECTORY, OnnxDetector, read_pack

from margin_export.cli import main
from margin_export.data.checkpoint import load_weights
from margin_export.languages import load_language
from margin_export.reference.t5 import ReferenceT5
from margin_export.reference.tokenization import SubwordEncoder
from margin_export.training import loop

SHORT_RUN_OPTIONS = ["--batch", 0.02, "--seconds", 0.5]


def run_command(*arguments):
    """Runs with a fake clock that advances once per step, so that timed phases are deterministic."""
    with mock.patch.object(loop, "time", SimpleNamespace(time=count(0, 0.01).__next__)):
        main(list(map(str, arguments)))


@pytest.fixture(scope="module", params=["en", "zh"])
def work_directory(request, tmp_path_factory):
    root = tmp_path_factory.mktemp("training")
    tiny_fixtures.write_corpora(root / "corpora", request.param)
    tiny_fixtures.write_models(root / "models")
    directory = root / "work" / request.param
    run_command("prepare", root / "corpora", directory, "--models", root / "models")
    run_command("train", "noise", directory, *SHORT_RUN_OPTIONS, "--epochs", 5, "--rate", 10)
    run_command("train", "teacher", directory, *SHORT_RUN_OPTIONS, "--epochs", 50, "--rate", 100)
    run_command("train", "detector", directory, *SHORT_RUN_OPTIONS, "--epochs", 80, "--rate", 30)
    run_command(
        "train", "corrector", directory, "--batch", 0.05, "--seconds", 0.5, "--epochs", 130, "--rate", 20
    )
    return directory


def evaluate_f05_scores(work_directory, capsys):
    run_command("evaluate", work_directory)
    _, *rows = (line.split("\t") for line in capsys.readouterr().out.splitlines())
    return {row[0]: float(row[3]) for row in rows}


def test_each_model_learns_the_corpus(work_directory, capsys):
    scores = evaluate_f05_scores(work_directory, capsys)
    assert len(scores) == 9
    # The detector flags every error of this tiny corpus, so fine-tuning never has an unflagged error.
    del scores["corrector, no template"]
    assert {name: score for name, score in scores.items() if score < 80} == {}


def test_exported_detector_finds_the_error_in_onnxruntime(work_directory, tmp_path):
    code = work_directory.name
    checkpoint_directory = shutil.copytree(CHECKPOINTS_DIRECTORY / code, tmp_path / code)
    run_command("export", work_directory, checkpoint_directory, tmp_path / "packs")
    pack = read_pack(tmp_path / f"packs/{code}-detector")

    examples = tiny_fixtures.ENGLISH_EXAMPLES if code == "en" else tiny_fixtures.CHINESE_EXAMPLES
    encoder = SubwordEncoder(checkpoint_directory / "detector", load_language(checkpoint_directory))
    _, probabilities = OnnxDetector(pack).predict(encoder.encode(examples[0].words))
    tags = [json.loads(pack["tags.json"])["edit"][slot.argmax()] for slot in probabilities["edit"]]
    assert tags[:3] == ["KEEP", "FORM_S" if code == "en" else "=校", "KEEP"]

    assert ReferenceT5(checkpoint_directory).config.hidden_size == tiny_fixtures.HIDDEN_SIZE
    assert (tmp_path / f"packs/{code}-corrector").exists() == (code == "en")


def test_detector_trains_without_a_teacher_and_resumes_from_a_checkpoint(work_directory, tmp_path, capsys):
    directory = shutil.copytree(work_directory, tmp_path / work_directory.name)
    for model_name in "teacher", "detector", "corrector":
        shutil.rmtree(directory / model_name)
    run_command("train", "detector", directory, *SHORT_RUN_OPTIONS, "--epochs", 60, "--rate", 25)
    assert evaluate_f05_scores(directory, capsys)["detector at 0.55"] > 80

    run_command("train", "detector", directory, "--start-from", work_directory, "--seconds", 0, "--epochs", 0)
    actual = load_weights(directory / "detector")
    expected = load_weights(work_directory / "detector")
    assert all(np.allclose(actual[name], expected[name]) for name in expected)


def test_deadline_shortens_a_stage_and_still_saves_its_weights(work_directory, tmp_path):
    directory = shutil.copytree(work_directory, tmp_path / work_directory.name)
    shutil.rmtree(directory / "teacher")
    run_command(
        "train", "teacher", directory, "--batch", 0.02, "--seconds", 1e6, "--epochs", 1e6, "--finish-by", 0
    )
    assert load_weights(directory / "teacher").keys() == load_weights(work_directory / "teacher").keys()
