# The English that templates lack, since they are made to accept commands and not to write them.

# A command is drawn again if one of these finds it, as it is said or with tokens for its values.
garbled: |
  (?x)
    \b(?:
      (\w+)\ \1\b  # first floor floor
    | (?:lamp|light)\ (?:lamp|light)  # desk lamp lights
    | (?:1|one|an?)\ (?:hour|minute|second)s  # half an hours
    | an\ (?![aeiou8]|11\b|18\b|hour)|an\ one|a\ (?:[aei8]|11\b|18\b)
    | (?:the|my|our|there)\ (?:the|my|our|all|every|each)\b
    | (?:the|my|our)\ (?:any|some)\b
    | (?:is|are)\ (?:the|my|our|there)  # which lights are my on
      \ (?:on|off|open|clos|shut|locked|unlocked|securely)(?:ed|ing|ting)?\b
    | (?:increase|decrease)\ (?:up|down)\b | turn\ (?:increase|decrease) | (?:lower|shut)\ up
    | change\ (?:on|off|out)\b
    | (?:every|each|single)\ (?:\w+\ )?(?:lights|lamps|fans|rooms|areas|floors)
    | (?!1\ |one\ |an?\ )\w+\ (?:hour|minute|second)(?:$|\ (?:to|from|off|named|called)\b)
    | (?:delete|remove)\ off | ^complete\ .*\boff\b
  )
  | -(?:hour|minute|second)(?!\ timer|\ (?:and\ )?[\w ]+-(?:hour|minute|second)\ timer)  # add 5-minutes
  | [a-z]\ ?[%°]  # fifty%
garbled_with_tokens: |
  (?x)
    ^(?:are|is\ there)\ (?:(?:the|my|our|there)\ )?(?!area|floor)[a-z_]+\d  # are the tv on
  | (?:area0|floor0)\ (?:the|my|our)\b  # the kitchen my tv
  | (?:the|my|our)\ person0
  | ^(?:which|what|how\ many)\ .*s\ is\b  # which lights is on

# The skip words that read naturally before and after a command, by the first pattern that fits.
courtesies:
  - command: |
      (?x)
      (?:activate|add|adjust|announce|bring|broadcast|cancel|change|check|clean|close|complete
      |continue|create|deactivate|decrease|delete|dock|go|illuminate|increase|lift|light\ up|lock
      |lower|make|mow|mute|open|pause|play|press|push|put|raise|remove|replay|resume|return|run|set
      |shut|skip|start|stop|switch|take|tell|turn|unlock|unmute|unpause|vacuum)\b
    around: [[please, ""], ["", please], [can you, ""], [could you, ""], [would you, ""], [can you, please], [could you, for me], ["", for me], ["i'd like to", ""]]
  - command: (?:the|my|our|all) .* (?:on|off)$
    around: [[i want, ""], ["i'd like", ""], ["", please]]
  - command: ""
    around: [["", please]]
