// A conversation with the parser, as a person would have it.

import { $, call, element, report } from "./common.js";
import { readLessons } from "./lessons.js";

let conversation_id = null;
let earlier = Promise.resolve();

async function say(text) {
  const turn = await call("POST", "conversation", { text, conversation_id });
  ({ conversation_id } = turn);
  $("turns").append(
    element("li", "quiet", text),
    ...turn.parses.map(({ logical_form }) => element("li", "good", element("code", "", logical_form))),
    ...(turn.reply ? [element("li", "", turn.reply)] : []),
  );
  $("turns").scrollTop = $("turns").scrollHeight;
  $("talk-anew").hidden = false;
  report("talk", null);
  if (turn.lesson) readLessons();
}

$("talk").onsubmit = (event) => {
  event.preventDefault();
  const text = $("turn").value;
  $("turn").value = "";
  earlier = earlier.then(() => say(text)).catch(({ message }) => {
    $("turn").value ||= text;
    report("talk", message);
  });
};
$("talk-anew").onclick = () => {
  conversation_id = null;
  $("turns").replaceChildren();
  $("talk-anew").hidden = true;
  $("turn").focus();
};
