// A stage runs one Ink tree. React and Ink reconcile and lay it out; the renderer turns it into frames.
import { PassThrough } from 'node:stream';
import chalk from 'chalk';
import { noop } from 'es-toolkit';
import { Box, type DOMElement, type Instance, render } from 'ink';
import { Component, createRef, type ReactElement, type ReactNode } from 'react';
import { flushUpdates, takeOverOutput, useSendToInk } from './ink-internals.ts';
import type { Key } from './input/keys.ts';
import { type MouseReport, MouseRouter } from './input/mouse.ts';
import type { ColourDepth } from './render/colour.ts';
import type { ImageEncoder } from './render/encoder.ts';
import { Renderer } from './render/renderer.ts';
import type { Surface } from './render/surface.ts';
import { prepareTexts } from './render/text.ts';
import { type KeyHandler, type Screen, ScreenContext } from './screen.ts';
import type { FrameLimit, Size } from './terminal.ts';

// Ink passes a `<Text>`'s style on as chalk's codes. We want all of it, and suit each terminal later.
chalk.level = 3;

/** Where a stage's frames go: a terminal, or a file being exported. */
export interface StageHost
  extends Partial<
    Pick<
      Screen,
      | 'charset'
      | 'hasImages'
      | 'hasMouse'
      | 'press'
      | 'setMouse'
      | 'ring'
      | 'setTitle'
      | 'setGraphics'
      | 'dropQueuedKeys'
      | 'close'
    >
  > {
  readonly colours: ColourDepth;
  write(text: string): void;
  /** While this holds, nothing is written. The host must call `draw` when it no longer does. */
  isBehind?(): boolean;
  readonly frameLimit?: FrameLimit | undefined;
  /** Called with whatever a component, a painter or a handler throws. Left out, it is thrown on. */
  fail?(thrown: unknown): void;
}

/** The part of a screen that never changes. */
type Services = Omit<Screen, keyof Size | 'hasImages'>;

/** Stands in for Ink's streams, so that Ink never reads or writes a real terminal. */
function dummyStream(): NodeJS.ReadStream & NodeJS.WriteStream {
  const asTerminal = { isTTY: true, columns: 80, write: noop, setRawMode: noop, ref: noop, unref: noop };
  return Object.assign(new PassThrough(), asTerminal) as unknown as NodeJS.ReadStream & NodeJS.WriteStream;
}

/** Reports a component's error. Ink's own boundary would draw a stack trace. */
class ErrorBoundary extends Component<
  { onError(thrown: unknown): void; children: ReactNode },
  { failed: boolean }
> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(thrown: unknown): void {
    this.props.onError(thrown);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}

function InkInput({ onReady }: { onReady(send: (text: string) => void): void }): null {
  onReady(useSendToInk());
  return null;
}

export class Stage {
  readonly #ink: Instance;
  readonly #topBox = createRef<DOMElement>();
  readonly #renderer: Renderer;
  readonly #keyHandlers = new Set<KeyHandler>();
  readonly #mouseRouter = new MouseRouter();
  readonly #services: Services;
  readonly #freeRoot: () => void;
  #sendToInk: (text: string) => void = noop;
  #images: ImageEncoder | undefined;
  /** What the content was last told of its screen. Undefined until it is mounted, which waits for the first frame. */
  #mounted: { readonly size: Size; readonly hasImages: boolean } | undefined;
  #isUnmounted = false;
  #frameIsDue = false;
  /** Whether the rest of a frame is waiting for the first part to be sent. */
  #awaitsRoom = false;
  /** What a component threw during a render. It is reported once React has finished. */
  #renderError: { readonly thrown: unknown } | undefined;

  constructor(
    private readonly content: ReactElement,
    private size: Size,
    private readonly host: StageHost,
  ) {
    this.#services = this.#createServices();
    // Debug mode has no frame throttle, and pays no heed to `CI`.
    const options = { debug: true, patchConsole: false, exitOnCtrlC: false, isScreenReaderEnabled: false };
    // Mounted empty at first, so that Ink has nothing to draw before we take its output over.
    this.#ink = render(<Box ref={this.#topBox} />, {
      stdin: dummyStream(),
      stdout: dummyStream(),
      ...options,
    });
    const topBox = this.#topBox.current;
    if (!topBox) throw new Error('Ink did not mount');
    this.#renderer = new Renderer(topBox, size, host.colours);
    this.#freeRoot = takeOverOutput(topBox, {
      beforeLayout: () => prepareTexts(topBox),
      afterLayout: () => {
        this.#renderer.invalidateLayout();
        this.requestFrame();
      },
    });
  }

  /** The cells of the latest frame, which later frames overwrite. */
  get surface(): Surface {
    return this.#renderer.surface;
  }

  /** Hands a key to every `useKeys`, and then any text that none of them keeps to the text input. */
  press(key: Key): void {
    this.dispatch(() => {
      const kept = [...this.#keyHandlers].map((handler) => handler(key)).includes(true);
      if (!kept && (key.name === 'char' || key.name === 'paste')) this.#sendToInk(key.text);
    });
  }

  mouse(report: MouseReport): void {
    this.dispatch(() => this.#mouseRouter.route(report, this.#renderer.mouseTargets));
  }

  /** Runs an event's handler, and renders its updates. */
  dispatch(handler: () => void): void {
    this.#guard(() => flushUpdates(handler));
  }

  /** Runs a task, such as handling all the keys in one chunk of input, and then draws one frame for all of it. */
  batch(task: () => void): void {
    this.#frameIsDue = true;
    task();
    if (this.#frameIsDue) this.draw();
  }

  /** Draws everything afresh, at this size. */
  redraw(size: Size): void {
    this.size = size;
    this.#renderer.reset(size, this.#images);
    this.draw();
  }

  /** Has the next frame draw everything afresh, with images sent this way or with none. */
  setImages(images: ImageEncoder | undefined): void {
    this.#images = images;
    this.#renderer.reset(this.size, images);
    this.requestFrame();
  }

  /** Writes any pending change now. Returns the cells on screen, which later frames overwrite. */
  draw(): Surface {
    this.#frameIsDue = false;
    if (this.#isUnmounted) return this.#renderer.surface;
    this.#guard(() => {
      flushUpdates(noop);
      if (this.#mounted?.size !== this.size || this.#mounted.hasImages !== this.#hasImages) this.#mount();
      if (this.#renderError) throw this.#renderError.thrown;
      this.#renderer.paint();
      if (!this.host.isBehind?.()) this.#send();
    });
    return this.#renderer.surface;
  }

  unmount(): void {
    this.#isUnmounted = true;
    // Ink draws a last frame in its own slow way, so it is left nothing to draw.
    this.#ink.rerender(null);
    this.#ink.unmount();
    this.#freeRoot();
  }

  get #hasImages(): boolean {
    return this.host.hasImages ?? this.#images !== undefined;
  }

  #send(): void {
    const { frameLimit } = this.host;
    const { output, hasMore } = this.#renderer.nextFrame(frameLimit?.bytes);
    if (output) this.host.write(output);
    if (!hasMore || this.#awaitsRoom) return;
    this.#awaitsRoom = true;
    frameLimit?.whenSent(() => {
      this.#awaitsRoom = false;
      this.draw();
    });
  }

  #createServices(): Services {
    return {
      colours: this.host.colours,
      charset: this.host.charset ?? 'unicode',
      hasMouse: this.host.hasMouse ?? false,
      press: this.host.press ?? noop,
      setMouse: this.host.setMouse ?? noop,
      ring: this.host.ring ?? noop,
      setTitle: this.host.setTitle ?? noop,
      setGraphics: this.host.setGraphics ?? noop,
      dropQueuedKeys: this.host.dropQueuedKeys ?? noop,
      close: this.host.close ?? noop,
      dispatch: (handler) => this.dispatch(handler),
      repaint: (box) => {
        this.#renderer.invalidateCanvas(box);
        this.requestFrame();
      },
      setSubstitutes: (substitutes) => this.#renderer.setSubstitutes(substitutes),
      onKey: (handler) => {
        this.#keyHandlers.add(handler);
        return () => this.#keyHandlers.delete(handler);
      },
    };
  }

  #mount(): void {
    const { columns, rows } = this.size;
    const hasImages = this.#hasImages;
    this.#mounted = { size: this.size, hasImages };
    const onError = (thrown: unknown): void => {
      this.#renderError = { thrown };
    };
    const onReady = (send: (text: string) => void): void => {
      this.#sendToInk = send;
    };
    this.#ink.rerender(
      <Box ref={this.#topBox} position="absolute" width={columns} height={rows} flexDirection="column">
        <InkInput onReady={onReady} />
        <ScreenContext value={{ ...this.#services, columns, rows, hasImages }}>
          <ErrorBoundary onError={onError}>{this.content}</ErrorBoundary>
        </ScreenContext>
      </Box>,
    );
  }

  #guard(task: () => void): void {
    try {
      task();
    } catch (thrown) {
      if (!this.host.fail) throw thrown;
      this.host.fail(thrown);
    }
  }

  /** Waits for the end of the task in hand, so that all its changes share one frame. */
  requestFrame(): void {
    if (this.#frameIsDue) return;
    this.#frameIsDue = true;
    queueMicrotask(() => this.#frameIsDue && this.draw());
  }
}
