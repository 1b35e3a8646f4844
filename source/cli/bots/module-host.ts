// The process in which a user's module runs. It is bundled as a file of its own, and given the module's path.
import { spawnSync } from 'node:child_process';
import nodeModule from 'node:module';
import { Socket } from 'node:net';
import { extname } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { once } from 'es-toolkit';
import type { Json, Random } from '../../bot-api.ts';
import { codeOf, messageOf } from '../../engine/problem.ts';
import { randomFromKey } from '../../engine/random.ts';
import { checkDecision } from './decision.ts';
import { type BotQuestion, type Fault, MODULE_CHANNEL, type Report } from './messages.ts';
import { placeIn } from './traces.ts';
import { IS_WINDOWS } from './windows.ts';

type Decide = (observation: unknown, memory: Json, random: Random, commands: readonly string[]) => unknown;

const LONGEST_MESSAGE = 1000;
const WAY_TO_RUN = IS_WINDOWS ? 'start it from a .bat file' : 'make it executable';

const [, , path = ''] = process.argv;
const channel = new Socket({ fd: MODULE_CHANNEL });
const send = (report: Report): boolean => channel.write(`${JSON.stringify(report)}\n`);

const faultOf = (thrown: unknown, prefix = ''): Fault => ({
  message: prefix + messageOf(thrown).slice(0, LONGEST_MESSAGE),
  place: placeIn(String(Object(thrown).stack)),
});

function stop(fault: Fault): never {
  send({ kind: 'stopped', ...fault });
  // Sleeps until the supervisor ends this process, so that no more of the module runs.
  for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}

function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}

function loadingFault(thrown: unknown): Fault {
  if (codeOf(thrown) === 'ERR_UNKNOWN_FILE_EXTENSION')
    return { message: `it is not a module or a .py file; if it is a program, ${WAY_TO_RUN}` };
  const { message, place } = faultOf(thrown, 'the module does not load: ');
  if (place || !(thrown instanceof SyntaxError)) return { message, place };
  // Node tells where an ES module's syntax is wrong only by printing it.
  const { stderr } = spawnSync(process.execPath, ['--check', path], { encoding: 'utf8' });
  return { message, place: placeIn(stderr) };
}

/** Node 26 deprecates `register`, and Node 20 has nothing else. */
async function stripTypesOnImport(): Promise<void> {
  const hooks = new URL('bot-typescript.mjs', import.meta.url).href;
  const { registerHooks }: { register: unknown; registerHooks?(hooks: unknown): void } = nodeModule;
  if (registerHooks) registerHooks(await import(hooks));
  else nodeModule.register(hooks);
}

async function load(): Promise<Decide | Fault> {
  try {
    if (extname(path).endsWith('ts')) await stripTypesOnImport();
    const { default: exported } = await import(pathToFileURL(path).href);
    // CommonJS that was compiled from an ES module has its default export one level down.
    const decide = [exported, exported?.default].find((each) => typeof each === 'function');
    const shape = '(observation, memory, random) => ({command, memory})';
    return decide ?? { message: `its default export must be a function, ${shape}` };
  } catch (thrown) {
    return loadingFault(thrown);
  }
}

function answer(decide: Decide, { observation, memory, seed, commands }: BotQuestion): Report {
  try {
    const decision = decide(deepFreeze(observation), memory, randomFromKey(String(seed)), commands);
    return { kind: 'answer', line: JSON.stringify(checkDecision(decision)) };
  } catch (thrown) {
    return { kind: 'mistake', ...faultOf(thrown) };
  }
}

function serve(decide: Decide): void {
  let isFirst = true;
  createInterface({ input: channel }).on('line', (line) => {
    const report = answer(decide, JSON.parse(line));
    // What the module left to run goes first, so that a fault in it is told in the turn that caused it.
    // Timers take a millisecond, which is too long to wait every turn.
    if (isFirst) setTimeout(() => send(report));
    else setImmediate(() => send(report));
    isFirst = false;
  });
  send({ kind: 'loaded' });
}

process.exit = () => stop(faultOf(new Error('called process.exit')));
process.on('uncaughtException', (thrown) => stop(faultOf(thrown, 'threw outside its turn: ')));
process.on(
  'unhandledRejection',
  once((thrown: unknown) => send({ kind: 'rejection', ...faultOf(thrown) })),
);
// Reading keeps the process alive, even while the module waits for a promise that nothing will keep.
channel.read(0);

const loaded = await load();
if (typeof loaded === 'function') serve(loaded);
else send({ kind: 'unusable', ...loaded });
