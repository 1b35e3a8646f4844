// What a program says before play begins: its title, and the story so far.
import type { SyntaxNode } from '@lezer/common';
import { maxBy, uniq, words } from 'es-toolkit';
import { countEach, itemAt } from '../../../../../util/lists.ts';
import { the, theVillain, villainName, type World } from '../../../rules/world.ts';
import { textOf } from '../literal.ts';
import { VILLAIN_WORD } from '../source.ts';
import { CREATURE } from '../villain.ts';
import type { PythonFile } from './file.ts';
import { fillFields, linesOf, type ToldText, unwrap } from './passages.ts';
import { isSpecial } from './situations.ts';
import { branchesAround, enclosing } from './syntax-tree.ts';

/** A banner such as `* Welcome to the Old Mill Game *`, where `title` is `Old Mill Game`. */
const NAMES_A_GAME =
  /^\W*(?:Welcome to (?:the |my )?)?(?!Welcome)(?<title>[A-Z][\w'’ :.,!&-]{2,50} (?:Game|Adventure|GAME|ADVENTURE))\W*$/;
/** `Welcome to Salt Marsh! Mind the tide.`, where `title` is `Salt Marsh`. */
const WELCOME =
  /^\W*welcome,? to:? (?!my\b|this\b|the game\b)(?:the )?['"]?(?<title>[^!.,"{}]{3,50}?)['"]?(?:[!.,]|$)/i;
/** A few words with capitals, and no more: `Moss and the Miller`. */
const HEADING =
  /^(?<title>[A-Z][\w'’:-]*(?: (?:[A-Z\d][\w'’:-]*|of|the|and|in|a|at|to|from|on|for)){1,7})!*$/;
/** `By Ada`, `Made by: Ada` */
const BYLINE = /^(\w+ )?by\b/i;
/** A command or a menu entry that has the shape of a title: `Exit Game`, `Start a New Game`, `How to Play`. */
const MENU_ENTRY =
  /\b(exit|quit|end|leave|new|start|restart|play|save|load|won|win|lose|lost)(ing)? (the )?game$|instructions|commands|how to|menu|game over|good luck/i;
/** A function that opens the game: `show_instructions`, `intro`, `welcome`. */
const OPENING_FUNCTION = /intro|instruct|objective|welcome|story|greet|menu|open|prompt|banner|title|rules/i;
/** A line on how to play. This game has its own commands, and states the aim itself. */
const INSTRUCTION =
  /\bcommands?\b|\bdirections?\b|\binvalid\b|name['"]|\b(type|typing|enter|press|input|go|move|get)\b.*['"<[{:]|\b(type|press)\b|north\b.*south|south\b.*north|inventory|^collect \w+ items|\b(exit|quit)\b.*\bgame|^to (move|get|pick|exit|quit)|:$|^\w+:/i;

/** A word that any such program's name may have: those of `TextBasedGame`, `project_two` and `IT140 final`. */
const STOCK_WORD =
  /^(text|based?|games?|adventure|main|my|the|a|python|py|project|module|milestone|final|one|two|six|seven|it|v|copy|\d+)$/i;

const MAX_INTRO_LENGTH = 700;

/** The lines that are printed once, whatever the player does. */
export function openingLinesIn(file: PythonFile, passages: readonly ToldText[]): string[] {
  const loops = file.nodesOfType('WhileStatement');
  const functionOf = (node: SyntaxNode): SyntaxNode | undefined => enclosing(node, 'FunctionDefinition');
  const lastLoopByFunction = new Map(loops.map((loop) => [functionOf(loop)?.from, loop]));

  function opensGame({ node, when }: ToldText): boolean {
    const isGuarded = branchesAround(node).some(
      ({ test }) => !test || !file.sourceOf(test).includes('__name__'),
    );
    if (isSpecial(when) || isGuarded || enclosing(node, 'WhileStatement', 'ForStatement')) return false;
    const definition = functionOf(node);
    const loop = lastLoopByFunction.get(definition?.from);
    if (loop && node.from > loop.from) return false;
    return (
      !definition || OPENING_FUNCTION.test(file.nameOf(definition)) || file.nameOf(definition) === 'main'
    );
  }
  return passages.filter(opensGame).flatMap((passage) => fillFields(passage));
}

/** A line anywhere that names a game, else a welcome, else a heading that is the first thing printed. */
export function findTitle(printedLines: readonly string[], opening: readonly string[]): string | undefined {
  const titlesIn = (lines: readonly string[], pattern: RegExp): string[] =>
    lines.flatMap((line) => pattern.exec(line)?.groups?.title ?? []);
  return [
    ...titlesIn(printedLines, NAMES_A_GAME),
    ...titlesIn(opening, WELCOME),
    ...titlesIn(opening.filter((line) => !BYLINE.test(line)).slice(0, 1), HEADING),
  ].find((title) => !MENU_ENTRY.test(title));
}

/** The title, unless it would suit any game. Else the file's name, on the same terms, else one from the world. */
export function chooseTitle(printed: string | undefined, world: World): string {
  const saysSomething = (title: string): boolean => !words(title).every((word) => STOCK_WORD.test(word));
  if (printed !== undefined && saysSomething(printed)) return printed;
  if (saysSomething(world.title)) return world.title;
  const isNamed = villainName(world) !== 'villain';
  return isNamed ? `Beware of ${theVillain(world)}` : `Beyond ${the(itemAt(world.rooms, world.start).name)}`;
}

/** As many of the opening's lines of story as fit on a screen. */
export function findIntro(opening: readonly string[], title: string): string | undefined {
  const isBanner = (line: string): boolean => line.includes(title) && line.length < title.length * 2 + 15;
  const story = unwrap(uniq(opening).filter((line) => !isBanner(line)));
  const text = story.filter((line) => line.includes(' ') && !INSTRUCTION.test(line)).join('\n');
  if (text.length <= MAX_INTRO_LENGTH) return text || undefined;
  return text.slice(0, text.lastIndexOf('.', MAX_INTRO_LENGTH) + 1) || undefined;
}

// The sentences anywhere in a program, and what they call the villain.

/** The words before a villain's name: `to defeat`, `or be eaten by`, `beware of`. */
const LEAD_IN =
  /\b(?:[Dd]efeat(?:ed|ing)?|[Aa]void(?:ing)?|[Bb]eware(?: of)?|[Ff]ac(?:e|ing)|[Cc]onfront(?:ing)?|[Ee]ncounter(?:ed|ing)?|[Ff]ight(?:ing)?|[Bb]eat|[Ss]lay|slain|vanquish(?:ed)?|(?:be|get|been|were|was|are|got) \w+ by) (?!by\b)/;
/** `the evil Dr. Moss`, `the Lord of Eels`, where `name` leaves out the words before the capitals. */
const CAPITALISED_NAME =
  /(?:(?:the|an?) (?:[a-z]+ ){0,2}?)?(?<name>(?:(?:Dr|Mrs?|Ms|St)\. )?[A-Z][\w'’-]+(?: (?:of |the )?[A-Z\d][\w'’-]+){0,3})/;
/** `the old pike!`, up to the end of its clause. */
const COMMON_NAME =
  /(?:the|an?) (?<name>[a-z-]+(?: [a-z-]+){0,2}?)(?=[.,!?]|$| (?:and|or|before|without|with|in|to|who)\b)/;
const MENTIONS = [CAPITALISED_NAME, COMMON_NAME].map(
  ({ source }) => new RegExp(LEAD_IN.source + source, 'g'),
);
/** What is beaten or avoided, and is nobody. */
const NOBODY = /^(the|an?|him|her|it|them)$|\b(game|room|items?|end|way|consequences?|wrath|fate)$|['’]s\b/i;

/** Any line of a string that has more than one word is taken to be printed. */
export function printedLinesIn(file: PythonFile): string[] {
  return file
    .nodesOfType('String')
    .flatMap((node) => linesOf(textOf(file.evaluate(node)) ?? ''))
    .filter((line) => line.includes(' '));
}

/** The name that the text most often gives to someone who must be beaten or avoided. */
export function villainNameIn(
  lines: readonly string[],
  isOtherThing: (name: string) => boolean,
): string | undefined {
  const names = MENTIONS.flatMap((pattern) =>
    lines.flatMap((line) => [...line.matchAll(pattern)].flatMap(({ groups }) => groups?.name ?? [])),
  ).filter((name) => !NOBODY.test(name) && !isOtherThing(name));
  return maxBy([...countEach(names)], ([, count]) => count)?.[0];
}

/** A name with a capital takes no "the", unless the author gives it one or it is plainly a kind or a post. */
export function isProperName(name: string, lines: readonly string[]): boolean {
  if (!/^(?!(The|An?) )\p{Lu}/u.test(name)) return false;
  const wordsBefore = lines.flatMap((line) => {
    const at = line.toLowerCase().indexOf(name.toLowerCase());
    return at > 0 ? [line.slice(0, at)] : [];
  });
  const hasArticle = (before: string): boolean =>
    /\b([Tt]he|[Aa]n?|[Yy]our) ((?!\w+ing |and |or |to |of |by |from |defeat )[a-z]+ )?$/.test(before);
  const isCommonNoun = CREATURE.test(name) || VILLAIN_WORD.test(name) || name.includes(' of ');
  const isWrittenBare = wordsBefore.some((before) => /\b[a-z]+ $/.test(before));
  return !wordsBefore.some(hasArticle) && (isWrittenBare || !isCommonNoun);
}
