// Small random edits to a good input, which reach further into a reader than random bytes do.
import fc from 'fast-check';

const FRAGMENTS = [
  '',
  '\n',
  ' ',
  '"',
  "'",
  '{',
  '}',
  '[',
  ']',
  ',',
  ':',
  '#',
  'P',
  'B',
  '0',
  '2',
  '-1',
  '1e99',
  'null',
  '[]',
  '{}',
  '\x1b',
  '宝',
  '\ud800',
  '__proto__',
];

export const mutations = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom(...FRAGMENTS)), {
  minLength: 1,
  maxLength: 3,
});

export const mutate = (text, edits) =>
  edits.reduce(
    (now, [at, length, fragment]) =>
      now.slice(0, at % now.length) + fragment + now.slice((at % now.length) + length),
    text,
  );

/** So many times the usual number of runs, which DOD_FUZZ raises. */
export const runs = (times) => ({ numRuns: times * fc.readConfigureGlobal().numRuns });
