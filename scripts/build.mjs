// Makes dist/: the command, the types for bot writers, and the licences of what is bundled.
// docs/performance.md explains why the command is a loader, a script and a code cache.
import { execFile } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { bundle, bundleScript } from './bundle.mjs';
import { checkEveryPatchApplied } from './patches.mjs';

const WARM_UP = 'node_modules/.cache/dod/warm-up.mjs';
/** Each run adds the functions that it calls to the code cache. */
const WARM_UP_COMMANDS = [
  'play classic --seed 1',
  'play crawler --seed 1 --names Ada',
  'play descent --seed 1',
];

/** What is loaded apart from the program, or on another thread or in another process, by its name in dist/. */
const MODULES = {
  server: 'source/cli/commands/serve.ts',
  'arena-worker': 'source/cli/arena/worker.ts',
  'par-worker': 'source/cli/par-worker.ts',
  export: 'source/cli/commands/export.ts',
  'bot-supervisor': 'source/cli/bots/supervisor.ts',
  'bot-module-host': 'source/cli/bots/module-host.ts',
  'bot-windows-guard': 'source/cli/bots/windows-guard.ts',
  'bot-typescript': 'source/cli/bots/typescript-hooks.ts',
};

function writeLicences(paths) {
  const packages = new Set(paths.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = [...packages].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    // A package that ships no licence text needs one in scripts/licences, or the build fails here.
    const text = readFileSync(file ? `${folder}/${file}` : `scripts/licences/${name}.txt`, 'utf8');
    return `${name} (${license})\n\n${text}`;
  });
  writeFileSync('dist/THIRD-PARTY-LICENSES.txt', notices.join('\n\n'));
}

/** esbuild leaves regular expressions as they are, and one wide character makes a whole script slower to load. */
function escapeToAscii(file) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(file, readFileSync(file, 'utf8').replace(/[\u0080-\uffff]/g, escaped));
}

/** The game runs without the cache, so a failure here is a warning, and does not stop an install. */
async function warmUp(command) {
  const home = mkdtempSync(join(tmpdir(), 'dod-warm-up-'));
  await promisify(execFile)(process.execPath, [WARM_UP, ...command.split(' ')], {
    env: { DOD_HOME: home, TERM: 'xterm-256color' },
    timeout: 30_000,
  }).catch(({ stderr }) =>
    console.warn(`The game may start slowly: "dod ${command}" did not warm up.\n${stderr}`),
  );
  rmSync(home, { recursive: true, force: true });
}

async function makeCodeCache() {
  for (const command of WARM_UP_COMMANDS) await warmUp(command);
}

rmSync('dist', { recursive: true, force: true });
const shipped = { minify: true, metafile: true };
const results = await Promise.all([
  bundle({
    ...shipped,
    entryPoints: ['source/cli/loader/main.ts'],
    outfile: 'dist/cli.js',
    format: 'cjs',
    define: { 'import.meta.filename': '__filename' },
    banner: {},
  }),
  bundleScript({ ...shipped, entryPoints: ['source/cli/main.ts'], outfile: 'dist/program.js' }),
]);
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
escapeToAscii('dist/program.js');
await bundle({ entryPoints: ['scripts/warm-up.ts'], outfile: WARM_UP });
// Warming up leaves a core free for these. They share chunks, so that the games are not shipped in each.
const [modules] = await Promise.all([
  bundle({
    ...shipped,
    entryPoints: MODULES,
    outdir: 'dist',
    outExtension: { '.js': '.mjs' },
    splitting: true,
    chunkNames: 'chunk-[hash]',
  }),
  makeCodeCache(),
]);

const bundledPaths = [...results, modules].flatMap(({ metafile }) => Object.keys(metafile.inputs));
checkEveryPatchApplied(bundledPaths);
writeLicences(bundledPaths);
copyFileSync('source/bot-api.ts', 'dist/bot-api.d.ts');
