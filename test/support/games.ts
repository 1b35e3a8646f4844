import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { HOT_SEAT } from '../../source/engine/viewer.ts';
import { adventure } from '../../source/games/adventure/game.ts';
import { classic } from '../../source/games/classic/game.ts';
import { crawler } from '../../source/games/crawler/game.ts';
import { descent } from '../../source/games/descent/game.ts';
import { GAMES } from '../../source/games/registry.ts';
import { Controller } from '../../source/match/controller.ts';
import { readRecording } from '../../source/recording/reader.ts';
import { Recorder } from '../../source/recording/recorder.ts';

/** Takes the indentation off a picture drawn in a template string. */
export function picture(text) {
  const lines = text.replace(/^\n|\s+$/g, '').split('\n');
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent));
}

export const bundled = (game, name) =>
  game.maps.format.read({ name, text: readFileSync(`maps/${name}`, 'utf8') }, {}).world;

/** Reads a map as the application does, with a refusal turned into a problem. */
export async function read(game, text, options = {}, name = 'test') {
  try {
    return await game.maps.format.read({ name, text }, options);
  } catch (thrown) {
    if (!thrown.problem) throw thrown;
    return { problems: [thrown.problem] };
  }
}

/** A controller, a session for all its seats, and `say`, which plays lines to their end and returns the replies. */
export function table(game, state, { seed = '1', strategy = undefined, resumePoint = { state } } = {}) {
  const controller = new Controller({ game, seed, strategy }, resumePoint);
  const session = controller.join(HOT_SEAT);
  function say(...lines) {
    const replies = [];
    const listen = (entry) => replies.push(...entry.replies);
    controller.on('entry', listen);
    for (const line of lines) {
      session.send(line);
      while (session.automation) controller.advance();
    }
    controller.off('entry', listen);
    return replies;
  }
  return { controller, session, say };
}

/** A table whose game is recorded into `written.text`. */
export function recordedTable(game, state, seed) {
  const played = table(game, state, { seed });
  const written = { ...Recorder.begin({ game, setup: { seed }, state, started: new Date(0) }) };
  played.controller.on('entry', (entry, after) => {
    written.text += written.recorder.record(entry, after, 0);
  });
  return { ...played, written };
}

export const open = (text, games = GAMES) => readRecording(Buffer.from(text), games);

export function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** A view as plain data, with every tile and aim spelt out. */
export function flatten(view) {
  const { scene } = view;
  if (scene.kind !== 'tiles') return { ...view, knowledge: undefined };
  const tiles = Array.from({ length: scene.width * scene.height }, (_, index) =>
    scene.tileAt(index % scene.width, Math.floor(index / scene.width)),
  );
  const usables = view.usables.map((usable) => ({ ...usable, aims: usable.aims?.() }));
  const describer = [view.describer.surroundings(view), view.describer.changes(view, undefined)];
  const context = {
    width: 30,
    height: 40,
    isTall: true,
    turn: 1,
    seed: '1',
    label: [],
    keyPrefix: () => '',
    widthOf: (text) => text.length,
    truncate: (text) => text,
    wrap: (text) => [text],
  };
  const status = [view.status.panel(view, context), view.status.bar(view, context)];
  return { ...view, usables, describer, status, scene: { ...scene, tileAt: JSON.stringify(tiles) } };
}

export const SETUPS = [
  ['classic', classic, bundled(classic, 'default_map.txt'), {}],
  [
    'classic with a party and hunters',
    classic,
    bundled(classic, 'pillared_hall.txt'),
    { players: 2, bots: 3, bot: 'hunter' },
  ],
  ['classic by LOOK', classic, bundled(classic, 'serpent_coil.txt'), { sight: 'look' }],
  ['crawler', crawler, crawler.maps.standard.world, { levels: 2 }],
  [
    'crawler from a file, with a party',
    crawler,
    bundled(crawler, 'three_crypts.levels'),
    { players: 3, bots: 6 },
  ],
  ['descent', descent, descent.maps.standard.world, {}],
  [
    'descent with a party, from the lessons',
    descent,
    descent.maps.standard.world,
    { players: 3, lessons: 'on' },
  ],
  ['adventure', adventure, bundled(adventure, 'dragon.json'), {}],
];

const WORDS = [
  'n',
  'e',
  's',
  'w',
  'MOVE N E',
  'pickup',
  'look',
  'wait',
  '',
  'leave',
  'use map',
  'leap e',
  'back',
  'hint',
  'undo',
  'onward',
  'goto 3 3',
  'explore',
  'travel exit',
  'travel gold',
];

export const commandLists = fc.array(
  fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...WORDS) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
  ),
  { maxLength: 40, size: 'max' },
);
export const seeds = fc.string({ minLength: 1, maxLength: 6 });
