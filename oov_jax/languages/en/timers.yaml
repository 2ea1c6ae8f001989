# Timers whose length is said without a number, or not at all. A language model wrote them, as it
# did levels.yaml, which explains the layout.
size: 220
lists:
  minutes_in_words:
    values: [{in: "(a|a|a single|just a) minute", out: 1}, {in: "a couple [of] minutes", out: 2}]
  hours_in_words:
    values: [{in: "(an|an|a whole|a full) hour", out: 1}, {in: "a couple [of] hours", out: 2}]
  part_of_an_hour:
    values:
      - {in: "[a] quarter (of an hour|hour)", out: 15}
      - {in: "half an hour", out: 30}
      - {in: "three quarters of an hour", out: 45}
  one: {values: [{in: "(a|an)", out: 1}]}
  one_more: {values: [{in: "(another|an extra)", out: 1}]}
  half: {values: [{in: "a half", out: 30}]}
expansion_rules:
  worded: "({minutes_in_words:minutes}|{hours_in_words:hours}|{minutes_in_words:minutes}|{part_of_an_hour:minutes}|{one:hours} hour and {half:minutes}|{one:minutes} minute and {half:seconds})"
  more_worded: "(<worded>|{one_more:minutes} minute|{one_more:hours} hour)"
  a_while: "((a few|some|several) (minutes|minutes|seconds|hours)|a bit|a while|some time)"
  timer: "(the timer|the timer|<the> {timer_name:name} timer|the countdown)"
intents:
  HassStartTimer:
    data:
      - sentences:
          - "((set|start) a timer for|timer for|set a {timer_name:name} timer for) <worded>"
          - "((set|start) [a|the] timer for|remind me in|count down) <worded>"
          - "(set|start) a timer for {hours_in_words:hours}"
      - metadata: {lacks: minutes}
        sentences: ["(set|start) a timer for <a_while>"]
  HassIncreaseTimer:
    data:
      - sentences:
          - "(add <more_worded> to|put <more_worded> on) <timer>"
          - "(add <more_worded> to <timer>|(extend|increase) <timer> by <more_worded>)"
      - metadata: {lacks: minutes}
        sentences: ["(add <a_while> to <timer>|extend <timer> [by <a_while>])"]
  HassDecreaseTimer:
    data:
      - sentences:
          - "(take|remove|knock|subtract) <worded> (off|from) <timer>"
          - "(take <worded> off <timer>|(shorten|reduce|decrease) <timer> by <worded>)"
      - metadata: {lacks: minutes}
        sentences: ["(take <a_while> off <timer>|shorten <timer> [by <a_while>])"]
