// Loads the bundled program together with V8's compiled code for it, which the build saved.
import { createRequire } from 'node:module';

// Importing a built-in module reads all its exports, and so loads parts of Node that `require` leaves alone.
const require = createRequire(import.meta.url);
const { createHash }: typeof import('node:crypto') = require('node:crypto');
const { accessSync, constants, readFileSync, writeFileSync }: typeof import('node:fs') = require('node:fs');
const { Script }: typeof import('node:vm') = require('node:vm');

/** The cache file is a SHA-256 digest, followed by V8's data. */
const DIGEST_BYTES = 32;
/** Long enough for the first frame to be drawn, and so for its code to be compiled. */
const RENEWAL_DELAY_MS = 1000;

/** What dist/program.js evaluates to. It is a script, so it is handed what a module would have. */
type Program = (
  require: NodeJS.Require,
  importMeta: Pick<ImportMeta, 'url' | 'importModule' | 'renewCodeCache'>,
) => void;

/** The program, compiled and ready. */
export interface LoadedProgram {
  run(): void;
  /** Saves all the code that has been compiled so far, for later starts. */
  saveCache(): void;
}

/**
 * V8 checks little more than its own version and the source's length. It would run old code for an edited
 * source, and may crash on damaged data, so the digest covers everything that has to be the same.
 */
const digestOf = (source: Buffer, code: Buffer): Buffer =>
  createHash('sha256')
    .update(`${process.version} ${process.platform} ${process.arch}`)
    .update(source)
    .update(code)
    .digest();

function readCache(file: URL, source: Buffer): Buffer | undefined {
  try {
    const cache = readFileSync(file);
    const code = cache.subarray(DIGEST_BYTES);
    return digestOf(source, code).equals(cache.subarray(0, DIGEST_BYTES)) ? code : undefined;
  } catch {
    // Without a cache the program is compiled from its source, which is only slower.
    return undefined;
  }
}

/** `url` is that of dist/cli.js. The program takes it for its own `import.meta.url`. */
export function loadProgram(url: string): LoadedProgram {
  const sourceFile = new URL('program.js', url);
  const cacheFile = new URL('program.cache', url);
  const source = readFileSync(sourceFile);
  const cachedData = readCache(cacheFile, source);
  const script = new Script(source.toString(), { filename: sourceFile.href, cachedData });
  const isCached = cachedData !== undefined && !script.cachedDataRejected;

  function saveCache(): void {
    const code = script.createCachedData();
    writeFileSync(cacheFile, Buffer.concat([digestOf(source, code), code]));
  }

  function saveCacheIfAllowed(): void {
    try {
      accessSync(new URL('.', url), constants.W_OK);
      saveCache();
    } catch {
      // A read-only install keeps the slower start. A half-written file fails its digest.
    }
  }

  function run(): void {
    const program: Program = script.runInThisContext();
    program(require, {
      url,
      importModule: (moduleUrl) => import(moduleUrl),
      renewCodeCache() {
        if (!isCached) setTimeout(saveCacheIfAllowed, RENEWAL_DELAY_MS).unref();
      },
    });
  }

  return { run, saveCache };
}
