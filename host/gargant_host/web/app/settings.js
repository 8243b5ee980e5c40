// The form for names and the Gargant's card. It writes a settings.toml, which the firmware reads as its own.

import { $, fillList } from "../page/dom.js";
import { setDrawer } from "../page/drawer.js";
import { telling } from "../page/notices.js";

const form = $("#settings form");
const fields = [...form.querySelectorAll("[name]")];

export function settingsText(settings) {
  const typed = Object.entries(settings).filter(([, value]) => value);
  // A JSON string is also a TOML one. Attacks are typed one a line, and the file has ; between them.
  return typed.map(([key, value]) => `${key} = ${JSON.stringify(value.replace(/\s*\n\s*/g, "; "))}\n`).join("");
}

// `apply` resolves to the problems that it found, as the firmware words them.
export function offerSettings(settings, problems, apply) {
  $("#settings").hidden = false;
  for (const field of fields) field.value = settings[field.name] ?? "";
  fillList($("#problems"), problems);
  const save = telling(async () => {
    const typed = Object.fromEntries(fields.map((field) => [field.name, field.value.trim()]));
    const found = await apply({ ...settings, ...typed });
    fillList($("#problems"), found);
    if (found.length) $("#problems").scrollIntoView({ block: "center" });
    else setDrawer(false);
    return found.length ? "Saved, but see below." : "Settings saved.";
  });
  form.onsubmit = (event) => {
    event.preventDefault();
    save();
  };
}
