"""A part's latest lessons, from which it draws the hard ones most often."""

import torch

from .model import Slots

EVEN_SHARE = 0.25
"""Of the draws, at least, whatever the losses."""
HARDEST = 300
"""No lesson is drawn more than this many times as often as the average."""
CORRECTION = 0.6
"""At 1 the weights would undo the uneven draw wholly. Less leaves the worst errors weighing more."""


class Shelf:
    def __init__(self, like: Slots, room: int) -> None:
        self.lessons = {name: each.new_zeros(room, *each.shape[1:]) for name, each in like.items()}
        self.losses = next(iter(like.values())).new_zeros(room)
        self._added = 0

    def add(self, lessons: Slots, losses: torch.Tensor) -> None:
        """The oldest make way."""
        room = len(self.losses)
        count = min(len(losses), room)
        places = (self._added + torch.arange(count, device=losses.device)) % room
        for name, each in lessons.items():
            self.lessons[name][places] = each[:count]
        self.losses[places] = losses[:count]
        self._added += count

    def draw(self, batches: int, size: int) -> tuple[torch.Tensor, torch.Tensor]:
        """The places of the lessons, and the weight of each in its batch."""
        losses = self.losses[: self._added].nan_to_num(0)
        hardness = (losses / (losses.mean() + 1e-12)).clamp(max=HARDEST)
        odds = EVEN_SHARE * (hardness.mean() + 1e-6) + (1 - EVEN_SHARE) * hardness
        places = torch.multinomial(odds, batches * size, replacement=True).view(batches, size)
        weights = odds[places] ** -CORRECTION
        return places, weights / weights.sum(1, keepdim=True)
