// The shrine, as a choice for the screen to offer: relics, healing, and the ways on.

import { sum } from 'es-toolkit';
import {
  joinPhrases,
  type Phrase,
  type PhraseLook,
  type Priority,
  type StatusLine,
} from '../../../engine/status.ts';
import type { Thing } from '../../../engine/view.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise, formatList, formatNumber, plural } from '../../../util/text.ts';
import { FLOOR_KINDS } from '../content/floor-kinds.ts';
import { FOES } from '../content/foes.ts';
import { GOALS } from '../content/goals.ts';
import { POTION } from '../content/relic-icons.ts';
import { RELICS } from '../content/relics.ts';
import { CURSES, FEATS, PRIZES, prizeName } from '../content/rewards.ts';
import type { Stair } from '../maps/stairs.ts';
import { partsOf, scoreOf, stageName } from '../play/progress.ts';
import { HEAL, OFFERS } from '../play/shrine.ts';
import { hasWon } from '../play/state.ts';
import type { DescentKnowledge } from './knowledge.ts';
import { goldOf, heartsOf, scorePhrases, streakPhrase } from './readouts.ts';
import { featOn } from './status.ts';
import { foeOfKind, relicThing, tokenFor } from './things.ts';

/** One thing to know about an offer: "Goal", "Reach the exit". */
export interface Fact {
  readonly label: string;
  readonly text: string;
  readonly look: PhraseLook;
  /** What is pictured beside it. */
  readonly thing?: Thing | undefined;
  /** What it means, and how much that matters where there is little room. */
  readonly rule?: { readonly text: string; readonly priority: Priority } | undefined;
}

/** One thing that can be picked. */
export interface Offer {
  /** The number of its key, which stays the same as other offers come and go. */
  readonly digit: number;
  /** Offers with the same row are cards side by side. One that is alone in its row is a line. */
  readonly row: number;
  readonly label: string;
  /** What is pictured on its card. */
  readonly thing?: Thing;
  /** A few words more: "rests 5 rounds", "chosen by Ada". */
  readonly note?: string | undefined;
  /** In a sentence or two, or as a list of facts. */
  readonly about: string | readonly Fact[];
  /** In the unit of `View.score`. */
  readonly price?: number;
  readonly command: string;
  /** Why it cannot be picked, in a few words. */
  readonly refusal?: string | undefined;
}

/** A pause in play, in which the player picks from some offers. It is shown in place of the map. */
export interface Choice {
  readonly title: string;
  /** How the game stands, beside the title. */
  readonly standing: readonly Phrase[];
  /** What has just been earned. It may be empty. */
  readonly earnings: readonly Phrase[];
  readonly about: string;
  /** What the player has, and can spend. It stands in for the status panel. */
  readonly purse: StatusLine;
  readonly offers: readonly Offer[];
}

type Shrine = NonNullable<DescentKnowledge['shrine']>;

const ROWS = { relics: 0, rest: 1, stairs: 2 };
const DIGITS = { heal: OFFERS + 1, firstStair: OFFERS + 2, home: OFFERS + 4 };
/** The vote for going home. A stair's is its number. */
const HOME = 0;

function wares({ board, seat }: DescentKnowledge, { offers, heartPrice }: Shrine): Offer[] {
  const { hearts, maxHearts } = itemAt(board.players, seat);
  const shortOf = (price: number): string | undefined =>
    price > board.gold ? `need ${price - board.gold} more` : undefined;
  const relics = itemAt(offers, seat).map(({ relic, price }, index): Offer => {
    const { rule, ability } = RELICS[relic];
    return {
      digit: index + 1,
      row: ROWS.relics,
      label: capitalise(relic),
      thing: relicThing(relic),
      note: ability && `rests ${plural(ability.cooldown, 'round')}`,
      about: rule,
      price,
      command: `BUY ${relic}`,
      refusal: shortOf(price),
    };
  });
  const heal: Offer = {
    digit: DIGITS.heal,
    row: ROWS.rest,
    label: 'Heal',
    thing: { role: 'gear', symbol: '*', name: 'potion', icon: POTION },
    about: 'Win back one lost heart.',
    price: heartPrice,
    command: `BUY ${HEAL}`,
    refusal: hearts === maxHearts ? 'hearts full' : shortOf(heartPrice),
  };
  return [...relics, heal];
}

function factsOf({ goal, curses, newFoes, feat, prize }: Stair, { boss, board }: DescentKnowledge): Fact[] {
  const facts: Fact[] = [
    goal === 'boss'
      ? {
          label: 'Goal',
          text: `Slay the ${boss}`,
          thing: foeOfKind(boss),
          look: 'good',
          rule: { text: FOES[boss].rule, priority: 'essential' },
        }
      : {
          label: 'Goal',
          text: GOALS[goal].name,
          look: 'good',
          rule: { text: GOALS[goal].rule, priority: 'background' },
        },
  ];
  for (const curse of curses.filter((each) => !board.floor.curses.includes(each))) {
    const { name, rule } = CURSES[curse];
    facts.push({ label: 'Curse', text: name, look: 'danger', rule: { text: rule, priority: 'essential' } });
  }
  for (const kind of newFoes) {
    const { hue, rule } = FOES[kind];
    facts.push({
      label: 'New',
      text: capitalise(kind),
      thing: foeOfKind(kind),
      look: { role: 'gear', hue },
      rule: { text: rule, priority: 'essential' },
    });
  }
  // The prize comes first, since under the feat it would be read as the feat's reward.
  if (prize) {
    const { guards } = PRIZES[prize.kind];
    facts.push({
      label: 'Prize',
      text: `${prizeName(prize)}${guards > 0 ? `, guarded by ${guards} more foes` : ''}`,
      look: 'accent',
      thing: prize.relic ? relicThing(prize.relic) : undefined,
      rule: prize.relic ? { text: RELICS[prize.relic].rule, priority: 'detail' } : undefined,
    });
  }
  if (feat) {
    const { name, rule } = FEATS[feat];
    facts.push({ label: 'Feat', text: name, look: 'strong', rule: { text: rule, priority: 'detail' } });
  }
  return facts;
}

/** "Ada and Bo", or nothing if nobody has chosen this way. */
function votersFor(way: number, { board }: DescentKnowledge, { votes }: Shrine): string {
  const voters = board.players.filter(({ retired }, seat) => !retired && votes[seat] === way);
  return voters.length > 0
    ? formatList(
        voters.map(({ name }) => name),
        'and',
      )
    : '';
}

function waysOn(knowledge: DescentKnowledge, shrine: Shrine): Offer[] {
  const chosenBy = (way: number): string | undefined => {
    const voters = votersFor(way, knowledge, shrine);
    return voters === '' ? undefined : `chosen by ${voters}`;
  };
  const stairs = shrine.stairs.map(
    (stair, index): Offer => ({
      digit: DIGITS.firstStair + index,
      row: ROWS.stairs,
      label: FLOOR_KINDS[stair.kind].name,
      note: chosenBy(index + 1),
      about: factsOf(stair, knowledge),
      command: `STAIR ${index + 1}`,
    }),
  );
  if (hasWon(knowledge)) {
    const { deepPoints } = knowledge;
    const total = formatNumber(scoreOf(knowledge) + deepPoints);
    const risk =
      deepPoints > 0
        ? `Fall below, and ${formatNumber(deepPoints)} of them are lost.`
        : 'They stay yours if you go deeper.';
    const about = `End the run with ${total} points. ${risk}`;
    return [
      { digit: DIGITS.home, row: ROWS.rest, label: 'Go home', note: chosenBy(HOME), about, command: 'WAIT' },
      ...stairs,
    ];
  }
  // A shrine that was saved by the first edition has no stairs to show.
  if (stairs.length > 0) return stairs;
  return [
    {
      digit: DIGITS.firstStair,
      row: ROWS.stairs,
      label: 'Go on down',
      about: 'Gold that you keep goes with you.',
      command: 'WAIT',
    },
  ];
}

/** Shorter names for what one floor pays. */
const PART_NAMES: Readonly<Record<string, string>> = { Floors: 'Floor', 'Multi-kills': 'Kills' };

/** "+420: Floor 50, Speed 60, Feat: Triple kill 100, Streak 210" */
function earningsOf({ board }: DescentKnowledge, { paid }: Shrine): Phrase[] {
  const parts = partsOf(paid).flatMap(({ label, points }, index, all): Phrase[] => [
    label === 'Feats' ? [`Feat: ${featOn(board)?.name} `, 'good'] : [`${PART_NAMES[label] ?? label} `, 'dim'],
    [`${formatNumber(points)}${index < all.length - 1 ? ', ' : ''}`, 'text'],
  ]);
  return parts.length > 0 ? [[`+${formatNumber(sum(Object.values(paid)))}: `, 'accent'], ...parts] : [];
}

function adviceAt(knowledge: DescentKnowledge, { offers }: Shrine): string {
  if (hasWon(knowledge)) return 'The run is won. The Deep pays more, but only if you leave it alive.';
  const hasRelics = itemAt(offers, knowledge.seat).length > 0;
  if (hasRelics) return 'Take one relic, or none. Then choose a stair.';
  return knowledge.lesson === null
    ? 'Choose a stair. Gold that you keep goes with you.'
    : 'Choose a stair. The run begins without this gold or relic.';
}

function waitingAt(knowledge: DescentKnowledge, shrine: Shrine): string {
  // With everyone ready and no floor to follow, the run has ended here.
  if (knowledge.ending)
    return knowledge.ending.kind === 'won'
      ? 'The run is won, and the way home is clear.'
      : 'The run ends here.';
  const votes = ['Home', 'Stair 1', 'Stair 2'].flatMap((name, way) => {
    const voters = votersFor(way, knowledge, shrine);
    return voters === '' ? [] : `${name}: ${voters}.`;
  });
  return ['You are ready. The others are still choosing.', ...votes].join(' ');
}

/** The score, what the Deep has at stake, and the streak. */
function standingPhrases(knowledge: DescentKnowledge): Phrase[] {
  const { lesson, deepPoints } = knowledge;
  if (lesson !== null) return [];
  const stake: Phrase[] = deepPoints > 0 ? [[`${formatNumber(deepPoints)} at stake`, 'accent']] : [];
  return joinPhrases([scorePhrases(knowledge), stake, [streakPhrase(knowledge, 'streak ')]], ' · ');
}

/** Who is choosing, what they have, and what there is to spend. */
function purseLine(knowledge: DescentKnowledge): StatusLine {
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

export function shrineChoice(knowledge: DescentKnowledge): Choice | undefined {
  const { shrine, board, seat, lesson } = knowledge;
  if (!shrine) return undefined;
  const isChoosing = itemAt(board.players, seat).actions > 0;
  return {
    title: lesson === null ? `The shrine below ${stageName(knowledge)}` : 'A shrine, for practice',
    standing: standingPhrases(knowledge),
    earnings: earningsOf(knowledge, shrine),
    purse: purseLine(knowledge),
    about: isChoosing ? adviceAt(knowledge, shrine) : waitingAt(knowledge, shrine),
    offers: isChoosing ? [...wares(knowledge, shrine), ...waysOn(knowledge, shrine)] : [],
  };
}
