// A model of the cache in front of the flash chip: 16 KB, two ways, 8-byte lines (RP2040 datasheet,
// section 2.6.3). Only the time is modelled, since the bytes are always read straight from memory.mjs.
import { FLASH } from './memory.mjs';

// Worked out from the boot stage's clock divider, and not checked on a board.
const DEFAULT_MISS_CYCLES = 120;
const SETS = 1024;

const setting = process.env.FLASH_MISS_CYCLES || `${DEFAULT_MISS_CYCLES}`;
const MISS_CYCLES = Number(setting);

export function checkMissCycles() {
  if (!/^\d{1,4}$/.test(setting)) throw new Error(`FLASH_MISS_CYCLES is '${setting}'; expected 0 to 9999`);
}

/** The lines that each set holds: first the one read last, then the other. */
export const tags = new Int32Array(2 * SETS);

const isCharged = (address) => MISS_CYCLES > 0 && address >> 24 === FLASH >> 24;
const setOf = (line) => (line & (SETS - 1)) << 1;

/** The cycles lost in reading a line, which is an address in flash divided by 8. */
export function readLine(line) {
  const set = setOf(line);
  const latest = tags[set];
  if (latest === line) return 0;
  const hit = tags[set + 1] === line;
  tags[set + 1] = latest;
  tags[set] = line;
  return hit ? 0 : MISS_CYCLES;
}

/** The cycles lost in reading `count` bytes from anywhere. */
export function readCycles(address, count) {
  if (!count || !isCharged(address)) return 0;
  let cycles = 0;
  for (let line = address >> 3; line <= (address + count - 1) >> 3; line++) cycles += readLine(line);
  return cycles;
}

export function flushCache() {
  tags.fill(0);
}

// The same as source, for translated code.

/** For an address that is known now. Most reads hit, so that case is spared the call. */
export function chargeFor(address) {
  const line = address >> 3;
  return isCharged(address) ? `if (tags[${setOf(line)}] !== ${line}) cpu.cycles += readLine(${line});` : '';
}

/** For the address in the variable `a`. */
export const CHARGE_FOR_A = MISS_CYCLES ? `if (a >> 24 === ${FLASH >> 24}) cpu.cycles += readLine(a >> 3);` : '';
