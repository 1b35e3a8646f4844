// The sprites that several games share. engine/art.ts says what each letter means.
import { sprite } from '../engine/art.ts';

export const HERO = sprite(`
  ....btttb...w.  ..+##..w  .+##.w
  ...bttbbbbb.wm  .+####.m  .sss.m
  #..bbbbbbbB.wm  .#sksk.m  +###-m
  .##+++####..wm  ..ssss.m  s###sy
  #..Bbsksks..wm  .+###-yy  .---..
  ...BSsksks..wm  s+###-s.  .b.b..
  ....Ssssss..wm  ..#--...
  ..--+SSSS..yyy  ..b.b...
  .-=+#####+#ss.
  --=s+####-..b.
  -==sBbyybB....
  -=..####--....
  ....ii..ii....
  ....bbb.bbb...
`);

export const COINS = sprite(`
  ..............  ........  ......
  .w.....YYYY...  ...w#...  ..w#..
  www...YwYYYy..  ..+###..  .+##-.
  .w....gyyyyg..  ..-##-..  .o--o.
  ......YggggB..  .w#oo+#.  +#w##-
  .YYYY.gyyyyg..  +###w##-  o-oo-o
  YwYYYyYggggB..  o--oo--o
  gyyyyggyyYYy..  ........
  YggggBYgYwyyg.
  gyyyyggYwygyyg
  YggggBYYyygyyg
  gyyyyggYyygyyg
  .gggg...yyyyg.
  .........ggg..
`);

export const GOLDEN_KEY = sprite(`
  ..............  ........  ......
  ..............  .+#.....  w#+...
  ..........w...  w..#....  #.#+##
  .YYYy....www..  #..#++##  ##-.-#
  YwyyyY....w...  #..-.-.#  .....-
  Yy..yy........  .--..-.-  ......
  Yy..yYYYYYYYYy  ........
  Yy..yyyyyyyyyg  ........
  yyyyyg...yg.yg
  .gggg....yg.yg
  .........gg.gg
  ..............
  ..............
  ..............
`);

export const SHUT_GATE = sprite(`
  ....++++++....  ..####..  .####.
  ..++######+#..  .#-ii-#.  #ikki#
  .+##kmkkmk##-.  #-ikki-#  #mmmm#
  .+#kkmkkmkk#-.  #mmmmmm#  #iyyi#
  +#mkkmkkmkkm#-  #kiyyik#  #ikki#
  +-llllwwllll=-  #mmyymm#  #ikki#
  +#mkklkklkkm#-  #kikkik#
  +#mkklkklkkm#-  #kikkik#
  +-mkYYYyyykm=-
  +#llYykkygll#-
  +#mkYykkygkm#-
  +-mkyyyyggkm=-
  +#mkkmkkmkkm#-
  ##mkkmkkmkkm--
`);

export const OPEN_GATE = sprite(`
  ....++++++....  ..####..  .####.
  ..++######+#..  .#+ww+#.  #+ww+#
  .+##kkkkkk##-.  #+wwww+#  #wwww#
  .+#kkkkkkkk#-.  #+wwww+#  #wwww#
  +#wwkkkkkkkk#-  #+wwww+#  #++++#
  +-mikkkkkkkk=-  #-++++-#  -####-
  +#wwwwkkkkkk#-  #++++++#
  +#mmmikkkkkk#-  -######-
  +-wwwwwwkkkk=-
  +#mmmmmikkkk#-
  +#wwwwwwwwkk#-
  +-mmmmmmmikk=-
  +#wwwwwwwwww#-
  ##mmmmmmmmmi--
`);

export const ZOMBIE = sprite(`
  ....-+++#.....  ..+###..  .+##..
  ...p+++###....  ..#r#r..  .#r#..
  ...+#ww#ww....  ..####..  .b-##+
  ...##wr#wr....  ..b-k...  .bb...
  ...-######....  .bbb###+  .ib...
  ....-#kwkw....  .bbb--..  i..i..
  ....--###.....  .ii.i...
  ..vvvV--.+++#.  ii..ii..
  ..vv+++++#.-#.
  ..Vv-###-.##..
  ..VvvV#V......
  ..V.BBBB......
  ...BB..BB.....
  ..-##..-##....
`);

export const HOUND = sprite(`
  ........m.m...  ....-.-.  ...-.-
  ........lml...  ....###.  #..#r#
  l.......llll..  #...#r##  .+###w
  ll......lrkllk  #.++###k  .###..
  .lm....#llllll  .#####w.  .#.#..
  .mm.lll#mmkwkw  .####-..  -..-..
  ..mllllm#mkr..  .#-.#-..
  ..mlllmmm#mmm.  .#..#...
  ..mmmmmmmm....
  ..mmiiimmm....
  .mmi.i..imm...
  .mi..i..i.mm..
  .m...ii.ii.m..
  .ll........ll.
`);

export const GHOST = sprite(`
  .....++++.....  ..++##..  .++##.
  ...++++++##...  .+#####.  +k##k#
  ..++++++++#-..  +#k##k#-  ######
  ..+++kk++kk-..  ##k##k#-  ##kk#-
  ..+++kw++kw-..  #######-  ####--
  ..+++kk++kk-..  ###kk##-  #.#.-.
  +.+++++++##-.+  ######--
  +++++++kk##-++  #.##.-.-
  .#+++++kk##--.
  ..+++++####-..
  ..+++#####--..
  .++######---..
  .+#-.##-.---..
  +-...#-...-...
`);

export const TORCH = sprite(`
  .......r......  ....r...  ...r..
  ......ro...o..  ...ro...  ..oo..
  ..o..roor.....  ..royo..  .oyyo.
  .....royor....  ..oywo..  ..mm..
  ....royYyor...  ..immi..  ..bb..
  ....roYwYor...  ...bb...  ..bb..
  .....oYwYo....  ...bb...
  ....llmmmii...  ...bb...
  .....mmmii....
  ......tbB.....
  ......tbB.....
  ......tbB.....
  ......tbB.....
  .......B......
`);

export const CHEST = sprite(`
  ..............  ........  ......
  ..............  ........  .bbbb.
  ..tYyttttYyb..  .bbbbbb.  b#bb#b
  .tbYybbbbYybB.  bb#bb#bb  ##ww##
  .tbYybbbbYybB.  ###ww###  b#bb#b
  .bbygbbbbygBB.  bb#kk#bb  b#bb#b
  .YYYYYwYyyyyg.  bb#bb#bb
  .BBygYkkygyBB.  --------
  .tbYyYkkyYybB.
  .tbYybyybYybB.
  .tbYybbbbYybB.
  .BBygBBBBygBB.
  .yyyyyyyygggg.
  ..............
`);

export const FIEND = sprite(`
  ..n........n..  -.w..w.-  w....w
  ..n........n..  --####--  -####-
  ..nn.+###.nn..  -#y##y#-  #y##y#
  ...n+#####n...  -######-  -####-
  ...#Yk##kY-...  ..#kk#..  .wkkw.
  ...#YY##YY-...  ..woow..  ..oo..
  v..-#wkkw#-..v  .##yy##.
  vv..-#kk#-..vv  .#....#.
  vVvvVddddVvvVV
  vVV+#dyyd#-VVV
  vV#-VddddV#-VV
  vVwVVddddVVwVV
  vVVVVd..dVVVVV
  V.V.ii..ii.V.V
`);

export const SWORD = sprite(`
  ...........www  ......+w  ....+w
  ..........wwlm  .....+w#  ...+#.
  .........wwlm.  ....+w#.  y.+#..
  ........wwlm..  .y.+w#..  .y#...
  .......wwlm...  ..yw#...  .by...
  ......wwlm....  ..by....  b..y..
  ..Yy.wwlm.....  .b..y...
  ...Yywlm......  y.......
  ....Yym.......
  ...tbyyg......
  ..tbB.yg......
  YybB...g......
  yyg...........
  .gg...........
`);

export const SHIELD = sprite(`
  .llllllllllmm.  ........  mmmmmm
  .l+++#Yy###-m.  .mmmmmm.  m+y#-m
  .l++##Yy###-m.  .m+yy#m.  myyyym
  .l+###Yy###-m.  .myyyym.  m#y--m
  .lYYYYYyyyygm.  .m#yy-m.  .m#-m.
  .lyyyyyyggggm.  .m#yy-m.  ..mm..
  .l####Yy#---m.  ..m#-m..
  .l####Yy#---m.  ...mm...
  .ml###Yy---mi.
  ..l###Yy---m..
  ..ml##Yy--mi..
  ...ml#Yy-mi...
  ....mllmmi....
  ......mi......
`);

export const MAP = sprite(`
  ..............  ........  ......
  tt..........tt  bb....bb  bssssb
  nbnnnnnnnnnnnb  bssssssb  bs-srb
  nbnnnnnnrnnrnb  bs-ssrsb  b-s-sb
  nbneEnnnnrrnnb  b-s--ssb  bssssb
  nbeEEEnnnrrnnb  bssssssb  ......
  nbnnnnnBrnnrnb  bb....bb
  nbnnnBnnnnnnnb  ........
  nbnBnnnnnuunnb
  nbnnnnnuuuuunb
  nbBnnnnnuuunnb
  nbttttttttttnb
  bB..........bB
  ..............
`);
