// The game at a table, in lines. One's own replies read as they do alone, and others' turns carry their names.
import type { TableVisit } from '../../lobby/tables.ts';
import type { Entry, LiveSession } from '../../match/session.ts';
import type { Debrief } from '../../scores/debrief.ts';
import { describingVoice } from '../describing-voice.ts';
import { ordinaryVoice, type Voice, withDebrief } from '../voice.ts';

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

  tellEnding(debrief: Debrief | undefined): void {
    if (this.#ending) this.print(withDebrief(this.#ending.lines, this.#ending.entry, debrief));
  }

  #tell(entry: Entry, state: unknown): void {
    const actor = this.visit.snapshot().summary.seats.find(({ seat }) => seat === entry.seat);
    const lines = actor?.isYours ? this.#own(entry, state) : this.#anothers(entry, state, actor?.name);
    this.#state = state;
    if (this.session.game.rules.progress(state).outcome) this.#ending ??= { entry, lines };
    else this.print(lines);
  }

  #own(entry: Entry, state: unknown): readonly string[] {
    this.#needsPrompt = true;
    return this.#voice.afterEntry(entry, state);
  }

  #anothers(entry: Entry, state: unknown, name: string | undefined): readonly string[] {
    // Their slips and hints change nothing, and are of no interest.
    if (state === this.#state) return [];
    // The voice must keep up with the state, and may have a walk of one's own to sum up first.
    const own = this.#voice.afterEntry({ ...entry, kind: 'typed', replies: [] }, state);
    // The other side's command is a secret, and its replies are what this side noticed.
    if (entry.command === '') return [...own, ...entry.replies];
    const isOver = this.session.game.rules.progress(state).outcome !== undefined;
    // Scripts look for the words that end a game on lines of their own.
    const replies = isOver ? entry.replies : entry.replies.map((reply) => `  ${reply}`);
    return [...own, `${name}> ${entry.command}`, ...replies];
  }
}
