// What people said that was refused or unsure, with like messages together.

import { $, announce, button, call, element, keyed, redraw, report } from "./common.js";

const AT_FIRST = 5;
const MORE = 25;

let wanted = AT_FIRST;
let messages = [];
let size = 0;
let latestRead = 0;
const dismissed = new Map(); // each keeps its row, so that it can be restored
const opened = new Set();

/** A box for one line would drop a line break, and glue the words around it. */
const oneLine = (text) => text.replace(/[\r\n]/g, " ");

export const isWaiting = (query) => messages.some(({ text }) => oneLine(text) === query);

function open({ text }) {
  opened.add(text);
  announce("ask", { query: oneLine(text), isToTeach: true });
}

/** Open the first message that has not had its turn. */
export async function openNext(query) {
  const next = () => messages.find(({ text }) => !opened.has(text) && oneLine(text) !== query);
  await readInbox();
  if (!next() && messages.length < size) await showMore();
  if (next()) return open(next());
  opened.clear();
  announce("ask", { query: "" });
  $("inbox-title").focus();
}

async function move(way, message) {
  const { text } = message;
  try {
    await call("POST", `page/inbox/${way}`, { query: text });
  } catch (error) {
    return report("message", `could not ${way} it: ${error.message}`);
  }
  report("message", null);
  if (way === "dismiss") dismissed.set(text, { ...message, at: rows().indexOf(message) });
  await readInbox();
  return true;
}

export const dismiss = (query) => move("dismiss", messages.find(({ text }) => oneLine(text) === query));

function rows() {
  const all = [...messages];
  for (const each of [...dismissed.values()].sort((a, b) => a.at - b.at)) all.splice(each.at, 0, each);
  return all;
}

function row(message, at, all) {
  const { text, count, why, group } = message;
  const isGone = dismissed.has(text);
  const label = isGone ? "Restore" : "Dismiss";
  const act = button("plain", label, ({ detail: clicks }) => clicks > 1 || move(label.toLowerCase(), message));
  const note = isGone ? "dismissed" : `${count > 1 ? `${count} times, ` : ""}${why}`;
  const said = keyed(button("plain message", element("div", "said", text), () => open(message)), text);
  said.append(element("div", "quiet small", note));
  const kinds = [isGone && "forgotten", all[at - 1]?.group === group && "alike"].filter(Boolean);
  return element("li", kinds.join(" "), said, keyed(act, `move ${text}`, `${label} ${text}`));
}

export async function readInbox() {
  const own = ++latestRead;
  try {
    const read = await call("GET", `page/inbox?count=${wanted}`);
    if (own !== latestRead) return;
    ({ messages, size } = read);
  } catch ({ message }) {
    return report("inbox", message);
  }
  report("inbox", null);
  for (const { text } of messages) dismissed.delete(text);
  $("inbox-card").hidden = $("to-inbox").hidden = false;
  $("inbox-title").textContent = $("to-inbox").textContent = size ? `Inbox (${size})` : "Inbox";
  $("inbox-more").hidden = messages.length === size;
  $("inbox-count").textContent = messages.length < size ? `Showing ${messages.length} of ${size}` : "";
  const none = size ? [] : [element("li", "quiet", "Nothing is waiting.")];
  redraw($("inbox"), [...rows().map(row), ...none], $("inbox-title"));
  announce("inbox");
}

function showMore() {
  wanted += MORE;
  return readInbox();
}

$("inbox-more").onclick = async () => {
  const firstNew = rows().length;
  await showMore();
  $("inbox").children[firstNew]?.firstChild.focus();
};
$("inbox-refresh").onclick = () => (dismissed.clear(), readInbox());
