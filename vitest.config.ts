import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: ['test/support/extract-tutorial.ts'],
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 60_000,
    // rot-js ships ES modules without saying so, which Node alone will not load.
    server: { deps: { inline: ['rot-js'] } },
  },
});
