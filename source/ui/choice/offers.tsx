// One offer of a choice: as a card, a button, or on a small screen a row.
import { Box, Spacer, Text } from 'ink';
import { type ReactElement, type ReactNode, useContext } from 'react';
import type { Offer } from '../../engine/view.ts';
import { MouseArea } from '../../terminal/mouse.tsx';
import { wrap } from '../../terminal/render/glyphs.ts';
import { USES } from '../keymap/actions.ts';
import { useKeymap } from '../keymap/use-actions.ts';
import { textProps, useTheme } from '../theme.ts';
import { ChooserContext } from './use-choice.ts';

interface Props {
  readonly offer: Offer;
  /** What prices are counted in: "gold". */
  readonly unit: string;
  readonly width: number;
}

const useIsSelected = (offer: Offer): boolean => useContext(ChooserContext)?.selected?.digit === offer.digit;

function Pickable({
  offer,
  width,
  isFramed,
  children,
}: Omit<Props, 'unit'> & { isFramed: boolean; children: ReactNode }): ReactElement {
  const theme = useTheme();
  const chooser = useContext(ChooserContext);
  const isSelected = useIsSelected(offer);
  const frame = {
    borderStyle: isSelected ? 'double' : 'round',
    borderColor: isSelected ? theme.accent : offer.refusal ? theme.border : theme.text,
    paddingX: 1,
  } as const;
  return (
    <MouseArea
      width={width}
      flexShrink={0}
      flexDirection="column"
      onPoint={() => chooser?.select(offer)}
      onClick={() => chooser?.pick(offer)}
      {...(isFramed && frame)}
    >
      {children}
    </MouseArea>
  );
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

function Price({ offer: { price, refusal }, unit }: Omit<Props, 'width'>): ReactElement {
  const theme = useTheme();
  return (
    <Text bold={!refusal} color={refusal ? theme.dim : theme.accent} wrap="truncate">
      {[price === undefined ? [] : `${price} ${unit}`, refusal ?? []].flat().join(', ')}
    </Text>
  );
}

/** The columns that a frame and its padding take. */
export const FRAME_COLUMNS = 4;

export function OfferCard({ offer, unit, width, isRoomy }: Props & { isRoomy: boolean }): ReactElement {
  const theme = useTheme();
  return (
    <Pickable offer={offer} width={width} isFramed>
      <Box justifyContent="space-between" columnGap={1}>
        <Name offer={offer} />
        <Text {...textProps(offer.refusal ? theme.palette.dim : theme.palette.roles.gear)}>{offer.kind}</Text>
      </Box>
      <Box marginY={isRoomy ? 1 : 0}>
        <Text color={offer.refusal ? theme.dim : theme.text}>
          {wrap(offer.about, width - FRAME_COLUMNS).join('\n')}
        </Text>
      </Box>
      <Spacer />
      <Price offer={offer} unit={unit} />
    </Pickable>
  );
}

export function OfferButton({ offer, unit, width, isFramed }: Props & { isFramed: boolean }): ReactElement {
  return (
    <Pickable offer={offer} width={width} isFramed={isFramed}>
      <Box justifyContent="space-between" columnGap={1}>
        <Box flexShrink={0}>
          <Name offer={offer} />
        </Box>
        <Price offer={offer} unit={unit} />
      </Box>
    </Pickable>
  );
}
