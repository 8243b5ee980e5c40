// The drawer of tools. page.css keeps it open beside the box when there is room for both.

import { $ } from "./dom.js";
import { clear } from "./notices.js";

export function setDrawer(open) {
  $("#drawer").classList.toggle("open", open);
  $("#open-drawer").setAttribute("aria-expanded", open);
  $("main").inert = open;
  clear("outcome");
  if (open && !history.state) history.pushState("tools", ""); // so that a phone's Back closes it
  if (open) $("#drawer").focus();
  else document.activeElement.blur(); // so that the space bar is NEXT again
  if (!open) $("#drawer").dispatchEvent(new Event("close"));
}

export const docked = () => getComputedStyle($("#close-drawer")).display === "none";

$("#open-drawer").addEventListener("click", () => setDrawer(true));
$("#close-drawer").addEventListener("click", () => setDrawer(false));
addEventListener("keydown", (event) => event.key === "Escape" && !$("dialog[open]") && setDrawer(false));
addEventListener("popstate", () => $("main").inert && setDrawer(false));
addEventListener("resize", () => $("main").inert && docked() && setDrawer(false)); // a tablet was turned
$("#keyboard").open = docked();
