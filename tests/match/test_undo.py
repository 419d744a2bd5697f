import pytest

from match.catalogue import Game
from match.games import new_match
from match.setup import setup_for
from match.undo import objection_to_undo, redo_to_person, somebody_elses_move, undo_to_person
from rules.errors import IllegalMoveError
from rules.plunder.moves import Action, read_move
from tests.match.evenings import make_moves


def game_after(*moves):
    match = new_match(setup_for(Game.PLUNDER, ["Ann", "bot:easy", "bot:easy"], 1))
    for _ in range(3):
        match.play(match.state.legal_moves()[-1])
    match.play(read_move("first 0", match.city))
    for action in moves:
        match.play(next(move for move in match.state.legal_moves() if move.action is action))
    return match


def test_undo_goes_back_past_the_bots_and_redo_comes_forward_again():
    match = game_after(Action.MOVE, Action.MOVE, Action.MOVE)
    undo_to_person(match)
    assert (match.move_count, match.actor) == (4, 0)
    redo_to_person(match)
    assert (match.move_count, match.actor) == (7, 0)


def test_a_token_that_a_bot_drew_stops_the_undo_and_nothing_changes():
    match = game_after(Action.MOVE, Action.PLUNDER, Action.MOVE)
    before = list(match.moves)
    match.on_change.append(lambda: pytest.fail("it was touched"))
    assert "can't be put back" in objection_to_undo(match)
    with pytest.raises(IllegalMoveError):
        undo_to_person(match)
    assert match.moves == before


def test_only_another_persons_move_needs_asking():
    assert somebody_elses_move(game_after(Action.MOVE)) is None
    match, whose = new_match(setup_for(Game.IMPLOSION, ["Ann", "Bo"], 3)), set()
    for _ in range(12):
        mover = match.actor
        make_moves(match, 1)
        whose.add((match.actor == mover, somebody_elses_move(match) == mover))
    assert whose == {(True, False), (False, True)}
