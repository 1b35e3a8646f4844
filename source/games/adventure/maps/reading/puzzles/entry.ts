// Reads the fields of one JSON object by their types. Each complaint names the field, its owner and its place.
import { omitBy, partition } from 'es-toolkit';
import { didYouMean, foldText, formatList, formatNumber, quote } from '../../../../../util/text.ts';
import { wayNamed } from '../../../rules/ways.ts';
import { type Field, fieldsOf, type Literal, type LocatedText, lookUp, textOf } from '../literal.ts';
import { DESTINATION_KEY } from '../rooms/room.ts';
import type { Reporter, WorldSource } from '../source.ts';

/** Any run of spaces, tabs and line breaks but a lone space, of which a long text may have millions. */
const WHITESPACE = /\s{2,}|[^\S ]/g;

export const oneLine = (text: string): string => text.replace(WHITESPACE, ' ').trim();

/** A world is saved as JSON and compared with what is read back, so it must hold no `undefined`. */
export const withoutUndefined = <Fields extends object>(fields: Fields): Fields =>
  omitBy(fields, (value) => value === undefined) as Fields;

/** Every method gives undefined for a field that is left out, is null, or has been reported as wrong. */
export class FieldReader {
  /** `owner` ends the phrase `"needs" of ...`. */
  constructor(
    readonly literal: Literal,
    readonly owner: string,
    readonly report: Reporter,
  ) {}

  /** Warns of every field but these, and of any that is given twice. `advise` words the advice on a stray one. */
  allowOnly(keys: readonly string[], advise?: (key: string) => string): this {
    const seen = new Set<string>();
    for (const { key, offset } of fieldsOf(this.literal)) {
      const folded = foldText(key);
      if (!keys.includes(folded)) {
        const advice =
          advise?.(key) || didYouMean(key, keys) || `; it may have ${formatList(keys.map(quote), 'and')}`;
        this.report.warn(`${quote(key)} is not a field of ${this.owner}, so it is left out${advice}`, offset);
      } else if (seen.has(folded)) {
        this.report.warn(`${this.owner} has ${quote(key)} twice, and only the later counts`, offset);
      }
      seen.add(folded);
    }
    return this;
  }

  value(key: string): Literal | undefined {
    const value = lookUp(this.literal, key);
    return value?.kind === 'none' ? undefined : value;
  }

  /** Reports a field's value, or the object if it has no such field. */
  complain(key: string, complaint: string): undefined {
    const { offset } = lookUp(this.literal, key) ?? this.literal;
    this.report.error(`${quote(key)} of ${this.owner} ${complaint}`, offset);
  }

  /** The start of a field's entries, with a complaint if there are more. */
  limited<Each>(key: string, entries: readonly Each[], most: number): Each[] {
    if (entries.length > most) this.complain(key, `has more than the limit of ${most} entries`);
    return entries.slice(0, most);
  }

  /** Text that keeps its line breaks. */
  prose(key: string): string | undefined {
    const value = this.value(key);
    if (!value) return undefined;
    if (value.kind !== 'text') return this.complain(key, 'must be text, in quotation marks');
    return value.text.trim() || undefined;
  }

  text(key: string): string | undefined {
    const prose = this.prose(key);
    return prose && oneLine(prose);
  }

  /** Text that refers to something else, and so cannot be empty. */
  name(key: string): LocatedText | undefined {
    const value = this.value(key);
    if (!value) return undefined;
    const text = value.kind === 'text' ? oneLine(value.text) : '';
    return text ? { text, offset: value.offset } : this.complain(key, 'must be one name, in quotation marks');
  }

  /** One name, or a list of them. */
  names(key: string): LocatedText[] | undefined {
    const value = this.value(key);
    if (!value) return undefined;
    const names = (value.kind === 'list' ? value.elements : [value]).map((each) => ({
      text: each.kind === 'text' ? oneLine(each.text) : '',
      offset: each.offset,
    }));
    if (names.every(({ text }) => text !== '')) return names;
    return this.complain(key, 'must be a list of names, each in quotation marks');
  }

  boolean(key: string): boolean | undefined {
    const value = this.value(key);
    if (!value) return undefined;
    return value.kind === 'boolean' ? value.value : this.complain(key, 'must be true or false');
  }

  /** A boolean for which false is the same as leaving it out. */
  flag(key: string): true | undefined {
    return this.boolean(key) || undefined;
  }

  /** A list of objects. `example` shows the author how one is written. */
  objects(key: string, owner: string, example: string): FieldReader[] {
    const value = this.value(key);
    return (value?.kind === 'list' ? value.elements : value ? [value] : []).flatMap((element) => {
      if (element.kind === 'dict') return new FieldReader(element, owner, this.report);
      this.report.error(
        `${quote(key)} of ${this.owner} must be a list of objects, such as [${example}]`,
        element.offset,
      );
      return [];
    });
  }

  /** A whole number from 1, which must be given. */
  count(key: string, most: number): number | undefined {
    const value = this.value(key);
    const count = value?.kind === 'text' ? Number(value.text) : Number.NaN;
    if (Number.isInteger(count) && count >= 1 && count <= most) return count;
    return this.complain(key, `must be a whole number from 1 to ${formatNumber(most)}`);
  }

  /** The index among `choices` of the one that a field names. `kind` ends the phrase "which is not ...". */
  choice(key: string, choices: readonly string[], kind: string): number | undefined {
    const wanted = this.name(key)?.text;
    if (wanted === undefined) return undefined;
    const exact = choices.indexOf(wanted);
    const index = exact >= 0 ? exact : choices.findIndex((each) => foldText(each) === foldText(wanted));
    if (index >= 0) return index;
    return this.complain(
      key,
      `names ${quote(wanted)}, which is not ${kind}${this.report.suggest(wanted, choices)}`,
    );
  }

  /** `example` shows the author how the object is written. */
  object(key: string, owner: string, example: string): FieldReader | undefined {
    const value = this.value(key);
    if (!value) return undefined;
    if (value.kind === 'dict') return new FieldReader(value, owner, this.report);
    return this.complain(key, `must be an object, such as ${example}`);
  }

  /**
   * This object's fields, as things by their names. Each is an object, or text that is short for one with only
   * the field `textKey`.
   */
  namedEntries(
    textKey: string,
    ownerOf: (name: string) => string,
  ): { name: LocatedText; entry: FieldReader }[] {
    const byName = new Map<string, { name: LocatedText; entry: FieldReader }>();
    for (const field of fieldsOf(this.literal)) {
      const { offset, value } = field;
      const text = oneLine(field.key);
      const owner = ownerOf(text);
      if (text === '') {
        this.report.error(`${this.owner} has an entry with no name`, offset);
      } else if (value.kind === 'dict' || value.kind === 'text') {
        if (byName.has(foldText(text)))
          this.report.warn(`${owner} is defined twice, and only the later counts`, offset);
        const literal = value.kind === 'dict' ? value : objectOf([{ ...field, key: textKey }], offset);
        const entry = new FieldReader(literal, owner, this.report);
        byName.set(foldText(text), { name: { text, offset }, entry });
      } else {
        this.report.error(`${owner} must be text, or an object with ${quote(textKey)}`, value.offset);
      }
    }
    return [...byName.values()];
  }
}

export const objectOf = (fields: readonly Field[], offset: number): Literal => ({
  kind: 'dict',
  fields,
  offset,
});

// Takes the puzzles out of a JSON world's rooms. The rest is then read as any plain world is, and add.ts puts
// the puzzles back once rooms, exits and items have their numbers.

export const ROOM_PUZZLE_KEYS: readonly string[] = ['dark', 'scenery', 'uses', 'replies'];
export const EXIT_PUZZLE_KEYS: readonly string[] = ['needs', 'refusal', 'hidden', 'tide', 'aliases'];

/** A world's puzzles as they are written. */
export interface WrittenPuzzles {
  /** The whole file, for what applies to every room. */
  readonly world: Literal;
  /** Each room's puzzle fields, by the offset of its name. */
  readonly rooms: ReadonlyMap<number, Literal>;
  /** Each exit's puzzle fields, by the offset of the name that it leads to. */
  readonly exits: ReadonlyMap<number, Literal>;
}

export function separatePuzzles(source: WorldSource): { plain: WorldSource; puzzles: WrittenPuzzles } {
  const rooms = new Map<number, Literal>();
  const exits = new Map<number, Literal>();
  const puzzles = { world: source.document ?? objectOf([], 0), rooms, exits };
  if (!source.strict) return { plain: source, puzzles };

  const roomNames = new Set(source.roomTable.map(({ key }) => foldText(key)));
  // `"dark": "Cave"` is an exit with a way of its own.
  const isPuzzleField = ({ key, value }: Field): boolean =>
    ROOM_PUZZLE_KEYS.includes(foldText(key)) && !roomNames.has(foldText(textOf(value) ?? ''));

  function plainExit(field: Field, isNested: boolean): Field {
    const { key, value } = field;
    if (value.kind !== 'dict') return field;
    const destination = lookUp(value, DESTINATION_KEY);
    if (!destination) {
      // It may be a group of exits: `"exits": {"North": ...}`.
      const fields = isNested ? value.fields : value.fields.map((inner) => plainExit(inner, true));
      return { ...field, value: objectOf(fields, value.offset) };
    }
    const [own, rest] = partition(value.fields, (each) => EXIT_PUZZLE_KEYS.includes(foldText(each.key)));
    if (own.length === 0) return field;
    exits.set(destination.offset, objectOf(own, value.offset));
    // A way of the world's own is known for an exit only by a value that names a room.
    return { ...field, value: wayNamed(key) ? objectOf(rest, value.offset) : destination };
  }

  const roomTable = source.roomTable.map((room): Field => {
    if (room.value.kind !== 'dict') return room;
    const [own, rest] = partition(fieldsOf(room.value), isPuzzleField);
    if (own.length > 0) rooms.set(room.offset, objectOf(own, room.value.offset));
    const fields = rest.map((field) => plainExit(field, false));
    return { ...room, value: objectOf(fields, room.value.offset) };
  });
  return { plain: { ...source, roomTable }, puzzles };
}
