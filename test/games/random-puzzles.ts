// Small random worlds with every kind of puzzle, and a search that knows nothing of them but the game's own `act`.
import { adventure } from '../../source/games/adventure/game.ts';

const WAYS = ['North', 'East', 'South', 'West', 'Up', 'Down'];
const NAMES = ['Key', 'Lamp', 'Coin', 'Rope'];

/** Every name in it is sound, so it can be refused only for being unwinnable. */
export function randomPuzzleWorld(random) {
  const oneIn = (odds) => random.int(1, odds) === 1;
  const rooms = Array.from({ length: random.int(2, 5) }, () => ({ item: [], scenery: {}, uses: [] }));
  const names = NAMES.slice(0, random.int(1, NAMES.length));
  const tide = oneIn(4) ? { low: random.int(1, 2), high: random.int(1, 2) } : undefined;
  const win = random.pick(['collect', 'confront', 'reach', 'reach']);
  const exitsOf = (room) => WAYS.filter((way) => room[way]);
  let things = 0;

  function link(from, to) {
    const way = WAYS.find((each) => !from[each]);
    if (!way) return;
    from[way] = { room: to };
    if (oneIn(6)) from[way].needs = random.pick(names);
    if (tide && oneIn(3)) from[way].tide = random.pick(['low', 'high']);
  }
  function addStep(room, scenery, use) {
    const thing = `thing ${things++}`;
    if (oneIn(3)) room.scenery[thing] = { text: 'Odd.', ...scenery };
    else
      room.uses.push({
        item: random.pick(names),
        on: oneIn(4) ? undefined : thing,
        consumes: !oneIn(3),
        ...use,
      });
  }

  for (const [index, room] of rooms.entries()) {
    const other = random.int(0, Math.max(0, index - 1));
    if (index > 0) link(rooms[other], `R${index}`);
    if (index > 0 && !oneIn(4)) link(room, `R${other}`);
    if (oneIn(3)) link(room, `R${random.int(0, rooms.length - 1)}`);
    if (oneIn(8)) room.dark = true;
  }
  for (const name of [...names, ...(oneIn(2) ? [random.pick(names)] : [])]) {
    const room = oneIn(3) ? rooms[0] : random.pick(rooms);
    if (oneIn(4)) addStep(room, { reveals: name }, { gives: name });
    else room.item.push(name);
  }
  for (const room of rooms) {
    for (const way of exitsOf(room).filter(() => oneIn(5))) {
      room[way].hidden = oneIn(2);
      addStep(room, { opens: way }, { opens: way });
    }
  }
  const combinations =
    names.length > 1 && oneIn(3)
      ? [{ items: names.slice(-2), gives: 'Tool', keeps: names.slice(-2).filter(() => oneIn(3)) }]
      : [];
  const door = combinations.length > 0 && oneIn(2) && random.pick(rooms).North;
  if (door) door.needs = 'Tool';
  const hasVillain = win !== 'reach' || oneIn(3);
  if (hasVillain) link(random.pick(rooms), 'Den');
  return {
    start: 'R0',
    win,
    goal: win === 'reach' ? `R${random.int(1, rooms.length - 1)}` : undefined,
    villain: hasVillain ? { name: 'bear', room: 'Den' } : undefined,
    tide,
    combinations,
    items: Object.fromEntries(
      names.map((name, index) => [
        name,
        { light: name === 'Lamp' || oneIn(6), optional: index > 0 && oneIn(3) },
      ]),
    ),
    rooms: {
      ...Object.fromEntries(rooms.map((room, index) => [`R${index}`, room])),
      ...(hasVillain && { Den: {} }),
    },
  };
}

/** Types every command that could mean anything, in every state that can be reached. */
export function winsByBruteForce(world) {
  const cycle = world.tide ? world.tide.low + world.tide.high : 1;
  const sorted = (deeds = []) => deeds.map((deed) => Object.values(deed).join('.')).sort();
  const keyOf = ({ here, turns, carried, examined, used }) =>
    [here, turns % cycle, sorted(carried), sorted(examined), sorted(used)].join(' ');
  const combinations = (world.rooms[world.start].uses ?? []).flatMap((use) =>
    use.with ? `use ${use.item} on ${use.with}` : [],
  );
  const commandsIn = ({ exits, items, scenery = [], uses = [] }) => [
    'wait',
    ...combinations,
    ...exits.map(({ way }) => `go ${way}`),
    ...items.map((name) => `get ${name}`),
    ...scenery.map(({ name }) => `examine ${name}`),
    ...uses.flatMap(({ item }) => [`use ${item}`, ...scenery.map(({ name }) => `use ${item} on ${name}`)]),
  ];

  const start = adventure.rules.start(world, { seed: '1' });
  const states = new Map([[keyOf(start), start]]);
  for (const state of states.values()) {
    for (const command of commandsIn(world.rooms[state.here])) {
      const next = adventure.rules.act(state, 0, command).state;
      if (next.ending === 'won') return true;
      if (!next.ending && !states.has(keyOf(next))) states.set(keyOf(next), next);
    }
  }
  return false;
}
