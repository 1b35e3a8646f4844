import fc from 'fast-check';

// Seeded, so that a failure always repeats. DOD_FUZZ=50 runs fifty times as long, on new seeds.
const effort = Number(process.env.DOD_FUZZ ?? 0);
fc.configureGlobal(effort ? { numRuns: 40 * effort } : { seed: 20_261_225, numRuns: 40 });
