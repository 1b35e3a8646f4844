// engine/art.ts says what each letter means.
import { sprite } from '../../../engine/art.ts';

export const BOT = sprite(`
  ......yY......  ...yy...  ..yy..
  ......mi......  .+#####.  +####-
  ..llllllllmi..  .#wk#wk.  #w##w-
  ..lkkkkkkkki..  .######.  .#kk-.
  .#lk+#kk+#ki-.  ..-kk-..  m####m
  .#lk##kk##ki-.  m+####-m  .i..i.
  ..lmmmmmmmmi..  m.####.m
  ..mmkwkwkwii..  .ii..ii.
  ....iiiiii....
  .lm+######-lm.
  .mi+#yk#ck-mi.
  l.l#######-l.l
  ....mi..mi....
  ...llmi.llmi..
`);

export const HUNTER = sprite(`
  .l.........l..  m......m  m....m
  .ll.......ll..  mm+###mm  m+##-m
  ..l++++###l...  .#yk#yk.  .y##y.
  ...+######-...  .######.  ##ww##
  ...#kkkkkkk...  +#wkkw#-  #.##.#
  ...#krrYwrk...  #.####.#  .-..-.
  ...-#kkkkk-...  m.#--#.m
  .++.-lklkl.+#.  .--..--.
  +##-iiiiii+##-
  .mi.imYymi.mi.
  lll.-####-.lll
  l.l.mi..mi.l.l
  ...mi....mi...
  ..+##-..+##-..
`);
