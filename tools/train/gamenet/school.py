"""The C++ classrooms of ../school, through ctypes, which lets other threads run meanwhile."""

import ctypes
import hashlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch

from .layout import question_width, read_layout
from .settings import Scale

type Lessons = dict[str, torch.Tensor]
"""A table for each piece, by its name."""

type Answerer = Callable[[int, torch.Tensor], torch.Tensor]
"""From a stage and a row of its question for each game, to a row of answers for each."""

SAMPLE = Scale(False, rooms=1, houses=2, study=20_000, pupils=0, dream=0, shelf=0, batch=0, descents=0)

ROOM, COUNT = ctypes.c_void_p, ctypes.c_int64
SIGNATURES = {
    "layout": (ctypes.c_char_p, ()),
    "open": (ROOM, (ctypes.c_uint64, ctypes.c_int, ctypes.c_bool)),
    "close": (None, (ROOM,)),
    "study": (None, (ROOM, ctypes.c_int)),
    "seat": (None, (ROOM, ctypes.c_int)),
    "ask": (None, (ROOM, ctypes.c_void_p, COUNT)),
    "take": (None, (ROOM, ctypes.c_void_p, COUNT)),
    "table": (ctypes.POINTER(ctypes.c_float), (ROOM, ctypes.c_int, ctypes.POINTER(COUNT))),
}


class School:
    def __init__(self, module: Path) -> None:
        self._module = ctypes.CDLL(str(module))
        for name, (result, arguments) in SIGNATURES.items():
            function = getattr(self._module, f"school_{name}")
            function.restype, function.argtypes = result, arguments
        self.layout = read_layout(self._module.school_layout())
        sample = self.gather(0, SAMPLE, torch.device("cpu"), None)
        self.syllabus = hashlib.sha256(
            b"".join(each.numpy().tobytes() for each in sample.values())
        ).hexdigest()[:16]
        """A hash of some lessons, which changes with the rules, the drills or the right answers."""

    def gather(self, key: int, scale: Scale, device: torch.device, network: Answerer | None) -> Lessons:
        """Fresh lessons from new houses: the rules' own games and, if there is a network, its games too."""
        with ThreadPoolExecutor(scale.rooms) as pool:

            def study(index: int) -> int:
                room: int = self._module.school_open(
                    key * scale.rooms + index, scale.houses, scale.whole_steps
                )
                self._module.school_study(room, scale.study)
                return room

            rooms = list(pool.map(study, range(scale.rooms)))
            try:
                if network is not None:
                    self._dream(pool, rooms, scale, device, network)
                tables = list(pool.map(lambda room: self._tables(room, device), rooms))
            finally:
                list(pool.map(self._module.school_close, rooms))
        return {piece.name: torch.cat([each[piece.name] for each in tables]) for piece in self.layout.pieces}

    def _dream(
        self,
        pool: ThreadPoolExecutor,
        rooms: list[int],
        scale: Scale,
        device: torch.device,
        network: Answerer,
    ) -> None:
        def in_each_room(function: Callable[[int, int, int], None], rows: torch.Tensor) -> None:
            shares = rows.chunk(len(rooms))
            list(pool.map(lambda room, share: function(room, share.data_ptr(), share.numel()), rooms, shares))

        list(pool.map(lambda room: self._module.school_seat(room, scale.pupils), rooms))
        questions = [
            torch.empty(len(rooms) * scale.pupils, question_width(stage), pin_memory=device.type == "cuda")
            for stage in self.layout.stages
        ]
        for _ in range(scale.dream):
            for stage, question in enumerate(questions):
                in_each_room(self._module.school_ask, question)
                with torch.no_grad():
                    answers = network(stage, question.to(device)).cpu().contiguous()
                in_each_room(self._module.school_take, answers)

    def _tables(self, room: int, device: torch.device) -> Lessons:
        tables = {}
        for index, piece in enumerate(self.layout.pieces):
            count = COUNT()
            first = self._module.school_table(room, index, ctypes.byref(count))
            numbers = np.ctypeslib.as_array(first, (count.value,)) if count.value else np.empty(0, np.float32)
            tables[piece.name] = torch.from_numpy(numbers).to(device, copy=True).view(-1, piece.lesson)
        return tables
