// The escape codes that take a terminal over, and those that hand it back.
import type { Capabilities } from './capabilities.ts';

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
const SGR_MOUSE_REPORTS = 1006;

const ERASE_SCREEN = '\x1b[0m\x1b[H\x1b[J';

function modesFor({ alternateScreen, mouse }: Capabilities): Mode[] {
  const modes = [turnOff(CURSOR), turnOff(LINE_WRAP), turnOn(BRACKETED_PASTE)];
  if (alternateScreen !== 'no') modes.unshift(turnOn(ALTERNATE_SCREEN));
  // Unless the mouse is reported, terminals send the wheel as arrow keys.
  if (mouse) modes.push(turnOn(MOUSE_BUTTONS), turnOn(SGR_MOUSE_REPORTS));
  return modes;
}

/** Where there may be only one screen, the shell's text is scrolled away, so that it is not drawn over. */
export function enterCodes(capabilities: Capabilities, rows: number): string {
  const codes = modesFor(capabilities).map(({ enter }) => enter);
  return codes.join('') + (capabilities.alternateScreen === 'yes' ? '' : '\n'.repeat(rows));
}

/** The screen is always erased, as a terminal may have had its alternate screen turned off. */
export function leaveCodes(capabilities: Capabilities): string {
  const codes = modesFor(capabilities).map(({ leave }) => leave);
  return ERASE_SCREEN + codes.reverse().join('');
}
