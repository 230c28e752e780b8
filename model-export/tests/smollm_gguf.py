"""Converts SmolLM2-135M-Instruct to GGUF, for the tests that run llama.cpp.

Usage: python smollm_gguf.py OUTPUT
"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 (registers the checkpoint's bfloat16 dtype with NumPy)
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file


def download_file(name):
    revision = "12fd25f77366fa6b3b4b768ec3050bf629380bac"
    return Path(hf_hub_download("HuggingFaceTB/SmolLM2-135M-Instruct", name, revision=revision))


def add_tokenizer(writer, config):
    tokenizer = json.loads(download_file("tokenizer.json").read_bytes())
    vocabulary = tokenizer["model"]["vocab"]
    special_ids = {token["id"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(vocabulary, key=vocabulary.get))
    token_types = gguf.TokenType
    writer.add_token_types(
        [
            token_types.CONTROL if token_id in special_ids else token_types.NORMAL
            for token_id in range(len(vocabulary))
        ]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(json.loads(download_file("tokenizer_config.json").read_bytes())["chat_template"])


def add_weights(writer, config):
    tensor_names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    half_head_size = config["hidden_size"] // config["num_attention_heads"] // 2
    for name, tensor in load_file(download_file("model.safetensors")).items():
        weight = tensor.astype(np.float32)
        quantization_type = None
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            # llama.cpp's RoPE pairs adjacent features, whereas transformers pairs the two halves of a head.
            weight = (
                weight.reshape(-1, 2, half_head_size, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)
            )
        if weight.ndim == 2:
            quantization_type = gguf.GGMLQuantizationType.Q8_0
            weight = gguf.quantize(weight, quantization_type)
        writer.add_tensor(
            tensor_names.get_name(name, try_suffixes=[".weight"]), weight, raw_dtype=quantization_type
        )


def convert_model(output_path):
    config = json.loads(download_file("config.json").read_bytes())
    partial_path = output_path.with_suffix(".partial")
    writer = gguf.GGUFWriter(partial_path, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    add_tokenizer(writer, config)
    add_weights(writer, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    partial_path.rename(output_path)


if __name__ == "__main__":
    convert_model(Path(sys.argv[1]))
