"""Every number that decides a run."""

import math
from dataclasses import dataclass

MOST_ROOMS = 15


@dataclass(frozen=True)
class Settings:
    architecture: str = "pieces"
    width: int = 96
    layers: int = 3
    """These two size the transformer."""
    minutes: int = 40
    """Of processor time or, with a GPU, by the clock. The learning rate falls to 0 over them."""
    seed: int = 1

    rate: float = 0.01
    decay: float = 0.02
    warm_up: float = 0.02
    dreams_from: float = 0.1
    """The share of the run after which the network also plays, and the rules correct it."""

    def rate_at(self, progress: float) -> float:
        return self.rate * min(0.1 + progress / self.warm_up, 1.0) * math.pow(1 - progress, 1.5)


@dataclass(frozen=True)
class Scale:
    """The size of a round, which suits the machine and the architecture."""

    whole_steps: bool
    rooms: int
    """One thread each."""
    houses: int
    study: int
    """Steps that the rules play in each room."""
    pupils: int
    dream: int
    """Steps that the network plays for each pupil."""
    shelf: int
    batch: int
    """Both in lessons, and for a part of the lightest load."""
    descents: int


def scale_for(architecture: str, *, gpu: bool, cores: int) -> Scale:
    rooms = max(1, min(cores - 1, MOST_ROOMS)) if gpu else 1
    if architecture == "transformer":
        if gpu:
            return Scale(
                True, rooms, 4, study=4000, pupils=16, dream=64, shelf=400_000, batch=512, descents=100
            )
        return Scale(True, rooms, 4, study=1500, pupils=4, dream=64, shelf=20_000, batch=32, descents=100)
    if gpu:
        return Scale(
            False, rooms, 8, study=60_000, pupils=256, dream=64, shelf=600_000, batch=4096, descents=250
        )
    return Scale(
        False, rooms, 24, study=300_000, pupils=320, dream=64, shelf=300_000, batch=256, descents=150
    )
