"""Examples, their file formats, tags, templates and synthetic errors."""

import codecs
from random import Random

import pytest
from support import CHECKPOINTS_DIRECTORY, ENGLISH_CHECKPOINTS
from tiny_fixtures import ENGLISH_EXAMPLES, format_m2_lines

from margin_export.data.examples import Edit, Example, build_corrupted_example, read_examples
from margin_export.data.m2 import read_m2
from margin_export.languages import load_language
from margin_export.languages.en.corpora import merge_bare_clitics, normalize_example, retokenize_example
from margin_export.reference.tagging import TagVocabulary
from margin_export.reference.templates import build_template, compute_gold_flags


@pytest.fixture(scope="module")
def english():
    return load_language(ENGLISH_CHECKPOINTS)


def sample_corrupted_example(rng):
    """Returns random clean words, and an example that corrupts them."""
    clean_words = rng.choices("pqrstu", k=rng.randint(1, 8))
    slots = [clean_words[index : index + 1] for index in range(len(clean_words) + 1)]
    for index in rng.sample(range(len(slots)), rng.randint(0, 2)):
        slots[index] = rng.choices("pqrstu", k=rng.randint(0, 2))
    return clean_words, build_corrupted_example(clean_words, slots)


def test_corruption_and_inversion_round_trip():
    rng = Random(0)
    for _ in range(500):
        clean_words, example = sample_corrupted_example(rng)
        assert example.apply_edits() == clean_words
        assert example.invert().apply_edits() == example.words


def test_applying_the_labels_of_an_example_gives_its_correction(english):
    examples = [sample_corrupted_example(Random(seed))[1] for seed in range(300)]
    tags = TagVocabulary.from_examples(english, examples * 4, common_tags=(0, 0))
    for example in examples:
        labels = tags.compute_labels(example)
        assert sum(tags.apply_tags(example.words, labels.edit, labels.insert), []) == example.apply_edits()


@pytest.mark.parametrize(
    ("code", "text"), [("en", "She didn't like the weather yesterday."), ("zh", "我们明天一起去学校看朋友。")]
)
def test_synthetic_errors_stay_in_bounds_and_usually_change_the_sentence(code, text):
    language = load_language(CHECKPOINTS_DIRECTORY / code)
    rng = Random(0)
    words = language.split(text)
    changed_count = 0
    for _ in range(1000):
        index = rng.randrange(len(words))
        length, corrupted_words = language.slip(words, index, rng)
        assert 0 < length <= len(words) - index
        assert all(corrupted_words)
        changed_count += corrupted_words != words[index : index + length]
    assert changed_count > 500


def test_corpus_examples_are_converted_to_the_engine_tokenization():
    words = ["I", "do", "nt", "know.It", "is", "late"]
    edits = [Edit(2, 3, ["n’t"], "R:CONTR"), Edit(4, 5, ["is"], "UNK"), Edit(5, 6, ["early"], "R:ADJ")]
    example = retokenize_example(merge_bare_clitics(normalize_example(Example(words, edits))))
    assert example.words == ["I", "dont", "know", ".", "It", "is", "late"]
    assert example.edits == [Edit(1, 2, ["do", "n't"], "CONTR"), Edit(6, 7, ["early"], "ADJ")]


def test_m2_reader_accepts_a_byte_order_mark_and_crlf(tmp_path):
    path = tmp_path / "corpus"
    path.write_bytes(codecs.BOM_UTF8 + "\r\n".join(format_m2_lines(ENGLISH_EXAMPLES[0])).encode())
    assert read_m2(path) == ENGLISH_EXAMPLES[:1]


def test_malformed_corpus_errors_identify_the_line(tmp_path):
    path = tmp_path / "corpus"
    path.write_text("S a\nA 0 1|||DET")
    with pytest.raises(ValueError, match="corpus, line 1"):
        read_examples(path)
    with pytest.raises(ValueError, match="invalid M2 line: A 0 1"):
        read_m2(path)


def test_template_moves_the_gold_spans_to_its_prefix(english):
    example = Example(["She", "have", "dog"], [Edit(1, 2, ["has"]), Edit(3, 3, ["."])])
    expected = "<extra_id_0> have <extra_id_1> <extra_id_99> She <extra_id_0> dog <extra_id_1>"
    assert english.join(build_template(example.words, compute_gold_flags(example))) == expected
