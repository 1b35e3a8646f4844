// What the opener of a table may do, who is called by the bell, and what becomes of a line that is no command.
import { expect, test, vi } from 'vitest';
import { GAMES } from '../../source/games/registry.ts';
import { ringAtTable, ringOnMention } from '../../source/lobby/alerts.ts';
import { classicMap, elapse, listenTo, said, startTables, turnsOf } from '../support/tables.ts';

const HALL = `
  P.........GE
  ............
  ...........B`;
const open = (tables, options = {}, request = {}) =>
  tables.open({
    map: classicMap(HALL),
    options: { players: 4, bots: 0, ...options },
    name: 'den',
    ...request,
  });
const seatsOf = (visit) => visit.snapshot().summary.seats.map(({ seat, name }) => `${seat} ${name}`);
const PARTY_GAMES = GAMES.filter(({ rules }) => rules.passCommand);

test.each(PARTY_GAMES)(
  '$id starts short with no gap in its seats, and comes back after a restart',
  (game) => {
    const { enter, standard, afterKill } = startTables();
    const ada = enter('ada').open({ map: standard(game), options: { players: 4 }, name: 'den' });
    const [bo, cy] = [enter('bo').join('den'), enter('cy').join('den')];
    expect(() => cy.start()).toThrow('only ada can');
    bo.leave();
    ada.start();
    expect(seatsOf(cy)).toEqual(['0 ada', '1 cy']);
    expect(cy.session.snapshot().view.party.map(({ name }) => name)).toEqual(['ada', 'cy']);
    expect(() => ada.start()).toThrow('already begun');
    expect(seatsOf(afterKill().enter('cy').join('den'))).toEqual(['0 ada', '1 cy']);
  },
);

test('a villain who opened the table starts it short, and keeps a bot and the table', () => {
  const { enter, afterKill } = startTables();
  const vic = open(enter('vic'), { bots: 1 }, { side: 'villain' });
  expect(() => vic.start()).toThrow('at least one explorer');
  const ada = enter('ada').join('den');
  vic.start();
  ada.session.send('wait');
  expect(vic.session.canAct).toBe(true);
  expect(() => afterKill().enter('ada').join('den').configure({ isPrivate: true })).toThrow('only vic can');
});

test('a table passes to the next player if its opener leaves, and not to whoever takes their seat', () => {
  const { enter } = startTables();
  const [ada, bo] = [open(enter('ada')), enter('bo').join('den')];
  ada.leave();
  expect(() => enter('cy').join('den').start()).toThrow('only bo can');
  bo.start();
  expect(seatsOf(bo)).toEqual(['0 cy', '1 bo']);
});

test('a private table is hidden, sends its spectators away, and takes only its invitation', () => {
  const { enter, afterKill } = startTables();
  const [ada, eve] = [open(enter('ada')), enter('eve')];
  const watching = eve.watch('den');
  ada.configure({ isPrivate: true });
  const { invitation } = ada.snapshot().summary;
  expect(watching.endedBecause).toContain('private');
  expect(watching.snapshot().summary.invitation).toBe('den');
  expect(eve.list()).toEqual([]);
  expect(eve.whoIsOn()).toContainEqual({ name: 'ada', table: 'a private table' });

  const later = afterKill();
  for (const name of ['den', 'den.', 'den.00000000']) {
    expect(() => later.enter('eve').join(name)).toThrow('den is private');
    expect(() => eve.watch(name)).toThrow('den is private');
  }
  expect(later.enter('bo').join(invitation.toUpperCase()).role).toBe('explorer');
  expect(later.enter('ada').join('den').role).toBe('explorer');
});

test('the timer is set at the opening or in mid-turn, can be off, and outlives a restart', async () => {
  const { enter, afterKill } = startTables();
  const ada = open(enter('ada'), { players: 2 }, { settings: { turnSeconds: 5 } });
  const bo = enter('bo').join('den');
  await elapse(5000);
  expect(bo.session.canAct).toBe(true);
  ada.configure({ turnSeconds: 0 });
  await elapse(60_000);
  expect(bo.snapshot()).toMatchObject({ isAwaited: true, deadline: undefined });
  expect(afterKill().enter('bo').join('den').snapshot().summary.settings.turnSeconds).toBe(0);
});

test('the bell rings for the start and for a turn, but not for one that a queued move takes', async () => {
  const { enter } = startTables();
  const ada = open(enter('ada'), { players: 2 });
  const ring = vi.fn();
  ringAtTable(ada, 'ada', ring);
  const bo = enter('bo').join('den');
  expect(ring).toHaveBeenCalledTimes(1);
  ada.session.send('wait');
  bo.session.send('wait');
  expect(ring).toHaveBeenCalledTimes(2);
  for (const visit of [ada, ada, bo]) visit.session.send('wait');
  await elapse(0);
  expect([bo.session.canAct, ring.mock.calls.length]).toEqual([true, 2]);
});

test.each([
  ['ada', 'hey @ADA!', 1],
  ['ada', 'canada, adam', 0],
  ['a.b', 'axb', 0],
  ['guest2-cy', 'cy?', 1],
  ['bo', 'bo, that is me', 0],
])('%s is rung by "%s" %i times', (name, text, times) => {
  const bo = open(startTables().enter('bo'));
  const ring = vi.fn();
  ringOnMention(bo, name, ring);
  bo.say(text);
  expect(ring).toHaveBeenCalledTimes(times);
});

test.each(GAMES)('in $id, a line that is no command reaches others only if it is then said', (game) => {
  const { enter, seat, standard } = startTables();
  const players = seat(standard(game), game.rules.passCommand ? ['ada', 'bo'] : ['ada']);
  const cy = enter('cy').watch('den');
  const seen = listenTo(cy);
  for (const visit of players) {
    const own = listenTo(visit);
    visit.session.send('nice one');
    expect(own.replies()).toEqual([
      expect.stringMatching(/^Invalid command "nice one"/),
      'To send it as chat, type: say',
    ]);
    expect(visit.snapshot().queued).toEqual([]);
  }
  expect([seen.entries, said(cy), turnsOf(cy)]).toEqual([[], [], 0]);
  players[0].session.send('say');
  players[0].session.send('say');
  expect(said(cy)).toEqual(['ada: nice one']);
});

test.each(GAMES)('in $id, the typo of a player who is alone is kept from whoever watches later', (game) => {
  const { enter, seat, standard, store, afterKill } = startTables();
  const [ada] = seat(standard(game), ['ada']);
  const own = listenTo(ada);
  ada.session.send('nice one');
  const logOf = (visit) => JSON.stringify(visit.session.snapshot().log);
  expect(own.replies()[0]).toMatch(/^Invalid command/);
  expect(logOf(ada)).toContain('Invalid command');
  expect(turnsOf(ada)).toBe(game.id === 'classic' ? 1 : 0);
  for (const tables of [enter('cy'), afterKill().enter('cy')])
    expect(logOf(tables.watch('den'))).not.toMatch(/Invalid|nice/);
  expect(store.recordings.list()).toMatchObject([{ turns: turnsOf(ada) }]);
});
