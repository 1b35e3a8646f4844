// Whom the host has banned. A ban holds for all of a player's keys, and for newcomers and guests from their address.

import { join } from 'node:path';
import * as z from 'zod';
import { type Identity, isSamePlayer } from '../connection.ts';
import { readJson, writeJson } from '../folder.ts';
import { isLoopback, originOf } from '../ssh/limits.ts';

const banSchema = z.object({
  name: z.string(),
  key: z.string().optional(),
  pass: z.string().optional(),
  origin: z.string().optional(),
});

export type Ban = Readonly<z.infer<typeof banSchema>>;

export class Bans {
  readonly #path: string;
  #all: readonly Ban[];

  constructor(folder: string) {
    this.#path = join(folder, 'bans.json');
    this.#all = readJson(this.#path, z.array(banSchema)) ?? [];
  }

  get all(): readonly Ban[] {
    return this.#all;
  }

  has(person: Identity): boolean {
    return this.#all.some((ban) => isSamePlayer(ban, person));
  }

  hasAddress(address: string): boolean {
    return this.#all.some(({ origin }) => origin === originOf(address));
  }

  /**
   * Loopback is never banned, as everyone who comes through a tunnel has that address. A guest from there is banned
   * by name, since each login can have a new pass.
   */
  add(person: Identity, address: string | undefined): Ban {
    const { name, key, pass } = person;
    const origin = address === undefined || isLoopback(address) ? undefined : originOf(address);
    const ban = { name, key, pass: origin && pass, origin };
    this.#save([...this.#all, ban]);
    return ban;
  }

  remove(lifted: readonly Ban[]): void {
    this.#save(this.#all.filter((ban) => !lifted.includes(ban)));
  }

  #save(all: readonly Ban[]): void {
    writeJson(this.#path, all);
    this.#all = all;
  }
}
