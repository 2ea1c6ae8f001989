// A parse, shown.

import { $, element, sentence } from "./common.js";

const cell = (className, ...children) => element("td", className, ...children);
const row = (...cells) => element("tr", "", ...cells);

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
  const unchanged = read === null ? "is a new word, read as it is" : "is skipped by a lesson";
  const fate = read ? ["is read as ", element("b", "", read)] : [unchanged];
  return row(cell("", element("mark", "", said)), cell("quiet", ...fate));
}

const argumentRow = ({ text, constant }) =>
  row(cell("", text), cell("quiet", "is the value ", element("code", "constant", constant)));

export function showParse({ parse, trees, taken_for, attention }) {
  const { accepted, parts } = parse;
  const isSeveral = parts.length > 0 && parts.every((part) => part.accepted);
  const values = (parts.length ? parts : [parse]).flatMap((each) => Object.values(each.arguments));
  const constants = new Set(values.map((each) => each.constant));
  const confidence = isSeveral ? Math.min(...parts.map((part) => part.confidence)) : parse.confidence;
  const isGuess = !accepted && !isSeveral;
  $("result").classList.toggle("guess", isGuess);
  $("result-title").textContent = isGuess ? "Only a guess" : "Meaning";
  $("verdict").textContent = isSeveral ? `${parts.length} commands` : accepted ? "Accepted" : "Not accepted";
  $("verdict").className = isGuess ? "bad" : "good";
  $("meter").value = confidence;
  $("meter").hidden = $("confidence").hidden = isGuess;
  $("confidence").textContent = `${Math.round(100 * confidence)}%`;
  $("reason").textContent = isGuess ? sentence(`nothing would be done: ${parse.reason}`) : "";
  $("form").textContent = (parts.length ? parts : [parse]).map((each) => each.logical_form).join("\n");
  $("tree").replaceChildren(...trees.map((tree) => branch(tree, constants)));
  $("unknown").replaceChildren(...taken_for.map(unknownRow));
  $("arguments").replaceChildren(...values.map(argumentRow));
  $("attention").replaceChildren(...(attention ? attentionRows(attention) : []));
  $("attention-note").hidden = !attention || attention.is_of_parse;
  $("looked-at").hidden = !attention;
}
