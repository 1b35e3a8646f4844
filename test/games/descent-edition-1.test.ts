// The fixture holds states as the last release of edition 1 saved them, each with the score that it gave.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { randomFor } from '../../source/engine/random.ts';
import { HOT_SEAT } from '../../source/engine/viewer.ts';
import { PILOTS } from '../../source/games/descent/ai/pilots.ts';
import { descent } from '../../source/games/descent/game.ts';
import { scoreOf, stageName } from '../../source/games/descent/play/progress.ts';
import { flatten, open } from '../support/games.ts';
import { act, drawn } from './descent-drawing.ts';

const { saved, presenter, explorer, rules, scoring } = descent;
const OLD = JSON.parse(readFileSync('test/fixtures/v1-descent-states.json', 'utf8'));
const restored = (name) => saved.restore(OLD[name].state, 1);
const play = (state, ...lines) => lines.reduce((now, line) => act(now, 0, line).state, state);

test.each(Object.keys(OLD))('%s keeps its floor and its score, is shown, and plays on', (name) => {
  let state = restored(name);
  expect([scoreOf(state), state.edition]).toEqual([OLD[name].score, 1]);
  const { tiles, players, foes } = OLD[name].state.board;
  expect(state.board).toMatchObject({ tiles, players, foes });
  expect(flatten(presenter.view(presenter.know(state, HOT_SEAT))).scene.kind).toBe('tiles');
  expect(explorer.observe(presenter.know(state, HOT_SEAT)).tiles.join('')).toBe(tiles.padEnd(26 * 15, '#'));
  for (let count = 0; count < 40 && !state.ending; count++) {
    state = play(state, PILOTS.greedy(presenter.know(state, HOT_SEAT), randomFor('test')).command);
    expect(saved.restore(JSON.parse(JSON.stringify(state)), saved.version)).toEqual(state);
  }
});

test('a recording keeps the score of each moment', () => {
  const text = readFileSync('test/fixtures/v1-descent.dod', 'utf8');
  const { recording } = open(text);
  let score = 0;
  for (const [index, line] of text.trim().split('\n').slice(1).entries()) {
    score = JSON.parse(line).scorecard?.score ?? score;
    expect(scoreOf(recording.stateAt(index + 1))).toBe(score);
  }
  expect(score).toBeGreaterThan(0);
});

test('an action that was saved in mid-turn can be taken back', () => {
  const state = play(restored('midTurn'), 'back');
  expect(state.board).toMatchObject(OLD.midTurn.state.takeBack.board);
  expect(saved.restore(state, saved.version)).toBeDefined();
});

test.each(['wait', 'stair 2'])('a shrine goes down by %s, and the sixth to the lair', (command) => {
  expect(stageName(play(restored('shrine'), command))).toBe('floor 3');
  const lair = play(restored('lastShrine'), command);
  expect([stageName(lair), lair.board.foes[0].kind]).toEqual(['the lair', 'dragon']);
});

test('the seventh floor is still the lair, and its dragon still wins the run', () => {
  const lair = restored('lair');
  expect([stageName(lair), scoring.stagesOf(1)[7], lair.board.floor.goal]).toEqual([
    'the lair',
    'the lair',
    'boss',
  ]);
  const { board } = drawn('P.*D', { foe: { hearts: 1 } });
  for (const state of [restored('won'), play({ ...lair, board }, 'wait', 'wait')])
    expect(rules.progress(state).outcome).toMatchObject({ won: true, cause: 'slew the dragon' });
});

test.each([null, {}, { ...OLD.shrine.state, shrine: {} }, { ...OLD.lair.state, kit: 'none' }])(
  'a damaged state is refused: %#',
  (data) => {
    expect(saved.restore(data, 1)).toBeUndefined();
  },
);
