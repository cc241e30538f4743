import { expect, test } from 'vitest';
import { declaredEncoding, parseHtml } from '../../lib/readers/files/html.js';

test('a page gives what a reader sees, and its links', () => {
  const page = parseHtml(
    'a.html',
    `<!doctype html><html><head><title> Fish &amp; chips </title><base href="/shop/">
     <link rel=canonical href="https://a.example/"><style>p { color: red }</style></head>
     <body><h1>To<b>day</b></h1><p>Cod,
       haddock<br>and <a href="hake.html">hake <i>too</i></a><script>run()</script>
     <div style="color: red; display:none">cheap <a rel="nofollow" href="//b.example">pills</a></div>
     <p hidden>more<p>End<svg><title>An icon</title></svg>`,
  );
  expect(page).toEqual({
    title: 'Fish & chips',
    text: 'Today\nCod, haddock\nand hake too\nEnd',
    anchorText: 'hake too',
    links: [
      { href: 'hake.html', nofollow: false },
      { href: '//b.example', nofollow: true },
    ],
    base: '/shop/',
    address: 'https://a.example/',
  });
});

test('a robots tag covers every link', () => {
  const { links } = parseHtml('a', '<a href=x></a><meta name=ROBOTS content="index, nofollow">');
  expect(links).toEqual([{ href: 'x', nofollow: true }]);
});

test('endless nesting is refused', () => {
  expect(() => parseHtml('deep.html', '<div>'.repeat(1e6))).toThrow('deep.html nests more than');
});

test('the byte-order mark overrules the server, which overrules the page', () => {
  const meta = '<meta http-equiv="Content-Type" content="text/html; charset=ISO-8859-1">';
  expect(declaredEncoding(Buffer.from('<p>'))).toBeUndefined();
  expect(declaredEncoding(Buffer.from(meta))).toBe('windows-1252');
  expect(declaredEncoding(Buffer.from(meta), 'text/html; charset=koi8-r')).toBe('koi8-r');
  expect(declaredEncoding(Buffer.from(`\ufeff${meta}`), 'text/html; charset=koi8-r')).toBe('utf-8');
});
