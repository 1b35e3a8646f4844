// A choice, such as a shrine's, in place of the map and the panel.

import { partition } from 'es-toolkit';
import { Box, Text } from 'ink';
import { type ReactElement, useContext } from 'react';
import type { Choice } from '../../engine/view.ts';
import type { Session } from '../../match/session.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { wrap } from '../../terminal/render/glyphs.ts';
import type { Area } from '../../terminal/render/surface.ts';
import { useScreen } from '../../terminal/screen.ts';
import { itemAt } from '../../util/lists.ts';
import { Panel } from '../components/panel.tsx';
import { styled } from '../status.tsx';
import { paintEnds } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import { FRAME_COLUMNS, OfferButton, OfferCard } from './offers.tsx';
import { ChooserContext } from './use-choice.ts';

// The picture over a choice: a flame on an altar, between two candles.

/** Rows of flame, and the rows of stone under them. */
interface Picture {
  readonly flame: readonly string[];
  readonly stone: readonly string[];
}

const PICTURES: readonly Picture[] = [
  {
    flame: [
      '               ▄               ',
      '              ▄█  ▄            ',
      '            ▄ ███▄▀            ',
      '  ▄         ███████         ▄  ',
      '  ▀         ▀█████▀         ▀  ',
    ],
    stone: [
      '  █      ▀███████████▀      █  ',
      '  █          █████          █  ',
      '▄███▄    ▄▄█████████▄▄    ▄███▄',
    ],
  },
  {
    flame: ['         ▄█ ▄        ', ' ▄      ▀███▀      ▄ '],
    stone: ['▄█▄   ▀▀█████▀▀   ▄█▄'],
  },
];

const heightOf = ({ flame, stone }: Picture): number => flame.length + stone.length;

/** The height of the picture that `Altar` draws in so many rows. */
const altarHeightIn = (rows: number): number => PICTURES.map(heightOf).find((height) => height <= rows) ?? 0;

/** The largest picture that fits in so many rows, if any does. */
function Altar({ rows }: { rows: number }): ReactElement | undefined {
  const { palette } = useTheme();
  const picture = PICTURES.find((each) => heightOf(each) <= rows);
  if (!picture) return undefined;
  const { flame, stone } = picture;

  function paint(area: Area): void {
    const { fire, wall } = palette;
    for (const [y, row] of flame.entries())
      area.write(0, y, row, { fg: itemAt(fire, Math.floor((y * 2) / flame.length)) });
    for (const [y, row] of stone.entries())
      area.write(0, flame.length + y, row, palette.shaded ? palette.dim : { fg: wall[1] });
  }

  return <Canvas width={itemAt(stone, 0).length} height={heightOf(picture)} flexShrink={0} paint={paint} />;
}

const WIDEST = 108;
const MIN_COLUMNS_FOR_CARDS = 72;
/** The border, the purse, the line about the choice, the buttons, and a card's frame, name and price. */
const FIXED_ROWS = 11;
/** With so many rows to spare, blank ones are put between the parts. */
const SPARE_ROWS_FOR_GAPS = 13;
const GAP_ROWS = 5;

interface Props {
  readonly session: Session;
  readonly choice: Choice;
  readonly height: number;
}

export function ChoiceScreen({ session, choice, height }: Props): ReactElement {
  const {
    title,
    about,
    offers,
    purse: [owned, toSpend = []],
  } = choice;
  const theme = useTheme();
  const { columns } = useScreen();
  const selected = useContext(ChooserContext)?.selected;
  const unit = useSession(session, ({ view }) => view.score.label.toLowerCase());
  const paintPurse = (area: Area): void =>
    paintEnds(area, styled(owned, theme.palette), styled(toSpend, theme.palette));
  const purse = <Canvas height={1} flexShrink={0} paint={paintPurse} />;
  const [cards, buttons] = partition(offers, ({ kind }) => kind !== undefined);
  const width = Math.min(WIDEST, columns - 2);
  const cardWidth = Math.floor(width / Math.max(1, cards.length));
  const textRows = Math.max(0, ...cards.map((card) => wrap(card.about, cardWidth - FRAME_COLUMNS).length));
  const spare = height - FIXED_ROWS - textRows + (cards.length > 0 ? 0 : 4);

  if (columns < MIN_COLUMNS_FOR_CARDS || spare < 0) {
    const isTall = height >= offers.length + 4;
    return (
      <Box flexDirection="column" height={height} flexShrink={0} paddingX={1} overflow="hidden">
        {isTall && (
          <Text bold color={theme.accent} wrap="truncate">
            {title}
          </Text>
        )}
        {purse}
        {offers.map((offer) => (
          <OfferButton key={offer.digit} offer={offer} unit={unit} width={columns - 2} isFramed={false} />
        ))}
        <Box flexShrink={0}>
          <Text color={theme.text}>{wrap(selected?.about ?? about, columns - 2).join('\n')}</Text>
        </Box>
      </Box>
    );
  }

  const isRoomy = spare >= SPARE_ROWS_FOR_GAPS;
  const rowsForAltar = spare - (isRoomy ? GAP_ROWS : 0);
  // Centred by hand, as the layout would put things on half rows, and round one onto another.
  const top = Math.floor((rowsForAltar - altarHeightIn(rowsForAltar)) / 2);
  return (
    <Panel title={title} borderColor={theme.accent} height={height} flexShrink={0} inset={0}>
      <Box flexDirection="column" flexGrow={1} alignItems="center" paddingTop={top} rowGap={isRoomy ? 1 : 0}>
        <Altar rows={rowsForAltar} />
        <Text color={theme.text} wrap="truncate">
          {about}
        </Text>
        <Box flexDirection="column" width={width - FRAME_COLUMNS} flexShrink={0}>
          {purse}
        </Box>
        <Box flexDirection="column" alignItems="center" flexShrink={0}>
          <Box>
            {cards.map((offer) => (
              <OfferCard key={offer.digit} offer={offer} unit={unit} width={cardWidth} isRoomy={isRoomy} />
            ))}
          </Box>
          <Box>
            {buttons.map((offer) => (
              <OfferButton
                key={offer.digit}
                offer={offer}
                unit={unit}
                width={Math.floor(width / buttons.length)}
                isFramed
              />
            ))}
          </Box>
        </Box>
      </Box>
    </Panel>
  );
}
