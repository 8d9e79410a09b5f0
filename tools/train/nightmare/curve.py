"""Draws the learning curve."""

import io
from itertools import accumulate

from matplotlib import rc_context
from matplotlib.figure import Figure

from . import log

POINTS = 80


def learning_curve(rounds: list[log.Round]) -> bytes:
    """An SVG. The first point is the untrained round. Each of the rest pools several rounds."""
    pool = max(1, len(rounds) // POINTS)
    pools = [rounds[:1]] + [rounds[first : first + pool] for first in range(1, len(rounds), pool)]
    millions = list(accumulate(sum(one.decisions for one in some) / 1e6 for some in pools))

    with rc_context(
        {"svg.fonttype": "none", "svg.hashsalt": "nightmare", "axes.grid": True, "grid.alpha": 0.3}
    ):
        figure = Figure(figsize=(8, 6), layout="constrained")
        catches, seconds, changes = figure.subplots(3, sharex=True, height_ratios=(3, 1, 1))
        catches.plot(millions, [100 * log.fresh_caught(some) for some in pools], label="Fresh starts")
        catches.plot(millions, [100 * log.caught(some) for some in pools], label="The whole league")
        catches.set(title="The nightmare's training games", ylabel="Caught (%)", ylim=(None, 100))
        catches.legend(loc="lower right")
        seconds.plot(millions, [log.seconds_a_game(some) for some in pools], color="C1")
        seconds.set(ylabel="Seconds\na game", ylim=(0, None))
        changes.plot(millions, [log.changes_a_minute(some) for some in pools], color="C1")
        changes.set(xlabel="Decisions (millions)", ylabel="Goal changes\na minute", ylim=(0, None))
        svg = io.BytesIO()
        figure.savefig(svg, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
    return svg.getvalue()
