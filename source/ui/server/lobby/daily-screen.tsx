import { clamp } from 'es-toolkit';
import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { Daily, DailyScore, ServerLobby } from '../../../lobby/server-lobby.ts';
import { timeToNextDay } from '../../../scores/daily.ts';
import { reachOf } from '../../../scores/run.ts';
import { useKeys, useScreen } from '../../../terminal/screen.ts';
import { formatNumber } from '../../../util/text.ts';
import { CentredText } from '../../components/centred-text.tsx';
import type { KeyHint } from '../../components/hints.tsx';
import { MenuList } from '../../components/menu.tsx';
import { type MenuItem, useMenu } from '../../components/use-menu.ts';
import { useKeymap } from '../../keymap/use-actions.ts';
import { watchOnly } from '../../screens/replay.tsx';
import { useNavigation } from '../../shell.tsx';
import { useTheme } from '../../theme.ts';
import { useNow } from '../../use-now.ts';
import { Doorway } from '../doorway.tsx';
import { useGoToTable } from '../table/table-screen.tsx';

const WIDTH = 48;
const NOTE_ROWS = 2;
const LIST_ROWS = { least: 6, most: 21 };
/** The border, the note, and the blank rows round the list. */
const TRIM_ROWS = 7;

const TRIES: Readonly<Record<Daily['yourTry'], Pick<MenuItem, 'label' | 'about'>>> = {
  unplayed: {
    label: 'Go down',
    about: 'The same dungeon for everyone here. Your first try counts.',
  },
  begun: { label: 'Carry on', about: 'Your try is waiting where you left it.' },
  done: { label: 'Practise', about: "Today's try is done. Any more are not ranked." },
  guest: {
    label: 'Practise',
    about: "A guest plays an earlier day's. Come with an ssh key to play today's.",
  },
};

export const dailyTitle = ({ game: { maps, manual } }: Daily): string =>
  maps.daily ? maps.nameOf(maps.daily) : manual.title;

/** The daily dungeon, which is asked for again each minute. */
export function useDaily(lobby: ServerLobby): { daily: Daily | undefined; now: Date } {
  const now = useNow();
  return useMemo(() => ({ daily: lobby.daily(), now }), [lobby, now]);
}

function scoreItem({ rank, name, isYours, run, canWatch }: DailyScore, { game }: Daily): MenuItem {
  return {
    label: `${String(rank).padStart(2)}. ${name}${isYours ? ' (you)' : ''}`,
    detail: `${reachOf(run, game.scoring)} ${formatNumber(run.score).padStart(6)}`,
    about: canWatch
      ? `Watch how ${isYours ? 'you' : name} played it.`
      : 'Its replay opens once you have finished your own try.',
  };
}

/** The way into today's dungeon, over the scores of those who have been down. */
export function DailyScreen({ lobby }: { lobby: ServerLobby }): ReactElement {
  const { go, goHome } = useNavigation();
  const goToTable = useGoToTable(lobby);
  const again = <DailyScreen lobby={lobby} />;
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const keymap = useKeymap();
  const { daily, now } = useDaily(lobby);
  if (!daily) throw new Error('this server has no daily dungeon');

  const items: MenuItem[] = [
    {
      ...TRIES[daily.yourTry],
      detail:
        daily.yourTry === 'done'
          ? `next in ${timeToNextDay(now)}`
          : daily.scores.length === 0
            ? 'no scores yet'
            : '',
      // A key that is pressed on the stroke of midnight spends no try.
      choose: () => (lobby.daily()?.day === daily.day ? goToTable(() => lobby.playDaily()) : go(() => again)),
    },
    ...daily.scores.map((score) => ({
      ...scoreItem(score, daily),
      ...(score.canWatch && { choose: () => go(() => watchOnly(lobby)(score.run.id, again)) }),
    })),
  ];
  const menu = useMenu(items);
  const selected = items[menu.selected];
  useKeys((key) => (keymap.means(key, 'back') ? goHome() : menu.press(key)));
  const hints: KeyHint[] = [
    [selected?.choose ? keymap.label('confirm') : '', menu.selected === 0 ? 'play' : 'watch'],
    [items.length > 1 ? keymap.label('up', 'down') : '', 'choose'],
    [keymap.label('back'), 'back'],
  ];

  const listRows = Math.min(rows - TRIM_ROWS, clamp(items.length, LIST_ROWS.least, LIST_ROWS.most));
  const width = Math.min(columns, WIDTH);
  return (
    <Doorway
      height={listRows + TRIM_ROWS}
      title={`${dailyTitle(daily)}, ${daily.day}`}
      width={width}
      hints={hints}
    >
      <Box flexDirection="column" alignItems="center" marginY={1} rowGap={1}>
        <Box height={listRows}>
          <MenuList items={items} menu={menu} width={width - 4} height={listRows} />
        </Box>
        <Box height={NOTE_ROWS}>
          <CentredText color={theme.dim} width={width - 4} maxRows={NOTE_ROWS}>
            {selected?.about ?? ''}
          </CentredText>
        </Box>
      </Box>
    </Doorway>
  );
}
