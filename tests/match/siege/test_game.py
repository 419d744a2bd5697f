"""Imp Siege through the real hand and physics."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from bots.siege.driver import play_out
from match.catalogue import SIEGE
from match.games import begin_series, next_match
from match.record import encode, played_from, read_match, to_document
from match.siege.game import SiegeMatch
from match.siege.worth import points_at_best
from match.table.session import Stage
from physics.siege.hand import Use
from physics.siege.yard import is_in_yard
from rules.errors import BadFileError, IllegalMoveError
from rules.events import Kind
from rules.siege.cards import BLOCKS, building, flicking
from rules.siege.state import SiegeOptions
from rules.siege.terms import usual_terms
from tests.match.siege.playing import (
    BRICK,
    CUBES,
    STONE,
    WALL,
    build,
    flick,
    hover,
    let_go,
    new_game,
    place,
    steady,
)

RELEASED = Path(__file__).with_name("game-version-1.json")


def reloaded(match, tmp_path, change=lambda _document: None):
    document = json.loads(encode(to_document(match)))
    change(document)
    path = tmp_path / "game.json"
    path.write_text(json.dumps(document))
    return read_match(path)


@pytest.mark.parametrize(
    ("kind", "way_up", "cubes"),
    [
        (Kind.BRICK, 0, 1),
        (Kind.BRICK, 1, 3),
        (Kind.PLANK, 0, 0),
        (Kind.PLANK, 2, 5),
        (Kind.DOMINO, 1, 1),
        (Kind.ROOF, 0, 1),
        (Kind.BALL, 0, 1),
    ],
)
def test_a_piece_scores_the_height_of_the_way_up_that_it_is_set(kind, way_up, cubes):
    match = new_game(building(kind))
    move = place(match, way_up=way_up)
    assert match.state.towers[0] == (move.hand.piece,) and match.scores == (cubes, 0)
    match.check_invariants()


def test_a_piece_on_the_ground_is_a_wall_and_so_is_one_on_top_of_it():
    match = new_game(CUBES)
    pieces = tuple(place(match, WALL).hand.piece for _ in range(2))
    assert match.state.walls[0] == pieces and match.scores == (0, 0)
    assert match.position.poses[pieces[1]].z == pytest.approx(24, abs=0.2)


def test_a_piece_that_slips_off_the_tower_into_the_yard_is_no_wall():
    match = new_game(CUBES)
    move = place(match, (12, 0))
    assert move.is_slip and match.state.walls[0] == () and len(match.state.turn.left) == 1


@pytest.mark.parametrize("spot", [(18, 0), (0, -38), (77, 10)], ids=["tower", "screen", "strip"])
def test_a_piece_isnt_lowered_where_it_would_be_cleared(spot):
    match = new_game(CUBES)
    assert not let_go(match, spot)
    assert match.hand.use is Use.NOTHING and match.stage is Stage.HOLDING
    assert not match.table.is_disturbed


def test_the_hand_keeps_to_its_own_yard():
    match = new_game(CUBES, seats=6)
    hover(match, (200, 300))
    assert is_in_yard(match.hand.place, match.hand.pose[:2]) and match.hand.use is Use.WALL


def test_a_lowered_piece_rises_over_the_tower_and_doesnt_plough_through_it():
    match = new_game(CUBES)
    place(match)
    hover(match, (-45, 30))
    match.hand.lowering = True
    hover(match)
    hover(match, (50, -10))
    assert match.stage is Stage.HOLDING and not match.table.is_disturbed


def test_a_flick_scores_for_what_falls_and_the_imp_is_stood_up():
    match = new_game(BRICK, CUBES, STONE)
    build(match)
    build(match)
    move = flick(match, 1, 0.7)
    assert match.state.towers[1] == () and match.scores == (3 + 4 + 3, 2)
    assert move.hand.piece not in match.position.poses and move.motion
    match.check_invariants()
    assert match.statistics().items() >= {"flicks": 1, "flicks_that_did_damage": 1}.items()


def test_a_wall_stops_the_flick_that_fells_a_tower_with_none():
    for has_wall in (False, True):
        match = new_game(CUBES, building(Kind.CUBE, Kind.STONE), flicking(Kind.CUBE))
        build(match)
        place(match)
        place(match, (-22 if has_wall else 60, 105 if has_wall else 50))
        flick(match, 1, 0.7)
        assert match.state.looted[0] == (0 if has_wall else 2)
        assert match.story().feats["flicks_stopped"] == [0, has_wall]
        match.check_invariants()


def test_a_team_mates_tower_scores_nothing():
    match = new_game(*[BRICK] * 4, STONE, seats=4, options=SiegeOptions(teams=True))
    for _seat in range(4):
        build(match)
    flick(match, 2, 0.7)
    assert match.state.towers[2] == () and match.state.looted[0] == 0
    assert match.summary()["team_scores"] == [9, 6, 9, 6]


def test_a_roof_is_taken_off_before_building():
    match = new_game(building(Kind.CUBE, Kind.ROOF), BRICK, BRICK)
    build(match)
    build(match)
    match.take(0)
    match.lift()
    assert not match.finish_move().fell and match.liftable is None and not match.may_take
    place(match)
    assert match.state.heights[0] == 4
    assert [piece.kind for piece in match.state.towers[0]] == [Kind.CUBE, Kind.BRICK]


def test_a_card_or_a_piece_can_be_changed_until_something_is_done_but_the_hand_stays_tired():
    match = new_game(building(Kind.BRICK, Kind.DISC))
    match.take(1)
    match.hand.lowering = True
    hover(match, ticks=30)
    tired_s = match.strained_s[0]
    match.take(0)
    match.pick(match.state.turn.left[1])
    assert match.hand.piece.kind is Kind.DISC and match.strained_s[0] == tired_s > 0
    assert let_go(match)
    with pytest.raises(IllegalMoveError):
        match.take(1)
    match.finish_move()
    with pytest.raises(IllegalMoveError, match="taken already"):
        match.take(1)


def test_undo_never_deals_again_and_redo_comes_back():
    terms = replace(usual_terms(2), deck=tuple(map(building, BLOCKS[1:])), patience=9)
    match, turned = SiegeMatch(steady(["A", "B"]), terms=terms), []
    for card in (0, 1):
        match.take(card)
        place(match, WALL)
        turned.append(match.moves[0].dealt)
        after = match.state
        match.undo()
        assert match.stage is Stage.CHOOSING and match.state == match.moments[0].state
    match.redo()
    assert turned[0] == turned[1] != () and match.state == after


def test_a_game_is_resumed_with_its_card_in_hand_and_with_its_piece_in_the_air(tmp_path):
    match = new_game(BRICK, CUBES, CUBES)
    place(match, WALL)
    match.take(1)
    assert reloaded(match, tmp_path).state == match.state
    let_go(match)
    resumed = reloaded(match, tmp_path)
    assert resumed.finish_move() == match.finish_move() and resumed.position == match.position


def test_a_saved_game_keeps_its_own_terms_and_can_be_played_on_from_any_move():
    match = read_match(RELEASED)
    saved = json.loads(RELEASED.read_text())
    assert {key: match.summary()[key] for key in ("scores", "winners")} == saved["standing"]
    assert match.state.terms.rounds == 3 and match.summary()["phase"] == "over"
    for moves in range(match.move_count):
        assert played_from(match, moves).state == match.moments[moves].state


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda saved: saved["moves"][0].pop("card"), "move 1: a card must be taken"),
        (lambda saved: saved["moves"][0].update(card=3), "move 1: the card to take"),
        (lambda saved: saved["moves"][0].update(seat=1), "move 1: it is seat 0"),
        (lambda saved: saved["moves"][0].pop("dealt"), "move 1: three cards"),
        (lambda saved: saved["moves"][0]["poses"][0][1].__setitem__(2, 190), "don't rest"),
        (lambda saved: saved["moves"][0]["poses"][0][1].__setitem__(2, 1e308), "nowhere near"),
        (lambda saved: saved["moves"][1]["poses"][0][1].__setitem__(1, 0), "outside its yard"),
        (lambda saved: saved.update(taken=7), "taken: the card to take"),
    ],
)
def test_a_doctored_save_is_refused_with_its_cause(tmp_path, change, cause):
    match = new_game(BRICK, BRICK, BRICK)
    place(match)
    place(match, WALL)
    with pytest.raises(BadFileError, match=cause):
        reloaded(match, tmp_path, change)


def test_everybody_gets_an_award_and_a_series_counts_placings():
    setup = steady(["bot:easy", "bot:normal", "bot:hard"])
    series = begin_series(setup, ["siege", "implosion", "plunder"], {}).series
    match = SiegeMatch(setup, terms=replace(usual_terms(3), rounds=2))
    match.series = series
    play_out(match, match.check_invariants)
    story = match.story()
    assert all(story.awards(SIEGE.feats))
    assert tuple(map(sum, zip(*story.sources.values(), strict=True))) == match.scores
    points = match.series_outcome.points
    assert min(points) == 1 and all(points[seat] == max(points) <= 3 for seat in match.winners)


@pytest.mark.parametrize(
    ("kind", "way_up", "points"),
    [
        (Kind.PLANK, 2, 5),
        (Kind.PLANK, 0, 8),
        (Kind.BRICK, 0, 5),
        (Kind.BRICK, 1, 3),
        (Kind.CUBE, 0, 1),
    ],
)
def test_a_towers_broadest_piece_scores_too(kind, way_up, points):
    card = building(kind)
    terms = replace(usual_terms(2), deck=(card,) * 6)
    match = SiegeMatch(steady(["Ann", "Bo"]), terms=terms)
    place(match, way_up=way_up)
    assert match.scores == (points, 0)


def test_a_card_shows_what_it_would_score():
    match = SiegeMatch(steady(["Ann", "Bo"]), terms=replace(usual_terms(2), deck=(BRICK,) * 6))
    assert points_at_best(match.state, match.position, BRICK, 0) == 3
    place(match)
    assert points_at_best(match.state, match.position, BRICK, 0) == 6
    assert points_at_best(match.state, match.position, STONE, 1) == 2 * 3 + 1


@pytest.mark.parametrize(("spot", "points"), [((0, 100), 0), ((60, 50), 2)])
def test_a_flicks_card_promises_nothing_for_a_tower_that_is_walled_in(spot, points):
    match = new_game(CUBES, building(Kind.CUBE, Kind.BRICK), flicking(Kind.DISC))
    build(match)
    place(match)
    place(match, spot, way_up=0)
    own = match.state.tower_points(0)
    assert points_at_best(match.state, match.position, flicking(Kind.DISC), 0) == own + points


def test_the_start_goes_round_from_game_to_game_and_is_saved(tmp_path):
    match, starters = SiegeMatch(steady(["Ann", "Bo", "Cy"])), []
    for _game in range(4):
        (path := tmp_path / "game.json").write_bytes(encode(to_document(match)))
        starters.append(read_match(path).actor)
        match = next_match(match)
    assert starters == [0, 1, 2, 0]


def test_a_game_of_version_4_has_the_scores_that_it_was_saved_with():
    path = Path(__file__).with_name("game-version-4.json")
    match = read_match(path)
    assert list(match.scores) == json.loads(path.read_bytes())["standing"]["scores"]
    assert any(match.state.looted) and match.state.peace_ends and not match.warnings
