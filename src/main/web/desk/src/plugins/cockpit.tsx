// Where the desk's pages hang in Cockpit.
import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { readOrderOfInstance } from '../api/cockpit';
import { ONCE, queries } from '../api/queries';
import { currentSession, forgetSession } from '../api/session';
import { DispatchPage } from '../dispatch/DispatchPage';
import { OrderPage } from '../orders/OrderPage';
import { SearchPage } from '../orders/SearchPage';
import { OpenReview, REVIEW_TAB, ReviewTab } from '../review/ReviewTab';
import { setViewer } from '../review/viewer';
import { SetupPage } from '../setup/SetupPage';
import { language, t } from '../texts';
import { Boundary } from '../ui/Boundary';
import { StaleWarning } from '../ui/StaleWarning';
import { Frame } from './Frame';
import { mounting } from './mount';

const address = () => new URL(location.hash.slice(1), location.origin);
const lastSegment = () => decodeURIComponent(address().pathname.split('/').at(-1) ?? '');

function route(path: string, page: () => ReactNode) {
  const mounted = mounting(() => {
    // Someone else may have signed in since the last page.
    forgetSession();
    queries.clear();
    return <Frame>{page()}</Frame>;
  });
  return { id: `baton${path}`, pluginPoint: 'cockpit.route', properties: { path }, ...mounted };
}

function InstanceOrder({ id }: { id: string }) {
  const { data } = useSuspenseQuery({ queryKey: ['instance', id], queryFn: () => readOrderOfInstance(id), ...ONCE });
  return data ? (
    <>
      <StaleWarning />
      <OrderPage orderNo={data} />
    </>
  ) : (
    <p className="quiet">{t.common.hasNoOrder}</p>
  );
}

/** Camunda's page of tasks needs to see every campus. The Dispatch page has this person's. */
async function leaveWhatIsForbidden() {
  if (address().pathname === '/tasks' && (await currentSession()).campusIds.length > 0) location.replace('#/dashboard');
}
addEventListener('hashchange', () => void leaveWhatIsForbidden());

export default [
  route('/dashboard', () => <DispatchPage />),
  route('/desk/orders', () => <SearchPage query={address().searchParams} />),
  route('/desk/orders/:orderNo', () => <OrderPage orderNo={lastSegment()} />),
  route('/desk/setup/:section', () => <SetupPage section={lastSegment()} />),
  route('/desk/review/:process', () => <OpenReview process={lastSegment()} />),
  {
    id: 'baton-heat',
    pluginPoint: 'cockpit.processDefinition.diagram.plugin',
    render: setViewer,
    unmount: () => setViewer(undefined),
  },
  {
    id: REVIEW_TAB,
    pluginPoint: 'cockpit.processDefinition.runtime.tab',
    properties: { label: t.common.review },
    ...mounting(({ processDefinitionId }: { processDefinitionId: string }) => (
      <div className="desk review" lang={language}>
        <Boundary>
          <ReviewTab definitionId={processDefinitionId} />
        </Boundary>
      </div>
    )),
  },
  {
    id: 'baton-order',
    pluginPoint: 'cockpit.processInstance.runtime.tab',
    priority: 1000,
    properties: { label: t.common.order },
    ...mounting(({ processInstanceId }: { processInstanceId: string }) => (
      <div className="desk" lang={language}>
        <Boundary>
          <InstanceOrder id={processInstanceId} />
        </Boundary>
      </div>
    )),
  },
  {
    id: 'baton-navigation',
    pluginPoint: 'cockpit.navigation',
    priority: 1000,
    properties: { checkActive: (url: string) => /#\/(dashboard|desk)/.test(url) },
    ...mounting(() => {
      // Camunda's own pages need the role too.
      currentSession(true).then(leaveWhatIsForbidden, () => {});
      return <a href="#/dashboard">调度 Dispatch</a>;
    }),
  },
];
