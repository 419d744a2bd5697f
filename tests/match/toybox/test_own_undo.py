import pytest

from match.toybox.box import ToyBox
from match.toybox.player import ToyPlayer
from match.toybox.saved import read_table
from match.toybox.shelf import OpenTable
from match.toybox.survey import Stance
from rules.errors import IllegalMoveError
from rules.events import Kind

CUBE = Stance(Kind.CUBE)


def put(player, colour, x):
    player.lower(CUBE, colour, (x, 0))
    player.open_hand()
    player.box.run_to_rest()


def standing(box):
    box.run_to_rest()
    return sorted((piece.owner, round(pose.x)) for piece, pose in box.poses.items())


@pytest.fixture
def two():
    box = ToyBox()
    return box, ToyPlayer(box), ToyPlayer(box)


def test_undo_takes_back_your_own_steps_and_leaves_the_others(two):
    box, ann, bo = two
    for player, colour, x in ((ann, 0, 0), (bo, 1, 50), (ann, 0, 100), (bo, 1, 150)):
        put(player, colour, x)
    ann.undo()
    assert standing(box) == [(0, 0), (1, 50), (1, 150)]
    bo.undo()
    ann.undo()
    assert standing(box) == [(1, 50)]


def test_your_undo_leaves_anothers_piece_in_their_hand_and_brings_back_what_you_took(two):
    box, ann, bo = two
    put(ann, 0, 0)
    ann.take_away(next(iter(box.poses)))
    bo.lower(CUBE, 1, (80, 0))
    ann.undo()
    assert bo.hand
    bo.open_hand()
    assert standing(box) == [(0, 0), (1, 80)]


def test_what_has_been_built_on_stays(two):
    box, ann, bo = two
    put(ann, 0, 0)
    put(bo, 1, 0)
    with pytest.raises(IllegalMoveError, match="built on"):
        ann.undo()
    assert len(standing(box)) == 2


def test_what_is_at_rest_is_saved_while_another_hand_never_lets_go(home):
    table = OpenTable(home)
    ann, bo = ToyPlayer(table.box), ToyPlayer(table.box)
    put(ann, 0, 0)
    bo.take_hold(next(iter(table.box.poses)))
    ann.lower(CUBE, 1, (90, 0))
    ann.open_hand()
    bo.lower(CUBE, 0, (-90, 0))
    for _ in range(4 * 120):
        table.box.tick()
        table.keep()
    assert not table.box.is_settled
    kept = read_table(table.file.path).value
    assert sorted((each.colour, round(each.pose.x)) for each in kept.layout) == [(0, 0), (1, 90)]
