// What people said that was refused or unsure, with like queries together.

import { $, announce, button, call, counted, element, keyed, redraw, report } from "./common.js";

function queryRow({ text, count, reason, is_unsure }) {
  const why = is_unsure ? (reason ?? "unsure") : "understood now";
  const ask = keyed(button("plain said", text, () => announce("ask", text)), text);
  return element("div", "", ask, element("div", "quiet small", `${count > 1 ? `${count} times, ` : ""}${why}`));
}

function groupRow({ queries, texts }) {
  const more = texts.length - queries.length;
  const dismiss = button("plain", "Dismiss", async ({ detail: clicks }) => {
    if (clicks > 1) return;
    await call("POST", "page/inbox/dismiss", { queries: texts }).catch(() => null);
    readInbox();
  });
  const rest = element("div", "quiet small", more ? `and ${counted(more, "other")} like them` : "");
  const label = `Dismiss ${texts[0]}`;
  return element("li", "", element("div", "", ...queries.map(queryRow), rest), keyed(dismiss, label, label));
}

export async function readInbox() {
  try {
    const { groups, size } = await call("GET", "page/inbox");
    $("inbox-card").hidden = false;
    $("inbox-title").textContent = size ? `Inbox (${size})` : "Inbox";
    const rows = groups.length ? groups.map(groupRow) : [element("li", "quiet", "Nothing is waiting.")];
    redraw($("inbox"), rows, $("inbox-title"));
    report("inbox", null);
  } catch ({ message }) {
    report("inbox", message);
  }
}

$("inbox-refresh").onclick = readInbox;
