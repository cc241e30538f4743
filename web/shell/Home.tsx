import type { ReactNode } from 'react';
import { Button } from '../components/Button';
import { DropZone } from '../components/DropZone';
import { EmptyState } from '../components/layout';
import { pageErrors, perform } from '../state/activity';
import { receiveFiles } from './intake';
import { openWorkspace, WORKSPACE_IDS, type WorkspaceId, WORKSPACES } from './workspaces';

async function trySample(id: WorkspaceId): Promise<void> {
  const workspace = await perform('Opening', pageErrors, () => openWorkspace(id));
  await workspace?.runSample();
}

export function Home(): ReactNode {
  return (
    <div className="home">
      <EmptyState
        title="Judge content, and know how sure you can be"
        lead="Fuse assessors’ labels, classify web spam and verify authorship. Everything runs in this browser: your data is never uploaded."
      >
        <DropZone
          large
          folders
          prompt="Drop votes, a table or texts anywhere on this page, or paste them"
          onFiles={receiveFiles}
        />
      </EmptyState>
      <div className="columns">
        {WORKSPACE_IDS.map((id) => {
          const { title, question, offer } = WORKSPACES[id];
          return (
            <section key={id} className="card stack" aria-label={title}>
              <a href={`#${id}`}>{title}</a>
              <h2>{question}</h2>
              <p className="muted">{offer}</p>
              <div>
                <Button onClick={() => trySample(id)}>Try the {title} sample</Button>
              </div>
            </section>
          );
        })}
      </div>
    </div>
  );
}
