// The list of lessons. It always shows what the server has.

import { $, announce, button, call, element, keyed, redraw, report, request } from "./common.js";

const POLL_MS = 2000;
const HUNG_AFTER_MS = 6000;

let state = null;
let drawn = "";
let [asked, answered] = [0, 0];
const forgotten = new Map(); // each keeps its row, so that a second click hits no other lesson
const order = []; // ids, newest first

export async function readLessons() {
  const own = ++asked;
  const signal = AbortSignal.timeout(HUNG_AFTER_MS);
  const read = await call("GET", "page/state", undefined, signal).catch((error) => error);
  if (own < answered) return state;
  answered = own;
  const ids = (each) => JSON.stringify(each?.lessons.map(({ id }) => id));
  const before = ids(state);
  state = read.lessons ? read : null;
  report("lessons", state ? state.problem : read.message);
  if (state && ids(state) !== before) announce("changed", state);
  draw();
  return state;
}

/** Learn or forget a lesson, or throw. Where the answer is lost, the list tells. */
export async function keep(lesson, isWanted) {
  const { id } = lesson;
  const sent = isWanted ? request("POST", `page/lessons/${id}`) : request("DELETE", `lessons/${id}`);
  const error = await sent.then(() => null, (error) => error);
  if (!isWanted && error?.status !== 404) forgotten.set(id, lesson);
  const now = await readLessons();
  const isDone = now?.lessons.some((each) => each.id === id) === isWanted;
  if (error && !(isDone && (!error.status || error.status === 404))) throw error;
}

async function undoOrRestore(lesson, { detail: clicks }) {
  if (clicks > 1) return;
  report("lesson", null);
  await keep(lesson, forgotten.has(lesson.id)).catch(({ message }) => report("lesson", message));
}

function lessonRow(lesson) {
  const { id, text, learned, replaced, in_weights } = lesson;
  const isGone = forgotten.has(id);
  const label = isGone ? "Restore" : "Undo";
  const act = keyed(button("plain", label, (event) => undoOrRestore(lesson, event)), id, `${label} ${text}`);
  const gone = in_weights ? "forgotten, but the weights have learned it too: retrain to undo that" : "forgotten";
  const note = element("div", "tag", isGone ? gone : replaced ? "replaced by a later lesson" : "");
  const about = element("div", "", element("div", "said", text), element("code", "quiet", learned), note);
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
  const content = JSON.stringify([listed, [...forgotten.keys()], !lessons]);
  if (content === drawn) return;
  drawn = content;
  const rows = listed.map(lessonRow);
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
    report("lesson", null);
  } catch ({ message }) {
    report("lesson", message);
  }
};

setInterval(() => document.hidden || !$("unlock").hidden || asked > answered || readLessons(), POLL_MS);
document.onvisibilitychange = () => document.hidden || readLessons();
