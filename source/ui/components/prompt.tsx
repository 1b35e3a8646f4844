import type { ReactElement } from 'react';
import { ASSIST_WORDS } from '../../engine/commands.ts';
import type { Direction } from '../../engine/space.ts';
import type { View } from '../../engine/view.ts';
import type { PlayerSession, Snapshot } from '../../match/session.ts';
import type { Key, KeyName } from '../../terminal/input/keys.ts';
import { truncate } from '../../terminal/render/glyphs.ts';
import { useKeys } from '../../terminal/screen.ts';
import { formatList } from '../../util/text.ts';
import { useSession } from '../use-session.ts';
import { type Hint, Hints } from './hints.tsx';
import { TextField } from './text-field.tsx';
import { startingWith, useTextField } from './use-text-field.ts';

const ARROWS: Partial<Record<KeyName, Direction>> = { up: 'N', right: 'E', down: 'S', left: 'W' };

const TYPING_HINTS: readonly Hint[] = [
  ['enter', 'send'],
  ['esc', 'back to moving'],
  ['tab', 'complete'],
  ['↑↓', 'history'],
];

function movingHints({ action, inDanger }: View): Hint[] {
  const arrows: Hint = ['←↑↓→', inDanger ? 'run' : 'move', inDanger && !action?.urgent];
  const space: Hint[] = action ? [['space', truncate(action.label, 24), action.urgent]] : [];
  const explore: Hint[] = inDanger ? [] : [['tab', 'explore']];
  const first = action?.urgent ? [...space, arrows] : [arrows, ...space];
  return [...first, ['?', 'help'], ...explore, ['esc', 'menu']];
}

function placeholderFor({ view, seatsToAct }: Snapshot): string {
  if (!seatsToAct.includes(view.seat)) {
    const names = seatsToAct.map((seat) => view.party[seat]?.name ?? '');
    return ` waiting for ${formatList(names, 'and')}`;
  }
  const tip = view.tip ?? (view.inDanger ? 'hint' : undefined);
  return tip ? ` or type: ${tip}` : ' or type a command';
}

const labelFor = ({ party, seat }: View): string =>
  party.length > 1 ? `${truncate(party[seat]?.name ?? '', 16)} ›` : '›';

interface Props {
  readonly session: PlayerSession;
  onCommand(line: string, source: 'key' | 'typed'): void;
  onMenu(): void;
}

/** The command line and the hints under it. While it is empty, keys are moves; once it is not, they edit it. */
export function Prompt({ session, onCommand, onMenu }: Props): ReactElement {
  const label = useSession(session, ({ view }) => labelFor(view));
  const placeholder = useSession(session, placeholderFor);
  const hints = useSession(session, ({ view }): Hint[] =>
    session.automation ? [['any key', 'stop walking']] : movingHints(view),
  );

  function complete(start: string): string[] {
    const phrases = startingWith(start, [...session.completions(), ...ASSIST_WORDS]);
    const isLowerCase = start === start.toLowerCase();
    return isLowerCase ? phrases.map((phrase) => phrase.toLowerCase()) : phrases;
  }

  const field = useTextField({ complete, onSubmit: (line) => line.trim() && onCommand(line, 'typed') });
  const isTyping = field.value !== '';

  /** Returns false if the key is no shortcut. */
  function pressShortcut({ name, text }: Key): boolean {
    const direction = ARROWS[name];
    const character = name === 'char' ? text : '';
    if (direction) onCommand(session.game.manual.commandForArrow(direction), 'key');
    else if (character === ' ') {
      const { action } = session.snapshot().view;
      if (action) onCommand(action.command, 'key');
    } else if (character === '?') onCommand('help', 'key');
    else if (name === 'tab') onCommand('explore', 'key');
    else if (name === 'escape') onMenu();
    else return false;
    return true;
  }

  useKeys((key) => {
    if (!session.automation) return (!isTyping && pressShortcut(key)) || field.press(key);
    session.interrupt();
    return true;
  });

  const suggestion = isTyping ? complete(field.value)[0]?.slice(field.value.trimStart().length) : '';
  return (
    <>
      <TextField label={label} field={field} placeholder={placeholder} suggestion={suggestion} />
      <Hints hints={isTyping ? TYPING_HINTS : hints} />
    </>
  );
}
