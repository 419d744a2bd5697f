"""What keys mean. Scenes know only the actions, so the player can move any of them."""

import sys
from collections.abc import Mapping
from enum import Enum
from string import ascii_lowercase

from assets.language import _
from rules.errors import translatable
from scenes.input.layout import KeyboardLayout


class KeyAction(Enum):
    """Each has its usual key, by Panda3D's name for it, and its title in the settings."""

    LEFT = "arrow_left", translatable("Left")
    RIGHT = "arrow_right", translatable("Right")
    UP = "arrow_up", translatable("Up")
    DOWN = "arrow_down", translatable("Down")
    CONFIRM = "space", translatable("Do it")
    CANCEL = "backspace", translatable("Cancel or pause")
    TURN_LEFT = "q", translatable("Turn left")
    TURN_RIGHT = "e", translatable("Turn right")
    TIP = "i", translatable("Tip it over")
    COLOUR = "o", translatable("Next colour")
    REMOVE = "delete", translatable("Take away")
    FINE = "shift", translatable("Fine movement")
    NEXT = "tab", translatable("Next target")
    ORBIT_LEFT = "a", translatable("Camera left")
    ORBIT_RIGHT = "d", translatable("Camera right")
    ORBIT_UP = "w", translatable("Camera up")
    ORBIT_DOWN = "s", translatable("Camera down")
    ZOOM_IN = "z", translatable("Zoom in")
    ZOOM_OUT = "x", translatable("Zoom out")
    PAN = "control", translatable("Hold to slide")
    RESET_VIEW = "c", translatable("Camera back")
    UNDO = "u", translatable("Undo")
    REDO = "y", translatable("Redo")
    RULES = "f1", translatable("Rules")
    REPLAY = "r", translatable("See it again")
    RETRY = "t", translatable("Try again")
    HINT = "h", translatable("Hint")
    COACH = "k", translatable("Coach")
    FASTER = "v", translatable("Bot speed")
    SKIP = "n", translatable("Skip")
    PLUNDER = GO = "p", translatable("Plunder, or Go")
    FIGHT = "f", translatable("Fight")
    BRIBE = "b", translatable("Bribe")
    HIRE = "g", translatable("Hire")
    BUTTONS = "f2", translatable("Reach the buttons")
    MUTE = "m", translatable("Mute")
    FULL_SCREEN = "f11", translatable("Full screen")

    def __init__(self, usual_key: str, title: str) -> None:
        self.usual_key = usual_key
        self.title = title


# These always work, so that no choice of keys can lock anybody out.
FIXED_KEYS = {"enter": KeyAction.CONFIRM, "escape": KeyAction.CANCEL}
# These lie under the left hand on any keyboard. The others are remembered by their letters.
BY_PLACE = {
    *(KeyAction.ORBIT_LEFT, KeyAction.ORBIT_RIGHT, KeyAction.ORBIT_UP, KeyAction.ORBIT_DOWN),
    *(KeyAction.TURN_LEFT, KeyAction.TURN_RIGHT),
    *(KeyAction.ZOOM_IN, KeyAction.ZOOM_OUT, KeyAction.RESET_VIEW),
}
# macOS keeps F11 for itself.
MAC_KEYS = {KeyAction.FULL_SCREEN: "l"}
KEY_NAMES = {
    "space": translatable("Space"),
    "arrow_left": translatable("Left"),
    "arrow_right": translatable("Right"),
    "arrow_up": translatable("Up"),
    "arrow_down": translatable("Down"),
    "shift": translatable("Shift"),
    "backspace": translatable("Backspace"),
    "delete": translatable("Del"),
    "control": "Ctrl",
}


class Keymap:
    """`changed` names keys as the settings do. Everywhere else here, a key is its place."""

    def __init__(
        self,
        changed: Mapping[str, str],
        layout: KeyboardLayout | None = None,
        system: str = sys.platform,
    ) -> None:
        self.layout = layout or KeyboardLayout({})
        self._usual = _usual_keys(self.layout, MAC_KEYS if system == "darwin" else {})
        chosen = {
            action: self.layout.place_of(changed[action.name.lower()])
            for action in KeyAction
            if action.name.lower() in changed
        }
        self._keys = self._usual | chosen
        # The player's choice wins over the usual key of an action that was added since.
        in_order = sorted(KeyAction, key=chosen.__contains__)
        self._actions = {self._keys[action]: action for action in in_order} | FIXED_KEYS

    def action(self, key: str) -> KeyAction | None:
        return self._actions.get(key)

    def label(self, action: KeyAction) -> str:
        """The key as it is printed on the keyboard, for hints."""
        key = self._keys[action]
        if action is KeyAction.CANCEL and key == action.usual_key:
            return "Esc"
        if key in KEY_NAMES:
            return _(KEY_NAMES[key])
        printed = self.layout.letter_at(key)
        # As capitals, these would be taken for other keys.
        return printed if printed in "ßς" else printed[:12].replace("_", " ").title()

    def rebound(self, action: KeyAction, key: str) -> dict[str, str]:
        """The changes with `action` on `key`. Whatever had that key gets the action's old one."""
        keys = {
            other: self._keys[action] if its_key == key else its_key
            for other, its_key in self._keys.items()
        } | {action: key}
        return {
            each.name.lower(): self.layout.name_of(key)
            for each, key in keys.items()
            if key != self._usual[each]
        }


def _usual_keys(layout: KeyboardLayout, instead: Mapping[KeyAction, str]) -> dict[KeyAction, str]:
    keys = {action: action.usual_key for action in BY_PLACE}
    crowded_out = []
    for action in (each for each in KeyAction if each not in BY_PLACE):
        place = layout.place_of(instead.get(action, action.usual_key))
        if place in keys.values():
            crowded_out.append(action)
        else:
            keys[action] = place
    # As on a German keyboard, whose Y is where the zoom is.
    for action in crowded_out:
        places = [action.usual_key, *ascii_lowercase]
        keys[action] = next(place for place in places if place not in keys.values())
    return keys
