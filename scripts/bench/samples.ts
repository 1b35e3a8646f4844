// Maps, worlds and recordings of any size, made up for the benchmark.
import { range } from 'es-toolkit';
import type { Game } from '../../source/engine/game.ts';
import type { Setup } from '../../source/engine/options.ts';
import { randomFor } from '../../source/engine/random.ts';
import { HOT_SEAT } from '../../source/engine/viewer.ts';
import { Controller } from '../../source/match/controller.ts';
import { Recorder } from '../../source/recording/recorder.ts';
import { itemAt } from '../../source/util/lists.ts';

/** A map of scattered rock and gold, with the player in a clear middle row. `walledOff` walls that row off. */
export function fieldMap(width: number, height: number, bots = 0, walledOff = false): string {
  const random = randomFor('field');
  const middle = height >> 1;
  const rows = range(height).map((y) =>
    range(width).map(() =>
      walledOff && Math.abs(y - middle) <= 2 ? '#' : '##G........'.charAt(random.int(0, 10)),
    ),
  );
  rows[middle] = [...`E${'P'.padStart(width >> 1, '.').padEnd(width - 2, '.')}G`];
  for (let placed = 0; placed < bots; ) {
    const [x, y] = [random.int(0, width - 1), random.int(0, middle - 3)];
    if (rows[y]?.[x] !== '.') continue;
    itemAt(rows, y)[x] = 'B';
    placed++;
  }
  return `name Field\nwin 1\n${rows.map((row) => row.join('')).join('\n')}\n`;
}

/** A tangle of rooms, each with an item, that is far from flat. */
export function tangledWorld(count: number): string {
  const random = randomFor('tangle');
  const directions = ['North', 'East', 'South', 'West'];
  const rooms = range(count - 1).map((room): Record<string, string> => ({ item: `Thing ${room}` }));
  const join = (from: number, to: number): boolean => {
    const direction = random.int(0, 3);
    const [out, back] = [itemAt(directions, direction), itemAt(directions, (direction + 2) % 4)];
    if (from === to || itemAt(rooms, from)[out] || itemAt(rooms, to)[back]) return false;
    itemAt(rooms, from)[out] = `Room ${to}`;
    itemAt(rooms, to)[back] = `Room ${from}`;
    return true;
  };
  for (let room = 1; room < rooms.length; ) if (join(random.int(0, room - 1), room)) room++;
  for (const from of rooms.keys()) join(from, random.int(0, rooms.length - 1));
  itemAt(rooms, 0).Down = 'Lair';
  const named = Object.fromEntries(rooms.map((room, index) => [`Room ${index}`, room]));
  return JSON.stringify({
    start: 'Room 0',
    villain: { name: 'troll', room: 'Lair' },
    rooms: { ...named, Lair: {} },
  });
}

/** Plays and records the commands that `next` gives, until it gives none or the game ends. Returns the turns. */
export function record(
  game: Game,
  world: unknown,
  setup: Setup,
  next: (controller: Controller) => string | undefined,
  write: (text: string) => void,
): number {
  const state = game.rules.start(world, setup);
  const controller = new Controller({ game, seed: setup.seed }, { state });
  const { recorder, text } = Recorder.begin({ game, setup, state, started: new Date(0) });
  write(text);
  const session = controller.join(HOT_SEAT);
  controller.on('entry', (entry, after) => write(recorder.record(entry, after, recorder.ms + 150)));
  while (!controller.progress.outcome) {
    const command = next(controller);
    if (command === undefined) break;
    session.send(command);
  }
  return controller.progress.turns;
}

/**
 * A winding tree of rooms, each with an item. Each lock's key is under a rug in an earlier room. Of
 * every three locks, one needs its key in hand, one uses its key up, and one is under the tide as well.
 */
export function lockedWorld(count: number, locks: number): string {
  const random = randomFor('locks');
  const rooms = range(count).map((room): Record<string, unknown> => ({ item: `Thing ${room}` }));
  const locked = random.shuffle(range(2, count)).slice(0, locks);
  const directions = ['North', 'East', 'South', 'West'];
  for (let room = 1; room < count; ) {
    const from = random.int(Math.max(0, room - 5), room - 1);
    const direction = random.int(0, 3);
    const [out, back] = [itemAt(directions, direction), itemAt(directions, (direction + 2) % 4)];
    const parent = itemAt(rooms, from);
    if (parent[out]) continue;
    itemAt(rooms, room)[back] = `Room ${from}`;
    parent[out] = `Room ${room}`;

    const lock = locked.indexOf(room);
    if (lock >= 0) {
      const key = `Key ${lock}`;
      const hiding = itemAt(rooms, random.int(0, room - 1));
      hiding.scenery = { ...Object(hiding.scenery), [`rug ${lock}`]: { text: 'A lump.', reveals: key } };
      if (lock % 3 === 1) parent.uses = [parent.uses ?? [], { item: key, opens: out, consumes: true }].flat();
      else parent[out] = { room: `Room ${room}`, needs: key, ...(lock % 3 === 2 && { tide: 'low' }) };
    }
    room++;
  }
  return JSON.stringify({
    start: 'Room 0',
    win: 'reach',
    goal: `Room ${count - 1}`,
    tide: { low: 5, high: 3 },
    rooms: Object.fromEntries(rooms.map((room, index) => [`Room ${index}`, room])),
  });
}

/** So many copies of a level, with its key and its exit in opposite corners. */
function levelFile(count: number, side: number, ground: object): string {
  const objects = [
    { type: 'key', position: [0, 0] },
    { type: 'exit', position: [side - 1, side - 1] },
  ];
  return `${count}\n${`${JSON.stringify({ ...ground, objects })}\n`.repeat(count)}`;
}

/** Open square halls. Four of 1,000 tiles a side, or a hundred of 200, are just under the limit on a file's size. */
export const hallLevels = (count: number, side: number): string =>
  levelFile(count, side, {
    rooms: [{ origin: [0, 0], layout: range(side).map(() => range(side).map(() => 1)) }],
  });

/** Levels that are nearly all void: two small rooms, and a hallway along two sides. */
export const hallwayLevels = (count: number, side: number): string =>
  levelFile(count, side, {
    rooms: [
      { origin: [0, 0], layout: [[1, 1, 2]] },
      { origin: [side - 1, side - 3], layout: [[2, 1, 1]] },
    ],
    hallways: [{ from: [0, 2], to: [side - 1, side - 3], waypoints: [[0, side - 3]] }],
  });
