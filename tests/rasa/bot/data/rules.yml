version: "3.1"
rules:
- rule: greet
  steps: [intent: greet, action: utter_greet]
- rule: a button
  steps: [intent: start_over, action: utter_start_over]
- rule: fall back
  steps: [intent: nlu_fallback, action: utter_rephrase]
- rule: open the form
  steps: [intent: pay_bill, action: bill_form, active_loop: bill_form]
- rule: submit the form
  condition: [active_loop: bill_form]
  steps:
  - action: bill_form
  - active_loop: null
  - slot_was_set: [requested_slot: null]
  - action: utter_scheduled
