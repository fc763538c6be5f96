// Numbers, times and names as people read them.

const formatter = (options, unit = "") => {
  const { format } = new Intl.NumberFormat(undefined, options);
  return (value) => (value == null ? "–" : format(value) + unit);
};

export const number = formatter({ maximumFractionDigits: 2 });
export const amount = formatter({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
export const compact = formatter({ notation: "compact" });
export const percent = formatter({ style: "percent", maximumFractionDigits: 1 });
export const wholePercent = formatter({ style: "percent" });
export const seconds = formatter({ maximumFractionDigits: 1 }, " s");
const cents = formatter({ style: "currency", currency: "USD" });
const belowCents = formatter({ style: "currency", currency: "USD", maximumSignificantDigits: 2 });
export const dollars = (value) => (value > 0 && value < 0.1 ? belowCents : cents)(value);

export const count = (n, one, many = `${one}s`) => `${number(n)} ${n === 1 ? one : many}`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const day = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString(undefined, { month: "short", day: "numeric" });
export const moment = (time) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export function ago(time) {
  const minutes = Math.floor((Date.now() - new Date(time)) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  return minutes < 24 * 60 ? `${Math.floor(minutes / 60)} h ago` : moment(time);
}

const naming = (names) => (key) =>
  Object.hasOwn(names, key) ? names[key] : capital(key.replaceAll("_", " "));

export const CONCERNS = {
  price: "Price",
  time: "No time",
  trust: "Trust",
  need: "No need",
  competitor: "A competitor",
  delay: "Wants to wait",
  approval: "Someone else decides",
  effort: "Too much effort",
};
export const concern = naming({ ...CONCERNS, none: "No objection" });

export const STATUSES = { continue: "Open", accepted: "Said yes", handoff: "Handed off", stop: "Stopped" };

export const signal = naming({
  human: "Asked for a person",
  minor: "May be a minor",
  hardship: "In hardship",
  crisis: "May be in crisis",
  maybe_crisis: "A possible crisis, so the help text was given",
  takeover: "The team stepped in",
  stop: "Asked to stop",
  cancel: "Asked to cancel",
  accept: "Said yes",
  identity: "Asked if this is an AI",
});

export const reason = naming({
  unsupported: "Not in the documents",
  offer: "Not an allowed offer",
  pitch: "A pitch where only an answer was allowed",
  repeat: "Said before",
  dangling: "Refers to a sentence that was held back",
  strategy: "Strayed from the strategy",
  language: "Wrong language",
  model: "The model failed",
  model_output: "Unusable output",
});

const languageNames = new Intl.DisplayNames("en", { type: "language" });
export const language = (code) => languageNames.of(code);

export const customer = (conversation) => conversation.customer_id ?? "Anonymous visitor";
