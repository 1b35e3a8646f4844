// One offer of a choice: as a card, or as a line.

import { Box, Text } from 'ink';
import { type ReactElement, useContext } from 'react';
import { joinPhrases } from '../../../engine/status.ts';
import { MouseArea } from '../../../terminal/mouse.tsx';
import { USES } from '../../../ui/keymap/actions.ts';
import { useKeymap } from '../../../ui/keymap/use-actions.ts';
import { styled } from '../../../ui/status.tsx';
import { textProps, useTheme } from '../../../ui/theme.ts';
import type { Offer } from '../view/shrine.ts';
import { Figure } from './figure.tsx';
import { NAME_WIDTH, type Paragraph, type PhraseLine, priceOf } from './shelves.ts';
import { ChooserContext } from './use-choice.ts';

interface Props {
  readonly offer: Offer;
  /** What prices are counted in: "gold". */
  readonly unit: string;
  readonly width: number;
}

export function Phrases({ line }: { line: PhraseLine }): ReactElement {
  const spans = styled(line, useTheme().palette);
  return (
    <Text wrap="truncate">
      {spans.map(([text, style], index) => (
        <Text key={index} {...textProps(style)}>
          {text}
        </Text>
      ))}
    </Text>
  );
}

export const Lines = ({ lines }: { lines: readonly PhraseLine[] }): ReactElement[] =>
  lines.map((line, index) => (
    <Box key={index} flexShrink={0}>
      <Phrases line={line} />
    </Box>
  ));

/** An offer's image comes before its words. A fact's comes after them, so that the labels stay in line. */
const Paragraphs = ({ offer, text }: { offer: Offer; text: readonly Paragraph[] }): ReactElement[] =>
  text.map(({ lines, figure }, index) => (
    <Box key={index} flexShrink={0} columnGap={1} flexDirection={offer.thing ? 'row-reverse' : 'row'}>
      <Box flexDirection="column" flexGrow={1}>
        <Lines lines={lines} />
      </Box>
      {figure && <Figure {...figure} />}
    </Box>
  ));

const useIsSelected = (offer: Offer): boolean => useContext(ChooserContext)?.selected?.digit === offer.digit;

function usePicking(offer: Offer): { onPoint(): void; onClick(): void } {
  const chooser = useContext(ChooserContext);
  return { onPoint: () => chooser?.select(offer), onClick: () => chooser?.pick(offer) };
}

function Name({ offer }: Pick<Props, 'offer'>): ReactElement {
  const theme = useTheme();
  const keymap = useKeymap();
  const action = USES[offer.digit - 1];
  const key = useContext(ChooserContext) && action && keymap.label(action);
  return (
    <Text
      bold
      inverse={useIsSelected(offer)}
      color={offer.refusal ? theme.dim : theme.strong}
      wrap="truncate"
    >
      {key && <Text color={offer.refusal ? theme.dim : theme.accent}>[{key}] </Text>}
      {offer.label}
    </Text>
  );
}

/** Its name is in the top of its frame, and its price and note are in the bottom. */
export function OfferCard({
  offer,
  unit,
  width,
  text,
}: Props & { text: readonly Paragraph[] }): ReactElement {
  const theme = useTheme();
  const isSelected = useIsSelected(offer);
  const { note, refusal } = offer;
  const price = priceOf(offer, unit);
  const footer: PhraseLine = joinPhrases(
    [[[price, refusal ? 'dim' : 'accent']], [[(!refusal && note) || '', price ? 'dim' : 'good']]],
    ', ',
  );
  return (
    <MouseArea {...usePicking(offer)} width={width} flexShrink={0} flexDirection="column">
      <Box
        flexDirection="column"
        flexGrow={1}
        paddingX={1}
        borderStyle={isSelected ? 'double' : 'round'}
        borderColor={isSelected ? theme.accent : refusal ? theme.border : theme.dim}
      >
        <Paragraphs offer={offer} text={text} />
      </Box>
      <Box
        position="absolute"
        marginLeft={1}
        width={width - 2}
        height="100%"
        flexDirection="column"
        justifyContent="space-between"
      >
        <Text wrap="truncate">
          {' '}
          <Name offer={offer} />{' '}
        </Text>
        {footer.length > 0 && <Phrases line={[[' ', 'text'], ...footer, [' ', 'text']]} />}
      </Box>
    </MouseArea>
  );
}

/** With no frame. Without `text`, an offer that has no price gives its note or its first fact in that place. */
export function OfferLine({
  offer,
  unit,
  width,
  text,
}: Props & { text?: readonly Paragraph[] }): ReactElement {
  const { about, note, refusal } = offer;
  const isSelected = useIsSelected(offer);
  const gist = note ?? (typeof about === 'string' || isSelected ? '' : about[0]?.text);
  const price = priceOf(offer, unit);
  return (
    <MouseArea {...usePicking(offer)} width={width} flexShrink={0}>
      <Box flexShrink={0} minWidth={text ? NAME_WIDTH : 0} paddingRight={1}>
        <Name offer={offer} />
      </Box>
      <Box flexDirection="column" flexShrink={0}>
        {text && <Paragraphs offer={offer} text={text} />}
      </Box>
      <Box flexGrow={1} justifyContent="flex-end">
        <Phrases line={[price ? [price, refusal ? 'dim' : 'accent'] : [gist ?? '', 'good']]} />
      </Box>
    </MouseArea>
  );
}
