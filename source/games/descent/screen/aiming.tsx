// Aiming an ability. Its digit shows what it would do each way, and then an arrow or a click uses it.

import { isEqual, uniq } from 'es-toolkit';
import memoizeOne from 'memoize-one';
import { type ReactElement, useContext, useLayoutEffect, useMemo, useState } from 'react';
import type { Direction, Point } from '../../../engine/space.ts';
import { samePoint } from '../../../grid/geometry.ts';
import type { Session } from '../../../match/session.ts';
import type { MouseHandlers } from '../../../terminal/input/mouse.ts';
import { type BoardControls, BoardControlsContext, type OwnKeys } from '../../../ui/board-controls.ts';
import { FooterMessage } from '../../../ui/components/footer-message.tsx';
import type { KeyHint } from '../../../ui/components/hints.tsx';
import type { MapSigns } from '../../../ui/components/viewport.tsx';
import { DIRECTION_OF, MOVES, USES } from '../../../ui/keymap/actions.ts';
import type { Keymap } from '../../../ui/keymap/keymap.ts';
import { type ActionHandlers, useActions, useKeymap } from '../../../ui/keymap/use-actions.ts';
import { MapMouseContext, type MapPointer, useMapPointer } from '../../../ui/map/map-pointer.ts';
import { stepTo } from '../../../ui/map/renderer.ts';
import { useSession } from '../../../ui/use-session.ts';
import { capitalise } from '../../../util/text.ts';
import type { Forecast, UsableAbility } from '../view/forecasts.ts';
import { asDescentView, type DescentView } from '../view/view.ts';
import { signsToShow } from './signs.ts';

/** What the keys and the mouse do with the abilities. An `index` is an ability's place among the view's usables. */
class Aiming {
  /** What each digit does. */
  readonly actions: ActionHandlers = Object.fromEntries(
    USES.map((use, index) => [use, () => this.#start(index)]),
  );

  constructor(
    readonly session: Session,
    readonly controls: BoardControls,
    /** Told which ability is being aimed, if any. */
    readonly onChange: (index: number | undefined) => void,
  ) {}

  #ability(index: number): UsableAbility | undefined {
    return asDescentView(this.session.snapshot().view).usables[index];
  }

  canAim(index: number): boolean {
    return Boolean(this.#ability(index)?.aims().length);
  }

  /**
   * With nowhere to aim it, the bare command is played, and the game says why it cannot be used. It is aimed all the
   * same, so that the arrow which was to follow is not taken for a move.
   */
  #start(index: number): void {
    const ability = this.#ability(index);
    if (!ability) return;
    if (!this.canAim(index)) this.controls.play(ability.command);
    this.controls.replacePrompt(<AimingFooter aiming={this} index={index} />);
  }

  readonly cancel = (): void => this.controls.replacePrompt(undefined);

  /** A way with no target is played too, for the game to say why not. It costs nothing, and the aiming goes on. */
  fire(index: number, direction: Direction): void {
    const ability = this.#ability(index);
    if (!ability) return;
    const line = `${ability.command} ${direction}`;
    if (ability.aims().some((aim) => aim.direction === direction)) this.controls.play(line);
    else this.controls.send(line);
  }

  /** Pointing shows no route, as a click does not walk. A click on no target cancels. */
  mouse(index: number, pointer: MapPointer): MouseHandlers {
    return {
      onPoint(cell) {
        const place = pointer.projection?.placeAt(cell);
        if (!isEqual(place, pointer.pointing?.place)) pointer.point(place && { place, route: [] });
      },
      onClick: (cell) => {
        const place = pointer.projection?.placeAt(cell);
        if (!place || !('x' in place)) return;
        const direction = directionAimedAt(asDescentView(this.session.snapshot().view), index, place);
        if (direction) this.fire(index, direction);
        else this.cancel();
      },
    };
  }
}

/** The way that a click aims: at a tile in line with the player, or else at one that a forecast touches. */
function directionAimedAt(
  { scene, usables }: DescentView,
  index: number,
  tile: Point,
): Direction | undefined {
  if (samePoint(tile, scene.focus)) return undefined;
  const { x, y } = scene.focus;
  const way = stepTo(scene, { x: x + Math.sign(tile.x - x), y: y + Math.sign(tile.y - y) });
  const aims = usables[index]?.aims() ?? [];
  const inLine = aims.find(({ direction }) => direction === way);
  return (inLine ?? aims.find(({ signs }) => signs.some(({ at }) => samePoint(at, tile))))?.direction;
}

/** Each way's key and what it would do. Ways that come to the same thing share their words. */
function describeAims(aims: readonly Forecast[], keymap: Keymap): string {
  const summaries = uniq(aims.map(({ summary }) => summary));
  return summaries
    .map((summary) => {
      const moves = MOVES.filter((move) =>
        aims.some((aim) => aim.summary === summary && aim.direction === DIRECTION_OF[move]),
      );
      return `${keymap.label(...moves)}: ${summary}`;
    })
    .join(' · ');
}

/** Waits for a direction in the prompt's place, and says what each would do. Aiming lasts while this is shown. */
function AimingFooter({ aiming, index }: { aiming: Aiming; index: number }): ReactElement {
  const { session, controls, cancel } = aiming;
  const keymap = useKeymap();
  // At a shared table the board may change while a player aims, and the forecasts follow it.
  const { label, aims } = useSession(session, ({ view }) => {
    const ability = asDescentView(view).usables[index];
    return { label: ability?.label ?? '', aims: ability?.aims() ?? [] };
  });
  // Any command may take this footer away, so it is the one to tell the layout when aiming starts and stops.
  useLayoutEffect(() => {
    aiming.onChange(index);
    const unsubscribe = session.subscribe(() => {
      if (!aiming.canAim(index)) aiming.cancel();
    });
    return () => {
      unsubscribe();
      aiming.onChange(undefined);
    };
  }, [aiming, session, index]);

  useActions({
    ...Object.fromEntries(USES.map((use, each) => [use, each === index ? cancel : aiming.actions[use]])),
    ...Object.fromEntries(MOVES.map((move) => [move, () => aiming.fire(index, DIRECTION_OF[move])])),
    help: () => controls.play('help'),
    back: cancel,
    takeBack: cancel,
    undo: cancel,
    act: cancel,
  });

  const hints: KeyHint[] = [
    [MOVES, label, true],
    [['back'], 'cancel'],
  ];
  const ways = describeAims(aims, keymap) || 'cannot be used now';
  return <FooterMessage text={`${capitalise(label)} · ${ways}`} hints={hints} />;
}

/** What aiming adds to the board. */
interface AimingBoard {
  readonly isAiming: boolean;
  /** The digits. Undefined where a game is only watched. */
  readonly keys: OwnKeys | undefined;
  /** The usual handlers, unless something is being aimed. */
  readonly mouse: MouseHandlers | undefined;
  readonly signs: MapSigns;
}

export function useAiming(session: Session): AimingBoard {
  const controls = useContext(BoardControlsContext);
  const usualMouse = useContext(MapMouseContext);
  const pointer = useMapPointer();
  const [index, setIndex] = useState<number>();
  const aiming = useMemo(() => controls && new Aiming(session, controls, setIndex), [session, controls]);
  const [signsOf] = useState(() => memoizeOne(signsToShow));
  const isAiming = index !== undefined;
  return {
    isAiming,
    keys: aiming,
    mouse:
      isAiming && usualMouse && pointer ? { ...usualMouse, ...aiming?.mouse(index, pointer) } : usualMouse,
    signs(view, pointedAt) {
      const { scene, usables, forecasts } = asDescentView(view);
      return signsOf(isAiming ? (usables[index]?.aims() ?? []) : forecasts, isAiming, scene.focus, pointedAt);
    },
  };
}
