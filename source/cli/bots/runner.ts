// Starts a user's module or program, asks it for decisions, and turns each of its faults into a lost turn and a warning.
// It runs in a process of its own, within limits, so that no mistake in it can end the game. This is no sandbox: it has
// the user's permissions.

import { attempt, partition } from 'es-toolkit';
import type { Decision, Json, Observation, Random, Strategy } from '../../bot-api.ts';
import type { Game } from '../../engine/game.ts';
import { messageOf, UserError } from '../../engine/problem.ts';
import { keyOf } from '../../engine/random.ts';
import type { Seat } from '../../engine/viewer.ts';
import type { Entrant, OnFault } from '../../match/entrant.ts';
import type { MatchPilot } from '../../match/turn.ts';
import { plural, quote } from '../../util/text.ts';
import { Connection, type Reply } from './connection.ts';
import { type Choices, isAnswer, parseDecision } from './decision.ts';
import { type BotFile, launchFor, nameOf } from './launch.ts';
import { botLimits } from './limits.ts';
import type { BotQuestion, Fault, Launch } from './messages.ts';

/** A bot that is stopped in this many matches running is not started again. */
const MOST_STOPS = 3;
/** Starting a process is slow, so a program that needs it this many turns running is stopped. */
const MOST_RESTARTS = 5;
/** No more than this many different mistakes are told in one match. */
const MOST_MISTAKES_TOLD = 5;
/** A bot is offered only the commands in this list that its game understands. */
const BOT_COMMANDS = ['MOVE N', 'MOVE E', 'MOVE S', 'MOVE W', 'LOOK', 'WAIT'];
const LARGEST_SEED = 2 ** 31 - 1;

type Role = 'bot' | 'pilot';

interface DecisionRequest extends Omit<BotQuestion, 'seed'>, Choices {
  readonly random: Random;
  /** Whole turns played so far. */
  readonly turns: number;
}

export interface RunnerOptions {
  /** Hears of faults until a match gives a listener of its own. */
  readonly onFault?: OnFault;
  /** Takes what the bot prints. Left out, that goes to standard error. */
  readonly onPrinted?: ((lines: readonly string[]) => void) | undefined;
  /** Ends the game, if Ctrl-C is pressed while it waits for the bot. Only a process that catches Ctrl-C needs it. */
  readonly onCtrlC?: () => never;
}

const describe = ({ message, place }: Fault, ending = ''): string =>
  `${message.split('\n')[0]}${ending}${place ? ` (${place})` : ''}`;

export class Runner implements Entrant {
  readonly name: string;
  errors = 0;
  readonly #limits = botLimits();
  readonly #launch: Launch;
  #onFault: OnFault | undefined;
  /** The keys of the faults that have been told in this match. */
  readonly #told = new Set<string>();
  #role: Role = 'bot';
  /** The turn being decided, from 1. */
  #turn = 1;
  #connection: Connection | undefined;
  /** Why there is no connection. */
  #stoppage: Fault | undefined;
  #stopsRunning = 0;
  #restartsRunning = 0;
  #hasAnswered = false;
  /** Whether a program may still be loading, which it does not report. */
  #isStarting = true;

  /** Throws a UserError if the file cannot be played at all. It may be called on any thread. */
  constructor(
    file: BotFile,
    private readonly options: RunnerOptions,
  ) {
    this.name = nameOf(file);
    this.#onFault = options.onFault;
    this.#launch = launchFor(file, this.#limits.megabytes);
    const reply = this.#start();
    if (reply.kind === 'unusable') throw new UserError(`${file.path}: ${describe(reply)}`);
  }

  asStrategy({ bots }: Game, onFault: OnFault): Strategy<unknown> {
    this.#beginMatch('bot', onFault);
    const accepts = (command: string): boolean => bots?.understands(command) ?? false;
    const commands = BOT_COMMANDS.filter(accepts);
    return (observation, memory, random) => {
      const { turn: turns } = observation as Observation;
      return (
        this.#decide({
          observation,
          commands,
          memory,
          random,
          turns,
          accepts,
          known: () => BOT_COMMANDS,
        }) ?? { command: 'WAIT' }
      );
    };
  }

  asPilot({ explorer, rules, pilot }: Game, onFault: OnFault): MatchPilot {
    this.#beginMatch('pilot', onFault);
    const memories = new Map<Seat, Json>();
    return (knowledge, random, { seat, turns, hasEffect }) => {
      const commands = explorer.commands(knowledge);
      const decision = this.#decide({
        observation: explorer.observe(knowledge),
        commands,
        memory: memories.get(seat) ?? null,
        random,
        turns,
        known: () => [...commands, ...pilot.completions(knowledge)],
        accepts: (command) => commands.includes(command) || hasEffect(command),
      });
      if (!decision) return { command: rules.passCommand ?? '', reason: `${this.name} lost its turn` };
      if (decision.memory !== undefined) memories.set(seat, decision.memory);
      return { command: decision.command, reason: `${this.name} chose it` };
    };
  }

  /** A bot that was stopped in the last match gets a new process, unless it never answered at all. */
  #beginMatch(role: Role, onFault: OnFault): void {
    this.#role = role;
    this.#onFault = onFault;
    this.#told.clear();
    this.#turn = 1;
    this.#restartsRunning = 0;
    if (!this.#stoppage) this.#stopsRunning = 0;
    else if (this.#hasAnswered && ++this.#stopsRunning < MOST_STOPS) this.#start();
    this.#tellIfStopped();
  }

  get isStopped(): boolean {
    return this.#stoppage !== undefined;
  }

  /** Undefined if the bot loses the turn. */
  #decide(request: DecisionRequest): Decision | undefined {
    this.#turn = request.turns + 1;
    const decision = this.#connection && this.#ask(this.#connection, request);
    if (decision) return decision;
    this.errors++;
    this.#tellIfStopped();
    return undefined;
  }

  close(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }

  #start(): Reply {
    const { megabytes, loadingSeconds } = this.#limits;
    this.#stoppage = undefined;
    this.#isStarting = true;
    this.#connection = new Connection(this.#launch, {
      megabytes,
      onCtrlC: this.options.onCtrlC,
      onPrinted: (lines) => this.#print(lines),
      onRejection: (fault) => this.#tell('rejection', `a promise failed: ${describe(fault)}`),
    });
    const lateness = `took over ${plural(loadingSeconds, 'second')} to load`;
    const reply = this.#connection.loaded(loadingSeconds, lateness);
    if (reply.kind === 'stopped' || reply.kind === 'unusable') this.#stop(reply);
    return reply;
  }

  #ask(connection: Connection, request: DecisionRequest): Decision | undefined {
    const { observation, commands, memory, random, accepts } = request;
    const isProgram = this.#launch.kind !== 'module';
    const { turnSeconds, firstTurnSeconds } = this.#limits;
    const seconds = isProgram && this.#isStarting ? firstTurnSeconds : turnSeconds;
    const seed = isProgram ? random.int(0, LARGEST_SEED) : keyOf(random);
    connection.ask(JSON.stringify({ observation, commands, memory, seed } satisfies BotQuestion), seconds);
    const reply = this.#awaitAnswer(connection, request, `thought for over ${plural(seconds, 'second')}`);
    if (reply.kind === 'stopped') {
      // Python that crashes before it ever answers has failed to load, as its host catches the rest.
      const mayRecover = reply.isCrash && (this.#hasAnswered || this.#launch.kind === 'program');
      if (mayRecover && ++this.#restartsRunning < MOST_RESTARTS) this.#restart(reply);
      else this.#stop(reply);
      return undefined;
    }
    this.#hasAnswered = true;
    this.#restartsRunning = 0;
    // After an exception, Python's host runs the file again from its top.
    this.#isStarting = reply.kind === 'mistake';
    if (reply.kind === 'mistake') this.#loseTurn(reply);
    if (reply.kind !== 'answer') return undefined;
    const [malformed, decision] = attempt(() => parseDecision(reply.line));
    if (decision && accepts(decision.command)) return decision;
    this.#loseTurn({
      message: decision
        ? `${quote(decision.command)} is not a command for a ${this.#role}, or would do nothing here`
        : messageOf(malformed),
    });
    return undefined;
  }

  /** Picks a program's answer out of what it prints, and passes on the rest as its author's notes. */
  #awaitAnswer(connection: Connection, choices: Choices, lateness: string): Reply {
    let lastNote: string | undefined;
    for (let reply = connection.nextReply(); reply; reply = connection.nextReply()) {
      if (reply.kind !== 'output') return reply;
      const { lines, asked, endsTurn } = reply;
      if (endsTurn) {
        const answerAt = lines.findLastIndex((line) => isAnswer(line, choices));
        const line = lines.at(answerAt);
        this.#print(lines.toSpliced(answerAt, 1));
        return line ? { kind: 'answer', line } : { kind: 'mistake', message: 'it printed no answer' };
      }
      const [answers, notes] = partition(lines, (line) => isAnswer(line, choices));
      const [line] = answers;
      this.#print(notes);
      // Otherwise every later answer would be taken for the wrong question's.
      if (answers.length > (asked < connection.asked ? 0 : 1))
        return connection.halt('gave two answers in one turn (debug on standard error)');
      if (line) return { kind: 'answer', line };
      if (asked === connection.asked) lastNote = notes.at(-1);
    }
    const halted = connection.halt(lateness);
    if (lastNote === undefined) return halted;
    // Only now is it plain that this line was no note, but a wrong answer.
    return { kind: 'stopped', isCrash: true, message: `gave no answer but ${quote(lastNote)}` };
  }

  #print(lines: readonly string[]): void {
    if (lines.length === 0) return;
    if (this.options.onPrinted) this.options.onPrinted(lines);
    // The full screen holds what goes to the console until it closes.
    else console.error('%s', lines.join('\n'));
  }

  /** The game keeps a bot's memory, so a new process can carry on from where the last one crashed. */
  #restart(fault: Fault): void {
    this.#loseTurn({ ...fault, message: `it ${fault.message}` });
    this.close();
    this.#start();
  }

  #loseTurn(fault: Fault): void {
    if (this.#told.size < MOST_MISTAKES_TOLD)
      this.#tell(fault.place ?? fault.message, `the ${this.#role} lost a turn: ${describe(fault)}`);
  }

  #stop(fault: Fault): void {
    this.#stoppage = fault;
    this.close();
  }

  #tellIfStopped(): void {
    if (this.#stoppage)
      this.#tell('stopped', `the ${this.#role} ${describe(this.#stoppage, ', and waits from now on')}`);
  }

  #tell(key: string, message: string): void {
    if (this.#told.has(key)) return;
    this.#told.add(key);
    this.#onFault?.({ entrant: this.name, turn: this.#turn, key, message });
  }
}
