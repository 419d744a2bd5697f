from string import Formatter

import pytest

from assets import language
from commands.translations import (
    TRANSLATED,
    compiled,
    po_path,
    read_catalogue,
    texts_in,
    texts_in_source,
)
from rules.errors import BadFileError

ADVICE = "run `python -m commands.translations`, fill in the .po file, and run it again"


def forms(text):
    return (text,) if isinstance(text, str) else text


def placeholders(text):
    return {(name, style) for _, name, style, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_translation_is_complete_and_compiled(code):
    catalogue = read_catalogue(code)
    done = {each.id for each in catalogue if all(forms(each.string)) and not each.fuzzy}
    assert [each.id for each in texts_in_source() if each.id and each.id not in done] == [], ADVICE
    assert po_path(code).with_suffix(".mo").read_bytes() == compiled(catalogue), ADVICE


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_translation_keeps_every_placeholder(code):
    for each in list(read_catalogue(code))[1:]:
        for english, other in zip(forms(each.id), forms(each.string), strict=True):
            assert placeholders(other) == placeholders(english), english


def test_an_error_is_translated_but_what_the_player_wrote_is_not():
    cause = BadFileError("the file is empty")
    error = BadFileError("{place}: {cause}", place="Red {0}", cause=cause)
    language.use_language("es")
    try:
        assert language.explain(error) == "Red {0}: el archivo está vacío"
        assert language.ngettext("{count} kill", "{count} kills", 2) == "{count} bajas"
    finally:
        language.use_language("en")
    assert language.explain(error) == str(error)


def test_a_text_inside_an_f_string_is_found():
    source = b"""f"{_('Wall')} {ngettext('cube', 'cubes', n)} {_(name)}" """
    assert list(texts_in(source)) == ["Wall", ("cube", "cubes")]
