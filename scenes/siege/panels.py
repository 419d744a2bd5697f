"""The three cards, and the buttons for the piece in hand."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from assets.language import _
from assets.siege.cards import HEIGHT, WIDTH, card_face
from assets.siege.marks import turn_icon
from assets.toys.pictures import piece_picture
from match.siege.game import SiegeMatch
from match.siege.worth import points_at_best
from physics.pieces.geometry import ways_up
from physics.siege.hand import YardHand, handed_way_up
from rules.events import Kind, Piece
from rules.siege.state import State
from scenes.input.actions import KeyAction
from scenes.ui.controls import Button
from scenes.ui.widgets import MIDDLE, Column, Label, Panel, Picture, Row, Tone, Widget, slow_picture

Take = Callable[[int], object]

_TURN_DEG = 45
_SIDE_WIDTH, _CARD_HEIGHT = 176, 112
_ROUND = (Kind.BALL,)


def cards(match: SiegeMatch, state: State, marked: int | None, take: Take | None) -> Widget:
    """With no `take`, they are only to be looked at."""
    assert state.actor is not None
    colour, buttons = match.setup.seats[state.actor].colour, []
    for place, card in enumerate(state.market):
        if card:
            is_going = state.ages[place] + 1 >= state.terms.patience > 1
            points = points_at_best(state, match.position, card, state.actor)
            note = _("last chance") if is_going else ""
            note = _("no tower in reach") if card.flick and not points else note
            words = [
                Label(f"+{points}", 28, True, MIDDLE, 1),
                Label(_("Flick") if card.flick else _("Build"), 15, True, MIDDLE, 1),
                Label(note, 14, align=MIDDLE, lines=2) if note else None,
            ]
            picture = slow_picture((WIDTH, HEIGHT), _CARD_HEIGHT, card_face, card, colour)
            face = Row([picture, Column(words, 0, grow=True)], 4)
            click = partial(take, place) if take else lambda: None
            buttons.append(Button(f"card:{place}", "", click, chosen=place == marked, face=face))
    return Column(buttons, 0, width=_SIDE_WIDTH)


def other_cards(match: SiegeMatch, take: Take) -> Widget | None:
    """Small, for a person who may still change their mind."""
    state = match.moments[-1].state
    assert state.actor is not None
    colour = match.setup.seats[state.actor].colour
    buttons = [
        Button(
            f"card:{place}",
            "",
            partial(take, place),
            chosen=place == match.taken,
            face=slow_picture((WIDTH, HEIGHT), 80, card_face, card, colour),
            width=_SIDE_WIDTH * (0.42 if place == match.taken else 0.29),
        )
        for place, card in enumerate(state.market)
        if card
    ]
    return Row(buttons, 0)


def piece_tools(
    match: SiegeMatch, hand: YardHand, pick: Callable[[Piece], object], lift: Callable[[], object]
) -> Widget:
    """Each shows what it would bring."""
    turn, kind = match.state.turn, hand.piece.kind
    assert turn
    picture = partial(piece_picture, colour=match.setup.seats[hand.piece.owner].colour)
    tools = []
    if (ways := len(ways_up(kind))) > 1:
        way_up = (hand.way_up + 1) % ways
        tip = partial(hand.turn_up, way_up)
        tools.append(
            _tool("tip", picture(kind, way_up=way_up), _("Tip it over"), tip, KeyAction.TIP)
        )
    if kind not in _ROUND:
        slant = partial(setattr, hand, "yaw_deg", hand.yaw_deg + _TURN_DEG)
        tools.append(_tool("turn", turn_icon(), _("Turn it"), slant, None))
    after = turn.left.index(hand.piece) + 1
    if other := next((p for p in (*turn.left[after:], *turn.left) if p.kind is not kind), None):
        shown = picture(other.kind, way_up=handed_way_up(other.kind))
        tools.append(
            _tool("swap", shown, _("This one first"), partial(pick, other), KeyAction.NEXT)
        )
    if top := match.liftable:
        shown = picture(top.kind, way_up=handed_way_up(top.kind))
        tools.append(_tool("lift", shown, _("Take the top off"), lift, KeyAction.REMOVE))
    return Column(tools, 0, width=_SIDE_WIDTH)


def _tool(
    name: str, picture: Image.Image, text: str, use: Callable[[], object], key: KeyAction | None
) -> Widget:
    face = Row([Picture(picture, 44, width=44), Label(text, 15, heavy=True, lines=2, grow=True)], 6)
    return Button(name, "", use, action=key, face=face)


def round_note(state: State) -> Widget:
    is_last = state.round == state.terms.rounds
    words = _("Last round!") if is_last else _("Round {number} of {count}")
    label = Label(words.format(number=state.round, count=state.terms.rounds), 16, True, MIDDLE, 1)
    return Panel(label, Tone.GOLD if is_last else Tone.DARK, 4, width=_SIDE_WIDTH)
