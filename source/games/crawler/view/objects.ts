// The things on a level that do not move: items, the key and the exit.
import type { Point } from '../../../engine/space.ts';
import type { CrawlerKnowledge } from './knowledge.ts';

/** Something that a player can travel to. */
export type MapObject =
  | { readonly kind: 'item'; readonly at: Point; readonly item: string }
  | { readonly kind: 'exit'; readonly at: Point; readonly unlocked: boolean }
  | { readonly kind: 'key'; readonly at: Point };

/** What replies call an object. */
export function objectLabel(object: MapObject): string {
  if (object.kind === 'exit') return object.unlocked ? 'open exit' : 'locked exit';
  return object.kind === 'item' ? object.item : object.kind;
}

/** The objects that the party knows of, least important first. */
export function knownObjects({ objects, key, exit, unlocked }: CrawlerKnowledge): MapObject[] {
  const known = objects.map(({ kind, at }): MapObject => ({ kind: 'item', at, item: kind }));
  if (exit) known.push({ kind: 'exit', at: exit, unlocked });
  if (key) known.push({ kind: 'key', at: key });
  return known;
}
