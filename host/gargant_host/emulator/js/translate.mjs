// Turns a run of machine code into one JavaScript function, which node then compiles. This is what
// makes whole games practical: rp2040js decodes every instruction afresh each time it is run.
import { chargeFor } from './cache.mjs';
import { decode, sizeAt } from './thumb.mjs';

const MAX_INSTRUCTIONS = 48;

/** The source of the run that starts at `start`, or null if its first instruction is a rare one. */
function body(start) {
  const lines = [];
  const seen = new Set();
  let cycles = 0;
  let pc = start;
  let cacheLine = -1;

  const fetch = (address) => {
    if (address >> 3 !== cacheLine) lines.push(chargeFor(address));
    cacheLine = address >> 3;
  };

  const leave = (target, extra = 0) => {
    const again = target === start ? 'if (cpu.cycles < cpu.deadline) continue;' : '';
    return `cpu.cycles += ${cycles + extra}; ${again} pc = ${target}; break;`;
  };

  // Follow branches and calls, and leave only where a condition holds or the target is computed.
  while (seen.size < MAX_INSTRUCTIONS && !seen.has(pc)) {
    const instruction = decode(pc);
    if (!instruction) break;
    seen.add(pc);
    fetch(pc);
    fetch(pc + sizeAt(pc) - 2);
    lines.push(instruction.code);
    cycles += instruction.cycles;
    if (instruction.jump) return [...lines, leave(`(${instruction.jump}) & ~1`)].join('\n');
    if (instruction.condition) lines.push(`if (${instruction.condition}) { ${leave(instruction.target, 1)} }`);
    pc = instruction.next ?? pc + 2;
  }
  return seen.size ? [...lines, leave(pc)].join('\n') : null;
}

/** A function that runs the code at `start` and returns the next address. `scope` is what it may name. */
export function translate(start, scope) {
  const source = body(start);
  if (!source) return null;
  const home = (name) => (name[0] === 'r' ? `registers[${name.slice(1)}]` : `cpu.${name}`);
  const names = (pattern) => [...new Set(source.match(pattern))];
  const fetch = names(/\b(r\d+|nz|c|v)\b/g).map((name) => `let ${name} = ${home(name)};`);
  const keep = names(/\b(r\d+|nz|c|v)(?= = )/g).map((name) => `${home(name)} = ${name};`);
  const block = `return function at${start.toString(16)}() {
    let a = 0, b = 0, pc = 0; ${fetch.join(' ')}
    for (;;) { ${source} }
    ${keep.join(' ')} return pc;
  }`;
  return new Function(...Object.keys(scope), block)(...Object.values(scope));
}
