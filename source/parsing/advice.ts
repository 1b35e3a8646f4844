// What to tell an author whose file has a name that its format does not.
import { foldText, formatList, misspellingOf, quote } from '../util/text.ts';

/** Other words that authors try, by the real name that each stands for. */
export type Synonyms = Readonly<Record<string, readonly string[]>>;

/** The real name that this one is a misspelling or a synonym of. */
export function nearestName(
  name: string,
  real: readonly string[],
  synonyms: Synonyms = {},
): string | undefined {
  return misspellingOf(name, real) ?? real.find((each) => synonyms[each]?.includes(foldText(name)));
}

/** The end of a warning: the nearest real name, or all of them if none is near. */
export function adviceOn(name: string, real: readonly string[], synonyms?: Synonyms): string {
  const nearest = nearestName(name, real, synonyms);
  return nearest === undefined
    ? `use ${formatList(real.map(quote), 'or')}`
    : `did you mean ${quote(nearest)}?`;
}
