// The legend and the shrine show the map's art where there are images, and its letters where there are none.
import { Box } from 'ink';
import { useLayoutEffect } from 'react';
import { expect, test } from 'vitest';
import { atSeat } from '../../source/engine/viewer.ts';
import { adventure } from '../../source/games/adventure/game.ts';
import { classic } from '../../source/games/classic/game.ts';
import { descent } from '../../source/games/descent/game.ts';
import { ChoiceScreen } from '../../source/games/descent/screen/choice-screen.tsx';
import { Controller } from '../../source/match/controller.ts';
import { useScreen } from '../../source/terminal/screen.ts';
import { Legend } from '../../source/ui/components/legend.tsx';
import { StatusPanel } from '../../source/ui/status.tsx';
import { drawn } from '../games/descent-drawing.ts';
import { bundled, read } from '../support/games.ts';
import { withImages } from '../support/images.ts';
import { show } from '../support/memory-terminal.ts';

const sessionOf = (game, state) => new Controller({ game, seed: '1' }, { state }).join(atSeat(0));

function Probing({ children }) {
  const { setGraphics, hasImages } = useScreen();
  useLayoutEffect(() => setGraphics('auto'), [setGraphics]);
  return hasImages && children;
}

function showWithImages(content) {
  const screen = show(<Probing>{content}</Probing>);
  const images = withImages(screen, 'kitty');
  /** Whether there is an image so many cells before some words. */
  function hasImageBefore(words, cells) {
    const row = screen.lines().findIndex((line) => line.includes(words));
    return images.cells().has(`${screen.lines()[row].indexOf(words) - cells},${row}`);
  }
  return { ...screen, images, hasImageBefore };
}

test('the legend pictures marks, foes and ground', async () => {
  const session = sessionOf(descent, drawn('P..Z_').state);
  const screen = showWithImages(<Legend session={session} mapWidth={80} />);
  await screen.sees('zombie');
  for (const name of ['bite', 'zombie', 'pit']) expect(screen.hasImageBefore(name, 2), name).toBe(true);
});

test("an adventure's legend shows the images of its map", async () => {
  const session = sessionOf(
    adventure,
    adventure.rules.start(bundled(adventure, 'dragon.json'), { seed: '1' }),
  );
  const screen = showWithImages(<Legend session={session} mapWidth={54} />);
  await screen.sees('dragon');
  for (const name of ['you', 'unexplored', 'dragon']) expect(screen.hasImageBefore(name, 2), name).toBe(true);
});

test('the status pictures a lone player, and numbers those of a party', async () => {
  const panelOf = async (map) => {
    const { world } = await read(classic, `name M\nwin 1\n${map}`);
    const session = sessionOf(classic, classic.rules.start(world, { seed: '1', bots: 0 }));
    const screen = showWithImages(
      <Box height={18}>
        <StatusPanel session={session} width={26} height={18} />
      </Box>,
    );
    await screen.sees('Player 1');
    return screen;
  };
  expect((await panelOf('P.GE')).hasImageBefore('Player 1', 3)).toBe(true);
  expect((await panelOf('P.GE.P')).text()).toContain('P1 Player 1');
});

test("a shrine pictures its relics, and gives a new foe's letter only where it has no images", async () => {
  const { state } = drawn('PE').play('e');
  const stairs = [{ ...state.shrine.stairs[0], newFoes: ['knight'] }];
  const offers = [[{ relic: 'heart', price: 1 }]];
  const session = sessionOf(descent, { ...state, shrine: { ...state.shrine, stairs, offers } });
  const shrine = <ChoiceScreen session={session} choice={session.snapshot().view.choice} height={20} />;
  await show(shrine).sees('N Knight');

  const screen = showWithImages(shrine);
  await screen.sees(/New +Knight/);
  expect(screen.hasImageBefore('One more heart', 2)).toBe(true);
  expect(screen.images.hiddenText()).toBe('');
});
