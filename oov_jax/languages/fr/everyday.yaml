# Commands as people say them in French, which Home Assistant's templates accept but seldom
# write. A language model wrote them. en/levels.yaml explains the layout.
size: 1500
expansion_rules:
  there: "((dans le|dans la|du|de la|au) {area}|(dans l'|de l'){area}|au {floor}|ici|dans cette pièce)"
  lights: "((la lumière|la lumière|les lumières|les lampes|l'éclairage|toutes les lumières) [<there>])"
  named: "([le |la |l']{name}|[le |la |l']{name}|[le |la |l']{name} (du|de la|dans le|dans la) {area})"
  covers: "((le|la|les|tous les) {cover_classes:device_class} [<there>])"
  it: "(-le|-la|-les| ça)"
  bit: "[un peu|légèrement|beaucoup|encore un peu]"
  sound: "((la musique|le volume|le son) [<there>])"
  heat: "((le chauffage|la température) [<there>])"
  pc: "( pour cent|%|)"
  task: "({todo_list_item:item}|{todo_list_item:item}|{shopping_list_item:item})"
  list: "((la|ma) liste [de|des] {name}|(les|mes) {name})"
  shopping: "(la|ma|notre) liste [de courses|des courses]"
  span: "({timer_minutes:minutes} minutes|{timer_seconds:seconds} secondes|{timer_hours:hours} heures)"
intents:
  HassTurnOn:
    data:
      - slots: {domain: light}
        sentences:
          - "(allume|allume|allumer|allumez|rallume|mets) <lights>"
          - "((j'ai besoin de|je veux de la|un peu de) lumière [<there>]|que la lumière soit)"
      - slots: {domain: light}
        metadata: {action: level}
        sentences: ["(il fait (trop|très) (sombre|noir) [<there>]|on (n'y|y) voit rien [<there>])"]
      - requires_context: {domain: [light, switch, fan, media_player]}
        sentences:
          - "(allume|allume|allumer|allumez|rallume) <named>"
          - "((démarre|active|lance|mets en route|branche) <named>|mets <named> en (marche|route)|fais (tourner|marcher) <named>)"
      - requires_context: {domain: [media_player]}
        sentences: ["(allume|allumer|mets) <named>"]
      - metadata: {lacks: name, action: switch}
        sentences: ["(allume|rallume)<it>"]
      - requires_context: {domain: [cover]}
        sentences: ["(ouvre|ouvrir|ouvrez|monte|remonte|lève|relève) <named>"]
      - slots: {domain: cover}
        sentences: ["(ouvre|ouvrir|ouvrez|monte|remonte|lève|relève) <covers>"]
      - requires_context: {domain: [lock]}
        sentences: ["((verrouille|verrouiller|verrouillez) <named>|ferme <named> à clé)"]
  HassTurnOff:
    data:
      - slots: {domain: light}
        sentences:
          - "(éteins|éteins|éteindre|éteignez|coupe) <lights>"
          - "(fais le noir|extinction des feux) [<there>]"
      - requires_context: {domain: [light, switch, fan, media_player]}
        sentences:
          - "(éteins|éteins|éteindre|éteignez|coupe) <named>"
          - "(désactive|débranche|j'ai fini avec) <named>"
      - requires_context: {domain: [media_player]}
        sentences: ["(éteins|éteindre|coupe) <named>"]
      - metadata: {lacks: name, action: switch}
        sentences: ["(éteins|coupe)<it>"]
      - requires_context: {domain: [cover]}
        sentences: ["(ferme|fermer|fermez|baisse|descends|referme) <named>"]
      - slots: {domain: cover}
        sentences: ["(ferme|fermer|fermez|baisse|descends|referme) <covers>"]
      - requires_context: {domain: [lock]}
        sentences: ["(déverrouille|déverrouiller|déverrouillez) <named>"]
  HassLightSet:
    data:
      - slots: {domain: light, brightness_step: up}
        sentences:
          - "((augmente|monte) <bit> <lights>|mets <lights> <bit> plus fort)"
          - "(<bit> plus (de lumière|lumineux|clair) [<there>]|augmente <bit> la luminosité [<there>])"
      - requires_context: {domain: [light]}
        slots: {brightness_step: up}
        sentences: ["((augmente|monte) <bit> <named>|mets <named> <bit> plus fort)"]
      - slots: {domain: light, brightness_step: down}
        sentences:
          - "((baisse|diminue|tamise) <bit> <lights>|mets <lights> <bit> moins fort)"
          - "(<bit> (moins de lumière|plus sombre) [<there>]|il y a trop de lumière [<there>]|baisse <bit> la luminosité [<there>])"
      - requires_context: {domain: [light]}
        slots: {brightness_step: down}
        sentences: ["((baisse|diminue|tamise) <bit> <named>|mets <named> <bit> moins fort)"]
      - slots: {domain: light}
        sentences:
          - "[mets|règle|baisse|monte] <lights> à {brightness}<pc>"
          - "[mets|passe|allume] <lights> en {color}"
      - requires_context: {domain: [light]}
        sentences:
          - "[mets|règle|baisse|monte] <named> à {brightness}<pc>"
          - "[mets|passe|allume] <named> en {color}"
      - slots: {domain: light}
        metadata: {lacks: brightness}
        sentences: ["change la luminosité [<there>]"]
      - slots: {domain: light}
        metadata: {lacks: color}
        sentences: ["change la couleur [de la lumière] [<there>]"]
  HassSetVolumeRelative:
    data:
      - slots: {volume_step: up}
        sentences:
          - "((monte|augmente) <bit> <sound>|mets <sound> <bit> plus fort)"
          - "(<bit> plus fort|je n'entends rien)"
      - requires_context: {domain: [media_player]}
        slots: {volume_step: up}
        sentences: ["((monte|augmente) <bit> <named>|mets <named> <bit> plus fort)"]
      - slots: {volume_step: down}
        sentences:
          - "((baisse|diminue) <bit> <sound>|mets <sound> <bit> moins fort)"
          - "(<bit> moins fort|c'est trop fort|pas si fort)"
      - requires_context: {domain: [media_player]}
        slots: {volume_step: down}
        sentences: ["((baisse|diminue) <bit> <named>|mets <named> <bit> moins fort)"]
  HassClimateSetTemperature:
    data:
      - slots: {temperature_step: up}
        sentences: ["((monte|augmente) <bit> <heat>|<bit> plus chaud [<there>])"]
      - slots: {temperature_step: down}
        sentences: ["((baisse|diminue) <bit> <heat>|<bit> (plus frais|moins chaud) [<there>])"]
      - sentences: ["[mets|règle|monte|baisse] <heat> à {temperature} [degrés]"]
  HassStartTimer:
    data:
      - sentences: ["((mets|lance|démarre) un minuteur (de|pour) <span>|minuteur <span>)"]
      - metadata: {lacks: minutes}
        sentences: ["(mets|lance) un minuteur"]
  HassVacuumStart:
    data:
      - sentences: ["(passe l'aspirateur|aspire le sol|fais le ménage)"]
      - requires_context: {domain: [vacuum]}
        sentences: ["((envoie|fais) <named> (nettoyer|aspirer)|(lance|démarre) <named>)"]
  HassShoppingListAddItem:
    data:
      - sentences:
          - "(ajoute|mets|note|rajoute) [du|de la|des] {shopping_list_item:item} (à|sur|dans) <shopping>"
          - "il (faut acheter|nous faut) [du|de la|des] {shopping_list_item:item}"
  HassShoppingListCompleteItem:
    data:
      - sentences:
          - "(coche|raye|enlève|supprime) [le|la|les] {shopping_list_item:item} (de|sur) <shopping>"
  HassListAddItem:
    data:
      - requires_context: {domain: [todo]}
        sentences:
          - "(ajoute|mets|note|rajoute) <task> (à|sur|dans) <list>"
  HassListCompleteItem:
    data:
      - requires_context: {domain: [todo]}
        sentences:
          - "(coche|raye) <task> (de|sur|dans) <list>"
  HassListRemoveItem:
    data:
      - requires_context: {domain: [todo]}
        sentences:
          - "(enlève|supprime|retire) <task> (de|dans) <list>"
