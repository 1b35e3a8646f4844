// Plain mode on a server: the lobby, and tables for players, villains and spectators.
import { expect, test } from 'vitest';
import { LONG_MAP } from '../support/cli.ts';
import { runOverSsh, visit, visitPlain } from '../support/ssh.ts';
import { KEY } from '../support/terminal.ts';
import { hostGames, player } from '../support/visits.ts';

const PLAY_PAIR = 'play --map pair --players 2 --bots 0 --table duo';

async function openPair(server, who, lines = []) {
  const session = visitPlain(server, PLAY_PAIR, who);
  lines.forEach(session.send);
  await session.sees('Waiting for 1 more player, who should type: join duo');
  return session;
}

test("scripts wait for the table to start and for their turns, and each hears the other's", async () => {
  const server = await hostGames();
  const ada = await openPair(server, player('ada'), ['say ready', 's', 'e', 'w', 'e', 'w']);
  ada.end();
  const cy = visitPlain(server, 'watch duo', player('cy'));
  cy.end();
  await cy.sees('<ada> ready');
  const bo = await runOverSsh(server, 'join duo', player('bo'), ['e', 'pickup', 'e', 'quit']);

  expect([bo.status, await ada.exited, await cy.exited]).toEqual([0, 0, 0]);
  expect(bo.lines.filter((line) => line.startsWith('ada>'))).toEqual([
    'ada> s',
    'ada> e',
    'ada> w',
    'ada> e',
  ]);
  expect(ada.stdout()).toContain('* bo sits down.\n');
  expect(ada.stdout()).toContain('bo> pickup\n  Success. Gold owned: 1\n');
  expect(cy.stdout().match(/^\w+> .*/gm)).toHaveLength(8);
  for (const stdout of [bo.stdout, ada.stdout(), cy.stdout()]) expect(stdout).toMatch(/\nWIN.*\n$/);
});

test('at the end of input a walk is finished, and then the seat is held', async () => {
  const server = await hostGames({ maps: { 'long.txt': LONG_MAP } });
  const ada = player('ada');
  const walked = await runOverSsh(server, 'play --map long --bots 0 --sight all --table t', ada, [
    'goto 5 0',
  ]);
  expect(walked).toMatchObject({ status: 0, stderr: 'Your seat is held. Take it back with: join t\n' });
  expect((await runOverSsh(server, 'tables', ada)).stdout).toMatch(/t +classic +Long +turn 6 +ada \(away\)/);
});

test('a game that is over holds no seat, though another table does', async () => {
  const server = await hostGames();
  const ada = player('ada');
  await runOverSsh(server, 'play classic --table other', ada);
  const lost = await runOverSsh(server, 'play classic', ada, ['quit']);
  expect(lost).toMatchObject({ stdout: expect.stringContaining('LOSE'), stderr: '' });
});

test('input that ends while the table waits frees the seat, and says so', async () => {
  const server = await hostGames();
  const ada = player('ada');
  expect((await runOverSsh(server, PLAY_PAIR, ada)).stderr).toContain('your seat is not held');
  expect((await runOverSsh(server, 'tables', ada)).stdout).toContain('No table is open');
});

test('a tile that is marked on a screen is put into words', async () => {
  const server = await hostGames();
  const ada = await openPair(server, player('ada'));
  const bo = visit(server, 'join duo', player('bo'));
  await bo.sees('Gold');
  bo.type(`>${KEY.right}${KEY.enter}`);
  await ada.sees('* bo marks: Gold (2 east).');
});

test('the timer is announced again with ten seconds left', async () => {
  const server = await hostGames({ times: { turnMs: 11_000 } });
  const ada = await openPair(server, player('ada'));
  visitPlain(server, 'join duo', player('bo'));
  await ada.sees(/(\* Your turn: \d+ seconds left\.\n[\s\S]*){2}/);
});

test('the timer is announced, and so is the turn that it ends', async () => {
  const server = await hostGames({ times: { turnMs: 200 } });
  const ada = await openPair(server, player('ada'));
  const bo = visitPlain(server, 'join duo', player('bo'));
  await ada.sees(/\* Your turn: 1 second left\.\n[\s\S]*Time is up/);
  await bo.sees(/\* Waiting for ada: 1 second left\.\n[\s\S]*\* Your turn/);
});

test('a script is offered the autopilot for a friend who is away, and can call it from behind a move', async () => {
  const server = await hostGames();
  const ada = visitPlain(server, 'play descent --players 2 --table duo', player('ada'));
  await ada.sees('Waiting for 1 more');
  await runOverSsh(server, 'join duo', player('bo'), ['wait']);
  for (const line of ['wait', 'wait', 'wait', 'say done']) ada.send(line);
  await ada.sees('* bo is away. Wait, or type autopilot to play on; the run is then assisted.');
  ada.send('autopilot');
  await ada.sees(/\* ada brings in the autopilot for bo\.[\s\S]*bo> [\s\S]*<ada> done/);
  ada.end();
  expect(await ada.exited).toBe(0);
});

test('a villain catches an explorer, and neither reads the commands of the other, nor the spectators', async () => {
  const server = await hostGames({
    maps: { 'hall.txt': 'name Hall\nwin 0\n#########\n#EP...B.#\n#########\n' },
  });
  const bo = visitPlain(server, 'play --map hall --as bot --table hunt', player('bo'));
  await bo.sees('Waiting for 1 more');
  const cy = visitPlain(server, 'watch hunt', player('cy'));
  cy.send('say behind you');
  await cy.sees('<cy> behind you');
  for (const line of ['move west', 'move west', 'move west']) bo.send(line);
  const ada = await runOverSsh(server, 'join hunt', player('ada'), ['go east', 'go east', 'go east']);

  expect([ada.status, await bo.exited, await cy.exited]).toEqual([0, 0, 0]);
  expect(bo.stdout()).toContain('You are the villain.');
  expect(bo.stdout()).toMatch(/\nWIN.*\n$/);
  expect(ada.lines.at(-1)).toMatch(/^LOSE/);
  expect(ada.stdout + cy.stdout()).not.toContain('move west');
  expect(bo.stdout()).not.toContain('go east');
  expect(ada.stdout + bo.stdout()).not.toContain('behind you');
});

test('a spectator can ask and chat, and cannot move', async () => {
  const server = await hostGames();
  const ada = visitPlain(server, 'play --map pair --bots 0 --table solo', player('ada'));
  await ada.sees('ada sits down');
  const cy = await runOverSsh(server, 'watch solo', player('cy'), [
    'e',
    'where',
    'who',
    'say hello',
    'lobby',
  ]);
  expect(cy.stderr).toContain('A spectator can only say, or ask');
  expect(cy.stdout).toContain('gold (2 east)');
  await ada.sees('<cy> hello\n');
  expect((await runOverSsh(server, 'tables', { name: 'guest' })).stdout).toContain('turn 1');
});

test('the plain lobby takes the same commands, outlives a refusal, and is returned to after a game', async () => {
  const server = await hostGames();
  const script = ['join nowhere', 'play --map pair --bots 0', 'e', 'e', 'pickup', 'e', 'quit', 'recordings'];
  const { status, stdout, stderr } = await runOverSsh(server, '', player('ada'), [...script, 'quit', 'maps']);
  expect(status).toBe(0);
  expect(stderr).toMatch(/no table called "nowhere"/);
  expect(stdout).toMatch(
    /^Dungeon of Doom\. You are ada\.\n[\s\S]*\nWIN.*\nLobby: [\s\S]*Pair +won +ada\nLobby: .*\n$/,
  );

  const id = /\S+\.dod/.exec(stdout)[0];
  expect((await runOverSsh(server, `replay ${id}`, { name: 'guest' })).stdout).toContain('> pickup\nSuccess');
  expect((await runOverSsh(server, '', { name: 'guest' }, ['dance'])).status).toBe(2);
});

test('--describe at a terminal plays by lines, and Ctrl-C leaves even while the table waits', async () => {
  const server = await hostGames();
  const ada = player('ada');
  const playing = visit(server, 'play --map pair --bots 0 --describe', ada);
  await playing.sees('In sight: gold (2 east)');
  await playing.press(`e${KEY.enter}`, 'In sight: gold (1 east)');

  const waiting = visit(server, `${PLAY_PAIR} --plain`, ada);
  await waiting.sees('Waiting for 1 more');
  await waiting.press(`e${KEY.enter}`, 'The game has not begun.');
  waiting.type(KEY.ctrl('c'));
  expect(await waiting.exited).toBe(0);
});

test('the plain lobby has chat, and sends a script no bell', async () => {
  const server = await hostGames();
  const ada = visitPlain(server, '', player('ada'));
  await ada.sees('Lobby:');
  expect((await runOverSsh(server, '', player('bo'), ['say ada, a game?'])).stdout).toContain('<bo> ada');
  await ada.sees('<bo> ada, a game?\n');
  expect(ada.stdout()).not.toContain('\x07');
});

test("a script runs its own private table, whose recording is only its players'", async () => {
  const server = await hostGames();
  const [ada, bo] = [player('ada'), player('bo')];
  const lines = ['timer 2', 'timer off', 'start', 'quit'];
  const { stdout, stderr } = await runOverSsh(server, `${PLAY_PAIR} --private --timer 60`, ada, lines);
  expect(stdout).toMatch(
    /join duo\.\w{8}\n[\s\S]*ada turns the timer off[\s\S]*ada starts the game[\s\S]*LOSE/,
  );
  expect(stderr).toContain('from 5 to 3600, not "2"');
  const [id] = (await runOverSsh(server, 'recordings', ada)).stdout.match(/\S+\.dod/);
  const { stdout: listed, stderr: refusal } = await runOverSsh(server, '', bo, [
    'recordings',
    `replay ${id}`,
  ]);
  expect(listed).not.toContain(id);
  expect(refusal).toContain('That game was private');
});
