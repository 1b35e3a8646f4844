// The questions that we ask a terminal about images, and how its answers are picked out from among the keys.
import { ESC } from './keys.ts';

export const QUESTIONS = {
  /** Whether it would take a picture of one pixel by kitty's protocol. */
  kitty: `${ESC}_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA${ESC}\\`,
  paletteSize: `${ESC}[?1;1;0S`,
  cellPixels: `${ESC}[16t`,
  windowPixels: `${ESC}[14t`,
  /** Its features, of which 4 is sixel. Terminals answer in order and all answer this, so it is asked last. */
  features: `${ESC}[c`,
} as const;

export interface Answer {
  readonly to: keyof typeof QUESTIONS;
  readonly numbers: readonly number[];
}

/** Each without its first ESC. The group holds the numbers, and a size is a height and then a width. */
const FORMS: Readonly<Record<Answer['to'], string>> = {
  kitty: `_Gi=(31);OK${ESC}\\\\`,
  paletteSize: /\[\?1;0;(\d+)S/.source,
  cellPixels: /\[6;(\d+;\d+)t/.source,
  windowPixels: /\[4;(\d+;\d+)t/.source,
  features: /\[\?([\d;]+)c/.source,
};

const NAMES = Object.keys(FORMS) as Answer['to'][];
const ANSWER = new RegExp(`${ESC}(?:${Object.values(FORMS).join('|')})`, 'g');

export const withoutAnswers = (input: string): string => input.replace(ANSWER, '');

export const answersIn = (input: string): Answer[] =>
  [...input.matchAll(ANSWER)].flatMap(([, ...groups]) =>
    NAMES.flatMap((to, index) => {
      const numbers = groups[index]?.split(';').map(Number);
      return numbers ? { to, numbers } : [];
    }),
  );
