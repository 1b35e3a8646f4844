// The escape codes that set a terminal's modes: to take it over, to hand it back, and around each frame.
import type { Capabilities } from './terminal.ts';

/** A setting of the terminal: how we want it, and how a shell does. */
interface Mode {
  readonly enter: string;
  readonly leave: string;
}

const turnOn = (mode: number): Mode => ({ enter: `\x1b[?${mode}h`, leave: `\x1b[?${mode}l` });
const turnOff = (mode: number): Mode => ({ enter: `\x1b[?${mode}l`, leave: `\x1b[?${mode}h` });

const ALTERNATE_SCREEN = 1049;
const CURSOR = 25;
const LINE_WRAP = 7;
const BRACKETED_PASTE = 2004;
const MOUSE_BUTTONS = 1000;
const MOUSE_MOTION = 1003;
const WHEEL_AS_ARROWS = 1007;
const SGR_MOUSE_REPORTS = 1006;
const SYNCHRONIZED_OUTPUT = 2026;

const ERASE_SCREEN = '\x1b[0m\x1b[H\x1b[J';

/** Unless the mouse is reported, terminals send the wheel as arrow keys, which would move the player. */
function mouseModes({ mouse }: Capabilities, wantsMouse: boolean): Mode[] {
  if (!mouse) return [];
  return wantsMouse
    ? [MOUSE_BUTTONS, MOUSE_MOTION, SGR_MOUSE_REPORTS].map(turnOn)
    : [turnOff(WHEEL_AS_ARROWS)];
}

function modesFor(capabilities: Capabilities, wantsMouse: boolean): Mode[] {
  const modes = [turnOff(CURSOR), turnOff(LINE_WRAP), turnOn(BRACKETED_PASTE)];
  if (capabilities.alternateScreen !== 'no') modes.unshift(turnOn(ALTERNATE_SCREEN));
  return [...modes, ...mouseModes(capabilities, wantsMouse)];
}

/** Takes the mouse, or gives it back to the terminal so that text can be selected. */
export function switchMouseCodes(capabilities: Capabilities, wantsMouse: boolean): string {
  const leaving = mouseModes(capabilities, !wantsMouse).map(({ leave }) => leave);
  const entering = mouseModes(capabilities, wantsMouse).map(({ enter }) => enter);
  return [...leaving, ...entering].join('');
}

/** Where there may be only one screen, the shell's text is scrolled away, so that it is not drawn over. */
export function enterCodes(capabilities: Capabilities, wantsMouse: boolean, rows: number): string {
  const codes = modesFor(capabilities, wantsMouse).map(({ enter }) => enter);
  return codes.join('') + (capabilities.alternateScreen === 'yes' ? '' : '\n'.repeat(rows));
}

/** The screen is always erased, as a terminal may have had its alternate screen turned off. */
export function leaveCodes(capabilities: Capabilities, wantsMouse: boolean): string {
  const codes = modesFor(capabilities, wantsMouse).map(({ leave }) => leave);
  return ERASE_SCREEN + codes.reverse().join('');
}

/** A frame may arrive in pieces, so the terminal is asked to show none of it until it has all. Others ignore this. */
export function synchronized(frame: string): string {
  const { enter, leave } = turnOn(SYNCHRONIZED_OUTPUT);
  return enter + frame + leave;
}
