// Shows where the order or ticket of the last action stands on its diagram.

const ENDINGS = { COMPLETED: 'End_Completed', CANCELLED: 'Stage_Cancellation', FAILED: 'Stage_Failure' };
const ELEMENTS = {
  errand: {
    CREATED: 'Stage_Payment', AWAITS_MERCHANT: 'Stage_Merchant', PAID: 'Stage_Acceptance', ACCEPTED: 'Stage_Pickup',
    PICKED: 'Stage_Delivery', DELIVERED: 'Stage_Settlement', ...ENDINGS,
  },
  ride: {
    DISPATCHING: 'Stage_Dispatch', AWAIT_CAR: 'Stage_Arrival', IN_SERVICE: 'Stage_Trip', IN_REVIEW: 'Stage_Fare',
    AWAIT_PAYMENT: 'Stage_Payment', ...ENDINGS,
  },
  print: {
    PENDING: 'Task_AwaitPrinter', SENT: 'Task_AwaitProof', UNKNOWN: 'Task_ResolveUnknownPrint', CONFIRMED: 'End_Printed',
    NOT_PRINTED: 'End_NotPrinted',
  },
};

const figure = document.querySelector('.diagram');
const places = new Map();
const drawings = new Map();
let followed = sessionStorage.getItem('baton.followed');

async function drawingOf(process) {
  if (!drawings.has(process)) {
    const svg = await (await fetch(`diagrams/${process}.svg`)).text();
    drawings.set(process, new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement);
  }
  return drawings.get(process);
}

async function draw() {
  const { process, place } = places.get(followed) ?? { process: 'errand' };
  const drawing = await drawingOf(process);
  drawing.querySelectorAll('[data-element-id]').forEach((element) => element.classList.toggle('here', element.dataset.elementId === ELEMENTS[process][place]));
  figure.querySelector('figcaption').textContent = place ? followed : '';
  figure.querySelector('div').replaceChildren(drawing);
}

/** While the server is away the diagram stays as it is. */
const redraw = () => draw().catch(() => {});

export function showPlace(process, number, place) {
  places.set(number, { process, place });
  if (number === followed) redraw();
}

export function follow(number) {
  if (!number) return;
  followed = number;
  sessionStorage.setItem('baton.followed', number);
  redraw();
}

redraw();
