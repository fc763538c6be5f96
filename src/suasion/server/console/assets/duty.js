// Being on duty lasts while this tab is open: it renews a short shift, which otherwise runs out.

import { put } from "./api.js";

const SHIFT_MINUTES = 3;

export const myName = () => localStorage.getItem("suasion.name") || "Team";
const wanted = () => sessionStorage.getItem("suasion.duty") === "true";
const report = (on) => put("/duty", { name: myName(), minutes: on ? SHIFT_MINUTES : 0 });

export async function setDuty(on) {
  await report(on);
  sessionStorage.setItem("suasion.duty", on);
}

export async function rename(name) {
  if (wanted()) await report(false);
  localStorage.setItem("suasion.name", name.trim());
  if (wanted()) await report(true);
}

export function keepDuty() {
  const renew = () => wanted() && report(true).catch(console.warn);
  renew();
  setInterval(renew, 60_000);
}
