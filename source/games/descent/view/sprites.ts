// How the descent's figures and objects look on a large terminal. engine/art.ts says what each letter means.
import { type Sprite, spread, sprite } from '../../../engine/art.ts';
import type { FoeKind } from '../content/foes.ts';

const zombie = sprite(`
  ..+###..  .+##..  .+#.
  ..r#r#..  .r#r..  .r#.
  ..####..  .###..  ##b.
  ..k-#...  +#bbb.  .i.i
  +##bbbb.  ..bb#.
  ..#bbb#.  .i..i.
  ...i.i..
  ..ii.ii.
`);

const archer = sprite(`
  ..+#..b.  .+#.b.  +#b.
  .+###.wb  .#s.wb  #s.b
  .#sk..wb  +##mmb  ##.b
  .#ss..wb  ###.wb  -.b.
  +##mmmmm  .--.b.
  ####..wb  .i.i..
  .---..wb
  .i.i..b.
`);

const charger = sprite(`
  w......w  w....w  w..w
  w......w  w+##+w  +##+
  ww+##+ww  .k##k.  k##k
  .+####+.  .####.  .--.
  .#k##k#.  .-ss-.
  .######.  .-..-.
  .-skks-.
  .-.ss.-.
`);

const hound = sprite(`
  .-.-....  -.-...  .-..
  .###...#  #y#..#  y#.#
  #y##...#  w####.  w###
  k###++#.  .####.  .-.-
  .w#####.  .#..#.
  ..-####.  .-..-.
  ..#-.-#.
  ..#...#.
`);

const bomber = sprite(`
  ......y.  ....y.  ...y
  .+##..o.  +##.o.  +#oo
  .####bbb  sks.bb  ssbb
  .sksksbb  ###sbb  ##..
  .ssssbbb  ###...
  +####s..  i.i...
  #####...
  .i.i....
`);

const ghost = sprite(`
  ..++++..  .++++.  .++.
  .+#####.  +#####  k##k
  +#k##k#-  #k##k#  ####
  ##k##k#-  ######  #.#.
  #######-  ##kk#-
  ###kk##-  #.#.#.
  #######-
  #.##.#.-
`);

const brute = sprite(`
  ...++...  ..++..  .rr.
  ..r##r..  +#rr#+  +##+
  ++#ww#++  ######  ####
  ########  #-##-#  m--m
  ##-##-##  m-ii-m
  mm-##-mm  .#..#.
  mmiiiimm
  .##..##.
`);

const thief = sprite(`
  ...+#...  ..+#..  .+#.
  ..+###..  .+###.  .ww.
  ..kwkw..  .kwkw.  y##.
  yy####..  yy##..  y-.-
  yyy###s.  yy###.
  yyy##...  ..-.-.
  .y.-.-..
  ..-...-.
`);

const spider = sprite(`
  ........  ......  -..-
  -..++..-  -.++.-  .++.
  .-+###-.  .-##-.  -rr-
  ..####..  -####-  -..-
  --####--  .-rr-.
  ..r##r..  -....-
  .-.ww.-.
  -......-
`);

const knight = sprite(`
  ...rr..w  ..r..w  .mmw
  ..mmmm.w  .mmm.w  .kmw
  ..kkkm.w  .kkm.w  +#iy
  ..mmmm.w  +##iyy  ##i.
  +###iiyy  #w#i..
  #ww#iim.  .#.i..
  #ww#ii..
  .##.i.i.
`);

const summoner = sprite(`
  ...+..ww  ..+..w  .+.w
  ..+##.ww  .+##.b  +##b
  .+####.b  #yky.b  #y#b
  .#ykyk.b  .###sb  ###b
  .#####sb  ####.b
  .#####.b  ##--.b
  ###-##.b
  ##---#.b
`);

/** Only its face is on its own tile. */
const dragon: Sprite = {
  ...sprite(`
    w+####+w  w+##+w  +##+
    +######+  y+##+y  y##y
    yy+##+yy  yk##ky  ####
    yyk##kyy  ######  woow
    ########  #k##k#
    .#k##k#.  .woow.
    .woooow.
    ..wyyw..
  `),
  spread: spread(`
    .-..............-.  .-........-.  -....-
    -r-..w......w..-r-  -r-.w..w.-r-  r-ww-r
    -rr-.w......w.-rr-  rrr-w..w-rrr  rr##rr
    -rrr-.w....w.-rrr-  rrr-w..w-rrr  r-##-r
    -r-rr-w....w-rr-r-  r-rr####rr-r  ..oo..
    -r-rr-ww..ww-rr-r-  r-r-####-r-r  .-..-.
    -r-rr-######-rr-r-  r.r-####-r.r
    -r-rr-######-rr-r-  ...-####-...
    -r-r.-######-.r-r-  ...#-oo-#..#
    -r.-.-######-.-.r-  ...##oo##.#.
    -....-######-....-  ...#-..-##..
    .....-######-....#  ..ww....ww..
    ....##-oyyo-##..##
    ....###oyyo###..#.
    ....-##oyyo##-.##.
    .....##-oo-#####..
    ....###....###-...
    ....w.w....w.w....
  `),
};

export const FOE_SPRITES: Readonly<Record<FoeKind, Sprite>> = {
  zombie,
  archer,
  charger,
  hound,
  bomber,
  ghost,
  brute,
  thief,
  spider,
  knight,
  summoner,
  dragon,
};

export const KEG_SPRITE = sprite(`
  ........  .-##-.  .bb.
  ..-##-..  #+###b  +##b
  .#+###b.  iiiiii  iiii
  .iiiiii.  #+###b  .#b.
  .#+###b.  iiiiii
  .#+###b.  .b##b.
  .iiiiii.
  ..b##b..
`);

export const LIT_KEG_SPRITE = sprite(`
  ...yw...  ..yw..  .yw.
  ..roor..  .roor.  orro
  .rorrrr.  royrrr  yyyy
  .yyyyyy.  yyyyyy  .rr.
  .rorrrr.  rorrrr
  .rorrrr.  .rrrr.
  .yyyyyy.
  ..rrrr..
`);

export const FALLEN = sprite(`
  ........  ......  ....
  ........  ......  ....
  ........  ......  s+#.
  ........  ss+#..  s##b
  .ss.+#..  ss###b
  #sk+###b  .rrr..
  #ss####b
  .rrrr...
`);
