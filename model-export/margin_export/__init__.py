"""Trains Margin's models and exports their checkpoints as the packs that the app loads.

Imports run one way: `data`, then `languages`, then `reference`, then `export`, `fitting`, `semantics` and
`training`, which are independent of each other, then `cli`.
"""
