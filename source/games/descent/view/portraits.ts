// Pictures for the bestiary of what the map draws as ground, or not at all. engine/art.ts has the letters.
import type { Portrait } from '../../../engine/art.ts';

/** Reads pictures that are drawn side by side. */
function sheet(hues: Readonly<Record<string, Portrait['hue']>>, drawing: string): [string, Portrait][] {
  const rows = drawing.trim().split(/\s+/);
  const entries = Object.entries(hues);
  return entries.map(([name, hue], column) => [
    name,
    { hue, pixels: rows.filter((_, index) => index % entries.length === column) },
  ]);
}

export const portraits = (): ReadonlyMap<string, Portrait> =>
  new Map([
    ...sheet(
      {
        pit: 'grey',
        spikes: 'grey',
        water: 'blue',
        ice: 'cyan',
        grass: 'green',
        fire: 'orange',
        web: 'white',
      },
      `
      ..iiii..  ........  ........  .++++++.  ........  ...r....  #..#..#.
      .imkkmi.  ...w....  .++..++.  +##w###-  ...+....  ...rr...  .#---#..
      imkkkkmi  w..m..w.  +##++##+  +#w##w#-  +..#..+.  .r.ror..  .-###-..
      ikkkkkki  m..m..m.  ########  +w##w##-  #..#.+#.  .rroor.r  ###.###.
      ikkkkkki  m.mmi.m.  #++##++#  +##w###-  #+.#.#..  rrooyorr  .-###-..
      imkkkkmi  mimmimmi  ########  +#w###w-  .#.###.+  rooyyoor  .#---#..
      .imkkmi.  mimmimmi  --##--##  +####w#-  .#######  royywyor  #..#..#.
      ..iiii..  iiiiiiii  .------.  .------.  --------  .royyor.  ........`,
    ),
    ...sheet(
      {
        leap: 'cyan',
        hook: 'grey',
        swap: 'violet',
        sling: 'brown',
        bomb: 'grey',
        dash: 'lime',
        frost: 'cyan',
      },
      `
      ........  ....bb..  .....#..  bb....bb  .....oy.  ........  ...#....
      ..+++...  ....bb..  .######.  bbw..wbb  ....b..o  --..#+..  .#.#.#..
      .#...#..  ....mi..  .######.  bb.mm.bb  ..iiii..  .--..#+.  ..+++...
      #.....#.  ....mi..  .....#..  .bbmmbb.  .iwmiii.  ..--..#+  ##+w+##.
      #...####  w...mi..  ..y.....  ..bbbb..  .imiiii.  ..--..#+  ..+++...
      #....##.  mm..mi..  .yyyyyy.  ...bb...  .iiiiii.  .--..#+.  .#.#.#..
      bb....bb  mi..mi..  .yyyyyy.  ...bb...  .iiiiii.  --..#+..  ...#....
      bb....bb  .mmmi...  ..y.....  ...bb...  ..iiii..  ........  ........`,
    ),
    ...sheet(
      {
        stomp: 'brown',
        pike: 'grey',
        quick: 'yellow',
        bloodlust: 'red',
        hammer: 'grey',
        heart: 'red',
        tremor: 'brown',
      },
      `
      ..+##...  .....mww  ....+##.  ...##...  .wmmmmi.  ........  y..y...y
      ..+##...  .....mmw  ...+##..  ...##...  .mmmmmi.  .##..##.  .y..y.y.
      ..+##...  .....bmm  ..+##...  ..####..  .iiiiii.  #w+#####  ........
      ..+##...  ....b...  .+#####.  .#+####.  ...bb...  #+######  +++.++++
      ..+####.  ...b....  ...+##..  .+w####.  ...bb...  ########  ##.#####
      y.#####y  ..b.....  ..+##...  .#####-.  ...bb...  .#####-.  ###.####
      .y----y.  .b......  ..##....  .####--.  ...bb...  ..###-..  ####.###
      y.y..y.y  b.......  .#......  ..----..  ...bb...  ...--...  ---.----`,
    ),
    ...sheet(
      { thorns: 'green', lodestone: 'red', reaper: 'grey', bounty: 'brown', ward: 'blue', herb: 'lime' },
      `
      ...##.w.  ..####..  ..wwmmb.  ..y.yy..  mmmmmmmm  .....++.
      .w.###..  .#+####.  .wmmmmb.  ..####..  m++yy##m  .++.+##.
      ..###...  #+....##  wm....b.  ...--...  m+#yy##m  +##.###.
      ...##.w.  ##....##  m.....b.  .+#####.  myyyyyym  .###-#..
      ...###..  ##....##  ......b.  +##yy###  m##yy##m  ...-....
      .w.##...  ##....##  .....bb.  ###yy###  .m#yy#m.  ...-....
      ..###...  wm....wm  ......b.  #######-  ..m##m..  .bbbbbb.
      ...--...  mm....mm  ......b.  .------.  ...mm...  ..bbbb..`,
    ),
    ...sheet(
      { torch: 'orange', apron: 'brown' },
      `
      ...r....  ..b..b..
      ..ror...  ..+###..
      ..oyor..  ..+###..
      ..oyyo..  b+#####b
      ..iiii..  .+#--##.
      ...bb...  .+#--##.
      ...bb...  .+#####.
      ...bb...  .------.`,
    ),
  ]);
