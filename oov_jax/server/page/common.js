// Text reaches the page only as text nodes and attribute values, never as markup.

export const $ = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export function button(className, label, onclick) {
  return Object.assign(element("button", className, label), { type: "button", onclick });
}

export const option = (value, label = value) => Object.assign(element("option", "", label), { value });

export const quoted = (text) => `“${text}”`;
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const sentence = (text) => text[0].toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");

const PATIENCE_MS = 60_000;

/** An error without a `status` means that no answer came, so the request may have been done. */
export async function request(method, path, body, signal = AbortSignal.timeout(PATIENCE_MS)) {
  const headers = { "Content-Type": "application/json" };
  if (sessionStorage.token) headers.Authorization = `Bearer ${sessionStorage.token}`;
  const response = await fetch(path, { method, headers, signal, body: JSON.stringify(body) }).catch(() => {
    throw new Error("the server does not answer");
  });
  const { status } = response;
  $("unlock").hidden = status !== 401;
  if (response.ok) return response;
  const reply = await response.json().catch(() => null);
  const ofToken = sessionStorage.token ? "that token is wrong" : "this server needs its token";
  const message = status === 401 ? ofToken : (reply?.detail ?? "the server does not answer");
  throw Object.assign(new Error(message), reply && { ...reply, status });
}

export const call = async (...parts) => (await request(...parts)).json();

const problems = new Map();

/** Each source has one problem or none. */
export function report(source, message) {
  problems.set(source, message);
  const text = [...new Set(problems.values())].filter(Boolean).map(sentence).join(" ");
  if (text !== $("problem").textContent) $("problem").textContent = text;
  $("problem").hidden = !text;
}

/** Put in new rows, and the focus back on the control with the same `data-key`. */
export function redraw(list, rows, fallback) {
  const { key } = list.contains(document.activeElement) ? document.activeElement.dataset : {};
  list.replaceChildren(...rows);
  if (!key) return;
  const same = [...list.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key);
  (same ?? fallback).focus();
}

export function keyed(control, key, label) {
  control.dataset.key = key;
  if (label) control.setAttribute("aria-label", label);
  return control;
}

/** The modules tell each other of `ask`, `changed` and `inbox` through these. */
export const announce = (type, detail) => dispatchEvent(new CustomEvent(type, { detail }));
export const on = (type, act) => addEventListener(type, (event) => act(event.detail));
