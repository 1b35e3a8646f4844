import { clamp } from 'es-toolkit';
import { type ReactElement, useState } from 'react';
import type { Outcome } from '../../engine/rules.ts';
import type { Replay } from '../../match/session.ts';
import { useInterval, useScreen } from '../../terminal/screen.ts';
import { Board } from '../../ui/components/board.tsx';
import { Hints, type KeyHint } from '../../ui/components/hints.tsx';
import { MOVES } from '../../ui/keymap/actions.ts';
import { nameOf, rangeLabel } from '../../ui/keymap/key-names.ts';
import { Keymap } from '../../ui/keymap/keymap.ts';
import { useActions, useKeymap } from '../../ui/keymap/use-actions.ts';
import { useSession } from '../../ui/use-session.ts';
import { itemAt } from '../../util/lists.ts';
import { Timeline } from '../play/timeline.tsx';
import { useNavigation } from '../shell.tsx';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 64];
/** Past this frame rate, speed comes from skipping. */
const SHORTEST_FRAME_MS = 25;

function seekingHints(keymap: Keymap): KeyHint[] {
  // Where the layout moves by digits, they seek instead, and only the arrows are left to step.
  const moves = MOVES.some((move) => keymap.keysOf('seek').includes(keymap.label(move)))
    ? new Keymap()
    : keymap;
  return [
    [moves.label('left', 'right'), 'turn'],
    [moves.label('up', 'down'), 'speed'],
    [['previousEvent', 'nextEvent'], 'event'],
    [rangeLabel(keymap.keysOf('seek')), 'seek'],
    [['first', 'last'], 'ends'],
    [['skipBack', 'skipOn'], 'skip'],
  ];
}

/** Plays a replay on at some speed. It is a component of its own, so that nothing else renders on each frame. */
function AutoAdvance({ replay, speed }: { replay: Replay; speed: number }): null {
  const frameMs = useSession(replay, () => replay.frameDurationMs()) / speed;
  useInterval(Math.max(SHORTEST_FRAME_MS, frameMs), () =>
    replay.seek(replay.position + Math.max(1, SHORTEST_FRAME_MS / frameMs)),
  );
  return null;
}

function stoppedStatus(outcome: Outcome | undefined, isAtEnd: boolean): string {
  if (outcome) return outcome.won ? 'won' : 'lost';
  return isAtEnd ? 'end' : 'paused';
}

interface Props {
  readonly replay: Replay;
  /** Makes the screen that plays on from the replay's position. Left out if nobody may. */
  readonly takeOver?: (() => ReactElement) | undefined;
  /** With nowhere to go back to, leaving closes the program. */
  readonly back: ReactElement | undefined;
}

/** Watches a recording, with keys to step, seek and take over. */
export function ReplayScreen({ replay, takeOver, back }: Props): ReactElement {
  const { go } = useNavigation();
  const { close, rows } = useScreen();
  const { outcome, isAtEnd, seesEverything } = useSession(replay, ({ progress }) => ({
    outcome: progress.outcome,
    isAtEnd: replay.position === replay.length,
    seesEverything: replay.seesEverything,
  }));
  const [isPaused, setPaused] = useState(false);
  const [speedIndex, setSpeedIndex] = useState(SPEEDS.indexOf(1));
  // A short screen has one row of hints, which `?` leafs through.
  const [firstHint, setFirstHint] = useState(0);
  const speed = itemAt(SPEEDS, speedIndex);
  const isPlaying = !isPaused && !isAtEnd;

  const pauseAnd = (move: () => void) => (): void => {
    setPaused(true);
    move();
  };
  const leave = back ? (): void => go(() => back) : close;
  const changeSpeed = (by: 1 | -1): void => setSpeedIndex(clamp(speedIndex + by, 0, SPEEDS.length - 1));
  const skipTenth = (by: 1 | -1): void => replay.seek(replay.position + by * Math.ceil(replay.length / 10));
  const keymap = useKeymap();
  useActions({
    playPause() {
      if (isAtEnd) replay.seek(0);
      setPaused(isPlaying);
    },
    left: pauseAnd(() => replay.stepTurn(-1)),
    right: pauseAnd(() => replay.stepTurn(1)),
    previousEvent: pauseAnd(() => replay.jumpToMilestone(-1)),
    nextEvent: pauseAnd(() => replay.jumpToMilestone(1)),
    up: () => changeSpeed(1),
    down: () => changeSpeed(-1),
    first: pauseAnd(() => replay.seek(0)),
    last: () => replay.seek(replay.length),
    skipBack: () => skipTenth(-1),
    skipOn: () => skipTenth(1),
    seek(key) {
      const keys = keymap.keysOf('seek');
      replay.seek(
        (replay.length * keys.indexOf(keymap.azertyDigitOf(key) ?? nameOf(key) ?? '')) / keys.length,
      );
    },
    toggleSight: () => replay.toggleSight(),
    takeOver: takeOver && (() => go(takeOver)),
    help: () => setFirstHint((firstHint + 2) % allHints.length),
    back: leave,
    leave,
  });

  const resume = isAtEnd ? 'again' : 'play';
  const mainHints: KeyHint[] = [
    [['playPause'], isPlaying ? 'pause' : resume],
    ...(takeOver ? [[['takeOver'], 'take over'] as const] : []),
    [['toggleSight'], seesEverything ? "player's view" : 'see everything'],
    [['back'], back ? 'back' : 'close'],
    [replay.pilot ? 'pilot' : '', replay.pilot ?? ''],
    // A replay has no menu to show its seed in. With no seed, the hint has no key and is left out.
    [replay.seed && 'seed', replay.seed],
  ];
  const allHints = [...mainHints, ...seekingHints(keymap)];
  const isTall = rows >= 16;
  return (
    <Board session={replay} footerRows={isTall ? 3 : 2} offersLegend>
      {isPlaying && <AutoAdvance replay={replay} speed={speed} />}
      <Timeline replay={replay} status={isPlaying ? `▸ ${speed}×` : stoppedStatus(outcome, isAtEnd)} />
      {isTall && <Hints hints={seekingHints(keymap)} />}
      <Hints hints={isTall ? mainHints : [[['help'], 'more'], ...allHints.slice(firstHint)]} />
    </Board>
  );
}
