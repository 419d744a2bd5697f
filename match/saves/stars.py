"""The stars that each person has earned at this computer, and the file that keeps them."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from match.files import FileFormat
from match.files.kept_file import KeptRecord
from match.saves.people import People
from match.setup import BOT_PREFIX, Colour, Seat, Steadiness
from rules.errors import translatable
from rules.text import folded

STARS_FILE = FileFormat("toppletop-stars", 2, 1_000_000)
MOST_STARS = 3
NOBODY = ""

# By hand, and then by the challenge's key.
Earned = dict[Steadiness, dict[str, Annotated[int, Meta(ge=0, le=MOST_STARS)]]]


@dataclass(frozen=True)
class StarChart:
    """One person's, with how they last sat down."""

    hand: Steadiness = Steadiness.GENTLE
    stars: Earned = field(default_factory=dict)
    name: Annotated[str, Meta(pattern=rf"^(?!{BOT_PREFIX})")] = NOBODY
    colour: Colour = Colour.RED
    # None until they have chosen.
    outfit: str | None = None

    @property
    def seat(self) -> Seat:
        return Seat(self.name, self.colour, self.hand, outfit=self.outfit or "")

    def earned(self, key: str, hand: Steadiness | None = None) -> int:
        """What was earned with a harder hand counts for an easier one too."""
        hands = list(Steadiness)[list(Steadiness).index(hand or self.hand) :]
        return max(self.stars.get(each, {}).get(key, 0) for each in hands)

    @property
    def total(self) -> int:
        """With any hand."""
        keys = {key for each in self.stars.values() for key in each}
        return sum(self.earned(key, Steadiness.STEADY) for key in keys)

    def with_stars(self, more: Earned) -> "StarChart":
        """The better of each result."""
        stars = {hand: dict(each) for hand, each in self.stars.items()}
        for hand, each in more.items():
            ours = stars.setdefault(hand, {})
            ours |= {key: max(count, ours.get(key, 0)) for key, count in each.items()}
        return replace(self, stars=stars)


@dataclass(frozen=True)
class Stars(StarChart):
    """Its own chart is that of anybody who gives no name, and a name may claim it."""

    # By a name as it was typed, folded.
    people: dict[str, StarChart] = field(default_factory=dict)
    # Whose challenges were last looked at.
    player: str | None = None

    @property
    def unclaimed(self) -> StarChart:
        return StarChart(self.hand, self.stars, NOBODY, self.colour, self.outfit)

    @property
    def charts(self) -> dict[str, StarChart]:
        return self.people | {NOBODY: self.unclaimed}

    def chart_of(self, seat: Seat, people: People) -> StarChart:
        """With the stars of every name that stands for that person."""
        seat = people.renamed(seat) if seat.name.strip() else seat
        person, new = folded(seat.name), StarChart(seat.hand, {}, seat.name, seat.colour)
        own = [
            chart
            for key, chart in self.charts.items()
            if folded(people.names.get(key, key)) == person
        ]
        chart = self.charts.get(person) or next(iter(own), new)
        for each in own:
            chart = chart.with_stars(each.stars)
        return replace(chart, name=seat.name.strip())

    def with_seat(self, seat: Seat, more: Earned | None = None) -> "Stars":
        chart = self.charts.get(folded(seat.name), StarChart()).with_stars(more or {})
        chart = StarChart(seat.hand, chart.stars, seat.name.strip(), seat.colour, seat.outfit)
        return self._with_charts({folded(seat.name): chart})

    def claimed_by(self, seat: Seat) -> "Stars":
        return replace(self, stars={}, outfit=None).with_seat(seat, self.stars)

    def _with_charts(self, changed: dict[str, StarChart]) -> "Stars":
        charts = self.charts | changed
        own = charts.pop(NOBODY)
        return Stars(own.hand, own.stars, NOBODY, own.colour, own.outfit, charts, self.player)

    def joined(self, before: "Stars", found: "Stars") -> "Stars":
        """Our changes since `before`, over what was `found`. No star is lost, or claimed twice."""
        charts = dict(found.charts)
        for key, ours in self.charts.items():
            theirs, old = charts.get(key, ours), before.charts.get(key)
            is_untouched = old is not None and replace(ours, stars=old.stars) == old
            charts[key] = (theirs if is_untouched else ours).with_stars(ours.stars)
            charts[key] = charts[key].with_stars(theirs.stars)
        unclaimed = {
            hand: {
                key: count
                for key, count in each.items()
                if count > before.stars.get(hand, {}).get(key, 0)
                or all(key in side.stars.get(hand, {}) for side in (self, found))
            }
            for hand, each in charts[NOBODY].stars.items()
        }
        charts[NOBODY] = replace(charts[NOBODY], stars={h: e for h, e in unclaimed.items() if e})
        player = found.player if self.player == before.player else self.player
        return Stars(player=player)._with_charts(charts)


class StarsFile(KeptRecord[Stars]):
    cant_be_read = translatable("Your stars can't be shown. {cause}")
    was_damaged = translatable("Your stars were damaged, and are set aside as {name}. {cause}")
    cant_be_saved = translatable("Your stars can't be saved: {cause}")

    def __init__(self, home: Path) -> None:
        super().__init__(STARS_FILE, Stars(), home / "stars.json")

    def merged(self, ours: Stars, before: Stars, found: Stars) -> Stars:
        return ours.joined(before, found)
