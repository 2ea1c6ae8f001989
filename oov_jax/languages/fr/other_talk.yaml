# What people say that a house can't act on. A language model wrote it.
size: 800
sentences:
  - "(mets|supprime|montre-moi|annule) (un réveil|mon alarme|le rendez-vous|un rappel|mon agenda) [pour demain|à sept heures|vendredi]"
  - "(réveille-moi|rappelle-moi la réunion) (à (six|sept|8) heures|demain matin)"
  - "(appelle|envoie un message à) (maman|pierre|mon chef|le cabinet)"
  - "(commande|achète|réserve) (une pizza|des sushis|un taxi|une table|un billet de train|un café à emporter)"
  - "(ouvre|ferme|lance) (mes mails|le calendrier|l'application|le navigateur|le jeu|facebook|les réglages)"
  - "(allume|éteins|active|désactive) (le wifi|le bluetooth|le mode avion|les notifications|les sous-titres|ton cerveau|ta cigarette)"
  - "(quoi de neuf|combien (coûte un kilo de pommes|font douze fois trois)|que veut dire photosynthèse|comment (cuire du riz|aller à la gare|va la bourse)|qui (a gagné hier|était molière))"
  - "(jouons (aux échecs|à un jeu|aux cartes)|raconte une blague|lis les actualités|comment est la circulation)"
  - "(la lampe|la lumière|la porte|la télé|le volet) (est (cassée|jolie|neuve|sale)|a coûté cher|clignote|grince)"
  - "(j'ai (acheté une nouvelle lampe|repeint la porte|éteint la lumière moi-même|faim)|il nous faut une nouvelle télé)"
