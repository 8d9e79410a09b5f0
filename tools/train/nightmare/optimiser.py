"""Muon for the hidden layers' weights, and Adam for the rest."""

import math

import torch
from torch import nn
from torch.nn.utils import clip_grad_norm_

from common.muon import orthogonalised

MOMENTUM = 0.9
STRIDE = 0.6
"""The root mean square of a Muon step, in learning rates."""


class Optimiser:
    def __init__(self, network: nn.Sequential) -> None:
        self._network = network
        self._hidden = [layer.weight for layer in network[:-1] if isinstance(layer, nn.Linear)]
        self.momenta = [torch.zeros_like(weight) for weight in self._hidden]
        rest = [one for one in network.parameters() if not any(one is weight for weight in self._hidden)]
        self.adam = torch.optim.Adam(rest, betas=(MOMENTUM, 0.99), eps=1e-6, fused=True)

    def descend(self, loss: torch.Tensor, rate: float, gradient_norm: float) -> None:
        self._network.zero_grad()
        torch.autograd.backward(loss)
        clip_grad_norm_(self._network.parameters(), gradient_norm)
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        with torch.no_grad():
            for weight, momentum in zip(self._hidden, self.momenta, strict=True):
                assert weight.grad is not None
                momentum.lerp_(weight.grad, 1 - MOMENTUM)
                direction = orthogonalised(weight.grad.lerp(momentum, MOMENTUM)[None])[0]
                weight.sub_(direction, alpha=rate * STRIDE * math.sqrt(max(weight.shape)))
