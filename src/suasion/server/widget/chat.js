// One conversation. The server holds it; the tab holds only its token and what has not been answered yet.

const RETRY_MS = [2_000, 6_000, 20_000];
const POLL_MS = { forPerson: 2_000, otherwise: 10_000 };

class Chat {
  conversation = null;
  /** The reply so far, while one is being written. */
  draft = null;
  /** What is wrong: a key of WORDS as `word`, or the server's holding message as `text`. */
  trouble = null;
  #tries = 0;
  #timer;
  #queue = Promise.resolve();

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
    if (!this.conversation) return []; // Until then, it may be another customer's.
    const stored = ({ after }) => this.conversation.messages.some((m) => m.role === "customer" && m.turn > after);
    return this.saved.outbox.filter((entry) => !stored(entry));
  }

  /** `entry` is a message's `{text}`, or an acceptance's `{offer}`. */
  send(entry) {
    const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    this.save({ outbox: [...this.saved.outbox, { ...entry, key }] });
    this.run();
  }

  run() {
    this.#tries = 0;
    return this.#inTurn(() => this.#work());
  }

  leaveContact(contact) {
    return this.#inTurn(async () => {
      await this.#act("/contact", { contact });
      if (!this.saved.outbox.length) this.trouble = null;
    });
  }

  /** One step at a time, so that an old answer never overwrites a newer one. */
  #inTurn(step) {
    return (this.#queue = this.#queue.then(async () => {
      clearTimeout(this.#timer);
      try {
        await step();
      } catch (error) {
        this.#fail(error);
      }
      this.draft = null;
      this.onChange();
      this.#plan();
    }));
  }

  #plan() {
    if (this.trouble?.final || this.conversation?.agent === false) return;
    const later = (ms, step) => (this.#timer = setTimeout(() => this.#inTurn(step), ms));
    if (this.trouble?.retry && this.#tries < RETRY_MS.length) return later(RETRY_MS[this.#tries++], () => this.#work());
    if (!this.conversation) return;
    // A team member may step in at any time, and in suggest mode writes every reply.
    const forPerson = this.conversation.waiting || this.conversation.messages.at(-1)?.role !== "agent";
    later(forPerson ? POLL_MS.forPerson : POLL_MS.otherwise, () => this.#poll());
  }

  async #poll() {
    if (document.hidden) return;
    try {
      this.#show(await this.#ask(""));
    } catch (error) {
      if (error.status === 401) throw error;
      return; // The customer asked for nothing, so there is nothing to tell them.
    }
    if (this.trouble?.retry && !this.conversation.pending) await this.#work(); // The server is back.
  }

  async #work() {
    if (!this.conversation) await this.#connect();
    const { agent, pending, messages } = this.conversation;
    let reply;
    if (agent && !this.saved.outbox.length && (pending || !messages.length)) reply = await this.#answer("/reply", {});
    while (this.saved.outbox.length) {
      reply = await this.#deliver(this.saved.outbox[0]);
      // A held message is stored, so it need not keep a later one waiting.
      if (reply?.held && this.saved.outbox.length === 1) break;
      this.save({ outbox: this.saved.outbox.slice(1) });
    }
    this.trouble = null;
    if (reply?.held) this.#note({ text: reply.text, retry: true }, { held: reply.held, message: reply.text });
  }

  async #deliver(entry) {
    entry.after ??= this.conversation.messages.at(-1)?.turn ?? -1;
    this.save();
    const { offer, text, key } = entry;
    return offer ? this.#act("/accept", { offer }) : this.#answer("/messages", { text }, key);
  }

  async #act(path, body) {
    try {
      await this.#ask(path, { body });
    } catch (error) {
      if (error.status !== 409) throw error; // The offer or hand-off has closed, as the conversation will show.
    }
    this.#show(await this.#ask(""));
  }

  async #answer(path, body, key) {
    this.draft = "";
    this.onChange();
    const onText = (piece) => {
      this.draft += piece;
      this.trouble = null;
      this.onChange();
    };
    const reply = await this.#ask(path, { body, key, onText });
    const conversation = await this.#ask("");
    this.draft = null;
    this.#show(conversation);
    return reply;
  }

  #ask(path, options) {
    return request(`${this.settings.server}v1/conversations/${this.saved.id}${path}`, this.saved.token, options);
  }

  async #connect() {
    const { server, token: given, key, campaign, language } = this.settings;
    const post = (path, token, body) => request(`${server}v1/${path}`, token, { body });
    const start = async (token) => {
      const conversation = await post("conversations", token, { opening: false, language });
      const fresh = conversation.id !== this.saved.id;
      this.save({ token, id: conversation.id, ...(fresh && { outbox: [], told: "continue" }) });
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

  #show(conversation) {
    this.conversation = conversation;
    const { id, status, messages } = conversation;
    const changed = status !== this.saved.told; // Saved, so that a reload does not report it again.
    // The reply that confirms a yes names the offer. It has none if the yes was to the goal itself.
    const offer = messages.at(-1)?.offer ?? null;
    this.save({ told: status, ...(changed && { accepted: offer }) });
    if (!changed || status === "continue") return;
    this.emit(status, { conversationId: id, ...(status === "accepted" && { offer }) });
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
