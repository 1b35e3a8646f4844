// A choice, such as a shrine's, in place of the map and the panel.

import { Box, Text } from 'ink';
import { Fragment, type ReactElement, useContext } from 'react';
import { drawing } from '../../../engine/art.ts';
import type { Thing } from '../../../engine/view.ts';
import type { Session } from '../../../match/session.ts';
import { Canvas } from '../../../terminal/canvas.tsx';
import type { Area } from '../../../terminal/render/surface.ts';
import { useScreen } from '../../../terminal/screen.ts';
import { Panel } from '../../../ui/components/panel.tsx';
import { styled } from '../../../ui/status.tsx';
import { paintEnds } from '../../../ui/styled-line.ts';
import { useTheme } from '../../../ui/theme.ts';
import { useSession } from '../../../ui/use-session.ts';
import { itemAt } from '../../../util/lists.ts';
import type { Choice } from '../view/shrine.ts';
import { Figure } from './figure.tsx';
import { Lines, OfferCard, OfferLine, Phrases } from './offers.tsx';
import {
  detailsOf,
  FRAME_COLUMNS,
  hasRoomForCards,
  heightOfShelves,
  type PhraseLine,
  type Shelf,
  shelvesIn,
  wrapPhrases,
} from './shelves.ts';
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

const ALTAR_ICON = drawing(`
  ...............r..............
  ..............rr..............
  ..............ror...o.........
  ..........o..rroor............
  .............rooor............
  ............rooyoor.r.........
  ..........r.royyyorrr.........
  ..........rrooyYyooor.........
  ..........rooyYYYyoor.........
  ..o.......royYYwYYyor......o..
  .oyo......royYwwwYyor.....oyo.
  .oYo.......oyYwwwYyo......oYo.
  ..Y.....YYYYYYYYyyyyyg.....Y..
  .wnt.....Yyyyyyyyyygg.....wnt.
  .wnt......gyyyyyyggg......wnt.
  .wnt........gggggg........wnt.
  .wnt.........Yyyg.........wnt.
  Yyyyg......YYyyyygg......Yyyyg
  .ggg..llllllVvvvvVlllllm..ggg.
  ..y...mmmmmmVvvvvVmmmmmi...y..
  ..y....dddddVvYyvVddddd....y..
  ..y.....lmmiVYyyyVlmmi.....y..
  .Yyg....lmmiVvygvVlmmi....Yyg.
  ..y.....lmmiVvvvvVlmmi.....y..
  ..y.....lmmiyVvvVylmmi.....y..
  ..y.....lmmiiyVVyilmmi.....y..
  ..y....llllllmyymlllllm....y..
  ..y....mmmmmmmmmmmmmmmi....y..
  .Yyg.lllllllllllllllllllm.Yyg.
  Yyyggmmmmmmmmmmmmmmmmmmmiyyygg
`);
const ALTAR: Thing = { role: 'goal', symbol: ' ', name: 'altar', icon: ALTAR_ICON };

const heightOf = ({ flame, stone }: Picture): number => flame.length + stone.length;

/** The height of the picture that `Altar` draws in so many rows. */
const altarHeightIn = (rows: number): number => PICTURES.map(heightOf).find((height) => height <= rows) ?? 0;

/** The largest picture that fits in so many rows, if any does. */
function Altar({ rows }: { rows: number }): ReactElement | undefined {
  const { palette } = useTheme();
  const { hasImages } = useScreen();
  const picture = PICTURES.find((each) => heightOf(each) <= rows);
  if (!picture) return undefined;
  if (hasImages) return <Figure thing={ALTAR} rows={heightOf(picture)} />;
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
/** The border and the purse. */
const FIXED_ROWS = 3;
/** With so many rows to spare, blank ones are put between the parts. */
const SPARE_ROWS_FOR_GAPS = 6;
const GAP_ROWS = 3;

interface PartProps {
  readonly choice: Choice;
  readonly unit: string;
  readonly height: number;
}

function Purse({ purse: [owned, toSpend = []] }: Pick<Choice, 'purse'>): ReactElement {
  const { palette } = useTheme();
  const paint = (area: Area): void => paintEnds(area, styled(owned, palette), styled(toSpend, palette));
  return <Canvas height={1} flexShrink={0} paint={paint} />;
}

/** For a small screen. The selected offer opens under its line, and pushes others out of sight if it must. */
function OfferList({ choice, unit, height }: PartProps): ReactElement {
  const { title, standing, earnings, about, offers, purse } = choice;
  const width = useScreen().columns - 2;
  const selected = useContext(ChooserContext)?.selected;
  const details = selected ? detailsOf(selected, width, height - 1) : [];
  const showsPurse = details.length + 1 < height;
  const room = height - details.length - Number(showsPurse);
  const first = Math.max(0, offers.findIndex(({ digit }) => digit === selected?.digit) + 1 - room);
  const spare = Math.max(0, room - offers.length);
  const titleLine: PhraseLine = [[title, 'accent']];
  const heading = [titleLine, standing, ...wrapPhrases(earnings, width)].filter(({ length }) => length > 0);
  const advice = wrapPhrases([[about, 'text']], width);
  const above = heading.slice(0, offers.length > 0 ? spare : Math.max(0, spare - advice.length));
  return (
    <Box flexDirection="column" height={height} flexShrink={0} paddingX={1} overflow="hidden">
      <Lines lines={above} />
      {showsPurse && <Purse purse={purse} />}
      {offers.slice(first, first + room).map((offer) => (
        <Fragment key={offer.digit}>
          <OfferLine offer={offer} unit={unit} width={width} />
          {offer.digit === selected?.digit && <Lines lines={details} />}
        </Fragment>
      ))}
      {above.length + advice.length <= spare && <Lines lines={advice} />}
    </Box>
  );
}

function ShelfView({
  shelf: { offers, isCards, texts, height },
  unit,
  width,
}: {
  shelf: Shelf;
  unit: string;
  width: number;
}): ReactElement {
  return (
    <Box flexDirection={isCards ? 'row' : 'column'} height={height} flexShrink={0}>
      {offers.map((offer, index) =>
        isCards ? (
          <OfferCard
            key={offer.digit}
            offer={offer}
            unit={unit}
            width={Math.floor(width / offers.length)}
            text={itemAt(texts, index)}
          />
        ) : (
          <OfferLine
            key={offer.digit}
            offer={offer}
            unit={unit}
            width={width - FRAME_COLUMNS}
            text={itemAt(texts, index)}
          />
        ),
      )}
    </Box>
  );
}

interface Props {
  readonly session: Session;
  readonly choice: Choice;
  readonly height: number;
}

export function ChoiceScreen({ session, choice, height }: Props): ReactElement {
  const { title, standing, earnings, about, offers, purse } = choice;
  const theme = useTheme();
  const { columns, rows, hasImages = false } = useScreen();
  const unit = useSession(session, ({ view }) => view.score.label.toLowerCase());
  const width = Math.min(WIDEST, columns - 2);
  const textWidth = width - FRAME_COLUMNS;
  // With nothing to pick, the advice is all that there is to read, and may be too long for the border.
  const lines = [
    ...wrapPhrases(earnings, textWidth),
    ...(offers.length > 0 ? [] : wrapPhrases([[about, 'text']], textWidth)),
  ];
  const room = height - FIXED_ROWS - lines.length;
  const shelves = hasRoomForCards(columns, rows)
    ? shelvesIn(offers, unit, { width, height: room }, hasImages)
    : undefined;
  if (!shelves) return <OfferList choice={choice} unit={unit} height={height} />;

  const spare = room - heightOfShelves(shelves);
  const gap = spare >= SPARE_ROWS_FOR_GAPS ? 1 : 0;
  const rowsForAltar = spare - gap * GAP_ROWS;
  // Centred by hand, as the layout would put things on half rows, and round one onto another.
  const top = Math.floor((rowsForAltar - altarHeightIn(rowsForAltar)) / 2);
  return (
    <Panel
      title={title}
      aside={standing.length > 0 && <Phrases line={standing} />}
      footer={offers.length > 0 && <Text color={theme.text}>{about}</Text>}
      borderColor={theme.accent}
      height={height}
      flexShrink={0}
      inset={0}
    >
      <Box flexDirection="column" flexGrow={1} alignItems="center" paddingTop={top} rowGap={gap}>
        <Altar rows={rowsForAltar} />
        {lines.length > 0 && (
          <Box flexDirection="column" alignItems="center" flexShrink={0}>
            <Lines lines={lines} />
          </Box>
        )}
        <Box flexDirection="column" width={textWidth} flexShrink={0}>
          <Purse purse={purse} />
        </Box>
        <Box flexDirection="column" alignItems="center" flexShrink={0}>
          {shelves.map((shelf) => (
            <ShelfView key={shelf.offers[0]?.row} shelf={shelf} unit={unit} width={width} />
          ))}
        </Box>
      </Box>
    </Panel>
  );
}
