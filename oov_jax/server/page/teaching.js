// The form that corrects a parse. It belongs to one query, and is cleared when that changes.

import { $, button, counted, element, keyed, quoted, redraw, sentence } from "./common.js";
import { teach } from "./lessons.js";

const NEW_INTENT = "";
const PLACEHOLDERS = { means: "The whole sentence, in words it knows", logical_form: "Its logical form" };

let intents = [];
let shown = null; // the explanation of the query that is being corrected
let slotOfWord = new Map();
let implied = new Set();

const way = () => $("teach").elements.way.value;
const chosenIntent = () => intents.find(({ name }) => name === $("intent").value);
const option = (value, label = value) => Object.assign(element("option", "", label), { value });

export function setIntents(known) {
  if (JSON.stringify(known) === JSON.stringify(intents)) return;
  intents = known;
  const before = $("intent").value;
  const names = known.map(({ name }) => name).sort();
  $("intent").replaceChildren(...names.map((name) => option(name)), option(NEW_INTENT, "A new intent…"));
  $("intent").value = before;
  $("by-intent").hidden = !known.length;
}

export function correct(explanation) {
  const isSameQuery = shown?.parse.query === explanation?.parse.query;
  shown = explanation;
  $("teach-card").hidden = !explanation?.parse.logical_form;
  if (!isSameQuery) clear();
}

/** Go back to the parser's own guess, which is often nearly right. */
export function clear() {
  const before = way();
  $("teach").reset();
  $("teach").elements.way.value = before || (intents.length ? "intent" : "means");
  $("doubt").hidden = true;
  const { name, slots = [] } = shown?.parse.intent ?? {};
  $("intent").value = intents.some((each) => each.name === name) ? name : (intents[0]?.name ?? "");
  slotOfWord = new Map();
  for (const { name: slot, span } of slots.filter((each) => each.span)) {
    shown.words.forEach(({ span: [start, end] }, at) => {
      if (span[0] < end && start < span[1]) slotOfWord.set(at, slot);
    });
  }
  implied = new Set(shown?.slots);
  draw();
}

function toggle(label, key, isOn, act) {
  const made = keyed(button("chip", label, () => (act(), ($("doubt").hidden = true), draw())), key);
  made.setAttribute("aria-pressed", isOn);
  return made;
}

function wordToggle({ text }, at) {
  const slot = slotOfWord.get(at);
  const label = element("span", "", text, slot ? element("small", "", slot) : "");
  return toggle(label, `word ${at}`, Boolean(slot), () =>
    slot ? slotOfWord.delete(at) : slotOfWord.set(at, $("slot").value),
  );
}

function draw() {
  const isPicking = way() === "intent";
  $("picking").hidden = !isPicking;
  $("typing").hidden = isPicking;
  $("meaning").required = !isPicking;
  $("meaning").placeholder = PLACEHOLDERS[way()] ?? "";
  const own = chosenIntent();
  $("new-intent").hidden = Boolean(own);
  $("new-intent").required = isPicking && !own;
  const slots = [...new Set([...(own?.slots ?? []), ...intents.flatMap((each) => each.slots).sort()])];
  const before = $("slot").value;
  $("slot").replaceChildren(...slots.map((name) => option(name)));
  if (slots.includes(before)) $("slot").value = before;
  $("marking").hidden = !slots.length;
  redraw($("words"), (shown?.words ?? []).map(wordToggle), $("slot"));
  implied = new Set([...implied].filter((slot) => own?.implied.includes(slot)));
  const impliedToggle = (slot) =>
    toggle(slot.replace(/^\( (\S+) (.*) \)$/, "$1: $2"), slot, implied.has(slot), () =>
      implied.delete(slot) || implied.add(slot),
    );
  redraw($("implied"), (own?.implied ?? []).map(impliedToggle), $("intent"));
}

/** Neighbouring words of one slot are one value. */
function marks() {
  const found = [];
  shown.words.forEach(({ span: [start, end] }, at) => {
    const slot = slotOfWord.get(at);
    if (slot && slot === slotOfWord.get(at - 1)) found.at(-1).end = end;
    else if (slot) found.push({ slot, start, end });
  });
  return found;
}

function meaning() {
  if (way() !== "intent") return { [way()]: $("meaning").value };
  return { intent: chosenIntent()?.name ?? $("new-intent").value, marks: marks(), implied: [...implied] };
}

function showDoubt({ message, status, changes = [] }) {
  const count = changes.length ? ` It would change ${counted(changes.length, "training sentence")}:` : "";
  $("doubt-text").textContent = sentence(`not learned: ${message}`) + count;
  const side = (label, form) => element("div", "quiet", label, element("code", "", form ?? "no parse"));
  const row = ({ query, before, after }) =>
    element("li", "", quoted(query), side("before: ", before), side("after: ", after));
  $("changes").replaceChildren(...changes.map(row));
  $("force").hidden = status !== 409 || !$("force").dataset.mayHelp;
  $("doubt").hidden = false;
}

async function submit(force) {
  const text = shown.parse.query;
  if (text !== $("query").value) return; // its own parse is on the way
  $("doubt").hidden = true;
  $("force").dataset.mayHelp = force ? "" : "yes";
  const refusal = await teach({ text, force, ...meaning() });
  if (text !== $("query").value) return;
  if (force) $("submit").focus();
  refusal ? showDoubt(refusal) : clear();
}

$("teach").onsubmit = (event) => (event.preventDefault(), submit(false));
$("teach").oninput = ({ target }) => {
  $("doubt").hidden = true;
  if (target === $("intent")) $("slot").replaceChildren();
  if (target === $("intent") || target.name === "way") draw();
};
$("force").onclick = () => submit(true);
$("cancel").onclick = () => (clear(), $("query").focus());
