// The game's end of one bot's process. Every method is synchronous, and works on any thread.
import { closeSync, constants, openSync, readSync } from 'node:fs';
import { isatty } from 'node:tty';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { attempt } from 'es-toolkit';
import type { Fault, Launch, Order, Report, SupervisorData } from './messages.ts';

const CTRL_C = 0x03;
/** The keyboard is left alone unless the event loop has been held up for this long. */
const PATIENCE_MS = 100;

let busySince: number | undefined;

function readWaitingKeys(): Buffer {
  const keys = Buffer.alloc(4096);
  const terminal = openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    return keys.subarray(0, readSync(terminal, keys));
  } finally {
    closeSync(terminal);
  }
}

/**
 * Whether Ctrl-C is among the keys that wait to be read. On the full screen it is a key and not a signal, and nothing
 * else reads keys while the game waits for a bot. Any other keys are handed to the game once it is free.
 */
function takeTypedCtrlC(): boolean {
  if (busySince === undefined) {
    busySince = performance.now();
    setImmediate(() => {
      busySince = undefined;
    });
  }
  if (performance.now() - busySince < PATIENCE_MS || !isatty(0) || !process.stdin.isRaw) return false;
  // Reading fails when no key is waiting.
  const [, keys] = attempt(readWaitingKeys);
  if (!keys?.length) return false;
  process.nextTick(() => process.stdin.push(keys));
  return keys.includes(CTRL_C);
}

/** The thread wakes this often to look for Ctrl-C. */
const NAP_MS = 50;
/** The supervisor obeys in far less time, unless it has itself failed. */
const OBEYING_MS = 2000;

/** The reports that end a wait. */
export type Reply = Extract<
  Report,
  { kind: 'loaded' | 'answer' | 'output' | 'mistake' | 'unusable' | 'stopped' }
>;

export interface ConnectionOptions {
  readonly megabytes: number;
  onRejection(fault: Fault): void;
  onPrinted(lines: readonly string[]): void;
  readonly onCtrlC: (() => never) | undefined;
}

export class Connection {
  /** How many questions have been sent. */
  asked = 0;
  readonly #port: MessagePort;
  readonly #reportCount = new Int32Array(new SharedArrayBuffer(4));
  #msLeft = 0;
  #isClosing = false;
  #isClosed = false;

  constructor(
    launch: Launch,
    private readonly options: ConnectionOptions,
  ) {
    const { port1, port2: port } = new MessageChannel();
    const { megabytes, onCtrlC } = options;
    const reportsCtrlC = onCtrlC !== undefined;
    const workerData: SupervisorData = {
      launch,
      megabytes,
      reportsCtrlC,
      port,
      reportCount: this.#reportCount,
    };
    this.#port = port1;
    new Worker(new URL('bot-supervisor.mjs', import.meta.url), { workerData, transferList: [port] }).unref();
  }

  /** Sends a question, which the bot has so many seconds to answer. */
  ask(line: string, seconds: number): void {
    this.asked++;
    this.#msLeft = seconds * 1000;
    this.#send({ kind: 'ask', line });
  }

  /** The reply to its loading. A bot that gives none in time is stopped, and `lateness` is the message. */
  loaded(seconds: number, lateness: string): Reply {
    this.#msLeft = seconds * 1000;
    return this.nextReply() ?? this.halt(lateness);
  }

  /** Stops the bot, and finds out where it was. */
  halt(message: string): Reply {
    this.#send({ kind: 'halt', message });
    for (;;) {
      this.#msLeft = OBEYING_MS;
      const last = this.nextReply() ?? { kind: 'stopped', message };
      if (last.kind === 'stopped') return last;
    }
  }

  /** Undefined once the bot's time has run out. */
  nextReply(): Reply | undefined {
    // This counts waits instead of reading the clock, so time suspended by Ctrl-Z is not charged to the bot.
    while (this.#msLeft > 0 && !this.#isClosed) {
      const count = Atomics.load(this.#reportCount, 0);
      const report: Report | undefined = receiveMessageOnPort(this.#port)?.message;
      const start = performance.now();
      if (!report) Atomics.wait(this.#reportCount, 0, count, Math.min(this.#msLeft, NAP_MS));
      const reply = report && this.#hear(report);
      if (reply) return reply;
      if (this.options.onCtrlC && takeTypedCtrlC()) this.#hear({ kind: 'interrupted' });
      this.#msLeft -= Math.min(performance.now() - start, NAP_MS);
    }
    return undefined;
  }

  /** Ends the process, and passes on the last that it printed. */
  close(): void {
    this.#isClosing = true;
    this.#send({ kind: 'close' });
    this.#msLeft = OBEYING_MS;
    while (this.nextReply());
    this.#isClosed = true;
    this.#port.close();
  }

  #send(order: Order): void {
    this.#port.postMessage(order);
  }

  #hear(report: Report): Reply | undefined {
    switch (report.kind) {
      case 'printed':
        this.options.onPrinted(report.lines);
        return undefined;
      case 'rejection':
        this.options.onRejection(report);
        return undefined;
      case 'interrupted':
        return this.#isClosing ? undefined : this.options.onCtrlC?.();
      case 'closed':
        this.#isClosed = true;
        return undefined;
      default:
        return report;
    }
  }
}
