// What the customer sees. No string here is ever parsed as HTML.

const MAX_MESSAGE_CHARACTERS = 8000;

function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Unchanged text is left alone, which keeps a selection and keeps a screen reader from saying it again. */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Enter and Escape belong to an input method while it composes. Safari shows that only by the key code. */
const composing = (event) => event.isComposing || event.keyCode === 229;

class View {
  #labels = [];
  #heard;
  #following = true;

  constructor(root, settings, chat) {
    Object.assign(this, { root, settings, chat });
    const label = (element, word, ...attributes) => (this.#labels.push([element, word, attributes]), element);
    const button = (name, type = "button") => make("button", { class: name, type });

    this.closer = label(button("close"), "close", "aria-label");
    this.log = label(make("div", { class: "log", role: "log", "aria-live": "off", tabindex: 0 }), "log", "aria-label");
    this.list = make("div", { class: "list" });
    this.writing = label(make("div", { class: "writing", role: "img" }, make("i"), make("i"), make("i")), "writing", "aria-label");
    this.status = make("p", { role: "status" });
    this.retry = label(button("quiet"), "retry");
    this.contact = make("input", { id: "contact", required: "", maxlength: 500, pattern: ".*\\S.+\\S.*", autocomplete: "email" });
    this.contactForm = make(
      "form",
      { class: "contact" },
      label(make("label", { for: "contact" }), "contact"),
      this.contact,
      label(button("solid", "submit"), "leave"),
    );
    this.log.append(this.list, this.writing);
    this.input = label(make("textarea", { rows: 1, enterkeyhint: "send" }), "message", "aria-label", "placeholder");
    this.sender = label(button("solid", "submit"), "send");
    this.composer = make("form", { class: "composer" }, this.input, this.sender);
    this.exit = label(make("a", { class: "exit", href: settings.exitUrl }), "exit");
    this.announcer = make("div", { class: "unseen", "aria-live": "polite" });
    const policy = label(make("a", { href: settings.privacyUrl, target: "_blank", rel: "noopener" }), "policy");
    this.panel = make(
      settings.target ? "section" : "dialog",
      { class: "panel", "aria-labelledby": "title" },
      make(
        "header",
        {},
        make("div", {}, label(make("h2", { id: "title" }), "title"), label(make("p"), "subtitle")),
        settings.target ? "" : this.closer,
      ),
      this.log,
      (this.notice = make("div", { class: "notice" }, this.status, this.retry, this.contactForm)),
      this.composer,
      make(
        "footer",
        {},
        settings.exitUrl ? this.exit : "",
        make("p", {}, label(make("span"), "privacy"), " ", settings.privacyUrl ? policy : ""),
      ),
      this.announcer,
    );
    this.launcher = label(button("launcher solid"), "title");
    this.launcher.setAttribute("aria-haspopup", "dialog");
    this.frame = make("div", { class: "frame", dir: "auto" }, this.panel, settings.target ? "" : this.launcher);
    root.append(this.frame);
    this.#follow();
    this.#listen();
  }

  /** Keep the newest words in sight as a reply grows or a keyboard opens, unless the reader has scrolled up. */
  #follow() {
    const { log } = this;
    let top = 0;
    log.addEventListener("scroll", () => {
      const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 30;
      this.#following = atEnd || (this.#following && log.scrollTop >= top);
      top = log.scrollTop;
    });
    const resized = new ResizeObserver(() => this.#following && (log.scrollTop = log.scrollHeight));
    for (const element of [log, this.list, this.writing]) resized.observe(element);
  }

  #listen() {
    this.composer.addEventListener("submit", (event) => {
      event.preventDefault();
      const text = this.input.value.trim();
      if (!text || this.sender.disabled) return;
      if ([...text].length > MAX_MESSAGE_CHARACTERS) {
        this.input.setCustomValidity(this.words.long);
        return this.input.reportValidity();
      }
      this.input.value = "";
      this.#fit();
      this.#following = true;
      this.chat.send({ text });
      this.input.focus();
    });
    this.input.addEventListener("input", () => this.#fit());
    this.input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || composing(event)) return;
      event.preventDefault();
      this.composer.requestSubmit();
    });
    this.contactForm.addEventListener("submit", async (event) => {
      event.preventDefault();
      await this.chat.leaveContact(this.contact.value);
      if (this.contactForm.hidden) this.log.focus();
    });
    this.retry.addEventListener("click", () => {
      this.log.focus(); // The button is about to go, and would take the focus with it.
      this.chat.run();
    });
    // To the page these keys seem to come from no text box, so its own shortcuts would take them.
    for (const type of ["keydown", "keypress", "keyup"]) {
      this.panel.addEventListener(type, (event) => event.key.length === 1 && event.stopPropagation());
    }
  }

  #fit() {
    this.input.setCustomValidity("");
    this.input.style.height = "";
    if (this.input.value) this.input.style.height = `${this.input.scrollHeight + 2}px`;
  }

  render() {
    const { conversation, trouble, asking } = this.chat;
    const { language, campaign } = conversation ?? this.settings;
    const pack = wordsIn(language, campaign);
    const words = (this.words = { ...pack.words, ...this.settings.words });
    this.frame.lang = pack.language;
    for (const [element, word, attributes] of this.#labels) {
      for (const name of attributes) element.setAttribute(name, words[word]);
      if (!attributes.length) write(element, words[word]);
    }
    const items = this.#items();
    items.forEach((item, at) => this.#renderItem(this.list.children[at] ?? this.list.appendChild(this.#row()), item));
    while (this.list.children.length > items.length) this.list.lastChild.remove();
    this.writing.hidden = conversation ? !asking : Boolean(trouble);

    const heldOut = conversation?.agent === false;
    const { taken, on_duty, contact_left } = conversation?.waiting ?? {};
    const handoff = conversation?.waiting && (taken ? "joined" : contact_left ? "left" : on_duty ? "queued" : "away");
    write(this.status, trouble?.text ?? words[trouble?.word ?? (heldOut ? "unavailable" : handoff)] ?? "");
    this.notice.classList.toggle("shown", Boolean(this.status.textContent));
    this.retry.hidden = !trouble?.retry || Boolean(asking);
    this.contactForm.hidden = handoff !== "away";
    this.composer.hidden = heldOut;
    this.sender.disabled = !conversation || Boolean(trouble?.final);
    if (conversation && !asking) this.#announce(conversation);
  }

  /** The stored messages, the reply being written, and what waits to be sent, in the order they will have. */
  #items() {
    const { conversation, asking, unsent } = this.chat;
    const items = (conversation?.messages ?? []).map((message) => ({ ...message }));
    const offers = new Map(items.filter((item) => item.offer).map((item) => [item.offer.id, item]));
    const acceptance = (id) => `${this.words.acceptance} ${offers.get(id)?.offer.text}`;
    for (const item of items) {
      const id = item.role === "customer" && item.text.startsWith("✓ ") && item.text.slice(2);
      if (offers.has(id)) item.text = acceptance(id);
      if (item.offer && offers.get(item.offer.id) !== item) item.offer = null; // One card, at its last mention.
    }
    const pressed = [asking?.entry, ...unsent].some((entry) => entry?.offer);
    for (const [id, item] of offers) {
      item.open = !pressed && conversation.open_offers.includes(id);
      item.taken = id === conversation.accepted?.id;
    }
    const waiting = unsent.map(({ text, offer }) => ({ role: "customer", text: text ?? acceptance(offer) }));
    if (asking?.draft) {
      const { entry, turn, draft } = asking;
      const last = items.at(-1);
      if (turn === undefined) items.push(...waiting.splice(0, entry ? 1 : 0), { role: "agent", text: draft });
      // The stream only runs ahead of the server's copy, and counts for nothing once that has moved on.
      else if (conversation.pending && (last?.turn ?? turn) === turn) {
        if (last?.role !== "agent") items.push({ role: "agent", text: draft });
        else if (draft.startsWith(last.text)) last.text = draft;
      }
    }
    return [...items, ...waiting];
  }

  #row() {
    const accept = make("button", { class: "solid", type: "button" });
    const card = make("div", { class: "offer", role: "group" }, make("b"), make("p"), accept);
    accept.addEventListener("click", () => {
      this.log.focus();
      this.#following = true;
      this.chat.send({ offer: card.dataset.offer });
    });
    return make("div", {}, make("span"), make("p", { dir: "auto" }), make("ul", { class: "links" }), card);
  }

  /** Unchanged links are left alone, so that a poll does not take the focus from one. */
  #renderLinks(list, links) {
    list.hidden = !links.length;
    const shown = JSON.stringify(links);
    if (list.shown === shown) return;
    list.shown = shown;
    const link = ({ title, url }) => make("a", { href: url, target: "_blank", rel: "noopener noreferrer", dir: "auto" }, title || url);
    list.replaceChildren(...links.map((one) => make("li", {}, link(one))));
  }

  #renderItem(row, { role, text, links = [], offer, open, taken }) {
    const [who, bubble, list, card] = row.children;
    row.className = `row ${role}`;
    who.className = role === "human" ? "who" : "unseen";
    write(who, this.words[role]);
    write(bubble, text);
    this.#renderLinks(list, links);
    card.hidden = !offer;
    if (!offer) return;
    const [heading, terms, accept] = card.children;
    card.dataset.offer = offer.id;
    card.setAttribute("aria-label", `${this.words.offer}: ${offer.text}`);
    write(heading, taken ? `✓ ${this.words.accepted}` : this.words.offer);
    write(terms, offer.text);
    write(accept, this.words.accept);
    accept.hidden = !open;
  }

  /** Each reply once and whole: a live log would read it again with every streamed piece. */
  #announce({ messages, pending }) {
    const unfinished = pending && messages.at(-1);
    const replies = messages.filter((message) => message.role !== "customer" && message !== unfinished);
    const heard = this.#heard;
    this.#heard = new Map(replies.map(({ turn, text }) => [turn, text]));
    for (const { turn, role, text, offer } of heard ? replies : []) {
      if (heard.get(turn) === text) continue;
      const card = offer ? ` ${this.words.offer}: ${offer.text}` : "";
      this.announcer.append(make("p", {}, `${this.words[role]}: ${text}${card}`));
      setTimeout(() => this.announcer.firstChild.remove(), 10_000);
    }
  }
}
