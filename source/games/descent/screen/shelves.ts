// Sets a choice's offers in lines, as fully as the screen has room for.

import { groupBy, sum, sumBy } from 'es-toolkit';
import { type Phrase, PRIORITIES, type Priority } from '../../../engine/status.ts';
import type { Thing } from '../../../engine/view.ts';
import { widthOf } from '../../../terminal/render/glyphs.ts';
import { capitalise } from '../../../util/text.ts';
import type { Fact, Offer } from '../view/shrine.ts';

export type PhraseLine = readonly Phrase[];

/** The columns that a card's frame and padding take. */
export const FRAME_COLUMNS = 4;
const FRAME_ROWS = 2;

/** A smaller screen has the offers in one list. */
export const hasRoomForCards = (columns: number, rows: number): boolean => columns >= 72 && rows >= 20;

export const rowsOf = (offers: readonly Offer[]): Offer[][] =>
  Object.values(groupBy(offers, ({ row }) => row));

/** Breaks phrases into lines between their words. Each line but the first is indented. */
export function wrapPhrases(phrases: PhraseLine, width: number, indent = 0): PhraseLine[] {
  const lines: Phrase[][] = [];
  let used = 0;
  for (const [text, look] of phrases) {
    for (const word of text.split(/(?<= )(?=\S)/)) {
      if (lines.length === 0 || used + widthOf(word.trimEnd()) > width) {
        used = lines.length === 0 ? 0 : indent;
        lines.push([[' '.repeat(used), 'text']]);
      }
      lines.at(-1)?.push([word, look]);
      used += widthOf(word);
    }
  }
  return lines.map((line) =>
    line.map(([text, look], index) => [index === line.length - 1 ? text.trimEnd() : text, look]),
  );
}

/** How fully offers are set. */
interface Density {
  /** The least important rules that are shown. */
  readonly rules: Priority;
  /** Whether the labels of facts have a column to themselves. */
  readonly isAligned: boolean;
  /** Whether offers that have no facts are cards too. */
  readonly isAllCards: boolean;
}

/** From the fullest. */
const DENSITIES: readonly Density[] = [
  { rules: 'background', isAligned: true, isAllCards: true },
  { rules: 'detail', isAligned: true, isAllCards: true },
  { rules: 'detail', isAligned: true, isAllCards: false },
  { rules: 'detail', isAligned: false, isAllCards: false },
  { rules: 'essential', isAligned: false, isAllCards: false },
];
const LABEL_WIDTH = 6;

/** Some lines, with the image of a thing beside them or with none. */
export interface Paragraph {
  readonly lines: readonly PhraseLine[];
  readonly figure?: { readonly thing: Thing; readonly rows: number };
}

const heightOf = ({ lines, figure }: Paragraph): number => Math.max(lines.length, figure?.rows ?? 0);

/** With no image, a foe is shown by the letter that it has on the map. */
const tokenOf = (thing: Thing | undefined): Phrase[] =>
  thing?.role === 'foe'
    ? [
        [thing.symbol, thing],
        [' ', 'text'],
      ]
    : [];

function phrasesOf({ label, text, look, thing, rule }: Fact, rules: Priority, hasFigure: boolean): Phrase[] {
  const showsRule = rule && PRIORITIES.indexOf(rule.priority) <= PRIORITIES.indexOf(rules);
  return [
    [`${label} `.padEnd(LABEL_WIDTH), 'dim'],
    ...(hasFigure ? [] : tokenOf(thing)),
    [showsRule ? `${text}. ` : text, look],
    [showsRule ? rule.text : '', 'text'],
  ];
}

/** Images are `figureRows` tall, and at 0 there are none. */
function paragraphsOf(
  offer: Offer,
  width: number,
  { rules, isAligned }: Density,
  figureRows = 0,
): Paragraph[] {
  const paragraph = (phrases: PhraseLine, thing: Thing | undefined, indent: number): Paragraph =>
    thing && figureRows > 0
      ? {
          lines: wrapPhrases(phrases, width - 2 * figureRows - 1, indent),
          figure: { thing, rows: figureRows },
        }
      : { lines: wrapPhrases(phrases, width, indent) };
  const { about, thing, refusal } = offer;
  if (typeof about === 'string') return [paragraph([[about, refusal ? 'dim' : 'text']], thing, 0)];
  return about.map((fact) =>
    paragraph(phrasesOf(fact, rules, figureRows > 0), fact.thing, isAligned ? LABEL_WIDTH : 0),
  );
}

/** With no frame to carry it, an offer's note follows its words. */
const unframed = (offer: Offer): Offer =>
  typeof offer.about === 'string' && offer.price !== undefined && offer.note
    ? { ...offer, about: `${offer.about} ${capitalise(offer.note)}.` }
    : offer;

/** All that is said of one offer, as fully as fits in so many lines. */
export function detailsOf(offer: Offer, width: number, height: number): PhraseLine[] {
  const settings = DENSITIES.map((density) =>
    paragraphsOf(unframed(offer), width, density).flatMap(({ lines }) => lines),
  );
  return settings.find(({ length }) => length <= height) ?? settings.at(-1)?.slice(0, height) ?? [];
}

/** Offers that are side by side as cards, or else one under another with no frames. */
export interface Shelf {
  readonly offers: readonly Offer[];
  readonly isCards: boolean;
  /** What is said of each offer. */
  readonly texts: readonly (readonly Paragraph[])[];
  readonly height: number;
}

/** The columns for the name of an offer that has no frame. */
export const NAME_WIDTH = 14;

export const priceOf = ({ price, refusal }: Offer, unit: string): string =>
  [price === undefined ? [] : `${price} ${unit}`, refusal ?? []].flat().join(', ');

function shelfOf(
  offers: readonly Offer[],
  unit: string,
  width: number,
  density: Density,
  figureRows: number,
): Shelf {
  const hasFacts = offers.some(({ about }) => typeof about !== 'string');
  const isCards = hasFacts || (offers.length > 1 && density.isAllCards);
  const rows = isCards ? figureRows : Math.min(1, figureRows);
  const widthFor = (offer: Offer): number =>
    isCards ? Math.floor(width / offers.length) : width - NAME_WIDTH - widthOf(priceOf(offer, unit)) - 1;
  const texts = offers.map((offer) =>
    paragraphsOf(isCards ? offer : unframed(offer), widthFor(offer) - FRAME_COLUMNS, density, rows),
  );
  const heights = texts.map((paragraphs) => sumBy(paragraphs, heightOf));
  return { offers, isCards, texts, height: isCards ? FRAME_ROWS + Math.max(...heights) : sum(heights) };
}

export const heightOfShelves = (shelves: readonly Shelf[]): number => sumBy(shelves, ({ height }) => height);

/** The heights of image to try, from the largest. Large ones would leave a narrow card no room for its words. */
const figureRowsFor = (width: number): number[] => (width >= 100 ? [3, 2, 1] : [2, 1]);

/** Images shrink before rules are left out, and are the last to go. Undefined if even the barest cards do not fit. */
export function shelvesIn(
  offers: readonly Offer[],
  unit: string,
  { width, height }: { width: number; height: number },
  hasImages: boolean,
): Shelf[] | undefined {
  const settingsWith = (sizes: readonly number[]): Shelf[][] =>
    DENSITIES.flatMap((density) =>
      sizes.map((figureRows) => rowsOf(offers).map((row) => shelfOf(row, unit, width, density, figureRows))),
    );
  return [...settingsWith(hasImages ? figureRowsFor(width) : []), ...settingsWith([0])].find(
    (shelves) => heightOfShelves(shelves) <= height,
  );
}
