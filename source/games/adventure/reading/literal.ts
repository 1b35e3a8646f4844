/** A piece of data from a JSON or Python file, and its offset there. Both readers boil down to this. */
export type Literal = { readonly offset: number } & (
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'flag'; readonly on: boolean }
  | { readonly kind: 'list'; readonly items: readonly Literal[] }
  | { readonly kind: 'dict'; readonly fields: readonly Field[] }
  /** `None`, `null`, or code whose value only running it would tell. */
  | { readonly kind: 'nothing' }
);

export interface Field {
  readonly key: string;
  readonly offset: number;
  readonly end: number;
  readonly value: Literal;
}

export interface Mention {
  readonly text: string;
  readonly offset: number;
}

const NOTHING_WORDS =
  /^(|none|null|nil|nothing|empty|false|n\/?a|no|no ?items?\b.*|nothing (here|useful)\b.*|-+)[.!]?$/i;

export const fieldsOf = (literal: Literal | undefined): readonly Field[] =>
  literal?.kind === 'dict' ? literal.fields : [];

export const fieldOf = (literal: Literal | undefined, key: RegExp): Literal | undefined =>
  fieldsOf(literal).findLast((field) => key.test(field.key.trim()))?.value;

export const textOf = (literal: Literal | undefined): string | undefined =>
  literal?.kind === 'text' ? literal.text.trim() : undefined;

/** Every name in a text, a list of them, or a dictionary with a name. */
export function namesIn(literal: Literal | undefined): Mention[] {
  if (literal?.kind === 'text') return [{ text: literal.text.trim(), offset: literal.offset }];
  if (literal?.kind === 'list')
    return literal.items.flatMap((item) => (item.kind === 'list' ? [] : namesIn(item)));
  const name = fieldOf(literal, /^(item_?)?name$/i);
  if (name) return name.kind === 'text' ? namesIn(name) : [];
  return fieldsOf(literal).map(({ key, offset }) => ({ text: key, offset }));
}

export const meansNothing = (text: string): boolean => NOTHING_WORDS.test(text);

export const thingsIn = (literal: Literal | undefined): Mention[] =>
  namesIn(literal).filter(({ text }) => !meansNothing(text));
