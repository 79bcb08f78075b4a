// A client for Baton's public API. These are the habits that any app needs.

const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

export function client(token) {
  /** One key for each tap. A retry keeps it, so the step is taken once however often it is sent. */
  async function call(method, path, body) {
    const headers = {
      Authorization: `Bearer ${token}`,
      'Content-Type': 'application/json',
      'Idempotency-Key': crypto.getRandomValues(new Uint32Array(4)).join('-'),
    };
    for (let attempt = 1; ; attempt++) {
      const response = await fetch(`/api/v1${path}`, { method, headers, body: JSON.stringify(body) }).catch(() => null);
      const passing = !response || response.status === 429 || response.status >= 500;
      if (passing && attempt < 4) {
        await pause(Number(response?.headers.get('Retry-After') ?? attempt));
        continue;
      }
      const answer = (await response?.json()) ?? { detail: '网络不通 No connection' };
      if (!response?.ok) throw new Error(answer.detail);
      return answer;
    }
  }

  /** Keeps the id of the last item, and so misses nothing across a reconnection. */
  function listen(onFrame, after) {
    const socket = new WebSocket(`${location.origin.replace('http', 'ws')}/api/v1/socket`);
    socket.onopen = () => socket.send(JSON.stringify({ token, after }));
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      after = frame.id ?? after;
      onFrame(frame);
    };
    // 4401 asks for a new token, which another try with this one cannot mend.
    socket.onclose = ({ code }) => code !== 4401 && pause(2).then(() => listen(onFrame, after));
  }

  return { get: (path) => call('GET', path), post: (path, body) => call('POST', path, body), listen };
}
