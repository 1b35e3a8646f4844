// What a visitor sees of a server, over ssh: the lobby, the waiting room and a table.
import { expect, test } from 'vitest';
import { dodServe, visit } from '../support/ssh.ts';
import { choose, KEY, select } from '../support/terminal.ts';
import { hostGames, player } from '../support/visits.ts';

const PLAY_PAIR = 'play classic --map pair --bots 0 --players 2 --table den';

async function arrive(server, who, command, wanted, size = {}) {
  const screen = visit(server, command, { ...who, ...size });
  await screen.sees(wanted);
  return screen;
}

const rings = (screen) => screen.output().split('\x07').length - 1;

/** Ada and Bo at a table that has just begun, with Ada to act. */
async function pairAtTable(config = {}) {
  const server = await hostGames(config);
  const people = { ada: player('ada'), bo: player('bo') };
  const ada = await arrive(server, people.ada, PLAY_PAIR, 'Waiting for 1 more player');
  const bo = await arrive(server, people.bo, 'join den', 'waiting for ada');
  await ada.sees('Turn 1');
  return { server, people, ada, bo };
}

test('friends play together from the lobby, starting short, and a half-typed line outlives the start', async () => {
  const server = await hostGames();
  const ada = await arrive(server, player('ada'), '', /▸ Play together.*\n[\s\S]*Welcome, ada\./);
  const bo = await arrive(server, player('bo'), '', 'Welcome, bo.');
  await ada.sees('2 in the lobby');
  await bo.press(`#Ada, a game?\r${KEY.escape}`, '▸ Play together');
  await ada.sees('bo: Ada, a game?');
  expect([rings(ada), rings(bo)]).toEqual([1, 0]);

  await bo.press(KEY.enter, /Descent +up to 4/);
  await bo.press(KEY.enter, /Waiting for 3 more players[\s\S]*ssh -t .* join \w+-\w+/);
  await ada.sees(/descent +bo +3 free/);
  await ada.press(KEY.tab + KEY.enter, '▸ Join');
  await ada.press(KEY.enter, 'bo can start it sooner');
  await ada.press('anyone?\rhello th', /ada: anyone\?[\s\S]*say › hello th/);
  await bo.press(KEY.enter + KEY.down, /▸ Start now +with 2 players/);
  const endOf = (value) =>
    bo
      .lines()
      .find((line) => line.includes(value))
      .indexOf(value) + value.length;
  expect(endOf('with 2 players')).toBe(endOf('30 s'));
  await bo.press(KEY.enter, 'Floor 1/8');
  await ada.sees(/Floor 1\/8[\s\S]*Chat[\s\S]*say › hello th/);
  ada.type('ere\r');
  await bo.sees(/ada +hello there/);
  await ada.sees('#: chat');
  expect(ada.text() + bo.text()).not.toMatch(/seed/i);
});

test("a newcomer's first descent from the lobby begins with the lessons", async () => {
  const ada = await arrive(await hostGames(), player('ada'), '', 'Welcome, ada.');
  await ada.press('op\r', 'Crawler');
  await ada.press(KEY.enter, '▸ Lessons');
  await ada.press(KEY.enter, 'Lesson 1/5');
});

test('the waiting room says what a friend types, with the port that the server took', async () => {
  const server = await dodServe();
  const wanted = `ssh -t -p ${server.port} NAME@127.0.0.1 join den`;
  await arrive(server, player('ada'), 'play descent --players 2 --table den', wanted);
});

test('a refusal is shown over the screen that caused it', async () => {
  const server = await hostGames();
  const ada = await arrive(server, player('ada'), '', 'Welcome, ada.');
  await ada.press('op\rcl\r', 'Villain');
  expect(ada.text()).not.toContain('Map file');
  await ada.press(KEY.tab + KEY.down + KEY.left, /Bots +◂ 0 ▸/);
  await select(ada, 'Villain');
  await ada.press(KEY.left, '◂ you ▸');
  await ada.press(KEY.enter, /That did not work[\s\S]*no bot's seat/);
  await ada.press(KEY.enter, '◂ you ▸');
});

test('the lobby comes back on the row that was opened', async () => {
  const ada = await arrive(await hostGames(), player('ada'), '', 'Welcome, ada.');
  await choose(ada, 'Bestiary', 'Not met yet');
  await ada.press(KEY.escape, '▸ Bestiary');
});

test('in a descent, a full queue leaves room to say who is awaited', async () => {
  const server = await hostGames();
  const ada = await arrive(server, player('ada'), 'play descent --players 2 --table den', 'Waiting for 1');
  await arrive(server, player('bo'), 'join den', 'Round 1');
  await ada.sees('Round 1');
  await ada.press('wait\r', 'waiting for bo');
  await ada.press('  ', /waiting for bo +Queued: wait wait/);
});

test('an ability that is aimed out of turn stays aimed, so that no arrow is queued as a move', async () => {
  const server = await hostGames();
  const ada = await arrive(server, player('ada'), 'play descent --players 2 --table den', 'Waiting for 1');
  await arrive(server, player('bo'), 'join den', 'Round 1');
  await ada.sees('Round 1');
  await ada.press('wait\r', 'waiting for bo');
  await ada.press('1', 'cannot be used now');
  await ada.press(`${KEY.up + KEY.right}1`, /Queued: .*leap e/);
});

test('keys out of turn are shown in a queue, which is cleared or played', async () => {
  const { ada, bo } = await pairAtTable();
  await bo.press(KEY.right, 'Queued: →  backspace: clear');
  await bo.press(KEY.backspace, (text) => !text.includes('Queued'));
  await bo.press(KEY.down, 'Queued: ↓');
  await ada.press(KEY.down, 'Turn 2');
  await bo.sees((text) => text.includes('Turn 2') && !text.includes('Queued'));
});

test("the bell and the window's title call a player, unless a setting turns both off", async () => {
  const { ada, bo } = await pairAtTable();
  expect([rings(ada), rings(bo)]).toEqual([1, 0]);
  expect(ada.output()).toContain('\x1b]2;Your turn · den');
  expect(bo.output()).toContain("\x1b]2;ada's turn · den");

  await ada.press(KEY.escape, 'Settings');
  await ada.press('se\r', 'Bell and title');
  await ada.press('be\r', /Bell and title +◂ off/);
  await ada.press(KEY.escape, (text) => !text.includes('Bell'));
  await ada.press(KEY.down, 'waiting for bo');
  await bo.sees('your turn');
  await bo.press(`say ada?\r${KEY.down}`, 'Turn 2');
  await ada.sees('Turn 2');
  expect([rings(ada), rings(bo)]).toEqual([1, 1]);
  const [, afterRestoring] = ada.output().split('\x1b[23;2t');
  expect(afterRestoring).not.toContain('\x1b]2;');
});

test('a line that is no command is offered as chat, and costs no turn', async () => {
  const { ada, bo } = await pairAtTable();
  await ada.press('oops\r', 'enter: say it to the table');
  await ada.press('good luck\r', 'say good luck');
  ada.type(KEY.enter);
  await bo.sees(/ada +good luck/);
  expect(bo.text()).toContain('waiting for ada');
  expect(bo.output()).not.toMatch(/oops|Invalid/);
});

test('a table is made private in its waiting room, and joined by its invitation', async () => {
  const server = await hostGames();
  const ada = await arrive(server, player('ada'), PLAY_PAIR, 'Start now');
  const bo = await arrive(server, player('bo'), '', /den +classic/);
  await ada.press(KEY.down + KEY.down + KEY.right, /join den\.\w{8}/);
  await bo.sees('Welcome, bo.');
  await bo.press('pl\rjo\r', 'Invitation ›');
  await bo.press(`${ada.text().match(/join den\.\w+/)[0]}\r`, 'waiting for ada');
});

test('a timed turn counts down for everyone', async () => {
  const { ada, bo } = await pairAtTable({ times: { turnMs: 90_000 } });
  await ada.sees(/▸ada +bo +your turn 8\ds/);
  await bo.sees(/▸ada +bo +8\ds/);
  await ada.press(';', /your turn \d+s *\n ▌.*\n ▌.*\n.*esc: done/);
});

test('too small a window does not claim that the table waits', async () => {
  const { ada } = await pairAtTable();
  ada.resize(30, 8);
  await ada.sees(/More room[\s\S]*Others\s+play\s+on/);
});

test('a key or a right click marks a place, with whose mark it is', async () => {
  const { ada, bo } = await pairAtTable({ times: { pingMs: 60_000 } });
  await bo.press('>', 'enter: mark it for the party');
  bo.type(KEY.down + KEY.enter);
  await ada.sees(/[▲▼] bo/);

  ada.type('\x1b[<2;31;11M');
  await bo.sees(/[▲▼] ada/);
  expect(bo.text()).toContain('Turn 1');
});

test('chat stays text, and a line that is refused says why', async () => {
  const { ada, bo } = await pairAtTable();
  await ada.press('#', 'type to the table');
  await ada.press(`\x1b[200~${'a'.repeat(201)}\x1b[201~\r`, 'A message may have up to 200 characters.');
  ada.type('\x1b[200~red\u202e\x1b[31m\x1b[201~\r');
  await bo.sees(/ada +red/);
  expect(bo.output()).not.toContain('\u202e');
  expect(bo.output()).not.toContain('\x1b[31m');
});

test('the help has the keys of a table, and no undo or suspending', async () => {
  const { ada } = await pairAtTable();
  ada.resize(100, 50);
  await ada.press('?', /# +chat[\s\S]*> +mark a place[\s\S]*what the autopilot would do/);
  expect(ada.text()).not.toMatch(/undo|suspend/);
});

test('leaving holds the seat, and giving up is asked for apart and ends only your own game', async () => {
  const { ada, bo } = await pairAtTable();
  await bo.press(KEY.escape, /Leave for the lobby +seat held/);
  await bo.press('le\r', /den +classic +ada, bo +your seat/);
  await ada.sees('bo is away.');
  await bo.press(KEY.enter, '▸ Go back to your seat');
  await bo.press(KEY.enter, 'waiting for ada');

  await bo.press(KEY.escape, 'Give up');
  await bo.press('gi\r', /The others play[\s\S]*seat is held[\s\S]*▸ Keep playing/);
  await bo.press('y', 'You gave up your seat.');
  await bo.press(KEY.enter, 'Open a table');
  await ada.press(KEY.down, 'Turn 2');
});

test('the game waits for a friend who is away, and offers the autopilot', async () => {
  const { ada, bo } = await pairAtTable();
  bo.drop();
  await ada.sees('bo is away.');
  await ada.press(KEY.down, /bo is away +Wait, or type autopilot to play on\./);
  await ada.press(KEY.escape, 'Call the autopilot');
  await ada.press(KEY.escape, (text) => !text.includes('Call the autopilot'));
  await ada.press('autopilot\r', /Turn 2[\s\S]*ada brings in the autopilot for bo/);
});

test("the lobby's logo keeps off the top of a large screen", async () => {
  const ada = await arrive(await hostGames(), player('ada'), '', 'Welcome, ada.', { cols: 140, rows: 40 });
  expect(ada.lines()[0]).not.toMatch(/[▀▄█]/);
});

test('sitting down at a second terminal tells the first', async () => {
  const { server, people, bo } = await pairAtTable();
  await arrive(server, people.bo, 'join den', 'waiting for ada');
  await bo.sees('You have taken your seat at another terminal.');
});

test('a spectator can only chat, sees the ending, and finds the game among the recordings', async () => {
  const { server, ada, bo } = await pairAtTable();
  const cy = await arrive(server, player('cy'), 'watch den', 'you are watching', { cols: 140, rows: 40 });
  cy.type(`${KEY.right}move e\r`);
  await ada.sees(/cy +move e/);
  await cy.sees('cy: move e');
  await cy.press('\x1b[5~', 'Start of the log');
  await cy.press(KEY.down, (text) => !text.includes('Start of the log'));
  await cy.press('=', /^ P\S* ada.* exit/m);
  await cy.press('a=', (text) => text.includes('say › a=') && !/^ P\S* ada.* exit/m.test(text));
  await cy.press(KEY.ctrl('u'), 'you are watching');

  for (const [round, command] of ['move e', 'pickup', 'move e'].entries()) {
    await ada.press('wait\r', 'waiting for bo');
    await bo.press(`${command}\r`, `Turn ${round + 2}`);
    await ada.sees(`Turn ${round + 2}`);
  }
  await ada.press('wait\r', 'waiting for bo');
  await bo.press('quit\r', /You win.*seed \w+/);
  await cy.sees('They win');
  await cy.press(KEY.enter, 'Open a table');
  await cy.press('rec\r', /ada, bo · Pair +\w+ +won/);
  expect(cy.text()).not.toMatch(/delete|resume/);
  await cy.press(KEY.enter, 'see everything');
  expect(cy.text()).not.toContain('take over');
});

test.each([
  ['a player', 'ada', 'play classic', []],
  ['a guest at the daily dungeon', 'guest', 'daily', ['Practise an earlier day', 'Its day is over']],
])('the ending offers %s its replay, which leads back to it', async (_, name, command, steps) => {
  const [first, ...rest] = [...steps, /(Turn|Round) 1/];
  const screen = await arrive(await hostGames(), player(name), command, first);
  for (const next of rest) await screen.press(KEY.enter, next);
  await screen.press('quit\r', 'Are you sure?');
  await screen.press('y', 'Watch the replay');
  await screen.press(KEY.right.repeat(2) + KEY.enter, 'see everything');
  await screen.press(KEY.escape, /You lose[\s\S]*Back to the lobby/);
});

test('the villain joins from the lobby, and has a screen of their own', async () => {
  const server = await hostGames();
  const ada = await arrive(server, player('ada'), 'play classic --villains --table den', 'Turn 1');
  const vic = await arrive(server, player('vic'), '', /den +classic/);
  await vic.press(KEY.tab + KEY.enter, /▸ Watch[\s\S]*Join as the villain/);
  await choose(vic, 'Join as the villain', /The Hunt[\s\S]*waiting for ada/);
  await ada.press(' ', '▸vic (villain)');
  await ada.press('#', 'type to the explorers only');
});

test('the daily shows no seed, and its replays open to those who have played', async () => {
  const server = await hostGames();
  const ada = await arrive(server, player('ada'), '', 'Welcome, ada.');
  await ada.press('da\r', 'Go down');
  await ada.press(KEY.enter, 'Floor 1/8');
  await ada.press('quit\r', 'Are you sure?');
  await ada.press('y', 'Rank 1 of 1 on this');
  await ada.press(KEY.enter, 'Open a table');
  await ada.press('da\r', '1. ada (you)');
  await choose(ada, '1. ada', 'see everything');
  expect(ada.output()).not.toMatch(/seed/i);

  const bo = await arrive(server, player('bo'), '', 'Open a table');
  await bo.press('da\r', '1. ada');
  await choose(bo, '1. ada', 'Its replay opens once you have finished');
});
