// Reads a floor file: lines that each begin with a word, and a drawing in the symbols of LOOK. docs/maps.md describes it.
import { sortBy, uniq } from 'es-toolkit';
import type { MapFile, ReadResult } from '../../../engine/maps.ts';
import { error, FILE_START, type FilePosition, type Problem, ReadError } from '../../../engine/problem.ts';
import { DIRECTION_NAMES, DIRECTIONS } from '../../../engine/space.ts';
import { adviceOn, type Synonyms } from '../../../parsing/advice.ts';
import { filledLines, type NumberedLine } from '../../../parsing/lines.ts';
import { plural, quote, withoutExtension } from '../../../util/text.ts';
import { FOES } from '../content/foes.ts';
import { MOST_ABILITIES, RELICS } from '../content/relics.ts';
import { COUNTS, type SingleFloor } from '../play/single-floor.ts';
import {
  type Board,
  FLOOR_KIND_IDS,
  FOE_KINDS,
  type Foe,
  GOAL_IDS,
  type GoalId,
  RELIC_IDS,
  type RelicId,
} from '../rules/board.ts';
import { TERRAIN } from '../rules/terrain.ts';
import { HEIGHT, WIDTH } from '../rules/tiles.ts';
import { MARK, openingOf, SYMBOLS } from './drawn.ts';

export interface FloorWorld {
  readonly name: string;
  readonly isDaily: false;
  readonly single: SingleFloor;
}

/** Each of these may be given once. */
const SETTINGS = ['name', 'goal', 'turns', 'relics', 'hearts', 'scene', 'about', 'nudge'] as const;
const SUBJECTS = [...FOE_KINDS, 'foe', 'keg'] as const;
const FIRST_WORDS = [...SETTINGS, 'when', ...SUBJECTS] as const;
const FOE_STATES = ['asleep', 'stunned', 'idle', 'aims', 'keybearer'] as const;
const SYNONYMS: Synonyms = {
  name: ['title'],
  goal: ['win', 'objective'],
  turns: ['rounds', 'moves'],
  relics: ['abilities', 'items'],
  hearts: ['health', 'lives', 'hp'],
  nudge: ['hint'],
  bearers: ['keybearers'],
  asleep: ['sleeps', 'sleeping'],
  aims: ['aiming', 'faces'],
};
const MOST = { turns: 99, hearts: 99, kills: 99, lines: 200, text: 200 };
const SCENES = FLOOR_KIND_IDS.filter((kind) => kind !== 'lesson');

const WALL = TERRAIN.wall.symbol;
const KNOWN_SYMBOLS = new Set<string>([
  ...Object.values(SYMBOLS),
  ...[...Object.values(TERRAIN), ...Object.values(FOES)].map(({ symbol }) => symbol),
  MARK,
  ' ',
]);

const GOAL_LINE = new RegExp(`^[ \\t]*goal[ \\t:=]+(${GOAL_IDS.join('|')})(?![a-z])`, 'im');
const OTHER_LINE = /^[ \t]*(goal|turns|relics|hearts)[ \t:=]/im;
const WALL_LINE = /^[ \t]*###/m;

/** A classic map may have any title, but it has a `win` line too, and its game is asked first. */
export const looksLikeFloor = (text: string): boolean =>
  GOAL_LINE.test(text) || (OTHER_LINE.test(text) && WALL_LINE.test(text));

interface Word {
  /** In lower case. It is empty past the end of its line. */
  readonly text: string;
  readonly position: FilePosition;
}

/** The words of one line, taken from left to right. */
class Words {
  readonly #left: Word[];
  readonly start: FilePosition;

  constructor(private readonly line: NumberedLine) {
    this.#left = [...line.text.slice(0, 2 * MOST.text).matchAll(/[^\s:=,]+/g)].map((match) => ({
      text: match[0].toLowerCase(),
      position: { line: line.number, column: match.index + 1 },
    }));
    this.start = this.next.position;
  }

  get next(): Word {
    const position = { line: this.line.number, column: this.line.text.length + 1 };
    return this.#left[0] ?? { text: '', position };
  }

  /** Takes one of some names. A plural will do for its singular. */
  name<Name extends string>(what: string, names: readonly Name[]): Name {
    const { text, position } = this.next;
    const name = names.find((each) => each === text) ?? names.find((each) => `${each}s` === text);
    this.#left.shift();
    if (name !== undefined) return name;
    const fault = text === '' ? `the ${what} is missing` : `there is no ${what} ${quote(text)}`;
    throw new ReadError(`${fault}; ${adviceOn(text, names, SYNONYMS)}`, position);
  }

  count(what: string, least: number, most: number): number {
    const { text, position } = this.next;
    this.#left.shift();
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const given = text === '' ? '' : `, not ${quote(text)}`;
    throw new ReadError(`${what} takes a whole number from ${least} to ${most}${given}`, position);
  }

  /** Takes the rest of the line, as it was written. */
  prose(): string {
    const { position } = this.next;
    const text = this.line.text.slice(position.column - 1);
    this.#left.length = 0;
    if (text.length <= MOST.text) return text;
    throw new ReadError(`this text is over the limit of ${MOST.text} characters`, position);
  }

  end(): void {
    const { text, position } = this.next;
    if (text !== '') throw new ReadError(`${quote(text)} is one word too many`, position);
  }
}

/** Rows begin with a wall, but one that is mistyped is better explained as a row than as an unknown word. */
const isRow = (text: string): boolean => /^\s*([^\s\p{L}]|\S*#)/u.test(text);

/** The rows in capitals, less the indent that they share. */
function readDrawing(lines: readonly NumberedLine[], problems: Problem[]): string[] {
  const indent = Math.min(...lines.map(({ text }) => text.search(/\S/)));
  const rows = lines.map(({ text }) => text.slice(indent).replace(/[a-z]+/g, (small) => small.toUpperCase()));
  const width = Math.max(...rows.map((row) => row.length));
  const seen = new Set<string>();
  for (const [y, { number: line }] of lines.entries()) {
    const row = rows[y] ?? '';
    if (y >= HEIGHT || row.length > WIDTH)
      throw new ReadError(`a floor is at most ${WIDTH} by ${HEIGHT}, with its walls`, { line, column: 1 });
    const faults = [...row].map((symbol, x) => {
      const isOnEdge = x === 0 || y === 0 || x === width - 1 || y === rows.length - 1;
      const isSecond = seen.has(symbol) && 'PEKI+@'.includes(symbol);
      seen.add(symbol);
      if (!KNOWN_SYMBOLS.has(symbol))
        return `${quote(symbol)} is no symbol of a floor; use ${[...KNOWN_SYMBOLS].join('').trim()}`;
      if (isOnEdge && symbol !== WALL && symbol !== ' ')
        return `a floor needs a wall of ${WALL} all round it`;
      return isSecond && `this is a second ${symbol}, and a floor may have only one`;
    });
    const x = faults.findIndex(Boolean);
    if (x >= 0) problems.push(error(String(faults[x]), { line, column: indent + x + 1 }));
  }
  if (!seen.has(SYMBOLS.player))
    problems.push(
      error(`the drawing has no ${SYMBOLS.player} to start on`, { line: lines[0]?.number ?? 1, column: 1 }),
    );
  return rows;
}

function readRelics(words: Words): RelicId[] {
  const relics: RelicId[] = [];
  while (words.next.text !== '') relics.push(words.name('relic', RELIC_IDS));
  if (uniq(relics).filter((id) => RELICS[id].ability).length <= MOST_ABILITIES) return uniq(relics);
  throw new ReadError(`a player can hold only ${MOST_ABILITIES} abilities`, words.start);
}

/** "zombies asleep", "archer 2 aims east", "keg lit". The number counts in reading order. */
function changePieces(subject: (typeof SUBJECTS)[number], words: Words, board: Board): void {
  function chosen<Piece>(pieces: readonly Piece[]): readonly Piece[] {
    if (pieces.length === 0) throw new ReadError(`the drawing has no ${subject}`, words.start);
    if (!/^\d/.test(words.next.text)) return pieces;
    const number = words.count(`with ${plural(pieces.length, subject)} drawn, this`, 1, pieces.length);
    return pieces.slice(number - 1, number);
  }
  function changeOfFoe(): Partial<Foe> {
    const state = words.name('state', FOE_STATES);
    if (state === 'keybearer') return { hasKey: true };
    if (state !== 'aims') return { aim: null, asleep: state === 'asleep', stun: state === 'stunned' ? 2 : 0 };
    const way = words.name('direction', Object.values(DIRECTION_NAMES));
    return { aim: DIRECTIONS.find((each) => DIRECTION_NAMES[each] === way) ?? null, asleep: false, stun: 0 };
  }

  if (subject === 'keg') {
    for (const keg of chosen(board.kegs)) keg.lit = true;
    words.name('state', ['lit']);
    return;
  }
  const foes = chosen(board.foes.filter(({ kind }) => subject === 'foe' || kind === subject));
  const change = changeOfFoe();
  for (const foe of foes) {
    if (change.aim && FOES[foe.kind].attack?.kind !== 'blow')
      throw new ReadError(`the ${foe.kind} has no blow to aim`, words.start);
    Object.assign(foe, change);
  }
}

/** What the goal needs that the floor does not have. */
function mismatchOf({ floor, foes, key, goalPiece, tally }: Board): string | undefined {
  const hasSummoner = foes.some(({ kind }) => kind === 'summoner');
  const needs: Record<GoalId, [isMet: boolean, what: string]> = {
    exit: [floor.exit !== null, `an exit, ${SYMBOLS.exit}`],
    key: [floor.exit !== null && key !== null, `a key, ${SYMBOLS.key}, and an exit, ${SYMBOLS.exit}`],
    bearers: [foes.some(({ hasKey }) => hasKey), 'a line such as "zombie 1 keybearer"'],
    idol: [
      goalPiece?.kind === 'idol' && floor.plate !== null,
      `an idol, ${SYMBOLS.idol}, and a plate, ${SYMBOLS.plate}`,
    ],
    captive: [goalPiece?.kind === 'captive', `a captive, ${SYMBOLS.captive}`],
    boss: [foes.some(({ kind }) => FOES[kind].boss), 'a dragon or a colossus'],
    kill: [
      hasSummoner || foes.length >= (tally.killsLeft ?? 0),
      `more than the ${plural(foes.length, 'foe')} drawn`,
    ],
  };
  const [isMet, what] = needs[floor.goal];
  return isMet ? undefined : `this goal needs ${what}`;
}

/** The symbols that belong to some goals only. An exit, say, would end any floor. */
const GOALS_OF_SYMBOL: Readonly<Record<string, readonly GoalId[]>> = {
  [SYMBOLS.exit]: ['exit', 'key'],
  [SYMBOLS.key]: ['key'],
  [SYMBOLS.idol]: ['idol'],
  [SYMBOLS.plate]: ['idol'],
  [SYMBOLS.captive]: ['captive'],
};

/** Does one part of the reading. A mistake spoils only that part, so that one check lists them all. */
function noting<Value>(problems: Problem[], read: () => Value): Value | undefined {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof ReadError)) throw thrown;
    problems.push(thrown.problem);
    return undefined;
  }
}

/** A file's lines by what they are for, each with its first word taken. */
interface Lines {
  readonly rows: NumberedLine[];
  readonly settings: Map<string, Words>;
  readonly changes: [subject: (typeof SUBJECTS)[number], words: Words][];
  readonly remarks: Words[];
}

function sortLines(text: string, problems: Problem[]): Lines {
  const lines: Lines = { rows: [], settings: new Map(), changes: [], remarks: [] };
  let count = 0;
  for (const line of filledLines(text)) {
    const words = new Words(line);
    if (++count > MOST.lines)
      throw new ReadError(`a floor file has at most ${MOST.lines} lines`, words.start);
    if (isRow(line.text)) {
      lines.rows.push(line);
      continue;
    }
    const first = noting(problems, () => words.name('setting', FIRST_WORDS));
    const subject = SUBJECTS.find((each) => each === first);
    if (subject) lines.changes.push([subject, words]);
    else if (first === 'when') lines.remarks.push(words);
    else if (first && lines.settings.has(first)) problems.push(error(`${first} is given twice`, words.start));
    else if (first) lines.settings.set(first, words);
  }
  if (lines.rows.length === 0) throw new ReadError('this floor has no drawing', FILE_START);
  return lines;
}

function readGoal(words: Words): { goal: GoalId; killsLeft?: number } {
  const goal = words.name('goal', GOAL_IDS);
  return goal === 'kill' ? { goal, killsLeft: words.count('kill', 1, MOST.kills) } : { goal };
}

export function readFloor(file: MapFile): ReadResult<FloorWorld> {
  const problems: Problem[] = [];
  const { rows: rowLines, settings, changes, remarks: remarkLines } = sortLines(file.text, problems);
  function readLine<Value>(words: Words | undefined, read: (words: Words) => Value): Value | undefined {
    return noting(problems, () => {
      const value = words && read(words);
      words?.end();
      return value;
    });
  }
  const prose = (name: string): string => readLine(settings.get(name), (words) => words.prose()) ?? '';

  if (!settings.has('goal') && problems.length === 0)
    problems.push(error('a floor needs a line such as "goal exit" or "goal kill 2"', FILE_START));
  const name = prose('name') || withoutExtension(file.name);
  const [about, nudge] = [prose('about'), prose('nudge')];
  const aim = readLine(settings.get('goal'), readGoal);
  const turns = readLine(settings.get('turns'), (words) => words.count('turns', 1, MOST.turns));
  const hearts = readLine(settings.get('hearts'), (words) => words.count('hearts', 1, MOST.hearts));
  const relics = readLine(settings.get('relics'), readRelics) ?? [];
  const kind = readLine(settings.get('scene'), (words) => words.name('scene', SCENES)) ?? 'lesson';
  const remarks = remarkLines.flatMap(
    (line) =>
      readLine(line, (words) => ({
        count: words.name('count', COUNTS),
        most: words.count('when', 0, MOST.kills),
        text: words.prose(),
      })) ?? [],
  );
  const rows = readDrawing(rowLines, problems);
  if (!aim || problems.length > 0) return { problems: sortBy(problems, ['line']) };

  const opening = openingOf(rows, { ...aim, kind, turns, hearts, relics });
  for (const [subject, line] of changes) readLine(line, (words) => changePieces(subject, words, opening));
  const stray = [...rows.join('')].find((symbol) => GOALS_OF_SYMBOL[symbol]?.includes(aim.goal) === false);
  const mismatch = mismatchOf(opening) ?? (stray && `this goal has no use for the ${stray} in the drawing`);
  if (mismatch && problems.length === 0) problems.push(error(mismatch, settings.get('goal')?.start));
  if (problems.length > 0) return { problems };
  const single = { opening, lastRound: turns ?? null, isEscape: false, about, nudge, remarks };
  return { world: { name, isDaily: false, single }, problems };
}

/** A floor that comes with the game, or that it has just written, in which any mistake is a bug. */
export function readOwnFloor(text: string): FloorWorld {
  const { world, problems } = readFloor({ name: '', text });
  if (!world) throw new Error(`${problems[0]?.message}, in:\n${text}`);
  return world;
}
