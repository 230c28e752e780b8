"""Activation functions in NumPy."""

import math

import numpy as np

from ..data.checkpoint import FloatArray


def softmax(x: FloatArray) -> FloatArray:
    exponentials = np.exp(x - x.max(-1, keepdims=True))
    return np.asarray(exponentials / exponentials.sum(-1, keepdims=True), np.float32)


def gelu(x: FloatArray) -> FloatArray:
    return np.asarray(x * (1 + np.vectorize(math.erf)(x / math.sqrt(2))) / 2, np.float32)
