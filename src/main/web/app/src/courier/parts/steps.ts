// A courier's steps. Each waits on the phone with its true time until Baton has it.
import { createIntents, type Intent, type Intents, Refusal, type Schemas } from '@baton/client';
import { clientWith, courier, readOrdersAgain } from '../../api/people';
import { nowAsText } from '../../api/profile';
import { store } from '../../api/store';
import { type Errand, type Ride, routeOf } from '../../shared/orders';
import { t } from '../../texts';
import { showNews } from '../../ui/news';
import { sendPoints } from './points';

/** Long enough for an answer on a working connection, so that a wrong code shows in its own form. */
const WAIT_FOR_ANSWER_MS = 2500;

export type Message = Schemas['ErrandMessage'] | Schemas['RideMessage'];

const queues = new Map<string, Intents>();

/** The steps of whoever used this phone before wait for them, and never go under another's name. */
export function queue(): Intents {
  const id = courier.id();
  const client = clientWith((renew) =>
    courier.id() === id ? courier.session.token(renew) : Promise.reject(new Refusal(401)),
  );
  if (!queues.has(id))
    queues.set(
      id,
      createIntents(client, {
        store,
        user: id,
        // A fare is checked against the points that Baton has at FINISH.
        beforeSending: async (step) => messageOf(step).name === 'FINISH' && sendPoints(),
        // While steps wait, the screens show them from the queue.
        onChange: () => void (queue().waiting().length === 0 && readOrdersAgain(courier)),
      }),
    );
  return queues.get(id) as Intents;
}

/** With the time of the assignment, since an order can come back to a courier. */
const nameOf = (order: Errand | Ride, step: string) =>
  `${step} ${order.orderNo} ${order.stages.find(({ status }) => status === 'ACCEPTED' || status === 'AWAIT_CAR')?.at}`;

export const stepOf = (order: Errand | Ride, step: string) =>
  queue()
    .all()
    .find(({ name }) => name === nameOf(order, step));

/** As far as this phone knows. Baton may not have it yet. */
export const hasTaken = (order: Errand | Ride, step: string) =>
  ['waiting', 'done'].includes(stepOf(order, step)?.state ?? '');

export const messageOf = (step: Intent) => step.body as Message & { occurredAt?: string };

interface Options {
  photo?: string;
  /** Tells apart steps that may be taken more than once. */
  occasion?: string;
}

/** Throws if Baton refuses at once. A correction keeps the time of the step that it corrects. */
export async function takeStep(order: Errand | Ride, message: Message, { photo, occasion = '' }: Options = {}) {
  const name = nameOf(order, message.name + occasion);
  const earlier = stepOf(order, message.name + occasion);
  const body = {
    ...message,
    occurredAt: (earlier && messageOf(earlier).occurredAt) ?? nowAsText(),
  } as Schemas['ErrandMessage'];
  const answer = queue().send(name, routeOf(order) as '/errands/{orderNo}/messages', {
    params: { orderNo: order.orderNo },
    body,
    photo,
  });
  try {
    const answered = await Promise.race([answer, new Promise((resolve) => setTimeout(resolve, WAIT_FOR_ANSWER_MS))]);
    if (!answered) showNews(t.courier.stepIsKept);
  } catch (error) {
    // The courier has seen this refusal. One that corrects a step from a dead spot stays, for its time.
    if (!earlier) queue().dismiss(name);
    throw error;
  }
}

export type Stage = 'fetch' | 'deliver' | 'approach' | 'wait' | 'drive' | 'sent';

export function stageOf(order: Errand | Ride): Stage {
  if (['RELEASE', 'DELIVER', 'FINISH', 'NO_SHOW'].some((step) => hasTaken(order, step))) return 'sent';
  if ('type' in order) return order.status === 'PICKED' || hasTaken(order, 'PICKUP') ? 'deliver' : 'fetch';
  if (order.status === 'IN_SERVICE' || hasTaken(order, 'START')) return 'drive';
  return order.arrivedAt || hasTaken(order, 'ARRIVE') ? 'wait' : 'approach';
}
