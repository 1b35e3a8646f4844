import { EventEmitter } from 'node:events';
import { Box, type DOMElement, type Instance, render } from 'ink';
import { Component, createRef, type ReactElement, type ReactNode } from 'react';
import type { Key } from './input/keys.ts';
import { composite } from './render/compositor.ts';
import { encodeChanges } from './render/encoder.ts';
import { Surface } from './render/surface.ts';
import { type Painter, type Screen, ScreenContext } from './screen.ts';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Where a stage's frames go: a terminal, or a file being exported. */
export interface Outlet extends Partial<Pick<Screen, 'dropQueuedKeys' | 'close'>> {
  readonly depth: Screen['depth'];
  write(text: string): void;
}

const ignore = (): void => undefined;

/** Stands in for both of Ink's streams, so that Ink never reads or writes the real terminal. */
const deadEnd = (): never =>
  Object.assign(new EventEmitter(), {
    columns: 80,
    write: ignore,
    setEncoding: ignore,
    setRawMode: ignore,
    ref: ignore,
    unref: ignore,
    isTTY: true,
  }) as never;

/** Makes an error in a component an uncaught one like any other. Ink's own boundary would draw a stack trace. */
class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(thrown: unknown): void {
    queueMicrotask(() => {
      throw thrown;
    });
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}

/** Runs an Ink tree, with Ink doing the layout, and writes only the cells that change between frames. */
export class Stage {
  readonly #ink: Instance;
  readonly #root = createRef<DOMElement>();
  readonly #painters = new WeakMap<DOMElement, Painter>();
  readonly #handlers = new Set<(key: Key) => void>();
  readonly #services: Omit<Screen, keyof Size>;
  #tree: ReactElement;
  #size: Size;
  #shown: Surface | undefined;
  #spare: Surface | undefined;
  #stale = false;

  constructor(
    private readonly content: ReactElement,
    size: Size,
    private readonly outlet: Outlet,
  ) {
    this.#services = {
      depth: outlet.depth,
      dropQueuedKeys: outlet.dropQueuedKeys ?? ignore,
      close: outlet.close ?? ignore,
      flush: () => this.#flush(),
      setPainter: (node, paint) => {
        this.#painters.set(node, paint);
        this.#invalidate();
      },
      listen: (handler) => {
        this.#handlers.add(handler);
        return () => this.#handlers.delete(handler);
      },
    };
    this.#size = size;
    this.#tree = this.#wrap();
    this.#ink = render(this.#tree, {
      stdin: deadEnd(),
      stdout: deadEnd(),
      // Debug mode has no frame throttle, and pays no heed to `CI`.
      debug: true,
      patchConsole: false,
      exitOnCtrlC: false,
      isScreenReaderEnabled: false,
      onRender: () => this.#invalidate(),
    });
  }

  press(key: Key): void {
    for (const handler of [...this.#handlers]) handler(key);
    this.#flush();
  }

  /** Draws everything afresh, at this size. */
  redraw(size: Size): void {
    this.#size = size;
    this.#shown = undefined;
    this.#spare = undefined;
    this.#tree = this.#wrap();
    this.draw();
  }

  /** Writes any pending change now, and returns the cells on screen, which later frames reuse. */
  draw(): Surface {
    this.#flush();
    return this.#paint();
  }

  unmount(): void {
    this.#ink.unmount();
  }

  #wrap(): ReactElement {
    const { columns, rows } = this.#size;
    // Placed absolutely, the tree leaves Ink's own output no rows high, so Ink has nothing to draw.
    return (
      <Box ref={this.#root} position="absolute" width={columns} height={rows} flexDirection="column">
        <ScreenContext value={{ ...this.#services, columns, rows }}>
          <Boundary>{this.content}</Boundary>
        </ScreenContext>
      </Box>
    );
  }

  /** Rendering the same tree is Ink's one public way to make React finish its work at once. */
  #flush(): void {
    this.#ink.rerender(this.#tree);
  }

  /** All the keys in one chunk of input share one frame. */
  #invalidate(): void {
    if (!this.#stale) queueMicrotask(() => this.#stale && this.#paint());
    this.#stale = true;
  }

  #paint(): Surface {
    const next = this.#spare ?? new Surface(this.#size.columns, this.#size.rows);
    this.#stale = false;
    if (!this.#root.current) return next;
    composite(this.#root.current, next, this.#painters);
    const changes = encodeChanges(this.#shown, next, this.outlet.depth);
    [this.#shown, this.#spare] = [next, this.#shown];
    if (changes) this.outlet.write(changes);
    return next;
  }
}
