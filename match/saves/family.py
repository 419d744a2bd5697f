"""The family record, worked out from the saved games."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from match.catalogue import declared
from match.saves.index import IndexedSave
from match.setup import Seat
from rules.text import folded


@dataclass
class Career:
    # With the name, colour and hand that they last had.
    seat: Seat
    played: int = 0
    won: int = 0
    series_won: int = 0
    # By feat.
    bests: dict[str, float] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.seat.name.strip() or self.seat.colour.title()


def person_of(seat: Seat) -> str:
    """Ann and ann are one person. Somebody who gave no name is known by their colour."""
    return folded(seat.name) or seat.colour.value


def known_people(games: Iterable[IndexedSave]) -> dict[str, Seat]:
    """Everybody in those games, which are newest first, as they last sat."""
    latest: dict[str, Seat] = {}
    with_hands: dict[str, Seat] = {}
    for listing in (game.listing for game in games if game.listing):
        for seat in (each for each in listing.seats if not each.bot):
            person = person_of(seat)
            latest.setdefault(person, seat)
            if declared(listing.game).has_hands:
                with_hands.setdefault(person, seat)
    return {
        person: Seat(seat.name, seat.colour, handed.hand, handed.coach)
        for person, seat in latest.items()
        for handed in [with_hands.get(person, seat)]
    }


def careers(games: list[IndexedSave]) -> list[Career]:
    """Of people, from finished games that have been studied. Most wins first."""
    found = {person: Career(seat) for person, seat in known_people(games).items()}
    for game in games:
        listing, results = game.listing, game.results
        if not (listing and listing.is_on_record and results):
            continue
        for person in {person_of(seat) for seat in results.champions if not seat.bot} & set(found):
            found[person].series_won += 1
        seats_of: dict[str, set[int]] = {}
        for number, seat in enumerate(listing.seats):
            if not seat.bot:
                seats_of.setdefault(person_of(seat), set()).add(number)
        for person, seats in seats_of.items():
            career = found[person]
            career.played += 1
            career.won += not seats.isdisjoint(listing.winners)
            for feat, numbers in results.bests.items():
                career.bests[feat] = max(career.bests.get(feat, 0), *(numbers[n] for n in seats))
    played = (career for career in found.values() if career.played)
    return sorted(played, key=lambda career: (-career.won, -career.played, folded(career.name)))
