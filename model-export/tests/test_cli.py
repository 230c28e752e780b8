"""The commands, flags and argument errors of `margin-export`."""

import inspect
import os
from pathlib import Path

import pytest

from margin_export.cli import COMMANDS, build_parser, main

HELP_SNAPSHOT_PATH = Path(__file__).parent / "snapshots/help.txt"


def test_help_matches_the_snapshot(capsys, monkeypatch):
    """Set UPDATE_SNAPSHOTS=1 to rewrite the snapshot."""
    # argparse's line wrapping and column alignment vary with the Python version, so neither is compared.
    monkeypatch.setenv("COLUMNS", "400")
    monkeypatch.setenv("PYTHON_COLORS", "0")
    actual = ""
    for command in [[], *([name] for name in COMMANDS)]:
        with pytest.raises(SystemExit, match="0"):
            main([*command, "--help"])
        actual += f"$ {' '.join(['margin-export', *command])} --help\n{capsys.readouterr().out}\n"
    if os.environ.get("UPDATE_SNAPSHOTS") == "1":
        HELP_SNAPSHOT_PATH.write_text(actual.rstrip() + "\n")
    assert actual.split() == HELP_SNAPSHOT_PATH.read_text().split()


@pytest.mark.parametrize("name", COMMANDS)
def test_argparse_destinations_match_the_handler_parameters(name):
    command = COMMANDS[name]
    stage = ["noise"] if name == "train" else []
    arguments = vars(build_parser().parse_args([name, *stage, *command.path_arguments]))
    assert arguments.pop("command") == name
    assert inspect.signature(command.handler).bind(**arguments).arguments


@pytest.mark.parametrize("value", ["-1", "inf", "nan", "many"])
def test_invalid_scale_is_a_usage_error(value, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["train", "noise", "en", f"--epochs={value}"])
    assert f"non-negative number, got '{value}'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("argv", "expected_message"),
    [
        (["train", "noise", "en"], "run `margin-export prepare` first"),
        (["prepare", "corpora", "fr"], "must be named by a language code: en, zh"),
        (["prepare", "en", "en"], "must differ from corpora_directory"),
        (["prepare", "corpora", "en"], "wi.train.m2"),
        (["export", "en", "zh", "packs"], "different languages"),
        (["export", "en", "other/en", "packs"], "no trained detector or corrector"),
        (["parity", "fr", "fixtures"], "has parity fixtures: en, zh"),
    ],
)
def test_invalid_directory_is_reported(argv, expected_message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="1"):
        main(argv)
    assert expected_message in capsys.readouterr().err
