"""A round of challenges."""

import pytest

from match.challenges.round import PLAYER_COUNTS, Round
from match.setup import Colour, Seat

SEATS = [Seat("", colour) for colour in Colour]


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_everybody_tries_five_different_challenges_equally_often(players):
    played, goes = Round(SEATS[:players], 1), []
    while played.go:
        goes.append(played.go.seat)
        played.record(1)
    assert len({each.key for each in played.challenges}) == 5 and played.scores == [5] * players
    assert goes == [*range(players)] * 5 * played.tries


def test_the_better_try_counts_and_three_stars_need_no_second():
    played = Round(SEATS[:2], 1)
    for stars in (3, 2):
        played.record(stars)
    assert played.go == (0, 1, 1)
    played.record(0)
    assert played.scores == [3, 2] and played.go == (1, 0, 0)
