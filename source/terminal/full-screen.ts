// Gives an Ink tree the whole of one terminal: the alternate screen, its keys, its mouse and its changes of size.

import type { ReactElement } from 'react';
import { escapeControls } from '../util/text.ts';
import { Graphics } from './images/graphics.ts';
import { InputQueue, type InputTarget } from './input/input-queue.ts';
import { Keyboard } from './input/keyboard.ts';
import type { Key } from './input/keys.ts';
import { encodingOf, fitToCharset } from './render/charset.ts';
import { Stage } from './stage.tsx';
import type { Capabilities, Terminal } from './terminal.ts';
import { BELL } from './terminal.ts';

// The escape codes that set a terminal's modes: to take it over, to hand it back, and around each frame.

/** A setting of the terminal: how we want it, and how a shell does. */
interface Mode {
  readonly enter: string;
  readonly leave: string;
}

const turnOn = (mode: number): Mode => ({ enter: `\x1b[?${mode}h`, leave: `\x1b[?${mode}l` });
const turnOff = (mode: number): Mode => ({ enter: `\x1b[?${mode}l`, leave: `\x1b[?${mode}h` });

const ALTERNATE_SCREEN = 1049;
const CURSOR = 25;
const LINE_WRAP = 7;
const BRACKETED_PASTE = 2004;
const MOUSE_BUTTONS = 1000;
const MOUSE_MOTION = 1003;
const FOCUS_REPORTS = 1004;
const WHEEL_AS_ARROWS = 1007;
const SGR_MOUSE_REPORTS = 1006;
const SYNCHRONIZED_OUTPUT = 2026;

const ERASE_SCREEN = '\x1b[0m\x1b[H\x1b[J';

/** Unless the mouse is reported, terminals send the wheel as arrow keys, which would move the player. */
function mouseModes({ mouse, hasTitle: isInWindow }: Capabilities, wantsMouse: boolean): Mode[] {
  if (mouse && wantsMouse) return [MOUSE_BUTTONS, MOUSE_MOTION, SGR_MOUSE_REPORTS, FOCUS_REPORTS].map(turnOn);
  return isInWindow ? [turnOff(WHEEL_AS_ARROWS)] : [];
}

function modesFor(capabilities: Capabilities, wantsMouse: boolean): Mode[] {
  const modes = [turnOff(CURSOR), turnOff(LINE_WRAP), turnOn(BRACKETED_PASTE)];
  if (capabilities.alternateScreen !== 'no') modes.unshift(turnOn(ALTERNATE_SCREEN));
  return [...modes, ...mouseModes(capabilities, wantsMouse)];
}

/** Takes the mouse, or gives it back to the terminal so that text can be selected. */
function switchMouseCodes(capabilities: Capabilities, wantsMouse: boolean): string {
  const leaving = mouseModes(capabilities, !wantsMouse).map(({ leave }) => leave);
  const entering = mouseModes(capabilities, wantsMouse).map(({ enter }) => enter);
  return [...leaving, ...entering].join('');
}

/** Where there may be only one screen, the shell's text is scrolled away, so that it is not drawn over. */
function enterCodes(capabilities: Capabilities, wantsMouse: boolean, rows: number): string {
  const codes = modesFor(capabilities, wantsMouse).map(({ enter }) => enter);
  return codes.join('') + (capabilities.alternateScreen === 'yes' ? '' : '\n'.repeat(rows));
}

/** The screen is always erased, as a terminal may have had its alternate screen turned off. */
function leaveCodes(capabilities: Capabilities, wantsMouse: boolean): string {
  const codes = modesFor(capabilities, wantsMouse).map(({ leave }) => leave);
  return ERASE_SCREEN + codes.reverse().join('');
}

const SAVE_TITLE = '\x1b[22;2t';
const RESTORE_TITLE = '\x1b[23;2t';

/** A title may hold a user's words, so whatever could end the code early is spelt out. */
const titleCode = (title: string, { charset }: Capabilities): string =>
  `\x1b]2;${fitToCharset(escapeControls(title), charset)}\x1b\\`;

/** A terminal that cannot save its title goes back to its default when it is given an empty one. */
function retitleCodes(from: string | undefined, to: string | undefined, capabilities: Capabilities): string {
  if (from === to || !capabilities.hasTitle) return '';
  if (to === undefined) return titleCode('', capabilities) + RESTORE_TITLE;
  return (from === undefined ? SAVE_TITLE : '') + titleCode(to, capabilities);
}

/** A frame may arrive in pieces, so the terminal is asked to show none of it until it has all. Others ignore this. */
function synchronized(frame: string): string {
  const { enter, leave } = turnOn(SYNCHRONIZED_OUTPUT);
  return enter + frame + leave;
}

interface Settle {
  resolve(): void;
  reject(thrown: unknown): void;
}

export class FullScreen {
  /** Resolves when the screen is closed, or rejects with whatever it threw. No other screen is affected. */
  readonly finished: Promise<void>;
  readonly #keyboard: Keyboard;
  readonly #queue: InputQueue | undefined;
  readonly #stage: Stage;
  readonly #graphics: Graphics;
  readonly #stopResizing: () => void;
  #settle: Settle | undefined;
  #isShown = false;
  #wantsMouse = true;
  #title: string | undefined;

  constructor(
    content: ReactElement,
    private readonly terminal: Terminal,
  ) {
    this.finished = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    const { keyLimit, writeFrame = terminal.write } = terminal;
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
      (answer) => this.#graphics.hear(answer),
    );
    this.#graphics = new Graphics(terminal, {
      write: writeFrame,
      redraw: (images) => this.#stage.setImages(images),
      caughtUp: () => this.#stage.requestFrame(),
      fail: this.fail,
    });
    this.#stage = new Stage(content, terminal.size(), {
      colours: terminal.colours,
      charset: terminal.charset,
      hasMouse: terminal.mouse,
      write: (text) => {
        if (!this.#isShown) return;
        writeFrame(synchronized(fitToCharset(text, terminal.charset)));
        this.#graphics.noteFrame(text.length);
      },
      isBehind: () => this.#graphics.isBehind,
      frameLimit: terminal.frameLimit,
      dropQueuedKeys: () => {
        this.#keyboard.dropQueued();
        this.#queue?.clear();
      },
      press: (key) => this.#press(key),
      setMouse: (isOn) => this.#setMouse(isOn),
      ring: () => this.#isShown && writeFrame(BELL),
      setTitle: (title) => this.#setTitle(title),
      setGraphics: (choice) => this.#graphics.choose(choice),
      close: this.close,
      fail: this.fail,
    });
    this.#stopResizing = terminal.onResize(() => this.#redraw());
    terminal.input
      .setEncoding(encodingOf(terminal.charset))
      .on('data', this.#onInput)
      .on('end', this.#onInputEnd)
      .on('error', this.#onInputEnd);
    this.show();
  }

  /** Takes the terminal over, and draws everything. */
  show(): void {
    if (!this.#settle) return;
    // After a stop that could not be caught, the modes are still half ours.
    this.hide();
    this.#isShown = true;
    this.terminal.write(enterCodes(this.terminal, this.#wantsMouse, this.terminal.size().rows));
    this.#retitle(undefined, this.#title);
    this.#graphics.show();
    this.#redraw();
  }

  /** Hands the terminal back for now, as it was found. */
  hide(): void {
    if (!this.#isShown) return;
    this.#isShown = false;
    this.#graphics.hide();
    this.#retitle(this.#title, undefined);
    this.terminal.write(leaveCodes(this.terminal, this.#wantsMouse));
  }

  /** Runs a task once no answer from the terminal is on its way, which the shell would take for typing. */
  whenAnswered(task: () => void): void {
    this.#graphics.whenAnswered(task);
  }

  readonly close = (): void => this.#end(({ resolve }) => resolve());

  readonly fail = (thrown: unknown): void => this.#end(({ reject }) => reject(thrown));

  readonly #onInput = (input: string): void => this.#stage.batch(() => this.#keyboard.feed(input));

  readonly #onInputEnd = (): void => {
    this.close();
    this.#graphics.stopWaiting();
  };

  #press(key: Key): void {
    if (!this.#isShown) return;
    const control = key.name === 'ctrl' ? key.text : '';
    if (control === 'c') this.close();
    else if (control === 'z') this.whenAnswered(() => this.#isShown && this.terminal.suspend?.());
    else if (control === 'l') this.#redraw();
    else this.#stage.press(key);
  }

  #setMouse(isOn: boolean): void {
    if (isOn === this.#wantsMouse) return;
    this.#wantsMouse = isOn;
    if (this.#isShown) this.terminal.write(switchMouseCodes(this.terminal, isOn));
  }

  #setTitle(title: string | undefined): void {
    if (this.#isShown) this.#retitle(this.#title, title);
    this.#title = title;
  }

  #retitle(from: string | undefined, to: string | undefined): void {
    const codes = retitleCodes(from, to, this.terminal);
    if (codes) this.terminal.write(codes);
  }

  #redraw(): void {
    this.#graphics.noteResize();
    this.#stage.redraw(this.terminal.size());
  }

  /** Lets go of everything, once, and then settles `finished`. */
  #end(finish: (settle: Settle) => void): void {
    const settle = this.#settle;
    if (!settle) return;
    this.#settle = undefined;
    this.hide();
    this.#queue?.clear();
    this.#stopResizing();
    // A key's handler may be what is closing the screen, and React cannot unmount in the middle of one.
    queueMicrotask(() => this.#stage.unmount());
    this.whenAnswered(() => {
      this.terminal.input.off('data', this.#onInput).off('end', this.#onInputEnd);
      finish(settle);
    });
  }
}
