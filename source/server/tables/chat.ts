import { UserError } from '../../engine/problem.ts';
import type { ChatLine } from '../../lobby/tables.ts';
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

/** A table's latest lines. Players and spectators have a list each, as some lines are for spectators alone. */
export class Chat {
  forPlayers: readonly ChatLine[] = [];
  forSpectators: readonly ChatLine[] = [];
  #count = 0;

  add(from: string | undefined, text: string, audience: 'everyone' | 'spectators' = 'everyone'): void {
    const line = { number: ++this.#count, from, text };
    this.forSpectators = [...this.forSpectators, line].slice(-chatLinesKept);
    if (audience === 'everyone') this.forPlayers = [...this.forPlayers, line].slice(-chatLinesKept);
  }
}
