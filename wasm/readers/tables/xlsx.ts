// Excel workbooks.
import { strFromU8, unzipSync, zipSync } from 'fflate';
import readWorkbook, { type Sheet } from 'read-excel-file/universal';
import { CredenceError } from '../../bindings/engine/errors.js';
import { type OpenFile, readBytes } from '../files/source.js';
import { otherSheets } from '../wording.js';
import { csvPieces, requireSize, type TableContent } from './content.js';

const MAX_BYTES = 400e6;
const MAX_CELLS = 50e6;

/** The reader fills the whole rectangle, so one stray cell far from the table can cost gigabytes. */
function requireExtent(name: string, sheet: Uint8Array): void {
  const filledCell = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>/g;
  let lastRow = 0;
  let lastColumn = '';
  for (const [, column = '', row] of strFromU8(sheet).matchAll(filledCell)) {
    lastRow = Math.max(lastRow, Number(row));
    if (column.length > lastColumn.length) lastColumn = column;
    if (column.length === lastColumn.length && column > lastColumn) lastColumn = column;
  }
  const columns = lastColumn.split('').reduce((sum, it) => 26 * sum + it.charCodeAt(0) - 64, 0);
  if (lastRow * columns <= MAX_CELLS) return;
  throw new CredenceError(
    'too-large',
    `${name} has a sheet that reaches cell ${lastColumn}${lastRow}, and the limit is ${MAX_CELLS / 1e6} million cells. Delete any stray cells, or save it as CSV.`,
  );
}

/**
 * The archive with its XML expanded, within the limit. The reader would expand it with none, and in
 * workers that the page's security policy forbids.
 */
async function expand(file: OpenFile): Promise<Uint8Array> {
  requireSize(file.name, file.size, MAX_BYTES, 'A workbook');
  let bytes = 0;
  const parts = unzipSync(await readBytes(file), {
    filter({ name, originalSize }) {
      if (!/^xl\/.*\.(xml|rels)$/.test(name)) return false;
      requireSize(file.name, (bytes += originalSize), MAX_BYTES, 'Expanded, a workbook');
      return true;
    },
  });
  for (const [name, part] of Object.entries(parts)) {
    if (name.startsWith('xl/worksheets/')) requireExtent(file.name, part);
  }
  if ('xl/workbook.xml' in parts) return zipSync(parts, { level: 0 });
  const message = `${file.name} is a zip archive or a document, not an .xlsx workbook. Use the table's own file.`;
  throw new CredenceError('bad-input', message);
}

async function readSheets(file: OpenFile): Promise<Sheet<string>[]> {
  try {
    // Numbers stay as they are written, for the core to read.
    return await readWorkbook(await expand(file), { parseNumber: String });
  } catch (error) {
    if (error instanceof CredenceError) throw error;
    throw new CredenceError('bad-input', `${file.name} is a damaged workbook or zip archive.`);
  }
}

function plainCell(cell: unknown): unknown {
  return cell instanceof Date ? cell.toISOString().replace(/(T00:00:00)?\.000Z$/, '') : cell;
}

/** Reads the sheet with the most cells. */
export async function openWorkbook(file: OpenFile): Promise<TableContent> {
  const cells = ({ data }: Sheet<string>): number => data.length * (data[0]?.length ?? 0);
  const sheets = (await readSheets(file)).filter(cells).sort((a, b) => cells(b) - cells(a));
  const rows = sheets[0]?.data.map((row) => row.map(plainCell)) ?? [];
  return {
    pieces: () => csvPieces(rows),
    format: 'xlsx',
    settings: { separator: ',' },
    warnings: sheets.length > 1 ? [otherSheets(sheets.length, sheets[0]?.sheet ?? '')] : [],
  };
}
