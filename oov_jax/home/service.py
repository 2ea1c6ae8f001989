"""The agent as a Wyoming intent service."""

import asyncio
import socket
import sys
import traceback
from collections.abc import AsyncIterator, Callable
from importlib.metadata import version

from wyoming.asr import Transcript
from wyoming.event import Event
from wyoming.handle import Handled
from wyoming.info import Attribution, Describe, Info, IntentModel, IntentProgram
from wyoming.intent import Entity, Intent, IntentsStart, IntentsStop, NotRecognized, Recognize
from wyoming.server import AsyncEventHandler

from oov_jax.home.house import House, named
from oov_jax.home.household import Household, with_actions_done
from oov_jax.home.matcher import as_literal

_MOST_BYTES, _MOST_SECONDS = 1_000_000, 300
"""Limits for one connection. Home Assistant makes a new one for each sentence."""
_HEARD_BY = "satellite_id", "device_id"


async def serve(
    reserved: socket.socket,
    houses: AsyncIterator[House],
    household_of: Callable[[House], Household],
    area: str | None,
) -> None:
    """Answer Wyoming requests until cancelled. A sentence from no satellite is heard in `area`."""
    household = await asyncio.to_thread(household_of, await anext(houses))
    await asyncio.to_thread(household.agent().parser.warm_up, batches=False)

    async def talk(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            async with asyncio.timeout(_MOST_SECONDS):
                await _Handler(household, area, _BoundedReader(reader), writer).run()
        except (OSError, EOFError, ValueError, LookupError, TypeError, AttributeError):
            writer.close()  # it does not speak the protocol

    async with await asyncio.start_server(talk, sock=reserved) as server:
        host, port = reserved.getsockname()[:2]
        print(f"Ready at tcp://{f'[{host}]' if ':' in host else host}:{port}", file=sys.stderr)
        async for house in houses:
            is_other, household.house = house != household.house, house
            if is_other:
                await asyncio.to_thread(household.agent)
        await server.serve_forever()


class _BoundedReader(asyncio.StreamReader):
    """A limit on events, since the library reads as many bytes as a header announces."""

    def __init__(self, reader: asyncio.StreamReader) -> None:
        self._reader = reader

    async def readline(self) -> bytes:
        return await self._reader.readline()

    async def readexactly(self, n: int) -> bytes:
        if n > _MOST_BYTES:
            raise ValueError(f"an event of {n} bytes")
        return await self._reader.readexactly(n)


class _Handler(AsyncEventHandler):
    def __init__(
        self,
        household: Household,
        area: str | None,
        reader: asyncio.StreamReader,
        writer: asyncio.StreamWriter,
    ) -> None:
        super().__init__(reader, writer)
        self._household, self._area = household, area

    async def handle_event(self, event: Event) -> bool:
        replies = []
        if Describe.is_type(event.type):
            replies = [_info(self._household.language).event()]
        elif Transcript.is_type(event.type) or Recognize.is_type(event.type):
            text, context = str(event.data["text"]), event.data.get("context") or {}
            try:
                replies = await asyncio.to_thread(self._replies, text, context)
            except Exception:
                traceback.print_exc()
                replies = [NotRecognized(self._household.agent().nouns.says("failed")).event()]
        for reply in replies:
            await self.write_event(reply)
        return True

    def _replies(self, text: str, context: dict[str, str]) -> list[Event]:
        household, house = self._household, self._household.house
        areas = (house.satellites.get(context.get(key, "")) for key in _HEARD_BY)
        here = next(filter(None, areas), None) or named(house.areas, self._area or "")
        turn = household.say(text, here, str(context.get("conversation_id") or ""))
        if not turn.actions:
            if turn.question or turn.lesson:  # only this makes a satellite listen for an answer
                return [Handled(turn.reply, continue_conversation=bool(turn.question)).event()]
            return [NotRecognized(turn.reply).event()]
        if house.has_exact_names:  # it is from a file, and no Home Assistant reports its states
            household.house = with_actions_done(house, turn.actions)
        matcher = household.agent().matcher
        responses = [matcher.response(action, text) for action in turn.actions]
        responses = [None if each in responses[:at] else each for at, each in enumerate(responses)]
        if turn.question:
            responses[-1] = f"{responses[-1] or ''}\n{{{{ {as_literal(turn.question)} }}}}"
        intents = [
            Intent(action.name, [Entity(*slot) for slot in action.slots.items()], response).event()
            for action, response in zip(turn.actions, responses, strict=True)
        ]
        return [IntentsStart().event(), *intents, IntentsStop().event()] if intents[1:] else intents


def _info(language: str) -> Info:
    about = "oov-jax", Attribution("oov-jax", ""), True, "A semantic parser", version("oov-jax")
    return Info(intent=[IntentProgram(*about, models=[IntentModel(*about, languages=[language])])])
