import { writeFileSync } from 'node:fs';
import writeFileAtomic, { type Options } from 'write-file-atomic';

/** Writes a whole file, or throws and leaves the old one as it was. */
export function replaceFile(path: string, text: string, options: Pick<Options, 'fsync' | 'mode'> = {}): void {
  // The library ignores a short write, so on a nearly full disk it would put half a file in place of a whole one.
  writeFileAtomic.sync(path, '', {
    ...options,
    tmpfileCreated: (temporary) => writeFileSync(temporary, text),
  });
}
