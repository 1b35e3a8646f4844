// Small helpers for the syntax tree that the Lezer parser makes of Python.

import type { SyntaxNode } from '@lezer/common';

/** A stretch of the file, from one offset up to another. Every syntax node is one. */
export interface TextRange {
  readonly from: number;
  readonly to: number;
}

const PUNCTUATION = new Set(['(', ')', '[', ']', '{', '}', ',']);
/** Everything up to the last dot: the `Room.` of `Room.HALL`. */
const QUALIFIER = /^.*\./;

/** A node's children, without brackets and commas. */
export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) {
    if (!PUNCTUATION.has(child.name)) children.push(child);
  }
  return children;
}

/** `HALL`, from `Room.HALL`. */
export const lastNameOf = (dottedName: string): string => dottedName.replace(QUALIFIER, '');
