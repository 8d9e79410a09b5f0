"""A trainer's command line and files."""

import argparse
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
