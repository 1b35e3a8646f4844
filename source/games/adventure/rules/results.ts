// What the verbs share in making their results.
import type { GameEvent } from '../../../engine/events.ts';
import type { Result } from '../../../engine/rules.ts';
import type { AdventureState } from './state.ts';

export type AdventureResult = Result<AdventureState>;

export const PLAYER = { seat: 0 } as const;

export const TOO_DARK = 'It is too dark to see anything here. You need a light.';

export const playerEvent = ({ here }: AdventureState, kind: GameEvent['kind']): GameEvent => ({
  kind,
  actor: PLAYER,
  place: { room: here },
});

/** An answer or a refusal, which changes nothing and costs no turn. */
export const reply = (state: AdventureState, ...replies: string[]): AdventureResult => ({ state, replies });

export const afterTurns = (state: AdventureState, turns = 1): AdventureState => ({
  ...state,
  turns: state.turns + turns,
});
