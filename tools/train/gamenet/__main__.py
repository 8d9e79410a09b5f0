"""`npm run train -- gamenet`."""

import argparse
import os
import sys
from dataclasses import asdict
from pathlib import Path

import torch

from common.command import PROJECT, exit_status_of, whole_number

from .export import onnx_file, publish
from .run import Run
from .school import School
from .settings import Settings
from .transformer import HEAD_WIDTH

SHIPPED_MODELS = PROJECT / "web/models"


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="npm run train -- gamenet",
        description="Trains GameNet on fresh games, going on from the last checkpoint if there is one.",
    )
    add = parser.add_argument
    add(
        "--architecture",
        choices=["pieces", "transformer"],
        default=Settings.architecture,
        help="default pieces",
    )
    add(
        "--width",
        type=int,
        choices=range(HEAD_WIDTH, 385, HEAD_WIDTH),
        default=Settings.width,
        metavar="N",
        help="of the transformer: 32 to 384 in steps of 32, default %(default)s",
    )
    add(
        "--layers",
        type=whole_number(1, 12),
        default=Settings.layers,
        help="of the transformer, default %(default)s",
    )
    add(
        "--minutes",
        type=whole_number(1, 10**6),
        default=Settings.minutes,
        help="of processor time or, with a GPU, by the clock; default %(default)s",
    )
    add("--seed", type=whole_number(0, 2**24), default=Settings.seed, help="default %(default)s")
    add("--cpu", action="store_true", help="leave a GPU unused")
    add("--folder", type=Path, default=PROJECT / "build/gamenet", help="default build/gamenet")
    add("--trial", action="store_true", help="leave the game's model as it is")
    return parser.parse_args()


def train(options: argparse.Namespace) -> None:
    settings = Settings(options.architecture, options.width, options.layers, options.minutes, options.seed)
    device = torch.device("cuda" if torch.cuda.is_available() and not options.cpu else "cpu")
    options.folder.mkdir(parents=True, exist_ok=True)
    run = Run(School(Path(os.environ["SCHOOL_MODULE"])), settings, device, options.folder)
    print(f"Training on {device.type} in {options.folder}, {min(run.share_done, 1):.0%} done.", flush=True)
    run.train()

    model = run.model.cpu()
    file = onnx_file(model)
    training = asdict(run.progress) | {"seconds": round(run.progress.seconds), "device": device.type}
    for folder in [options.folder] if options.trial else [options.folder, SHIPPED_MODELS]:
        publish(model, file, folder, "gamenet", {"architecture": settings.architecture, "training": training})
        print(f"Wrote {folder / 'gamenet.json'}, for a model of {len(file) / 1e6:.1f} MB.")


def main() -> None:
    options = parse_options()
    # The second core makes lessons. A second thread would gain little on matrices this small.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    train(options)


if __name__ == "__main__":
    sys.exit(exit_status_of(main))
