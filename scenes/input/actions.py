"""What keys mean. Scenes know only the actions, so the player can move any of them."""

from collections.abc import Mapping
from enum import Enum

from assets.language import _
from rules.errors import translatable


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
    HINT = "h", translatable("Hint")
    COACH = "k", translatable("Coach")
    FASTER = "v", translatable("Bot speed")
    SKIP = "n", translatable("Skip")
    PLUNDER = "p", translatable("Plunder")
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


class Keymap:
    def __init__(self, changed: Mapping[str, str]) -> None:
        self._keys = {
            action: changed.get(action.name.lower(), action.usual_key) for action in KeyAction
        }
        # The player's choice wins over the usual key of an action that was added since.
        in_order = sorted(KeyAction, key=lambda action: action.name.lower() in changed)
        self._actions = {self._keys[action]: action for action in in_order} | FIXED_KEYS

    def action(self, key: str) -> KeyAction | None:
        return self._actions.get(key)

    def label(self, action: KeyAction) -> str:
        """The key as it is printed on the keyboard, for hints."""
        key = self._keys[action]
        if action is KeyAction.CANCEL and key == action.usual_key:
            return "Esc"
        named = {"space": _("Space"), "arrow_left": _("Left"), "arrow_right": _("Right")}
        named |= {"arrow_up": _("Up"), "arrow_down": _("Down"), "control": "Ctrl"}
        return named.get(key) or key[:12].replace("_", " ").title()

    def rebound(self, action: KeyAction, key: str) -> dict[str, str]:
        """The changes with `action` on `key`. Whatever had that key gets the action's old one."""
        keys = {
            other: self._keys[action] if its_key == key else its_key
            for other, its_key in self._keys.items()
        } | {action: key}
        return {each.name.lower(): key for each, key in keys.items() if key != each.usual_key}
