// Turns what the rules noted into the events that shared code animates and records.
import type { GameEvent } from '../../../engine/events.ts';
import type { Seat } from '../../../engine/viewer.ts';
import type { Happening } from './happenings.ts';
import { pointOf } from './tiles.ts';

/** `actingSeat` is the player whose command set it all off. */
export function eventOf(happening: Happening, actingSeat: Seat): GameEvent | undefined {
  switch (happening.kind) {
    case 'stepped':
      return {
        kind: 'move',
        actor: { seat: happening.seat },
        from: pointOf(happening.from),
        place: pointOf(happening.to),
      };
    case 'foeMoved':
    case 'pushed':
    case 'charged':
      return {
        kind: 'move',
        actor: { foe: happening.foe },
        from: pointOf(happening.from),
        place: pointOf(happening.to),
      };
    case 'tookGold':
      return { kind: 'gold', actor: { seat: happening.seat }, place: pointOf(happening.at) };
    case 'tookKey':
      return { kind: 'key', actor: { seat: happening.seat }, place: pointOf(happening.at) };
    case 'hurt':
    case 'fell':
      return {
        kind: happening.kind === 'fell' ? 'capture' : 'fight',
        actor: { foe: happening.cause },
        target: { seat: happening.seat },
        place: pointOf(happening.at),
      };
    case 'wounded':
      return {
        kind: 'fight',
        actor: { seat: actingSeat },
        target: { foe: happening.foe },
        place: pointOf(happening.at),
      };
    default:
      return undefined;
  }
}
