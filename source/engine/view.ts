// A view says what one viewer knows and what it means: wall, foe, treasure. How that looks is up to the theme.
import type { Hue, Pixels, Role, Sprite } from './art.ts';
import type { Place } from './events.ts';
import type { Direction, Point, Rect } from './space.ts';
import type { Section, StatusContext, StatusLine } from './status.ts';
import type { Seat } from './viewer.ts';

/** `text` is how text cells show it. Images have a sign for hearts, and one for a key. */
export interface Badge {
  readonly text: string;
  readonly hue: Hue;
  readonly hearts?: number;
  readonly isKey?: boolean;
}

/** A figure or an object on the map. */
export interface Thing {
  readonly role: Role;
  /** One or two characters; the first is what LOOK prints. */
  readonly symbol: string;
  /** What kind of thing it is, whatever its state: "zombie". */
  readonly name: string;
  /** Given for a player in a party, from 1. Their picture wears it, as their symbol does. */
  readonly number?: number | undefined;
  /** Left out, its role decides. */
  readonly hue?: Hue;
  readonly sprite?: Sprite | undefined;
  /** In place of a sprite, the one drawing of a thing that is never on the map. */
  readonly icon?: Pixels;
  /** Given for a kind of ground in a glossary. */
  readonly terrain?: Terrain;
  /** How it stands now, in a word or two: "dazzled". */
  readonly state?: string | undefined;
  /** What it does, in one short sentence. */
  readonly rule?: string;
  /** A state that the map shows by a sign. What is `primed` is about to strike all round it. */
  readonly pose?: 'asleep' | 'stunned' | 'primed' | 'fallen' | undefined;
  /** It will sit out its next turn. Images show a sleeper's sign, without the fading of the pose. */
  readonly isResting?: boolean | undefined;
  /** The way that it has wound up to strike. */
  readonly heading?: Direction | undefined;
  /** Given for a foe that takes more than one blow. */
  readonly hearts?: number | undefined;
  /** Other foes' blows do it no harm, so the map does not say that it would die under one. */
  readonly ignoresBlows?: boolean | undefined;
  /** A sign or two in the corner of its tile, for what sets it apart from others of its kind. */
  readonly badge?: Badge | undefined;
}

/** A thing, and where it is. */
export interface Sighting {
  readonly thing: Thing;
  readonly place: Place;
}

/** How a tile is threatened: a `bite` hurts only players, a `blow` foes too, and `ground` is the terrain itself. */
export type AttackKind = 'bite' | 'blow' | 'arrival' | 'ground' | 'collapse';

/** Something that can hurt a player on a tile before their next turn. */
export interface Attacker {
  readonly name: string;
  /** Where it stands now. For an arrival, the ground or a collapse, this is the tile itself. */
  readonly at: Point;
  /** Left out in a game whose foes have only one way to strike. */
  readonly kind?: AttackKind;
  /** For an arrival, what is coming. */
  readonly thing?: Thing | undefined;
  /** The way that a blow travels, if it goes one way. */
  readonly heading?: Direction | undefined;
}

/** The ground that a tile is made of. `rock` is what lies behind the walls. */
export type Terrain = 'rock' | 'wall' | 'floor' | 'hallway' | 'door' | Feature;

/** Ground that does something. */
export type Feature = 'pit' | 'spikes' | 'water' | 'ice' | 'grass' | 'fire' | 'web';

/** The kind of place that a map is, from which a theme picks its stone. */
export type Landscape = 'halls' | 'chasm' | 'crypt' | 'cellar' | 'garden' | 'glacier' | 'volcano';

/** One square of a map. */
export interface Tile {
  /** Also its name, in words. */
  readonly terrain: Terrain;
  /** What the terrain does, in one short sentence. */
  readonly rule?: string | undefined;
  /** 0 for remembered ground, rising to 1 in full light. */
  readonly light: number;
  /** Decides its stone in place of the scene's. */
  readonly landscape?: Landscape | undefined;
  readonly thing?: Thing | undefined;
  /** An object that the thing is standing on. */
  readonly beneath?: Thing | undefined;
  /** Who can strike here before the viewer's next turn. Left out if nobody in sight can. */
  readonly attackers?: readonly Attacker[] | undefined;
  /** Within reach this turn, or on a route being shown. */
  readonly highlighted?: boolean;
}

/** A map of tiles. They are asked for one by one, so a frame costs what the screen holds and not what the map does. */
export interface TileScene {
  readonly kind: 'tiles';
  readonly width: number;
  readonly height: number;
  /** The tile that the camera follows. */
  readonly focus: Point;
  /** How many tiles each way the player sees, which the camera keeps on screen. Left out if the map is seen whole. */
  readonly sightRadius?: number | undefined;
  /** How far down this is, from 0; themes shade the stone by it. */
  readonly depth: number;
  /** Decides the stone in place of the depth. */
  readonly landscape?: Landscape | undefined;
  /** The open ground and the wall round it. This is centred, and drawn as large as fits with half of that wall. */
  readonly bounds?: Rect | undefined;
  /** A great foe, whose image is larger than its tile. */
  readonly boss?: { readonly thing: Thing; readonly at: Point } | undefined;
  /** What the legend explains besides things: the kinds of attack and of ground that are met here. */
  readonly attacks?: readonly AttackKind[];
  readonly features?: readonly Feature[];
  /** Undefined where nothing is known. */
  tileAt(x: number, y: number): Tile | undefined;
}

/** A map that is not made of tiles. Its game adds whatever it needs, and has a `MapRenderer` to draw it. */
export interface OwnScene {
  readonly kind: 'own';
  /** In character cells, at its smallest. */
  readonly width: number;
  readonly height: number;
  /** Where the player is. */
  readonly focus: Place;
}

/** What the map viewport draws. */
export type Scene = TileScene | OwnScene;

/** A player, as the status panel lists them. */
export interface PartyMember {
  readonly name: string;
  readonly token: Thing;
  /** A word or two on how they stand: "2 steps", "ejected". */
  readonly note: string;
}

/** What Space does. An urgent action is most likely what the player wants now. */
export interface DefaultAction {
  readonly command: string;
  readonly label: string;
  readonly urgent: boolean;
}

/** A name that takes clicks wherever the caption or the status shows it. */
export interface Noun {
  readonly name: string;
  readonly command: string;
  /** For the right button. */
  readonly otherCommand?: string;
}

/** A sign on a tile: something would pass it, end on it, die or be stunned on it, or a blast would cover it. */
export interface Sign {
  readonly kind: 'passes' | 'lands' | 'dies' | 'stunned' | 'blast';
  /** The way that the thing is moving. */
  readonly heading?: Direction | undefined;
  /** What lands, dies or is stunned. */
  readonly thing?: Thing | undefined;
}

/** Something carried that a digit key uses. */
export interface Usable {
  /** Its name, just as the inventory has it. */
  readonly label: string;
  readonly command: string;
}

/** What a player needs to be told of a game. */
export interface Guide {
  /** How to win, in a sentence or two. */
  readonly goal: string;
  /** Every kind of thing, each with its rule, for `help zombie`. */
  readonly glossary: readonly Thing[];
}

/** How a game stands, as lines to draw. They are asked for only when a screen paints, and say nothing of colours. */
export interface Status {
  /** From the top. The last section sits at the panel's foot. */
  panel(view: View, context: StatusContext): readonly Section[];
  /** Three lines, for a screen that is too small for the panel. */
  bar(view: View, context: StatusContext): readonly StatusLine[];
}

/** A view in words, for those who ask and those who play by ear. `TILE_DESCRIBER` suits any game of tiles. */
export interface Describer {
  /** The answer to `where`. */
  surroundings(view: View): readonly string[];
  /** What `--describe` says before a prompt. `before` is the view that it last described. */
  changes(view: View, before: View | undefined): readonly string[];
  /** What pointing at a place says, a sentence a line. The first is a summary that can be shown alone. */
  place(view: View, place: Place): readonly string[];
  /** The answer to `inspect`. The topic is the rest of the line, in lower case. */
  inspect(view: View, topic: string): readonly string[];
}

/** All that the usual screen shows of a game, for one viewer. A game with a layout of its own may add to it. */
export interface View {
  readonly title: string;
  readonly scene: Scene;
  readonly status: Status;
  readonly describer: Describer;
  /** The manual's, unless the map has a goal and things of its own. */
  readonly guide: Guide;
  /** The things whose symbols the map explains. */
  readonly legend: readonly Thing[];
  /** What can be seen now, besides the viewer: foes first, and nearest first. */
  readonly inView: readonly Sighting[];
  /** The player whom the camera, the room, the inventory and the score are about. */
  readonly seat: Seat;
  readonly room: string;
  readonly inventory: readonly string[];
  /** What is being gathered, and how much of it wins if some amount does. */
  readonly score: { readonly label: string; readonly have: number; readonly need?: number };
  /** By seat. */
  readonly party: readonly PartyMember[];
  /** Left out if the game has no levels. */
  readonly level?: { readonly number: number; readonly count: number };
  /** What the menu says that the seed was played with: the map's name, or "edition 2, wanderer, peril 0". */
  readonly setup: string;
  /** What to do next, in a few words. */
  readonly objective: string;
  /** Prose about where the player stands. */
  readonly caption: readonly string[];
  /** Given in a world that is meant to be read, whose transcript then has most of the screen: the caption's description. */
  readonly prose?: string | undefined;
  readonly nouns?: readonly Noun[];
  readonly warning?: string | undefined;
  /** How many dangers are in view. */
  readonly threats: number;
  /** Whether a danger is too near for a walk, so that the player must steer. */
  readonly inDanger: boolean;
  /** Undefined where nothing should be done without thought. */
  readonly action: DefaultAction | undefined;
  /** What the keys 1 to 9 do, in order. */
  readonly usables: readonly Usable[];
  /** Whether the manual's `takeBack` would work now. */
  readonly canTakeBack?: boolean;
  /** A command worth typing here, which no key gives. */
  readonly tip?: string | undefined;
}
