// The keys that authors use in a room's dictionary, apart from directions, which ways.ts knows.

/** `item`, `Items`, `room_item`, `loot`, `item2`, `item_name`, `Item:` */
export const ITEM_KEY = /^(room[_ ]?)?(items?|objects?|loot|treasures?|contents?)([_ ]?(name|list|\d))?\W*$/i;

/** `description`, `long_desc`, `text`, `story`, `flavor_text` */
export const DESCRIPTION_KEY =
  /desc|^(text|story|message|msg|info|intro|narrative|prompt|dialog(ue)?|flavou?r.*)$/i;

/** Any key or variable that has to do with items: `item_description`, `roomItems`. */
export const MENTIONS_ITEM = /item/i;

/** A key under which a room repeats its own name: `name`, `id`, `room_name`. */
export const OWN_NAME_KEY = /^(name|title|id|room(_?name)?)$/i;

/** In an exit that is itself a dictionary, the key for where it leads: `'East': {'room': 'Loft'}`. */
export const DESTINATION_KEY = /^(room|to|dest(ination)?|name|target|next(_room)?|location)$/i;

/** A destination that says there is no exit: `'North': 'Wall'`, `'dead end'`, `'Invalid move'`, `0`. */
export const NO_DESTINATION = /^(exit|quit|wall|blocked|dead ?end|invalid.*|x|0)$/i;
