import pytest

from assets import lettering
from assets.names import display_name, score_text
from match.setup import Colour, Seat


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Zoe\u0308", "Zoë"),
        ("小明", "小明"),
        ("", "Red"),
        (" \t\x00", "Red"),
        ("x" * 200, "x" * 19 + "…"),
        ("A\x01red\x01n\x02\nn\u202e", "A red n n"),
        ("{name} %s", "{name} %s"),
        ("bot:hard", "Chili"),
    ],
)
def test_a_name_stays_one_short_line_of_text(typed, shown):
    assert display_name(Seat(typed, Colour.RED)) == shown


def test_each_bot_has_a_short_name_with_an_initial_of_its_own():
    names = [display_name(Seat("bot:easy", colour)) for colour in Colour]
    assert len({name[0] for name in names}) == len(Colour)
    assert max(map(len, names)) <= 6


def test_scores_have_halves():
    assert [score_text(score) for score in (0, 0.5, 7.0, 11.5)] == ["0", "½", "7", "11½"]


@pytest.mark.parametrize("heavy", [False, True])
def test_the_font_has_the_letters_or_a_visible_stand_in(heavy):
    def drawn(letter):
        return lettering.stencil(letter, 30, heavy).tobytes()

    stand_in = drawn("\uffff")
    assert any(stand_in) and drawn("小") == stand_in
    assert stand_in not in [drawn(letter) for letter in "ëŁДашñ¿½…×•’"]


@pytest.mark.parametrize("width", [40, 90, 400])
def test_text_is_wrapped_or_cut_to_fit(width):
    text = "A few words, and " + "W" * 60
    lines = lettering.wrap(text, 18, False, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    for line in (*lines, lettering.cut_to_fit(text, 18, False, width)):
        assert lettering.text_width(line, 18) <= width
