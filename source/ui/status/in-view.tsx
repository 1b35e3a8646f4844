// The section that lists what can be seen. Distances and order change on every move, so each row is a Counter
// that paints whatever is now in its place in the list, and React renders only when the list's length changes.
import { countBy, range, uniqBy } from 'es-toolkit';
import type { Sighting, View } from '../../engine/view.ts';
import type { Session } from '../../match/session.ts';
import { memoizeWeak } from '../../util/lists.ts';
import { Counter } from '../components/counter.tsx';
import { markNouns } from '../nouns.ts';
import { type Palette, thingStyle } from '../palettes.ts';
import type { StyledLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import type { Block, Priority, Section } from './sections.ts';
import { formatWay } from './wording.ts';

const NEAREST_FOES = 3;

/** A row of the list: one foe, or the nearest of some other kind of thing. */
interface Listed extends Sighting {
  readonly count: number;
}

const listOf = memoizeWeak(({ inView }: View): Listed[] => {
  const foes = inView.filter(({ thing }) => thing.role === 'foe');
  const others = inView.filter(({ thing }) => thing.role !== 'foe');
  const counts = countBy(others, ({ thing }) => thing.name);
  return [
    ...foes.map((foe) => ({ ...foe, count: 1 })),
    ...uniqBy(others, ({ thing }) => thing.name).map((each) => ({
      ...each,
      count: counts[each.thing.name] ?? 1,
    })),
  ];
});

function rowOf(view: View, index: number, palette: Palette): [StyledLine, StyledLine] {
  const listed = listOf(view)[index];
  if (!listed) return [[], []];
  const { thing, place, count } = listed;
  return [
    [
      [thing.symbol.padEnd(2), thingStyle(thing, palette)],
      ...markNouns(
        [` ${thing.name}`],
        palette,
        view.nouns,
        thing.role === 'foe' ? palette.strong : palette.text,
      ).flat(),
      [count > 1 ? ` ×${count}` : '', palette.dim],
      [thing.state ? ` ${thing.state}` : '', palette.dim],
    ],
    [[formatWay(view.scene.focus, place), palette.text]],
  ];
}

export function useInViewSection(session: Session): Section {
  const { palette } = useTheme();
  const { length, foes } = useSession(session, ({ view }) => ({
    length: listOf(view).length,
    foes: listOf(view).filter(({ thing }) => thing.role === 'foe').length,
  }));

  function priorityOf(index: number): Priority {
    if (index >= foes) return 'thingsInView';
    return index < NEAREST_FOES ? 'nearestFoes' : 'otherFoes';
  }

  const blocks = range(length).map(
    (index): Block => ({
      priority: priorityOf(index),
      rows: 1,
      content: <Counter session={session} ends={({ view }) => rowOf(view, index, palette)} />,
    }),
  );
  return { heading: 'In view', count: length, blocks };
}
