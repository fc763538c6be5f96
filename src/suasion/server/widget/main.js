// Reading the script tag, and putting the widget on the page.

function webAddress(written, name) {
  if (!written) return undefined;
  const { protocol, href } = make("a", { href: written });
  if (["http:", "https:"].includes(protocol)) return href;
  console.error(`Suasion: ${name} is not a web address; start it with https:// or /`);
}

function readSettings({ src, dataset: data }) {
  const words = { title: data.title, exit: data.exitText, privacy: data.privacyText };
  const target = data.target && document.querySelector(data.target);
  if (data.target && !target) throw new Error(`nothing on the page matches data-target "${data.target}"`);
  if (!(data.token ? data.token.startsWith("wt_") : data.key?.startsWith("pk_"))) {
    throw new Error("give data-token (wt_...) or a publishable data-key (pk_...); never put a secret key on a page");
  }
  return {
    server: new URL(".", src).href,
    token: data.token,
    key: data.key,
    campaign: data.campaign || undefined,
    language: languageCode(data.language || document.documentElement.lang),
    colour: data.color,
    target,
    exitUrl: webAddress(data.exitUrl, "data-exit-url"),
    privacyUrl: webAddress(data.privacyUrl, "data-privacy-url"),
    words: Object.fromEntries(Object.entries(words).filter(([, text]) => text)),
  };
}

function emit(name, detail) {
  document.dispatchEvent(new CustomEvent(`suasion:${name}`, { detail }));
}

/** A button in the corner. Nothing is sent to the server until it is first pressed. */
function float({ panel, launcher, closer, input, log }, chat) {
  const phone = matchMedia("(max-width: 520px), (max-height: 480px)");
  const open = () => {
    if (panel.open) return;
    // On a phone it covers the page, so the focus must not go on behind it.
    phone.matches ? panel.showModal() : panel.show();
    (phone.matches ? log : input).focus();
    chat.save({ open: true });
    if (!chat.conversation) chat.run();
  };
  launcher.addEventListener("click", open);
  closer.addEventListener("click", () => panel.close());
  panel.addEventListener("keydown", (event) => event.key === "Escape" && !composing(event) && panel.close());
  panel.addEventListener("close", () => {
    chat.save({ open: panel.open });
    launcher.focus();
  });
  document.addEventListener("suasion:open", open);
  if (chat.saved.open) open();
}

function mount(script) {
  const settings = readSettings(script);
  const host = make("suasion-chat");
  const root = host.attachShadow({ mode: "open" });
  // Unlike a style element, this needs nothing of the page's Content Security Policy.
  root.adoptedStyleSheets = [new CSSStyleSheet()];
  root.adoptedStyleSheets[0].replaceSync(STYLES);
  const render = () => {
    view.render();
    if (settings.target && chat.conversation?.agent === false) host.remove();
  };
  const chat = new Chat(settings, render, emit);
  const view = new View(root, settings, chat);
  (settings.target || document.body).append(host);
  if (settings.colour) paint(view.frame, settings.colour);
  render();
  view.exit.addEventListener("click", () => emit("exit", { conversationId: chat.conversation?.id ?? null }));
  addEventListener("online", () => chat.trouble?.retry && chat.run());
  settings.target ? chat.run() : float(view, chat);
}

const script = document.currentScript;

function begin() {
  try {
    mount(script);
  } catch ({ message }) {
    console.error(`Suasion: ${message}`);
    emit("error", { conversationId: null, status: null, message });
  }
}

document.readyState === "loading" ? document.addEventListener("DOMContentLoaded", begin) : begin();
