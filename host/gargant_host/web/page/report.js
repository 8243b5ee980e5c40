// Shows a report, and shares or saves it in the form that the player picks.

import { $ } from "./dom.js";
import { download } from "./files.js";

let files = {}; // by suffix. All are made beforehand, since a browser shares only straight after a touch.

export function showReport(forms) {
  files = forms;
  return files.html.text().then((page) => {
    $("#report iframe").srcdoc = page;
    $("#report").showModal();
  });
}

const picked = () => files[$("#report select").value];

async function share() {
  const file = picked();
  const asText = !file.name.endsWith(".html") && !file.name.endsWith(".csv"); // to paste into a chat
  try {
    await navigator.share(asText ? { text: await file.text() } : { files: [file] });
  } catch (error) {
    if (error.name !== "AbortError") download(file); // that one is only the player's change of mind
  }
}

$("#share").hidden = !navigator.share;
$("#share").addEventListener("click", share);
$("#save-report").addEventListener("click", () => download(picked()));
