// A risk check of your own, on Camunda's stock client.
//   npm install camunda-external-task-client-js
//   BATON=http://localhost:8080 BATON_KEY=bsk_... node worker.mjs
import { Client, Variables, logger } from 'camunda-external-task-client-js';

const client = new Client({
  baseUrl: `${process.env.BATON}/engine-rest`,
  interceptors: (config) => ({
    ...config,
    headers: { ...config.headers, Authorization: `Bearer ${process.env.BATON_KEY}` },
  }),
  asyncResponseTimeout: 30_000,
  use: logger,
});

// Your rule goes here. It may be asked twice about one order.
async function isTrusted({ goodsFen }) {
  return goodsFen <= 50_000;
}

client.subscribe('risk-check', async ({ task, taskService }) => {
  try {
    const outcome = (await isTrusted(task.variables.getAll())) ? 'APPROVE' : 'REJECT';
    await taskService.complete(task, new Variables().set('outcome', outcome));
  } catch (error) {
    // With no retries left, a dispatcher decides.
    const retries = (task.retries ?? 3) - 1;
    await taskService.handleFailure(task, { errorMessage: error.message, retries, retryTimeout: 5_000 }).catch(() => {});
  }
});
