import { PassThrough } from 'node:stream';
import { onTestFinished } from 'vitest';
import { FullScreen } from '../../source/terminal/full-screen.ts';
import { capabilitiesOf } from '../../source/terminal/terminal.ts';
import { emulate } from './emulator.ts';

/** Shows an Ink tree on a terminal that exists only in this process. */
export function show(content, { columns = 80, rows = 24, colours = 'true', ...more } = {}) {
  const { receive, ...emulator } = emulate(columns, rows);
  const input = new PassThrough();
  const fullScreen = new FullScreen(content, {
    ...capabilitiesOf({}),
    ...more,
    input,
    colours,
    write: receive,
    size: () => ({ columns, rows }),
    onResize: () => () => undefined,
  });
  onTestFinished(fullScreen.close);
  return {
    ...emulator,
    /** Resolves to whatever the screen threw, or to undefined when it is closed. */
    ended: fullScreen.finished.catch((thrown) => thrown),
    type: (keys) => input.write(keys),
    async press(keys, wanted) {
      input.write(keys);
      await emulator.sees(wanted);
    },
  };
}
