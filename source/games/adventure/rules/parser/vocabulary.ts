// The table of verbs. A row is one meaning: its words are synonyms, so an author who answers one answers them all.
import { once } from 'es-toolkit';
import { memoizeWeak } from '../../../../util/lists.ts';
import type { World } from '../world.ts';

/** What the rules do with a verb. Most verbs are a use when they join two things, whatever they do with one. */
type Action =
  | 'go'
  | 'back'
  | 'out'
  | 'get'
  | 'leave'
  | 'look'
  | 'inventory'
  | 'score'
  | 'wait'
  | 'quit'
  | 'talk'
  | 'say'
  | 'examine'
  | 'use'
  /** Takes an exit if it names one, and is otherwise idle. */
  | 'enter'
  /** Uses a thing if it can, and otherwise examines it. */
  | 'handle'
  /** The same, but it needs a tool to do anything to scenery. */
  | 'work'
  /** Finds what scenery hides, and is otherwise idle. */
  | 'force'
  /** Only replies. */
  | 'idle';

export interface Verb {
  readonly action: Action;
  readonly words: readonly string[];
  /** The reply if no thing is named. Left out, the player is asked for one. */
  readonly alone?: string | undefined;
  /** The reply if nothing comes of it. `{it}` is the thing, `{is}` is "is" or "are", and `{verb}` is as typed. */
  readonly on?: string | undefined;
}

type Row = readonly [action: Action, words: string, on?: string | undefined, alone?: string];

const NOTHING = 'Nothing more comes of it.';
const intransitive = (words: string, reply: string): Row => ['idle', words, undefined, reply];
/** Rows that differ only in their words. */
const each = (action: Action, on: string | undefined, ...rows: string[]): Row[] =>
  rows.map((words) => [action, words, on]);

// biome-ignore format: a row a line
const ROWS: readonly Row[] = [
  ['go', 'go, walk, run, head, proceed, continue, move, step, wander, stroll, hurry, visit, approach, follow, come, keep going, carry on, march, trek, venture, tiptoe'],
  ['back', 'go back, back, return, retreat, walk back, head back, run back, turn back, come back, move back, turn around, turn round, backtrack'],
  ['out', 'out, outside, exit, get out, get off, disembark, depart, escape, flee, run away, walk away, go away'],
  ['enter', 'enter, in, inside, get in, get into, get inside, go in, go into, go inside, board, embark, get on, get aboard, crawl, squeeze', 'You think better of getting into {it}.'],
  ['enter', 'climb, scale, ascend, descend, clamber, shin up', 'Climbing {it} would get you nowhere.'],
  ['enter', 'cross, pass, get past, get across, get through, sneak, slip past, wade, ford', 'There is no need to {verb} {it}.'],
  ['enter', 'row, sail, paddle, scull, punt, launch, steer', '{it} will not take you anywhere.', 'You are not afloat.'],
  ['get', 'get, take, add, pickup, pick up, pick, grab, collect, fetch, gather, carry, retrieve, steal, snatch, seize, borrow, pocket, obtain, acquire, have, claim, nab, pinch, nick, recover, salvage, scoop, commandeer, impound, bring, pluck, harvest, loot, confiscate, take out, get back'],
  ['leave', 'leave'],
  ['look', 'look around, look round, look about, l around, exits, directions, ways, whereami, what is here, what can i see, what do i see'],
  ['inventory', 'inventory, i, inv, items, take inventory, check inventory, show inventory, open inventory, view inventory, what do i have, what have i got, what am i carrying, what am i holding'],
  ['score', 'score, progress, status, points'],
  ['wait', 'wait, z, pause, linger, stay, pass time'],
  ['quit', 'quit, q, give up, exit game, end game'],
  ['talk', 'talk, talk to, talk with, speak, speak to, speak with, chat, chat to, chat with, converse with, greet, hi, address, call, hail'],
  ['talk', 'ask, question, inquire, enquire, interrogate, interview, confront, plead, bargain, negotiate, haggle, quiz, consult, beg, request, demand, persuade, convince'],
  ['talk', 'tell, inform, order, command, warn, let, instruct, urge, notify, remind, explain'],
  ['say', 'say, answer, reply, whisper, announce, mention'],
  ['examine', 'examine, x, ex, exam, inspect, look, l, look at, l at, take a look, have a look, check, check out, study, view, watch, observe, see, describe, regard, admire, peer, peek, gaze, stare, glance, survey, scan, analyse, analyze, scrutinise, scrutinize, eye, spy, squint, appraise, consider, measure, what is, what are, whats, who is, who are, tell me about'],
  ['examine', 'read, r, peruse, browse, skim, decipher'],
  ['examine', 'search, investigate, rummage, frisk, sift, rifle, ransack, scour, root, hunt, find, look for, seek, locate, count'],
  ...each('use', undefined, 'use, apply, employ, utilize, utilise, try, deploy, interact', 'put, place, set, insert, lay, hang, slide, stick, fit, load, plant, rig, drape, wrap, cover, loop, stuff, post, prop, wedge, install'),
  ...each('use', undefined, 'give, offer, hand, hand over, deliver, donate, pay, bribe, trade, swap, exchange, barter, sell, lend, share, serve', 'show, present, display, flash'),
  ...each('use', undefined, 'throw, toss, hurl, fling, lob, chuck, bowl, pitch, heave, sling', 'tie, attach, fasten, bind, connect, hitch, harness, secure, hook, knot, lash, thread', 'combine, join, mix, merge, assemble'),
  ['handle', 'open, open up, unfurl, unfold, unwrap, unpack, uncork, unroll, put up'],
  ['handle', 'look through, look thru, peer through, see through'],
  ['handle', 'turn on, switch on, light, activate, start, ignite, shine, operate, work, play, have a go, strum, tune, wind, crank, pump', NOTHING],
  ...each('handle', NOTHING, 'pull, tug, yank, haul, drag, tow, draw, wrench, jerk, reel', 'push, press, shove, nudge', 'shift, lift, raise, hoist, budge, roll, clear, part, sweep, lead, uncover, dislodge, disturb, topple, unblock, rearrange'),
  ...each('handle', NOTHING, 'turn, rotate, spin, twist, dial, flip, turn over, overturn, tip, tilt', 'wave, brandish, flourish, wield, swing, shake, flap, rattle, wiggle, jiggle, waggle, flick, rock, stir, grip, grasp, hold, hold up, point, aim'),
  ...each('handle', NOTHING, 'lower, dangle, cast, dip, spread', 'remove, detach, unscrew, unhook, take down, pull off, extract, strip, undress, peel, dismantle, unbutton, unchain, unlatch, unload', 'untie, undo, unfasten, loosen, untangle, unwind, unravel, free, release'),
  ...each('handle', NOTHING, 'ring, toll, sound, blow', 'rub, polish, clean, wipe, wash, dust, brush, scrub, scrape, scratch', 'empty, pour, spill, fill, sprinkle, water', 'reach, test, adjust, straighten'),
  ...each('work', undefined, 'cut, snip, slice, chop, saw, sever, slash, trim, hack, carve, clip, cut off', 'unlock, unbolt, crack', 'pry, prise, prize, lever, force, jemmy', 'dig, excavate', 'poke, prod, probe, jab'),
  ...each('work', undefined, 'catch, trap, capture, net, snare, fish', 'scare, frighten, shoo, startle, chase, distract, fend off, ward off, drive off, repel, threaten, intimidate, spook, fend, ward, subdue, tame', 'feed, lure, tempt, coax, entice', 'fix, mend, oil, sharpen, sew, grind, repair, unjam'),
  ['force', 'touch, feel, handle, finger, grope', 'You feel nothing unexpected about {it}.', 'You feel about, and find nothing new.'],
  ['force', 'hit, attack, fight, kill, punch, strike, stab, slap, beat, whack, bash, shoot, hurt, murder, slay, strangle, wrestle, smack, thump, club, spear, tackle, swat, harm', 'Violence would be wasted on {it}.', 'You have no quarrel with anyone here.'],
  ['force', 'kick, stamp, stomp', 'You think better of kicking {it}.'],
  ['force', 'break, smash, destroy, tear, rip, crush, bend, snap, shatter, squash, damage, demolish, ram', 'Nothing would be gained by damaging {it}.'],
  ['force', 'knock, tap, rap, bang', 'You knock on {it}. Nobody answers.', 'You knock. Nobody answers.'],
  ['idle', 'listen, hear, eavesdrop', 'You hear nothing new from {it}.', 'You listen, and hear nothing that you had not heard already.'],
  ['idle', 'smell, sniff, inhale, breathe', 'There is nothing surprising in the smell of {it}.', 'You smell nothing out of the ordinary.'],
  ['idle', 'eat, bite, chew, nibble, swallow, devour, consume, taste, lick', 'You think better of eating {it}.', 'This is no time for a meal.'],
  ['idle', 'drink, sip, swig, gulp', 'You think better of drinking {it}.', 'You are not thirsty.'],
  ['idle', 'wear, put on, don, try on, dress, equip', '{it} would not suit you.', 'You are dressed well enough.'],
  ['idle', 'take off, doff, unequip', 'You are not wearing {it}.', 'You stay as you are.'],
  ['idle', 'drop, put down, set down, discard, throw away, put away, put back, abandon, dump, let go', 'You may yet want {it}, so you let things be.', 'You keep hold of what you have.'],
  ['idle', 'close, shut, lock, furl, fold', '{it} {is} better left alone.'],
  ['idle', 'turn off, switch off, extinguish, put out, blow out, douse, snuff, stop', '{it} {is} better left alone.'],
  ['idle', 'burn, set fire, set on fire, fire, cook, bake, brew, roast, melt, warm, boil, heat', 'You think better of putting {it} near a flame.'],
  ['idle', 'ride, mount, drive, pedal, cycle', '{it} {is} not for riding, kind as the thought is.', 'You have nothing to ride.'],
  ['idle', 'sit, sit down, lie, lie down, lean, kneel, perch, stand on', 'You try {it} for comfort, and get up again.', 'You rest a moment, and get up again.'],
  ['idle', 'jump, leap, hop, vault, skip, bounce', 'You measure {it} with your eye, and stay on the ground.', 'You jump, and come down where you were.'],
  ['idle', 'swim, dive, bathe, float', 'You would only get wet.', 'You would rather stay dry.'],
  ['idle', 'kiss, hug, embrace, cuddle, pet, pat, stroke, caress, tickle, befriend, reassure, comfort, console, calm, soothe', 'You feel a little fonder of {it}.', 'It is a kind thought.'],
  ['idle', 'thank, thanks, thank you, praise', 'You thank {it}.', 'You are welcome.'],
  ['idle', 'wake, wake up, revive, rouse, awaken', '{it} {is} as awake as can be expected.', 'You are awake.'],
  ['idle', 'buy, purchase, hire, rent', '{it} {is} not for sale.', 'Nothing here is for sale.'],
  ['idle', 'rescue, assist, bandage, treat, aid, heal, cure', 'You will have to find a way to help {it}.'],
  ['idle', 'argue, insult, taunt, tease, mock, complain, scold, accuse, arrest, blame', 'You would get nowhere with {it} that way.', 'You would only lose.'],
  ['idle', 'hide, duck, crouch', 'There is no need to hide anything.', 'There is no need to hide.'],
  ['idle', 'write, sign, paint, sketch, scribble', 'You leave {it} unmarked.', 'You have nothing to put down yet.'],
  intransitive('sing, hum, buzz, whistle, chant', 'You manage a few bars. Nobody asks for more.'),
  intransitive('dance, juggle, twirl', 'You try it briefly, and hope that nobody saw.'),
  intransitive('shout, yell, scream, call out, holler, roar', 'You raise your voice. Nothing comes of it.'),
  intransitive('sleep, nap, rest, doze, relax, go to sleep, go to bed', 'There will be time for that afterwards.'),
  intransitive('stand, stand up, get up, get down, rise', 'You are on your feet.'),
  intransitive('cry, weep, sob, mourn, grieve, sigh', 'You take a moment, and feel a little better.'),
  intransitive('laugh, yawn, cough, sneeze, stretch, blink, frown, hiss, honk, bark, smile, grin, nod, bow, shrug, clap, applaud, wink, salute, cheer', 'It does no harm.'),
  intransitive('pray, worship, meditate', 'You wait a decent interval. It seems to be up to you.'),
  intransitive('swear, curse, damn, spit', 'It relieves your feelings, and nothing else.'),
  intransitive('apologise, apologize, sorry', 'No harm is done.'),
  intransitive('fly', 'You stay on the ground.'),
  intransitive('make, build, craft, create', 'To make something, use one thing on another.'),
  intransitive('yes, y, no, ok, okay, maybe', 'Nobody asked, but it is noted.'),
  intransitive('goodbye, bye, farewell', 'You are not finished here. To give up, type quit.'),
  intransitive('who am i, whoami', 'You are the one who has to see this through.'),
  intransitive('think, ponder, remember, wonder, hints, clue, stuck, solve, walkthrough, what, how, why, who', 'Examine what you see, and try what you carry. For a nudge, type hint.'),
  intransitive('commands, verbs, instructions, about, info', 'Type help for the commands.'),
  intransitive('map', 'Type where to hear what is around you, or travel and a room to walk there.'),
  intransitive('save, restore, restart', 'There is no need: type undo to take back a move, or quit to give up.'),
  intransitive('verbose, brief, superbrief', 'Type look to have a room described again.'),
  // A session puts its last command in place of these words, if it has one.
  intransitive('again, g', 'There is nothing to repeat yet.'),
];

const stockVerbs = once(
  (): ReadonlyMap<string, Verb> =>
    new Map(
      ROWS.flatMap(([action, list, on, alone]) => {
        const verb = { action, words: list.split(', '), on, alone };
        return verb.words.map((word) => [word, verb] as const);
      }),
    ),
);

/** The verb for a word. One that the table lacks is an author's own, or a player's that joins two things. */
export const verbFor = (word: string): Verb =>
  stockVerbs().get(word) ?? { action: 'handle', words: [word], on: NOTHING };

/** Every verb that a world knows: the table's, and those that its author has used. */
export const verbsOf = memoizeWeak((world: World): ReadonlySet<string> => {
  const uses = world.rooms.flatMap(({ uses = [] }) => uses);
  const scenery = world.rooms.flatMap(({ scenery = [] }) => scenery);
  const replies = [world, ...world.rooms, ...(world.items ?? []), ...scenery, ...uses].flatMap(
    ({ replies = [] }) => replies,
  );
  return new Set([
    ...stockVerbs().keys(),
    ...uses.flatMap(({ verbs = [] }) => verbs),
    ...replies.flatMap(({ words }) => words),
  ]);
});

/** Hints and the proof rely on `use` and `examine`, so no author may give them another meaning. */
export const hasFixedMeaning = ({ words: [first] }: Verb): boolean => first === 'use' || first === 'examine';

export const isStockVerb = (word: string): boolean => stockVerbs().has(word);

/** The first word of each row, for suggestions. */
export const MAIN_VERBS: readonly string[] = ROWS.flatMap(([, words]) => words.split(', ', 1));
