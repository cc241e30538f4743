import type { CallOptions, ModelResult } from 'credence';
import { useState } from 'react';
import { perform } from '../../state/activity';
import { errors } from '../state';

/**
 * Something about a result that takes another fit, and a function that works it out. It stays in
 * `kept` for as long as the result does. Key the component by the result.
 */
export function useMeasured<Value>(
  kept: WeakMap<ModelResult, Value>,
  result: ModelResult,
  label: string,
  measure: (call: CallOptions) => Promise<Value>,
): [Value | undefined, () => Promise<void>] {
  const [value, setValue] = useState(kept.get(result));
  const start = (): Promise<void> =>
    perform(label, errors, async (call) => {
      kept.set(result, await measure(call));
      setValue(kept.get(result));
    });
  return [value, start];
}
