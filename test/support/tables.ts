// A table registry in a temporary folder, on fake time.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { classic } from '../../source/games/classic/game.ts';
import { GAMES } from '../../source/games/registry.ts';
import { TableRegistry } from '../../source/server/tables/registry.ts';
import { createStore } from '../../source/storage/store.ts';
import { picture } from './games.ts';

const tempFolder = () => mkdtempSync(join(tmpdir(), 'dod-tables-'));

/** A test that expects something in the log must take it out. */
export function startTables(config = {}, home = tempFolder()) {
  if (!vi.isFakeTimers()) vi.useFakeTimers();
  const store = createStore({ folder: home, bundledMapsFolder: 'maps', games: GAMES });
  const logged = [];
  const folder = join(home, 'tables');
  const registry = new TableRegistry({ store, folder, log: (line) => logged.push(line), ...config });
  onTestFinished(() => {
    registry.close();
    vi.useRealTimers();
    rmSync(home, { recursive: true });
    expect(logged).toEqual([]);
  });

  /** A name that begins with "guest" has no key. */
  function enter(name) {
    const tables = registry.enter({ name, key: name.startsWith('guest') ? undefined : `key-${name}` });
    return Object.assign(tables, { drop: () => tables.leave() });
  }

  /** A table called "den" with these explorers, whose visits it returns. */
  function seat(map, names, { takesVillains, ...options } = {}) {
    const [first, ...others] = names.map(enter);
    const opened = first.open({
      map,
      options: { players: names.length, ...options },
      name: 'den',
      seed: '1',
      takesVillains,
    });
    return [opened, ...others.map((each) => each.join('den'))];
  }

  /** A new server, on the files as a killed one would leave them, after `damage` has been done to them. */
  function afterKill(damage = (_home) => {}) {
    const copy = tempFolder();
    // The locks name this process, which is still running.
    cpSync(home, copy, { recursive: true, filter: (path) => !path.endsWith('.locked') });
    damage(copy);
    return startTables(config, copy);
  }

  const standard = (game) => store.maps.standard(game, {});
  return { registry, store, home, logged, enter, seat, afterKill, standard };
}

export function classicMap(drawing, win = 1) {
  const text = ['name Test', `win ${win}`, ...picture(drawing)].join('\n');
  return { game: classic, world: classic.maps.format.read({ name: 'test', text }, {}).world, warnings: [] };
}

export const elapse = (ms) => vi.advanceTimersByTimeAsync(ms);

/**
 * Lets hours or days pass, a minute at a time. A timer that repeats more often, such as the one that touches a lock,
 * fires only once in each minute.
 */
export async function elapseByMinutes(ms) {
  for (let left = ms; left > 0; left -= 60_000) setTimeout.clock.jump(Math.min(left, 60_000));
  await elapse(0);
}

export const presences = (visit) => visit.snapshot().summary.seats.map(({ presence }) => presence);
export const turnsOf = (visit) => visit.snapshot().summary.turns;
export const said = (visit) =>
  visit.snapshot().chat.flatMap(({ from, text }) => (from ? `${from}: ${text}` : []));

/** Collects the entries that a visitor's session tells of. */
export function listenTo(visit) {
  const entries = [];
  visit.session.onEntry((entry) => entries.push(entry));
  return { entries, replies: () => entries.flatMap((entry) => entry.replies) };
}
