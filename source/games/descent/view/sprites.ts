// How the descent's figures and objects look on a large terminal. engine/art.ts says what each letter means.
import { type Sprite, spread, sprite } from '../../../engine/art.ts';
import type { FoeKind } from '../content/foes.ts';

const zombie = sprite(`
  ..+###..  .+##..  .++.
  ..r#r#..  .k#k..  .##.
  ..####..  .###..  ###.
  ..k-#...  +##--.  .-.-
  +##bbbb.  ..---#
  ..#bbb#.  .-..-.
  ...i.i..
  ..ii.ii.
`);

const archer = sprite(`
  ..+#..b.  .+#.b.  +#..
  .+###.wb  .#s.wb  ##w.
  .#sk..wb  +##mmb  ##.w
  .#ss..wb  ###.wb  -.w.
  +##mmmmm  .--.b.
  ####..wb  .i.i..
  .---..wb
  .i.i..b.
`);

const charger = sprite(`
  w......w  w....w  w..w
  w......w  w+##+w  +##+
  ww+##+ww  .k##k.  ####
  .+####+.  .####.  .--.
  .#k##k#.  .-ss-.
  .######.  .-..-.
  .-skks-.
  .-.ss.-.
`);

const hound = sprite(`
  .-.-....  -.-...  -...
  .###...#  #y#..#  ##.#
  #y##...#  w####.  +###
  k###++#.  .####.  .-.-
  .w#####.  .#..#.
  ..-####.  .-..-.
  ..#-.-#.
  ..#...#.
`);

const bomber = sprite(`
  ......y.  ....y.  .+.o
  .+##..o.  +##.o.  .#ii
  .####bbb  sks.bb  ##ii
  .sksksbb  ###sbb  -.-.
  .ssssbbb  ###...
  +####s..  i.i...
  #####...
  .i.i....
`);

const ghost = sprite(`
  ..++++..  .++++.  .++.
  .+#####.  +#####  k#k#
  +#k##k#-  #k##k#  ####
  ##k##k#-  ######  #.#.
  #######-  ##kk#-
  ###kk##-  #.#.#.
  #######-
  #.##.#.-
`);

const brute = sprite(`
  ...++...  ..++..  .++.
  ..r##r..  +#rr#+  ####
  ++#ww#++  ######  ####
  ########  #-##-#  -..-
  ##-##-##  m-ii-m
  mm-##-mm  .#..#.
  mmiiiimm
  .##..##.
`);

const thief = sprite(`
  ...+#...  ..+#..  .+#.
  ..+###..  .+###.  .##.
  ..kwkw..  .kwkw.  y##.
  yy####..  yy##..  y-.-
  yyy###s.  yy###.
  yyy##...  ..-.-.
  .y.-.-..
  ..-...-.
`);

const spider = sprite(`
  ........  ......  #..#
  -..++..-  -.++.-  .++.
  .-+###-.  .-##-.  ####
  ..####..  -####-  #..#
  --####--  .-rr-.
  ..r##r..  -....-
  .-.ww.-.
  -......-
`);

const knight = sprite(`
  ...rr..w  ..r..w  .m.w
  ..mmmm.w  .mmm.w  +#.w
  ..kkkm.w  .kkm.w  ###m
  ..mmmm.w  +##iyy  ##-.
  +###iiyy  #w#i..
  #ww#iim.  .#.i..
  #ww#ii..
  .##.i.i.
`);

const summoner = sprite(`
  ...+..ww  ..+..w  .+.w
  ..+##.ww  .+##.b  .#.-
  .+####.b  #yky.b  ###-
  .#ykyk.b  .###sb  ###-
  .#####sb  ####.b
  .#####.b  ##--.b
  ###-##.b
  ##---#.b
`);

/** Only its face is on its own tile. Its wings are grey, as red ground would pass for a mark. */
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
    .-..............-.  .-........-.  #....#
    #i-..w......w..#i-  #i-.w..w.#i-  ##..##
    #ii#.w......w.#ii#  iii#w..w#iii  ######
    #iii#.w....w.#iii#  iii#w..w#iii  .-##-.
    #i#ii#w....w#ii#i-  i#ii####ii#i  ..--..
    #i#ii#ww..ww#ii#i-  i#i-#####i#i  ......
    #i#ii########ii#i-  i.i######i.i
    #i#ii########ii#i-  ...-####-...
    #i#i.-######-.i#i-  ...#-oo-#..#
    #i.-.-######-.-.i#  ...##oo##.#.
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
  ........  .----.  .--.
  ..----..  -#----  -#--
  .-#----.  iiiiii  iiii
  .iiiiii.  -#----  .--.
  .-#----.  iiiiii
  .-#----.  .----.
  .iiiiii.
  ..----..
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

export const UNARMED_HERO = sprite(`
  ...+##..  ..+#..  .##.
  ..+####.  .+###.  .ss.
  ..#sksk.  .#sss.  s+#s
  ...ssss.  s+##-s  .--.
  .+####-.  ..--..
  s.+##-.s  .b..b.
  ..#--#..
  ..b..b..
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
