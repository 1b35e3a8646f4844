// Sets a choice's offers in lines, as fully as the screen has room for.

import { groupBy, sum, sumBy } from 'es-toolkit';
import { type Phrase, PRIORITIES, type Priority } from '../../engine/status.ts';
import type { Fact, Offer } from '../../engine/view.ts';
import { widthOf } from '../../terminal/render/glyphs.ts';
import { capitalise } from '../../util/text.ts';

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

function factLines(
  { label, text, look, rule }: Fact,
  width: number,
  { rules, isAligned }: Density,
): PhraseLine[] {
  const showsRule = rule && PRIORITIES.indexOf(rule.priority) <= PRIORITIES.indexOf(rules);
  const phrases: Phrase[] = [
    [`${label} `.padEnd(LABEL_WIDTH), 'dim'],
    [showsRule ? `${text}. ` : text, look],
    [showsRule ? rule.text : '', 'text'],
  ];
  return wrapPhrases(phrases, width, isAligned ? LABEL_WIDTH : 0);
}

const aboutLines = ({ about, refusal }: Offer, width: number, density: Density): PhraseLine[] =>
  typeof about === 'string'
    ? wrapPhrases([[about, refusal ? 'dim' : 'text']], width)
    : about.flatMap((fact) => factLines(fact, width, density));

/** With no frame to carry it, an offer's note follows its words. */
const unframed = (offer: Offer): Offer =>
  typeof offer.about === 'string' && offer.price !== undefined && offer.note
    ? { ...offer, about: `${offer.about} ${capitalise(offer.note)}.` }
    : offer;

/** All that is said of one offer, as fully as fits in so many lines. */
export function detailsOf(offer: Offer, width: number, height: number): PhraseLine[] {
  const settings = DENSITIES.map((density) => aboutLines(unframed(offer), width, density));
  return settings.find(({ length }) => length <= height) ?? settings.at(-1)?.slice(0, height) ?? [];
}

/** Offers that are side by side as cards, or else one under another with no frames. */
export interface Shelf {
  readonly offers: readonly Offer[];
  readonly isCards: boolean;
  /** What is said of each offer. */
  readonly texts: readonly (readonly PhraseLine[])[];
  readonly height: number;
}

/** The columns for the name of an offer that has no frame. */
export const NAME_WIDTH = 14;

export const priceOf = ({ price, refusal }: Offer, unit: string): string =>
  [price === undefined ? [] : `${price} ${unit}`, refusal ?? []].flat().join(', ');

function shelfOf(offers: readonly Offer[], unit: string, width: number, density: Density): Shelf {
  const hasFacts = offers.some(({ about }) => typeof about !== 'string');
  const isCards = hasFacts || (offers.length > 1 && density.isAllCards);
  const widthFor = (offer: Offer): number =>
    isCards ? Math.floor(width / offers.length) : width - NAME_WIDTH - widthOf(priceOf(offer, unit)) - 1;
  const texts = offers.map((offer) =>
    aboutLines(isCards ? offer : unframed(offer), widthFor(offer) - FRAME_COLUMNS, density),
  );
  const heights = texts.map(({ length }) => length);
  return { offers, isCards, texts, height: isCards ? FRAME_ROWS + Math.max(...heights) : sum(heights) };
}

export const heightOfShelves = (shelves: readonly Shelf[]): number => sumBy(shelves, ({ height }) => height);

/** Undefined if even the barest cards do not fit. */
export const shelvesIn = (
  offers: readonly Offer[],
  unit: string,
  width: number,
  height: number,
): Shelf[] | undefined =>
  DENSITIES.map((density) => rowsOf(offers).map((row) => shelfOf(row, unit, width, density))).find(
    (shelves) => heightOfShelves(shelves) <= height,
  );
