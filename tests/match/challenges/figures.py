"""Measures how forgiving the challenges are, and how long a round makes anybody wait.

python -m tests.match.challenges.figures [slips] [easy] [waits]
"""

import sys
from dataclasses import replace
from itertools import product

from bots.challenges import play
from match.challenges.attempt import Attempt
from match.challenges.shelf import shipped_challenges, shipped_rows
from match.challenges.solution import play_steps
from match.setup import Colour, Level, Seat, Steadiness
from physics.engine.stepping import TICK_S
from physics.pieces.plane import turned

# In millimetres for x and y, and in degrees for the yaw.
SLIP = 0.3
EVERY_SLIP = [slip for slip in product((-SLIP, 0, SLIP), repeat=3) if any(slip)]
SINGLE_SLIPS = [slip for slip in EVERY_SLIP if slip.count(0) == 2]
FIRST_ROW = [each.challenge for each in next(iter(shipped_rows().values()))]
# What a person is taken to need for a piece, and for the result and passing the mouse.
A_PIECE_S, A_GO_S = 3.0, 3.0


def stars_when_off(challenge, slip):
    """Every move of its solution is off by that (x, y, yaw)."""
    x, y, yaw = slip
    steps = [
        replace(s, x=s.x + x, y=s.y + y, yaw=s.yaw + yaw, path=[turned(p, yaw) for p in s.path])
        for s in challenge.solution
    ]
    return play_steps(challenge, steps).stars


def try_it(challenge, level, hand, seed):
    """A modelled player's stars, and the seconds that a person would take over such a try."""
    player, moving_s = Seat("", Colour.RED, hand), 0.0
    attempt = Attempt(challenge, player, seed)
    for _tick in play(attempt, level):
        attempt.tick()
        moving_s += TICK_S * (not attempt.box.is_calm and not attempt.hand)
    return attempt.stars, A_GO_S + A_PIECE_S * attempt.pieces_used + moving_s


def stars_of_the_easy_player(challenge, seed):
    return try_it(challenge, Level.EASY, Steadiness.GENTLE, seed)[0]


def main(parts):
    for challenge in shipped_challenges() if "slips" in parts else ():
        won = sum(stars_when_off(challenge, slip) > 0 for slip in SINGLE_SLIPS)
        print(f"{challenge.id:<18} a star in {won} of {len(SINGLE_SLIPS)} slips", flush=True)
    for challenge in FIRST_ROW if "easy" in parts else ():
        won = sum(stars_of_the_easy_player(challenge, 1000 + n) > 0 for n in range(30))
        print(f"{challenge.id:<18} a star in {won} of 30 tries", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or ("slips", "easy"))
