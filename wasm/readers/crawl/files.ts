// The pages in files, folders, zips and WARCs, and where each came from.
import type { SkippedRecord } from '../../generated/types.js';
import type { Member } from '../files/archive.js';
import { DamagedGzip, gunzipped } from '../files/gzip.js';
import { readBytes } from '../files/source.js';
import { hostInName } from './hosts.js';
import { isWarc, looksLikeHtml, MAX_PAGE_BYTES, type StoredPage } from './records.js';

export const HTML_NAME = /\.[sx]?html?(\.gz)?$/i;

/** By the first folder that is named after a host, or else by the folder or zip that was given. */
export function addressOfPath({ name, path }: Pick<Member, 'name' | 'path'>): string | undefined {
  const parts = name.split(/[\\/]/);
  const given = parts.length - path.split(/[\\/]/).length;
  const hostAt = (at: number): string | undefined =>
    hostInName(parts[at]?.replace(/\.zip$/i, '') ?? '');
  const at = parts.slice(0, -1).findIndex((_, index) => index >= given && hostAt(index));
  const folder = at >= 0 ? at : given - 1;
  const host = hostAt(folder);
  return host && `http://${host}/${parts.slice(folder + 1).join('/')}`;
}

function addressOfName(path: string): string | undefined {
  const host = hostInName(path.replace(/^.*[\\/]/, '').replace(HTML_NAME, ''));
  return host && `http://${host}/`;
}

async function* contentOf(
  member: Member,
  onRead: (done: number) => void,
): AsyncIterable<StoredPage | SkippedRecord> {
  const { name, path } = member;
  const file = await gunzipped(member);
  if (isWarc(await readBytes(file, 6))) {
    async function* chunks(): AsyncIterable<Uint8Array> {
      let bytes = 0;
      for await (const chunk of file.chunks()) {
        onRead(bytes / file.size);
        bytes += chunk.length;
        yield chunk;
      }
    }
    yield* (await import('./warc.js')).warcPages(name, chunks());
  } else if (HTML_NAME.test(path) || looksLikeHtml(await readBytes(file, 1024))) {
    const bytes = await readBytes(file, MAX_PAGE_BYTES + 1);
    yield { name, bytes, address: addressOfPath(member), likelyAddress: addressOfName(path) };
  } else {
    yield { skip: /\.warc(\.gz)?$/i.test(path) ? 'damaged-record' : 'other-record', name };
  }
}

/** A file that is cut short gives the pages before the cut. `onRead` hears how far it is read. */
export async function* storedPages(
  member: Member,
  onRead: (done: number) => void,
): AsyncIterable<StoredPage | SkippedRecord> {
  try {
    yield* contentOf(member, onRead);
  } catch (error) {
    if (!(error instanceof DamagedGzip)) throw error;
    yield { skip: 'damaged-record', name: `the end of ${member.name}` };
  }
}
