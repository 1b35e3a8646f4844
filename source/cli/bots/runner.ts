// Asks a user's module or program for decisions, and turns each of its faults into a lost turn and one warning.
import { basename } from 'node:path';
import type { Decision, Random } from '../../bot-api.ts';
import { messageOf, UserError } from '../../engine/problem.ts';
import { keyOf } from '../../engine/random.ts';
import type { Warn } from '../../match/entrant.ts';
import { plural, quote } from '../../util/text.ts';
import { Connection, type Reply } from './connection.ts';
import { parseDecision } from './decision.ts';
import { launchFor } from './launch.ts';
import { botLimits } from './limits.ts';
import type { Fault, Launch, Question } from './messages.ts';

/** A bot that is stopped in this many matches running is not started again. */
const MOST_STOPS = 3;
/** A program's wrong answer may be the first line of a flood. This is long enough to see the next. */
const FLOOD_MS = 100;
const LARGEST_SEED = 2 ** 31 - 1;

type Role = 'bot' | 'pilot';
type FaultKind = 'mistake' | 'rejection' | 'stopped';

/** One decision that a bot is to make. */
export interface Turn extends Omit<Question, 'seed'> {
  readonly random: Random;
  accepts(command: string): boolean;
}

const describe = ({ message, place }: Fault, ending = ''): string =>
  `${message.split('\n')[0]}${ending}${place ? ` (${place})` : ''}`;

export class Runner {
  readonly name: string;
  errors = 0;
  readonly #limits = botLimits();
  readonly #launch: Launch;
  /** The kinds of fault that each listener has been warned of. */
  readonly #warned = new WeakMap<Warn, Set<FaultKind>>();
  #role: Role = 'bot';
  #connection: Connection | undefined;
  /** Why there is no connection. */
  #stoppage: Fault | undefined;
  #stopsRunning = 0;
  #hasAnswered = false;

  constructor(
    file: string,
    private warn: Warn,
    private readonly onCtrlC: (() => never) | undefined,
  ) {
    this.name = basename(file);
    this.#launch = launchFor(file, this.#limits.megabytes);
    const reply = this.#start();
    if (reply.kind === 'unusable') throw new UserError(`${file}: ${describe(reply)}`);
  }

  /** A bot that was stopped in the last match gets a new process, unless it never answered at all. */
  beginMatch(role: Role, warn: Warn): void {
    this.#role = role;
    this.warn = warn;
    if (!this.#stoppage) this.#stopsRunning = 0;
    else if (this.#hasAnswered && ++this.#stopsRunning < MOST_STOPS) this.#start();
    this.#warnIfStopped();
  }

  get isStopped(): boolean {
    return this.#stoppage !== undefined;
  }

  /** Undefined if the bot loses the turn. */
  decide(turn: Turn): Decision | undefined {
    const decision = this.#connection && this.#ask(this.#connection, turn);
    if (decision) return decision;
    this.errors++;
    this.#warnIfStopped();
    return undefined;
  }

  close(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }

  #start(): Reply {
    const { megabytes, loadingSeconds } = this.#limits;
    this.#stoppage = undefined;
    this.#hasAnswered = false;
    this.#connection = new Connection(this.#launch, {
      megabytes,
      onCtrlC: this.onCtrlC,
      onRejection: (fault) => this.#warnOnce('rejection', `a promise failed: ${describe(fault)}`),
    });
    const reply = this.#connection.reply(
      loadingSeconds,
      `took over ${plural(loadingSeconds, 'second')} to load`,
    );
    if (reply.kind === 'stopped' || reply.kind === 'unusable') this.#stop(reply);
    return reply;
  }

  #ask(
    connection: Connection,
    { observation, commands, memory, random, accepts }: Turn,
  ): Decision | undefined {
    const isProgram = this.#launch.kind === 'program';
    const { turnSeconds, firstTurnSeconds } = this.#limits;
    const seconds = isProgram && !this.#hasAnswered ? firstTurnSeconds : turnSeconds;
    const seed = isProgram ? random.int(0, LARGEST_SEED) : keyOf(random);
    connection.ask(JSON.stringify({ observation, commands, memory, seed } satisfies Question));
    const reply = connection.reply(seconds, `thought for over ${plural(seconds, 'second')}`);
    if (reply.kind === 'stopped') this.#stop(reply);
    else this.#hasAnswered = true;
    if (reply.kind === 'mistake') this.#loseTurn(reply);
    if (reply.kind !== 'answer') return undefined;
    try {
      const decision = parseDecision(reply.line);
      if (accepts(decision.command)) return decision;
      throw new Error(`${quote(decision.command)} is not a command for a ${this.#role}`);
    } catch (thrown) {
      const next = isProgram && this.errors === 0 ? connection.replyWithin(FLOOD_MS) : undefined;
      if (next?.kind === 'stopped') this.#stop(next);
      else this.#loseTurn({ message: messageOf(thrown) });
      return undefined;
    }
  }

  #loseTurn(fault: Fault): void {
    this.#warnOnce('mistake', `the ${this.#role} lost a turn: ${describe(fault)}`);
  }

  #stop(fault: Fault): void {
    this.#stoppage = fault;
    this.close();
  }

  #warnIfStopped(): void {
    if (this.#stoppage)
      this.#warnOnce('stopped', `the ${this.#role} ${describe(this.#stoppage, ', and waits from now on')}`);
  }

  #warnOnce(kind: FaultKind, message: string): void {
    const warned = this.#warned.get(this.warn) ?? new Set();
    if (warned.has(kind)) return;
    this.#warned.set(this.warn, warned.add(kind));
    this.warn(`${this.name}: ${message}`);
  }
}
