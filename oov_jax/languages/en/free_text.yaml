# Commands whose value may be any text, which takes many examples to learn. A language model wrote
# them, as it did levels.yaml, which explains the layout.
size: 420
expansion_rules:
  groceries: "[some] {shopping_list_item:item}"
  shopping: "([the|my|our] shopping list|[the|my] grocery list)"
intents:
  HassShoppingListAddItem:
    data:
      - sentences:
          - "add <groceries> to <shopping>"
          - "add <groceries> to (<shopping>|the list)"
          - "(put|pop|stick|throw|chuck|bung) <groceries> on <shopping>"
          - "(we need|we're out of|there's no) {shopping_list_item:item}, (put|add) (it|some|that) (on|to) <shopping>"
          - "(write|jot|note|put) [down] <groceries> (on|in) <shopping>"
          - "(<shopping> needs <groceries>|(i|we) need <groceries> [adding|added] (on|to) <shopping>)"
  HassShoppingListCompleteItem:
    data:
      - sentences: ["((cross|tick|check|take) {shopping_list_item:item} off|(delete|remove) {shopping_list_item:item} from) <shopping>"]
  HassMediaSearchAndPlay:
    data:
      - sentences:
          - "play [some] {search_query}"
          - "(put on|let's hear|let me hear|i want to hear) [some] {search_query}"
      - requires_context: {domain: [media_player]}
        sentences: ["(play|put) [some] {search_query} on the {name}"]
  HassCancelTimer:  # a listed food is a timer's name too, and no room
    data:
      - sentences: ["(cancel|stop|scrap) (the|my) ({shopping_list_item:name}|{timer_name:name}) timer"]
  HassBroadcast:
    data:
      - sentences: ["(announce|broadcast) [that] {message}", "tell (everyone|everybody) [that] {message}"]
