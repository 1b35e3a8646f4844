// The adventure's scene: a diagram of rooms and corridors. scene.ts makes it, and screen/map/ draws it.
import type { Hue, Role } from '../../../../engine/art.ts';
import type { Place } from '../../../../engine/events.ts';
import type { Direction, Point, Rect } from '../../../../engine/space.ts';
import type { Landscape, OwnScene, Scene, Thing } from '../../../../engine/view.ts';

/** What shuts an exit of a room. */
export type Barrier = 'locked' | 'tide';

/** How a diagram and its legend both show each. */
export const BARRIER_SIGNS = {
  locked: { role: 'locked', symbol: '#', hue: 'orange' },
  tide: { role: 'gear', symbol: '≈', hue: 'cyan' },
} as const satisfies Record<Barrier, Partial<Thing>>;

export const DARK_SIGN = '░';

export interface RoomLine {
  /** Goes before the text for the eye alone: a screen reader would say "star". */
  readonly sign?: string;
  readonly text: string;
  readonly role: Role | 'note';
  readonly hue?: Hue;
}

/** A room in a diagram. */
export interface RoomBox extends Rect {
  /** Its number, as in a `Place`. */
  readonly room: number;
  readonly name: string;
  readonly role: 'here' | 'visited' | 'villain';
  readonly isDark?: boolean;
  /** Its column and row among the rooms. */
  readonly cell: Point;
  readonly landscape: Landscape;
  /** Who and what is in it, most important first. */
  readonly things: readonly Thing[];
  /** What is pictured only to tell it from other rooms. */
  readonly furniture: readonly Thing[];
  /** What is written inside the box. */
  readonly lines: readonly RoomLine[];
  /** Exits with no corridor on the map. */
  readonly stubs: readonly {
    readonly side: Direction;
    readonly kind: 'untried' | 'danger' | 'elsewhere' | Barrier;
  }[];
}

/** A straight run of cells between two rooms, `from` its top or left end. */
export interface Corridor {
  readonly from: Point;
  readonly to: Point;
  readonly axis: 'across' | 'down';
  /** The rooms at its `from` and `to` ends. */
  readonly rooms: readonly [number, number];
  readonly oneWay?: Direction | undefined;
  readonly barrier?: Barrier;
  /** On a route being shown. */
  readonly highlighted?: boolean;
}

/** A map of rooms and corridors, measured in character cells. */
export interface DiagramScene extends OwnScene {
  readonly focus: { readonly room: number };
  /** The plot of the player's room, which the camera follows. */
  readonly plot: Rect;
  readonly boxes: readonly RoomBox[];
  readonly corridors: readonly Corridor[];
  /** What stands in each kind of doorway. */
  readonly signs: Readonly<Record<'untried' | 'danger' | Barrier, Thing>>;
}

/** A view hands on the scene that its game made, but its type cannot say which game that was. */
export const asDiagram = (scene: Scene): DiagramScene => scene as DiagramScene;

export const boxOf = <Box extends RoomBox>(
  { boxes }: { readonly boxes: readonly Box[] },
  place: Place,
): Box | undefined => boxes.find(({ room }) => 'room' in place && room === place.room);
