# Questions in German about binary sensors, people and other states. A language model wrote them.
# en/states.yaml explains the lists.
size: 640
lists:
  when_on:
    values:
      - {in: "(kalt|zu kalt|eingefroren)", out: cold}
      - {in: "(heiß|heiss|überhitzt)", out: heat}
      - {in: "(verbunden|online|erreichbar)", out: connectivity}
      - {in: "(nass|feucht)", out: moisture}
      - {in: "(eingesteckt|angeschlossen)", out: plug}
      - {in: "(unsicher|gefährlich)", out: safety}
      - {in: "(gestört|fehlerhaft)", out: problem}
      - {in: "am vibrieren", out: vibration}
      - {in: "manipuliert", out: tamper}
  when_off:
    values:
      - {in: "(getrennt|offline)", out: connectivity}
      - {in: "trocken", out: moisture}
      - {in: "(ausgesteckt|abgesteckt)", out: plug}
      - {in: "sicher", out: safety}
      - {in: "(aktuell|auf dem neuesten stand)", out: update}
  # Half of Home Assistant's wordings of these are negated, which people's seldom are.
  lock_states:
    values:
      - {in: "(abgeschlossen|verschlossen|zugeschlossen|verriegelt|zugesperrt|abgesperrt)", out: locked}
      - {in: "(aufgeschlossen|entriegelt|entsperrt|aufgesperrt)", out: unlocked}
  sensed:
    values:
      - {in: "gas", out: gas}
      - {in: "rauch", out: smoke}
      - {in: "(kohlenmonoxid|kohlenstoffmonoxid|co)", out: carbon_monoxide}
      - {in: "bewegung", out: motion}
      - {in: "(wasser|nässe)", out: moisture}
      - {in: "(lärm|geräusch)", out: sound}
      - {in: "(problem[e]|fehler)", out: problem}
      - {in: "update[s]", out: update}
expansion_rules:
  there: "((im|in der|bei der) {area}|im {floor})"
  ask: "((ist|sind|gibt es) [<irgend>]|sind <alle>|<welche>|<wieviel>)"
  be: "[ist|sind]"
  things: "(gerät[e|en]|sensor[en]|dinge|sachen)"
  cells: "(batterie[n]|akku[s])"
  named: "[der|die|das|mein] {name}"
  cell: "(<named>|(der akku|die batterie|der ladestand [des akkus]) (vom|von der|des) {name})"
  home: "(zuhause|zu hause|daheim|im haus|im zuhause)"
intents:
  HassGetState:
    data:
      - slots: {domain: binary_sensor, state: "on"}
        sentences:
          - "<ask> <things> [<there>] <be> {when_on:device_class}"
          - "<ask> (<there> <things> {when_on:device_class}|<things> <be> {when_on:device_class} <there>)"
          - "((gibt es|ist) [irgendwelches|einiges|ein|irgendwo] {sensed:device_class} [<there>]|(wurde|wird|ist) [<there>] {sensed:device_class} (erkannt|entdeckt|gemeldet))"
          - "<ask> {sensed:device_class}(-| |)(sensor[en]|melder) [<there>] <be> (an|ausgelöst|aktiv)"
      - slots: {domain: binary_sensor, state: "off"}
        sentences: ["<ask> (<things> [<there>] <be> {when_off:device_class}|<things> <be> {when_off:device_class} <there>)"]
      - slots: {domain: binary_sensor, state: "on"}
        requires_context: {domain: [binary_sensor]}
        sentences:
          - "ist <named> ({when_on:device_class} [<there>]|<there> {when_on:device_class})"
          - "(gibt es [ein] {sensed:device_class} (mit dem|mit der|beim|für) {name}|(hat|meldet) <named> [ein] {sensed:device_class}) [<there>]"
      - slots: {domain: binary_sensor, state: "off"}
        requires_context: {domain: [binary_sensor]}
        sentences: ["ist <named> ({when_off:device_class} [<there>]|<there> {when_off:device_class})"]
      - slots: {domain: binary_sensor, state: "on", device_class: battery}
        sentences: ["<ask> <cells> [<there>] <be> (schwach|leer|niedrig)"]
      - slots: {domain: binary_sensor, state: "on", device_class: battery}
        requires_context: {domain: [binary_sensor]}
        sentences: ["ist <cell> (schwach|leer|niedrig)"]
      - slots: {domain: binary_sensor, state: "off", device_class: battery}
        sentences: ["<ask> <cells> <be> (normal|voll|in ordnung)"]
      - slots: {domain: binary_sensor, state: "on", device_class: battery_charging}
        sentences: ["((werden|wird) [alle|<irgend>] <cells> [<there>] [auf]geladen|(<welche>|<wieviel>) <cells> [<there>] (laden|lädt|werden geladen)|(laden|lädt) [alle|<irgend>] <cells> [auf])"]
      - slots: {domain: binary_sensor, state: "on", device_class: battery_charging}
        requires_context: {domain: [binary_sensor]}
        sentences: ["(lädt <cell> [gerade] [auf]|wird <cell> [auf]geladen)"]
      - requires_context: {domain: [binary_sensor]}
        sentences: ["(ist|steht) <named> [noch] {bs_open_states:state} [<there>]"]
      - requires_context: {domain: [lock]}
        sentences:
          - "ist <named> [noch|schon] {lock_states:state}"
          - "(habe ich|haben wir) <named> {lock_states:state}"
      - slots: {domain: lock}
        sentences:
          - "<ask> (türen|schlösser) [<there>] <be> {lock_states:state}"
          - "(ist die tür|sind [die|alle] türen) [<there>] {lock_states:state}"
      - slots: {domain: light}
        sentences: ["<ask> (lichter|lampen) [<there>] <be> {on_off_states:state}"]
      - slots: {domain: cover}
        sentences: ["<ask> {cover_classes:device_class} [<there>] <be> {cover_states:state}"]
      - slots: {domain: person, state: home}
        sentences:
          - "((ist|befindet sich) ([irgend]jemand|jeder)|(sind|befinden sich) alle|wer (ist|befindet sich)|wie viele (leute|personen) (sind|befinden sich)) <home>"
          - "((hält sich ([irgend]jemand|jeder)|halten sich alle|wer hält sich|wie viele (leute|personen) halten sich) (<home>) auf)"
      - slots: {state: home}
        requires_context: {domain: [person]}
        sentences: ["((ist|befindet sich) {name} [schon] <home>|hält sich {name} <home> auf)"]
      - slots: {domain: person}
        sentences: ["((befindet sich ([irgend]jemand|jeder)|befinden sich alle|wer befindet sich) (in der|im|auf der|bei der) {zone:state}|(hält sich jemand|wer hält sich|wie viele personen halten sich) (in der|im|auf) {zone:state} auf)"]
