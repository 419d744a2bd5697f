"""Imp Siege's pages in the rules book."""

from collections.abc import Collection, Sequence

from assets.language import _
from assets.siege import diagrams
from rules.siege.terms import LINE_CUBES, LOOT_OF_TWO, PLUNDER, PLUNDER_OF_TWO
from scenes.play.kit import RulesPage


def rules_pages(_house_rules: Collection[str] = ()) -> Sequence[RulesPage]:
    return [
        RulesPage(
            _("Take one of three cards"),
            [
                _("Build with its pieces, or flick. After the last round, the most points win."),
                _("A card that nobody wants is soon put away, and a new one is turned."),
                _("Imp Siege is our own game, inspired by Shane Stewart’s IMPlosion."),
            ],
            diagrams.three_cards(),
        ),
        RulesPage(
            _("Your tower scores whenever you build"),
            [
                _(
                    "After you build, you score its height in whole cubes, up to {line}. "
                    "Points are never lost."
                ).format(line=LINE_CUBES),
                _("Its broadest piece scores too. Tip a piece over, and see what it would add."),
                _("Each piece has one try. Before you build, you may take off your top one."),
            ],
            diagrams.towers(),
        ),
        RulesPage(
            _("A wall shields it"),
            [
                _("A piece on the ground in your yard is a wall. It scores nothing."),
                _("Heavy walls far from your imp work best. A slanted one turns a flick aside."),
                _("A wall is cleared away if it leaves your yard, or touches a tower or a screen."),
            ],
            diagrams.walls(),
        ),
        RulesPage(
            _("Flick the others down"),
            [
                _(
                    "You score {times} times what a rival’s tower loses, and nothing for your own."
                ).format(times=PLUNDER),
                _("With two players: {times} times, and {points} for each piece.").format(
                    times=PLUNDER_OF_TWO, points=LOOT_OF_TWO
                ),
                _("Its owner scores it once, and gets a white flag for two turns."),
                _("Hit a tower with a white flag, and all the points go to its owner."),
                _("A disc is wide, and a stone smashes through walls."),
                _("A tie goes to the taller tower."),
            ],
            diagrams.felling(),
        ),
    ]
