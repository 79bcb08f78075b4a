import type { HttpResponse, Store, Transport } from '@baton/client';

import Taro from '@tarojs/taro';

export const baseUrl: string = BATON_URL;

export const phonesLanguage = (): string => Taro.getAppBaseInfo().language;

// Each reading of WeChat's storage blocks, and nothing else writes to it.
const entries = new Map<string, string | null>();

export const phonesStorage: Store = {
  getItem(name) {
    if (!entries.has(name)) entries.set(name, Taro.getStorageSync<string>(name) || null);
    return entries.get(name) ?? null;
  },
  setItem(name, value) {
    Taro.setStorageSync(name, value);
    entries.set(name, value);
  },
};

export const onSignalBack = (resume: () => void): void => {
  Taro.onNetworkStatusChange(({ isConnected }) => isConnected && resume());
  Taro.onAppShow(resume);
};

function answerOf(status: number, text: string): HttpResponse {
  try {
    return { status, body: status === 204 ? undefined : JSON.parse(text) };
  } catch (notJson) {
    if (status < 400) throw notJson;
    return { status, body: undefined };
  }
}

export const transport: Transport = {
  async send({ method, url, headers: header, json, file, download }) {
    if (typeof file === 'string') {
      const { statusCode, data } = await Taro.uploadFile({ url, header, name: 'file', filePath: file });
      return answerOf(statusCode, data);
    }
    if (download) {
      const { statusCode, tempFilePath } = await Taro.downloadFile({ url, header });
      return { status: statusCode, body: statusCode < 400 ? tempFilePath : undefined };
    }
    const { statusCode, data } = await Taro.request<string>({
      url,
      header,
      method: method as 'GET',
      data: JSON.stringify(json),
      dataType: 'text',
      timeout: 30_000,
    });
    return answerOf(statusCode, data);
  },

  connect(url, on) {
    const task = Taro.connectSocket({ url: url.replace(/^http/, 'ws') });
    task.then(
      (socket) => {
        socket.onOpen(() => on.open());
        socket.onMessage<string>(({ data }) => on.text(data));
        socket.onClose(() => on.close());
        socket.onError(() => on.close());
      },
      () => on.close(),
    );
    const withSocket = (act: (socket: Taro.SocketTask) => void) => void task.then(act, () => {});
    return {
      send: (data) => withSocket((socket) => socket.send({ data })),
      close: () => withSocket((socket) => socket.close({})),
    };
  },

  // A key need only differ from this person's others, and WeChat's secure source cannot be read at once.
  newKey: () =>
    [Date.now(), Math.random() * 2 ** 52, Math.random() * 2 ** 52]
      .map((part) => Math.floor(part).toString(36))
      .join('-'),
};
