// The way into a day's dungeon, alone or on a server, and the calendar of past days.

import { attempt, chunk, clamp, compact, range } from 'es-toolkit';
import { Box, Text } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import type { DailyGame } from '../../extras/daily.ts';
import type { CommonLobby, Daily, DailyScore } from '../../lobby/lobby.ts';
import { resultOf } from '../../scores/calendar.ts';
import {
  countedTries,
  daysAfter,
  FIRST_DAY,
  isGivenUpAtOnce,
  streakOn,
  termsOn,
  timeToNextDay,
} from '../../scores/daily.ts';
import { isFinished, type Run, reachOf } from '../../scores/run.ts';
import { MouseArea } from '../../terminal/mouse.tsx';
import { wrap } from '../../terminal/render/glyphs.ts';
import { useScreen } from '../../terminal/screen.ts';
import { Doorway } from '../../ui/components/doorway.tsx';
import type { KeyHint } from '../../ui/components/hints.tsx';
import { MenuList, MenuNote } from '../../ui/components/menu.tsx';
import { type MenuItem, useFocusedMenu } from '../../ui/components/use-menu.ts';
import { useActions } from '../../ui/keymap/use-actions.ts';
import { useTheme } from '../../ui/theme.ts';
import { formatNumber } from '../../util/text.ts';
import { useNavigation } from '../shell.tsx';
import { useNow } from '../use-now.ts';
import { usePar } from './use-par.tsx';

const WIDTH = 58;
const LABEL_WIDTH = 7;

interface Props {
  readonly lobby: CommonLobby;
  /** Left out, it is today, and changes at midnight. */
  readonly day?: string | undefined;
  /** Makes the screen on which a day's dungeon is played. */
  play(daily: Daily): ReactElement;
}

/** A day's dungeon, which is asked for again each minute. */
export function useDaily(lobby: CommonLobby, day?: string): { daily: Daily | undefined; now: Date } {
  const now = useNow();
  return useMemo(() => ({ daily: lobby.daily(day), now }), [lobby, day, now]);
}

/** One row of a day's terms. A blank one parts two of them. */
interface TermRow {
  readonly label?: string;
  readonly name?: string;
  readonly text: string;
}

/** Each rule is under its name. On a low screen it follows the name, as far as there is room. */
function termRows(game: DailyGame, day: string, width: number, isLow: boolean): TermRow[] {
  return termsOn(game, day).flatMap(({ label, name, rule }, index) => {
    if (isLow) return { label, name, text: ` ${rule}` };
    const lines = wrap(rule, width - LABEL_WIDTH).map((text) => ({ text }));
    return [...(index > 0 ? [{ text: '' }] : []), { label, name, text: '' }, ...lines];
  });
}

function Terms({ rows, width }: { rows: readonly TermRow[]; width: number }): ReactElement {
  const theme = useTheme();
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      {rows.map(({ label = '', name, text }, index) => (
        <Text key={index} color={theme.text} wrap="truncate">
          <Text color={theme.dim}>{label.padEnd(LABEL_WIDTH)}</Text>
          <Text bold color={theme.accent}>
            {name}
          </Text>
          {text}
        </Text>
      ))}
    </Box>
  );
}

const TRIES: Readonly<Record<Daily['yourTry'], Pick<MenuItem, 'label' | 'about'>>> = {
  unplayed: { label: 'Go down', about: 'The same dungeon for everyone. Your first try counts.' },
  begun: { label: 'Carry on', about: 'Your try is waiting where you left it.' },
  done: { label: 'Practise', about: 'Your try is done. Any more are not ranked.' },
  missed: { label: 'Practise', about: 'Its day is over, so it has no rank and adds to no streak.' },
  guest: { label: 'Practise an earlier day', about: 'Come with an ssh key to play this one.' },
  barred: {
    label: 'Practise an earlier day',
    about: "This one opens when another player's try at it is over.",
  },
};

function scoreItem({ rank, name, isYours, run }: DailyScore, { game, canWatch, instead }: Daily): MenuItem {
  const opens = instead ? 'nobody can score in this dungeon' : 'you have finished your own try';
  return {
    label: `${String(rank).padStart(2)}. ${name}${isYours ? ' (you)' : ''}`,
    detail: `${reachOf(run, game.scoring)} ${formatNumber(run.score).padStart(6)}`,
    about: canWatch ? `Watch how ${isYours ? 'you' : name} played it.` : `Its replay opens once ${opens}.`,
  };
}

/** What a day's dungeon is played with, over the ways into it and, on a server, the scores of those who have been. */
export function DailyScreen(props: Props): ReactElement {
  const { lobby, play } = props;
  const { go, goHome, watch } = useNavigation();
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const { daily, now } = useDaily(lobby, props.day);
  if (!daily) throw new Error('no game has a daily dungeon');
  const { game, day, today, yourTry, canWatch, instead } = daily;
  const runs = useMemo(() => attempt(() => lobby.runs(daily.game))[1] ?? [], [lobby, daily]);
  const here = <DailyScreen {...props} />;
  const { par, watchItem } = usePar(lobby, game, canWatch ? day : undefined, here);
  const openCalendar = (): void => go(() => <CalendarScreen {...props} daily={daily} runs={runs} />);

  const begin = (): ReactElement => {
    if (instead) return <DailyScreen {...props} day={instead} />;
    // A key that is pressed on the stroke of midnight spends no try.
    return lobby.daily()?.today === today ? play(daily) : here;
  };

  const own = countedTries(runs).get(day);
  const items: MenuItem[] = compact([
    { ...TRIES[yourTry], detail: own && resultOf(own, game.scoring), choose: () => go(begin) },
    watchItem && {
      ...watchItem,
      detail: `par ${par ? formatNumber(par.score) : '…'}`,
      about: "Par is the expert's score in this dungeon.",
    },
    {
      label: 'Calendar',
      detail: `streak ${streakOn(today, runs)}`,
      about: 'How past days went, and their dungeons to practise.',
      choose: openCalendar,
    },
    ...daily.scores.map((score) => ({
      ...scoreItem(score, daily),
      ...(canWatch && { choose: () => watch(score.run.id, here) }),
    })),
  ]);
  const menu = useFocusedMenu(items, day === today ? goHome : openCalendar);
  const selected = items[menu.selected];
  const hints: KeyHint[] = [
    [selected?.choose ? ['confirm'] : [], 'go'],
    [['up', 'down'], 'choose'],
    [['back'], 'back'],
  ];

  const width = Math.min(columns, WIDTH);
  const spacing = rows >= 22 ? 1 : 0;
  const terms = termRows(game, day, width - 6, rows < 18);
  // The border, the note, the terms and the blank rows between them.
  const trimRows = 4 + terms.length + 3 * spacing;
  const listRows = clamp(rows - trimRows, 1, items.length);
  return (
    <Doorway
      height={listRows + trimRows}
      title={`${game.daily.name}, ${day}`}
      aside={day === today && width === WIDTH && <Text color={theme.dim}>next in {timeToNextDay(now)}</Text>}
      width={width}
      hints={hints}
    >
      <Box flexDirection="column" alignItems="center" marginTop={spacing} rowGap={spacing}>
        <Terms rows={terms} width={width - 6} />
        <MenuList items={items} menu={menu} width={width - 4} height={listRows} />
        <MenuNote item={selected} width={width - 4} />
      </Box>
    </Doorway>
  );
}

const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const WEEKS = 6;
const CELL_WIDTH = 5;
const GRID_WIDTH = WEEKDAYS.length * CELL_WIDTH;
const CALENDAR_WIDTH = 78;

/** How a day went. Each has a sign of its own, so that colour is not needed. */
const SIGNS = {
  won: { sign: '◆', tone: 'good' },
  lost: { sign: '×', tone: 'danger' },
  'gave up': { sign: '-', tone: 'dim' },
  'under way': { sign: '…', tone: 'accent' },
} as const;

function signOf(run: Run): (typeof SIGNS)[keyof typeof SIGNS] {
  if (!isFinished(run)) return SIGNS['under way'];
  if (isGivenUpAtOnce(run)) return SIGNS['gave up'];
  return SIGNS[run.result === 'won' ? 'won' : 'lost'];
}

/** Six weeks from the Monday on or before the first of a day's month. */
function weeksAround(day: string): string[][] {
  const first = `${day.slice(0, 8)}01`;
  const sinceMonday = (new Date(first).getUTCDay() + 6) % WEEKDAYS.length;
  const days = range(WEEKS * WEEKDAYS.length).map((index) => daysAfter(first, index - sinceMonday));
  return chunk(days, WEEKDAYS.length);
}

function CalendarScreen({
  daily,
  runs,
  ...props
}: Props & { daily: Daily; runs: readonly Run[] }): ReactElement {
  const { go } = useNavigation();
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const { game, today } = daily;
  const [day, setDay] = useState(daily.day);
  const tries = useMemo(() => countedTries(runs), [runs]);
  const month = day.slice(0, 8);

  const select = (wanted: string): void =>
    setDay(wanted > today ? today : wanted < FIRST_DAY ? FIRST_DAY : wanted);
  const open = (chosen: string): void =>
    go(() => <DailyScreen {...props} day={chosen === today ? undefined : chosen} />);
  useActions({
    left: () => select(daysAfter(day, -1)),
    right: () => select(daysAfter(day, 1)),
    up: () => select(daysAfter(day, -WEEKDAYS.length)),
    down: () => select(daysAfter(day, WEEKDAYS.length)),
    pageUp: () => select(daysAfter(`${month}01`, -1)),
    pageDown: () => select(`${daysAfter(`${month}01`, 31).slice(0, 8)}01`),
    confirm: () => open(day),
    back: () => open(today),
  });
  const hints: KeyHint[] = [
    [['confirm'], 'open'],
    [['left', 'up', 'down', 'right'], 'day'],
    [['back'], 'back'],
    [['pageUp', 'pageDown'], 'month'],
  ];

  function cell(each: string): ReactElement {
    if (!each.startsWith(month)) return <Box key={each} width={CELL_WIDTH} />;
    const run = tries.get(each);
    const { sign, tone } = run
      ? signOf(run)
      : ({ sign: ' ', tone: each > today ? 'border' : 'text' } as const);
    const isOpen = each <= today;
    return (
      <MouseArea key={each} onPoint={() => isOpen && setDay(each)} onClick={() => isOpen && open(each)}>
        <Text
          bold={each === day}
          inverse={each === day}
          underline={each === today}
          color={theme[each === day ? 'accent' : tone]}
        >
          {` ${String(Number(each.slice(8))).padStart(2)}${sign} `}
        </Text>
      </MouseArea>
    );
  }

  const width = Math.min(columns, CALENDAR_WIDTH);
  const isTall = rows >= 21;
  const termsWidth = width - GRID_WIDTH - 6;
  const hasTerms = isTall && width === CALENDAR_WIDTH;
  const names = termsOn(game, day).map(({ name }) => name);
  const gridRows = (WEEKS + 1) * (isTall ? 2 : 1);
  return (
    <Doorway
      title={`${MONTHS[Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}`}
      aside={<Text color={theme.dim}>streak {streakOn(today, runs)}</Text>}
      width={width}
      height={gridRows + (isTall ? 7 : 4)}
      hints={hints}
    >
      <Box justifyContent="center" columnGap={2} height={gridRows} flexShrink={0} marginY={isTall ? 1 : 0}>
        <Box flexDirection="column" width={GRID_WIDTH} rowGap={isTall ? 1 : 0}>
          <Text color={theme.dim}>{WEEKDAYS.map((name) => ` ${name}  `).join('')}</Text>
          {weeksAround(day).map((week) => (
            <Box key={week[0]} height={1}>
              {week.map(cell)}
            </Box>
          ))}
        </Box>
        {hasTerms && <Terms rows={termRows(game, day, termsWidth, false)} width={termsWidth} />}
      </Box>
      <Box flexDirection="column" alignItems="center">
        <Text bold color={theme.strong} wrap="truncate">
          {day === today ? 'Today' : day}: {resultOf(tries.get(day), game.scoring)}
        </Text>
        <Text color={theme.dim} wrap="truncate">
          {hasTerms
            ? Object.entries(SIGNS)
                .map(([name, { sign }]) => `${sign} ${name}`)
                .join('   ')
            : names.join(', ')}
        </Text>
      </Box>
    </Doorway>
  );
}
