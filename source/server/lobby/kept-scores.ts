// The scores of runs whose recordings were deleted to make room. Each is a small file in `scores/`.

import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { messageOf } from '../../engine/problem.ts';
import { scorecardSchema } from '../../recording/format.ts';
import { ORIGINS } from '../../scores/run.ts';
import { explainingFailure } from '../../storage/files.ts';
import type { RecordingSummary } from '../../storage/recording-summary.ts';
import { readJson, writeJson } from '../folder.ts';

const EXTENSION = '.json';

const summarySchema = z.object({
  id: z.string(),
  played: z.coerce.date(),
  started: z.string(),
  ms: z.number(),
  game: z.string(),
  map: z.string(),
  party: z.array(z.string()),
  seed: z.string(),
  result: z.enum(['won', 'lost']),
  turns: z.number(),
  gold: z.number(),
  assisted: z.boolean(),
  run: scorecardSchema()
    .extend({ id: z.string(), begun: z.string(), seed: z.string(), origin: z.enum(ORIGINS) })
    .loose(),
});

export class KeptScores {
  constructor(
    private readonly folder: string,
    private readonly log: (line: string) => void,
  ) {}

  /** A bad file is logged, and left as it is. */
  read(): RecordingSummary[] {
    const { folder } = this;
    const names = existsSync(folder) ? explainingFailure(folder, () => readdirSync(folder)) : [];
    return names
      .filter((name) => name.endsWith(EXTENSION))
      .flatMap((name) => {
        try {
          return readJson(join(folder, name), summarySchema) ?? [];
        } catch (thrown) {
          this.log(messageOf(thrown));
          return [];
        }
      });
  }

  /** It throws unless the score is safely on the disk, in a form that can be read back. */
  add(summary: RecordingSummary): void {
    explainingFailure(this.folder, () => mkdirSync(this.folder, { recursive: true }));
    writeJson(join(this.folder, summary.id + EXTENSION), summarySchema.parse(summary));
  }
}
