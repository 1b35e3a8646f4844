// Counts sessions, in all and by address.
import { plural } from '../../util/text.ts';
import { isLoopback, originOf } from './addresses.ts';
import type { Limits } from './limits.ts';

export class Slots {
  readonly #taken = new Set<{ readonly origin: string }>();

  constructor(private readonly limits: Pick<Limits, 'sessions' | 'sessionsPerAddress'>) {}

  /** Why this address may not have another session, if it may not. */
  refusalFor(address: string): string | undefined {
    const { sessions, sessionsPerAddress } = this.limits;
    if (this.#taken.size >= sessions)
      return `The server is full: it takes ${plural(sessions, 'session')}. Try again later.`;
    const origin = originOf(address);
    const own = [...this.#taken].filter((slot) => slot.origin === origin);
    if (isLoopback(address) || own.length < sessionsPerAddress) return undefined;
    return `One address may have ${plural(sessionsPerAddress, 'session')}. Close one, and try again.`;
  }

  /** Returns how to give the slot back. */
  take(address: string): () => void {
    const slot = { origin: originOf(address) };
    this.#taken.add(slot);
    return () => this.#taken.delete(slot);
  }
}
