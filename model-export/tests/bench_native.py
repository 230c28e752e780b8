"""The baseline of the command-line benchmark: onnxruntime on the detector's passes over standard input.

It prints the milliseconds for loading the model and running the passes, with the same early exit as Margin.
The passes are collected beforehand, as in Margin, by applying tags until none remains. That and tokenization
are not timed.
"""

import os
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import onnxruntime
from support import ENGLISH_CHECKPOINTS, PACKS_DIRECTORY, OnnxDetector, read_pack

from margin_export.data.checkpoint import EARLY_EXIT_THRESHOLD
from margin_export.languages import load_language
from margin_export.reference.tagging import TagVocabulary
from margin_export.reference.tokenization import SubwordEncoder

MAX_WORDS_PER_PASS = 60
MAX_PASS_COUNT = 4
TAG_THRESHOLD = 0.7


def generate_pass_inputs(pack, text):
    language = load_language(ENGLISH_CHECKPOINTS)
    detector = OnnxDetector(pack)
    encoder = SubwordEncoder(ENGLISH_CHECKPOINTS / "detector", language)
    tags = TagVocabulary.load(language, ENGLISH_CHECKPOINTS / "detector")

    def apply_tags_iteratively(words):
        for _ in range(MAX_PASS_COUNT):
            encoding = encoder.encode(words)
            yield encoding
            _, probabilities = detector.predict(encoding)
            edit_ids, insert_ids = (
                probabilities[head].argmax(1) * (probabilities[head].max(1) >= TAG_THRESHOLD)
                for head in ("edit", "insert")
            )
            corrected_words = sum(tags.apply_tags(words, edit_ids, insert_ids), [])
            if corrected_words == words:
                return
            words = corrected_words

    for words in map(language.split, re.split(r"(?<=[.?!])\s+|\n+", text)):
        for start in range(0, len(words), MAX_WORDS_PER_PASS):
            yield from apply_tags_iteratively(words[start : start + MAX_WORDS_PER_PASS])


def measure_milliseconds(pack, encodings, threads_per_pass, concurrent_passes):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads_per_pass
    start_time = time.perf_counter()
    detector = OnnxDetector(pack, options)

    def run_pass(encoding):
        # Discards the outputs, which would otherwise accumulate in memory.
        detector.predict(encoding, EARLY_EXIT_THRESHOLD)

    with ThreadPoolExecutor(concurrent_passes) as pool:
        list(pool.map(run_pass, encodings))
    return round(1000 * (time.perf_counter() - start_time))


def main():
    pack = read_pack(PACKS_DIRECTORY / "en-detector")
    encodings = list(generate_pass_inputs(pack, sys.stdin.read()))
    core_count = os.cpu_count()
    intra_op_milliseconds = measure_milliseconds(
        pack, encodings, threads_per_pass=core_count, concurrent_passes=1
    )
    inter_pass_milliseconds = measure_milliseconds(
        pack, encodings, threads_per_pass=1, concurrent_passes=core_count
    )
    print(min(intra_op_milliseconds, inter_pass_milliseconds))


if __name__ == "__main__":
    main()
