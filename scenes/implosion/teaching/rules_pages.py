"""IMPlosion's pages in the rules book."""

from collections.abc import Collection, Sequence

from assets.implosion import diagrams
from assets.language import _
from scenes.play.kit import RulesPage


def rules_pages(_house_rules: Collection[str] = ()) -> Sequence[RulesPage]:
    return [
        RulesPage(
            _("The tallest stack wins"),
            [
                _("Your imp stands on its head. Stack cubes on its feet."),
                _("When the cards run out, each cube in your stack scores 1, and a card ½."),
                _("IMPlosion was designed by Shane Stewart, at the age of 7."),
            ],
            diagrams.aim_of_the_game(),
            [_("Two to six can play."), _("A stack is one column, carried by its imp.")],
        ),
        RulesPage(
            _("2 to 6: stack"),
            [
                _("The card’s colour says who plays. Its number says how many cubes to try."),
                _("What falls goes back to your pile, and you carry on."),
                _("Your hand sways, and tires while you hold a cube down. Pick your moment!"),
            ],
            diagrams.stacking(),
            [
                _("A piece that touches the table or leans on a screen has fallen."),
                _("If the imp falls or leaves its ring, the whole stack has fallen."),
            ],
        ),
        RulesPage(
            _("1: flick"),
            [
                _("Flick a cube at a rival’s stack or screen. Whatever falls is put away."),
                _("A hit that knocks nothing down is still a hit."),
            ],
            diagrams.flicking(),
            [
                _("Flick from a strip beside your screen. The cube goes back to its pile."),
                _("A bounce counts. Your own stack and screen don’t."),
                _("Fallen is fallen, whoever caused it."),
            ],
        ),
        RulesPage(
            _("A miss"),
            [
                _("If you hit no rival, lay the 1 card flat on your own stack."),
                _("It scores ½, and later cubes go on top."),
            ],
            diagrams.missing(),
            [
                _("You get one try with the card."),
                _("A cube that lands beside another on the card has fallen."),
            ],
        ),
        RulesPage(
            _("A tie: sudden death"),
            [
                _("The leaders each place a cube at the same moment, until something falls."),
                _("If all their stacks fall together, they all win."),
            ],
            diagrams.sudden_death(),
            [
                _("Each in turn fixes a cube in the air. Then all drop together."),
                _("Every hand sways, and more in each round."),
                _("Whoever loses a piece is out. After ten rounds, those left share the win."),
            ],
        ),
    ]
