"""The questions and answers of src/candles/gamenet, as the school describes them."""

import json
from dataclasses import dataclass


@dataclass(frozen=True)
class Head:
    name: str
    width: int
    """A choice among so many, or an amount if it is 1."""


@dataclass(frozen=True)
class Piece:
    name: str
    stage: int
    slots: int
    reads: int
    codes: int
    """How many of the last numbers read are kinds of tile."""
    heads: tuple[Head, ...]

    @property
    def answers(self) -> int:
        return sum(head.width for head in self.heads)

    @property
    def lesson(self) -> int:
        """The width of a lesson: what it reads, then the right answer for each head."""
        return self.reads + len(self.heads)


@dataclass(frozen=True)
class Layout:
    hash: str
    tile_kinds: int
    step_seconds: float
    pieces: tuple[Piece, ...]

    @property
    def stages(self) -> list[list[Piece]]:
        count = 1 + max(piece.stage for piece in self.pieces)
        return [[piece for piece in self.pieces if piece.stage == stage] for stage in range(count)]


def read_layout(text: bytes) -> Layout:
    told = json.loads(text)
    pieces = (
        Piece(**{**each, "heads": tuple(Head(**head) for head in each["heads"])}) for each in told["pieces"]
    )
    return Layout(**{**told, "pieces": tuple(pieces)})


def question_width(stage: list[Piece]) -> int:
    return sum(piece.slots * piece.reads for piece in stage)
