"""T5 on packed sequences. Its tensors have the same names as on the hub."""

import math
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional as F

from ..data.checkpoint import MAX_INPUT_TOKENS, CorrectorConfig, load_weights
from ..reference.t5 import EOS_ID, MAX_RELATIVE_DISTANCE, PAD_ID, compute_position_bias
from .batches import Batch, NumpyBatch
from .device import COMPUTE_DTYPE, DEVICE, compile_on_gpu, enable_mixed_precision
from .sequence_packing import MASK_BIAS, PackedBatch, build_segment_mask
from .state_dict import save_state_dict

BlockWeights = dict[str, Tensor]
# The token ids of a source and its target. Both end with `EOS_ID`.
SequencePair = tuple[list[int], list[int]]


class EncoderOutput(NamedTuple):
    states: Tensor
    segment_ids: Tensor


def apply_rms_norm(x: Tensor, weight: Tensor, epsilon: float) -> Tensor:
    return F.rms_norm(x.float(), weight.shape, weight, epsilon)


def run_block(
    block: BlockWeights,
    config: CorrectorConfig,
    x: Tensor,
    bias: Tensor,
    memory: Tensor | None,
    memory_bias: Tensor | None,
    dropout: float,
) -> Tensor:
    """Runs a decoder block if `memory` has the encoder's states, or else an encoder block."""

    def project_heads(module: str, states: Tensor) -> Tensor:
        heads: Tensor = F.linear(states, block[module]).unflatten(-1, (config.head_count, -1))
        return heads.transpose(1, 2)

    def apply_attention(module: str, x: Tensor, kv_states: Tensor, bias: Tensor | None) -> Tensor:
        queries = project_heads(f"{module}.q", x)
        keys = project_heads(f"{module}.k", kv_states)
        values = project_heads(f"{module}.v", kv_states)
        attended = F.scaled_dot_product_attention(queries, keys, values, bias, scale=1.0)
        return F.dropout(F.linear(attended.transpose(1, 2).flatten(2), block[f"{module}.o"]), dropout)

    normalized = apply_rms_norm(x, block["0.layer_norm"], config.epsilon)
    x = x + apply_attention("0.SelfAttention", normalized, normalized, bias)
    if memory is not None:
        normalized = apply_rms_norm(x, block["1.layer_norm"], config.epsilon)
        x = x + apply_attention("1.EncDecAttention", normalized, memory, memory_bias)
    feed_forward_index = 1 if memory is None else 2
    normalized = apply_rms_norm(x, block[f"{feed_forward_index}.layer_norm"], config.epsilon)
    intermediate = F.linear(normalized, block[f"{feed_forward_index}.DenseReluDense.wi"]).relu()
    output = F.linear(F.dropout(intermediate, dropout), block[f"{feed_forward_index}.DenseReluDense.wo"])
    return x + F.dropout(output, dropout)


run_compiled_block = compile_on_gpu(run_block)


def pack_sequence_pairs(pairs: list[SequencePair]) -> NumpyBatch:
    sources = [source for source, _ in pairs]
    targets = [target for _, target in pairs]
    layout = PackedBatch([(len(source), len(target)) for source, target in pairs], MAX_INPUT_TOKENS)
    return {
        "source_ids": layout.pack(sources),
        "source_segment_ids": layout.build_segment_ids(sources),
        "decoder_input_ids": layout.pack([[PAD_ID, *target[:-1]] for target in targets], field_index=1),
        "target_segment_ids": layout.build_segment_ids(targets, field_index=1),
        "label_indices": layout.compute_flat_indices(
            [range(len(target)) for target in targets], field_index=1
        ),
        "labels": np.concatenate(targets, dtype=np.int64),
    }


class T5(nn.Module):
    def __init__(self, directory: Path) -> None:
        super().__init__()
        self.directory = directory
        self.config = CorrectorConfig.load(directory)
        self.tokenizer = Tokenizer.from_file(str(directory / "tokenizer.json"))
        weights = load_weights(directory)
        self.tensors: dict[str, Tensor] = {
            name: nn.Parameter(torch.from_numpy(array).to(DEVICE)) for name, array in weights.items()
        }
        # Registers the tensors, whose dotted names a ParameterDict does not accept.
        self.parameter_list = nn.ParameterList(self.tensors.values())
        self.embeddings = self.tensors["shared.weight"]
        positions = np.arange(MAX_INPUT_TOKENS)
        offsets = positions - positions[:, None]
        self.blocks: dict[str, list[BlockWeights]] = {}
        # The position biases are frozen.
        self.position_biases: dict[str, Tensor] = {}
        for stack in "encoder", "decoder":
            self.blocks[stack] = [
                self.get_block_weights(f"{stack}.block.{index}.layer.")
                for index in range(self.config.layer_count)
            ]
            bias = compute_position_bias(weights, stack)[:, offsets + MAX_RELATIVE_DISTANCE]
            if stack == "decoder":
                bias = bias + MASK_BIAS * (offsets > 0)
            self.position_biases[stack] = torch.from_numpy(bias).to(DEVICE, COMPUTE_DTYPE).contiguous()

    def get_block_weights(self, prefix: str) -> BlockWeights:
        return {
            name.removeprefix(prefix).removesuffix(".weight"): tensor
            for name, tensor in self.tensors.items()
            if name.startswith(prefix)
        }

    def run_stack(
        self,
        stack: str,
        token_ids: Tensor,
        segment_ids: Tensor,
        encoder_output: EncoderOutput | None = None,
        dropout: float = 0.0,
        use_compiled: bool = False,
    ) -> Tensor:
        x = F.embedding(token_ids, self.embeddings)
        length = token_ids.shape[1]
        bias = self.position_biases[stack][:, :length, :length] + build_segment_mask(segment_ids, segment_ids)
        memory = encoder_output.states if encoder_output else None
        memory_bias = build_segment_mask(segment_ids, encoder_output.segment_ids) if encoder_output else None
        block_function = run_compiled_block if use_compiled else run_block
        for block in self.blocks[stack]:
            x = block_function(block, self.config, x, bias, memory, memory_bias, dropout)
        scale = self.config.hidden_size**-0.5 if encoder_output else 1.0
        return apply_rms_norm(
            x, self.tensors[f"{stack}.final_layer_norm.weight"] * scale, self.config.epsilon
        )

    def forward(self, batch: Batch, dropout: float = 0.0, use_compiled: bool = False) -> Tensor:
        """Returns the decoder state that predicts each label. Its product with `embeddings` is the logits."""
        source_segment_ids = batch["source_segment_ids"]
        encoder_states = self.run_stack(
            "encoder", batch["source_ids"], source_segment_ids, None, dropout, use_compiled
        )
        encoder_output = EncoderOutput(encoder_states, source_segment_ids)
        decoder_states = self.run_stack(
            "decoder",
            batch["decoder_input_ids"],
            batch["target_segment_ids"],
            encoder_output,
            dropout,
            use_compiled,
        )
        return decoder_states.flatten(0, 1)[batch["label_indices"]]

    def build_parameter_groups(self, learning_rate: float) -> list[dict[str, Any]]:
        """Scales `learning_rate` by each tensor's RMS, which varies a hundredfold among T5's tensors."""
        tensors_by_exponent = defaultdict(list)
        for tensor in self.tensors.values():
            rms = tensor.detach().square().mean().sqrt()
            tensors_by_exponent[round(math.log2(rms.clamp(0.03, 8)))].append(tensor)
        return [
            {"params": tensors, "lr": learning_rate * 2**exponent, "weight_decay": 0}
            for exponent, tensors in tensors_by_exponent.items()
        ]

    def save(self, output_directory: Path) -> None:
        save_state_dict(self.tensors, self.directory, output_directory)

    def generate(self, sources: list[list[int]]) -> list[list[int]]:
        """Decodes each of `sources` greedily. The outputs exclude `EOS_ID`."""
        source_length = max(map(len, sources))
        padded_sources = [source + [PAD_ID] * (source_length - len(source)) for source in sources]
        source_ids = torch.tensor(padded_sources, device=DEVICE)
        segment_ids = source_ids != PAD_ID
        max_length = min(source_length + 8, MAX_INPUT_TOKENS)
        output_ids = torch.full((len(sources), 1), PAD_ID, device=DEVICE)
        with torch.no_grad(), enable_mixed_precision():
            encoder_output = EncoderOutput(self.run_stack("encoder", source_ids, segment_ids), segment_ids)
            while output_ids.shape[1] < max_length and not (output_ids == EOS_ID).any(1).all():
                states = self.run_stack("decoder", output_ids, torch.ones_like(output_ids), encoder_output)
                next_ids = F.linear(states[:, -1], self.embeddings).argmax(-1, keepdim=True)
                output_ids = torch.cat([output_ids, next_ids], 1)
        return [row[: [*row, EOS_ID].index(EOS_ID)] for row in output_ids[:, 1:].tolist()]
