// How people talk to each other: in lines of chat, and at a table by pinging a place on the map.

import type { Place } from '../../engine/events.ts';
import { UserError } from '../../engine/problem.ts';
import type { Seat } from '../../engine/viewer.ts';
import type { ChatLine, Ping, TableRole, TableSide } from '../../lobby/tables.ts';
import { escapeControls } from '../../util/text.ts';
import type { TokenBucket } from '../../util/token-bucket.ts';
import { Alarm, type TableContext } from './context.ts';
import { TABLE_LIMITS } from './limits.ts';

const { chatLength, chatLinesKept } = TABLE_LIMITS;

/** What someone typed, as text that is safe on any screen. It is counted against their allowance. */
export function acceptChat(typed: string, allowance: TokenBucket): string {
  const text = typed.trim();
  if (text === '') throw new UserError('say what? Type say, and then your message');
  if (text.length > chatLength) throw new UserError(`a message may have up to ${chatLength} characters`);
  if (!allowance.tryTake()) throw new UserError('you are talking too fast; wait a second');
  return escapeControls(text);
}

const EVERYONE: readonly TableRole[] = ['explorer', 'villain', 'spectator'];

/** The latest lines at a table or in the lobby. Each role has a list of its own, as some lines are not for everyone. */
export class Chat {
  readonly #lines: Record<TableRole, readonly ChatLine[]> = { explorer: [], villain: [], spectator: [] };
  #count = 0;

  readBy(role: TableRole): readonly ChatLine[] {
    return this.#lines[role];
  }

  add(from: string | undefined, text: string, audience: TableRole | 'everyone' = 'everyone'): void {
    const line = { number: ++this.#count, from, text };
    for (const role of audience === 'everyone' ? EVERYONE : [audience])
      this.#lines[role] = [...this.#lines[role], line].slice(-chatLinesKept);
  }
}

/** The places that a table's players are pointing out: one each at most, until it fades. */
export class Pings {
  readonly #bySeat = new Map<Seat, { readonly side: TableSide; readonly ping: Ping; readonly fade: Alarm }>();

  constructor(
    private readonly context: TableContext,
    private readonly onChange: () => void,
  ) {}

  seenBy(side: TableSide): Ping[] {
    return [...this.#bySeat.values()].filter((each) => each.side === side).map(({ ping }) => ping);
  }

  add(seat: Seat, side: TableSide, place: Place): void {
    const fade = new Alarm(this.context.guard, () => {
      this.#bySeat.delete(seat);
      this.onChange();
    });
    fade.set(this.context.times.pingMs);
    this.#bySeat.get(seat)?.fade.clear();
    this.#bySeat.set(seat, { side, ping: { seat, place }, fade });
    this.onChange();
  }

  clear(): void {
    for (const { fade } of this.#bySeat.values()) fade.clear();
    this.#bySeat.clear();
  }
}
