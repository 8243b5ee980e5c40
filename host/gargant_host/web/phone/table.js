// Draws a score: a side for each player, and between them whatever the game has to say.

import { h } from "../page/dom.js";
import { button, control } from "./buttons.js";
import { dieFace, icon, moon } from "./icons.js";

const RUN_MS = 3000; // changes to a total that come this close together are shown as one
const TURNS_INTO_ANOTHER = /^[018]*[69][01689]*$/; // when it is seen from across the table
let runs = []; // by side: { total, change, at }
let runsOf = null;

export const isFar = (player, players) => player > Math.ceil(players / 2);

export function table(page, game) {
  if (game !== runsOf) [runs, runsOf] = [[], game];
  const sides = page.sides.map((each, at) => side(each, at + 1, page));
  const row = (name, far) => h("div", { className: `sides ${name}` }, sides.filter((_, at) => isFar(at + 1, sides.length) === far));
  return h("div", { className: "table", "data-id": "table", "data-players": sides.length }, row("near", false), middle(page), row("far", true));
}

// All that a score shows, for a screen reader.
export function inWords({ sides, facts, dice, headline, prompt }) {
  const totals = sides.map(({ name, total, unit, notes }) => [`${name} ${total} ${unit}`, ...notes].join(", "));
  return [headline, ...dice.map((row) => row.join(", ")), prompt, ...totals, ...facts.map(factInWords)];
}

function factInWords({ name, value, most }) {
  if (typeof value === "boolean") return value ? name : "";
  return `${name} ${value}${most === null ? "" : ` of ${most}`}`;
}

function side({ name, total, unit, active, won, notes, tokens }, player, page) {
  const buttons = page.buttons.filter((each) => each.player === player).map((each) => button(each, name));
  buttons.sort((one, other) => one.matches(".plain") - other.matches(".plain")); // an answer stands apart from the scores
  const className = `side p${player} ${active ? "active" : ""} ${won ? "won" : ""}`;
  return h("section", { className, "data-id": player, "aria-label": `Player ${player}, ${name}`, "aria-current": active || null },
    h("div", { className: "face" },
      h("div", { className: "who" },
        control(`name ${player}`, { rename: true }, { className: "name", "aria-label": `${name}: name the players` }, won && icon("won"), h("span", {}, name)),
        h("p", { className: "notes" }, tokens && pips(...tokens, "Turns taken"), notes.map((note) => h("span", {}, note)))),
      h("p", { className: total > 9 ? "total wide" : "total" }, change(player, total), h("b", { className: TURNS_INTO_ANOTHER.test(total) ? "either-way" : "" }, total), h("small", {}, unit))),
    buttons.length > 0 && h("div", { className: "acts" }, buttons));
}

// What a run of taps has done to a total. It fades by itself, and a new one starts its fading again.
function change(player, total) {
  const run = (runs[player] ??= { total, change: 0, at: -RUN_MS });
  if (total !== run.total) {
    run.change = (performance.now() - run.at < RUN_MS ? run.change : 0) + total - run.total;
    Object.assign(run, { total, at: performance.now() });
  }
  const fresh = run.change !== 0 && performance.now() - run.at < RUN_MS;
  return fresh && h("i", { "data-id": run.at, "aria-hidden": true }, run.change > 0 ? `+${run.change}` : `−${-run.change}`);
}

function pips(spent, most, name) {
  const each = Array.from({ length: most }, (_, at) => h("i", { className: at < spent ? "spent" : "" }));
  return h("span", { className: "tokens", role: "img", "aria-label": `${name}: ${spent} of ${most}` }, each);
}

const centreOf = (facts) => facts.find(({ look }) => look === "health" || look.startsWith("moon-")) ?? facts.find(({ look }) => look === "round");

// Unless the dial has it.
export function roundInTheBar({ facts }) {
  const round = facts.find(({ look }) => look === "round");
  return round && round !== centreOf(facts) ? factInWords(round) : "";
}

function middle(page) {
  const { facts, title, aside, headline, prompt, message, dice } = page;
  const centre = centreOf(facts);
  return h("div", { className: "middle" },
    h("div", { className: "dial" }, h("canvas", { className: "halo", "aria-hidden": true }), centre && centrepiece(centre)),
    h("div", { className: "words", tabIndex: 0, role: "group", "aria-label": "The game" },
      h("h1", { tabIndex: -1, className: headline ? "minor" : "" }, title, aside && h("small", {}, ` ${aside}`)),
      headline && h("p", { className: "headline", "data-id": headline }, headline),
      dice.length > 0 && h("p", { className: "dice", "data-id": dice.join(";") }, dice.map((row) => h("span", {}, row.map(die)))),
      message && h("p", { className: "message", "data-id": message }, message),
      prompt && h("p", { className: "prompt" }, prompt),
      h("p", { className: "facts", "data-id": "facts" }, facts.filter((fact) => fact !== centre && fact.look !== "round").map(badge))));
}

function centrepiece(fact) {
  const { name, value, most, look } = fact;
  const parts = look.startsWith("moon-")
    ? [moon(Number(look.slice(5))), h("small", {}, value)]
    : [h("small", {}, name), h("b", {}, value), most !== null && h("small", {}, `of ${most}`)];
  return h("div", { className: "centre", role: "img", "aria-label": factInWords(fact) }, parts);
}

function badge(fact) {
  const { name, value, most, look } = fact;
  if (look === "tokens" && most !== null) return h("span", {}, name, pips(value, most, name));
  return value !== false && h("span", { className: value === true ? `lit ${look}` : "" }, icon(look), factInWords(fact));
}

function die(face) {
  const picture = dieFace(face);
  return h("span", { className: "die", role: "img", "aria-label": face, title: face }, picture ?? face);
}
