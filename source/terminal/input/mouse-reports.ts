// Reads the mouse's reports, in the SGR form that modes.ts asks for.
import { ESC } from './keys.ts';
import type { MouseReport } from './mouse-router.ts';

export const REPORT_START = `${ESC}[<`;

/** The button, the column and the row, then M for a press or a motion and m for a release: `ESC [<0;12;5M`. */
const REPORT = new RegExp(`${ESC}\\[<(\\d+);(\\d+);(\\d+)([Mm])`, 'g');

/** Shift, Alt and Ctrl, which make no difference here. */
const MODIFIER_BITS = 4 | 8 | 16;
/** By the button's code. A drag, 32, is a motion like any other. */
const KINDS: Readonly<Record<number, MouseReport['kind']>> = {
  0: 'click',
  2: 'rightClick',
  32: 'motion',
  35: 'motion',
  64: 'wheelUp',
  65: 'wheelDown',
};

/** Cuts input into the mouse's reports and the text between them, in order. Of a run of motions, the last is kept. */
export function splitMouseReports(input: string): (MouseReport | string)[] {
  const parts: (MouseReport | string)[] = [];
  let end = 0;
  for (const { 0: whole, 1: button, 2: column, 3: row, 4: action, index } of input.matchAll(REPORT)) {
    if (index > end) parts.push(input.slice(end, index));
    end = index + whole.length;
    const kind = KINDS[Number(button) & ~MODIFIER_BITS];
    if (!kind || action === 'm') continue;
    const last = parts.at(-1);
    if (kind === 'motion' && typeof last === 'object' && last.kind === 'motion') parts.pop();
    parts.push({ kind, x: Number(column) - 1, y: Number(row) - 1 });
  }
  return end < input.length ? [...parts, input.slice(end)] : parts;
}
