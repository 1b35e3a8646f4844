// The terminal at the other end of a session.
import { EventEmitter } from 'node:events';
import type { Readable } from 'node:stream';
import { throttle } from 'es-toolkit';
import { encodingOf, fitToCharset } from '../../terminal/render/charset.ts';
import { widthOf, wrap } from '../../terminal/render/glyphs.ts';
import { capabilitiesOf, type Environment, type Size, type Terminal } from '../../terminal/terminal.ts';
import type { Limits } from './limits.ts';
import type { Outbox } from './outbox.ts';

/** For a client that gives its size as 0 by 0, as ssh does when its own input is no terminal. */
const USUAL_SIZE: Size = { columns: 80, rows: 24 };
/** A redraw is costly, and dragging a window's edge asks for dozens. */
const REDRAW_GAP_MS = 100;
const FLOOD_NOTICE_MS = 2000;

/** Saves the cursor and its colours, writes across the top rows in reverse video, and restores them. */
function overlay(notice: string, { columns, rows }: Size): string {
  const width = Math.max(1, columns - 2);
  const lines = wrap(notice, width)
    .slice(0, Math.ceil(rows / 2))
    .map((line, row) => `\x1b[${row + 1}H ${line}${' '.repeat(Math.max(0, width - widthOf(line)))} `);
  return `\x1b7\x1b[0;7m${lines.join('')}\x1b[0m\x1b8`;
}

export interface RemoteTerminalConfig {
  readonly env: Environment;
  readonly size: Size;
  readonly input: Readable;
  readonly outbox: Outbox;
  readonly limits: Pick<Limits, 'screen' | 'keys' | 'queuedBytes'>;
}

export class RemoteTerminal {
  /** What a screen is given. */
  readonly terminal: Terminal;
  /** Each full screen that is open listens for `redraw`. */
  readonly #screens = new EventEmitter<{ redraw: [] }>();
  readonly #redraw = throttle(() => this.#screens.emit('redraw'), REDRAW_GAP_MS);
  #size: Size;
  #isBehind = false;
  #notice: string | undefined;
  #noticeTimer: NodeJS.Timeout | undefined;

  constructor(private readonly config: RemoteTerminalConfig) {
    const { env, size, input, outbox, limits } = config;
    const flood = `Too many keys: those past ${limits.keys.perSecond} a second were ignored.`;
    this.#size = this.#clamp(size);
    this.terminal = {
      ...capabilitiesOf(env),
      input,
      write: (text) => outbox.send(this.#encode(text)),
      writeFrame: (text) => this.#writeFrame(text),
      keyLimit: { ...limits.keys, onExceeded: () => this.showNotice(flood, FLOOD_NOTICE_MS) },
      frameLimit: {
        bytes: limits.queuedBytes / 4,
        whenSent: (task) => void outbox.emptied().then(() => setImmediate(task)),
      },
      size: () => this.#size,
      onResize: (listener) => {
        this.#screens.on('redraw', listener);
        return () => this.#screens.off('redraw', listener);
      },
    };
  }

  resize(size: Size): void {
    this.#size = this.#clamp(size);
    this.#redraw();
  }

  /** Shows a line over whatever is on the screen, for a time. In plain mode it is printed. */
  showNotice(notice: string, ms: number): void {
    if (notice === this.#notice) return;
    this.#notice = notice;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => this.hideNotice(), ms).unref();
    this.#writeFrame(this.#screens.listenerCount('redraw') > 0 ? '' : `\r\n${notice}\r\n`);
  }

  hideNotice(): void {
    clearTimeout(this.#noticeTimer);
    this.#notice = undefined;
    this.#redraw();
  }

  /** A frame holds only what changed since the last, so once one is dropped all are, until a redraw. */
  #writeFrame(text: string): void {
    if (this.#isBehind) return;
    const { outbox, limits } = this.config;
    const notice =
      this.#notice && this.#screens.listenerCount('redraw') > 0
        ? fitToCharset(overlay(this.#notice, this.#size), this.terminal.charset)
        : '';
    const frame = this.#encode(text + notice);
    this.#isBehind = !outbox.isEmpty && outbox.queuedBytes + frame.length > limits.queuedBytes;
    if (!this.#isBehind) {
      outbox.send(frame);
      return;
    }
    void outbox.emptied().then(() => {
      this.#isBehind = false;
      this.#redraw();
      this.#redraw.flush();
    });
  }

  /** Node writes Latin-1 by keeping each character's low byte, which would make an escape code of "ě". */
  #encode(text: string): Buffer {
    const { charset } = this.terminal;
    return Buffer.from(charset === 'latin1' ? fitToCharset(text, charset) : text, encodingOf(charset));
  }

  #clamp({ columns, rows }: Size): Size {
    const { screen } = this.config.limits;
    return {
      columns: Math.min(columns || USUAL_SIZE.columns, screen.columns),
      rows: Math.min(rows || USUAL_SIZE.rows, screen.rows),
    };
  }
}
