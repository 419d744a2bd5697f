"""What the player has chosen, kept from one run to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import msgspec

from match.catalogue import Declaration, declared
from match.files import Document, FileFormat
from match.files.complaints import Warnings
from match.files.kept_file import KeptRecord
from match.files.spelling import as_key, ignored
from match.series import Arrangement
from match.setup import BOT_PREFIX, Colour, Level, Seat, Setup, Steadiness
from rules.errors import BadFileError, translatable
from rules.text import folded

SETTINGS_FILE = FileFormat("toppletop-settings", 1, limit_bytes=100_000)


class Quality(StrEnum):
    LOW = "low"
    NORMAL = "normal"
    HIGH = "high"


@dataclass(frozen=True, kw_only=True)
class LastTable(Arrangement):
    """How a game was last set up."""

    players: Annotated[int, msgspec.Meta(ge=1, le=6)]
    # How often it has been, so that the start can go round.
    times: Annotated[int, msgspec.Meta(ge=0)] = 0


@dataclass(frozen=True)
class Settings:
    # None until the first start has measured the frame time.
    quality: Quality | None = None
    full_screen: bool = False
    volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.8
    # A share of `volume`.
    music_volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.5
    muted: bool = False
    text_size: Annotated[float, msgspec.Meta(ge=0.8, le=1.5)] = 1.0
    pointer_sensitivity: Annotated[float, msgspec.Meta(ge=0.25, le=2)] = 1.0
    reduced_motion: bool = False
    # One click starts to lower a piece and another lets go, so that nothing has to be held down.
    click_click: bool = False
    # None follows the system.
    language: Annotated[str, msgspec.Meta(pattern="^[a-z]{2,3}$")] | None = None
    # Only the keys that were changed, by the name of their action.
    keys: dict[str, Annotated[str, msgspec.Meta(pattern=r"^\S{1,30}$")]] = field(
        default_factory=dict
    )
    last_seats: Annotated[tuple[Seat, ...], msgspec.Meta(min_length=2, max_length=6)] = (
        Seat("", Colour.RED),
        Seat("", Colour.BLUE),
    )
    undo_allowed: bool = True
    # At the endless challenges, for each hand.
    bests: dict[str, Annotated[float, msgspec.Meta(ge=0, le=1e6)]] = field(default_factory=dict)
    # Otherwise, when the mouse may have to be passed, IMPlosion's next card waits for a click.
    turn_cards_at_once: bool = False
    # Otherwise SDL isn't started. That can hang for a while on a computer with a faulty device.
    pads: bool = True
    # By game.
    last_tables: dict[str, LastTable] = field(default_factory=dict)

    @property
    def last_person(self) -> Seat:
        """Whoever a lesson or a challenge is most likely for."""
        seats = self.last_seats
        return next((seat for seat in seats if not seat.bot), replace(seats[0], name=""))

    def with_hand(self, player: Seat, hand: Steadiness) -> "Settings":
        """These settings, with that hand remembered for that player."""
        seats = (
            replace(seat, hand=hand)
            if (seat.name, seat.colour) == (player.name, player.colour)
            else seat
            for seat in self.last_seats
        )
        return replace(self, last_seats=tuple(seats))

    def last_table(self, game: Declaration) -> LastTable:
        table = self.last_tables.get(game.name, LastTable(players=game.usual_players))
        known = [rule.key for rule in game.house_rules]
        return replace(table, house_rules=tuple(key for key in table.house_rules if key in known))

    def arrangement_for(self, game: Declaration, players: int) -> Arrangement:
        """For a game whose set-up isn't on show: as it was last played, as far as that many can."""
        last = self.last_table(game)
        possible = [rule.key for rule in game.house_rules if players in rule.player_counts]
        house_rules = tuple(key for key in last.house_rules if key in possible)
        return Arrangement(last.map or game.offered_map, house_rules)

    def seats_to_offer(self, game: Declaration) -> list[Seat]:
        """The people who last played anything, and bots to make up this game's last number."""
        counts = game.player_counts
        wanted = min(max(self.last_table(game).players, counts[0]), counts[-1])
        seats = list(self.last_seats[: counts[-1]])
        while game.name in self.last_tables and len(seats) > wanted and seats[-1].bot:
            seats.pop()
        free = [colour for colour in Colour if all(seat.colour != colour for seat in seats)]
        bots = [Seat(BOT_PREFIX + Level.EASY, colour) for colour in free]
        return seats + bots[: max(wanted - len(seats), 0)]

    def after_setting_up(self, setup: Setup, table: LastTable) -> "Settings":
        most_players = declared(setup.game).player_counts[-1]
        return replace(
            self,
            last_seats=self.seats_to_remember(setup.seats, most_players),
            undo_allowed=setup.undo_allowed,
            last_tables=self.last_tables | {str(setup.game): table},
        )

    def seats_to_remember(self, played: Sequence[Seat], most_players: int) -> tuple[Seat, ...]:
        """Those who have just sat down, and those remembered for whom that game had no seat."""
        seats = list(played)
        for seat in self.last_seats[most_players:]:
            free = [colour for colour in Colour if all(each.colour != colour for each in seats)]
            seats.append(seat if seat.colour in free else replace(seat, colour=free[0]))
        return tuple(seats)


def _with_plain_words(document: dict[str, object]) -> dict[str, object]:
    """The language, the keys and the bests are words too, though their types don't list them."""
    plain = dict(document)
    for key, value in document.items():
        if as_key(key) == "language" and isinstance(value, str):
            plain[key] = folded(value)
        elif as_key(key) in ("keys", "bests") and isinstance(value, dict):
            exact_last = sorted(value.items(), key=lambda entry: entry[0] == folded(entry[0]))
            plain[key] = {
                folded(name): each.strip().lower() if isinstance(each, str) else each
                for name, each in exact_last
            }
    return plain


class SettingsFile(KeptRecord[Settings]):
    """Reads the settings at once. If they can't be read, `trouble` says why, for the player."""

    cant_be_read = translatable("The usual settings are in use. {cause}")
    was_damaged = translatable("Your settings were damaged, and are set aside as {name}. {cause}")
    cant_be_saved = translatable("Your settings can't be saved: {cause}")

    def __init__(self, home: Path) -> None:
        super().__init__(SETTINGS_FILE, Settings(), home / "settings.json")

    @property
    def settings(self) -> Settings:
        return self.value

    def save(self, settings: Settings) -> None:
        """Raises OSError, but keeps the settings for this run all the same."""
        self.value, self.is_unsaved = settings, True
        self.write()

    def interpret(self, document: Document, warnings: Warnings) -> Settings:
        settings = super().interpret(_with_plain_words(document), warnings)
        if len({seat.colour for seat in settings.last_seats}) == len(settings.last_seats):
            return settings
        cause = BadFileError(translatable("Two players have the same colour"))
        warnings.append(ignored("last_seats", cause))
        return replace(settings, last_seats=self.usual.last_seats)
