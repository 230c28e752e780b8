"""Packs several sequences into each fixed-length row of a batch, to minimize padding."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from .device import COMPUTE_DTYPE

# First-fit packing searches only this many of the last rows. More costs time and saves little padding.
MAX_OPEN_ROWS = 6
MASK_BIAS = -1e4


class PackedBatch:
    """The layout of packed items.

    An item has one or more fields, such as a source and a target. Each field is packed into its own array,
    and all fields of an item have the same row index.
    """

    def __init__(self, field_lengths_by_item: Sequence[Sequence[int]], row_length: int) -> None:
        self.row_length = row_length
        # For each item and field, the start offset in the flattened array.
        self.offsets: list[list[int]] = []
        used_lengths: list[list[int]] = []
        for field_lengths in field_lengths_by_item:
            fitting_rows = (
                row
                for row in range(max(0, len(used_lengths) - MAX_OPEN_ROWS), len(used_lengths))
                if all(
                    used + length <= row_length
                    for used, length in zip(used_lengths[row], field_lengths, strict=True)
                )
            )
            row = next(fitting_rows, len(used_lengths))
            if row == len(used_lengths):
                used_lengths.append([0] * len(field_lengths))
            self.offsets.append([row * row_length + used for used in used_lengths[row]])
            used_lengths[row] = [
                used + length for used, length in zip(used_lengths[row], field_lengths, strict=True)
            ]
        self.row_count = len(used_lengths)

    def pack(self, sequences: Sequence[Sequence[int]], field_index: int = 0) -> NDArray[np.int32]:
        """Packs one sequence per item, padding with 0."""
        packed = np.zeros(self.row_count * self.row_length, np.int32)
        for offsets, sequence in zip(self.offsets, sequences, strict=True):
            start = offsets[field_index]
            packed[start : start + len(sequence)] = sequence
        return packed.reshape(-1, self.row_length)

    def build_segment_ids(
        self, sequences: Sequence[Sequence[int]], field_index: int = 0
    ) -> NDArray[np.int32]:
        """Returns the one-based item number at each position, and 0 for padding."""
        return self.pack(
            [[segment_id] * len(sequence) for segment_id, sequence in enumerate(sequences, 1)], field_index
        )

    def compute_flat_indices(
        self, positions_by_item: Sequence[Sequence[int]], field_index: int = 0
    ) -> NDArray[np.int64]:
        """Converts positions within each item to indices in the flattened array, in item order."""
        items = zip(self.offsets, positions_by_item, strict=True)
        return np.array(
            [offsets[field_index] + position for offsets, positions in items for position in positions],
            np.int64,
        )


def build_segment_mask(query_segment_ids: Tensor, key_segment_ids: Tensor) -> Tensor:
    """Returns the attention bias that masks the keys of other sequences in the same row."""
    is_masked = query_segment_ids[:, None, :, None] != key_segment_ids[:, None, None, :]
    return is_masked.to(COMPUTE_DTYPE) * MASK_BIAS
