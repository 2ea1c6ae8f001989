// The list of lessons. It always shows what the server has, and what is under way there.

import { $, announce, button, call, element, keyed, quoted, redraw, report, request, sentence } from "./common.js";

const POLL_MS = 2000;

let state = null;
let drawn = "";
let latestRead = 0;
const sent = new Set(); // the wordings whose answers this page waits for
const forgotten = new Map(); // each keeps its row, so that a second click hits no other lesson
const busy = new Set();
const order = []; // ids, newest first

function tell(className, textContent) {
  Object.assign($("outcome"), { className, textContent });
}

export async function readLessons() {
  const own = ++latestRead;
  try {
    const read = await call("GET", "page/state");
    if (own !== latestRead) return read;
    const ids = (each) => JSON.stringify(each?.lessons.map(({ id }) => id));
    const isChanged = ids(read) !== ids(state);
    state = read;
    report("lessons", state.problem);
    if (isChanged) announce("changed", state);
    settleEarlier();
  } catch (error) {
    if (own !== latestRead) return null;
    state = null;
    report("lessons", error.message);
  }
  draw();
  return state;
}

/** Tell what became of a lesson that was sent before the page was reloaded. */
function settleEarlier() {
  const text = sessionStorage.teaching;
  if (!text || sent.has(text) || state.learning.includes(text)) return;
  delete sessionStorage.teaching;
  const isThere = state.lessons.some((lesson) => lesson.text === text);
  tell(isThere ? "good" : "bad", `${isThere ? "Learned" : "Did not learn"} ${quoted(text)}.`);
}

/** Send a lesson, and return the refusal, if there is one. */
export async function teach(lesson) {
  const { text } = lesson;
  if (sent.has(text)) return { message: "it is being learned already" };
  const before = new Set(state?.lessons.map(({ id }) => id));
  sent.add(text);
  sessionStorage.teaching = text;
  tell("", "");
  draw();
  let refusal = await call("POST", "page/lessons", lesson).then(() => null, (error) => error);
  const now = await readLessons();
  sent.delete(text);
  if (refusal && !refusal.status) {
    // The answer was lost, so only the list can tell.
    if (!now || now.learning.includes(text)) return (draw(), tell("quiet", "No answer yet."), null);
    if (now.lessons.some((each) => each.text === text && !before.has(each.id))) refusal = null;
  }
  delete sessionStorage.teaching;
  if (refusal) tell("bad", `Did not learn ${quoted(text)}.`);
  else tell("good", `Learned ${quoted(text)}.`);
  draw();
  return refusal;
}

async function undoOrRestore(lesson, { detail: clicks }) {
  const { id, text, in_weights } = lesson;
  if (clicks > 1 || busy.has(id)) return;
  const isUndo = !forgotten.has(id);
  busy.add(id);
  const path = isUndo ? `lessons/${encodeURIComponent(id)}` : `page/restore/${id}`;
  const error = await request(isUndo ? "DELETE" : "POST", path).then(() => null, (error) => error);
  if (isUndo && error?.status !== 404) forgotten.set(id, lesson);
  const now = await readLessons();
  const isThere = now?.lessons.some((each) => each.id === id);
  const rest = isUndo && in_weights ? " The weights have learned it too: retrain to undo that." : "";
  if (now && isThere !== isUndo) tell("good", `${isUndo ? "Forgot" : "Restored"} ${quoted(text)}.${rest}`);
  else tell("bad", sentence(error?.message ?? "the list can't be read"));
  busy.delete(id);
  draw();
}

function lessonRow(lesson) {
  const { id, text, rules, logical_form, is_fine_tuned, replaced } = lesson;
  const isGone = forgotten.has(id);
  const label = isGone ? "Restore" : "Undo";
  const act = keyed(button("plain", label, (event) => undoOrRestore(lesson, event)), id, `${label} ${text}`);
  const note = isGone ? "forgotten" : replaced ? "replaced by a later lesson" : "";
  const learned = element("code", "quiet", is_fine_tuned ? logical_form : rules.join("; "));
  const about = element("div", "", element("div", "said", text), learned, element("div", "tag", note));
  return element("li", isGone ? "forgotten" : replaced ? "replaced" : "", about, act);
}

function draw() {
  const lessons = state?.are_lessons_readable ? state.lessons : null;
  for (const { id } of lessons ?? []) {
    forgotten.delete(id);
    if (!order.includes(id)) order.unshift(id);
  }
  const byId = new Map([...forgotten, ...(lessons ?? []).map((each) => [each.id, each])]);
  const listed = lessons ? order.filter((id) => byId.has(id)).map((id) => byId.get(id)) : [];
  const learning = [...new Set([...sent, ...(state?.learning ?? [])])];
  const content = JSON.stringify([listed, learning, [...forgotten.keys()], !lessons]);
  if (content === drawn) return;
  drawn = content;
  const rows = [
    ...learning.map((text) => element("li", "learning quiet", `Learning ${quoted(text)}…`)),
    ...listed.map(lessonRow),
  ];
  const none = lessons ? "None yet. Correct a parse, and it is kept here." : "They can't be read.";
  redraw($("lessons"), rows.length ? rows : [element("li", "quiet", none)], $("lessons-title"));
  $("export").hidden = !lessons?.length;
}

$("export").onclick = async () => {
  try {
    const response = await request("GET", "export");
    const [, download] = response.headers.get("Content-Disposition").match(/"(.*)"/);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(element("a", ""), { href, download }).click();
    URL.revokeObjectURL(href);
  } catch ({ message }) {
    tell("bad", sentence(message));
  }
};

setInterval(() => document.hidden || !$("unlock").hidden || readLessons(), POLL_MS);
document.onvisibilitychange = () => document.hidden || readLessons();
