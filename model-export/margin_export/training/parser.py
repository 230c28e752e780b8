"""Fits the parser head: a part-of-speech tag, a head word and a dependency relation for each word.

Arcs are scored by a dot product plus a bias by offset, after Dozat and Manning (2017). The root's head is the
end-of-sentence slot.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from ..data.state_heads import ARC_SIZE, HIDDEN_SIZE, OFFSET_COUNT, PARSER_NAME, save_head
from ..data.text_io import read_lines
from .state_encoder import (
    MASKED_SCORE,
    StateEncoder,
    StateExtractor,
    compute_offset_ids,
    fit_encoder,
    logger,
    pad_rows,
)

EPOCH_COUNT = 5
LEARNING_RATE = 2e-3
HELD_OUT_SHARE = 0.02
IGNORED_LABEL = -100
OUTPUT_NAMES = ("tag", "relation", "head")


class ParsedSentence(NamedTuple):
    states: Tensor
    # For each word, the label of each of `OUTPUT_NAMES`.
    labels: Tensor


class Parser(StateEncoder):
    def __init__(self, state_size: int, tag_count: int, relation_count: int) -> None:
        super().__init__(state_size, dropout=0)
        self.tag = nn.Linear(HIDDEN_SIZE, tag_count)
        self.relation = nn.Linear(HIDDEN_SIZE, relation_count)
        self.dependent = nn.Linear(HIDDEN_SIZE, ARC_SIZE)
        self.head = nn.Linear(HIDDEN_SIZE, ARC_SIZE)
        self.offset = nn.Linear(HIDDEN_SIZE, OFFSET_COUNT)
        nn.init.zeros_(self.dependent.weight)

    def forward(self, batch: Sequence[ParsedSentence]) -> list[Tensor]:
        """Returns the logits of each of `OUTPUT_NAMES`, with shape (sentences, words, labels)."""
        is_slot = pad_rows(torch.ones(len(sentence.states), dtype=torch.bool) for sentence in batch)
        x = self.encode(self.project(pad_rows(sentence.states for sentence in batch).float()), is_slot)
        offset_scores = self.offset(x).gather(2, compute_offset_ids(x.shape[1]).expand(len(batch), -1, -1))
        arc_scores = self.dependent(x) @ self.head(x).mT + offset_scores + MASKED_SCORE * ~is_slot[:, None]
        return [logits[:, :-1] for logits in (self.tag(x), self.relation(x), arc_scores)]


def predict_with_labels(parser: Parser, batch: Sequence[ParsedSentence]) -> list[tuple[Tensor, Tensor]]:
    """Returns the logits and the labels of the batch's words, for each of `OUTPUT_NAMES`."""
    labels = pad_rows((sentence.labels for sentence in batch), IGNORED_LABEL)
    is_word = labels[..., 0] != IGNORED_LABEL
    return [(logits[is_word], labels[..., index][is_word]) for index, logits in enumerate(parser(batch))]


def fit_parser(parses_path: Path, checkpoint_directory: Path, pack_directory: Path) -> None:
    """Fits the head to the output of `margin-export parses`, and logs its accuracy on held-out sentences."""
    torch.manual_seed(0)
    extractor = StateExtractor(checkpoint_directory, pack_directory)
    parses = [parse for parse in map(json.loads, read_lines(parses_path)) if extractor.fits_input(parse["words"])]
    if len(parses) < 2:
        raise ValueError(f"{parses_path} has {len(parses)} usable sentences; at least 2 are required")
    tags = sorted({tag for parse in parses for tag in parse["tags"]})
    relations = sorted({relation for parse in parses for relation in parse["relations"]})
    sentences = []
    for parse in parses:
        rows = zip(parse["tags"], parse["relations"], parse["heads"], strict=True)
        labels = [
            (tags.index(tag), relations.index(relation), len(parse["words"]) if head == index else head)
            for index, (tag, relation, head) in enumerate(rows)
        ]
        sentences.append(ParsedSentence(extractor.compute_states(parse["words"]), torch.tensor(labels)))
    held_out_count = max(1, round(HELD_OUT_SHARE * len(sentences)))
    parser = Parser(extractor.encoder.config.hidden_size, len(tags), len(relations))

    def compute_loss(batch: Sequence[ParsedSentence]) -> Tensor:
        return torch.stack([F.cross_entropy(*pair) for pair in predict_with_labels(parser, batch)]).sum()

    train_sentences = sentences[held_out_count:]
    fit_encoder(parser, train_sentences, lambda sentence: len(sentence.states), compute_loss, EPOCH_COUNT, LEARNING_RATE)
    with torch.no_grad():
        predictions = predict_with_labels(parser, sentences[:held_out_count])
    for name, (logits, expected) in zip(OUTPUT_NAMES, predictions, strict=True):
        logger.info("held-out %s accuracy: %.3f", name, (logits.argmax(1) == expected).float().mean())
    save_head(checkpoint_directory / PARSER_NAME, parser.get_weights(), {"tags": tags, "relations": relations})
