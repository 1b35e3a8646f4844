import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { COMPILED } from './test/support/compile-source.ts';

export default defineConfig({
  resolve: { alias: [{ find: /^(?:\.\.\/)+source\/(.+)\.tsx?$/, replacement: `${COMPILED}/$1.mjs` }] },
  oxc: { jsx: { development: false } },
  test: {
    // React's development build draws much more slowly.
    env: { NODE_ENV: 'production' },
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: ['test/support/compile-source.ts', 'test/support/extract-tutorial.ts'],
    setupFiles: ['test/support/setup.ts'],
    forceRerunTriggers: ['**/source/**'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Test files share the modules that their worker has already loaded.
    isolate: false,
    // There are more workers than cores, because many tests only wait for another process or for a time limit.
    maxWorkers: Math.ceil(1.5 * availableParallelism()),
    execArgv: [
      // Whole games make much short-lived garbage, which a larger young generation collects less often.
      '--max-semi-space-size=64',
      // Every core is busy, so what V8 does on other threads is not free. Inlining takes longer than it saves here.
      '--single-threaded-gc',
      '--no-turbo-inlining',
      // Code that one file has warmed up stays compiled for the next.
      '--no-flush-bytecode',
    ],
  },
});
