"""A trainer's command line and files."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

PROJECT = Path(__file__).parents[3]
BAD_INPUT = 2
INTERRUPTED = 130


class RefusalError(Exception):
    """Bad input, which the message explains in full."""


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.isdecimal() and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f'takes a whole number from {least} to {most}, not "{text}"')

    return parse


def write_whole(file: Path, content: bytes) -> None:
    """An interruption leaves the file as it was."""
    draft = file.with_name(file.name + ".draft")
    draft.write_bytes(content)
    draft.replace(file)


def exit_status_of(training: Callable[[], None]) -> int:
    """Runs it, and explains a refusal or an interruption."""
    try:
        training()
    except (RefusalError, OSError) as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("\nStopped. The same command goes on from the last checkpoint.", file=sys.stderr)
        return INTERRUPTED
    return 0
