"""A run of training, which can be stopped at any moment and goes on from its last checkpoint."""

import io
import pickle
import time
from dataclasses import asdict, replace
from pathlib import Path

import torch

from common.command import RefusalError, write_whole

from . import log
from .league import League, Rewards
from .networks import Networks
from .ppo import learn
from .settings import Settings


class Run:
    def __init__(self, league: League, settings: Settings, folder: Path) -> None:
        self.rounds: list[log.Round] = []
        self._league = league
        self._settings = settings
        self._folder = folder
        self._checkpoint = folder / "checkpoint.pt"

        torch.manual_seed(settings.seed)
        aimless, _ = league.play(Rewards(), settings.seed, first_game=0, retries=0)
        self.networks = Networks(league.sizes, aimless.seen)
        if self._checkpoint.exists():
            self._resume()
        league.set_policy(self.networks.shipped())

    def play_round(self) -> None:
        began = time.process_time()
        settings = self._settings
        goal_change = settings.goal_change
        if self.rounds:
            changes = log.changes_a_minute(self.rounds[-1:])
            goal_change = settings.next_goal_change(self.rounds[-1].goal_change_reward, changes)
        rewards = Rewards(
            caught=settings.caught,
            lost=settings.lost,
            candle_out=settings.candle_out,
            decision=settings.decision,
            goal_change=goal_change,
            metre_apart=settings.metre_apart,
            discount=settings.discount,
        )

        games = sum(one.games for one in self.rounds)
        decisions, tally = self._league.play(rewards, settings.seed, games, settings.retries)
        strength = settings.strength(len(self.rounds))
        lesson = learn(self.networks, decisions, settings, strength)
        self._league.set_policy(self.networks.shipped())
        self.rounds.append(
            log.Round(
                **{name: getattr(tally, name) for name, *_ in tally._fields_},
                **asdict(lesson),
                goal_change_reward=goal_change,
                cpu_seconds=time.process_time() - began,
            )
        )

    def save(self) -> None:
        checkpoint = io.BytesIO()
        state = {
            "settings": asdict(self._settings),
            "rounds": [asdict(one) for one in self.rounds],
            "networks": self.networks.state(),
            "random": torch.get_rng_state(),
        }
        torch.save(state, checkpoint)
        write_whole(self._checkpoint, checkpoint.getvalue())
        write_whole(self._folder / "nightmare.policy", self._league.policy_file())
        write_whole(self._folder / "log.csv", log.as_csv(self.rounds).encode())

    def _resume(self) -> None:
        try:
            state = torch.load(self._checkpoint, weights_only=True)
            saved = Settings(**state["settings"])
            self.rounds = [log.Round(**one) for one in state["rounds"]]
            self.networks.restore(state["networks"])
            torch.set_rng_state(state["random"])
        except (pickle.UnpicklingError, EOFError, LookupError, OSError, RuntimeError, TypeError, ValueError):
            raise RefusalError(
                f"{self._checkpoint} is not a checkpoint of this trainer. Move it, or give another --folder."
            ) from None
        self._require_same_run(saved)

    def _require_same_run(self, saved: Settings) -> None:
        """A run may be made longer or shorter while its rounds so far would have been the same."""
        wanted, done = self._settings, len(self.rounds)
        if saved.strength(done - 1) == wanted.strength(done - 1) == 1 and done <= wanted.rounds:
            saved = replace(saved, rounds=wanted.rounds)
        differences = [
            f"{name} {value}, not {getattr(wanted, name)}"
            for name, value in asdict(saved).items()
            if value != getattr(wanted, name)
        ]
        if differences:
            raise RefusalError(
                f"The run in {self._folder} has {'; '.join(differences)}. "
                "Give the same settings, or another --folder."
            )
