"""A saved game in words."""

from dataclasses import replace

from assets.language import _
from assets.names import display_name, join_names, plain_text
from match.catalogue import declared
from match.saves.listing import Listing
from match.saves.people import People

LONGEST_TITLE = 32


def title_of(listing: Listing) -> str:
    return plain_text(listing.title, LONGEST_TITLE) or _(declared(listing.game).title)


def players_of(listing: Listing) -> str:
    return join_names([display_name(seat) for seat in listing.seats])


def map_of(listing: Listing) -> str:
    is_ours = listing.map_title in declared(listing.game).map_titles
    return _(listing.map_title) if is_ours else plain_text(listing.map_title, 24)


def date_of(listing: Listing) -> str:
    return f"{listing.date:%Y-%m-%d %H:%M}" if listing.date else ""


def place_of(listing: Listing) -> str:
    if listing.what_if:
        return _("Played on from a replay")
    place = listing.place
    text = _("Game {number} of {count}")
    return text.format(number=place.number, count=place.length) if place else ""


def result_of(listing: Listing) -> str:
    if not listing.winners:
        return _("Not finished")
    names = join_names([display_name(listing.seats[seat]) for seat in listing.winners])
    return _("Finished, won by {names}").format(names=names)


def as_known(listing: Listing, people: People) -> Listing:
    return replace(listing, seats=tuple(map(people.renamed, listing.seats)))
