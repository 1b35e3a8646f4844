// A recording holds states, and each view is worked out from one by today's code. These frames make sure that
// a change to sight or to the automap does not alter what an old recording shows.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Playback } from '../../source/recording/playback.ts';
import { open } from '../support/games.ts';

const LIT = { wall: '#', floor: '.', hallway: '.', door: '+' };
const REMEMBERED = { wall: '%', floor: ',', hallway: ',', door: "'" };
/** Every frame is pinned by its hash; this many apart, one is drawn in full, to show what went wrong. */
const DRAWN_EVERY = 20;

function drawTile(tile) {
  if (!tile) return ' ';
  // The markers of where foes were last seen are no part of what could be seen.
  const thing = tile.thing?.state === 'last seen' ? tile.beneath : tile.thing;
  if (thing) return thing.symbol.charAt(0);
  return (tile.light > 0 ? LIT : REMEMBERED)[tile.terrain] ?? tile.terrain.charAt(0);
}

function draw(scene) {
  if (scene.kind === 'own') {
    return scene.boxes
      .map(({ name, x, y, stubs }) => `${name} at ${x},${y}, ${stubs.length} stubs`)
      .join('\n');
  }
  const row = (y) => Array.from({ length: scene.width }, (_, x) => drawTile(scene.tileAt(x, y))).join('');
  return Array.from({ length: scene.height }, (_, y) => row(y).trimEnd())
    .join('\n')
    .replace(/^\n+|\n+$/g, '');
}

test.each(['classic', 'crawler', 'adventure', 'descent'])(
  'the version 1 recording of %s shows what it did',
  async (game) => {
    const playback = new Playback(open(readFileSync(`test/fixtures/v1-${game}.dod`, 'utf8')).recording);
    const lines = [];
    for (let position = 0; position <= playback.length; position++) {
      playback.seek(position);
      const frame = draw(playback.snapshot().view.scene);
      lines.push(`frame ${position}: ${createHash('sha1').update(frame).digest('hex').slice(0, 8)}`);
      if (position % DRAWN_EVERY === 0 || position === playback.length) lines.push(frame);
    }
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`frames/v1-${game}.txt`);
  },
);
