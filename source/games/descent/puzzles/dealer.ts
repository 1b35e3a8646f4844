// Deals puzzles of one turn. It scatters a small room at random, and keeps the first that has exactly one answer
// which is worth finding. About one room in a thousand does.
import { range, uniq } from 'es-toolkit';
import { type Random, randomFor } from '../../../engine/random.ts';
import type { Work } from '../../../engine/work.ts';
import type { PuzzleLevel } from '../../../extras/puzzles.ts';
import { itemAt } from '../../../util/lists.ts';
import { WAIT } from '../ai/turns.ts';
import { FOES } from '../content/foes.ts';
import { openingOf, SYMBOLS } from '../maps/drawn.ts';
import type { Action } from '../play/actions.ts';
import { harmToPlayer } from '../play/marks.ts';
import type { SingleFloor } from '../play/single-floor.ts';
import type { FoeKind, RelicId } from '../rules/board.ts';
import { ofKind } from '../rules/happenings.ts';
import { TERRAIN } from '../rules/terrain.ts';
import { EFFORT, playOut, search } from './search.ts';

const ROOM = { width: 6, height: 5 };
const ABILITIES: readonly RelicId[] = ['leap', 'hook', 'swap', 'sling'];
/** A kind that is listed twice is twice as likely. */
const CAST: readonly FoeKind[] = [
  'zombie',
  'zombie',
  'archer',
  'archer',
  'charger',
  'charger',
  'hound',
  'knight',
];
const SCENES = ['halls', 'chasm', 'crypt', 'store', 'cloister'] as const;

type Span = readonly [least: number, most: number];

interface Recipe {
  readonly kills: number;
  readonly foes: Span;
  readonly kegs: Span;
  readonly abilities: Span;
}

const RECIPES: Readonly<Record<PuzzleLevel, Recipe>> = {
  easy: { kills: 2, foes: [3, 4], kegs: [0, 1], abilities: [1, 1] },
  medium: { kills: 3, foes: [3, 5], kegs: [0, 2], abilities: [1, 2] },
  hard: { kills: 4, foes: [7, 8], kegs: [1, 3], abilities: [2, 3] },
};

function scatter({ foes, kegs }: Recipe, random: Random): string[] {
  const some = (symbol: string, ...span: Span): string[] => Array(random.int(...span)).fill(symbol);
  const things = [
    SYMBOLS.player,
    ...some(TERRAIN.wall.symbol, 1, 3),
    ...some(TERRAIN.pit.symbol, 1, 3),
    ...some(SYMBOLS.keg, ...kegs),
    ...range(random.int(...foes)).map(() => FOES[random.pick(CAST) ?? 'zombie'].symbol),
  ];
  const tiles = random
    .shuffle([...things.join('').padEnd(ROOM.width * ROOM.height, TERRAIN.floor.symbol)])
    .join('');
  const wall = TERRAIN.wall.symbol;
  const inner = range(ROOM.height).map(
    (y) => wall + tiles.slice(y * ROOM.width, (y + 1) * ROOM.width) + wall,
  );
  return [wall.repeat(ROOM.width + 2), ...inner, wall.repeat(ROOM.width + 2)];
}

/** Both actions are shoves or abilities, and the foes die in more than one way. */
function isWorthFinding(floor: SingleFloor, answer: readonly Action[]): boolean {
  const log = playOut(floor, floor.opening, answer);
  const moves = answer.filter(({ verb }) => verb === 'move').length;
  const ranged = ofKind(log, 'used').filter(({ relic }) => relic === 'sling' || relic === 'hook').length;
  // Sling and Hook push too, so those are not counted as moves that shoved.
  const shoves = ofKind(log, 'pushed', 'rolled').length - ranged;
  const causes = uniq(ofKind(log, 'killed').map(({ cause }) => cause));
  return answer.length > 1 && !answer.includes(WAIT) && shoves === moves && causes.length > 1;
}

/** The text of a floor file. The same seed and level always give the same one. */
export function* deal(name: string, seed: string, level: PuzzleLevel): Work<string> {
  const recipe = RECIPES[level];
  const random = randomFor(seed, 'puzzle', level);
  const kind = random.pick(SCENES) ?? 'halls';
  for (;;) {
    yield;
    const rows = scatter(recipe, random);
    const relics = random.shuffle(ABILITIES).slice(0, random.int(...recipe.abilities));
    const opening = openingOf(rows, { goal: 'kill', killsLeft: recipe.kills, kind, turns: 1, relics });
    if (!harmToPlayer(opening, itemAt(opening.players, 0))) continue;
    const floor = { opening, lastRound: 1, isEscape: false, about: '', nudge: '', remarks: [] };
    if (ofKind(playOut(floor, opening, [WAIT]), 'killed').length > 0) continue;
    const { answers } = yield* search(floor, opening, { wanted: 2, effort: EFFORT.quick });
    if (answers.length !== 1 || !isWorthFinding(floor, itemAt(answers, 0))) continue;
    const lines = [
      `name ${name}`,
      `goal kill ${recipe.kills}`,
      'turns 1',
      `relics ${relics.join(' ')}`,
      `scene ${kind}`,
    ];
    return [...lines, ...rows].join('\n');
  }
}
