"""Data for the semantic checks: the antonym list, and training pairs for the contradiction classifier."""
