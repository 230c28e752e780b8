"""Builds the Chinese backbones: pretrained models with character-level vocabularies and embeddings."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Regex, Tokenizer, decoders, pre_tokenizers, processors
from tokenizers.models import WordLevel

from ...data.backbones import ROBERTA_SPECIAL_TOKENS, Backbone, BackboneLoader, convert_to_tagger
from ...data.checkpoint import FloatArray
from ...data.text_io import read_rows

# Maps BERT's special tokens to the multilingual encoder's.
SPECIAL_TOKEN_MAP = {"[PAD]": "<pad>", "[UNK]": "<unk>", "[CLS]": "<s>", "[SEP]": "</s>", "[MASK]": "<mask>"}
FULL_WIDTH_TO_ASCII = dict(zip("，！？：；（）", ",!?:;()", strict=True))
T5_SPECIAL_TOKENS = ["<pad>", "</s>", "<unk>", *(f"<extra_id_{index}>" for index in range(100))]
MAX_CORRECTOR_CHARACTERS = 5800
EMBEDDING_TENSOR_SUFFIX = "embeddings.word_embeddings.weight"


def get_embeddings(model: Backbone) -> FloatArray:
    return next(tensor for name, tensor in model.weights.items() if name.endswith(EMBEDDING_TENSOR_SUFFIX))


def get_vocabulary(model: Backbone) -> dict[str, int]:
    vocabulary: dict[str, int] = Tokenizer.from_str(json.dumps(model.tokenizer)).get_vocab()
    return vocabulary


def select_embeddings(
    tokens: list[str], embeddings: FloatArray, vocabulary: dict[str, int], unknown_token: str
) -> FloatArray:
    """Returns the embeddings of `tokens`. One that `vocabulary` lacks gets `unknown_token`'s plus noise."""
    noise = np.random.default_rng(0).standard_normal((len(tokens), embeddings.shape[1]), np.float32)
    is_unknown = np.array([[token not in vocabulary] for token in tokens])
    token_ids = [vocabulary.get(token, vocabulary[unknown_token]) for token in tokens]
    selected: FloatArray = embeddings[token_ids] + 0.03 * noise * is_unknown
    return selected


def build_character_tagger(
    model: Backbone, tokens: list[str], bert: Backbone, embeddings: FloatArray
) -> Backbone:
    """Gives `model` the tokenizer of `bert`, restricted to `tokens`, and their `embeddings`."""
    tokenizer: dict[str, Any] = bert.tokenizer | {
        "model": bert.tokenizer["model"] | {"vocab": {token: index for index, token in enumerate(tokens)}},
        "normalizer": bert.tokenizer["normalizer"] | {"lowercase": True},
        "post_processor": None,
        "added_tokens": [],
    }
    weights = {
        name: embeddings if name.endswith(EMBEDDING_TENSOR_SUFFIX) else tensor
        for name, tensor in model.weights.items()
    }
    return convert_to_tagger(replace(model, tokenizer=tokenizer, weights=weights))


def build_character_t5(t5: Backbone, characters: list[str], vectors: FloatArray) -> Backbone:
    """Gives `t5` a vocabulary of `characters`.

    Their embeddings are `vectors`, reduced by PCA, randomly rotated, and matched to the scale and mean of
    T5's own.
    """
    t5_embeddings = t5.weights["shared.weight"]
    vocabulary = get_vocabulary(t5)
    hidden_size = t5_embeddings.shape[1]
    text_embeddings = t5_embeddings[: vocabulary["<extra_id_99>"]]
    vectors = vectors - vectors.mean(0)
    rotation = np.linalg.qr(np.random.default_rng(0).standard_normal((hidden_size, hidden_size))).Q
    vectors = vectors @ np.linalg.svd(vectors, full_matrices=False).Vh[:hidden_size].T @ rotation
    target_norm = 0.7 * np.median(text_embeddings.std(0)) * hidden_size**0.5
    vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True) * target_norm + text_embeddings.mean(0)
    special_embeddings = t5_embeddings[[vocabulary[token] for token in T5_SPECIAL_TOKENS]]
    embeddings = np.concatenate([special_embeddings, vectors], dtype=np.float32)

    token_ids = {token: index for index, token in enumerate(T5_SPECIAL_TOKENS + characters)}
    tokenizer = Tokenizer(WordLevel(token_ids, "<unk>"))
    tokenizer.add_special_tokens(T5_SPECIAL_TOKENS)
    tokenizer.pre_tokenizer = pre_tokenizers.Split(Regex("."), "isolated")
    tokenizer.decoder = decoders.Fuse()
    tokenizer.post_processor = processors.TemplateProcessing("$A </s>", special_tokens=[("</s>", 1)])
    config = t5.config | {"vocab_size": len(embeddings)}
    return Backbone(config, json.loads(tokenizer.to_str()), t5.weights | {"shared.weight": embeddings})


def build_backbones(loader: BackboneLoader, work_directory: Path) -> dict[str, Backbone]:
    bert = loader.load("google-bert/bert-base-chinese")
    minilm = loader.load("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
    bert_vocabulary = bert.tokenizer["model"]["vocab"]
    tokens = [
        token
        for token in bert_vocabulary
        if token in SPECIAL_TOKEN_MAP
        or len(token) == 1
        or len(token.removeprefix("##")) == 1
        and token.isascii()
    ]
    teacher_embeddings = select_embeddings(tokens, get_embeddings(bert), bert_vocabulary, "[UNK]")
    token_map = SPECIAL_TOKEN_MAP | FULL_WIDTH_TO_ASCII
    minilm_tokens = [token_map.get(token, token.removeprefix("##")) for token in tokens]
    detector_embeddings = select_embeddings(
        minilm_tokens, get_embeddings(minilm), get_vocabulary(minilm), ROBERTA_SPECIAL_TOKENS.unknown
    )

    frequent_characters = [word for word, _ in read_rows(work_directory / "words.tsv") if len(word) == 1]
    characters = list(
        dict.fromkeys([*map(chr, range(33, 127)), *frequent_characters[:MAX_CORRECTOR_CHARACTERS]])
    )
    bert_tokens = [
        character if character in bert_vocabulary else character.lower() for character in characters
    ]
    character_vectors = select_embeddings(bert_tokens, get_embeddings(bert), bert_vocabulary, "[UNK]")
    return {
        "teacher": build_character_tagger(bert, tokens, bert, teacher_embeddings),
        "detector": build_character_tagger(minilm, tokens, bert, detector_embeddings),
        "corrector": build_character_t5(loader.load("google-t5/t5-small"), characters, character_vectors),
    }
