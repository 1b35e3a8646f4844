// Parses Python with the Lezer grammar, and words a syntax error so that a learner can find it.

import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import { messageOf, ReadError } from '../../../../../engine/problem.ts';
import { quote } from '../../../../../util/text.ts';
import type { PositionAt } from '../reporter.ts';
import { replaceUnsupportedSyntax } from './grammar-gaps.ts';
import { simplify } from './simplify.ts';
import type { TextRange } from './syntax-tree.ts';

/** The offset in Lezer's message, `No parse at 120`, which is the only place where it gives it. */
const OFFSET_IN_MESSAGE = /\d+/;
/** The first line break, with the spaces before it and everything after. */
const LATER_LINES = /\s*\n.*/s;

/** How much of the file an error quotes. */
const EXCERPT_LENGTH = 25;

/** The tree is of a simplified copy of the text, but its offsets hold for the text itself. */
export function parsePython(
  text: string,
  positionAt: PositionAt,
): { root: SyntaxNode; comments: readonly TextRange[] } {
  const simplified = simplify(text, positionAt);
  const code = replaceUnsupportedSyntax(simplified.code);
  try {
    return { root: parser.configure({ strict: true }).parse(code).topNode, comments: simplified.comments };
  } catch (thrown) {
    const stoppedAt = Number(OFFSET_IN_MESSAGE.exec(messageOf(thrown))?.[0] ?? 0);
    const { message, offset } = explainSyntaxError(text, code, stoppedAt);
    throw new ReadError(message, positionAt(offset));
  }
}

/** Says where the mistake probably is, given where the parser stopped in the simplified `code`. */
function explainSyntaxError(
  text: string,
  code: string,
  stoppedAt: number,
): { message: string; offset: number } {
  const lastTokenEnd = code.slice(0, stoppedAt).trimEnd().length;
  const nextToken = code.length - code.slice(lastTokenEnd).trimStart().length;
  const startsStatement = lastTokenEnd === 0 || code.slice(lastTokenEnd, stoppedAt).includes('\n');
  const nextTokenIsOnLaterLine = text.slice(lastTokenEnd, nextToken).includes('\n');
  const isEndOfFile = nextToken === code.length;

  // What is missing between two lines, such as a colon or a comma, belongs at the end of the first.
  if (isEndOfFile || (!startsStatement && nextTokenIsOnLaterLine)) {
    return {
      message: 'Python syntax error at the end of this line; look for a missing comma, colon or value',
      offset: lastTokenEnd,
    };
  }

  const excerpt = text.slice(nextToken, nextToken + EXCERPT_LENGTH).replace(LATER_LINES, '');
  const advice = startsStatement
    ? 'check how the line begins and how far it is indented'
    : 'look for a missing comma, colon, quote or bracket just before';
  return { message: `Python syntax error at ${quote(excerpt)}; ${advice}`, offset: nextToken };
}
