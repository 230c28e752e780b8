"""The training stages, which read and write a work directory.

`commands`, `config` and `prepare` can be imported without PyTorch.
"""
