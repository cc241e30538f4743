import './shell.css';
import { lazy, type ReactNode, Suspense } from 'react';
import { Icon } from '../components/Icon';
import { ErrorNotice } from '../components/notices';
import { pageErrors } from '../state/activity';
import { useStore } from '../state/store';
import { ActivityBar } from './ActivityBar';
import { Boundary } from './Boundary';
import { EarlierRuns } from './EarlierRuns';
import { Home } from './Home';
import { useIntake } from './intake';
import { ThemeButton } from './ThemeButton';
import { UpdateNotice } from './UpdateNotice';
import { WorkButton } from './WorkButton';
import { route, WORKSPACE_IDS, WORKSPACES } from './workspaces';

const SCREENS = new Map(
  WORKSPACE_IDS.map((id) => {
    const View = lazy(async () => ({ default: (await WORKSPACES[id].load()).default.View }));
    return [id, <View key={id} />];
  }),
);

export function App(): ReactNode {
  const { open } = useStore(route);
  const dragging = useIntake();
  return (
    <>
      <header className="top-bar">
        <h1>
          <a href="#" aria-label="Credence">
            <img src="icon.svg" alt="" width="26" height="26" />
            <span className="wide-only">Credence</span>
          </a>
        </h1>
        <nav aria-label="Workspaces">
          {WORKSPACE_IDS.map((id) => (
            <a key={id} href={`#${id}`} aria-current={id === open ? 'page' : undefined}>
              {WORKSPACES[id].title}
            </a>
          ))}
        </nav>
        <p className="privacy hint">
          <Icon name="lock" /> Your data stays in this browser
        </p>
        <WorkButton />
        <ThemeButton />
      </header>
      <main className="stack">
        <ErrorNotice errors={pageErrors} />
        <UpdateNotice />
        <Boundary key={open}>
          <Suspense>{open ? SCREENS.get(open) : <Home />}</Suspense>
        </Boundary>
        <EarlierRuns workspace={open} />
        <ActivityBar />
      </main>
      {dragging && <div className="drop-anywhere" />}
    </>
  );
}
