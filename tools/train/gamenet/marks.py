"""How wrong an answer is."""

from itertools import accumulate
from typing import NamedTuple

import torch
from torch import nn

from .layout import Piece

RULED_OUT = -1e4


class Marks(NamedTuple):
    """One of each for each lesson."""

    loss: torch.Tensor
    wrong: torch.Tensor
    """Whether any choice is."""
    error: torch.Tensor
    """Of all the amounts, each in its unit."""


class Marker(nn.Module):
    """Cross-entropy for a choice. For an amount the absolute error, whose least is at the median: the mean of
    "blocked" and "free" would be neither (G-LESSON-6)."""

    def __init__(self, piece: Piece) -> None:
        super().__init__()
        widths = [head.width for head in piece.heads]
        starts = [0, *accumulate(widths)]
        choices = [head for head, width in enumerate(widths) if width > 1]
        amounts = [head for head, width in enumerate(widths) if width == 1]
        widest = max(widths)

        # One product lays every choice out at the same width, and the amounts after them.
        spread = torch.zeros(piece.answers, len(choices) * widest + len(amounts))
        for row, head in enumerate(choices):
            for option in range(widths[head]):
                spread[starts[head] + option, row * widest + option] = 1
        for column, head in enumerate(amounts, len(choices) * widest):
            spread[starts[head], column] = 1
        self._shape = (len(choices), widest)
        self.spread = nn.Buffer(spread)
        self.padding = nn.Buffer(RULED_OUT * (1 - spread.sum(0)))
        self.choices = nn.Buffer(torch.tensor(choices) + piece.reads)
        self.amounts = nn.Buffer(torch.tensor(amounts, dtype=torch.long) + piece.reads)

    def forward(self, answers: torch.Tensor, lessons: torch.Tensor) -> Marks:
        """Both are games x slots x numbers. A game's slots are summed."""
        laid_out = nn.functional.linear(answers, self.spread.T, self.padding)
        scores, amounts = laid_out.tensor_split([self._shape[0] * self._shape[1]], -1)
        scores = scores.unflatten(-1, self._shape)
        right = lessons.index_select(-1, self.choices).long()
        loss = -scores.log_softmax(-1).gather(-1, right[..., None]).sum((1, 2, 3))
        error = (amounts - lessons.index_select(-1, self.amounts)).nan_to_num(0).abs().sum((1, 2))
        return Marks(loss + error, (scores.argmax(-1) != right).flatten(1).any(1), error)
