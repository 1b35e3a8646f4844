// A player of classic who knows only what `--describe` says. It imports nothing of the game, and uses no assist
// that plays or advises: it keeps its own map by counting its steps.
const WAYS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

const moved = (tile, way, count = 1) =>
  tile
    .split(',')
    .map((coordinate, axis) => Number(coordinate) + WAYS[way][axis] * count)
    .join(',');

const waysIn = (text = '') => text.match(/north|east|south|west/g) ?? [];

/** The tile at a bearing such as "2 north, 1 east". */
const tileAt = (from, bearing) =>
  [...bearing.matchAll(/(\d+) (\w+)/g)].reduce(
    (tile, [, count, way]) => moved(tile, way, Number(count)),
    from,
  );

export function createListener() {
  let here = '0,0';
  let lastWay = '';
  let wanted = 'gold';
  const visited = new Set();
  const walls = new Set();
  const landmarks = new Map();

  /** The first step of the shortest way to a tile that passes the test, supposing unknown tiles to be open. */
  function stepToward(isGoal, firstSteps) {
    const reached = new Map(firstSteps.map((way) => [moved(here, way), way]));
    for (const [tile, first] of reached) {
      if (isGoal(tile)) return first;
      if (reached.size > 2000) break;
      for (const next of Object.keys(WAYS).map((way) => moved(tile, way))) {
        if (next !== here && !walls.has(next) && !reached.has(next)) reached.set(next, first);
      }
    }
    return undefined;
  }

  /** The next command, given the lines heard since the last. */
  return function reply(lines) {
    const said = (heading) => lines.find((line) => line.startsWith(`${heading}: `));
    if (lastWay && lines[0] === 'Success') here = moved(here, lastWay);
    visited.add(here);
    if (said('Gold')?.includes('Get to an exit')) wanted = 'exit';
    if (said('Ways')) {
      const open = waysIn(said('Ways'));
      for (const way of Object.keys(WAYS)) if (!open.includes(way)) walls.add(moved(here, way));
    }
    for (const [, name, bearing] of (said('In sight') ?? '').matchAll(/(gold|exit)[^(]*\(([^)]+)\)/g)) {
      landmarks.set(tileAt(here, bearing), name);
    }

    lastWay = '';
    const danger = said('Danger') ?? '';
    const [, offered] = /type (PICKUP|QUIT)/.exec(lines.join('\n')) ?? [];
    if (offered === 'QUIT') return offered;
    if (offered && !danger.includes('here')) {
      landmarks.delete(here);
      return offered;
    }
    const open = Object.keys(WAYS).filter((way) => !walls.has(moved(here, way)));
    const free = open.filter((way) => !said('Ways')?.includes(`${way} (bot`));
    const safe = free.filter((way) => !waysIn(danger).includes(way));
    if (safe.length === 0 && !danger.includes('here')) return 'WAIT';
    const steps = safe.length > 0 ? safe : free;
    lastWay =
      stepToward((tile) => landmarks.get(tile) === wanted, steps) ??
      stepToward((tile) => !visited.has(tile), steps) ??
      steps[0];
    return lastWay || 'WAIT';
  };
}
