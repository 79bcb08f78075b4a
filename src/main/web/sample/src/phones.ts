// Shows the real apps side by side, each signed in as one of the sample's people.
import { partOf, post } from './page';
import { surround } from './surroundings';

/** With how many metres north of the passenger each begins. */
const PHONES = [
  ['student', '学生 Student', 0],
  ['shop', '商家 Shop', 0],
  ['riderA', '骑手 Rider A', 0],
  ['riderB', '骑手 Rider B', 0],
  ['driverA', '司机 Driver A', -600],
  ['driverB', '司机 Driver B', -700],
] as const;

/** A narrow screen shows one app, at its full size. */
function choose(name: string) {
  sessionStorage.setItem('baton.phone', name);
  document
    .querySelectorAll<HTMLElement>('[data-phone]')
    .forEach((part) => part.classList.toggle('chosen', part.dataset.phone === name));
}

function addPhone([name, title, metersNorth]: (typeof PHONES)[number], code?: string) {
  const phone = partOf('section', partOf<HTMLTemplateElement>('template').content.cloneNode(true) as DocumentFragment);
  const tab = Object.assign(document.createElement('button'), {
    textContent: title.replace(' ', '\n'),
    onclick: () => choose(name),
  });
  phone.dataset.phone = tab.dataset.phone = name;
  partOf('h2', phone).textContent = title;
  const frame = Object.assign(partOf<HTMLIFrameElement>('iframe', phone), {
    name,
    title,
    src: `/app/#/pages/start?link=${code}`,
  });
  surround(frame, partOf('input', phone), metersNorth);
  partOf('nav').append(tab);
  partOf('main').append(phone);
}

/** What the shop's stand-in printer has printed last. */
function showPaper() {
  const paper = Object.assign(document.createElement('details'), { hidden: true });
  const [title, text] = [document.createElement('summary'), document.createElement('pre')];
  title.textContent = '打印机 Printer';
  paper.append(title, text);
  partOf('section[data-phone=shop]').append(paper);
  const look = async () => {
    text.textContent = await (await fetch('ticket')).text();
    paper.hidden = !text.textContent;
  };
  setInterval(() => void look().catch(() => {}), 2000);
}

/** A race needs both phones to show an offer. */
function offerRace(button: HTMLButtonElement) {
  const claims = () =>
    [...document.querySelectorAll<HTMLIFrameElement>(`iframe[name^=${button.dataset.race}]`)].map((frame) =>
      frame.contentDocument?.querySelector<HTMLElement>('.offer .primary'),
    );
  button.onclick = () => claims().forEach((claim) => claim?.click());
  setInterval(() => (button.disabled = !claims().every(Boolean)), 300);
}

async function start() {
  const codes = (await (await post('phones')).json()) as Record<string, string>;
  PHONES.forEach((phone) => addPhone(phone, codes[phone[0]]));
  showPaper();
  choose(sessionStorage.getItem('baton.phone') ?? 'student');
  document.querySelectorAll<HTMLButtonElement>('[data-race]').forEach(offerRace);
}

start().catch(() => (partOf('main').textContent = '连不上 Baton，请刷新。Baton cannot be reached; reload this page.'));
