// The form that corrects a parse. It belongs to one query, and only another query or Cancel clears it.

import { $, call, counted, element, on, quoted, sentence } from "./common.js";
import { dismiss, isWaiting, openNext } from "./inbox.js";
import { keep } from "./lessons.js";
import { fill, hasIntents, picked } from "./picking.js";

const CANCELLED = "Cancelled. Nothing was learned.";

let shown = null; // the explanation of the query that is being corrected
let underWay = null; // cancels the lesson that is being checked or saved
let learned = null;
let isFromInbox = false;

const query = () => shown?.parse.query;

export function correct(explanation) {
  const isOther = query() !== explanation?.parse.query;
  shown = explanation;
  $("teach-card").hidden = !explanation?.parse.logical_form;
  if (explanation && isOther) clear();
}

export function focusForm() {
  $(hasIntents() ? "intent" : "meaning").focus({ preventScroll: true });
  // A narrow screen shows the parse or the form, and the form names the sentence too.
  $("left").scrollIntoView({ block: "nearest" });
  $("teach-card").scrollIntoView({ block: "nearest" });
}

function clear() {
  $("teach").reset();
  $("teach-title").textContent = `Wrong? Say what ${quoted(query())} means`;
  $("picking").hidden = !hasIntents();
  $("meaning").required = !hasIntents();
  $("meaning-label").textContent = `${hasIntents() ? "Or say" : "Say"} it in words that it knows, or as a logical form`;
  fill(shown);
  edited();
  isFromInbox = false;
  showInboxButtons();
}

function edited() {
  $("picking").disabled = !hasIntents() || Boolean($("meaning").value.trim());
  $("outcome").hidden ||= !underWay;
}

function showInboxButtons() {
  $("dismiss").hidden = $("skip").hidden = !isWaiting(query());
  isFromInbox ||= isWaiting(query());
}

function changeRow({ query, before, after }) {
  const side = (label, form) => element("div", "quiet", label, form ? element("code", "", form) : "refused");
  return element("li", "", quoted(query), side("before: ", before), side("after: ", after));
}

function tell(kind, text, changes = [], buttons = []) {
  Object.assign($("outcome"), { className: `notice ${kind}`, hidden: false });
  $("outcome-text").textContent = text;
  $("changes").replaceChildren(...changes.map(changeRow));
  for (const id of ["next", "undo", "force"]) $(id).hidden = !buttons.includes(id);
  if ($("teach-card").contains(document.activeElement) && (kind || !document.activeElement.checkVisibility())) {
    $(buttons.includes("next") ? "next" : "outcome").focus({ preventScroll: true });
  }
  $("outcome").scrollIntoView({ block: "nearest" });
}

function tellLearned(lesson, isShown) {
  const { text, effects, replaced, is_new } = lesson;
  const replacing = replaced.map((each) => ` It replaces ${each.learned}.`).join("");
  const others = effects.length ? `It also changes ${counted(effects.length, "sentence")}:` : "No other sentence that was checked changes.";
  const buttons = [is_new && "undo", isShown && isFromInbox && "next"];
  learned = lesson;
  tell("good", `Learned ${quoted(text)}: ${lesson.learned}.${replacing} ${others}`, effects, buttons);
}

async function teach(force) {
  if (underWay) return;
  const text = query();
  const meaning = $("picking").disabled ? { typed: $("meaning").value } : picked();
  const { signal } = (underWay = new AbortController());
  let lesson = null;
  $("submit").ariaDisabled = true;
  $("submit").focus({ preventScroll: true });
  tell("", `Checking ${quoted(text)}…`);
  try {
    lesson = await call("POST", "page/proposal", { text, force, ...meaning }, signal);
    signal.throwIfAborted();
    await keep(lesson, true);
    if (signal.aborted && lesson.is_new) await keep(lesson, false).then(() => tell("quiet", CANCELLED));
    else tellLearned(lesson, text === query());
  } catch ({ message, status, changes, may_force }) {
    const buttons = [may_force && text === query() && "force"];
    if (signal.aborted && !lesson) tell("quiet", CANCELLED);
    else if (lesson && (!status || signal.aborted)) tell("bad", `${sentence(message)} The lessons show what was kept.`);
    else tell("bad", sentence(`did not learn ${quoted(text)}: ${message}`), changes, buttons);
  }
  underWay = null;
  $("submit").ariaDisabled = false;
}

async function undo() {
  try {
    await keep(learned, false);
    tell("quiet", `Forgot ${quoted(learned.text)}.`);
  } catch ({ message }) {
    tell("bad", sentence(message), [], ["undo"]);
  }
}

$("teach").onsubmit = (event) => (event.preventDefault(), teach(false));
$("teach").oninput = edited;
$("force").onclick = () => teach(true);
$("undo").onclick = undo;
$("cancel").onclick = () => (underWay ? underWay.abort() : clear());
$("next").onclick = $("skip").onclick = ({ detail: clicks }) => clicks > 1 || openNext(query());
$("dismiss").onclick = async ({ detail: clicks }) => {
  if (clicks <= 1 && (await dismiss(query()))) openNext(query());
};
on("inbox", showInboxButtons);
