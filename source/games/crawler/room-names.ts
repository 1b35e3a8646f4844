import { range } from 'es-toolkit';
import type { Random } from '../../engine/random.ts';
import { itemAt } from '../../util/lists.ts';

const MOODS = [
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
const PLACES = [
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
  const [moods, places] = [random.shuffle(MOODS), random.shuffle(PLACES)];
  return range(count).map((index) => {
    const lap = Math.floor(index / (moods.length * places.length));
    return `${itemAt(moods, index % moods.length)} ${itemAt(places, index % places.length)}${lap > 0 ? ` ${lap + 1}` : ''}`;
  });
}
