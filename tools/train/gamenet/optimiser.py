"""Muon for the hidden weights, and Adam for the rest. A step can be captured in a CUDA graph."""

import math
from collections import defaultdict

import torch
from torch import nn

from common.muon import orthogonalised

from .model import Part

MOMENTUM = 0.95
STRIDE = 0.3
"""The root mean square of a Muon step, in learning rates."""


class Optimiser:
    def __init__(self, part: Part, decay: float) -> None:
        alike: dict[torch.Size, list[nn.Parameter]] = defaultdict(list)
        hidden = part.hidden_weights()
        for weight in hidden:
            alike[weight.shape].append(weight)
        self._part = part
        self._decay = decay
        self._stacks = list(alike.values())
        self._momenta = [torch.zeros_like(torch.stack(stack)) for stack in self._stacks]
        self.rate = torch.zeros((), device=hidden[0].device)
        rest = [one for one in part.parameters() if not any(one is weight for weight in hidden)]
        self._adam = torch.optim.Adam(
            rest, lr=self.rate, betas=(0.9, 0.99), eps=1e-12, fused=True, capturable=self.rate.is_cuda
        )

    def descend(self, loss: torch.Tensor) -> None:
        self._part.zero_grad()
        torch.autograd.backward(loss)
        self._adam.step()
        with torch.no_grad():
            for stack, momentum in zip(self._stacks, self._momenta, strict=True):
                gradient = torch.stack([weight.grad for weight in stack])
                momentum.lerp_(gradient, 1 - MOMENTUM)
                stride = STRIDE * math.sqrt(max(momentum.shape[1:]))
                steps = orthogonalised(gradient.lerp(momentum, MOMENTUM)).mul_(stride)
                steps.add_(torch.stack(stack), alpha=self._decay).mul_(self.rate)
                torch._foreach_sub_(stack, steps.unbind())
