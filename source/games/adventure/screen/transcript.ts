// The log of a world that is meant to be read: every reply in full, under the description of the place where it was given.
import { clamp } from 'es-toolkit';
import type { Noun } from '../../../engine/view.ts';
import type { Snapshot } from '../../../match/session.ts';
import type { Log, Passage } from '../../../match/story/log.ts';
import { wrap } from '../../../terminal/render/glyphs.ts';
import { alertRows, logContextOf, proseRows } from '../../../ui/log/layout.ts';
import { styleOf } from '../../../ui/log/passage-rows.ts';
import { underlineNouns } from '../../../ui/nouns.ts';
import type { Palette } from '../../../ui/palettes.ts';
import { lineWidth, type StyledLine } from '../../../ui/styled-line.ts';
import { knowledgeOf } from '../view/describer.ts';
import { contentsOf } from '../view/view.ts';

/** The space that a transcript is set in. */
export interface Page {
  readonly width: number;
  readonly height: number;
  readonly palette: Palette;
  /** Whether a reply that is longer than the page waits to be read from its start. */
  readonly pauses: boolean;
  /** The key that shows the next page. */
  readonly moreKey: string;
}

/** What was said in a room that has been left is dim, and its nouns take no clicks. */
function rowsOf(
  passage: Passage,
  isHere: boolean,
  nouns: readonly Noun[] | undefined,
  page: Page,
): StyledLine[] {
  const { command, lines, place, repeats } = passage;
  const { width, palette } = page;
  const typed = command === undefined ? '' : `› ${command.trim()}${repeats > 1 ? ` ×${repeats}` : ''}`;
  const told = [
    ...proseRows(typed, isHere ? palette.strong : palette.dim, width),
    ...lines.flatMap(({ text, tone }) => proseRows(text, styleOf(tone, isHere, palette), width)),
  ];
  if (!place) return told;
  const description = isHere
    ? underlineNouns(place.prose ? wrap(place.prose, width) : [], palette, nouns)
    : proseRows(place.prose, palette.dim, width);
  return [
    ...told,
    [],
    ...proseRows(place.name, isHere ? palette.accent : palette.dim, width),
    ...description,
  ];
}

/** What can be done here now, which always ends the transcript. */
function closingRows(snapshot: Snapshot, { width, palette }: Page): StyledLine[] {
  const { view } = snapshot;
  return [
    ...underlineNouns(wrap(contentsOf(knowledgeOf(view)), width), palette, view.nouns),
    ...alertRows(logContextOf(snapshot), { width, palette, tokens: [] }),
  ];
}

function moreSign({ width, palette, moreKey }: Page): StyledLine {
  const sign: StyledLine = [
    [` ▼ More${moreKey && `: ${moreKey}`} `, { ...palette.accent, bg: palette.page, inverse: true }],
    [' ', palette.border],
  ];
  return [...sign, ['─'.repeat(Math.max(0, width - lineWidth(sign))), palette.border]];
}

/** A reader's place in a transcript. Each new entry takes them back to its end, or to the start of a long reply. */
export class Transcript {
  #log: Log | undefined;
  /** How many rows are hidden below. */
  #offset = 0;

  /** Forwards is towards the end. */
  scrollBy(rows: number): void {
    this.#offset = Math.max(0, this.#offset - rows);
  }

  /** From the top. */
  rowsFor(snapshot: Snapshot, page: Page): StyledLine[] {
    const { log, view } = snapshot;
    const isNew = log !== this.#log;
    this.#log = log;
    if (isNew) this.#offset = 0;

    // A blank row goes above each passage, and the topmost is dropped.
    let rows: StyledLine[] = [[], ...closingRows(snapshot, page)];
    let newsLength: number | undefined;
    let isHere = true;
    for (const passage of log.passages(this.#offset > 0 ? 'all' : 'recent')) {
      rows = [[], ...rowsOf(passage, isHere, view.nouns, page), ...rows];
      newsLength ??= rows.length - 1;
      isHere &&= !passage.place;
      if (rows.length > page.height + this.#offset) break;
    }
    rows = rows.slice(1);

    // The sign takes a row of the page.
    const offsetToSee = (length: number): number => (length > page.height ? length - page.height + 1 : 0);
    if (isNew && page.pauses) this.#offset = offsetToSee(newsLength ?? 0);
    this.#offset = clamp(this.#offset, 0, offsetToSee(rows.length));
    if (this.#offset === 0) return rows.slice(-page.height);
    return [...rows.slice(0, -this.#offset).slice(1 - page.height), moreSign(page)];
  }
}
