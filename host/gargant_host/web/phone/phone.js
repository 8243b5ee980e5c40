// The phone's renderer. It draws whatever ui/page.py says, and sends back what was tapped: it knows no game.

import { $, h } from "../page/dom.js";
import { layer } from "../page/layers.js";
import { askAmount } from "./amount.js";
import { button, control, detailsIn, numberIn } from "./buttons.js";
import { fit } from "./fit.js";
import { drawHalo } from "./halo.js";
import { icon } from "./icons.js";
import { morph } from "./morph.js";
import { form, isBrief, list, prose } from "./sheets.js";
import { dropSurplus } from "./surplus.js";
import { inWords, isFar, roundInTheBar, table } from "./table.js";

const SHEETS = { list, form, text: prose };
const IN_THE_BAR = ["back", "menu", "rules"];
const BAR_LETTERS = 32; // a longer title scrolls with its view
const phone = $("#phone");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let send = () => {};
let shown = null;
let backClosed = null; // tells layers.js that there is no screen to go back from

export function onTap(listener) {
  send = (gesture, event) => listener({ ...gesture, screen: shown.page.screen, at: event?.timeStamp ?? performance.now() });
}

// Returns the screen in words.
export function drawPage(view) {
  const { page, timer } = view;
  const arrived = page.screen !== shown?.page.screen;
  const [hadFocus, sheet] = [phone.contains(document.activeElement), $("#phone .sheet")];
  const fromEnd = !arrived && page.first < shown.page.first && sheet.scrollHeight - sheet.scrollTop;
  shown = view;
  const score = page.kind === "score";
  const mine = page.buttons.filter(({ player }) => !(score && page.sides[player - 1])); // the rest are on the sides
  // A way back that has words of its own, such as a notice's OK, is the way on as well.
  const inBar = IN_THE_BAR.flatMap((role) => mine.filter((each) => each.role === role && (role !== "back" || each.caption.startsWith("Back"))));
  const home = page.kind === "list" && inBar.some(({ role }) => role === "menu");
  const top = home ? welcome(page) : (isBrief(page) || page.title.length > BAR_LETTERS) && heading(page);

  phone.dataset.kind = page.kind;
  morph($("#lead"), [...inBar.map((each) => button(each, "", "in-bar")), score ? clock(timer, page) : !top && heading(page)]);
  morph($("#view"), [
    page.alert && h("p", { className: "alert", "data-id": "alert" }, page.alert),
    score
      ? table(page, view.game)
      : h("div", { className: `sheet ${isBrief(page) ? "brief" : ""}`, "data-id": page.screen, tabIndex: 0, role: "group", "aria-label": page.title }, top, SHEETS[page.kind](page)),
    !score && page.message && h("p", { className: "message", "data-id": page.message }, page.message),
  ]);
  morph($("#foot"), foot(mine.filter((each) => !inBar.includes(each)), score));
  fit($("#phone .table"));
  drawHalo($("#phone .halo"));

  if (fromEnd) sheet.scrollTop = sheet.scrollHeight - fromEnd;
  if (arrived && !home) $("#phone .cursor")?.scrollIntoView({ block: "center" });
  if (hadFocus && !phone.contains(document.activeElement)) ((!arrived && $("#foot .way")) || $("#phone h1")).focus({ preventScroll: true });
  offerBack(mine.some(({ role }) => role === "back"));
  const body = score ? inWords(page) : (page.paragraphs?.map(({ label, value }) => `${label} ${value}`.trim()) ?? [page.note]);
  return [page.alert, page.message, page.title, page.aside, ...body].filter(Boolean);
}

export function drawGlow({ frame, cue }) {
  if (!(cue && calm.matches)) drawHalo($("#phone .halo"), frame);
}

export function putAway() {
  shown = null;
  offerBack(false);
  for (const part of ["#lead", "#view", "#foot"]) $(part).replaceChildren();
}

// Undo keeps its corner, and the usual way on is beside it. Whatever else there is goes above them.
function foot(buttons, score) {
  const left = new Set(buttons);
  const take = (test, most = Infinity) => [...left].filter(test).slice(0, most).filter((each) => left.delete(each));
  const steps = take(({ role }) => score && (role === "undo" || role === "redo"));
  const [main] = take(({ role, caption }) => role === "main" && !numberIn(caption)[0], 1);
  const numbers = take(({ caption }) => numberIn(caption)[0]).sort((one, other) => parseInt(one.caption) - parseInt(other.caption));
  const details = take(({ caption }) => detailsIn(caption)[0]);
  const way = main ?? take(({ role }) => role === "roll", 1)[0] ?? take(() => !score && left.size === 1)[0];
  const rows = way ? { numbers, details, others: [...left], last: [...steps, way] } : { numbers, details, last: [...steps, ...left] };
  return Object.entries(rows).map(([name, row]) =>
    row.length > 0 && h("div", { className: name, "data-id": name }, row.map((each) => button(each, "", each === way ? "way" : ""))));
}

const heading = ({ title, aside }) => h("h1", { tabIndex: -1 }, title, aside && h("small", {}, ` ${aside}`));

function welcome(page) {
  return h("div", { className: "welcome" },
    h("div", { className: "dial" }, h("canvas", { className: "halo", "aria-hidden": true }), h("div", { className: "centre" }, icon("inspired"))),
    h("div", {}, h("p", {}, "Gargant ", h("em", {}, "Box")), heading(page)));
}

function clock(timer, page) {
  if (!timer) return null;
  const { minutes, limit, paused, over } = timer;
  const round = roundInTheBar(page);
  const time = `${minutes}${limit ? `/${limit}` : ""} min`;
  const parts = [round && h("b", {}, round), " ", h("span", {}, !over && icon(paused ? "play" : "pause"), paused ? `Paused, ${time}` : time)];
  if (over) return h("p", { className: "clock" }, parts);
  const does = h("i", { className: "unseen" }, paused ? ": resume the clock" : ": pause the clock");
  return control("clock", { pause: !paused }, { className: `clock ${paused ? "paused" : ""}` }, parts, does);
}

function offerBack(back) {
  if (back) backClosed ??= layer(() => $("#phone .back").click(), { beneath: true });
  else {
    backClosed?.();
    backClosed = null;
  }
}

phone.addEventListener("click", async (event) => {
  const tapped = event.target.closest("[data-does]");
  if (!tapped || tapped.ariaDisabled === "true") return;
  $("#phone input:focus")?.blur(); // which sends a half-typed name: in Safari, a tap on a button does not
  const gesture = JSON.parse(tapped.dataset.does);
  const { buttons, sides = [] } = shown.page;
  const { amounts = [], player, caption } = buttons.find(({ key }) => key === gesture.press) ?? {};
  if (amounts.length) {
    const far = $("#facing").checked && isFar(player, sides.length);
    const amount = await askAmount(sides[player - 1] ? `${sides[player - 1].name}: ${caption}` : caption, amounts, player, far);
    if (amount !== null) send({ ...gesture, amount });
  } else {
    send(gesture, event);
  }
});
phone.addEventListener("input", ({ target }) => (target.typing = true)); // so that no redraw wipes it
phone.addEventListener("change", (event) => {
  const { target } = event;
  target.typing = false;
  send({ set: Number(target.dataset.set), ...(target.matches("select") ? { to: Number(target.value) } : { text: target.value }) }, event);
});
phone.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  if (event.repeat) event.preventDefault(); // a held key is one press
  else if (event.target.matches("input")) $("#phone .sheet").focus(); // which puts a phone's keyboard away
});
addEventListener("resize", () => fit($("#phone .table")));
document.addEventListener("click", dropSurplus, true);
for (const door of phone.querySelectorAll("[data-icon]")) door.prepend(icon(door.dataset.icon));
