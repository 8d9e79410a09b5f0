"""One part of a model, with all that it needs to learn."""

import torch
from torch import nn

from .marks import Marker, Marks
from .model import Part, Slots
from .optimiser import Optimiser
from .school import Lessons
from .settings import Scale
from .shelf import Shelf

BATCHES_MARKED_AT_ONCE = 16
DESCENTS_BEFORE_CAPTURE = 3


class Learner:
    def __init__(self, part: Part, first: Lessons, scale: Scale, decay: float) -> None:
        self._part = part
        self._whole_steps = scale.whole_steps
        self._optimiser = Optimiser(part, decay)
        device = self._optimiser.rate.device
        self._markers = nn.ModuleDict({piece.name: Marker(piece) for piece in part.pieces}).to(device)
        self._shelf = Shelf(self._own(first), scale.shelf * part.load)

        # A CUDA graph reads the same memory each time, so the round's draws stay in place.
        self._places = torch.zeros(scale.descents, scale.batch * part.load, dtype=torch.long, device=device)
        self._weights = torch.zeros_like(self._places, dtype=torch.float32)
        self._descent = torch.zeros(1, dtype=torch.long, device=device)
        self._graph = self._capture() if device.type == "cuda" else None

    def take(self, lessons: Lessons, rate: float) -> dict[str, Marks]:
        """Marks fresh lessons before it has learned from them, and draws the next round's batches."""
        own = self._own(lessons)
        size = BATCHES_MARKED_AT_ONCE * self._places.shape[1]
        with torch.no_grad():
            shares = zip(*(each.split(size) for each in own.values()), strict=True)
            marked = [self._mark(dict(zip(own, share, strict=True))) for share in shares]
        marks = {
            name: Marks(*map(torch.cat, zip(*(each[name] for each in marked), strict=True))) for name in own
        }
        self._shelf.add(own, torch.stack([each.loss for each in marks.values()]).sum(0))
        places, weights = self._shelf.draw(*self._places.shape)
        self._places.copy_(places)
        self._weights.copy_(weights)
        self._descent.zero_()
        self._optimiser.rate.fill_(rate)
        return marks

    def descend(self) -> None:
        if self._graph is None:
            self._learn_a_batch()
        else:
            with torch.cuda.stream(self._stream):
                self._graph.replay()

    def _own(self, lessons: Lessons) -> Slots:
        return {
            piece.name: lessons[piece.name].unflatten(0, (-1, piece.slots if self._whole_steps else 1))
            for piece in self._part.pieces
        }

    def _mark(self, lessons: Slots) -> dict[str, Marks]:
        answers = self._part({each.name: lessons[each.name][..., : each.reads] for each in self._part.pieces})
        return {name: self._markers[name](answers[name], lessons[name]) for name in lessons}

    def _learn_a_batch(self) -> None:
        places = self._places.index_select(0, self._descent)[0]
        weights = self._weights.index_select(0, self._descent)[0]
        marks = self._mark({name: each.index_select(0, places) for name, each in self._shelf.lessons.items()})
        losses = torch.stack([each.loss for each in marks.values()]).sum(0)
        self._optimiser.descend(losses @ weights)
        self._shelf.losses.scatter_(0, places, losses.detach())
        self._descent += 1

    def _capture(self) -> torch.cuda.CUDAGraph:
        """The networks are so small that a GPU would spend its time being told what to do. The weights of
        these first descents are 0, so they change nothing."""
        self._stream = torch.cuda.Stream()
        torch.cuda.synchronize()
        with torch.cuda.stream(self._stream):
            for _ in range(DESCENTS_BEFORE_CAPTURE):
                self._learn_a_batch()
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph, stream=self._stream):
            self._learn_a_batch()
        return graph
