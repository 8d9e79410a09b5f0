"""What each round came to."""

import csv
import io
from dataclasses import astuple, dataclass, fields

TICKS_A_SECOND = 60


@dataclass(frozen=True)
class Round:
    decisions: int
    games: int
    caught: int
    fresh_games: int
    fresh_caught: int
    ticks: int
    goal_changes: int
    goal_change_reward: float
    entropy: float
    divergence: float
    explained: float
    cpu_seconds: float


def caught(rounds: list[Round]) -> float:
    return sum(one.caught for one in rounds) / sum(one.games for one in rounds)


def fresh_caught(rounds: list[Round]) -> float:
    return sum(one.fresh_caught for one in rounds) / max(1, sum(one.fresh_games for one in rounds))


def seconds_a_game(rounds: list[Round]) -> float:
    return sum(one.ticks for one in rounds) / TICKS_A_SECOND / sum(one.games for one in rounds)


def changes_a_minute(rounds: list[Round]) -> float:
    return sum(one.goal_changes for one in rounds) * 60 * TICKS_A_SECOND / sum(one.ticks for one in rounds)


def summary(rounds: list[Round]) -> str:
    latest = rounds[-1]
    return (
        f"caught {caught(rounds):.1%} ({fresh_caught(rounds):.1%} from fresh), "
        f"{seconds_a_game(rounds):.1f} s a game, "
        f"{changes_a_minute(rounds):.1f} changes a minute at {latest.goal_change_reward:.4f}, "
        f"entropy {latest.entropy:.2f}, KL {latest.divergence:.4f}"
    )


def totals(rounds: list[Round]) -> str:
    return (
        f"{sum(one.decisions for one in rounds):,} decisions in {sum(one.games for one in rounds):,} games "
        f"took {sum(one.cpu_seconds for one in rounds) / 60:.1f} CPU-minutes."
    )


def as_csv(rounds: list[Round]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(field.name for field in fields(Round))
    for one in rounds:
        writer.writerow(f"{value:.4g}" if isinstance(value, float) else value for value in astuple(one))
    return text.getvalue()
