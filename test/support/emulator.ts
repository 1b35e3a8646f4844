import xterm from '@xterm/headless';

const PATIENCE_MS = 20_000;

/** A terminal emulator: `receive` takes a program's output, and the rest reads the screen that it makes. */
export function emulate(cols, rows) {
  const screen = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const watchers = new Set<() => void>();
  let output = '';

  function receive(data) {
    output += data;
    screen.write(data, () => {
      for (const watcher of watchers) watcher();
    });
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
