"""What each piece is for, in a child's words."""

from assets.language import _
from physics.pieces.track import TURNS_DEG
from rules.events import Kind


def use_of(kind: Kind) -> str:
    if kind in TURNS_DEG and kind is not Kind.GATE:
        return _("Drag to lay a marble run, or to add to one")
    return {
        Kind.DOMINO: _("Click to set it down · drag to lay a winding row"),
        Kind.GATE: _("Drag to lay a marble run. The gate holds its ball until Go"),
        Kind.FINGER: _("Put it behind a domino. It pushes at Go"),
        Kind.BELL: _("It rings when something hits it"),
        Kind.WEDGE: _("A slope, for a ball to roll up or down"),
        Kind.STEEL_BALL: _("It is as heavy as twelve cubes"),
        Kind.SEE_SAW: _("Drop something on one end, to throw what is on the other"),
        Kind.POPPER: _("Put something on it. A touch makes it throw"),
        Kind.SWING: _("A touch on its frame lets the weight swing"),
    }.get(kind) or _("Click to set it down · drag to lay a row")
