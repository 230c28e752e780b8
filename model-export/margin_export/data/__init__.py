"""File formats and their in-memory types: text files, annotated sentences, checkpoints and backbones."""
