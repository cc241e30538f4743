import './authorship.css';
import type { ErrorData } from 'credence';
import type { ReactNode } from 'react';
import { HistoryCard } from '../components/HistoryCard';
import { WorkspaceLayout } from '../components/layout';
import { ErrorNotice } from '../components/notices';
import { ReadControls } from '../components/ReadControls';
import { Tabs } from '../components/Tabs';
import { ResultFrame } from '../report/ResultFrame';
import { useStore } from '../state/store';
import { AttributionScreen } from './results/AttributionScreen';
import { BatchScreen } from './results/BatchScreen';
import { VerdictScreen } from './results/VerdictScreen';
import { SAMPLE_CREDIT } from './samples';
import { QuestionCard } from './setup/QuestionCard';
import { Start } from './Start';
import { history, errors, type Result, type Screen, workspace } from './state';
import { ReadingNotices } from './texts/ReadingNotices';
import { TextsScreen } from './texts/TextsScreen';

function resultScreen(value: Result): ReactNode {
  switch (value.kind) {
    case 'verification':
      return <VerdictScreen {...value} />;
    case 'attribution':
      return <AttributionScreen {...value} />;
    case 'batch':
      return <BatchScreen {...value} />;
  }
}

export function View(): ReactNode {
  const { items, batch, calibrate, screen, reread, hasSample } = useStore(workspace);
  const { selected } = useStore(history);
  const remedy = ({ option }: ErrorData): ReactNode =>
    option === 'encoding' &&
    reread && (
      <ReadControls
        only={option}
        options={{ encoding: reread.encoding }}
        onChange={({ encoding }) => void reread.retry(encoding)}
      />
    );
  const notices = (
    <>
      <ErrorNotice errors={errors} remedy={remedy} />
      <ReadingNotices />
    </>
  );
  if (items.length === 0 && !batch && !calibrate && !selected) return <Start>{notices}</Start>;

  const side = (
    <>
      <QuestionCard />
      <HistoryCard history={history} />
      {hasSample && <p className="hint">{SAMPLE_CREDIT}</p>}
    </>
  );
  return (
    <WorkspaceLayout side={side}>
      {notices}
      <Tabs
        label="Authorship"
        selected={screen}
        onSelect={(title) => workspace.update({ screen: title as Screen })}
        tabs={[
          { title: 'Texts', content: <TextsScreen /> },
          !!selected && {
            title: 'Result',
            content: (
              <ResultFrame key={selected.id} run={selected}>
                {resultScreen(selected.value)}
              </ResultFrame>
            ),
          },
        ]}
      />
    </WorkspaceLayout>
  );
}
