import './classify.css';
import type { ErrorData } from 'credence';
import type { ReactNode } from 'react';
import { Button } from '../components/Button';
import { DropZone, FileButton } from '../components/DropZone';
import { HistoryCard } from '../components/HistoryCard';
import { EmptyState, WorkspaceLayout } from '../components/layout';
import { ErrorNotice } from '../components/notices';
import { isReadError, ReadControls } from '../components/ReadControls';
import { Tabs } from '../components/Tabs';
import { ResultFrame } from '../report/ResultFrame';
import { useStore } from '../state/store';
import { CrawlCard, useCrawlSpec } from './crawl/CrawlCard';
import { CrawlScreen } from './crawl/CrawlScreen';
import { openCrawl, runCrawlSample } from './crawl/intake';
import { RankingScreen } from './crawl/RankingScreen';
import { DataCard } from './data/DataCard';
import { DataScreen } from './data/DataScreen';
import { JoinControls } from './data/JoinControls';
import { EvaluationScreen } from './evaluation/EvaluationScreen';
import { ForecastDialog } from './ForecastDialog';
import { receive, runSample } from './intake';
import { ModelScreen } from './model/ModelScreen';
import { ScoresScreen } from './model/ScoresScreen';
import { SelectionCard } from './selection/SelectionCard';
import { SelectionScreen } from './selection/SelectionScreen';
import { SetupCard } from './setup/SetupCard';
import { history, errors, type Result, type Screen, workspace } from './state';

function resultScreen(value: Result): ReactNode {
  switch (value.kind) {
    case 'evaluation':
      return <EvaluationScreen {...value} />;
    case 'model':
      return <ModelScreen {...value} />;
    case 'selection':
      return <SelectionScreen {...value} />;
    case 'ranking':
      return <RankingScreen {...value} />;
    case 'scores':
      return <ScoresScreen {...value} />;
  }
}

export function View(): ReactNode {
  const { data, screen, reached, slow } = useStore(workspace);
  const { selected } = useStore(history);
  const crawl = useCrawlSpec();
  const remedy = (error: ErrorData): ReactNode => {
    if (!reached || crawl) return null;
    const { options, join, retry } = reached;
    if (join && error.option === 'on') {
      return <JoinControls join={join} onChange={(keys) => void retry({ keys })} />;
    }
    return (
      isReadError(error) && (
        <ReadControls
          only={error.option}
          options={options}
          onChange={(others) => void retry({ options: others })}
        />
      )
    );
  };
  const notice = <ErrorNotice errors={errors} remedy={remedy} />;

  if (!data && !selected && !crawl) {
    return (
      <EmptyState
        title="Which sites are spam?"
        lead="Compare classifiers on rows that they have not seen, then keep a model and score new rows with it."
      >
        {notice}
        <DropZone
          large
          prompt="Drop a table of features with a class column (CSV, ARFF, Excel), a crawl’s links and pages, or a saved model"
          folders
          onFiles={receive}
        />
        <div className="row">
          <Button kind="primary" onClick={runSample}>
            Try a simulated sample
          </Button>
          <Button onClick={runCrawlSample}>Try a simulated crawl</Button>
          <FileButton label="Open a crawl…" onFiles={openCrawl} />
        </div>
      </EmptyState>
    );
  }

  const side = (
    <>
      {crawl ? <CrawlCard spec={crawl} /> : <DataCard data={data} />}
      {data && <SetupCard data={data} />}
      {data && <SelectionCard data={data} />}
      <HistoryCard history={history} />
    </>
  );
  return (
    <WorkspaceLayout side={side}>
      {notice}
      {slow && <ForecastDialog {...slow} />}
      <Tabs
        label="Classify"
        selected={screen}
        onSelect={(title) => workspace.update({ screen: title as Screen })}
        tabs={[
          !!data?.crawl && {
            title: 'Crawl',
            content: <CrawlScreen data={data} crawl={data.crawl} />,
          },
          !!data && { title: 'Data', content: <DataScreen data={data} /> },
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
