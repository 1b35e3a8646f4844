// The adventure's own drawings: things to take, furniture, and the signs in doorways.
// engine/art.ts says what each letter means.
import { sprite } from '../../../engine/art.ts';

export const DRAGON = sprite(`
  ........n.n...  -..w.w
  R.......n+n...  --.#y#
  RR.....+####..  --.###
  RoR....#Yk###.  .###y.
  RooR...######k  #.##y.
  RoooR..##wkwk.  .##.#.
  RooooR.##-##.o
  RoRoo+###y..oy
  R..R+###yY...o
  ...+####yY#w..
  #..#####yY....
  #.-####-yg....
  -##--##-##....
  .--..#ww-#w...
`);

export const BOOK = sprite(`
  ..............  -####.
  ..=+++++++++..  -#yy#.
  ..=#y#####y#..  -#yy#.
  ..y####y####..  -####.
  ..=###yYy###..  -wwww.
  ..=##yYwYy#yy.  .----.
  ..=###yYy##yy.
  ..=####y####..
  ..y#########..
  ..=#y#####y#..
  ..=---------..
  ..=nnnnnrnnn..
  ..======r===..
  ........r.....
`);

export const BOTTLE = sprite(`
  .....tbbB.....  ..bb..
  .....tbbB.....  ..mm..
  ....lwllmm....  .+###.
  .....lddm.....  +w###-
  .....lddm.....  +####-
  ...llddddmm...  .----.
  ..lw++++++#m..
  .lw+#####w#-m.
  .lw########-m.
  .l+###w####-m.
  .l########--m.
  ..l#####---m..
  ...mmmmmmmm...
  ..............
`);

export const HELMET = sprite(`
  ......rrr.....  ..rr..
  .....rrRRr....  .wmmm.
  ....llllmmR...  wmmmmi
  ...lwwlllmm.R.  mkkkki
  ..lwwllllmmi..  mmkkmi
  ..lwlllllmmi..  mm..mi
  ..yyyyyyyggg..
  ..lkkkllkkki..
  ..lkkkllkkki..
  ..lllklmkmmi..
  ..lllkkkkmmi..
  ..mllk..kmii..
  ...mm....ii...
  ..............
`);

export const GARMENT = sprite(`
  ..............  ##..##
  ..+++....###..  +#yy#-
  .++++y..y###-.  +####-
  ++w+#+yy####--  .bybb.
  +++##+w#####--  .###-.
  ---+#+####-===  .###-.
  ++.+#+####-.--
  ...+######-...
  ...bbbyybbB...
  ...+##yy##-...
  ..+########-..
  ..+###--###-..
  ..----==----..
  ..............
`);

export const CROWN = sprite(`
  ..............  ......
  ......ww......  y.yy.y
  .w....Yy....w.  yyyyyy
  .Y....Yy....g.  yryyry
  .Yy..YYyy..yg.  oooooo
  .YyyRYyyyRyyg.  ......
  .YyyyYyyyyyyg.
  .Yyyyyyyyyyyg.
  .Yuuyyrpyyeeg.
  .YuUyyrryyeEg.
  .Yyyyyyyyyyyg.
  .gggggggggggg.
  ..............
  ..............
`);

export const LANTERN = sprite(`
  .....mmmm.....  ..ii..
  ....m....i....  .mmmm.
  ....m....i....  .ywwy.
  .....yygg.....  .ywwy.
  ...Yyyyyggg...  .oyyo.
  ...gYYYYYYg...  .mmmm.
  ...gYYwYYYg...
  ...gYwwoYYg...
  ...gYwooyYg...
  ...gYyooyYg...
  ...gyynnyyg...
  ...Yyyyyggg...
  ..yyyyyggggg..
  ..............
`);

export const LOAF = sprite(`
  ..............  ......
  ..............  .oooo.
  ..............  osooso
  ....tttttt....  oooooo
  ..ttnttnttnb..  bbbbbb
  .ttnttnttntbb.  ......
  ttnttnttnttbbB
  tttttttttttbbB
  bttttttttbbbbB
  bbbbbbbbbbbbBB
  .BBBBBBBBBBBB.
  ..............
  ..............
  ..............
`);

export const ROPE = sprite(`
  ..............  .sbsb.
  ....ntbntb....  sb..sb
  ..tbntbntbnt..  bs..bs
  .ntbB....Btbn.  .bsbs.
  .tbn......ntb.  ....b.
  .bnt......tbn.  ....sb
  .ntb......bnt.
  .tbntb..bnttb.
  ..BtbntbntbB..
  ...BBtbntBnt..
  .....BBBB.tb..
  ..........nt..
  ...........tbn
  ............n.
`);

export const SPADE = sprite(`
  ..........tt..  ....bb
  .........t..b.  ....bb
  .........t..b.  ...b..
  .........tbb..  .mb...
  ........tb....  wmm...
  .......tb.....  mmi...
  ...l..tb......
  ..lwltb.......
  .lwllm........
  lwllmmi.......
  lllmmmmi......
  llmmmmi.......
  lmmmmi........
  .iiii.........
`);

export const BED = sprite(`
  ..............  ......
  tb............  b.....
  tb............  bww..b
  tb..........tb  bw###b
  tbwwwl......tb  b----b
  tbwwwl+++++#tb  b....b
  tblllw+#####tb
  tbnnnw+#####tb
  tbnnnl#####-tb
  tbbbbl------tb
  tbBBBBBBBBBBtb
  tb..........tb
  BB..........BB
  ..............
`);

export const TABLE = sprite(`
  ..............  ...y..
  .........y....  .m.w..
  .........o....  bbbbbb
  ..lm.....n....  bbbbbb
  ..lmm....n....  b....b
  ..lm.ww.ygg...  b....b
  tttttttttttttb
  tttttttttttttb
  bbbbbbbbbbbbBB
  .bBBBBBBBBBBB.
  .bB........bB.
  .bB........bB.
  .bB........bB.
  ..............
`);

export const SHELVES = sprite(`
  .tttttttttttb.  bbbbbb
  .bkkkkkkkkkkB.  br#ymb
  .bRkUUkEkkgkB.  bbbbbb
  .bRnUUnEVkgRB.  bm#ryb
  .bRnUUnEVkgRB.  bbbbbb
  .tttttttttttb.  b....b
  .bkkkkkkkkkkB.
  .bEkkgRkkUknB.
  .bEVkgRnkUVnB.
  .bEVkgRnkUVnB.
  .tttttttttttb.
  .bbbbbBbbbbbB.
  .bbbbyBybbbbB.
  .BBBBBBBBBBBB.
`);

export const BARREL = sprite(`
  ..............  .bbbb.
  ....tttttt....  iiiiii
  ...tBBBBBBb...  bsbbbb
  ...ttttttbb...  bsbbbb
  ..mmmmmmiiii..  iiiiii
  ..tbtbBbbBbB..  .bbbb.
  ..tbtbBbbBbB..
  ..tbtbBbbBbB..
  ..tbtbBbbBbB..
  ..mmmmmmiiii..
  ..tbtbBbbBbB..
  ...btbBbbBB...
  ...BBBBBBBB...
  ..............
`);

export const HEARTH = sprite(`
  ...mmmmiiii...  .iiii.
  ...mimmmiid...  mmmmmm
  ...mmmimiii...  ikrkki
  llllllllmmmmmi  ikorki
  .mmimmmimmiii.  iryori
  .mmkkkkkkkkii.  ibbbbi
  .imkkkkrkkkid.
  .mmkkrkokkkii.
  .mikkoroorkii.
  .mmkroyYyokdi.
  .imkoyYwYokii.
  .mmbBbbBbbBii.
  llllllmmmmmmii
  ..............
`);

export const TREE = sprite(`
  ....eeeeE.....  .+###.
  ..eeeeeeeEE...  +#r##-
  .eeereeeEeEE..  ####r-
  .eeeeeEeeErEE.  .----.
  eeEeeeeeEEEEE.  ..bb..
  eeeeerEEEEEEE.  ..bb..
  .EeeEEEEErEE..
  .EEEEEEEEEEE..
  ...EEEbBEEE...
  ......bB......
  ......bB......
  .....tbB......
  ....tbbBB.....
  ..............
`);

export const BOAT = sprite(`
  ......b.......  ..bw..
  ......bw......  ..bww.
  ......bww.....  ..bwww
  .....lbwww....  ..b...
  ....llbwwwn...  bbbbbb
  ...lllbwwwnn..  .bbbb.
  ..llllbwwnnnn.
  ......b.......
  tttttttttttttb
  .bbbbbbbbbbbB.
  ..bBBBBBBBBB..
  cuuucuuuucuuuc
  .UUuUUUuUUUuU.
  ..............
`);

export const BELL = sprite(`
  tttttttttttttb  bbbbbb
  bBBBBBiiBBBBBB  ..yy..
  b....Yygg....B  .ywyo.
  b...YYyygg...B  .yyyo.
  b...YYyygg...B  yyyyoo
  b...Yyyygg...B  ..ii..
  b...Yyyygg...B
  b..YYyyyggg..B
  b.Yyyyyygggg.B
  b.gggggggggg.B
  b.....mi.....B
  b............B
  b............B
  ..............
`);

export const GRAVE = sprite(`
  ..............  .mmmm.
  .....lllm.....  mmkmmi
  ....lmmmmi....  mkkkmi
  ...lmmddmmi...  mmkmmi
  ...lmddddmi...  mmmmmi
  ...lmmddmmi...  iiiiii
  ...lmmddmmi...
  ...lmmmmmmi...
  ...lmiiiimi...
  ...lmmmmmEi...
  ...EmmmmEEi...
  .eEiiiiiiiiEe.
  .EBBBBBBBBBBE.
  ..............
`);

export const PILLAR = sprite(`
  ..llllllmmmi..  mmmmmi
  ..mmmmmmiiii..  .wmmi.
  ...llllmmii...  .wmmi.
  ....lmlmid....  .wmmi.
  ....lmlmid....  .wmmi.
  ....lmlmid....  mmmmmi
  ....lmlmid....
  ....lmlmid....
  ....lmlmid....
  ....lmlmid....
  ....lmlmid....
  ...llllmmii...
  ..llllllmmmi..
  ..iiiiiidddd..
`);

export const BOULDERS = sprite(`
  ..............  ......
  ..............  .mm...
  ..............  mwmi..
  ....llm.......  mmmimm
  ...llmmmi.....  miiimi
  ..llmmmmii....  ......
  ..lmmmmmii....
  .lmmmmmiiid...
  .lmmmmiiidllm.
  .mmmiiiidlmmii
  .EiiiiidEmmiid
  eEEddddeE.iid.
  ..............
  ..............
`);

export const PERSON = sprite(`
  .....llll.....  ..mm..
  ....llllmm....  ..ss..
  ....lsssSm....  .+##-.
  ....sksksS....  s+##-s
  ....sssssS....  .+##-.
  .....sSSS.....  .b..b.
  ...++#ww##-...
  ..+++####---..
  ..+#+####-=-..
  ..ss+####-sS..
  ....+####-....
  ...++####--...
  ...+#####--...
  ....BB..BB....
`);

export const UNTRIED_DOOR = sprite(`
  ...mmmmmmmm...  .bbbb.
  ..mbbbbbbbbi..  bb##bb
  .mbbBwwwwBbbi.  bbb#bb
  mbbBwwccwwBbbi  bb#bbb
  mbbBwcBBwcBbbi  bbbbbb
  mbbbBBBwwcBbbi  bb#bbb
  mbbbbBwwcBbbbi
  mbbbbBwcBbbybi
  mbbbbbBBbbbgbi
  mbbbbBwwBbbbbi
  mbbbbBccBbbbbi
  mbBbbbBBbbBbbi
  mbBbbbBbbbBbbi
  mBBBBBBBBBBBBi
`);

export const WAVES = sprite(`
  ..............  ......
  ..www....www..  .w..w.
  .wccuw..wccuw.  #-##-#
  wcuuU..wcuuU..  ......
  cuuuuUccuuuuUc  .w..w.
  uuUUuuuuuUUuuu  #-##-#
  UUUUUUUUUUUUUU
  UUUUUwwwUUUUUw
  wUUUwccuwUUUwc
  uwUwcuuUUUUwcu
  UUccuuuuUccuuu
  uuuuuUUuuuuuUU
  UUUUUUUUUUUUUU
  ..............
`);

export const MOON = sprite(`
  ..............  .##...
  .....+++......  ##...w
  ...+++#.......  ##....
  ..+++#.....w..  ##....
  ..++#.....www.  ###..#
  .+++#......w..  .####.
  .+++#.........
  .+++#.........
  .++++#........
  ..++++#....#..
  ..#+++++####..
  ...##+++###...
  .....####.....
  ..............
`);
