// The built game on a pseudo-terminal, timed from outside.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import type { IPty } from '@lydell/node-pty';
import { delay } from 'es-toolkit';
import { QUESTIONS } from '../../source/terminal/input/answers.ts';
import { CLI, median, SCRATCH } from './measure.ts';

// A native module, which cannot be bundled.
const pty: typeof import('@lydell/node-pty') = createRequire(CLI)('@lydell/node-pty');

export const LEFT = '\x1b[D';
export const RIGHT = '\x1b[C';
export const ARROWS = { N: '\x1b[A', E: RIGHT, S: '\x1b[B', W: LEFT } as const;
const QUIET_MS = 30;
/** Longer than the gap between two frames of an animation. */
const SETTLED_MS = 250;
/** During play, every frame shows the cursor at the prompt, and then ends its synchronized output. */
const FRAME_END = '\x1b[?25h\x1b[?2026l';
/** The start of a sixel, and of a placement by kitty's protocol. */
const IMAGE_MARKS = ['\x1bP', '\x1b_Ga=p'];
/** Any whole screen is longer than this, and the modes that are set before the first are shorter. */
const FIRST_FRAME_BYTES = 500;

/** Which images a terminal says that it has. Its cells are 11 by 22 pixels. */
export type TerminalKind = 'text' | 'kitty' | 'sixel';

/** What such a terminal sends back for some output. */
export function answersTo(output: string, kind: TerminalKind): string {
  const answers = [
    [QUESTIONS.kitty, kind === 'kitty' ? '\x1b_Gi=31;OK\x1b\\' : ''],
    [QUESTIONS.cellPixels, '\x1b[6;22;11t'],
    [QUESTIONS.features, kind === 'sixel' ? '\x1b[?63;4c' : '\x1b[?62c'],
  ] as const;
  return answers.map(([question, answer]) => answer.repeat(output.split(question).length - 1)).join('');
}

export class GameProcess {
  readonly #child: IPty;
  #onFrame: (bytes: number) => void = () => undefined;
  #uncountedBytes = 0;
  /** Milliseconds from starting the process to its first frame. */
  readonly started: Promise<number>;
  /** The same to its first image. */
  readonly firstImage: Promise<number>;

  constructor(args: readonly string[], cols = 80, rows = 24, kind: TerminalKind = 'text') {
    const env = { DOD_HOME: SCRATCH, COLORTERM: 'truecolor' };
    this.started = this.#nextFrame().then(({ ms }) => ms);
    this.#child = pty.spawn(process.execPath, [CLI, ...args], { name: 'xterm-256color', cols, rows, env });
    const from = performance.now();
    this.firstImage = new Promise((resolve) => {
      this.#child.onData(
        (data) => IMAGE_MARKS.some((mark) => data.includes(mark)) && resolve(performance.now() - from),
      );
    });
    let bytes = 0;
    let hasDrawn = false;
    this.#child.onData((data) => {
      const answers = answersTo(data, kind);
      if (answers) this.#child.write(answers);
      bytes += Buffer.byteLength(data);
      this.#uncountedBytes += Buffer.byteLength(data);
      if (hasDrawn ? !data.includes(FRAME_END) : bytes < FIRST_FRAME_BYTES) return;
      hasDrawn = true;
      this.#onFrame(bytes);
      bytes = 0;
    });
  }

  press(keys: string): Promise<{ ms: number; bytes: number }> {
    const frame = this.#nextFrame();
    this.#child.write(keys);
    return frame;
  }

  /** The median cost of stepping to and fro, with a pause between keys as a player would leave. */
  async keyToFrame(): Promise<{ ms: number; bytes: number }> {
    await this.started;
    const frames = [];
    for (let press = 0; press < 110; press++) {
      await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
      frames.push(await this.press(press % 2 === 0 ? RIGHT : LEFT));
    }
    return {
      ms: median(frames.slice(10).map(({ ms }) => ms)),
      bytes: median(frames.map(({ bytes }) => bytes)),
    };
  }

  /** The cost of one key. It waits for the last one's animation, whose frames would be taken for its own. */
  async timeKey(key: string): Promise<number> {
    await this.bytesUntilSettled();
    return (await this.press(key)).ms;
  }

  /** Waits for the frames to stop, and returns how much has been sent since this was last called. */
  async bytesUntilSettled(): Promise<number> {
    await this.started;
    while (await Promise.race([this.#nextFrame(), delay(SETTLED_MS)]));
    const bytes = this.#uncountedBytes;
    this.#uncountedBytes = 0;
    return bytes;
  }

  residentMegabytes(): number {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(this.#child.pid)])) / 1024;
  }

  close(): Promise<unknown> {
    return new Promise((resolve) => {
      this.#child.onExit(resolve);
      this.#child.kill();
    });
  }

  #nextFrame(): Promise<{ ms: number; bytes: number }> {
    const from = performance.now();
    return new Promise((resolve) => {
      this.#onFrame = (bytes) => resolve({ ms: performance.now() - from, bytes });
    });
  }
}

export async function measureAndClose<T>(
  game: GameProcess,
  measure: (game: GameProcess) => Promise<T>,
): Promise<T> {
  return measure(game).finally(() => game.close());
}
