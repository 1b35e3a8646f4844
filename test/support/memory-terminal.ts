import { PassThrough } from 'node:stream';
import { onTestFinished } from 'vitest';
import { FullScreen } from '../../source/terminal/full-screen.ts';
import { capabilitiesOf } from '../../source/terminal/terminal.ts';
import { emulate } from './emulator.ts';

/** A terminal that exists only in this process. `open` shows an Ink tree on it, and settles when that ends. */
export function memoryTerminal(columns, rows, capabilities) {
  const { receive, ...emulator } = emulate(columns, rows);
  const input = new PassThrough();
  let fullScreen: FullScreen | undefined;
  return {
    ...emulator,
    write: receive,
    open(content) {
      fullScreen = new FullScreen(content, {
        ...capabilities,
        input,
        write: receive,
        size: () => ({ columns, rows }),
        onResize: () => () => undefined,
      });
      return fullScreen.finished;
    },
    close() {
      fullScreen?.close();
      // A screen that is yet to open finds its input at an end.
      input.end();
    },
    type: (keys) => input.write(keys),
    async press(keys, wanted) {
      input.write(keys);
      await emulator.sees(wanted);
    },
  };
}

/** Shows an Ink tree on such a terminal until the test ends. */
export function show(content, { columns = 80, rows = 24, colours = 'true', ...more } = {}) {
  const { open, close, ...terminal } = memoryTerminal(columns, rows, {
    ...capabilitiesOf({}),
    ...more,
    colours,
  });
  onTestFinished(close);
  /** Resolves to whatever the screen threw, or to undefined when it is closed. */
  const ended = open(content).catch((thrown) => thrown);
  return { ...terminal, ended };
}
