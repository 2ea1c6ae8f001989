# German words for the things of a house. A language model wrote them. en/house.yaml explains them.
cues:
  here: \b(hier|diese[mrs]? (raum|zimmer|bereich)\w*|(im|dem|des) (raum|zimmer)\w*)\b
  all: \b(alle\w?|sämtliche\w?|jede\w?|überall|ganzen?|gesamten?|kompletten?|haus(es)?|wohnung|beide\w?)\b
  thing: licht|lampe|leuchte|beleucht|ventilator|lüfter|roll|jalousie|vorh[aä]ng|markise|abdeck|verdunkel|fenster|\btore?\b|tür|schl[oö]ss|garage|musik|sendung|lied|song|titel|schalter|sensor
  small: \b(etwas|bisschen|wenig)\b
  large: \b(viel|deutlich)\b
  remove: lösch|entfern|runter
  lock: riegel|riegl|sperr|schlie
  open: öffne|schlie|\b(auf|zu)(\b|mach|dreh)

fillers: \b(der|die|das|dem|den|des|meine?[mnrs]?|unsere?[mnrs]?|eine?[mnr]?|im|in|am|auf|vom|von|liste)\b
plural: "n"
links: ["", "n", s]

kinds:
  - {domain: light, groups: [light, licht, lichter, beleuchtung], nouns: [lampe, leuchte], beside: [birne]}
  - {domain: fan, groups: [fan, ventilator, ventilatoren, lüfter]}
  - {domain: lock, groups: [lock, door, schloss, schlösser, tür, türen]}
  - {domain: cover, classes: [blind, shade, curtain, shutter, null], groups: [blind, shade, curtain, shutter, rollo, rollos, rollladen, rollläden, jalousie, vorhang, vorhänge]}
  - {domain: cover, classes: [garage], groups: [garage, garagentor]}
  - {domain: cover, classes: [awning], groups: [awning, markise]}
  - {domain: cover, classes: [door], groups: [door, tür]}
  - {domain: cover, classes: [gate], groups: [gate, tor]}
  - {domain: cover, classes: [window], groups: [window, fenster]}
  - {domain: switch, beside: [schalter, steckdose]}
  - {domain: switch, classes: [outlet], named: steckdose|stecker, nouns: [steckdose]}
  - {domain: switch, classes: [], named: kaffee|espresso, nouns: [kaffeemaschine]}
  - {domain: valve, nouns: [ventil]}
  - {domain: climate, nouns: [thermostat]}
  - {domain: climate, classes: [null], nouns: [heizung, heizkörper]}
  - {domain: climate, classes: [null], nouns: [klimaanlage]}
  - {domain: humidifier, nouns: [luftbefeuchter]}
  - {domain: water_heater, nouns: [boiler, warmwasser]}
  - {domain: vacuum, nouns: [staubsauger, saugroboter, staubsaugerroboter, sauger]}
  - {domain: lawn_mower, nouns: [rasenmäher, mähroboter]}
  - {domain: scene, beside: [szene]}
  - {domain: script, beside: [skript]}
  - {domain: media_player, classes: [tv, null], nouns: [fernseher, tv]}
  - {domain: media_player, classes: [speaker, receiver, null], nouns: [lautsprecher, stereoanlage]}

ways_in: tür|garage|tor\b|fenster|pforte|door|gate|window
shopping_lists: einkauf|shopping
colors: []
units: \s*(%|°\w?|prozent|grad)$
shares: {halb: 50, hälfte: 50, die hälfte: 50, mittel: 50, ein drittel: 33, ein viertel: 25, voll: 100, ganz: 100, maximal: 100, maximum: 100, minimal: 1, minimum: 1}
delay:
  before: (?:^|\s)(?:in|nach)\s+$
  after: ^(?:[\s,]+bitte)*[\s,.!?]*
  particle: (an|aus|ein|ab|auf|zu|hoch|runter|\w+en)[\s.!?]*
responses: {how_many: '\bwie ?viel', which: \b(welche|was|wer), all: \b(alle|sämtliche)}

says:
  which: "Was meinst du: {options}?"
  in_area: "{name} im Bereich {area}"
  another: etwas anderes
  shall_i: Soll ich {action}?
  no_device: Ich kenne kein passendes Gerät, das das kann.
  no_device_there: Ich kenne im Bereich {place} kein passendes Gerät, das das kann.
  device: Gerät
  no_place: Ich kenne keinen Bereich und keine Etage namens {place}.
  no_area_to_clean: Ich weiß nicht, welchen Bereich ich reinigen soll.
  no_intents: "Dieser Parser liefert keine Intents: Trainiere einen für Home Assistant."
  needs_verb: "Für {name} brauche ich ein eindeutiges Wort: Sag {verbs}."
  verbs: {lock: abschließen oder aufschließen, open: öffnen oder schließen, switch: einschalten oder ausschalten}
  repeated: "Ich habe nichts getan: Eine Angabe kommt mehrmals vor."
  no_percentage: "{value} ist kein Prozentwert von 0 bis 100."
  unavailable: "{name} ist nicht verfügbar."
  is_off: "{name} ist aus."
  at_its_end: "Weiter geht es bei {name} nicht."
  is_playing: "{name} spielt schon."
  nothing_playing: Es wird nichts abgespielt.
  conflict: "Ich habe nichts getan: Das verlangt zwei Dinge zugleich von {name}."
  not_later: Das geht nicht zeitversetzt.
  not_opened_later: Ich öffne nichts zeitversetzt, weil sich das nicht abbrechen ließe.
  runs_later: Das lässt sich nicht abbrechen.
  not_cancelled: Home Assistant kann einen zeitversetzten Befehl nicht abbrechen. Mach ihn danach rückgängig.
  failed: Etwas ist schiefgegangen, und ich habe nichts getan.

actions:
  HassTurnOn: "{devices} einschalten"
  HassTurnOff: "{devices} ausschalten"
  HassTurnOn lock: "{devices} abschließen"
  HassTurnOff lock: "{devices} aufschließen"
  HassTurnOn cover: "{devices} öffnen"
  HassTurnOff cover: "{devices} schließen"
  HassTurnOn valve: "{devices} öffnen"
  HassTurnOff valve: "{devices} schließen"
  HassLightSet: "{devices} auf {values} stellen"
  HassSetPosition: "{devices} auf {values} Prozent öffnen"
  HassFanSetSpeed: "{devices} auf {values} Prozent stellen"
  HassClimateSetTemperature: "{devices} auf {values} Grad stellen"
  HassSetVolume: die Lautstärke von {devices} auf {values} stellen
  HassSetVolumeRelative: "{devices} {values} stellen"
  HassMediaPause: "{devices} anhalten"
  HassMediaUnpause: "{devices} fortsetzen"
  HassMediaPlayerMute: "{devices} stummschalten"
  HassMediaPlayerUnmute: den Ton von {devices} einschalten
  HassMediaSearchAndPlay: "{values} auf {devices} abspielen"
  HassVacuumStart: "{devices} starten"
  HassVacuumReturnToBase: "{devices} zur Station schicken"
  HassListAddItem: "{values} zu {devices} hinzufügen"
  HassShoppingListAddItem: "{values} auf die Einkaufsliste setzen"
  HassListCompleteItem: "{values} auf {devices} abhaken"
  HassListRemoveItem: "{values} von {devices} entfernen"
  HassShoppingListCompleteItem: "{values} auf der Einkaufsliste abhaken"
  HassBroadcast: "{values} durchsagen"
# The words for the values in those questions.
values: {up: lauter, down: leiser, white: weiß, black: schwarz, red: rot, yellow: gelb, green: grün, blue: blau, purple: lila, brown: braun, turquoise: türkis}
