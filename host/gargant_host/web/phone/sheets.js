// Draws the views that scroll: a list, a form and a text.

import { h } from "../page/dom.js";
import { control } from "./buttons.js";
import { icon } from "./icons.js";

const SIDE_BY_SIDE = { options: 4, letters: 22 }; // a field with no more than this shows every option
const BRIEF_LETTERS = 90;
const PEOPLE_OFFERED = 40;

const note = (text) => text && h("p", { className: "note" }, text);

export function list({ items, first, count, cursor, note: hint }) {
  const more = (way, words) => control(`more ${way}`, { more: way }, { className: "more" }, words);
  return [
    first > 0 && more(-1, `Show more (${first})`),
    items.length > 0 && h("ol", { className: "items" }, items.map((each, at) => item(each, first + at, cursor))),
    first + items.length < count && more(1, `Show more (${count - first - items.length})`),
    note(hint),
  ];
}

function item({ label, value, lines, usable }, number, cursor) {
  const parts = h("span", { className: "row" },
    h("span", { className: "label" }, h("b", {}, label), lines.filter(Boolean).map((line) => h("small", {}, line))),
    value && h("span", { className: "value" }, value));
  return h("li", { "data-id": number, className: number === cursor ? "cursor" : "" },
    usable ? control(label, { choose: number }, {}, parts, icon("onward")) : h("div", {}, parts));
}

export function form({ fields, note: hint }) {
  return [h("div", { className: "fields" }, fields.map(field)), note(hint)];
}

function field(each, number) {
  const { name, options, typed } = each;
  const few = options.length <= SIDE_BY_SIDE.options && options.join("").length <= SIDE_BY_SIDE.letters;
  const kind = typed ? typedField : few ? sideBySide : stepper;
  return h("div", { className: `field ${typed ? "typed" : ""}`, "data-id": `${number} ${name}`, role: "group", "aria-label": name },
    h("span", { className: "label", "aria-hidden": true }, name), kind(each, number));
}

function sideBySide({ options, at }, number) {
  return h("div", { className: "options" },
    options.map((option, to) => control(`${to} ${option}`, { set: number, to }, { "aria-pressed": to === at }, option)));
}

function stepper({ name, options, at, text }, number) {
  const step = (by, sign, words) => {
    const to = Math.max(0, Math.min(options.length - 1, (at ?? 0) + by));
    return control(sign, { set: number, by }, { "aria-label": `${name}: ${words}`, "aria-disabled": to === at }, sign);
  };
  return h("div", { className: "stepper" },
    step(-1, "−", "less"),
    h("select", { "data-set": number, "aria-label": name },
      at === null && h("option", { value: -1, selected: true }, text),
      options.map((option, to) => h("option", { value: to, selected: to === at }, option))),
    step(1, "+", "more"));
}

// Its first option is to have no name, which an empty box says as well.
function typedField({ name, options, at, text }, number) {
  const people = options.map((person, to) => control(person, { set: number, to }, {}, person)).filter((_, to) => to > 0 && to !== at).slice(0, PEOPLE_OFFERED);
  return [
    h("input", {
      name: `name-${number}`, "data-set": number, "aria-label": name, value: text, placeholder: "Type a name", maxLength: 40,
      autocomplete: "off", autocapitalize: "words", spellcheck: false, enterKeyHint: "done",
    }),
    people.length > 0 && h("div", { className: "people" }, people),
  ];
}

// A question or a word of news, which stands in the middle of the page.
export function isBrief({ paragraphs, pictures = [] }) {
  return paragraphs?.length <= 3 && !pictures.length && paragraphs.every(({ label, value }) => !value && label.length < BRIEF_LETTERS);
}

export function prose({ paragraphs, pictures }) {
  const paragraph = ({ label, value }) => (value ? h("p", { className: "row" }, h("span", {}, label), h("b", {}, value)) : h("p", {}, label));
  const picture = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  return [h("div", { className: "prose" }, paragraphs.map(paragraph), pictures.map(picture))];
}
