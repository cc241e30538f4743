import type { ErrorData, ReadOptions } from 'credence';
import type { ReactNode } from 'react';
import { Button } from '../components/Button';
import { isReadError, ReadControls } from '../components/ReadControls';
import { useStore } from '../state/store';
import { LayoutControls } from './data/LayoutControls';
import { loadData } from './data/load';
import { type Attempt, errors, setSettled, workspace } from './state';

function Retry({ error, attempt }: { error: ErrorData; attempt: Attempt }): ReactNode {
  const { parts, options, unreadable, columns } = attempt;
  if (unreadable && isReadError(error)) {
    const reread = (reading: ReadOptions): void => {
      const changed = parts.map((it) => (it === unreadable ? { ...it, options: reading } : it));
      void loadData(changed, options);
    };
    return <ReadControls only={error.option} options={unreadable.options} onChange={reread} />;
  }
  if (unreadable || columns.length < 2) return null;
  return (
    <LayoutControls {...{ columns, options }} onChange={(other) => void loadData(parts, other)} />
  );
}

function Action({ label, onClick }: { label: string; onClick: () => void }): ReactNode {
  return (
    <div>
      <Button onClick={onClick}>{label}</Button>
    </div>
  );
}

/** The control that settles a failure. */
export function Remedy({ error }: { error: ErrorData }): ReactNode {
  const { attempt, data } = useStore(workspace);
  if (attempt?.error === error) return <Retry {...{ error, attempt }} />;
  if (!data) return null;
  switch (error.option) {
    case 'rules':
      return (
        <Action label="Edit the rules" onClick={() => workspace.update({ screen: 'Rules' })} />
      );
    case 'meanings':
      return (
        <Action
          label="Say what labels mean"
          onClick={() => workspace.update({ screen: 'Votes' })}
        />
      );
    case 'settled':
      return (
        <Action
          label="Forget the settled answers"
          onClick={() => {
            setSettled(data, []);
            errors.update({ error: undefined });
          }}
        />
      );
    default:
      return null;
  }
}
