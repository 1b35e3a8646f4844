// Whole games on a server, as friends would play them.
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { descent } from '../../source/games/descent/game.ts';
import { adviceFor, playCommand } from '../../source/match/turn.ts';
import { sandbox } from '../support/cli.ts';
import { needsPosix } from '../support/platform.ts';
import { dodServe, runOverSsh, visit, visitPlain } from '../support/ssh.ts';
import { KEY } from '../support/terminal.ts';
import { hostGames, PAIR_MAP, player, shareMaps } from '../support/visits.ts';

const MOST_MOVES = 2000;
const isFullScreen = ({ screen }) => screen.buffer.active.type === 'alternate';

/** The autopilot's moves for a party of two, if it wins on this seed. */
function winningMoves(seed) {
  const match = { game: descent, seed };
  let state = descent.rules.start(descent.maps.standard.world, { seed, players: 2 });
  const moves = [];
  while (!descent.rules.progress(state).outcome && moves.length < MOST_MOVES) {
    const [seat] = descent.rules.seatsToAct(state);
    const { command } = adviceFor(match, state, seat);
    moves.push({ seat, command });
    ({ state } = playCommand(match, state, seat, command));
  }
  return descent.rules.progress(state).outcome?.won ? moves : undefined;
}

function firstWin() {
  for (const seed of range(1, 20).map(String)) {
    const moves = winningMoves(seed);
    if (moves) return { seed, moves };
  }
  throw new Error('the autopilot won no descent');
}

async function servePair(box = sandbox()) {
  return dodServe(['--maps', shareMaps(box, { 'pair.txt': PAIR_MAP })], { box });
}

test('two people win a descent together while a third watches', { timeout: 180_000 }, async () => {
  const { seed, moves } = firstWin();
  // Hundreds of moves would take a while at the usual rate.
  const server = await hostGames({ limits: { keys: { perSecond: 1000, burst: 1000 } } });
  const [ada, bo, cy] = ['ada', 'bo', 'cy'].map(player);
  const lines = [visitPlain(server, `play descent --players 2 --table crypt --seed ${seed}`, ada)];
  await lines[0].sees('Waiting for 1 more player');
  const listener = visitPlain(server, 'watch crypt', { name: 'guest' });
  await listener.sees('Table crypt');
  lines.push(visitPlain(server, 'join crypt', bo));

  const movesSeen = () => listener.stdout().match(/^(ada|bo)> /gm)?.length ?? 0;
  const seen = (count) => expect.poll(movesSeen, { interval: 2, timeout: 20_000 }).toBe(count);
  // Lines are quicker than keys, so the terminals take the seats over for the last of the fight.
  const handOver = moves.length - 8;
  // The party may act in any order. Ada goes first whenever she can, as a script does, so only Bo has to wait.
  for (const { seat, command } of moves.slice(0, handOver)) if (seat === 0) lines[0].send(command);
  for (const [index, { seat, command }] of moves.slice(0, handOver).entries()) {
    if (seat === 0) continue;
    if (moves[index - 1]?.seat === 0) await seen(index);
    lines[1].send(command);
  }
  await seen(handOver);
  const terminals = [visit(server, 'join crypt', ada), visit(server, 'join crypt', bo)];
  const watcher = visit(server, 'watch crypt', cy);
  for (const terminal of [...terminals, watcher]) await terminal.sees(/dragon|colossus/i);
  await lines[0].sees('You have taken your seat at another terminal.');
  for (const [index, { seat, command }] of moves.slice(handOver).entries()) {
    terminals[seat].type(command + KEY.enter);
    await seen(handOver + index + 1);
  }

  expect(await listener.exited).toBe(0);
  expect(listener.stdout()).toMatch(/^WIN.*\n$/m);
  for (const terminal of [...terminals, watcher]) await terminal.sees('Back to the lobby');
  expect((await runOverSsh(server, 'recordings', cy)).stdout).toMatch(/The Descent +won +ada, bo\n/);
  expect((await runOverSsh(server, 'scores', bo)).stdout).toContain('1 run, 1 win');
  expect((await runOverSsh(server, 'scores', cy)).stdout).toContain('0 runs, 0 wins');
  expect(server.log()).not.toContain('error');
});

test('after SIGKILL and a restart every table is there, and each seat goes back to its key', async () => {
  const first = await servePair();
  const [ada, bo, cy] = ['ada', 'bo', 'cy'].map(player);
  const opener = visitPlain(first, 'play --map pair --players 2 --bots 0 --table duo', ada);
  await opener.sees('Waiting for 1 more');
  const joiner = visitPlain(first, 'join duo', bo);
  const waiter = visitPlain(first, 'play crawler --players 3 --table later', cy);
  opener.send('s');
  joiner.send('e');
  await opener.sees('bo> e');
  await waiter.sees('Waiting for 2 more');
  first.kill('SIGKILL');
  await first.exited;

  const second = await servePair(first.box);
  const { stdout } = await runOverSsh(second, 'tables', cy);
  expect(stdout).toMatch(/duo +classic +Pair +turn \d +ada \(away\), bo \(away\)\n/);
  expect(stdout).toMatch(/later +crawler .* 2 seats free +cy/);
  expect((await runOverSsh(second, 'join duo', cy)).stderr).toContain('duo is full');
  // Bo is still on the gold, so these win.
  const endings = await Promise.all([
    runOverSsh(second, 'join duo', ada, ['e', 'e', 'w', 'w']),
    runOverSsh(second, 'join duo', bo, ['pickup', 'e', 'quit']),
  ]);
  for (const { status, lines } of endings)
    expect([status, lines.at(-1)]).toEqual([0, expect.stringMatching(/^WIN/)]);
});

test('Ctrl-C tells everyone at every table, restores their terminals, and keeps the tables', async () => {
  needsPosix('signals to send');
  const first = await servePair();
  const [ada, bo] = ['ada', 'bo'].map(player);
  const playing = visit(first, 'play --map pair --bots 0 --table solo', ada);
  await playing.sees('Pair');
  const waiting = visitPlain(first, 'play descent --players 2 --table later', bo);
  waiting.send('wait');
  const watching = visitPlain(first, 'watch solo', { name: 'guest' });
  watching.end();
  await Promise.all([waiting.sees('Waiting'), watching.sees('Table solo')]);

  first.kill('SIGINT');
  expect(await Promise.all([first, playing, waiting, watching].map(({ exited }) => exited))).toEqual([
    0, 1, 1, 1,
  ]);
  expect(isFullScreen(playing)).toBe(false);
  for (const said of [playing.text(), waiting.stderr(), watching.stderr()])
    expect(said.match(/The server is stopping/g)).toHaveLength(1);

  const { stdout } = await runOverSsh(await servePair(first.box), 'tables', ada);
  expect(stdout).toMatch(/solo .*ada \(away\)\n.*later .*bo/);
});

test('leaving the full screen says how to take the seat back', async () => {
  const server = await servePair();
  const ada = visit(server, 'play --map pair --bots 0 --table solo --theme ascii', player('ada'));
  await ada.sees('Pair');
  expect(ada.text()).toMatch(/^[ -~\n]*$/);
  ada.type(KEY.ctrl('c'));
  expect(await ada.exited).toBe(0);
  expect(ada.text()).toContain('Your seat is held. Take it back with: join solo');
});
