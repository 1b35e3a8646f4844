// The guests who are connected. A guest has no key, so their seats are held under a secret pass. Their name and
// address would not do, as a whole household or tunnel shares one address.

import type { Identity } from '../connection.ts';
import { randomCode } from './codes.ts';
import { guestName, skeletonOf, withoutGuestPrefix } from './names.ts';

interface Guest {
  readonly skeleton: string;
  /** Which guest of that name they are. */
  readonly number: number;
}

export class Guests {
  readonly #connected = new Map<Identity, Guest>();

  isUsing(name: string): boolean {
    return this.#namesakesOf(name).length > 0;
  }

  /** A guest who is back gives the code of their pass. They keep their name if their old line still seems open. */
  admit(userName: string, code = randomCode()): Identity {
    const name = withoutGuestPrefix(userName).normalize();
    const pass = `${guestName(name.toLowerCase(), 1)}+${code}`;
    const namesakes = this.#namesakesOf(name);
    let number = 1;
    while (namesakes.some(([, guest]) => guest.number === number)) number++;
    number = namesakes.find(([other]) => other.pass === pass)?.[1].number ?? number;
    const identity = { name: guestName(name, number), pass };
    this.#connected.set(identity, { skeleton: skeletonOf(name), number });
    return identity;
  }

  /** Frees a guest's name. */
  release(identity: Identity): void {
    this.#connected.delete(identity);
  }

  #namesakesOf(name: string): [Identity, Guest][] {
    const wanted = skeletonOf(name);
    return [...this.#connected].filter(([, { skeleton }]) => skeleton === wanted);
  }
}
