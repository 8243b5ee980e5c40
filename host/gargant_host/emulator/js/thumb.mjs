// One Cortex-M0+ instruction as JavaScript source, for translate.mjs to string together.
//
// The source works on r0-r14, on the flags (`nz` is the last result, `c` and `v` are 0 or 1) and on
// the scratch variables a, b. Cycle counts are those of rp2040js.
import { CHARGE_FOR_A, chargeFor } from './cache.mjs';
import { halves, words } from './memory.mjs';

const PC = 15;
const CONDITIONS = [
  'nz === 0', 'nz !== 0', 'c !== 0', 'c === 0', 'nz < 0', 'nz >= 0', 'v !== 0', 'v === 0',
  'c !== 0 && nz !== 0', 'c === 0 || nz === 0', 'nz >>> 31 === v', 'nz >>> 31 !== v',
  'nz !== 0 && nz >>> 31 === v', 'nz === 0 || nz >>> 31 !== v',
]; // prettier-ignore

const signed = (value, bits) => (value << (32 - bits)) >> (32 - bits);
const plain = (code, cycles = 1) => ({ code, cycles });
const result = (to, value) => plain(`${to} = nz = ${value};`);

/** a + b + carry, with all four flags. Subtracting is adding the complement. */
function add(to, left, right, carry = 0) {
  return plain(`a = ${left}; b = ${right}; nz = a + b + ${carry} | 0;
    c = (a & b | (a | b) & ~nz) >>> 31; v = ((a ^ nz) & (b ^ nz)) >>> 31; ${to ? `${to} = nz;` : ''}`);
}
const subtract = (to, left, right, carry = 1) => add(to, left, `~${right}`, carry);

// ROM, flash and RAM are read in place. Anything else is a peripheral.
const VIEWS = { 1: 'bytes[a]', 2: 'halves[a >> 1]', 4: 'words[a >> 2]' };
function load(size, to, address, extend = '') {
  const value = `(a & 0xcf000000) === 0 ? ${VIEWS[size]} : readBus(a, ${size})`;
  return plain(`a = ${address} | 0; ${CHARGE_FOR_A} ${to} = (${value}) ${extend} | 0;`, 2);
}
function store(size, from, address) {
  const write = `if (a >> 24 === 0x20) ${VIEWS[size]} = ${from}; else writeBus(a, ${size}, ${from});`;
  return plain(`a = ${address} | 0; ${write}`, 2);
}

function shiftByConstant(kind, to, from, count) {
  if (kind === 0 && count === 0) return result(to, from);
  if (kind === 0) return plain(`c = ${from} >> ${32 - count} & 1; ${to} = nz = ${from} << ${count};`);
  const whole = kind === 1 ? '0' : `${from} >> 31`; // a count of 0 stands for 32
  const value = count === 0 ? whole : `${from} ${kind === 1 ? '>>>' : '>>'} ${count}`;
  return plain(`c = ${from} >> ${(count + 31) % 32} & 1; ${to} = nz = ${value};`);
}

function arithmetic(operation, d, m) {
  const shift = (carry, value) =>
    plain(`a = ${m} & 255; if (a !== 0) { c = ${carry}; ${d} = ${value}; } nz = ${d};`);
  return [
    result(d, `${d} & ${m}`),
    result(d, `${d} ^ ${m}`),
    shift(`a > 32 ? 0 : ${d} >> 32 - a & 1`, `a > 31 ? 0 : ${d} << a`),
    shift(`a > 32 ? 0 : ${d} >> a - 1 & 1`, `a > 31 ? 0 : ${d} >>> a | 0`),
    shift(`${d} >> Math.min(a - 1, 31) & 1`, `${d} >> Math.min(a, 31)`),
    add(d, d, m, 'c'),
    subtract(d, d, m, 'c'),
    shift(`${d} >> a - 1 & 1`, `${d} >>> a | ${d} << 32 - a`),
    plain(`nz = ${d} & ${m};`),
    subtract(d, 0, m),
    subtract(null, d, m),
    add(null, d, m),
    result(d, `${d} | ${m}`),
    result(d, `Math.imul(${d}, ${m})`),
    result(d, `${d} & ~${m}`),
    result(d, `~${m}`),
  ][operation];
}

/** ADD, CMP, MOV, BX and BLX, which can reach all sixteen registers. */
function highRegisters(op, pc) {
  const name = (number) => (number === PC ? pc + 4 : `r${number}`);
  const target = ((op >> 4) & 8) | (op & 7);
  const [d, m] = [name(target), name((op >> 3) & 15)];
  const operation = (op >> 8) & 3;
  if (operation === 1) return subtract(null, d, m);
  if (operation === 3) return { code: `b = ${m}; ${op & 0x80 ? `r14 = ${pc + 3};` : ''}`, cycles: 2, jump: 'b' };
  const value = operation === 0 ? `${d} + ${m} | 0` : m;
  return target === PC ? { code: '', cycles: 2, jump: value } : plain(`${d} = ${value};`);
}

const listed = (op) => [0, 1, 2, 3, 4, 5, 6, 7].filter((n) => (op >> n) & 1).map((n) => `r${n}`);

function push(op) {
  const names = [...listed(op), ...(op & 0x100 ? ['r14'] : [])];
  const stores = names.map((name, i) => `words[(r13 >> 2) + ${i}] = ${name};`);
  return plain(`r13 = r13 - ${4 * names.length} | 0; ${stores.join(' ')}`, 1 + listed(op).length);
}

function pop(op) {
  const names = [...listed(op), ...(op & 0x100 ? ['b'] : [])];
  const loads = names.map((name, i) => `${name} = words[(r13 >> 2) + ${i}] | 0;`);
  const code = `${loads.join(' ')} r13 = r13 + ${4 * names.length} | 0;`;
  return op & 0x100 ? { code, cycles: 2 + names.length, jump: 'b' } : plain(code, 1 + names.length);
}

function loadOrStoreMany(op, base) {
  const names = listed(op);
  const loading = op & 0x800;
  const moves = names.map((name, i) => (loading ? load : store)(4, name, `b + ${4 * i}`).code);
  const advance = loading && names.includes(base) ? '' : `${base} = b + ${4 * names.length} | 0;`;
  return plain(`b = ${base}; ${moves.join(' ')} ${advance}`, 1 + names.length);
}

function miscellaneous(op, d, m) {
  if (op >> 8 === 0xb0) return plain(`r13 = r13 ${op & 0x80 ? '-' : '+'} ${4 * (op & 0x7f)} | 0;`);
  if (op >> 8 === 0xb2) {
    return plain(`${d} = ${m} ${['<< 16 >> 16', '<< 24 >> 24', '& 0xffff', '& 0xff'][(op >> 6) & 3]};`);
  }
  if (op >> 9 === 0x5a) return push(op);
  if (op >> 9 === 0x5e) return pop(op);
  if (op === 0xb672) return plain('cpu.core.PM = true;'); // CPSID
  return null;
}

function wide(op, second, pc) {
  if (op >> 11 === 0x1e && (second & 0xd000) === 0xd000) {
    const sign = (op >> 10) & 1;
    const high = (sign << 2) | ((~((second >> 13) ^ sign) & 1) << 1) | (~((second >> 11) ^ sign) & 1);
    const offset = signed((high << 22) | ((op & 0x3ff) << 12) | ((second & 0x7ff) << 1), 25);
    return { code: `r14 = ${pc + 5};`, cycles: 3, next: pc + 4 + offset }; // BL
  }
  if (op === 0xf3bf) return { code: '', cycles: 3, next: pc + 4 }; // a memory barrier
  if (op === 0xf3ef && (second & 0xff) === 16) {
    return { code: `r${(second >> 8) & 15} = cpu.core.PM ? 1 : 0;`, cycles: 3, next: pc + 4 }; // MRS PRIMASK
  }
  return null;
}

/** In bytes. */
export const sizeAt = (pc) => (halves[pc >> 1] >> 11 > 28 ? 4 : 2);

/**
 * Returns { code, cycles }, and for a branch one of: `next`, a known address; `jump`, source for an
 * address; `condition` with `target`. Returns null for the rare instructions that are left to rp2040js.
 */
export function decode(pc) {
  const op = halves[pc >> 1];
  const [d, n, m, high] = [0, 3, 6, 8].map((shift) => `r${(op >> shift) & 7}`);
  const [imm5, imm8] = [(op >> 6) & 31, op & 255];
  const literal = ((pc + 4) & ~3) + 4 * imm8;
  const transfer = op & 0x800 ? load : store;
  switch (op >> 11) {
    case 0: case 1: case 2:
      return shiftByConstant(op >> 11, d, n, imm5);
    case 3:
      return (op & 0x200 ? subtract : add)(d, n, op & 0x400 ? (op >> 6) & 7 : m);
    case 4:
      return result(high, imm8);
    case 5:
      return subtract(null, high, imm8);
    case 6:
      return add(high, high, imm8);
    case 7:
      return subtract(high, high, imm8);
    case 8:
      return op & 0x400 ? highRegisters(op, pc) : arithmetic((op >> 6) & 15, d, n);
    case 9:
      return plain(`${chargeFor(literal)} ${high} = ${words[literal >> 2]};`, 2);
    case 10: case 11: {
      const [move, size, extend] = [
        [store, 4], [store, 2], [store, 1], [load, 1, '<< 24 >> 24'],
        [load, 4], [load, 2], [load, 1], [load, 2, '<< 16 >> 16'],
      ][(op >> 9) & 7];
      return move(size, d, `${n} + ${m}`, extend);
    }
    case 12: case 13:
      return transfer(4, d, `${n} + ${4 * imm5}`);
    case 14: case 15:
      return transfer(1, d, `${n} + ${imm5}`);
    case 16: case 17:
      return transfer(2, d, `${n} + ${2 * imm5}`);
    case 18:
      return plain(`words[(r13 >> 2) + ${imm8}] = ${high};`, 2);
    case 19:
      return plain(`${high} = words[(r13 >> 2) + ${imm8}] | 0;`, 2);
    case 20:
      return plain(`${high} = ${literal};`);
    case 21:
      return plain(`${high} = r13 + ${4 * imm8} | 0;`);
    case 22: case 23:
      return miscellaneous(op, d, n);
    case 24: case 25:
      return loadOrStoreMany(op, high);
    case 26: case 27: {
      const condition = CONDITIONS[(op >> 8) & 15];
      return condition ? { code: '', cycles: 1, condition, target: pc + 4 + 2 * signed(imm8, 8) } : null;
    }
    case 28:
      return { code: '', cycles: 2, next: pc + 4 + 2 * signed(op, 11) };
    default:
      return wide(op, halves[(pc >> 1) + 1], pc);
  }
}
