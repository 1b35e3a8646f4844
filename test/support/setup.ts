import { createRequire } from 'node:module';
import fc from 'fast-check';

// Some tests count renders with <Profiler>, which the production build ignores. The profiling build takes its place.
const require = createRequire(import.meta.url);
const PROFILING = require.resolve('react-reconciler/cjs/react-reconciler.profiling.js');
require(PROFILING);
require.cache[require.resolve('react-reconciler')] = require.cache[PROFILING];

// Seeded, so that a failure always repeats. DOD_FUZZ=50 runs fifty times as long, on new seeds.
const effort = Number(process.env.DOD_FUZZ ?? 0);
fc.configureGlobal(effort ? { numRuns: 40 * effort } : { seed: 20_261_225, numRuns: 40 });
