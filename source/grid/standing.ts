// What the players remember of a foe that stands still. The built-in foes never do so for long, but a user's bot
// may, and an autopilot that expected it to give chase would dodge for ever.
import * as z from 'zod';
import { countSchema, type Immutable, pointSchema } from '../engine/saved.ts';
import type { Point } from '../engine/space.ts';
import { samePoint, type TileTest } from './geometry.ts';

/** A foe that is seen to stay on one tile for this many turns has made it a post. */
const TURNS_TO_HOLD = 4;
const MOST_POSTS = 32;

// Recordings hold this, so it is a file format.
export const standingSchema = z.object({
  /** Where it was after the last turn that was seen. */
  at: pointSchema,
  /** How many of its turns it has been seen to spend there. */
  turns: countSchema,
  /** The tiles that it has held, and may go back to. */
  posts: z.array(pointSchema).max(MOST_POSTS),
});

type Standing = Immutable<z.infer<typeof standingSchema>>;

export const isOnPost = (standing: Standing | undefined, at: Point): boolean =>
  standing?.posts.some((post) => samePoint(post, at)) ?? false;

/** Updates what is remembered of a foe that was seen to end its turn at `to`. For most foes that is nothing. */
export function watchTurn<Foe extends { readonly at: Point; readonly standing?: Standing | undefined }>(
  foe: Foe,
  to: Point,
): Foe {
  const { standing, ...forgotten } = foe;
  const posts = standing?.posts ?? [];
  const turnsBefore = standing && samePoint(standing.at, to) ? standing.turns : 0;
  const turns = samePoint(foe.at, to) ? turnsBefore + 1 : 0;
  if (turns === 0 && posts.length === 0) return forgotten as Foe;
  const isNewPost = turns >= TURNS_TO_HOLD && !isOnPost(standing, to);
  return {
    ...foe,
    standing: { at: to, turns, posts: isNewPost ? [...posts, to].slice(-MOST_POSTS) : posts },
  };
}

/** Accepts the open tiles that are not among these. */
export const openExcept = (isOpen: TileTest, tiles: readonly Point[]): TileTest =>
  tiles.length === 0 ? isOpen : (x, y) => isOpen(x, y) && !tiles.some((tile) => tile.x === x && tile.y === y);
