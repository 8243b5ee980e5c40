// Two shorthands.

export const $ = (selector) => document.querySelector(selector);

// Makes a list show these lines, as plain text.
export function fillList(list, lines) {
  list.replaceChildren(...lines.map((line) => Object.assign(document.createElement("li"), { textContent: line })));
}
