"""A small network for each kind of piece, which all its slots share."""

import torch
from torch import nn

from .layout import Layout, Piece
from .model import Model, Part, Slots

SMALL, MIDDLING, LARGE = (48, 3, 1), (80, 3, 1), (128, 5, 3)
"""Width, layers and load."""
SIZES = {"kid_body": LARGE, "monster_body": LARGE} | dict.fromkeys(
    ("door_use", "throw", "kid_gait", "monster_gait", "squeak", "eye", "ending"), MIDDLING
)


class GatedLayer(nn.Module):
    """A product of two sums, since most rules are "this much, if that"."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.spread = nn.Linear(width, 2 * width)
        self.gather = nn.Linear(width, width, bias=False)
        nn.init.normal_(self.gather.weight, std=0.1 * width**-0.5)

    def forward(self, stream: torch.Tensor) -> torch.Tensor:
        gate, value = self.spread(nn.functional.layer_norm(stream, stream.shape[-1:])).chunk(2, -1)
        return stream + self.gather(nn.functional.silu(gate) * value)


class PieceNetwork(Part):
    def __init__(self, piece: Piece, layout: Layout) -> None:
        super().__init__([piece], layout)
        width, layers, self.load = SIZES.get(piece.name, SMALL)
        self.entry = nn.Linear(self.senses[piece.name].width, width)
        self.layers = nn.Sequential(*(GatedLayer(width) for _ in range(layers)))
        self.exit = nn.Linear(width, piece.answers)
        nn.init.zeros_(self.exit.weight)

    def forward(self, reads: Slots) -> Slots:
        ((name, slots),) = reads.items()
        stream = self.entry(self.senses[name](slots.flatten(0, 1)))
        return {name: self.exit(self.layers(stream)).unflatten(0, slots.shape[:2])}

    def hidden_weights(self) -> list[nn.Parameter]:
        return [self.entry.weight, *(each for each in self.layers.parameters() if each.dim() == 2)]


def per_piece_model(layout: Layout) -> Model:
    return Model(layout, [PieceNetwork(piece, layout) for piece in layout.pieces])
