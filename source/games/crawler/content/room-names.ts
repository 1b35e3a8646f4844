// Names for rooms, such as "Mossy Cellar". A seed's names depend on these lists exactly as they are.
import { range } from 'es-toolkit';
import type { Random } from '../../../engine/random.ts';
import { itemAt } from '../../../util/lists.ts';

const ADJECTIVES = [
  'Ashen',
  'Broken',
  'Candlelit',
  'Cold',
  'Crooked',
  'Drowned',
  'Dusty',
  'Echoing',
  'Forgotten',
  'Gilded',
  'Hollow',
  'Mossy',
  'Painted',
  'Rusted',
  'Salt',
  'Scorched',
  'Silent',
  'Sunken',
  'Weeping',
];
const NOUNS = [
  'Archive',
  'Armoury',
  'Barracks',
  'Cellar',
  'Chapel',
  'Cistern',
  'Cloister',
  'Crypt',
  'Forge',
  'Gallery',
  'Hall',
  'Kennel',
  'Larder',
  'Library',
  'Ossuary',
  'Refectory',
  'Shrine',
  'Smithy',
  'Study',
  'Tomb',
  'Treasury',
  'Vault',
  'Workshop',
];

/** Distinct names. The lists' lengths share no factor, so every pairing comes up before one repeats. */
export function roomNames(count: number, random: Random): string[] {
  const [adjectives, nouns] = [random.shuffle(ADJECTIVES), random.shuffle(NOUNS)];
  return range(count).map((index) => {
    const name = `${itemAt(adjectives, index % adjectives.length)} ${itemAt(nouns, index % nouns.length)}`;
    const timesUsed = Math.floor(index / (adjectives.length * nouns.length));
    return timesUsed > 0 ? `${name} ${timesUsed + 1}` : name;
  });
}
