"""Prose, three lines to a page."""

from __future__ import annotations

from gargant_box.screens.screen import Screen
from gargant_box.ui.view import MORE, View, spread, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.screens.context import Context

ON_DEMAND = True


class Notice(Screen):
    """Something to read, and then dismiss."""

    def __init__(self, ctx: Context, title: str, text: str) -> None:
        super().__init__(ctx)
        self._title = title
        self._paragraphs = text.split("\n")
        self._lines: list[str] = []
        self._page = 0
        self.turn(0)

    def view(self) -> View:
        more = self._has_more()
        lines = self._lines[3 * self._page : 3 * self._page + 3]
        return View(spread(self._title, MORE if more else ""), lines, ("", "More" if more else "", "OK"))

    def press(self, key: str) -> None:
        if key == "b" and self._has_more():
            self.turn(1)
        else:
            super().press("a" if key in ("c", "next", "knob") else key)

    def place(self) -> object:
        return self._page

    def turn(self, detents: int) -> None:
        page = max(0, self._page + detents)
        while self._paragraphs and len(self._lines) < 3 * page + 3:  # wrapping is slow: do only what is read
            self._lines += wrap(self._paragraphs.pop(0))
        self._page = min(page, (len(self._lines) - 1) // 3)

    def _has_more(self) -> bool:
        return bool(self._paragraphs) or len(self._lines) > 3 * self._page + 3


class RuleBook(Notice):
    """The full rule behind a prompt. The prompt's keys still work, so reading costs no press.

    The text is in the game's guide.txt, where it costs no memory. There, a line such as
    `# regenerate heal: Regeneration` gives the headings that lead to a rule, and its title. Each line that
    follows is a paragraph. The file is searched from the top, so the most read come first.
    """

    def __init__(self, ctx: Context, prompt: Screen, rule: str, page: int) -> None:
        super().__init__(ctx, *_look_up(*rule.split(".")))
        self._prompt = prompt
        self._soft = prompt.view().soft
        self.turn(page)

    def view(self) -> View:
        view = super().view()
        view.soft = self._soft
        return view

    def press(self, key: str) -> None:
        self.ctx.back()
        if key not in ("undo", "knob"):  # as in a menu, those only close it
            self._prompt.press(key)

    def turn(self, detents: int) -> None:
        if self._page + detents < 0:
            self.ctx.back()
        super().turn(detents)


def _look_up(package: str, heading: str) -> tuple[str, str]:
    """Read a little at a time, since a well-used heap may have no room for the whole file in one piece."""
    with open(f"{__file__.rpartition('screens')[0]}games/{package}/guide.txt") as file:
        unread = ""
        while True:
            more = "" if "\n# " in unread else file.read(256)
            unread += more.replace("\r", "")
            if not more:
                section, _, unread = unread.partition("\n# ")
                headings, _, text = section.partition(": ")
                if heading in headings.split():
                    title, _, text = text.strip().partition("\n")
                    return title, text
                if not section:
                    raise KeyError(heading)
