// The sections that explain the game: the rules of what is in view and, in a tall panel, the goal and all the rest.
import { sortBy, uniq, uniqBy } from 'es-toolkit';
import { deepEqual } from 'fast-equals';
import { Box, Text } from 'ink';
import memoizeOne from 'memoize-one';
import { useState } from 'react';
import type { Thing } from '../../engine/view.ts';
import type { Session } from '../../match/session.ts';
import { wrap } from '../../terminal/render/glyphs.ts';
import { capitalise } from '../../util/text.ts';
import { thingStyle } from '../palettes.ts';
import { type Theme, textProps, useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import type { Block, Priority, Section } from './sections.ts';

const SYMBOL_WIDTH = 3;
/** A shorter panel would show only scraps of the goal and the glossary, and cannot spare a heading. */
const MIN_HEIGHT_FOR_BACKGROUND = 26;

/** One thing for each rule in view. They are in the order of their names, which no move changes. */
function rulesOf(things: readonly Thing[]): { explained: Thing[]; hasOneRule: boolean } {
  const withRules = things.filter(({ role, rule }) => rule && role !== 'ally');
  return {
    explained: uniqBy(sortBy(withRules, ['name']), ({ rule }) => rule),
    hasOneRule: uniqBy(things, ({ rule }) => rule).length === 1,
  };
}

/** How a rule says what it is about. The less that the list above it leaves in doubt, the less it repeats. */
type Label = 'name' | 'symbol' | 'none';

function ruleBlock(thing: Thing, label: Label, priority: Priority, width: number, theme: Theme): Block {
  const name = label === 'name' ? `${capitalise(thing.name)}: ` : '';
  const rows = wrap(`${name}${thing.rule}`, width - SYMBOL_WIDTH);
  const isDim = priority === 'background' || label !== 'name';
  const content = (
    <Box>
      <Box width={SYMBOL_WIDTH} flexShrink={0}>
        {label === 'name' && (
          <Text {...textProps(thingStyle(thing, theme.palette))}>{thing.symbol.padEnd(2)}</Text>
        )}
        {/* Right under the list, a badge would be taken for one more thing in view. */}
        {label === 'symbol' && <Text color={theme.dim}>{thing.symbol}:</Text>}
      </Box>
      <Text color={isDim ? theme.dim : theme.text}>{rows.join('\n')}</Text>
    </Box>
  );
  return { priority, rows: rows.length, content };
}

export function useRulesSections(session: Session, width: number, height: number): Section[] {
  const theme = useTheme();
  const { goal, glossary = [] } = useSession(session, ({ view }) => view.guide) ?? session.game.manual;
  const [memoizedRulesOf] = useState(() => memoizeOne(rulesOf, deepEqual));
  const { explained: inView, hasOneRule } = useSession(session, ({ view }) =>
    memoizedRulesOf(uniq(view.inView.map(({ thing }) => thing))),
  );
  const foes = inView.filter(({ role }) => role === 'foe');
  // A rule that many things share, such as every item, goes by the glossary's word for them.
  const things = inView
    .filter(({ role }) => role !== 'foe')
    .map((thing) => ({
      ...thing,
      name: glossary.find(({ rule }) => rule === thing.rule)?.name ?? thing.name,
    }));
  const isShort = height < MIN_HEIGHT_FOR_BACKGROUND;
  const shortLabel = hasOneRule ? 'none' : 'symbol';
  const label = isShort ? shortLabel : 'name';
  const blocks = [
    ...foes.map((foe) => ruleBlock(foe, label, 'rulesOfFoes', width, theme)),
    ...things.map((thing) => ruleBlock(thing, label, 'rulesOfThings', width, theme)),
  ];
  if (isShort) return [{ blocks }];

  const goalRows = wrap(goal, width);
  const goalText = <Text color={theme.dim}>{goalRows.join('\n')}</Text>;
  const unseen = glossary.filter(
    ({ name, rule }) => !inView.some((each) => each.name === name || each.rule === rule),
  );
  return [
    { heading: 'Rules', blocks },
    { heading: 'Goal', blocks: [{ priority: 'background', rows: goalRows.length, content: goalText }] },
    {
      heading: 'Field guide',
      blocks: unseen.map((thing) => ruleBlock(thing, 'name', 'background', width, theme)),
    },
  ];
}
