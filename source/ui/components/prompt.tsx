import type { ReactElement } from 'react';
import { ASSIST_WORDS } from '../../engine/commands.ts';
import type { Direction } from '../../engine/space.ts';
import type { Controller } from '../../match/controller.ts';
import { useKeys } from '../../terminal/context.ts';
import { truncate } from '../../terminal/glyphs.ts';
import type { KeyName } from '../../terminal/keys.ts';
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
  readonly controller: Controller;
  onCommand(line: string, source: 'key' | 'typed'): void;
  onMenu(): void;
}

/** The command line and the hints under it. While it is empty, keys are moves; once not, they edit it. */
export function Prompt({ controller, onCommand, onMenu }: Props): ReactElement {
  const { view, progress } = useSession(controller);
  const complete = (stem: string): string[] =>
    startingWith(stem, [...controller.phrases(), ...ASSIST_WORDS]).map((phrase) =>
      /[A-Z]/.test(stem) ? phrase : phrase.toLowerCase(),
    );
  const entry = useTextField(complete);
  const typing = entry.value !== '';
  const { action, pressed, party } = view;
  const tip = view.tip ?? (pressed ? 'hint' : undefined);

  useKeys((key) => {
    const direction = ARROWS[key.name];
    const character = key.name === 'char' ? key.text : '';
    if (controller.errand) controller.interrupt();
    else if (typing) {
      const line = entry.press(key);
      if (line?.trim()) onCommand(line, 'typed');
    } else if (direction) onCommand(controller.game.walk(direction), 'key');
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
    ['←↑↓→', pressed ? 'run' : 'move', pressed && !action?.urgent],
    ...(action?.urgent ? [] : space),
    ['?', 'help'],
    ...(pressed ? [] : [['tab', 'explore'] as const]),
    ['esc', 'menu'],
  ];
  const ghost = typing
    ? (complete(entry.value)[0]?.slice(entry.value.trimStart().length) ?? '')
    : ` or type${tip ? `: ${tip}` : ' a command'}`;
  return (
    <>
      <Field
        label={party.length > 1 ? `${truncate(party[progress.seat]?.name ?? '', 16)} ›` : '›'}
        entry={entry}
        ghost={ghost}
      />
      <Hints hints={controller.errand ? [['any key', 'stop walking']] : typing ? TYPING_HINTS : moving} />
    </>
  );
}
