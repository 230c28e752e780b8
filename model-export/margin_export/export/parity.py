"""Writes the parity fixtures: outputs of the reference implementations, which the Rust tests must match."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from ..data.text_io import read_lines, read_rows, write_lines
from ..languages.zh.ngrams import NGRAM_MIN_COUNTS, NgramTable, hash_ngram, normalize_text
from ..reference.encoder import ReferenceDetector
from ..reference.t5 import ReferenceT5
from ..reference.templates import SEPARATOR

Fixture = dict[str, Any]

# The n-gram fixtures come from this many of the first Chinese sentences.
NGRAM_SENTENCE_COUNT = 6
# N-grams that those sentences lack: the Latin placeholder, and code points outside the BMP.
EXTRA_NGRAMS = ["A", "A年", "了A个", "𠮷", "𠮷野家", "😀", "好😀"]


def build_sentence_fixture(detector: ReferenceDetector, text: str) -> Fixture:
    """Returns the tokenization of `text`, and each head's top label and its probability at each slot."""
    words = detector.language.split(text)
    encoding = detector.subword_encoder.encode(words)
    top_predictions = {
        head: [(int(slot.argmax()), round(float(slot.max()), 3)) for slot in probabilities]
        for head, probabilities in detector.predict(encoding).items()
    }
    return {
        "text": text,
        "words": words,
        "pieces": encoding.token_ids,
        "shapes": encoding.token_type_ids,
        "slots": encoding.slot_positions,
        "best": top_predictions,
    }


def build_template_fixture(t5: ReferenceT5, template: str, sentence: str) -> Fixture:
    """Returns the greedy output for `template`, and the perplexity of `sentence`.

    `lead` is the smallest log probability margin between the top two tokens at any decoding step.
    """
    source_ids = t5.tokenizer.encode(template).ids
    separator_ids = t5.tokenizer.encode(SEPARATOR).ids
    sentence_ids = t5.tokenizer.encode(sentence).ids
    memory = t5.encode(source_ids)
    output_ids = t5.decode_greedily(memory, 2 * len(sentence_ids))
    second_best, best = np.sort(t5.predict_next_tokens(memory, output_ids[:-1]))[:, -2:].T
    return {
        "template": template,
        "sentence": sentence,
        "source": source_ids,
        "greedy": output_ids,
        "lead": round(float(np.log(best / second_best).min()), 2),
        "perplexity": round(t5.compute_perplexity(t5.encode(separator_ids), sentence_ids), 1),
    }


def build_ngram_fixture(table: NgramTable, ngram: str) -> Fixture:
    """Returns the hash of `ngram`, as a string because it exceeds 53 bits, and its stored count."""
    return {
        "ngram": ngram,
        "hash": str(hash_ngram(ngram)),
        "level": table.get_quantized_count(ngram),
        "count": table.get_count(ngram),
    }


def build_english_fixtures(checkpoint_directory: Path, fixture_directory: Path) -> dict[str, list[Fixture]]:
    detector = ReferenceDetector(checkpoint_directory)
    language = detector.language
    sentences = [
        build_sentence_fixture(detector, text) for text in read_lines(fixture_directory / "sentences.txt")
    ]
    words = sorted({word for sentence in sentences for word in sentence["words"] if word.isalpha()})
    transforms = [
        {"word": word, "gives": {name: language.apply(name, word) for name in language.transforms}}
        for word in words
    ]
    t5 = ReferenceT5(checkpoint_directory)
    templates = [build_template_fixture(t5, *row) for row in read_rows(fixture_directory / "templates.tsv")]
    return {"sentences": sentences, "transforms": transforms, "templates": templates}


def build_chinese_fixtures(checkpoint_directory: Path, fixture_directory: Path) -> dict[str, list[Fixture]]:
    detector = ReferenceDetector(checkpoint_directory)
    texts = read_lines(fixture_directory / "zh-sentences.txt")
    ngrams = [
        characters[start : start + order]
        for characters in (normalize_text(text + "\n") for text in texts[:NGRAM_SENTENCE_COUNT])
        for order in range(1, len(NGRAM_MIN_COUNTS) + 1)
        for start in range(len(characters) - order + 1)
    ]
    table = NgramTable((checkpoint_directory / "grams.bin").read_bytes())
    return {
        "zh-sentences": [build_sentence_fixture(detector, text) for text in texts],
        "zh-ngrams": [build_ngram_fixture(table, ngram) for ngram in dict.fromkeys(ngrams + EXTRA_NGRAMS)],
    }


FIXTURE_BUILDERS = {"en": build_english_fixtures, "zh": build_chinese_fixtures}


def write_parity_fixtures(checkpoint_directory: Path, fixture_directory: Path) -> None:
    """Reads a language's test inputs from `fixture_directory`, and writes .jsonl files beside them."""
    code = checkpoint_directory.resolve().name
    if code not in FIXTURE_BUILDERS:
        raise ValueError(
            f"checkpoint_directory ({checkpoint_directory}) must be named by a language that has parity "
            f"fixtures: {', '.join(FIXTURE_BUILDERS)}"
        )
    for name, fixtures in FIXTURE_BUILDERS[code](checkpoint_directory, fixture_directory).items():
        lines = (json.dumps(fixture, ensure_ascii=False, separators=(",", ":")) for fixture in fixtures)
        write_lines(fixture_directory / f"{name}.jsonl", lines)
