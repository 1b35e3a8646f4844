// The assists that only answer a question: `help`, `inspect` and `where`. They cost no turn, and are made from the
// view, so they cannot leak.

import { uniq } from 'es-toolkit';
import type { Usage } from '../engine/commands.ts';
import { ruleOf } from '../engine/describe.ts';
import type { Manual } from '../engine/game.ts';
import { thingsNamed } from '../engine/inspect.ts';
import type { View } from '../engine/view.ts';
import { foldText, misspellingOf, quote } from '../util/text.ts';
import type { QuestionAssist } from './assists.ts';

const usageLine = ([usage, meaning]: Usage): string => `${usage}: ${meaning}`;

/** The words that begin a usage's commands: "look, inventory" has two, and "MOVE N, MOVE N E" one. */
const verbsOf = ([usage]: Usage): string[] => uniq(usage.split(', ').flatMap((form) => form.split(' ', 1)));

function overview({ goal, commands }: Manual, assists: readonly Usage[]): string[] {
  const table = (usages: readonly Usage[]): string[] => usages.map((usage) => `  ${usageLine(usage)}`);
  return [
    goal,
    'Commands:',
    ...table(commands),
    'Assists, which cost no turn themselves:',
    ...table(assists),
    'Type help and a name to have one command, foe or item explained.',
  ];
}

function help(topic: string, view: View, manual: Manual, assists: readonly Usage[]): string[] {
  if (topic === '') return overview({ ...manual, ...view.guide }, assists);
  const usages = [...manual.commands, ...assists];
  // A map may bring things of its own, which no glossary can list.
  const things = [...view.guide.glossary, ...view.inView.map(({ thing }) => thing), ...view.legend];
  const explained = things.filter(({ rule }) => rule !== undefined);
  const [firstWord] = topic.split(' ');
  const lines = [
    ...thingsNamed(topic, explained).flatMap(ruleOf),
    ...usages.filter((usage) => verbsOf(usage).some((verb) => foldText(verb) === firstWord)).map(usageLine),
  ];
  if (lines.length > 0) return uniq(lines);
  const meant = misspellingOf(topic, [...explained.map(({ name }) => name), ...usages.flatMap(verbsOf)]);
  const advice = meant ? `Did you mean help ${meant}?` : 'Type help for the list.';
  return [`There is no help on ${quote(topic)}. ${advice}`];
}

export function answer(
  { word, topic }: QuestionAssist,
  view: View,
  manual: Manual,
  assists: readonly Usage[],
): readonly string[] {
  switch (word) {
    case 'help':
      return help(topic, view, manual, assists);
    case 'inspect':
      return view.describer.inspect(view, topic);
    case 'where':
      // Whoever types "where exit" wants that one thing found.
      return /^(am i\??)?$/.test(topic)
        ? view.describer.surroundings(view)
        : view.describer.inspect(view, topic);
  }
}
