// The status panel of a run: the room, hearts and gold, the time that is left, the inventory, the foes and the stakes.

import { groupBy, partition, range, sumBy, uniqBy } from 'es-toolkit';
import { ARROWS } from '../../../engine/space.ts';
import {
  fits,
  joinPhrases,
  PANEL_BORDER_ROWS,
  type Phrase,
  type Priority,
  row,
  type Section,
  type StatusContext,
  type StatusLine,
  type StatusRow,
  textOf,
} from '../../../engine/status.ts';
import { canStrike, formatWay, threatensPlayer } from '../../../engine/usual-status.ts';
import type { Sighting, View } from '../../../engine/view.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { neighbours } from '../../../grid/geometry.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise, formatNumber } from '../../../util/text.ts';
import { FOES } from '../content/foes.ts';
import { zoneOf } from '../content/perils.ts';
import { CURSES, prizeName } from '../content/rewards.ts';
import { cursesTaken, twistAt } from '../content/twists.ts';
import type { UsableAbility } from './forecasts.ts';
import { usablesOf } from './forecasts.ts';
import type { DescentKnowledge } from './knowledge.ts';
import {
  abilityLabel,
  actionsOf,
  briefAbility,
  firstThatFits,
  goalHeartsOf,
  goldOf,
  heartsOf,
  keyOf,
  passivesOf,
  roomLabels,
  scorePhrases,
  streakPhrase,
  timeLeft,
} from './readouts.ts';
import { featOn, isInRun, levelLabel, noteOn, prizeOn } from './status.ts';
import { glossary, tokenFor } from './things.ts';

const SHORTEST_CUT_NAME = 4;
const INDENT = '  ';
function memberLine(knowledge: DescentKnowledge, seat: Seat, { width, widthOf }: StatusContext): StatusLine {
  const player = itemAt(knowledge.board.players, seat);
  const { name } = player;
  const token = tokenFor(knowledge, seat);
  const right: Phrase[] = [...heartsOf(player), [' ', 'dim'], ...actionsOf(player)];
  const room = width - widthOf(textOf(right)) - token.symbol.length - 2;
  // Half of "Player 2" says less than the token alone.
  const isShown = widthOf(name) <= room || (room >= SHORTEST_CUT_NAME && !/ \d+$/.test(name));
  const nameLook = seat === knowledge.seat ? 'strong' : 'dim';
  return [
    [
      [token.symbol, token],
      [isShown ? ` ${name}` : '', nameLook],
    ],
    right,
  ];
}

function partyLines(knowledge: DescentKnowledge, context: StatusContext): StatusLine[] {
  const { players } = knowledge.board;
  if (players.length > 1) return players.map((_, seat) => memberLine(knowledge, seat, context));
  const me = itemAt(players, 0);
  const label: Phrase = [noteOn(me) === '' ? 'Actions ' : '', 'text'];
  return [firstThatFits(context, [heartsOf(me), [label, ...actionsOf(me)]], [heartsOf(me), actionsOf(me)])];
}

function roomSection(knowledge: DescentKnowledge, view: View, context: StatusContext): Section {
  // Feats and curses name the rounds of a floor, which begin again at 1.
  const time = isInRun(knowledge) ? `Round ${knowledge.board.round}` : `Turn ${context.turn}`;
  const progress = row('turn', [[[levelLabel(knowledge), 'text']], [[time, 'text']]]);
  if (context.isTall)
    return { heading: 'Room', rows: [row('essential', [[[view.room, 'strong']]]), progress] };
  const labels = roomLabels(view);
  const label = labels.find((each) => fits(context, [each])) ?? itemAt(labels, labels.length - 1);
  return { rows: [row('essential', [label]), progress] };
}

function vitalsSection(knowledge: DescentKnowledge, context: StatusContext): Section {
  const fighter = goalHeartsOf(knowledge);
  const rows = [
    ...partyLines(knowledge, context).map((line) => row('essential', line)),
    row('essential', [goldOf(knowledge), keyOf(knowledge)]),
    ...timeLeft(knowledge).map((phrases, index) => row(index === 0 ? 'threats' : 'turn', [phrases])),
  ];
  if (fighter) rows.push(row('threats', [[[capitalise(fighter.name), 'strong']], fighter.hearts]));
  return { heading: context.isTall ? 'Party' : undefined, rows };
}

const ruleLines = (rule: string, { wrap }: StatusContext): StatusLine[] =>
  wrap(rule, INDENT.length).map((line) => [[[INDENT + line, 'dim']]]);

const FEAT_LOOKS = { open: 'dim', done: 'good', missed: 'danger' } as const;

/** What there is to win and lose: the score, the floor's feat and prize, the curses, and who waits below. */
function stakesSection(knowledge: DescentKnowledge, context: StatusContext): Section {
  const { board, deepPoints, boss } = knowledge;
  if (!isInRun(knowledge)) return { rows: [] };
  const named = (label: string, name: string): Phrase[] => [
    [`${label} `, 'dim'],
    [name, 'nouns'],
  ];
  const ruleRow = (rule: string): StatusRow => row('rulesOfThings', ...ruleLines(rule, context));
  const score = scorePhrases(knowledge);
  const rows = [
    row(
      'turn',
      firstThatFits(
        context,
        [score, [streakPhrase(knowledge, 'streak ')]],
        [score, [streakPhrase(knowledge, '')]],
      ),
    ),
  ];
  const zone = zoneOf(knowledge);
  if (zone === 'deep')
    rows.push(
      row('turn', [
        [
          ['At stake', 'nouns'],
          [` ${formatNumber(deepPoints)}`, 'accent'],
        ],
      ]),
    );

  const feat = featOn(board);
  if (feat) {
    const state: Phrase[] = [[feat.state, FEAT_LOOKS[feat.state]]];
    rows.push(
      row('turn', firstThatFits(context, [named('Feat', feat.name), state], [[[feat.name, 'nouns']], state])),
    );
    if (feat.state === 'open') rows.push(ruleRow(feat.rule));
  }
  const prize = prizeOn(board);
  if (prize)
    rows.push(
      row('detail', [
        [
          ['Prize ', 'dim'],
          [prizeName(prize), prize.relic ? 'nouns' : 'text'],
        ],
      ]),
    );

  const twist = twistAt(knowledge);
  if (twist) rows.push(row('turn', [named('Twist', twist.name)]), ruleRow(twist.rule));
  const curses = cursesTaken(knowledge, board.floor.curses).map((id) => CURSES[id]);
  if (context.isTall)
    rows.push(...curses.flatMap(({ name, rule }) => [row('turn', [named('Curse', name)]), ruleRow(rule)]));
  else if (curses.length > 0) {
    const lines = context.wrap(`Cursed: ${curses.map(({ name }) => name).join(', ')}`, 0);
    rows.push(row('turn', ...lines.map((line): StatusLine => [[[line, 'nouns']]])));
  }
  if (zone === 'floors')
    rows.push(
      row('detail', [named('Boss', capitalise(boss))]),
      row('background', ...ruleLines(FOES[boss].rule, context)),
    );
  return { heading: context.isTall ? 'Stakes' : undefined, rows };
}

/** "Thorns, Ward, 3 more" */
function inOneLine(names: readonly string[], { width, widthOf }: StatusContext): string {
  const shortened = (left: number): string =>
    left === 0 ? names.join(', ') : [...names.slice(0, -left), `${left} more`].join(', ');
  return (
    range(names.length)
      .map(shortened)
      .find((line) => widthOf(line) <= width) ?? shortened(0)
  );
}

/** In a crowded panel, the relics that have no key give up all their lines but one. */
function inventorySection(
  knowledge: DescentKnowledge,
  view: View,
  context: StatusContext,
  isCrowded: boolean,
): Section {
  const { isTall, wrap, keyPrefix } = context;
  const abilities = usablesOf(knowledge);
  const passives = passivesOf(view);
  function ruleRows(relic: string): StatusRow[] {
    const rule = isTall && glossary.find(({ name }) => name === relic)?.rule;
    return rule ? [row('rulesOfThings', ...ruleLines(rule, context))] : [];
  }
  const nameRow = (text: string): StatusRow => row('essential', [[[text, { role: 'gear' }]]]);

  function abilityRows(ability: UsableAbility, index: number): StatusRow[] {
    const state: Phrase = ability.readyIn === 0 ? ['ready', 'good'] : [`in ${ability.readyIn}`, 'dim'];
    return [row('essential', [abilityLabel(ability, keyPrefix(index)), [state]]), ...ruleRows(ability.label)];
  }

  // A long inventory shares its lines, to leave some for the foes.
  const isLong = view.inventory.length > context.height / 6;
  const isShort = isLong && !isTall;
  const shared = packed(
    abilities.map((ability, index) => briefAbility(ability, keyPrefix(index))),
    context,
  );
  const names = passives.map(capitalise);
  const rows = [
    ...(isShort && shared.length < abilities.length
      ? shared.map((line) => row('essential', line))
      : abilities.flatMap(abilityRows)),
    ...(isTall && !isLong
      ? passives.flatMap((relic) => [nameRow(capitalise(relic)), ...ruleRows(relic)])
      : (isShort && isCrowded ? [inOneLine(names, context)] : wrap(names.join(', '), 0))
          .filter(Boolean)
          .map(nameRow)),
  ];
  return { heading: 'Inventory', rows: rows.length > 0 ? rows : [row('essential', [[['—', 'dim']]])] };
}

function intentOf(foe: Sighting, view: View): string | undefined {
  const { heading, pose } = foe.thing;
  if (threatensPlayer(view, foe)) return heading ? 'aims at you' : 'can hit you';
  if (heading) return `aims ${ARROWS[heading]}`;
  return pose === 'primed' ? 'winds up' : undefined;
}

function foeLine(foe: Sighting, count: number, view: View, context: StatusContext): StatusLine {
  const { thing, place } = foe;
  const intent = intentOf(foe, view);
  const state = intent || thing.state;
  const left: Phrase[] = [
    [thing.symbol.padEnd(context.hasImages ? 2 : 1), thing],
    [thing.badge?.text ?? '', { role: 'foe', hue: thing.badge?.hue }],
    [` ${thing.name.split(' ')[0]}`, thing.pose === 'asleep' ? 'text' : 'strong'],
    [count > 1 ? ` ×${count}` : '', 'dim'],
    [state ? ` ${state}` : '', intent ? 'danger' : 'dim'],
  ];
  const withWay: StatusLine = [left, [[count > 1 ? '' : formatWay(view.scene.focus, place), 'text']]];
  // The map shows where a foe is, so in a narrow panel its state comes before the way to it.
  if (!state) return withWay;
  const brief: Phrase[] = threatensPlayer(view, foe) ? left.with(-1, [' hits you', 'danger']) : left;
  return firstThatFits(context, withWay, [left], [brief]);
}

/** 0 for a foe that marks the player's tile, 1 for one that marks a tile beside it, and 2 for the rest. */
function threatRank(foe: Sighting, view: View): number {
  if (threatensPlayer(view, foe)) return 0;
  const { focus } = view.scene;
  return 'x' in focus && neighbours(focus).some((tile) => canStrike(view, foe, tile)) ? 1 : 2;
}

/** Sets entries side by side, each on the first line that has room for it. */
function packed(entries: readonly Phrase[][], context: StatusContext): StatusLine[] {
  const lines: Phrase[][] = [];
  for (const entry of entries) {
    const shared = lines.findIndex((line) => fits(context, [line, entry]));
    if (shared < 0) lines.push(entry);
    else lines[shared] = joinPhrases([itemAt(lines, shared), entry], ' ');
  }
  return lines.map((line) => [line]);
}

/** "Z zombie×3 R brute" */
function kindLines(foes: readonly Sighting[], context: StatusContext): StatusLine[] {
  const entries = Object.values(groupBy(foes, ({ thing }) => thing.symbol)).map((kind): Phrase[] => {
    const { thing } = itemAt(kind, 0);
    return [
      [thing.symbol.padEnd(context.hasImages ? 2 : 1), thing],
      [` ${thing.name.split(' ')[0]}`, 'text'],
      [kind.length > 1 ? `×${kind.length}` : '', 'dim'],
    ];
  });
  return packed(entries, context);
}

/** The foes may have about one in so many of the panel's lines. */
const FOES_SHARE = 5;
/** The lines that are kept for counting the rest of a crowd. */
const CROWD_LINES = 2;

/**
 * A row for each foe that is awake and for each kind of sleeper, with a rule under the first of each kind. In a crowd,
 * only the most pressing have rows, and the rest are counted by kind.
 */
function foesSection(view: View, context: StatusContext): Section {
  const foes = view.inView.filter(({ thing }) => thing.role === 'foe');
  // Foes of one rank stay nearest first, and the ranks are numbers, which an object keeps in order.
  const all = Object.values(groupBy(foes, (foe) => threatRank(foe, view))).flat();
  const [asleep, awake] = partition(all, ({ thing }) => thing.pose === 'asleep');
  const groups = [...awake.map((foe) => [foe]), ...Object.values(groupBy(asleep, ({ thing }) => thing.name))];
  const most = Math.floor(context.height / FOES_SHARE);
  const threats = awake.filter((foe) => threatensPlayer(view, foe)).length;
  const withRows = groups.length <= most + 1 ? groups.length : Math.max(1, threats, most - CROWD_LINES);
  const explained = uniqBy([...awake, ...asleep], ({ thing }) => thing.rule);
  const rows = groups.slice(0, withRows).flatMap((group, index) => {
    const foe = itemAt(group, 0);
    const line = foeLine(foe, group.length, view, context);
    const listed = { ...row(index < awake.length ? 'threats' : 'thingsInView', line), count: group.length };
    if (!foe.thing.rule || !explained.includes(foe)) return [listed];
    const rulePriority = index >= awake.length ? 'background' : index === 0 ? 'otherFoes' : 'rulesOfFoes';
    return [listed, row(rulePriority, ...ruleLines(foe.thing.rule, context))];
  });
  const restPriority = withRows < awake.length ? 'threats' : 'thingsInView';
  const rest = groups.slice(withRows).flat();
  if (rest.length > 0) rows.push({ ...row(restPriority, ...kindLines(rest, context)), count: rest.length });
  return { heading: 'Foes', count: all.length, rows };
}

const MUST_SHOW: readonly Priority[] = ['essential', 'threats', 'turn'];

const linesNeeded = ({ heading, rows }: Section): number =>
  sumBy(rows, ({ priority, lines }) => (MUST_SHOW.includes(priority) ? lines.length : 0)) +
  (heading && rows.length > 0 ? 1 : 0);

export function panel(knowledge: DescentKnowledge, view: View, context: StatusContext): Section[] {
  const above = [roomSection(knowledge, view, context), vitalsSection(knowledge, context)];
  const below = [foesSection(view, context), stakesSection(knowledge, context)];
  const whole = [...above, inventorySection(knowledge, view, context, false), ...below];
  if (sumBy(whole, linesNeeded) <= context.height - PANEL_BORDER_ROWS) return whole;
  return [...above, inventorySection(knowledge, view, context, true), ...below];
}
