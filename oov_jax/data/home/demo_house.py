"""What the templates leave open: a house's names, and the things its people ask for."""

from collections.abc import Sequence
from typing import NamedTuple


class Wildcard(NamedTuple):
    """Stand-ins for a slot that takes any text."""

    type: str
    values: tuple[str, ...]


def _names(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(","))


# Names are found by longest match, so none spells an everyday command ("kitchen light",
# "garage door", "shopping list"), and none stands in two lists.
_DEVICES = {
    "binary_sensor": "motion sensor, door sensor, window sensor, presence sensor, mailbox",
    "button": "doorbell, intercom",
    "climate": "thermostat, air conditioner, heat pump, radiator, ac, heating",
    "cover": "skylight, roller blind, sunshade, projector screen, driveway gate, venetians",
    "fan": "ceiling fan, desk fan, tower fan, exhaust fan, air purifier",
    "input_boolean": "guest mode, vacation mode, do not disturb",
    "input_button": "panic alarm, dinner bell",
    "lawn_mower": "robot mower, automower, lawn robot",
    "light": """desk lamp, floor lamp, reading lamp, bedside lamp, table lamp, ceiling light,
        night light, chandelier, led strip, wall sconce, lantern""",
    "lock": "front door, back door, side door, front door lock, deadbolt, smart lock",
    "media_player": """tv, television, speaker, stereo, soundbar, radio, chromecast, smart speaker,
        sonos, receiver, speakers, music player""",
    "person": "alice, bob, emma, john, maria, mom, dad",
    "scene": "movie night, party mode, dinner time, relax, romantic, sunset",
    "script": "bedtime, good morning, good night, morning routine, leaving home",
    "sensor": "humidity, air quality, power usage, phone battery, outside temperature",
    "switch": """coffee maker, coffee machine, coffee pot, kettle, space heater, humidifier, plug,
        smart plug, socket, smart socket, plug socket, outlet, printer, charger""",
    "todo": "to do, todo, chores, errands, tasks, groceries, reminders, household jobs",
    "vacuum": """vacuum, vacuum cleaner, robot vacuum, robot vacuum cleaner, robot cleaner, roomba,
        deebot, robot""",
    "valve": "water valve, gas valve, sprinkler, water main, valve, irrigation, hose",
    "weather": "london, new york, paris, berlin, tokyo, seattle",
}

_SHOPPING_ITEMS = """milk, eggs, bread, butter, cheese, apples, bananas, tomatoes, onions, carrots,
    flour, sugar, salt, yogurt, cereal, mac and cheese, orange juice, olive oil, peanut butter,
    ice cream, toilet paper, paper towels, dish soap, shampoo, toothpaste, batteries, cat food,
    trash bags, teabags, marmalade, rice, pasta, spinach, garlic, lemons, chicken breasts, mince,
    salmon, oats, honey, ketchup, mustard, crisps, biscuits, tin foil, bin liners, light bulbs,
    washing powder, nappies, razor blades, sparkling water, red wine, coffee beans, fish fingers,
    baking soda, maple syrup, frozen peas, sour cream, hummus, tortillas, avocados, pencils"""

_TODO_ITEMS = """call the dentist, pay the rent, walk the dog, water the plants, wash the car,
    take out the trash, book a haircut, feed the cat, renew my passport, fix the sink, buy stamps,
    file the taxes, pick up the parcel, do the dishes, iron the shirts, email the landlord,
    rake the leaves, pack for the trip, sort the mail, visit grandma, recycling, dusting"""

_SEARCH_QUERIES = """jazz, classical music, rock, hip hop, the beatles, taylor swift, queen, adele,
    miles davis, daft punk, pink floyd, mozart, coldplay, bob marley, abbey road, thriller,
    bohemian rhapsody, hey jude, hotel california, dancing queen, star wars, the matrix, toy story,
    friends, breaking bad, planet earth, radiolab, the news, rain sounds, summer hits"""

# Titles that training sees once each, so that the network expects ones that it has never seen.
_TITLES = tuple(
    f"{first} {last}"
    for first in _names(
        """midnight, the last, wild, broken, dancing in the, little, ocean, the great, electric,
        lonely, return of the, sweet, no more, never ending, walking on, the secret, golden,
        i will follow, who needs, does not, back to, tales of, born to, the"""
    )
    for last in _names(
        """hearts, haze, river, dreams, kingdom, road, thunder, girl, brothers, sky, matter,
        crown, wolves, summer"""
    )
)

_MESSAGES = """dinner is ready, lunch is ready, breakfast is on the table, it is time to go,
    time for bed, wake up, the taxi is here, we are leaving soon, come and eat, i am on my way,
    the guests have arrived, the bus is coming, the game is starting, happy birthday, hurry up,
    i need some help, the dog wants a walk, keep the noise down, i will be late, the food is here"""

_TIMER_NAMES = """pizza, pasta, rice, tea, egg, oven, laundry, chicken, cookies, cake, potatoes,
    soup, turkey, noodles, steak, roast, dough, nap, workout, meditation, homework, study, yoga,
    dishwasher"""

_ZONES = """home, work, school, gym, park, store, supermarket, library, airport, church, hospital,
    university, beach, mall, station, daycare, cabin, stadium, restaurant, campus"""

_PERCENTAGES = (*range(0, 101, 10), *range(5, 100, 5), 1, 8, 33, 42, 67, 99)
_VOLUME_STEPS = (1, 2, 3, 5, 10, 15, 20, 25, 30, 50)
_MINUTES_OR_SECONDS = (*range(1, 16), *range(5, 61, 5), 90)

PLACES = {
    "area": _names(
        """kitchen, bedroom, living room, bathroom, office, garage, hallway, dining room, basement,
        master bedroom, guest room, kids room, laundry room, family room, nursery, attic, porch,
        patio, garden, backyard, entryway, lounge, den, side yard, bedroom 2"""
    ),
    "floor": _names("upstairs, downstairs, ground floor, first floor, second floor, top floor"),
}
DEVICES = {domain: _names(names) for domain, names in _DEVICES.items()}
"""Names by domain. The domain is their argument type, since the intent depends on it."""
WILDCARDS = {
    # One type for both kinds of item: the list decides the intent, and milk can go on any.
    "shopping_list_item": Wildcard("item", _names(_SHOPPING_ITEMS)),
    "todo_list_item": Wildcard("item", _names(_TODO_ITEMS)),
    "search_query": Wildcard("search_query", _names(_SEARCH_QUERIES) + _TITLES),
    "message": Wildcard("message", _names(_MESSAGES)),
    "timer_name": Wildcard("timer_name", _names(_TIMER_NAMES)),
    "zone": Wildcard("zone", _names(_ZONES)),
}
USUAL_NUMBERS: dict[str, Sequence[float]] = {
    "brightness": _PERCENTAGES,
    "fan_speed": _PERCENTAGES,
    "position": _PERCENTAGES,
    "volume": _PERCENTAGES,
    "volume_step_up": _VOLUME_STEPS,
    "volume_step_down": _VOLUME_STEPS,
    "temperature": (*range(16, 27), *range(62, 79), 18.5, 19.5, 20.5, 21.5, 22.5),
    "color_temperature": range(2000, 6600, 100),
    "timer_hours": (1, 1, 2, 2, 3, 4, 5, 6, 8, 12),
    "timer_minutes": _MINUTES_OR_SECONDS,
    "timer_seconds": _MINUTES_OR_SECONDS,
}
"""Values for the lists whose whole range would be unnatural."""
