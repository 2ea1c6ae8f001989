# What Home Assistant's templates leave open: a house's names, and the things its people ask for.
# Names are found by longest match, so none spells an everyday command ("kitchen light",
# "garage door", "shopping list"), and none stands in two lists.
places:
  area: kitchen, bedroom, living room, bathroom, office, garage, hallway, dining room, basement,
    master bedroom, guest room, kids room, laundry room, family room, nursery, attic, porch, patio,
    garden, backyard, entryway, lounge, den, side yard, bedroom 2
  floor: upstairs, downstairs, ground floor, first floor, second floor, top floor
# The domain is a name's argument type, since the intent depends on it.
devices:
  binary_sensor: motion sensor, door sensor, window sensor, presence sensor, mailbox, tablet, router,
    freezer
  button: doorbell, intercom
  climate: thermostat, air conditioner, heat pump, radiator, ac, heating
  cover: skylight, roller blind, sunshade, projector screen, driveway gate, venetians
  fan: ceiling fan, desk fan, tower fan, exhaust fan, air purifier
  input_boolean: guest mode, vacation mode, do not disturb
  input_button: panic alarm, dinner bell
  lawn_mower: robot mower, automower, lawn robot
  light: desk lamp, floor lamp, reading lamp, bedside lamp, table lamp, ceiling light, night light,
    chandelier, led strip, wall sconce, lantern
  lock: front door, back door, side door, garden door lock, deadbolt, smart lock
  media_player: tv, television, speaker, stereo, soundbar, radio, chromecast, smart speaker, sonos,
    receiver, speakers, music player
  person: alice, bob, emma, john, maria, mom, dad
  scene: movie night, party mode, dinner time, relax, romantic, sunset
  script: bedtime, good morning, good night, morning routine, leaving home
  sensor: humidity, air quality, power usage, phone battery, outside temperature
  switch: coffee maker, coffee machine, coffee pot, kettle, space heater, humidifier, plug, smart
    plug, socket, smart socket, plug socket, outlet, printer, charger
  todo: to do, todo, chores, errands, tasks, groceries, reminders, household jobs
  vacuum: vacuum, vacuum cleaner, robot vacuum, robot vacuum cleaner, robot cleaner, roomba, deebot,
    robot
  valve: water valve, gas valve, sprinkler, water main, valve, irrigation, hose
  weather: london, new york, paris, berlin, tokyo, seattle
texts:
  shopping_list_item: milk, eggs, bread, butter, cheese, apples, bananas, tomatoes, onions, carrots,
    flour, sugar, salt, yogurt, cereal, mac and cheese, orange juice, olive oil, peanut butter, ice
    cream, toilet paper, paper towels, dish soap, shampoo, toothpaste, batteries, cat food, trash
    bags, teabags, marmalade, spinach, garlic, lemons, chicken breasts, mince, salmon,
    oats, honey, ketchup, mustard, crisps, biscuits, tin foil, bin liners, light bulbs, washing
    powder, nappies, razor blades, sparkling water, red wine, coffee beans, fish fingers, baking
    soda, maple syrup, frozen peas, sour cream, hummus, tortillas, avocados, pencils,
    salt and pepper, sweet and sour sauce, cheese and onion pies, fruit and nut bars
  todo_list_item: call the dentist, pay the rent, walk the dog, water the plants, wash the car, take
    out the trash, book a haircut, feed the cat, renew my passport, fix the sink, buy stamps, file
    the taxes, pick up the parcel, do the dishes, iron the shirts, email the landlord, rake the
    leaves, pack for the trip, sort the mail, visit grandma, recycling, dusting
  search_query: jazz, classical music, rock, hip hop, the beatles, taylor swift, queen, adele, miles
    davis, daft punk, pink floyd, mozart, coldplay, bob marley, abbey road, thriller, bohemian
    rhapsody, hey jude, hotel california, dancing queen, star wars, the matrix, toy story, friends,
    breaking bad, planet earth, radiolab, the news, rain sounds, summer hits,
    don't stop believing, stop in the name of love, never gonna give you up, shut up and dance,
    don't stop the music, can't stop the feeling, stop this train, don't look back, wake me up,
    turn it up, here comes the next one, hold me now, don't speak, don't leave me now
  message: dinner is ready, lunch is ready, breakfast is on the table, it is time to go, time for
    bed, wake up, the taxi is here, we are leaving soon, come and eat, i am on my way, the guests
    have arrived, the bus is coming, the game is starting, happy birthday, hurry up, i need some
    help, the dog wants a walk, keep the noise down, i will be late, the food is here
  timer_name: pizza, pasta, rice, tea, egg, oven, laundry, chicken, cookies, cake, potatoes, soup,
    turkey, noodles, steak, roast, dough, nap, workout, meditation, homework, study, yoga,
    dishwasher, toast, fish, beans, muffins, lasagne, porridge, sauce, bath, reading, parking
  zone: home, work, school, gym, park, store, supermarket, library, airport, church, hospital,
    university, beach, mall, station, daycare, cabin, stadium, restaurant, campus
# Each beginning with each ending is a search query that training sees about once, so that the
# network expects ones that it has never seen.
titles:
  beginnings: midnight, the last, wild, broken, dancing in the, little, ocean, the great, electric,
    lonely, return of the, sweet, no more, never ending, walking on, the secret, golden, i will
    follow, who needs, does not, back to, tales of, born to, the
  endings: hearts, haze, river, dreams, kingdom, road, thunder, girl, brothers, sky, matter, crown,
    wolves, summer
