// The buzzer: a square wave that follows the firmware's changes of pitch.

import { $ } from "./dom.js";

const REMEMBERED = "gargant-box sound";
const DELAY = 0.05; // seconds: changes arrive in batches, and this keeps their rhythm
const toggle = $("#sound");
let audio, oscillator, volume;
let heard = null; // the serial number of the last change

// Browsers allow sound only after a touch or a key.
function wake() {
  if (!toggle.checked) return;
  if (!audio && window.AudioContext) {
    audio = new AudioContext();
    oscillator = new OscillatorNode(audio, { type: "square" });
    volume = new GainNode(audio, { gain: 0 });
    oscillator.connect(new BiquadFilterNode(audio, { frequency: 4000 })).connect(volume).connect(audio.destination);
    oscillator.start();
  }
  audio?.resume();
}
for (const type of ["pointerdown", "pointerup", "keydown"]) addEventListener(type, wake, true);
toggle.addEventListener("change", quieten);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return;
  forget();
  audio?.suspend(); // even silence costs battery
});

try {
  toggle.checked = localStorage.getItem(REMEMBERED) !== "off";
  toggle.addEventListener("change", () => localStorage.setItem(REMEMBERED, toggle.checked ? "on" : "off"));
} catch {
  // Storage is blocked, so the switch lasts as long as the page.
}

export function play(tones, now) {
  for (const [serial, ms, hz] of tones) {
    if (heard === null || serial <= heard || !audio || !toggle.checked) continue;
    const when = audio.currentTime + Math.max(0, DELAY + (ms - now) / 1000);
    if (hz) oscillator.frequency.setValueAtTime(hz, when);
    volume.gain.setTargetAtTime(hz ? 0.05 : 0, when, 0.002);
  }
  heard = tones.at(-1)?.[0] ?? 0;
}

// For when the page stops hearing from the box: a note must not be left hanging.
export function forget() {
  heard = null;
  quieten();
}

function quieten() {
  volume?.gain.cancelScheduledValues(0).setValueAtTime(0, audio.currentTime);
}
