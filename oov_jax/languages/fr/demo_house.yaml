# The names and texts that training puts into the templates. A language model wrote them.
# A name that is repeated comes more often.
places:
  area: cuisine, chambre, salon, salle de bain, bureau, garage, couloir, salle à manger, cave, chambre d'amis, chambre des enfants, buanderie, grenier, terrasse, balcon, jardin, entrée, séjour, atelier, véranda, toilettes
  floor: rez-de-chaussée, premier étage, deuxième étage, sous-sol, combles
devices:
  binary_sensor: détecteur de mouvement, capteur de porte, capteur de fenêtre, détecteur de fumée, boîte aux lettres, tablette, routeur, congélateur, portable
  button: sonnette, interphone
  climate: thermostat, climatisation, pompe à chaleur, radiateur, clim, chauffage
  cover: velux, volet roulant, store banne, écran de projection, portail coulissant, rideau gauche, volet sud
  fan: ventilateur de plafond, ventilateur sur pied, vmc, hotte, purificateur
  input_boolean: mode invité, mode vacances
  input_button: alarme panique
  lawn_mower: tondeuse, robot tondeuse, automower
  light: lampadaire, liseuse, lampe de chevet, plafonnier, veilleuse, lustre, ruban led, applique, guirlande, suspension, spots
  lock: porte d'entrée, porte de derrière, porte de service, serrure connectée, nuki
  media_player: télé, télé, télé, télévision, tv, enceinte, chaîne hifi, barre de son, chromecast, sonos, ampli
  person: alice, paul, emma, jean, marie, maman, papa
  scene: soirée film, fête, dîner, détente, romantique
  script: bonne nuit, routine du matin, départ, réveil en douceur
  sensor: humidité, qualité de l'air, consommation, batterie du téléphone, température extérieure
  switch: cafetière, machine à café, bouilloire, humidificateur, prise, prise connectée, imprimante, chargeur, pompe
  todo: tâches, corvées, choses à faire, bricolage, rappels
  vacuum: aspirateur, robot aspirateur, aspirateur robot, roomba, deebot, nestor
  valve: vanne d'eau, vanne de gaz, arrosage, robinet, vanne
  weather: londres, new york, paris, lyon, bruxelles, montréal
texts:
  shopping_list_item: lait, œufs, pain, beurre, fromage, pommes, bananes, tomates, oignons, farine, sucre, jus d'orange, huile d'olive, papier toilette, dentifrice, piles, ail, citrons, miel, moutarde, biscuits, lessive en poudre, couches, vin rouge, crème fraîche, yaourts, croquettes
  todo_list_item: appeler le dentiste, payer le loyer, arroser les plantes, laver la voiture, sortir les poubelles, nourrir le chat, récupérer le colis, repasser les chemises, ménage, ranger, réviser, vaisselle, cuisiner, vidange
  search_query: jazz, musique classique, rock, les beatles, taylor swift, queen, stromae, daft punk, mozart, édith piaf, abbey road, bohemian rhapsody, star wars, les infos, bruit de pluie
  message: le dîner est prêt, on part bientôt, au lit, debout, le taxi est là, à table, je suis en route, les invités sont arrivés, dépêchez-vous, j'ai besoin d'aide
  timer_name: pizza, pâtes, riz, thé, œuf, four, lessive, gâteau, poulet, soupe, rôti, sieste, sport, devoirs, yoga
  zone: travail, école, salle de sport, parc, supermarché, aéroport, hôpital, université, gare, crèche
titles:
  beginnings: la dernière, sauvage, le grand, petite, encore une, retour à la, cette, notre, sous la, belle
  endings: nuit, histoire, route, rêves, amour, saison, frères, lune
