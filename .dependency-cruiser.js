// The layers of source/, which `npm run lint` holds. A folder may import itself and what its row lists, and nothing
// else, so a new folder can import nothing until it has a row.
const BASE = ['util', 'engine', 'extras'];

const GAME_SCREENS = 'games/[^/]+/screen';

const LAYERS = {
  util: [],
  engine: ['util'],
  extras: ['util', 'engine'],
  parsing: ['util', 'engine'],
  grid: ['util', 'engine'],
  scores: BASE,
  terminal: ['util', 'engine'],
  // A game may not import another.
  'games/[^/]+': [...BASE, 'grid', 'parsing'],
  match: [...BASE, 'grid'],
  recording: [...BASE, 'parsing', 'scores', 'match'],
  storage: [...BASE, 'parsing', 'scores', 'recording', 'match'],
  lobby: [...BASE, 'scores', 'match', 'recording', 'storage'],
  ui: [...BASE, 'grid', 'match', 'terminal'],
  // The two front ends reach games and files only through a session or the lobby.
  plain: [...BASE, 'grid', 'scores', 'match', 'lobby'],
  app: [...BASE, 'grid', 'scores', 'match', 'lobby', 'terminal', 'ui'],
  export: [...BASE, 'match', 'recording', 'storage', 'terminal', 'ui', 'app'],
  server: [
    ...BASE,
    'parsing',
    'scores',
    'match',
    'recording',
    'storage',
    'lobby',
    'plain',
    'terminal',
    'ui',
    'app',
  ],
  cli: ['[^/]+'],
};

/** Which folders may use the libraries that tie code to a platform. */
const LIBRARIES = {
  '^(node:)?(process|console|child_process|worker_threads)$': ['cli'],
  '^(node:)?tty$': ['terminal', 'cli'],
  '^(node:)?fs(/promises)?$': ['storage', 'export', 'server', 'cli'],
  'node_modules/(react|ink|ink-text-input)/': [
    'terminal',
    'ui',
    'app',
    GAME_SCREENS,
    'export',
    'server',
    'cli',
  ],
  'node_modules/ssh2/': ['server/ssh'],
};

/** These run anywhere, and use nothing of Node's. */
const PURE = ['util', 'engine', 'extras', 'grid', 'scores', 'games', 'ui', 'app'];

const folders = (names) => `^source/(${names.join('|')})/`;

export default {
  allowed: [
    { from: {}, to: { pathNot: '^source/' } },
    // The types that bots see are shared by all.
    { from: {}, to: { path: '^source/bot-api\\.ts$' } },
    { from: { path: '^source/games/registry\\.ts$' }, to: { path: folders([...BASE, 'games']) } },
    // Only a game's screen/ folder knows of the screen, so its rules run anywhere.
    { from: { path: '^source/games/layouts\\.ts$' }, to: { path: folders(['ui', GAME_SCREENS]) } },
    { from: { path: folders([GAME_SCREENS]) }, to: { path: folders(['match', 'terminal', 'ui']) } },
    ...Object.entries(LAYERS).map(([name, below]) => ({
      from: { path: folders([name]) },
      to: { path: folders(['$1', ...below]) },
    })),
  ],
  allowedSeverity: 'error',
  forbidden: [
    { name: 'cycle', severity: 'error', from: {}, to: { circular: true } },
    { name: 'pure', severity: 'error', from: { path: folders(PURE) }, to: { dependencyTypes: ['core'] } },
    {
      name: 'rules-know-no-screen',
      severity: 'error',
      from: { path: folders(['games/[^/]+']), pathNot: folders([GAME_SCREENS]) },
      to: { path: folders([GAME_SCREENS]) },
    },
    {
      name: 'ssh-knows-no-games',
      severity: 'error',
      from: { path: folders(['server/ssh']) },
      to: { path: folders(['match', 'lobby', 'ui', 'app', 'server/tables']) },
    },
    ...Object.entries(LIBRARIES).map(([path, users]) => ({
      name: 'library',
      severity: 'error',
      from: { pathNot: folders(users) },
      to: { path },
    })),
  ],
  options: {
    // Imports of types count too. TypeScript 7 has no parser for tools, so package.json also has version 6.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
