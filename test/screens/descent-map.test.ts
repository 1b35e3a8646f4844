// The descent's map: what it shows of ground, marks and forecasts, and how its motions are kept and played.

import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isMotion } from '../../source/engine/events.ts';
import { atSeat } from '../../source/engine/viewer.ts';
import { FOES } from '../../source/games/descent/content/foes.ts';
import { CURSE_ROUNDS } from '../../source/games/descent/content/rewards.ts';
import { descent } from '../../source/games/descent/game.ts';
import { CheerTimer, paintCheers } from '../../source/games/descent/screen/cheers.ts';
import { DESCENT_RENDERER } from '../../source/games/descent/screen/renderer.ts';
import { signsToShow } from '../../source/games/descent/screen/signs.ts';
import { FALLEN, KEG_SPRITE, LIT_KEG_SPRITE } from '../../source/games/descent/view/sprites.ts';
import { unpackMotions } from '../../source/recording/format.ts';
import { Surface } from '../../source/terminal/render/surface.ts';
import { framesFor, paintEffects } from '../../source/ui/map/effects.ts';
import { paletteFor } from '../../source/ui/palettes.ts';
import { act, drawn, start } from '../games/descent-drawing.ts';
import { sandbox } from '../support/cli.ts';
import { open, recordedTable } from '../support/games.ts';
import { runHere } from '../support/run-here.ts';

const DARK = paletteFor('dark', 'true');
const LOOKS = ['dark', 'light', 'contrast', 'ascii'].flatMap((theme) =>
  ['true', 'indexed', 'none'].flatMap((depth) => [2, 4, 6, 8].map((size) => [theme, depth, size])),
);

const viewOf = (state) => descent.presenter.view(descent.presenter.know(state, atSeat(0)));

function paint(scene, [width, height], palette = DARK, guides = {}) {
  const surface = new Surface(width, height);
  surface.substitutes = palette.substitutes;
  const area = surface.area();
  const projection = DESCENT_RENDERER.painter(palette).paint(scene, {
    area,
    space: area,
    isIntact: false,
    ...guides,
  });
  const rows = () =>
    Array.from({ length: height }, (_, y) => surface.glyphs.slice(y * width, (y + 1) * width).join(''));
  return { surface, area, projection, rows };
}

/** A drawing of one row, at the smallest size. */
function rowOf({ state }, guides = {}) {
  const { scene } = viewOf(state);
  return paint(scene, [scene.bounds.width * 2, 3], DARK, guides)
    .rows()[1]
    .trim();
}

test('in every theme and at every size, glyphs alone tell apart each ground, mark and pose', () => {
  const marked = (kind, more = {}) => ({ attackers: [{ name: 'foe', at: { x: 9, y: 9 }, kind, ...more }] });
  const zombie = { role: 'foe', symbol: 'Z', name: 'zombie', sprite: FOES.zombie.sprite };
  const you = { role: 'you', symbol: 'P', name: 'you' };
  const tiles = [
    ...['floor', 'pit', 'spikes', 'water', 'ice', 'grass', 'fire', 'web'].map((terrain) => ({ terrain })),
    ...['bite', 'blow', 'collapse'].map((kind) => marked(kind)),
    marked('arrival', { thing: zombie }),
    ...[...'NESW'].flatMap((heading) => [marked('blow', { heading }), { thing: { ...zombie, heading } }]),
    ...[undefined, 'asleep', 'stunned', 'primed'].map((pose) => ({ thing: { ...zombie, pose } })),
    { thing: zombie, ...marked('blow', { heading: 'E' }) },
    { thing: zombie, beneath: { role: 'exit', symbol: 'E', name: 'exit' } },
    { thing: you },
    { thing: you, ...marked('ground') },
  ];
  for (const [theme, depth, size] of LOOKS) {
    const looks = tiles.map((tile) => {
      const tileAt = (x, y) => (x === 0 && y === 0 ? { terrain: 'floor', light: 1, ...tile } : undefined);
      const scene = { kind: 'tiles', width: 1, height: 1, focus: { x: 0, y: 0 }, depth: 1, tileAt };
      return paint(scene, [size, size / 2], paletteFor(theme, depth))
        .rows()
        .join('');
    });
    const repeated = looks.filter((look, index) => looks.indexOf(look) !== index);
    expect(repeated, `${theme} ${depth} ${size}`).toEqual([]);
    if (theme === 'ascii') expect(looks.join('')).toMatch(/^[ -~]+$/);
  }
});

test('every sprite is square, and uses only letters that have a colour', () => {
  for (const { large, huge } of [
    ...Object.values(FOES).map(({ sprite }) => sprite),
    KEG_SPRITE,
    LIT_KEG_SPRITE,
    FALLEN,
  ]) {
    expect([large.length, huge.length]).toEqual([6, 8]);
    expect([...large, ...huge].join('')).toMatch(/^[-.#+wkmiyorsb]+$/);
  }
});

test.each([
  [[52, 16], 4],
  [[86, 26], 6],
  [[104, 30], 8],
])('a whole floor fits in %j cells, in tiles of %i', ([width, height], size) => {
  const { scene } = viewOf(start());
  const { projection } = paint(scene, [width, height]);
  const [first, last] = [
    { x: 1, y: 1 },
    { x: scene.width - 2, y: scene.height - 2 },
  ].map(projection.cellsOf);
  expect(first.width).toBe(size);
  expect(
    Math.min(first.x, first.y, width - last.x - last.width, height - last.y - last.height),
  ).toBeGreaterThan(0);
});

test('a floor of the first edition fits whole too, in the smallest tiles', () => {
  const { scene } = viewOf(
    drawn(['P', ...Array(12).fill('.')].map((row) => row.padEnd(24, '.')).join(' / ')).state,
  );
  expect(paint(scene, [52, 16]).projection.cellsOf({ x: 25, y: 14 })).toEqual({
    x: 50,
    y: 14,
    width: 2,
    height: 1,
  });
});

test('a keybearer has a key, and a captive their hearts, at every size and with no colour', () => {
  const game = drawn('P..Z..Z..@');
  game.board.foes[0].hasKey = true;
  game.board.goalPiece.hearts = 2;
  for (const size of [2, 4, 6, 8]) {
    const rows = paint(viewOf(game.state).scene, [13 * size, 4 * size], paletteFor('dark', 'none')).rows();
    expect(rows.join('').match(/[K2]/g).toSorted()).toEqual(['2', 'K']);
  }
});

test('the closing walls mark the outer ring, from their round on', () => {
  const marksIn = (round) =>
    drawn('P.. / ... / ...', { floor: { curses: ['closing'] }, board: { round } }).marks;
  expect(marksIn(CURSE_ROUNDS.closing - 1)).toBe('P.. / ... / ...');
  expect(marksIn(CURSE_ROUNDS.closing)).toBe('!!! / !.! / !!!');
});

test('cheers are whole, and keep off the tiles round the player', () => {
  const { scene } = viewOf(
    drawn('............ / .....Z...... / ......P..... / ............ / ............ / ............').state,
  );
  const { area, projection, rows } = paint(scene, [52, 16]);
  const before = rows();
  const cheers = ['Triple kill! +50', 'Feat! +100'].map((text) => ({ text, at: scene.focus }));
  paintCheers(area, cheers, scene, projection, DARK);
  for (const { text } of cheers) expect(rows().join('\n')).toContain(text);
  const changed = rows().flatMap((row, y) =>
    [...row].flatMap((glyph, x) => (glyph === before[y][x] ? [] : projection.placeAt({ x, y }))),
  );
  expect(
    Math.min(...changed.map(({ x, y }) => Math.abs(x - scene.focus.x) + Math.abs(y - scene.focus.y))),
  ).toBeGreaterThan(2);
});

test('a cheer leaves the board after a moment, and the next one shows', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const requestFrame = vi.fn();
  const timer = new CheerTimer();
  const [first, second] = ['Double kill!', 'Triple kill!'].map((text) => [{ text, at: { x: 1, y: 1 } }]);
  expect(timer.showing(first, requestFrame)).toEqual(first);
  vi.runAllTimers();
  expect([
    requestFrame.mock.calls.length,
    timer.showing(first, requestFrame),
    timer.showing(second, requestFrame),
  ]).toEqual([1, [], second]);
});

test('a small room is centred, in tiles of the size that a whole floor has', () => {
  const { scene } = viewOf(drawn('..... / ..P.. / .....').state);
  expect(paint(scene, [52, 16]).projection.cellsOf(scene.focus)).toEqual({
    x: 24,
    y: 7,
    width: 4,
    height: 2,
  });
});

test('a map that fits is centred to the cell, and not only to the tile', () => {
  const scene = {
    kind: 'tiles',
    width: 9,
    height: 9,
    focus: { x: 0, y: 0 },
    depth: 0,
    tileAt: () => undefined,
  };
  expect(paint(scene, [60, 29]).projection.cellsOf({ x: 0, y: 0 })).toEqual({
    x: 3,
    y: 1,
    width: 6,
    height: 3,
  });
});

test('a wind-up shows its direction on the foe and along its line, and whom it would hit', () => {
  const game = drawn('A.Z.._P');
  game.board.foes[0].aim = 'E';
  expect(rowOf(game)).toBe('A→→ Z†→ → →▀P!');
});

test('the colossus is not doomed under a blow, and its own stamp has no one direction', () => {
  const game = drawn('A.X.._P');
  game.board.foes[0].aim = 'E';
  expect(rowOf(game)).not.toContain('†');
  expect(rowOf(drawn('..X.._P', { foe: { aim: 'E' } }))).not.toContain('→');
});

test('pointing at a mark picks out its owner, and pointing at a foe its marks', () => {
  const { scene } = viewOf(drawn('.Z..Z..P').state);
  const linkedBy = (offset) => {
    const pointing = { place: { x: scene.bounds.x + 1 + offset, y: scene.focus.y }, route: [] };
    const bottom = paint(scene, [52, 16], DARK, { pointing }).rows()[8];
    return [...bottom.matchAll(/└/g)].map(({ index }) => (index - 10) / 4);
  };
  expect(linkedBy(3)).toEqual([4]);
  expect(linkedBy(1)).toEqual([0, 2]);
});

test('a forecast shows where a keg will stop, and hides no mark and no pit', () => {
  const forecast = (drawing) => {
    const game = drawn(drawing);
    const { scene, forecasts } = viewOf(game.state);
    return rowOf(game, { signs: signsToShow(forecasts, true, scene.focus) });
  };
  expect(forecast('P0...Z')).toMatch(/^P 0 ·→·.×○Z†$/);
  expect(forecast('PZ_.')).toBe('P!Z ▀†·');
});

test('a forecast shows only for what is pointed at, or else for all that is aimed', () => {
  const game = drawn('_ZPZ_');
  const { scene, forecasts } = viewOf(game.state);
  const at = (offset) => ({ place: { x: scene.focus.x + offset, y: scene.focus.y }, route: [] });
  const deaths = ({ pointing, isAiming = false }) => {
    const signs = signsToShow(forecasts, isAiming, scene.focus, pointing?.place);
    return [...rowOf(game, { pointing, signs }).matchAll(/†/g)].map(({ index }) => index);
  };
  expect(deaths({})).toEqual([]);
  expect(deaths({ pointing: at(1) })).toEqual([9]);
  expect(deaths({ isAiming: true })).toEqual([1, 9]);
  expect(deaths({ isAiming: true, pointing: at(-2) })).toEqual([1]);
});

test("the dragon's hearts are shown", () => {
  const { scene } = viewOf(drawn('P..........D', { foe: { hearts: 3 } }).state);
  expect(paint(scene, [52, 16]).rows().join('\n')).toMatch(/DRAGON ♥ ♥ ♥ [^♥]/);
});

const motionsOf = (events) => events.filter(isMotion);

test.each([
  ['PZ_', 'move e', {}, ['shove', 'fall']],
  ['PZ', 'move e', {}, ['shove', 'slam']],
  ['P...*Z', 'wait', {}, ['blast', 'death']],
  ['A..P', 'wait', { foe: { aim: 'E' } }, ['shot', 'wound']],
  ['.... / D..P / ....', 'wait', { foe: { aim: 'E' } }, ['breath', 'breath', 'breath', 'wound']],
])('%s, %s: the motions are animated, and come back from a recording', (drawing, command, options, kinds) => {
  const { state } = drawn(drawing, options);
  const { state: after, events } = act(state, 0, command);
  const motions = motionsOf(events);
  expect(motions.map(({ kind }) => kind)).toEqual(kinds);

  const { say, written } = recordedTable(descent, state, '1');
  say(command);
  expect(motionsOf(open(written.text).recording.entryAt(1).events)).toEqual(motions);

  for (const palette of [DARK, paletteFor('ascii', 'none')]) {
    const frames = Array.from({ length: framesFor(motions) + 1 }, (_, frame) => {
      const { area, projection, rows } = paint(viewOf(after).scene, [52, 16], palette);
      paintEffects(area, { events: motions, frame }, projection, palette, descent.manual.glossary);
      return rows().join('\n');
    });
    expect(new Set(frames).size).toBeGreaterThan(2);
    expect(frames.at(-1)).toBe(paint(viewOf(after).scene, [52, 16], palette).rows().join('\n'));
  }
});

test('a motion of an unknown kind is passed over', () => {
  expect(unpackMotions([['somersault', 0, 1, 1]])).toEqual([]);
});

test("an export shows an arrow's flight", async () => {
  const { say, written } = recordedTable(descent, drawn('A.....P', { foe: { aim: 'E' } }).state, '1');
  say('wait', 'look');
  const box = sandbox({ 'game.dod': written.text });
  expect((await runHere(box, 'export game.dod game.cast')).status).toBe(0);
  const frames = readFileSync(box.path('game.cast'), 'utf8').trim().split('\n').slice(1).map(JSON.parse);
  expect(frames.filter(([, , output]) => output.includes('▸')).length).toBeGreaterThan(2);
  const times = frames.map(([time]) => time);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
});
