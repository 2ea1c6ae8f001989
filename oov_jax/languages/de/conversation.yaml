# German turns and replies. A language model wrote them. en/conversation.yaml explains them.
courtesies: \b(bitte|danke|oh|ach|ähm?|hm+|also|eigentlich|entschuldigung|mal)\b
turns:
  "yes": (ja|jawohl|jep|jo|klar|ok|okay|genau|richtig|stimmt|sicher|natürlich|gerne?|in ordnung|mach (das|es)|tu (das|es)|merk dir das| )+
  "no": (nein|nee|nö|lieber nicht|nicht jetzt|jetzt nicht|falsch|auf keinen fall|keine[sr]?|keins|weder noch| )+
  never_mind: (nein )?(egal|vergiss (es|das)|abbrechen|abbruch|lass (es|das|gut sein)|schon gut|nichts|stopp?)
  more: (und )?((noch )?(etwas|ein bisschen|ein wenig|viel) |noch )?(mehr|weiter)|(und )?(nochmal|noch einmal)
  all: alle( (beide|drei|vier))?|beide|überall
  here: (das |die |den )?(hier|in diesem (raum|zimmer))
ordinals:
  - (der |die |das |den )?ersten?
  - (der |die |das |den )?zweiten?
  - (der |die |das |den )?dritten?
  - (der |die |das |den )?vierten?

follow_ups:
  also: '(?:(?:oh|ok|okay)\W+)?(?:und auch|und jetzt|und|auch|das gleiche(?: für)?|dasselbe(?: für)?)\W+(?P<part>.+)'
  too: '(?P<part>.+?)\W+(?:auch|ebenfalls)'
  instead: '(?:(?:oh|ups|sorry|warte)\W+)*(?:(?:nein\W+)*ich mein(?:te|e)\W+|nein(?:[,.!;:]\s*|\s+(?=(?:der|die|das|den|im|in|auf|\d+)\b)))(?P<part>.+)'
answer: '(?:(?:oh|ähm?|also|ok|nein,|ich meine|ich meinte|etwa|nur|(?:das|die|den) (?=im|in)|auf|für|im|in)[\s,]+)*(?P<part>.+?)(?:[\s,]+(?:bitte|danke|auch))*'
pronoun: \b(es|ihn|dort|davon)\b
thing: "{}"
guarded: \b(unlock|open|disarm|öffnen|entsperren|aufschließen)\b

says:
  did_you_mean: Meintest du „{wording}“?
  which_reading: Meintest du „{first}“ oder „{second}“?
  unknown_words: Ich kenne {words} nicht. Kannst du es anders sagen?
  lesson: Soll ich mir merken, dass „{new}“ „{known}“ bedeutet?
  learned: Das merke ich mir.
  dropped: In Ordnung.
  unsure: Ich bin nicht sicher, was du meinst.
  refused: "Ich habe nichts getan: {reason}."
  missing: Welche Angabe gilt für {slot}?
  missing_like: Was genau, zum Beispiel {example}?
  or: oder
  and: und

reasons:
  negated: Die Bitte ist verneint oder zurückgenommen
  deferred: Die Bitte gilt für später oder hat eine Bedingung
  exception: Die Bitte enthält eine Ausnahme
  not_a_request: Das ist eine Bemerkung oder Frage, keine Bitte
  off_topic: Damit kann ich nicht helfen
  several_commands: Das sind mehrere Befehle
  other: Das habe ich nicht ganz verstanden

missing:
  name: Welches Gerät meinst du?
  brightness: Wie hell, in Prozent?
  color: Welche Farbe?
  temperature: Wie viel Grad?
  volume_level: Wie laut, in Prozent?
  percentage: Wie schnell, in Prozent?
  position: Wie weit offen, in Prozent?
  minutes: Für wie lange?
