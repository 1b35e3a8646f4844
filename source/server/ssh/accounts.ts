// Who has which name: players for good, and guests while they are connected.
import type { ParsedKey } from 'ssh2';
import { quote } from '../../util/text.ts';
import type { Identity } from '../visitor.ts';
import { guestName, looksLikeGuest, NAME_RULE, parseName, skeletonOf, withoutGuestPrefix } from './names.ts';
import type { PlayersFile } from './players.ts';
import { fingerprintOf } from './public-key.ts';

const CHOOSE_ANOTHER = 'Choose another with ssh NAME@HOST.';

export class Accounts {
  /** The skeleton of the name that each guest asked for, and which guest of that name they are. */
  readonly #guests = new Map<Identity, { readonly skeleton: string; readonly number: number }>();

  constructor(private readonly players: PlayersFile) {}

  playerWith(key: ParsedKey): Identity | undefined {
    return this.players.read().byKey.get(fingerprintOf(key));
  }

  /** Why a newcomer, with a key or without, may not have this name, if they may not. */
  refusalFor(userName: string, hasKey: boolean): string | undefined {
    const wanted = hasKey ? userName : withoutGuestPrefix(userName);
    if (!hasKey && wanted === '') return undefined;
    const name = parseName(wanted);
    if (name === undefined) return `That user name will not do: ${NAME_RULE}. ${CHOOSE_ANOTHER}`;
    const skeleton = skeletonOf(name);
    const owner = this.players.read().bySkeleton.get(skeleton);
    if (owner) return `The name ${quote(owner.name)} belongs to a player with another key. ${CHOOSE_ANOTHER}`;
    if (!hasKey) return undefined;
    if (looksLikeGuest(name)) return `The name ${quote(name)} would pass for a guest's. ${CHOOSE_ANOTHER}`;
    const isInUse = this.#numbersOf(skeleton).length > 0;
    return isInUse ? `A guest is using the name ${quote(name)}. ${CHOOSE_ANOTHER}` : undefined;
  }

  /** Call this, and `addGuest`, only with a name that has not been refused. */
  addPlayer(key: ParsedKey, userName: string): Identity {
    const name = userName.normalize();
    this.players.add(key, name);
    return { name, key: fingerprintOf(key) };
  }

  addGuest(userName: string): Identity {
    const name = withoutGuestPrefix(userName).normalize();
    const skeleton = skeletonOf(name);
    const taken = this.#numbersOf(skeleton);
    let number = 1;
    while (taken.includes(number)) number++;
    const identity = { name: guestName(name, number), key: undefined };
    this.#guests.set(identity, { skeleton, number });
    return identity;
  }

  /** Frees a guest's name. A player's is kept. */
  release(identity: Identity): void {
    this.#guests.delete(identity);
  }

  #numbersOf(skeleton: string): number[] {
    return [...this.#guests.values()].flatMap((guest) => (guest.skeleton === skeleton ? [guest.number] : []));
  }
}
