// Talking to the server.

/** A query string of the values that are set. */
export const query = (values) =>
  new URLSearchParams(Object.entries(values).filter(([, value]) => value != null && value !== ""));

/** crypto.randomUUID is missing on pages served without HTTPS. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

async function request(path, options) {
  const response = await fetch(`/v1${path}`, options).catch(() => {
    throw new Error("The server is not answering. Check your connection and try again.");
  });
  if (response.status === 401) location.reload(); // The page then says how to sign in.
  if (response.ok) return response;
  const failure = await response.json().catch(() => null);
  throw new Error(failure?.error?.message ?? `The server answered ${response.status}. Try again.`);
}

const write = (method, path, body, key) =>
  request(path, {
    method,
    body: JSON.stringify(body),
    headers: { "content-type": "application/json", ...(key && { "idempotency-key": key }) },
  });

export const get = async (path, values = {}) => (await request(`${path}?${query(values)}`)).json();
export const post = async (path, body = {}, key) => (await write("POST", path, body, key)).json();
export const put = async (path, body) => (await write("PUT", path, body)).json();
export async function upload(path, values, file) {
  const options = { method: "POST", body: file, headers: { "content-type": "text/csv" } };
  return (await request(`${path}?${query(values)}`, options)).json();
}

export const conversationPath = (id) => `/conversations/${encodeURIComponent(id)}`;

/** Asks for a reply, gives `onText` each piece as it arrives, and returns the whole. */
export async function stream(path, body, key, onText) {
  const response = await write("POST", path, { ...body, stream: true }, key);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const events = (unread + chunk.value).split("\n\n");
    unread = events.pop();
    for (const event of events) {
      const [, name, json] = event.match(/^event: (\w+)\ndata: (.*)$/s) ?? [];
      if (name === "text") onText(JSON.parse(json).text);
      if (name === "reply") return JSON.parse(json);
      if (name === "error") throw new Error(JSON.parse(json).error.message);
    }
  }
  throw new Error("The reply was cut off. Send the message again.");
}

/** Calls `onChange` whenever `load` gives something other than it last did, until `signal` aborts. */
export function watch(load, onChange, { first, seconds = 3, signal } = {}) {
  let seen = JSON.stringify(first);
  let latest = 0;
  async function check() {
    const mine = ++latest;
    const value = await load();
    const text = JSON.stringify(value);
    if (mine !== latest || signal?.aborted || text === seen) return;
    seen = text;
    onChange(value);
  }
  async function poll() {
    if (signal?.aborted) return;
    await check().catch(console.warn); // The next round may do better.
    setTimeout(poll, seconds * 1000);
  }
  setTimeout(poll, first === undefined ? 0 : seconds * 1000);
  return check;
}
