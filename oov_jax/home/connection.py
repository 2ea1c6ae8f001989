"""The house, read through Home Assistant's WebSocket API, with its states as they change."""

import asyncio
import json
import sys
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from oov_jax.errors import OovJaxError, first_line
from oov_jax.home.house import House, State

TOKEN = "HOME_ASSISTANT_TOKEN"

_REGISTRIES = "floor", "area", "device", "entity"
_LARGEST_MESSAGE = 64_000_000
_ANSWER_SECONDS, _REREAD_SECONDS, _SETTLE_SECONDS, _LONGEST_PAUSE = 30, 60, 0.3, 30


class TokenRefused(OovJaxError):
    pass


def _socket_address(url: str) -> str:
    try:
        parts = urlsplit(url if "://" in url else f"http://{url}")
        scheme = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}[parts.scheme]
        if not parts.hostname or parts.username or parts.query or parts.port == 0:
            raise ValueError
    except (ValueError, KeyError):
        raise OovJaxError(
            "give Home Assistant's address as http://HOST:8123, and no more"
        ) from None
    path = parts.path.rstrip("/").removesuffix("/websocket").removesuffix("/api")
    return f"{scheme}://{parts.netloc}{path}/api/websocket"


async def houses(url: str, token: str) -> AsyncIterator[House]:
    """Yield the house after each change, and reconnect. A token refused at first is an error."""
    address, failures, has_connected = _socket_address(url), 0, False
    while True:
        try:
            async with connect(address, proxy=None, max_size=_LARGEST_MESSAGE) as socket:
                api = _Api(socket)
                await api.log_in(token)
                while True:
                    yield (house := await api.house())
                    failures, has_connected = 0, True
                    async for states in api.new_states(house.states):
                        yield replace(house, states=states)
        except (OSError, WebSocketException, ValueError, LookupError, TokenRefused) as error:
            if isinstance(error, TokenRefused) and not has_connected:
                raise
            if not failures:
                cause = (first_line(error) or type(error).__name__).replace(token, "...")
                print(f"oov-jax: no house from {address} ({cause}); trying on", file=sys.stderr)
            failures += 1
            await asyncio.sleep(min(failures, _LONGEST_PAUSE))


class _Api:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._ids, self._is_stale = socket, count(1), False
        self._changed: dict[str, State] = {}
        """The states that changed since they were last taken, by id."""

    async def log_in(self, token: str) -> None:
        await self._receive(_ANSWER_SECONDS)
        await self._socket.send(json.dumps({"type": "auth", "access_token": token}))
        if (await self._receive(_ANSWER_SECONDS))["type"] != "auth_ok":
            raise TokenRefused(f"Home Assistant refused the token: put a new one in {TOKEN}")
        events = [f"{name}_registry_updated" for name in _REGISTRIES]
        for event in (*events, "homeassistant_started", "state_changed"):
            await self._ask("subscribe_events", event_type=event)

    async def house(self) -> House:
        self._is_stale = False
        exposed = (await self._ask("homeassistant/expose_entity/list"))["exposed_entities"]
        ids = [id_ for id_, assistants in exposed.items() if assistants.get("conversation")]
        registries = {name: await self._ask(f"config/{name}_registry/list") for name in _REGISTRIES}
        entries = await self._ask("config/entity_registry/get_entries", entity_ids=ids)
        states = await self._ask("get_states")
        self._changed.clear()
        return _house(registries, entries, states)

    async def new_states(self, states: Mapping[str, State]) -> AsyncIterator[Mapping[str, State]]:
        """Yield the states at each change, until the house itself may have changed."""
        deadline = time.monotonic() + _REREAD_SECONDS  # some entities are in no registry
        with suppress(TimeoutError):
            while not self._is_stale:
                self._note(await self._receive(deadline - time.monotonic()))
                if changed := {id_: new for id_, new in self._changed.items() if id_ in states}:
                    yield (states := {**states, **changed})
                self._changed.clear()
        await asyncio.sleep(_SETTLE_SECONDS)  # a state is renamed just after its entry

    def _note(self, message: Any) -> None:
        if message["event"]["event_type"] != "state_changed":
            self._is_stale = True
            return
        data = message["event"]["data"]
        new = data["new_state"] or {"state": "unavailable", "attributes": {}}
        self._changed[data["entity_id"]] = State(new["state"], new["attributes"])

    async def _ask(self, kind: str, **fields: Any) -> Any:
        id_ = next(self._ids)
        await self._socket.send(json.dumps({"id": id_, "type": kind, **fields}))
        while (message := await self._receive(_ANSWER_SECONDS))["id"] != id_:
            self._note(message)
        if not message["success"] and message["error"]["code"] == "unauthorized":
            raise TokenRefused(
                f"the token may not read the house: put an administrator's in {TOKEN}"
            )
        if not message["success"]:
            raise ValueError(f"{kind}: {message['error']['message']}")
        return message["result"]

    async def _receive(self, seconds: float) -> Any:
        return json.loads(await asyncio.wait_for(self._socket.recv(), seconds))


def _house(registries: Mapping[str, list[Any]], exposed: Mapping[str, Any], states: Any) -> House:
    """Build the house. `exposed` has each exposed entity's entry in the registry, or `None`."""
    floors = {each["floor_id"]: each["name"] for each in registries["floor"]}
    areas = {each["area_id"]: each["name"] for each in registries["area"]}
    own_area = {each["id"]: each["area_id"] for each in registries["device"]}
    area_ids = {
        each["id"]: each["area_id"] or own_area.get(each.get("parent_device_id"))
        for each in registries["device"]
    }
    satellites = list(area_ids)
    for each in registries["entity"]:
        area_ids[each["entity_id"]] = each["area_id"] or area_ids.get(each["device_id"])
        satellites += [each["entity_id"]] * each["entity_id"].startswith("assist_satellite.")
    aliases = {id_: (entry or {}).get("aliases", [None]) for id_, entry in exposed.items()}
    # Newer versions list the name among the aliases, as `None`, and it counts only if it is there.
    lists_names = any(None in entry["aliases"] for entry in exposed.values() if entry)
    devices = []
    for state in (each for each in states if each["entity_id"] in exposed):
        id_, attributes = state["entity_id"], state["attributes"]
        own = aliases[id_] if lists_names else [None, *aliases[id_]]
        # An entity without a name is kept, since Home Assistant switches it with its area.
        names = [name or str(attributes.get("friendly_name", id_)) for name in own or [None]]
        device = {"id": id_, "name": names[0], "aliases": names[1:], "state": state["state"]}
        devices.append(device | {"attributes": attributes, "area": areas.get(area_ids.get(id_))})
    house = House.from_json(
        {
            "floors": registries["floor"],
            "areas": [
                each | {"floor": floors.get(each["floor_id"])} for each in registries["area"]
            ],
            "devices": sorted(devices, key=lambda device: device["id"]),
            "satellites": {id_: areas.get(area_ids[id_]) for id_ in satellites},
        }
    )
    return replace(house, has_exact_names=False)  # it matches a name that it computes
