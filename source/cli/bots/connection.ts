// The game's end of one bot's process. Every method is synchronous, and works on any thread.
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { takeTypedCtrlC } from './ctrl-c.ts';
import type { Fault, Launch, Order, Report, SupervisorData } from './messages.ts';

/** The thread wakes this often to look for Ctrl-C. */
const NAP_MS = 50;
/** The supervisor obeys in far less time, unless it has itself failed. */
const OBEYING_MS = 2000;

/** The reports that end a wait. */
export type Reply = Extract<Report, { kind: 'loaded' | 'answer' | 'mistake' | 'unusable' | 'stopped' }>;

export interface ConnectionOptions {
  readonly megabytes: number;
  onRejection(fault: Fault): void;
  readonly onCtrlC: (() => never) | undefined;
}

export class Connection {
  readonly #port: MessagePort;
  readonly #reportCount = new Int32Array(new SharedArrayBuffer(4));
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

  ask(line: string): void {
    this.#send({ kind: 'ask', line });
  }

  /** The next reply. A bot that gives none in time is stopped, and `lateness` is the message. */
  reply(seconds: number, lateness: string): Reply {
    const reply = this.replyWithin(seconds * 1000);
    if (reply) return reply;
    this.#send({ kind: 'halt', message: lateness });
    for (;;) {
      const last = this.replyWithin(OBEYING_MS) ?? { kind: 'stopped', message: lateness };
      if (last.kind === 'stopped') return last;
    }
  }

  replyWithin(ms: number): Reply | undefined {
    // Naps are counted, and not the clock's time, so that a game suspended by Ctrl-Z does not blame its bot.
    for (let left = ms; left > 0 && !this.#isClosed; ) {
      const count = Atomics.load(this.#reportCount, 0);
      const report: Report | undefined = receiveMessageOnPort(this.#port)?.message;
      const start = performance.now();
      if (!report) Atomics.wait(this.#reportCount, 0, count, Math.min(left, NAP_MS));
      const reply = report && this.#hear(report);
      if (reply) return reply;
      if (this.options.onCtrlC && takeTypedCtrlC()) this.#hear({ kind: 'interrupted' });
      left -= Math.min(performance.now() - start, NAP_MS);
    }
    return undefined;
  }

  /** Ends the process, and passes on the last that it printed. */
  close(): void {
    this.#isClosing = true;
    this.#send({ kind: 'close' });
    while (this.replyWithin(OBEYING_MS));
    this.#isClosed = true;
    this.#port.close();
  }

  #send(order: Order): void {
    this.#port.postMessage(order);
  }

  #hear(report: Report): Reply | undefined {
    switch (report.kind) {
      case 'printed':
        // The full screen holds what goes to the console until it closes.
        console.error('%s', report.lines.join('\n'));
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
