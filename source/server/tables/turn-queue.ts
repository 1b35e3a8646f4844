import { atSeat, type Seat } from '../../engine/viewer.ts';
import type { Controller } from '../../match/controller.ts';
import type { Player } from '../../match/player.ts';
import type { LineSource } from '../../match/session.ts';
import { escapeControls, quote } from '../../util/text.ts';

/** The commands that one player has given ahead of their turn. */
export class TurnQueue {
  #queued: readonly { readonly line: string; readonly source: LineSource }[] = [];
  /** What the player knew when the queue was last checked. */
  #known: unknown;

  constructor(
    private readonly controller: Controller,
    private readonly player: Player,
    private readonly seat: Seat,
    private readonly onChange: () => void,
  ) {}

  get lines(): string[] {
    return this.#queued.map(({ line }) => escapeControls(line));
  }

  get isEmpty(): boolean {
    return this.#queued.length === 0;
  }

  /** It holds one turn's worth. Past that, the player has changed their mind about the last move. */
  add(line: string, source: LineSource): void {
    const { movesATurn = 1 } = this.player.game.rules;
    if (this.isEmpty) this.#known = this.#know();
    this.#queued = [...this.#queued.slice(0, movesATurn - 1), { line, source }];
    this.onChange();
  }

  clear(): void {
    if (this.isEmpty) return;
    this.#queued = [];
    this.onChange();
  }

  /** Call this after the match has changed. It cancels the queue if there is news, and plays it if the turn has come. */
  review(): void {
    if (this.controller.progress.outcome) this.clear();
    if (this.isEmpty) return;
    const before = this.#known;
    this.#known = this.#know();
    const news = this.player.game.pilot.news?.(before, this.#known);
    if (news) this.#cancel(`${news}.`);
    else if (this.player.canAct) this.#play();
  }

  #play(): void {
    const { controller, player } = this;
    const { turns } = controller.progress;
    for (let [next] = this.#queued; next; [next] = this.#queued) {
      const caution = player.caution(next.line);
      if (caution) {
        this.#cancel(caution.question);
        return;
      }
      this.#queued = this.#queued.slice(1);
      player.send(next.line, next.source);
      const isTurnOver = !player.canAct || controller.progress.turns !== turns;
      if (isTurnOver || player.isSurprised || player.automation) this.#queued = [];
    }
    this.onChange();
  }

  #cancel(reason: string): void {
    const lines = quote(this.lines.join(', '));
    this.clear();
    this.player.tell(`Cancelled ${lines}: ${reason}`);
  }

  #know(): unknown {
    return this.player.game.presenter.know(this.controller.state, atSeat(this.seat));
  }
}
