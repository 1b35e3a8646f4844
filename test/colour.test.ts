// How colours are brought down to a terminal's 256.
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { colourCode, FOREGROUND, indexedColour } from '../source/terminal/render/colour.ts';

const shownAs = (colour) => indexedColour(Number(colourCode(colour, FOREGROUND, 'indexed').split(';')[2]));

test('a colour that the terminal has is shown as it is', () => {
  const colours = range(16, 256).map(indexedColour);
  expect(colours.map(shownAs)).toEqual(colours);
});

test('an orange stays orange, though a pink is nearer channel by channel', () => {
  expect(shownAs(0xff9a35).toString(16)).toBe('ffaf5f');
});

test('a dark colour with little hue becomes the grey that is as bright', () => {
  expect(shownAs(0x2e3034).toString(16)).toBe('303030');
});
