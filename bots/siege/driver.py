"""Has a bot play Imp Siege."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from bots.siege.building import PiecePlan
from bots.siege.pile import best_spot
from bots.siege.players import PLAYERS, Player
from bots.siege.view import View
from bots.table.driver import perform, play_to_the_end
from bots.table.flicking import shoot
from bots.table.placing import set_down
from bots.table.skill import SKILLS
from match.setup import SWAY_STRENGTH, Level
from match.siege.game import SiegeMatch
from physics.engine.stepping import TICKS_A_SECOND
from physics.siege.hand import Use, YardHand

# Time to be seen turning a piece, and carrying it to a wall.
_TURNING_TICKS = TICKS_A_SECOND // 3
_STUCK_S = 8.0


def card_chooser(
    match: SiegeMatch, level: Level, player: Player | None = None
) -> Callable[[], int]:
    """It gives the card's place, and needs the match no more. `player` replaces the level's."""
    cards, view = [card for card in match.moments[-1].state.market if card], _view(match, level)

    def choose() -> int:
        worths = (player or PLAYERS[level]).card_worths(view, cards)
        return worths.index(max(worths))

    return choose


def choose_piece(match: SiegeMatch, level: Level, player: Player | None = None) -> PiecePlan | None:
    """Takes up the next piece of a building card, or takes the top one off."""
    turn = match.state.turn
    if not turn or turn.card.flick:
        return None
    kinds = tuple(piece.kind for piece in turn.left)
    may_lift = bool(match.liftable)
    step = (player or PLAYERS[level]).step(_view(match, level), kinds, may_lift=may_lift)
    if step.kind:
        match.pick(turn.left[kinds.index(step.kind)])
    else:
        match.lift()
    return step


def work(
    match: SiegeMatch, level: Level, step: PiecePlan | None, player: Player | None = None
) -> Iterator[None]:
    """Plays the piece on offer. The caller ticks the match after each TICK, and only then."""
    view = _view(match, level)
    chance = Random(f"bot {match.setup.seed} {match.move_count}")
    if match.aim:
        plan = (player or PLAYERS[level]).flick(view, match.aim.piece.kind)
        yield from perform(match, shoot(match.aim, plan, view.skill, chance))
    elif match.hand and step:
        yield from perform(match, _build(match.hand, step, view, chance))


def bot_move(match: SiegeMatch, level: Level, player: Player | None = None) -> Iterator[None]:
    """One whole move, with its choices."""
    if not match.state.turn:
        match.take(card_chooser(match, level, player)())
    yield from work(match, level, choose_piece(match, level, player), player)


def play_out(match: SiegeMatch, after_move: Callable[[], None] | None = None) -> None:
    """Plays a game of bots to its end."""
    play_to_the_end(match, partial(bot_move, match), after_move)


def _view(match: SiegeMatch, level: Level) -> View:
    seat = match.actor
    assert seat is not None
    sway = SWAY_STRENGTH[match.setup.seats[seat].hand]
    return View(seat, match.state, match.position, SKILLS[level], sway)


def _build(hand: YardHand, step: PiecePlan, view: View, chance: Random) -> Iterator[None]:
    is_turned = step.wall or step.way_up != hand.way_up
    hand.turn_up(step.way_up)
    if step.wall:
        spot, hand.yaw_deg = step.wall.spot, step.wall.yaw_deg
    else:
        spot = best_spot(view.position, view.seat, hand.piece.kind, view.skill.lean_correction)
    hand.steer(spot)
    for _ in range(_TURNING_TICKS * bool(is_turned)):
        yield

    def unstuck(goal: complex, lowered_s: float) -> complex:
        """Where there is no room, it feels its way toward the front of the yard."""
        way = complex(*hand.place.point(0, 70)) - goal
        is_stuck = (
            hand.use is Use.NOTHING and (step.wall or lowered_s > _STUCK_S / 2)
        ) or lowered_s > _STUCK_S
        return goal + way / max(abs(way), 1) if is_stuck else goal

    yield from set_down(hand, spot, view.skill, chance, unstuck)
