# Spanish words for the things of a house. A language model wrote them. en/house.yaml explains them.
cues:
  here: \b(aquí|acá|(est[ae]|el|la) (habitaci\w+|piezas?|cuartos?|aposentos?|salas?|\w*cámaras?))\b
  all: \b(tod[oa]s?|cada|casa|apartamento|departamento)\b
  thing: \b(lu(z|ces)|lámpara|bombill|foco|iluminación|ventilador|abanico|persiana|cortina|toldo|ventana|puerta|port[oó]n|cerradura|garaje|música|canción|pista|interruptor|sensor)
  small: \b(un (poco|poquito)|ligeramente)\b
  large: \bmucho\b
  remove: elimin|borr|quit|suprim
  lock: bloque|\b(llave|cerrojo|pestillo)
  open: \b(abr|cierr|cerr|sub|baj|levant)

fillers: \b(el|la|los|las|del|de|mi|mis|nuestr[oa]|un|una|en|al|lista)\b
plural: s

kinds:
  - {domain: light, groups: [light, luz, luces, iluminación], nouns: [lámpara], beside: [bombilla, foco]}
  - {domain: fan, groups: [fan, ventilador, ventiladores]}
  - {domain: lock, groups: [lock, door, cerradura, puerta]}
  - {domain: cover, classes: [blind, shade, curtain, shutter, null], groups: [blind, shade, curtain, shutter, persiana, cortina, estor, estores]}
  - {domain: cover, classes: [garage], groups: [garage, garaje, puerta del garaje]}
  - {domain: cover, classes: [awning], groups: [awning, toldo]}
  - {domain: cover, classes: [door], groups: [door, puerta]}
  - {domain: cover, classes: [gate], groups: [gate, portón, verja]}
  - {domain: cover, classes: [window], groups: [window, ventana]}
  - {domain: switch, beside: [interruptor, enchufe]}
  - {domain: switch, classes: [outlet], named: enchufe, nouns: [enchufe, enchufe inteligente]}
  - {domain: switch, classes: [], named: café|cafetera, nouns: [cafetera, máquina de café]}
  - {domain: valve, nouns: [válvula]}
  - {domain: climate, nouns: [termostato]}
  - {domain: climate, classes: [null], nouns: [calefacción, radiador]}
  - {domain: climate, classes: [null], nouns: [aire acondicionado]}
  - {domain: humidifier, nouns: [humidificador]}
  - {domain: water_heater, nouns: [termo, calentador]}
  - {domain: vacuum, nouns: [aspiradora, aspirador, robot aspirador]}
  - {domain: lawn_mower, nouns: [cortacésped]}
  - {domain: scene, beside: [escena]}
  - {domain: script, beside: [script]}
  - {domain: media_player, classes: [tv, null], nouns: [tele, televisión, televisor, tv]}
  - {domain: media_player, classes: [speaker, receiver, null], nouns: [altavoz, equipo de música]}

ways_in: puerta|garaje|cochera|port[oó]n|verja|cancela|ventana|door|gate|window
shopping_lists: compra|shopping
colors: []
units: \s*(%|°\w?|por ?ciento|grados?)$
shares: {mitad: 50, la mitad: 50, medio: 50, un tercio: 33, un cuarto: 25, tope: 100, máximo: 100, mínimo: 1}
delay:
  before: (?:^|\s)(?:en|dentro de|después de)\s+$
  after: ^(?:[\s,]+por favor)*[\s,.!?]*
responses: {how_many: '\bcu[aá]nt[oa]s\b', which: '\b(qu[eé]|cu[aá]l|qui[eé]n)', all: '\btod[oa]s\b'}

says:
  which: "¿Cuál: {options}?"
  in_area: "{name} en {area}"
  another: otro
  shall_i: ¿Debo {action}?
  no_device: No conozco ningún dispositivo así que pueda hacer eso.
  no_device_there: No conozco ningún dispositivo así en {place} que pueda hacer eso.
  device: dispositivo
  no_place: No conozco ninguna zona ni planta llamada {place}.
  no_area_to_clean: No sé qué zona limpiar.
  no_intents: "Este analizador no da intenciones: entrena uno para Home Assistant."
  needs_verb: "Para {name} necesito una palabra clara: di {verbs}."
  verbs: {lock: bloquear o desbloquear, open: abrir o cerrar, switch: encender o apagar}
  repeated: "No he hecho nada: un dato aparece más de una vez."
  no_percentage: "{value} no es un porcentaje entre 0 y 100."
  unavailable: "{name} no está disponible."
  is_off: "{name} no está en marcha."
  at_its_end: "{name} no puede ir más allá."
  is_playing: "{name} ya está reproduciendo."
  nothing_playing: No se está reproduciendo nada.
  conflict: "No he hecho nada: eso pide dos cosas a la vez a {name}."
  not_later: Eso no se puede hacer más tarde.
  not_opened_later: No abro nada más tarde, porque no se podría cancelar.
  runs_later: No se puede cancelar.
  not_cancelled: Home Assistant no puede cancelar una orden diferida. Deshazla después.
  failed: Algo ha fallado y no he hecho nada.

actions:
  HassTurnOn: encender {devices}
  HassTurnOff: apagar {devices}
  HassTurnOn lock: bloquear {devices}
  HassTurnOff lock: desbloquear {devices}
  HassTurnOn cover: abrir {devices}
  HassTurnOff cover: cerrar {devices}
  HassTurnOn valve: abrir {devices}
  HassTurnOff valve: cerrar {devices}
  HassLightSet: poner {devices} en {values}
  HassSetPosition: abrir {devices} al {values} por ciento
  HassFanSetSpeed: poner {devices} al {values} por ciento
  HassClimateSetTemperature: poner {devices} a {values} grados
  HassSetVolume: poner el volumen de {devices} a {values}
  HassSetVolumeRelative: poner {devices} {values}
  HassMediaPause: pausar {devices}
  HassMediaUnpause: reanudar {devices}
  HassMediaPlayerMute: silenciar {devices}
  HassMediaPlayerUnmute: activar el sonido de {devices}
  HassMediaSearchAndPlay: reproducir {values} en {devices}
  HassVacuumStart: poner en marcha {devices}
  HassVacuumReturnToBase: enviar {devices} a su base
  HassListAddItem: añadir {values} a {devices}
  HassShoppingListAddItem: añadir {values} a la lista de la compra
  HassListCompleteItem: tachar {values} de {devices}
  HassListRemoveItem: quitar {values} de {devices}
  HassShoppingListCompleteItem: tachar {values} de la lista de la compra
  HassBroadcast: anunciar {values}
# The words for the values in those questions.
values: {up: más alto, down: más bajo, white: blanco, black: negro, red: rojo, orange: naranja, yellow: amarillo, green: verde, blue: azul, purple: morado, brown: marrón, pink: rosa}
