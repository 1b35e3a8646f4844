// The guests who are connected. A guest has no key, so their seats are held under a pass, which follows from their
// name and address. The same name from elsewhere gets another pass, and so cannot take them.

import { createHmac } from 'node:crypto';
import type { Identity } from '../connection.ts';
import { originOf } from '../ssh/limits.ts';
import { codeFrom } from './codes.ts';
import { guestName, skeletonOf, withoutGuestPrefix } from './names.ts';

/** Someone who asks to come in as a guest. */
export interface GuestRequest {
  readonly userName: string;
  readonly address: string;
  /** Given by a guest who is back from another address. */
  readonly pass: string | undefined;
  /** Hangs up if the client has stopped answering, and resolves once it has answered or gone. */
  dropIfDead(): Promise<void>;
}

interface Guest extends Pick<GuestRequest, 'dropIfDead'> {
  readonly skeleton: string;
  readonly origin: string;
  /** Which guest of that name they are. */
  readonly number: number;
}

const wantedName = ({ userName }: GuestRequest): string => withoutGuestPrefix(userName).normalize();

/** "guest-bo+k3vd-9mqa-x2hp", for guest2-bo as well. */
export const userNameWithPass = ({ name, pass }: Identity): string =>
  `${name.replace(/^guest\d+/, 'guest')}+${pass}`;

function lowestFree(isTaken: (number: number) => boolean): number {
  let number = 1;
  while (isTaken(number)) number++;
  return number;
}

export class Guests {
  readonly #connected = new Map<Identity, Guest>();

  constructor(private readonly secret: string) {}

  isUsing(name: string): boolean {
    return this.#namesakesOf(name).length > 0;
  }

  /**
   * A line that has dropped looks alive for a minute, so any connection that could be this guest's earlier one is
   * tried first. If it is dead, they carry on as the guest that it was.
   */
  async admit(request: GuestRequest): Promise<Identity> {
    const name = wantedName(request);
    const [skeleton, origin] = [skeletonOf(name), originOf(request.address)];
    const earlier = this.#namesakesOf(name).filter(([{ pass }, guest]) =>
      request.pass ? pass === request.pass : guest.origin === origin,
    );
    await Promise.all(earlier.map(([, guest]) => guest.dropIfDead()));

    const others = this.#namesakesOf(name);
    const isInUse = (pass: string | undefined): boolean => others.some(([other]) => other.pass === pass);
    const passAt = (index: number): string =>
      codeFrom(createHmac('sha256', this.secret).update(`${skeleton} ${origin} ${index}`).digest());
    const dropped = earlier.find(([{ pass }]) => !isInUse(pass));
    const pass = request.pass ?? dropped?.[0].pass ?? passAt(lowestFree((index) => isInUse(passAt(index))));
    const number = lowestFree((each) => others.some(([, guest]) => guest.number === each));
    const identity = { name: guestName(name, number), pass };
    this.#connected.set(identity, { skeleton, origin, number, dropIfDead: request.dropIfDead });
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
