// What each kind of event looks like. Effects are drawn over a map that already shows how things now stand.
import type { Hue } from '../../engine/art.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { Thing } from '../../engine/view.ts';
import type { Area } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import { burst, type EffectLayer, flash, glitter, ripple, trail } from './layers.ts';
import { dwindle, fireball, flames, lob, lostHeart, missile, skid } from './motion-layers.ts';
import type { Animation, Projection } from './renderer.ts';

interface Effect {
  readonly frames: number;
  readonly hue: Hue;
  readonly layers: readonly EffectLayer[];
}

const EFFECTS: Readonly<Record<GameEvent['kind'], Effect | undefined>> = {
  move: { frames: 3, hue: 'white', layers: [trail] },
  gold: { frames: 5, hue: 'yellow', layers: [flash, glitter] },
  item: { frames: 5, hue: 'violet', layers: [flash, glitter] },
  key: { frames: 6, hue: 'yellow', layers: [flash, burst(8, 1.5)] },
  fight: { frames: 5, hue: 'white', layers: [flash, burst(10, 1.5)] },
  capture: { frames: 8, hue: 'red', layers: [ripple(3), flash, burst(14, 2)] },
  level: { frames: 6, hue: 'white', layers: [ripple(6)] },
  win: { frames: 10, hue: 'yellow', layers: [ripple(6), burst(20, 4)] },
  loss: undefined,
  shot: { frames: 6, hue: 'white', layers: [missile] },
  slash: { frames: 4, hue: 'white', layers: [missile] },
  dash: { frames: 5, hue: 'white', layers: [missile] },
  breath: { frames: 10, hue: 'orange', layers: [flames] },
  blast: { frames: 8, hue: 'orange', layers: [fireball, burst(14, 2.2)] },
  quake: { frames: 6, hue: 'yellow', layers: [ripple(2.6), burst(12, 2)] },
  shove: { frames: 4, hue: 'white', layers: [skid] },
  throw: { frames: 6, hue: 'white', layers: [lob] },
  slam: { frames: 5, hue: 'yellow', layers: [flash, burst(6, 0.8)] },
  fall: { frames: 9, hue: 'white', layers: [dwindle] },
  death: { frames: 7, hue: 'white', layers: [dwindle, burst(8, 1)] },
  wound: { frames: 10, hue: 'red', layers: [flash, lostHeart] },
  arrival: { frames: 6, hue: 'violet', layers: [flash, ripple(1.6), glitter] },
};

/** A player's step has no effect, so that the answer to an arrow key is one frame, and as small as it can be. */
function effectOf({ kind, actor }: GameEvent): Effect | undefined {
  return kind === 'move' && 'seat' in actor ? undefined : EFFECTS[kind];
}

/** How many frames it takes to show these events. */
export const framesFor = (events: readonly GameEvent[]): number =>
  events.reduce((most, event) => Math.max(most, effectOf(event)?.frames ?? 0), 0);

export function paintEffects(
  area: Area,
  { events, frame }: Animation,
  { cellsOf, isBare, isVacant }: Projection,
  palette: Palette,
  glossary: readonly Thing[] = [],
): void {
  for (const event of events) {
    const { actor } = event;
    const effect = effectOf(event);
    const at = event.place && cellsOf(event.place);
    if (!effect || !at || frame >= effect.frames) continue;
    const from = event.from && cellsOf(event.from);
    const moment = {
      area,
      palette,
      colour: palette.hues[effect.hue],
      isBare,
      isVacant,
      thing: glossary.find(({ name }) => 'foe' in actor && name === actor.foe),
      progress: frame / effect.frames,
      at,
      from,
    };
    for (const layer of effect.layers) layer(moment);
  }
}
