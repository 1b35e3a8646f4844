// Everyone whom a server knows, and the rules for who may have which name.

import { UserError } from '../../engine/problem.ts';
import { quote } from '../../util/text.ts';
import type { KeyedPlayer } from '../connection.ts';
import { fingerprintOf, type PublicKey } from '../ssh/keys.ts';
import { Bans } from './bans.ts';
import { LinkCodes } from './codes.ts';
import { Guests } from './guests.ts';
import { looksLikeGuest, NAME_RULE, parseName, withoutGuestPrefix } from './names.ts';
import { PlayersFile } from './players.ts';

export class People {
  readonly players: PlayersFile;
  readonly guests = new Guests();
  readonly bans: Bans;
  readonly linkCodes = new LinkCodes();

  constructor(folder: string, log: (line: string) => void) {
    this.players = new PlayersFile(folder, log);
    this.bans = new Bans(folder);
  }

  /** The player whom this key lets in. */
  playerWith(key: PublicKey): KeyedPlayer | undefined {
    const roster = this.players.read();
    const fingerprint = fingerprintOf(key);
    return roster.isListed(fingerprint) ? roster.ownerOf(fingerprint) : undefined;
  }

  /** Why a guest may not go by this user name, if they may not. */
  refusalForGuest(userName: string): string | undefined {
    const wanted = withoutGuestPrefix(userName);
    return wanted === '' ? undefined : this.#refusalForAnyone(wanted);
  }

  /** Why a new player may not have this name, if they may not. */
  refusalForPlayer(name: string): string | undefined {
    const refusal = this.#refusalForAnyone(name);
    if (refusal) return refusal;
    if (looksLikeGuest(name)) return `The name ${quote(name)} would pass for a guest's.`;
    return this.guests.isUsing(name.normalize()) ? `A guest is using the name ${quote(name)}.` : undefined;
  }

  /** Makes a player of a new key. It may have become one on another connection meanwhile. */
  enrol(key: PublicKey, name: string): KeyedPlayer {
    const player = this.playerWith(key);
    if (player) return player;
    const refusal = this.refusalForPlayer(name);
    if (refusal) throw new NameRefused(refusal);
    return this.players.add(key, name.normalize());
  }

  #refusalForAnyone(wanted: string): string | undefined {
    const name = parseName(wanted);
    if (name === undefined) return `That name will not do: ${NAME_RULE}.`;
    const owner = this.players.read().namesakeOf(name);
    return owner && `The name ${quote(owner.name)} belongs to a player with another key.`;
  }
}

/** Its message is for the newcomer. Any other error names a path, and is for the host. */
export class NameRefused extends UserError {}
