// dod serve: runs the SSH server until it is told to stop. The build makes this a bundle of its own, dist/server.mjs.

import { execFile } from 'node:child_process';
import { hostname, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setFlagsFromString } from 'node:v8';
import { delay } from 'es-toolkit';
import { parseCount } from '../../engine/options.ts';
import { LAYOUTS } from '../../games/layouts.ts';
import { type Disk, parseSize } from '../../server/disk.ts';
import { claimFolder } from '../../server/folder.ts';
import { type GameServer, openGameServer } from '../../server/serve.ts';
import { isLoopback, withPort } from '../../server/ssh/limits.ts';
import { describeError, type RunningServer, startServer } from '../../server/ssh/server.ts';
import type { Arguments } from '../arguments.ts';
import { askExpert } from '../expert.ts';
import { print, reportError } from '../stdio.ts';
import { userStoreConfig } from '../user-store.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const LAST_PORT = 65_535;
const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** Begins with the time, as in "19:05:42". */
const log = (line: string): void => print([`${new Date().toTimeString().slice(0, 8)} ${line}`]);

function hostForFriends(address: string): string {
  if (!EVERY_ADDRESS.includes(address)) return address;
  const own = Object.values(networkInterfaces()).flat();
  return own.find((each) => each?.family === 'IPv4' && !each.internal)?.address ?? hostname();
}

const sshArguments = ({ address, port }: RunningServer): string =>
  `-p ${port} NAME@${hostForFriends(address)}`;

function announcement(server: RunningServer, folder: string, disk: Disk): string[] {
  const { address, port, fingerprint, invite } = server;
  const code = invite === undefined ? '' : `   (invitation code: ${invite})`;
  return [
    `Listening on ${withPort(address, port)}`,
    `Host key: ${fingerprint}`,
    `Players:  ${join(folder, 'players')}`,
    `Disk:     ${disk.describe()}; near that, old replays are deleted, but no score`,
    '',
    `Send to friends:  ssh ${sshArguments(server)}${code}`,
    ...(isLoopback(address) ? ['Only this machine can connect. For others, add --listen 0.0.0.0.'] : []),
    'Type who, say, kick, ban, close or help here. Ctrl-C stops the server.',
    '',
  ];
}

/** Later signals are ignored: `npm start` passes on a Ctrl-C that has already come, and stopping takes seconds at most. */
const stopSignal = (): Promise<unknown> =>
  new Promise((stop) => {
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });

/** A game may end at its first fault, but a server's other visitors should not go with it. */
function outliveFaults(): void {
  process.removeAllListeners('uncaughtException');
  process.on('uncaughtException', (thrown) => describeError(thrown).forEach(log));
  // The log's reader may have gone, or its window closed.
  process.stdout.removeAllListeners('error').on('error', () => undefined);
}

/** How often a background job looks for whether it has been brought back, of which it gets no signal. */
const FOREGROUND_CHECK_MS = 2000;

/** `ps` marks the terminal's foreground job with a plus. Where there is no `ps`, there is no background either. */
const isInBackground = (): Promise<boolean> =>
  new Promise((resolve) => {
    execFile('ps', ['-o', 'stat=', '-p', String(process.pid)], (failure, state) =>
      resolve(!failure && !state.includes('+')),
    );
  });

/** The system stops a background job that reads its terminal, and `dod serve &` must keep serving. */
async function pauseWhileInBackground(): Promise<void> {
  process.stdin.pause();
  while (await isInBackground()) await delay(FOREGROUND_CHECK_MS);
  process.stdin.resume();
}

/** Obeys the lines of standard input. Its end does not stop the server, which as a service has none. */
function takeCommands(obey: GameServer['obey']): void {
  const lines = createInterface({ input: process.stdin, terminal: false });
  if (process.stdin.isTTY) {
    void pauseWhileInBackground();
    process.on('SIGCONT', () => pauseWhileInBackground());
  }
  lines.on('error', () => lines.close());
  lines.on('line', (line) => {
    try {
      print(obey(line));
    } catch (thrown) {
      print(describeError(thrown));
    }
  });
}

async function serveUntilStopped({ flags }: Arguments): Promise<number> {
  const port = parseCount('port', flags.port ?? '2222', 0, LAST_PORT);
  const diskBytes = flags.disk === undefined ? undefined : parseSize(flags.disk);
  const config = userStoreConfig();
  const folder = join(config.folder, 'server');
  const stopped = stopSignal();
  // Left to itself, V8 lets garbage grow to several times what is in use, and its space for new objects to 48 MB.
  setFlagsFromString('--heap-growing-percent=20 --semi-space-growth-factor=1');
  process.once('exit', claimFolder(folder));

  const { serve, people, disk, obey, close } = await openGameServer({
    layouts: LAYOUTS,
    expert: askExpert,
    ...config,
    folder,
    answersFolder: config.folder,
    diskBytes,
    sharedMaps: flags.maps,
    log,
    sshArguments: () => sshArguments(server),
  });
  process.once('exit', close);
  const address = flags.listen ?? '127.0.0.1';
  const server: RunningServer = await startServer({
    address,
    port,
    invite: flags.invite,
    folder,
    serve,
    people,
    log,
  });
  outliveFaults();
  print(announcement(server, folder, disk));
  takeCommands(obey);

  await stopped;
  log('Stopping...');
  close();
  await server.close();
  return 0;
}

/** Errors are reported here, as the main bundle has its own UserError class and would not know this one's. */
export const run = (args: Arguments): Promise<number> => serveUntilStopped(args).catch(reportError);
