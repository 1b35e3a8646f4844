// Whole lines on this process's own streams.
import { createLineConsole } from '../plain/console.ts';

export const stdio = createLineConsole(process);
export const { print, printError, drained } = stdio;
