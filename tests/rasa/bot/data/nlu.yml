version: "3.1"
nlu:
- intent: greet
  examples: |
    - hello
    - hi
    - hey there
    - good morning
    - good evening
    - hi, how are you
- intent: pay_bill
  examples: |
    - i want to pay my bill
    - pay the bill
    - can i settle my invoice
    - i'd like to make a payment
    - pay $30 of my bill on friday
    - schedule a payment of 20 dollars for tomorrow
    - please pay my bill on june 3
    - set up a payment
- intent: inform
  examples: |
    - $10
    - 45 dollars
    - make it $120
    - twenty euros
    - tomorrow
    - on monday
    - on april 12
    - next friday please
