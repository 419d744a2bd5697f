"""Where a scene can ask to go."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from match.autosave import Autosave
from match.base import Match
from scenes.engine.host import Destination

if TYPE_CHECKING:
    # The menu opens without Bullet.
    from match.toybox.shelf import OpenTable


@dataclass(frozen=True)
class Menu(Destination):
    # A game whose set-up to go straight on to.
    set_up: str | None = None
    # To switch on there, this once.
    house_rules: tuple[str, ...] = ()


@dataclass(frozen=True)
class Start(Destination):
    """A match that has not been saved yet."""

    match: Match


@dataclass(frozen=True)
class Play(Destination):
    autosave: Autosave


@dataclass(frozen=True)
class Resume(Destination):
    path: Path


@dataclass(frozen=True)
class Watch(Destination):
    game: Match | Path
    # Counted from 0.
    from_move: int = 0
    # Rather than to the menu's first screen.
    back_to: Destination | None = None


@dataclass(frozen=True)
class Podium(Destination):
    """`match` is the last of its series."""

    match: Match
    back_to: Destination | None = None


@dataclass(frozen=True)
class Learn(Destination):
    game: str


@dataclass(frozen=True)
class EditMap(Destination):
    """With no `file`, the editor asks what to start from, and offers `suggestion` first."""

    game: str
    file: Path | None = None
    suggestion: Path | None = None


@dataclass(frozen=True)
class OpenToyBox(Destination):
    file: Path | None = None
    # It begins with the pictures of the tables to choose from.
    choosing: bool = False
    # In place of a file.
    table: "OpenTable | None" = None


class AmongChallenges(Destination):
    """`scenes.challenges` builds what is there."""


@dataclass(frozen=True)
class OpenShelf(AmongChallenges):
    # At the page that has the challenge with this key.
    showing: str | None = None


@dataclass(frozen=True)
class MakeChallenge(AmongChallenges):
    table: "OpenTable"
    # Of the challenge that is being changed.
    sentence: str = ""
