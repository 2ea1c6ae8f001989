# French words for the things of a house. A language model wrote them. en/house.yaml explains them.
cues:
  here: \b(ici|l?(pièce|endroit)|je suis)\b
  all: \b(tou(s|t|tes?)|partout|chaque|l?(maison|domicile|appartement|appart|logement))\b
  thing: lumière|lampe|ampoule|éclairage|ventil|volet|store|rideau|fenêtre|port(e|ail)|serrure|verrou|garage|musique|chanson|morceau|film|interrupteur|capteur
  small: \b(un peu|légèrement)\b
  large: \bbeaucoup\b
  remove: supprim|enl[eè]v|retir
  lock: verrouill|\bà cl[eé]
  open: \b(ouvr|ferm|monte|baisse|descend)

fillers: \b(le|la|les|l|du|de|des|d|mon|ma|mes|notre|un|une|dans|au|aux|à|liste)\b
plural: s

kinds:
  - {domain: light, groups: [light, lumière, éclairage], nouns: [lampe], beside: [ampoule]}
  - {domain: fan, groups: [fan, ventilateur]}
  - {domain: lock, groups: [lock, door, serrure, verrou, porte]}
  - {domain: cover, classes: [blind, shade, curtain, shutter, null], groups: [blind, shade, curtain, shutter, volet, store, rideau, rideaux]}
  - {domain: cover, classes: [garage], groups: [garage, porte de garage]}
  - {domain: cover, classes: [awning], groups: [awning, auvent]}
  - {domain: cover, classes: [door], groups: [door, porte]}
  - {domain: cover, classes: [gate], groups: [gate, portail]}
  - {domain: cover, classes: [window], groups: [window, fenêtre]}
  - {domain: switch, beside: [interrupteur, prise]}
  - {domain: switch, classes: [outlet], named: prise, nouns: [prise, prise connectée]}
  - {domain: switch, classes: [], named: café|cafetière|expresso, nouns: [cafetière, machine à café]}
  - {domain: valve, nouns: [vanne]}
  - {domain: climate, nouns: [thermostat]}
  - {domain: climate, classes: [null], nouns: [chauffage, radiateur]}
  - {domain: climate, classes: [null], nouns: [climatisation, clim]}
  - {domain: humidifier, nouns: [humidificateur]}
  - {domain: water_heater, nouns: [chauffe-eau]}
  - {domain: vacuum, nouns: [aspirateur, robot aspirateur, aspirateur robot]}
  - {domain: lawn_mower, nouns: [tondeuse, robot tondeuse]}
  - {domain: scene, beside: [scène]}
  - {domain: script, beside: [script]}
  - {domain: media_player, classes: [tv, null], nouns: [télé, télévision, tv]}
  - {domain: media_player, classes: [speaker, receiver, null], nouns: [enceinte, haut-parleur]}

ways_in: port(e|ail|illon)|garage|fen[êe]tre|velux|door|gate|window
shopping_lists: courses|shopping
colors: []
units: \s*(%|°\w?|pour ?cent|degrés?)$
shares: {moitié: 50, la moitié: 50, moyen: 50, un tiers: 33, un quart: 25, fond: 100, max: 100, maximum: 100, min: 1, minimum: 1}
delay:
  before: (?:^|\s)(?:dans|après)\s+$
  after: ^(?:[\s,]+(?:s.il (?:te|vous) pla[iî]t|stp))*[\s,.!?]*
responses: {how_many: \bcombien\b, which: \b(quel|qui\b), all: \btou(s|tes)\b}

says:
  which: "Lequel : {options} ?"
  in_area: "{name} ({area})"
  another: un autre
  shall_i: Dois-je {action} ?
  no_device: Je ne connais aucun appareil de ce genre qui puisse faire cela.
  no_device_there: Je ne connais aucun appareil de ce genre qui puisse faire cela dans la zone {place}.
  device: appareil
  no_place: Je ne connais ni pièce ni étage du nom de {place}.
  no_area_to_clean: Je ne sais pas quelle pièce nettoyer.
  no_intents: "Cet analyseur ne donne pas d'intentions : entraînez-en un pour Home Assistant."
  needs_verb: "Pour {name}, il me faut un mot clair : dites {verbs}."
  verbs: {lock: verrouiller ou déverrouiller, open: ouvrir ou fermer, switch: allumer ou éteindre}
  repeated: "Je n'ai rien fait : un détail est donné plusieurs fois."
  no_percentage: "{value} n'est pas un pourcentage entre 0 et 100."
  unavailable: "{name} est indisponible."
  is_off: "{name} est à l'arrêt."
  at_its_end: "{name} ne peut pas aller plus loin."
  is_playing: "{name} est déjà en lecture."
  nothing_playing: Rien n'est en lecture.
  conflict: "Je n'ai rien fait : cela demande deux choses à la fois à {name}."
  not_later: Cela ne peut pas être fait plus tard.
  not_opened_later: Je n'ouvre rien en différé, car cela ne pourrait pas être annulé.
  runs_later: Cela ne peut pas être annulé.
  not_cancelled: Home Assistant ne peut pas annuler une commande différée. Défaites-la ensuite.
  failed: Une erreur est survenue, et je n'ai rien fait.

actions:
  HassTurnOn: allumer {devices}
  HassTurnOff: éteindre {devices}
  HassTurnOn lock: verrouiller {devices}
  HassTurnOff lock: déverrouiller {devices}
  HassTurnOn cover: ouvrir {devices}
  HassTurnOff cover: fermer {devices}
  HassTurnOn valve: ouvrir {devices}
  HassTurnOff valve: fermer {devices}
  HassLightSet: régler {devices} sur {values}
  HassSetPosition: ouvrir {devices} à {values} pour cent
  HassFanSetSpeed: régler {devices} à {values} pour cent
  HassClimateSetTemperature: régler {devices} à {values} degrés
  HassSetVolume: régler le volume de {devices} à {values}
  HassSetVolumeRelative: mettre {devices} {values}
  HassMediaPause: mettre {devices} en pause
  HassMediaUnpause: relancer {devices}
  HassMediaPlayerMute: couper le son de {devices}
  HassMediaPlayerUnmute: remettre le son de {devices}
  HassMediaSearchAndPlay: jouer {values} sur {devices}
  HassVacuumStart: démarrer {devices}
  HassVacuumReturnToBase: renvoyer {devices} à sa base
  HassListAddItem: ajouter {values} à {devices}
  HassShoppingListAddItem: ajouter {values} à la liste de courses
  HassListCompleteItem: cocher {values} dans {devices}
  HassListRemoveItem: retirer {values} de {devices}
  HassShoppingListCompleteItem: cocher {values} dans la liste de courses
  HassBroadcast: annoncer {values}
# The words for the values in those questions.
values: {up: plus fort, down: moins fort, white: blanc, black: noir, red: rouge, yellow: jaune, green: vert, blue: bleu, purple: violet, brown: marron, pink: rose}
