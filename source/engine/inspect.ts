// The typed `inspect`: of everything in view, of a direction or bearing, or of a thing by its name.

import { uniq } from 'es-toolkit';
import { capitalise, foldText, misspellingOf, quote } from '../util/text.ts';
import { parseSteps } from './commands.ts';
import { listSightings, ruleOf, type WhereIs } from './describe.ts';
import { DIRECTION_NAMES, type Direction } from './space.ts';
import type { Sighting, Thing } from './view.ts';

/** A count of tiles. Four digits cross any map. */
const COUNT = /^\d{1,4}$/;
/** What separates the words of a bearing: a space, a comma, or nothing after a count, as in "2n, 1e". */
const BEARING_GAP = /[ ,]+|(?<=\d)(?=[a-z])/;

/** The steps in "n", "north east" or "2 north, 1 east", and none for "here". Undefined for any other text. */
function parseBearing(text: string): Direction[] | undefined {
  if (text === 'here') return [];
  const steps: Direction[] = [];
  let count: number | undefined;
  for (const word of text.split(BEARING_GAP)) {
    const [direction] = parseSteps([word]) ?? [];
    if (direction) {
      steps.push(...Array<Direction>(count ?? 1).fill(direction));
      count = undefined;
    } else if (count === undefined && COUNT.test(word)) count = Number(word);
    else return undefined;
  }
  return count === undefined ? steps : undefined;
}

/** The things of that whole name, or failing any, those with it as a word: "exit" finds "locked exit". */
export function thingsNamed(name: string, things: readonly Thing[]): Thing[] {
  const exact = things.filter((thing) => foldText(thing.name) === name);
  return exact.length > 0 ? exact : things.filter((thing) => foldText(thing.name).split(' ').includes(name));
}

/** The first of some sightings that goes by a name. */
export function nearestNamed(name: string, sightings: readonly Sighting[]): Sighting | undefined {
  const things = sightings.map(({ thing }) => thing);
  const named = new Set(thingsNamed(name, things));
  return sightings.find(({ thing }) => named.has(thing));
}

/** Where each thing of one kind is, and then its rule. */
export function describeKind(name: string, inView: readonly Sighting[], whereIs: WhereIs): string {
  const ofKind = inView.filter(({ thing }) => thing.name === name);
  const rules = uniq(ofKind.flatMap(({ thing }) => thing.rule ?? []));
  return [`${capitalise(listSightings(ofKind, whereIs))}.`, ...rules].join(' ');
}

/** What `inspect` needs to be told of a map. */
interface Inspectable {
  readonly glossary: readonly Thing[];
  readonly whereIs: WhereIs;
  /** What lies at the end of some steps from the player. */
  describeWay(steps: readonly Direction[]): string[];
  /** Undefined if the map shows nothing of that name. */
  describeNamed(name: string): string[] | undefined;
  /** All that `describeNamed` would find, for correcting a slip. */
  knownNames(): string[];
}

function describeMissing(name: string, { glossary, knownNames }: Inspectable): string[] {
  const rules = uniq(thingsNamed(name, glossary).flatMap(ruleOf));
  if (rules.length > 0) return [`You see no ${name}.`, ...rules];
  const names = [...knownNames(), ...glossary.map((thing) => thing.name), ...Object.values(DIRECTION_NAMES)];
  const meant = misspellingOf(name, names);
  const advice = meant
    ? `Did you mean inspect ${meant}?`
    : 'Give a name or a direction, such as inspect north.';
  return [`You see nothing called ${quote(name)}. ${advice}`];
}

export function inspect(topic: string, inView: readonly Sighting[], map: Inspectable): string[] {
  if (topic === '') {
    const names = uniq(inView.map(({ thing }) => thing.name));
    if (names.length === 0) return ['Nothing is in view.'];
    return names.map((name) => describeKind(name, inView, map.whereIs));
  }
  const steps = parseBearing(topic);
  return steps ? map.describeWay(steps) : (map.describeNamed(topic) ?? describeMissing(topic, map));
}
