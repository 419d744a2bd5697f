"""A game's illustrated rules, a page at a time."""

from collections.abc import Collection, Sequence

from assets.language import _
from assets.sounds import Sound
from match.catalogue import HouseRule
from scenes.input.actions import KeyAction
from scenes.play.kit import GameKit, RulesPage
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Gap, Label, Panel, Picture, Row, Tone, Widget


class RulesBook:
    def __init__(self, ui: Interface, kit: GameKit, house_rules: Collection[str]) -> None:
        self._ui, self._title = ui, kit.game.title
        self._pages = list(kit.rules_pages(house_rules))
        if kit.game.house_rules:
            # Whatever makes this game differ comes first.
            page = _house_rules_page(kit.game.house_rules, house_rules)
            self._pages.insert(0 if house_rules else len(self._pages), page)
        self._number = 0

    def build(self) -> Widget:
        page = self._pages[self._number]
        words = Column([Label(text, 19) for text in page.paragraphs], 10, grow=True)
        image = page.picture() if callable(page.picture) else page.picture
        picture = Picture(image, 300, width=380) if image else None
        rulings = [Label(_("Our rulings, where the designer left it open"), 15, heavy=True)]
        rulings += [Label(f"• {text}", 16) for text in page.rulings]
        rows = [
            # The gap keeps the buttons still from one page to the next.
            Row([Column([Gap(420)]), self._beside(picture, words, rulings)], 0, level=0),
            self._turning_row(),
        ]
        return sheet(page.title, rows, 880)

    def _beside(self, picture: Widget | None, words: Widget, rulings: list[Label]) -> Widget:
        ours = Panel(Column(rulings, 3), Tone.SHADE, 10) if len(rulings) > 1 else None
        return Column([Row([picture, words], 20), ours], 10, grow=True)

    def _turning_row(self) -> Widget:
        number, count = self._number, len(self._pages)
        where = _("{game}: page {number} of {count}").format(
            game=_(self._title), number=number + 1, count=count
        )
        close = self._ui.close
        return Row(
            [
                Button("back", _("Close"), close, action=KeyAction.RULES, width=130),
                Label(where, 16, align=MIDDLE, grow=True),
                Button("previous", _("Previous"), lambda: self._turn(-1), action=KeyAction.LEFT),
                Button(
                    "next", _("Next"), lambda: self._turn(1), primary=True, action=KeyAction.RIGHT
                ),
            ]
        )

    def _turn(self, pages: int) -> None:
        self._number = (self._number + pages) % len(self._pages)
        self._ui.play(Sound.CARD)


def _house_rules_page(rules: Sequence[HouseRule], switched_on: Collection[str]) -> RulesPage:
    paragraphs = []
    for rule in sorted(rules, key=lambda rule: rule.key not in switched_on):
        state = _("{rule}: ON in this game.") if rule.key in switched_on else _("{rule}: off.")
        paragraphs.append(f"{state.format(rule=_(rule.caption))} {_(rule.explanation)}")
    advice = _("They are chosen before the game starts. The usual game has none.")
    return RulesPage(_("House rules"), [*paragraphs, advice])


def open_rules(ui: Interface, kit: GameKit, house_rules: Collection[str] = ()) -> None:
    ui.open(Dialog(RulesBook(ui, kit, house_rules).build))
