"""The corrector's pack and reference implementation."""

import json

import numpy as np
import onnxruntime
import pytest
from support import ENGLISH_CHECKPOINTS, PACKS_DIRECTORY, assert_matches_committed_pack, read_fixtures

from margin_export.export.corrector import build_corrector_files
from margin_export.export.parity import build_template_fixture
from margin_export.reference.t5 import MAX_RELATIVE_DISTANCE, PAD_ID, ReferenceT5, compute_position_bias

PACK_DIRECTORY = PACKS_DIRECTORY / "en-corrector"
TEMPLATE_FIXTURES = read_fixtures("templates")


def test_committed_pack_matches_the_checkpoint():
    assert_matches_committed_pack(build_corrector_files(ENGLISH_CHECKPOINTS), "en-corrector")


def test_parity_fixtures_match_the_checkpoint():
    expected = TEMPLATE_FIXTURES[2]
    actual = build_template_fixture(
        ReferenceT5(ENGLISH_CHECKPOINTS), expected["template"], expected["sentence"]
    )
    assert actual["greedy"] == expected["greedy"]
    assert actual["perplexity"] == pytest.approx(expected["perplexity"], rel=0.01)


# The expected buckets are from T5Attention._relative_position_bucket in transformers.
@pytest.mark.parametrize(
    ("stack", "buckets_by_offset"),
    [
        ("encoder", {-128: 15, -64: 14, -16: 10, -8: 8, -7: 7, 0: 0, 1: 17, 11: 24, 12: 25, 90: 30, 91: 31}),
        ("decoder", {-128: 31, -112: 30, -64: 26, -19: 17, -18: 16, -16: 16, -15: 15, 0: 0, 5: 0}),
    ],
)
def test_relative_position_buckets_match_transformers(stack, buckets_by_offset):
    name = f"{stack}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"
    (buckets,) = compute_position_bias({name: np.arange(32)[:, None]}, stack)
    assert {
        offset: buckets[offset + MAX_RELATIVE_DISTANCE] for offset in buckets_by_offset
    } == buckets_by_offset


def test_onnxruntime_decoding_with_the_kv_cache_matches_the_reference():
    encoder = onnxruntime.InferenceSession(PACK_DIRECTORY / "encoder.onnx")
    decoder = onnxruntime.InferenceSession(PACK_DIRECTORY / "decoder.onnx")
    config = json.loads((PACK_DIRECTORY / "config.json").read_bytes())

    def build_inputs(stack, token_ids, total_length):
        offsets = np.arange(total_length) - np.arange(total_length - len(token_ids), total_length)[:, None]
        bias = np.array(config[f"{stack}_bias"], np.float32)[None, :, offsets + MAX_RELATIVE_DISTANCE]
        return {"piece": np.array([token_ids], np.int32), "bias": bias}

    for fixture in [fixture for fixture in TEMPLATE_FIXTURES if fixture["lead"] > 1]:
        memories = encoder.run(None, build_inputs("encoder", fixture["source"], len(fixture["source"])))
        output_ids = [PAD_ID]
        kv_cache = [memory[:, :0] for memory in memories]
        for _ in fixture["greedy"]:
            inputs = build_inputs("decoder", output_ids[-1:], len(output_ids))
            for index, (past_kv, memory) in enumerate(zip(kv_cache, memories, strict=True)):
                inputs |= {f"past.{index}": past_kv, f"memory.{index}": memory}
            log_probabilities, *kv_cache = decoder.run(None, inputs)
            output_ids.append(int(log_probabilities.argmax()))
        assert output_ids[1:] == fixture["greedy"]
