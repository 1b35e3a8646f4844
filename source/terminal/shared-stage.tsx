// Lets many screens show one picture for the cost of drawing it once. The picture has a stage of its own, on no
// terminal, and each screen copies its cells.
import { EventEmitter } from 'node:events';
import type { ReactElement } from 'react';
import { Canvas } from './canvas.tsx';
import type { Surface } from './render/surface.ts';
import type { Screen } from './screen.ts';
import { Stage } from './stage.tsx';

/** All that screens must have in common to share cells. */
export type Display = Pick<Screen, 'columns' | 'rows' | 'colours' | 'charset' | 'hasImages'>;

/** A picture that is drawn for as long as some screen shows it. */
export class SharedStage {
  readonly #events = new EventEmitter<{ change: [] }>().setMaxListeners(0);
  #stage: Stage | undefined;
  #failure: { readonly thrown: unknown } | undefined;

  constructor(
    private readonly content: ReactElement,
    private readonly display: Display,
    private readonly onUnused: () => void,
  ) {}

  /** Calls the listener when the cells have changed, and returns how to stop. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#events.on('change', listener);
    return () => {
      this.#events.off('change', listener);
      // React cannot unmount one tree while it is committing another.
      queueMicrotask(() => this.#stopIfUnused());
    };
  };

  /** Throws whatever the picture threw, so that it fails the screens that show it and no others. */
  cells(): Surface {
    const surface = this.#stage?.surface ?? this.#start();
    if (this.#failure) throw this.#failure.thrown;
    return surface;
  }

  /** Runs whatever changes the picture. If that throws, the picture fails. */
  dispatch(handler: () => void): void {
    this.#stage?.dispatch(handler);
  }

  #start(): Surface {
    const { columns, rows, colours, charset, hasImages } = this.display;
    const tell = (): void => void this.#events.emit('change');
    const fail = (thrown: unknown): void => {
      this.#failure = { thrown };
      tell();
    };
    this.#stage = new Stage(
      this.content,
      { columns, rows },
      { colours, charset, hasImages, write: tell, fail },
    );
    return this.#stage.draw();
  }

  #stopIfUnused(): void {
    if (this.#events.listenerCount('change') > 0) return;
    this.#stage?.unmount();
    this.#stage = undefined;
    this.onUnused();
  }
}

/** Shows the top rows of a shared stage, which must be of this screen's size. */
export function Mirror({ stage, height }: { stage: SharedStage; height: number }): ReactElement {
  return (
    <Canvas
      height={height}
      flexShrink={0}
      keepsCells
      subscribe={stage.subscribe}
      paint={(area) => area.copyFrom(stage.cells())}
    />
  );
}
