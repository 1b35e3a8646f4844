import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: ['test/support/extract-tutorial.ts'],
    setupFiles: ['test/support/setup.ts'],
    // The default leaves a core idle, and many tests only wait for another process.
    maxWorkers: '100%',
    testTimeout: 60_000,
    // rot-js ships ES modules without saying so, which Node alone will not load.
    server: { deps: { inline: ['rot-js'] } },
  },
});
