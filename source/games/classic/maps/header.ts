// Reads the lines above a map's grid, which give its name and the gold to win. People write these in many ways.
import { type FilePosition, type Problem, ReadError, warning } from '../../../engine/problem.ts';
import { adviceOn, nearestName, type Synonyms } from '../../../parsing/advice.ts';
import type { NumberedLine } from '../../../parsing/lines.ts';
import { quote } from '../../../util/text.ts';

/** "name Cave", "Name: Cave" or "name=Cave", capturing "Cave". */
const NAME_LINE = /^name(?:\s*[:=]|\s|$)\s*(.*)$/i;
/** "win 2", "Win: 2" or "win2", capturing "2". It does not match "Winter". */
const WIN_LINE = /^win(?:\s*[:=]|\s|$|(?=[-\d]))\s*(.*)$/i;
/** A win line without its word: "2". It matches "-1" and "2.5" too, so that they can be refused by name. */
const BARE_NUMBER = /^[-+]?\d[\d.,]*$/;
/** "2" or "+2". */
const WHOLE_NUMBER = /^\+?\d{1,9}$/;
/** A valid win line in any form: "win: 2" or "2". */
const PLAIN_WIN_LINE = /^(win[\s:=]*)?\d+$/i;
/** A line that begins with wall or floor, such as "#..G#", is surely a row of the grid. */
const STARTS_WITH_GROUND = /^[#.]/;
/** "PG.E" may be a row, but so may the title "Passage", so this is trusted only below the win line. */
const ONLY_TILES = /^[#.EGPBLHSA ]+$/i;

/** The "bots" of "bots 3" or "bots: 3". */
const FIRST_WORD = /^[^\s:=]*/;

const FIELDS = ['name', 'win'];
const SYNONYMS: Synonyms = { name: ['title', 'map'], win: ['gold', 'goal', 'target'] };
const MAX_WARNINGS = 20;
/** Enough for every warning, the two lines that are used, and one more to show that there are others. */
const MAX_LINES_KEPT = MAX_WARNINGS + 3;

/** How much of a text is searched to tell its format. */
const SNIFF_LENGTH = 4000;

/** What the top of a map file says. */
interface Header {
  readonly name: string | undefined;
  readonly win: { readonly gold: number; readonly position: FilePosition } | undefined;
  /** The grid's first line, if there is a grid. */
  readonly firstRow: NumberedLine | undefined;
  readonly warnings: readonly Problem[];
}

/** A line of the header. A title is a line that is neither of the others. */
interface HeaderLine {
  readonly kind: 'name' | 'win' | 'title';
  readonly text: string;
  readonly position: FilePosition;
}

/** A win line and a row of tiles near the top. The other formats could have both, but they have braces too. */
export function looksLikeClassicMap(text: string): boolean {
  const lines = text
    .slice(0, SNIFF_LENGTH)
    .split('\n')
    .map((line) => line.trim());
  return (
    !text.includes('{') &&
    lines.some((line) => PLAIN_WIN_LINE.test(line)) &&
    lines.some((line) => STARTS_WITH_GROUND.test(line))
  );
}

/** Takes lines up to the grid's first. With no name line, the last line that is nothing else serves as the name. */
export function readHeader(lines: Iterator<NumberedLine>): Header {
  let name: string | undefined;
  let win: Header['win'];
  let badWin: ReadError | undefined;
  let firstRow: NumberedLine | undefined;
  const read: HeaderLine[] = [];
  const last: Partial<Record<HeaderLine['kind'], HeaderLine>> = {};

  function note(kind: HeaderLine['kind'], { number, text }: NumberedLine): void {
    const trimmed = text.trim();
    const position = { line: number, column: text.length - trimmed.length + 1 };
    const line = { kind, text: trimmed, position };
    last[kind] = line;
    if (read.length < MAX_LINES_KEPT) read.push(line);
  }

  /** Takes in what a line gives, and says which kind it is. */
  function readLine({ number, text }: NumberedLine): HeaderLine['kind'] {
    const line = text.trim();
    const nameText = NAME_LINE.exec(line)?.[1];
    if (nameText !== undefined) {
      name = nameText;
      return 'name';
    }
    const isBareWin = !win && BARE_NUMBER.test(line);
    const winText = isBareWin ? line : WIN_LINE.exec(line)?.[1];
    if (winText === undefined) return 'title';
    const position = { line: number, column: text.lastIndexOf(winText) + 1 };
    if (WHOLE_NUMBER.test(winText)) {
      win = { gold: Number(winText), position };
      return 'win';
    }
    // "Win or die" may be a title, so this is an error only if there is no real win line.
    badWin ??= new ReadError(`win must be a whole number, 0 or more, not ${quote(winText)}`, position);
    return 'title';
  }

  // A for-of loop would close the iterator, and the grid is still to be read from it.
  for (let next = lines.next(); !next.done; next = lines.next()) {
    const line = next.value.text.trim();
    if (STARTS_WITH_GROUND.test(line) || (win && ONLY_TILES.test(line))) {
      firstRow = next.value;
      break;
    }
    note(readLine(next.value), next.value);
  }

  if (badWin && !win) throw badWin;
  const warnings = warnOfUnused(read, [last.name ?? last.title, last.win]);
  return { name: name ?? last.title?.text, win, firstRow, warnings };
}

function warnOfUnused(lines: readonly HeaderLine[], used: readonly (HeaderLine | undefined)[]): Problem[] {
  const warnings = lines.slice(0, MAX_WARNINGS).flatMap((line) => {
    const { kind, text, position } = line;
    const word = FIRST_WORD.exec(text)?.[0] ?? '';
    if (used.includes(line)) {
      const isSlip = kind === 'title' && nearestName(word, ['name']) !== undefined;
      return isSlip
        ? warning(`all of ${quote(text)} is read as the map's name; did you mean "name"?`, position)
        : [];
    }
    const message =
      kind === 'title'
        ? `${quote(text)} is not a name or win line, so it is left out; ${adviceOn(word, FIELDS, SYNONYMS)}`
        : `there is a later ${kind} line, so this one is left out`;
    return warning(message, position);
  });
  const next = lines.slice(MAX_WARNINGS).find((line) => !used.includes(line));
  return next ? [...warnings, warning('more lines are left out, from this one on', next.position)] : warnings;
}
