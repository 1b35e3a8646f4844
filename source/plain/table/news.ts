// What plain mode prints at a table: the game, chat, pings, who is awaited, and the timer. The table's own lines
// begin with "*" and chat with "<name>", so that a script can tell them from the game's replies.

import { differenceWith, isEqual } from 'es-toolkit';
import { isScored } from '../../extras/scoring.ts';
import type { ChatRoom } from '../../lobby/tables.ts';
import {
  CALL_AUTOPILOT,
  type ChatLine,
  describeAway,
  describePlayers,
  freeSeats,
  isHeldUp,
  isOpener,
  type Ping,
  type TableSummary,
  type TableVisit,
} from '../../lobby/tables.ts';
import type { Entry, LiveSession } from '../../match/session.ts';
import type { Debrief } from '../../scores/debrief.ts';
import { formatList, plural } from '../../util/text.ts';
import { describingVoice } from '../describing-voice.ts';
import type { ParTeller } from '../voice.ts';
import { ordinaryVoice, printWithDebrief, type Voice } from '../voice.ts';

/** How long before an idle turn is ended its player is warned. */
const WARNING_MS = 10_000;

const OPENER_HELP = '* The table is yours: you can type start, private on|off, or timer SECONDS|off.';

/** The answer to `who`. */
export function describeTable(summary: TableSummary): string[] {
  const { name, game, mapName, status, spectators, takesVillains, invitation, settings } = summary;
  const wanted = plural(freeSeats(summary, 'explorer'), 'more player');
  const players = describePlayers(summary);
  return [
    `* Table ${name}: ${game.id}, ${mapName}.`,
    ...(players ? [`* Playing: ${players}.`] : []),
    ...(spectators.length > 0 ? [`* Watching: ${spectators.join(', ')}.`] : []),
    ...(settings.isPrivate ? [`* It is private. Its invitation is ${invitation}`] : []),
    ...(takesVillains ? ['* It takes villains, so each side has its own chat, as do the spectators.'] : []),
    ...(status === 'waiting' ? [`* Waiting for ${wanted}, who should type: join ${invitation}`] : []),
    ...(status === 'waiting' && isOpener(summary) ? [OPENER_HELP] : []),
  ];
}

/** Empty unless the game is waiting for someone who is away. */
function autopilotOffer(summary: TableSummary): string {
  if (!isHeldUp(summary)) return '';
  const cost = isScored(summary.game) ? '; the run is then assisted' : '';
  return `* ${describeAway(summary)}. Wait, or type ${CALL_AUTOPILOT} to play on${cost}.`;
}

const chatLine = ({ from, text }: ChatLine): string =>
  from === undefined ? `* ${text}` : `<${from}> ${text}`;

const secondsUntil = (deadline: number): string =>
  plural(Math.max(1, Math.round((deadline - Date.now()) / 1000)), 'second');

/** Prints each line of a table's chat, or of the lobby's, once. */
export class ChatPrinter {
  #lastNumber = 0;

  constructor(
    private readonly room: ChatRoom,
    private readonly print: (lines: readonly string[]) => void,
  ) {}

  readonly printNew = (): void => {
    const { chat } = this.room.snapshot();
    this.print(chat.filter(({ number }) => number > this.#lastNumber).map(chatLine));
    this.#lastNumber = chat.at(-1)?.number ?? this.#lastNumber;
  };
}

export class TableNews {
  readonly #chat: ChatPrinter;
  #pings: readonly Ping[] = [];
  /** Whose turn it was last said to be. */
  #turn = '';
  #offer = '';
  #deadline: number | undefined;
  #warning: NodeJS.Timeout | undefined;

  constructor(
    private readonly visit: TableVisit,
    private readonly print: (lines: readonly string[]) => void,
  ) {
    this.#chat = new ChatPrinter(visit, print);
  }

  /** Prints what has been said and pinged since the last call. */
  tellChat(): void {
    this.#chat.printNew();
    const { pings, summary } = this.visit.snapshot();
    const view = pings.length > 0 ? this.visit.session?.snapshot().view : undefined;
    for (const { seat, place } of differenceWith(pings, this.#pings, isEqual)) {
      const name = summary.seats.find((each) => each.seat === seat)?.name;
      if (view) this.print([`* ${name} marks: ${view.describer.place(view, place)[0]}`]);
    }
    this.#pings = pings;
  }

  /** Prints whose turn it is and how long they have, if that has changed and anyone is waiting. */
  tellTurn(): void {
    const { deadline, summary, isAwaited } = this.visit.snapshot();
    const turn = this.#whoseTurn();
    const isTimerNew = deadline !== this.#deadline;
    const isWaiting = !summary.seats.some(({ isYours, isToAct }) => isYours && isToAct);
    if (deadline !== undefined && (isTimerNew || turn !== this.#turn)) this.#tellTime(deadline);
    else if ((isWaiting || isAwaited) && turn !== this.#turn && turn !== '') this.print([`* ${turn}.`]);
    this.#turn = turn;
    if (isTimerNew) this.#warnBefore(deadline);

    const offer = autopilotOffer(summary);
    if (offer !== '' && offer !== this.#offer) this.print([offer]);
    this.#offer = offer;
  }

  stop(): void {
    clearTimeout(this.#warning);
  }

  #whoseTurn(): string {
    const toAct = this.visit.snapshot().summary.seats.filter(({ isToAct }) => isToAct);
    if (toAct.some(({ isYours }) => isYours)) return 'Your turn';
    const names = toAct.flatMap(({ name }) => name ?? []);
    return names.length > 0 ? `Waiting for ${formatList(names, 'and')}` : '';
  }

  #tellTime(deadline: number): void {
    this.print([`* ${this.#whoseTurn() || 'Waiting'}: ${secondsUntil(deadline)} left.`]);
  }

  #warnBefore(deadline: number | undefined): void {
    this.stop();
    this.#deadline = deadline;
    if (deadline === undefined || deadline - Date.now() <= WARNING_MS) return;
    this.#warning = setTimeout(() => this.#tellTime(deadline), deadline - Date.now() - WARNING_MS);
  }
}

/** Tells the game. One's own replies read as they do when playing alone, and others' turns carry their names. */
export class Commentary {
  readonly #voice: Voice;
  readonly stop: () => void;
  #state: unknown;
  #needsPrompt = true;
  /** The lines of the entry that ended the game. They wait for the debrief, which goes among them. */
  #ending: { readonly entry: Entry; readonly lines: readonly string[] } | undefined;

  constructor(
    private readonly visit: TableVisit,
    private readonly session: LiveSession,
    private readonly print: (lines: readonly string[]) => void,
    describe: boolean,
  ) {
    this.#voice = describe ? describingVoice(session) : ordinaryVoice(session);
    this.stop = session.onEntry((entry, state) => this.#tell(entry, state));
    print(session.narrate('opening'));
  }

  /** Prints the prompt once a turn, and again after each of one's own lines. A friend's action does not repeat it. */
  prompt(isReady: boolean): void {
    if (isReady && this.#needsPrompt)
      this.print([...this.#voice.beforePrompt(), ...this.session.narrate('prompt')]);
    this.#needsPrompt = !isReady;
  }

  async tellEnding(debrief: Debrief | undefined, par: ParTeller | undefined): Promise<void> {
    if (!this.#ending) return;
    const { lines, entry } = this.#ending;
    await printWithDebrief(this.print, lines, entry, debrief, debrief && par?.(this.session.game, debrief));
  }

  #tell(entry: Entry, state: unknown): void {
    const actor = this.visit.snapshot().summary.seats.find(({ seat }) => seat === entry.seat);
    if (actor?.isYours) this.#needsPrompt = true;
    const lines = actor?.isYours
      ? this.#voice.afterEntry(entry, state)
      : this.#linesForOtherSeat(entry, state, actor?.name);
    this.#state = state;
    if (this.session.game.rules.progress(state).outcome) this.#ending ??= { entry, lines };
    else this.print(lines);
  }

  #linesForOtherSeat(entry: Entry, state: unknown, name: string | undefined): readonly string[] {
    // Their slips and hints change nothing, and are of no interest.
    if (state === this.#state) return [];
    // The voice must keep up with the state, and may have a walk of one's own to sum up first.
    const own = this.#voice.afterEntry({ ...entry, kind: 'typed', replies: [] }, state);
    // The other side's command is a secret, and its replies are what this side noticed.
    if (entry.kind === 'otherSide' || entry.kind === 'note') return [...own, ...entry.replies];
    const isOver = this.session.game.rules.progress(state).outcome !== undefined;
    // Scripts look for the words that end a game on lines of their own.
    const replies = isOver ? entry.replies : entry.replies.map((reply) => `  ${reply}`);
    return [...own, `${name}> ${entry.command}`, ...replies];
  }
}
