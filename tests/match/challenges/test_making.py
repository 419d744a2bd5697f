"""A challenge is drafted, won by its maker, and judged."""

from dataclasses import replace

import pytest

from match.challenge_plan import Foul, Goal, Handed, Plan, Ring, Use
from match.challenges.attempt import Attempt
from match.challenges.challenge import Star, Step
from match.challenges.draft import Draft, Mark
from match.challenges.files import encode_challenge, read_any, read_challenge
from match.challenges.making import proven, to_be_won, winning_steps, with_goal
from match.challenges.solution import STEADY_PLAYER, play_steps
from match.toybox.plot import Plot
from match.toybox.saved import SavedTable
from match.toybox.shelf import OpenTable
from match.toybox.survey import Stance
from rules.errors import IllegalMoveError
from rules.events import Kind

HIT, MISS = Step(0, -130, power=0.5), Step(0, -130, yaw=40, power=0.3)


def imp_on_a_post():
    site = Plot()
    site.imp(0, 0, 0, site.put(Kind.BRICK, 1, 0, 0, way=1))
    return tuple(site.pieces)


@pytest.fixture
def draft(home):
    draft = Draft(OpenTable(home, SavedTable(imp_on_a_post(), "Post")))
    draft.table.box.run_to_rest()
    return draft


def prove(challenge, steps):
    return proven(challenge, winning_steps(play_steps(challenge, steps)), lambda _share: None)


def test_a_first_plan_can_be_won_at_once_and_its_file_gives_the_same_stars(draft, tmp_path):
    assert draft.lack is None and [each.kind for each in draft.marked(Mark.TARGET)] == [Kind.IMP]
    challenge = prove(draft.to_be_won(), [HIT])
    assert challenge.stars == (Star(1), Star(1, 2), Star(1, 1))
    (path := tmp_path / "c.json").write_bytes(encode_challenge(challenge))
    assert read_challenge(path) == (challenge, [])
    runs = ([HIT], [MISS, HIT], [MISS, MISS, HIT], [MISS] * 3)
    assert [play_steps(challenge, steps).stars for steps in runs] == [3, 2, 1, 0]


def test_a_run_that_loses_or_cannot_be_repeated_makes_no_challenge(draft):
    challenge = draft.to_be_won()
    assert winning_steps(play_steps(challenge, [MISS] * 3)) == ()
    assert proven(challenge, (MISS,), lambda _share: None) is None


def test_a_draft_is_undone_saved_with_its_table_and_names_what_it_lacks(draft):
    (imp,), first = draft.marked(Mark.TARGET), draft.plan
    draft.change(draft.with_mark(imp, Mark.KEEP))
    assert "Mark a piece to knock down" in draft.lack
    assert read_any(draft.table.file.path).value.plan == draft.plan != first
    draft.try_out(draft.with_ring("flick_from", Ring(9, 9, 20)))
    draft.cancel()
    draft.undo()
    assert draft.plan == first and not draft.history.can_undo
    draft.redo()
    assert draft.marked(Mark.KEEP) == [imp]


def test_what_must_stay_up_ends_the_try_when_it_falls(draft):
    draft.change(with_goal(draft.plan, Goal.SPARE, draft.poses))
    attempt = play_steps(draft.to_be_won(), [HIT])
    assert (attempt.foul, attempt.best, attempt.is_over) == (Foul.KEPT_PIECE_FALLS, None, True)


def test_a_piece_cannot_be_flicked_or_set_down_outside_its_ring():
    plan = Plan(
        Goal.HEIGHT,
        (Handed(Use.SET, Kind.BRICK), Handed(Use.FLICK)),
        ring=Ring(0, 0, 20),
        flick_from=Ring(0, -200, 10),
        build_in=Ring(100, 0, 10),
    )
    attempt = play_steps(to_be_won(imp_on_a_post(), plan), [Step(0, 0)])
    assert attempt.steps[0].x == pytest.approx(90) and attempt.best is None
    attempt.aim.move_to((0, -20))
    assert attempt.aim.spot == pytest.approx((0, -190))


def test_a_target_cannot_be_pushed_over_with_the_piece_in_hand_or_simply_lifted(draft):
    setting = replace(draft.to_be_won(), stars=(Star(1),) * 3)
    setting = replace(setting, plan=replace(setting.plan, handed=(Handed(Use.SET),)))
    attempt = Attempt(setting, STEADY_PLAYER, 0)
    attempt.finish_move()
    attempt.lower(Stance(Kind.CUBE), (-60, 0))
    for tick in range(900):
        attempt.steer((-60 + max(tick - 100, 0) / 6, 0))
        attempt.tick()
    attempt.cancel()
    attempt.finish_move()
    assert attempt.stars == 0
    pulling = replace(setting, plan=replace(setting.plan, handed=(Handed(Use.PULL),)))
    attempt = Attempt(pulling, STEADY_PLAYER, 0)
    attempt.finish_move()
    with pytest.raises(IllegalMoveError, match="from under"):
        attempt.take_hold(attempt.stakes.targets[0])
