"""A BERT encoder with three classification heads: the architecture of the detector, teacher and noise model.

Module attribute names, such as `piece`, `shape` and `mix`, are the tensor names in checkpoints.
"""

import math
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from ..data.checkpoint import HEAD_NAMES, MAX_INPUT_TOKENS, TOKEN_TYPE_COUNT, DetectorConfig, FloatArray
from ..data.examples import Words
from ..languages import load_language
from ..reference.tagging import FIRST_CHANGE_TAG_ID, TagVocabulary
from ..reference.tokenization import Encoding, SubwordEncoder
from .batches import Batch, NumpyBatch, move_to_device
from .device import DEVICE, compile_on_gpu, enable_mixed_precision
from .sequence_packing import PackedBatch, build_segment_mask
from .state_dict import load_state_dict, save_state_dict

DROPOUT = 0.1
MAX_CORRECTION_PASSES = 4
INFERENCE_BATCH_SIZE = 200


class EncoderLayer(nn.Module):
    def __init__(self, config: DetectorConfig) -> None:
        super().__init__()
        hidden_size = config.hidden_size
        self.head_count = config.head_count
        self.qkv = nn.Linear(hidden_size, 3 * hidden_size)
        # The attention output projection.
        self.mix = nn.Linear(hidden_size, hidden_size)
        self.up = nn.Linear(hidden_size, 4 * hidden_size)
        self.down = nn.Linear(4 * hidden_size, hidden_size)
        self.norm1 = nn.LayerNorm(hidden_size, config.epsilon)
        self.norm2 = nn.LayerNorm(hidden_size, config.epsilon)

    def forward(self, x: Tensor, bias: Tensor | None, dropout: float) -> Any:
        return self.apply_post_attention(x, self.apply_attention(self.qkv(x), bias), dropout)

    def apply_attention(self, qkv: Tensor, bias: Tensor | None) -> Tensor:
        queries, keys, values = qkv.unflatten(-1, (3, self.head_count, -1)).permute(2, 0, 3, 1, 4)
        return F.scaled_dot_product_attention(queries, keys, values, bias).transpose(1, 2).flatten(2)

    def apply_post_attention(self, x: Tensor, attended: Tensor, dropout: float) -> Any:
        """Applies the attention output projection and the feed-forward block."""
        x = self.norm1(x + F.dropout(self.mix(attended), dropout))
        return self.norm2(x + F.dropout(self.down(F.gelu(self.up(x))), dropout))


@compile_on_gpu
def run_compiled_layer(layer: EncoderLayer, x: Tensor, bias: Tensor) -> Any:
    return layer(x, bias, 0.0)


class TaggerOutput(NamedTuple):
    slot_states: Tensor
    # For each head, with shape (slots, labels).
    logits: list[Tensor]


class Prediction(NamedTuple):
    """Per-slot arrays for one sentence. The ids are those of the most probable tags that make a change."""

    edit_ids: FloatArray
    edit_probabilities: FloatArray
    insert_ids: FloatArray
    insert_probabilities: FloatArray
    error_probabilities: FloatArray


class Tagger(nn.Module):
    def __init__(self, directory: Path, tags: TagVocabulary, head_input_size: int | None = None) -> None:
        """Loads a checkpoint or a backbone from `directory`.

        With `head_input_size`, a linear projection precedes the heads, so they can be copied from a teacher.
        """
        super().__init__()
        self.directory = directory
        self.tags = tags
        self.subword_encoder = SubwordEncoder(directory, tags.language)
        config = self.subword_encoder.config
        state_dict = load_state_dict(directory)
        self.piece = nn.Embedding(config.vocabulary_size, config.hidden_size)
        self.position = nn.Embedding(len(state_dict["position.weight"]), config.hidden_size)
        self.shape = nn.Embedding(TOKEN_TYPE_COUNT, config.hidden_size)
        self.norm = nn.LayerNorm(config.hidden_size, config.epsilon)
        self.layers = nn.ModuleList(EncoderLayer(config) for _ in range(config.layer_count))
        self.project = nn.Linear(config.hidden_size, head_input_size) if head_input_size else nn.Identity()
        self.heads = []
        labels_by_head = (tags.edit_tags, tags.insert_tags, tags.language.error_kinds)
        for name, labels in zip(HEAD_NAMES, labels_by_head, strict=True):
            head = nn.Linear(head_input_size or config.hidden_size, len(labels))
            nn.init.normal_(head.weight, std=0.005)
            nn.init.zeros_(head.bias)
            # The prior: most slots have no error.
            head.bias.data[0] = math.log(len(labels)) + 2.5
            self.add_module(name, head)
            self.heads.append(head)
        if head_input_size:
            state_dict = {
                name: tensor for name, tensor in state_dict.items() if name.split(".")[0] not in HEAD_NAMES
            }
        # A backbone has no heads.
        self.load_state_dict(state_dict, strict=False)
        self.to(DEVICE)

    @classmethod
    def from_checkpoint(cls, checkpoint_directory: Path, model_name: str = "detector") -> Self:
        directory = checkpoint_directory / model_name
        return cls(directory, TagVocabulary.load(load_language(checkpoint_directory), directory))

    def embed(self, token_ids: Tensor, position_ids: Tensor, token_type_ids: Tensor) -> Any:
        return self.norm(
            self.piece(token_ids) + self.position(position_ids) + self.shape(token_type_ids)
        ).float()

    def forward(
        self, batch: Batch, key_prefix: str = "", dropout: float = 0.0, use_compiled: bool = False
    ) -> TaggerOutput:
        """With `use_compiled`, the layers have no dropout, and rows must have `MAX_INPUT_TOKENS` tokens."""
        x = self.embed(
            batch[f"{key_prefix}token_ids"],
            batch[f"{key_prefix}position_ids"],
            batch[f"{key_prefix}token_type_ids"],
        )
        segment_ids = batch[f"{key_prefix}segment_ids"]
        bias = build_segment_mask(segment_ids, segment_ids)
        for layer in self.layers:
            x = run_compiled_layer(layer, x, bias) if use_compiled else layer(x, bias, dropout)
        slot_states = self.project(x.flatten(0, 1)[batch[f"{key_prefix}slot_indices"]])
        return TaggerOutput(slot_states, [head(F.dropout(slot_states, dropout)) for head in self.heads])

    def pack_inputs(self, encodings: list[Encoding], key_prefix: str = "") -> NumpyBatch:
        sequences = [encoding.token_ids for encoding in encodings]
        row_length = max(MAX_INPUT_TOKENS, 8 * math.ceil(max(map(len, sequences)) / 8))
        layout = PackedBatch([[len(sequence)] for sequence in sequences], row_length)
        position_ids = layout.pack([range(len(sequence)) for sequence in sequences])
        arrays: NumpyBatch = {
            "token_ids": layout.pack(sequences),
            "position_ids": position_ids.clip(max=len(self.position.weight) - 1),
            "token_type_ids": layout.pack([encoding.token_type_ids for encoding in encodings]),
            "segment_ids": layout.build_segment_ids(sequences),
            "slot_indices": layout.compute_flat_indices([encoding.slot_positions for encoding in encodings]),
        }
        return {key_prefix + name: array for name, array in arrays.items()}

    def build_parameter_groups(
        self, body_learning_rate: float, head_learning_rate: float
    ) -> list[dict[str, Any]]:
        """Groups the parameters. All that the backbone did not pretrain get `head_learning_rate`."""
        body_parameters: list[Tensor] = []
        head_parameters: list[Tensor] = []
        for name, parameter in self.named_parameters():
            if name.split(".")[0] in (*HEAD_NAMES, "project", "shape"):
                head_parameters.append(parameter)
            else:
                body_parameters.append(parameter)
        return [
            {"params": body_parameters, "lr": body_learning_rate},
            {"params": head_parameters, "lr": head_learning_rate},
        ]

    def save(self, output_directory: Path) -> None:
        """Saves a checkpoint, with any projection folded into the heads."""
        state_dict = dict(self.state_dict())
        if "project.weight" in state_dict:
            weight = state_dict.pop("project.weight")
            bias = state_dict.pop("project.bias")
            for head in HEAD_NAMES:
                state_dict[f"{head}.bias"] = state_dict[f"{head}.bias"] + state_dict[f"{head}.weight"] @ bias
                state_dict[f"{head}.weight"] = state_dict[f"{head}.weight"] @ weight
        save_state_dict(state_dict, self.directory, output_directory)
        self.tags.save(output_directory)

    def run_inference(self, sentences: list[Words]) -> TaggerOutput:
        encodings = [self.subword_encoder.encode(words) for words in sentences]
        with torch.no_grad(), enable_mixed_precision():
            return self.forward(move_to_device(self.pack_inputs(encodings)))

    def predict(self, sentences: list[Words]) -> Iterator[Prediction]:
        for start in range(0, len(sentences), INFERENCE_BATCH_SIZE):
            batch_sentences = sentences[start : start + INFERENCE_BATCH_SIZE]
            output = self.run_inference(batch_sentences)
            *tag_probabilities, kind_probabilities = (logits.float().softmax(-1) for logits in output.logits)
            fields = []
            for probabilities in tag_probabilities:
                top = probabilities[:, FIRST_CHANGE_TAG_ID:].max(-1)
                fields += [top.indices + FIRST_CHANGE_TAG_ID, top.values]
            # Stacking makes this one transfer from the device.
            stacked_fields = torch.stack([*fields, 1 - kind_probabilities[:, 0]]).cpu().numpy()
            sentence_ends = list(accumulate(len(words) + 1 for words in batch_sentences))
            for sentence_fields in np.split(stacked_fields, sentence_ends[:-1], axis=1):
                yield Prediction(*sentence_fields)

    def correct(self, sentences: list[Words], threshold: float) -> list[Words]:
        """Iteratively applies the tags whose probability is at least `threshold`."""
        corrected = list(sentences)
        pending_indices = list(range(len(sentences)))
        for _ in range(MAX_CORRECTION_PASSES):
            predictions = self.predict([corrected[index] for index in pending_indices])
            changed_indices = []
            for index, prediction in zip(pending_indices, predictions, strict=True):
                edit_ids = prediction.edit_ids * (prediction.edit_probabilities >= threshold)
                insert_ids = prediction.insert_ids * (prediction.insert_probabilities >= threshold)
                slots = self.tags.apply_tags(
                    corrected[index], edit_ids.astype(int).tolist(), insert_ids.astype(int).tolist()
                )
                words = [word for slot in slots for word in slot]
                if words and words != corrected[index]:
                    corrected[index] = words
                    changed_indices.append(index)
            pending_indices = changed_indices
        return corrected
