// Everything that reaches past Ink's public API is in this file, which is why Ink is pinned to one minor
// version. Ink still reconciles and lays out; we take over measuring text and writing to the terminal.
import { type DOMElement, useStdin } from 'ink';
import reconciler from '../../node_modules/ink/build/reconciler.js';
import type { Rect } from '../engine/space.ts';
import type { MouseListener } from './input/mouse.ts';
import type { Area } from './render/surface.ts';

/** Runs `update`, then renders whatever state it set before returning. Costs nothing if it set none. */
export function flushUpdates(update: () => void): void {
  reconciler.discreteUpdates(update, undefined, undefined, undefined, undefined);
  reconciler.flushSyncWork();
}

/** Returns a function that hands typed text to ink-text-input, which listens with Ink's `useInput`. */
export function useSendToInk(): (text: string) => void {
  const emitter = useStdin().internal_eventEmitter;
  return (text) => emitter.emit('input', text);
}

/** What is done after each React commit. Layout comes before layout effects, so that they can measure. */
interface CommitHooks {
  beforeLayout(): void;
  afterLayout(): void;
}

/** Replaces Ink's own output. Returns how to free the tree's root, which Ink never does. */
export function takeOverOutput(topBox: DOMElement, { beforeLayout, afterLayout }: CommitHooks): () => void {
  const root = topBox.parentNode;
  if (!root) throw new Error('the top box is not mounted');
  root.onComputeLayout = () => {
    beforeLayout();
    root.yogaNode?.calculateLayout(undefined, undefined);
  };
  root.onRender = afterLayout;
  return () => root.yogaNode?.free();
}

/** `isIntact` is true if the area still holds what this painter last left there, so that it may paint only changes. */
export type Painter = (area: Area, isIntact: boolean) => void;

/** What the components in canvas.tsx make of a box. */
export type BoxRole =
  | { readonly kind: 'canvas'; readonly paint: Painter; readonly keepsCells: boolean }
  | { readonly kind: 'cursor' }
  | { readonly kind: 'chalk' };

/** Props that attach a role to a `<Box>`, which keeps any prop that it does not know in its style. */
export const roleProps = (role: BoxRole): object => ({ role });

export const roleOf = (box: DOMElement): BoxRole | undefined => Reflect.get(box.style, 'role');

export const mouseProps = (mouse: MouseListener | undefined): object => ({ mouse });

export const mouseListenerOf = (box: DOMElement): MouseListener | undefined =>
  Reflect.get(box.style, 'mouse');

/** Replaces Ink's measure of a `<Text>`, which keeps every string that it has ever seen. */
export function setTextMeasure(
  text: DOMElement,
  measure: (availableWidth: number) => { width: number; height: number },
): void {
  text.yogaNode?.setMeasureFunc(measure);
}

/** Where layout put a node, relative to its parent. */
export function layoutOf({ yogaNode }: DOMElement): Rect {
  const { left = 0, top = 0, width = 0, height = 0 } = yogaNode?.getComputedLayout() ?? {};
  return { x: left, y: top, width, height };
}

export const childBoxesOf = (box: DOMElement): DOMElement[] =>
  box.childNodes.filter((child) => child.nodeName !== '#text');

export const isText = (node: DOMElement): boolean => node.nodeName === 'ink-text';

/** A `<Text>` as one string, coloured by chalk as its props ask. Each piece of content goes through `clean`. */
export function textOf(text: DOMElement, clean: (content: string) => string, index = 0): string {
  const content = text.childNodes
    .map((child, at) => (child.nodeName === '#text' ? clean(child.nodeValue) : textOf(child, clean, at)))
    .join('');
  return content && (text.internal_transform?.(content, index) ?? content);
}
