"""`toppletop`, with no command."""

import argparse

from commands.window import Opening, run_window


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has none."""


def opening(arguments: argparse.Namespace) -> Opening:
    from scenes.play.destinations import Menu

    return lambda app: app.go(Menu())


def run(arguments: argparse.Namespace) -> int:
    return run_window(opening(arguments))
