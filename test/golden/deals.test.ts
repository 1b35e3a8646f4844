// What a hundred seeds deal, so that a change to a generator or to a table of content cannot pass unseen.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { crawler } from '../../source/games/crawler/game.ts';
import { startLevel } from '../../source/games/crawler/rules/start.ts';
import { EDITION, lairDepthIn } from '../../source/games/descent/content/perils.ts';
import { descent } from '../../source/games/descent/game.ts';
import { dealStairs } from '../../source/games/descent/maps/stairs.ts';
import { enterFloor } from '../../source/games/descent/play/run.ts';

const hash = (value) => createHash('sha1').update(JSON.stringify(value)).digest('hex').slice(0, 6);
const placed = (things) => things.map(({ kind, at }) => [kind, at.x, at.y]);

test('each seed deals the crawler the levels, items and foes that it did on release', async () => {
  const lines = Array.from({ length: 100 }, (_, seed) => {
    const depth = 1 + (seed % 10);
    const start = crawler.rules.start(crawler.maps.standard.world, { seed: `${seed}`, levels: 10 });
    const { level, objects, foes } = startLevel(start, depth);
    return `seed ${seed}, level ${depth}: tiles ${hash(level.rows)}, items ${hash(placed(objects))}, foes ${hash(placed(foes))}\n`;
  });
  await expect(lines.join('')).toMatchFileSnapshot('deals/crawler.txt');
});

test('within an edition, each seed deals the descent the same floors', async () => {
  const lines = Array.from({ length: 100 }, (_, seed) => {
    const [depth, peril] = [1 + (seed % (lairDepthIn(EDITION) + 1)), seed % 9];
    const start = descent.rules.start(descent.maps.standard.world, { seed: `${seed}`, peril });
    const [stair] = dealStairs({ ...start, depth: Math.max(2, depth) }, start.board.floor);
    const { floor, tiles, foes, kegs, coins, key, goalPiece } = (
      depth === 1 ? start : enterFloor(start, depth, stair, start.board.players, 0)
    ).board;
    return `seed ${seed}, floor ${depth}, peril ${peril}: tiles ${hash(tiles)}, things ${hash([floor, kegs, coins, key, goalPiece])}, foes ${hash(foes)}\n`;
  });
  await expect(lines.join('')).toMatchFileSnapshot(`deals/descent-edition-${EDITION}.txt`);
});
