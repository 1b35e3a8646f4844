// Gives an Ink tree the whole of one terminal: the alternate screen, its keys, its mouse and its changes of size.
import type { ReactElement } from 'react';
import { InputQueue, type InputTarget } from './input/input-queue.ts';
import { Keyboard } from './input/keyboard.ts';
import type { Key } from './input/keys.ts';
import { enterCodes, leaveCodes, switchMouseCodes, synchronized } from './modes.ts';
import { encodingOf, fitToCharset } from './render/charset.ts';
import { Stage } from './stage.tsx';
import type { Terminal } from './terminal.ts';

export class FullScreen {
  /** Resolves when the screen is closed, or rejects with whatever it threw. No other screen is affected. */
  readonly finished: Promise<void>;
  readonly #keyboard: Keyboard;
  readonly #queue: InputQueue | undefined;
  readonly #stage: Stage;
  readonly #stopResizing: () => void;
  #settle: { resolve(): void; reject(thrown: unknown): void } | undefined;
  #isShown = false;
  #wantsMouse = true;

  constructor(
    content: ReactElement,
    private readonly terminal: Terminal,
  ) {
    this.finished = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    const { keyLimit } = terminal;
    const direct: InputTarget = {
      press: (key) => this.#press(key),
      mouse: (report) => this.#isShown && this.#stage.mouse(report),
    };
    this.#queue = keyLimit && new InputQueue(keyLimit, direct);
    const target = this.#queue ?? direct;
    this.#keyboard = new Keyboard(
      (key) => target.press(key),
      (report) => target.mouse(report),
      // Text that is too long for one burst is taken as a paste, which counts as one key.
      keyLimit && keyLimit.burst + 1,
    );
    this.#stage = new Stage(content, terminal.size(), {
      colours: terminal.colours,
      charset: terminal.charset,
      write: (text) => this.#isShown && this.#writeFrame(fitToCharset(text, terminal.charset)),
      dropQueuedKeys: () => {
        this.#keyboard.dropQueued();
        this.#queue?.clear();
      },
      press: (key) => this.#press(key),
      setMouse: (isOn) => this.#setMouse(isOn),
      close: this.close,
      fail: this.fail,
    });
    this.#stopResizing = terminal.onResize(() => this.#redraw());
    terminal.input
      .setEncoding(encodingOf(terminal.charset))
      .on('data', this.#onInput)
      .on('end', this.close)
      .on('error', this.close);
    this.show();
  }

  /** Takes the terminal over, and draws everything. */
  show(): void {
    if (!this.#settle) return;
    // After a stop that could not be caught, the modes are still half ours.
    this.hide();
    this.#isShown = true;
    this.terminal.write(enterCodes(this.terminal, this.#wantsMouse, this.terminal.size().rows));
    this.#redraw();
  }

  /** Hands the terminal back for now, as it was found. */
  hide(): void {
    if (!this.#isShown) return;
    this.#isShown = false;
    this.terminal.write(leaveCodes(this.terminal, this.#wantsMouse));
  }

  readonly close = (): void => this.#dispose()?.resolve();

  readonly fail = (thrown: unknown): void => this.#dispose()?.reject(thrown);

  readonly #onInput = (input: string): void => this.#stage.batch(() => this.#keyboard.feed(input));

  #press(key: Key): void {
    if (!this.#isShown) return;
    const control = key.name === 'ctrl' ? key.text : '';
    if (control === 'c') this.close();
    else if (control === 'z') this.terminal.suspend?.();
    else if (control === 'l') this.#redraw();
    else this.#stage.press(key);
  }

  #writeFrame(text: string): void {
    const frame = synchronized(text);
    if (this.terminal.writeFrame) this.terminal.writeFrame(frame);
    else this.terminal.write(frame);
  }

  #setMouse(isOn: boolean): void {
    if (isOn === this.#wantsMouse) return;
    this.#wantsMouse = isOn;
    if (this.#isShown) this.terminal.write(switchMouseCodes(this.terminal, isOn));
  }

  #redraw(): void {
    this.#stage.redraw(this.terminal.size());
  }

  /** Lets go of everything, once. Returns how to settle `finished`, or undefined if that has been done. */
  #dispose(): { resolve(): void; reject(thrown: unknown): void } | undefined {
    const settle = this.#settle;
    if (!settle) return undefined;
    this.#settle = undefined;
    this.hide();
    this.#queue?.clear();
    this.#stopResizing();
    this.terminal.input.off('data', this.#onInput).off('end', this.close);
    // A key's handler may be what is closing the screen, and React cannot unmount in the middle of one.
    queueMicrotask(() => this.#stage.unmount());
    return settle;
  }
}
