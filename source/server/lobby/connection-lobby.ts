// The ServerLobby: what the server has, as one connection may see it.

import { memoize, noop } from 'es-toolkit';
import type { Preferences } from '../../engine/preferences.ts';
import { UserError } from '../../engine/problem.ts';
import type { DailyGame } from '../../extras/daily.ts';
import { hasDaily } from '../../extras/daily.ts';
import type { ScoredGame } from '../../extras/scoring.ts';
import type { Daily } from '../../lobby/lobby.ts';
import type { Par } from '../../lobby/par.ts';
import { type DailyPuzzles, type Puzzle, PuzzleBook } from '../../lobby/puzzle-book.ts';
import type { ServerLobby, ServerScore, SharedRecording } from '../../lobby/server-lobby.ts';
import type { TableVisit } from '../../lobby/tables.ts';
import type { Replay } from '../../match/session.ts';
import { Playback } from '../../recording/playback.ts';
import type { Debrief } from '../../scores/debrief.ts';
import { distinctRuns, type Run } from '../../scores/run.ts';
import { quote } from '../../util/text.ts';
import { type Identity, isSamePlayer } from '../connection.ts';
import type { ConnectionTables } from '../tables/connection-tables.ts';
import type { PlayerRecord } from '../tables/table-files.ts';
import { matchOf } from '../tables/visit.ts';
import type { Archive, ArchivedGame, ArchivedRecording } from './archive.ts';
import type { DailyDungeon } from './daily.ts';
import type { Leaderboards } from './leaderboards.ts';
import type { ServerMaps } from './maps.ts';
import { puzzleRecordsOf, type SettingsConfig, settingsOf } from './settings.ts';

/** What all of a server's connections share. */
export interface LobbyContext extends SettingsConfig {
  readonly games: ServerLobby['games'];
  readonly maps: ServerMaps;
  readonly archive: Archive;
  readonly daily: DailyDungeon;
  readonly leaderboards: Leaderboards;
  readonly dailyPuzzles: DailyPuzzles;
  readonly sshArguments: ServerLobby['sshArguments'];
}

export class ConnectionLobby implements ServerLobby {
  readonly games: ServerLobby['games'];
  readonly me: ServerLobby['me'];
  readonly puzzles: ServerLobby['puzzles'];
  readonly settings: ServerLobby['settings'];
  readonly remember: ServerLobby['remember'];

  constructor(
    private readonly context: LobbyContext,
    private readonly identity: Identity,
    readonly tables: ConnectionTables,
    given: Partial<Preferences>,
  ) {
    this.games = context.games;
    this.puzzles = PuzzleBook.of(this.games, puzzleRecordsOf(identity, context), context.dailyPuzzles);
    this.me = { name: identity.name, isGuest: identity.key === undefined };
    ({ settings: this.settings, remember: this.remember } = settingsOf(identity, given, context));
  }

  readonly sshArguments = (): string => this.context.sshArguments();
  readonly givenOptions: ServerLobby['givenOptions'] = () => ({});
  readonly bundledMaps: ServerLobby['bundledMaps'] = (game) => this.context.maps.ofGame(game);
  readonly standardMap: ServerLobby['standardMap'] = (game) => this.context.maps.store.standard(game, {});

  readonly runs = ({ id }: ScoredGame): Run[] =>
    distinctRuns(
      this.context.archive
        .find(({ players }) => players.some((player) => this.#isMe(player)))
        .filter((game) => this.#isOwn(game))
        .flatMap(({ summary: { game, run } }) => (game === id && run ? { ...run, isOnServer: true } : [])),
    );

  readonly daily = (wanted?: string): Daily | undefined => {
    const game = this.games.find(hasDaily);
    if (!game) return undefined;
    const { daily } = this.context;
    const today = daily.today();
    const day = wanted ?? today;
    const yourTry = daily.standingOf(this.identity, day);
    const instead = yourTry === 'guest' || yourTry === 'barred' ? daily.lastClosed() : undefined;
    const scores = daily.scoresOf(day).map(({ key, name, run }, index) => ({
      rank: index + 1,
      name,
      isYours: key === this.identity.key,
      run,
    }));
    return { game, day, today, yourTry, instead, canWatch: daily.mayWatch(this.identity, day), scores };
  };

  readonly scores = (period: string): ServerScore[] => {
    const mayWatchDay = memoize((day: string) => this.context.daily.mayWatch(this.identity, day));
    return this.context.leaderboards.of(period).map(({ rank, game, run }) => ({
      rank,
      name: game.table.players.map(({ name }) => name).join(', '),
      isYours: this.#isOwn(game),
      run,
      noReplay: this.#whyNoReplay(game, mayWatchDay),
    }));
  };

  readonly playDaily = (wanted?: string): TableVisit => {
    const daily = this.daily(wanted);
    if (!daily) throw new UserError('This server has no daily dungeon.');
    const { game, today, instead, day: asked } = daily;
    if (instead && wanted)
      throw new UserError(
        `Someone can still score in the dungeon of ${wanted}. The latest that you can practise is that of ${instead}.`,
      );
    const day = instead ?? asked;
    // This has par ready by the end of the run, which is also when a failure is told.
    if (day === today) this.context.daily.parOf(game, day).catch(noop);
    const origin = day === today ? 'daily' : 'pastDay';
    return this.tables.openDaily({ game, day, origin, seed: this.context.daily.seedOf(day) });
  };

  /** The expert's run gives the dungeon away, so it opens with the other replays. */
  readonly par = async (game: DailyGame, day: string): Promise<Par> => {
    this.#checkMayWatch(day);
    return this.context.daily.parOf(game, day);
  };

  readonly debrief = (visit: TableVisit): Debrief | undefined => {
    const match = matchOf(visit);
    const isRanked = visit.role !== 'spectator' && !this.me.isGuest;
    const told = match?.debrief(isRanked ? this.runs : undefined);
    if (!told) return undefined;
    const hasPar = told.parDay !== undefined && this.context.daily.mayWatch(this.identity, told.parDay);
    const debrief = hasPar ? told : { ...told, parDay: undefined };
    if (visit.role === 'spectator') return { ...debrief, rank: 'You watched this run.', goal: '' };
    if (this.me.isGuest) return { ...debrief, rank: 'Not ranked: guests have no scores. Log in with a key.' };
    return { ...debrief, ...(match?.run && this.#dailyRankOf(match.run)) };
  };

  readonly savingTurn = async (visit: TableVisit): Promise<Puzzle | undefined> => {
    const match = visit.role === 'spectator' ? undefined : matchOf(visit);
    return match && this.puzzles?.savingTurnOf(match);
  };

  readonly recordingOf = (visit: TableVisit): string | undefined =>
    visit.role === 'spectator' && visit.snapshot().summary.settings.isPrivate
      ? undefined
      : matchOf(visit)?.recordingId;

  readonly recordings = (): SharedRecording[] => {
    const mayWatchDay = memoize((day: string) => this.context.daily.mayWatch(this.identity, day));
    return this.context.archive
      .find(({ isOver }) => isOver)
      .filter((game) => !this.#whyNoReplay(game, mayWatchDay))
      .map(({ table, summary }) => ({ ...summary, players: table.players.map(({ name }) => name) }));
  };

  readonly watch = async (id: string): Promise<Replay> => {
    const { recording, warning, seed } = await this.openRecording(id);
    return new Playback(recording, warning, seed);
  };

  /** The id is looked for among the recorded tables, so it is never taken for a path. */
  async openRecording(id: string): Promise<ArchivedRecording> {
    const { archive } = this.context;
    const [game] = archive.find(({ recordingId, isOver }) => isOver && recordingId === id);
    if (!game)
      throw new UserError(
        `There is no finished game called ${quote(id)}. The command "recordings" lists them.`,
      );
    const reason = this.#whyNoReplay(game, (day) => this.context.daily.mayWatch(this.identity, day));
    if (reason === 'deleted') throw new UserError('That replay was deleted to make room. Its score is kept.');
    if (reason === 'private') throw new UserError('That game was private, so only its players can watch it.');
    if (game.table.daily !== undefined && reason === 'closed') this.#checkMayWatch(game.table.daily);
    return archive.open(game.table);
  }

  #checkMayWatch(day: string): void {
    const { daily } = this.context;
    if (daily.mayWatch(this.identity, day)) return;
    const hasTry = ['unplayed', 'begun'].includes(daily.standingOf(this.identity, day));
    const when = hasTry ? 'once you have finished your own try' : 'to all once nobody can score in it';
    throw new UserError(`The daily dungeon's replays open ${when}.`);
  }

  #whyNoReplay(game: ArchivedGame, mayWatchDay: (day: string) => boolean): ServerScore['noReplay'] {
    if (!this.context.archive.hasRecording(game.summary.id)) return 'deleted';
    if (this.#isOwn(game)) return undefined;
    const { daily, code } = game.table;
    if (code !== undefined) return 'private';
    return daily === undefined || mayWatchDay(daily) ? undefined : 'closed';
  }

  /**
   * A player who gave up gets no credit for what the others went on to do. A guest of an earlier release has only a
   * name, which anyone may have now.
   */
  #isMe(player: PlayerRecord): boolean {
    return (
      !player.hasLeft && (player.key ?? player.pass) !== undefined && isSamePlayer(player, this.identity)
    );
  }

  #isOwn({ table }: ArchivedGame): boolean {
    return table.players.some((player) => this.#isMe(player));
  }

  /** The try that counts at a daily dungeon is ranked against the other players', and not one's own runs. */
  #dailyRankOf(run: Run): Partial<Debrief> {
    const scores = run.origin === 'daily' ? this.context.daily.scoresOf(run.seed) : [];
    const place = scores.findIndex((score) => score.run.id === run.id) + 1;
    if (place === 0) return {};
    return {
      rank: `Rank ${place} of ${scores.length} on this server.`,
      isRecord: place === 1 && scores.length > 1,
    };
  }
}
