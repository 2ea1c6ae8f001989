# Phrases of times and amounts that dateparser lacks: a regular expression, and its English.
# Numbers are in digits by now. The first that fits counts. A language model wrote them.
'(?:a )?las? (\d+) y media': 'at \1:30'
'(?:a )?las? (\d+) y cuarto': 'at \1:15'
'(?:a )?las? (\d+) menos cuarto': 'at quarter to \1'
'(?:a )?las? (\d+)(?::| y )(\d\d)': 'at \1:\2'
'(?:a las?|las) (\d+)(?: en punto| horas)?': 'at \1:00'
'pasado mañana': the day after tomorrow
'esta noche': tonight
'esta mañana': this morning
'esta tarde': this afternoon
'(?:de|por|en) la (?:mañana|madrugada)': in the morning
'(?:de|por|en) la tarde': in the afternoon
'(?:de|por|en) la noche': at night
'mediodía': noon
'medianoche': midnight
'(?:el )?próximo': next
'pasado|que viene': unread
'el(?= \d+ de| lunes| martes| miércoles| jueves| viernes| sábado| domingo)': 'on'
'(?:en|dentro de)(?= (?:\d\S*|una?|media) (?:segundo|minuto|hora|día|semana|mes))': in
'media hora': 30 minutes
'(?:una )?hora y media': 90 minutes
'(\d+) horas y media': '\1.5 hours'
'(?:un )?cuarto de hora': 15 minutes
'menos (\d\S*)': '-\1'
'(\d\S*) (euro|kg|km)s?': '\1 \2'
'(\d\S*) dólar(?:es)?': '\1 dollars'
'(\d\S*) por (?:100|ciento)': '\1%'
'(\d\S*) grados?': '\1 degrees'
