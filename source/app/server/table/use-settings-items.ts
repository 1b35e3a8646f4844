import { isOpener, type TableSettings, type TableVisit } from '../../../lobby/tables.ts';
import { cycle, type MenuItem } from '../../../ui/components/use-menu.ts';
import { useSelected } from '../../../ui/use-session.ts';
import { useNavigation } from '../../shell.tsx';

/** In seconds. The last is no limit. */
const TIMERS = [15, 30, 60, 120, 300, 0];

export function describeTimer({ turnSeconds }: TableSettings): string {
  if (turnSeconds === 0) return 'off';
  return turnSeconds > 60 && turnSeconds % 60 === 0 ? `${turnSeconds / 60} min` : `${turnSeconds} s`;
}

/** A table's settings as rows of a menu. Only its opener has any. */
export function useSettingsItems(visit: TableVisit): MenuItem[] {
  const { attempt } = useNavigation();
  const settings = useSelected(visit, ({ summary }) => (isOpener(summary) ? summary.settings : undefined));
  if (!settings) return [];
  const configure = (changes: Partial<TableSettings>): void => attempt(() => visit.configure(changes));
  return [
    {
      label: 'Private table',
      detail: settings.isPrivate ? 'yes' : 'no',
      change: () => configure({ isPrivate: !settings.isPrivate }),
    },
    {
      label: 'Turn timer',
      detail: describeTimer(settings),
      change: (by) => configure({ turnSeconds: cycle(TIMERS, settings.turnSeconds, by) }),
    },
  ];
}
