// The status panel is a column of sections, which usually have more to show than there are rows for.
import type { ReactNode } from 'react';

/** What gets rows first when there are too few. */
const PRIORITIES = [
  'essential',
  'turn',
  'nearestFoes',
  'detail',
  'otherFoes',
  'longList',
  'rulesOfFoes',
  'thingsInView',
  'rulesOfThings',
  'background',
] as const;
export type Priority = (typeof PRIORITIES)[number];

/** Some rows that are shown together or not at all. */
export interface Block<Content = ReactNode> {
  readonly priority: Priority;
  readonly rows: number;
  readonly content: Content;
}

/** A part of the panel. Its heading is shown only if one of its blocks is. */
export interface Section<Content = ReactNode> {
  readonly heading?: string;
  /** Shown after the heading, so that the reader can tell if a list was cut short. */
  readonly count?: number;
  readonly blocks: readonly Block<Content>[];
}

/** The sections with just those blocks that fit in so many rows. */
export function shareRows<Content>(
  sections: readonly Section<Content>[],
  rows: number,
  rowsPerHeading: number,
): Section<Content>[] {
  const shown = new Set<Block<Content>>();
  let left = rows;
  for (const priority of PRIORITIES) {
    for (const { heading, blocks } of sections) {
      for (const block of blocks) {
        if (block.priority !== priority) continue;
        const bringsHeading = heading !== undefined && !blocks.some((each) => shown.has(each));
        const needed = block.rows + (bringsHeading ? rowsPerHeading : 0);
        if (needed > left) break;
        shown.add(block);
        left -= needed;
      }
    }
  }
  return sections.map((section) => ({
    ...section,
    blocks: section.blocks.filter((each) => shown.has(each)),
  }));
}
