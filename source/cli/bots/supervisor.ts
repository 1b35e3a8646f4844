// The thread that runs one bot's process. Turns are synchronous, so the game's thread sleeps while a bot thinks, and
// this one does the reading, writing and watching. It is bundled as a file of its own: see connection.ts.
import { type ChildProcess, execFileSync, type IOType, spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import type { Duplex, Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { workerData } from 'node:worker_threads';
import { attempt, noop, once, sumBy } from 'es-toolkit';
import { formatNumber } from '../../util/text.ts';
import { MOST_CHARACTERS } from './limits.ts';
import type { Launch, StartNews } from './messages.ts';
import { type Fault, MODULE_CHANNEL, type Order, type Report, type SupervisorData } from './messages.ts';
import { HOST_PREFIX, type HostNews } from './python-host.ts';
import { faultOfExit, faultOfTraceback, placeIn } from './traces.ts';
import { IS_WINDOWS } from './windows.ts';

// A bot runs in a process group of its own, so that whatever it starts is measured and ended with it. On Windows,
// windows-guard.ts stands in for the group.

/** Python would otherwise print, and read its files, in the system's code page. It may be any program's child. */
const env = { ...process.env, PYTHONUTF8: '1', PYTHONIOENCODING: 'utf-8' };
const MEMORY_CHECK_MS = 20;
/** Listing every process costs more than measuring a few. */
const LISTING_MS = 200;

function signalGroup(child: ChildProcess, signal: NodeJS.Signals): void {
  const { pid } = child;
  // The group may have gone already.
  if (pid !== undefined) attempt(() => (IS_WINDOWS ? child.send('end', noop) : process.kill(-pid, signal)));
}

/** The group ends when its first process does, and when this one does. */
function spawnGroup(launch: Launch, stdio: IOType[]): ChildProcess {
  if (IS_WINDOWS) {
    const args = [fileURLToPath(new URL('bot-windows-guard.mjs', import.meta.url)), JSON.stringify(launch)];
    return spawn(process.execPath, args, { env, stdio: [...stdio, 'ipc'], detached: true });
  }
  const child = spawn(launch.command, launch.args, { cwd: launch.cwd, env, stdio, detached: true });
  if (child.pid === undefined) return child;
  // No handler of ours runs after SIGKILL. But the system closes our pipes, and this shell waits for that.
  const guard = spawn('/bin/sh', ['-c', `read line; kill -s KILL -- -${child.pid}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  }).on('error', () => undefined);
  return child.on('exit', () => {
    signalGroup(child, 'SIGKILL');
    guard.kill('SIGKILL');
  });
}

const readProc = (pid: string, file: string): string =>
  attempt(() => readFileSync(`/proc/${pid}/${file}`, 'latin1'))[1] ?? '';

/** A `stat` file reads `pid (name) state parent group ...`. */
const membersOf = (group: number): string[] =>
  (attempt(() => readdirSync('/proc'))[1] ?? []).filter(
    (pid) => /^\d+$/.test(pid) && readProc(pid, 'stat').split(') ').at(-1)?.split(' ')[2] === `${group}`,
  );

const kilobytesOf = (pid: string): number =>
  Number(/^VmRSS:\s*(\d+)/m.exec(readProc(pid, 'status'))?.[1] ?? 0);

function kilobytesByPs(group: number): number {
  const [, table] = attempt(() => execFileSync('ps', ['-A', '-o', 'pgid=,rss='], { encoding: 'utf8' }));
  const rows = (table ?? '').split('\n').map((row) => row.trim().split(/\s+/).map(Number));
  return sumBy(rows, ([pgid, kilobytes = 0]) => (pgid === group ? kilobytes : 0));
}

/** Tells a listener, again and again, the megabytes that a group holds. That counts Buffers, as a heap limit does not. */
function watchMemory(child: ChildProcess, listener: (megabytes: number) => void): void {
  const { pid } = child;
  if (pid === undefined || IS_WINDOWS) return;
  let members = [String(pid)];
  const timers =
    process.platform === 'linux'
      ? [
          setInterval(() => listener(sumBy(members, kilobytesOf) / 1024), MEMORY_CHECK_MS),
          setInterval(() => {
            members = membersOf(pid);
          }, LISTING_MS),
        ]
      : [setInterval(() => listener(kilobytesByPs(pid) / 1024), LISTING_MS)];
  child.on('exit', () => timers.forEach(clearInterval));
}

/** How long a process is given to print a trace, and its pipes to empty. */
const GRACE_MS = 150;
const TRACE_CHARACTERS = 8000;
const FLOOD: Fault = { message: 'printed without end' };

const { launch, megabytes, reportsCtrlC, port, reportCount }: SupervisorData = workerData;
const isModule = launch.kind === 'module';
const child = spawnGroup(launch, isModule ? ['ignore', 'pipe', 'pipe', 'pipe'] : ['pipe', 'pipe', 'pipe']);
const questions = child.stdio[isModule ? MODULE_CHANNEL : 0] as Duplex;
const answers = child.stdio[isModule ? MODULE_CHANNEL : 1] as Duplex;
// The game's thread cannot hear a signal while it sleeps. This idle process gets the terminal's Ctrl-C too, and dies of it.
const listener =
  reportsCtrlC && !IS_WINDOWS ? spawn('cat', { stdio: ['pipe', 'ignore', 'ignore'] }) : undefined;

let asked = 0;
/** A program's standard output that has not been reported yet, and how much it has written this turn. */
let heldLines: string[] = [];
let outputCharacters = 0;
/** Whether Python's host will tell when each turn is over. That is not known until the program first reads. */
let tellsTurns = launch.kind === 'python' ? undefined : false;
let choseToExit = false;
let printedCharacters = 0;
let lastPrinted = '';
/** Why the bot is being ended, once it is. */
let verdict: Fault | undefined;
let isTracing = false;

function report(news: Report): void {
  port.postMessage(news);
  Atomics.add(reportCount, 0, 1);
  Atomics.notify(reportCount, 0);
}

function stop(fault: Fault): void {
  verdict ??= fault;
  signalGroup(child, 'SIGKILL');
}

/** Python and Node both answer SIGINT with a trace of where they are. */
function halt(message: string): void {
  if (verdict) return;
  verdict = { message };
  isTracing = true;
  lastPrinted = '';
  signalGroup(child, 'SIGINT');
  setTimeout(() => stop({ message }), GRACE_MS);
}

/** Gives a stream's whole lines as they come. A line that passes the limit is given as it stands. */
function readLines(stream: Readable | null, onLines: (lines: string[]) => void): void {
  let partial = '';
  stream?.setEncoding('utf8').on('data', (text: string) => {
    const lines = (partial + text).split(/\r?\n/);
    partial = lines.pop() ?? '';
    if (partial.length > MOST_CHARACTERS) {
      lines.push(partial);
      partial = '';
    }
    if (lines.length > 0) onLines(lines);
  });
  stream?.on('end', () => partial && onLines([partial]));
}

function hearPrinted(lines: string[]): void {
  const text = `${lines.join('\n')}\n`;
  lastPrinted = (lastPrinted + text).slice(-TRACE_CHARACTERS);
  if (isTracing || printedCharacters > MOST_CHARACTERS) return;
  printedCharacters += text.length;
  report({ kind: 'printed', lines });
}

function takeHeldLines(): string[] {
  const lines = heldLines;
  heldLines = [];
  return lines;
}

function reportOutput(endsTurn: boolean): void {
  if (endsTurn || heldLines.length > 0) report({ kind: 'output', lines: takeHeldLines(), asked, endsTurn });
}

function printHeldLines(): void {
  if (heldLines.length > 0) report({ kind: 'printed', lines: takeHeldLines() });
}

function hearHost(news: HostNews): void {
  if (news.kind === 'turnOver' || (news.kind === 'exiting' && heldLines.length > 0)) reportOutput(true);
  else printHeldLines();
  if (news.kind === 'raised') report({ kind: 'mistake', ...faultOfTraceback(news.trace) });
  if (news.kind === 'reading') tellsTurns = true;
  if (news.kind === 'exiting') choseToExit = true;
}

/** Python that prints before it reads through the host is either loading, or reads in some other way. */
const awaitFirstRead = once(() =>
  setTimeout(() => {
    tellsTurns ??= false;
    if (!tellsTurns) reportOutput(false);
  }, GRACE_MS),
);

function hearProgram(lines: string[]): void {
  for (const line of lines) {
    if (verdict) return;
    outputCharacters += line.length + 1;
    const [, news] = line.startsWith(HOST_PREFIX) ? attempt((): HostNews => JSON.parse(line.slice(1))) : [];
    if (line.length > MOST_CHARACTERS)
      stop({ message: `wrote a line of over ${formatNumber(MOST_CHARACTERS)} characters` });
    else if (outputCharacters > 2 * MOST_CHARACTERS) stop(FLOOD);
    else if (news) hearHost(news);
    else if (line.trim() !== '') heldLines.push(line);
  }
  if (tellsTurns === false) reportOutput(false);
  else if (tellsTurns === undefined && heldLines.length > 0) awaitFirstRead();
}

function hearModule(lines: string[]): void {
  for (const line of lines) {
    if (verdict) return;
    const [, news] = attempt((): Report => JSON.parse(line));
    if (!news?.kind) stop({ message: `wrote to file descriptor ${MODULE_CHANNEL}, which is the game's` });
    else if (news.kind === 'stopped') stop(news);
    else report(news);
  }
}

const finish = once((): void => {
  const fault = verdict ?? faultOfExit(child.exitCode, child.signalCode, lastPrinted);
  const isCrash = !verdict && !isModule && !choseToExit && child.exitCode !== 0;
  if (verdict || tellsTurns) printHeldLines();
  else reportOutput(false);
  report({ kind: 'stopped', isCrash, ...fault, ...(isTracing && { place: placeIn(lastPrinted) }) });
  report({ kind: 'closed' });
  listener?.kill('SIGKILL');
  for (const stream of child.stdio) stream?.destroy();
  port.unref();
});

port.on('message', (order: Order) => {
  if (order.kind === 'halt') halt(order.message);
  else if (order.kind === 'close') stop({ message: 'was closed' });
  else {
    asked++;
    outputCharacters = 0;
    printedCharacters = 0;
    questions.write(`${order.line}\n`);
    // A program that answers without reading would have its questions pile up here.
    if (questions.writableLength > order.line.length + MOST_CHARACTERS)
      stop({ message: 'does not read its input' });
  }
});

function hearStart({ failure }: StartNews): void {
  if (failure) {
    const missing = launch.command === launch.path ? 'the interpreter on its #! line' : launch.command;
    const cause = failure.code === 'ENOENT' ? `${missing} was not found` : failure.message;
    report({ kind: 'unusable', message: `the program does not start: ${cause}` });
  } else if (!isModule) report({ kind: 'loaded' });
}

child.on('error', (failure) => hearStart({ failure }));
if (IS_WINDOWS) child.on('message', hearStart);
else child.on('spawn', () => hearStart({}));
// A process that left the group may hold the pipes open, so their closing is not waited for long.
child.on('close', finish).on('exit', () => setTimeout(finish, GRACE_MS));
// Writing to a process that has died fails, and its exit says why.
questions.on('error', () => undefined);
listener?.on('error', () => undefined);
listener?.on('exit', (_status, signal) => signal === 'SIGINT' && report({ kind: 'interrupted' }));

readLines(answers, isModule ? hearModule : hearProgram);
readLines(child.stderr, hearPrinted);
if (isModule) readLines(child.stdout, hearPrinted);
watchMemory(child, (held) => held > megabytes && halt(`used over ${formatNumber(megabytes)} MB of memory`));
