"""The screens that players sit behind. Their designs are only for show."""

from random import Random

SCREEN_DESIGNS = 6


def dealt_screens(seats: int, chance: Random) -> tuple[int, ...]:
    return tuple(chance.sample(range(SCREEN_DESIGNS), seats))
