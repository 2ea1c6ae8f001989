# Commands as people say them in German, which Home Assistant's templates accept but seldom
# write. A language model wrote them. en/levels.yaml explains the layout.
size: 1500
expansion_rules:
  there: "(im {area}|in der {area}|im {floor}|hier|in diesem raum)"
  lights: "((das licht|das licht|die lichter|die lampen|die beleuchtung|licht|alle lichter) [<there>]|<there> (das licht|die lichter))"
  named: "([die|den|das] {name}|[die|den|das] {name}|[die|den|das] {name} (im|in der) {area})"
  covers: "((die|den|das|alle) {cover_classes:device_class} [<there>])"
  it: "(es|sie|ihn|das)"
  bit: "[etwas|ein bisschen|ein wenig|viel|deutlich|noch etwas]"
  do: "(mach|mach|schalte|schalt|dreh)"
  sound: "((die musik|die lautstärke|den ton) [<there>])"
  heat: "((die heizung|die temperatur) [<there>])"
  pc: "( prozent|%|)"
  task: "({todo_list_item:item}|{todo_list_item:item}|{shopping_list_item:item})"
  list: "([die|der|meine|meiner] liste {name}|[die|der|meine|meiner] {name} [liste])"
  shopping: "[die|der|meine|meiner|unsere] (liste|einkaufsliste)"
  shading: "((die|alle) (abdeckung|abdeckungen|verdunkelung))"
  span: "({timer_minutes:minutes} minuten|{timer_seconds:seconds} sekunden|{timer_hours:hours} stunden)"
intents:
  HassTurnOn:
    data:
      - slots: {domain: light}
        sentences:
          - "(<do> <lights> (an|ein)|<lights> (an|anmachen|einschalten|anschalten))"
          - "(ich (brauche|will|hätte gern) licht [<there>]|mach [mal] licht [<there>]|es werde licht)"
      - slots: {domain: light}
        metadata: {action: level}
        sentences: ["(es ist [<there>] (zu|so|ganz schön) dunkel|ich sehe [<there>] nichts)"]
      - requires_context: {domain: [light, switch, fan, media_player]}
        sentences:
          - "(<do> <named> (an|ein)|<named> (an|anmachen|einschalten|anschalten))"
          - "((starte|aktiviere) <named>|(wirf|knips|schmeiß) <named> an|lass <named> laufen|ich brauche <named>)"
      - requires_context: {domain: [media_player]}
        sentences: ["(<do> <named> (an|ein)|<named> (anmachen|einschalten))"]
      - metadata: {lacks: name, action: switch}
        sentences: ["<do> <it> [wieder] (an|ein)"]
      - requires_context: {domain: [cover]}
        sentences: ["(öffne <named>|(mach|fahr|zieh) <named> (auf|hoch|rauf)|<named> (öffnen|hochfahren|aufmachen|auf|hoch))"]
      - slots: {domain: cover}
        sentences:
          - "(öffne <covers>|(mach|fahr|zieh) <covers> (auf|hoch|rauf)|<covers> (öffnen|hochfahren|aufmachen|auf|hoch))"
          - "mach[e] (<covers>|<there> (die|das|alle) {cover_classes:device_class}) (auf|rauf)"
          - "(öffne (<shading>;[<there>])|(mach[e]|fahr) (<shading>;[<there>]) (auf|hoch|rauf))"
      - requires_context: {domain: [lock]}
        sentences:
          - "((schließ|schließe|sperr) <named> (ab|zu)|mach <named> zu)"
          - "((verriegle|verriegel) <named>|<named> (abschließen|verriegeln|zusperren))"
  HassTurnOff:
    data:
      - slots: {domain: light}
        sentences:
          - "(<do> <lights> aus|<lights> (aus|ausmachen|ausschalten))"
          - "((lösch|lösche) <lights>|knips <lights> aus|mach es [<there>] dunkel)"
      - requires_context: {domain: [light, switch, fan, media_player]}
        sentences:
          - "(<do> <named> aus|<named> (aus|ausmachen|ausschalten|abschalten))"
          - "(deaktiviere <named>|stell <named> ab|ich bin fertig mit <named>|<named> kann aus)"
      - requires_context: {domain: [media_player]}
        sentences: ["(<do> <named> aus|<named> (ausmachen|ausschalten))"]
      - metadata: {lacks: name, action: switch}
        sentences: ["<do> <it> [wieder] aus"]
      - requires_context: {domain: [cover]}
        sentences: ["(schließe <named>|(mach|fahr|lass|zieh) <named> (zu|runter)|<named> (schließen|runterfahren|zumachen|zu|runter))"]
      - slots: {domain: cover}
        sentences:
          - "(schließe <covers>|(mach|fahr|lass|zieh) <covers> (zu|runter)|<covers> (schließen|runterfahren|zumachen|zu|runter))"
          - "(mach[e] (<covers>|<there> (die|das|alle) {cover_classes:device_class}) zu|schließ[e] <covers>)"
          - "(schließ[e] (<shading>;[<there>])|(mach[e]|fahr) (<shading>;[<there>]) (zu|runter))"
      - requires_context: {domain: [lock]}
        sentences:
          - "(schließ|schließe|sperr|mach) <named> auf"
          - "((entriegle|entsperre) <named>|<named> (aufschließen|entriegeln|aufsperren))"
  HassLightSet:
    data:
      - slots: {domain: light, brightness_step: up}
        sentences:
          - "[mach] <lights> <bit> heller"
          - "(<bit> (heller|mehr licht) [<there>]|erhöhe die helligkeit [<there>])"
      - requires_context: {domain: [light]}
        slots: {brightness_step: up}
        sentences: ["[mach] <named> <bit> heller"]
      - slots: {domain: light, brightness_step: down}
        sentences:
          - "([mach] <lights> <bit> dunkler|(dimm|dimme) <lights> <bit> [runter]|<lights> dimmen)"
          - "(<bit> (dunkler|weniger licht) [<there>]|es ist [<there>] zu hell|verringere die helligkeit [<there>])"
      - requires_context: {domain: [light]}
        slots: {brightness_step: down}
        sentences: ["([mach] <named> <bit> dunkler|(dimm|dimme) <named> <bit> [runter]|<named> dimmen)"]
      - slots: {domain: light}
        sentences:
          - "[stell|setz|dimm|mach] <lights> auf {brightness}<pc>"
          - "(mach <lights> {color}|[stell|schalte] <lights> auf {color})"
      - requires_context: {domain: [light]}
        sentences:
          - "[stell|setz|dimm|mach] <named> auf {brightness}<pc>"
          - "(mach <named> {color}|[stell|schalte] <named> auf {color})"
      - slots: {domain: light}
        metadata: {lacks: brightness}
        sentences: ["ändere die helligkeit [<there>]"]
      - slots: {domain: light}
        metadata: {lacks: color}
        sentences: ["ändere die (farbe|lichtfarbe) [<there>]"]
  HassSetVolumeRelative:
    data:
      - slots: {volume_step: up}
        sentences:
          - "([mach|dreh|stell] <sound> <bit> lauter|dreh <sound> (auf|hoch))"
          - "([mach] <bit> lauter|das ist zu leise|ich höre nichts)"
      - requires_context: {domain: [media_player]}
        slots: {volume_step: up}
        sentences: ["([mach|dreh|stell] <named> <bit> lauter|dreh <named> (auf|hoch))"]
      - slots: {volume_step: down}
        sentences:
          - "([mach|dreh|stell] <sound> <bit> leiser|dreh <sound> runter)"
          - "([mach] <bit> leiser|das ist zu laut|nicht so laut)"
      - requires_context: {domain: [media_player]}
        slots: {volume_step: down}
        sentences: ["([mach|dreh|stell] <named> <bit> leiser|dreh <named> runter)"]
  HassClimateSetTemperature:
    data:
      - slots: {temperature_step: up}
        sentences: ["(mach es [<there>] <bit> wärmer|(dreh|stell) <heat> <bit> (hoch|höher|auf)|erhöhe <heat>|<bit> wärmer)"]
      - slots: {temperature_step: down}
        sentences: ["(mach es [<there>] <bit> (kälter|kühler)|(dreh|stell) <heat> <bit> (runter|niedriger)|senke <heat>|<bit> kühler)"]
      - sentences: ["[stell|setz|dreh] <heat> auf {temperature} [grad]"]
  HassStartTimer:
    data:
      - sentences: ["((stell|starte|setz) [einen] timer (auf|für) <span>|timer <span>)"]
      - metadata: {lacks: minutes}
        sentences: ["(stell|starte) einen timer"]
  HassVacuumStart:
    data:
      - sentences: ["((saug|sauge|putz) (die wohnung|den boden)|fang an zu saugen|staubsaugen)"]
      - requires_context: {domain: [vacuum]}
        sentences: ["(schick <named> los|lass <named> (saugen|fahren)|starte <named>)"]
  HassShoppingListAddItem:
    data:
      - sentences:
          - "((setz|schreib|pack|nimm|tu) {shopping_list_item:item} (auf|in) <shopping>|{shopping_list_item:item} (auf|in) <shopping> [setzen|schreiben])"
          - "(füge ({shopping_list_item:item};[zu|zur] <shopping>) hinzu|wir brauchen [noch] {shopping_list_item:item})"
  HassShoppingListCompleteItem:
    data:
      - sentences:
          - "((streich|lösch|entferne) {shopping_list_item:item} (von|aus) <shopping>|{shopping_list_item:item} (von|auf) <shopping> (streichen|abhaken))"
  HassListAddItem:
    data:
      - requires_context: {domain: [todo]}
        sentences:
          - "((setz|schreib|pack|nimm|nehme) <task> (auf|in) <list>|<task> (auf|in) <list> [setzen|schreiben|nehmen])"
          - "füge (<task>;(zu|zur) <list>) hinzu"
  HassListCompleteItem:
    data:
      - requires_context: {domain: [todo]}
        sentences:
          - "(streich <task> (von|aus) <list>|hake <task> auf <list> ab|<task> (von|auf) <list> (streichen|abhaken))"
  HassListRemoveItem:
    data:
      - requires_context: {domain: [todo]}
        sentences:
          - "((lösch|entferne) <task> (von|aus) <list>|<task> (von|aus) <list> (löschen|entfernen))"
