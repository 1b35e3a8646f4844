import type { ReactElement } from 'react';
import { ASSIST_WORDS } from '../../engine/commands.ts';
import type { Direction } from '../../engine/space.ts';
import type { PlayerSession } from '../../match/session.ts';
import type { KeyName } from '../../terminal/input/keys.ts';
import { truncate } from '../../terminal/render/glyphs.ts';
import { useKeys } from '../../terminal/screen.ts';
import { formatList } from '../../util/text.ts';
import { useSession } from '../use-session.ts';
import { Field } from './field.tsx';
import { type Hint, Hints } from './hints.tsx';
import { startingWith, useTextField } from './use-text-field.ts';

const ARROWS: Partial<Record<KeyName, Direction>> = { up: 'N', right: 'E', down: 'S', left: 'W' };

const TYPING_HINTS: readonly Hint[] = [
  ['enter', 'send'],
  ['esc', 'back to moving'],
  ['tab', 'complete'],
  ['↑↓', 'history'],
];

interface Props {
  readonly session: PlayerSession;
  onCommand(line: string, source: 'key' | 'typed'): void;
  onMenu(): void;
}

/** The command line and the hints under it. While it is empty, keys are moves; once not, they edit it. */
export function Prompt({ session, onCommand, onMenu }: Props): ReactElement {
  const { view, seatsToAct } = useSession(session);
  const complete = (stem: string): string[] =>
    startingWith(stem, [...session.completions(), ...ASSIST_WORDS]).map((phrase) =>
      /[A-Z]/.test(stem) ? phrase : phrase.toLowerCase(),
    );
  const entry = useTextField(complete);
  const typing = entry.value !== '';
  const { action, inDanger, party } = view;
  const tip = view.tip ?? (inDanger ? 'hint' : undefined);

  useKeys((key) => {
    const direction = ARROWS[key.name];
    const character = key.name === 'char' ? key.text : '';
    if (session.automation) session.interrupt();
    else if (typing) {
      const line = entry.press(key);
      if (line?.trim()) onCommand(line, 'typed');
    } else if (direction) onCommand(session.game.manual.commandForArrow(direction), 'key');
    else if (character === ' ') {
      if (action) onCommand(action.command, 'key');
    } else if (character === '?') onCommand('help', 'key');
    else if (key.name === 'tab') onCommand('explore', 'key');
    else if (key.name === 'escape') onMenu();
    else entry.press(key);
  });

  const space: Hint[] = action ? [['space', truncate(action.label, 24), action.urgent]] : [];
  const moving: Hint[] = [
    ...(action?.urgent ? space : []),
    ['←↑↓→', inDanger ? 'run' : 'move', inDanger && !action?.urgent],
    ...(action?.urgent ? [] : space),
    ['?', 'help'],
    ...(inDanger ? [] : [['tab', 'explore'] as const]),
    ['esc', 'menu'],
  ];
  const waitingFor = formatList(
    seatsToAct.map((seat) => party[seat]?.name ?? ''),
    'and',
  );
  const invitation = session.canAct
    ? ` or type${tip ? `: ${tip}` : ' a command'}`
    : ` waiting for ${waitingFor}`;
  const ghost = typing ? (complete(entry.value)[0]?.slice(entry.value.trimStart().length) ?? '') : invitation;
  return (
    <>
      <Field
        label={party.length > 1 ? `${truncate(party[view.seat]?.name ?? '', 16)} ›` : '›'}
        entry={entry}
        ghost={ghost}
      />
      <Hints hints={session.automation ? [['any key', 'stop walking']] : typing ? TYPING_HINTS : moving} />
    </>
  );
}
