import { UserError } from '../../engine/problem.ts';
import type { ChatLine, Role } from '../../lobby/tables.ts';
import { escapeControls } from '../../util/text.ts';
import { TABLE_LIMITS } from './limits.ts';

const { chatLength, chatLinesKept } = TABLE_LIMITS;

/** What someone typed, as text that is safe on any screen. */
export function parseChat(typed: string): string {
  const text = typed.trim();
  if (text === '') throw new UserError('say what? Type say, and then your message');
  if (text.length > chatLength) throw new UserError(`a message may have up to ${chatLength} characters`);
  return escapeControls(text);
}

const EVERYONE: readonly Role[] = ['explorer', 'villain', 'spectator'];

/** A table's latest lines. Each role has a list of its own, as some lines are not for everyone. */
export class Chat {
  readonly #lines: Record<Role, readonly ChatLine[]> = { explorer: [], villain: [], spectator: [] };
  #count = 0;

  readBy(role: Role): readonly ChatLine[] {
    return this.#lines[role];
  }

  add(from: string | undefined, text: string, audience: Role | 'everyone' = 'everyone'): void {
    const line = { number: ++this.#count, from, text };
    for (const role of audience === 'everyone' ? EVERYONE : [audience])
      this.#lines[role] = [...this.#lines[role], line].slice(-chatLinesKept);
  }
}
