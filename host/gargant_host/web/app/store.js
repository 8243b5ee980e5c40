// Keeps the flash and the settings in IndexedDB, which says when a write has reached the disk.

const SHELF = "box";

// Another tab has saved a move that this one has not seen.
export class Overtaken extends Error {}

let database = null;

function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("gargant-box", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

// Gives `decide` what is stored under a key, and stores what it returns, with no other tab in between.
async function update(key, decide, retry = true) {
  try {
    const transaction = (await (database ??= open())).transaction(SHELF, "readwrite", { durability: "strict" });
    await new Promise((resolve, reject) => {
      const shelf = transaction.objectStore(SHELF);
      shelf.get(key).onsuccess = ({ target }) => {
        try {
          shelf.put(decide(target.result), key);
        } catch (error) {
          reject(error);
        }
      };
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("The write was abandoned."));
    });
  } catch (error) {
    if (error instanceof Overtaken) throw error;
    database = null; // a phone may drop the connection while the page is in the background
    if (!retry) throw error;
    await update(key, decide, false);
  }
}

// Resolves to { value, error }. It writes the value back, so that storage which is full is found out now.
export async function read(key, otherwise) {
  let value = otherwise;
  const error = await update(key, (stored) => (value = stored ?? otherwise)).catch((failure) => failure);
  return { value, error };
}

// If `expected` is given, it must be what is stored, unless nothing is.
export function write(key, value, expected = undefined) {
  return update(key, (stored) => {
    if (expected !== undefined && stored !== undefined && stored !== expected) throw new Overtaken();
    return value;
  });
}

export function whyNot(error) {
  return error.name === "QuotaExceededError" ? "This browser's storage is full" : "This browser is blocking storage";
}
