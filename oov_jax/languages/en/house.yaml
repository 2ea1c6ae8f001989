# What people call the things of a house, and what the agent says about them.

# The cues that the network learns to give beside an intent. These patterns label the training
# sentences, with their names left out. No query is ever matched against them.
# In an owner's templates, only the verbs of `open` and `lock` are learned as opening or unlocking.
cues:
  here: \b(here|(this|the|my|our) (room|area|space))\b
  all: \b(all(?! the way)|both|every\w*|each|(whole|entire|the|my|our) (house|home|apartment|flat)|house lights|lock up$|lock (the |my )?(doors|locks))\b
  thing: \b(light(s|ing)?|lamps?|fans?|blinds?|shades?|curtains?|shutters?|awnings?|windows?|gates?|doors?|locks|(the|my) lock|garage|music|movie|show|songs?|tracks?|podcast|switch(es)|coffee|sensors?)\b
  small: \b(a (bit|little|touch|tad|notch)|slightly)\b
  large: \b(a lot|much|way (too|more|\w+er))\b
  remove: \b(remove|delete|take)\b
  open: \b(open|close|closed|shut(?! \w* ?off)|(?<!fire )(?<!power )(up|down)|drop|retract|raise|lower)\b
  lock: \b(un)?(lock|bolt|latch|secure)(ed)?\b

# Words of a name or an answer that tell no device from another, and the ending of a plural.
fillers: \b((in|on|of|at|by|from) (the|my|our)|the|my|our|a|smart|list|room|in|of)\b
plural: s
# What may join a name to a noun in a compound, as the `n` of German's "Küchenlicht" does.
links: []

# A device is of a kind if it has the domain and, where they are given, the class or a name that
# `named` finds. Without a class, it is of the kind whose noun is in its name, or else of those
# with the class `null`.
# `nouns` call it. `groups` are the nouns that the parser gives as a domain or class.
# `beside` may only follow a part of its name, as in "the kettle socket".
kinds:
  - {domain: light, groups: [light, lighting], nouns: [lamp], beside: [bulb]}
  - {domain: fan, groups: [fan]}
  - {domain: lock, groups: [lock, door, door lock], nouns: [deadbolt]}
  - {domain: cover, classes: [blind, shade, curtain, shutter, null], groups: [blind, shade, curtain, shutter, drape]}
  - {domain: cover, classes: [garage], groups: [garage door, garage]}
  - {domain: cover, classes: [awning], groups: [awning]}
  - {domain: cover, classes: [door], groups: [door]}
  - {domain: cover, classes: [gate], groups: [gate]}
  - {domain: cover, classes: [window], groups: [window]}
  - {domain: switch, beside: [switch, plug, socket, outlet, plug socket, power]}
  - domain: switch
    classes: [outlet]
    named: plug|socket|outlet
    nouns: [plug, socket, outlet, plug socket, smart plug, smart socket, smart plug socket, smart outlet, power socket, power outlet, wall socket, plug point]
  - domain: switch
    classes: []
    named: coffee|espresso|keurig|barista|percolator
    nouns: [coffee maker, coffee machine, coffee pot, coffeemaker, espresso machine, coffee brewer]
  - {domain: valve, nouns: [valve]}
  - {domain: climate, nouns: [thermostat]}
  - {domain: climate, classes: [null], nouns: [heating, heater, radiator]}
  - {domain: climate, classes: [null], nouns: [air conditioner, air conditioning, ac, aircon]}
  - {domain: humidifier, nouns: [humidifier]}
  - {domain: water_heater, nouns: [water heater, boiler, hot water]}
  - domain: vacuum
    nouns: [vacuum, vacuum cleaner, robot vacuum, robot, hoover, robot vacuum cleaner, robot cleaner, cleaning robot, cleaner robot, robotic vacuum, robo vac, roomba, vac]
  - {domain: lawn_mower, nouns: [mower, lawn mower, robot mower]}
  - {domain: scene, beside: [scene]}
  - {domain: script, beside: [script]}
  - {domain: media_player, nouns: [media player, player]}
  - {domain: media_player, classes: [tv, null], nouns: [tv, television, telly]}
  - {domain: media_player, classes: [speaker, receiver, null], nouns: [speaker, speakers, stereo, music player]}

# A cover without a class is a way in if its name says so.
ways_in: \b(door|garage|gate|window)s?\b
shopping_lists: \b(shopping|grocery|groceries)\b

# The colours that Home Assistant knows, beyond those of its own templates.
colors: [dark blue, sky blue, navy, dark green, lime, dark red, crimson, hot pink, magenta, violet, indigo, lavender, cyan, teal, aqua, gold, coral, beige, ivory, silver, gray, maroon, olive]
# These are listed for no parser, which would then read them in "make the light blue".
unlisted_colors: [light blue, light green, light pink, light yellow]

# Answers to a question for a level: their units, and the words that stand for a percentage.
units: \s*(%|°\w?|percent|per cent|degrees?)$
shares: {half: 50, halfway: 50, medium: 50, a third: 33, a quarter: 25, three quarters: 75, full: 100, max: 100, maximum: 100, all the way: 100, min: 1, minimum: 1}

# What stands before and after the length of a delay.
delay:
  before: (?:^|\s)(?:in|after)\s+$
  after: ^(?:[\s,]+(?:from now|please))*[\s,.!?]*

# Which of Home Assistant's responses answers a question that its templates did not match.
responses: {how_many: \bhow many\b, which: \b(which|what|who)\b, all: \b(all|every)}

says:
  which: "Which one do you mean: {options}?"
  in_area: "{name} in {area}"
  another: another
  shall_i: Shall I {action}?
  no_device: I know no {name} that can do that.
  no_device_there: I know no {name} in {place} that can do that.
  device: device
  no_place: I know no area or floor called {place}.
  no_area_to_clean: I don't know which area to clean.
  no_intents: "This parser gives no intents: train one for Home Assistant."
  needs_verb: "{name} needs a plain word: say {verbs}."
  verbs: {lock: lock or unlock, open: open or close, switch: turn on or turn off}
  repeated: "I did nothing: it names more than one {slot}."
  no_percentage: "{value} is not a percentage from 0 to 100."
  unavailable: "{name} is unavailable."
  is_off: "{name} is off."
  at_its_end: "{name} can go no further."
  is_playing: "{name} is playing already."
  nothing_playing: Nothing is playing.
  conflict: "I did nothing: that asks two things of {name} at once."
  not_later: That can't be done later.
  not_opened_later: I don't open or unlock anything later, because that could not be cancelled.
  runs_later: It can't be cancelled.
  not_cancelled: Home Assistant can't cancel a delayed command. Undo it once it has run.
  failed: Something went wrong, and I did nothing.

# By intent, or by intent and the device's domain or the slot that is set.
actions:
  HassTurnOn: turn on {devices}
  HassTurnOff: turn off {devices}
  HassTurnOn lock: lock {devices}
  HassTurnOff lock: unlock {devices}
  HassTurnOn cover: open {devices}
  HassTurnOff cover: close {devices}
  HassTurnOn valve: open {devices}
  HassTurnOff valve: close {devices}
  HassLightSet: set {devices} to {values}
  HassSetPosition: open {devices} to {values} percent
  HassFanSetSpeed: set {devices} to {values} percent
  HassClimateSetTemperature: set {devices} to {values} degrees
  HassSetVolume: set the volume of {devices} to {values}
  HassSetVolumeRelative: turn the volume of {devices} {values}
  HassMediaPause: pause {devices}
  HassMediaUnpause: resume {devices}
  HassMediaPlayerMute: mute {devices}
  HassMediaPlayerUnmute: unmute {devices}
  HassMediaSearchAndPlay: play {values} on {devices}
  HassVacuumStart: start {devices}
  HassVacuumReturnToBase: send {devices} back to its base
  HassListAddItem: add {values} to {devices}
  HassShoppingListAddItem: add {values} to the shopping list
  HassListCompleteItem: check off {values} on {devices}
  HassListRemoveItem: remove {values} from {devices}
  HassShoppingListCompleteItem: check off {values} on the shopping list
  HassBroadcast: announce {values}
# The words for the values in those questions, where they are not Home Assistant's own.
values: {}
