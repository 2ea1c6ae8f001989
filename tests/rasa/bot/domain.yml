version: "3.1"
intents: [greet, inform, pay_bill, {start_over: {use_entities: []}}]
entities: [amount-of-money, time]
slots:
  amount:
    type: any
    mappings: [{type: from_entity, entity: amount-of-money}]
  day:
    type: any
    mappings: [{type: from_entity, entity: time}]
forms:
  bill_form:
    required_slots: [amount, day]
responses:
  utter_greet: [text: Hello.]
  utter_ask_amount: [text: "How much?"]
  utter_ask_day: [text: "On which day?"]
  utter_scheduled: [text: "Paying {amount} on {day}."]
  utter_start_over: [text: Starting over.]
  utter_rephrase: [text: Please say that another way.]
