"""The policy that ships, and the critic that only training uses."""

import math
from itertools import pairwise
from typing import Any

import torch
from torch import nn

from .league import Sizes
from .optimiser import Optimiser

CRITIC_LAYERS = (128, 64)

HABIT = 4.0
"""How much an untrained policy adds to the logit of the goal in hand."""

LEAST_SPREAD = 0.3
"""A rare input is not magnified past this, so that its weights still round well to 8 bits."""


def _layers(widths: list[int], last_gain: float) -> list[nn.Linear]:
    layers = [nn.Linear(inputs, outputs) for inputs, outputs in pairwise(widths)]
    for layer in layers:
        nn.init.orthogonal_(layer.weight, last_gain if layer is layers[-1] else 1)
        nn.init.zeros_(layer.bias)
    return layers


def _stacked(layers: list[nn.Linear]) -> nn.Sequential:
    return nn.Sequential(*[part for layer in layers for part in (layer, nn.ReLU(inplace=True))][:-1])


class Networks:
    """Both read standardised inputs. `shipped` folds the standardising into the policy's first layer."""

    def __init__(self, sizes: Sizes, sample: torch.Tensor) -> None:
        """`sample` holds rows of `Decisions.seen`, from which each input's mean and spread are taken."""
        self.sizes = sizes
        self._mean = sample.mean(0)
        self._scale = 1 / sample.std(0, correction=0).clamp(min=LEAST_SPREAD)
        self._policy_layers = _layers([sizes.inputs, sizes.hidden, sizes.hidden, sum(sizes.heads)], 0.01)
        self.policy = _stacked(self._policy_layers)
        self.critic = _stacked(_layers([sizes.inputs + sizes.secrets, *CRITIC_LAYERS, 1], 0.1))
        self._form_habit()
        self.policy_optimiser = Optimiser(self.policy)
        self.critic_optimiser = Optimiser(self.critic)

    def _form_habit(self) -> None:
        """Wires each goal's flag through to its logit, as weights that training is free to change.

        A policy that picks afresh four times a second gets nowhere, and so cannot tell good goals from bad.
        """
        first, second, heads = self._policy_layers
        gain = math.sqrt(HABIT)
        with torch.no_grad():
            second.weight[:, : self.sizes.goals] = 0
            for goal in range(self.sizes.goals):
                flag = self.sizes.first_goal_input + goal
                first.weight[goal] = 0
                first.weight[goal, flag] = gain / self._scale[flag]
                first.bias[goal] = gain * self._mean[flag]
                second.weight[goal] = 0
                second.weight[goal, goal] = 2 * gain
                heads.weight[goal, goal] = 0.5

    def standardised(self, seen: torch.Tensor) -> torch.Tensor:
        return (seen - self._mean).mul_(self._scale)

    def log_chances(self, standard: torch.Tensor, allowed: torch.Tensor) -> torch.Tensor:
        """Of every output, within its head."""
        logits = self.policy(standard[:, : self.sizes.inputs]).masked_fill(~allowed, -1e4)
        return torch.cat([head.log_softmax(1) for head in logits.split(self.sizes.heads, 1)], 1)

    def values(self, standard: torch.Tensor) -> torch.Tensor:
        return torch.squeeze(self.critic(standard), 1)

    def shipped(self) -> torch.Tensor:
        """The parameters as the C++ `write_policy` takes them."""
        weight, bias, *rest = (parameter.detach() for parameter in self.policy.parameters())
        weight = weight * self._scale[: self.sizes.inputs]
        bias = bias - weight @ self._mean[: self.sizes.inputs]
        return torch.cat([part.flatten() for part in (weight, bias, *rest)])

    def state(self) -> dict[str, Any]:
        return {"tensors": self._tensors(), "adams": [one.adam.state_dict() for one in self._optimisers()]}

    def restore(self, state: dict[str, Any]) -> None:
        for tensor, stored in zip(self._tensors(), state["tensors"], strict=True):
            tensor.copy_(stored)
        for optimiser, adam in zip(self._optimisers(), state["adams"], strict=True):
            optimiser.adam.load_state_dict(adam)

    def _optimisers(self) -> list[Optimiser]:
        return [self.policy_optimiser, self.critic_optimiser]

    def _tensors(self) -> list[torch.Tensor]:
        parameters = [one.detach() for one in (*self.policy.parameters(), *self.critic.parameters())]
        momenta = [momentum for optimiser in self._optimisers() for momentum in optimiser.momenta]
        return [self._mean, self._scale, *parameters, *momenta]
