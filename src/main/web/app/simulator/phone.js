// Runs the built mini-program in WeChat's component simulator, which compiles its templates with wcc.
// It stands in for the page stack and for `wx`. Requests go to a real Baton.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { once } = require('node:events');
const http = require('node:http');
const path = require('node:path');
const { text } = require('node:stream/consumers');
const { JSDOM } = require('jsdom');

const ROOT = path.resolve(__dirname, '../../../../../target/mini-program');
const WITHIN_MS = 20_000;

const { window } = new JSDOM('<body></body>');
Object.assign(globalThis, {
  window,
  document: window.document,
  CustomEvent: window.CustomEvent,
  Event: window.Event,
  TouchEvent: window.TouchEvent,
  HTMLElement: window.HTMLElement,
});
const simulate = require('miniprogram-simulate');

/** `native` replaces calls of `wx`, and `storageFile` keeps the phone's storage between runs. */
function startPhone({ baton, openid, storageFile, native = {} }) {
  const storage = existsSync(storageFile) ? JSON.parse(readFileSync(storageFile, 'utf8')) : {};
  const real = (url) => url.replace(/^(http|ws)s:\/\/[^/]+/, (_, scheme) => baton.replace('http', scheme));
  const [stack, loaded] = [[], new Map()];
  let app;

  function open(url) {
    const { pathname, searchParams } = new URL(url, 'page:/');
    const route = pathname.slice(1);
    if (!loaded.has(route)) loaded.set(route, simulate.load(path.join(ROOT, route), { rootPath: ROOT }));
    const page = simulate.render(loaded.get(route));
    page.attach(window.document.createElement('div'));
    Object.assign(page.instance, { route, options: Object.fromEntries(searchParams) });
    stack.push(page);
    page.instance.onLoad(page.instance.options);
    page.instance.onShow();
    page.instance.onReady();
  }
  const leave = (count) => stack.splice(-count).forEach((page) => page.instance.onUnload());

  /** Most of `wx` answers through the callbacks in its one argument. */
  const calls = {
    login: () => ({ code: `code-${openid}` }),
    navigateTo: ({ url }) => open(url),
    redirectTo: ({ url }) => [leave(1), open(url)],
    reLaunch: ({ url }) => [leave(stack.length), open(url)],
    navigateBack: () => leave(1),
    setNavigationBarTitle() {},
    setInnerAudioOption() {},
    requestSubscribeMessage() {},
    setKeepScreenOn() {},
    startLocationUpdateBackground() {},
    stopLocationUpdate() {},
    async request({ url, method, header, data }) {
      const sent = http
        .request(real(url), { method, headers: { 'Content-Type': 'application/json', ...header } })
        .end(data);
      const [answer] = await once(sent, 'response');
      return { statusCode: answer.statusCode, data: await text(answer) };
    },
    ...native,
  };
  const answering = (call) => (options) =>
    void Promise.resolve(options).then(call).then(options.success, options.fail).finally(options.complete);

  globalThis.wx = {
    ...Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, answering(call)])),
    env: { USER_DATA_PATH: '/usr' },
    getAppBaseInfo: () => ({ language: 'zh_CN' }),
    getAccountInfoSync: () => ({ miniProgram: { appId: process.env.APP_ID } }),
    getStorageSync: (name) => storage[name] ?? '',
    setStorageSync: (name, value) =>
      writeFileSync(storageFile, JSON.stringify(Object.assign(storage, { [name]: value }))),
    getFileSystemManager: () => ({ readdirSync: () => [] }),
    createInnerAudioContext: () => ({ play: () => console.log('PLAYS'), stop() {} }),
    onNetworkStatusChange() {},
    onAppShow() {},
    onLocationChange() {},
    offLocationChange() {},
    nextTick: setTimeout,
    connectSocket({ url, success }) {
      const socket = new window.WebSocket(real(url));
      const on = (event) => (listener) => socket.addEventListener(event, listener);
      setTimeout(success);
      return {
        onOpen: on('open'),
        onMessage: on('message'),
        onClose: on('close'),
        onError: on('error'),
        send: ({ data }) => socket.send(data),
        close: () => socket.close(),
      };
    },
  };
  Object.assign(globalThis, {
    App: (config) => (app = config),
    getApp: () => app,
    getCurrentPages: () => stack.map((page) => page.instance),
    Page: ({ data, ...methods }) => globalThis.Component({ data, methods }),
    // A mini-program has none, so the app must bring its own.
    AbortController: undefined,
  });
  require(path.join(ROOT, 'app.js'));
  app.onLaunch({});
  open('/pages/start');

  async function find(description, matches) {
    for (const end = Date.now() + WITHIN_MS; Date.now() < end; await simulate.sleep(50)) {
      const found = [...(stack.at(-1)?.dom.querySelectorAll('*') ?? [])].findLast(matches);
      if (found) return found;
    }
    throw new Error(
      `No ${description} on ${stack.at(-1)?.instance.route}: ${stack.at(-1)?.dom.textContent.replace(/\s+/g, ' ')}`,
    );
  }
  const fire = (element, type, detail = {}) =>
    element.__wxElement.triggerEvent(type, detail, { bubbles: true, composed: true });
  const isButton = ({ className, tagName }) =>
    tagName === 'WX-BUTTON' || (/press/.test(className) && !/disabled/.test(className));
  const button = (label) =>
    find(`button "${label}"`, (element) => isButton(element) && element.textContent.includes(label));

  return {
    see: (words) => find(`text ${words}`, ({ textContent }) => words.test(textContent)),
    tap: async (label, event = 'tap', detail) => fire(await button(label), event, detail),
    async tapBeside(words, label) {
      const isIt = (element) => isButton(element) && element.textContent.includes(label);
      const partsOf = (element) => [...element.querySelectorAll('*')];
      const row = await find(
        `row "${words}"`,
        (element) => element.textContent.includes(words) && partsOf(element).some(isIt),
      );
      fire(partsOf(row).find(isIt), 'tap');
    },
    async type(label, value) {
      const isInput = ({ tagName }) => /INPUT|TEXTAREA/.test(tagName);
      const field = await find(
        `field "${label}"`,
        (element) => element.textContent.includes(label) && [...element.querySelectorAll('*')].some(isInput),
      );
      fire([...field.querySelectorAll('*')].find(isInput), 'input', { value });
      await simulate.sleep(100);
    },
  };
}

module.exports = { startPhone };
