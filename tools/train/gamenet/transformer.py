"""G-NET: the reference's kind. Each slot is a token, and those of a stage attend to one another."""

import torch
from torch import nn

from .layout import Layout
from .model import Model, Part, Slots

HEAD_WIDTH = 32


class Block(nn.Module):
    """Pre-norm, with GELU."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.attend = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 3 * width))
        self.merge = nn.Linear(width, width)
        self.think = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width)
        )

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        queries, keys, values = self.attend(tokens).unflatten(2, (3, -1, HEAD_WIDTH)).permute(2, 0, 3, 1, 4)
        heard = nn.functional.scaled_dot_product_attention(queries, keys, values)
        tokens = tokens + self.merge(heard.transpose(1, 2).flatten(2))
        return tokens + self.think(tokens)


class Transformer(Part):
    def __init__(self, layout: Layout, width: int, layers: int) -> None:
        super().__init__(layout.pieces, layout)
        self._stages = layout.stages
        self.entries = nn.ModuleDict(
            {name: nn.Linear(each.width, width) for name, each in self.senses.items()}
        )
        self.places = nn.ParameterDict(
            {each.name: 0.02 * torch.randn(each.slots, width) for each in self.pieces}
        )
        self.blocks = nn.Sequential(*(Block(width) for _ in range(layers)))
        self.exits = nn.ModuleDict({each.name: nn.Linear(width, each.answers) for each in self.pieces})
        for each in self.exits.values():
            nn.init.zeros_(each.weight)

    def forward(self, reads: Slots) -> Slots:
        answers: Slots = {}
        for stage in self._stages:
            if stage[0].name not in reads:
                continue
            names = [piece.name for piece in stage]
            tokens = [
                self.entries[name](self.senses[name](reads[name])) + self.places[name] for name in names
            ]
            thought = self.blocks(torch.cat(tokens, 1)).split([piece.slots for piece in stage], 1)
            answers |= {name: self.exits[name](each) for name, each in zip(names, thought, strict=True)}
        return answers

    def hidden_weights(self) -> list[nn.Parameter]:
        return [each for each in (*self.entries.parameters(), *self.blocks.parameters()) if each.dim() == 2]


def transformer_model(layout: Layout, width: int, layers: int) -> Model:
    return Model(layout, [Transformer(layout, width, layers)])
