// Runs before the tests. It compiles source/ as the build does, a module for each file, and vitest.config.ts points
// the tests' imports at the result. Node then loads it directly, which is far quicker than through Vitest.
import { readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from '../../scripts/bundle.mjs';
import { patchDependencies } from '../../scripts/patches.mjs';

/** Vitest leaves whatever is in node_modules to Node. Each run has its own folder, so that two can go on at once. */
export const COMPILED = resolve(`node_modules/.cache/dod/source-${process.pid}`);

/** The tests use these too, directly or through Ink, and must get the same copy. */
const SHARED_PACKAGES = ['react', 'ink', 'chalk', 'ssh2', 'zod'];

/** A pattern in `external` would not match these on Windows. */
const sharedInkFiles = {
  name: 'shared-ink-files',
  setup(bundler) {
    bundler.onResolve({ filter: /\/node_modules\/ink\// }, ({ path, resolveDir }) => ({
      path: pathToFileURL(resolve(resolveDir, path)).href,
      external: true,
    }));
  },
};

const standIns = {
  name: 'stand-ins',
  setup(bundler) {
    bundler.onResolve({ filter: /^(signal-exit|\.\/process-terminal\.ts)$/ }, () => ({
      path: resolve('test/support/stand-ins.ts'),
    }));
  },
};

async function compile() {
  const files = readdirSync('source', { recursive: true }).filter((name) => /(?<!\.d)\.tsx?$/.test(name));
  await bundle({
    entryPoints: files.map((name) => join('source', name)),
    outdir: COMPILED,
    outExtension: { '.js': '.mjs' },
    splitting: true,
    sourcemap: true,
    external: SHARED_PACKAGES,
    plugins: [patchDependencies, standIns, sharedInkFiles],
    define: {
      // The arena's threads and the hosts of bots are then found in dist/.
      'import.meta.url': JSON.stringify(pathToFileURL('dist/cli.js')),
      // There is no loader here, so this becomes a call that does nothing.
      'import.meta.tuneAfterStartUp': 'Function.prototype',
    },
  });
}

export async function setup(project) {
  project.onTestsRerun(compile);
  await compile();
}

export const teardown = () => rmSync(COMPILED, { recursive: true, force: true });
