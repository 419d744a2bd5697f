"""Measures how forgiving the challenges are.

python -m tests.match.implosion.challenge_figures
"""

from itertools import product
from random import Random

from msgspec.structs import replace

from bots.implosion.driver import play_move
from match.implosion.challenges.attempt import Attempt
from match.implosion.challenges.files import shipped_challenges
from match.implosion.challenges.solution import play_solution
from match.setup import Colour, Level, Seat, Steadiness

# In millimetres for x and y, and in degrees for the yaw.
SLIP = 0.3
EVERY_SLIP = [slip for slip in product((-SLIP, 0, SLIP), repeat=3) if any(slip)]


def stars_when_off(challenge, slips):
    """`slips` has an (x, y, yaw) for each move."""
    moves = [
        replace(move, x=move.x + x, y=move.y + y, yaw=move.yaw + yaw)
        for move, (x, y, yaw) in zip(challenge.solution, slips, strict=False)
    ]
    return play_solution(challenge, moves).stars


def stars_of_the_easy_player(challenge, seed):
    attempt = Attempt(challenge, Seat("", Colour.RED, Steadiness.GENTLE), seed)
    while not attempt.is_over:
        play_move(attempt, Level.EASY)
    return attempt.stars


def main():
    chance = Random(0)
    for number, challenge in enumerate(shipped_challenges(), 1):
        moves = len(challenge.solution)
        fixed = [stars_when_off(challenge, [slip] * moves) for slip in EVERY_SLIP]
        drawn = [
            stars_when_off(
                challenge, [[chance.uniform(-SLIP, SLIP) for _ in "xyz"] for _ in range(moves)]
            )
            for _ in range(50)
        ]
        tries = {"fixed slips": fixed, "random slips": drawn}
        if number <= 5:
            tries["easy player"] = [stars_of_the_easy_player(challenge, n) for n in range(100)]
        counts = (f"{name} {sum(map(bool, s))}/{len(s)}" for name, s in tries.items())
        print(f"{challenge.id:<18}", *counts, sep="  ", flush=True)


if __name__ == "__main__":
    main()
