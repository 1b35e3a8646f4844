// Evidence of the villain's room from a program's comments: `'Crypt': {...},  # villain`.

import { EVIDENCE_WEIGHTS, VILLAIN_WORD } from '../evidence.ts';
import type { Field } from '../literal.ts';
import type { Evidence } from '../source.ts';
import type { PythonFile } from './file.ts';
import type { TextRange } from './syntax-tree.ts';

/** A comment that speaks of the villain only in passing: `# needed to beat the boss`, `# no monster here`. */
const IN_PASSING =
  /\b(no|not|never|except|without|before|after|until|unless|near|next to|beside|towards?|leads?|way to|door to|from|against|avoid\w*|need\w*|used?|helps?|to (defeat|beat|fight|kill|slay|stop)|for (the )?(final )?\w+ (fight|battle)|todo|maybe)\b/i;

/** Each comment is compared with every room, so only this many are read. */
const MAX_COMMENTS = 100;
/** A shorter name would be found inside other words by chance. */
const MIN_NAME_LENGTH = 3;

export function evidenceFromComments(file: PythonFile, roomTable: readonly Field[]): Evidence[] {
  return file.comments
    .filter((comment) => VILLAIN_WORD.test(file.sourceOf(comment)))
    .filter((comment) => !IN_PASSING.test(file.sourceOf(comment)))
    .slice(0, MAX_COMMENTS)
    .flatMap((comment) => [
      ...evidenceFromPosition(comment, file.text, roomTable),
      ...evidenceFromWords(file.sourceOf(comment), roomTable),
    ]);
}

/** The rooms whose entries the comment is in or beside. */
function evidenceFromPosition(comment: TextRange, text: string, roomTable: readonly Field[]): Evidence[] {
  const marks = ({ key }: Field, weight: number): Evidence => ({
    subject: key,
    weight,
    reason: 'a comment marks it',
  });
  const previous = roomTable.findLast(({ offset }) => offset < comment.from);
  if (!previous) return [];

  const lineStart = text.lastIndexOf('\n', comment.from) + 1;
  const entryReachesThisLine = previous.end >= lineStart;
  if (entryReachesThisLine) return [marks(previous, EVIDENCE_WEIGHTS.commentInRoom)];

  const isOnOwnLine = text.slice(lineStart, comment.from).trim() === '';
  // The one character allowed between them is the entry's comma.
  const followsEntry = text.slice(previous.end, lineStart).trim().length <= 1;
  if (!isOnOwnLine || !followsEntry) return [];

  // A formatter may push a line's comment onto the next, so one on its own line could mean either room.
  const next = roomTable.find(({ offset }) => offset > comment.from);
  const neighbours = next ? [previous, next] : [previous];
  return neighbours.map((room) => marks(room, EVIDENCE_WEIGHTS.commentBesideRoom));
}

/** The rooms that the comment names. */
function evidenceFromWords(comment: string, roomTable: readonly Field[]): Evidence[] {
  const words = comment.toLowerCase();
  return roomTable
    .filter(({ key }) => key.length >= MIN_NAME_LENGTH && words.includes(key.toLowerCase()))
    .map(({ key }) => ({
      subject: key,
      weight: EVIDENCE_WEIGHTS.commentNamingRoom,
      reason: 'a comment names it',
    }));
}
