// Text reaches the page only as text nodes and attribute values, never as markup.

const TYPING_PAUSE_MS = 250;
const CHANGES_SHOWN = 3;

const $ = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

const cell = (className, ...children) => element("td", className, ...children);
const row = (...cells) => element("tr", "", ...cells);

async function call(method, path, body) {
  const headers = { "Content-Type": "application/json" };
  if (sessionStorage.token) headers.Authorization = `Bearer ${sessionStorage.token}`;
  const response = await fetch(path, { method, headers, body: JSON.stringify(body) }).catch(() => {
    throw new Error("the server does not answer");
  });
  $("unlock").hidden = response.status !== 401;
  if (response.status === 401) throw new Error("this server needs its token");
  const reply = await response.json().catch(() => ({ detail: response.statusText }));
  if (!response.ok) throw Object.assign(new Error(reply.detail), { changes: reply.changes });
  return reply;
}

function branch({ label, children }, constants) {
  const word = (text, kind) => element("span", constants.has(text) ? "constant" : kind, text);
  const firstDeep = children.findIndex((child) => child.children.length);
  const inLine = firstDeep < 0 ? children : children.slice(0, firstDeep);
  const below = children.slice(inLine.length).map((child) => branch(child, constants));
  return element(
    "li",
    "",
    word(label || "( )", "head"),
    ...inLine.flatMap((leaf) => [" ", word(leaf.label, "")]),
    element("ul", "", ...below),
  );
}

function attentionRows({ words, pieces, weights }) {
  const shade = (weight) => {
    const shaded = Object.assign(cell(""), { title: weight.toFixed(2) });
    shaded.style.setProperty("--weight", `${100 * weight}%`);
    return shaded;
  };
  return [
    row(element("th", ""), ...words.map((word) => element("th", "", element("span", "", word)))),
    ...pieces
      .map((piece, step) => row(element("th", "", piece), ...weights[step].map(shade)))
      .filter((_, step) => pieces[step]),
  ];
}

function unknownRow([said, read]) {
  const fate = read ? ["taken for ", element("b", "", read)] : [read === null ? "kept" : "left out"];
  return row(cell("", element("mark", "", said)), cell("quiet", ...fate));
}

const argumentRow = ([token, { text, constant }]) =>
  row(cell("", text), cell("", element("code", "constant", constant)), cell("quiet", token));

function showParse({ parse, trees, taken_for, attention }) {
  const constants = new Set(Object.values(parse.arguments).map((each) => each.constant));
  $("verdict").textContent = parse.accepted ? "Accepted" : "Not accepted";
  $("verdict").className = parse.accepted ? "good" : "bad";
  $("meter").value = parse.confidence;
  $("confidence").textContent = `${Math.round(100 * parse.confidence)}%`;
  $("reason").textContent = parse.reason;
  $("form").textContent = parse.logical_form;
  $("tree").replaceChildren(...trees.map((tree) => branch(tree, constants)));
  $("unknown").replaceChildren(...taken_for.map(unknownRow));
  $("arguments").replaceChildren(...Object.entries(parse.arguments).map(argumentRow));
  $("attention").replaceChildren(...(attention ? attentionRows(attention) : []));
  $("attention-note").hidden = !attention || attention.is_of_parse;
}

function lessonRow({ id, text, rules, logical_form, is_fine_tuned }) {
  const undo = element("button", "plain", "Undo");
  undo.onclick = () =>
    change(undo, async () => {
      await call("DELETE", `lessons/${encodeURIComponent(id)}`);
      return "Forgotten.";
    });
  const learned = element("code", "", is_fine_tuned ? logical_form : rules.join("; "));
  return row(cell("", learned, element("div", "quiet", text)), cell("end", undo));
}

let latestUpdate = 0;

async function update() {
  const own = ++latestUpdate;
  const query = $("query").value;
  try {
    const [explanation, lessons] = await Promise.all([
      query.trim() && call("POST", "page/explanation", { query }),
      call("GET", "lessons"),
    ]);
    if (own !== latestUpdate) return;
    if (explanation) showParse(explanation);
    $("result").hidden = $("words").hidden = $("teach").hidden = !explanation;
    $("lessons").replaceChildren(...lessons.reverse().map(lessonRow));
    $("problem").hidden = true;
  } catch (error) {
    if (own !== latestUpdate) return;
    Object.assign($("problem"), { textContent: `No result: ${error.message}.`, hidden: false });
    $("result").hidden = $("words").hidden = $("teach").hidden = true;
  }
}

function tell(className, textContent) {
  Object.assign($("outcome"), { className, textContent });
}

async function change(button, request) {
  button.disabled = true;
  tell("quiet", "Working…");
  try {
    const outcome = await request();
    await update();
    tell("good", outcome);
  } catch ({ message, changes = [] }) {
    const shown = changes.slice(0, CHANGES_SHOWN).map((each) => `${each.query}: ${each.after}`);
    tell("bad", [`Nothing changed: ${message}.`, ...shown].join("\n"));
  }
  button.disabled = false;
}

function onSubmit(id, act) {
  $(id).onsubmit = (event) => {
    event.preventDefault();
    clearTimeout(typing);
    act();
  };
}

let typing;
$("query").oninput = () => {
  tell("", "");
  clearTimeout(typing);
  typing = setTimeout(update, TYPING_PAUSE_MS);
};
onSubmit("ask", update);
onSubmit("unlock", () => {
  sessionStorage.token = $("token").value;
  update();
});
onSubmit("teach", () =>
  change($("teach").querySelector("button"), async () => {
    await call("POST", "lessons", {
      text: $("query").value,
      [$("is-form").checked ? "logical_form" : "means"]: $("meaning").value,
      force: $("force").checked,
    });
    $("teach").reset();
    return "Learned.";
  }),
);
update();
