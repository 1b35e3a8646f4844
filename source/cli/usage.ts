// The text of `--help`. A command's first line is also its usage error.
import { uniq } from 'es-toolkit';
import { GAMES } from '../games/registry.ts';

/** Where a flag's meaning starts in its line of help. */
const MEANING_COLUMN = 18;

const GAME_FLAG_HELP = uniq(
  GAMES.flatMap(({ options }) => Object.values(options.specs)).flatMap(({ usage }) =>
    usage ? `  ${`${usage[0]}   `.padEnd(MEANING_COLUMN)}${usage[1]}` : [],
  ),
);

const GAME_OPTIONS = `  --map FILE|NAME   a map file of any format, or a bundled map
  --seed TEXT       the same seed and commands give the same game
${GAME_FLAG_HELP.join('\n')}`;

const THEME = '  --theme NAME      dark, light, contrast or ascii';
const GRAPHICS = '  --graphics HOW    real images: auto, kitty, sixel or off';
const DESCRIBE = '  --describe        --plain, and say what is around you after each move';
const KEYS = '  --keys LAYOUT     arrows, vi, wasd or numpad';
const RECORD = '  --record FILE     where to record; --no-record for nowhere';

export const OVERVIEW = `Dungeon of Doom: four dungeon games for the terminal.

  dod                        the title screen
  dod play [GAME]            descent, classic (default), crawler or adventure
  dod play --daily           today's descent, the same for everyone
  dod puzzle                 a book of puzzles, and three new ones each day
  dod scores                 your best runs, and your daily streak
  dod resume [FILE]          carry on with an unfinished game
  dod replay [FILE|DIR]      watch a recording, or browse them all
  dod export FILE OUT        share a game as .html, .svg or .cast
  dod check FILE...          is this map valid, and how is it won?
  dod arena [GAME]           play many games, and rank pilots or bots
  dod serve                  let friends play and watch, over ssh

Examples
  dod play descent --kit warden --peril 2
  dod play crawler --names Ada,Bo
  dod play --map TextBasedGame.py
  dod play --bot hunter --bots 3

Try dod COMMAND --help for a command's options, and dod --version.`;

export const USAGE = {
  play: `dod play [descent|classic|crawler|adventure] [options]

${GAME_OPTIONS}
  --daily           today's descent, in place of those; --day DATE for another
  --auto            watch the autopilot, a --pilot NAME|FILE or an --entry PATH
${RECORD}
  --plain           lines in and out; --describe by ear, --json for programs
${THEME}; --graphics off for text
${KEYS}

Examples
  dod play descent --kit warden --players 2
  dod play --map undercity --bot hunter`,

  puzzle: `dod puzzle [NUMBER|NAME|easy|medium|hard] [options]

Opens the book of puzzles, one puzzle in it, or one of today's three.

  --seed TEXT       deal a new one; medium, unless you name another level
  --print           print it as a floor file, for dod play --map and dod check
  --no-record       do not remember what you solve
  --plain           lines in, lines out
${DESCRIBE}
${THEME}
${GRAPHICS}
${KEYS}

Examples
  dod puzzle
  dod puzzle hard
  dod puzzle --seed coffee --print > coffee.floor`,

  resume: `dod resume [FILE] [options]

Carries on with a recorded game; with no file, the latest unfinished one.

  --turn N          branch off after N whole turns, in a new recording
  --bot FILE        your own bot, if the game was played with one
  --auto            let the autopilot carry on; --pilot NAME|FILE for another
${RECORD}
  --plain           lines in, lines out
${DESCRIBE}
  --json            for programs: a line of JSON for each line of input
${THEME}
${GRAPHICS}
${KEYS}

Examples
  dod resume
  dod resume lost.dod --turn 40`,

  replay: `dod replay [FILE|DIR] [options]

Plays a recording back. It lists those in a folder, or with neither, your own.

  --daily           the expert's run in today's dungeon; --day DATE for another
  --plain           print the transcript, or the list
  --bot FILE        your own bot, to take over a game played with one
${THEME}
${GRAPHICS}
${KEYS}

In the viewer: space plays, arrows step and set the speed, [ ] jump to events,
0-9 seek, v shows everything, and t takes over.

Example
  dod replay best.dod`,

  scores: `dod scores [GAME] [--json | --calendar]

Your best descents, the best for each kit and peril, your daily streak, and
today's daily result to paste to friends. It is all read from your recordings.

  --json            every run, as one JSON object
  --calendar        the last 14 daily dungeons; --day DATE for those up to it

Example
  dod scores --json > scores.json`,

  export: `dod export FILE OUT [options]

Writes a recording in the format that OUT's name asks for: .html is a page that
plays offline, .svg an animation, and any other an asciicast (v2).

  --from N, --to N  only the part between these turns
  --turn N          a still .svg, after N whole turns
  --size WxH        the screen, from 40x12 to 300x100 (default 80x24)
${THEME}

Examples
  dod export best.dod best.html
  dod export best.dod finish.svg --from 120 --size 100x30
  dod export best.dod best.cast && asciinema play best.cast`,

  check: `dod check FILE... [options]

Says whether each map is valid and can be won, and draws the way.
Exits 1 if any has an error.

  --json            one line of JSON for each file
  --seed TEXT       the start that the solution is for (default 1)
  --win RULE, --start ROOM, --villain ROOM   as for an adventure in dod play
${THEME}

Examples
  dod check my-map.txt TextBasedGame.py
  dod check --json maps/*`,

  arena: `dod arena [descent|classic|crawler|adventure] [options]

Sums up many games. Give several --pilot or --bot to rank them.

  --games N         how many for each (default 100)
  --pilot NAME|FILE random, novice or expert; descent: greedy, ascetic, delver
  --entries DIR     rank each folder's pilot.*, or each file, in that folder
  --keep DIR        save a recording of every game there
  --json            a line of JSON for each entrant, best first
${GAME_OPTIONS}

Example
  dod arena --entries class --pilot novice --bot hunter --games 200`,

  serve: `dod serve [--port 2222] [--listen 127.0.0.1] [options]

Runs an SSH server. Friends join it with the ssh that they already have.

  --port N          the port (default 2222); 0 picks a free one
  --listen ADDRESS  127.0.0.1 (the default) for this machine, 0.0.0.0 for all
  --invite CODE     what newcomers must give; off loopback, one is generated
  --maps DIR        share the maps in this folder, by name
  --disk SIZE       bound the server's folder from now on (at first, 2GB); old
                    replays are deleted to stay within it, but never a score

While it runs, type who, say TEXT, kick NAME, ban NAME, close TABLE or help.

Examples
  dod serve --listen 0.0.0.0
  ssh -p 2222 ada@HOST                   the lobby
  ssh -t -p 2222 ada@HOST play descent --players 2 --table crypt
  ssh -t -p 2222 bo@HOST join crypt
  ssh -p 2222 bo@HOST help               all that a visitor can type`,
} as const;
