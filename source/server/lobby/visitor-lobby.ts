// The ServerLobby: what the server has, as one visitor may see it.

import { memoize } from 'es-toolkit';
import type { Game } from '../../engine/game.ts';
import type { Preferences } from '../../engine/preferences.ts';
import { UserError } from '../../engine/problem.ts';
import type { OpenReplay } from '../../lobby/lobby.ts';
import type { Daily, ServerLobby, SharedRecording } from '../../lobby/server-lobby.ts';
import type { TableVisit } from '../../lobby/tables.ts';
import { Playback } from '../../recording/playback.ts';
import { type Debrief, debrief, debriefAlone, finalScoreAt, runsWith } from '../../scores/debrief.ts';
import { distinctRuns, isScored, type Run, type ScoredGame } from '../../scores/run.ts';
import { quote } from '../../util/text.ts';
import type { Attendance, Seating } from '../tables/registry.ts';
import type { Identity } from '../visitor.ts';
import type { Archive, ArchivedRecording, PlayedGame } from './archive.ts';
import type { DailyDungeon } from './daily.ts';
import type { ServerMaps } from './maps.ts';
import { type SettingsConfig, settingsOf } from './settings.ts';

/** What all of a server's visitors share. */
export interface Commons extends SettingsConfig {
  readonly games: ServerLobby['games'];
  readonly maps: ServerMaps;
  readonly archive: Archive;
  readonly daily: DailyDungeon;
  readonly sshArguments: ServerLobby['sshArguments'];
}

const hasDaily = (game: Game): game is ScoredGame => isScored(game) && game.maps.daily !== undefined;

export class VisitorLobby implements ServerLobby {
  readonly games: ServerLobby['games'];
  readonly me: ServerLobby['me'];
  readonly tables: ServerLobby['tables'];
  readonly settings: ServerLobby['settings'];
  readonly remember: ServerLobby['remember'];
  readonly #arrived = new Date();

  constructor(
    private readonly commons: Commons,
    private readonly identity: Identity,
    private readonly attendance: Attendance,
    given: Partial<Preferences>,
  ) {
    this.games = commons.games;
    this.me = { name: identity.name, isGuest: identity.key === undefined };
    this.tables = attendance.tables;
    ({ settings: this.settings, remember: this.remember } = settingsOf(identity, given, commons));
  }

  readonly sshArguments = (): string => this.commons.sshArguments();
  readonly givenOptions: ServerLobby['givenOptions'] = () => ({});
  readonly bundledMaps: ServerLobby['bundledMaps'] = (game) => this.commons.maps.ofGame(game);
  readonly standardMap: ServerLobby['standardMap'] = (game) => this.commons.maps.standard(game, {});

  readonly runs = ({ id }: ScoredGame): Run[] =>
    distinctRuns(
      this.#ownGames().flatMap(({ summary: { game, run } }) =>
        game === id && run ? { ...run, isOnServer: true } : [],
      ),
    );

  readonly daily = (): Daily | undefined => {
    const game = this.games.find(hasDaily);
    if (!game) return undefined;
    const { daily } = this.commons;
    const day = daily.today();
    const yourTry = daily.tryOf(this.identity, day);
    const scores = daily.scoresOf(day).map(({ key, name, run }, index) => ({
      rank: index + 1,
      name,
      isYours: key === this.identity.key,
      run,
      canWatch: yourTry === 'done',
    }));
    return { game, day, yourTry, scores };
  };

  readonly playDaily = (): TableVisit => {
    const game = this.games.find(hasDaily);
    if (!game) throw new UserError('This server has no daily dungeon.');
    const day = this.commons.daily.dayFor(this.identity);
    return this.attendance.openDaily({ game, day, seed: this.commons.daily.seedOf(day) });
  };

  readonly debrief = (visit: TableVisit): Debrief | undefined => {
    const { game } = visit.snapshot().summary;
    const match = this.attendance.matchOf(visit);
    const final = match && isScored(game) && finalScoreAt(game, match.state);
    if (!final) return undefined;
    const run = match.run && { ...match.run, isOnServer: true };
    if (visit.role === 'spectator')
      return { ...debriefAlone(final, game.scoring), rank: 'You watched this run.', goal: '' };
    if (this.me.isGuest)
      return {
        ...debriefAlone(final, game.scoring),
        rank: 'Not ranked: guests have no scores. Log in with a key.',
      };
    if (!run) return debriefAlone(final, game.scoring);
    return {
      ...debrief(final, run, runsWith(run, this.runs(game)), game.scoring),
      ...this.#dailyRankOf(run),
    };
  };

  readonly recordingOf = (visit: TableVisit): string | undefined =>
    this.attendance.matchOf(visit)?.recordingId;

  readonly recordings = (): SharedRecording[] => {
    const mayWatchDay = memoize((day: string) => this.commons.daily.mayWatch(this.identity, day));
    return this.commons.archive
      .find(({ isOver }) => isOver)
      .filter(
        (game) => game.seating.daily === undefined || this.#isOwn(game) || mayWatchDay(game.seating.daily),
      )
      .map(({ seating, summary }) => ({ ...summary, players: seating.players.map(({ name }) => name) }));
  };

  readonly watch = (id: string): OpenReplay => {
    const { recording, warning, seed } = this.openRecording(id);
    return { replay: new Playback(recording, warning, seed) };
  };

  /** The id is looked for among the seatings, so it is never taken for a path. */
  openRecording(id: string): ArchivedRecording {
    const { archive, daily } = this.commons;
    const [game] = archive.find(({ recordingId, isOver }) => isOver && recordingId === id);
    if (!game)
      throw new UserError(
        `There is no finished game called ${quote(id)}. The command "recordings" lists them.`,
      );
    const day = game.seating.daily;
    if (day !== undefined && !this.#isOwn(game) && !daily.mayWatch(this.identity, day)) {
      const when = this.me.isGuest ? 'to guests once its day is over' : 'once you have finished your own try';
      throw new UserError(`The daily dungeon's replays open ${when}.`);
    }
    return archive.open(game.seating);
  }

  #ownGames(): PlayedGame[] {
    const { archive } = this.commons;
    return archive
      .find(({ players }) => players.some((player) => this.#isMe(player)))
      .filter((game) => this.#isOwn(game));
  }

  /** One who gave up has no share in what the rest went on to do. */
  #isMe({ key, name, hasLeft }: Seating['players'][number]): boolean {
    return !hasLeft && key === this.identity.key && (key !== undefined || name === this.identity.name);
  }

  /** A guest's name passes from one person to another, so a guest owns only the games of this visit. */
  #isOwn({ seating, summary }: PlayedGame): boolean {
    const isMine = seating.players.some((player) => this.#isMe(player));
    return isMine && (!this.me.isGuest || summary.played >= this.#arrived);
  }

  /** The try that counts at a daily dungeon is ranked against the other players', and not one's own runs. */
  #dailyRankOf(run: Run): Partial<Debrief> {
    const scores = run.origin === 'daily' ? this.commons.daily.scoresOf(run.seed) : [];
    const place = scores.findIndex((score) => score.run.id === run.id) + 1;
    if (place === 0) return {};
    return {
      rank: `Rank ${place} of ${scores.length} on this server.`,
      isRecord: place === 1 && scores.length > 1,
    };
  }
}
