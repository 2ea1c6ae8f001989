# Commands as people say them in Spanish, which Home Assistant's templates accept but seldom
# write. A language model wrote them. en/levels.yaml explains the layout.
size: 1500
expansion_rules:
  there: "((en el|en la|del|de la) {area}|(en|de) la {floor}|aquí|de aquí|en esta habitación)"
  lights: "((la luz|la luz|las luces|las lámparas|la iluminación|todas las luces) [<there>])"
  named: "([el|la] {name}|[el|la] {name}|[el|la] {name} (del|de la|en el|en la) {area})"
  covers: "((el|la|las|los|todas las) {cover_classes:device_class} [<there>])"
  it: "(lo|la|las)"
  bit: "[un poco|un poquito|ligeramente|mucho|un poco más]"
  sound: "((la música|el volumen|el sonido) [<there>])"
  heat: "((la calefacción|la temperatura) [<there>])"
  pc: "( por ciento|%|)"
  task: "({todo_list_item:item}|{todo_list_item:item}|{shopping_list_item:item})"
  list: "((la|mi) lista [de] {name}|[mis] {name})"
  shopping: "(la|mi) lista [de la compra]"
  span: "({timer_minutes:minutes} minutos|{timer_seconds:seconds} segundos|{timer_hours:hours} horas)"
intents:
  HassTurnOn:
    data:
      - slots: {domain: light}
        sentences:
          - "(enciende|enciende|encender|prende|enciéndeme|pon|da) <lights>"
          - "((necesito|quiero|dame) luz [<there>]|hágase la luz)"
      - slots: {domain: light}
        metadata: {action: level}
        sentences: ["(está (muy|demasiado) oscuro [<there>]|no se ve nada [<there>])"]
      - requires_context: {domain: [light, switch, fan, media_player]}
        sentences:
          - "(enciende|enciende|encender|prende|enciéndeme) <named>"
          - "(activa|arranca|conecta|pon en marcha) <named>"
      - requires_context: {domain: [media_player]}
        sentences: ["(enciende|encender|pon|prende) <named>"]
      - metadata: {lacks: name, action: switch}
        sentences: ["(enciénde|prénde)<it> [otra vez]"]
      - requires_context: {domain: [cover]}
        sentences: ["(abre|abrir|ábreme|sube|súbeme|levanta) <named>"]
      - slots: {domain: cover}
        sentences: ["(abre|abrir|ábreme|sube|levanta) <covers>"]
      - requires_context: {domain: [lock]}
        sentences: ["((bloquea|bloquear|echa la llave a) <named>|cierra <named> con llave|cierra con llave <named>)"]
  HassTurnOff:
    data:
      - slots: {domain: light}
        sentences:
          - "(apaga|apaga|apagar|apágame|quita) <lights>"
          - "(luces fuera|déjalo a oscuras) [<there>]"
      - requires_context: {domain: [light, switch, fan, media_player]}
        sentences:
          - "(apaga|apaga|apagar|apágame) <named>"
          - "(desactiva|desconecta|desenchufa|he terminado con) <named>"
      - requires_context: {domain: [media_player]}
        sentences: ["(apaga|apagar|quita) <named>"]
      - metadata: {lacks: name, action: switch}
        sentences: ["apága<it> [otra vez]"]
      - requires_context: {domain: [cover]}
        sentences: ["(cierra|cerrar|ciérrame|baja|bájame) <named>"]
      - slots: {domain: cover}
        sentences: ["(cierra|cerrar|ciérrame|baja) <covers>"]
      - requires_context: {domain: [lock]}
        sentences: ["(desbloquea|desbloquear|quita la llave de) <named>"]
  HassLightSet:
    data:
      - slots: {domain: light, brightness_step: up}
        sentences:
          - "((sube|aumenta) <bit> <lights>|pon <lights> <bit> más (fuerte|brillante))"
          - "(<bit> más (luz|brillo) [<there>]|sube <bit> el brillo [<there>])"
      - requires_context: {domain: [light]}
        slots: {brightness_step: up}
        sentences: ["((sube|aumenta) <bit> <named>|pon <named> <bit> más (fuerte|brillante))"]
      - slots: {domain: light, brightness_step: down}
        sentences:
          - "((baja|atenúa|reduce) <bit> <lights>|pon <lights> <bit> más (suave|tenue))"
          - "(<bit> (menos luz|más oscuro|menos brillo) [<there>]|hay demasiada luz [<there>]|baja <bit> el brillo [<there>])"
      - requires_context: {domain: [light]}
        slots: {brightness_step: down}
        sentences: ["((baja|atenúa|reduce) <bit> <named>|pon <named> <bit> más (suave|tenue))"]
      - slots: {domain: light}
        sentences:
          - "[pon|ajusta|baja|sube] <lights> (al|a) {brightness}<pc>"
          - "(pon <lights> (en|de color) {color}|cambia <lights> a {color})"
      - requires_context: {domain: [light]}
        sentences:
          - "[pon|ajusta|baja|sube] <named> (al|a) {brightness}<pc>"
          - "(pon <named> (en|de color) {color}|cambia <named> a {color})"
      - slots: {domain: light}
        metadata: {lacks: brightness}
        sentences: ["cambia el brillo [<there>]"]
      - slots: {domain: light}
        metadata: {lacks: color}
        sentences: ["cambia el color [de la luz] [<there>]"]
  HassSetVolumeRelative:
    data:
      - slots: {volume_step: up}
        sentences:
          - "((sube|aumenta) <bit> <sound>|pon <sound> <bit> más (alto|fuerte))"
          - "(<bit> más (alto|fuerte|volumen)|no oigo nada)"
      - requires_context: {domain: [media_player]}
        slots: {volume_step: up}
        sentences: ["((sube|aumenta) <bit> <named>|pon <named> <bit> más (alto|fuerte)|súbele <bit> [el volumen] a <named>)"]
      - slots: {volume_step: down}
        sentences:
          - "((baja|reduce) <bit> <sound>|pon <sound> <bit> más bajo)"
          - "(<bit> más bajo|está muy alto|no tan alto)"
      - requires_context: {domain: [media_player]}
        slots: {volume_step: down}
        sentences: ["((baja|reduce) <bit> <named>|pon <named> <bit> más bajo|bájale <bit> [el volumen] a <named>)"]
  HassClimateSetTemperature:
    data:
      - slots: {temperature_step: up}
        sentences: ["((sube|aumenta) <bit> <heat>|<bit> más calor [<there>])"]
      - slots: {temperature_step: down}
        sentences: ["((baja|reduce) <bit> <heat>|<bit> (más fresco|menos calor) [<there>])"]
      - sentences: ["[pon|ajusta|sube|baja] <heat> a {temperature} [grados]"]
  HassStartTimer:
    data:
      - sentences: ["((pon|inicia|crea) un temporizador (de|para) <span>|temporizador <span>)"]
      - metadata: {lacks: minutes}
        sentences: ["(pon|inicia) un temporizador"]
  HassVacuumStart:
    data:
      - sentences: ["(pasa la aspiradora|aspira el suelo|limpia la casa)"]
      - requires_context: {domain: [vacuum]}
        sentences: ["((manda|pon) [a] <named> a (limpiar|aspirar)|(arranca|pon en marcha) [a] <named>)"]
  HassShoppingListAddItem:
    data:
      - sentences:
          - "(añade|pon|apunta|agrega) {shopping_list_item:item} (a|en) <shopping>"
          - "(hay que comprar|nos falta) {shopping_list_item:item}"
  HassShoppingListCompleteItem:
    data:
      - sentences:
          - "(tacha|quita|borra) [el|la|los] {shopping_list_item:item} de <shopping>"
  HassListAddItem:
    data:
      - requires_context: {domain: [todo]}
        sentences:
          - "(añade|pon|apunta|agrega) <task> (a|en) <list>"
  HassListCompleteItem:
    data:
      - requires_context: {domain: [todo]}
        sentences:
          - "(tacha|completa) <task> (de|en) <list>"
  HassListRemoveItem:
    data:
      - requires_context: {domain: [todo]}
        sentences:
          - "(quita|borra|elimina) <task> de <list>"
