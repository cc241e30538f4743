// The text of a PDF.
import { CredenceError } from '../../bindings/engine/errors.js';
import { type Page, proseOf } from './pdf-layout.js';
import { linesOf } from './pdf-lines.js';

/** Gives PDF.js the maps without which many East Asian fonts yield no text. It needs no other data. */
class CharacterMaps {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const map =
      filename.endsWith('.bcmap') && (await import('./character-maps.js')).default[filename];
    if (!map) throw new Error(`There is no ${filename}.`);
    return Uint8Array.fromBase64(map);
  }
}

export async function pdfText(name: string, bytes: Uint8Array, poll: () => void): Promise<string> {
  // Loading PDF.js's worker as a module makes it run on this thread, which is a worker already.
  // Only the legacy build supplies Math.sumPrecise, which PDF.js calls and Node 26 lacks.
  await import('pdfjs-dist/legacy/build/pdf.worker.mjs');
  const { getDocument, VerbosityLevel } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const task = getDocument({
    data: new Uint8Array(bytes),
    verbosity: VerbosityLevel.ERRORS,
    disableFontFace: true,
    useWorkerFetch: false,
    BinaryDataFactory: CharacterMaps,
  });
  const pages: Page[] = [];
  try {
    const document = await task.promise;
    for (let number = 1; number <= document.numPages; number++) {
      const page = await document.getPage(number);
      const { items } = await page.getTextContent();
      const [, foot = 0, , top = 0] = page.view;
      pages.push({ lines: linesOf(items.filter((item) => 'str' in item)), foot, top });
      poll();
    }
  } catch (error) {
    if (error instanceof CredenceError) throw error;
    const locked = error instanceof Error && error.name === 'PasswordException';
    const fault = locked ? 'needs a password. Save a copy without one' : 'is damaged, or not a PDF';
    throw new CredenceError('bad-input', `${name} ${fault}.`);
  } finally {
    await task.destroy();
  }
  const prose = proseOf(pages);
  if (prose.trim()) return prose;
  throw new CredenceError(
    'bad-input',
    `${name} has no text: its pages seem to be scanned pictures. Run text recognition (OCR) on it first.`,
  );
}
