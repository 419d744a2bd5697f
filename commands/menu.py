"""`toppletop`, with no command."""

import argparse

from commands.window import Opening, run_window


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has none."""


def opening(arguments: argparse.Namespace) -> Opening:
    from scenes.routes import open_menu

    return open_menu


def run(arguments: argparse.Namespace) -> int:
    return run_window(opening(arguments))
