import type { ReactElement } from 'react';
import { useScreen } from '../../terminal/screen.ts';
import { Notice } from './dialog.tsx';

/** About how many rows the dialog needs for one warning, and for all else. */
const ROWS = { warning: 3, rest: 10 };

interface Props {
  readonly path: string;
  readonly warnings: readonly string[];
  onSeen(warnings: readonly string[]): void;
}

/** What is wrong in the settings file, as many warnings at a time as fit. */
export function SettingsWarnings({ path, warnings, onSeen }: Props): ReactElement {
  const { rows } = useScreen();
  const shown = warnings.slice(0, Math.max(1, Math.floor((rows - ROWS.rest) / ROWS.warning)));
  const left = warnings.length - shown.length;
  return (
    <Notice
      title="Check your settings"
      text={[...shown, '', path]}
      label={left > 0 ? `Next (${left} more)` : 'Carry on'}
      onClose={() => onSeen(shown)}
    />
  );
}
