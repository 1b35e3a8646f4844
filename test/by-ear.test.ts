// Playing without a screen: --describe, and the questions where, inspect and help.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, SHORT_MAP, sandbox, words } from './support/cli.ts';
import { createListener } from './support/listener.ts';

/** Plays through pipes until the game ends, and returns all that was heard. */
async function playByEar(args, reply) {
  const game = spawn(process.execPath, [CLI, ...words(args)], { env: sandbox().env });
  onTestFinished(() => game.kill());
  // The game may end between two writes.
  game.stdin.on('error', () => undefined);
  // Classic has no prompt, so the answer to a free question shows where each description ends.
  const question = 'help wait\n';
  game.stdin.write(question);
  const heard = [];
  let told = 0;
  for await (const line of createInterface(game.stdout)) {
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
const play = (map, flags, lines) =>
  sandbox({ 'm.txt': map }).run(`play --map m.txt --seed 1 --bots 0 ${flags}`.trim(), lines).lines;

describe('--describe', () => {
  test('says what is around after a move, and nothing twice to a player who stays', () => {
    expect(play(ROOM, '--describe', ['wait', 'n', 'pickup'])).toEqual([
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

  test('says danger first, with the way out of it, as where does', () => {
    const { lines } = sandbox().run('play crawler --seed 1 --describe', ['e', 'e', 'wait', 'where']);
    const afterWait = lines.slice(lines.indexOf('You wait') + 1);
    expect(afterWait.slice(0, 2)).toEqual([
      'Danger: zombie can strike here.',
      'Safe: 1 north; 1 west; 1 east; 2 north (flare).',
    ]);
    expect(afterWait.filter((line) => line === afterWait[0])).toHaveLength(2);
  });

  test('says in words what a LOOK showed', () => {
    expect(play(ROOM, '--describe --sight look', ['look'])).toContain('Remembered: gold (1 north).');
  });

  test('sums up a walk in one line', () => {
    const lines = play(ROOM, '--describe --sight all', ['travel exit']);
    expect(lines).not.toContain('Success');
    expect(lines).toContainEqual(expect.stringMatching(/^You went 5 east\. Stopped after 5 steps: /));
  });

  test('says what a walk picked up', () => {
    const lines = play(SHORT_MAP, '--describe', ['onward']);
    expect(lines).toContainEqual(expect.stringMatching(/^You went \d east, and picked up 1 gold\./));
  });

  test('says whose walk stopped in a party', () => {
    const lines = play(ROOM, '--describe --sight all --names Ada,Bo', [
      'travel exit',
      ...Array(9).fill('wait'),
    ]);
    expect(lines).toContainEqual(
      expect.stringMatching(/^(Ada went 1 \w+\. )?Ada: Stopped after \d+ steps?: /),
    );
  });

  test('works on a resumed game', () => {
    const box = sandbox({ 'm.txt': ROOM });
    box.run('play --map m.txt --bots 0 --record a.dod', ['n']);
    expect(box.run('resume a.dod --describe').stdout).toContain('Underfoot: gold.');
  });
});

describe('where', () => {
  test('tells no more than --sight allows', () => {
    const told = (sight) => play(ROOM, `--sight ${sight}`, ['where']).join('\n');
    expect(told('look')).not.toMatch(/gold \(|exit/);
    expect(told('live')).toContain('gold (1 north)');
    expect(told('live')).not.toContain('exit');
    expect(told('all')).toMatch(/exit.*\(5 east\)/);
  });

  test('gives the length of each way, and what is remembered', () => {
    const lines = play(ROOM, '', ['e', 'e', 'e', 'where']);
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
])('%s is answered', (line, answer) => {
  expect(play(ROOM, '', [line]).join('\n')).toMatch(answer);
});

test('inspect follows the corridors between rooms', () => {
  const { lines } = sandbox().run('play adventure', ['n', 'inspect s', 'inspect e', 'inspect w']);
  expect(lines).toEqual(
    expect.arrayContaining([
      'Great Hall.',
      'You have not tried the way east.',
      'The map shows no room that way.',
    ]),
  );
});

test('the adventure describes a room once, and then says only what has changed', () => {
  const { lines } = sandbox().run('play --map telling_the_bees --describe', ['w', 'x piano', 'take all']);
  const count = (start) => lines.filter((line) => line.startsWith(start)).length;
  expect(['The mourners', 'Exits: East, North', 'Inventory: []', 'Inventory: [Pair'].map(count)).toEqual([
    1, 1, 1, 1,
  ]);
});
