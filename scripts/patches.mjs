// Small edits made to dependencies as they are bundled. The files in node_modules are left alone.
import { readFileSync } from 'node:fs';

/** Making the first Intl.Segmenter loads Unicode tables, which most games never need. */
const lazySegmenter = {
  find: /const (\w+) = (new Intl\.Segmenter\(.*\));/,
  replace: 'let $1Made; const $1 = { segment: (text) => ($1Made ??= $2).segment(text) };',
};

/** `file` is the end of a path. `find` must occur in that file, and every occurrence is replaced. */
const PATCHES = [
  // With DEV=true Ink would load its developer tools, which are not installed.
  { file: 'ink/build/reconciler.js', find: /\bisDev\(\)/, replace: 'false' },
  { file: 'ink/build/reconciler.js', find: /await import\('\.\/devtools\.js'\);/, replace: '' },
  { file: 'ink/build/ink.js', find: /\bisDev\(\)/, replace: 'false' },

  // A script cannot await at its top level, so Yoga's WebAssembly is instantiated synchronously, by
  // Emscripten's hook for that. Buffer also decodes it many times faster than Yoga's own `atob` does.
  {
    file: 'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js',
    find: /"data:application\/octet-stream;base64,([^"]+)";/,
    replace: `""; loadYoga.instantiateWasm = (imports, done) =>
      done(new WebAssembly.Instance(new WebAssembly.Module(Buffer.from("$1", "base64")), imports));`,
  },
  {
    file: 'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js',
    find: /return loadYoga\.ready/,
    replace: 'return loadYoga',
  },
  { file: 'yoga-layout/dist/src/index.js', find: /await loadYoga\(\)/, replace: 'loadYoga()' },

  // meow sets up npm's package.json checker, licence list and all, for a feature that we never use.
  {
    file: 'meow/build/dependencies.js',
    find: /var normalizeExports = requireNormalize\(\);/,
    replace: 'var normalizeExports = (...args) => requireNormalize()(...args);',
  },
  // The same goes for Babel's highlighter, which would show a fault in a package.json.
  {
    file: 'meow/build/dependencies.js',
    find: /var libExports = (requireLib\$1\(\));/,
    replace: 'var libExports = { codeFrameColumns: (...args) => $1.codeFrameColumns(...args) };',
  },
  // These two would load Node's child_process: meow for nothing, and terminal-size as its last resort.
  {
    file: 'meow/build/dependencies.js',
    find: /^(import \{ execFile \}.*|promisify\(execFile\);)$/m,
    replace: '',
  },
  {
    file: 'terminal-size/index.js',
    find: /import \{execFileSync\} from 'node:child_process';/,
    replace: "const execFileSync = (...args) => require('node:child_process').execFileSync(...args);",
  },

  // ssh2 tells a session by the name of its class. Minified, a refused sftp request would kill the server.
  {
    file: 'ssh2/lib/utils.js',
    find: /channel\.constructor\.name === 'Session'/,
    replace: "'_chanInfo' in channel",
  },
  // Its two native modules are optional, and would tie dist/ to the machine that built it.
  { file: 'ssh2/lib/protocol/constants.js', find: /require\('cpu-features'\)\(\)/, replace: 'undefined' },
  { file: 'ssh2/lib/protocol/crypto.js', find: /require\('[^']+\.node'\)/, replace: 'undefined' },

  // As it loads, proper-lockfile would catch every signal and patch Node's fs. We release our own locks on the way out.
  { file: 'proper-lockfile/lib/lockfile.js', find: /require\('signal-exit'\)/, replace: '() => {}' },
  {
    file: 'proper-lockfile/lib/lockfile.js',
    find: /require\('graceful-fs'\)/,
    replace: "require('node:fs')",
  },
  { file: 'proper-lockfile/lib/adapter.js', find: /require\('graceful-fs'\)/, replace: "require('node:fs')" },

  // jsonc-parser copies a run of spaces one by one, at 40 bytes each, into a value that nothing reads.
  {
    file: 'jsonc-parser/lib/esm/impl/scanner.js',
    find: /value \+= String\.fromCharCode\(code\);(?=\s+code = )/,
    replace: '',
  },
  // It also builds a string one escape at a time, and V8 keeps every piece until something reads the string, as
  // Number() does. Without this, a file that is all escapes takes fifty times its size in memory.
  {
    file: 'jsonc-parser/lib/esm/impl/scanner.js',
    find: /(let result = '', start = pos);(.*?backslash \*\/\) \{)(.*?)return result;/s,
    replace: `$1, joined = '';$2
      if (result.length > 4096) { Number(result); joined += result; result = ''; }
      $3return joined + result;`,
  },

  // Our palettes are exact, so sixel's quantizer is never called. It assigns to a global, which a strict script may not.
  { file: 'sixel/lib/SixelEncoder.js', find: /require\("\.\/Quantizer"\)/, replace: 'undefined' },

  { file: 'string-width/index.js', ...lazySegmenter },
  { file: 'slice-ansi/tokenize-ansi.js', ...lazySegmenter },
  { file: '@alcalzone/ansi-tokenize/build/tokenize.js', ...lazySegmenter },
  // Evaluating this regular expression builds the set of every emoji, so that waits until it is used.
  {
    file: 'string-width/index.js',
    except: 'wrap-ansi',
    find: /const rgiEmojiRegex = (.*);/,
    replace: 'const rgiEmojiRegex = { test: (text) => $1.test(text) };',
  },
];

function appliesTo({ file, except }, path) {
  const folders = path.replaceAll('\\', '/');
  const isExcepted = except !== undefined && folders.includes(`/node_modules/${except}/`);
  return folders.endsWith(`/node_modules/${file}`) && !isExcepted;
}

function applyPatch(text, { file, find, replace }) {
  if (!find.test(text)) throw new Error(`${file} no longer contains ${find}: update scripts/patches.mjs`);
  return text.replace(new RegExp(find, `${find.flags}g`), replace);
}

/** The esbuild plugin that applies the patches. */
export const patchDependencies = {
  name: 'patch-dependencies',
  setup(bundler) {
    bundler.onLoad({ filter: /node_modules.*\.js$/ }, ({ path }) => {
      const patches = PATCHES.filter((patch) => appliesTo(patch, path));
      if (patches.length === 0) return undefined;
      return { contents: patches.reduce(applyPatch, readFileSync(path, 'utf8')) };
    });
  },
};

/** Throws if a patch's file is not among the paths that were bundled, as when a new version moves it. */
export function checkEveryPatchApplied(paths) {
  const unused = PATCHES.find((patch) => !paths.some((path) => appliesTo(patch, `/${path}`)));
  if (unused) throw new Error(`${unused.file} is no longer bundled: update scripts/patches.mjs`);
}
