import { Box } from 'ink';
import { type ReactElement, type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Place } from '../../engine/events.ts';
import type { Game } from '../../engine/game.ts';
import type { Point } from '../../engine/space.ts';
import { isAtStake } from '../../extras/scoring.ts';
import { parseAssist } from '../../match/assists.ts';
import type { LineSource, PlayerSession } from '../../match/session.ts';
import { useLatest, usePaused, useScreen } from '../../terminal/screen.ts';
import { type BoardControls, BoardControlsContext, type OwnKeys } from '../../ui/board-controls.ts';
import { useCompany } from '../../ui/company.ts';
import { Board } from '../../ui/components/board.tsx';
import { Modal } from '../../ui/components/modal.tsx';
import { type ActionHandlers, TypingContext } from '../../ui/keymap/use-actions.ts';
import { MapMouseContext, MapPointer, MapPointerContext } from '../../ui/map/map-pointer.ts';
import { NounClickContext } from '../../ui/nouns.ts';
import { useSession } from '../../ui/use-session.ts';
import { GameDialog, type GameMenus, type OpenDialog } from './game-dialog.tsx';
import { firstToInspect, Inspector } from './inspector.tsx';
import { AutopilotBar, DangerQuestion } from './modes.tsx';
import { playActions } from './play-actions.ts';
import { mapMouse } from './pointing.ts';
import { Prompt } from './prompt.tsx';

/** What has taken the prompt's place for now. */
type Mode =
  | { readonly kind: 'asking'; readonly line: string; readonly question: string }
  | { readonly kind: 'own'; readonly footer: ReactNode }
  | { readonly kind: 'inspecting'; readonly place: Place; readonly isPinging: boolean };

/** Holds a walk or the autopilot still while a dialog, or too small a terminal, hides the game. */
function PauseWhileHidden({ session }: { session: PlayerSession }): null {
  const paused = usePaused();
  useLayoutEffect(() => session.setPaused(paused), [session, paused]);
  return null;
}

/** The game, with the goal and the glossary of the map that is being played. */
function guidedGame(session: PlayerSession): Game {
  const { game } = session;
  return { ...game, manual: { ...game.manual, ...session.snapshot().view.guide } };
}

/** A game in progress, for one player's session: the board, the controls under it, and the dialogs over them. */
export function PlayerBoard({ session, ...menus }: GameMenus & { session: PlayerSession }): ReactElement {
  const { dropQueuedKeys } = useScreen();
  const [open, setOpen] = useState<OpenDialog>();
  const [mode, setMode] = useState<Mode>();
  const [ownKeys, setKeys] = useState<OwnKeys>();
  const [pointer] = useState(() => new MapPointer());
  const isTyping = useRef(false);
  const isOnAutopilot = useSession(session, () => session.automation === 'autopilot');
  const endMode = (): void => setMode(undefined);
  const openMenu = (): void => setOpen({ kind: 'menu' });
  const inspect = (place: Place, isPinging = false): void =>
    setMode({ kind: 'inspecting', place, isPinging });
  const table = useCompany()?.controls;

  // A question, and a way that is being shown, were about the game as it stood.
  useLayoutEffect(
    () =>
      session.subscribe(() => {
        if (mode?.kind === 'asking') setMode(undefined);
        // A held key must not start again a walk that a surprise has stopped.
        if (session.isSurprised) dropQueuedKeys();
        if (pointer.pointing && !pointer.pointing.isCursor) pointer.point(undefined);
      }),
    [session, pointer, mode, dropQueuedKeys],
  );

  /** Keys typed ahead were meant for the game as it was, so they are dropped if it has changed in earnest. */
  function send(line: string, source: LineSource): void {
    const before = session.snapshot().view;
    session.send(line, source);
    const { view, progress } = session.snapshot();
    const isSurprising =
      session.isSurprised || view.threats > before.threats || view.level?.number !== before.level?.number;
    if (isSurprising || view.seat !== before.seat || progress.outcome) dropQueuedKeys();
  }

  /** A typed blunder is taken as meant; one made with a key or a click is not. Giving up always asks, as does losing a rank. */
  function onCommand(line: string, source: LineSource): void {
    if (mode) endMode();
    const assist = parseAssist(line);
    const bareWord = assist && 'topic' in assist && assist.topic === '' ? assist.word : undefined;
    const caution = assist ? undefined : session.caution(line);
    const { runStatus: status } = session.snapshot();
    const word = assist?.word;
    const isHelped = (word === 'hint' && session.canAct) || (word === 'undo' && session.canUndo);
    if (isHelped && isAtStake(status))
      setOpen({ kind: 'assist', word, status, goAhead: () => send(line, source) });
    else if (bareWord === 'help') setOpen({ kind: 'help' });
    else if (bareWord === 'inspect') inspect(firstToInspect(session.snapshot().view));
    else if (caution?.quits) {
      setOpen({ kind: 'giveUp', question: caution.question, goAhead: () => send(line, source) });
    } else if (caution && source === 'key') {
      session.interrupt();
      setMode({ kind: 'asking', line, question: caution.question });
      dropQueuedKeys();
    } else send(line, source);
  }

  const play = (line: string): void => onCommand(line, 'key');
  const actions = { ...playActions(session, play), ...ownKeys?.actions };

  function ping(place: Place | undefined): void {
    if (place) table?.ping(place);
    endMode();
  }

  const tableActions: ActionHandlers | undefined = table && {
    chat: table.openChat,
    mark: () => inspect(pointer.pointing?.place ?? firstToInspect(session.snapshot().view), true),
    takeBack(key) {
      if (!table.clearQueue() && actions.takeBack) actions.takeBack(key);
    },
  };

  function inPlaceOfPrompt(): ReactNode {
    if (mode?.kind === 'inspecting')
      return (
        <Inspector
          session={session}
          pointer={pointer}
          start={mode.place}
          isPinging={mode.isPinging}
          onPing={table && ping}
          onPlay={play}
          onClose={endMode}
        />
      );
    if (mode?.kind === 'own') return mode.footer;
    if (mode?.kind === 'asking')
      return (
        <DangerQuestion
          question={mode.question}
          actions={actions}
          canTakeBack={session.snapshot().view.canTakeBack ?? false}
          onGoAhead={() => send(mode.line, 'key')}
          onStay={endMode}
        />
      );
    return isOnAutopilot && <AutopilotBar onMenu={openMenu} />;
  }

  const replacement = inPlaceOfPrompt();
  const isPinging = mode?.kind === 'inspecting' && mode.isPinging;
  const canPing = table !== undefined;
  // The board is left alone when only what is under it changes, so all that it is given must stay the same.
  const latest = useLatest({ onCommand, send, ping });
  const board = useMemo(() => {
    const pingCell = canPing
      ? (cell: Point) => latest.current.ping(pointer.projection?.placeAt(cell))
      : undefined;
    const controls: BoardControls = {
      play: (line) => latest.current.onCommand(line, 'key'),
      send: (line) => latest.current.send(line, 'key'),
      setKeys,
      replacePrompt: (footer) => setMode(footer && { kind: 'own', footer }),
    };
    const playing = mapMouse(pointer, session, controls.play);
    const mouse = { onRightClick: pingCell, ...(isPinging ? { onClick: pingCell } : playing) };
    return (
      <MapMouseContext value={isOnAutopilot ? undefined : mouse}>
        <NounClickContext
          value={isOnAutopilot ? undefined : (line) => latest.current.onCommand(line, 'typed')}
        >
          <BoardControlsContext value={controls}>
            <Board offersLegend session={session} footerRows={isOnAutopilot ? 1 : 2} />
          </BoardControlsContext>
        </NounClickContext>
      </MapMouseContext>
    );
  }, [session, pointer, latest, isOnAutopilot, isPinging, canPing]);

  return (
    <Modal
      dialog={
        open && (
          <GameDialog {...menus} session={session} game={guidedGame(session)} open={open} setOpen={setOpen} />
        )
      }
    >
      <PauseWhileHidden session={session} />
      <MapPointerContext value={pointer}>
        <TypingContext value={isTyping}>
          {board}
          {/* The prompt stays mounted while it is replaced, to keep its history. */}
          <Modal dialog={replacement}>
            <Box display={replacement ? 'none' : 'flex'} flexDirection="column" flexShrink={0}>
              <Prompt
                session={session}
                actions={{ ...actions, ...tableActions, menu: openMenu }}
                hints={ownKeys?.hints}
                onSubmit={(line) => onCommand(line, 'typed')}
              />
            </Box>
          </Modal>
        </TypingContext>
      </MapPointerContext>
    </Modal>
  );
}
