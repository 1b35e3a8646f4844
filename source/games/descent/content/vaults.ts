// Vaults are small drawn scenes, each with a coin, that are set into generated floors, turned and mirrored.
// Besides the terrain's own symbols: `$` is the coin, `f` a sleeping guard, and `0` a keg. A vault is used only
// once all its terrain has been met.

export const VAULTS: Readonly<Record<string, readonly string[]>> = {
  alcove: ['###', '#$#', '.f.', '...'],
  'gaol cell': ['##.##', '#$.f#', '##.##'],
  island: ['.___.', '__$__', '._f_.', '.....'],
  plank: ['.____.', '..$f..', '.____.'],
  'watch post': ['#._.#', '.f$f.', '#._.#'],
  'powder room': ['##.##', '#0$0#', '#.f.#', '.....'],
  'keg alley': ['.####.', '.0.f$.', '......'],
  dogleg: ['##.#.', '#$.#.', '##f..', '._...'],
  'four wells': ['_.._', '.$f.', '....', '_.._'],
  'bed of nails': ['.^^^.', '^.$.^', '.^f^.'],
  gauntlet: ['.###.', '.^$f.', '.#^#.'],
  moat: ['.~~~.', '~~$~~', '~.f.~', '.....'],
  'sunken tomb': ['#~~#', '~$f~', '#~~_'],
  fuse: ['"""""0', '"##$f"', '""""""'],
  thicket: ['.""".', '"f$f"', '.""0.'],
  rink: ['_===_', '==$==', '.=f=.'],
  'ice chute': ['####..', '_=f=$.', '......'],
};
