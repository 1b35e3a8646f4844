import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atSeat, NEUTRAL, SPECTATOR } from '../../source/engine/viewer.ts';
import { classic } from '../../source/games/classic/game.ts';
import { crawler } from '../../source/games/crawler/game.ts';
import { hasTile } from '../../source/grid/tile-set.ts';
import { Controller } from '../../source/match/controller.ts';
import { bundled, flatten, open, recordedTable, seeds } from '../support/games.ts';

const MAP = bundled(classic, 'default_map.txt');
const drawn = (rows) =>
  classic.maps.format.read({ name: 'test', text: `name Test\nwin 1\n${rows}` }, {}).world;

const storyOf = (session) =>
  [...session.snapshot().log.passages('all')]
    .toReversed()
    .flatMap(({ command, lines }) => [command ?? [], lines.map(({ text }) => text)].flat());

function shownTo(session) {
  const { view, log, ...rest } = session.snapshot();
  const answers = [
    view.describer.surroundings(view),
    ...['', 'n', 'gold', 'exit'].map((topic) => view.describer.inspect(view, topic)),
  ];
  return {
    ...rest,
    view: flatten(view),
    log: [...log.passages('all')],
    answers,
    opening: session.narrate('opening'),
  };
}

/** A table with Ada at it, and a neutral watcher. */
function watched(world, { seed = '1', ...options } = {}) {
  const table = recordedTable(
    classic,
    classic.rules.start(world, { seed, names: ['Ada'], ...options }),
    seed,
  );
  const watcher = table.controller.join(NEUTRAL);
  const entries = [];
  watcher.onEntry((entry) => entries.push(entry));
  const play = (...lines) => {
    for (const line of lines) table.controller.join(atSeat(table.controller.seatsToAct[0])).send(line);
  };
  return { ...table, watcher, entries, play };
}

function rowOf(session) {
  const { scene } = session.snapshot().view;
  const tiles = Array.from({ length: scene.width }, (_, x) => scene.tileAt(x, 0));
  return tiles.map((tile) => tile.thing?.symbol ?? (tile.terrain === 'rock' ? '?' : '.')).join('');
}

test('the map lights up where the sides meet, and the end shows what the explorers know', () => {
  const { controller, written, watcher, play } = watched(drawn('E.P.G.B...'));
  controller.takeBotSeat(1, 'Vic');
  play('hint', 'e');
  expect(rowOf(watcher)).toBe('??????????');
  play('w');
  expect(rowOf(watcher)).toBe('???PGB????');
  play('e', 'wait', 'pickup', 'e', 'w');
  expect(rowOf(watcher)).toBe('???....???');

  const { recording } = open(written.text);
  const resumed = new Controller(controller.match, recording.resumePointAt(recording.length));
  for (const session of [watcher, controller.join(NEUTRAL), resumed.join(NEUTRAL)]) {
    expect(storyOf(session)).toEqual([
      expect.stringContaining('only what both sides see'),
      "Vic takes a bot's seat, and joins the hunt.",
      'Ada is spotted!',
      'Ada pockets a coin in plain sight.',
      'Ada slips into the dark.',
    ]);
  }

  play('wait', 'w', 'wait', 'w', 'w', 'wait', 'quit');
  const [neutral, spectator] = [watcher, controller.join(SPECTATOR)].map((session) => session.snapshot());
  expect([flatten(neutral.view), neutral.progress]).toEqual([flatten(spectator.view), spectator.progress]);
  expect(storyOf(watcher).at(-1)).toMatch(/^WIN/);
});

test('in a game without villains, a neutral watcher is a spectator', () => {
  const state = crawler.rules.start(crawler.maps.standard.world, { seed: '1' });
  const controller = new Controller({ game: crawler, seed: '1' }, { state });
  expect(shownTo(controller.join(NEUTRAL))).toEqual(shownTo(controller.join(SPECTATOR)));
});

const lines = fc.constantFrom('n', 'e', 's', 'w', 'pickup', 'look', 'gold', 'typo');
const sights = fc.constantFrom('live', 'look', 'all');

test('two games look the same, whatever each side does, for as long as they cannot meet', () => {
  const plans = fc.array(fc.tuple(lines, lines), { maxLength: 40, size: 'max' });
  const maps = ['PG.E#####B..\n..G.#####...', '.EGP#####.GB\nG.#.#####E..'].map(drawn);
  fc.assert(
    fc.property(seeds, plans, fc.nat(40), sights, (seed, plan, arrival, sight) => {
      // Explorers who see the whole map meet a villain as soon as there is one.
      const [one, other] = maps.map((world, index) => {
        const { controller, watcher, entries, play } = watched(world, { seed: seed + index, sight });
        for (const [turn, pair] of plan.entries()) {
          if (turn === arrival && sight !== 'all') controller.takeBotSeat(1, 'Vic');
          if (index === 1) play('hint');
          play(pair[index]);
          if (controller.seatsToAct.includes(1)) play(['look', 'hint'][index], 'nesw'[(turn + index) % 4]);
        }
        return [shownTo(watcher), shownTo(controller.join(NEUTRAL)), entries];
      });
      expect(one).toEqual(other);
    }),
    { numRuns: 30 },
  );
});

const FAR = { x: 500, y: 500 };
const isNear = (eyes, at) =>
  eyes.some((eye) => Math.max(Math.abs(eye.at.x - at.x), Math.abs(eye.at.y - at.y)) <= 2);
const hideFrom = (eyes, figures, far) =>
  figures.map((each) => (isNear(eyes, each.at) ? each : { ...each, at: far }));
const repaint = ({ map }, seen) => ({
  ...map,
  rows: map.rows.map((row, y) => [...row].map((old, x) => (hasTile(seen, x, y) ? old : 'E')).join('')),
});

function withoutExplorersSecrets(state) {
  const eyes = state.bots.filter(({ villain }) => villain);
  return {
    ...state,
    map: { ...repaint(state, state.villainMemory.seen), win: 99 },
    humans: hideFrom(eyes, state.humans, FAR),
    bots: hideFrom(eyes, state.bots, FAR).map((bot) => ({
      ...bot,
      lastSeen: null,
      look: null,
      memory: null,
    })),
    gold: 7,
    taken: state.villainMemory.taken,
    seen: {},
  };
}

function withoutVillainsSecrets(state) {
  const villainMemory = { ...state.villainMemory, seen: {}, taken: {}, trail: null };
  if (state.sight === 'all') return { ...state, villainMemory };
  const eyes = state.sight === 'live' ? state.humans : [];
  return {
    ...state,
    villainMemory,
    map: repaint(state, state.seen),
    bots: hideFrom(eyes, state.bots, FAR),
    alarm: null,
  };
}

test("no moment of a hunt looks different when one side's secrets are changed", () => {
  let meetings = 0;
  fc.assert(
    fc.property(seeds, sights, fc.constantFrom('classic', 'hunter'), (seed, sight, bot) => {
      const { controller } = watched(MAP, { seed, sight, bot, bots: 3, names: ['Ada', 'Bo'] });
      controller.takeBotSeat(2, 'Vic');
      controller.takeBotSeat(4, 'Eve');
      for (const seat of [0, 1, 2, 4]) controller.join(atSeat(seat)).startAutopilot();
      const looks = (state) => shownTo(new Controller(controller.match, { state }).join(NEUTRAL));
      for (let move = 0; move < 40 && !controller.progress.outcome; move++, controller.advance()) {
        const shown = looks(controller.state);
        expect(looks(withoutExplorersSecrets(controller.state))).toEqual(shown);
        expect(looks(withoutVillainsSecrets(controller.state))).toEqual(shown);
        if (sight === 'live' && shown.view.inView.length > 0) meetings++;
      }
    }),
    { numRuns: 8, examples: [['1', 'live', 'hunter']] },
  );
  expect(meetings).toBeGreaterThan(0);
});
