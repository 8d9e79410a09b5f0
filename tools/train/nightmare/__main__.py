"""`npm run train -- nightmare`."""

import argparse
import os
import sys
from contextlib import closing
from pathlib import Path

import torch

from common.command import PROJECT, exit_status_of, whole_number, write_whole

from . import log
from .curve import learning_curve
from .league import League
from .run import Run
from .settings import Settings

SHIPPED_POLICY = PROJECT / "src/candles/minds/nightmare.policy"
SHIPPED_CURVE = PROJECT / "docs/candles/nightmare.svg"

ROUNDS_BETWEEN_CHECKPOINTS = 10


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="npm run train -- nightmare",
        description="Trains the nightmare by PPO, going on from the last checkpoint if there is one.",
    )
    add = parser.add_argument
    add("--rounds", type=whole_number(1, 10**6), default=Settings.rounds, help="default %(default)s")
    add("--seed", type=whole_number(0, 2**32), default=Settings.seed, help="default %(default)s")
    add("--folder", type=Path, default=PROJECT / "build/nightmare", help="default build/nightmare")
    add("--trial", action="store_true", help="leave the game's policy and the docs' curve as they are")
    return parser.parse_args()


def train(league: League, settings: Settings, folder: Path) -> list[log.Round]:
    folder.mkdir(parents=True, exist_ok=True)
    run = Run(league, settings, folder)
    print(f"Training in {folder}, with {len(run.rounds)} of {settings.rounds} rounds done.", flush=True)
    while len(run.rounds) < settings.rounds:
        run.play_round()
        done = len(run.rounds)
        if done % ROUNDS_BETWEEN_CHECKPOINTS == 0 or done == settings.rounds:
            run.save()
            print(f"Round {done}: {log.summary(run.rounds[-ROUNDS_BETWEEN_CHECKPOINTS:])}", flush=True)
    return run.rounds


def main() -> None:
    options = parse_options()
    settings = Settings(seed=options.seed, rounds=options.rounds)
    # A second thread gains little on matrices this small, and loses much if its core is busy.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    with closing(League(Path(os.environ["LEAGUE_MODULE"]), settings.decisions)) as league:
        rounds = train(league, settings, options.folder)
        policy = league.policy_file()
    curve = learning_curve(rounds)
    write_whole(options.folder / "curve.svg", curve)
    print(log.totals(rounds))
    if not options.trial:
        write_whole(SHIPPED_POLICY, policy)
        write_whole(SHIPPED_CURVE, curve)
        print(f"Wrote {SHIPPED_POLICY.relative_to(PROJECT)} and {SHIPPED_CURVE.relative_to(PROJECT)}.")


if __name__ == "__main__":
    sys.exit(exit_status_of(main))
