"""Each game, described once. Everything that isn't one game's own reads it from here."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from rules.errors import SetupError, translatable
from rules.party.terms import RoundKind
from rules.text import quoted


class Game(StrEnum):
    """The names of the games that ship."""

    IMPLOSION = "implosion"
    PLUNDER = "plunder"
    SIEGE = "siege"
    PARTY = "party"


@dataclass(frozen=True)
class HouseRule:
    """A switch, off by default. `on` is its value under `key` in the game's `options`."""

    key: str
    caption: str
    explanation: str = ""
    on: object = True
    # It can't be played with any other number.
    player_counts: Collection[int] = range(100)
    # It makes a team of each two who sit opposite.
    pairs_opposites: bool = False
    # It brings the swaying hand into a game that has none.
    has_hands: bool = False


@dataclass(frozen=True)
class Statistic:
    """A rate that `simulate` prints: one of a match's `statistics`, out of another or of games."""

    name: str
    count: str
    out_of: str | None = None


@dataclass(frozen=True)
class Feat:
    """A number that a match's `story` gives each player. Its texts hold that {number}."""

    key: str
    # For whoever has the most, if that is at least `least`.
    award: str
    # For a player who has the most of nothing.
    deed: str = ""
    # The family record keeps each player's best under this heading.
    best: str = ""
    least: int = 2


@dataclass(frozen=True)
class FileKind:
    """One of a game's own formats, which Import takes."""

    format: str
    # With a `folder`, a function that reads such a file. With none, the KeptFile that it joins.
    reader: str
    # In the player's folder.
    folder: str | None
    # Says where it went, and may hold that {path}.
    news: str


@dataclass(frozen=True)
class Declaration:
    """Code is named as `module:name`, so that a game is loaded only when it is played."""

    name: str
    title: str
    player_counts: range
    # A subclass of Match, which gives the game's `statistics` and checks its invariants.
    match: str
    # Takes a match of bots and a function to call after each move, and plays to the end.
    bots: str
    house_rules: tuple[HouseRule, ...] = ()
    statistics: tuple[Statistic, ...] = ()
    # The most tellable first.
    feats: tuple[Feat, ...] = ()
    # The maps that ship with it, the default first.
    maps: tuple[str, ...] = ()
    # The one that the set-up screen begins with.
    offered_map: str | None = None
    # The maps' titles, which are translated where a player's own are not.
    map_titles: tuple[str, ...] = ()
    # The set-up screen first offers at least this many, with bots in the empty seats.
    usual_players: int = 2
    # Whether each seat chooses how steady its hand is.
    has_hands: bool = False
    # Its scores would swamp another game's, so a series that has it is scored by placing.
    has_large_scores: bool = False
    has_undo: bool = True
    # The kinds that `--round` may name.
    rounds: tuple[str, ...] = ()
    # For whatever only needs to see a game work.
    quick_rounds: tuple[str, ...] = ()
    files: tuple[FileKind, ...] = ()
    soak_games: int = 100
    # Hard thinks far longer than the others, so the soak seats it in one game of this many.
    soak_games_for_a_hard_bot: int = 10


IMPLOSION = Declaration(
    Game.IMPLOSION,
    "IMPlosion",
    range(2, 7),
    "match.implosion.game:ImplosionMatch",
    "bots.implosion.driver:play_out",
    house_rules=(
        HouseRule(
            "two_flicks",
            translatable("Two flicks each"),
            translatable("The deck has a second 1 card of each colour."),
        ),
        HouseRule(
            "teams",
            translatable("Teams, for 4 or 6"),
            translatable(
                "You play with whoever sits opposite, and your scores add up. Hitting your "
                "team-mate is a miss. In sudden death, a team is out when either loses a piece."
            ),
            player_counts=(4, 6),
            pairs_opposites=True,
        ),
    ),
    statistics=(
        Statistic("sudden_death_endings", "sudden_deaths"),
        Statistic("tries_that_fell", "falls", "tries"),
        Statistic("flicks_that_hit_a_stack", "stack_hits", "flicks"),
        Statistic("flicks_that_missed_everything", "misses", "flicks"),
        Statistic("flicks_at_a_stack_that_did_damage", "damaging_flicks", "flicks_at_a_stack"),
        Statistic("deck_alone_names_the_winner", "decks_right", "decks_with_a_leader"),
    ),
    feats=(
        Feat(
            "tallest_tower",
            translatable("Tallest tower: {number} cubes"),
            translatable("Built a tower of {number}"),
            translatable("Tallest tower"),
        ),
        Feat(
            "biggest_wreck",
            translatable("Wrecker: {number} cubes with one flick"),
            translatable("Felled {number} cubes with one flick"),
            translatable("Most with one flick"),
        ),
        Feat("biggest_crash", translatable("Biggest crash: {number} cubes")),
        Feat("steadiest_hand", translatable("Steadiest hand: {number} in a row")),
        Feat("comeback", translatable("Best comeback: from nothing to {number}")),
        Feat("cards_balanced", translatable("Acrobat: finished with a card in the stack"), least=1),
        Feat(
            "most_falls",
            translatable("Bravest: kept going through {number} falls"),
            translatable("Kept going through {number} falls"),
        ),
    ),
    has_hands=True,
    files=(
        FileKind(
            "toppletop-lab",
            "match.implosion.lab:read_trials",
            "lab",
            translatable("That lab file is kept as {path}."),
        ),
    ),
    soak_games_for_a_hard_bot=6,
)
PLUNDER = Declaration(
    Game.PLUNDER,
    "Race for Plunder",
    range(2, 5),
    "match.plunder.game:PlunderMatch",
    "bots.plunder.driver:play_out",
    house_rules=(
        HouseRule(
            "goblins_block",
            translatable("Heroes may walk past goblins"),
            translatable("Goblins stop you plundering, but not leaving."),
            on="plunder",
        ),
        HouseRule(
            "guards_flee",
            translatable("The treasury’s guards flee"),
            translatable("After a fight they flee like any other goblins."),
        ),
        HouseRule(
            "kills_count",
            translatable("Kills count"),
            translatable(
                "The designer’s own option: the most kills takes second place, and breaks a tie."
            ),
        ),
        HouseRule(
            "keep_drawing",
            translatable("Keep drawing"),
            translatable("After a 1 or a 2 you may draw again, until you stop or draw a 0."),
        ),
        HouseRule(
            "flick_to_fight",
            translatable("Flick to fight"),
            translatable(
                "Flick a stone at a stack. If it stops in the ring, you beat all that are out."
            ),
            has_hands=True,
        ),
    ),
    statistics=(
        *(Statistic(name, name) for name in ("hoard_endings", "bag_endings", "standoff_endings")),
        Statistic("walks_by_an_alley", "alley_walks", "walks"),
        Statistic("turns_in_a_rivals_quarter", "turns_in_company", "turns"),
    ),
    maps=("goblinopolis", "outpost", "sprawl", "new-goblinopolis", "mudwater"),
    map_titles=(
        "Goblinopolis",
        "Goblin Outpost",
        "The Great Sprawl",
        "New Goblinopolis",
        "Mudwater",
    ),
    feats=(
        Feat(
            "goblins_beaten",
            translatable("Goblin slayer: {number} beaten"),
            translatable("Beat {number} goblins"),
            translatable("Most goblins"),
        ),
        Feat(
            "biggest_haul",
            translatable("Biggest haul: {number} from the bag"),
            translatable("Plundered {number} from the bag"),
            translatable("Biggest haul"),
        ),
        Feat("quarters_razed", translatable("City wrecker: {number} quarters razed")),
        Feat("alleys_taken", translatable("Alley cat: {number} short cuts")),
        Feat("twos_drawn", translatable("Lucky dip: a 2, {number} times")),
        Feat(
            "quarters_visited",
            translatable("Explorer: {number} quarters"),
            translatable("Visited {number} quarters"),
        ),
        Feat("paid", translatable("Goblins’ friend: paid them {number}"), least=1),
    ),
    offered_map="new-goblinopolis",
    usual_players=3,
    files=(
        FileKind(
            "toppletop-map",
            "match.plunder.maps:read_map",
            "maps",
            translatable("That map is now among Race for Plunder’s, as {path}."),
        ),
    ),
    soak_games=2000,
    soak_games_for_a_hard_bot=50,
)
SIEGE = Declaration(
    Game.SIEGE,
    translatable("Imp Siege"),
    range(2, 7),
    "match.siege.game:SiegeMatch",
    "bots.siege.driver:play_out",
    house_rules=(
        HouseRule(
            "teams",
            translatable("Teams, for 4 or 6"),
            translatable(
                "You play with whoever sits opposite, and your scores add up. Your team-mate’s "
                "pieces score nothing when you fell them."
            ),
            player_counts=(4, 6),
            pairs_opposites=True,
        ),
    ),
    statistics=(
        Statistic("turns_that_were_flicks", "flicks", "turns"),
        Statistic("flicks_that_did_damage", "flicks_that_did_damage", "flicks"),
        Statistic("tries_that_fell", "falls", "tries"),
        Statistic("tries_that_made_a_wall", "wall_pieces", "tries"),
    ),
    feats=(
        Feat(
            "highest_tower",
            translatable("Tallest tower: {number} cubes"),
            translatable("Built a tower of {number}"),
        ),
        Feat(
            "most_felled",
            translatable("Wrecker: {number} pieces with one flick"),
            translatable("Felled {number} pieces with one flick"),
        ),
        Feat(
            "best_turn",
            translatable("Best turn: {number} points"),
            best=translatable("Best siege turn"),
        ),
        Feat("flicks_stopped", translatable("Defender: {number} flicks stopped by a wall")),
        Feat("biggest_wall", translatable("Mason: a wall of {number} pieces")),
        Feat("steadiest_hand", translatable("Steadiest hand: {number} in a row")),
        Feat("rebuilt", translatable("Best comeback: from nothing to {number}")),
        Feat("biggest_tumble", translatable("Biggest crash: {number} pieces")),
    ),
    usual_players=3,
    has_hands=True,
    has_large_scores=True,
    soak_games=60,
    soak_games_for_a_hard_bot=3,
)

PARTY = Declaration(
    Game.PARTY,
    translatable("Imp Party"),
    range(2, 7),
    "match.party.game:PartyMatch",
    "bots.party.driver:play_out",
    house_rules=(
        HouseRule(
            "all_challenges",
            translatable("All challenges"),
            translatable(
                "Five from the shelf, a player at a time. Whoever is last picks the next."
            ),
        ),
    ),
    statistics=(
        Statistic("time_spent_acting", "acting_seconds", "player_seconds"),
        Statistic("leader_after_three_wins", "leaders_who_won", "leaders_after_three"),
    ),
    feats=(
        Feat(
            "highest_imp",
            translatable("Highest imp: {number} cubes up"),
            translatable("Stood {number} cubes high"),
            translatable("Highest imp"),
        ),
        Feat("highest_after_a_quake", translatable("Unshaken: {number} cubes up")),
        Feat("longest_reach", translatable("Longest reach: {number} cubes out")),
        Feat("best_castle", translatable("Best castle: {number} imps saved or hit")),
        Feat(
            "best_curling",
            translatable("Best curler: {number} ring points"),
            translatable("Curled {number} ring points"),
        ),
        Feat("kings_felled", translatable("Felled the king"), least=1),
        Feat("stars", translatable("Star player: {number} stars")),
        Feat(
            "rounds_won",
            translatable("Life of the party: {number} rounds won"),
            translatable("Won {number} rounds"),
            translatable("Most rounds won"),
        ),
    ),
    has_hands=True,
    has_large_scores=True,
    has_undo=False,
    rounds=tuple(RoundKind),
    quick_rounds=(RoundKind.CURLING,) * 2,
    soak_games=20,
    soak_games_for_a_hard_bot=3,
)

GAMES = {game.name: game for game in (IMPLOSION, PLUNDER, SIEGE, PARTY)}


def declare(*games: Declaration) -> None:
    GAMES.update({game.name: game for game in games})


def declared(name: str) -> Declaration:
    if name not in GAMES:
        raise SetupError(
            translatable("{name} is unknown: use {known}"),
            name=quoted(name),
            known=", ".join(GAMES),
        )
    return GAMES[name]
