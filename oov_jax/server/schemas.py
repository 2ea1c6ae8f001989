"""What requests and replies hold, as OpenAPI describes it."""

from typing import Self

from pydantic import BaseModel, Field, model_validator


class Query(BaseModel):
    query: str


class Queries(BaseModel):
    queries: list[str] = Field(fail_fast=True)


class Correction(BaseModel, extra="forbid"):
    text: str = Field(description="The new wording")
    means: str | None = Field(None, description="The same, in words that the parser knows")
    logical_form: str | None = Field(None, description="Instead of means: fine-tune on this form")
    force: bool = Field(False, description="Even if means is doubtful, or training parses change")

    @model_validator(mode="after")
    def _has_one_meaning(self) -> Self:
        if (self.means is None) == (self.logical_form is None):
            raise ValueError("give either means or logical_form")
        return self


class Argument(BaseModel):
    constant: str
    text: str
    span: tuple[int, int] = Field(description="Start and end in the query, in characters")


class Parse(BaseModel):
    query: str
    logical_form: str | None = Field(description="The best guess, accepted or not")
    template: str | None = Field(description="The same, with argument tokens")
    arguments: dict[str, Argument] = Field(description="By token")
    confidence: float = Field(description="0 to 1")
    accepted: bool = Field(description="False where an agent should ask again")
    reason: str | None = Field(description="Why it is not accepted")
    unknown_words: list[str]
    rewritten: str | None = Field(description="The query in the words that it was taken for")
    parts: list["Parse"] = Field(
        description="For several commands in one query, a parse of each. The whole is not accepted"
    )


class Lesson(BaseModel):
    id: str
    text: str
    means: str
    logical_form: str
    rules: list[str]
    variants: list[str] = Field(description="The rules in other inflections")
    replaces: list[str] = Field(description="The ids of earlier lessons that say otherwise")
    is_fine_tuned: bool


class Health(BaseModel):
    status: str = Field(description="Always ready: until then, the server takes no connection")
    lessons: int
    problem: str | None = Field(description="Why the run's lessons can't be read")


class Refusal(BaseModel):
    detail: str = Field(description="The cause and the fix")


class Change(BaseModel):
    query: str
    before: str | None
    after: str | None


class LessonRefusal(Refusal):
    changes: list[Change] = Field(description="Training queries whose parse would change")


class RasaMessage(BaseModel):
    text: str


class RasaIntent(BaseModel):
    name: str
    confidence: float


class RasaEntity(BaseModel):
    entity: str
    start: int
    end: int
    value: str
    extractor: str
    role: str | None = None
    group: str | None = None


class RasaReply(BaseModel):
    text: str
    intent: RasaIntent = Field(description="nlu_fallback where the parse is not accepted")
    intent_ranking: list[RasaIntent]
    entities: list[RasaEntity]
