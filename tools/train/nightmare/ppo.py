"""C-NIGHT-7: one round of proximal policy optimisation."""

from dataclasses import dataclass

import torch

from .league import Decisions
from .networks import Networks
from .settings import Settings


@dataclass(frozen=True)
class Lesson:
    """Means over a round."""

    entropy: float
    divergence: float
    """Of the policy being trained from the one that played."""
    explained: float
    """The share of the returns' variance that the critic foresaw."""


def advantages_of(decisions: Decisions, values: torch.Tensor, settings: Settings) -> torch.Tensor:
    """Generalised advantage estimation."""
    next_values = values.roll(-1).masked_fill(decisions.last, 0)
    advantages = (decisions.reward + settings.discount * next_values - values).tolist()
    carries = (~decisions.last * (settings.discount * settings.trace)).tolist()
    for row in reversed(range(len(advantages) - 1)):
        advantages[row] += carries[row] * advantages[row + 1]
    return torch.tensor(advantages)


def learn(networks: Networks, decisions: Decisions, settings: Settings, strength: float) -> Lesson:
    with torch.no_grad():
        standard = networks.standardised(decisions.seen)
        values = torch.cat([networks.values(part) for part in standard.split(settings.minibatch)])
        advantages = advantages_of(decisions, values, settings)
        returns = values + advantages
        explained = 1 - advantages.var() / returns.var()
        advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
    allowed, chosen = decisions.allowed.contiguous(), decisions.chosen.long()

    steps = max(1, len(standard) // settings.minibatch)
    entropies, divergences = [], []
    for _ in range(settings.epochs):
        for rows in torch.randperm(len(standard)).tensor_split(steps):
            inputs, advantage = standard.index_select(0, rows), advantages[rows]
            log_chances = networks.log_chances(inputs, allowed.index_select(0, rows))
            log_ratio = log_chances.gather(1, chosen[rows]).sum(1) - decisions.log_chance[rows]
            ratio = log_ratio.exp()
            clipped = ratio.clamp(1 - settings.clip, 1 + settings.clip)
            gain = torch.minimum(ratio * advantage, clipped * advantage).mean()
            entropy = -(log_chances.clamp(min=-30).exp() * log_chances).sum(1).mean()
            error = (networks.values(inputs) - returns[rows]).square().mean()

            loss = -gain - settings.entropy * strength * entropy
            networks.policy_optimiser.descend(loss, settings.rate * strength, settings.gradient_norm)
            networks.critic_optimiser.descend(error, settings.critic_rate * strength, settings.gradient_norm)
            entropies.append(entropy.item())
            divergences.append((ratio - 1 - log_ratio).mean().item())

    return Lesson(sum(entropies) / len(entropies), sum(divergences) / len(divergences), explained.item())
