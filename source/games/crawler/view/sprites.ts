// How each kind of monster and item looks on a large terminal. A kind that is not here is drawn as a badge.
// engine/art.ts says what each letter means.
import { type Sprite, sprite } from '../../../engine/art.ts';
import { COINS } from '../../../grid/sprites.ts';

const zombie = sprite(`
  ..+###..  .+##..  +#..
  ..#r#r..  .#r#..  #r..
  ..####..  .b-##+  b###
  ..b-k...  .bb...  i.i.
  .bbb###+  .ib...
  .bbb--..  i..i..
  .ii.i...
  ii..ii..
`);

const hound = sprite(`
  ....-.-.  ...-.-  ..-.
  ....###.  #..#r#  #.#r
  #...#r##  .+###w  ###w
  #.++###k  .###..  -.-.
  .#####w.  .#.#..
  .####-..  -..-..
  .#-.#-..
  .#..#...
`);

const ghost = sprite(`
  ..++##..  .++##.  .+#.
  .+#####.  +k##k#  w##w
  +#k##k#-  ######  ####
  ##k##k#-  ##kk#-  #.-.
  #######-  ####--
  ###kk##-  #.#.-.
  ######--
  #.##.-.-
`);

const sword = sprite(`
  ......+w  ....+w  ...w
  .....+w#  ...+#.  y.#.
  ....+w#.  y.+#..  .y..
  .y.+w#..  .y#...  b.y.
  ..yw#...  .by...
  ..by....  b..y..
  .b..y...
  y.......
`);

const shield = sprite(`
  ........  mmmmmm  m##m
  .mmmmmm.  m+y#-m  #yy#
  .m+yy#m.  myyyym  m##m
  .myyyym.  m#y--m  .mm.
  .m#yy-m.  .m#-m.
  .m#yy-m.  ..mm..
  ..m#-m..
  ...mm...
`);

const torch = sprite(`
  ....r...  ...r..  ..r.
  ...ro...  ..oo..  .oo.
  ..royo..  .oyyo.  .yy.
  ..oywo..  ..mm..  .b..
  ..immi..  ..bb..
  ...bb...  ..bb..
  ...bb...
  ...bb...
`);

const map = sprite(`
  ........  ......  ....
  bb....bb  bssssb  bssb
  bssssssb  bs-srb  b-rb
  bs-ssrsb  b-s-sb  bssb
  b-s--ssb  bssssb
  bssssssb  ......
  bb....bb
  ........
`);

const flare = sprite(`
  ....y..y  ..y.wy  .y.w
  ......w.  ...ww.  ..+y
  ...y.wwy  ..+#.y  .#..
  ....+#..  .+#...  -...
  ...+#-.y  +#....
  ..+#-...  -.....
  .+#-....
  .--.....
`);

export const SPRITES: ReadonlyMap<string, Sprite> = new Map(
  Object.entries({
    zombie,
    hound,
    ghost,
    gold: COINS,
    sword,
    shield,
    torch,
    map,
    flare,
  }),
);
