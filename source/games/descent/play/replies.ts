// The descent says what kind each reply is as it words it, which decides how the log shows it.

import type { ReplyKind, Result } from '../../../engine/rules.ts';
import type { DescentState } from './state.ts';

/** Text alone is a plain reply. */
export type DescentReply = string | readonly [kind: ReplyKind, text: string];

/** A result, while its replies are being gathered. */
export type DescentResult = Omit<Result<DescentState>, 'replies' | 'replyKinds'> & {
  readonly replies: readonly DescentReply[];
};

export const wordsIn = (reply: DescentReply): string => (typeof reply === 'string' ? reply : reply[1]);

/** Replies of one kind, to spread into a list. */
export const told = (kind: ReplyKind, ...texts: string[]): DescentReply[] =>
  texts.map((text) => [kind, text]);

export const toResult = ({ replies, ...rest }: DescentResult): Result<DescentState> => ({
  replies: replies.map(wordsIn),
  replyKinds: replies.map((reply) => (typeof reply === 'string' ? 'plain' : reply[0])),
  ...rest,
});
