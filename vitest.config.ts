import { availableParallelism } from 'node:os';
import { defaultExclude, defineConfig, type Plugin } from 'vitest/config';

/** A file that calls `vi.mock` needs modules of its own. The others share what their worker has already loaded. */
const FILES_THAT_MOCK = ['test/scores/accidents.test.ts'];

/**
 * Vitest calls a getter at every use of an imported name, which slows whole games down. This reads each name once
 * instead. That is the same thing in source/, which has no import cycles and exports no variable that changes.
 */
const readImportsOnce: Plugin = {
  name: 'read-imports-once',
  enforce: 'post',
  transform(code, id) {
    if (!id.startsWith(`${this.environment.config.root}/source/`)) return;
    const rewritten = code.replace(
      /^import (\{[^}]*\}) from ("\.[^"]+");/gm,
      (_, names, path, at) =>
        `import * as module${at} from ${path}; const ${names.replaceAll(' as ', ': ')} = module${at};`,
    );
    // No line has moved, so the source map still holds.
    return { code: rewritten, map: null };
  },
};

const project = (name: string, options: object) => ({
  plugins: [readImportsOnce],
  test: {
    name,
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 60_000,
    // Whole games make much short-lived garbage, which a larger young generation collects less often.
    execArgv: ['--max-semi-space-size=64'],
    // rot-js ships ES modules without saying so, which Node alone will not load.
    server: { deps: { inline: ['rot-js'] } },
    ...options,
  },
});

export default defineConfig({
  test: {
    globalSetup: ['test/support/extract-tutorial.ts'],
    // There are more workers than cores, because many tests only wait for another process or for a time limit.
    maxWorkers: Math.ceil(1.5 * availableParallelism()),
    projects: [
      project('isolated', { include: FILES_THAT_MOCK }),
      project('shared', {
        include: ['test/**/*.test.{ts,tsx}'],
        exclude: [...defaultExclude, ...FILES_THAT_MOCK],
        isolate: false,
      }),
    ],
  },
});
