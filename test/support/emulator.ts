import xterm from '@xterm/headless';

const PATIENCE_MS = 20_000;

// Synchronized output. As on a terminal that has it, a frame is held back until it is whole, or is given up on.
const FRAME_START = '\x1b[?2026h';
const FRAME_END = '\x1b[?2026l';
const FRAME_TIMEOUT_MS = 2000;

/** How much of some output can be shown: all but an unfinished frame, or what may be the start of one. */
function wholeLengthOf(output) {
  const start = output.lastIndexOf(FRAME_START);
  if (start > output.lastIndexOf(FRAME_END)) return start;
  const lastCode = output.lastIndexOf('\x1b');
  return lastCode >= 0 && FRAME_START.startsWith(output.slice(lastCode)) ? lastCode : output.length;
}

/** A terminal emulator: `receive` takes a program's output, and the rest reads the screen that it makes. */
export function emulate(cols, rows) {
  const screen = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const watchers = new Set<() => void>();
  let output = '';
  let held = '';
  let frameTimer: NodeJS.Timeout | undefined;

  function show(length) {
    const data = held.slice(0, length);
    held = held.slice(length);
    output += data;
    screen.write(data, () => {
      for (const watcher of watchers) watcher();
    });
  }

  function receive(data) {
    held += data;
    show(wholeLengthOf(held));
    clearTimeout(frameTimer);
    if (held) frameTimer = setTimeout(() => show(held.length), FRAME_TIMEOUT_MS).unref();
  }

  const lines = () => {
    const buffer = screen.buffer.active;
    return Array.from({ length: screen.rows }, (_, y) =>
      buffer.getLine(buffer.baseY + y).translateToString(true),
    );
  };
  const text = () => lines().join('\n');

  /** Resolves once the screen shows this text, matches this pattern, or passes this test. */
  function sees(wanted) {
    const passes = () =>
      typeof wanted === 'function'
        ? wanted(text())
        : wanted instanceof RegExp
          ? wanted.test(text())
          : text().includes(wanted);
    return new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`never saw ${wanted} in:\n${text()}`)), PATIENCE_MS);
      const watcher = () => {
        if (!passes()) return;
        clearTimeout(timer);
        watchers.delete(watcher);
        resolve();
      };
      watchers.add(watcher);
      watcher();
    });
  }

  const cellAt = (x, y) => screen.buffer.active.getLine(screen.buffer.active.baseY + y).getCell(x);

  return { screen, receive, lines, text, sees, cellAt, output: () => output };
}
