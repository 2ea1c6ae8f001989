# The names and texts that training puts into the templates. A language model wrote them.
# A name that is repeated comes more often.
places:
  area: küche, schlafzimmer, wohnzimmer, bad, badezimmer, büro, garage, flur, esszimmer, keller, gästezimmer, kinderzimmer, waschküche, dachboden, terrasse, balkon, garten, eingang, arbeitszimmer, werkstatt, diele, hof, gäste wc
  floor: erdgeschoss, obergeschoss, dachgeschoss, untergeschoss, erster stock, zweite etage
devices:
  binary_sensor: bewegungsmelder, türkontakt, fensterkontakt, rauchmelder, briefkasten, kellerfenster, balkontür, tablet, wassermelder, laptop, router, gefriertruhe, badfenster, terrassentür
  button: klingel, türgong
  climate: raumthermostat, klimaanlage, wärmepumpe, heizkörper, fußbodenheizung, badthermostat
  cover: dachfenster, südrollo, sonnensegel, leinwand, hoftor, jalousie oben, rollladen süd, vorhang hinten, küchenrollo, schlafzimmerrollladen
  fan: standventilator, tischventilator, badlüfter, dunstabzug, luftreiniger
  input_boolean: gästemodus, urlaubsmodus
  input_button: panikalarm
  lawn_mower: mähroboter, automower, rasenroboter
  light: stehlampe, leselampe, nachttischlampe, tischlampe, deckenlampe, nachtlicht, kronleuchter, led streifen, wandleuchte, lichterkette, flurlicht, küchenlicht, badlampe, wohnzimmerlampe, gartenbeleuchtung
  lock: eingangstür, kellertür, seitentür, türschloss, nuki, vordertür, gartentür, werkstatttür
  media_player: fernseher, fernseher, fernseher, lautsprecher, stereoanlage, soundbar, küchenradio, chromecast, sonos, receiver
  person: anna, paul, emma, jonas, maria, mama, papa
  scene: filmabend, party, abendessen, entspannung, romantik
  script: schlafenszeit, gute nacht, morgenroutine, haus verlassen
  sensor: luftfeuchtigkeit, luftqualität, stromverbrauch, akkustand, pooltemperatur
  switch: kaffeemaschine, wasserkocher, heizlüfter, luftbefeuchter, steckdose, drucker, ladegerät, teichpumpe, gartenschalter
  todo: aufgaben, erledigungen, hausarbeit, besorgungen, baumarkt
  vacuum: staubsauger, saugroboter, staubsaugerroboter, roomba, deebot, robby
  valve: wasserventil, gasventil, rasensprenger, wasserhahn, bewässerung
  weather: london, new york, paris, hamburg, wien, zürich
texts:
  shopping_list_item: milch, eier, brot, butter, käse, äpfel, bananen, tomaten, zwiebeln, mehl, zucker, orangensaft, olivenöl, toilettenpapier, zahnpasta, batterien, knoblauch, zitronen, honig, senf, kekse, waschmittel, windeln, rotwein, haferflocken, sahne, quark, katzenfutter, rote paprika
  todo_list_item: zahnarzt anrufen, miete zahlen, blumen gießen, auto waschen, müll rausbringen, katze füttern, steuer machen, paket abholen, hemden bügeln, laub harken, aufräumen, einkaufen, lernen, bügeln, staubwischen, kochen, reifenwechsel
  search_query: jazz, klassik, rock, die beatles, taylor swift, queen, rammstein, die ärzte, mozart, helene fischer, abbey road, bohemian rhapsody, star wars, tatort, die nachrichten, regengeräusche
  message: das essen ist fertig, wir fahren gleich los, zeit fürs bett, aufstehen, das taxi ist da, kommt zum essen, ich bin unterwegs, die gäste sind da, beeilt euch, ich brauche hilfe
  timer_name: pizza, nudeln, reis, tee, ei, ofen, wäsche, kuchen, kartoffeln, suppe, braten, teig, sport, hausaufgaben, yoga
  zone: arbeit, schule, fitnessstudio, park, supermarkt, flughafen, krankenhaus, uni, bahnhof, kita
titles:
  beginnings: die letzte, wilde, der große, goldene, immer wieder, kleine, diese, zurück zur, atemlose, unsere
  endings: nacht, herzen, reise, träume, liebe, straße, brüder, sommer
