// Reads what a level file puts on a level: the key and the exit, and any items, adversaries and start.
import { LIMITS } from '../../../engine/limits.ts';
import type { Point } from '../../../engine/space.ts';
import { neighbours, tileKey } from '../../../grid/geometry.ts';
import { adviceOn, type Synonyms } from '../../../parsing/advice.ts';
import { foldText, quote } from '../../../util/text.ts';
import { ITEMS } from '../content/items.ts';
import { MONSTERS, monsterKinds } from '../content/monsters.ts';
import { FLOOR, isWalkable, type Level, WALL } from '../rules/level.ts';
import type { Placed } from '../rules/state.ts';
import {
  formatPair,
  type LevelJson,
  type LevelReporter,
  objectSchema,
  type Pair,
  type Path,
  pairSchema,
  type ToTile,
} from './level-json.ts';
import type { Reachable, TileGrid } from './tile-grid.ts';

/** A level while it is being built from its JSON. */
export interface Draft {
  readonly json: LevelJson;
  readonly grid: TileGrid;
  readonly toTile: ToTile;
  readonly report: LevelReporter;
}

/** One thing that the file places. */
interface Placement {
  readonly type: string;
  readonly position: Pair;
  readonly at: Point;
  readonly path: Path;
}

const SYNONYMS: Synonyms = {
  start: ['player', 'spawn', 'entrance'],
  gold: ['coin', 'coins', 'treasure'],
  exit: ['portal', 'stairs'],
};

/** The list that a level is expected to keep its key and exit in. `items` is another name for `objects`. */
const mainListOf = (json: LevelJson): 'objects' | 'items' =>
  json.objects?.length || !json.items ? 'objects' : 'items';

function listEntries({ json, toTile, report }: Draft): Placement[] {
  const entries: Placement[] = [];
  const add = (type: string, position: Pair, path: Path): void =>
    void entries.push({ type: foldText(type), position, at: toTile(position), path });

  const start = pairSchema.nullish().safeParse(json.start);
  if (start.data) add('start', start.data, ['start']);
  if (start.error) report.warn('"start" is not a point, [row, column], so it is left out', ['start']);

  for (const field of ['objects', 'items', 'adversaries'] as const) {
    const list = json[field] ?? [];
    if (!Array.isArray(list)) {
      report.warn(`${quote(field)} is not a list, so it is left out`, [field]);
      continue;
    }
    for (const [index, value] of list.entries()) {
      const { data } = objectSchema.safeParse(value);
      if (data) add(data.type, data.position, [field, index]);
      else
        report.warn('this needs a "type" and a "position", [row, column], so it is left out', [field, index]);
    }
  }
  return entries;
}

const obstacleAt = (grid: TileGrid, at: Point): string => (grid.at(at) === WALL ? 'a wall' : 'the void');

function findFirst(wanted: string, entries: readonly Placement[], { json, grid, report }: Draft): Placement {
  const list = mainListOf(json);
  const entry = entries.find(({ type }) => type === wanted);
  if (!entry) return report.refuse(`it has no ${wanted}; add one to "${list}"`, [list]);
  const { position, at, path } = entry;
  if (!isWalkable(grid.at(at)))
    report.refuse(
      `the ${wanted} at ${formatPair(position)} is in ${obstacleAt(grid, at)}; put it on floor`,
      path,
    );
  return entry;
}

function checkReachable(fromKey: Reachable, key: Point, exit: Point, { json, report }: Draft): void {
  const path = [mainListOf(json)];
  if (!fromKey.includes(exit)) {
    report.refuse('there is no way from the key to the exit; join them with a hallway', path);
  }
  if (!neighbours(key).some((tile) => fromKey.includes(tile))) {
    report.refuse('the key and the exit are on a lone tile, with nowhere to start', path);
  }
  if (!fromKey.includesAllFloor) report.warn('some of its floor cannot be reached', []);
}

/** Why a thing cannot be on its tile, if it cannot. A monster may be shut in, but nothing else may. */
function whyMisplaced({ type, at }: Placement, grid: TileGrid, fromKey: Reachable): string | undefined {
  const tile = grid.at(at);
  if (!isWalkable(tile)) return `is in ${obstacleAt(grid, at)}`;
  const monster = monsterKinds().find((kind) => kind === type);
  const mayStand = monster ? MONSTERS[monster].walksOn.includes(tile) : type !== 'start' || tile === FLOOR;
  if (!mayStand) return "is not on a room's floor";
  return monster || fromKey.includes(at) ? undefined : 'is cut off from the key and the exit';
}

/** A level can be played without any of these, so one that is misplaced is left out with a warning. */
function placeExtras(
  extras: readonly Placement[],
  keyAndExit: readonly Placement[],
  whyNotThere: (entry: Placement) => string | undefined,
  report: LevelReporter,
): Placement[] {
  const types = ['key', 'exit', 'start', ...ITEMS.keys(), ...monsterKinds()];
  const occupants = new Map(keyAndExit.map(({ type, at }) => [tileKey(at.x, at.y), type]));
  const counts = { start: 0, monsters: 0 };

  function whyLeftOut(entry: Placement, isMonster: boolean): string | undefined {
    const { type, at } = entry;
    if (type === 'key' || type === 'exit' || (type === 'start' && counts.start > 0))
      return `is not the first ${type}`;
    if (isMonster && counts.monsters === LIMITS.bots)
      return `is past the limit of ${LIMITS.bots} adversaries`;
    const occupant = occupants.get(tileKey(at.x, at.y));
    return whyNotThere(entry) ?? (occupant && `is on the same tile as the ${occupant}`);
  }

  return extras.filter((entry) => {
    const { type, position, at, path } = entry;
    if (!types.includes(type)) {
      const fault = `there is no ${quote(type)} in this game, so it is left out`;
      report.warn(() => `${fault}; ${adviceOn(type, types, SYNONYMS)}`, path);
      return false;
    }
    const isMonster = Object.hasOwn(MONSTERS, type);
    const why = whyLeftOut(entry, isMonster);
    if (why) {
      report.warn(`the ${type} at ${formatPair(position)} ${why}, so it is left out`, path);
      return false;
    }
    occupants.set(tileKey(at.x, at.y), type);
    if (isMonster) counts.monsters++;
    if (type === 'start') counts.start++;
    return true;
  });
}

export function readObjects(draft: Draft): Pick<Level, 'key' | 'exit'> & { readonly placed: Placed } {
  const { json, grid, report } = draft;
  const entries = listEntries(draft);
  const key = findFirst('key', entries, draft);
  const exit = findFirst('exit', entries, draft);
  const fromKey = grid.reachableFrom(key.at);
  const others = entries.filter((entry) => entry !== key && entry !== exit);
  const extras = placeExtras(others, [key, exit], (entry) => whyMisplaced(entry, grid, fromKey), report);
  checkReachable(fromKey, key.at, exit.at, draft);

  const start = extras.find(({ type }) => type === 'start')?.at;
  const objects = extras.filter(({ type }) => ITEMS.has(type)).map(({ type, at }) => ({ kind: type, at }));
  const foes = extras.flatMap(({ type, at }) =>
    monsterKinds().flatMap((kind) => (kind === type ? { kind, at } : [])),
  );
  // An empty list asks for a level with no adversaries.
  const choosesFoes = foes.length > 0 || (Array.isArray(json.adversaries) && json.adversaries.length === 0);
  return {
    key: key.at,
    exit: exit.at,
    placed: { ...(start && { start }), ...(objects.length > 0 && { objects }), ...(choosesFoes && { foes }) },
  };
}
