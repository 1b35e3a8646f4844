// Maps and levels with too little room for their bots.

import { describe, expect, test } from 'vitest';
import { sandbox } from './support/cli.ts';
import { runHere } from './support/run-here.ts';

describe('a cramped map', () => {
  const level = (width) =>
    JSON.stringify({
      rooms: [{ origin: [0, 0], layout: [Array(width).fill(1)] }],
      start: [0, 0],
      objects: [
        { type: 'key', position: [0, 1] },
        { type: 'exit', position: [0, 2] },
      ],
    });

  test('says that it has no room for a bot', async () => {
    const box = sandbox({ 'map.txt': 'name Tiny\nwin 0\nPE\n' });
    expect((await runHere(box, 'play --map map.txt --players 2 --seed 1')).stderr).toBe(
      'warning: This map has room for 0 bots, not 1\n',
    );
    expect((await runHere(box, 'play --map map.txt --players 2 --seed 1 --bots 0')).stderr).toBe('');
  });

  test('the arena says so once, however many games it plays', async () => {
    const box = sandbox({ 'a.levels': `1 ${level(4)}` });
    expect(await runHere(box, 'arena --map a.levels --bots 2 --games 3 --json')).toMatchObject({
      status: 0,
      stderr: 'warning: Level 1 has room for 1 monster, not 2\n',
    });
  });

  test('says so once, on reaching the level', async () => {
    const box = sandbox({ 'a.levels': `2 ${level(40)} ${level(4)}` });
    const play = async (commands) =>
      (await runHere(box, 'play --map a.levels --bots 2 --seed 1', commands)).stderr;
    expect(await play(['MOVE E'])).toBe('');
    expect(await play(['MOVE E', 'MOVE E', 'WAIT'])).toBe('warning: Level 2 has room for 1 monster, not 2\n');
  });
});
