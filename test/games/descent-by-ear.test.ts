import { describe, expect, test } from 'vitest';
import { atSeat } from '../../source/engine/viewer.ts';
import { FOES } from '../../source/games/descent/content/foes.ts';
import { CAPTIVE } from '../../source/games/descent/content/goals.ts';
import { CURSE_ROUNDS, CURSES, FEATS, PRIZES } from '../../source/games/descent/content/rewards.ts';
import { descent } from '../../source/games/descent/game.ts';
import { describe as inWords } from '../../source/games/descent/view/speech.ts';
import { createDescentListener } from '../support/descent-listener.ts';
import { pipeHere } from '../support/run-here.ts';
import { act, drawn, LAIR_DEPTH, start } from './descent-drawing.ts';

const heardOn = ({ state }, detail = 'brief') => inWords(descent.presenter.know(state, atSeat(0)), detail);

describe('the words', () => {
  test('say what each way holds, and what a shove would do', () => {
    expect(heardOn(drawn('#_## / .PZ_ / #^##'))).toContain(
      'North: pit. East: shove, the zombie falls into the pit. South: marked by spikes. West: clear.',
    );
  });

  test('never call a pit safe, nor a way that takes more actions than are left', () => {
    const game = drawn('##_## / ..PZ. / ##_##');
    expect(heardOn(game).slice(0, 2)).toEqual([
      'Danger: your tile is marked by zombie.',
      'Safe: east; west.',
    ]);
    expect(heardOn(drawn('^^P^^.').play('e'))[1]).toBe('Safe: west.');
  });

  test('say where a foe is and which way it aims', () => {
    expect(heardOn(drawn('P...A').play('wait'))).toContain('Foes: archer (4 east), aiming west.');
  });

  test('give the way to the key round pits and kegs', () => {
    expect(heardOn(drawn('P_K / .0. / ... / ##E'), 'full')).toContain(
      'Key: 6 steps: 2 south, 2 east, 2 north.',
    );
  });

  test.each([
    ['P.I.+', ['Goal: Idol onto its plate.', 'Idol: 2 steps: 2 east.', 'Plate: 2 east of the idol.']],
    ['P.@', [`Captive: 2 steps: 2 east. ${CAPTIVE.hearts} hearts.`]],
    ['P.@Z', ['Warning: the captive is marked by zombie.']],
    ['P..X', ['Goal: Slay the colossus.', 'Boss: 3 steps: 3 east.']],
  ])('on %s, lead to the goal before every prompt', (drawing, lines) => {
    expect(heardOn(drawn(drawing), 'status')).toEqual(expect.arrayContaining(lines));
  });

  test('tell a keybearer from other foes however far off, and so does LOOK', () => {
    const game = drawn('P.Z........Z', { floor: { goal: 'bearers' } });
    game.board.foes[1].hasKey = true;
    expect(heardOn(game, 'status')).toEqual(
      expect.arrayContaining([
        'Foes: zombie (2 east); zombie keybearer (11 east).',
        'Keybearer: 11 steps: 11 east.',
      ]),
    );
    expect(game.play('look').replies).toEqual([
      '#'.repeat(14),
      '#P!Z!......!z#',
      '#'.repeat(14),
      expect.stringContaining('Z zombie, z zombie keybearer'),
    ]);
  });

  test('say the closing walls, and the stakes with their rules', () => {
    const floor = { curses: ['closing'], feat: 'barehanded' };
    const game = drawn('P.. / ... / ..E', {
      floor,
      board: { round: CURSE_ROUNDS.closing },
      run: { streak: 2, deepPoints: 300 },
    });
    expect(heardOn(game, 'full')).toEqual(
      expect.arrayContaining([
        'Danger: your tile is marked by closing wall.',
        `Curse: Closing walls. ${CURSES.closing.rule}`,
        `Feat: No ability, open. ${FEATS.barehanded.rule}`,
        'Score: 0. Streak: times 2. At stake: 300.',
      ]),
    );
  });

  test('read out all that a stair promises', () => {
    const { state } = drawn('PE').play('e');
    const stair = {
      kind: 'chasm',
      goal: 'exit',
      feat: 'triple',
      prize: { kind: 'hoard' },
      curses: ['weary'],
      newFoes: ['ghost'],
    };
    const heard = heardOn(
      { state: { ...state, shrine: { ...state.shrine, stairs: [stair, stair] } } },
      'status',
    );
    expect(heard.at(-1)).toMatch(/^STAIR 2: The Chasm\. Goal: Reach the exit\./);
    for (const words of [
      CURSES.weary.rule,
      FOES.ghost.rule,
      FEATS.triple.rule,
      `${PRIZES.hoard.name}, guarded by`,
    ])
      expect(heard.at(-1)).toContain(words);
  });

  test.each([
    ['PZ_', 'e', 'The zombie falls into the pit.', 'good'],
    ['P..', 'e', 'You step east.', 'footstep'],
    ['PZ.', 'wait', 'You lose a heart to a zombie.', 'bad'],
    ['P..', 'look', '#P..#', 'drawing'],
    ['P..', 'take heal!', 'Invalid command "take heal!". Type help for the list.', 'plain'],
  ])('on %s, %s is answered "%s", of the kind %s', (floor, command, reply, kind) => {
    const { replies, replyKinds } = act(drawn(floor).state, 0, command);
    expect(replies).toContain(reply);
    expect(replyKinds[replies.indexOf(reply)]).toBe(kind);
  });

  test.each([
    ['You step east.', 'footstep'],
    ['Lesson 1 of 4: Shove.', 'lesson'],
    ['You lose a heart to a zombie.', 'bad'],
  ])('in an old recording, "%s" is of the kind %s', (reply, kind) => {
    expect(descent.saved.kindOfOldReply(reply)).toBe(kind);
  });

  test('LOOK explains its symbols', () => {
    expect(drawn('P.Z_').play('look').replies.at(-1)).toBe(
      'Symbols: P player, ! marked, Z zombie, # wall, _ pit.',
    );
  });
});

/** Plays through pipes until the game ends or `reply` gives nothing, and returns all that was heard. */
async function playByEar(args, reply) {
  const game = pipeHere(`play descent ${args}`);
  const heard = [];
  let told = 0;
  for await (const line of game.lines) {
    heard.push(line);
    if (!/^Player 1, .*:$/.test(line)) continue;
    const command = heard.length < 30_000 && reply(heard.slice(told));
    if (!command) break;
    game.stdin.write(`${command}\n`);
    told = heard.length;
  }
  return heard;
}

test.each(['--plain', '--describe'])(
  'with %s, a player who only listens passes the lessons, and goes on to an end',
  async (flag) => {
    const heard = await playByEar(`${flag} --seed 1 --lessons on`, createDescentListener());
    expect(heard.join('\n')).toMatch(/Lesson 5 of 5.*\nSTAIR 2: .*Floor 1 of 8.*\n(WIN|LOSE)/s);
  },
);

/** Lets the listener play a state, hearing what plain mode would print, until `isOver` or the end. */
function listenTo(first, isOver = () => false) {
  const listener = createDescentListener();
  let result = { state: first, replies: [] };
  while (!result.state.ending && !isOver(result.state) && result.state.turns < 200) {
    const known = descent.presenter.know(result.state, atSeat(0));
    const { status, prompt } = descent.narrator;
    result = act(result.state, 0, listener([...result.replies, ...status(known), ...prompt(known)]));
  }
  return result;
}

test('a player who only listens gets past the first floor and its shrine, more often than not', () => {
  const depths = ['1', '2', '3', '4', '5'].map(
    (seed) => listenTo(start({ seed }), ({ depth }) => depth === 2).state.depth,
  );
  expect(depths.filter((depth) => depth === 2).length).toBeGreaterThanOrEqual(3);
});

test('a player who only listens hears that a keg would finish the dragon, and wins', () => {
  const { state } = drawn('P0.........D', { foe: { hearts: 1, asleep: true }, run: { depth: LAIR_DEPTH } });
  expect(listenTo(state).replies.at(-1)).toMatch(/^WIN/);
});

test('a whole run is played through the pipes by typing what `hint` says', async () => {
  const askOrObey = (lines) => /^Hint: ([^,]+),/m.exec(lines.join('\n'))?.[1] ?? 'hint';
  const heard = await playByEar('--describe --seed 1', askOrObey);
  expect(heard.join('\n')).toMatch(/\nSTAIR 2: .*Floor 2 of 8.*\n(WIN|LOSE)/s);
}, 120_000);
