// The club page: standings, games and people. answers.py does the thinking.

import "./club-unicode.js";
import { h } from "../page/dom.js";
import { choose } from "../page/notices.js";
import { addGames } from "./club-add.js";
import { GAMES_BETWEEN_BACKUPS, today } from "./club-dates.js";
import { clubReport, saveBackup, saveFlash } from "./club-files.js";
import { openGame } from "./club-game.js";
import { button, count, opener, seasonName, select, working } from "./club-parts.js";
import { openPerson } from "./club-person.js";

const GAMES_AT_A_TIME = 40;
const TABS = { Standings: standings, Games: games, People: people, Files: files };

// What the other pages need of the club: `seen` is its latest overview, and `change` asks and then looks again.
const club = {
  seen: null,
  season: null,
  kind: "",
  tab: "Standings",
  search: "",
  shell: null,
  ask: (ask, more = {}) => club.shell.ask({ ask, now: Date.now(), today: today(), ...more }),
  change: (ask, more) =>
    working("Saving…", async () => {
      const reply = await club.ask(ask, more);
      await look();
      return reply;
    }),
  show,
  place,
  reveal,
  titleOf: (game) => club.seen.kinds.find((kind) => kind.game === game).title,
};

let latest = null;

export async function openClub(shell) {
  Object.assign(club, { shell, seen: null, search: "" });
  draw();
  try {
    await working("Opening the club…", look);
  } catch (error) {
    draw(error.message);
  }
}

// Only a date such as 2026-03-06 can be put in order. Games with any other come after those.
const day = ({ date }) => /^\d{4}-\d\d-\d\d/.exec(date)?.[0] ?? "";

async function look() {
  const before = club.seen?.season;
  const fresh = await club.ask("overview", { has: latest?.state }); // empty if nothing has changed
  if (fresh.state) {
    latest = fresh;
    latest.games.reverse().sort((one, other) => Number(day(other) > day(one)) - Number(day(other) < day(one)));
  }
  club.seen = latest;
  const { season, seasons, games: all } = latest;
  if (before !== season || !["", ...seasons].includes(club.season)) club.season = season;
  // A club that names its seasons has nothing under their numbers.
  if (season === "1" && club.season === season && all.length && !all.some((game) => game.season === season)) club.season = "";
  draw();
}

function draw(fault = "") {
  const { mount, close } = club.shell;
  const focus = mount.contains(document.activeElement) && document.activeElement.dataset.place;
  const tabs = Object.keys(TABS).map((tab) =>
    h("button", { "data-place": tab, "aria-pressed": String(tab === club.tab), onclick: () => show({ tab }) }, tab),
  );
  const add = opener("Add games", () => addGames(club), { className: "primary", disabled: !club.seen, "data-place": "add" });
  mount.className = "club";
  mount.replaceChildren(
    h("div", { className: "bar" }, h("button", { onclick: close, "data-place": "back" }, "Back"), h("h2", {}, "Club"), add),
    h(
      "div",
      { className: "club-body" },
      h("div", { className: "club-tabs", role: "group", "aria-label": "Show" }, tabs),
      [fault, ...(club.seen?.faults ?? [])].map((text) => text && h("p", { className: "club-note" }, text)),
      club.seen && [reminder(), TABS[club.tab]()],
    ),
  );
  // Drawing again must not lose a keyboard's place.
  if (!document.querySelector(".club-sheet[open]")) place(focus || "back");
}

function place(name) {
  const found = [...club.shell.mount.querySelectorAll("[data-place]")].find(({ dataset }) => dataset.place === name);
  (found ?? club.shell.mount.querySelector("button")).focus({ preventScroll: true });
}

function show(changes) {
  Object.assign(club, changes);
  draw();
}

// Games that have just arrived must not all be hidden by the filters.
function reveal(ids) {
  const wanted = new Set(ids);
  const arrived = club.seen.games.filter((game) => wanted.has(game.id));
  if (!arrived.length || arrived.some(isChosen)) return;
  const { season } = arrived[0];
  show({ season: arrived.every((game) => game.season === season) ? season : "", kind: "" });
}

function reminder() {
  const { unsaved } = club.seen;
  const words = h("p", {}, `${count(unsaved, "game")} since the last backup.`);
  return unsaved >= GAMES_BETWEEN_BACKUPS && h("div", { className: "club-note" }, words, button("Back up", () => saveBackup(club)));
}

function filters() {
  const seasons = [...club.seen.seasons, ""].map((season) => [season, seasonName(season)]);
  const kinds = [["", "All games"], ...club.seen.kinds.map(({ game, title }) => [game, title])];
  const filter = (name, label, options) =>
    select({ "aria-label": label, "data-place": name, onchange: ({ target }) => show({ [name]: target.value }) }, options, club[name]);
  return h("div", { className: "pairs" }, filter("season", "Season", seasons), filter("kind", "Kind of game", kinds));
}

const isChosen = ({ season, game }) => ["", season].includes(club.season) && ["", game].includes(club.kind);
const quiet = (words) => h("p", { className: "quiet" }, words);

function standings() {
  const { overall, byGame, erased } = club.seen.standings[club.season];
  const rows = club.kind ? (byGame[club.kind] ?? []) : overall;
  const doubled = club.seen.games.filter((game) => game.doubled && !game.uncounted && !game.deleted && isChosen(game)).length;
  const heads = ["Player", "Played", "Won", "Drawn", "Lost"].map((head) => h("th", { scope: "col" }, head));
  const row = ({ name, played, won, drawn, lost }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("button", { onclick: () => show({ tab: "Games", search: name }) }, name)),
      [played, won, drawn, lost].map((figure) => h("td", {}, figure)),
    );
  return [
    filters(),
    rows.length
      ? h("table", { "aria-label": "Standings" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows.map(row)))
      : quiet("Nobody is in the standings yet. A game counts once it is finished, for each player who has a name."),
    erased && !club.kind && quiet("These include games that a box has since erased."),
    doubled > 0 && quiet(`Left out, since one person has two seats: ${count(doubled, "game")}.`),
    lookalikes(),
  ];
}

function lookalikes() {
  return club.seen.lookalikes.map(([one, other]) =>
    h("div", { className: "club-note" }, h("p", {}, `Are ${one} and ${other} one person?`), opener("Merge", () => openPerson(club, one, other))),
  );
}

// A search for "zoe" finds Zoë.
const plain = (text) => text.normalize("NFKD").replace(/[\p{M}'‘’ʼ`]/gu, "").replace(/\s+/g, " ").trim().toLowerCase();

function games() {
  const [list, found] = [h("ul", { className: "club-list" }), h("p", { className: "quiet", role: "status" })];
  const more = h("button", { onclick: () => extend().querySelector("button").focus() }, "Show more");
  let waiting = [];
  const extend = () => {
    const items = waiting.splice(0, GAMES_AT_A_TIME).map(gameItem);
    list.append(...items);
    more.hidden = !waiting.length;
    return items[0];
  };
  const find = () => {
    const wanted = plain(club.search);
    const matches = club.seen.people.includes(club.search) // so that Chris is not given Christine's games
      ? (game) => game.names.includes(club.search)
      : (game) => (game.words ??= plain([...game.names, game.title].join(" | "))).includes(wanted);
    waiting = club.seen.games.filter((game) => !game.deleted && isChosen(game) && matches(game));
    found.textContent = count(waiting.length, "game");
    list.replaceChildren();
    extend();
  };
  const oninput = ({ target }) => {
    club.search = target.value;
    find();
  };
  const search = h("input", { type: "search", name: "search", value: club.search, placeholder: "Search by player", "aria-label": "Search by player", oninput });
  find();
  const deleted = club.seen.games.filter((game) => game.deleted);
  const bin = h("details", {}, h("summary", {}, `Deleted games (${deleted.length})`), h("ul", { className: "club-list" }, deleted.map(gameItem)));
  return [filters(), search, found, list, more, deleted.length > 0 && bin];
}

function gameItem(game) {
  const about = [game.date || "No date", club.titleOf(game.game), game.title].filter(Boolean).join(" · ");
  const words = [
    h("b", {}, game.names.join(" v ")),
    h("span", { className: game.uncounted ? "result quiet" : "result" }, game.result),
    h("span", { className: "quiet" }, about),
  ];
  return h("li", {}, opener(words, () => openGame(club, game.id), { "data-place": game.id }));
}

function people() {
  const played = new Map(club.seen.standings[""].overall.map((row) => [row.name, row.played]));
  const item = (name) =>
    h("li", {}, opener([h("b", {}, name), h("span", { className: "result quiet" }, `${played.get(name) ?? 0} played`)], () => openPerson(club, name)));
  return [
    lookalikes(),
    quiet(club.seen.people.length ? "Choose someone to rename them, or to merge two who are one person." : "No game has a named player yet."),
    h("ul", { className: "club-list" }, club.seen.people.map(item)),
  ];
}

function files() {
  return [
    h("h3", {}, "Backup"),
    quiet("One file with every game, the roster and the card. Add it on any phone, or give it to a computer’s report."),
    h("div", { className: "pairs" }, button("Save a backup", () => saveBackup(club), { className: "primary" }), button("Save a flash file", () => saveFlash(club))),
    h("h3", {}, "Reports"),
    filters(),
    h("div", { className: "pairs" }, button("Club report", () => clubReport(club, "club-report")), button("Playtest", () => clubReport(club, "playtest"))),
    quiet("The playtest says how the Gargant fared, for the variant’s author. It names no player."),
    h("h3", {}, seasonName(club.seen.season)),
    button("Start a new season", newSeason),
  ];
}

async function newSeason() {
  const next = Number(club.seen.season) + 1;
  if ((await choose(`Start season ${next}? The standings begin afresh, and the games stay.`, "Cancel", "Start it")) === "Cancel") return "";
  await club.change("new-season");
  return `Season ${next} has begun.`;
}
