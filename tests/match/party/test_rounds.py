import math

import pytest

from bots.party.driver import play_round
from match.party.game import ROUNDS
from match.party.play import Step
from match.party.round import imp_of
from match.party.rounds.domino_dash import KING_MARK
from match.party.rounds.long_reach import ON_THE_LEDGE_MM
from match.setup import Steadiness
from physics.engine.motion import Moving
from physics.party.yards import HALF_WIDTH_MM
from physics.pieces.geometry import bounds
from physics.pieces.sizes import TABLE_RADIUS_MM
from rules.events import Kind
from tests.match.party.playing import begun, finish, party, put, run

LEFT, RIGHT = -70, 70


@pytest.mark.parametrize("kind", [*ROUNDS, "challenge"])
def test_bots_play_each_round_with_few_pieces_and_it_is_judged(kind):
    match = party(kind, names=["bot:hard"] * 2)
    match.choose(0)
    if kind != "challenge":
        match.new_round = lambda kind, _sharers: ROUNDS[kind](2, match._chance("round"), 6)
    play_round(match)
    match.check_invariants()
    assert match.is_over and all(match.moves[0].marks) and match.moves[0].shots


@pytest.mark.parametrize("kind", ROUNDS)
def test_six_yards_fit_on_the_table_and_start_at_rest(kind):
    play = begun(kind, names="ABCDEF")
    opening = play.round.layout()
    play.table.wake(opening)
    run(play, 0.3)
    assert all(math.hypot(*pose[:2]) < TABLE_RADIUS_MM - 20 for pose in play.table.poses.values())
    assert all(math.dist(at[:3], play.table.poses[p][:3]) < 0.3 for p, at in opening.items())


def test_a_piece_on_end_stands_its_imp_higher_and_time_up_puts_the_imp_where_the_hand_is():
    play = begun("sky-high")
    for seat, x in enumerate((LEFT, RIGHT)):
        put(play, seat, (x, 0), on_end=seat == 1)
    run(play, 0.5)
    for seat, x in enumerate((LEFT, RIGHT)):
        play.players[seat].steer((x, 0))
    run(play, 0.5)
    assert finish(play) == [16, 48]


def test_neither_a_hand_nor_a_crash_reaches_the_next_yard():
    play = begun("sky-high", hand=Steadiness.SHAKY)
    for number in range(7):
        put(play, 0, (500 if number > 3 else -22 + number * 5, 30), on_end=True)
    run(play, 1)
    own = [bounds(p.kind, pose) for p, pose in play.table.poses.items() if p.owner == 0]
    assert LEFT + HALF_WIDTH_MM - 5 < max(box[3] for box in own) < LEFT + HALF_WIDTH_MM + 0.5


def test_the_last_piece_waits_untired_and_a_mind_can_be_changed_until_all_are_ready():
    play = begun("curling", hand=Steadiness.NORMAL)
    ann = play.players[0]
    put(play, 0, (0, 0))
    shot, seconds_left = ann.shot, ann.seconds_left
    run(play, 3)
    assert (ann.shot, ann.seconds_left, play.step) == (shot, seconds_left, Step.PREPARING)
    assert play.waiting_poses[shot.piece] == pytest.approx(shot.pose)
    ann.change_mind()
    assert not ann.is_ready and ann.aim.mark == (0, 0)
    put(play, 1, (40, 0))
    run(play, 2)
    assert play.step is Step.PREPARING
    put(play, 0, (0, 0))
    run(play, 0.8)
    assert len(play.thrown) == 2


@pytest.mark.parametrize("mark", [(0, 0), (-60, 40), (90, -50)])
def test_a_steady_disc_stops_at_its_mark(mark):
    play = begun("curling")
    put(play, 0, mark)
    put(play, 1, (140, 90))
    while not play.shots:
        play.tick()
    disc = next(p for p in play.table.poses if p.kind is Kind.DISC and p.owner == 0)
    assert math.dist(play.table.poses[disc][:2], mark) < 3


def test_a_shared_mouse_passes_in_short_goes_and_a_clock_runs_only_in_its_own():
    play = begun("sky-high", [[0, 1, 2, 3]], names="ABCD")
    assert len(play.round.handed) == 6 < len(begun("sky-high").round.handed)
    for _ in range(3):
        assert play.player_at([3]).seat == 0
        put(play, 0, (-210, 0))
    run(play, 2)
    ann, bo, cy, _di = play.players
    assert bo.hand and not (ann.hand or cy.hand)
    assert cy.seconds_left == cy.seconds > bo.seconds_left


def test_a_young_hand_has_longer():
    young, old = (begun("quake", hand=hand) for hand in (Steadiness.GENTLE, Steadiness.NORMAL))
    assert young.players[0].seconds > 1.3 * old.players[0].seconds


def test_an_imp_on_a_pillar_in_the_water_reaches_nowhere():
    play = begun("long-reach", [[0, 1]])
    for _ in play.round.handed:
        put(play, 0, (LEFT + 45, 0))
    for _ in play.round.handed:
        put(play, 1, (play.round.edge_mm(1) - 12, 0))
    marks = finish(play)
    assert marks[0] == 0 < marks[1] < ON_THE_LEDGE_MM
    assert not any(piece.owner == 0 for piece in play.table.poses)


def test_a_king_counts_only_if_the_push_reaches_him():
    play = begun("domino-dash")
    king = play.table.poses[imp_of(0)]
    while play.step is Step.PREPARING:
        for player in play.players:
            player.seconds_left = 0
        play.tick()
    throne = next(p for p, at in play.table.poses.items() if at[:2] == king[:2] and p.number)
    play.table.take_away(throne)
    play.table.launch(Moving(imp_of(0), king, (0, 0, 0), (9, 0, 0)))
    assert max(finish(play)) < KING_MARK / 2 and play.table.poses[imp_of(0)].z < 20


def test_a_felled_imp_is_lost_to_its_castle_and_counts_for_the_thrower():
    play = begun("castles", names="ABC")
    while not play.shots:
        for player in play.players:
            player.steer((0, 0))
            player.seconds_left = 0 if play.table.ticks > 60 else 9
        play.tick()
    # Ann throws to her left, which is round at Cy's. The others throw over the top.
    put(play, 0, (140 + 42, 22))
    for volley in range(2):
        for seat in range(1 - volley, 3):
            put(play, seat, (play.players[seat].aim.at.x, 70))
        while len(play.shots) < volley + 2:
            play.tick()
    assert play.marks == [4, 3, 2]
