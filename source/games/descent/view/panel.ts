// What the status panel and the bar show of a run: the room, hearts and gold, the time that is left, the inventory,
// the foes and the stakes.

import { groupBy, partition, sortBy, uniqBy } from 'es-toolkit';
import { ARROWS } from '../../../engine/space.ts';
import {
  firstThatFits,
  fits,
  joinPhrases,
  type Phrase,
  type PhraseLook,
  row,
  runStatusPhrases,
  type Section,
  type StatusContext,
  type StatusLine,
  type StatusRow,
  textOf,
} from '../../../engine/status.ts';
import { canStrike, formatWay, NEAREST_FOES, threatensPlayer } from '../../../engine/usual-status.ts';
import type { Sighting, Status, View } from '../../../engine/view.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { neighbours } from '../../../grid/geometry.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise, formatNumber, plural } from '../../../util/text.ts';
import { bossOn, FOES } from '../content/foes.ts';
import { CAPTIVE } from '../content/goals.ts';
import { zoneOf } from '../content/perils.ts';
import { CURSES, prizeName } from '../content/rewards.ts';
import { scoreOf } from '../play/progress.ts';
import type { Board, DescentPlayer } from '../rules/board.ts';
import { ACTIONS_A_TURN } from '../rules/board.ts';
import type { UsableAbility } from './forecasts.ts';
import { usablesOf } from './forecasts.ts';
import type { DescentKnowledge } from './knowledge.ts';
import type { Countdown } from './status.ts';
import { countdownOf, featOn, levelLabel, noteOn, prizeOn } from './status.ts';
import { glossary, tokenFor } from './things.ts';

/** A longer gauge is written as figures, and one of more than half this loses its gaps. */
const MOST_SIGNS = 12;
const SHORTEST_CUT_NAME = 4;
const INDENT = '  ';
/** An urgent countdown is a badge like a foe's, so that it shows without colour too. */
const URGENCY_LOOKS: Record<Countdown['urgency'], PhraseLook> = {
  calm: 'text',
  near: 'accent',
  urgent: { role: 'foe' },
};

function gauge(have: number, most: number, [full, empty]: string, look: PhraseLook): Phrase[] {
  if (most > MOST_SIGNS) return [[`${full} ${have}/${most}`, look]];
  // Many fonts draw these signs wider than a cell.
  const gap = most > MOST_SIGNS / 2 ? '' : ' ';
  return [
    [`${full}${gap}`.repeat(have), look],
    [`${empty}${gap}`.repeat(Math.max(0, most - have)), 'dim'],
  ];
}

const heartsOf = ({ hearts, maxHearts }: DescentPlayer): Phrase[] => gauge(hearts, maxHearts, '♥♡', 'danger');

/** What is left of a player's turn, or why nothing is. */
function actionsOf(player: DescentPlayer): Phrase[] {
  const note = noteOn(player);
  if (note !== '') return [[note, 'dim']];
  return gauge(player.actions, Math.max(ACTIONS_A_TURN, player.actions), '●○', { role: 'ally' });
}

const goldOf = ({ board }: DescentKnowledge): Phrase[] => [
  ['Gold ', 'text'],
  [`${board.gold}`, 'accent'],
];

function keyOf({ board }: DescentKnowledge): Phrase[] {
  if (board.floor.goal !== 'key') return [];
  return [board.key === null ? ['Key taken', 'good'] : ['No key', 'dim']];
}

/** The hearts that the floor's goal is about: the boss's, or the captive's. */
function goalHeartsOf({ board }: DescentKnowledge): { name: string; hearts: Phrase[] } | undefined {
  if (board.floor.goal === 'captive')
    return { name: 'captive', hearts: gauge(board.goalPiece?.hearts ?? 0, CAPTIVE.hearts, '♥♡', 'danger') };
  return bossOf(board);
}

function bossOf(board: Board): { name: string; hearts: Phrase[] } | undefined {
  const boss = bossOn(board);
  return (
    boss && {
      name: boss.kind,
      hearts: gauge(boss.hearts, Math.max(board.floor.bossHearts, boss.hearts), '♥♡', 'danger'),
    }
  );
}

/** The time until the collapse, and then the way to the exit, as far as either applies. */
function timeLeft(knowledge: DescentKnowledge): Phrase[][] {
  const countdown = knowledge.ending ? undefined : countdownOf(knowledge);
  if (!countdown) return [];
  const { rounds, steps, urgency } = countdown;
  const collapse: Phrase = [
    rounds > 0 ? `Collapse in ${plural(rounds, 'round')}` : 'Collapse!',
    URGENCY_LOOKS[urgency],
  ];
  return steps === undefined ? [[collapse]] : [[collapse], [[`Exit in ${plural(steps, 'step')}`, 'text']]];
}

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

/** "Room The Overgrown Cloister", and the same with ever fewer of its first words. */
function roomLabels({ room }: View): Phrase[][] {
  const words = room.split(' ');
  return words.map((_, first) => [
    ['Room ', 'dim'],
    [words.slice(first).join(' '), 'strong'],
  ]);
}

function roomSection(knowledge: DescentKnowledge, view: View, context: StatusContext): Section {
  const progress = row('turn', [[[levelLabel(knowledge), 'text']], [[`Turn ${context.turn}`, 'text']]]);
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

const scorePhrases = (knowledge: DescentKnowledge): Phrase[] => [
  ['Score ', 'text'],
  [formatNumber(scoreOf(knowledge)), 'strong'],
];

const streakPhrase = ({ streak }: DescentKnowledge, label: string): Phrase => [
  `${label}×${streak}`,
  streak > 1 ? 'good' : 'dim',
];

/** At a shrine: the score, what the Deep has at stake, and the streak. */
export function standingPhrases(knowledge: DescentKnowledge): Phrase[] {
  const { lesson, deepPoints } = knowledge;
  if (lesson !== null) return [];
  const stake: Phrase[] = deepPoints > 0 ? [[`${formatNumber(deepPoints)} at stake`, 'accent']] : [];
  return joinPhrases([scorePhrases(knowledge), stake, [streakPhrase(knowledge, 'streak ')]], ' · ');
}

const FEAT_LOOKS = { open: 'dim', done: 'good', missed: 'danger' } as const;

/** What there is to win and lose: the score, the floor's feat and prize, the curses, and who waits below. */
function stakesSection(knowledge: DescentKnowledge, context: StatusContext): Section {
  const { board, lesson, deepPoints, boss } = knowledge;
  if (lesson !== null) return { rows: [] };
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

  const curses = board.floor.curses.map((id) => CURSES[id]);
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

/** "[1] Leap" */
const abilityLabel = ({ label, readyIn }: UsableAbility, key: string): Phrase[] => [
  [key, readyIn === 0 ? 'accent' : 'dim'],
  [capitalise(label), readyIn === 0 ? 'strong' : 'dim'],
];

/** "[1] Leap in 2", for a line that it shares. */
const briefAbility = (ability: UsableAbility, key: string): Phrase[] => [
  ...abilityLabel(ability, key),
  [ability.readyIn === 0 ? '' : ` in ${ability.readyIn}`, 'dim'],
];

/** The relics that work by themselves, and so have no key. */
const passivesOf = ({ inventory, usables }: View): string[] =>
  inventory.filter((item) => !usables.some(({ label }) => label === item));

function inventorySection(knowledge: DescentKnowledge, view: View, context: StatusContext): Section {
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
  const shared: StatusLine = [
    joinPhrases(
      abilities.map((ability, index) => briefAbility(ability, keyPrefix(index))),
      ' ',
    ),
  ];
  const sharesLine = isLong && !isTall && abilities.length > 1 && fits(context, shared);
  const rows = [
    ...(sharesLine ? [row('essential', shared)] : abilities.flatMap(abilityRows)),
    ...(isTall && !isLong
      ? passives.flatMap((relic) => [nameRow(capitalise(relic)), ...ruleRows(relic)])
      : wrap(passives.map(capitalise).join(', '), 0).filter(Boolean).map(nameRow)),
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
  return state ? firstThatFits(context, withWay, [left]) : withWay;
}

/** 0 for a foe that marks the player's tile, 1 for one that marks a tile beside it, and 2 for the rest. */
function threatRank(foe: Sighting, view: View): number {
  if (threatensPlayer(view, foe)) return 0;
  return neighbours(view.scene.focus).some((tile) => canStrike(view, foe, tile)) ? 1 : 2;
}

/** A row for each foe that is awake and for each kind of sleeper, with a rule under the first of each kind. */
function foesSection(view: View, context: StatusContext): Section {
  const foes = view.inView.filter(({ thing }) => thing.role === 'foe');
  // The sort is stable, so foes of one rank stay nearest first.
  const all = sortBy(foes, [(foe) => threatRank(foe, view)]);
  const [asleep, awake] = partition(all, ({ thing }) => thing.pose === 'asleep');
  const groups = [...awake.map((foe) => [foe]), ...Object.values(groupBy(asleep, ({ thing }) => thing.name))];
  const explained = uniqBy([...awake, ...asleep], ({ thing }) => thing.rule);
  const rows = groups.flatMap((group, index) => {
    const foe = itemAt(group, 0);
    const isAwake = index < awake.length;
    const priority = !isAwake ? 'thingsInView' : index < NEAREST_FOES ? 'nearestFoes' : 'longList';
    const listed = row(
      threatensPlayer(view, foe) ? 'threats' : priority,
      foeLine(foe, group.length, view, context),
    );
    if (!foe.thing.rule || !explained.includes(foe)) return [listed];
    // The first foe's rule matters more than the rows of foes far off.
    const rulePriority = !isAwake ? 'background' : index === 0 ? 'otherFoes' : 'rulesOfFoes';
    return [listed, row(rulePriority, ...ruleLines(foe.thing.rule, context))];
  });
  return { heading: 'Foes', count: all.length, rows };
}

/** The player's own hearts and actions, each friend's hearts in figures, and what the floor is won by. */
function barVitals(knowledge: DescentKnowledge): StatusLine {
  const { players } = knowledge.board;
  const me = itemAt(players, knowledge.seat);
  const friends = players.map((player, seat): Phrase[] => {
    if (seat === knowledge.seat) return [];
    const token = tokenFor(knowledge, seat);
    return [
      [token.symbol, noteOn(player) === '' ? token : 'dim'],
      [`♥${player.hearts}`, 'danger'],
    ];
  });
  const fighter = goalHeartsOf(knowledge);
  const prize: Phrase[] = fighter ? [[`${fighter.name} `, 'strong'], ...fighter.hearts] : keyOf(knowledge);
  return [
    joinPhrases([heartsOf(me), actionsOf(me), ...friends], ' '),
    joinPhrases([goldOf(knowledge), prize], '  '),
  ];
}

function barPlace(knowledge: DescentKnowledge, view: View, context: StatusContext): StatusLine {
  const [first = [[view.objective, 'good']], steps = []] = timeLeft(knowledge);
  const labels = roomLabels(view);
  // The way to the exit gives its place to the room, as the map shows the way.
  const lines = [joinPhrases([first, steps], '  '), first].flatMap((time) =>
    labels.map((label): StatusLine => [time, label]),
  );
  return lines.find((line) => fits(context, line)) ?? itemAt(lines, lines.length - 1);
}

function barInventory(
  knowledge: DescentKnowledge,
  view: View,
  counts: readonly Phrase[],
  context: StatusContext,
): StatusLine {
  const abilities = usablesOf(knowledge).map((ability, index) =>
    briefAbility(ability, context.keyPrefix(index)),
  );
  const passives = passivesOf(view).map((relic): Phrase[] => [[capitalise(relic), { role: 'gear' }]]);
  const relics = joinPhrases([...abilities, ...passives], ', ');
  const inventory: Phrase[] = [['Inventory ', 'dim'], ...relics, [relics.length === 0 ? '—' : '', 'dim']];
  const level: Phrase[] = [[levelLabel(knowledge), 'dim']];
  const score = knowledge.lesson === null ? [...scorePhrases(knowledge), streakPhrase(knowledge, ' ')] : [];
  return firstThatFits(
    context,
    [inventory, joinPhrases([score, level, counts], '  ')],
    [inventory, joinPhrases([level, counts], '  ')],
    [inventory, counts],
  );
}

function bar(knowledge: DescentKnowledge, view: View, context: StatusContext): StatusLine[] {
  const counts = runStatusPhrases(context.runStatus);
  const [hearts, purse = []] = barVitals(knowledge);
  // Whether the run counts goes on the first line if it can, so as not to cut the inventory short.
  const withCounts: StatusLine = [hearts, joinPhrases([purse, counts], '  ')];
  const isOnTop = fits(context, withCounts);
  return [
    isOnTop ? withCounts : [hearts, purse],
    barPlace(knowledge, view, context),
    barInventory(knowledge, view, isOnTop ? [] : counts, context),
  ];
}

/** At a shrine: who is choosing, what they have, and what there is to spend. */
export function purseLine(knowledge: DescentKnowledge): StatusLine {
  const { board, seat } = knowledge;
  const me = itemAt(board.players, seat);
  const token = tokenFor(knowledge, seat);
  const who: Phrase[] =
    board.players.length > 1
      ? [
          [token.symbol, token],
          [` ${me.name}`, 'strong'],
        ]
      : [];
  const relics: Phrase = [me.relics.map(capitalise).join(', '), { role: 'gear' }];
  return [joinPhrases([who, heartsOf(me), [relics]], ' '), goldOf(knowledge)];
}

export const statusOf = (knowledge: DescentKnowledge): Status => ({
  panel: (view, context) => [
    roomSection(knowledge, view, context),
    vitalsSection(knowledge, context),
    inventorySection(knowledge, view, context),
    foesSection(view, context),
    stakesSection(knowledge, context),
  ],
  bar: (view, context) => bar(knowledge, view, context),
});
