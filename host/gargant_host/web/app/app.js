// The web app's box: the firmware runs in this page, and what it changes is stored before it is shown.

import { toBase64 } from "../page/files.js";
import { setDeaf, show, start } from "../page/main.js";
import { warn } from "../page/notices.js";
import { workOffline } from "./offline.js";
import { startPython } from "./python.js";
import { offerSettings, settingsText } from "./settings.js";
import * as store from "./store.js";

const BLANK = toBase64(new Uint8Array(4096).fill(0xff));
const [FRAME_MS, IDLE_MS] = [16, 100];
const LIVELY_MS = 1000; // frames come quickly for this long after anything changes
const LONGEST_STEP_MS = 2000; // more than this, and the phone was asleep
const STUCK_MS = 1500;
const RETRY_MS = 5000;
const ELSEWHERE = "The game is open in another tab, so presses here do not count.";

const tabs = new BroadcastChannel("gargant-box");
let python = null;
let view = {};
let stored = BLANK; // the flash as this tab last read or wrote it
let failedAt = null; // when storing last failed, until it works again
let playing = false; // false while another tab has the game
let queue = Promise.resolve();
let [now, readAt, changedAt, timer] = [0, 0, 0, null];

// Jobs take turns, so that nothing runs between a move and its storing.
function inTurn(job) {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

// The box's clock stands still while the page is hidden.
function boxTime(pageTime = performance.now()) {
  const elapsed = performance.now() - readAt;
  readAt += elapsed;
  if (elapsed < LONGEST_STEP_MS) now += elapsed;
  return Math.round(now + pageTime - readAt);
}

// Calls pocket.py, stores the flash if it changed, and only then shows what else did.
async function run(name, ...given) {
  if (!playing) return;
  const changes = python(name, ...given);
  const flash = changes.flash ?? view.flash;
  const due = failedAt === null ? flash !== stored : flash !== view.flash || performance.now() - failedAt > RETRY_MS;
  if (due) await keep(flash);
  if (!playing) return;
  if (Object.keys(changes).length) {
    changedAt = performance.now();
    view = { ...view, ...changes, checksum: flash };
    show({ ...view, now });
  }
  clearTimeout(timer);
  if (!document.hidden) timer = setTimeout(tick, performance.now() - changedAt < LIVELY_MS ? FRAME_MS : IDLE_MS);
}

function tick() {
  inTurn(() => run("run", boxTime())).catch(giveUp);
}

// Presses made while storage is stuck must not all land later.
async function patiently(storing) {
  let stuck = false;
  const alarm = setTimeout(() => {
    stuck = true;
    setDeaf("Waiting for this browser's storage, so presses do not count.");
  }, STUCK_MS);
  try {
    return await storing;
  } finally {
    clearTimeout(alarm);
    if (stuck) setDeaf();
  }
}

async function keep(flash) {
  try {
    await patiently(store.write("flash", flash, stored));
    stored = flash;
    noteFailure(null);
  } catch (error) {
    if (error instanceof store.Overtaken) stepAside();
    else noteFailure(error);
  }
}

function noteFailure(error) {
  failedAt = error ? performance.now() : null;
  const advice = "so moves are not being saved. Download the record before you leave this page.";
  warn("storage", error && `${store.whyNot(error)}, ${advice}`);
}

// The newest tab plays. If two ever both thought that they did, the store would refuse the slower one's move.
async function takeOver() {
  if (!document.hidden) tabs.postMessage("mine");
  const [flash, settings] = await patiently(Promise.all([store.read("flash", BLANK), store.read("settings", {})]));
  const text = settingsText(settings.value);
  stored = flash.value;
  playing = true;
  noteFailure(flash.error);
  setDeaf();
  offerSettings(settings.value, python("problems", text), applySettings);
  await run("start", stored, text, boxTime());
}

function stepAside() {
  playing = false;
  setDeaf(ELSEWHERE, ["Play here", () => inTurn(takeOver).catch(giveUp)]);
}

// A tab that comes back into view is the newest again. With moves unsaved, only the player can decide that.
async function comeBack() {
  if (view.flash === stored) {
    const { value } = await patiently(store.read("flash", stored));
    if (!playing || value !== stored) return takeOver();
    tabs.postMessage("mine");
  }
  return run("run", boxTime());
}

function applySettings(settings) {
  return ownTurn(async () => {
    const failure = await patiently(store.write("settings", settings)).catch((error) => error);
    await run("start", view.flash, settingsText(settings), boxTime());
    if (failure) throw new Error(`${store.whyNot(failure)}, so these settings will last only until you leave this page.`);
    return python("problems", settingsText(settings));
  });
}

function ownTurn(job) {
  return inTurn(() => (playing ? job() : Promise.reject(new Error("The game is open in another tab."))));
}

function giveUp(error) {
  playing = false;
  setDeaf(`The box has stopped. Saved games are safe. ${error.message ?? error}`, ["Reload", () => location.reload()]);
}

async function begin() {
  python = await startPython();
  await takeOver();
  start({
    send(gesture) {
      const timed = { ...gesture, at: boxTime(gesture.at) };
      inTurn(() => run("take", timed, boxTime())).catch(giveUp);
    },
    flash: () => inTurn(() => view.flash),
    desk: async (request) => python("desk", request),
    loadRecord: (text, name) => ownTurn(() => run("load_record", text, name)),
    loadFlash: (bytes) => ownTurn(() => run("load_flash", toBase64(bytes))),
  });
  tabs.onmessage = () => inTurn(stepAside);
  document.addEventListener("visibilitychange", () => {
    readAt = performance.now();
    if (document.hidden) clearTimeout(timer);
    else inTurn(comeBack).catch(giveUp);
  });
  addEventListener("beforeunload", (event) => view.flash !== stored && event.preventDefault());
  workOffline();
}

inTurn(begin).catch((error) => {
  setDeaf(`This browser cannot run the box: it may be too old, or have WebAssembly turned off. ${error.message ?? error}`);
});
