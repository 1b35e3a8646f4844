// Data as it is written in a JSON or Python file, in one form for both, and the ways to look into it.

/** A value, and the offset in the file at which it starts. Numbers are kept as text. */
export type Literal = { readonly offset: number } & (
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'boolean'; readonly value: boolean }
  | { readonly kind: 'list'; readonly elements: readonly Literal[] }
  | { readonly kind: 'dict'; readonly fields: readonly Field[] }
  /** `None`, `null`, or code whose value only running it would tell. */
  | { readonly kind: 'none' }
);

/** One `key: value` of a dictionary, which runs from `offset` to `end` in the file. */
export interface Field {
  readonly key: string;
  readonly offset: number;
  readonly end: number;
  readonly value: Literal;
}

/** A piece of text, and the offset in the file at which a problem with it is reported. */
export interface LocatedText {
  readonly text: string;
  readonly offset: number;
}

/** What authors write to say that a slot is empty: ``, `None`, `n/a`, `No item here.`, `---`. */
const MEANS_NOTHING =
  /^(|none|null|nil|nothing|empty|false|n\/?a|no|no ?items?\b.*|nothing (here|useful)\b.*|-+)[.!]?$/i;
/** The key under which a dictionary gives its own name: `name`, `item_name`. */
const NAME_KEY = /^(item_?)?name$/i;

export const meansNothing = (text: string): boolean => MEANS_NOTHING.test(text);

/** A dictionary's fields. Anything else has none. */
export const fieldsOf = (literal: Literal | undefined): readonly Field[] =>
  literal?.kind === 'dict' ? literal.fields : [];

/**
 * The value under a key, given as a pattern or as a lower-case word that matches in any case.
 * If the key is repeated the last one counts, as it does in both languages.
 */
export function lookUp(literal: Literal | undefined, wanted: RegExp | string): Literal | undefined {
  const matches = (key: string): boolean =>
    typeof wanted === 'string' ? key.toLowerCase() === wanted : wanted.test(key);
  return fieldsOf(literal).findLast(({ key }) => matches(key.trim()))?.value;
}

export const textOf = (literal: Literal | undefined): string | undefined =>
  literal?.kind === 'text' ? literal.text.trim() : undefined;

/** The texts that a value lists: `Rope` in each of `'Rope'`, `['Rope']`, `{'name': 'Rope'}` and `{'Rope': 2}`. */
export function textsIn(literal: Literal | undefined): LocatedText[] {
  switch (literal?.kind) {
    case 'text':
      return [{ text: literal.text.trim(), offset: literal.offset }];
    case 'list':
      return literal.elements.filter(({ kind }) => kind !== 'list').flatMap(textsIn);
    case 'dict': {
      const name = lookUp(literal, NAME_KEY);
      if (name) return name.kind === 'text' ? textsIn(name) : [];
      return literal.fields.map(({ key, offset }) => ({ text: key, offset }));
    }
    default:
      return [];
  }
}

/** Like `textsIn`, without those such as 'None' that stand for an empty slot. */
export const meaningfulTextsIn = (literal: Literal | undefined): LocatedText[] =>
  textsIn(literal).filter(({ text }) => !meansNothing(text));
