// A layout draws all of a board that is above the prompt. A game may have one of its own, in its screen/ folder, and
// so show what it likes. The rest have `MapLayout` and `TILE_RENDERER`.
import { type ComponentType, createContext, type ReactNode, useContext } from 'react';
import type { Game } from '../engine/game.ts';
import type { Session } from '../match/session.ts';
import type { MapRenderer } from './map/renderer.ts';
import { TILE_RENDERER } from './map/tile-renderer.ts';

export interface LayoutProps {
  readonly session: Session;
  /** The rows to leave free at the foot of the screen. At a table, the layout draws the table's bar in the first. */
  readonly footerRows: number;
  /** Whether this is the end scene, whose log shows the last few turns in full. */
  readonly isEnding?: boolean;
  /** Whether a key shows the whole legend in the log's place. */
  readonly offersLegend?: boolean;
  /** Shows it now, for a screen that handles that key itself. */
  readonly showsLegend?: boolean;
  /** Takes the status panel's place, and runs on down beside the log. */
  readonly sidebar?: { readonly width: number; readonly content: ReactNode };
}

export interface Layout {
  readonly Component: ComponentType<LayoutProps>;
  /** Draws the game's scenes wherever they are shown: on the board, in menus, and by `dod check`. */
  readonly renderer: MapRenderer;
}

/** By the id of the game. */
export type Layouts = Readonly<Record<string, Layout>>;

export const LayoutsContext = createContext<Layouts>({});

export const rendererOf = (layout: Layout | undefined): MapRenderer => layout?.renderer ?? TILE_RENDERER;

export const useRenderer = ({ id }: Game): MapRenderer => rendererOf(useContext(LayoutsContext)[id]);
