"""Minimum quantization scales for the detector. Larger scales use fewer values, which compress better."""

import numpy as np

from ..data.checkpoint import FloatArray
from ..reference.tokenization import SubwordEncoder

# Scales are relative to the standard deviation of their row. This one gives about 5.6 bits per weight.
WEIGHT_RELATIVE_SCALE = 1 / 12
# For the embeddings of tokens up to each frequency rank: about 5.4, 4 and 3 bits per weight.
EMBEDDING_RELATIVE_SCALES_BY_RANK = {1500: 0.1, 6000: 0.25, 20_000: 0.5}
# About 2 bits per weight, for all other tokens.
RARE_EMBEDDING_RELATIVE_SCALE = 1.0
# The word list lacks punctuation, numbers and the subwords of misspellings, so short tokens get this count.
SHORT_TOKEN_PSEUDOCOUNT = 300


def compute_min_weight_scales(matrix: FloatArray) -> FloatArray:
    scales: FloatArray = matrix.std(axis=1) * np.float32(WEIGHT_RELATIVE_SCALE)
    return scales


def compute_min_embedding_scales(embeddings: FloatArray, encoder: SubwordEncoder) -> FloatArray:
    """Returns a scale for each token's embedding, which is larger for rarer tokens."""
    config = encoder.config
    token_counts = np.zeros(len(embeddings))
    for word, count in encoder.language.word_counts.items():
        token_counts[encoder.encode_word(word)[0]] += count
    for token, token_id in encoder.tokenizer.get_vocab().items():
        if token.isascii() and len(token.removeprefix("##")) <= 2:
            token_counts[token_id] += SHORT_TOKEN_PSEUDOCOUNT
    token_counts[[config.bos_id, config.eos_id, config.unknown_id]] = np.inf
    relative_scales = np.full(len(embeddings), RARE_EMBEDDING_RELATIVE_SCALE, np.float32)
    ids_by_frequency = np.argsort(-token_counts, kind="stable")[: np.count_nonzero(token_counts)]
    for max_rank, relative_scale in reversed(EMBEDDING_RELATIVE_SCALES_BY_RANK.items()):
        relative_scales[ids_by_frequency[:max_rank]] = relative_scale
    scales: FloatArray = embeddings.std(axis=1) * relative_scales
    return scales
