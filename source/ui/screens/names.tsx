import { type ReactElement, useState } from 'react';
import type { Options } from '../../engine/options.ts';
import { namesProblem, partyNames } from '../../engine/party.ts';
import type { LoadedMap } from '../../lobby/lobby.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { wrap } from '../../terminal/render/glyphs.ts';
import { useKeys, useScreen } from '../../terminal/screen.ts';
import { capitalise } from '../../util/text.ts';
import { paintBackdrop } from '../art/backdrop.ts';
import { Dialog } from '../components/dialog.tsx';
import { Field } from '../components/field.tsx';
import { Rows } from '../components/rows.tsx';
import { useTextField } from '../components/use-text-field.ts';
import type { Navigation } from '../navigation.ts';
import { useTheme } from '../theme.ts';

/** Asks each player's name in turn. */
export function NamesScreen({
  lobby,
  go,
  map,
  options,
}: Navigation & { map: LoadedMap; options: Options }): ReactElement {
  const { rows } = useScreen();
  const theme = useTheme();
  const [names, setNames] = useState<string[]>([]);
  const [fault, setFault] = useState<string>();
  const entry = useTextField(() => []);
  const party = partyNames({ ...options, names });
  const fallback = party[names.length] ?? '';

  useKeys((key) => {
    if (key.name === 'escape' && entry.value === '') go({ screen: 'setup', game: map.game });
    const line = entry.press(key);
    if (line === undefined) return;
    const next = [...names, line.trim() || fallback];
    const problem = namesProblem(next);
    setFault(problem);
    if (problem) return;
    if (next.length < party.length) setNames(next);
    else go(() => ({ screen: 'play', live: lobby.start(map, { ...options, names: next }) }));
  });

  return (
    <>
      <Canvas flexGrow={1} paint={(area) => paintBackdrop(area, (rows >> 1) - 5, theme)} />
      <Dialog
        title="Who goes down?"
        width={40}
        hints={[
          ['enter', 'ok'],
          ['esc', 'back'],
        ]}
      >
        <Rows
          marginTop={1}
          marginX={1}
          rows={names.map((name, index) => [
            [`Name ${index + 1} › `, theme.dim],
            [name, theme.text],
          ])}
        />
        <Field
          label={`Name ${names.length + 1} ›`}
          entry={entry}
          ghost={entry.value === '' ? fallback : ''}
        />
        <Rows
          marginX={1}
          rows={wrap(capitalise(fault ?? ''), 34)
            .slice(0, 3)
            .map((text) => [[text, theme.danger]])}
        />
      </Dialog>
    </>
  );
}
