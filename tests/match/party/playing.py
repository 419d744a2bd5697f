from dataclasses import replace

from match.games import new_match
from match.party.play import Step
from match.setup import Steadiness, setup_for


def party(*rounds, names=("Ann", "Bo"), hand=Steadiness.STEADY, seed=1):
    setup = setup_for("party", names, seed)
    setup = replace(setup, seats=tuple(replace(seat, hand=hand) for seat in setup.seats))
    return new_match(setup, rounds=rounds)


def begun(kind, sharing=None, **options):
    match = party(kind, **options)
    match.sharing = sharing or match.sharing
    match.choose(0)
    return match.new_play()


def run(play, seconds):
    for _ in range(round(seconds * 120)):
        play.tick()


def put(play, seat, point, *, on_end=False):
    """The piece or the aim that is next."""
    player = play.players[seat]
    while not (player.go_left and (player.hand or player.aim)):
        play.tick()
    held = player.hand or player.aim
    player.tip(on_end)
    player.steer(point)
    run(play, 0.6)
    assert player.lower()
    player.let_go()
    while player.hand is held:
        play.tick()


def finish(play):
    """Whoever hasn't played runs out of time at once."""
    while play.step is not Step.OVER:
        for player in play.players:
            player.seconds_left = 0
        play.tick()
    return play.marks
