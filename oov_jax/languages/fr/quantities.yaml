# Phrases of times and amounts that dateparser lacks: a regular expression, and its English.
# Numbers are in digits by now. The first that fits counts. A language model wrote them.
'dans (\d+) ?h(?:eures?)?(?! ?\d| et)': 'in \1 hours'
'(?:à|vers) (\d+) ?h(?:eures?)? ?(\d\d)': 'at \1:\2'
'(?:à|vers) (\d+) ?h(?:eures?)? et demie?': 'at \1:30'
'(?:à|vers) (\d+) ?h(?:eures?)? et quart': 'at \1:15'
'(?:à|vers) (\d+) ?h(?:eures?)? moins le quart': 'at quarter to \1'
'(?:à|vers) (\d+) ?h(?:eures?)?': 'at \1:00'
'(\d+) heures? et demie': '\1.5 hours'
'ce soir': tonight
'ce matin': this morning
'(?:du )?matin': in the morning
"(?:de l.)?après-midi": in the afternoon
'(?:du )?soir': in the evening
lundi prochain: next monday
mardi prochain: next tuesday
mercredi prochain: next wednesday
jeudi prochain: next thursday
vendredi prochain: next friday
samedi prochain: next saturday
dimanche prochain: next sunday
'(?:prochaine?|derni[eè]re?)': unread
'dans(?= (?:\d\S*|une?) (?:seconde|minute|heure|jour|semaine|mois|demi|quart))': in
'(?:une )?demi-heure': 30 minutes
"(?:un )?quart d.heure": 15 minutes
'moins (\d\S*)': '-\1'
'(\d\S*) (euro|dollar|kg|km)s?': '\1 \2'
'(\d\S*) (?:pour 100|pourcents?)': '\1%'
'(\d\S*) degrés?': '\1 degrees'
