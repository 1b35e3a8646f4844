// Decides how one terminal is sent images, from what the user chose and what the terminal answers. It also uses the
// answers to tell when the terminal has fallen behind, which the buffers along a slow line would hide.
import type { Preferences } from '../../engine/preferences.ts';
import { type Answer, QUESTIONS } from '../input/answers.ts';
import type { ImageEncoder } from '../render/encoder.ts';
import type { Terminal } from '../terminal.ts';
import type { CellSize } from './raster.ts';

const SIXEL_FEATURE = 4;
/** For a terminal that does not say. These are the cells of the VT340, on which sixel is modelled. */
const USUAL_CELL: CellSize = { width: 10, height: 20 };
const LARGEST_CELL: CellSize = { width: 64, height: 128 };
const USUAL_PALETTE_SIZE = 256;
/** How long an answer is waited for, from a terminal that has yet to give one, and from one that has. */
const PATIENCE_MS = { silent: 200, answering: 3000 };
/** After so many bytes the terminal is asked a question. If as many again go out before it answers, it is behind. */
const BYTES_BETWEEN_QUESTIONS = 16 * 1024;

const SIZE_QUESTIONS = QUESTIONS.cellPixels + QUESTIONS.windowPixels;

/** All that an encoder is made from. */
interface Method {
  readonly protocol: 'kitty' | 'sixel';
  readonly cell: CellSize;
  readonly paletteSize: number;
}

/** The encoders are loaded only when they are wanted, so a terminal without images never pays for them. */
async function encoderFor({ protocol, cell, paletteSize }: Method): Promise<ImageEncoder> {
  if (protocol === 'kitty') return new (await import('./kitty.ts')).KittyEncoder(cell);
  return new (await import('./sixel.ts')).SixelEncoder(cell, paletteSize);
}

const isPlausible = ({ width, height }: CellSize): boolean =>
  width > 0 && height > 0 && width <= LARGEST_CELL.width && height <= LARGEST_CELL.height;

export interface GraphicsHost {
  /** Sends text that a redraw can make up for. */
  write(text: string): void;
  /** Draws everything afresh, with these images or with none. */
  redraw(images: ImageEncoder | undefined): void;
  /** Sends any frame that was held back. */
  caughtUp(): void;
  fail(thrown: unknown): void;
}

export class Graphics {
  readonly #answers: Partial<Record<Answer['to'], readonly number[]>> = {};
  #choice: Preferences['graphics'] = 'off';
  /** The method in use or being loaded, as JSON. */
  #method: string | undefined;
  #encoder: ImageEncoder | undefined;
  #isShown = false;
  /** Whether the answers that are due may change the method. One that nobody asked for never does. */
  #isDeciding = false;
  #unanswered = 0;
  #patience: NodeJS.Timeout | undefined;
  #waiting: (() => void)[] = [];
  #bytesSinceQuestion = 0;

  constructor(
    private readonly terminal: Terminal,
    private readonly host: GraphicsHost,
  ) {}

  /** While this holds, frames are painted but not sent. The next one that is sent makes up for them all. */
  get isBehind(): boolean {
    return this.#unanswered > 0 && this.#bytesSinceQuestion >= BYTES_BETWEEN_QUESTIONS;
  }

  choose(choice: Preferences['graphics']): void {
    const { colours, charset, mayHaveImages } = this.terminal;
    const isRuledOut = colours === 'none' || charset !== 'unicode' || (choice === 'auto' && !mayHaveImages);
    const possible = isRuledOut ? 'off' : choice;
    if (possible === this.#choice) return;
    this.#choice = possible;
    if (possible === 'off' || this.#answers.features) this.#decide();
    if (possible === 'off') return;
    this.#askAfresh(QUESTIONS.kitty + QUESTIONS.paletteSize + SIZE_QUESTIONS);
    // A terminal that does not know a question may print it.
    this.host.redraw(this.#encoder);
  }

  show(): void {
    this.#isShown = true;
  }

  /** Takes every image off the terminal. */
  hide(): void {
    this.#isShown = false;
    if (this.#encoder) this.terminal.write(this.#encoder.release());
  }

  /** A change of size may come from a change of font. */
  noteResize(): void {
    if (this.#encoder) this.#askAfresh(SIZE_QUESTIONS);
  }

  noteFrame(bytes: number): void {
    if (!this.#encoder || !this.#answers.features) return;
    this.#bytesSinceQuestion += bytes;
    this.#checkPace();
  }

  hear({ to, numbers }: Answer): void {
    this.#answers[to] = numbers;
    if (to !== 'features') return;
    this.#unanswered = Math.max(0, this.#unanswered - 1);
    if (this.#unanswered > 0) return;
    this.stopWaiting();
    this.#isDeciding = false;
  }

  whenAnswered(task: () => void): void {
    if (this.#unanswered === 0) {
      task();
      return;
    }
    this.#waiting.push(task);
    // Nothing else may be keeping the process alive, and it must not end with the task undone.
    this.#patience?.ref();
  }

  /** An answer that comes later still counts. */
  readonly stopWaiting = (): void => {
    clearTimeout(this.#patience);
    this.#unanswered = 0;
    for (const task of this.#waiting.splice(0)) task();
    if (this.#isDeciding) this.#decide();
    this.#checkPace();
    if (this.#isShown) this.host.caughtUp();
  };

  #checkPace(): void {
    if (this.#unanswered > 0 || this.#bytesSinceQuestion < BYTES_BETWEEN_QUESTIONS) return;
    this.#bytesSinceQuestion = 0;
    this.#ask('');
  }

  #askAfresh(questions: string): void {
    this.#isDeciding = true;
    this.#ask(questions);
  }

  #ask(questions: string): void {
    if (!this.#isShown) return;
    this.#unanswered++;
    clearTimeout(this.#patience);
    const ms = this.#answers.features ? PATIENCE_MS.answering : PATIENCE_MS.silent;
    this.#patience = setTimeout(this.stopWaiting, ms).unref();
    this.host.write(questions + QUESTIONS.features);
  }

  #cellSize(): CellSize | undefined {
    const { columns, rows } = this.terminal.size();
    const [height = 0, width = 0] = this.#answers.cellPixels ?? [];
    const [windowHeight = 0, windowWidth = 0] = this.#answers.windowPixels ?? [];
    const shareOfWindow = {
      width: Math.floor(windowWidth / columns),
      height: Math.floor(windowHeight / rows),
    };
    return [{ width, height }, shareOfWindow].find(isPlausible);
  }

  #protocol(): Method['protocol'] | undefined {
    if (this.#choice !== 'auto') return this.#choice === 'off' ? undefined : this.#choice;
    if (this.#answers.kitty) return 'kitty';
    // The first number is the model. A sixel is not fitted to its cells, so their size must be known.
    const hasSixel = this.#answers.features?.slice(1).includes(SIXEL_FEATURE);
    return hasSixel && this.#cellSize() ? 'sixel' : undefined;
  }

  #decide(): void {
    const protocol = this.#protocol();
    const paletteSize = Math.min(this.#answers.paletteSize?.[0] || USUAL_PALETTE_SIZE, USUAL_PALETTE_SIZE);
    const method = protocol && { protocol, cell: this.#cellSize() ?? USUAL_CELL, paletteSize };
    const wanted = JSON.stringify(method);
    if (wanted === this.#method) return;
    this.#method = wanted;
    if (!method) {
      this.#use(undefined);
      return;
    }
    encoderFor(method)
      .then((encoder) => this.#method === wanted && this.#use(encoder))
      .catch(this.host.fail);
  }

  #use(encoder: ImageEncoder | undefined): void {
    if (this.#encoder && this.#isShown) this.terminal.write(this.#encoder.release());
    this.#encoder = encoder;
    this.host.redraw(encoder);
  }
}
