"""Converts between checkpoints and PyTorch state dicts."""

from pathlib import Path

import torch
from torch import Tensor

from ..data.checkpoint import load_weights, save_weights


def load_state_dict(directory: Path) -> dict[str, Tensor]:
    return {name: torch.from_numpy(array) for name, array in load_weights(directory).items()}


def save_state_dict(state_dict: dict[str, Tensor], source_directory: Path, output_directory: Path) -> None:
    """Saves `state_dict` with the configuration and tokenizer of the model in `source_directory`."""
    files = {name: (source_directory / name).read_bytes() for name in ("config.json", "tokenizer.json")}
    save_weights(
        {name: tensor.detach().float().cpu().numpy() for name, tensor in state_dict.items()}, output_directory
    )
    for name, content in files.items():
        (output_directory / name).write_bytes(content)
