"""Asks the system which languages its user reads."""

import ctypes
import locale
import os
import plistlib
import re
import sys
from pathlib import Path
from xml.parsers.expat import ExpatError

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
# Windows spells them out, as in Spanish_Mexico.
SPELT_OUT = {"english": "en", "spanish": "es"}
MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def language_of(locale_name: str) -> str:
    """`es` for es_MX.UTF-8, es-419 and Spanish_Mexico alike."""
    word = re.split(r"[^a-z]", locale_name.lower())[0]
    return SPELT_OUT.get(word, word)


def preferred_locales() -> list[str]:
    """Best first."""
    for name in VARIABLES:
        if asked := os.environ.get(name):
            return asked.split(":")
    if sys.platform == "win32":
        # The language of Windows itself, where `getlocale` gives that of its dates and numbers.
        number = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        if number in locale.windows_locale:
            return [locale.windows_locale[number]]
    if sys.platform == "darwin":
        # The Finder sets none of the variables.
        return _mac_languages()
    return [locale.setlocale(locale.LC_CTYPE)]


def _mac_languages() -> list[str]:
    try:
        preferences = plistlib.loads((Path.home() / MAC_PREFERENCES).read_bytes())
        return list(map(str, preferences["AppleLanguages"]))
    except (OSError, ValueError, LookupError, ExpatError):
        return []
