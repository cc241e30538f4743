import { decideLabels } from 'credence';
import { type ReactNode, useCallback, useState } from 'react';
import { countOf, formatCount } from '../../components/format';
import { Answer, Stats } from '../../components/layout';
import { errorText, Notice, Warnings } from '../../components/notices';
import { Tabs } from '../../components/Tabs';
import { engine } from '../../state/engine';
import { useQuery } from '../../state/query';
import { useStore } from '../../state/store';
import { titleOf } from '../runs';
import { type Result, workspace } from '../state';
import { Assessors } from './Assessors';
import { Confidence } from './Confidence';
import { Items } from './Items';
import { Review } from './Review';
import { Truth } from './Truth';
import { figuresOf, headlineOf } from './wording';

const MAX_CLASSES_NAMED = 6;

export function ResultScreen({ result }: { result: Result }): ReactNode {
  const { fusion, data, choices } = result;
  const { resultTab } = useStore(workspace);
  const [confidence, setConfidence] = useState(fusion.decision.confidence);
  const { data: moved, error } = useQuery(
    useCallback(
      async () =>
        confidence === fusion.decision.confidence
          ? undefined
          : decideLabels(engine, fusion, confidence),
      [fusion, confidence],
    ),
  );
  const decision = moved ?? fusion.decision;
  const { classes } = decision;
  const counts = [
    ...(classes.length > MAX_CLASSES_NAMED
      ? [countOf(classes.length, 'class', 'classes')]
      : classes.map(({ name, items }) => `${formatCount(items)} ${name}`)),
    `${formatCount(decision.undecided)} undecided`,
  ];
  return (
    <>
      <Answer headline={headlineOf(data.votes, fusion, decision)}>
        {counts.join(', ')}. {titleOf(fusion)}
        {choices.preset === 'paper' && ' with the paper’s settings'}, on{' '}
        {countOf(data.votes.votes, 'vote')}.
      </Answer>
      <Stats stats={figuresOf(data.votes, fusion, decision)} />
      <Warnings warnings={fusion.warningDetails} />
      {error && <Notice tone="danger">{errorText(error)}</Notice>}
      <Confidence {...{ result, confidence }} onChange={setConfidence} />
      <Tabs
        label="Result"
        selected={resultTab === 'Truth' && !fusion.score ? 'Items' : resultTab}
        onSelect={(title) => workspace.update({ resultTab: title })}
        tabs={[
          { title: 'Items', content: <Items {...{ result, decision }} /> },
          { title: 'Review', content: <Review result={result} confidence={decision.confidence} /> },
          { title: 'Assessors', content: <Assessors fusion={fusion} /> },
          !!fusion.score && {
            title: 'Truth',
            content: <Truth {...{ result, decision }} score={fusion.score} />,
          },
        ]}
      />
    </>
  );
}
