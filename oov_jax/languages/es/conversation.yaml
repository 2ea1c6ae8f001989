# Spanish turns and replies. A language model wrote them. en/conversation.yaml explains them.
courtesies: \b(por favor|porfa|gracias|oh|ah|eh|mm+|pues|bueno|perdón|perdona)\b
turns:
  "yes": (sí|si|vale|ok|okay|claro|de acuerdo|exacto|correcto|eso es|eso|por supuesto|adelante|hazlo|dale| )+
  "no": (no|nop|mejor no|ahora no|para nada|eso no|ningun[oa]| )+
  never_mind: (no )?(déjalo|olvídalo|cancelar?|da igual|no importa|nada|para)
  more: (y )?(un poco |un poquito |mucho |aún |todavía )?más|(y )?(otra vez|sigue)
  all: tod[oa]s( l[oa]s (dos|tres|cuatro))?|amb[oa]s|l[oa]s dos
  here: (el |la )?(de )?(aquí|acá|esta habitación)
ordinals:
  - (el |la )?primer[oa]
  - (el |la )?segund[oa]
  - (el |la )?tercer[oa]
  - (el |la )?cuart[oa]

follow_ups:
  also: '¿?(?:(?:oh|ok|vale)\W+)?(?:y también|y ahora|y|también|lo mismo(?: para| con)?)\W+(?P<part>.+)'
  too: '(?P<part>.+?)\W+también'
  instead: '(?:(?:oh|uy|perdón|espera)\W+)*(?:(?:no\W+)*(?:(?:quería|quiero|quise) decir|me refería a)\W+|no(?:[,.!;:]\s*|\s+(?=(?:el|en|al|\d+)\b)))(?P<part>.+)'
answer: '(?:(?:oh|eh|pues|ok|no,|quiero decir|unos|solo|(?:el|la) del?|a|al|en|para|del?)[\s,]+)*(?P<part>.+?)(?:[\s,]+(?:por favor|gracias|también))*'
pronoun: \b(eso|ese|esa|allí|ahí)\b
thing: "{}"
guarded: \b(unlock|open|disarm|abrir|desbloquear)\b

says:
  did_you_mean: ¿Querías decir «{wording}»?
  which_reading: ¿Querías decir «{first}» o «{second}»?
  unknown_words: No conozco {words}. ¿Puedes decirlo de otra forma?
  lesson: ¿Recuerdo que «{new}» significa «{known}»?
  learned: Lo recordaré.
  dropped: De acuerdo.
  unsure: No estoy seguro de qué quieres decir.
  refused: "No he hecho nada: {reason}."
  missing: ¿Qué valor para {slot}?
  missing_like: ¿Cuál, por ejemplo {example}?
  or: o
  and: "y"

reasons:
  negated: la petición está negada o retirada
  deferred: la petición es para más tarde o tiene una condición
  exception: la petición hace una excepción
  not_a_request: es un comentario o una pregunta, no una petición
  off_topic: no puedo ayudar con eso
  several_commands: son varias órdenes
  other: no lo he entendido del todo

missing:
  name: ¿A qué dispositivo te refieres?
  brightness: ¿Con cuánto brillo, en porcentaje?
  color: ¿De qué color?
  temperature: ¿A cuántos grados?
  volume_level: ¿A qué volumen, en porcentaje?
  percentage: ¿A qué velocidad, en porcentaje?
  position: ¿Cuánto abrir, en porcentaje?
  minutes: ¿Por cuánto tiempo?
