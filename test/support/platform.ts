import { statSync } from 'node:fs';
import { expect, TestRunner } from 'vitest';

export const IS_WINDOWS = process.platform === 'win32';

/** On Windows, skips the rest of the running test, as it needs something that only POSIX has. */
export function needsPosix(feature) {
  if (IS_WINDOWS) TestRunner.getCurrentTest().context.skip(`Windows has no ${feature}`);
}

/** Windows has no file modes. */
export function expectPrivate(path) {
  if (!IS_WINDOWS) expect(statSync(path).mode & 0o777).toBe(0o600);
}
