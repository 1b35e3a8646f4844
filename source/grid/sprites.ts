// The sprites that several games share. engine/art.ts says what each letter means.
import { sprite } from '../engine/art.ts';

export const HERO = sprite(`
  ..+##..w  .+##.w  .##m
  .+####.m  .sss.m  .ssm
  .#sksk.m  +###-m  +##s
  ..ssss.m  s###sy  .--.
  .+###-yy  .---..
  s+###-s.  .b.b..
  ..#--...
  ..b.b...
`);

export const COINS = sprite(`
  ........  ......  ....
  ...w#...  ..w#..  .w#.
  ..+###..  .+##-.  .#o.
  ..-##-..  .o--o.  +#o#
  .w#oo+#.  +#w##-
  +###w##-  o-oo-o
  o--oo--o
  ........
`);

export const GOLDEN_KEY = sprite(`
  ........  ......  ....
  .+#.....  w#+...  +#..
  w..#....  #.#+##  #-##
  #..#++##  ##-.-#  ...#
  #..-.-.#  .....-
  .--..-.-  ......
  ........
  ........
`);

export const SHUT_GATE = sprite(`
  ..####..  .####.  .##.
  .#-ii-#.  #ikki#  #ii#
  #-ikki-#  #mmmm#  #yy#
  #mmmmmm#  #iyyi#  #ii#
  #kiyyik#  #ikki#
  #mmyymm#  #ikki#
  #kikkik#
  #kikkik#
`);

export const OPEN_GATE = sprite(`
  ..####..  .####.  .##.
  .#+ww+#.  #+ww+#  #ww#
  #+wwww+#  #wwww#  #ww#
  #+wwww+#  #wwww#  #++#
  #+wwww+#  #++++#
  #-++++-#  -####-
  #++++++#
  -######-
`);
