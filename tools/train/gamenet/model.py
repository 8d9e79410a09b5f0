"""The one interface of both architectures."""

from collections.abc import Sequence

import torch
from torch import nn

from .layout import Layout, Piece

type Slots = dict[str, torch.Tensor]
"""By piece: games x slots x numbers."""

TILE_WIDTH = 4


class Senses(nn.Module):
    """Brings what a piece reads to a common scale, and learns what each kind of tile is."""

    def __init__(self, piece: Piece, layout: Layout) -> None:
        super().__init__()
        self._plain = piece.reads - piece.codes
        self.width = self._plain + piece.codes * TILE_WIDTH
        self.mean = nn.Buffer(torch.zeros(self._plain))
        self.gain = nn.Buffer(torch.ones(self._plain))
        self.kinds = nn.Buffer(torch.arange(layout.tile_kinds, dtype=torch.float32))
        self.tiles = nn.Linear(layout.tile_kinds, TILE_WIDTH, bias=False) if piece.codes else None
        if self.tiles is not None:
            nn.init.normal_(self.tiles.weight, std=0.5)

    def calibrate(self, lessons: torch.Tensor) -> None:
        """A flag or a line's sample keeps its scale, however rare it is."""
        numbers = lessons[:, : self._plain]
        sparse = ((numbers == 0) | ((numbers >= 0.5) & (numbers <= 1))).all(0)
        self.mean.copy_(numbers.mean(0))
        self.gain.copy_(torch.where(sparse, 2, 1 / numbers.std(0).clamp(min=0.03)))

    def forward(self, reads: torch.Tensor) -> torch.Tensor:
        if self.tiles is None:
            return (reads - self.mean) * self.gain
        numbers, codes = reads[..., : self._plain], reads[..., self._plain :]
        tiles = self.tiles((codes[..., None] == self.kinds).float()).flatten(-2)
        return torch.cat([(numbers - self.mean) * self.gain, tiles], -1)


class Part(nn.Module):
    """A network that answers for some pieces, and learns apart from any other."""

    load = 1
    """How many times the usual batch it learns from."""

    def __init__(self, pieces: Sequence[Piece], layout: Layout) -> None:
        super().__init__()
        self.pieces = tuple(pieces)
        self.senses = nn.ModuleDict({piece.name: Senses(piece, layout) for piece in pieces})

    def forward(self, reads: Slots) -> Slots:
        """It may be asked about some stages only."""
        raise NotImplementedError

    def hidden_weights(self) -> list[nn.Parameter]:
        """Those that Muon moves."""
        raise NotImplementedError


class Model(nn.Module):
    def __init__(self, layout: Layout, parts: Sequence[Part]) -> None:
        super().__init__()
        self.layout = layout
        self.parts = nn.ModuleList(parts)

    def forward(self, stage: int, questions: torch.Tensor) -> torch.Tensor:
        pieces = self.layout.stages[stage]
        shares = questions.split([piece.slots * piece.reads for piece in pieces], 1)
        reads = {
            piece.name: share.unflatten(1, (piece.slots, piece.reads))
            for piece, share in zip(pieces, shares, strict=True)
        }
        answers: Slots = {}
        for part in self.parts:
            if asked := {piece.name: reads[piece.name] for piece in part.pieces if piece.stage == stage}:
                answers |= part(asked)
        return torch.cat([answers[piece.name].flatten(1) for piece in pieces], 1)
