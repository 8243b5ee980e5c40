// Starts MicroPython, with the firmware and the reports on its drive. site.py has put both in the page.

import { $ } from "../page/dom.js";
import { fromBase64 } from "../page/files.js";

const HEAP_BYTES = 8 * 1024 * 1024;
const STACK_WORDS = 16 * 1024;

// Resolves to a function that calls one of pocket.py's, with anything that JSON can carry.
export async function startPython() {
  const url = `data:application/wasm;base64,${$("#wasm").textContent}`;
  const zipped = new Blob([fromBase64($("#drive").textContent)]).stream();
  const [python, files] = await Promise.all([
    globalThis.loadMicroPython({ url, heapsize: HEAP_BYTES, pystack: STACK_WORDS }),
    new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).json(),
  ]);
  for (const [path, bytes] of Object.entries(files)) { // each letter of `bytes` is one byte
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, new Uint8Array(bytes.length).map((_, at) => bytes.charCodeAt(at)));
  }
  // Without this, slow stand-ins written in Python would hide built-in modules such as binascii.
  python.runPython("import sys; sys.path.remove('.frozen')");
  const { call } = python.pyimport("gargant_host.web.app.pocket");
  return (name, ...given) => {
    const { value, refusal } = JSON.parse(call(name, JSON.stringify(given)));
    if (refusal) throw new Error(refusal);
    return value;
  };
}
