"""What each level chooses, in positions where the answer is plain."""

import json
from dataclasses import replace
from functools import partial

from bots.siege.driver import bot_move, card_chooser, choose_piece
from bots.siege.players import PLAYERS
from bots.siege.view import View
from bots.siege.walling import defences
from bots.table.driver import play_through
from bots.table.skill import SKILLS
from commands.cli import run
from match.setup import Level
from match.siege.lines import lines_between, walls_of
from physics.seats.table import Position
from rules.events import Kind
from rules.siege import play
from rules.siege.cards import building, flicking
from rules.siege.terms import usual_terms
from tests.match.siege.playing import BRICK, CUBES, STONE, build, new_game, place


def view_of(match, level):
    return View(match.actor, match.state, match.position, SKILLS[level], 0.0)


def test_easy_takes_what_is_biggest():
    assert card_chooser(new_game(BRICK), Level.EASY)() == 0
    assert card_chooser(new_game(building(Kind.DISC)), Level.EASY)() != 0


def test_no_bot_flicks_at_a_bare_imp_and_those_who_weigh_it_flick_at_a_tower_of_many_pieces():
    bare = new_game(CUBES, BRICK, STONE)
    build(bare)
    place(bare, (0, 100))
    tall = new_game(*[BRICK, building(*[Kind.CUBE] * 3)] * 2, STONE)
    for _turn in range(4):
        build(tall)
    assert all(card_chooser(bare, level)() != 0 for level in Level)
    assert all(card_chooser(tall, level)() == 0 for level in (Level.NORMAL, Level.HARD))


def test_easy_flicks_at_a_tower_that_is_better_than_its_own_could_be():
    terms = replace(usual_terms(2), deck=(STONE, *[BRICK] * 6))
    state = replace(play.start(2, terms), heights=(0, 9), turns_played=4)
    worths = partial(PLAYERS[Level.EASY].card_worths, cards=[STONE, BRICK])
    view = partial(View, 0, position=Position.opening(2), skill=SKILLS[Level.EASY], sway=1)
    assert worths(view(state)) == [18, 3]
    assert worths(view(replace(state, peace_ends=((1, 6),)))) == [0, 3]


def test_every_bot_takes_a_ball_off_before_it_builds():
    match = new_game(building(Kind.BALL), CUBES, BRICK)
    build(match)
    build(match)
    match.take(0)
    for level in Level:
        assert PLAYERS[level].step(view_of(match, level), (Kind.BRICK,), may_lift=True).kind is None
    choose_piece(match, Level.EASY)
    assert match.finish_move().stacks[0] == ()


def test_a_planned_wall_lies_across_a_rivals_line_and_hard_slants_it():
    match = new_game(BRICK, seats=4)
    yard = defences(view_of(match, Level.HARD))
    square, slanted = (yard.plan(Kind.BRICK, slants=slants) for slants in (False, True))
    assert 20 < (slanted.yaw_deg - square.yaw_deg) % 90 < 70
    match.take(0)
    match.hand.yaw_deg = square.yaw_deg
    place(match, match.hand.place.local(square.spot), square.way_up)
    lines = [line for rival in (1, 2, 3) for line in lines_between(match.position, rival, 0)]
    assert min(line.gets_through(walls_of(match.position, [0])) for line in lines) < 1


def test_hard_goes_round_a_wall_that_normal_flicks_into():
    match = new_game(CUBES, building(Kind.BRICK, Kind.STONE), flicking(Kind.DISC))
    build(match)
    place(match)
    place(match, (-22, 105))
    normal, hard = (
        PLAYERS[level].flick(view_of(match, level), Kind.DISC) for level in list(Level)[1:]
    )
    assert normal.spot[0] > 0 > hard.spot[0]
    match.take(0)
    play_through(match, bot_move(match, Level.HARD))
    assert match.state.looted[0] == 2


def test_simulate_gives_its_totals_and_a_record_that_replay_reads(capsys, tmp_path):
    words = ["simulate", "siege", "--players", "bot:easy,bot:hard", "--games", "1", "--seed", "4"]
    assert run([*words, "--json", "--records", str(tmp_path)]) == 0
    report = json.loads(capsys.readouterr().out)
    totals = report["totals"]
    assert totals["turns"] > totals["flicks"] >= totals["flicks_that_did_damage"]
    assert totals["wall_pieces"] <= totals["tries"]
    assert run(["replay", str(next(tmp_path.glob("siege-*.json"))), "--json"]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert summary["phase"] == "over" and max(summary["scores"]) > 20
    assert [int(seat in summary["winners"]) for seat in range(2)] == report["wins"]
