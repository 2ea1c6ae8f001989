# Phrases of times and amounts that dateparser lacks: a regular expression, and its English.
# Numbers are in digits by now. The first that fits counts. A language model wrote them.
'(?:um |gegen )?halb (\d+)(?: uhr)?': 'at 30 minutes to \1'
'(?:um )?viertel vor (\d+)': 'at quarter to \1'
'(?:um )?viertel nach (\d+)': 'at quarter past \1'
'(?:um |gegen )?(\d+) uhr (\d\d)': 'at \1:\2'
'(?:um |gegen )?(\d+)[:.](\d\d) uhr': 'at \1:\2'
'(?:um |gegen )?(\d+) uhr': 'at \1:00'
'(?:um )?ein uhr': 'at 1:00'
'heute (?:abend|nacht)': tonight
'heute (?:morgen|früh)': this morning
'heute nachmittag': this afternoon
'morgens|früh|vormittags?|am (?:morgen|vormittag)': in the morning
'(?:am )?nachmittags?': in the afternoon
'(?:am )?abends?': in the evening
'nachts': at night
'mittags?': noon
'mitternacht': midnight
'(?:am )?(?:nächste|kommende)[nr](?= \w+(?:tag|woch))': next
'(?:letzte|vergangene)[nr](?= \w+(?:tag|woch))': last
'(?:vorletzte|übernächste|vorige|jede)[nr]': unread
'diese[nr](?= \w+(?:tag|woch))': this
'am(?= \w+(?:tag|woch)| \d)': 'on'
'in(?= (?:\d\S*|einer?|einem)(?: halben)? (?:sekunde|minute|stunde|tag|woche|monat))': in
'(?:einer? )?halben? stunde': 30 minutes
'(?:einer? )?viertelstunde': 15 minutes
'(?:anderthalb|eineinhalb) stunden': 90 minutes
'minus (\d\S*)': '-\1'
'(\d\S*) (euro|dollar|cent|kg|km)': '\1 \2'
'(\d\S*) prozent': '\1%'
'(\d\S*) grad': '\1 degrees'
