// The text that a program shows its player, and the game's title in it.

import { textOf } from '../literal.ts';
import type { PythonFile } from './file.ts';

/** A banner such as `* Welcome to the Old Mill Game *`, where `title` is `Old Mill Game`. */
const TITLE_LINE = /^\W*(?:Welcome to (?:the )?)?(?<title>[A-Z][\w' :-]{2,50} (?:Game|Adventure))\W*$/;
/** A command or a menu entry that has the shape of a title: `Exit Game`, `Start a New Game`. */
const MENU_ENTRY = /\b(exit|quit|end|leave|new|start|restart|play|save|load)(ing)? (the )?game$/i;

/** Any line of a string that has more than one word is taken to be printed. */
export function printedLinesIn(file: PythonFile): string[] {
  return file
    .nodesOfType('String')
    .flatMap((node) => textOf(file.evaluate(node))?.split('\n') ?? [])
    .map((line) => line.trim())
    .filter((line) => line.includes(' '));
}

export function findTitle(printedLines: readonly string[]): string | undefined {
  return printedLines
    .flatMap((line) => TITLE_LINE.exec(line)?.groups?.title ?? [])
    .find((title) => !MENU_ENTRY.test(title));
}
