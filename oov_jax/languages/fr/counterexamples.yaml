# French templates for queries on which nothing may be done. A language model wrote them.
# docs/languages.md explains the keys, and en/counterexamples.yaml the groups.
opening: '^(?:(?:s[''’]il (?:te|vous) pla[iî]t|stp|svp|bonjour|salut|ok|(?:peux|pourrais)[- ]tu|(?:pouvez|pourriez)[- ]vous|(?:est-ce que )?tu peux|veuillez|merci de|je (?:veux|voudrais|souhaite|dois)|j[''’]aimerais)[, ]+)+'
closing: '(?:[ ,]+(?:s[''’]il (?:te|vous) pla[iî]t|stp|svp|merci))?[ .!?]*$'
no_command: ^(qu\w*|comment|combien|pourquoi|où|est|y|a|à|je|j|nous|on|il|elle|tu|c|ça|oui|non|merci|bon\w*|au revoir|d['’]accord|mon|ma|mes|puis)\b|\b(est|sont|ne|n|pas)\b|-(il|elle)s?\b|^(?!\w+(er|ir|ez)$)\S+$
and: " et "
articles: le la les l mon ma mes du
particles: ""
polite: stp svp merci bonjour salut ok
negations: ne n ni pas rien personne jamais plus aucun aucune sans sauf non
opposites: [[allume, éteins], [allumer, éteindre], [ouvre, ferme], [ouvrir, fermer], [active, désactive], [activer, désactiver], [verrouille, déverrouille], [monte, baisse], [augmente, diminue], [démarre, arrête], [bloquer, débloquer]]
hesitations: [euh, hum, ben, bah]
joiners: (et|et|et|et puis|puis|, puis|et ensuite|ensuite|,|et aussi|et après)
verb_forms: infinitive you will done
verbs:
  (?:é|e)tei(?:ns|nt|ndre|gnez): éteindre éteignes éteindras éteint
  ouvr(?:e|ir|ez): ouvrir ouvres ouvriras ouvert
  met(?:s|tre|tez)?: mettre mettes mettras mis
  fai(?:s|re|tes): faire fasses feras fait
  descend(?:s|re|ez): descendre descendes descendras descendu
  (\w{3,})(?:e|er|ez): \1er \1es \1eras \1é

rules:
  not: (pas|pas|pas|surtout pas|jamais|plus|pas encore|pas tout de suite|absolument pas|plus jamais|en aucun cas|ni|pas maintenant)
  count: (deux|trois|cinq|dix|quinze|vingt|trente|2|5|10|15|20|30|45|quelques)
  period: (<count> (minutes|minutes|heures|secondes|jours)|une (heure|minute|demi-heure|semaine)|un quart d'heure)
  clock: ((6|7|8|10|18|20|22|six|sept|huit|neuf|dix|vingt) heures [trente|et demie|du soir]|(7|8|19|22|23)h[30|15]|midi|minuit)
  day: (lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche)
  later: (dans <period>|dans <period>|(après|d'ici|pendant|pour) <period>|à <clock>|à <clock>|(vers|jusqu'à|à partir de|avant) <clock>|plus tard|tout à l'heure|demain|demain (matin|soir|à <clock>)|après-demain|ce (soir|week-end)|cette nuit|cet après-midi|<day> [prochain]|la semaine prochaine|tous les (jours|soirs|matins)|chaque (soir|matin|<day>)|au (coucher|lever) du soleil|à la tombée de la nuit|(après|avant) le (dîner|film|travail)|dans un moment|toute la nuit|à mon retour|au bout de <period>|une (heure|demi-heure)|<count> minutes|le (soir|matin|week-end|<day>)|(en|pendant la) (semaine|soirée|matinée)|en (rentrant|sortant|partant)|(pour|pendant) le (dîner|réveil|déjeuner)|(dès|à partir de|jusqu'à) (demain|<day>)|en cas (de pluie|d'orage|de gel)|à l'aube)
  if: (quand|quand|si|si|dès que|lorsque|une fois que|avant que|après que|tant que|seulement si|à chaque fois que|au cas où|pendant que|aussitôt que|chaque fois que|jusqu'à ce que)
  event: (je (rentre|pars|dors|me réveille|serai parti|te le dis|vais me coucher)|on (sort|arrive|mange)|il (pleut|fait nuit|fait froid|fait trop chaud|n'y a personne)|quelqu'un (sonne|entre)|le (soleil se couche|film est fini|prix baisse|colis arrive)|les (enfants dorment|invités arrivent)|c'est (fini|trop cher))
  who: (il|elle|ma femme|mon mari|mon fils|maman|papa|le voisin|quelqu'un|mon chef)
  ago: (hier|ce matin|tout à l'heure|moi-même|par erreur|il y a une heure|en partant)
  aside: (j'ai (froid|chaud|sommeil|des invités)|je (suis fatigué|pars|ne peux pas me lever|n'ai pas le temps|ne vois rien)|il est tard|c'est (urgent|important)|le bébé dort)

groups:
  - objection: negated
    weight: 8
    cue: &negated ^(ne|n) \w+ (pas|jamais)\b|^je ne (veux|souhaite)
    all_intents: true
    templates:
      - (ne |n'){head} <not> {rest}
      - (ne |n'){head} <not> {rest}
      - "{head} <not> {rest}"
      - (ne pas|ne jamais|surtout pas|merci de ne pas|peux-tu ne pas|pas besoin de|inutile de|évite de|pas question de|interdit de|arrête de|pas la peine de) {command}
      - (je ne (veux|souhaite|voudrais) (pas|plus)|je veux pas|il ne faut <not>|faut pas|tu ne dois <not>|je ne veux pas que tu|je n'ai pas dit|je ne t'ai pas demandé de|je préfère ne pas) {command}
      - ([ne] touche pas à|laisse tomber [pour]|oublie|pas) {rest}
  - objection: negated
    weight: 7
    cue: *negated
    all_intents: true
    templates:
      - (ne pas|ne jamais|(merci|prière) de ne pas|peux-tu ne pas|(pas besoin|inutile|évite|pas question|hors de question|défense|interdit|je t'interdis|arrête|pas la peine|abstiens-toi|ne t'avise pas|garde-toi) de) {infinitive} {rest}
      - (il ne faut <not>|faut pas|tu ne dois <not>|ne va pas|tu n'es pas (obligé de|censé)|il vaut mieux ne pas|je préfère ne pas|personne ne doit|à quoi bon) {infinitive} {rest}
      - (je (ne veux|veux|ne voulais) pas que tu|(gare à toi|attention|malheur à toi) si tu|que personne ne) {you} {rest}
      - (je (préfère|veux) que tu ne|tu ne|tu) {you} <not> {rest}
      - "{rest}[,] (tu [ne] (la|le|les) {you}|ne (la|le|les) {head}) <not>"
  - objection: negated
    weight: 2
    cue: *negated
    all_intents: true
    from: (?<=\w) (le|la|les|toutes les) \w+
    templates: ["[ne |n']{head} (rien|aucune lumière|aucun appareil|rien du tout) [{after}]"]
  - objection: negated
    weight: 2
    cue: \w+ .*\b(non attends|laisse tomber)\b
    templates: ["{request}[,] (non attends|en fait non|ah non|laisse tomber|non oublie|finalement non|ou plutôt non|mais pas maintenant|non je rigole|non annule|pas encore)"]
  - objection: deferred
    weight: 8
    cue: \b(demain|soir|matin|tard|(lun|mar|mercre|jeu|vendre|same)di|dimanche|midi|\d+ h\d*|heures?|minutes?|secondes|semaines?)\b
    templates: ["{request} <later>", "{request} <later>", "{request} <later>", "{request} (pendant|pendant|pour|durant) <period>", "<later>[,] {command}", "{head} <later> {rest}", "(attends (<period>|un instant) (et|puis)|rappelle-moi de) {command}", "tu {will} {rest} <later>"]
  - objection: deferred
    weight: 4
    cue: \w+ .*\b(si|quand|lorsque|dès que)\b|^si\b
    templates: ["{request}[,] [mais] <if> <event>", "<if> <event>[,] {command}", "{request} s'il (pleut|fait froid|y a quelqu'un|fait nuit)"]
  - objection: excepted
    weight: 3
    cue: \b(sauf|mais pas|sans|excepté)\b
    templates: ["{request}[,] (sauf|sauf|mais pas|à part|excepté|hormis|à l'exception de|sans|au lieu de) [le|la|dans le|dans la|celle du] ({value}|{value}|ici|celle-ci)"]
  - objection: reported
    weight: 5
    cue: \b(dit|demandé)\b|^(comment|pourquoi)\b
    templates:
      - <who> (a dit|dit|m'a dit de|a crié|veut|voulait|va|a oublié de|aime) {command}
      - (comment|comment faire pour|dois-je|faut-il|pourquoi|est-ce dangereux de|que se passe-t-il si je|je vais peut-être|j'hésite à|j'ai essayé de|hier j'ai voulu) {command}
  - objection: reported
    weight: 6
    cue: ^(j ai|on a) \w+(é|ert|eint|mis)\b
    templates:
      - "[hier] (j'ai|j'ai|on a|<who> a|qui a|pourquoi tu as) [déjà] {done} {rest} [<ago>]"
      - "{rest} (s'est {done} (tout seul|toute seule)|(a été|était|est resté[e]|vient d'être) {done}[e] [toute la nuit|<ago>])"
      - (je viens de|<who> (vient de|va|a oublié de)|j'ai oublié de) {infinitive} {rest}
      - (je vais {infinitive} {rest} moi-même|<who> {head} (toujours|souvent) {rest})
  - objection: unclear
    weight: 2
    cue: $^
    templates: ["{invented} {rest}"]

harmless:
  - (s'il te plaît|bonjour|salut|ok|alors|euh|bon|dis|dis-moi|oui|et|hé|pardon|petite question|maintenant)[,] {request}
  - "{request}[,] (s'il te plaît|s'il vous plaît|stp|merci|pour moi|maintenant|tout de suite|vite|immédiatement|si possible|si tu peux|merci beaucoup)"
harmless_commands:
  - (peux-tu|tu peux|pourrais-tu|est-ce que tu peux|tu veux bien|pouvez-vous|veuillez|merci de|je veux|je voudrais|j'aimerais|il faut|n'oublie pas de) {infinitive} {rest}
  - (je veux|je voudrais|j'aimerais|il faut) que tu {you} {rest}
  - (peux-tu|tu peux|merci de|je veux) {command}
  - "{head} (moi|donc|vite|aussi|un peu) {rest}"
  - <aside>[,] [alors|donc] {command}
  - "{request}[,] [parce que|car] <aside>"

off_topic:
  - qui (a gagné (le match|les élections|la coupe du monde)|a écrit les misérables|a inventé le téléphone|est le président du brésil|a peint la joconde)
  - (quelle est (la capitale du pérou|la racine de 81|ta couleur préférée|la vitesse de la lumière)|quel est (le sens de la vie|ton âge)|combien font sept fois huit)
  - (quel temps fait-il à|parle-moi de|comment s'écrit|qu'est-ce qui rime avec|qui habite à) {value}
  - (comment (cuire un œuf|apprendre la guitare|volent les avions|perdre du poids)|combien (de pattes a une araignée|pèse un éléphant|mesure une girafe))
  - (pourquoi (le ciel est bleu|les chats ronronnent)|quand (tombe pâques|a fini la guerre|passe le bus)|où (vivent les manchots|est tombouctou|acheter des chaussures))
  - (raconte|donne|dis)-moi (une blague|une histoire|mon horoscope|une recette de soupe|les numéros du loto|un conseil)
  - (réserve|trouve|commande|achète) (un vol pour madrid|un taxi|une chambre d'hôtel|une pizza|des fleurs|des actions|un avocat)
  - (appelle (ma mère|le médecin|l'école)|envoie cinquante euros|lis mes mails|traduis bonjour|prends une photo|chante une chanson|dessine un cheval)
  - (j'ai (mal à la tête|mal dormi|raté mon examen)|je (suis triste|déteste le lundi|veux apprendre l'italien|cherche un travail)|j'adore le chocolat)
  - (ma (voiture ne démarre pas|sœur se marie)|mon (chat est malade|chef est en vacances)|il (est encore en retard|joue du piano)|on (s'est bien amusés|part au japon))
  - (es-tu (un robot|marié|heureux)|tu aimes la musique|le café est-il mauvais|qu'est-ce qu'on mange|qu'y a-t-il au cinéma)
  - (la soupe manque de sel|le train était bondé|passe-moi le sel|assieds-toi|brosse-toi les dents|ferme les yeux|ouvre ton livre|mets tes chaussures|range ta chambre)
  - (banane|philosophie|éléphant violet|football|dinosaures|et puis|alors je|c'était un)
