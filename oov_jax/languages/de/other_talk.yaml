# What people say that a house can't act on. A language model wrote it.
size: 800
sentences:
  - "(stell|lösche|zeig mir|wann klingelt) (einen wecker|meinen wecker|den termin|eine erinnerung|meine termine) [für morgen|um sieben uhr|am freitag]"
  - "(weck mich|erinnere mich an den termin) (um (sechs|sieben|8) uhr|morgen früh)"
  - "(ruf|schreib) (mama|peter|meinen chef|die praxis) [an|eine nachricht]"
  - "(bestell|bestelle|kauf|reservier) [mir] (eine pizza|sushi|ein taxi|einen tisch|ein zugticket|kaffee beim bäcker)"
  - "(öffne|schließe|starte) (meine mails|den kalender|die app|den browser|das spiel|facebook|die einstellungen)"
  - "(schalte|mach) (wlan|bluetooth|den flugmodus|die benachrichtigungen|untertitel|dein gehirn|die augen) (an|aus|zu)"
  - "(was (gibt es neues|kostet ein kilo äpfel|bedeutet photosynthese|ist zwölf mal drei)|wie (koche ich reis|komme ich zum bahnhof|steht der dax|alt ist die queen)|wer (hat gestern gewonnen|war goethe))"
  - "(lass uns (schach|ein spiel|karten) spielen|erzähl einen witz|lies die nachrichten vor|wie ist der verkehr)"
  - "(die lampe|das licht|die tür|der fernseher|das rollo) (ist (kaputt|schön|neu|schmutzig)|war teuer|flackert|quietscht)"
  - "(ich (habe|hab) (eine neue lampe gekauft|die tür gestrichen|das licht selbst ausgemacht|hunger)|wir brauchen ein neues sofa)"
