"""What requests and replies hold, as OpenAPI describes it."""

import json
from datetime import datetime
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, model_validator
from starlette.responses import JSONResponse

from oov_jax import refusals

_Now = Annotated[
    datetime | None,
    Field(description="What relative dates count from, in ISO 8601. Default: the server's time"),
]


class Reply(JSONResponse):
    """JSON that is sent as it is. The models below only describe replies, and check none."""

    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode()  # escaped, since a query may hold half a surrogate pair


class Query(BaseModel):
    query: str
    now: _Now = None


class Queries(BaseModel):
    queries: list[str] = Field(fail_fast=True)
    now: _Now = None


class Correction(BaseModel, extra="forbid"):
    text: str = Field(description="The new wording")
    means: str | None = Field(None, description="The same, in words that the parser knows")
    logical_form: str | None = Field(None, description="Instead of means: the form to give")
    force: bool = Field(False, description="Even if it is doubtful, or other parses get worse")

    @model_validator(mode="after")
    def _has_one_meaning(self) -> Self:
        if (self.means is None) == (self.logical_form is None):
            raise ValueError("give either means or logical_form")
        return self


class Argument(BaseModel):
    constant: str
    text: str
    span: tuple[int, int] = Field(description="Start and end in the query, in characters")


class Typed(BaseModel):
    kind: str = Field(description="number, amount, duration, date, time, datetime, ambiguous_date")
    value: int | float | str | None = Field(description="ISO 8601 for dates and times")
    unit: str | None = Field(None, description="Of an amount. That of a duration is second")
    day_first: str | None = Field(None, description="An ambiguous date has this and no value")
    month_first: str | None = Field(None, description="Its other reading")


class Slot(BaseModel):
    name: str
    value: str = Field(description="As the training file spells it, or else as it was said")
    span: tuple[int, int] | None = Field(description="Null for a slot that the wording implies")
    role: str | None
    group: str | None
    typed: Typed | None


class Intent(BaseModel):
    name: str
    slots: list[Slot]


class Parse(BaseModel):
    query: str
    logical_form: str | None = Field(description="The best guess, accepted or not")
    template: str | None = Field(description="The same, with argument tokens")
    arguments: dict[str, Argument] = Field(description="By token")
    confidence: float = Field(description="0 to 1")
    accepted: bool = Field(description="False where an agent should ask again")
    refusal: refusals.Refusal | None = Field(description="Why it is not accepted, as a code")
    reason: str | None = Field(description="The same, in words for a person")
    unknown_words: list[str]
    rewritten: str | None = Field(description="The query in the words that it was taken for")
    parts: list["Parse"] = Field(
        description="For several commands in one query, a parse of each. The whole is not accepted"
    )
    intent: Intent | None = Field(description="The best guess, if it is an intent with slots")


class Lesson(BaseModel):
    id: str
    text: str
    means: str
    logical_form: str
    rules: list[str]
    variants: list[str] = Field(description="The rules in other inflections")
    replaces: list[str] = Field(description="The ids of earlier lessons that say otherwise")
    is_fine_tuned: bool = Field(description="Whether it gives a form, rather than rules")
    marks: list[tuple[int, int] | None] = Field(description="Each slot's span, if it was marked")


class Said(BaseModel, extra="forbid"):
    text: str = Field(description="What the person said")
    conversation_id: str | None = Field(
        None, description="From the last reply, or your own for this person. Default: a new one"
    )


class Turn(BaseModel):
    conversation_id: str
    parses: list[Parse] = Field(description="To act on now, in order; perhaps none")
    question: str | None = Field(description="To ask the person, whose next turn may answer it")
    reply: str | None = Field(description="What to say: the question, or why nothing is done")
    lesson: Lesson | None = Field(description="Just learned, and on the disk")


class Health(BaseModel):
    status: str = Field(description="Always ready: until then, the server takes no connection")
    lessons: int
    problem: str | None = Field(description="Why the run's lessons can't be read")


class Error(BaseModel):
    detail: str = Field(description="The cause and the fix")


class Change(BaseModel):
    query: str
    before: str | None
    after: str | None


class LessonRefusal(Error):
    changes: list[Change] = Field(description="The queries whose parse would get worse")


class RasaMessage(BaseModel):
    text: str
    now: _Now = None


class RasaIntent(BaseModel):
    name: str
    confidence: float


class RasaEntity(BaseModel):
    entity: str
    start: int
    end: int
    value: Any = Field(description="Text, unless the file or Duckling's kind gives it a type")
    extractor: str
    confidence_entity: float | None = None
    additional_info: dict[str, Any] | None = None
    role: str | None = None
    group: str | None = None
    typed: Typed | None = None


class RasaReply(BaseModel):
    text: str
    intent: RasaIntent = Field(description="nlu_fallback where the parse is not accepted")
    intent_ranking: list[RasaIntent]
    entities: list[RasaEntity]
    response_selector: dict[str, Any] | None = Field(None, description="With retrieval intents")


class RasaStatus(BaseModel):
    model_file: str
    model_id: str = Field(description="It changes with the model, and with its names")
    num_active_training_jobs: int


class RasaVersion(BaseModel):
    version: str = Field(description="That of the Rasa whose replies these are")
    minimum_compatible_version: str
    oov_jax: str


class Mark(BaseModel):
    """The characters that say a slot's value."""

    name: str
    role: str | None = None
    group: str | None = None
    span: tuple[int, int]
    constant: str | None = Field(None, description="If the parser has read the value already")


class PageCorrection(BaseModel, extra="forbid"):
    """A meaning that is typed, as a sentence or a form, or else an intent with its slots."""

    text: str
    typed: str = ""
    intent: str = ""
    marks: list[Mark] = Field([], max_length=64)
    implied: list[str] = Field([], max_length=64)
    force: bool = False
