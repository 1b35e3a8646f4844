import type { Direction, Point, Rect } from './space.ts';

// A view says what a player knows and what it means. How that looks is the theme's business.

export type Role = 'you' | 'ally' | 'foe' | 'trace' | 'treasure' | 'gear' | 'goal' | 'locked';

export interface Thing {
  readonly role: Role;
  /** One or two characters; the first is what LOOK prints. */
  readonly symbol: string;
  readonly name: string;
}

export type Terrain = 'wall' | 'floor' | 'hallway' | 'door';

export interface Tile {
  readonly terrain: Terrain;
  /** 0 for remembered ground, rising to 1 in full light. */
  readonly light: number;
  readonly thing?: Thing | undefined;
  /** Within reach this turn, or on a route being shown. */
  readonly marked?: boolean;
}

/** Tiles are asked for one by one, so a frame costs what the screen holds and not what the map does. */
export interface TileScene {
  readonly kind: 'tiles';
  readonly width: number;
  readonly height: number;
  readonly focus: Point;
  /** How far down this is, from 0; themes shade the stone by it. */
  readonly depth: number;
  /** Undefined where nothing is known. */
  tileAt(x: number, y: number): Tile | undefined;
}

export interface RoomBox extends Rect {
  readonly name: string;
  readonly role: 'here' | 'visited' | 'villain';
  readonly lines: readonly { readonly text: string; readonly role: Role | 'note' }[];
  /** Exits with no corridor on the map. */
  readonly stubs: readonly { readonly side: Direction; readonly kind: 'untried' | 'danger' | 'elsewhere' }[];
}

/** A straight run of cells, `from` its top or left end. */
export interface Corridor {
  readonly from: Point;
  readonly to: Point;
  readonly axis: 'across' | 'down';
  readonly oneWay?: Direction | undefined;
  readonly marked?: boolean;
}

/** Rooms and corridors, measured in character cells. */
export interface DiagramScene {
  readonly kind: 'diagram';
  readonly width: number;
  readonly height: number;
  readonly focus: Rect;
  readonly boxes: readonly RoomBox[];
  readonly corridors: readonly Corridor[];
}

export type Scene = TileScene | DiagramScene;

export interface View {
  readonly title: string;
  readonly scene: Scene;
  readonly legend: readonly Thing[];
  readonly room: string;
  readonly inventory: readonly string[];
  /** What is being gathered, and how much of it wins if some amount does. */
  readonly score: { readonly label: string; readonly have: number; readonly need?: number };
  readonly party: readonly { readonly name: string; readonly token: Thing; readonly note: string }[];
  readonly level?: string;
  /** What to do next, in a few words. */
  readonly objective: string;
  /** Prose about where the player stands. */
  readonly caption: readonly string[];
  readonly warning?: string | undefined;
  /** How many dangers are in view. */
  readonly threats: number;
  /** Whether a danger is too near for a walk, so that the player must steer. */
  readonly pressed: boolean;
  /** What Space does here, if anything. */
  readonly action: { readonly command: string; readonly label: string; readonly urgent: boolean } | undefined;
  /** A command worth typing here, which no key gives. */
  readonly tip?: string | undefined;
}
