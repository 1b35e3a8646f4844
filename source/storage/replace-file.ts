import { chmodSync, chownSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt } from 'es-toolkit';

/**
 * Writes a whole file, or throws and leaves the old one as it was. The packages for this, write-file-atomic and
 * atomically, ignore a short write, so on a nearly full disk they would put half a file in place of a whole one.
 */
export function replaceFile(
  path: string,
  data: string | Uint8Array,
  { fsync = true, mode }: { readonly fsync?: boolean; readonly mode?: number } = {},
): void {
  const old = statSync(path, { throwIfNoEntry: false });
  // If the path is a link, the link stays and its target is replaced.
  const target = old ? realpathSync(path) : path;
  const temporary = join(dirname(target), `.dod-${process.pid}-${Date.now()}.tmp`);
  try {
    writeFileSync(temporary, data, { flag: 'wx', flush: fsync, mode: mode ?? old?.mode });
    if (old) {
      // Only root may give a file away, and some disks keep no permissions.
      attempt(() => chownSync(temporary, old.uid, old.gid));
      attempt(() => chmodSync(temporary, mode ?? old.mode));
    }
    renameSync(temporary, target);
  } catch (thrown) {
    rmSync(temporary, { force: true });
    throw thrown;
  }
}
