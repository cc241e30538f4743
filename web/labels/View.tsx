import './labels.css';
import type { ReactNode } from 'react';
import { Button } from '../components/Button';
import { DropZone } from '../components/DropZone';
import { HistoryCard } from '../components/HistoryCard';
import { EmptyState, WorkspaceLayout } from '../components/layout';
import { ErrorNotice } from '../components/notices';
import { Tabs } from '../components/Tabs';
import { ResultFrame } from '../report/ResultFrame';
import { useStore } from '../state/store';
import { Calculator } from './calculator/Calculator';
import { FilesCard } from './data/FilesCard';
import { VotesScreen } from './data/VotesScreen';
import { receive, runSample } from './intake';
import { Remedy } from './Remedy';
import { ResultScreen } from './result/ResultScreen';
import { MethodCard } from './setup/MethodCard';
import { RulesScreen } from './setup/RulesScreen';
import { history, PAPER_METHOD, errors, type Screen, setup, workspace } from './state';

export function View(): ReactNode {
  const { data, screen } = useStore(workspace);
  const { method } = useStore(setup);
  const { selected } = useStore(history);
  const notice = <ErrorNotice errors={errors} remedy={(it) => <Remedy error={it} />} />;

  if (!data && screen !== 'Calculator') {
    return (
      <EmptyState
        title="Which judgement is right?"
        lead="Turn many assessors’ votes into one label an item, see which items need another look, and learn whom to trust."
      >
        {notice}
        <DropZone
          large
          prompt="Drop votes: a row for each item, assessor and label, or a column for each assessor"
          onFiles={receive}
        />
        <div className="row">
          <Button kind="primary" onClick={runSample}>
            Try a simulated sample
          </Button>
          <Button onClick={() => workspace.update({ screen: 'Calculator' })}>
            Open the evidence calculator
          </Button>
        </div>
      </EmptyState>
    );
  }

  const side = (
    <>
      <FilesCard data={data} />
      {data && <MethodCard data={data} />}
      <HistoryCard history={history} />
    </>
  );
  const hasRules = !!data && method === PAPER_METHOD;
  return (
    <WorkspaceLayout side={side}>
      {notice}
      <Tabs
        label="Labels"
        selected={screen === 'Rules' && !hasRules ? 'Votes' : screen}
        onSelect={(title) => workspace.update({ screen: title as Screen })}
        tabs={[
          !!data && { title: 'Votes', content: <VotesScreen data={data} /> },
          hasRules && { title: 'Rules', content: <RulesScreen /> },
          !!selected && {
            title: 'Result',
            content: (
              <ResultFrame key={selected.id} run={selected}>
                <ResultScreen result={selected.value} />
              </ResultFrame>
            ),
          },
          { title: 'Calculator', content: <Calculator /> },
        ]}
      />
    </WorkspaceLayout>
  );
}
