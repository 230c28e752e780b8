"""Batch iterators, which run in worker processes if there are enough cores."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, TypeVar

import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from .device import DEVICE, HAS_GPU

NumpyBatch = Mapping[str, NDArray[Any]]
Batch = dict[str, Tensor]
Item = TypeVar("Item")
# Takes a worker's shard of the data, as a slice, and its random number generator.
BatchGenerator = Callable[[slice, Random], Iterator[NumpyBatch]]

# Fewer than half of the cores, so that two stages can run concurrently.
WORKER_COUNT = (os.cpu_count() or 1) * 7 // 16
os.environ["TOKENIZERS_PARALLELISM"] = "false"


class GeneratorDataset(IterableDataset[NumpyBatch]):
    def __init__(self, generate_batches: BatchGenerator) -> None:
        self.generate_batches = generate_batches
        self.seed = int(torch.randint(2**31, ()))

    def __iter__(self) -> Iterator[NumpyBatch]:
        worker = get_worker_info()
        worker_index = worker.id if worker else 0
        worker_count = worker.num_workers if worker else 1
        return self.generate_batches(
            slice(worker_index, None, worker_count), Random(self.seed + worker_index)
        )


def move_to_device(arrays: Mapping[str, NDArray[Any] | Tensor]) -> Batch:
    return {name: torch.as_tensor(array).to(DEVICE, non_blocking=True) for name, array in arrays.items()}


def stream_batches(generate_batches: BatchGenerator) -> Iterator[Batch]:
    """Runs `generate_batches` in every worker, and yields the batches on the device."""
    loader = DataLoader(
        GeneratorDataset(generate_batches),
        batch_size=None,
        num_workers=WORKER_COUNT,
        pin_memory=HAS_GPU,
        multiprocessing_context="fork" if WORKER_COUNT else None,
    )
    yield from map(move_to_device, loader)


def sample_batches(
    sample_item: Callable[[Random], Item], batch_size: int, collate: Callable[[list[Item]], NumpyBatch | None]
) -> Iterator[Batch]:
    """Yields batches of sampled items indefinitely. `collate` returns None if every item is too long."""

    def generate_batches(_: slice, rng: Random) -> Iterator[NumpyBatch]:
        while True:
            if batch := collate([sample_item(rng) for _ in range(batch_size)]):
                yield batch

    return stream_batches(generate_batches)


def shuffle_batches(
    items: Sequence[Item], batch_size: int, collate: Callable[[list[Item]], NumpyBatch | None]
) -> Iterator[Batch]:
    """Yields batches of `items` indefinitely, reshuffling them for each epoch."""

    def generate_batches(shard: slice, rng: Random) -> Iterator[NumpyBatch]:
        while shuffled_items := rng.sample(items[shard], len(items[shard])):
            for start in range(0, max(1, len(shuffled_items) - batch_size + 1), batch_size):
                if batch := collate(shuffled_items[start : start + batch_size]):
                    yield batch

    return stream_batches(generate_batches)
