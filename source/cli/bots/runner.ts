// Starts a user's module or program, asks it for decisions, and turns each of its faults into a lost turn and a warning.
// It runs in a process of its own, within limits, so that no mistake in it can end the game. This is no sandbox: it has
// the user's permissions.

import { accessSync, constants, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { attempt } from 'es-toolkit';
import type { Decision, Json, Random, Strategy } from '../../bot-api.ts';
import type { Game } from '../../engine/game.ts';
import { messageOf, UserError } from '../../engine/problem.ts';
import { keyOf } from '../../engine/random.ts';
import type { Seat } from '../../engine/viewer.ts';
import type { Entrant, Warn } from '../../match/entrant.ts';
import type { MatchPilot } from '../../match/turn.ts';
import { plural, quote } from '../../util/text.ts';
import { Connection, type Reply } from './connection.ts';
import { parseDecision } from './decision.ts';
import { botLimits } from './limits.ts';
import type { BotQuestion, Fault, Launch } from './messages.ts';

const IS_WINDOWS = process.platform === 'win32';
const MODULE = /\.[cm]?[jt]s$/;

function isExecutable(path: string): boolean {
  if (IS_WINDOWS) return /\.(exe|com)$/i.test(path);
  const [refusal] = attempt(() => accessSync(path, constants.X_OK));
  return !refusal;
}

function launchFor(file: string, megabytes: number): Launch {
  const path = resolve(file);
  const [, stats] = attempt(() => statSync(path));
  if (!stats) throw new UserError(`${file}: no such file`);
  if (!stats.isFile()) throw new UserError(`${file}: this is not a file`);
  if (/\.py$/i.test(path))
    return { kind: 'program', path, command: IS_WINDOWS ? 'python' : 'python3', args: ['-u', path] };
  if (!MODULE.test(path) && isExecutable(path)) return { kind: 'program', path, command: path, args: [] };
  const args = [
    // SIGINT then prints where the module is stuck.
    '--trace-sigint',
    // The supervisor's limit comes first, where it can measure memory. V8's own ends in a long crash report.
    `--max-old-space-size=${Math.ceil(megabytes * 2)}`,
    fileURLToPath(new URL('bot-module-host.mjs', import.meta.url)),
    path,
  ];
  return { kind: 'module', path, command: process.execPath, args };
}

/** A bot that is stopped in this many matches running is not started again. */
const MOST_STOPS = 3;
/** A program's wrong answer may be the first line of a flood. This is long enough to see the next. */
const FLOOD_MS = 100;
/** A bot is offered only the commands in this list that its game understands. */
const BOT_COMMANDS = ['MOVE N', 'MOVE E', 'MOVE S', 'MOVE W', 'LOOK', 'WAIT'];
const LARGEST_SEED = 2 ** 31 - 1;

type Role = 'bot' | 'pilot';
type FaultKind = 'mistake' | 'rejection' | 'stopped';

interface DecisionRequest extends Omit<BotQuestion, 'seed'> {
  readonly random: Random;
  accepts(command: string): boolean;
}

const describe = ({ message, place }: Fault, ending = ''): string =>
  `${message.split('\n')[0]}${ending}${place ? ` (${place})` : ''}`;

export class Runner implements Entrant {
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

  /** Throws a UserError if the file cannot be played at all. It may be called on any thread. */
  constructor(
    file: string,
    private warn: Warn,
    /** Ends the game, if Ctrl-C is pressed while it waits for the bot. Only a process that catches Ctrl-C needs it. */
    private readonly onCtrlC?: () => never,
  ) {
    this.name = basename(file);
    this.#launch = launchFor(file, this.#limits.megabytes);
    const reply = this.#start();
    if (reply.kind === 'unusable') throw new UserError(`${file}: ${describe(reply)}`);
  }

  asStrategy({ bots }: Game, warn = this.warn): Strategy<unknown> {
    this.#beginMatch('bot', warn);
    const accepts = (command: string): boolean => bots?.understands(command) ?? false;
    const commands = BOT_COMMANDS.filter(accepts);
    return (observation, memory, random) =>
      this.#decide({ observation, commands, memory, random, accepts }) ?? { command: 'WAIT' };
  }

  asPilot({ explorer, rules }: Game, warn = this.warn): MatchPilot {
    this.#beginMatch('pilot', warn);
    const memories = new Map<Seat, Json>();
    return (knowledge, random, { seat, hasEffect }) => {
      const commands = explorer.commands(knowledge);
      const decision = this.#decide({
        observation: explorer.observe(knowledge),
        commands,
        memory: memories.get(seat) ?? null,
        random,
        accepts: (command) => commands.includes(command) || hasEffect(command),
      });
      if (!decision) return { command: rules.passCommand ?? '', reason: `${this.name} lost its turn` };
      if (decision.memory !== undefined) memories.set(seat, decision.memory);
      return { command: decision.command, reason: `${this.name} chose it` };
    };
  }

  /** A bot that was stopped in the last match gets a new process, unless it never answered at all. */
  #beginMatch(role: Role, warn: Warn): void {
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
  #decide(turn: DecisionRequest): Decision | undefined {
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
    { observation, commands, memory, random, accepts }: DecisionRequest,
  ): Decision | undefined {
    const isProgram = this.#launch.kind === 'program';
    const { turnSeconds, firstTurnSeconds } = this.#limits;
    const seconds = isProgram && !this.#hasAnswered ? firstTurnSeconds : turnSeconds;
    const seed = isProgram ? random.int(0, LARGEST_SEED) : keyOf(random);
    connection.ask(JSON.stringify({ observation, commands, memory, seed } satisfies BotQuestion));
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
