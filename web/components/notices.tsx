// Messages: notes, warnings and failures.
import type { ErrorData, Warning } from 'credence';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Errors } from '../state/activity';
import { useStore } from '../state/store';
import { Button } from './Button';
import { Icon } from './Icon';

export type Tone = 'neutral' | 'info' | 'good' | 'caution' | 'danger';

const ICONS = {
  neutral: 'info',
  info: 'info',
  good: 'check',
  caution: 'alert',
  danger: 'alert',
} as const;

export function Badge(props: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={props.tone ?? 'neutral'}>
      {props.children}
    </span>
  );
}

export function Notice(props: { tone?: Tone; action?: ReactNode; children: ReactNode }): ReactNode {
  const { tone = 'info' } = props;
  return (
    <div className="notice" data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon name={ICONS[tone]} />
      <div className="stack tight">{props.children}</div>
      {props.action}
    </div>
  );
}

export function Warnings({ warnings }: { warnings: readonly Warning[] }): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <Notice tone="caution">
      {warnings.map(({ message }, index) => (
        <p key={index}>{message}</p>
      ))}
    </Notice>
  );
}

export function errorText({ code, message }: ErrorData): string {
  return code === 'internal'
    ? `Credence failed, and your data is still loaded. ${message}`
    : message;
}

/** The latest failure, if any. `remedy` gives the control for the option that settles it. */
export function ErrorNotice(props: {
  errors: Errors;
  remedy?: (error: ErrorData) => ReactNode;
}): ReactNode {
  const { error } = useStore(props.errors);
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    place.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [error]);
  if (!error) return null;
  const dismiss = (): void => props.errors.update({ error: undefined });
  return (
    <div ref={place}>
      <Notice
        tone="danger"
        action={<Button kind="quiet" icon="close" aria-label="Dismiss" onClick={dismiss} />}
      >
        <p>{errorText(error)}</p>
        {props.remedy?.(error)}
      </Notice>
    </div>
  );
}
