// The address after "#" holds the page and its filters, so every view can be bookmarked.

import { query } from "./api.js";

export function current() {
  const url = new URL(location.hash.slice(1).replace(/^\/*/, "/"), location.origin);
  const [, name, id] = url.pathname.split("/");
  return {
    name: name || "overview",
    id: id && decodeURIComponent(id),
    params: Object.fromEntries(url.searchParams),
  };
}

/** The address of a page, in the current campaign. */
export function link(name, id, params = {}) {
  const search = String(query({ campaign: current().params.campaign, ...params }));
  return `#/${name}${id ? `/${encodeURIComponent(id)}` : ""}${search && `?${search}`}`;
}

/** The address of this page with some filters changed. */
export function changed(changes) {
  const { name, id, params } = current();
  return link(name, id, { ...params, ...changes });
}

export const go = (address) => location.assign(address);
export const redraw = () => dispatchEvent(new HashChangeEvent("hashchange"));
