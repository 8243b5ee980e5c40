// Files on their way in and out of the page.

import { $ } from "./dom.js";

const MAX_BYTES = 1024 * 1024;
const TYPES = { html: "text/html", txt: "text/plain", md: "text/markdown", csv: "text/csv" };

export const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

export function makeFile(name, contents) {
  return new File([contents], name, { type: TYPES[name.split(".").at(-1)] ?? "application/octet-stream" });
}

export function download(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

// Resolves to { name, bytes } once a file is chosen.
export async function upload() {
  const chooser = $("#file");
  chooser.value = ""; // so that the same file, once mended, can be chosen again
  chooser.click();
  const file = await new Promise((resolve) => (chooser.onchange = () => chooser.files[0] && resolve(chooser.files[0])));
  if (file.size > MAX_BYTES) throw new Error(`${file.name} is over 1 MB, which is more than any record needs.`);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

// Text as editors really save it: UTF-16 with or without its mark, UTF-8, or else Windows' own.
export function decode(bytes) {
  const [first, second] = bytes;
  if (first === 0 || (first === 0xfe && second === 0xff)) return new TextDecoder("utf-16be").decode(bytes);
  if (second === 0 || (first === 0xff && second === 0xfe)) return new TextDecoder("utf-16le").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes).replace(/^ï»¿/, "");
  }
}
