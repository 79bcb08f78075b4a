// Puts the phones on the page. Each name is a person whom the sample's sign-in knows.
import { rider, student } from './errands.js';
import { driver, passenger } from './rides.js';
import { shop } from './shop.js';

const PHONES = [
  ['student', '学生 Student', student],
  ['riderA', '骑手甲 Rider A', rider],
  ['riderB', '骑手乙 Rider B', rider],
  ['shop', '商家 Shop', shop],
  ['passenger', '乘客 Passenger', passenger],
  ['driverA', '司机甲 Driver A', driver],
  ['driverB', '司机乙 Driver B', driver],
];

/** A narrow screen shows only the chosen phone. */
function choose(name) {
  sessionStorage.setItem('baton.phone', name);
  document.querySelectorAll('.phone, .tabs button').forEach((each) => each.classList.toggle('chosen', [each.id, each.value].includes(name)));
}

for (const [name, title, build] of PHONES) {
  build(name, title);
  document.querySelector('.tabs').append(Object.assign(document.createElement('button'), { textContent: title, value: name, onclick: () => choose(name) }));
}
choose(sessionStorage.getItem('baton.phone') ?? 'student');

for (const race of document.querySelectorAll('[data-race]')) {
  race.onclick = () => document.querySelectorAll(`[id^=${race.dataset.race}] [data-action=ACCEPT]`).forEach((button) => button.click());
}
