// The largest inputs that the program accepts, so that no file or line can exhaust its time or memory.
export const MEGABYTE = 1024 * 1024;

/** Past these, input is refused with a message that names the limit. */
export const LIMITS = {
  mapBytes: 8 * MEGABYTE,
  recordingBytes: 256 * MEGABYTE,
  settingsBytes: MEGABYTE,
  /** Tiles across or down. */
  mapSide: 1000,
  rooms: 2000,
  levels: 100,
  /** Brackets within brackets. */
  nesting: 100,
  /** In any one list or object. */
  entries: 10_000,
  humans: 8,
  bots: 100,
  /** In characters. */
  commandLength: 1000,
} as const;

export const TOO_DEEP = `brackets nest deeper than the limit of ${LIMITS.nesting}`;

export const inMegabytes = (bytes: number): string => `${bytes / MEGABYTE} MB`;
