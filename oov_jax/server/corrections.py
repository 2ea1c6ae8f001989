"""From what the page's form holds to a meaning that can be taught."""

from difflib import get_close_matches
from itertools import combinations
from typing import Any

from oov_jax.forms.frames import slot_name
from oov_jax.forms.grammar import is_balanced
from oov_jax.forms.intents import constant_of_words, is_label, name_token, read_intent
from oov_jax.forms.trees import form_tokens
from oov_jax.lessons.lesson import FORCE, LessonRefused
from oov_jax.server.catalogue import Catalogue
from oov_jax.server.schemas import Mark, PageCorrection
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import Span, tokenize


def meaning_of(correction: PageCorrection, catalogue: Catalogue) -> dict[str, Any]:
    """Return the meaning as `Parser.propose` takes it. Refuse a likely slip, unless forced."""
    if not (typed := correction.typed.strip()):
        return _picked(correction, catalogue)
    tokens = form_tokens(typed)
    is_form = tokens[0] in catalogue.openings or (tokens[-1] in ")]" and is_balanced(tokens))
    if is_form:
        doubt = _doubt_of_form(typed, catalogue)
    else:
        doubt = _doubt_of_wording(correction.text, typed, catalogue)
    if doubt and not correction.force:
        raise LessonRefused(f"{doubt}, or {FORCE}")
    return {"logical_form" if is_form else "means": typed}


def _picked(correction: PageCorrection, catalogue: Catalogue) -> dict[str, Any]:
    if not (name := correction.intent.strip()):
        raise LessonRefused("choose an intent, or say the same in other words")
    marks, lexicon = sorted(correction.marks, key=lambda m: m.span), catalogue.parser.model.lexicon
    if any(a.span != b.span and b.span[0] < a.span[1] for a, b in combinations(marks, 2)):
        raise LessonRefused("two values overlap: remove one, or shorten it")
    slots: list[tuple[str, Span | None]] = [
        *((_slot(mark, correction.text, lexicon), mark.span) for mark in marks),
        *((each, None) for each in correction.implied if len(form_tokens(each)) > 2),
    ]
    if catalogue.is_bare and not slots:
        return {"logical_form": name if is_label(name) else name_token(name)}
    slots.sort(key=lambda slot: slot_name(slot[0]).strip('"'))
    form = " ".join(["(", name_token(name), *(slot for slot, _ in slots), ")"])
    return {"logical_form": form, "marks": tuple(span for _, span in slots)}


def _slot(mark: Mark, text: str, lexicon: Lexicon) -> str:
    start, end = mark.span
    said = text[start:end] if 0 <= start < end <= len(text) else ""
    if not (tokenize(said).words and mark.name.strip()):
        raise LessonRefused("a marked value has no words, or no slot: mark it again")
    words, listed = replace_arguments(said, lexicon)
    is_listed = len(words) == 1 and any(each.text == said for each in listed.values())
    constant = mark.constant or (
        listed[words[0]].constant if is_listed else constant_of_words(said)
    )
    labels = {"role": (mark.role or "").strip(), "group": (mark.group or "").strip()}
    labelled = (f"( {kind} {name_token(label)} )" for kind, label in labels.items() if label)
    return " ".join(["(", name_token(mark.name.strip()), constant, *labelled, ")"])


def _doubt_of_form(form: str, catalogue: Catalogue) -> str | None:
    """Ask about a name that is new, since the page has a place for naming one on purpose."""
    intents, intent = catalogue.slots(), read_intent(form, {})
    if not intents or not is_balanced(form_tokens(form)):
        return None
    if not intent:
        return "that is no intent with slots, as this parser's other forms are: mend it"
    slots = {slot.name for own in intents.values() for slot in own.values()}
    slots |= catalogue.implied_names()
    named = [("intent", intent.name, {*intents}), *(("slot", s.name, slots) for s in intent.slots)]
    for kind, name, known in named:
        if name not in known:
            close = get_close_matches(name, known, 1, 0.7)
            return f"there is no {kind} {name}: write {close[0] if close else 'another'}"
    return None


def _doubt_of_wording(text: str, means: str, catalogue: Catalogue) -> str | None:
    parser = catalogue.parser
    is_name = (" " not in means and not means.isalpha()) or means[1:] != means[1:].lower()
    if is_name and get_close_matches(means, catalogue.slots(), 1, 0.8):
        return "that looks like an intent, and not like a sentence: pick it from the list"
    (new, named), (known, kept) = (
        replace_arguments(t, parser.model.lexicon) for t in (text, means)
    )
    if named and not kept:
        return f"the meaning leaves out {next(iter(named.values())).text!r}: say all of it"
    if len(known) <= 2 < len(new) and not parser.parse(means).accepted:
        return "the meaning seems to be only a part of a sentence: say all of it"
    return None
