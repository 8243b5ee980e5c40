// The form for names and the Gargant's card. It writes a settings.toml, which the firmware reads as its own.

import { $, fillList } from "../page/dom.js";
import { docked, setDrawer } from "../page/drawer.js";
import { telling } from "../page/notices.js";

const form = $("#settings form");
const fields = [...form.querySelectorAll("[name]")];

export function settingsText(settings) {
  const typed = Object.entries(settings).filter(([, value]) => value);
  // A JSON string is also a TOML one. Attacks are typed one a line, and the file has ; between them.
  return typed.map(([key, value]) => `${key} = ${JSON.stringify(value.replace(/\s*\n\s*/g, "; "))}\n`).join("");
}

// The firmware names a setting as its file does, and the player knows it by its label.
function listProblems(problems) {
  const label = (name) => form.elements[name]?.labels[0].firstChild.data.split(",")[0].trim() ?? name;
  fillList($("#problems"), problems.map((problem) => problem.replace(/\b(PLAYER|GARGANT)\w+/, label)));
}

// `apply` resolves to the problems that it found, as the firmware words them.
export function offerSettings(settings, problems, apply) {
  let edited = false;
  $("#settings").hidden = false;
  for (const field of fields) field.value = settings[field.name] ?? "";
  listProblems(problems);
  const save = telling(async () => {
    edited = false;
    const typed = Object.fromEntries(fields.map((field) => [field.name, field.value.trim()]));
    const found = await apply({ ...settings, ...typed });
    listProblems(found);
    if (!found.length) {
      setDrawer(false);
      return "Settings saved.";
    }
    if (!docked()) setDrawer(true);
    $("#settings").open = true;
    $("#problems").scrollIntoView({ block: "center" });
    return "Saved, but see below.";
  });
  form.oninput = () => (edited = true);
  $("#drawer").onclose = () => edited && save(); // on a phone, the way out is in view and Save is not
  form.onsubmit = (event) => {
    event.preventDefault();
    save();
  };
}
