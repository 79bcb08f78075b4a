// Where the desk's pages hang in Cockpit.
import { engine, get } from './api.js';
import { dispatchPage } from './dispatch.js';
import { fault, fill, h } from './dom.js';
import { frame } from './frame.js';
import { wipe } from './heat.js';
import { orderView } from './order.js';
import { REVIEW_TAB, openReview, reviewTab } from './review.js';
import { searchPage } from './search.js';
import { setupPage } from './setup.js';
import { t } from './words.js';

const address = () => new URL(location.hash.slice(1), location.origin);
const lastSegment = () => decodeURIComponent(address().pathname.split('/').pop());

const route = (path, page) => ({
  id: `baton${path}`,
  pluginPoint: 'cockpit.route',
  properties: { path },
  render: (node) => node.append(frame(page)),
});

/** A refund or a ticket has a key of its own, and names its order in a variable. */
async function orderOf(instanceId) {
  const [instance, variables] = await Promise.all([
    engine('GET', `/process-instance/${instanceId}`),
    engine('GET', `/process-instance/${instanceId}/variables`),
  ]);
  return variables.orderNo?.value ?? instance.businessKey;
}

/** Not Promise.withResolvers, which browsers from before 2024 lack. */
function later() {
  const pending = {};
  pending.promise = new Promise((resolve) => (pending.resolve = resolve));
  return pending;
}

/** Cockpit hands its diagram to one plugin, and another draws the tab. */
let diagram = later();

export default [
  route('/dashboard', dispatchPage),
  route('/desk/orders', () => searchPage(address().searchParams)),
  route('/desk/orders/:orderNo', () => orderView(lastSegment())),
  route('/desk/setup/:section', () => setupPage(lastSegment())),
  route('/desk/review/:process', () => openReview(lastSegment())),
  {
    id: 'baton-heat',
    pluginPoint: 'cockpit.processDefinition.diagram.plugin',
    render: (viewer) => diagram.resolve(viewer),
    unmount: () => (diagram = later()),
  },
  {
    id: REVIEW_TAB,
    pluginPoint: 'cockpit.processDefinition.runtime.tab',
    properties: { label: t('复盘', 'Review') },
    async render(node, { processDefinitionId }) {
      const tab = node.appendChild(h('div', { class: 'desk review' }));
      fill(tab, await reviewTab(processDefinitionId, diagram.promise).catch(fault));
    },
    unmount: () => diagram.promise.then(wipe),
  },
  {
    id: 'baton-navigation',
    pluginPoint: 'cockpit.navigation',
    priority: 1000,
    properties: { checkActive: (url) => /#\/(dashboard|desk)/.test(url) },
    render(node) {
      node.append(h('a', { href: '#/dashboard' }, '调度 Dispatch'));
      // Camunda's own pages need the role too.
      get('/me').catch(() => {});
    },
  },
  {
    id: 'baton-order',
    pluginPoint: 'cockpit.processInstance.runtime.tab',
    priority: 1000,
    properties: { label: t('订单', 'Order') },
    render: async (node, { processInstanceId }) =>
      node.append(h('div', { class: 'desk' }, orderView(await orderOf(processInstanceId)))),
  },
];
