#!/usr/bin/env node
// This becomes dist/cli.js. It only starts dist/program.js, which is ../main.ts with all that it imports.
// It is built as CommonJS, which spares Node the start-up of its ES module loader.
import { pathToFileURL } from 'node:url';
import { loadProgram } from './program.ts';

loadProgram(pathToFileURL(import.meta.filename).href).run();
