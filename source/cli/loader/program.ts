// Loads the bundled program together with V8's compiled code for it, which the build saved.
import { accessSync, constants, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runInNewContext, Script } from 'node:vm';
import { crc32 } from 'node:zlib';

/** The cache file is V8's data and then a checksum. The other way round, V8 would copy the data to align it. */
const CHECKSUM_BYTES = 4;
/** Long enough for the first frame to be drawn, and so for its code to be compiled. */
const START_UP_MS = 1000;

/** What dist/program.js evaluates to. It is a script, so it is handed what a module would have. */
type Program = (
  require: NodeJS.Require,
  importMeta: Pick<ImportMeta, 'url' | 'importModule' | 'tuneAfterStartUp'>,
) => void;

export interface LoadedProgram {
  run(): void;
  /** Saves all the code that has been compiled so far, for later starts. */
  saveCache(): void;
}

/**
 * V8 checks little more than its own version and the source's length. It would run old code for an edited
 * source, and may crash on damaged data, so the checksum covers everything that has to be the same.
 */
function checksumOf(source: Buffer, code: Buffer): Buffer {
  const runtime = crc32(`${process.version} ${process.platform} ${process.arch}`);
  return Buffer.from(Uint32Array.of(crc32(code, crc32(source, runtime))).buffer);
}

function readCache(file: URL, source: Buffer): Buffer | undefined {
  try {
    const cache = readFileSync(file);
    const code = cache.subarray(0, -CHECKSUM_BYTES);
    return checksumOf(source, code).equals(cache.subarray(-CHECKSUM_BYTES)) ? code : undefined;
  } catch {
    // Without a cache the program is compiled from its source, which is only slower.
    return undefined;
  }
}

/** Left to itself, V8 lets garbage grow to several times what is in use. A new limit counts from the next collection. */
function keepHeapSmall(require: NodeJS.Require): void {
  const { setFlagsFromString }: typeof import('node:v8') = require('node:v8');
  setFlagsFromString('--heap-growing-percent=20 --expose-gc');
  runInNewContext('gc()');
}

/** `url` is that of dist/cli.js. The program takes it for its own `import.meta.url`. */
export function loadProgram(url: string): LoadedProgram {
  const require = createRequire(url);
  const sourceFile = new URL('program.js', url);
  const cacheFile = new URL('program.cache', url);
  const source = readFileSync(sourceFile);
  const cachedData = readCache(cacheFile, source);
  const script = new Script(source.toString(), { filename: sourceFile.href, cachedData });
  const isCached = cachedData !== undefined && !script.cachedDataRejected;

  function saveCache(): void {
    const code = script.createCachedData();
    writeFileSync(cacheFile, Buffer.concat([code, checksumOf(source, code)]));
  }

  function saveCacheIfAllowed(): void {
    try {
      accessSync(new URL('.', url), constants.W_OK);
      saveCache();
    } catch {
      // A read-only install keeps the slower start. A half-written file fails its checksum.
    }
  }

  function tune(): void {
    if (!isCached) saveCacheIfAllowed();
    // This comes last, because V8 accepts only a cache that was made under the same flags.
    keepHeapSmall(require);
  }

  function run(): void {
    const program: Program = script.runInThisContext();
    program(require, {
      url,
      importModule: (moduleUrl) => import(moduleUrl),
      tuneAfterStartUp: () => void setTimeout(tune, START_UP_MS).unref(),
    });
  }

  return { run, saveCache };
}
