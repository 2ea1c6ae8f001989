# The names and texts that training puts into the templates. A language model wrote them.
# A name that is repeated comes more often.
places:
  area: cocina, dormitorio, salón, baño, oficina, garaje, pasillo, comedor, sótano, cuarto de invitados, cuarto de los niños, lavadero, desván, terraza, balcón, jardín, entrada, despacho, patio, sala de estar, dormitorio principal
  floor: planta baja, primera planta, segundo piso, planta alta, ático
devices:
  binary_sensor: sensor de movimiento, sensor de puerta, sensor de ventana, detector de humo, buzón, tableta, rúter, congelador, portátil
  button: timbre, portero
  climate: termostato, aire acondicionado, bomba de calor, radiador, calefacción
  cover: claraboya, estor grande, toldo norte, pantalla del proyector, portón principal, cortina izquierda, persiana sur
  fan: ventilador de techo, ventilador de pie, extractor, campana, purificador
  input_boolean: modo invitados, modo vacaciones
  input_button: alarma de pánico
  lawn_mower: cortacésped, robot cortacésped, automower
  light: lámpara de pie, lámpara de lectura, lámpara de noche, lámpara de mesa, plafón, flexo, araña, tira led, aplique, guirnalda
  lock: puerta principal, puerta trasera, puerta lateral, cerradura inteligente, nuki
  media_player: tele, tele, tele, televisión, televisor, tv, altavoz, equipo de música, barra de sonido, radio, chromecast, sonos
  person: ana, pablo, lucía, juan, maría, mamá, papá
  scene: noche de cine, fiesta, cena, relax, romántico
  script: buenas noches, rutina de mañana, salir de casa, hora de dormir
  sensor: humedad, calidad del aire, consumo, batería del móvil, temperatura exterior
  switch: cafetera, hervidor, calefactor, humidificador, enchufe, enchufe inteligente, impresora, cargador, depuradora
  todo: tareas, pendientes, recados, bricolaje, recordatorios
  vacuum: aspiradora, aspirador, robot aspirador, roomba, deebot, conga
  valve: válvula de agua, válvula de gas, aspersor, llave de paso, riego
  weather: londres, nueva york, madrid, sevilla, bogotá, buenos aires
texts:
  shopping_list_item: leche, huevos, pan, mantequilla, queso, manzanas, plátanos, tomates, cebollas, harina, azúcar, zumo de naranja, aceite de oliva, papel higiénico, pasta de dientes, pilas, ajos, limones, miel, mostaza, galletas, detergente, pañales, vino tinto, nata, yogures
  todo_list_item: llamar al dentista, pagar el alquiler, regar las plantas, lavar el coche, sacar la basura, dar de comer al gato, recoger el paquete, planchar camisas, fregar, ordenar, estudiar, cocinar, barrer, limpieza
  search_query: jazz, música clásica, rock, los beatles, taylor swift, queen, rosalía, shakira, mozart, flamenco, abbey road, bohemian rhapsody, star wars, las noticias, sonido de lluvia
  message: la cena está lista, nos vamos ya, a la cama, arriba, ha llegado el taxi, a comer, voy de camino, han llegado los invitados, daos prisa, necesito ayuda
  timer_name: pizza, pasta, arroz, té, huevo, horno, colada, bizcocho, pollo, sopa, asado, siesta, deporte, deberes, yoga
  zone: trabajo, colegio, gimnasio, parque, supermercado, aeropuerto, hospital, universidad, estación, guardería
titles:
  beginnings: la última, salvaje, el gran, pequeña, otra vez, regreso a la, esta, nuestra, bajo la, dulce
  endings: noche, historia, ruta, sueños, amor, verano, hermanos, luna
