"""The seats of a table that is being set up."""

from collections.abc import Container, Sequence
from dataclasses import replace

from match.setup import BOT_PREFIX, Colour, Level, Seat


class Seats(list[Seat]):
    def __init__(self, seats: list[Seat], counts: Sequence[int]) -> None:
        super().__init__(seats)
        self.counts = counts
        # So that trying a bot in a seat doesn't lose the name that was typed there.
        self._typed: dict[Colour, str] = {}

    @property
    def is_full(self) -> bool:
        return len(self) >= self.counts[-1]

    def add(self) -> int:
        taken = {seat.colour for seat in self}
        self.append(Seat("", next(colour for colour in Colour if colour not in taken)))
        return len(self) - 1

    def place_for_a_person(self) -> int | None:
        """The first seat with no name, or else a new one, or else a bot's."""
        nameless = next((n for n, seat in enumerate(self) if not seat.name.strip()), None)
        if nameless is None and not self.is_full:
            return self.add()
        bots = (n for n, seat in enumerate(self) if seat.bot)
        return next(bots, None) if nameless is None else nameless

    def place_for_a_device(self, claimed: Container[Colour], chosen: int | None) -> int | None:
        """A person's who has none, the `chosen` first; or else a new one, or else a bot's."""
        free = [n for n, seat in enumerate(self) if not seat.bot and seat.colour not in claimed]
        if free:
            return chosen if chosen in free else free[0]
        if not self.is_full:
            return self.add()
        number = next((n for n, seat in enumerate(self) if seat.bot), None)
        if number is not None:
            self.set_level(number, None)
        return number

    def seat(self, number: int, person: Seat) -> None:
        """They get their own colour, unless somebody with a name has it."""
        colour = self[number].colour
        owner = next((n for n, seat in enumerate(self) if seat.colour == person.colour), number)
        if owner == number or self[owner].bot or not self[owner].name.strip():
            self[owner], colour = replace(self[owner], colour=colour), person.colour
        self[number] = replace(person, colour=colour)

    def next_colour(self, number: int) -> None:
        """The next free one. With none free, two players swap."""
        colours, mine = list(Colour), self[number].colour
        after = colours[colours.index(mine) + 1 :] + colours[: colours.index(mine)]
        taken = {seat.colour: n for n, seat in enumerate(self)}
        colour = next((each for each in after if each not in taken), after[0])
        if colour in taken:
            self[taken[colour]] = replace(self[taken[colour]], colour=mine)
        self[number] = replace(self[number], colour=colour)

    def next_outfit(self, number: int, owned: Sequence[str]) -> None:
        outfits, worn = ["", *owned], self[number].outfit
        following = (outfits.index(worn) + 1) % len(outfits) if worn in outfits else 0
        self[number] = replace(self[number], outfit=outfits[following])

    def set_level(self, number: int, level: Level | None) -> None:
        """With none, it is a person's again."""
        seat = self[number]
        if seat.bot is None:
            self._typed[seat.colour] = seat.name
        name = BOT_PREFIX + level if level else self._typed.get(seat.colour, "")
        self[number] = replace(seat, name=name)
