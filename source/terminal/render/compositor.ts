import type { DOMElement } from 'ink';
import type { Painter } from '../screen.ts';
import type { Surface } from './surface.ts';

/** Paints Ink's laid-out tree onto a surface, parents before children. */
export function composite(
  node: DOMElement,
  surface: Surface,
  painters: WeakMap<DOMElement, Painter>,
  left = 0,
  top = 0,
): void {
  const { yogaNode, style, childNodes } = node;
  if (!yogaNode || style.display === 'none') return;
  const x = left + yogaNode.getComputedLeft();
  const y = top + yogaNode.getComputedTop();
  painters.get(node)?.(
    surface.area({ x, y, width: yogaNode.getComputedWidth(), height: yogaNode.getComputedHeight() }),
  );
  for (const child of childNodes) {
    if (child.nodeName === 'ink-box') composite(child, surface, painters, x, y);
  }
}
