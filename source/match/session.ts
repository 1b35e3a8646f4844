// What a screen, or plain mode, holds in place of the game itself. A session shows one viewer's side of a
// match, and only a player's session can change it.

import type { GameEvent, Milestone, Place } from '../engine/events.ts';
import type { Game, NarratedPart } from '../engine/game.ts';
import type { Caution } from '../engine/pilot.ts';
import type { Progress, ReplyKind } from '../engine/rules.ts';
import type { View } from '../engine/view.ts';
import type { Seat } from '../engine/viewer.ts';
import type { RunStatus } from '../extras/scoring.ts';
import type { Log, Passage } from './story/log.ts';

/**
 * What an entry is. A command comes from a person (`typed`), a `walk` or the autopilot (`auto`), or is an `undo`.
 * The last two have no command: a `note` says something such as why a walk stopped or who took a seat, and
 * `otherSide` is what a viewer noticed of a move that is secret from them.
 */
export type EntryKind = 'typed' | 'walk' | 'auto' | 'undo' | 'note' | 'otherSide';

/** How a person gave a line: by typing it out, or by a key or click that stands for it. */
export type LineSource = 'typed' | 'key';

/** One player's command, with all that the bots did in answer. It is one line of a recording. */
export interface Entry {
  readonly kind: EntryKind;
  readonly seat: Seat;
  readonly command: string;
  readonly replies: readonly string[];
  readonly replyKinds?: readonly ReplyKind[] | undefined;
  readonly events: readonly GameEvent[];
  /** Left out unless a person gave the command just now: recordings do not keep it. */
  readonly source?: LineSource;
}

export const noteEntry = (seat: Seat, ...replies: string[]): Entry => ({
  kind: 'note',
  seat,
  command: '',
  replies,
  events: [],
});

/** All that one viewer is shown at one moment. */
export interface Snapshot {
  readonly view: View;
  readonly progress: Progress;
  readonly seatsToAct: readonly Seat[];
  readonly log: Log;
  /** The last few turns in full, oldest first. Empty until the game is over. */
  readonly recap: readonly Passage[];
  /** What this viewer witnessed of the latest entry. */
  readonly events: readonly GameEvent[];
  /** A message from outside the game, such as that the disk is full. */
  readonly notice: string | undefined;
  /** Set if the notice only says why this player's last line was refused. */
  readonly isRefusal?: boolean;
  /** Undefined in a game that keeps no score. */
  readonly runStatus: RunStatus | undefined;
}

/** What the screen draws from. Live play and playback both provide it. */
export interface Session {
  readonly game: Game;
  /** Empty while it is secret. */
  readonly seed: string;
  /** Calls the listener whenever the snapshot is out of date, and returns how to stop. */
  subscribe(listener: () => void): () => void;
  /** The same object until something changes. */
  snapshot(): Snapshot;
}

/** A viewer's place in a match that is being played. */
export interface LiveSession extends Session {
  /** What plain mode prints for this viewer now. */
  narrate(part: NarratedPart): readonly string[];
  /** Calls the listener with what this viewer may know of each entry, and returns how to stop. */
  onEntry(listener: (entry: Entry, state: unknown) => void): () => void;
  /** Stops following the match, which goes on for the others. A player's later lines are ignored. */
  leave(): void;
}

/** What plays a seat while nobody types. */
export type Automation = 'walk' | 'autopilot';

/** The session of someone who plays. It acts only for its own seat, and only when the rules allow. */
export interface PlayerSession extends LiveSession {
  readonly canAct: boolean;
  readonly canUndo: boolean;
  /** What is playing this session's seat. At one keyboard, that is the seat whose turn it is. */
  readonly automation: Automation | undefined;
  /** Whether the game's pilot finds the result of the last line, or of a walk's last step, surprising. */
  readonly isSurprised: boolean;
  /** Plays a line of text: an assist, or a command of the game. It counts as typed unless said otherwise. */
  send(line: string, source?: LineSource): void;
  startAutopilot(): void;
  /** Ends that walk or the autopilot. Other seats' walks go on. */
  interrupt(): void;
  /** While paused, as behind a dialog, a walk or the autopilot waits. */
  setPaused(paused: boolean): void;
  /** The way that `goto` would take to a place, for showing it beforehand. Empty if it knows none. */
  routeTo(place: Place): readonly Place[];
  caution(line: string): Caution | undefined;
  completions(): readonly string[];
}

/** A milestone's place on a replay's timeline. */
export interface PlacedMilestone {
  readonly position: number;
  readonly milestone: Milestone;
}

/** A recorded game being watched. Position N is the moment after its Nth entry. */
export interface Replay extends Session {
  /** The name of the pilot that played, if one was chosen. */
  readonly pilot: string | undefined;
  readonly length: number;
  readonly position: number;
  /** After an undo, this may be later than the turn on which it ends. */
  readonly furthestTurn: number;
  readonly seesEverything: boolean;
  readonly milestones: readonly PlacedMilestone[];
  seek(position: number): void;
  /** Moves to the next or previous moment at which a turn had just ended. */
  stepTurn(by: 1 | -1): void;
  jumpToMilestone(by: 1 | -1): void;
  /** Switches between what the players knew and the whole state. */
  toggleSight(): void;
  /** How long to show this position when playing at normal speed. */
  frameDurationMs(): number;
}
