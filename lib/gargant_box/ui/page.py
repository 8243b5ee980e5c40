"""The renderer for a phone: what a screen says, as data that JSON can carry. No board loads this.

    page = Page()
    app = App(box, page)
    app.step()                                  # until the box rests, as ever
    draw(page.shown)                            # a new dict after each change
    app.perform(*page.meant({"press": "next"}))

`shown` always has:

    kind     "score", "list", "form" or "text"
    screen   a number that changes when another screen comes on top
    title    and `aside`, a few words to stand beside it
    message  news of the last press, for a few seconds
    alert    "UNSAVED" or "Time is up", for as long as that is so
    buttons  each with a `key`, a `caption`, the `player` whose side it belongs on (or 0), `amounts` (if there
             are any, ask for one) and a `role`: "main" (the usual way on), "back" (what Escape does), "undo",
             "redo", "roll", "menu", "rules" or ""

and by its kind:

    score    `prompt`, `headline`, `dice`, `sides` and `facts`, with the attributes of those in score.py
    list     `count`, `cursor` (None if no item is marked) and `note`. `page.items(first, end)` has the items.
    form     `note`, and `fields`: each has a `name`, `options` in words, the one that it is `at` (None if it
             is none of them), its `text`, and whether a name can be `typed` into it
    text     `paragraphs`, each a `label` and a `value` that is mostly empty, and `pictures` in SVG

The gestures are {"press": key}, {"press": key, "amount": 7}, {"choose": item}, {"set": field, "to": option}
and {"set": field, "text": "Ann"}. One that no longer fits the screen does nothing.
"""

from __future__ import annotations

from gargant_box.rules.rules import Refused
from gargant_box.ui import view as icons
from gargant_box.ui.actions import (
    BOTH_COLUMNS,
    INPUTS,
    NEXT,
    PUSH,
    REDO,
    ROLL,
    SCORES,
    STEERS,
    TURN,
    UNDO,
    action_for,
)
from gargant_box.ui.score import Score
from gargant_box.ui.view import Fields, List, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gargant_box.ui.score import Extra
    from gargant_box.ui.view import Says

    Data = dict[str, Any]

OFF_BOARD = True

_LONGEST_NAME = 40
_ICONS = [(picture, f" {face} ") for face, picture in icons.DIE_FACES.items()] + [
    (icons.GLORY, " glory"),
    (icons.CURSOR, " → "),
    (icons.DIVIDER, " "),
    (icons.GUARD, ""),
    (icons.KNOB + "knob", ""),
    (icons.KNOB, ""),
    (icons.MORE, ""),
]


class Page:
    roomy = True

    def __init__(self) -> None:
        self.shown: Data = {}
        self._screen: Any = None
        self._view: Any = None
        self._extras: dict[str, Extra] = {}
        self._screens = 0

    def draw(self, screen: Says, message: str, alert: str, now: int) -> None:
        self._screens += screen is not self._screen
        self._screen, self._view = screen, screen.whole_view()
        view = self._view
        extras = [(f"extra-{at}", extra) for at, extra in enumerate(screen.extras())]
        self._extras = dict(extras)  # which, on MicroPython, loses their order
        buttons = _soft_buttons(view) if getattr(view, "soft", ()) else _buttons(screen)
        for key, extra in extras:
            role = "rules" if extra.caption == "Rules" else ""
            buttons.append(_button(key, extra.caption, extra.player, role, list(extra.amounts)))
        title = _row(view.title)
        self.shown = _body(view) | {
            "screen": self._screens,
            "title": title["label"],
            "aside": title["value"],
            "message": _in_sentences(message),
            "alert": alert,
            "buttons": buttons,
        }

    def items(self, first: int, end: int) -> list[Data]:
        """Each has a `label`, a `value`, any further `lines`, and whether it is `usable`: can be chosen."""
        view = self._view
        if not isinstance(view, List) or max(0, first) >= min(end, view.count):
            return []
        found = []
        for at, item in enumerate(view.rows(max(0, first), min(end, view.count)), max(0, first)):
            lines = item.split("\n")
            found.append(
                _row(lines[0]) | {"lines": [plain(line) for line in lines[1:]], "usable": self._usable(at)}
            )
        return found

    def meant(self, gesture: Data) -> tuple[Any, ...]:
        """The arguments for `App.perform`: a name for the touch, a function, and what to call it with."""
        view, key = self._view, gesture.get("press")
        if key in self._extras:
            extra = self._extras[key]
            if not extra.amounts:
                return key, extra.do
            if gesture.get("amount") in extra.amounts:
                return key, extra.do, gesture["amount"]
        elif key in INPUTS[:-2]:
            return key, self._screen.press, key
        elif isinstance(view, List) and self._usable(gesture.get("choose", -1)):
            return f"item-{gesture['choose']}", view.choose, gesture["choose"]
        elif isinstance(view, Fields) and 0 <= gesture.get("set", -1) < len(view.fields):
            at = gesture["set"]
            if "text" in gesture and at in view.typed:
                name = " ".join(plain(gesture["text"]).split())[:_LONGEST_NAME].strip()
                return "", view.put, at, name or None
            if 0 <= gesture.get("to", -1) < len(view.fields[at].values):
                return "", view.put, at, view.fields[at].values[gesture["to"]]
        return "", _too_late

    def _usable(self, at: int) -> bool:
        view = self._view
        return bool(view.choose and 0 <= at < view.count and (not view.usable or view.usable(at)))


def captions(screen: Says) -> dict[str, str]:
    """What each key that does something does. The knob is "left" and "right", and UNDO held is "redo"."""
    actions = list(screen.actions())
    found = [(key, action_for(key, actions)) for key in INPUTS]
    return {key: in_full(action[1], key)[0] for key, action in found if action}


def plain(text: str) -> str:
    """With words for the OLED's icons, and none of its padding."""
    for picture, words in _ICONS:
        text = text.replace(picture, words)
    return " ".join(text.split())


def in_full(words: Any, key: str = "") -> tuple[str, int]:
    """A whole caption, and the player whose it is."""
    if not isinstance(words, str):
        words = words[0](key) if callable(words[0]) else words[0]
    return (plain(words), 0) if isinstance(words, str) else (plain(words[0]), words[1])


def _in_sentences(message: str) -> str:
    """Each line is one, unless it runs on into the next."""
    lines = message.replace(", then\n", ", then: ").replace("\nand ", ", and ").split("\n")
    return ". ".join(plain(line) for line in lines)


def _too_late() -> None:
    raise Refused("That is not on offer now")


def _row(text: str) -> Data:
    label, _, value = text.partition("\t")
    return {"label": plain(label), "value": plain(value)}


def _body(view: Any) -> Data:
    if isinstance(view, Score):
        return {
            "kind": "score",
            "prompt": view.prompt,
            "headline": view.headline,
            "dice": [list(row) for row in view.dice],
            "sides": [dict(side.__dict__) for side in view.sides],
            "facts": [dict(fact.__dict__) for fact in view.facts],
        }
    if isinstance(view, List):
        cursor = view.cursor if view.marked else None
        return {"kind": "list", "count": view.count, "cursor": cursor, "note": in_full(view.note)[0]}
    if isinstance(view, Fields):
        fields = [_field(view, at) for at in range(len(view.fields))]
        return {"kind": "form", "fields": fields, "note": in_full(view.note)[0]}
    if isinstance(view, Text):
        lines = view.paragraphs
    else:  # a screen that lays out its own rows
        lines = [view.headline, " ".join(large for _, large in view.large)] + view.lines
    paragraphs = [_row(line) for line in lines if line.strip()]
    return {"kind": "text", "paragraphs": paragraphs, "pictures": list(getattr(view, "pictures", ()))}


def _field(view: Fields, at: int) -> Data:
    field, value = view.fields[at], view.values[at]
    return {
        "name": field.name or plain(view.title),
        "options": [plain(field.spell(option)) for option in field.values],
        "at": field.values.index(value) if value in field.values else None,
        "text": (value or "") if at in view.typed else plain(field.spell(value)),
        "typed": at in view.typed,
    }


def _button(key: str, caption: str, player: int = 0, role: str = "", amounts: Any = ()) -> Data:
    return {"key": key, "caption": caption, "player": player, "role": role, "amounts": list(amounts)}


def _buttons(screen: Says) -> list[Data]:
    """One for each action, or for each of its column keys that does something different."""
    buttons, seen, actions = [], [], list(screen.actions())
    for at, key in enumerate(INPUTS):
        action = action_for(key, actions)
        if not action or action[0] & STEERS or 1 << at & TURN:
            continue
        caption = in_full(action[1], key)
        if caption not in seen:
            seen.append(caption)
            buttons.append(_button(key, caption[0], caption[1], _role(action[0] & ~SCORES, caption[0])))
    return buttons


def _role(keys: int, caption: str) -> str:
    if keys & BOTH_COLUMNS:
        return ""
    if caption == "Back":
        return "back"
    if keys & UNDO:
        return "back" if keys != UNDO or caption.startswith("Back") else "undo"
    if keys & NEXT:
        return "main"
    return {ROLL: "roll", REDO: "redo", PUSH: "menu"}.get(keys, "")


def _soft_buttons(view: Any) -> list[Data]:
    """A screen that names its own soft keys does not say what the others do, so it is offered them all."""
    soft = [_button(key, caption, 0, "back" * (caption == "Back")) for key, caption in zip("abc", view.soft)]
    others = [_button(key, key.upper()) for key in INPUTS[:6] + ("roll", "next", "undo", "knob")]
    return [button for button in soft if button["caption"]] + others
