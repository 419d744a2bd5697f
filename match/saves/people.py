"""Who the family says that the names in its games are. The saves keep the names as typed."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from match.files import FileFormat
from match.files.kept_file import KeptRecord
from match.setup import BOT_PREFIX, Seat
from rules.errors import translatable
from rules.text import folded

PEOPLE_FILE = FileFormat("toppletop-people", 1, 1_000_000)
_Name = Annotated[str, Meta(pattern=rf"^(?!{BOT_PREFIX})\s*\S")]


def person_of(seat: Seat) -> str:
    """Ann and ann are one person. Somebody who gave no name is known by their colour."""
    return folded(seat.name) or seat.colour.value


@dataclass(frozen=True)
class People:
    # By a name as it was typed, folded: the name that it stands for.
    names: dict[str, _Name] = field(default_factory=dict)
    # Left out of the record and of the names on offer.
    hidden: tuple[str, ...] = ()

    def renamed(self, seat: Seat) -> Seat:
        name = None if seat.bot else self.names.get(person_of(seat))
        return replace(seat, name=name) if name else seat

    def other_names(self, person: str) -> list[str]:
        return [typed for typed, name in self.names.items() if folded(name) == person != typed]

    def with_name(self, person: str, name: str) -> "People":
        """Given somebody else's name, the two become one."""
        if folded(owner := self.names.get(folded(name), name)) != person:
            name = owner
        spellings = (
            person,
            folded(name),
            *self.other_names(person),
            *self.other_names(folded(name)),
        )
        return replace(self, names=self.names | dict.fromkeys(spellings, name))

    def parted(self, typed: str) -> "People":
        """That name is somebody of their own again."""
        return replace(self, names={key: name for key, name in self.names.items() if key != typed})

    def with_hidden(self, person: str, is_hidden: bool) -> "People":
        others = tuple(each for each in self.hidden if each != person)
        return replace(self, hidden=(*others, person) if is_hidden else others)


class PeopleFile(KeptRecord[People]):
    cant_be_read = translatable("Names are shown as they were typed. {cause}")
    was_damaged = translatable(
        "The list of people was damaged, and is set aside as {name}. {cause}"
    )
    cant_be_saved = translatable("The list of people can't be saved: {cause}")

    def __init__(self, home: Path) -> None:
        super().__init__(PEOPLE_FILE, People(), home / "people.json")
