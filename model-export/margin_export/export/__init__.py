"""Converts checkpoints to int8 ONNX packs, and writes the fixtures of the Rust tests."""
