import * as fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import {
  createEngine,
  describeTexts,
  findPassages,
  nameAuthors,
  readProblems,
  readTexts,
  verify,
} from '../../lib/node.js';
import { normalise } from '../../lib/readers/texts/unicode.js';
import { address, docx, pdf, run, typeset, wrap } from '../support/documents.js';
import { scratch } from '../support/scratch.js';

type Content = string | Uint8Array;

const engine = createEngine({ threads: 1 });
const folder = scratch();
afterAll(() => {
  engine.close();
  folder.remove();
});

async function read(name: string, content: Content, encoding?: string) {
  return (await readTexts(engine, [{ name, content }], { encoding })).texts[0];
}

const opening = async (name: string, content: Content) => (await read(name, content)).opening;

const zip = (files: Record<string, Content>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, it]) => [name, Buffer.from(it)])));

describe('how a text was saved does not change its verdict', () => {
  const dress = (text: string) =>
    text.replaceAll(' nation', ' "nación"').replaceAll(' of our ', " of the país's ");
  const CLEAN = dress(address(1815));
  const paragraphs = CLEAN.split('\n\n');
  const curly = CLEAN.replace(/"(.*?)"/g, '“$1”').replaceAll("'", '’');
  const page = paragraphs.map((it) => `<p>${wrap(it, 60, '-').join('\n')}</p>`).join('');

  async function judge(name: string, content: Content, encoding?: string) {
    const texts = (years: number[]) =>
      Promise.all(years.map((year) => read(`${year}.txt`, dress(address(year)))));
    const problem = {
      known: await texts([1809, 1810]),
      questioned: await read(name, content, encoding),
    };
    const reference = await texts([
      1801, 1802, 1817, 1818, 1825, 1826, 1829, 1830, 1837, 1841, 1845, 1849,
    ]);
    const verdicts = [await verify(engine, problem), await verify(engine, problem, { reference })];
    return verdicts.map(({ value, basis, evidence }) => ({
      value,
      basis,
      measures: evidence.measures,
    }));
  }
  const expected = judge('clean.txt', CLEAN);

  test('the measures compared here notice a few commas', async () => {
    expect((await expected).map(({ basis }) => basis)).toEqual(['habits', 'reference']);
    expect(CLEAN).toMatch(/"nación".*país's/s);
    const edited = await judge('edited.txt', CLEAN.replaceAll(', which', ' which'));
    for (const at of [0, 1]) expect(edited[at].measures).not.toEqual((await expected)[at].measures);
  });

  test.each<[string, Content, string?]>([
    ['decomposed.txt', CLEAN.normalize('NFD')],
    ['curly.txt', curly],
    ['guillemets.txt', CLEAN.replace(/"(.*?)"/g, '«\u00a0$1\u202f»')],
    ['tex.txt', CLEAN.replace(/"(.*?)"/g, "``$1''")],
    ['ligatures.txt', CLEAN.replaceAll('fi', 'ﬁ').replaceAll('. ', '.\u00a0 ')],
    ['wrapped.txt', wrap(CLEAN, 60).join('\r\n')],
    ['hyphenated.txt', wrap(CLEAN, 60, '-').join('\r')],
    ['soft-hyphens.txt', wrap(CLEAN, 60, '\u00ad').join('\n')],
    ['utf-16.txt', Buffer.from(`\ufeff${curly}`, 'utf16le')],
    ['legacy.txt', Buffer.from(CLEAN, 'latin1'), 'windows-1252'],
    [
      'notes.md',
      `---\ntitle: Notes\n---\n${wrap(CLEAN, 60, '-').join('\n').replace(/ the /g, ' *the* ')}`,
    ],
    ['page.html', `<title>Blog</title><nav>Home, About</nav>${page}<footer>Contact; us</footer>`],
    ['mac.md', ['--- ', 'title: Notes', '--- ', ...wrap(CLEAN, 60, '-')].join('\r')],
    ['rules.md', `---\n${CLEAN}\n\n---\n`],
    ['letter.docx', docx(curly.split('\n\n'))],
    ['printed.pdf', typeset(CLEAN)],
  ])('%s', async (name, content, encoding) => {
    expect(await judge(name, content, encoding)).toEqual(await expected);
  });

  test('canonically equal texts are normalised alike', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), (text) => {
        expect(normalise(text.normalize('NFD'))).toBe(normalise(text.normalize('NFC')));
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('any script', () => {
  test.each([
    ['Ο ΛΌΓΟΣ, ο λόγος.', ['ο', 'λόγος']],
    ["L’homme qu'il aime", ["l'", 'homme', "qu'", 'il', 'aime']],
    ['天下为公，天下。', ['天', '下', '为', '公']],
  ])('%s', async (text, words) => {
    const [{ zipf }] = await describeTexts(engine, [await read('x.txt', text)]);
    expect(zipf.map(({ word }) => word).sort()).toEqual(words.sort());
  });
});

describe('PDF', () => {
  test('a font with only a named character map is read', async () => {
    expect(await opening('x.pdf', pdf([{ lines: ['大道之行也，天下为公。'] }]))).toBe(
      '大道之行也,天下为公。',
    );
  });

  test('a gap starts a paragraph, and a page’s own first line is no running head', async () => {
    const pages = [
      { lines: ['One', 'two', 'three', '', 'Four'], foot: 'Page 1 of 2' },
      { lines: ['five', 'six'] },
    ];
    expect(await opening('x.pdf', pdf(pages))).toBe('One\ntwo\nthree\n\nFour\nfive\nsix');
  });

  test('what stands alone in the margin of a single page is left out', async () => {
    const page = { lines: ['One', 'two', 'three'], margin: 'Printed today' };
    expect(await opening('x.pdf', pdf([page]))).toBe('One\ntwo\nthree');
  });

  test('a head that changes with the chapter is known by its page number', async () => {
    const pages = [
      { head: 'Youth 7', lines: ['One', 'two'] },
      { head: '8 Age', lines: ['three', 'four'] },
    ];
    expect(await opening('x.pdf', pdf(pages))).toBe('One\ntwo\nthree\nfour');
  });

  test('a soft hyphen at the end of a justified line joins its word', async () => {
    // In Times an "r" is as wide as a hyphen, so all these lines are of one width.
    const lines = ['red and tan', 'tan and red', 'and tan ed\u00ad', 'red tan and', 'and red tan'];
    expect((await read('x.pdf', pdf([{ lines }]))).words).toBe(14);
  });

  test('a scan says so, even with a stamp on each page', async () => {
    for (const pages of [[{}], [{ foot: 'Scanned here' }, { foot: 'Scanned here' }]]) {
      await expect(read('scan.pdf', pdf(pages))).rejects.toThrow(
        /^scan\.pdf has no text.*scanned.*OCR/,
      );
    }
  });
});

test('Markdown loses its marks, far into a paragraph too', async () => {
  const text = await read('x.md', `${'a [b](c) `d` '.repeat(400)}**_e_ f** \\*`);
  const [{ count }] = await findPassages(engine, [text], { phrase: ['d', 'e', 'f', '*'] });
  expect([text.words, count]).toEqual([1202, 1]);
});

describe('Word', () => {
  test('tracked changes count as accepted, and a word may span runs', async () => {
    const deleted = '<w:del><w:r><w:delText>old </w:delText></w:r></w:del>';
    const paragraph = `${run('A ')}${deleted}<w:ins>${run('new ')}</w:ins>${run('wo')}${run('rd')}`;
    expect(await opening('x.docx', docx([paragraph, 'Next']))).toBe('A new word\n\nNext');
  });
});

test.each<[string, Content]>([
  ['x.md', 'My own words.\n\n> Not mine at all.'],
  ['x.html', '<p>My own words.<blockquote><p>Not mine at all.</blockquote>'],
  [
    'x.docx',
    docx(['My own words.', `<w:pPr><w:pStyle w:val="Quote"/></w:pPr>${run('Not mine at all.')}`]),
  ],
])('a block quotation in %s can be left out', async (name, content) => {
  const text = await read(name, content);
  const [own] = await describeTexts(engine, [text], { set: { 'exclude-quotations': true } });
  expect([text.words, own.words]).toEqual([7, 3]);
});

test.each<[string, Content, RegExp, string?]>([
  ['empty.txt', ' \n', /has no text/],
  ['legacy.txt', Buffer.from('café au lait', 'latin1'), /is not UTF-8/, 'encoding'],
  ['unmarked.txt', Buffer.from('no mark', 'utf16le'), /UTF-16/, 'encoding'],
  ['deep.md', `${'>'.repeat(50_000)} a`, /too deeply/],
  ['old.doc', 'x', /Save it as/],
  ['cut.pdf', pdf([{ lines: ['Text'] }]).subarray(0, 60), /damaged/],
  ['cut.docx', docx(['Text']).subarray(0, 60), /damaged/],
  ['other.docx', zip({ 'a.txt': 'Text' }), /not a Word document/],
  ['pictures.zip', zip({ 'a.png': 'x' }), /no texts/],
])('%s is refused by name, and leaves nothing behind', async (name, content, message, option) => {
  const { handles } = await engine.status();
  const inputs = [{ name, content }];
  const error = await readTexts(engine, inputs).catch((it) => it);
  expect(error).toMatchObject({
    code: 'bad-input',
    option,
    message: expect.stringMatching(message),
  });
  expect(error.message).toContain(name);
  expect((await engine.status()).handles).toBe(handles);
});

describe('collections', () => {
  const FILES = {
    'Ann/2.txt': 'Two words',
    'Ann/10.docx': docx(['Now three words']),
    'Bo/a.md': '# One',
    'Bo/~$open.docx': 'lock',
    'Bo/photo.png': 'x',
    '.git/notes.txt': 'hidden',
    'Ann/._2.txt': '\0\u0005',
    '__MACOSX/Ann/2.txt': '\0\u0005',
  };

  test('a folder and a zip give the same texts and authors, without hidden files', async () => {
    for (const [name, content] of Object.entries(FILES)) folder.write(`corpus/${name}`, content);
    for (const input of [folder.path('corpus'), { name: 'corpus.zip', content: zip(FILES) }]) {
      const { texts, warnings } = await readTexts(engine, [input]);
      expect(texts.map(({ author, words }) => [author, words])).toEqual([
        ['Ann', 2],
        ['Ann', 3],
        ['Bo', 1],
      ]);
      expect(warnings).toEqual([expect.stringContaining('Bo/photo.png')]);
    }
  });

  test.each([
    [
      ['c/Ann_One.txt', 'c/Bo_Two_2.txt', 'c/plain.txt'],
      ['Ann', 'Bo', undefined],
    ],
    [
      ['c\\Ann\\essay_1.txt', 'c\\Bo\\old\\essay_1.txt'],
      ['Ann', 'Bo'],
    ],
    [
      ['Ann.zip/1.txt', 'Jose\u0301.zip/1.txt'],
      ['Ann', 'José'],
    ],
  ])('the authors of %j', (names, authors) => {
    const named = nameAuthors(names.map((name) => ({ name })));
    expect(named.map(({ author }) => author)).toEqual(authors);
  });
});

describe('PAN', () => {
  const shape = (problems) =>
    problems.map(({ id, known, questioned, same }) => [
      id,
      known.map((it) => it.words),
      questioned.words,
      same,
    ]);

  test('folders and pairs files give the same problems', async () => {
    const folders = zip({
      'set/A1/known01.txt': '\ufeffone\r\n',
      'set/A1/unknown.txt': 'one two',
      'set/B2/known01.txt': 'one two three',
      'set/B2/unknown.txt': 'one',
      'set/truth.txt': '\ufeffA1 Y \r\nB2\tN\r\n\r\n',
      'set/contents.json': '{}',
    });
    const pairs = [
      {
        name: 'pairs.jsonl',
        content: '{"id":"A1","pair":["one","one two"]}\n{"id":"B2","pair":["one two three","one"]}',
      },
      {
        name: 'truth.jsonl',
        content: strToU8('{"id":"B2","same":false}\n{"id":"A1","same":true}\n'),
      },
    ];
    for (const inputs of [[{ name: 'set.zip', content: folders }], pairs]) {
      expect(shape(await readProblems(engine, inputs))).toEqual([
        ['A1', [1], 2, true],
        ['B2', [3], 1, false],
      ]);
    }
  });

  test.each<[string, Content, RegExp]>([
    ['p.jsonl', '{"id":1,"pair":["a","b"]}\n{"id":2,"pair":["a"', /p\.jsonl, line 2/],
    ['p.jsonl', '{"id":1,"pair":["a","b"]}\n{"id":1,"pair":["c","d"]}', /same id, 1/],
    ['p.zip', zip({ 'A1/known01.txt': 'a' }), /A1 needs.*unknown\.txt/],
  ])('a fault in %s is placed', async (name, content, message) => {
    await expect(readProblems(engine, [{ name, content }])).rejects.toThrow(message);
  });
});
