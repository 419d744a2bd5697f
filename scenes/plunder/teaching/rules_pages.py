"""Race for Plunder's rules, in short words."""

from collections.abc import Collection

from assets.language import _
from assets.plunder import illustrations
from scenes.play.kit import RulesPage


def rules_pages(house_rules: Collection[str] = ()) -> list[RulesPage]:
    """As this table plays them."""
    walks_past, guards_flee = "goblins_block" in house_rules, "guards_flee" in house_rules
    keeps_drawing, kills_count = "keep_drawing" in house_rules, "kills_count" in house_rules
    return [
        RulesPage(
            _("Race for Plunder"),
            [
                _("A game by Lukc. Plunder the goblins’ city. The richest hero wins."),
                _("Three goblins guard the hoard. First, each player puts 2 more anywhere."),
                _("Throw dice, or agree, for who starts. On your go you do exactly one thing."),
            ],
            illustrations.the_start,
            [
                _("All heroes start in the same ordinary quarter."),
                _("The maps are ours: we did not have the designer’s."),
            ],
        ),
        RulesPage(
            _("Move"),
            [
                _("Go one step along a blue road."),
                _("A yellow alley is open only into a razed quarter. An arrow shows which way."),
                _("You may walk in on goblins, and share a quarter with other heroes."),
            ],
            illustrations.ways,
            [
                _("In this game you may walk away from goblins.")
                if walks_past
                else _("You can’t leave a quarter while a goblin is in it.")
            ],
        ),
        RulesPage(
            _("Plunder"),
            [
                _("Draw a token from the bag. It starts with forty 0s, fifty 1s and ten 2s."),
                _("Keep a 1 or a 2."),
                _("A 0 razes the quarter. Nobody can plunder there again."),
            ],
            illustrations.plundering,
            [
                _("In this game you may go on drawing, until you stop or draw a 0.")
                if keeps_drawing
                else _("You draw one token a go."),
                _("You can’t plunder while a goblin is there."),
            ],
        ),
        RulesPage(
            _("Fight"),
            [
                _("Beat one goblin in your quarter. It goes to the graveyard, as your kill."),
                _("The rest flee one step, along a road or any alley."),
            ],
            illustrations.fighting,
            [
                _("You choose where they flee. Goblins that meet join up."),
                _("In this game the treasury’s guards flee like the rest.")
                if guards_flee
                else _("The treasury’s guards don’t flee, so each takes a fight."),
                _("The graveyard never returns to the supply."),
            ],
        ),
        *[_flick_to_fight()] * ("flick_to_fight" in house_rules),
        RulesPage(
            _("Bribe and hire"),
            [
                _("Bribe: pay 1, and move any stack one step, but not the treasury’s guards."),
                _("Hire: pay 2, and put 2 goblins from the supply anywhere."),
            ],
            illustrations.paying,
            [
                _("Prices count worth, not tokens."),
                _("Change is given. What you pay leaves the game."),
                _("Everybody can see what everybody has."),
            ],
        ),
        RulesPage(
            _("The end"),
            [
                _("Plunder the treasury to take the hoard, worth 5. That ends the game."),
                _("So does the last token in the bag."),
                _("The most worth wins, so don’t take the hoard too soon! A tie is shared."),
            ],
            illustrations.the_hoard,
            [
                _("It also ends if all only walk, for as many rounds as there are quarters."),
                _("Scores count worth, so a 2 is two. The designer says “most tokens”."),
                *[_("Second place for kills is the designer’s option. Here they also break a tie.")]
                * kills_count,
            ],
        ),
    ]


def _flick_to_fight() -> RulesPage:
    return RulesPage(
        _("Flick to fight"),
        [
            _("Flick a stone at the stack. All that you knock out of the ring are beaten."),
            _("One always is. If the stone leaves the ring too, only one is."),
            _("The treasury’s guard loses two at most. A lone goblin needs no flick."),
        ],
        illustrations.flicking,
        [_("This house rule is ours. You say where any survivors flee before you flick.")],
    )
