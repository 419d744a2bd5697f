"""What is printed on the player's keys. A key's place is named as on a U.S. keyboard."""

from collections.abc import Mapping
from string import ascii_lowercase

from panda3d.core import ButtonMap


class KeyboardLayout:
    def __init__(self, letters: Mapping[str, str]) -> None:
        """`letters` go by place. With none, it is a U.S. keyboard."""
        self.letters = dict(letters)
        latin = sum(self.letter_at(place).isascii() for place in ascii_lowercase)
        self._is_latin = latin > len(ascii_lowercase) / 2

    def letter_at(self, place: str) -> str:
        return self.letters.get(place, place)

    def name_of(self, place: str) -> str:
        """For the settings. Russian and Greek keys have the U.S. letters on them too."""
        return self.letter_at(place) if self._is_latin else place

    def place_of(self, name: str) -> str:
        return next((place for place in self.letters if self.name_of(place) == name), name)


def read_letters(keyboard: ButtonMap | None) -> dict[str, str]:
    letters: dict[str, str] = {}
    for n in range(keyboard.get_num_buttons() if keyboard else 0):
        assert keyboard
        place = keyboard.get_raw_button(n).name
        names = (keyboard.get_mapped_button_label(n), keyboard.get_mapped_button(n).name)
        if len(place) == 1 and (letter := next((each for each in names if len(each) == 1), "")):
            letters[place] = letter.lower()
    return letters
