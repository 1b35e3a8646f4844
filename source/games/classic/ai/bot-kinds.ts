// The built-in bots, a row each. A user's module replaces only the strategy, and never rests.
import type { ClassicObservation, Strategy } from '../../../bot-api.ts';
import type { Bot, ClassicState } from '../rules/state.ts';
import { classicBot } from './classic-bot.ts';
import { hunter } from './hunter.ts';

interface BotKind {
  readonly strategy: Strategy<ClassicObservation>;
  /** Sees without spending a turn on LOOK, and raises the alarm. */
  readonly watchful: boolean;
  restsOn(turn: number): boolean;
}

export const BOT_KINDS: Readonly<Record<ClassicState['strategy'], BotKind>> = {
  classic: { strategy: classicBot, watchful: false, restsOn: () => false },
  // It rests every sixth turn. One that never did would tail a player for ever, and PICKUP would never be safe.
  hunter: { strategy: hunter, watchful: true, restsOn: (turn) => turn % 6 === 5 },
};

/** A person in a bot's seat rests as a hunter does, whatever the kind of bot. */
export const villainRestsOn = (villain: Bot['villain'], turn: number): boolean =>
  BOT_KINDS.hunter.restsOn(turn) || villain?.pausesOn === turn;
