// The shapes of the kinds of floor. Each draws on an empty plan; the generator then checks that it all connects.
import { clamp, range } from 'es-toolkit';
import { HEIGHT, tileOf, WIDTH } from '../rules/tiles.ts';
import { type FloorPlan, INTERIOR } from './floor-plan.ts';

/** Six rooms, three across and two down, joined by gaps two tiles wide. */
export function drawRooms(plan: FloorPlan): void {
  const { random } = plan;
  const columns = [0, random.int(7, 9), random.int(16, 18), WIDTH - 1];
  const middle = random.int(6, 8);
  plan.fill({ ...INTERIOR, y: middle, height: 1 }, 'wall');
  for (const x of columns.slice(1, -1)) {
    plan.fill({ ...INTERIOR, x, width: 1 }, 'wall');
    plan.fill({ x, y: random.int(1, middle - 2), width: 1, height: 2 }, 'floor');
    plan.fill({ x, y: random.int(middle + 1, HEIGHT - 3), width: 1, height: 2 }, 'floor');
  }
  for (const [index, left] of columns.slice(0, -1).entries()) {
    const right = columns[index + 1] ?? WIDTH - 1;
    plan.fill({ x: random.int(left + 1, right - 2), y: middle, width: 2, height: 1 }, 'floor');
  }
}

/** Two winding rifts from top to bottom, each crossed by two bridges. */
export function drawChasm(plan: FloorPlan): void {
  const { random } = plan;
  for (const centre of [7, 16]) {
    const bridges = [random.int(2, 4), random.int(9, 11)].flatMap((y) => [y, y + 1]);
    let x = centre;
    for (let y = 1; y < HEIGHT - 1; y++) {
      if (bridges.includes(y)) continue;
      plan.fill({ x, y, width: 3, height: 1 }, 'pit');
      // It runs straight on either side of a bridge, so that the bridge is plain to see.
      if (!bridges.includes(y + 1)) x = clamp(x + random.int(-1, 1), centre - 2, centre + 2);
    }
  }
}

/** One long hall, with rows of tombs. */
export function drawTombs(plan: FloorPlan): void {
  for (const y of [3, 7, 11]) {
    for (let x = plan.random.int(3, 4); x < WIDTH - 3; x += 5)
      plan.fill({ x, y, width: 2, height: 1 }, 'wall');
  }
}

/** Long aisles between shelves, down which a keg rolls far. */
export function drawAisles(plan: FloorPlan): void {
  for (const y of [4, 7, 10]) {
    for (let x = plan.random.int(2, 5); x < WIDTH - 4; ) {
      const width = Math.min(plan.random.int(3, 6), WIDTH - 3 - x);
      plan.fill({ x, y, width, height: 1 }, 'wall');
      x += width + plan.random.int(2, 3);
    }
  }
}

/** A ring of walks round a ruined court. */
export function drawCloister(plan: FloorPlan): void {
  const { random } = plan;
  plan.fill({ x: 6, y: 4, width: 14, height: 7 }, 'wall');
  plan.fill({ x: 7, y: 5, width: 12, height: 5 }, 'floor');
  for (const y of [4, 10]) {
    for (const x of [random.int(7, 10), random.int(14, 17)])
      plan.fill({ x, y, width: 2, height: 1 }, 'floor');
  }
  for (const x of [6, 19]) plan.fill({ x, y: random.int(5, 8), width: 1, height: 2 }, 'floor');
}

/** A cavern with ragged sides and a few outcrops. */
export function drawCavern(plan: FloorPlan): void {
  const { random } = plan;
  for (const fromTop of [true, false]) {
    let depth = 2;
    for (const x of range(1, WIDTH - 1)) {
      const isNearEnd = x < 3 || x > WIDTH - 4;
      depth = isNearEnd ? 2 : clamp(depth + random.int(-1, 1), 0, 2);
      for (const row of range(depth))
        plan.set(tileOf({ x, y: fromTop ? 1 + row : HEIGHT - 2 - row }), 'wall');
    }
  }
  plan.patches('wall', 4, 5);
}
