// A bot runs in a process group of its own, so that whatever it starts is measured and ended with it.
import { type ChildProcess, execFileSync, type StdioOptions, spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { attempt, sumBy } from 'es-toolkit';
import type { Launch } from './messages.ts';

/** Windows has no groups, but there Node ends its children when it ends. */
const HAS_GROUPS = process.platform !== 'win32';
const MEMORY_CHECK_MS = 20;
/** Listing every process costs more than measuring a few. */
const LISTING_MS = 200;

export function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  // The group may have gone already.
  if (pid !== undefined) attempt(() => process.kill(HAS_GROUPS ? -pid : pid, signal));
}

/** The group ends when its first process does, and when this one does. */
export function spawnGroup({ command, args }: Launch, stdio: StdioOptions): ChildProcess {
  const child = spawn(command, args, { stdio, detached: HAS_GROUPS, windowsHide: true });
  if (!HAS_GROUPS || child.pid === undefined) return child;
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
export function watchMemory(child: ChildProcess, listener: (megabytes: number) => void): void {
  const { pid } = child;
  if (pid === undefined || !HAS_GROUPS) return;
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
