// `--keep DIR`: a recording of each of the arena's games.

import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { range } from 'es-toolkit';
import { usageError } from '../../engine/problem.ts';
import { explainingFailure } from '../../storage/files.ts';
import { RecordingFile } from '../../storage/recording-file.ts';
import { itemAt } from '../../util/lists.ts';
import { foldText, formatNumber } from '../../util/text.ts';
import { checkIsNewFile } from '../typed-paths.ts';
import type { Fixture } from './player.ts';

const MOST_RECORDINGS = 10_000;

/** The files' own names, numbered if two are alike, as `ada/bot.py` and `bo/bot.py` are. */
function stemsFor(entrants: readonly string[]): string[] {
  const stems = entrants.map((entrant) => basename(entrant));
  const areDistinct = new Set(stems.map(foldText)).size === stems.length;
  return areDistinct ? stems : stems.map((stem, index) => `${index + 1}-${stem}`);
}

/** The folder that the recordings go in. Whatever would stop them is refused before any game is played. */
export class KeptGames {
  readonly #stems: readonly string[];

  constructor(
    readonly folder: string,
    entrants: readonly string[],
    games: number,
  ) {
    if (entrants.length * games > MOST_RECORDINGS)
      throw usageError(`dod: --keep saves at most ${formatNumber(MOST_RECORDINGS)} games; ask for fewer`);
    this.#stems = stemsFor(entrants);
    for (const pairing of entrants.keys()) {
      for (const seed of range(games)) checkIsNewFile(this.pathOf({ pairing, seed }));
    }
    this.#write(() => mkdirSync(folder, { recursive: true }));
  }

  pathOf({ pairing, seed }: Fixture): string {
    return join(this.folder, `${itemAt(this.#stems, pairing)}-${seed + 1}.dod`);
  }

  save(fixture: Fixture, text: string): void {
    this.#write(() => RecordingFile.create(this.pathOf(fixture), text).close());
  }

  #write(action: () => void): void {
    explainingFailure(`${this.folder}: cannot keep recordings here`, action);
  }
}
