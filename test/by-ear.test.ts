// Playing without a screen: --describe, and the questions where, inspect and help.

import { describe, expect, test } from 'vitest';
import { SHORT_MAP, sandbox } from './support/cli.ts';
import { createListener } from './support/listener.ts';
import { pipeHere, runHere } from './support/run-here.ts';

/** Plays through pipes until the game ends, and returns all that was heard. */
async function playByEar(args, reply) {
  const game = pipeHere(args);
  // Classic has no prompt, so the answer to a free question shows where each description ends.
  const question = 'help wait\n';
  game.stdin.write(question);
  const heard = [];
  let told = 0;
  for await (const line of game.lines) {
    if (line.startsWith('WAIT: ')) {
      if (heard.length > 3000) break;
      game.stdin.write(`${reply(heard.slice(told))}\n${question}`);
      told = heard.length;
    } else heard.push(line);
  }
  return heard;
}

test.each([1, 2, 3, 4, 5, 6])(
  'a player who only listens beats a bot at classic, on seed %i',
  async (seed) => {
    const heard = await playByEar(`play --map default --describe --seed ${seed}`, createListener());
    expect(heard.join('\n')).toContain('WIN, Congratulations!');
  },
);

const ROOM = 'name Room\nwin 1\n#########\n#.G.....#\n#.P....E#\n#########\n';
const play = async (map, flags, lines) =>
  (await runHere(sandbox({ 'm.txt': map }), `play --map m.txt --seed 1 --bots 0 ${flags}`.trim(), lines))
    .lines;

describe('--describe', () => {
  test('says what is around after a move, and nothing twice to a player who stays', async () => {
    expect(await play(ROOM, '--describe', ['wait', 'n', 'pickup'])).toEqual([
      'In sight: gold (1 north).',
      'Ways: north (gold), east, west.',
      'Gold: 0 of 1. Find 1 gold.',
      'You wait',
      'Success',
      'Underfoot: gold. To pick up, type PICKUP.',
      'Ways: east, south, west.',
      'Success. Gold owned: 1',
      'Gold: 1 of 1. Get to an exit.',
    ]);
  });

  test('says danger first, with the way out of it, as where does', async () => {
    const { lines } = await runHere(sandbox(), 'play crawler --seed 1 --describe', [
      'e',
      'e',
      'wait',
      'where',
    ]);
    const afterWait = lines.slice(lines.indexOf('You wait') + 1);
    expect(afterWait.slice(0, 2)).toEqual([
      'Danger: zombie can strike here.',
      'Safe: 1 north; 1 west; 1 east; 2 north (flare).',
    ]);
    expect(afterWait.filter((line) => line === afterWait[0])).toHaveLength(2);
  });

  test('says in words what a LOOK showed', async () => {
    expect(await play(ROOM, '--describe --sight look', ['look'])).toContain('Remembered: gold (1 north).');
  });

  test('sums up a walk in one line', async () => {
    const lines = await play(ROOM, '--describe --sight all', ['travel exit']);
    expect(lines).not.toContain('Success');
    expect(lines).toContainEqual(expect.stringMatching(/^You went 5 east\. Stopped after 5 steps: /));
  });

  test('says what a walk picked up', async () => {
    const lines = await play(SHORT_MAP, '--describe', ['onward']);
    expect(lines).toContainEqual(expect.stringMatching(/^You went \d east, and picked up 1 gold\./));
  });

  test('says whose walk stopped in a party', async () => {
    const lines = await play(ROOM, '--describe --sight all --names Ada,Bo', [
      'travel exit',
      ...Array(9).fill('wait'),
    ]);
    expect(lines).toContainEqual(
      expect.stringMatching(/^(Ada went 1 \w+\. )?Ada: Stopped after \d+ steps?: /),
    );
  });

  test("says a room's exits on entering it, though the last room had the same", async () => {
    const rooms = {
      Hall: { north: 'Loft' },
      Loft: { north: 'Roof' },
      Roof: { item: 'Flag', east: 'Den' },
      Den: { villain: 'Troll' },
    };
    const box = sandbox({ 'w.json': JSON.stringify(rooms) });
    const { lines } = await runHere(box, 'play adventure --map w.json --describe', ['north']);
    expect(lines.filter((line) => line === 'Exits: North')).toHaveLength(2);
  });

  test('works on a resumed game', async () => {
    const box = sandbox({ 'm.txt': ROOM });
    await runHere(box, 'play --map m.txt --bots 0 --record a.dod', ['n']);
    expect((await runHere(box, 'resume a.dod --describe')).stdout).toContain('Underfoot: gold.');
  });
});

describe('where', () => {
  test('tells no more than --sight allows', async () => {
    const told = async (sight) => (await play(ROOM, `--sight ${sight}`, ['where'])).join('\n');
    expect(await told('look')).not.toMatch(/gold \(|exit/);
    expect(await told('live')).toContain('gold (1 north)');
    expect(await told('live')).not.toContain('exit');
    expect(await told('all')).toMatch(/exit.*\(5 east\)/);
  });

  test('gives the length of each way, and what is remembered', async () => {
    const lines = await play(ROOM, '', ['e', 'e', 'e', 'where']);
    expect(lines).toContain('Remembered: gold (1 north, 3 west).');
    expect(lines).toContainEqual(expect.stringMatching(/^Ways: north 1, east 1 then .*exit, west 4\.$/));
  });
});

test.each([
  ['inspect n', /^Gold \(1 north\)\.\nGold: .+\nGround: floor\.$/],
  ['inspect 1 south, 2 east', /^Wall \(1 south, 2 east\)\.$/],
  ['inspect 9999e', /^You have not seen that place\.$/],
  ['inspect GOLD', /^Gold \(1 north\)\./],
  ['inspect', /^Gold \(1 north\)\. \w+/],
  ['inspect bot', /^You see no bot\.\nBot: /],
  ['inspect glod', /Did you mean inspect gold\?$/],
  ['inspect 2', /^You see nothing called "2"/],
  ['help bot', /^Bot: /],
  ['help MOVE', /^MOVE N\|E\|S\|W: take a step$/],
  ['help onwrd', /Did you mean help onward\?$/],
  ['help tide', /^There is no help on "tide"\. Type help/],
])('%s is answered', async (line, answer) => {
  expect((await play(ROOM, '', [line])).join('\n')).toMatch(answer);
});

test('inspect follows the corridors between rooms', async () => {
  const { lines } = await runHere(sandbox(), 'play adventure', ['n', 'inspect s', 'inspect e', 'inspect w']);
  expect(lines).toEqual(
    expect.arrayContaining([
      'Great Hall.',
      'You have not tried the way east.',
      'The map shows no room that way.',
    ]),
  );
});

test('the adventure describes a room once, and then says only what has changed', async () => {
  const { lines } = await runHere(sandbox(), 'play --map telling_the_bees --describe', [
    'w',
    'x piano',
    'take all',
  ]);
  const count = (start) => lines.filter((line) => line.startsWith(start)).length;
  expect(['The mourners', 'Exits: East, North', 'Inventory: []', 'Inventory: [Pair'].map(count)).toEqual([
    1, 1, 1, 1,
  ]);
});
