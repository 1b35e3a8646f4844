// The terminal at the other end of a session.
import { EventEmitter } from 'node:events';
import type { Readable } from 'node:stream';
import { throttle } from 'es-toolkit';
import { encodingOf } from '../../terminal/render/charset.ts';
import { capabilitiesOf, type Environment, type Size, type Terminal } from '../../terminal/terminal.ts';
import type { Limits } from './limits.ts';
import type { Outbox } from './outbox.ts';

/** For a client that gives its size as 0 by 0, as ssh does when its own input is no terminal. */
const USUAL_SIZE: Size = { columns: 80, rows: 24 };
/** A redraw is costly, and dragging a window's edge asks for dozens. */
const REDRAW_GAP_MS = 100;
const FLOOD_NOTICE_MS = 2000;

/** Saves the cursor and its colours, writes on the top row in reverse video, and restores them. */
const overlay = (notice: string): string => `\x1b7\x1b[H\x1b[0;7m ${notice} \x1b[0m\x1b8`;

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
    const notice = this.#notice && this.#screens.listenerCount('redraw') > 0 ? overlay(this.#notice) : '';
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

  #encode(text: string): Buffer {
    return Buffer.from(text, encodingOf(this.terminal.charset));
  }

  #clamp({ columns, rows }: Size): Size {
    const { screen } = this.config.limits;
    return {
      columns: Math.min(columns || USUAL_SIZE.columns, screen.columns),
      rows: Math.min(rows || USUAL_SIZE.rows, screen.rows),
    };
  }
}
