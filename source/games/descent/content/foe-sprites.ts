// How the descent's own foes look. engine/art.ts says what each letter means.
import { sprite } from '../../../engine/art.ts';

export const ARCHER = sprite(`
  ...++#...tb...  ..+#..b.  .+#.b.
  ..++###..l.tb.  .+###.wb  .#s.wb
  .++#####.l..t.  .#sk..wb  +##mmb
  .+##kkkk.l..tb  .#ss..wb  ###.wb
  .+#knrnr.l...b  +##mmmmm  .--.b.
  .-#knnnn.l...b  ####..wb  .i.i..
  w.-#knk..l..wb  .---..wb
  wb+##sslllllww  .i.i..b.
  .b+###-..l..wb
  .B####-..l...b
  ..#bby-..l..tb
  .+###--..l..t.
  ..B..B...l.tb.
  ..BB.BB..tb...
`);

export const CHARGER = sprite(`
  ....w........w  w......w  w....w
  ....w........w  w......w  w+##+w
  ....ww.BBBB.ww  ww+##+ww  .k##k.
  ..+#.wn#BB#nw.  .+####+.  .####.
  .+##-=+#####=.  .#k##k#.  .-ss-.
  +###-kwk##kwk.  .######.  .-..-.
  +###-k######k.  .-skks-.
  ####-=k####k..  .-.ss.-.
  -###-kssssssk.
  B###-kskssks..
  B-###-kSSSSk..
  ..#--##klml...
  ..#-.=##.=....
  ..dd.ddd.dd...
`);

export const BOMBER = sprite(`
  ...........Y.o  ......y.  ....y.
  ..........toY.  .+##..o.  +##.o.
  .........ll...  .####bbb  sks.bb
  ..bbbb..iiid..  .sksksbb  ###sbb
  .bttbbbiwlidd.  .ssssbbb  ###...
  .BccBccilidddd  +####s..  i.i...
  eeckeckiiddddd  #####...
  .eeeeee.ddddd.  .i.i....
  ..ekwwk..ddd..
  ..+###-eeee...
  .e+###-.......
  .eBbybB.......
  ..E..E........
  ..BB.BB.......
`);

export const BRUTE = sprite(`
  ...........bb.  ...++...  ..++..
  ....++++..mtbm  ..r##r..  +#rr#+
  ...+#####.ttbb  ++#ww#++  ######
  ...#=r#=r.mtbm  ########  #-##-#
  ...######.ttbB  ##-##-##  m-ii-m
  .++-w##w-+.tb.  mm-##-mm  .#..#.
  +##+kkkk+##tb.  mmiiiimm
  +#-+####+-#tb.  .##..##.
  +#-#++++#-+##.
  ##-#++++#-###.
  ##.BBBBBB..B..
  ...BdBBdB.....
  ...#-..#-.....
  ..###..###....
`);

export const THIEF = sprite(`
  .......++##...  ...+#...  ..+#..
  ......++####..  ..+###..  .+###.
  .ttt.++sssss..  ..kwkw..  .kwkw.
  ..B..#dddddddd  yy####..  yy##..
  .tttb.dwkddwk.  yyy###s.  yy###.
  ttttbb.Sssss..  yyy##...  ..-.-.
  ttYyybk-#kk...  .y.-.-..
  tYyyygs+###...  ..-...-.
  tYyyygk####ss.
  ttyggbk+##-...
  tttbbb.BBy....
  .bbbb.ii.ii...
  .....ii...ii..
  .y...bb...bbb.
`);

export const SPIDER = sprite(`
  .....++##.....  ........  ......
  .#..++####..#.  -..++..-  -.++.-
  #.#.+#ww##.#.#  .-+###-.  .-##-.
  #..#+#ww#-#..#  ..####..  -####-
  ....####--....  --####--  .-rr-.
  .###-####-###.  ..r##r..  -....-
  #....-==-....#  .-.ww.-.
  #.##+####+##.#  -......-
  .#..#r##r#..#.
  .#.##r##r##.#.
  .#.#.####.#.#.
  ...#.w..w.#...
  ..#..w..w..#..
  ..#........#..
`);

export const KNIGHT = sprite(`
  .w...rrr......  ...rr..w  ..r..w
  .wm.rrRll.....  ..mmmm.w  .mmm.w
  .wm.Rlwllm....  ..kkkm.w  .kkm.w
  .wm..lllllm...  ..mmmm.w  +##iyy
  .wm..lkkkkk...  +###iiyy  #w#i..
  .wm..lllkmm...  #ww#iim.  .#.i..
  .wm..mmmlllll.  #ww#ii..
  yyyyllmml+y#l.  .##.i.i.
  .mmllmmmlyyyl.
  .b..immml#y-l.
  ....BbbBl#y-l.
  ....mm.m.l-l..
  ....mi.mi.l...
  ....llm.llm...
`);

export const SUMMONER = sprite(`
  ...++......nn.  ...+..ww  ..+..w
  ....+#....nnnn  ..+##.ww  .+##.b
  ....+##...knkn  .+####.b  #yky.b
  ...++##-..nnnn  .#ykyk.b  .###sb
  ...yyyyg...nn.  .#####sb  ####.b
  .++######-.b..  .#####.b  ##--.b
  ...kSeSe...b..  ###-##.b
  ...Swwww...b..  ##---#.b
  ..+#wwww##ss..
  .+##-wwl#-.b..
  .s###-w#-..b..
  ..+#####-..b..
  .+###y##--.b..
  +####y##---b..
`);

export const DRAGON = sprite(`
  .....n..........n...n.........  o...w...  o..w..
  ....rr..........nn..nn........  oo..#y##  oo.#y#
  ...rorr..........nn..nn.......  ooo.###w  .oo##w
  ...roRrr..........nnrrnr......  .ooo#...  #.##y.
  ..roRRorr.........rroorrrr....  ..###y#.  ####y.
  ..roRRRorr.....n.rrorYYkrrrrr.  #.###y..  ..#.#.
  .roRoRRRorr.....nrrrrYYkrrrrkr  ####yy..
  .roRoRRRRorr.....Rrrrrrrrrrrrr  ..#..#..
  .roRoRRoRRorr..n.RrrrRkwkwkwkw
  roRRoRRoRRRorr..nrrrrRkkkoYo..
  roRoRRRoRRRRor...rrrrrRwkwoYYo
  roRoRRRoRRRRorn.rrrrytrrrrrYwY
  roRoRRoRRRRoorrnrrrrYy.RRR.oYo
  ro.oRRoRRRoRrrrrrrrytt......oY
  r..oR.oRRoRrrorrrrrYYyy.....o.
  r..o..oR.Rrroorrrrryttt.......
  ......o..rroorrrrrYYYyyrr.....
  ........nrrorrrrRryttttrrrr...
  .n......rrrrrrrRrrrrYyy.Rrrw..
  nrn....nrrrrrrrRrrrrrrt..w.w..
  rrr....rrrrRRRrrRRrrrrw.......
  .rr...nrrrRroorRrYYwYw........
  .rr...rrrRroorrrRytttt........
  .rrr.rrrrRrorrrrRYYyyR........
  .RrrrrrrRRrrrrrrRyttRR........
  ..RrrrrRR.RrrrrRYyyRRR........
  ...RRRRR...RrrrR..RRR.........
  ...........rrrR...RRRR........
  ..........rrrrrrr.RRRRRR......
  ..........rrwrwrw.RRnRnRn.....
`);

export const COLOSSUS = sprite(`
  ...........llllllmm...........  ..mmmm..  .mmmm.
  ..........lllmmmmmmi..........  ..#mm#..  .#mm#.
  ..........lmmmmimmmi..........  mmimmimm  mmiimm
  ..........lddddmdddd..........  mmmoommm  mmoomm
  ...eeEll..lmYYomoYYi..lleEm...  m.moom.m  m.ii.m
  ..eeEllmm.lmmmmmmmmi.llmEemm..  mm.ii.mm  .m..m.
  .lElllmmmidmmdddddmidlmmmEmmi.  ..m..m..
  .llmmmmmmidimdmdmdiidlmmmmmmi.  .mm..mm.
  .lmmmdmmmiddiiiiiiiddlmmmdmmi.
  .lmmdmmmidllllmmlllmmdmmmmdmi.
  ..immmmidllmmmmoommmmidmmmii..
  ...diiiddlmmmmoYYommmiddiid...
  ..llmmi.dlmmooYwwYoomid.lmmi..
  ..lmmmi.dlmommYwwYmmoid.lmmi..
  ..lmomi.dimmmmoYYommmid.lomi..
  ..lmomi..dimmmmoommmid..lomi..
  ..imiii..ddiimmomiiidd..imii..
  .lllmmmi..dlmmommmmid..llmmmi.
  llmmmmmmi.dlmmmommmid.llmmmmmi
  lmmmmmmmi.ddiiiiiiidd.lmmmmmmi
  lmmmmmmii.lllmmdlllmi.lmmmmmii
  lmdmdmdii.lmmmiddlmmi.lmdmdmdi
  imdmdmdi.llmmmi..lmmmi.mdmdmdi
  .iiiiii..lmommi..lmomi..iiiii.
  .........immiii..immii........
  .........ddddd....dddd........
  ........llmmmmi..llmmmi.......
  .......elmmmmmi..lmmmmmi......
  ......eEmmmmmmi..lmmmmEei.....
  ......iiiiiiiii..iiiiiiii.....
`);
