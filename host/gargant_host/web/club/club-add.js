// Adds games from files or a real box. Nothing changes until the user has seen what would.

import { h } from "../page/dom.js";
import { decode, toBase64, upload } from "../page/files.js";
import { warn } from "../page/notices.js";
import { canPull, pull } from "../page/serial.js";
import { openGame, openPaperGame } from "./club-game.js";
import { button, count, drawn, newId, opener, sheet, working } from "./club-parts.js";

const FILES_AT_A_TIME = 10;
const MOST_LINES = 20;
const SECTOR = 4096;

export function addGames(club) {
  const way = (label, words, action) => h("li", {}, opener([h("b", {}, label), h("span", { className: "quiet" }, words)], action));
  const close = () => page.close();
  const ways = [
    way("From files", "Any number of records, backups and flash files", async () => weigh(club, (await upload({ many: true })).map(forPython), close)),
    canPull && way("From a box", "Plugged in by USB", () => fromBox(club, close)),
    way("A paper game", "The players and the result", () => openPaperGame(club, close)),
  ];
  const page = sheet("Add games", h("ul", { className: "club-list" }, ways), h("p", { className: "quiet" }, "A game that is here already is never added twice."));
}

const inSectors = (bytes) =>
  Array.from({ length: Math.ceil(bytes.length / SECTOR) }, (_, at) => toBase64(bytes.subarray(at * SECTOR, (at + 1) * SECTOR)));

// As flash_in() in records/backup.py, which has the last word. No text has eight bytes of 0xFF in a row.
function forPython({ name, bytes, modified }) {
  const hasHeader = decode(bytes.subarray(0, 4)) === "GBOX" && (bytes[4] ^ bytes[5]) === 0xff;
  const isFlash = hasHeader || /\.bin$/i.test(name) || (bytes.length >= SECTOR && bytes.subarray(SECTOR - 8, SECTOR).every((byte) => byte === 0xff));
  return { name, when: Math.min(modified ?? Infinity, Date.now()), ...(isFlash ? { bytes: inSectors(bytes) } : { lines: decode(bytes).split("\n") }) };
}

async function fromBox(club, done) {
  const greeting = async () => (await club.ask("greeting")).text;
  const { bytes, saved } = await pull(greeting, (heard) => club.ask("hear", { heard: inSectors(heard) }));
  const remarks = saved ? [] : ["The box is playing on unsaved, so its latest moves are missing."];
  await weigh(club, [{ name: "the box", when: Date.now(), bytes }], done, remarks);
}

const theFirstOf = (lines) => (lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), `And ${lines.length - MOST_LINES} more.`] : lines);

async function weigh(club, files, done, remarks = []) {
  const batch = newId();
  try {
    for (let at = 0; at < files.length; at += FILES_AT_A_TIME) {
      warn("working", files.length > 1 ? `Reading ${at + 1} of ${files.length}…` : "Reading…", { bad: false });
      await drawn();
      await club.ask("arrive", { batch, files: files.slice(at, at + FILES_AT_A_TIME) });
    }
  } finally {
    warn("working", "");
  }
  const found = await working("Comparing…", () => club.ask("weigh", { batch }));
  remarks.push(...found.remarks);
  const figures = [[found.new, "new"], [found.updated, "updated"], [found.same, "already here"]];
  const revive = h("input", { type: "checkbox", role: "switch" });
  const add = async () => {
    const { only, changed, faults } = await club.change("merge", { batch, revive: revive.checked });
    club.reveal(changed);
    page.close();
    done();
    if (faults.length) throw new Error(`The rest were added, but ${count(faults.length, "game")} could not be. ${faults[0]}.`);
    const added = found.new + (revive.checked ? found.staying_deleted : 0);
    if (club.seen.games.some((game) => game.id === only && game.result === "Unfinished" && !game.deleted)) await openGame(club, only); // to play on
    return `Added ${count(added, "game")}` + (found.updated ? `, and updated ${found.updated}.` : ".");
  };
  const note = (words) => h("p", { className: "club-note" }, words);
  const page = sheet(
    "Add these games?",
    h("ul", { className: "club-figures" }, figures.map(([number, label]) => h("li", {}, h("b", {}, number), ` ${label}`))),
    found.deleted > 0 && note(`The backup has ${count(found.deleted, "game")} as deleted, which will go to Deleted games here too.`),
    found.later_season && note(`This moves the club on to season ${found.later_season}. New games will count in it.`),
    found.roster && note("The backup’s roster will be added, and its card if you have none."),
    found.staying_deleted > 0 && h("label", { className: "switch" }, revive, `Bring back ${count(found.staying_deleted, "deleted game")}`),
    theFirstOf(remarks).map(note),
    theFirstOf(found.changes).map((words) => h("p", {}, words)),
    h("div", { className: "pairs" }, button("Cancel", () => page.close()), button("Add them", add, { className: "primary", disabled: !found.readable })),
  );
}
