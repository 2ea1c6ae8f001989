# Requests for coffee, which start the coffee maker. A language model wrote them, as it did
# levels.yaml, which explains the layout.
size: 380
expansion_rules:
  drink: "(coffee|coffee|coffee|espresso|cappuccino|latte|americano|mocha|macchiato|flat white|decaf)"
  sort: "(strong|black|hot|fresh|nice|quick|large|double|good|dark roast|morning|regular|small|filter)"
  coffee: "([a|some|my|the] [<sort>] <drink>|[a|one|another] [<sort>] (cup|pot|mug) of [<sort>] (coffee|coffee|joe|espresso))"
  taste: "(with (milk|cream|sugar|no sugar|cream and sugar)|for (me|us|breakfast|two)|the way i like it|as usual|now)"
intents:
  HassTurnOn:
    data:
      - slots: {name: coffee maker}
        sentences:
          - "(make|brew|prepare|get|fix) [me|us] <coffee>"
          - "(make|brew|prepare|fix|get|do|cook|pour|serve|whip up|bring) [me|us] <coffee> [<taste>]"
          - "(i want|i need|i'd like|i would like|can i (have|get)|give me) <coffee>"
          - "(i could use|i'd love|let me have|i feel like|i'm dying for|i fancy|how about|let's have|i'll (have|take)|i want to (have|drink)|i'd like to (have|drink)|i really need) <coffee> [<taste>]"
          - "((start|begin|commence) (making|brewing|preparing) <coffee>|(start|put on|turn on|run) [the|my|some] coffee|start (brewing|the brew|a brew))"
          - "((get|put|set) [the|some|my] coffee (going|started|on|brewing|ready)|[it's] (time for [some|a|my] coffee|coffee time)|<coffee> (please|would be (nice|great|lovely)))"
      - requires_context: {domain: [switch]}
        sentences: ["((tell|ask|get|use|start) <the> {name} to (make|brew) <coffee>|(make|brew) [me] <coffee> (with|in|using|from) <the> {name})"]
