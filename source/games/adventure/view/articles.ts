// Puts the right word before an item's name: "a Sieve", "an Apron", "some Boots", "The Ring".

/** A name that brings its own: "The Ring", "an old boot", "two tanks", "Ada's key". */
const HAS_DETERMINER = /^(the|an?|some|your|my|two|three|\d+) |^\S+['’]s /i;
/** Where the noun that matters has ended: the " of Fire" of "Tomes of Fire". */
const TRAILING_PHRASE = / (of|with|for|from|the) .*/i;
/** "Boots", but not "Compass", "Cactus" or "Atlas". */
const PLURAL = /[^suia\W]s$/i;
/** "Apron" and "Hourglass", but not "Uniform", "Used Match" or "One-way Ticket". */
const VOWEL_SOUND = /^(?!uni[^dnm]|us[eb]|uk|ut[ei]|eu|one\b)[aeiou]|^(hour|hono|heir)/i;

export function withArticle(name: string): string {
  if (HAS_DETERMINER.test(name)) return name;
  if (PLURAL.test(name.replace(TRAILING_PHRASE, ''))) return `some ${name}`;
  return `${VOWEL_SOUND.test(name) ? 'an' : 'a'} ${name}`;
}
