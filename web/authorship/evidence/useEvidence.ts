import type { CallOptions } from 'credence';
import { useEffect, useState } from 'react';
import { perform } from '../../state/activity';
import { errors } from '../state';

/**
 * Evidence that is worked out once the answer is on the screen. It may be long work on a long text,
 * so it has the page's progress bar and ends with its component. Wrap `find` in `useCallback`.
 */
export function useEvidence<Found>(
  label: string,
  find: (call: CallOptions) => Promise<Found>,
): Found | undefined {
  const [found, setFound] = useState<Found>();
  useEffect(() => {
    const leaving = new AbortController();
    void perform(label, errors, async ({ signal, onProgress }) => {
      try {
        setFound(await find({ signal: AbortSignal.any([signal, leaving.signal]), onProgress }));
      } catch (error) {
        if (!leaving.signal.aborted) throw error;
      }
    });
    return () => leaving.abort();
  }, [label, find]);
  return found;
}
