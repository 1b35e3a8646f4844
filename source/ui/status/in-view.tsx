// The section that lists what can be seen. Distances and order change on every move, so each row is a Counter
// that paints whatever is now in its place in the list, and React renders only when the list's length changes.
import { range } from 'es-toolkit';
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
interface Listed {
  readonly sighting: Sighting;
  count: number;
}

const listOf = memoizeWeak(({ inView }: View): { rows: Listed[]; foes: number } => {
  const foes: Listed[] = [];
  const others = new Map<string, Listed>();
  for (const sighting of inView) {
    const { role, name } = sighting.thing;
    const nearest = others.get(name);
    if (role === 'foe') foes.push({ sighting, count: 1 });
    else if (nearest) nearest.count++;
    else others.set(name, { sighting, count: 1 });
  }
  return { rows: [...foes, ...others.values()], foes: foes.length };
});

function rowOf(view: View, index: number, palette: Palette): [StyledLine, StyledLine] {
  const listed = listOf(view).rows[index];
  if (!listed) return [[], []];
  const { sighting, count } = listed;
  const { thing, place } = sighting;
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
    length: listOf(view).rows.length,
    foes: listOf(view).foes,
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
