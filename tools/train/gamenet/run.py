"""A run of training, which can be stopped at any moment and goes on from its last checkpoint."""

import io
import os
import pickle
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path

import torch

from common.command import RefusalError, write_whole

from .learner import Learner
from .marks import Marks
from .model import Model
from .per_piece import per_piece_model
from .report import report_card
from .school import Lessons, School
from .settings import Settings, scale_for
from .transformer import transformer_model

CHECKPOINTS = 20


@dataclass
class Progress:
    rounds: int = 0
    seconds: float = 0
    steps_played: int = 0
    steps_dreamt: int = 0
    houses: int = 0
    descents: int = 0


class Run:
    def __init__(self, school: School, settings: Settings, device: torch.device, folder: Path) -> None:
        self.progress = Progress()
        self._school = school
        self._settings = settings
        self._device = device
        self._folder = folder
        self._gpu = device.type == "cuda"
        self._scale = scale_for(settings.architecture, gpu=self._gpu, cores=os.cpu_count() or 1)

        torch.manual_seed(settings.seed)
        self.model: Model = (
            transformer_model(school.layout, settings.width, settings.layers)
            if settings.architecture == "transformer"
            else per_piece_model(school.layout)
        ).to(device)
        self._resumed = self._resume()

    @property
    def share_done(self) -> float:
        return self.progress.seconds / (60 * self._settings.minutes)

    def train(self) -> None:
        """Each round's lessons are gathered while the last round's are learned."""
        if self.share_done >= 1:
            print("That run is finished, so nothing is trained. Another --folder begins a new one.")
            return
        clock = time.monotonic if self._gpu else time.process_time
        began = clock() - self.progress.seconds
        lessons = self._gather()
        learners = self._enrol(lessons)
        with ThreadPoolExecutor(1) as gatherer:
            while self.share_done < 1:
                rate = self._settings.rate_at(self.share_done)
                marks = {name: each for one in learners for name, each in one.take(lessons, rate).items()}
                self.progress.rounds += 1
                coming = gatherer.submit(self._gather)
                self._learn(learners)
                lessons = coming.result()

                before = int(self.share_done * CHECKPOINTS)
                self.progress.seconds = clock() - began
                if int(self.share_done * CHECKPOINTS) > before:
                    self._save(marks)

    def _gather(self) -> Lessons:
        scale, progress = self._scale, self.progress
        dreams = self.share_done >= self._settings.dreams_from
        key = (self._settings.seed << 24) + progress.rounds
        lessons = self._school.gather(key, scale, self._device, self.model if dreams else None)
        progress.houses += scale.rooms * scale.houses
        progress.steps_played += scale.rooms * scale.study
        progress.steps_dreamt += scale.rooms * scale.pupils * scale.dream * dreams
        return lessons

    def _enrol(self, first: Lessons) -> list[Learner]:
        if not self._resumed:
            for part in self.model.parts:
                for name, senses in part.senses.items():
                    senses.calibrate(first[name])
        return [Learner(part, first, self._scale, self._settings.decay) for part in self.model.parts]

    def _learn(self, learners: list[Learner]) -> None:
        if self._gpu:
            torch.cuda.synchronize()
        for _ in range(self._scale.descents):
            for learner in learners:
                learner.descend()
        if self._gpu:
            torch.cuda.synchronize()
        self.progress.descents += self._scale.descents

    def _identity(self) -> dict[str, object]:
        school = {"layout": self._school.layout.hash, "syllabus": self._school.syllabus}
        return asdict(self._settings) | school | {"device": self._device.type}

    def _save(self, marks: dict[str, Marks]) -> None:
        """The optimiser's averages and the shelves are left out: they fill again within a round or two."""
        if not all(each.isfinite().all() for each in self.model.parameters()):
            raise RefusalError("The weights are no longer finite. The last checkpoint is as it was.")
        kept = io.BytesIO()
        whole = {"run": self._identity(), "progress": asdict(self.progress), "model": self.model.state_dict()}
        torch.save(whole, kept)
        write_whole(self._folder / "checkpoint.pt", kept.getvalue())
        card, summary = report_card(marks)
        write_whole(self._folder / "marks.txt", card.encode())
        print(f"{min(self.share_done, 1):4.0%}, round {self.progress.rounds}: {summary}", flush=True)

    def _resume(self) -> bool:
        file = self._folder / "checkpoint.pt"
        if not file.exists():
            return False
        try:
            kept = torch.load(file, map_location=self._device)
            for name, value in self._identity().items():
                if kept["run"][name] != value:
                    raise RefusalError(
                        f"{file} is of a run whose {name} is {kept['run'][name]}, not {value}. "
                        "Give the same options, or begin again in another --folder."
                    )
            self.model.load_state_dict(kept["model"])
            self.progress = Progress(**kept["progress"])
        except (RuntimeError, EOFError, KeyError, TypeError, IndexError, pickle.UnpicklingError) as error:
            raise RefusalError(f"{file} is no checkpoint of GameNet's. Give another --folder.") from error
        return True
