"""Xlib, ALSA and OpenAL print harmless complaints that no setting turns off."""

import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def no_native_messages() -> Iterator[None]:
    try:
        errors = os.dup(2)
    except OSError:  # A program that was double-clicked may have no standard error.
        yield
        return
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(errors, 2)
        os.close(errors)
        os.close(nowhere)
