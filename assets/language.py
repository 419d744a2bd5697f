"""The players' text, through gettext."""

import gettext
import locale
import os

from match.shipped import ASSETS
from rules.errors import ToppletopError

DOMAIN = "toppletop"
LOCALES = ASSETS / "locale"
# Each in its own words, so that anybody can find theirs.
LANGUAGES = {"en": "English", "es": "Español"}

_catalogue = gettext.NullTranslations()


def system_language() -> str:
    asked = os.environ.get("LANGUAGE") or os.environ.get("LANG") or locale.getlocale()[0] or ""
    return asked[:2] if asked[:2] in LANGUAGES else "en"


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
    values = {
        name: explain(value) if isinstance(value, ToppletopError) else value
        for name, value in error.values.items()
    }
    return _(error.template).format(**values) if values else _(error.template)
