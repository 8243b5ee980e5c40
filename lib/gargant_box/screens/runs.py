"""How a table words a run of quick presses, so that none of them changes anything unseen."""

from __future__ import annotations

from gargant_box.ui.view import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gargant_box.rules.rules import Move
    from gargant_box.screens.context import Context

ON_DEMAND = True


def added_up(ctx: Context, scores: list[Move]) -> str:
    """Such as "Ann: 2 + 2 = 4", or each player's total if they were not all one's."""
    runs = []
    for player, name in enumerate(ctx.names, 1):
        named = 3 - player if scores[0][0] == "slain" else player  # that names whoever lost the fighter
        if amounts := [move[2] for move in scores if move[1] == named]:
            runs.append((name, amounts))
    if len(runs) > 1:
        text = ", ".join(f"{name} {sum(amounts):+d}" for name, amounts in runs)
        return text if len(text) <= ctx.room else "\n".join(wrap(text)[:2])
    name, amounts = runs[0]
    text = " + ".join(str(amount) for amount in amounts)
    if len(text) > ctx.room - 5:
        text = f"{len(amounts)} presses"
    text += f" = {sum(amounts)}"
    return f"{name}: {text}" if len(name + text) < ctx.room - 1 else text


def after_steps(verb: str, steps: int, first: Callable[[], str], news: str) -> str:
    """The latest news, under the undos or redos that came just before it."""
    news = news.rpartition("\n")[2]
    earlier = first() if steps == 1 else f"{verb}{steps} moves" + (", then" if news else "")
    return earlier + "\n" + (news or "and played on")
