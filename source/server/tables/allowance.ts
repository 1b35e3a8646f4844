// Every line that a player sends is recorded, even a mistyped one. This bounds how much of the disk that can take.
import { inMegabytes } from '../../engine/limits.ts';
import { dayOf } from '../../scores/daily.ts';
import type { RecordingLimits } from './limits.ts';
import type { Person } from './seats.ts';

/** No key's fingerprint and no guest's name has a space in it. */
const ALL_GUESTS = 'all guests';

/** Counts the bytes that each person has added to the server's recordings today, in UTC. */
export class RecordingAllowance {
  readonly #spent = new Map<string, number>();
  #day = '';

  constructor(private readonly limits: RecordingLimits) {}

  charge({ key, name }: Person, bytes: number): void {
    for (const account of key === undefined ? [name, ALL_GUESTS] : [key])
      this.#spent.set(account, this.#spentToday(account) + bytes);
  }

  /** Why this person may record no more today, if they may not. */
  refusalFor({ key, name }: Person): string | undefined {
    const { eachPerson, allGuests } = this.limits;
    if (this.#spentToday(key ?? name) >= eachPerson)
      return `you have reached the limit of ${inMegabytes(eachPerson)} of recording a day; play on after midnight UTC`;
    if (key === undefined && this.#spentToday(ALL_GUESTS) >= allGuests)
      return `guests have reached their limit of ${inMegabytes(allGuests)} of recording a day; play on after midnight UTC`;
    return undefined;
  }

  #spentToday(account: string): number {
    const today = dayOf(new Date());
    if (today !== this.#day) this.#spent.clear();
    this.#day = today;
    return this.#spent.get(account) ?? 0;
  }
}
