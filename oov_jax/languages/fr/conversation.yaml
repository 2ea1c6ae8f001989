# French turns and replies. A language model wrote them. en/conversation.yaml explains them.
courtesies: \b(sil (te|vous) pla[iî]t|stp|svp|merci|oh|ah|euh|hum|ben|bon|alors|en fait|pardon)\b
turns:
  "yes": (oui|ouais|ok|okay|daccord|bien sûr|exactement|exact|cest ça|tout à fait|vas y|allez y|fais le|volontiers| )+
  "no": (non|nan|pas du tout|pas maintenant|surtout pas|pas ça|faux|aucune?| )+
  never_mind: (non )?(laisse tomber|oublie( ça)?|annuler?|tant pis|peu importe|rien|stop)
  more: (et )?(encore( un peu)?( plus)?|(un peu |beaucoup )?plus|davantage|continue|encore une fois)
  all: (tous|toutes)( les (deux|trois|quatre))?|les deux|partout
  here: (celui |celle )?(d?ici|(dans|de) cette pièce)
ordinals:
  - (le |la )?premi(er|ère)
  - (le |la )?(deuxième|seconde?)
  - (le |la )?troisième
  - (le |la )?quatrième

follow_ups:
  also: '(?:(?:oh|ok)\W+)?(?:et aussi|et|aussi|pareil(?: pour)?|(?:la )?même chose(?: pour)?)\W+(?P<part>.+)'
  too: '(?P<part>.+?)\W+(?:aussi|également)'
  instead: '(?:(?:oh|oups|pardon|attends)\W+)*(?:(?:non\W+)*(?:je (?:voulais|veux) dire|plutôt)\W+|non(?:[,.!;:]\s*|\s+(?=(?:le|la|les|l|dans|à|\d+)\b)))(?P<part>.+)'
answer: '(?:(?:oh|euh|ben|ok|non,|je veux dire|environ|juste|celle|celui|à|au|en|pour|dans|du|de)[\s,]+)*(?P<part>.+?)(?:[\s,]+(?:s''il (?:te|vous) pla[iî]t|merci|aussi))*'
pronoun: \b(ça|cela|celui-là|celle-là|là-bas)\b
thing: "{}"
guarded: \b(unlock|open|disarm|ouvrir|déverrouiller)\b

says:
  did_you_mean: Vouliez-vous dire « {wording} » ?
  which_reading: Vouliez-vous dire « {first} » ou « {second} » ?
  unknown_words: Je ne connais pas {words}. Pouvez-vous le dire autrement ?
  lesson: Dois-je retenir que « {new} » veut dire « {known} » ?
  learned: Je m'en souviendrai.
  dropped: D'accord.
  unsure: Je ne suis pas sûr de comprendre.
  refused: "Je n'ai rien fait : {reason}."
  missing: Quelle valeur pour {slot} ?
  missing_like: Lequel, par exemple {example} ?
  or: ou
  and: et

reasons:
  negated: la demande est négative ou retirée
  deferred: la demande est pour plus tard ou sous condition
  exception: la demande comporte une exception
  not_a_request: c'est une remarque ou une question, pas une demande
  off_topic: je ne peux pas aider pour cela
  several_commands: il y a plusieurs commandes
  other: je n'ai pas tout compris

missing:
  name: De quel appareil parlez-vous ?
  brightness: Quelle luminosité, en pourcentage ?
  color: Quelle couleur ?
  temperature: Combien de degrés ?
  volume_level: Quel volume, en pourcentage ?
  percentage: Quelle vitesse, en pourcentage ?
  position: Quelle ouverture, en pourcentage ?
  minutes: Pour combien de temps ?
