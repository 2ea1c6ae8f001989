// An intent with its values. The controls are all the state there is, so what they show is sent.

import { $, button, element, keyed, option, redraw } from "./common.js";

const NEW = "[]"; // no name is written so

let intents = [];
let characters = []; // the server counts characters, and not UTF-16's halves
let phrases = [];
let guessed = []; // what the parser took the wording to imply
let growing = null; // the value that a tap on the next word adds to

const marks = () => [...$("marks").children].map((row) => row.mark);
const implied = () => [...$("implied").children].map(({ value }) => value).filter(Boolean);
const textOf = (span) => characters.slice(...span).join("");
const keyOf = ({ name, role, group }) => JSON.stringify([name, role ?? null, group ?? null]);
const chosen = () => intents.find(({ name }) => JSON.stringify(name) === $("intent").value);
const field = (className, label) =>
  Object.assign(element("input", className), { ariaLabel: label, placeholder: label, autocapitalize: "off" });

export const labelOf = ({ name, role, group }) => [name, role, group].filter(Boolean).join(": ");
export const hasIntents = () => intents.length > 0;

export function setIntents(known) {
  if (JSON.stringify(known) === JSON.stringify(intents)) return;
  intents = known;
  const before = $("intent").value;
  const names = known.map(({ name }) => name).sort();
  const options = names.map((name) => option(JSON.stringify(name), name));
  $("intent").replaceChildren(...options, option(NEW, "A new intent…"));
  $("intent").value = before;
}

/** Begin with the parser's own guess, which is often nearly right. */
export function fill(explanation) {
  [characters, phrases] = [[...explanation.parse.query], explanation.phrases];
  $("intent").value = JSON.stringify(explanation.parse.intent?.name ?? null);
  guessed = explanation.implied;
  offerImplied(guessed, true);
  $("marks").replaceChildren();
  for (const each of [...explanation.marks].sort((a, b) => a.span[0] - b.span[0])) addMark(each.span, each);
  growing = null;
  draw();
}

export function picked() {
  const sent = marks().map(({ span, constant, slot, name, role }) => {
    const named = slot.value === NEW ? [name.value, role.value, null] : JSON.parse(slot.value);
    return { name: named[0], role: named[1], group: named[2], span, constant };
  });
  return { intent: chosen()?.name ?? $("new-intent").value, marks: sent, implied: implied() };
}

/** Offer the intent's own slots first, and choose the first that has no value yet. */
function offerSlots(mark, wanted) {
  const all = [...(chosen()?.slots ?? []), ...intents.flatMap(({ slots }) => slots), ...(wanted ? [wanted] : [])];
  const labels = new Map(all.map((each) => [keyOf(each), labelOf(each)]));
  const taken = marks().map(({ slot }) => slot.value);
  const own = (chosen()?.slots ?? []).map(keyOf);
  const likely = own.find((key) => !taken.includes(key)) ?? own.at(-1) ?? "";
  mark.slot.replaceChildren(option("", "Its slot…"), ...[...labels].map((each) => option(...each)));
  mark.slot.append(option(NEW, "A new slot or role…"));
  mark.slot.value = wanted ? keyOf(wanted) : likely;
}

function addMark(span, read) {
  const [said, name, role] = [field("said", "Value"), field("name", "Slot's name"), field("role", "Role, if any")];
  const slot = Object.assign(element("select", "slot"), { ariaLabel: "Slot" });
  const note = element("span", "quiet small", read && read.value !== textOf(span) ? `is ${read.value}` : "");
  const mark = { span, constant: read?.constant, said, slot, name, role, note };
  const remove = button("plain", "✕", () => (row.remove(), edited(), $("add-mark").focus()));
  remove.ariaLabel = "Remove the value";
  const row = Object.assign(element("li", "line", said, slot, remove, name, role, note), { mark });
  said.required = slot.required = name.required = true;
  said.value = span ? textOf(span) : "";
  said.oninput = () => moveTo(mark, placeOf(mark));
  offerSlots(mark, read);
  $("marks").append(row);
  return mark;
}

function moveTo(mark, span) {
  Object.assign(mark, { span, constant: null });
  mark.note.textContent = "";
  mark.said.setCustomValidity(span ? "" : "Write the value as the sentence has it.");
  growing = null;
}

/** Find typed characters in the sentence: as whole words, and where no other value is, if they can be. */
function placeOf(mark) {
  const typed = [...mark.said.value.trim()];
  const isTyped = (span) => typed.length && textOf(span).toLowerCase() === typed.join("").toLowerCase();
  const isLetter = (at) => /[\p{L}\p{N}]/u.test(characters[at] ?? "");
  const flaws = (span) =>
    2 * (isLetter(span[0] - 1) + isLetter(span[1])) + marks().some((each) => each !== mark && overlap(each.span, span));
  const spans = characters.map((_, at) => [at, at + typed.length]).filter(isTyped);
  return spans.sort((a, b) => flaws(a) - flaws(b))[0] ?? null;
}

const overlap = (one, other) => Boolean(one) && one[0] < other[1] && other[0] < one[1];

/** A tap takes a value away, or begins one, or adds to the last if no comma and no other name ends that. */
function tap(phrase, at) {
  const { span, is_name } = phrase;
  const [before, rows] = [phrases[at - 1], [...$("marks").children]];
  const over = rows.filter(({ mark }) => overlap(mark.span, span));
  const follows = growing?.said.isConnected && growing.span[1] === before?.span[1];
  if (over.length) {
    over.forEach((row) => row.remove());
  } else if (follows && !/[,;]/.test(textOf([before.span[1], span[0]])) && !(is_name && before.is_name)) {
    growing.span = [growing.span[0], span[1]];
    growing.said.value = textOf(growing.span);
  } else {
    growing = addMark(span);
  }
  edited();
}

function phraseChip(phrase, at) {
  const chip = keyed(button("chip", textOf(phrase.span), () => tap(phrase, at)), `phrase ${at}`);
  chip.ariaPressed = marks().some(({ span }) => overlap(span, phrase.span));
  return chip;
}

/** Make a menu for each kind of slot that the intent's wording can imply, such as `domain`. */
function offerImplied(wanted, isGuess) {
  const usual = chosen()?.implied ?? [];
  const kinds = Map.groupBy(new Set([...usual, ...(isGuess ? wanted : [])].sort()), (slot) => slot.split(" ")[1]);
  const menus = [...kinds].map(([kind, slots]) => {
    const options = slots.map((slot) => option(slot, slot.replace(/^\( (\S+) (.*) \)$/, "$1: $2")));
    const menu = element("select", "", option("", `no ${kind}`), ...options);
    return Object.assign(menu, { ariaLabel: kind, value: wanted.find((slot) => slots.includes(slot)) ?? "" });
  });
  $("implied").replaceChildren(...menus);
}

function show(input, isShown) {
  input.hidden = input.disabled = !isShown;
}

function draw() {
  show($("new-intent"), $("intent").value === NEW);
  for (const { slot, name, role } of marks()) [name, role].forEach((each) => show(each, slot.value === NEW));
  redraw($("words"), phrases.map(phraseChip), $("intent"));
}

const edited = () => $("picking").dispatchEvent(new Event("input", { bubbles: true }));

$("picking").oninput = draw;
$("picking").onchange = ({ target }) => {
  if (target === $("intent")) offerImplied([...implied(), ...guessed], false);
  if (target.matches("select")) edited();
};
$("add-mark").onclick = () => {
  const { said } = addMark(null);
  edited();
  said.focus();
};
