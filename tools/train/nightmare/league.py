"""The C++ games of ../league, through ctypes."""

import ctypes
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch


class Sizes(ctypes.Structure):
    _fields_ = tuple(
        (name, ctypes.c_int64)
        for name in (
            "inputs",
            "secrets",
            "hidden",
            "goals",
            "paces",
            "tools",
            "first_goal_input",
            "longest_game",
            "decision_bytes",
        )
    )

    @property
    def heads(self) -> list[int]:
        return [self.goals, self.paces, self.tools]


class Rewards(ctypes.Structure):
    _fields_ = tuple(
        (name, ctypes.c_float)
        for name in ("caught", "lost", "candle_out", "decision", "goal_change", "metre_apart", "discount")
    )


class Tally(ctypes.Structure):
    _fields_ = tuple(
        (name, ctypes.c_int64)
        for name in ("decisions", "games", "caught", "fresh_games", "fresh_caught", "ticks", "goal_changes")
    )


@dataclass(frozen=True)
class Decisions:
    """Whole games, a row for each decision."""

    seen: torch.Tensor
    """The policy's inputs, then the secrets."""
    allowed: torch.Tensor
    chosen: torch.Tensor
    log_chance: torch.Tensor
    reward: torch.Tensor
    last: torch.Tensor


def _decision_type(sizes: Sizes) -> np.dtype:
    fields = [
        ("seen", np.float32, (sizes.inputs + sizes.secrets,)),
        ("allowed", np.bool_, (sum(sizes.heads),)),
        ("chosen", np.uint8, (len(sizes.heads),)),
        ("log_chance", np.float32),
        ("reward", np.float32),
        ("last", np.bool_),
    ]
    decision = np.dtype(fields, align=True)
    if decision.itemsize != sizes.decision_bytes:
        raise TypeError("league.py and league.hpp disagree about a Decision")
    return decision


def _load(module: Path) -> ctypes.CDLL:
    library = ctypes.CDLL(str(module))
    address, count, key = ctypes.c_void_p, ctypes.c_int64, ctypes.c_uint64
    signatures: list[tuple[Any, Any, list[Any]]] = [
        (library.league_sizes, None, [address]),
        (library.league_open, address, []),
        (library.league_close, None, [address]),
        (library.league_set_policy, ctypes.c_char_p, [address, address, count]),
        (library.league_policy_file, address, [address, address]),
        (library.league_play, None, [address, address, key, key, ctypes.c_int, address, count, address]),
    ]
    for function, result, arguments in signatures:
        function.restype, function.argtypes = result, arguments
    return library


class League:
    def __init__(self, module: Path, decisions: int) -> None:
        """Each `play` makes at least that many `decisions`."""
        self._library = _load(module)
        self.sizes = Sizes()
        self._library.league_sizes(ctypes.byref(self.sizes))
        self._rows = np.zeros(decisions - 1 + self.sizes.longest_game, _decision_type(self.sizes))
        self._handle = self._library.league_open()

    def close(self) -> None:
        self._library.league_close(self._handle)

    def set_policy(self, parameters: torch.Tensor) -> None:
        floats = parameters.detach().float().contiguous()
        if refusal := self._library.league_set_policy(self._handle, floats.data_ptr(), floats.numel()):
            raise ValueError(refusal.decode())

    def policy_file(self) -> bytes:
        size = ctypes.c_int64()
        start = self._library.league_policy_file(self._handle, ctypes.byref(size))
        return ctypes.string_at(start, size.value)

    def play(self, rewards: Rewards, seed: int, first_game: int, retries: int) -> tuple[Decisions, Tally]:
        """The decisions last until the next call."""
        tally = Tally()
        room = (self._rows.ctypes.data, len(self._rows))
        self._library.league_play(
            self._handle, ctypes.byref(rewards), seed, first_game, retries, *room, ctypes.byref(tally)
        )
        rows = self._rows[: tally.decisions]
        return Decisions(**{name: torch.from_numpy(rows[name]) for name in rows.dtype.names or ()}), tally
