// The sprites that several games share. engine/art.ts says what each letter means.
import { sprite } from '../engine/art.ts';

export const HERO = sprite(`
  ....btttb...w.  ..+##..w  .+##.w  .##m
  ...bttbbbbb.wm  .+####.m  .sss.m  .ssm
  #..bbbbbbbB.wm  .#sksk.m  +###-m  +##s
  .##+++####..wm  ..ssss.m  s###sy  .--.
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
  ..............  ........  ......  ....
  .w.....YYYY...  ...w#...  ..w#..  .w#.
  www...YwYYYy..  ..+###..  .+##-.  .#o.
  .w....gyyyyg..  ..-##-..  .o--o.  +#o#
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
  ..............  ........  ......  ....
  ..............  .+#.....  w#+...  +#..
  ..........w...  w..#....  #.#+##  #-##
  .YYYy....www..  #..#++##  ##-.-#  ...#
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
  ....++++++....  ..####..  .####.  .##.
  ..++######+#..  .#-ii-#.  #ikki#  #ii#
  .+##kmkkmk##-.  #-ikki-#  #mmmm#  #yy#
  .+#kkmkkmkk#-.  #mmmmmm#  #iyyi#  #ii#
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
  ....++++++....  ..####..  .####.  .##.
  ..++######+#..  .#+ww+#.  #+ww+#  #ww#
  .+##kkkkkk##-.  #+wwww+#  #wwww#  #ww#
  .+#kkkkkkkk#-.  #+wwww+#  #wwww#  #++#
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
  ....-+++#.....  ..+###..  .+##..  +#..
  ...p+++###....  ..#r#r..  .#r#..  #r..
  ...+#ww#ww....  ..####..  .b-##+  b###
  ...##wr#wr....  ..b-k...  .bb...  i.i.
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
  ........m.m...  ....-.-.  ...-.-  ..-.
  ........lml...  ....###.  #..#r#  #.#r
  l.......llll..  #...#r##  .+###w  ###w
  ll......lrkllk  #.++###k  .###..  -.-.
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
  .....++++.....  ..++##..  .++##.  .+#.
  ...++++++##...  .+#####.  +k##k#  w##w
  ..++++++++#-..  +#k##k#-  ######  ####
  ..+++kk++kk-..  ##k##k#-  ##kk#-  #.-.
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
  .......r......  ....r...  ...r..  ..r.
  ......ro...o..  ...ro...  ..oo..  .oo.
  ..o..roor.....  ..royo..  .oyyo.  .yy.
  .....royor....  ..oywo..  ..mm..  .b..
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
  ..............  ........  ......  ....
  ..............  ........  .bbbb.  bbbb
  ..tYyttttYyb..  .bbbbbb.  b#bb#b  #ww#
  .tbYybbbbYybB.  bb#bb#bb  ##ww##  bbbb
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
  ..n........n..  -.w..w.-  w....w  w..w
  ..n........n..  --####--  -####-  y##y
  ..nn.+###.nn..  -#y##y#-  #y##y#  ####
  ...n+#####n...  -######-  -####-  .ww.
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
