// How a game stands, and once it is over, its story and scores.
import { sumBy } from 'es-toolkit';
import type { Outcome, Progress } from '../../../engine/rules.ts';
import { plural } from '../../../util/text.ts';
import type { CrawlerState, Player } from './state.ts';

const SCORE_HEADING = ['', 'Keys', 'Exits', 'Ejections', 'Gold'];

const scoreRow = ({ name, keys, exits, ejections, gold }: Player): string[] =>
  [name, keys, exits, ejections, gold].map(String);

function outcomeOf({ ending, depth, levelCount, players }: CrawlerState): Outcome | undefined {
  if (!ending) return undefined;
  const scores = [SCORE_HEADING, ...players.map(scoreRow)];
  const isParty = players.length > 1;
  const who = isParty ? 'The party' : 'You';
  const where = `on level ${depth}`;
  if (ending === 'won') {
    const story = `${who} came through ${plural(levelCount, 'level')} and out into the air.`;
    return { won: true, cause: 'escaped', story, scores };
  }
  if (ending === 'quit') {
    return { won: false, cause: `gave up ${where}`, story: `${who} gave up ${where}.`, scores };
  }
  const story = `A ${ending} took ${isParty ? 'the last of the party' : 'you'} ${where} of ${levelCount}.`;
  return { won: false, cause: `${ending} ${where}`, story, scores };
}

export const progress = (state: CrawlerState): Progress => ({
  turns: state.turns,
  gold: sumBy(state.players, (player) => player.gold),
  mapName: state.dungeon.name,
  outcome: outcomeOf(state),
});
