// One conversation. The server holds it; the tab holds only its token and what the server does not show yet.
//
// The outbox keeps its order by sending an entry only once the conversation, as read back, shows the one before.
// No entry waits for a reply: which turn may overtake which is the server's to decide.

const RETRY_MS = [2_000, 6_000, 20_000];
const POLL_MS = { forReceipt: 100, forReply: 2_000, otherwise: 10_000 };

const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** What tells this browser from others, so that a visitor's offers and stop hold in their other tabs. */
function visitorId() {
  const slot = "suasion visitor";
  try {
    if (!/^[\d-]{7,43}$/.test(localStorage.getItem(slot))) localStorage.setItem(slot, randomId());
    return localStorage.getItem(slot) ?? undefined;
  } catch {} // Where storage is blocked, each conversation stands alone.
}

/** The server drops some spaces and broken characters from a message. */
const legible = (text) => text.replace(/[\s\p{C}?\ufffd]/gu, "");

/** The turn that holds a sent entry, if any does. Another tab may be writing in the same conversation. */
function turnOf({ text, offer, after }, { messages }) {
  const sent = legible(text ?? `✓ ${offer}`);
  return messages.find((one) => one.role === "customer" && one.turn > after && legible(one.text) === sent)?.turn;
}

/** Names the yes that was given in this conversation and stands. One to the next step has no offer. */
const yesIn = ({ accepted, accepted_here }) => (accepted_here ? (accepted?.id ?? "") : null);

class Chat {
  conversation = null;
  /** The request that awaits a reply: its outbox `entry` if any, its `turn` once stored, and the `draft` so far. */
  asking = null;
  /** What is wrong: a key of the words as `word`, or the server's holding message as `text`. */
  trouble = null;
  #tries = 0;
  #timer;
  #connecting = false;
  #reading;

  constructor(settings, onChange, emit) {
    Object.assign(this, { settings, onChange, emit });
    // Named apart, so that a page for anonymous visitors never shows a signed-in customer's conversation.
    this.slot = ["suasion", settings.server, settings.token ? "" : settings.key, settings.campaign].join(" ");
    this.saved = { outbox: [] };
    try {
      this.saved = JSON.parse(sessionStorage.getItem(this.slot)) ?? this.saved;
    } catch {} // Where storage is blocked, the chat works until a reload.
  }

  save(changes) {
    Object.assign(this.saved, changes);
    try {
      sessionStorage.setItem(this.slot, JSON.stringify(this.saved));
    } catch {}
    this.onChange();
  }

  /** What the customer has done that the server's copy does not show yet. */
  get unsent() {
    return this.conversation ? this.saved.outbox : []; // Until then, it may be another customer's.
  }

  /** `entry` is a message's `{text}`, or an acceptance's `{offer}`. */
  send(entry) {
    this.save({ outbox: [...this.saved.outbox, { ...entry, key: randomId() }] });
    this.run();
  }

  run() {
    this.#tries = 0;
    this.#work();
  }

  async leaveContact(contact) {
    try {
      await this.#act("/contact", { body: { contact } });
      await this.#read();
      if (!this.unsent.length) this.trouble = null;
    } catch (error) {
      this.#fail(error);
    }
    this.#rest();
  }

  /** Start whatever can go now. */
  async #work() {
    if (this.#connecting) return;
    clearTimeout(this.#timer);
    if (!this.conversation) {
      this.#connecting = true;
      await this.#connect().catch((error) => this.#fail(error));
      this.#connecting = false;
      if (!this.conversation) return this.#rest();
    }
    const { agent, pending, messages } = this.conversation;
    const [next] = this.unsent;
    if (this.asking && (this.asking.turn === undefined || !next)) return this.#rest();
    if (next || (agent && (pending || !messages.length))) return this.#answer(next);
    this.trouble = null;
    this.#rest();
  }

  /** Whether something waits only for proof that the request before it is stored. */
  get #blocked() {
    return Boolean(this.asking) && this.unsent.some((entry) => entry !== this.asking.entry);
  }

  /** Draw, and plan the next step. */
  #rest() {
    this.onChange();
    clearTimeout(this.#timer);
    const { conversation, asking, trouble } = this;
    if (trouble?.final || conversation?.agent === false) return;
    const later = (ms, step) => (this.#timer = setTimeout(step, ms));
    if (!asking && trouble?.retry && this.#tries < RETRY_MS.length) {
      return later(RETRY_MS[this.#tries], () => (this.#tries++, this.#work()));
    }
    if (!conversation) return;
    // A team member may step in at any time, and in suggest mode writes every reply.
    const due = asking || conversation.pending || conversation.waiting || conversation.messages.at(-1)?.role !== "agent";
    const usual = due ? POLL_MS.forReply : POLL_MS.otherwise;
    later(this.#blocked ? Math.min(POLL_MS.forReceipt * (2 ** asking.looks - 1), usual) : usual, () => this.#poll());
  }

  async #poll() {
    if (this.#blocked) this.asking.looks++;
    else if (document.hidden) return this.#rest();
    try {
      await this.#read();
    } catch (error) {
      if (error.status === 401) this.#fail(error);
      return this.#rest(); // The customer asked for nothing, so there is nothing else to tell them.
    }
    const back = this.trouble?.retry && (this.unsent.length || !this.conversation.pending);
    this.#blocked || back ? this.#work() : this.#rest();
  }

  /** Send an entry or, with none, ask for the last turn's reply. */
  async #answer(entry) {
    // Its turn is stored, and goes on without us. Kept open, six would use up the browser's connections.
    this.asking?.giveUp.abort();
    const asking = (this.asking = { entry, draft: "", looks: 0, giveUp: new AbortController() });
    if (entry) entry.after ??= this.conversation.messages.at(-1)?.turn ?? -1;
    this.#place(asking);
    this.save();
    this.#rest();
    let reply, failed;
    try {
      reply = await this.#post(asking);
      await this.#read();
    } catch (error) {
      failed = error;
    }
    if (this.asking !== asking) return;
    this.asking = null;
    if (failed) {
      this.#fail(failed);
      return this.#rest();
    }
    this.trouble = null;
    // A press that was refused, or that repeats an earlier one, adds no turn.
    if (!reply?.held) this.save({ outbox: this.unsent.filter((other) => other !== entry) });
    const [next] = this.unsent;
    if (next ? next !== entry : entry && !reply?.held && this.conversation.pending) return this.#work();
    if (reply?.held) this.#note({ text: reply.text, retry: true }, { held: reply.held, message: reply.text });
    this.#rest();
  }

  #post(asking) {
    const { entry, giveUp } = asking;
    if (entry?.offer) return this.#act("/accept", { body: { offer: entry.offer }, giveUp });
    const onText = (piece) => {
      asking.draft += piece;
      this.trouble = null;
      this.onChange();
    };
    return this.#ask(entry ? "/messages" : "/reply", { body: { text: entry?.text }, key: entry?.key, onText, giveUp });
  }

  #act(path, options) {
    return this.#ask(path, options).catch((error) => {
      if (error.status !== 409) throw error; // The offer or hand-off has closed, as the conversation will show.
    });
  }

  /** Only the latest read is shown, so that an old answer never overwrites a newer one. The others end with it. */
  #read() {
    this.#reading?.giveUp.abort();
    const reading = (this.#reading = { giveUp: new AbortController() });
    const ifLatest = (then) => (result) => (this.#reading === reading ? then(result) : this.#reading.done);
    return (reading.done = this.#ask("", reading).then(
      ifLatest((conversation) => this.#show(conversation)),
      ifLatest((error) => Promise.reject(error)),
    ));
  }

  #ask(path, options) {
    return request(`${this.settings.server}v1/conversations/${this.saved.id}${path}`, this.saved.token, options);
  }

  async #connect() {
    const { server, token: given, key, campaign, language } = this.settings;
    const post = (path, token, body) => request(`${server}v1/${path}`, token, { body });
    const start = async (token) => {
      const conversation = await post("conversations", token, { opening: false, language, visitor: visitorId() });
      const fresh = conversation.id !== this.saved.id;
      this.save({ token, id: conversation.id, ...(fresh && { outbox: [], told: "continue", yes: yesIn(conversation) }) });
      this.emit("ready", { conversationId: conversation.id, status: conversation.status, agent: conversation.agent });
      if (!conversation.agent) this.emit("noagent", { conversationId: conversation.id });
      this.#show(conversation);
    };
    const earlier = this.saved.token;
    if (given) {
      const resume = earlier && earlier !== given && (await post("tokens/resume", given, { token: earlier })).resume;
      return start(resume ? earlier : given);
    }
    try {
      if (earlier) return await start(earlier);
    } catch (error) {
      if (error.status !== 401) throw error;
    }
    this.save({ token: (await post("tokens", key, { campaign })).token });
    return start(this.saved.token);
  }

  /** Note the request's turn, if the conversation shows it. The opening has no message until it has words. */
  #place(asking) {
    const { messages, pending } = this.conversation;
    const last = messages.at(-1)?.turn ?? (pending ? 0 : undefined);
    asking.turn ??= asking.entry ? turnOf(asking.entry, this.conversation) : last;
  }

  #show(conversation) {
    this.conversation = conversation;
    if (this.asking) this.#place(this.asking);
    const { id: conversationId, status, accepted: offer } = conversation;
    const { told, yes: earlier } = this.saved; // Saved, so that a reload does not report them again.
    const yes = yesIn(conversation);
    const outbox = this.unsent.filter((entry) => turnOf(entry, conversation) === undefined);
    if (this.asking && this.trouble?.word === "unsent" && !outbox.length) this.trouble = null;
    this.save({ outbox, told: status, yes });
    if (yes !== null && yes !== earlier) this.emit("accepted", { conversationId, offer });
    if (status !== told && ["handoff", "stop"].includes(status)) this.emit(status, { conversationId });
  }

  #fail({ status, message }) {
    const refused = status >= 400 && status < 500 && status !== 429;
    const trouble = refused
      ? { word: this.conversation ? "expired" : "unavailable", final: true }
      : { word: status === 429 ? "slow" : this.unsent.length ? "unsent" : "offline", retry: true };
    if (refused) console.error(`Suasion: ${message}`);
    this.#note(trouble, { status: status ?? null, message });
  }

  #note(trouble, detail) {
    this.trouble = trouble;
    if (!this.#tries) this.emit("error", { conversationId: this.conversation?.id ?? null, ...detail });
  }
}
