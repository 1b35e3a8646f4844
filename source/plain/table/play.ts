// Plain mode at a server's table, for a player, a villain or a spectator. Lines are obeyed in order, and a
// script's move waits for its turn, so the same script plays the same game however slow the others are.

import { noop } from 'es-toolkit';
import { wordsOf } from '../../engine/commands.ts';
import { UserError } from '../../engine/problem.ts';
import {
  callsAutopilot,
  isChat,
  isHeldUp,
  messageIn,
  OFFER_OF_CHAT,
  parseTimer,
  type TableVisit,
} from '../../lobby/tables.ts';
import { answer } from '../../match/answers.ts';
import { isQuestion, parseAssist, SEATED_ASSISTS } from '../../match/assists.ts';
import type { PlayerSession } from '../../match/session.ts';
import type { Debrief } from '../../scores/debrief.ts';
import { type LineConsole, linesOf, type Streams } from '../console.ts';
import type { ParTeller } from '../voice.ts';

import { Commentary, describeTable, TableNews } from './news.ts';

/** Lines of input that can be taken out of order, since a call for the autopilot may be stuck behind a waiting move. */
export class LookaheadQueue {
  /** Whether a person is typing at a terminal, as against a pipe, which may hold a script. */
  readonly isTyped: boolean;
  readonly #lines: AsyncGenerator<string, void>;
  readonly #ahead: Promise<IteratorResult<string, void>>[] = [];

  constructor(stdin: Streams['stdin']) {
    this.isTyped = stdin.isTTY === true;
    this.#lines = linesOf(stdin);
  }

  /** The line that has `index` others before it, or undefined at the end of input. It stays until it is taken. */
  async peek(index = 0): Promise<string | undefined> {
    while (this.#ahead.length <= index) this.#ahead.push(this.#lines.next());
    return (await this.#ahead[index])?.value ?? undefined;
  }

  take(index = 0): void {
    this.#ahead.splice(index, 1);
  }
}

const TABLE_HELP = '* At a table: say TEXT chats, who lists everyone, and lobby gets up.';

/** How many lines behind a waiting move are searched for a call for the autopilot. */
const MOST_LINES_AHEAD = 100;

export interface PlainTableConfig {
  readonly console: LineConsole;
  readonly input: LookaheadQueue;
  readonly describe: boolean;
  /** Aborted when the visitor's session must end. */
  readonly signal: AbortSignal;
  debrief(): Debrief | undefined;
  readonly par?: ParTeller;
}

/** What a line such as "timer 60" asks of a table. Undefined if it is not one of the opener's commands. */
function openersCommand(line: string, { session }: TableVisit): ((visit: TableVisit) => void) | undefined {
  const [verb, value, ...rest] = wordsOf(line);
  if (verb === 'start' && value === undefined && !session) return (visit) => visit.start();
  if (rest.length > 0) return undefined;
  if (verb === 'timer' && value) return (visit) => visit.configure({ turnSeconds: parseTimer(value) });
  if (verb === 'private' && (value === 'on' || value === 'off'))
    return (visit) => visit.configure({ isPrivate: value === 'on' });
  return undefined;
}

/** Whether a line is answered at any time, as against being played in its turn. */
function isImmediate(line: string): boolean {
  const assist = parseAssist(line);
  return (
    isChat(line) ||
    callsAutopilot(line) ||
    ['who', 'lobby'].includes(wordsOf(line).join(' ')) ||
    (!!assist && isQuestion(assist))
  );
}

export class PlainTable {
  readonly #news: TableNews;
  readonly #subscriptions: (() => void)[] = [];
  #commentary: Commentary | undefined;
  #notice: string | undefined;
  #hasGotUp = false;
  #isStale = true;
  /** Ends the wait for something to happen. */
  #wake: (() => void) | undefined;
  /** The line that is next, once it has come. Its `text` is undefined at the end of input. */
  #next: { readonly text: string | undefined } | undefined;
  /** The waiting line behind which a call for the autopilot is being looked for. */
  #searchedBehind: object | undefined;

  constructor(
    private readonly visit: TableVisit,
    private readonly config: PlainTableConfig,
  ) {
    this.#news = new TableNews(visit, config.console.print);
  }

  /** Resolves when the game is over, the visitor has got up, or a player's input has all been played. */
  async play(): Promise<void> {
    const { console, signal, debrief, par } = this.config;
    console.print([...describeTable(this.visit.snapshot().summary), TABLE_HELP]);
    this.#news.tellChat();
    this.#subscriptions.push(this.visit.subscribe(this.#onChange));
    signal.addEventListener('abort', this.#onChange);
    try {
      this.#onChange();
      this.#readAhead();
      while (await this.#step());
      this.#news.tellChat();
      await this.#commentary?.tellEnding(debrief(), par);
      // A session that is cut short is told why by whoever cut it.
      if (this.visit.endedBecause && !signal.aborted) console.printError([this.visit.endedBecause]);
    } finally {
      signal.removeEventListener('abort', this.#onChange);
      for (const stop of this.#subscriptions) stop();
      this.#news.stop();
    }
  }

  get #player(): PlayerSession | undefined {
    const { session } = this.visit;
    return session && 'send' in session ? session : undefined;
  }

  get #isReady(): boolean {
    return this.#player?.canAct === true && this.#player.automation === undefined;
  }

  get #isHeldUp(): boolean {
    return isHeldUp(this.visit.snapshot().summary);
  }

  get #isDone(): boolean {
    const { visit, config } = this;
    const hasEnded = visit.endedBecause !== undefined || visit.snapshot().summary.status === 'over';
    return hasEnded || this.#hasGotUp || config.signal.aborted;
  }

  /** Tells what is new, and then obeys a line or waits. Returns whether to go on. */
  async #step(): Promise<boolean> {
    if (this.#isDone) return false;
    if (this.#isStale) this.#tell();
    const next = this.#next;
    if (!next || this.#mustWait(next.text)) {
      // Input that fails has ended, as is found when its turn comes.
      if (next && this.#isHeldUp && this.#searchedBehind !== next) this.#findAutopilotCall(next).catch(noop);
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
      return true;
    }
    if (next.text === undefined) return false;
    this.config.input.take();
    this.#next = undefined;
    this.#obey(next.text);
    this.#readAhead();
    return true;
  }

  /** A person at a terminal never waits: the table queues their move, and Ctrl-C or Ctrl-D ends their input. */
  #mustWait(line: string | undefined): boolean {
    if (this.config.input.isTyped) return false;
    // With no more input, a spectator watches to the end, and a player finishes their walk if they can.
    if (this.visit.role === 'spectator') return line === undefined;
    if (line === undefined) return this.#player?.automation !== undefined && !this.#isHeldUp;
    if (this.#player?.automation) return !isChat(line) && !(callsAutopilot(line) && this.#isHeldUp);
    return !this.#isReady && !isImmediate(line) && !openersCommand(line, this.visit);
  }

  /** A move that waits for an absent player must not hold back the one line that would let the game go on. */
  async #findAutopilotCall(waiting: object): Promise<void> {
    const { input } = this.config;
    this.#searchedBehind = waiting;
    for (let index = 1; index <= MOST_LINES_AHEAD; index++) {
      const line = await input.peek(index);
      if (line === undefined || this.#next !== waiting || this.#isDone) return;
      if (wordsOf(line).join(' ') === 'lobby') return;
      if (!callsAutopilot(line)) continue;
      this.#searchedBehind = undefined;
      if (!this.#isHeldUp) return;
      input.take(index);
      this.#obey(line);
      return;
    }
  }

  #readAhead(): void {
    const { console, input } = this.config;
    const receive = (text: string | undefined): void => {
      this.#next = { text };
      this.#wake?.();
    };
    // Input that fails has ended.
    console
      .drained()
      .then(() => input.peek())
      .then(receive, () => receive(undefined));
  }

  #obey(line: string): void {
    const { print, printError } = this.config.console;
    const message = messageIn(line);
    const words = wordsOf(line).join(' ');
    const command = openersCommand(line, this.visit);
    try {
      if (message !== undefined) this.visit.say(message);
      else if (command) this.#obeyOpener(command);
      else if (words === 'who') print(describeTable(this.visit.snapshot().summary));
      else if (words === 'lobby') this.#hasGotUp = true;
      else this.#passOn(line);
    } catch (thrown) {
      if (!(thrown instanceof UserError)) throw thrown;
      printError(thrown.lines);
    }
    if (words === 'help') print([TABLE_HELP]);
  }

  #obeyOpener(command: (visit: TableVisit) => void): void {
    const before = this.visit.snapshot().summary.invitation;
    command(this.visit);
    const { invitation } = this.visit.snapshot().summary;
    if (invitation !== before) this.config.console.print([`* Friends now type: join ${invitation}`]);
  }

  #refuseAndOffer(line: string, reason: string): void {
    this.visit.offeredAsChat = line.trim() || undefined;
    this.config.console.printError([reason, ...(this.visit.offeredAsChat ? [OFFER_OF_CHAT] : [])]);
  }

  #passOn(line: string): void {
    const { session } = this.visit;
    const assist = parseAssist(line);
    // The same refusal twice is told twice, but a warning that still stands is not repeated.
    if (session?.snapshot().isRefusal) this.#notice = undefined;
    if (!session) this.#refuseAndOffer(line, 'The game has not begun.');
    else if (this.#player) this.#player.send(line);
    else if (assist && isQuestion(assist))
      this.config.console.print(answer(assist, session.snapshot().view, session.game.manual, SEATED_ASSISTS));
    else
      this.#refuseAndOffer(
        line,
        'A spectator can only say, or ask: who, where, inspect, help. Type lobby to go.',
      );
  }

  #tell(): void {
    this.#isStale = false;
    this.#news.tellChat();
    const notice = this.visit.session?.snapshot().notice;
    if (notice !== undefined && notice !== this.#notice) this.config.console.printError([notice]);
    this.#notice = notice;
    this.#news.tellTurn();
    this.#commentary?.prompt(this.#isReady);
  }

  /** The session is followed from the moment that it begins, so that no entry is missed. */
  readonly #onChange = (): void => {
    const { visit, config } = this;
    if (visit.session && !this.#commentary) {
      this.#news.tellChat();
      this.#commentary = new Commentary(visit, visit.session, config.console.print, config.describe);
      this.#subscriptions.push(this.#commentary.stop, visit.session.subscribe(this.#onChange));
    }
    this.#isStale = true;
    this.#wake?.();
  };
}
