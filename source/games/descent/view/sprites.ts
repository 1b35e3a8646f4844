// How the descent's players and objects look. engine/art.ts says what each letter means.
import { sprite } from '../../../engine/art.ts';

export const KEG_SPRITE = sprite(`
  ..............  ........  .----.
  ....BBBBBB....  ..----..  -#----
  ...BttttttB...  .-#----.  iiiiii
  ...bBBBBBBB...  .iiiiii.  -#----
  ..llllmmmmii..  .-#----.  iiiiii
  ..tbtbbbbBbB..  .-#----.  .----.
  .ttbbwwwwbbBB.  .iiiiii.
  .ttbwkwwkwbBB.  ..----..
  .ttbwwwwwwbBB.
  .ttbbwkkwbbBB.
  ..tbtbbbbBbB..
  ..llllmmmmii..
  ...tbtbbbBB...
  ....BBBBBB....
`);

export const LIT_KEG_SPRITE = sprite(`
  .....o.wY.o...  ...yw...  ..yw..
  ......YwwY....  ..roor..  .roor.
  ....RRoYRR....  .rorrrr.  royrrr
  ...RoookooR...  .yyyyyy.  yyyyyy
  ..YYYYyyyygg..  .rorrrr.  rorrrr
  ..ororrrrRrR..  .rorrrr.  .rrrr.
  .oorrwwwwrrRR.  .yyyyyy.
  .oorwkwwkwrRR.  ..rrrr..
  .oorwwwwwwrRR.
  .oorrwkkwrrRR.
  ..ororrrrRrR..
  ..YYYYyyyygg..
  ...ororrrRR...
  ....RRRRRR....
`);

export const UNARMED_HERO = sprite(`
  .....btttb....  ...+##..  ..+#..
  ....bttbbbbb..  ..+####.  .+###.
  .#..bbbbbbbB..  ..#sksk.  .#sss.
  ..##+++####...  ...ssss.  s+##-s
  .#..Bbsksks...  .+####-.  ..--..
  ....BSsksks...  s.+##-.s  .b..b.
  .....Ssssss...  ..#--#..
  ...--+SSSS....  ..b..b..
  ..-=+#####+ss.
  .--=s+####-ss.
  .-==sBbyybB...
  --=..####--...
  .....ii..ii...
  .....bbb.bbb..
`);

export const FALLEN = sprite(`
  ..............  ........  ......
  ..............  ........  ......
  ..............  ........  ......
  ..............  ........  ss+#..
  ..............  .ss.+#..  ss###b
  ..............  #sk+###b  .rrr..
  ......ss......  #ss####b
  .bb#ss.+......  .rrrr...
  bt#kskS+#b...b
  tb#sksS##y#iib
  bb#kskS##b#iib
  Bb#sssS--B-...
  .rrrrrrss.....
  ..RrrrR.......
`);

export const IDOL_SPRITE = sprite(`
  ....YYYyyg....  .+##+.
  ...YYyyyyyg...  .k##k.
  ...YrrYyrrg...  .####.
  ...YyyYgyyg...  ..##..
  ...Yygkkgyg...  .####.
  ....yyyyyg....  ------
  ..YYggggggyg..
  .YyYYyeeyyggg.
  .YygYyeeyygyg.
  ..YyyYggYyyg..
  .YYggyyyyggyg.
  .yyyyyggyyygg.
  ...lllmmmmi...
  ..lmmmmmmiii..
`);

export const PLATE_SPRITE = sprite(`
  ..............  ######
  .YYYYYYYYYYYy.  #....#
  .Yddddddddddg.  #.--.#
  .Ydyiiiiiiydg.  #.--.#
  .Ydiiiyyiiidg.  #....#
  .Ydiiyiiyiidg.  ######
  .YdiyiYYiyidg.
  .YdiyiYYiyidg.
  .Ydiiyiiyiidg.
  .Ydiiiyyiiidg.
  .Ydyiiiiiiydg.
  .Yddddddddddg.
  .yggggggggggg.
  ..............
`);

export const CAPTIVE_SPRITE = sprite(`
  .....YYyy.....  ..bb..
  ....YYyyyy....  .bssb.
  ...YYssssyy...  ..ss..
  ...YsksskSy...  m####m
  ...YsksskSy...  .####.
  ...ycsssssy...  .####.
  ...y.sRRs.y...
  ....+####-....
  ...tttttttb...
  ...s+####-s...
  ...tttttttb...
  ....+####-.dd.
  ...++####-dmdd
  ....s..lmm.dd.
`);
