"""grams.bin: counts of character n-grams up to order 4, keyed by hash, so that it contains no corpus text.

The file has the corpus length in characters (u32), each bucket's entry count (u8), and then each bucket's
entries (u16): a 12-bit fingerprint above a 4-bit quantized log count. Numbers are little-endian. The top 17
bits of a hash are the bucket index, and the next 12 are the fingerprint.
"""

import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Uint64Array = NDArray[np.uint64]

HEADER_BYTES = 4
BUCKET_BITS = 17
FINGERPRINT_BITS = 12
COUNT_BITS = 4
MAX_BUCKET_ENTRIES = 255
HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
# The minimum count of a stored n-gram, for orders 1 to 4.
NGRAM_MIN_COUNTS = (1, 2, 4, 6)
# A quantized count q represents the count COUNT_LOG_BASE ** q.
COUNT_LOG_BASE = 2.5
# Replaces every sequence of ASCII letters and digits.
LATIN_PLACEHOLDER = "A"
SENTENCE_BOUNDARY = "\n"


def normalize_text(text: str) -> str:
    """Prepends a sentence boundary, removes spaces, and replaces Latin words and numbers."""
    return re.sub(r"[A-Za-z0-9]+", LATIN_PLACEHOLDER, (SENTENCE_BOUNDARY + text).replace(" ", ""))


def encode_code_points(text: str) -> Uint64Array:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32).astype(np.uint64)


def extend_hashes(hashes: Uint64Array, code_points: Uint64Array) -> Uint64Array:
    """Returns the hashes of the n-grams that append each of `code_points`. The empty n-gram's hash is 0."""
    products = (hashes + code_points) * HASH_MULTIPLIER
    extended_hashes: Uint64Array = products ^ (products >> np.uint64(32))
    return extended_hashes


def hash_ngram(ngram: str) -> int:
    hashes = np.zeros(1, np.uint64)
    for character in ngram:
        hashes = extend_hashes(hashes, encode_code_points(character))
    return int(hashes[0])


def build_ngram_table(text: str, min_counts: tuple[int, ...] = NGRAM_MIN_COUNTS) -> bytes:
    """Returns the contents of grams.bin for `text`, which has one sentence per line."""
    code_points = encode_code_points(normalize_text(text))
    hashes = np.zeros_like(code_points)
    keys = []
    log_counts = []
    for context_length, min_count in enumerate(min_counts):
        hashes = extend_hashes(hashes[: len(code_points) - context_length], code_points[context_length:])
        unique_hashes, counts = np.unique(hashes, return_counts=True)
        keys.append(unique_hashes[counts >= min_count] >> np.uint64(64 - BUCKET_BITS - FINGERPRINT_BITS))
        log_counts.append(np.log(counts[counts >= min_count]) / np.log(COUNT_LOG_BASE))
    quantized_counts = np.concatenate(log_counts).round().clip(max=2**COUNT_BITS - 1).astype(np.uint64)
    entries = np.sort(np.concatenate(keys) << np.uint64(COUNT_BITS) | quantized_counts)
    bucket_indices = (entries >> np.uint64(FINGERPRINT_BITS + COUNT_BITS)).astype(np.int64)
    bucket_sizes = np.bincount(bucket_indices, minlength=2**BUCKET_BITS)
    if bucket_sizes.max() > MAX_BUCKET_ENTRIES:
        raise ValueError(
            f"a bucket has {bucket_sizes.max()} n-grams, over the limit of {MAX_BUCKET_ENTRIES}: "
            f"raise min_counts {min_counts}"
        )
    header = len(code_points).to_bytes(HEADER_BYTES, "little")
    return header + bucket_sizes.astype(np.uint8).tobytes() + entries.astype("<u2").tobytes()


class NgramTable:
    """Looks up counts in the contents of grams.bin. An absent n-gram may collide with a stored one."""

    def __init__(self, content: bytes) -> None:
        bucket_sizes = np.frombuffer(content, np.uint8, 2**BUCKET_BITS, HEADER_BYTES)
        self.bucket_starts: list[int] = [0, *np.cumsum(bucket_sizes).tolist()]
        self.entries = np.frombuffer(content, "<u2", offset=HEADER_BYTES + 2**BUCKET_BITS)

    def get_quantized_count(self, ngram: str) -> int | None:
        """Returns the quantized count of the first entry with the fingerprint of `ngram`, if there is one."""
        key = hash_ngram(ngram) >> (64 - BUCKET_BITS - FINGERPRINT_BITS)
        bucket, fingerprint = divmod(key, 2**FINGERPRINT_BITS)
        entries: list[int] = self.entries[
            self.bucket_starts[bucket] : self.bucket_starts[bucket + 1]
        ].tolist()
        return next((entry % 2**COUNT_BITS for entry in entries if entry >> COUNT_BITS == fingerprint), None)

    def get_count(self, ngram: str) -> float:
        quantized_count = self.get_quantized_count(ngram)
        return 0.0 if quantized_count is None else COUNT_LOG_BASE**quantized_count


def write_ngram_table(sentences_path: Path, checkpoint_directory: Path) -> None:
    (checkpoint_directory / "grams.bin").write_bytes(build_ngram_table(sentences_path.read_text("utf-8")))
