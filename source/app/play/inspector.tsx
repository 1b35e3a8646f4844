import { isEqual } from 'es-toolkit';
import { type ReactElement, useLayoutEffect, useState } from 'react';
import type { Place } from '../../engine/events.ts';
import type { View } from '../../engine/view.ts';
import type { PlayerSession } from '../../match/session.ts';
import { FooterMessage } from '../../ui/components/footer-message.tsx';
import type { KeyHint } from '../../ui/components/hints.tsx';
import { DIRECTION_OF, MOVES } from '../../ui/keymap/actions.ts';
import { useActions } from '../../ui/keymap/use-actions.ts';
import { useRenderer } from '../../ui/layouts.ts';
import type { MapPointer } from '../../ui/map/map-pointer.ts';
import { useSession } from '../../ui/use-session.ts';
import { lineToReach } from './pointing.ts';

/** Where the cursor starts: on the nearest foe, or else on the player. */
export const firstToInspect = ({ inView, scene }: View): Place =>
  inView.find(({ thing }) => thing.role === 'foe')?.place ?? scene.focus;

/** The place of the next thing in view. After the last comes the player, and then the first again. */
function nextInView({ inView, scene }: View, place: Place): Place {
  const here = scene.focus;
  const stops = [...inView.map((seen) => seen.place).filter((each) => !isEqual(each, here)), here];
  return stops[(stops.findLastIndex((each) => isEqual(each, place)) + 1) % stops.length] ?? here;
}

interface Props {
  readonly session: PlayerSession;
  readonly pointer: MapPointer;
  readonly start: Place;
  /** Whether it was opened to ping a place for the party, which Enter then does in place of walking. */
  readonly isPinging: boolean;
  /** Left out where there is no party to show. */
  readonly onPing: ((place: Place) => void) | undefined;
  onPlay(line: string): void;
  onClose(): void;
}

/** A cursor on the map, which the keys move, and what it is on. It costs no turn. */
export function Inspector({
  session,
  pointer,
  start,
  isPinging,
  onPing,
  onPlay,
  onClose,
}: Props): ReactElement {
  const renderer = useRenderer(session.game);
  const [place, setPlace] = useState(start);
  const description = useSession(session, ({ view }) => view.describer.place(view, place).join(' '));
  useLayoutEffect(() => {
    pointer.point({ place, route: session.routeTo(place), isCursor: true });
    return () => pointer.point(undefined);
  }, [pointer, session, place]);

  const view = (): View => session.snapshot().view;
  const line = lineToReach(session, place);
  const ping = onPing && (() => onPing(place));
  useActions({
    ...Object.fromEntries(
      MOVES.map((move) => [
        move,
        () => setPlace(renderer.placeBeside(view().scene, place, DIRECTION_OF[move])),
      ]),
    ),
    next: () => setPlace(nextInView(view(), place)),
    confirm: isPinging ? ping : () => (line ? onPlay(line) : onClose()),
    mark: ping,
    back: onClose,
    inspect: onClose,
  });

  const hints: KeyHint[] = [
    [isPinging ? ['confirm'] : [], 'mark it for the party', true],
    [MOVES, 'look'],
    [['back'], isPinging ? 'cancel' : 'done'],
    [['next'], 'next in view'],
    [isPinging ? [] : ['confirm'], 'walk there'],
    [ping && !isPinging ? ['mark'] : [], 'mark'],
  ];
  return <FooterMessage text={description} hints={hints} />;
}
