# German templates for queries on which nothing may be done. A language model wrote them.
# docs/languages.md explains the keys, and en/counterexamples.yaml the groups.
opening: '^(?:(?:bitte|hey|hallo|ok|okay|jetzt|(?:kannst|könntest|würdest) du(?: mir)?|(?:können|könnten) sie|ich (?:möchte|will|würde|muss)|gerne?)[, ]+)+'
closing: '(?:[ ,]+(?:bitte|danke))?[ .!?]*$'
no_command: ^(w(ie|as|er|em|en|ann|arum|ieso|o|elch)\w*|ich|wir|du|es|mir|ja|nein|danke|guten?|bis|vielen|auf wieder\w+|gibt|ha(be|st|t|ben)|kann|soll\w*|muss|wird|werden|steh\w+|befinde\w+|lädt|laden)\b|\b(ist|sind|war|wurde|nicht|kein\w*)\b|^(?!\w+en$)\S+$
and: " und "
articles: der die das den dem mein meine meinen im
particles: an aus ein ab auf zu hoch runter rauf herauf herunter
prepositions: an auf aus zu ab in im am vom von zum zur bei mit für
conjunctions: und dann
polite: bitte mal doch danke hey hallo ok okay
openers: kannst könntest würdest du mir ich möchte will
light_verbs: mach mache stell stelle nimm lass gib setz
negations: nicht nichts nie niemals niemand kein keine keinen keinesfalls weder ohne außer nein
opposites: [[an, aus], [ein, aus], [auf, zu], [hoch, runter], [rauf, runter], [herauf, herunter], [öffne, schließ], [öffne, schließe], [starte, stoppe], [aktiviere, deaktiviere], [sperre, entsperre], [erhöhe, verringere]]
hesitations: [äh, ähm, hm, also, mal, doch]
joiners: (und|und|und|und dann|dann|, dann|und danach|und auch|,|und außerdem|und bitte|danach)
verb_forms: infinitive you he done
verbs:
  schalte?t?: schalten schaltest schaltet geschaltet
  (öffn|start|send)e: \1en \1est \1et ge\1et
  (beend|vermiet)e: \1en \1est \1et \1et
  schlie(?:ß|ss)e?: schließen schließt schließt geschlossen
  fahr[et]?: fahren fährst fährt gefahren
  lass: lassen lässt lässt gelassen
  ziehe?: ziehen ziehst zieht gezogen
  schreib[et]?: schreiben schreibst schreibt geschrieben
  (ver|ent)rieg(?:el|le): \1riegeln \1riegelst \1riegelt \1riegelt
  (setz|knips)[et]?: \1en \1t \1t ge\1t
  (\w+ier|entsperr|erhöh|entfern|bestell|erstell|bezahl)e?: \1en \1st \1t \1t
  (mach|stell|dreh|dimm|sperr|spiel|stopp|lösch|saug|pack|zeig|buch|such|kauf|schick)[et]?: \1en \1st \1t ge\1t

rules:
  not: (nicht|nicht|nicht|bitte nicht|noch nicht|jetzt nicht|auf keinen fall|bloß nicht|ja nicht|lieber nicht|nie|niemals|doch nicht|nicht mehr|keinesfalls|besser nicht|unter keinen umständen|auf gar keinen fall|gar nicht|nie wieder|bitte bloß nicht|net|nich|nicht schon wieder|überhaupt nicht)
  count: (zwei|drei|fünf|zehn|fünfzehn|zwanzig|dreißig|2|5|10|15|20|30|45|ein paar)
  period: (<count> (minuten|minuten|stunden|sekunden|tagen)|(einer|ner) (stunde|minute|halben stunde|viertelstunde|woche))
  hour: (5|6|7|8|9|10|18|20|22|sechs|sieben|acht|neun|zehn|elf)
  clock: (<hour> uhr|<hour> uhr|<hour>|halb <hour>|(6|7|19|22):(15|30) [uhr]|viertel (vor|nach) <hour>|mitternacht)
  day: (montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag|wochenende)
  later: (in <period>|in <period>|nach <period>|um <clock>|um <clock>|(gegen|ab|bis) <clock>|später|nachher|erst später|morgen|morgen (früh|abend|mittag|um <clock>)|übermorgen|heute (abend|nacht|nachmittag)|am (<day>|abend|morgen)|[nächsten] <day>|(mon|diens|frei|sonn|werk|wochen)tags|nächste woche|ab (morgen|<day>)|irgendwann|in einer weile|gleich nach dem essen|(zum|beim) (abendessen|aufstehen|frühstück|verlassen)|während (des films|der nacht)|über (mittag|die feiertage|das wochenende)|(eine stunde|den ganzen tag) [lang]|jeden (tag|morgen|abend|<day>)|täglich|abends|morgens|nachts|bei (sonnenuntergang|sonnenaufgang|dunkelheit|regen|bewegung|dämmerung)|(nach|vor) dem (essen|film|frühstück|schlafengehen)|für (<count> (minuten|stunden)|eine stunde)|<count> minuten lang|bis morgen|über nacht)
  if: (wenn|wenn|falls|sobald|nachdem|bevor|solange|bis|erst wenn|nur wenn|immer wenn|während|sofern|jedes mal wenn|für den fall dass|ehe)
  event: (ich (nach hause komme|gehe|schlafe|aufwache|zurück bin|es sage|fertig bin|ins bett gehe)|wir (weg sind|ankommen|essen|losfahren)|es (regnet|dunkel wird|kalt ist|zu warm wird|klingelt|zu teuer ist)|(niemand|jemand|keiner) (da ist|zu hause ist|kommt)|die (sonne untergeht|gäste kommen|kinder schlafen)|der (film vorbei ist|preis fällt|wecker klingelt)|das paket da ist|(mein|der|unser) (alarm|timer|handy|gong|wecker) (geht|losgeht|klingelt|läutet)|(er|sie|mein mann|der besuch|die putzfrau|oma) (geht|geht|kommt|aufsteht|anruft)|(die tür|das licht|der fernseher) (aufgeht|angeht|ausgeht))
  who: (er|sie|meine frau|mein mann|mein sohn|mama|papa|der nachbar|jemand|die chefin|oma)
  ago: (schon|schon|bereits|gerade|eben|vorhin|gestern|heute früh|selbst|längst|aus versehen|vor einer stunde)
  aside: (mir ist (kalt|warm|langweilig)|ich (bin müde|gehe jetzt|kann nicht aufstehen|habe keine zeit|sehe nichts|brauche das)|es ist (spät|dringend|wichtig)|wir haben besuch|das baby schläft)

groups:
  - objection: negated
    weight: 3
    cue: &negated ^(bitte )?(nicht|nie) .*en$
    all_intents: true
    templates:
      - <not> {command}
      - "{head} <not> {rest}"
      - "{command} <not>"
      - (ich (möchte|will) <not>|du (sollst|darfst|musst|brauchst) <not>|kannst du bitte nicht|ich will nicht, dass du|ich habe nicht gesagt|hör auf mit|vergiss das mit|kein|keine) {command}
  - objection: negated
    weight: 7
    cue: *negated
    all_intents: true
    templates:
      - (wehe [dir]|wag es nicht und|pass auf dass nicht)[,] du {you} {rest}
      - (wehe[,] wenn|ich (will|möchte|wollte) nicht[,] dass|ich habe (nie|nicht) gesagt[,] dass|es ist nicht nötig[,] dass|nicht dass) du {object} {prefix}{you}
      - (untersteh dich|wag es (nicht|ja nicht)|ich verbiete dir|es ist (verboten|unnötig|nicht erlaubt)|hör auf|du brauchst nicht|kein grund|vermeide es|unterlass es|lass es [bleiben|sein]|spar es dir|verzichte darauf|denk nicht mal daran)[,] {object} {prefix}[ ]zu[ ]{infinitive}
      - (verzichte [bitte|lieber] darauf|bitte verzichte darauf|sieh [bitte] davon ab|(vermeide|unterlass) es bitte)[,] {object} {prefix}[ ]zu[ ]{infinitive}
      - (du (sollst|darfst|musst)|kannst du [bitte]|ich (will|möchte)|wir sollten|) {object} <not> {prefix}{infinitive}
      - (<not>|(niemand|keiner) (soll|darf)|warum solltest du) {object} {prefix}{infinitive}
      - "{object} ({you}|sollst) du <not> {prefix}"
      - "{object} (soll|darf|muss) <not> {prefix}{done} werden"
  - objection: negated
    weight: 3
    cue: *negated
    all_intents: true
    from: \b(der|die|das|den|alle)\b
    templates: ["{before} (kein|keine|keinen|nicht die|nicht das|bloß kein|weder das) {after}"]
  - objection: negated
    cue: *negated
    all_intents: true
    from: \b(das licht|die lichter|die lampen|alle \w+)\b
    templates: ["{before} [gar|bitte] nichts {after}"]
  - objection: negated
    weight: 6
    cue: *negated
    all_intents: true
    from: ' (?=(an|aus|ein|ab|auf|zu|hoch|runter|\w+e[lr]?n|\w+er)$)'
    templates: ["{before} <not> {after}"]
  - objection: negated
    weight: 2
    cue: *negated
    all_intents: true
    from: ' (?=(im|in|auf|zu|für|nach|an) \S)'
    templates: ["{before} <not> {after}"]
  - objection: negated
    cue: \b(möchte|will|brauche) kein
    from: \beine?[nm]?\b
    templates: ["{before} (kein|keine|keinen|doch keine|bitte kein) {after}"]
  - objection: negated
    weight: 2
    cue: \w+ .*\b(nein warte|doch nicht|vergiss es)\b
    templates: ["{request}[,] (nein warte|nein doch nicht|ach nein|nee|moment|halt stopp|vergiss es|lieber doch nicht|ach lass mal|nein stopp|oder doch nicht|war nur spaß|aber noch nicht|nein lass es)"]
  - objection: negated
    weight: 3
    cue: \b(vergiss|finger)\b
    templates:
      - (vergiss [das mit|die sache mit]|lass das mit|(finger|hände) weg von|lass die finger von|kümmer dich nicht um|ignorier|nichts an) {object}
      - (lass {object} (in ruhe|sein|so)|{object} (hat sich erledigt|ist egal|kannst du vergessen))
  - objection: deferred
    weight: 4
    cue: &when \b(morgen|heute|später|\w+tag|wochenende|abends?|uhr|minuten?|stunden?|sekunden|wochen?)\b
    templates: ["{request} <later>", "{head} <later> {rest}", "<later> {command}", "(warte (<count> minuten|noch|einen moment|etwas) und [dann]|erinnere mich daran) {command}"]
  - objection: deferred
    weight: 1.5
    cue: *when
    templates: ["{request} für <count> (minuten|sekunden|stunden)", "{head} (für <count> (minuten|sekunden|stunden)|<count> (minuten|sekunden) lang) {rest}"]
  - objection: deferred
    weight: 2
    cue: *when
    templates: ["(<later> {object}|{object} <later>|(kannst du|du sollst) <later> {object}) {prefix}{infinitive}", "(<later> soll {object}|{object} soll <later>) {prefix}{done} werden"]
  - objection: deferred
    weight: 4
    cue: *when
    commands: true
    from: ' (?=(an|aus|ein|ab|auf|zu|hoch|runter|\w+e[lr]?n|auf \{.*)$)'
    templates: ["{before} <later> {after}"]
  - objection: deferred
    weight: 3
    cue: \b(wenn|falls|sobald|nachdem|bevor)\b
    templates: ["{request}[,] [aber] <if> <event>", "<if> <event>[,] [dann] {command}", "(sollte (es (kalt werden|schneien)|jemand kommen)|(regnet|klingelt) es)[,] [dann] {command}"]
  - objection: excepted
    weight: 3
    cue: \b(außer|aber nicht|ohne|statt)\b
    templates:
      - "{request}[,] (außer|außer|aber nicht|nur nicht|bis auf|ausgenommen|mit ausnahme von|abgesehen von|ohne|statt) [dem|der|im|in der|die|das] ({value}|{value}|hier|einen)"
      - "{request}[,] (aber|nur|bloß) [die|das|im] {value} nicht"
  - objection: reported
    weight: 3
    cue: \b(sagte?|gesagt|meinte)\b
    templates:
      - <who> (sagt|sagte|hat gesagt|meinte|rief|schreibt|wollte|will immer|kann) {command}
      - (wie (kann|könnte) (ich|man)|soll ich|sollte man|warum soll ich|darf man|was passiert bei|vielleicht werde ich|ich wollte gestern|ich überlege noch ob|ich konnte nicht) {command}
  - objection: reported
    weight: 6
    cue: ^(ich|wir) (habe?|haben) .* \w*ge\w+$
    templates:
      - (ich habe|ich hab|hab|wir haben|<who> hat) ([<ago>] {object}|{object} <ago>) {prefix}{done}
      - (ich habe|ich hab|hab|wir haben|<who> hat) ([<ago>] {object}|{object} <ago>) {prefix}{done}
      - (<ago> (habe ich|hat <who>)|wer hat|warum hast du|danke[,] du hast) {object} {prefix}{done}
      - "{object} (wurde [<ago>]|(hat sich|ist) von (selbst|allein)|habe ich <ago>) {prefix}{done}"
      - <who> {he} [immer|oft|gerade|nie] {rest}
      - (ich werde|<who> (wird|will|wollte)|ich (kann|wollte) selbst|ich habe vergessen) {object} {prefix}{infinitive}
      - ich {head} [gleich|lieber|schon] (selbst|selber) {rest}
      - "{object} (war|blieb) (<ago>|die ganze nacht|stundenlang) {prefix}"
  - objection: unclear
    weight: 2
    cue: $^
    templates: ["{invented} {rest}"]

harmless:
  - (bitte|hey|ok|also|äh|hallo|ja|so|jetzt|und|ach|hör mal|computer|entschuldigung|kurze frage|guten morgen|sag mal)[,] {request}
  - "{request}[,] (bitte|bitte|danke|für mich|jetzt|sofort|schnell|ja|ok|wenn es geht|wenn möglich|danke dir|gleich jetzt)"
harmless_commands:
  - (kannst du|könntest du|würdest du|du kannst|ich möchte|bitte) [bitte|mal] {object} {prefix}{infinitive}
  - (ich (möchte|will|hätte gern)[,] dass|es wäre nett[,] wenn) du {object} {prefix}{you}
  - ({you} du [bitte|mal] {rest}|vergiss nicht[,] {object} {prefix}[ ]zu[ ]{infinitive})
  - (kannst du|könntest du|würdest du|kannst du bitte|bitte|ich möchte|ich will|ich würde gerne|du kannst|lass uns|vergiss nicht) {command}
  - "{head} (bitte|mal|doch|jetzt|sofort|mal eben|schnell|bitte mal|doch bitte|wieder|mir|auch|noch) {rest}"
  - <aside>[,] [also|bitte] {command}
  - "{request}[,] [denn] <aside>"

off_topic:
  - wer (hat (das spiel|die wahl|die meisterschaft) gewonnen|schrieb den faust|erfand das telefon|ist der präsident von frankreich|malte die mona lisa)
  - was ist (die hauptstadt von peru|der sinn des lebens|die wurzel aus 81|dein lieblingsfilm|ein schwarzes loch|sieben mal acht)
  - (wie ist (das wetter|der verkehr|die miete) in|erzähl mir etwas über|wie schreibt man|was reimt sich auf|wer wohnt in) {value}
  - wie (groß ist eine giraffe|tief ist das meer|alt bist du|viele beine hat eine spinne|kocht man ein ei|lerne ich gitarre|wird das wetter|funktionieren magnete)
  - (warum (ist der himmel blau|schnurren katzen|träumen wir)|wann (ist ostern|endete der krieg|fährt der bus)|wo (leben pinguine|liegt timbuktu|kann ich schuhe kaufen))
  - (erzähl|sag|gib) mir (einen witz|ein märchen|mein horoskop|ein rezept für suppe|die lottozahlen|einen rat)
  - (buche|finde|bestelle|kaufe) [mir] (einen flug nach madrid|ein taxi|ein hotelzimmer|eine pizza|blumen|aktien|konzertkarten|einen anwalt)
  - (ruf (meine mutter|den arzt|die schule) an|überweise fünfzig euro|lies meine mails vor|übersetze guten tag|mach ein foto|wirf eine münze|sing ein lied|zeichne ein pferd)
  - ich (habe kopfschmerzen|bin traurig|liebe schokolade|war joggen|hasse montage|habe schlecht geschlafen|vermisse meinen hund|möchte spanisch lernen|brauche einen neuen job)
  - (mein (auto springt nicht an|knie tut weh|chef ist im urlaub)|meine (schwester heiratet|katze ist krank)|er (kam wieder zu spät|spielt klavier)|wir (hatten viel spaß|fahren nach japan))
  - (bist du (ein roboter|verheiratet|glücklich)|magst du musik|ist kaffee ungesund|dürfen hunde trauben essen|was soll ich kochen|was läuft im kino)
  - (die suppe braucht salz|der zug war voll|der film war zu lang|gib mir das salz|setz dich hin|putz dir die zähne|mach die augen zu|halt den mund|zieh die schuhe an|räum dein zimmer auf)
  - (banane|philosophie|lila elefant|fußball|dinosaurier|und dann|also ich|das war ein)
