"""Each person's stars, and the outfits that they have won with them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from assets.imps.outfits import STARS_TO_WIN, outfits_for
from match.saves.people import PeopleFile, person_of
from match.saves.stars import StarChart, Stars, StarsFile
from match.setup import Seat
from scenes.engine.host import Host


class StarCharts:
    def __init__(self, app: Host) -> None:
        self._app = app
        self._file, self._people = app.kept(StarsFile), app.kept(PeopleFile).value

    @property
    def unclaimed(self) -> int:
        """The stars that were earned with no name."""
        return self._file.value.total

    @property
    def player(self) -> Seat:
        """Whoever last chose a challenge. At first, it is whoever last played a game."""
        stars, person = self._file.value, self._app.settings.last_person
        if stars.player is not None:
            return self.chart(replace(person, name=stars.player)).seat
        if stars.total or not person.name.strip():
            return replace(stars.seat, colour=person.colour)
        return self.as_known(person)

    def chart(self, seat: Seat) -> StarChart:
        return self._file.value.chart_of(seat, self._people)

    def outfits(self, seat: Seat) -> list[str]:
        return outfits_for(0 if seat.bot else self.chart(seat).total)

    def as_known(self, seat: Seat) -> Seat:
        """With the name that the family gives them, and in their own outfit."""
        seat = self._people.renamed(seat)
        chart = self.chart(seat)
        is_theirs = not seat.bot and (chart.name or chart.colour is seat.colour)
        return (
            replace(seat, outfit=chart.outfit) if is_theirs and chart.outfit is not None else seat
        )

    def renamed(self, seat: Seat, name: str) -> Seat:
        """What one person has won isn't worn by another."""
        seat = replace(seat, name=name)
        outfit = self.as_known(seat).outfit if name.strip() else seat.outfit
        is_anothers = outfit in STARS_TO_WIN and outfit not in self.outfits(seat)
        return replace(seat, outfit="" if is_anothers else outfit)

    def with_star_players(self, family: Sequence[Seat]) -> list[Seat]:
        """And then those who have only played challenges."""
        found: dict[str, Seat] = {}
        for seat in (*family, *(chart.seat for chart in self._file.value.people.values())):
            if (seat := self.as_known(seat)).name.strip():
                found.setdefault(person_of(seat), seat)
        return [seat for person, seat in found.items() if person not in self._people.hidden]

    def choose_player(self, seat: Seat) -> None:
        self._keep(replace(self._file.value.with_seat(seat), player=seat.name.strip()))

    def claim(self, seat: Seat) -> None:
        self._keep(self._file.value.claimed_by(seat))

    def note_outfits(self, seats: Iterable[Seat]) -> None:
        """Of those who have stars. A game remembers the others'."""
        for seat in (seat for seat in seats if not seat.bot):
            chart = self.chart(seat)
            if chart.outfit is not None and (chart.name or chart.colour is seat.colour):
                self._keep(self._file.value.with_seat(replace(chart.seat, outfit=seat.outfit)))

    def award(self, seat: Seat, key: str, stars: int) -> str | None:
        """Gives the outfit that this wins, if any. The imp puts it on."""
        owned, earned = self.outfits(seat), {seat.hand: {key: stars}}
        self._keep(self._file.value.with_seat(self.as_known(seat), earned))
        won = next((name for name in reversed(self.outfits(seat)) if name not in owned), None)
        if won:
            self._keep(self._file.value.with_seat(replace(self.as_known(seat), outfit=won)))
        return won

    def _keep(self, stars: Stars) -> None:
        self._file.keep(stars)
        self._app.look_after(self._file)
