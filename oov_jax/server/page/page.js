// The query box, and what the parser understands.

import { $, button, call, counted, element, on, report } from "./common.js";
import { readInbox } from "./inbox.js";
import { readLessons } from "./lessons.js";
import { labelOf, setIntents } from "./picking.js";
import { showParse } from "./result.js";
import { correct, focusForm } from "./teaching.js";
import "./talk.js";

const TYPING_PAUSE_MS = 250;

let typing;
let latest = 0;
let catalogued = Promise.resolve();

function wait(message) {
  $("waiting").textContent = message;
  if (message) $("left").classList.toggle("stale", message === "Parsing…");
}

async function parse() {
  clearTimeout(typing);
  const own = ++latest;
  const query = $("query").value;
  let explanation = null;
  let problem = null;
  if (query.trim()) {
    wait("Parsing…");
    explanation = await call("POST", "page/explanation", { query }).catch(({ message }) => {
      problem = message;
      return null;
    });
    await catalogued;
  }
  if (own !== latest) return;
  wait("");
  report("parse", problem);
  $("left").classList.toggle("stale", Boolean(problem));
  if (problem) return; // what was typed into the form stays
  if (explanation) showParse(explanation);
  $("left").hidden = !explanation;
  correct(explanation);
}

async function ask({ query, isToTeach }) {
  $("query").value = query;
  if (query && !isToTeach) $("query").focus();
  await parse();
  if (isToTeach) focusForm();
}

const example = (query) => button("chip", query, () => ask({ query }));

async function readCatalogue() {
  // Without its examples a run still parses, and the lessons' list reports a server that is away.
  const { size, intents, examples } = await call("GET", "page/catalogue").catch(() => ({}));
  if (!size) return;
  const kinds = intents.length ? `knows ${counted(intents.length, "intent")}` : "gives logical forms";
  $("about").textContent = `This parser ${kinds}, from ${counted(size, "example")}.`;
  setIntents(intents);
  if ($("intents").children.length === 2 * intents.length && !$("catalogue").hidden) return;
  $("examples").replaceChildren(...examples.map(example));
  $("catalogue").hidden = false;
  $("intents").replaceChildren(
    ...intents.flatMap(({ name, slots, examples }) => [
      element("dt", "", element("code", "head", name), element("span", "quiet small", slots.map(labelOf).join(", "))),
      element("dd", "chips", ...examples.slice(0, 2).map(example)),
    ]),
  );
}

$("query").oninput = () => {
  latest++;
  clearTimeout(typing);
  wait($("query").value.trim() ? "Parsing…" : "");
  typing = setTimeout(parse, TYPING_PAUSE_MS);
};
$("ask").onsubmit = async (event) => {
  event.preventDefault();
  await parse();
  if (!$("query").value.trim()) wait("Type a sentence first, or pick an example.");
};
$("unlock").onsubmit = async (event) => {
  event.preventDefault();
  const token = $("token").value.trim();
  if (!/^[!-~]+$/.test(token)) return report("lessons", "a token has no spaces or accents");
  sessionStorage.token = token;
  if (await readLessons()) $("query").focus();
};
on("ask", ask);
on("changed", ({ has_inbox }) => {
  catalogued = readCatalogue();
  parse();
  if (has_inbox) readInbox();
});
readLessons();
