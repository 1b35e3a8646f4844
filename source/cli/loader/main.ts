#!/usr/bin/env node
// This becomes dist/cli.js. It only starts dist/program.js, which is ../main.ts with all that it imports.
import { loadProgram } from './program.ts';

loadProgram(import.meta.url).run();
