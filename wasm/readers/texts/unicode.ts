// What the platform knows about Unicode, in the form that the core's tokenizer takes.
import type { Character, CharacterKind } from '../../generated/types.js';

const SINGLE_QUOTES = /[‘’‚‛‹›´`ʼ′『』]/g;
/** With the space that French sets inside them, and TeX's doubled single quotes. */
const DOUBLE_QUOTES = /«[\u00a0\u202f]|[\u00a0\u202f]»|[“”„‟«»″「」]|''/g;
/** With the line end that a soft hyphen may stand at. */
const INVISIBLE = /\u00ad[ \t]*\n|\p{Default_Ignorable_Code_Point}/gu;
/** Scripts that put no spaces between words. */
export const UNSPACED =
  /[\p{scx=Hani}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;

/** One spelling for what keyboards and programs spell in several ways. */
export function normalise(text: string): string {
  return text
    .toWellFormed()
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    .replace(INVISIBLE, '')
    .replace(SINGLE_QUOTES, "'")
    .replace(DOUBLE_QUOTES, '"')
    .normalize('NFKC')
    .replace(/[\u2010\u2212]/g, '-');
}

function kindOf(character: string): CharacterKind {
  if (/\p{Sentence_Terminal}/u.test(character)) return 'stop';
  if (/[\p{P}\p{S}]/u.test(character)) return 'mark';
  if (/\p{N}/u.test(character)) return 'digit';
  if (!/[\p{L}\p{M}]/u.test(character)) return 'space';
  // Some combining accents list Han among their scripts.
  if (UNSPACED.test(character) && !/\p{sc=Inherited}/u.test(character)) return 'ideograph';
  return /[\p{Lu}\p{Lt}]/u.test(character) ? 'capital' : 'letter';
}

/** Each character beyond ASCII in the texts. */
export function describeCharacters(texts: string[]): Character[] {
  const seen = new Uint8Array(0x110000).fill(1, 0, 0x80);
  const characters: Character[] = [];
  for (const text of texts) {
    for (let at = 0; at < text.length; at++) {
      const code = text.codePointAt(at) ?? 0;
      if (seen[code]) continue;
      seen[code] = 1;
      const character = String.fromCodePoint(code);
      const lower = character.toLowerCase().codePointAt(0) ?? code;
      characters.push({ code, lower, kind: kindOf(character) });
    }
  }
  return characters;
}
