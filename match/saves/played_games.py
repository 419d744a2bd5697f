"""Saves sorted into games and series: each game once, at its furthest stage."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from match.identity import DATE_IN_A_NAME
from match.saves.listing import Listing
from match.series import Series


@dataclass(frozen=True)
class Save:
    name: str
    # None if the file is damaged.
    listing: Listing | None


@dataclass(frozen=True)
class PlayedGame:
    listing: Listing
    # Every file that holds it, the furthest first.
    names: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.names[0]


class PlayedGames:
    def __init__(self, saves: Sequence[Save], last_begun: Mapping[str, int]) -> None:
        """`last_begun` has, for a series, the number of a game that may since have been deleted."""
        self.damaged = [save.name for save in saves if save.listing is None]
        listings = {save.name: save.listing for save in saves if save.listing}
        games = (_furthest(names, listings) for names in _by_game(listings))
        # The last played first.
        self.games = sorted(games, key=lambda game: -game.listing.identity.order)
        self._last_begun = dict(last_begun)
        self._by_place: dict[tuple[str, int], PlayedGame] = {}
        # If two windows each began the next game, a finished one is the series', or else the last.
        for game in sorted(self.games, key=lambda game: not game.listing.winners):
            if place := game.listing.place:
                self._by_place.setdefault((place.id, place.number), game)
                self._last_begun[place.id] = max(place.number, self._last_begun.get(place.id, 0))

    def can_go_on(self, game: PlayedGame) -> bool:
        """A finished game can while its series waits for the next."""
        listing, place = game.listing, game.listing.place
        if not listing.winners or place is None or listing.identity.imported:
            return not listing.winners
        return self._last_begun[place.id] == place.number < place.length

    @cached_property
    def to_continue(self) -> PlayedGame | None:
        return next(filter(self.can_go_on, self.games), None)

    def game_of_series(self, series_id: str, number: int) -> PlayedGame | None:
        return self._by_place.get((series_id, number))

    def as_played(self, series: Series) -> Series:
        """An earlier game may have been undone and played again since its outcome was noted."""
        outcomes = list(series.outcomes)
        for number, noted in enumerate(series.outcomes):
            game = self.game_of_series(series.id, number + 1)
            if game and game.listing.outcome and len(game.listing.seats) == len(noted.players):
                outcomes[number] = game.listing.outcome
        return replace(series, outcomes=tuple(outcomes))

    def last_games_of_series(self) -> list[Listing]:
        listings = (game.listing for game in self._by_place.values())
        return [each for each in listings if each.place and each.place.number == each.place.length]


def _by_game(listings: Mapping[str, Listing]) -> list[list[str]]:
    """A save whose id was derived from its moves is of any game that went on from them."""
    ends = defaultdict[str | None, set[int]](set)
    for listing in listings.values():
        ends[listing.identity.opening].add(len(listing.stages))
    went_on_as: dict[tuple[str | None, int, int], str] = {}
    for listing in sorted(listings.values(), key=lambda each: (len(each.stages), each.identity.id)):
        opening = listing.identity.opening
        for end in ends[opening] if opening else ():
            if end <= len(listing.stages):
                went_on_as[opening, end, listing.stages[end - 1]] = listing.identity.id
    by_id = defaultdict[str, list[str]](list)
    for name, listing in listings.items():
        by_id[listing.identity.id].append(name)
    games = defaultdict[str, list[str]](list)
    for game_id, names in by_id.items():
        last = listings[_furthest(names, listings).name]
        if (opening := last.identity.opening) and not last.identity.last_undo:
            game_id = went_on_as[opening, len(last.stages), last.stages[-1]]
        games[game_id] += names
    return list(games.values())


def _furthest(names: Sequence[str], listings: Mapping[str, Listing]) -> PlayedGame:
    """A copy from before an undo holds moves that were taken back, so it isn't further."""
    if len(names) > 1:
        last_undo = max(listings[name].identity.last_undo for name in names)

        def progress(name: str) -> tuple[object, ...]:
            listing, identity = listings[name], listings[name].identity
            stage = (identity.order >= last_undo, bool(listing.winners), listing.move_count)
            # Of copies that are the same, the one that we named has the picture.
            is_ours = bool(DATE_IN_A_NAME.match(name))
            return (*stage, not identity.imported, identity.order, is_ours, -len(name), name)

        names = sorted(names, key=progress, reverse=True)
    return PlayedGame(listings[names[0]], tuple(names))
