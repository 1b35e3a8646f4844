// Sets up a crawler game from a picture, for the tests beside this file.
import { crawler } from '../../source/games/crawler/game.ts';
import { remember } from '../../source/games/crawler/rules/sight.ts';
import { picture, table } from '../support/games.ts';

const MONSTER_KINDS = { Z: 'zombie', G: 'ghost', H: 'hound' };
const ITEM_KINDS = { $: 'gold', '/': 'sword', ']': 'shield', '!': 'torch', '?': 'map', '*': 'flare' };

/** A level from a picture: digits are players, and each run of floor along the second row is a room. */
export function play(drawing, { levels = 1, strategy = undefined } = {}) {
  const lines = picture(drawing);
  const find = (symbols) =>
    lines.flatMap((line, y) =>
      [...line].flatMap((symbol, x) => (symbols.includes(symbol) ? { symbol, at: { x, y } } : [])),
    );
  const rows = lines.map((line) => line.replace(/[^#,+ ]/g, '.'));
  const rooms = [...rows[1].matchAll(/\.+/g)].map((run, index) => ({
    name: `Room ${index + 1}`,
    x: run.index,
    y: 1,
    width: run[0].length,
    height: rows.length - 2,
  }));
  const level = { rows, rooms, key: find('K')[0].at, exit: find('E')[0].at };
  const starts = find('1234').sort((a, b) => a.symbol - b.symbol);
  const names = ['Ada', 'Bo', 'Cy'].slice(0, starts.length);
  const state = crawler.rules.start(
    { name: 'Test', levels: Array(levels).fill(level) },
    { seed: '1', names, bots: 0 },
  );
  const placed = remember({
    ...state,
    seen: {},
    players: state.players.map((player, index) => ({ ...player, at: starts[index].at })),
    foes: find('ZGH').map(({ symbol, at }) => ({
      kind: MONSTER_KINDS[symbol],
      at,
      wakes: 0,
      memory: null,
      lastSeen: null,
    })),
    objects: find('$/]!?*').map(({ symbol, at }) => ({ kind: ITEM_KINDS[symbol], at })),
  });
  const game = table(crawler, placed, { strategy });
  return {
    ...game,
    foes: () => game.controller.state.foes.map(({ at }) => at),
    me: () => game.controller.state.players[0],
  };
}

export const hall = (row) => `${'#'.repeat(row.length + 2)}\n#${row}#\n${'#'.repeat(row.length + 2)}`;
export const still = { strategy: () => ({ command: 'WAIT' }) };
export const waits = (count) => Array(count).fill('wait');
