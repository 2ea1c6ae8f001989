version: "3.1"
nlu:
- intent: greet
  examples: |
    - hello
    - hi there
    - good morning
    - hey
    - good evening
    - hi
- intent: affirm
  examples: |
    - yes
    - sure
    - of course
    - that's right
    - certainly
    - yes please
- intent: deny
  examples: |
    - no
    - nope
    - no thanks
    - not really
    - that's wrong
    - no way
- intent: lock
  examples: |
    - lock the [front door](door)
    - lock the [back door](door)
    - please lock the [gate](door)
    - can you lock the [shed](door)
    - lock my [front door](door)
    - secure the [gate](door)
    - lock the [back door](door) now
    - i want to lock the [shed](door)
- intent: unlock
  examples: |
    - unlock the [front door](door)
    - unlock the [back door](door)
    - please unlock the [gate](door)
    - can you unlock the [shed](door)
    - unlock my [back door](door)
    - unlock the [gate](door) for me
    - unlock the [front door](door) now
    - i want to unlock the [shed](door)
- intent: order_pizza
  examples: |
    - order a pizza with [ham](topping)
    - order a pizza with [olives](topping) and [onions](topping)
    - i want a [large](size) pizza with [mushrooms](topping)
    - get me a [small](size) pizza with [ham](topping) and [pineapple](topping)
    - i'd like a [family size](size) pizza
    - order [2](count) [large](size) pizzas
    - get me [three](count) pizzas with [tuna](topping)
    - can i have a pizza with [onions](topping) and [bacon](topping)
    - order [four](count) [small](size) pizzas with [olives](topping)
    - i want [5](count) pizzas
    - order a [family size](size) pizza with [bacon](topping)
    - bring me [6](count) pizzas with [mushrooms](topping)
- intent: book_flight
  examples: |
    - book a flight to [Paris]{"entity": "city", "role": "to"}
    - i need a flight to [Rome]{"entity": "city", "role": "to"}
    - fly from [Oslo]{"entity": "city", "role": "from"} to [NYC]{"entity": "city", "role": "to"}
    - fly from [Lima]{"entity": "city", "role": "from"} to [Oslo]{"entity": "city", "role": "to"}
    - book a flight from [Cairo]{"entity": "city", "role": "from"} to [Hanoi]{"entity": "city", "role": "to"}
    - get me a flight to [Lima]{"entity": "city", "role": "to"} from [Paris]{"entity": "city", "role": "from"}
    - book a flight to [Buenos Aires]{"entity": "city", "role": "to"} from [Rome]{"entity": "city", "role": "from"}
    - i want to fly to [Berlin]{"entity": "city", "role": "to"}
    - find a flight from [Madrid]{"entity": "city", "role": "from"}
    - book a plane ticket to [Tokyo]{"entity": "city", "role": "to"}
- intent: track_order
  examples: |
    - where is order [AB1234](order_id)
    - track order [XK9012](order_id)
    - what is the status of [ZZ4410](order_id)
    - where is my order
    - has [QP7781](order_id) shipped
    - track my parcel
- intent: report_problem
  examples: |
    - my card doesn't work
    - the app is not working
    - i can't log in
    - the payment didn't go through
    - the website is broken
    - my code doesn't work
- synonym: New York
  examples: |
    - NYC
    - the big apple
- lookup: city
  examples: |
    - San Diego
    - Zürich
- regex: order_id
  examples: |
    - \b[A-Z]{2}\d{4}\b
