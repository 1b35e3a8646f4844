// A status that suits most games, made from the view alone: the room, the score, the inventory, what is in view,
// the rules of those things, and the party.

import { partition, sortBy, uniq, uniqBy } from 'es-toolkit';
import { countEach } from '../util/lists.ts';
import { ruleOf } from './describe.ts';
import type { Place } from './events.ts';
import {
  fits,
  joinPhrases,
  type Phrase,
  type PhraseLook,
  type Priority,
  row,
  type Section,
  type StatusContext,
  type StatusLine,
  type StatusRow,
} from './status.ts';
import type { Sighting, Status, Thing, View } from './view.ts';

/** So many foes are listed before the panel's details are. */
const NEAREST_FOES = 3;
/** A symbol of up to two characters, and a space. */
const SYMBOL_WIDTH = 3;
/** The priorities of the inventory's first lines. The rest give way to the foes in view. */
const FIRST_ITEMS: readonly Priority[] = ['essential', 'detail', 'detail'];
/** The bar cuts a name to this many cells. */
const LONGEST_IN_BAR = 10;

/** The keys that would get there: "2↑ 3→". A room has no such way. */
export function formatWay(from: Place, to: Place): string {
  if (!('x' in from && 'x' in to)) return '';
  const along = (offset: number, forward: string, back: string): string =>
    offset === 0 ? '' : `${Math.abs(offset)}${offset > 0 ? forward : back}`;
  return `${along(to.y - from.y, '↓', '↑')} ${along(to.x - from.x, '→', '←')}`.trim() || 'here';
}

/** Whether something in view can strike a tile before the player's next turn. */
export function canStrike({ scene }: View, { place }: Sighting, target: Place): boolean {
  if (scene.kind !== 'tiles' || !('x' in place && 'x' in target)) return false;
  const attackers = scene.tileAt(target.x, target.y)?.attackers ?? [];
  return attackers.some(({ at }) => at.x === place.x && at.y === place.y);
}

export const threatensPlayer = (view: View, foe: Sighting): boolean => canStrike(view, foe, view.scene.focus);

const formatScore = ({ score: { have, need } }: View): string =>
  need === undefined ? `${have}` : `${have} / ${need}`;

/** What is carried, with the key before each thing that has one: "[1] potion". */
const carried = ({ inventory, usables }: View, { keyPrefix }: StatusContext): string[] =>
  inventory.map((item) => keyPrefix(usables.findIndex(({ label }) => label === item)) + item);

function roomSection({ room }: View, { wrap }: StatusContext): Section {
  const [first = '', ...rest] = wrap(room, 0);
  const second = rest.length > 0 ? [row('detail', [[[rest.join(' '), 'strong']]])] : [];
  return { heading: 'Room', rows: [row('essential', [[[first, 'strong']]]), ...second] };
}

function scoreSection(view: View, { width }: StatusContext): Section {
  const { label, have, need } = view.score;
  const figures = row('essential', [[[label, 'text']], [[formatScore(view), 'accent']]]);
  if (!need) return { rows: [figures] };
  const filled = Math.min(width, Math.floor((width * have) / need));
  const meter: Phrase[] = [
    ['■'.repeat(filled), have >= need ? 'good' : 'accent'],
    ['□'.repeat(width - filled), 'border'],
  ];
  return { rows: [figures, row('detail', [meter])] };
}

/** Items that fit side by side share a line. */
function pack(items: readonly string[], context: StatusContext): string[][] {
  const lines: string[][] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last && fits(context, [[[[...last, item].join(', '), 'text']]])) last.push(item);
    else lines.push([item]);
  }
  return lines;
}

function inventorySection(view: View, context: StatusContext): Section {
  // The end of the list may be cut off, so the newest items come first, unless keys number them.
  const items = view.usables.length > 0 ? carried(view, context) : carried(view, context).toReversed();
  const lines = items.length <= context.height / 6 ? items.map((item) => [item]) : pack(items, context);
  const rows = lines.map((line, index) => ({
    count: line.length,
    ...row(FIRST_ITEMS[index] ?? 'longList', [[[line.join(', '), 'nouns']]]),
  }));
  return {
    heading: 'Inventory',
    count: items.length,
    rows: rows.length > 0 ? rows : [row('essential', [[['—', 'dim']]])],
  };
}

/** A row for each foe, those that threaten the player first, and one for the nearest of each other kind of thing. */
function inViewSection(view: View): Section {
  const { inView, scene } = view;
  const lineFor = ({ thing, place }: Sighting, count: number): StatusLine => [
    [
      [thing.symbol.padEnd(2), thing],
      [` ${thing.name}`, thing.role === 'foe' ? 'strong' : 'nouns'],
      [count > 1 ? ` ×${count}` : '', 'dim'],
      [thing.state ? ` ${thing.state}` : '', 'dim'],
    ],
    [[formatWay(scene.focus, place), 'text']],
  ];
  const [foes, others] = partition(inView, ({ thing }) => thing.role === 'foe');
  const [threats, otherFoes] = partition(foes, (foe) => threatensPlayer(view, foe));
  const counts = countEach(others.map(({ thing }) => thing.name));
  const rows = [
    ...threats.map((foe) => row('threats', lineFor(foe, 1))),
    ...otherFoes.map((foe, index) =>
      row(threats.length + index < NEAREST_FOES ? 'nearestFoes' : 'otherFoes', lineFor(foe, 1)),
    ),
    ...uniqBy(others, ({ thing }) => thing.name).map((nearest) =>
      row('thingsInView', lineFor(nearest, counts.get(nearest.thing.name) ?? 1)),
    ),
  ];
  return { heading: 'In view', count: rows.length, rows: rows.map((each) => ({ count: 1, ...each })) };
}

/** Wrapped text, with a label in the margin of its first line. */
function labelledLines(label: Phrase, text: string, look: PhraseLook, context: StatusContext): StatusLine[] {
  const padding = ' '.repeat(Math.max(0, SYMBOL_WIDTH - context.widthOf(label[0])));
  return context
    .wrap(text, SYMBOL_WIDTH)
    .map((line, index) => [
      index === 0 ? [label, [padding + line, look]] : [[' '.repeat(SYMBOL_WIDTH) + line, look]],
    ]);
}

/** The rules of what is in view and, in a tall panel, the goal and the rules of everything else. */
function rulesSections(view: View, context: StatusContext): Section[] {
  const { goal, glossary } = view.guide;
  const things = uniq(view.inView.map(({ thing }) => thing));
  const withRules = things.filter(({ role, rule }) => rule && role !== 'ally');
  // They are in the order of their names, which no move changes.
  const explained = uniqBy(sortBy(withRules, ['name']), ({ rule }) => rule);
  const hasOneRule = uniqBy(things, ({ rule }) => rule).length === 1;

  const ruleText = (thing: Thing): string => ruleOf(thing).join(' ');
  const dimLines = (text: string): StatusLine[] => context.wrap(text, 0).map((line) => [[[line, 'dim']]]);
  const namedRule = (thing: Thing, look: PhraseLook): StatusLine[] =>
    labelledLines([thing.symbol.padEnd(2), thing], ruleText(thing), look, context);

  function ruleRow(thing: Thing): StatusRow {
    const priority = thing.role === 'foe' ? 'rulesOfFoes' : 'rulesOfThings';
    if (!context.isTall && hasOneRule)
      return row(priority, ...labelledLines(['', 'dim'], thing.rule ?? '', 'dim', context));
    // A rule that many things share, such as every item, goes by the glossary's word for them.
    const shared = thing.role === 'foe' ? undefined : glossary.find(({ rule }) => rule === thing.rule);
    const named = { ...thing, name: shared?.name ?? thing.name };
    // A short panel has the rules right under the list, where a symbol would look like one more thing.
    return row(priority, ...(context.isTall ? namedRule(named, 'text') : dimLines(ruleText(named))));
  }

  const rows = partition(explained, ({ role }) => role === 'foe')
    .flat()
    .map(ruleRow);
  if (!context.isTall) return [{ rows }];
  const unseen = glossary.filter(
    ({ name, rule }) => !explained.some((each) => each.name === name || each.rule === rule),
  );
  return [
    { heading: 'Rules', rows },
    { heading: 'Goal', rows: [row('background', ...dimLines(goal))] },
    { heading: 'Field guide', rows: unseen.map((thing) => row('background', ...namedRule(thing, 'dim'))) },
  ];
}

function progressSection({ party, seat, level }: View, { turn }: StatusContext): Section {
  const members = party.map(({ token, name, note }, index) =>
    row(index === seat ? 'turn' : 'longList', [
      [
        [token.symbol.padEnd(2), token],
        [` ${name}`, index === seat ? 'strong' : 'dim'],
      ],
      [[note, 'dim']],
    ]),
  );
  const levelText = level ? `Level ${level.number}/${level.count}` : '';
  return {
    heading: party.length > 1 ? 'Party' : 'Progress',
    rows: [...members, row('turn', [[[`Turn ${turn}`, 'text']], [[levelText, 'text']]])],
  };
}

function bar(view: View, context: StatusContext): StatusLine[] {
  const { turn, label, truncate } = context;
  const player = view.party[view.seat];
  const score: Phrase = [`${view.score.label} ${formatScore(view)}`, 'accent'];
  const items: Phrase[] = [
    ['Inventory ', 'dim'],
    [carried(view, context).join(', ') || '—', 'nouns'],
  ];
  // A game with a caption has its warning in the log.
  const warning = view.caption.length === 0 && view.warning;
  const level = view.level ? ` L${view.level.number}/${view.level.count}` : '';
  return [
    [
      [
        ['Room ', 'dim'],
        [view.room, 'strong'],
      ],
      joinPhrases([label, [score]], '  '),
    ],
    [items, player ? [[`${truncate(player.name, LONGEST_IN_BAR)} ${player.note}`.trim(), 'text']] : []],
    [[warning ? [warning, 'danger'] : [view.objective, 'good']], [[`Turn ${turn}${level}`, 'dim']]],
  ];
}

export const USUAL_STATUS: Status = {
  panel: (view, context) => [
    roomSection(view, context),
    scoreSection(view, context),
    inventorySection(view, context),
    inViewSection(view),
    ...rulesSections(view, context),
    progressSection(view, context),
  ],
  bar,
};

/** The parts of a view that a simple game need not think about. Spread this first, and set the rest. */
export const EMPTY_VIEW = {
  status: USUAL_STATUS,
  setup: '',
  legend: [],
  inView: [],
  usables: [],
  inventory: [],
  party: [],
  caption: [],
  threats: 0,
  inDanger: false,
  action: undefined,
} as const satisfies Partial<View>;
