// Seeded chance. Nothing in a game may use Math.random, or its seed would not give the same game again.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Random } from '../bot-api.ts';

export type { Random };

const KEY = Symbol('key');

/**
 * One of the four 32-bit words of a generator's state: FNV-1a, then MurmurHash3's final mix. Without hashing, the
 * seeds 1, 2 and 3 would give nearly equal first draws.
 */
function hash(text: string, word: number): number {
  let value = 0x811c9dc5 ^ Math.imul(word, 0x9e3779b9);
  for (let index = 0; index < text.length; index++)
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/**
 * The chance for one purpose in one game, such as `randomFor(seed, 'level', 3)`. Each purpose has its own
 * stream, so a saved state needs only the seed, and one draw never disturbs another.
 */
export const randomFor = (seed: string, ...purpose: readonly (string | number)[]): Random =>
  randomFromKey(`${seed}/${purpose.join('/')}`);

/** The text that names a stream. From it, `randomFromKey` makes the same stream in another process. */
export const keyOf = (random: Random): string => Reflect.get(random, KEY);

export function randomFromKey(key: string): Random & { readonly [KEY]: string } {
  let generator: RandomGenerator | undefined;
  const int = (min: number, max: number): number => {
    // Most streams are never drawn from, so the hashing waits for the first draw.
    generator ??= xoroshiro128plusFromState([1, 2, 3, 4].map((word) => hash(key, word)));
    return uniformInt(generator, min, max);
  };
  return {
    [KEY]: key,
    int,
    pick: (choices) => (choices.length === 0 ? undefined : choices[int(0, choices.length - 1)]),
    shuffle<T>(items: readonly T[]): T[] {
      // The "inside-out" Fisher–Yates shuffle, which builds a copy.
      const shuffled: T[] = [];
      for (const item of items) {
        const index = int(0, shuffled.length);
        shuffled.push(shuffled[index] as T);
        shuffled[index] = item;
      }
      return shuffled;
    },
  };
}
