// Hands texts to the core in batches, and takes them back if the task fails.
import { CredenceError } from '../../bindings/engine/errors.js';
import { release } from '../../bindings/handle.js';
import type { Core } from '../../bindings/worker/core.js';
import type { Text } from '../types.js';
import { baseName } from './formats.js';
import { describeCharacters, normalise } from './unicode.js';

const BATCH_CHARACTERS = 1 << 22;
const MAX_MILLION_CHARACTERS = 250;
const MAX_TEXTS = 50_000;
const OPENING_CHARACTERS = 300;

function openingOf(content: string): string {
  const text = content.trimStart();
  // By way of an array: a slice would keep the whole text alive, and could split a character.
  const start = Array.from(text.slice(0, 2 * OPENING_CHARACTERS + 1));
  const more = start.splice(OPENING_CHARACTERS).length > 0;
  return start.join('').trimEnd() + (more ? '…' : '');
}

export class Shelf {
  readonly #stored: Text[] = [];
  #waiting: { name: string; content: string }[] = [];
  #waitingCharacters = 0;
  #characters = 0;

  private constructor(private readonly core: Core) {}

  static async use<Result>(core: Core, work: (shelf: Shelf) => Promise<Result>): Promise<Result> {
    const shelf = new Shelf(core);
    try {
      return await work(shelf);
    } catch (error) {
      release(shelf.#stored);
      throw error;
    }
  }

  /** Returns the place that the text will have in `all()`. */
  add(name: string, prose: string): number {
    const place = this.#stored.length + this.#waiting.length;
    this.#characters += prose.length;
    if (place >= MAX_TEXTS || this.#characters > MAX_MILLION_CHARACTERS * 1e6) {
      const message = `${name} goes past the limit of ${MAX_TEXTS} texts or ${MAX_MILLION_CHARACTERS} million characters at a time. Split the collection.`;
      throw new CredenceError('too-large', message);
    }
    this.#waiting.push({ name, content: normalise(prose) });
    this.#waitingCharacters += prose.length;
    if (this.#waitingCharacters > BATCH_CHARACTERS) this.all();
    this.core.poll();
    return place;
  }

  all(): Text[] {
    const waiting = this.#waiting;
    if (waiting.length === 0) return this.#stored;
    const encoder = new TextEncoder();
    const made = this.core.call('makeTexts', {
      characters: describeCharacters(waiting.map(({ content }) => content)),
      drafts: waiting.map(({ name, content }) => ({
        name: baseName(name),
        content: encoder.encode(content),
      })),
    });
    made.forEach((text, at) => {
      const { name = '', content = '' } = waiting[at] ?? {};
      this.#stored.push({ ...text, name, opening: openingOf(content) });
    });
    this.#waiting = [];
    this.#waitingCharacters = 0;
    return this.#stored;
  }
}
