from match.catalogue import Game
from match.plunder.dice_roll import DiceRoll
from match.setup import setup_for


def test_the_highest_die_starts_with_no_window_and_ties_throw_again():
    throws = []
    for seed in range(8):
        roll, move = DiceRoll(setup_for(Game.PLUNDER, "ABCD", seed)), None
        throws.append(0)
        while move is None:
            roll.throw((0, -50), (100, 400))
            roll.hurry()
            roll.advance(0)
            throws[-1] += 1
            faces = dict(roll.roll_off.faces)
            move = roll.pass_the_die()
        assert all(faces[move.seat] > face for seat, face in faces.items() if seat != move.seat)
    assert min(throws) == 4 < max(throws)
