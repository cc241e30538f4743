// What the platform knows about Unicode, in the form that the core's tokenizer takes.

const SINGLE_QUOTES = /[‘’‚‛‹›´`ʼ′『』]/g;
/** With the space that French sets inside them, and TeX's doubled single quotes. */
const DOUBLE_QUOTES = /«[\u00a0\u202f]|[\u00a0\u202f]»|[“”„‟«»″「」]|''/g;
/** With the line end that a soft hyphen may stand at. */
const INVISIBLE = /\u00ad[ \t]*\n|\p{Default_Ignorable_Code_Point}/gu;
/** Scripts that put no spaces between words. */
export const UNSPACED =
  /[\p{scx=Hani}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;

/** The core's `CharacterKind`. */
const KIND = { space: 0, mark: 1, stop: 2, letter: 3, capital: 4, digit: 5, ideograph: 6 };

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

function kindOf(character: string): number {
  if (/\p{Sentence_Terminal}/u.test(character)) return KIND.stop;
  if (/[\p{P}\p{S}]/u.test(character)) return KIND.mark;
  if (/\p{N}/u.test(character)) return KIND.digit;
  if (!/[\p{L}\p{M}]/u.test(character)) return KIND.space;
  // Some combining accents list Han among their scripts.
  if (UNSPACED.test(character) && !/\p{sc=Inherited}/u.test(character)) return KIND.ideograph;
  return /[\p{Lu}\p{Lt}]/u.test(character) ? KIND.capital : KIND.letter;
}

/** For each character beyond ASCII in the texts: its code point, its lower case and its kind. */
export function describeCharacters(texts: string[]): Uint32Array {
  const seen = new Uint8Array(0x110000).fill(1, 0, 0x80);
  const triples: number[] = [];
  for (const text of texts) {
    for (let at = 0; at < text.length; at++) {
      const code = text.codePointAt(at) ?? 0;
      if (seen[code]) continue;
      seen[code] = 1;
      const character = String.fromCodePoint(code);
      triples.push(code, character.toLowerCase().codePointAt(0) ?? code, kindOf(character));
    }
  }
  return Uint32Array.from(triples);
}
