// A pilot for the classic game. It walks to the nearest gold, then to an exit, and keeps off the marked tiles.
//
//     dod play --pilot pilot.mjs

const STEPS = { 'MOVE N': [0, -1], 'MOVE E': [1, 0], 'MOVE S': [0, 1], 'MOVE W': [-1, 0] };

/** The first move on the shortest safe way to a kind of tile, by a breadth-first search. */
function moveToward({ position, tiles, danger, foes }, wanted) {
  const avoided = [position, ...danger, ...foes.map((foe) => foe.at)];
  const closed = new Set(avoided.map(({ x, y }) => `${x},${y}`));
  const queue = [position];
  for (const from of queue) {
    for (const [move, [dx, dy]] of Object.entries(STEPS)) {
      const [x, y, first] = [from.x + dx, from.y + dy, from.first ?? move];
      const tile = tiles[y]?.[x] ?? '?';
      if (tile === '#' || closed.has(`${x},${y}`)) continue;
      if (tile === wanted) return first;
      closed.add(`${x},${y}`);
      if (tile !== '?') queue.push({ x, y, first });
    }
  }
  return undefined;
}

function choose(observation, commands) {
  const { position, danger, gold, goldToWin } = observation;
  const isSafe = !danger.some(({ x, y }) => x === position.x && y === position.y);
  // QUIT is listed only when it wins.
  if (commands.includes('QUIT')) return 'QUIT';
  if (commands.includes('PICKUP') && isSafe) return 'PICKUP';
  // With no way to the goal it explores, and with nothing to explore it keeps moving.
  const goal = gold < goldToWin ? 'G' : 'E';
  const move = moveToward(observation, goal) ?? moveToward(observation, '?') ?? moveToward(observation, '.');
  return move ?? 'WAIT';
}

/** With `--sight look` it must LOOK to see, and uses its memory to do so every other turn. */
export default function pilot(observation, hasJustLooked, _random, commands) {
  const command = commands.includes('LOOK') && !hasJustLooked ? 'LOOK' : choose(observation, commands);
  return { command, memory: command === 'LOOK' };
}
