"""Imp Party's pages in the rules book."""

from collections.abc import Collection, Sequence
from functools import partial

from assets.language import _
from rules.party.terms import RoundKind
from scenes.party.pictures import goal_picture
from scenes.party.words import goal, title
from scenes.play.kit import RulesPage


def rules_pages(_house_rules: Collection[str] = ()) -> Sequence[RulesPage]:
    more = {
        RoundKind.SKY_HIGH: _("A piece on end is taller, but easier to miss. What falls is lost."),
        RoundKind.QUAKE: _("You feel how hard it will shake before you build."),
        RoundKind.LONG_REACH: _("Weigh down the tail of a plank. What falls in the water is lost."),
        RoundKind.CASTLES: _(
            "Throw a cube at the castle on your left, and a stone at the one on your right. "
            "Count your imps that stand, and theirs that you felled."
        ),
        RoundKind.CURLING: _(
            "The discs go all at once, and collide. Each scores 1 for every ring that it ends in."
        ),
        RoundKind.DOMINO_DASH: _(
            "There are only just enough dominoes. If no imp falls, the longest run wins."
        ),
        RoundKind.TOGETHER: _("All build on the same islands. What falls in the water is lost."),
        RoundKind.CHALLENGE: _("It comes from the shelf, and you keep the stars that you earn."),
    }
    first = RulesPage(
        _("Everybody plays at once"),
        [
            _(
                "Build in your own yard, or take aim. Your last piece is held still until all "
                "are ready. "
                "Then everybody lets go together."
            ),
            _(
                "A round gives you 1 point, and 1 more for each player behind you. "
                "The last round counts double. "
                "Whoever is last picks the next."
            ),
            _(
                "Use a pad, the arrow keys, W A S D or the mouse. Those who share "
                "pass it on, and everybody gets fewer pieces."
            ),
            _("Imp Party is our own game."),
        ],
        partial(goal_picture, RoundKind.TOGETHER),
    )
    return [
        first,
        *(
            RulesPage(title(kind), [goal(kind), more[kind]], partial(goal_picture, kind))
            for kind in RoundKind
        ),
    ]
