import { clamp } from 'es-toolkit';
import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { Daily, DailyScore, ServerLobby } from '../../../lobby/server-lobby.ts';
import { timeToNextDay } from '../../../scores/daily.ts';
import { reachOf } from '../../../scores/run.ts';
import { useScreen } from '../../../terminal/screen.ts';
import { formatNumber } from '../../../util/text.ts';
import type { KeyHint } from '../../components/hints.tsx';
import { MenuList, MenuNote } from '../../components/menu.tsx';
import { type MenuItem, useFocusedMenu } from '../../components/use-menu.ts';
import { useNavigation } from '../../shell.tsx';
import { useNow } from '../../use-now.ts';
import { Doorway } from '../doorway.tsx';
import { useGoToTable } from '../table/table-screen.tsx';

const WIDTH = 48;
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
  const { go, goHome, watch } = useNavigation();
  const goToTable = useGoToTable(lobby);
  const again = <DailyScreen lobby={lobby} />;
  const { columns, rows } = useScreen();
  const { daily, now } = useDaily(lobby);
  if (!daily) throw new Error('this server has no daily dungeon');

  const detailBeforeTry = daily.scores.length === 0 ? 'no scores yet' : '';
  const items: MenuItem[] = [
    {
      ...TRIES[daily.yourTry],
      detail: daily.yourTry === 'done' ? `next in ${timeToNextDay(now)}` : detailBeforeTry,
      // A key that is pressed on the stroke of midnight spends no try.
      choose: () => (lobby.daily()?.day === daily.day ? goToTable(() => lobby.playDaily()) : go(() => again)),
    },
    ...daily.scores.map((score) => ({
      ...scoreItem(score, daily),
      ...(score.canWatch && { choose: () => watch(score.run.id, again) }),
    })),
  ];
  const menu = useFocusedMenu(items, goHome);
  const selected = items[menu.selected];
  const hints: KeyHint[] = [
    [selected?.choose ? ['confirm'] : [], menu.selected === 0 ? 'play' : 'watch'],
    [items.length > 1 ? ['up', 'down'] : [], 'choose'],
    [['back'], 'back'],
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
        <MenuNote item={selected} width={width - 4} />
      </Box>
    </Doorway>
  );
}
