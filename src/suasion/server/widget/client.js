// Requests to the server. A failure has the HTTP `status`, or none if there was no answer.

const ANSWER_MS = 20_000;
const SILENCE_MS = 130_000; // Longer than the server's default deadline for a reply.

function failure(status, body) {
  return Object.assign(new Error(body?.error?.message ?? `the server answered ${status}`), { status });
}

/** A GET if there is no `body`. With `onText`, the reply is streamed to it. `giveUp` can end it early. */
async function request(url, token, { body, key, onText, giveUp = new AbortController() } = {}) {
  let timer;
  const allow = (ms) => {
    clearTimeout(timer);
    timer = setTimeout(() => giveUp.abort(), ms);
  };
  try {
    allow(ANSWER_MS);
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: {
        Authorization: `Bearer ${token}`,
        ...(body && { "Content-Type": "application/json" }),
        ...(key && { "Idempotency-Key": key }),
      },
      body: body && JSON.stringify(onText ? { ...body, stream: true } : body),
      signal: giveUp.signal,
    });
    if (!response.ok) throw failure(response.status, await response.json().catch(() => null));
    if (!onText) return await response.json();
    for await (const [event, data] of serverEvents(response, () => allow(SILENCE_MS))) {
      if (event === "text") onText(data.text);
      if (event === "reply") return data;
      if (event === "error") throw failure(undefined, data);
    }
    throw new Error("the reply was cut off");
  } finally {
    clearTimeout(timer);
  }
}

// EventSource can neither POST nor send a token.
async function* serverEvents(response, beforeWaiting) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    beforeWaiting();
    const { done, value } = await reader.read();
    if (done) return;
    const blocks = (rest + value).split("\n\n");
    rest = blocks.pop();
    for (const block of blocks) {
      const found = block.match(/^event: (\w+)\ndata: (.*)$/s);
      if (found) yield [found[1], JSON.parse(found[2])];
    }
  }
}
