"""Several players at one table."""

import math

import pytest

from match.toybox.box import ToyBox
from match.toybox.player import ToyPlayer
from physics.pieces.plane import turned
from rules.errors import IllegalMoveError
from tests.match.toybox.building import BRICK, CUBE, PLANK, POST, calm, gate, moved_mm, player

# Each piece, and how far it is from its tower's middle. No two towers are alike.
TOWER = [(POST, 0), (CUBE, 2), (BRICK, -1), (CUBE, 3), (PLANK, 1), (CUBE, -2), (CUBE, 1)]


def building(hands, colour):
    """Yields once a tick. It begins late, and carries each piece in from the side."""
    x, y = turned((0, 250), 60 * colour)
    yield from [None] * 7 * colour
    for stance, off_mm in TOWER:
        hands.lower(stance.turned(15 * colour), colour, (x + 70, y))
        hands.hand.lowering = False
        hands.hand.steer((x + off_mm * (1 - colour / 8), y))
        yield from [None] * 45
        hands.hand.lowering = True
        hands.open_hand()
        while hands.hand:
            yield
        yield from [None] * (20 + colour)


def built_by(colours):
    box, most_held = ToyBox(), 0
    builders = [building(ToyPlayer(box), colour) for colour in colours]
    while builders := [each for each in builders if next(each, False) is None]:
        box.tick()
        most_held = max(most_held, len(box.table.hands))
    box.run_to_rest()
    assert most_held == len(colours)
    return box.poses


def test_six_hands_build_six_towers_at_once_each_as_it_is_when_built_alone():
    together = built_by(range(6))
    for colour in range(6):
        alone = built_by([colour])
        assert len(alone) == len(TOWER) and max(pose.z for pose in alone.values()) > 120
        assert moved_mm(alone, together) < 0.2


def ticked(box, count=60):
    for _ in range(count):
        box.tick()
    return dict(box.poses)


@pytest.mark.parametrize(
    "gives_up", ["a new piece", "a lifted one", "a pulled one", "a rubbed one"]
)
def test_one_hands_cancel_moves_no_other_piece(gives_up):
    box, left, _right, _lintel, imp = gate()
    first, second, start = player(box), ToyPlayer(box), dict(box.poses)
    {
        "a new piece": lambda: first.lower(CUBE, 0, (0, -100)),
        "a lifted one": lambda: first.take_hold(imp),
        "a pulled one": lambda: first.take_hold(left),
        "a rubbed one": lambda: first.rub_out(imp),
    }[gives_up]()
    second.lower(CUBE, 1, (150, 0))
    second.open_hand()
    second.lower(CUBE, 1, (150, 0))
    theirs = {piece: pose for piece, pose in ticked(box).items() if piece.owner == 1}
    first.cancel()
    assert len(theirs) == 2 and box.poses.items() >= theirs.items()
    assert moved_mm(theirs, ticked(box)) < 0.05 and moved_mm(start, box.poses) < 0.2
    assert second.hand and len(box.poses) == len(start) + 2


def test_a_piece_goes_back_on_top_of_what_has_taken_its_place():
    box, *_gate, imp = gate()
    first, second, was = player(box), ToyPlayer(box), box.poses[imp]
    first.take_hold(imp)
    second.lower(CUBE, 1, (0, 0))
    second.open_hand()
    second.finish_setting()
    first.cancel()
    assert calm(box).poses[imp][:3] == pytest.approx((0, 0, was.z + 16), abs=0.5)


def test_undo_takes_back_what_each_did_in_the_order_that_it_was_done():
    box, *_gate, imp = gate()
    first, second, start = player(box), ToyPlayer(box), dict(box.poses)
    first.take_hold(imp)
    second.lower(CUBE, 1, (150, 0))
    second.open_hand()
    second.finish_setting()
    first.put_away()
    calm(box).undo()
    assert imp in box.poses and len(box.poses) == len(start) + 1
    box.undo()
    assert calm(box).poses.keys() == start.keys() and moved_mm(start, box.poses) < 0.2


def test_two_hands_that_cross_pass_over_each_other_and_neither_climbs_away():
    box = ToyBox()
    hands = [ToyPlayer(box), ToyPlayer(box)]
    for each, x in zip(hands, (-80, 80), strict=True):
        each.lower(BRICK, 0, (x, 0))
        each.hand.lowering = False
        each.hand.steer((0, 0))
    assert sorted(pose.z for pose in ticked(box, 240).values()) == pytest.approx([17, 42], abs=1)
    for each, x in zip(hands, (80, -80), strict=True):
        each.hand.steer((x, 0))
    ticked(box, 120)
    for each in hands:
        assert math.dist(each.hand.pose[:3], (*each.hand.target, 17)) < 0.5


def test_nobody_takes_or_flicks_what_another_has_hold_of():
    box, left, *_others = gate()
    first, second = player(box), ToyPlayer(box)
    aim = second.aim(left)
    aim.pull(0, 1)
    first.take_hold(left)
    for take in (second.take_hold, second.take_away):
        with pytest.raises(IllegalMoveError, match="Somebody else"):
            take(left)
    assert not second.flick(aim) and first.grip
