// A pilot for the descent. It tries every walk that it has actions for, and takes the one that ends nearest to the
// goal on an unmarked tile. It uses no ability and knows little of shoving, so there is plenty to teach it.
//
//     dod play descent --pilot descent.mjs

const STEPS = { 'MOVE N': [0, -1], 'MOVE E': [1, 0], 'MOVE S': [0, 1], 'MOVE W': [-1, 0] };
/** Ending a turn on a mark is as bad as being this many steps from the goal. */
const HURT = 100;

const stepFrom = ({ x, y }, move) => ({ x: x + STEPS[move][0], y: y + STEPS[move][1] });
const nameOf = ({ x, y }) => `${x},${y}`;
const isAmong = (points, point) => points.some((each) => nameOf(each) === nameOf(point));
const groundAt = ({ tiles }, { x, y }) => tiles[y]?.[x] ?? '#';
const isGround = (seen, point) => !'#_'.includes(groundAt(seen, point));

/** The steps from a target to each tile, round walls and pits, by a breadth-first search. */
function stepsFrom(seen, target) {
  const steps = new Map([[nameOf(target), 0]]);
  const queue = [target];
  for (const from of queue) {
    for (const move of Object.keys(STEPS)) {
      const to = stepFrom(from, move);
      if (steps.has(nameOf(to)) || !isGround(seen, to)) continue;
      steps.set(nameOf(to), steps.get(nameOf(from)) + 1);
      queue.push(to);
    }
  }
  return steps;
}

/** Each way to spend the turn on foot, as its first command and the tile that it ends on. */
function walksFrom(seen, at, actions, first) {
  const pieces = [...seen.foes, ...seen.kegs, seen.captive, { at: seen.idol }].flatMap(
    (each) => each?.at ?? [],
  );
  const onward = Object.keys(STEPS).flatMap((move) => {
    const to = stepFrom(at, move);
    if (actions === 0 || !isGround(seen, to) || isAmong(pieces, to)) return [];
    // Water and webs end the turn.
    return walksFrom(seen, to, '~%'.includes(groundAt(seen, to)) ? 0 : actions - 1, first ?? move);
  });
  return [{ command: first ?? 'WAIT', at }, ...onward];
}

/** Walking into a foe shoves it. That is worth an action if it has a key, or has a pit or a wall behind it. */
function goodShove(seen, commands) {
  return Object.keys(STEPS).find((move) => {
    const tile = stepFrom(seen.position, move);
    const foe = seen.foes.find(({ at }) => nameOf(at) === nameOf(tile));
    return foe && commands.includes(move) && (foe.hasKey || !isGround(seen, stepFrom(tile, move)));
  });
}

function onFloor(seen, commands) {
  const steps = stepsFrom(seen, seen.goal.targets[0] ?? seen.position);
  const costOf = ({ at }) => (steps.get(nameOf(at)) ?? 0) + (isAmong(seen.danger, at) ? HURT : 0);
  const [best] = walksFrom(seen, seen.position, seen.actions).sort(
    (one, other) => costOf(one) - costOf(other),
  );
  // It shoves with an action to spare, or when no walk is safe.
  const canShove = seen.actions > 1 || costOf(best) >= HURT;
  return (canShove && goodShove(seen, commands)) || best.command;
}

/** It heals, and takes the stair with the easier goal, which is never an idol. Once the boss is dead, WAIT goes home. */
function atShrine({ stairs, hasWon }, commands) {
  if (hasWon) return 'WAIT';
  if (commands.includes('BUY heal')) return 'BUY heal';
  const [first, second] = stairs.map(({ goal }) =>
    ['exit', 'key', 'captive', 'bearers', 'idol'].indexOf(goal),
  );
  return second < first ? 'STAIR 2' : 'STAIR 1';
}

export default function pilot(seen, _memory, _random, commands) {
  return { command: seen.shrine ? atShrine(seen, commands) : onFloor(seen, commands) };
}
