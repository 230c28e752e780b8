"""Batching, the PyTorch models against the NumPy references, losses and scores."""

from random import Random

import numpy as np
import pytest
import torch
from support import ENGLISH_CHECKPOINTS, read_fixtures
from tiny_fixtures import ENGLISH_EXAMPLES
from torch.nn import functional as F

from margin_export.data.checkpoint import HEAD_NAMES
from margin_export.reference.encoder import ReferenceDetector
from margin_export.reference.t5 import ReferenceT5
from margin_export.training import batches
from margin_export.training.corrector import compute_consistency_loss
from margin_export.training.evaluate import Scores, compute_scores
from margin_export.training.sequence_packing import PackedBatch
from margin_export.training.t5 import T5, pack_sequence_pairs
from margin_export.training.tagger import Tagger


def test_packing_keeps_each_sequence_intact_in_one_row():
    rng = Random(0)
    for _ in range(100):
        sequences = [[rng.randint(1, 99) for _ in range(rng.randint(1, 16))] for _ in range(20)]
        layout = PackedBatch([[len(sequence)] for sequence in sequences], 16)
        indices = layout.compute_flat_indices([range(len(sequence)) for sequence in sequences])
        assert layout.pack(sequences).flatten()[indices].tolist() == sum(sequences, [])
        segment_ids = layout.build_segment_ids(sequences)
        assert all(np.count_nonzero((segment_ids == segment_id).any(1)) == 1 for segment_id in range(1, 21))


def test_worker_shards_partition_an_epoch(monkeypatch):
    monkeypatch.setattr(batches, "WORKER_COUNT", 2)
    iterator = batches.shuffle_batches(range(12), 3, lambda items: {"items": np.array(items)})
    assert sorted(item for _ in range(4) for item in next(iterator)["items"].tolist()) == list(range(12))


def test_tagger_on_packed_sentences_matches_the_reference():
    sentences = [fixture["words"] for fixture in read_fixtures("sentences")[:6]]
    output = Tagger.from_checkpoint(ENGLISH_CHECKPOINTS).run_inference(sentences)
    reference = ReferenceDetector(ENGLISH_CHECKPOINTS)
    predictions = [reference.predict(reference.subword_encoder.encode(words)) for words in sentences]
    for head, logits in zip(HEAD_NAMES, output.logits, strict=True):
        expected = np.concatenate([prediction[head] for prediction in predictions])
        assert np.abs(logits.softmax(-1).cpu().numpy() - expected).max() < 0.02


def test_t5_on_packed_pairs_and_its_generation_match_the_reference():
    model = T5(ENGLISH_CHECKPOINTS / "corrector")
    reference = ReferenceT5(ENGLISH_CHECKPOINTS)
    pairs = [(fixture["source"], fixture["greedy"]) for fixture in read_fixtures("templates")[:3]]
    with torch.no_grad():
        states = model(batches.move_to_device(pack_sequence_pairs(pairs)))
        probabilities = F.linear(states, model.embeddings).softmax(-1)
    expected = np.concatenate(
        [reference.predict_next_tokens(reference.encode(source), target[:-1]) for source, target in pairs]
    )
    assert np.abs(probabilities.cpu().numpy() - expected).max() < 0.02
    assert model.generate([source for source, _ in pairs]) == [target[:-1] for _, target in pairs]


def test_consistency_loss_is_mean_cross_entropy_plus_half_the_symmetric_kl():
    logits = torch.randn(6, 9, generator=torch.manual_seed(0))
    labels = torch.tensor([1, 4, 2] * 2)
    predicted, gold = logits.log_softmax(-1).chunk(2)
    forward_kl = F.kl_div(predicted, gold, reduction="batchmean", log_target=True)
    reverse_kl = F.kl_div(gold, predicted, reduction="batchmean", log_target=True)
    expected = F.cross_entropy(logits, labels) + (forward_kl + reverse_kl) / 2
    assert float(compute_consistency_loss(logits, labels)) == pytest.approx(float(expected))


def test_scores_count_spans_of_changed_words():
    examples = [*ENGLISH_EXAMPLES[:3], ENGLISH_EXAMPLES[5]]
    hypotheses = [
        examples[0].apply_edits(),
        examples[1].words,
        ["We", *examples[2].words[1:]],
        examples[3].words,
    ]
    assert compute_scores(examples, hypotheses) == Scores(50, 50, 50, 50)
