// How the descent's players and objects look on a large terminal. engine/art.ts says what each letter means.
import { sprite } from '../../../engine/art.ts';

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

export const IDOL_SPRITE = sprite(`
  .+##+.  +##+
  .k##k.  .##.
  .####.  .##.
  ..##..  ####
  .####.
  ------
`);

export const PLATE_SPRITE = sprite(`
  ######  ####
  #....#  #..#
  #.--.#  #..#
  #.--.#  ####
  #....#
  ######
`);

export const CAPTIVE_SPRITE = sprite(`
  ..bb..  .ss.
  .bssb.  .ss.
  ..ss..  +###
  m####m  .##.
  .####.
  .####.
`);
