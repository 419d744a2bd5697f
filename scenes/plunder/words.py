"""The game in plain words: what happened, what to do next, and how it ended."""

from collections.abc import Sequence

from assets.language import _, ngettext
from assets.names import display_name
from bots.plunder.reasons import reason_for
from match.setup import Seat
from rules.plunder.moves import NONE, Action, Move
from rules.plunder.pieces import HOARD
from rules.plunder.state import Ending, Phase, State
from scenes.plunder.drawing.labels import quarter_name
from scenes.plunder.handling.move_builder import MoveBuilder


def _places(state: State, move: Move) -> dict[str, str]:
    places = {"here": state.here, "place": move.to, "source": move.source}
    return {key: quarter_name(state, place) for key, place in places.items() if place != NONE}


def describe(before: State, move: Move, name: str) -> str:
    match move.action:
        case Action.GARRISON:
            text = _("{name} put 2 goblins in {place}.")
        case Action.FIRST:
            text = _("{name} starts.")
        case Action.MOVE:
            text = _("{name} went to {place}.")
        case Action.PLUNDER if move.loot == HOARD:
            text = _("{name} took the hoard!")
        case Action.PLUNDER if move.loot == 0:
            text = _("{name} drew a 0: {here} is razed.")
        case Action.PLUNDER:
            text = _("{name} plundered {worth} in {here}.")
        case Action.FIGHT if move.beaten > 1:
            text = _("{name} beat {beaten} goblins with one flick.")
            if move.to != NONE and move.beaten < before.goblins[before.here]:
                text = _("{name} beat {beaten} goblins. The rest fled to {place}.")
        case Action.FIGHT if move.to == NONE:
            text = _("{name} beat a goblin in {here}.")
        case Action.FIGHT:
            text = _("{name} beat a goblin. The rest fled to {place}.")
        case Action.BRIBE:
            text = _("{name} bribed goblins from {source} to {place}.")
        case Action.HIRE:
            text = _("{name} hired 2 goblins for {place}.")
        case Action.STOP:
            text = _("{name} stopped drawing.")
    return text.format(name=name, worth=move.loot, beaten=move.beaten, **_places(before, move))


def advice(state: State, move: Move, seats: Sequence[Seat]) -> str:
    reason = reason_for(state, move)
    rival = "" if reason.rival is None else display_name(seats[reason.rival])
    count = reason.number
    turns = ngettext("{count} go", "{count} goes", count).format(count=count)
    points = ngettext("{count} point", "{count} points", count).format(count=count)
    return _(reason.template).format(
        rival=rival, turns=turns, points=points, **_places(state, move)
    )


def prompt(state: State, builder: MoveBuilder) -> str:
    """What to do next, with a mouse."""
    if state.phase is Phase.GARRISON:
        return _("Click any quarter to put 2 goblins there.")
    if state.is_drawing:
        return _("Click the bag to draw again, or press Stop.")
    if builder.action is Action.FIGHT and state.options.flick_to_fight:
        return _("Click the quarter that any survivors flee to. Then flick!")
    if builder.action is Action.FIGHT:
        return _("Click the quarter that the other goblins flee to.")
    if builder.action is Action.HIRE:
        return _("Click any quarter to put 2 hired goblins there.")
    if builder.action is Action.BRIBE and builder.source == NONE:
        return _("Click the goblins that you want to bribe.")
    if builder.action is Action.BRIBE:
        return _("Click the quarter that they go to.")
    if state.here in state.goblins:
        several = _("Goblins are here. Click them to fight.")
        return (
            several if state.goblins[state.here] > 1 else _("A goblin is here. Click it to fight.")
        )
    if state.here == state.city.treasury:
        return _("Click the hoard to take it and end the game.")
    if state.here in state.razed:
        return _("Click where you want to go.")
    return _("Click the bag to plunder, or click where you want to go.")


def last_guard_warning(state: State) -> str:
    treasury = state.city.treasury
    is_shared = state.here == treasury and state.heroes.count(treasury) > 1
    if state.phase is Phase.PLAY and is_shared and state.goblins.get(treasury) == 1:
        return _("Careful! If you beat the last guard, a rival here can take the hoard first.")
    return ""


def key_prompt(state: State, builder: MoveBuilder, target: int | None) -> str:
    """What the {key} that confirms would do."""
    if target is None or target < 0:
        return _("{key}: plunder.")
    if state.phase is Phase.GARRISON or builder.action is Action.HIRE:
        return _("{key}: put 2 goblins in {place}.")
    if builder.action is Action.BRIBE and builder.source == NONE:
        return _("{key}: bribe the goblins in {place}.")
    if builder.action:
        return _("{key}: send the goblins to {place}.")
    if target not in (state.here, *state.ways_from(state.here)):
        return _("{key}: set out for {place}.")
    if target != state.here:
        return _("{key}: go to {place}.")
    return _("{key}: fight.") if target in state.goblins else _("{key}: take the hoard.")


def steps(count: int) -> str:
    return ngettext("{count} step", "{count} steps", count).format(count=count)


def standoff_warning(state: State) -> str:
    left = state.standoff_warning()
    if left is None:
        return ""
    return ngettext(
        "Standoff! {count} more step ends the game.",
        "Standoff! {count} more steps in a row end the game.",
        left,
    ).format(count=left)


def ending(state: State) -> str:
    if state.ending is Ending.HOARD:
        return _("The hoard has been taken.")
    if state.ending is Ending.BAG:
        return _("The last token has left the bag.")
    return _("A standoff: for too long, everybody only walked.")


def kills(count: int) -> str:
    return ngettext("{count} kill", "{count} kills", count).format(count=count)
