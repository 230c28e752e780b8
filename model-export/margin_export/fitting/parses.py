"""Labels sentences with spaCy's part-of-speech tags and dependencies, as training data for the parser head."""

import json
from pathlib import Path

from ..data.text_io import read_lines, write_lines

SPACY_MODEL_NAME = "en_core_web_sm"


def write_parses(sentences_path: Path, output_path: Path) -> None:
    """Parses each line of space-separated tokens, and writes its words, tags, relations and head indices."""
    import spacy
    from spacy.tokens import Doc

    pipeline = spacy.load(SPACY_MODEL_NAME, exclude=["ner", "lemmatizer"])
    documents = (Doc(pipeline.vocab, words=line.split()) for line in read_lines(sentences_path))
    parses = (
        {
            "words": [token.text for token in document],
            "tags": [token.tag_ for token in document],
            "relations": [token.dep_ for token in document],
            "heads": [token.head.i for token in document],
        }
        for document in pipeline.pipe(documents, batch_size=256)
    )
    write_lines(output_path, map(json.dumps, parses))
