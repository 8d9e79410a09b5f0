"""G-WEB-3 and 4: a model as an ONNX file in parts, and its manifest."""

import hashlib
import json
import logging
import warnings
from pathlib import Path

import onnx
import torch
from onnx import helper
from torch import nn

from common.command import write_whole

from .layout import question_width
from .model import Model

OPSET = 18
IR_VERSION = 10
LARGEST_PART = 24 * 2**20


class Stage(nn.Module):
    def __init__(self, model: Model, stage: int) -> None:
        super().__init__()
        self.model = model
        self._stage = stage

    def forward(self, question: torch.Tensor) -> torch.Tensor:
        return self.model(self._stage, question[:, 1:])


def _row(name: str, width: str) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1, width])


def _branch(model: Model, stage: int, weights: dict[bytes, onnx.TensorProto]) -> onnx.GraphProto:
    """The stage's graph, reading the outer "question". Its weights go to `weights`, where stages share them.
    Nothing else of the exporter's is kept, since it notes the paths of the sources."""
    question = torch.zeros(1, 1 + question_width(model.layout.stages[stage]))
    program = torch.onnx.export(
        Stage(model, stage).eval(), (question,), input_names=["question"], opset_version=OPSET, verbose=False
    )
    graph = program.model_proto.graph
    names = {"question": "question", "": ""}
    for weight in graph.initializer:
        kept = onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(weight))
        kept = weights.setdefault(kept.SerializeToString(), kept)
        kept.name = kept.name or f"w{len(weights)}"
        names[weight.name] = kept.name

    def renamed(old: str) -> str:
        return names.setdefault(old, f"s{stage}.{len(names)}")

    nodes = []
    for node in graph.node:
        nodes.append(
            helper.make_node(node.op_type, list(map(renamed, node.input)), list(map(renamed, node.output)))
        )
        nodes[-1].attribute.extend(node.attribute)
    return helper.make_graph(
        nodes, f"stage{stage}", [], [_row(renamed(graph.output[0].name), f"answers{stage}")]
    )


def onnx_file(model: Model) -> bytes:
    """One graph, which goes by the question's first number to that stage's branch."""
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    weights: dict[bytes, onnx.TensorProto] = {}
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        branches = [_branch(model, stage, weights) for stage in range(len(model.layout.stages))]
    constants = [helper.make_tensor("first", onnx.TensorProto.INT64, [], [0])]
    tests = [helper.make_node("Gather", ["question", "first"], ["stage"], axis=1)]
    rest = branches.pop()
    for stage, branch in reversed(list(enumerate(branches))):
        constants.append(helper.make_tensor(f"after{stage}", onnx.TensorProto.FLOAT, [], [stage + 0.5]))
        tests.append(helper.make_node("Less", ["stage", f"after{stage}"], [f"is{stage}"]))
        answer = f"from{stage}" if stage else "answer"
        choice = helper.make_node("If", [f"is{stage}"], [answer], then_branch=branch, else_branch=rest)
        rest = helper.make_graph([choice], answer, [], [_row(answer, f"width{stage}")])
    graph = helper.make_graph(
        [*tests, *rest.node],
        "gamenet",
        [_row("question", "reads")],
        rest.output,
        [*constants, *weights.values()],
    )
    whole = helper.make_model(graph, opset_imports=[helper.make_opsetid("", OPSET)], ir_version=IR_VERSION)
    onnx.checker.check_model(whole)
    return bytes(whole.SerializeToString())


def publish(model: Model, file: bytes, folder: Path, name: str, about: dict[str, object]) -> None:
    """Replaces the model of that name. The manifest changes only once all its parts are there."""
    folder.mkdir(parents=True, exist_ok=True)
    digest = hashlib.sha256(file).hexdigest()
    chunks = [file[at : at + LARGEST_PART] for at in range(0, len(file), LARGEST_PART)]
    stem = f"{name}-{digest[:8]}.onnx"
    parts = {stem if len(chunks) == 1 else f"{stem}.{index}": chunk for index, chunk in enumerate(chunks)}
    for part, chunk in parts.items():
        write_whole(folder / part, chunk)
    manifest = {
        "format": 1,
        **about,
        "layout": model.layout.hash,
        "step_seconds": model.layout.step_seconds,
        "weights": sum(each.numel() for each in model.parameters()),
        "bytes": len(file),
        "sha256": digest,
        "parts": [{"file": part, "bytes": len(chunk)} for part, chunk in parts.items()],
    }
    write_whole(folder / f"{name}.json", (json.dumps(manifest, indent=2) + "\n").encode())
    for old in folder.glob(f"{name}-{'[0-9a-f]' * 8}.onnx*"):
        if old.name not in parts:
            old.unlink()
