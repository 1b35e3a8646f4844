// A player of the descent who knows only what plain mode says. It imports nothing of the game, and uses no assist.
const WAYS = ['north', 'east', 'south', 'west'];
const OPPOSITE = { north: 'south', east: 'west', south: 'north', west: 'east' };
const HARMS_A_FOE = /falls into|dies|crushed|killed|burns|loses a heart/;
const TARGETS = ['Key', 'Exit', 'Keybearer', 'Idol', 'Captive', 'Near'];
const WANTED = ['ward', 'heart', 'hammer', 'bloodlust', 'quick', 'herb', 'pike'];

function shop(lines) {
  const affordable = lines.flatMap((line) => /^BUY (\w+): \d+ gold\. /.exec(line)?.[1] ?? []);
  const name = ['heal', ...WANTED].find((each) => affordable.includes(each));
  return name ? `BUY ${name}` : 'WAIT';
}

export function createDescentListener() {
  let plan = [];
  let waits = 0;

  /** The next command, given the lines heard since the last, which end with the prompt. */
  return function reply(lines) {
    const said = (heading) =>
      lines.findLast((line) => line.startsWith(`${heading}: `))?.slice(heading.length + 2, -1);
    if (lines.at(-1).includes('shrine')) return shop(lines);
    const isLastAction = lines.at(-1).includes('1 action');
    if (!isLastAction) plan = [];
    if (plan.length > 0) return plan.shift();

    const outcomes = `${said('North')}.`.split(/\.(?: \w+: |$)/);
    const outcomeOf = (way) => outcomes[WAYS.indexOf(way)];
    const isClear = (way) => outcomeOf(way)?.endsWith('clear');
    const isInDanger = said('Danger') !== undefined;
    const toGoal = /\d+ (north|east|south|west)/.exec(TARGETS.map(said).find(Boolean) ?? '')?.[1];
    const kill = WAYS.find((way) => HARMS_A_FOE.test(outcomeOf(way)) && !outcomeOf(way).includes('your own'));
    if (toGoal && !said('Key') && outcomeOf(toGoal).startsWith('exit')) return toGoal;
    if (kill && !isLastAction) return kill;
    if (isInDanger) {
      if (isClear(toGoal)) return toGoal;
      const ways = said('Safe')
        .split('; ')
        .filter((way) => way !== 'none');
      const best =
        ways.find((way) => way.includes(toGoal)) ??
        ways.find((way) => !way.includes(OPPOSITE[toGoal])) ??
        ways[0];
      plan = best?.split(' then ') ?? ['WAIT'];
      return plan.shift();
    }
    if (kill) return kill;
    const ahead = outcomeOf(toGoal) ?? '';
    const canRisk = !isLastAction && /marked|shove,/.test(ahead) && !ahead.includes('ends your turn');
    if (isClear(toGoal) || canRisk) return toGoal;
    if (said('Exit')?.includes('no way on foot') && said('Abilities') === 'leap ready')
      return `leap ${toGoal}`;
    // Now and then it steps aside, so as not to wait for ever on a foe that does the same.
    waits++;
    return (waits % 3 === 0 && WAYS.filter(isClear).at(waits % 2 ? 0 : -1)) || 'WAIT';
  };
}
