// What a player is shown of danger, and asked about it. In the pictures, x is a marked tile.
import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { atSeat, OMNISCIENT } from '../../source/engine/viewer.ts';
import { adventure } from '../../source/games/adventure/game.ts';
import { classic } from '../../source/games/classic/game.ts';
import { crawler } from '../../source/games/crawler/game.ts';
import { GAMES } from '../../source/games/registry.ts';
import { bundled, picture, table } from '../support/games.ts';
import { hall, play, still } from './crawler-scenario.ts';

const GROUND = { wall: '#', floor: '.', hallway: ',', door: '+' };

function draw(session) {
  const { width, height, tileAt } = session.snapshot().view.scene;
  function symbolOf(tile) {
    if (!tile) return ' ';
    if (tile.attackers) return 'x';
    if (tile.thing) return tile.thing.role === 'trace' ? '?' : tile.thing.symbol[0];
    return GROUND[tile.terrain];
  }
  return range(height).map((y) =>
    range(width)
      .map((x) => symbolOf(tileAt(x, y)))
      .join('')
      .trimEnd(),
  );
}

const inView = (session) =>
  session.snapshot().view.inView.map(({ thing }) => [thing.name, thing.state].filter(Boolean).join(': '));
const questionFor = (session, line) => session.caution(line)?.question;
const askedOf = (session, lines) => lines.filter((line) => session.caution(line));

describe('classic', () => {
  /** A game at some turn, with hunters unless told otherwise. */
  function at(drawing, { turns = 0, strategy = undefined, ...options } = {}) {
    const text = `name Test\nwin 1\n${picture(drawing).join('\n')}`;
    const map = classic.maps.format.read({ name: 'test', text }, {}).world;
    const state = classic.rules.start(map, { seed: '1', bot: 'hunter', sight: 'all', ...options });
    return table(classic, { ...state, turns }, { strategy });
  }

  test('a bot marks the open tiles beside it, and says who it is', () => {
    const { session } = at(`
      P..#.
      ...B.
      GE...`);
    expect(draw(session)).toEqual(['P..#.', '..xBx', 'GE.x.']);
    expect(session.snapshot().view.scene.tileAt(2, 1).attackers).toEqual([
      { name: 'hunter', at: { x: 3, y: 1 } },
    ]);
  });

  test('a resting hunter marks nothing', () => {
    const { session, say } = at('GEP.B.', { turns: 5 });
    expect([draw(session), inView(session)[0]]).toEqual([['GEP.B.'], 'hunter: resting']);
    expect(session.caution('MOVE E')).toBeUndefined();
    say('wait');
    expect(draw(session)).toEqual(['GEPxBx']);
  });

  test('the classic bot marks nothing on the turns that it spends looking', () => {
    const { session, say, controller } = at('GEP#.....B.....', { bot: 'classic' });
    const marks = range(6).map(() => {
      const marked = draw(session)[0].includes('x');
      const before = controller.state.bots[0].at.x;
      expect(inView(session)[0]).toBe(marked ? 'bot' : 'bot: looking');
      say('wait');
      expect(controller.state.bots[0].at.x !== before).toBe(marked);
      return marked;
    });
    expect(marks).toEqual([false, true, true, false, true, true]);
  });

  test.each([
    ['hunter', 5],
    ['classic', 0],
  ])('a module that plays the %s is never taken to pause', (bot, turns) => {
    const { session, say } = at('GEP.B.', { bot, turns, strategy: () => ({ command: 'MOVE W' }) });
    expect([draw(session), inView(session)[0]]).toEqual([['GEPxBx'], 'bot']);
    expect(say('e').at(-1)).toBe('LOSE');
  });

  test('the marks hold for everyone in a party, whoever is to move', () => {
    const { controller, say } = at('GEPP.B.', { players: 2 });
    const second = controller.join(atSeat(1));
    expect(draw(second)).toEqual(['GEPPxBx']);
    say('wait');
    expect(draw(second)).toEqual(['GEPPxBx']);
    expect(questionFor(second, 'MOVE E')).toBe('The hunter (2 east) can reach you there.');
  });

  test('by LOOK, the marks cover the step that a bot has taken unseen, and then lapse', () => {
    const { session, say } = at('GE..P.B..', { sight: 'look', ...still });
    expect(draw(session).join('')).not.toContain('x');
    say('look');
    expect([draw(session), inView(session)]).toEqual([['  ..xxx'], []]);
    expect(askedOf(session, ['MOVE W', 'MOVE E', 'LOOK'])).toEqual(['MOVE E', 'LOOK']);
    say('wait');
    expect(draw(session)).toEqual(['  ..P.?']);
  });

  test('by LOOK, a turn of rest shortens the marks by a step', () => {
    const { session, say } = at('GE..P.B..', { sight: 'look', turns: 4 });
    say('look');
    expect(draw(session)).toEqual(['  ..Pxx']);
  });

  test('a bot that goes out of sight leaves a marker for three turns', () => {
    const { session, say } = at('GE...P.B', { sight: 'live', ...still });
    say('w');
    expect(draw(session)).toEqual(['  ..P..?']);
    say('wait', 'wait', 'wait');
    expect(draw(session)).toEqual(['  ..P...']);
  });

  test('every command that would leave the player beside a bot is asked about', () => {
    const { session } = at('GE.PB');
    const lines = ['WAIT', 'PICKUP', 'LOOK', 'GOLD', 'MOVE N', 'MOVE E'];
    expect(askedOf(session, [...lines, 'MOVE W', 'hint'])).toEqual(lines);
    expect(questionFor(session, 'MOVE N')).toBe('The hunter (1 east) can reach you here.');
  });

  test('nothing is asked of a cornered player, unless they would step on the bot', () => {
    expect(askedOf(at('GE\n..\n#B\n#P').session, ['WAIT', 'MOVE S', 'MOVE N'])).toEqual(['MOVE N']);
  });

  test('a player who could win by QUIT is asked about anything else', () => {
    const { controller, say } = at('EGP.B', still);
    say('w', 'pickup', 'w');
    const state = { ...controller.state };
    state.bots = [{ ...state.bots[0], at: { x: 1, y: 0 } }];
    expect(askedOf(table(classic, state).session, ['QUIT', 'WAIT'])).toEqual(['WAIT']);
  });

  test('foes are listed first, nearest first, and gold shows from under a player', () => {
    const { session, say } = at('B....EGP....B', still);
    say('w');
    const { inView: listed, scene } = session.snapshot().view;
    expect(listed.map(({ thing, place }) => `${thing.name} ${place.x}`)).toEqual([
      'bot 0',
      'bot 12',
      'gold 6',
      'exit 5',
    ]);
    expect(scene.tileAt(6, 0)).toMatchObject({ thing: { name: 'you' }, beneath: { name: 'gold' } });
  });

  test('the list is capped on a map full of gold', () => {
    const rows = ['PEB', ...Array(30).fill('')].map((row) => row.padEnd(30, 'G'));
    expect(inView(at(rows.join('\n')).session)).toHaveLength(20);
  });
});

describe('the crawler', () => {
  /** A game in which the first player carries these items and has so many steps left. */
  function armed(drawing, items, steps = 2) {
    const { state } = play(drawing).controller;
    const players = state.players.with(0, { ...state.players[0], items });
    return table(crawler, { ...state, players, steps }, still);
  }
  const row = (session) => draw(session)[1];

  test.each([
    ['a zombie cannot step into a door', '1+Z.KE', '#P+ZxKE'],
    ['a hound can', '1+H.KE', '#PxHxKE'],
    ['a ghost marks no wall', '1+G.KE', '#PxGxKE'],
  ])('%s', (_name, line, marks) => {
    const { session } = play(hall(line));
    expect(row(session)).toBe(marks);
    expect(draw(session)[0]).not.toContain('x');
  });

  test('a ghost that enters a wall never comes out on a player', () => {
    const { state } = play(hall('1.GKE')).controller;
    const landings = range(40).map((seed) => {
      const { say, controller } = table(
        crawler,
        { ...state, seed: `${seed}` },
        { strategy: () => ({ command: 'MOVE N' }) },
      );
      expect(say('wait')).toEqual(['You wait']);
      return controller.state.foes[0].at.x;
    });
    expect(new Set(landings)).toEqual(new Set([2, 4, 5]));
  });

  test('a dazzled monster marks nothing until the turn on which it wakes', () => {
    const { session, say } = armed(hall('1.H.KE'), ['flare']);
    say('use flare');
    expect(inView(session)[0]).toBe('hound: dazzled');
    const rows = range(4).map(() => {
      const drawn = row(session);
      say('wait');
      return drawn;
    });
    expect(rows).toEqual(['#P.H.KE', '#P.H.KE', '#P.H.KE', '#PxHxKE']);
  });

  test('a monster too far off to wake this turn marks nothing', () => {
    const { controller, say } = play(hall(`1${'.'.repeat(12)}H.KE`), still);
    const watcher = controller.join(OMNISCIENT);
    expect([row(watcher), inView(watcher)[0]]).toEqual(['#P............H.KE#', 'hound: asleep']);
    say('e', 'wait');
    expect(row(watcher)).toBe('#.P..........xHxKE#');
  });

  test('a monster that only a friend can see marks its tiles for the whole party', () => {
    const { session } = play(hall('1.......2.H.KE'));
    expect(row(session)).toBe('#P.......PxHxKE');
  });

  test('reach dots never pass through a foe', () => {
    const { session } = armed(hall('..1Z.KE'), []);
    const { tileAt } = session.snapshot().view.scene;
    expect(range(1, 6).map((x) => tileAt(x, 1).highlighted)).toEqual([true, true, true, false, false]);
  });

  test('a monster that goes out of sight leaves a marker, which LOOK leaves out', () => {
    const { session, say } = play(hall('KE..1....H'), still);
    say('w');
    expect(row(session)).toBe('#KE.P.....?');
    expect(inView(session)).toEqual(['exit: locked', 'key']);
    expect(say('look').join('\n')).not.toContain('hound');
    say('wait', 'wait', 'wait', 'wait');
    expect(row(session)).toBe('#KE.P......');
  });

  test('only the step that ends the turn is asked about', () => {
    const { session, say } = play(hall('KE.1..H'));
    expect(askedOf(session, ['MOVE E', 'MOVE E E', 'MOVE E W', 'WAIT'])).toEqual(['MOVE E E']);
    say('e');
    expect(questionFor(session, 'MOVE E')).toBe(
      'The hound (2 east) can reach you there. That would end the run.',
    );
  });

  test('WAIT and a last USE are asked about, but not what costs nothing, nor a flare', () => {
    const { session } = armed(hall('KE.1H'), ['map', 'flare'], 1);
    const lines = ['WAIT', 'USE map', 'USE flare', 'USE sword', 'MOVE N', 'MOVE W', 'LOOK'];
    expect(askedOf(session, lines)).toEqual(['WAIT', 'USE map']);
  });

  test.each([
    ['a shield takes the blow', 'KE.1H', ['shield'], 'WAIT'],
    ['the step picks up a shield', 'KE1]H', [], 'MOVE E'],
    ['the step slays the only attacker', 'KE.1H', ['sword'], 'MOVE E'],
    ['nothing is safe', 'KE#1H', [], 'WAIT'],
  ])('nothing is asked when %s', (_name, line, items, command) => {
    expect(armed(hall(line), items, 1).session.caution(command)).toBeUndefined();
  });

  test.each([
    [
      'one shield faces two blows',
      'KEH1H',
      ['shield', 'sword'],
      'WAIT',
      '2 foes (hound) can reach you here.',
    ],
    ['a second monster stands behind the slain one', 'KE.1HZ', ['sword'], 'MOVE E', 'The zombie (2 east)'],
    ['only a flare can save the player', 'KE#1H', ['flare'], 'WAIT', 'The hound (1 east)'],
    ['the step is onto a monster', 'KE#1H', [], 'MOVE E', 'you are unarmed'],
  ])('it asks when %s', (_name, line, items, command, question) => {
    expect(questionFor(armed(hall(line), items, 1).session, command)).toContain(question);
  });

  test('the exit is safe to end on only if it is open', () => {
    expect(play(hall('.1KEH')).session.caution('MOVE E E')).toBeUndefined();
    expect(play(hall('K1.EH')).session.caution('MOVE E E')).toBeDefined();
  });

  test('each kind of item that can be used is offered once', () => {
    expect(armed(hall('1KE'), ['map', 'sword', 'flare', 'map']).session.snapshot().view.usables).toEqual([
      { label: 'map (2)', command: 'USE map' },
      { label: 'flare', command: 'USE flare' },
    ]);
  });
});

test("the adventure lists a villain next door before the room's items", () => {
  const { session, say } = table(
    adventure,
    adventure.rules.start(bundled(adventure, 'dragon.json'), { seed: '1' }),
  );
  say('go east');
  expect(inView(session)).toEqual(['dragon: north', 'Potion']);
});

test.each([...GAMES.values()])(
  'in the glossary of $id all has a rule, and no two foes that can meet share a hue',
  ({ manual }) => {
    // A run has only one of the descent's two bosses.
    const foes = manual.glossary.filter(({ role, name }) => role === 'foe' && name !== 'colossus');
    const hues = foes.map(({ hue }) => hue);
    expect(new Set(hues).size).toBe(hues.length);
    expect(hues).not.toContain(undefined);
    expect(manual.glossary.filter(({ rule }) => !rule)).toEqual([]);
  },
);
