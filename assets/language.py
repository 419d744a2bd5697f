"""The players' text, through gettext."""

import gettext

from assets.locales import language_of, preferred_locales
from match.files.shipped import ASSETS
from rules.errors import ToppletopError
from rules.events import Kind, Piece

DOMAIN = "toppletop"
LOCALES = ASSETS / "locale"
# Each in its own words, so that anybody can find theirs.
LANGUAGES = {"en": "English", "es": "Español"}

_catalogue = gettext.NullTranslations()


def system_language() -> str:
    codes = (language_of(name) for name in preferred_locales())
    return next((code for code in codes if code in LANGUAGES), "en")


def use_language(code: str) -> None:
    global _catalogue
    _catalogue = gettext.translation(DOMAIN, LOCALES, [code], fallback=True)


def _(text: str) -> str:
    # To gettext, the empty text means the catalogue's header.
    return _catalogue.gettext(text) if text else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def explain(error: ToppletopError) -> str:
    """An error's message, in the player's language."""
    values = {name: _in_words(value) for name, value in error.values.items()}
    return _(error.template).format(**values) if values else _(error.template)


def _in_words(value: object) -> object:
    if isinstance(value, Piece):
        texts = {
            Kind.CUBE: _("cube {number} of seat {seat}"),
            Kind.CARD: _("card {number} of seat {seat}"),
            Kind.IMP: _("imp {number} of seat {seat}"),
            Kind.SCREEN: _("screen {number} of seat {seat}"),
        }
        return texts[value.kind].format(number=value.number, seat=value.owner)
    return explain(value) if isinstance(value, ToppletopError) else value
