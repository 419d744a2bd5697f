"""The family record, worked out from the games that were played."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from match.catalogue import declared
from match.saves.people import People, person_of
from match.saves.played_games import PlayedGames
from match.setup import Seat, Steadiness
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
    # By feat, in a game with hands: the one that set the best.
    best_hands: dict[str, Steadiness] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.seat.name.strip() or self.seat.colour.title()


def family(played: PlayedGames, people: People) -> list[Seat]:
    """Those with a name who have played here and aren't hidden, the latest first."""
    found = _as_they_last_sat(played, people, with_guests=False)
    return [seat for key, seat in found.items() if seat.name.strip() and key not in people.hidden]


def careers(played: PlayedGames, people: People, *, hidden: bool = False) -> list[Career]:
    """From finished games, most wins first. Either those who are `hidden`, or the rest."""
    everybody = _as_they_last_sat(played, people, with_guests=True)
    found = {person: Career(seat) for person, seat in everybody.items()}
    for listing in (game.listing for game in played.games if game.listing.is_on_record):
        seats_of = defaultdict[str, list[int]](list)
        for number, seat in enumerate(listing.seats):
            if not seat.bot:
                seats_of[person_of(people.renamed(seat))].append(number)
        for person, seats in seats_of.items():
            career = found[person]
            career.played += 1
            career.won += any(number in listing.winners for number in seats)
            for feat, numbers in listing.bests.items():
                best = max(seats, key=numbers.__getitem__)
                if numbers[best] > career.bests.get(feat, -1):
                    career.bests[feat] = numbers[best]
                    if declared(listing.game).has_hands:
                        career.best_hands[feat] = listing.hands[best]
    for listing in played.last_games_of_series():
        if listing.is_on_record and listing.series and listing.outcome:
            series = played.as_played(listing.series).after(listing.outcome)
            champions = [series.credited(listing.seats)[seat] for seat in series.champions]
            for person in {person_of(people.renamed(s)) for s in champions if not s.bot} & {*found}:
                found[person].series_won += 1
    wanted = (career for person, career in found.items() if (person in people.hidden) == hidden)
    wanted = (career for career in wanted if career.played or career.seat.name.strip())
    return sorted(wanted, key=lambda career: (-career.won, -career.played, folded(career.name)))


def _as_they_last_sat(played: PlayedGames, people: People, *, with_guests: bool) -> dict[str, Seat]:
    latest: dict[str, Seat] = {}
    with_hands: dict[str, Seat] = {}
    for listing in (game.listing for game in played.games):
        if with_guests or not listing.identity.imported:
            for seat in (people.renamed(each) for each in listing.seats if not each.bot):
                latest.setdefault(person := person_of(seat), seat)
                if declared(listing.game).has_hands:
                    with_hands.setdefault(person, seat)
    return {
        person: replace(seat, hand=handed.hand, coach=handed.coach)
        for person, seat in latest.items()
        for handed in [with_hands.get(person, seat)]
    }
