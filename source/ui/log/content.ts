// All that the log's layout reads of a snapshot. A footstep changes none of it, and so costs the log nothing.
import { deepEqual } from 'fast-equals';
import type { Lesson, Noun, View } from '../../engine/view.ts';
import type { Snapshot } from '../../match/session.ts';
import type { Log } from '../../match/story/log.ts';

/** What is shown with the log's passages, or decides how they are set. */
interface LogContext {
  /** The symbol of each seat. */
  readonly tokens: readonly string[];
  readonly isFirstTurn: boolean;
  /** Whether the game is told in prose, room by room. */
  readonly isProse: boolean;
  /** Whether the log must keep one height, so that the whole map stays in sight. */
  readonly isSteady: boolean;
  readonly caption: readonly string[];
  readonly nouns: readonly Noun[] | undefined;
  readonly warning: string | undefined;
  readonly isThreatened: boolean;
  readonly notice: string | undefined;
  readonly lesson: Lesson | undefined;
  /** Whether the reader can give commands, as against watching. */
  readonly isPlaying: boolean;
  readonly hasForecast: boolean;
  readonly hasChoice: boolean;
}

export interface LogContent {
  readonly log: Log;
  readonly context: LogContext;
}

export const tokensOf = ({ party }: View): string[] => party.map(({ token }) => token.symbol);

export const contentOf = ({ log, view, progress, notice }: Snapshot, isPlaying: boolean): LogContent => ({
  log,
  context: {
    tokens: tokensOf(view),
    isFirstTurn: progress.turns === 0,
    isProse: view.scene.kind === 'diagram',
    isSteady: view.forecasts !== undefined,
    caption: view.caption,
    nouns: view.nouns,
    // A game with no caption has its warning in the map's border.
    warning: view.caption.length > 0 ? view.warning : undefined,
    isThreatened: view.threats > 0,
    notice,
    lesson: view.lesson,
    isPlaying,
    hasForecast: Boolean(view.forecasts?.length),
    hasChoice: view.choice !== undefined,
  },
});

export const isSameContent = (one: LogContent, other: LogContent): boolean =>
  one.log === other.log && deepEqual(one.context, other.context);
