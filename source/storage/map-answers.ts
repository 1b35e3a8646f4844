// What a user has answered about map files that left something in doubt, by each file's real path.

import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from 'es-toolkit';
import * as z from 'zod';
import { LIMITS } from '../engine/limits.ts';
import { decodeText } from '../parsing/decode.ts';
import { readBytes, replaceFile } from './files.ts';

/** A value for each option that was asked about. */
export type Answers = Readonly<Record<string, string>>;

const fileSchema = z.record(z.string(), z.record(z.string(), z.string()).catch({}));

/** A question can always be asked again, so a file that cannot be read or written never stops a game. */
export class MapAnswers {
  constructor(private readonly path: string) {}

  of(mapPath: string): Answers | undefined {
    return this.#read()[mapPath];
  }

  save(mapPath: string, answers: Answers): void {
    attempt(() => {
      const all = { ...this.#read(), [mapPath]: answers };
      mkdirSync(dirname(this.path), { recursive: true });
      replaceFile(this.path, `${JSON.stringify(all, null, 2)}\n`, { fsync: false });
    });
  }

  #read(): Readonly<Record<string, Answers>> {
    const [, all] = attempt(() =>
      fileSchema.parse(JSON.parse(decodeText(readBytes(this.path, LIMITS.settingsBytes)))),
    );
    return all ?? {};
  }
}
