// engine/art.ts says what each letter means.
import { sprite } from '../../../engine/art.ts';

export const BOT = sprite(`
  ...yy...  ..yy..  ####
  .+#####.  +####-  w##w
  .#wk#wk.  #w##w-  .##.
  .######.  .#kk-.  m..m
  ..-kk-..  m####m
  m+####-m  .i..i.
  m.####.m
  .ii..ii.
`);

export const HUNTER = sprite(`
  m......m  m....m  m..m
  mm+###mm  m+##-m  y##y
  .#yk#yk.  .y##y.  ####
  .######.  ##ww##  -..-
  +#wkkw#-  #.##.#
  #.####.#  .-..-.
  m.#--#.m
  .--..--.
`);
