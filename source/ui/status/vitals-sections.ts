// What the vitals panel has to show, section by section, as rows to paint.
import { groupBy, partition, uniqBy } from 'es-toolkit';
import memoizeOne from 'memoize-one';
import type { PartyMember, Sighting, Thing, View } from '../../engine/view.ts';
import type { Snapshot } from '../../match/session.ts';
import { truncate, widthOf, wrap } from '../../terminal/render/glyphs.ts';
import type { Style } from '../../terminal/render/surface.ts';
import { itemAt, memoizeWeak } from '../../util/lists.ts';
import { capitalise } from '../../util/text.ts';
import type { Keymap } from '../keymap/keymap.ts';
import { type Palette, thingStyle } from '../palettes.ts';
import { type Ends, lineWidth, type StyledLine } from '../styled-line.ts';
import type { Block, Priority, Section } from './sections.ts';
import {
  actionsLine,
  countdownLine,
  heartsLine,
  keyLine,
  levelLabel,
  scoreLine,
  stepsLine,
  usableRows,
} from './vitals.ts';
import { ARROWS, formatSeed, formatTurn, formatWay } from './wording.ts';

/** What every section is set with. */
export interface VitalsFormat {
  readonly width: number;
  readonly palette: Palette;
  readonly keymap: Keymap;
  readonly seed: string;
  readonly glossary: readonly Thing[];
  /** Whether there are rows enough for headings over the relics, and for their rules. */
  readonly isTall: boolean;
}

export type PaintedSection = Section<readonly Ends[]>;
type PaintedBlock = Block<readonly Ends[]>;

const NEAREST_FOES = 3;
const SHORTEST_CUT_NAME = 4;
const INDENT = '  ';

const block = (priority: Priority, ...content: Ends[]): PaintedBlock => ({
  priority,
  rows: content.length,
  content,
});

const rowsOfProse = (rows: readonly string[], style: Style, indent = ''): Ends[] =>
  rows.map((row) => [[[indent + row, style]], []]);

/** A thing's rule is shown on every move, and set in rows once. */
const ruleRowsOf = memoizeWeak(({ rule = '' }: Thing) =>
  memoizeOne((width: number, style: Style) => rowsOfProse(wrap(rule, width - INDENT.length), style, INDENT)),
);

const ruleRows = (thing: Thing, { palette, width }: VitalsFormat): Ends[] =>
  ruleRowsOf(thing)(width, palette.dim);

function memberRow(member: PartyMember, isFollowed: boolean, { palette, width }: VitalsFormat): Ends {
  const { token, name, hearts } = member;
  const right = [
    ...heartsLine(hearts, palette),
    [' ', palette.dim] as const,
    ...actionsLine(member, palette),
  ];
  const room = width - lineWidth(right) - token.symbol.length - 2;
  // Half of "Player 2" says less than the token alone.
  const isShown = widthOf(name) <= room || (room >= SHORTEST_CUT_NAME && !/ \d+$/.test(name));
  return [
    [
      [token.symbol, thingStyle(token, palette)],
      [isShown ? ` ${name}` : '', isFollowed ? palette.strong : palette.dim],
    ],
    right,
  ];
}

function partyRows({ party, seat }: View, format: VitalsFormat): Ends[] {
  if (party.length > 1) return party.map((member, index) => memberRow(member, index === seat, format));
  const { palette, width } = format;
  const me = itemAt(party, seat);
  const [hearts, actions] = [heartsLine(me.hearts, palette), actionsLine(me, palette)];
  const labelled: StyledLine = [['Actions ', palette.text], ...actions];
  return [[hearts, me.note === '' && lineWidth(hearts) + lineWidth(labelled) < width ? labelled : actions]];
}

function vitals(view: View, format: VitalsFormat): PaintedSection {
  const { palette } = format;
  const { countdown, boss } = view;
  const rows: Ends[] = [...partyRows(view, format), [scoreLine(view, palette), keyLine(view, palette)]];
  if (countdown) rows.push([countdownLine(countdown, palette), []]);
  if (countdown?.steps !== undefined) rows.push([stepsLine(countdown, palette), []]);
  if (boss) rows.push([[[capitalise(boss.thing.name), palette.strong]], heartsLine(boss.hearts, palette)]);
  return { blocks: rows.map((row) => block('essential', row)) };
}

function relics(view: View, format: VitalsFormat): PaintedSection {
  const { palette, keymap, width, glossary, isTall } = format;
  const passives = view.inventory.filter((item) => !view.usables.some(({ label }) => label === item));
  const ruleFor = (name: string | undefined): PaintedBlock[] => {
    const relic = isTall ? glossary.find((thing) => thing.name === name) : undefined;
    return relic?.rule ? [block('rulesOfThings', ...ruleRows(relic, format))] : [];
  };
  const abilities = usableRows(view, keymap, palette).flatMap((row, index) => [
    block('essential', row),
    ...ruleFor(view.usables[index]?.label),
  ]);
  const named = isTall ? passives : passives.length > 0 ? [passives.map(capitalise).join(', ')] : [];
  const others = named.flatMap((name) => [
    block('detail', ...rowsOfProse(wrap(capitalise(name), width), palette.roles.gear)),
    ...ruleFor(name),
  ]);
  return { ...(isTall && { heading: 'Relics' }), blocks: [...abilities, ...others] };
}

function foeRow(
  { thing, place }: Sighting,
  count: number,
  view: View,
  { palette, width }: VitalsFormat,
): Ends {
  const left: StyledLine = [
    [thing.symbol, thingStyle(thing, palette)],
    [` ${thing.name}`, thing.pose === 'asleep' ? palette.text : palette.strong],
    [count > 1 ? ` ×${count}` : '', palette.dim],
  ];
  const way: StyledLine = [[count > 1 ? '' : formatWay(view.scene.focus, place), palette.text]];
  const intent = thing.heading ? `aims ${ARROWS[thing.heading]}` : thing.pose === 'primed' && 'winds up';
  if (!intent && !thing.state) return [left, way];
  // The map shows where a foe is, so in a narrow panel its state comes before the way to it.
  const state: StyledLine = [intent ? [` ${intent}`, palette.danger] : [` ${thing.state}`, palette.dim]];
  return lineWidth([...left, ...state, ...way]) < width
    ? [[...left, ...state], way]
    : [[...left, ...state], []];
}

/** A row for each foe that is awake and for each kind of sleeper, with a rule under the first of each kind. */
function foes(view: View, format: VitalsFormat): PaintedSection {
  const all = view.inView.filter(({ thing }) => thing.role === 'foe');
  const [asleep, awake] = partition(all, ({ thing }) => thing.pose === 'asleep');
  const groups = [...awake.map((foe) => [foe]), ...Object.values(groupBy(asleep, ({ thing }) => thing.name))];
  const explained = uniqBy([...awake, ...asleep], ({ thing }) => thing.name);
  const blocks = groups.flatMap((group, index) => {
    const foe = itemAt(group, 0);
    const isAwake = index < awake.length;
    const priority = !isAwake ? 'thingsInView' : index < NEAREST_FOES ? 'nearestFoes' : 'longList';
    const row = block(priority, foeRow(foe, group.length, view, format));
    if (!foe.thing.rule || !explained.includes(foe)) return [row];
    const rule = ruleRows(foe.thing, format);
    // The nearest foe's rule matters more than the rows of foes far off.
    return [
      row,
      block(index === 0 && isAwake ? 'otherFoes' : isAwake ? 'rulesOfFoes' : 'background', ...rule),
    ];
  });
  return { heading: 'Foes', count: all.length, blocks };
}

function seedLines(seed: string, view: View, width: number): string[] {
  const full = `Seed ${formatSeed(seed, view)}`;
  if (widthOf(full) <= width || view.edition === undefined) return [truncate(full, width)];
  const short = `Seed ${seed} · ed. ${view.edition}`;
  return widthOf(short) <= width ? [short] : [truncate(`Seed ${seed}`, width), `Edition ${view.edition}`];
}

function progress({ view, progress }: Snapshot, { palette, seed, width }: VitalsFormat): PaintedSection {
  const dim = (text: string): Ends => [[[text, palette.dim]], []];
  return {
    blocks: [
      block('turn', [[[levelLabel(view), palette.strong]], [[formatTurn(progress), palette.text]]]),
      block('detail', dim(capitalise(view.setup?.join(', ') ?? ''))),
      ...(seed ? [block('detail', ...seedLines(seed, view, width).map(dim))] : []),
    ],
  };
}

/** From the top. The last sits at the panel's foot. */
export const vitalsSections = (snapshot: Snapshot, format: VitalsFormat): PaintedSection[] => [
  vitals(snapshot.view, format),
  relics(snapshot.view, format),
  foes(snapshot.view, format),
  progress(snapshot, format),
];
