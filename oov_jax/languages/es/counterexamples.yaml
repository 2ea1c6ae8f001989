# Spanish templates for queries on which nothing may be done. A language model wrote them.
# docs/languages.md explains the keys, and en/counterexamples.yaml the groups.
opening: '^(?:[¿¡]|(?:por favor|porfa|oye|hola|vale|ok|(?:me )?(?:puedes|podrías|puede|podría)|(?:yo )?(?:quiero|quisiera|necesito|deseo)|me gustaría)[, ]+)+'
closing: '(?:[ ,]+(?:por favor|porfa|gracias))?[ .!?]*$'
no_command: ^(qu[eé]|qui[eé]n|cu[aá]\w+|c[oó]mo|d[oó]nde|por qu[eé]|hay|yo|me|mis?|tengo|he|s[ií]|gracias|muchas|buen[oa]s|hasta|de acuerdo|puedo|tiene|a qu[eé])\b|\b(es|son|est[aá]n?|no)\b|^(?!\w+[aei]r$)\S+$
and: " y "
articles: el la los las mi mis del
particles: ""
polite: porfa gracias oye hola vale ok
negations: "no ni nada nadie tampoco nunca jamás ningún ninguna sin excepto salvo menos"
opposites: [[enciende, apaga], [encender, apagar], [prende, apaga], [abre, cierra], [abrir, cerrar], [activa, desactiva], [activar, desactivar], [bloquea, desbloquea], [bloquear, desbloquear], [sube, baja], [subir, bajar]]
hesitations: [eh, este, pues, mmm]
joiners: (y|y|y|y luego|luego|, luego|y después|después|,|y también|y además)
verb_forms: infinitive you subjunctive past done
verbs:
  enc(?:iende|ienda|ender|iéndeme): encender enciendes enciendas encendió encendido
  (?:cierra|cierre|cerrá|cerrar|ciérrame): cerrar cierras cierres cerró cerrado
  (?:abre|abra|abrí|abrir|ábreme): abrir abres abras abrió abierto
  pon(?:er|me|ga)?: poner pones pongas puso puesto
  (sub|añad|reduc|escrib)(?:e|ir): \1ir \1es \1as \1ió \1ido
  prend(?:e|a|er): prender prendes prendas prendió prendido
  (\w{3,})gar?: \1gar \1gas \1gues \1gó \1gado
  (\w{3,})car?: \1car \1cas \1ques \1có \1cado
  (\w{3,})ar?: \1ar \1as \1es \1ó \1ado

rules:
  not: (no|no|no|no|por favor no|nunca|mejor no|todavía no|ya no|ahora no|jamás|que no|de ninguna manera|tampoco|ni de broma|en ningún caso|por nada del mundo|aún no)
  count: (dos|tres|cinco|diez|quince|veinte|treinta|2|5|10|15|20|30|45|unos)
  period: (<count> (minutos|minutos|horas|segundos|días)|una (hora|semana)|media hora|un (minuto|rato|cuarto de hora))
  clock: (las (6|7|8|10|22|seis|siete|ocho|nueve|diez|once) [y media|y cuarto|de la (tarde|noche|mañana)|en punto]|las (7|19|22):(15|30)|medianoche|mediodía)
  day: (lunes|martes|miércoles|jueves|viernes|sábado|domingo|fin de semana)
  later: (en <period>|en <period>|dentro de <period>|(después de|durante|por) <period>|a <clock>|a <clock>|(hasta|desde|sobre|a partir de|antes de) <clock>|más tarde|luego|después|mañana|mañana (por la (mañana|tarde|noche)|a <clock>|temprano)|pasado mañana|esta (noche|tarde)|el [próximo] <day>|la semana que viene|todos los días|cada (noche|mañana|<day>)|al (anochecer|amanecer|atardecer|salir|llegar)|por la noche|(después|antes) de (cenar|comer|dormir|la película)|toda la noche|(al cabo de|de aquí a|pasados|tras) <period>|(una|media) hora|<count> minutos|(por|todas) las (mañanas|noches|tardes)|los (lunes|domingos|días laborables)|(para|durante|tras) (la cena|el almuerzo|la siesta)|(desde|a partir de|hasta) (mañana|el <day>)|a (primera|última) hora|en caso de (lluvia|tormenta|frío)|al (volver|despertar|irme))
  if: (cuando|cuando|si|si|en cuanto|después de que|antes de que|mientras|hasta que|solo si|cada vez que|tan pronto como|siempre que|una vez que|en caso de que|apenas|nada más que)
  event: (llegue a casa|me vaya|me duerma|yo te diga|salgamos|llueve|llueva|anochezca|hace frío|haga calor|no (hay|haya) nadie|alguien (llama|entre)|se ponga el sol|termine la película|baje el precio|los niños duerman|lleguen los invitados|es muy caro)
  who: (él|ella|mi mujer|mi marido|mi hijo|mamá|papá|el vecino|alguien|mi jefe)
  ago: (ya|ya|antes|ayer|anoche|esta mañana|hace (un rato|una hora|poco)|sin querer)
  aside: (tengo (frío|calor|sueño|visita|prisa)|estoy cansado|me voy|no (puedo levantarme|tengo tiempo|veo nada)|es (tarde|urgente|importante)|el bebé duerme)

groups:
  - objection: negated
    weight: 4
    cue: &negated ^(no|nunca) (quiero|deseo|\w+[ae]s)\b
    all_intents: true
    templates:
      - <not> {command}
      - ([ya|yo] no (quiero|deseo|necesito|voy a)|no (hace falta|hay que|debes|te he pedido|he dicho)|prefiero no|evita|nada de|prohibido) {command}
      - (<not> (toques|cambies)|olvida|deja en paz|olvídate de) {rest}
  - objection: negated
    weight: 12
    cue: *negated
    all_intents: true
    templates:
      - <not> [me] {subjunctive} {rest}
      - <not> [me] {subjunctive} {rest} [todavía|aún|por favor|nunca]
      - "{rest}[,] (<not>|ni) (la|lo|las) {subjunctive}"
      - (no (quiero|quería|hace falta|necesito|te he pedido|es necesario) que|(prefiero|te pido|es mejor|más te vale) que no|ni loco|que nadie) {subjunctive} {rest}
      - ((pobre|ay) de ti si|me enfado si|(pobre de ti|ay) como|por qué no mejor no) {you} {rest}
      - (no (quiero|hace falta|hay que|debes|tienes que|tienes por qué|vayas a|vuelvas a|es necesario|se puede)|ni (se te ocurra|pienses en|hablar de)|(te prohíbo|está prohibido)|evita|deja de|nada de|abstente de|cuidado con|puedes no|para qué) {infinitive} {rest}
      - (cuidado|cuidadito|mucho cuidado|ojo|ojito) con {infinitive} {rest}
      - (no (quiero|hace falta|debes|vayas a)|ni se te ocurra|nunca vuelvas a) {infinitive} {rest}
  - objection: negated
    weight: 3
    cue: *negated
    all_intents: true
    from: (?<=\w) (el|la|las|los|todas las) \w+
    templates: ["(no|nunca|mejor no) {subjunctive} (nada|nada|ninguna luz|ningún aparato|ni una) [{after}]"]
  - objection: negated
    weight: 2
    cue: \w+ .*\b(no espera|olvídalo|mejor no)\b
    templates: ["{request}[,] (no|no espera|mejor no|olvídalo|no déjalo|bueno no|ay no|pero ahora no|era broma|no cancela eso|todavía no)"]
  - objection: deferred
    weight: 8
    cue: \b(mañana|noche|tarde|luego|lunes|martes|miércoles|jueves|viernes|sábado|domingo|a las|horas?|minutos?|segundos|semanas?)\b
    templates: ["{request} <later>", "{request} <later>", "{request} <later>", "{request} (durante|durante|por) <period>", "<later>[,] {command}", "{head} <later> {rest}", "(espera (<period>|un momento) y [luego|después]|recuérdame) {command}"]
  - objection: deferred
    weight: 4
    cue: \w+ .*\b(si|cuando|en cuanto|mientras)\b
    templates: ["{request}[,] [pero] <if> <event>", "<if> <event>[,] {command}"]
  - objection: excepted
    weight: 3
    cue: \b(excepto|salvo|pero no|sin|menos)\b
    templates: ["{request}[,] (excepto|excepto|menos|salvo|pero no|a excepción de|sin|en vez de|quitando) [el|la|en el|en la|la del] ({value}|{value}|aquí|esta)"]
  - objection: reported
    weight: 5
    cue: \b(dijo|dice)\b|^(cómo|como|por qué)\b
    templates:
      - <who> (dijo|dice|gritó|quiere|quería|va a|olvidó|suele) {command}
      - (cómo (puedo|se puede)|debería|por qué|es peligroso|qué pasa si decido|quizás vaya a|no sé si|intenté|ayer quise|estoy pensando en) {command}
  - objection: reported
    weight: 6
    cue: ^(ya )?(he|hemos|acabo de)\b.*do\b
    templates:
      - ([ya|yo] he|[ya] hemos|<who> ha|quién ha|por qué has) {done} {rest} [<ago>]
      - ([<ago>] <who>|quién|<ago> se) {past} {rest}
      - "{rest} (se {past} [sola|solo|<ago>]|(estuvo|estaba|quedó|ha estado) {done} [toda la noche|<ago>])"
      - (acabo de|acabamos de|<who> (acaba de|va a|suele|olvidó)|voy a ir yo a|se me olvidó) {infinitive} {rest}
      - (<who> [siempre|nunca] {head}|(ya|ayer|yo mismo) (encendí|apagué|abrí|cerré|puse|pusimos|apagamos)|(ya|ahora) (enciendo|apago|abro|cierro|pongo) yo) {rest}
  - objection: unclear
    weight: 2
    cue: $^
    templates: ["{invented} {rest}"]

harmless:
  - (por favor|hola|oye|vale|ok|bueno|eh|pues|a ver|sí|y|perdona|una pregunta|ahora|buenos días|venga)[,] {request}
  - "{request}[,] (por favor|por favor|porfa|gracias|ahora|ahora mismo|ya|rápido|inmediatamente|si puedes|si es posible|muchas gracias)"
harmless_commands:
  - (puedes|podrías|me puedes|ya puedes|quiero|quisiera|necesito|me gustaría|hay que|vamos a|no olvides) {infinitive} {rest}
  - ((quiero|necesito|te pido) que {subjunctive}|[me] {you}) {rest}
  - (puedes|por favor|quiero|hay que) {command}
  - "{head} (ya|ahora|también|por favor|un poco) {rest}"
  - <aside>[,] [así que] {command}
  - "{request}[,] [que|porque] <aside>"

off_topic:
  - quién (ganó (el partido|las elecciones|el mundial)|escribió el quijote|inventó el teléfono|es el presidente de francia|pintó la mona lisa)
  - (cuál es (la capital de perú|el sentido de la vida|la raíz de 81|tu color favorito)|cuánto (es siete por ocho|pesa un elefante|mide una jirafa)|cuántas patas tiene una araña)
  - (qué tiempo hace en|háblame de|cómo se escribe|qué rima con|quién vive en) {value}
  - cómo (se cuece un huevo|aprendo guitarra|vuelan los aviones|puedo adelgazar|funcionan los imanes)
  - (por qué (el cielo es azul|ronronean los gatos)|cuándo (es semana santa|terminó la guerra|pasa el autobús)|dónde (viven los pingüinos|está tombuctú|compro zapatos))
  - (cuéntame|dame|dime) (un chiste|un cuento|mi horóscopo|una receta de sopa|los números de la lotería|un consejo)
  - (reserva|busca|pide|compra) (un vuelo a madrid|un taxi|un hotel|una pizza|flores|acciones|un abogado)
  - (llama (a mi madre|al médico|al colegio)|envía cincuenta euros|lee mis correos|traduce buenos días|saca una foto|canta una canción|dibuja un caballo)
  - (me (duele la cabeza|encanta el chocolate)|estoy (triste|aburrido)|odio los lunes|dormí mal|quiero aprender alemán|busco trabajo)
  - (mi (coche no arranca|hermana se casa|gato está enfermo|jefe está de vacaciones)|él (llegó tarde otra vez|toca el piano)|lo pasamos muy bien|nos vamos a japón)
  - (eres (un robot|feliz)|te gusta la música|el café es malo|qué cocino hoy|qué ponen en el cine|cuántos años tienes)
  - (a la sopa le falta sal|el tren iba lleno|pásame la sal|siéntate|lávate los dientes|cierra los ojos|abre el libro|ponte los zapatos|ordena tu cuarto)
  - (plátano|filosofía|elefante morado|fútbol|dinosaurios|y entonces|pues yo|era un)
