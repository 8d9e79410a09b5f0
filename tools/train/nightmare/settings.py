"""Every number that decides a run. The defaults made the shipped policy."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    seed: int = 1
    rounds: int = 900
    decisions: int = 32_768
    """In a round, at least: its last game is played to the end."""
    retries: int = 3
    """Of a game that ends without a catch."""

    # C-NIGHT-6.
    caught: float = 1
    lost: float = -1
    candle_out: float = -0.1
    decision: float = -0.002
    metre_apart: float = -1 / 60
    goal_change: float = -0.004
    """At first. It then follows the rate of changes: see `next_goal_change`."""
    changes_a_minute: float = 18

    # C-NIGHT-7.
    discount: float = 0.995
    trace: float = 0.85
    clip: float = 0.2
    epochs: int = 1
    minibatch: int = 2048
    rate: float = 8e-4
    critic_rate: float = 1e-3
    entropy: float = 0.02
    gradient_norm: float = 0.5
    plateau: float = 0.4
    """The share of the rounds before the rates and the entropy bonus begin to fall to 0."""

    def strength(self, rounds_done: int) -> float:
        """What the rates and the entropy bonus are multiplied by."""
        return min(1.0, (1 - rounds_done / self.rounds) / (1 - self.plateau))

    def next_goal_change(self, reward: float, changes_a_minute: float) -> float:
        """Makes a change of goal dearer while there are too many, and cheaper while there are few."""
        step = max(-0.05, min(0.05, 0.1 * (changes_a_minute / self.changes_a_minute - 1)))
        return max(-0.05, min(-0.001, reward * (1 + step)))
