"""Work on the heap must not keep a key waiting."""

import gc
import weakref
from itertools import pairwise

from playing import box_at, choose

_READY = {
    f"gargant_box.{path}"
    for path in ("games.gargant.cues games.underworlds.slain screens.form games.gargant.tray").split()
}


def before_each(owner, name, note):
    function = getattr(owner, name)

    def noted(*arguments):
        note()
        return function(*arguments)

    setattr(owner, name, noted)


def test_the_keys_are_looked_at_between_any_two_imports_of_an_idle_moment():
    box, loaded = box_at("gargant", "hit 1 3"), []
    box.wait(5000)
    box.modules["gargant_box.system.memory"].unload_on_demand()
    controls = box.modules["hardware.controls"].Controls
    before_each(controls, "next_edge", lambda: loaded.append(len(_READY & box.modules.keys())))
    box.press("p2-3", "undo")
    box.wait(1000)
    assert loaded[-1] == len(_READY)
    assert max(after - before for before, after in pairwise(loaded)) == 1


def test_a_press_is_tidied_after_but_the_end_of_its_message_is_not():
    box, collections = box_at("gargant"), []
    box.wait(5000)
    before_each(box.modules["gargant_box.system.memory"].gc, "collect", lambda: collections.append(box.now))
    box.press("p1-1")
    box.wait(1000)
    with_the_message, tidied = box.screen, len(collections)
    box.wait(4000)
    assert box.screen != with_the_message
    assert len(collections) == tidied > 0


def test_a_stale_pointer_to_the_closed_menu_does_not_keep_the_game():
    box, held = box_at("gargant", "hit 1 3"), []
    box.press("knob", "undo")  # which loads its code
    menu = box.modules["gargant_box.screens.menu"].MainMenu
    listed = menu._list
    menu._list = lambda self: (held.append((self, weakref.ref(self.ctx.table.match))), listed(self))
    choose(box, "Standings")
    gc.collect()
    assert box.screen[0].startswith("Standings")
    assert {match() for _, match in held} == {None}
