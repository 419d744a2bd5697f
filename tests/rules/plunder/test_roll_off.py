from rules.plunder.roll_off import RollOff


def test_a_cocked_die_is_thrown_again_and_only_those_tied_go_on():
    roll = RollOff(3)
    throwers = []
    for face in (5, None, 2, 5):
        throwers.append(roll.thrower)
        roll.record(face)
    assert (throwers, roll.thrower) == ([0, 1, 1, 2], None)
    assert (roll.close_round(), roll.contenders) == (None, [0, 2])
    roll.record(1)
    roll.record(2)
    assert roll.close_round() == 2
