import { Box } from 'ink';
import { type ReactElement, useContext, useLayoutEffect, useState } from 'react';
import { ASSIST_WORDS } from '../../engine/commands.ts';
import type { View } from '../../engine/view.ts';
import type { PlayerSession, Session, Snapshot } from '../../match/session.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import type { Key } from '../../terminal/input/keys.ts';
import { truncate } from '../../terminal/render/glyphs.ts';
import { useKeys } from '../../terminal/screen.ts';
import { useCompany } from '../../ui/company.ts';
import { Hints, type KeyHint } from '../../ui/components/hints.tsx';
import { startingWith, TextField, useTextField } from '../../ui/components/text-field.tsx';
import { USES } from '../../ui/keymap/actions.ts';
import type { Keymap } from '../../ui/keymap/keymap.ts';
import { type ActionHandlers, runAction, TypingContext, useKeymap } from '../../ui/keymap/use-actions.ts';
import { lineWidth, paintLine, type StyledLine } from '../../ui/styled-line.ts';
import { useTheme } from '../../ui/theme.ts';
import { useSession } from '../../ui/use-session.ts';
import { formatList } from '../../util/text.ts';
import { playHints } from './play-actions.ts';
import { usePointedDescription } from './pointing.ts';

/** Shown while an action can be taken back. That changes on every move, so it is a canvas and not a `Hint`. */
function TakeBackHint({ session }: { readonly session: Session }): ReactElement {
  const keymap = useKeymap();
  const { palette } = useTheme();
  const key = keymap.label('takeBack') || keymap.label('undo');
  const line: StyledLine = [
    [key, palette.text],
    [': take back', palette.dim],
  ];
  return (
    <Canvas
      width={lineWidth(line) + 1}
      height={1}
      flexShrink={0}
      subscribe={session.subscribe}
      paint={(area) => {
        if (key && session.snapshot().view.canTakeBack) paintLine(area, 0, 0, line);
      }}
    />
  );
}

/** A line is edited as in a shell, whatever the keymap says. */
const TYPING_HINTS: readonly KeyHint[] = [
  ['enter', 'send'],
  ['esc', 'back to moving'],
  ['tab', 'complete'],
  ['↑↓', 'history'],
];

const OFFER_HINTS: readonly KeyHint[] = [
  ['enter', 'say it to the table', true],
  ['esc', 'forget it'],
];

const WALKING_HINTS: readonly KeyHint[] = [['any key', 'stop walking']];

function placeholderFor({ view, seatsToAct }: Snapshot, keymap: Keymap, isOpen: boolean): string {
  if (!seatsToAct.includes(view.seat)) {
    const names = seatsToAct.map((seat) => view.party[seat]?.name ?? '');
    return ` waiting for ${formatList(names, 'and')}`;
  }
  const tip = view.tip ?? (view.inDanger ? 'hint' : undefined);
  const invitation = tip ? `type: ${tip}` : 'type a command';
  if (isOpen) return ` ${invitation}`;
  return keymap.playsByLetters ? ` ${keymap.label('prompt')}, then ${invitation}` : ` or ${invitation}`;
}

const labelFor = ({ party, seat }: View): string =>
  party.length > 1 ? `${truncate(party[seat]?.name ?? '', 16)} ›` : '›';

interface Props {
  readonly session: PlayerSession;
  /** What keys do while nothing is being typed. */
  readonly actions: ActionHandlers;
  /** For those actions, if they are not the game's usual ones. */
  readonly hints?: readonly KeyHint[] | undefined;
  onSubmit(line: string): void;
}

/** The command line and the hints under it. Keys play the game until a command is begun, and then they edit it. */
export function Prompt({ session, actions, hints, onSubmit }: Props): ReactElement {
  const keymap = useKeymap();
  /** Whether it was opened with its key, as it must be where letters play. */
  const [isOpen, setOpen] = useState(false);
  const { label, placeholder, isToAct, isWalking, offers } = useSession(session, (snapshot) => {
    const { action, inDanger, usables } = snapshot.view;
    return {
      label: labelFor(snapshot.view),
      placeholder: placeholderFor(snapshot, keymap, isOpen),
      isToAct: snapshot.seatsToAct.includes(snapshot.view.seat),
      isWalking: session.automation !== undefined,
      offers: { action, inDanger, usables: usables.map(({ label }) => ({ label })) },
    };
  });
  const company = useCompany();
  const pointedAt = usePointedDescription(session);

  function complete(start: string): string[] {
    const assists = company ? ASSIST_WORDS.filter((word) => word !== 'undo') : ASSIST_WORDS;
    const phrases = startingWith(start, [...session.completions(), ...assists]);
    const isLowerCase = start === start.toLowerCase();
    return isLowerCase ? phrases.map((phrase) => phrase.toLowerCase()) : phrases;
  }

  /** A line that was no command, which the next key may send as chat. */
  const [offered, setOffered] = useState<string>();

  function submit(line: string): void {
    if (line.trim() === '') return;
    onSubmit(line);
    if (company?.controls?.isOfferedAsChat(line)) setOffered(line.trim());
  }

  const field = useTextField({ complete, onSubmit: submit });
  const isTyping = isOpen || field.value !== '';
  const typing = useContext(TypingContext);
  useLayoutEffect(() => {
    typing.current = isTyping;
  }, [typing, isTyping]);

  /** Returns false for text, which the field's own input then inserts. */
  function edit(key: Key): boolean {
    const closes = key.name === 'enter' || key.name === 'escape';
    // Where letters play, deleting the last of the text must not turn the next letter into a move.
    setOpen(keymap.playsByLetters && isTyping && !closes);
    return field.press(key);
  }

  /** Where there is nothing for a digit to use or choose, "é" may begin a word. */
  function isText(key: Key): boolean {
    if (!keymap.azertyDigitOf(key)) return false;
    const { usables } = session.snapshot().view;
    return !hints && !USES.slice(0, usables.length).some((use) => keymap.means(key, use));
  }

  useKeys((key) => {
    if (offered) setOffered(undefined);
    if (offered && key.name === 'enter') onSubmit(`say ${offered}`);
    else if (offered && key.name === 'escape') return true;
    else if (session.automation) session.interrupt();
    else if (isTyping) return edit(key);
    else if (!isText(key) && runAction(keymap, actions, key)) return true;
    else if (keymap.means(key, 'prompt')) setOpen(keymap.playsByLetters || key.name !== 'enter');
    else if (key.name !== 'char' || !keymap.playsByLetters) return field.press(key);
    return true;
  });

  const suggestion =
    field.value === '' ? '' : complete(field.value)[0]?.slice(field.value.trimStart().length);
  const offersTakeBack =
    session.game.manual.takeBack !== undefined && isToAct && !isTyping && !isWalking && !pointedAt;
  const idleHints = isWalking ? WALKING_HINTS : (hints ?? playHints(offers, company !== undefined));
  const idlePlaceholder = pointedAt && !isTyping ? ` ${pointedAt}` : placeholder;
  const restingHints = offered ? OFFER_HINTS : idleHints;
  return (
    <>
      <Box height={1} flexShrink={0}>
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          <TextField
            label={label}
            field={field}
            placeholder={offered ? ` say ${offered}` : idlePlaceholder}
            suggestion={suggestion}
            showsCursor={isTyping || !keymap.playsByLetters}
          />
        </Box>
        {offersTakeBack && <TakeBackHint session={session} />}
        {!isTyping && company?.controls?.queue}
      </Box>
      <Hints hints={isTyping ? TYPING_HINTS : restingHints} />
    </>
  );
}
