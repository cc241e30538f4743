import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import { createEngine, readHosts, recogniseCrawlFiles, tableRows } from '../../lib/node.js';
import { describeCrawl, response, warcRecord } from '../support/crawl.js';
import { scratch } from '../support/scratch.js';

const engine = createEngine({ threads: 2 });
const files = scratch();
afterAll(() => {
  engine.close();
  files.remove();
});

const links = (content, options, name = 'links.csv') =>
  describeCrawl(engine, { links: [{ name, content }] }, options);
const pages = (content, options, name = 'pages.warc') =>
  describeCrawl(engine, { pages: [{ name, content }] }, options);

describe('links', () => {
  const clean = 'a.com,b.com\nb.com,c.com\nc.com,a.com\nc.com,b.com\n';

  test.each(
    Object.entries({
      gzipped: gzipSync(clean),
      'in UTF-16 with tabs': Buffer.from(
        `\ufeffFrom\tTo\r\n${clean.replaceAll(',', '\t')}`,
        'utf16le',
      ),
      'with comments and weights': `# A graph\n# src dst n\n${clean.replaceAll(',', '  ').replaceAll('\n', ' 2\n')}`,
      'as URLs':
        'HTTP://A.com:80/x,https://me@b.com./\n"http://b.com/?a,b",www.c.com\nc.com,a.com#top\nc.com,B.COM\n',
      'as a site crawler exports them':
        '"Type","Source","Destination","Anchor","Status Code","Follow"\n' +
        clean.replace(
          /(.+),(.+)/g,
          '"Hyperlink","https://$1/","https://$2/p","see, ""d.com""","200","true"',
        ) +
        '"Image","https://a.com/","https://cdn.net/a.png","","200","true"\n',
      'as a backlink index exports them':
        'Referring page title;Referring page URL;Domain rating;Target URL;Nofollow\n' +
        clean.replace(/(.+),(.+)/g, 'A title;https://$1/;12,5;https://$2/;FALSE'),
      'as JSON Lines': clean.replace(/(.+),(.+)/g, '{"to":"$2","from":"$1"}'),
    }),
  )('give the same features %s', async (_, content) => {
    const { hosts, warnings } = await links(content);
    expect(hosts).toEqual((await links(clean)).hosts);
    expect(warnings).toEqual([]);
  });

  test('have their hosts normalised, and their domains from the Public Suffix List', async () => {
    const sources = [
      'Bücher.de',
      'a.shop.co.uk',
      'b.shop.co.uk',
      'a.github.io',
      'b.github.io',
      '[::1]:80',
    ];
    const { hosts } = await links(sources.map((it) => `http://${it}/,x.org\n`).join(''));
    expect(Object.keys(hosts)).toEqual(expect.arrayContaining(['xn--bcher-kva.de', '[::1]']));
    expect(hosts['x.org']).toMatchObject({ indegree: 6, siteneighbors_1: 5, outdegree: null });
  });

  test('may join numbered hosts', async () => {
    expect(Object.keys((await links('0 1\n1 20\n20 0\n')).hosts)).toEqual(['0', '1', '20']);
  });

  test('that are malformed are counted', async () => {
    const { hosts, skipped, warnings } = await links(
      `${clean.repeat(9)}a.com,=1+1.com\na.com,http://\nlone.com\n`,
    );
    expect(Object.keys(hosts)).toHaveLength(3);
    expect(skipped['malformed-link']).toBe(2);
    expect(warnings).toEqual([
      expect.stringContaining('lone.com'),
      expect.stringContaining('malformed'),
    ]);
  });

  test('in columns that cannot be guessed are asked for', async () => {
    const text = 'x,y,z\na.com,b.com,c.com\nb.com,c.com,a.com\n';
    await expect(links(text)).rejects.toMatchObject({ code: 'bad-input', option: 'from' });
    expect((await links(text, { from: 'z', to: 'x' })).hosts['c.com'].outdegree).toBe(1);
  });
});

describe('pages', () => {
  const home =
    '<title>Two words</title><script>never.run()</script><p>Don’t buy CAFÉ, ' +
    '<a href="//b.com/x">b link</a> <a href="/about">about</a> <a rel=nofollow href="http://c.com">c</a>';
  const about = '<p>日本語 text';
  const site = { 'a.com/index.html': home, 'a.com/news.html': about };
  const homeRecord = warcRecord('http://a.com/', response(home));
  const aboutRecord = warcRecord('<http://a.com/news>', response(about));
  const warc = Buffer.concat([homeRecord, aboutRecord]);

  test('are measured on what a reader sees', async () => {
    const { hosts } = await pages(warc);
    expect(hosts['a.com']).toMatchObject({
      pages: 2,
      outdegree: 2,
      words_home: 7,
      words_mean: 5.5,
      title_words_home: 2,
      anchor_share_home: 4 / 7,
      word_length_home: 22 / 7,
    });
    expect(hosts['b.com']).toMatchObject({ indegree: 1, outdegree: null, words_mean: null });
    expect((await pages(warc, { set: { nofollow: 'drop' } })).hosts['a.com'].outdegree).toBe(1);
  });

  test('give the same features from a folder, a zip and a WARC, gzipped by record or whole', async () => {
    const { hosts } = await pages(warc);
    for (const [path, html] of Object.entries(site)) files.write(`mirror/${path}`, html);
    const zip = zipSync(
      Object.fromEntries(
        Object.entries(site).map(([path, html]) => [`crawl/${path}`, Buffer.from(html)]),
      ),
    );
    for (const input of [
      files.path('mirror'),
      files.path('mirror/a.com'),
      { name: 'crawl.zip', content: zip },
      { name: 'x.warc.gz', content: gzipSync(warc) },
      { name: 'x.warc.gz', content: Buffer.concat([gzipSync(aboutRecord), gzipSync(homeRecord)]) },
    ]) {
      expect((await describeCrawl(engine, { pages: [input] })).hosts).toEqual(hosts);
    }
  });

  const chunked = (bytes) =>
    Buffer.concat(
      [`${bytes.length.toString(16)}\r\n`, bytes, '\r\n0\r\n\r\n'].map((it) => Buffer.from(it)),
    );
  test.each(
    Object.entries({
      gzipped: response(gzipSync(home), ['Content-Encoding: gzip']),
      deflated: response(deflateSync(home), ['content-encoding: deflate']),
      'deflated with no header': response(deflateRawSync(home), ['content-encoding: deflate']),
      'gzipped in chunks': response(chunked(gzipSync(home)), [
        'Content-Encoding: gzip',
        'Transfer-Encoding: chunked',
      ]),
      'unpacked under their old headers': response(home, [
        'Content-Encoding: br',
        'Transfer-Encoding: chunked',
      ]),
      'in the encoding that was served': response(
        Buffer.from(home.replace('’', '\x92'), 'latin1'),
        ['Content-Type: text/html; charset=ISO-8859-1'],
      ),
      'with bare line feeds': `HTTP/1.0 200 OK\nContent-Type: text/html\n\n${home}`,
    }),
  )('may be stored %s', async (_, block) => {
    expect((await pages(warcRecord('http://a.com/', block))).hosts).toEqual(
      (await pages(homeRecord)).hosts,
    );
  });

  test('find their host in their own markup, or in their name', async () => {
    const hostOf = async (name, html) => Object.keys((await pages(html, {}, name)).hosts);
    const claim = '<link rel=canonical href="https://claimed.org/"><p>x';
    expect(await hostOf('saved.html', claim)).toEqual(['claimed.org']);
    expect(await hostOf('real.org/saved.html', claim)).toEqual(['real.org']);
    expect(await hostOf('named.org.html', '<p>x')).toEqual(['named.org']);
    await expect(hostOf('my.crawl/page.html', '<p>x')).rejects.toThrow('whose host');
  });

  test('that cannot be used are counted, and the rest are read', async () => {
    const at = (path, ...record) => warcRecord(`http://a.com/${path}`, ...record);
    const { hosts, skipped } = await pages(
      Buffer.concat([
        at('', 'GET / HTTP/1.1\r\n\r\n', { 'WARC-Type': 'request' }),
        at('gone', response(about, [], '404 Not Found')),
        at('logo', response('PNG', ['Content-Type: image/png'])),
        at('short', response(about), { 'Content-Length': 9 }),
        homeRecord,
        Buffer.from('stray\r\nlines\r\n'),
        at('latin', response(Buffer.from('<p>caf\xe9', 'latin1'))),
        at('brotli', response(brotliCompressSync(home), ['Content-Encoding: br'])),
        at('bomb', response(gzipSync(Buffer.alloc(2e7, ' ')), ['Content-Type: text/html'])),
        homeRecord,
        aboutRecord,
        aboutRecord.subarray(0, -10),
      ]),
    );
    expect(hosts['a.com'].pages).toBe(2);
    expect(skipped).toMatchObject({
      'other-record': 2,
      'damaged-record': 3,
      'undecodable-page': 1,
      'packed-page': 1,
      'oversized-page': 1,
      'repeated-page': 1,
    });
  });

  test('before any cut or damage are kept, and a loss is always reported', async () => {
    const places = fc.integer({ min: 1, max: aboutRecord.length - 5 });
    const check = async (cut, isGzipped) => {
      const packed = gzipSync(aboutRecord);
      const parts = isGzipped
        ? [gzipSync(homeRecord), packed.subarray(0, 1 + (cut % (packed.length - 1)))]
        : [homeRecord, aboutRecord.subarray(0, cut)];
      const { hosts, skipped } = await pages(Buffer.concat(parts));
      expect(hosts['a.com'].words_home).toBe(7);
      expect(skipped['damaged-record']).toBeGreaterThan(0);
    };
    await fc.assert(fc.asyncProperty(places, fc.boolean(), check), { seed: 1, numRuns: 60 });
  });

  test('in an archive that expands past the limit are refused', async () => {
    const film = warcRecord('http://a.com/film', Buffer.alloc(1e6), { 'WARC-Type': 'metadata' });
    const bomb = Buffer.concat(Array(2000).fill(gzipSync(film)));
    await expect(pages(bomb)).rejects.toMatchObject({ code: 'too-large' });
  });
});

test('a list of hosts may have URLs, a header and more columns', async () => {
  const content = 'id;Label;Site\n1;spam;https://WWW.a.com/x\n2;ham;b.com\n';
  expect(await tableRows(engine, await readHosts(engine, { name: 'x.csv', content }))).toEqual([
    ['www.a.com', 'spam'],
    ['b.com', 'ham'],
  ]);
});

test('the files of a crawl are recognised, and others are not', async () => {
  const kinds = [
    ['links', 'x.gz', gzipSync('a.com b.com\n'.repeat(9000))],
    ['pages', 'x', warcRecord('http://a.com/', response('<p>'))],
    ['pages', 'crawl/a.com/index.html', '<p>'],
    ['pages', 'crawl/a.com/logo.png', 'PNG'],
    ['hosts', 'x.txt', 'a.com\nb.com\n'],
    ['labels', 'x.csv', 'a.com,spam\nb.com,ham\n'],
    ['other', 'essays/first.html', '<p>'],
    ['other', 'x.txt', 'It was a dark night. Nobody came.\n'],
    ['other', 'x.csv', 'x,class\n1.5,a\n2.5,b\n'],
    ['other', 'x.zip', 'damaged'],
  ];
  const inputs = kinds.map(([, name, content]) => ({ name, content }));
  expect(await recogniseCrawlFiles(engine, inputs)).toEqual(kinds.map(([kind]) => kind));
});
