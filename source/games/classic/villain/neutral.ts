// The classic game for a watcher who is on neither side: a dark dungeon that lights up wherever the two sides meet.

import { type GameEvent, tilesOf } from '../../../engine/events.ts';
import type { BotPlayer } from '../../../engine/game.ts';
import type { Progress } from '../../../engine/rules.ts';
import type { Point } from '../../../engine/space.ts';
import { EMPTY_VIEW } from '../../../engine/usual-status.ts';
import type { PartyMember, Thing, Tile, TileScene, View } from '../../../engine/view.ts';
import { type Seat, SPECTATOR, type Viewer } from '../../../engine/viewer.ts';
import type { Neutral } from '../../../extras/villains.ts';
import type { TileTest } from '../../../grid/geometry.ts';
import { bearing } from '../../../grid/geometry.ts';
import { listInView, type PlacedThing } from '../../../grid/sightings.ts';
import { TILE_DESCRIBER } from '../../../grid/surroundings.ts';
import { hasTile, withTiles } from '../../../grid/tile-set.ts';
import { progress } from '../rules/rules.ts';
import { type ClassicState, EXIT, FLOOR, GOLD, mapTileAt, tileAt } from '../rules/state.ts';
import { meetingsIn, tilesSeenIn } from '../rules/villain-sight.ts';
import {
  type ClassicKnowledge,
  witnessed as explorersWitnessed,
  know as knowAsExplorers,
  type PublicKnowledge,
  publicKnowledge,
} from '../view/knowledge.ts';
import { retirementsBetween, seatNews, sleepNews } from '../view/narration.ts';
import { drawScene } from '../view/scene.ts';
import { ANY_EXIT, BOTS, COIN, GUIDE, playerThing, sleeping, VILLAIN } from '../view/things.ts';
import { partyOf, view as spectatorView } from '../view/view.ts';

/** Who is playing, and what both sides have seen at the same moment. */
interface NeutralKnowledge extends PublicKnowledge, Pick<ClassicState, 'sight' | 'strategy'> {
  readonly seatToAct: Seat;
  /** By seat. Each has a place only while both sides see them. */
  readonly explorers: readonly {
    readonly name: string;
    readonly retired: boolean;
    readonly at: Point | undefined;
  }[];
  /** The bots and villains that both sides see. */
  readonly bots: readonly { readonly at: Point; readonly isVillain: boolean; readonly isAsleep: boolean }[];
  /** Where the sides meet, or last met. */
  readonly meetingPlace: Point | undefined;
  /** What an ordinary spectator knows, once the game is over. */
  readonly revealed: ClassicKnowledge | undefined;
  readonly isInSight: TileTest;
  /** Undefined unless both sides have seen it at once. */
  tileAt(x: number, y: number): string | undefined;
}

function know(state: ClassicState, _viewer: Viewer, botPlayer?: BotPlayer): NeutralKnowledge {
  const { map, sight, strategy } = state;
  const shared = state.villainMemory?.shared;
  const inSight = withTiles({}, tilesSeenIn(meetingsIn(state)));
  const isInSight: TileTest = (x, y) => hasTile(inSight, x, y);

  function knownTileAt(x: number, y: number): string | undefined {
    if (isInSight(x, y)) return tileAt(state, x, y);
    if (!shared || !hasTile(shared.seen, x, y)) return undefined;
    // Only the explorers know whether a coin is still there, so none is remembered.
    const tile = mapTileAt(map, x, y);
    return tile === GOLD ? FLOOR : tile;
  }

  return {
    sight,
    strategy,
    seatToAct: state.seat,
    explorers: state.humans.map(({ name, at, retired = false }) => ({
      name,
      retired,
      at: !retired && isInSight(at.x, at.y) ? at : undefined,
    })),
    bots: state.bots.flatMap(({ at, villain, asleep = false }) =>
      isInSight(at.x, at.y) ? { at, isVillain: villain !== undefined, isAsleep: asleep } : [],
    ),
    meetingPlace: shared?.at,
    revealed: state.ending ? knowAsExplorers(state, SPECTATOR, botPlayer) : undefined,
    isInSight,
    tileAt: knownTileAt,
    ...publicKnowledge(state),
  };
}

const witnessed = ({ revealed, isInSight }: NeutralKnowledge, event: GameEvent): boolean =>
  revealed
    ? explorersWitnessed(revealed, event)
    : // An old recording's event may have no place.
      event.place !== undefined && tilesOf(event).every(({ x, y }) => isInSight(x, y));

const WHY_SO_LITTLE = 'To stop scouting, watchers see only what both sides see, until the end.';

const LIGHT = 0.9;
/** Drawn in place of ground that is secret, so that the dungeon has a shape to fill in. */
const SECRET: Tile = { terrain: 'rock', light: 0, rule: 'The two sides have not seen this place together.' };

const explorerThing = ({ explorers }: NeutralKnowledge, seat: Seat): Thing =>
  playerThing({ humans: explorers, seat, isSpectator: true }, seat);

/** Explorers come first, so that one who stands on a sleeper is shown. */
function figuresOf(knowledge: NeutralKnowledge): PlacedThing[] {
  const { explorers, bots, strategy } = knowledge;
  return [
    ...explorers.flatMap(({ at }, seat) => (at ? { at, thing: explorerThing(knowledge, seat) } : [])),
    ...bots.map(({ at, isVillain, isAsleep }) => {
      const thing = isVillain ? VILLAIN : BOTS[strategy];
      return { at, thing: isAsleep ? sleeping(thing) : thing };
    }),
  ];
}

function sceneOf(knowledge: NeutralKnowledge, figures: readonly PlacedThing[]): TileScene {
  const { width, height, meetingPlace, isInSight } = knowledge;
  const scene = drawScene(knowledge, {
    focus: meetingPlace ?? { x: Math.floor(width / 2), y: Math.floor(height / 2) },
    figures: figures.toReversed(),
    objects: { [GOLD]: COIN, [EXIT]: ANY_EXIT },
    unseen: SECRET,
    lightAt: (x, y) => (isInSight(x, y) ? LIGHT : 0),
  });
  return { ...scene, attacks: [] };
}

const explorerRows = (knowledge: NeutralKnowledge): PartyMember[] =>
  knowledge.explorers.map(({ name, at, retired }, seat) => {
    const note = at ? 'seen' : 'hidden';
    return { name, token: explorerThing(knowledge, seat), note: retired ? 'left' : note };
  });

/** Why the map is dark, if it is. */
function captionOf({ villains, sight, bots, meetingPlace }: NeutralKnowledge): string[] {
  if (bots.length > 0) return [];
  if (villains.length === 0) return ["The map stays dark while a bot's seat is open to any watcher."];
  if (sight === 'look') return ['The explorers see only by LOOK, so the map stays dark until the end.'];
  return [meetingPlace ? 'The map lights up when they meet again.' : 'The map lights up where they meet.'];
}

function view(knowledge: NeutralKnowledge): View {
  if (knowledge.revealed) return spectatorView(knowledge.revealed);
  const { mapName, explorers, seatToAct } = knowledge;
  const figures = figuresOf(knowledge);
  const scene = sceneOf(knowledge, figures);
  const playing = explorers.filter(({ retired }) => !retired);
  const caption = captionOf(knowledge);
  const sightings = figures.map(({ at, thing }) => `${thing.name} (${bearing(scene.focus, at)})`);
  const inSight = sightings.length > 0 ? [`In sight: ${sightings.join('; ')}.`] : caption;
  return {
    ...EMPTY_VIEW,
    title: 'The Hunt',
    scene,
    legend: [explorerThing(knowledge, 0), VILLAIN, COIN, ANY_EXIT],
    inView: listInView(scene.focus, figures),
    seat: seatToAct,
    room: mapName,
    inventory: ['secret until the end'],
    score: { label: 'Explorers seen', have: playing.filter(({ at }) => at).length, need: playing.length },
    party: partyOf(explorerRows(knowledge), BOTS[knowledge.strategy], knowledge),
    objective: 'Only what both sides see',
    caption,
    guide: GUIDE,
    setup: mapName,
    describer: {
      ...TILE_DESCRIBER,
      changes: () => inSight,
      surroundings: () => [...inSight, `Place: ${mapName}.`, WHY_SO_LITTLE],
    },
  };
}

/** Who was spotted or lost, and who took a coin in plain sight. */
function explorerNews(before: NeutralKnowledge, after: NeutralKnowledge): string[] {
  return after.explorers.flatMap(({ name, at, retired }, seat) => {
    const wasSeen = before.explorers[seat]?.at !== undefined;
    if (!at) return wasSeen && !retired ? `${name} slips into the dark.` : [];
    if (!wasSeen) return `${name} is spotted!`;
    const tookCoin = before.tileAt(at.x, at.y) === GOLD && after.tileAt(at.x, at.y) === FLOOR;
    return tookCoin ? `${name} pockets a coin in plain sight.` : [];
  });
}

function report(before: NeutralKnowledge, after: NeutralKnowledge): readonly string[] {
  if (after.revealed) return before.revealed ? [] : after.revealed.lastWords;
  return [
    ...seatNews(before, after),
    ...retirementsBetween(before.explorers, after.explorers),
    ...explorerNews(before, after),
    ...sleepNews(before, after),
  ];
}

const publicProgress = (state: ClassicState): Progress =>
  state.ending
    ? progress(state)
    : { turns: state.turns, gold: 0, mapName: state.map.name, outcome: undefined };

export const neutral: Neutral<ClassicState, NeutralKnowledge> = {
  progress: publicProgress,
  presenter: { know, view, witnessed },
  narrator: { opening: () => [WHY_SO_LITTLE], prompt: () => [], report },
};
