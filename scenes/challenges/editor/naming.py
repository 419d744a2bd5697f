"""The dialog that names a challenge which has been won, and puts it on the family's shelf."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from assets.language import _
from match.challenges.challenge import LONGEST_SENTENCE, LONGEST_TITLE, Challenge
from match.challenges.shelf import keep_own, own_titles, read_own
from scenes.challenges import panels, wording
from scenes.challenges.shelf.pictures import LARGE_PX, challenge_picture
from scenes.engine.scene import Scene
from scenes.play.destinations import OpenShelf
from scenes.ui.asking import try_change
from scenes.ui.controls import Button, Entry
from scenes.ui.forms import back_button, sheet
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import Column, Picture, Row, Widget


class Naming:
    def __init__(self, scene: Scene, challenge: Challenge) -> None:
        self._scene, self._challenge = scene, challenge
        # The name on offer is only shown, so that typing replaces it.
        self._typed, self._sentence = "", challenge.sentence
        self._taken = own_titles(scene.app.home)
        scene.ui.open(Dialog(self._build))
        scene.ui.focused = None if challenge.title else "name"

    @property
    def _title(self) -> str:
        return self._typed.strip() or self._challenge.title

    def _save(self, in_place_of: Path | None) -> None:
        app, title, sentence = self._scene.app, self._title, self._sentence
        challenge = replace(self._challenge, title=title.strip(), sentence=sentence.strip())
        app.go(OpenShelf(read_own(keep_own(app.home, challenge, in_place_of)).value.key))

    def _build(self) -> Widget:
        ui, challenge, namesake = (
            self._scene.ui,
            self._challenge,
            self._taken.get(self._title),
        )
        save, swap = (
            partial(try_change, ui, partial(self._save, p), lambda: None) for p in (None, namesake)
        )
        stars = Column(panels.goal_rows(wording.star_captions(challenge), 3), 4, width=230)
        prompt, usual = _("Give it a name"), wording.usual_sentence(challenge.plan.goal)
        retitle, reword = (partial(setattr, self, name) for name in ("_typed", "_sentence"))
        buttons = [
            back_button(ui.close),
            Button("replace", _("Replace the old one"), swap, grow=True) if namesake else None,
            Button(
                "save",
                _("Keep both") if namesake else _("Put it on the shelf"),
                save,
                primary=True,
                grow=True,
            ),
        ]
        rows = [
            Row([Picture(challenge_picture(challenge, LARGE_PX), 170, grow=True), stars]),
            Entry("name", self._typed, retitle, challenge.title or prompt, LONGEST_TITLE),
            Entry("sentence", self._sentence, reword, usual, LONGEST_SENTENCE, "save"),
            Row(buttons, 0),
        ]
        return sheet(_("Your challenge"), rows, 640, 4)
