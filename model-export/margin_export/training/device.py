"""Selects the GPU, with bfloat16 and compiled layers, or else the CPU, with neither."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

HAS_GPU = torch.cuda.is_available()
DEVICE = "cuda" if HAS_GPU else "cpu"
COMPUTE_DTYPE = torch.bfloat16 if HAS_GPU else torch.float32

torch.backends.cuda.matmul.allow_tf32 = True
# cuDNN's attention builds a new execution plan for every batch shape.
torch.backends.cuda.enable_cudnn_sdp(False)


def enable_mixed_precision() -> torch.autocast:
    return torch.autocast(DEVICE, torch.bfloat16, enabled=HAS_GPU)


def compile_on_gpu(function: Callable[..., Tensor]) -> Callable[..., Tensor]:
    """Compiles `function` with a dynamic first axis on each tensor, so one compilation serves every batch."""
    if not HAS_GPU:
        return function
    torch._dynamo.config.suppress_errors = True
    torch._dynamo.config.automatic_dynamic_shapes = False
    compiled_function = torch.compile(function)

    def call_compiled(*arguments: Any) -> Tensor:
        for argument in arguments:
            if type(argument) is Tensor:
                torch._dynamo.maybe_mark_dynamic(argument, 0)
        return compiled_function(*arguments)

    return call_compiled
