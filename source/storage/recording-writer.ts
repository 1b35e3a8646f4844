import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { recordingsFolder } from '../cli/places.ts';
import { codeOf } from '../engine/problem.ts';
import type { Controller } from '../match/controller.ts';
import type { Recorder } from '../recording/recorder.ts';
import { reasonOf } from './files.ts';
import { RecordingFile } from './recording-file.ts';

function createInDataFolder(game: string): RecordingFile {
  const folder = recordingsFolder();
  mkdirSync(folder, { recursive: true });
  const stamp = new Date().toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
  for (let copy = 1; ; copy++) {
    try {
      return RecordingFile.create(join(folder, `${stamp}-${game}${copy > 1 ? `-${copy}` : ''}.dod`));
    } catch (thrown) {
      // Another game began in the same second, and has the name or its lock.
      const taken = codeOf(thrown) === 'EEXIST' || !codeOf(thrown);
      if (!taken || copy === 1000) throw thrown;
    }
  }
}

/** A file that is open already, a path for a new one, or undefined for a new one in the data folder. */
export type Destination = RecordingFile | string | undefined;

/** Writes a live game to its recording. If the disk lets it down it warns once, and the game goes on. */
export class RecordingWriter {
  #file: RecordingFile | undefined;
  #broken = false;

  /** `opening` is written first: at once if `eager`, and otherwise with the first move. */
  constructor(
    private readonly controller: Controller,
    { recorder, text: opening }: { recorder: Recorder; text: string },
    private readonly destination: Destination,
    eager: boolean,
  ) {
    const startedAt = performance.now() - recorder.ms;
    const { state: initial } = controller;
    let waiting = opening;
    if (eager) {
      this.#write(waiting);
      waiting = '';
    }
    controller.on('entry', (entry, state) => {
      if (this.#broken) return;
      waiting += recorder.record(entry, state, Math.round(performance.now() - startedAt));
      if (!this.#file && state === initial) return;
      this.#write(waiting);
      waiting = '';
    });
  }

  /** Undefined until there is a file, and once it has fallen behind the game. */
  get path(): string | undefined {
    return this.#broken ? undefined : this.#file?.path;
  }

  close(): void {
    this.#file?.close();
  }

  #write(text: string): void {
    const { destination, controller } = this;
    try {
      if (destination === undefined) this.#file ??= createInDataFolder(controller.match.game.id);
      else this.#file ??= typeof destination === 'string' ? RecordingFile.create(destination) : destination;
      this.#file.append(text);
    } catch (thrown) {
      this.#broken = true;
      const where = this.#file?.path ?? (typeof destination === 'string' ? destination : recordingsFolder());
      controller.warn(`Not recording: ${reasonOf(thrown)} (${where})`);
      this.close();
    }
  }
}
