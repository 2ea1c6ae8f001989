# The turns that steer a conversation, and what the agent says in one.

# A turn is one of these if all of it matches, without its punctuation and `courtesies`.
courtesies: \b(please|thanks|thank you|oh|um+|uh+|er|ah|hmm+|well|actually|sorry|just)\b
turns:
  "yes": (yes|yeah|yep|yup|yea|y|sure|ok|okay|right|correct|exactly|indeed|absolutely|definitely|certainly|of course|alright|all right|go ahead|go on|do|do it|do that|do so|i do|i did|thats (right|it|correct)|that is (right|correct)|that one|remember (it|that)| )+
  "no": (no|nope|nah|n|not really|not that|not now|wrong|dont|do not|thats wrong|i didnt|no way|neither|none|none of them|neither of them| )+
  never_mind: (no )?(never ?mind( that| it| then)?|nvm|forget (it|that|about it)|cancel( that| it)?|leave it|skip it|nothing|dont bother|(it )?doesnt matter|stop|abort)
  more: (and )?((a )?(little |tiny |wee )?(bit|little|touch|tad) |some |even |slightly |a lot |much |still )?(more|further)( still)?|(and )?(again|once more|one more time|keep going)
  all: (all|both|each|every one|everywhere)( (of )?(them|those|the two|three|four))?|them all
  here: (the one )?(in )?(here|this room)|this one
ordinals:
  - (the )?(first|1 st|former)( one)?
  - (the )?(second|2 nd|latter)( one)?
  - (the )?(third|3 rd)( one)?
  - (the )?(fourth|4 th)( one)?

# These find the part of a turn, as it was typed, that names a thing or a value.
follow_ups:
  also: '(?:(?:oh|ok|okay)\W+)?(?:and also|and|also|now|plus|(?:do )?the same (?:for|with|in)|same (?:for|with|in)|(?:and )?(?:what|how) about)\W+(?P<part>.+)'
  too: '(?P<part>.+?)\W+(?:too|as well)'
  instead: '(?:(?:oh|oops|sorry|wait|actually)\W+)*(?:(?:no\W+)*(?:not (?:that|this)(?: one)?\W+|wrong one\W+|i (?:mean|meant|said)\W+|make (?:it|that)\W+)|(?:no\W+)*no(?:[,.!;:]\s*|\s+(?=(?:the|my|our|in|to|\d+)\b))(?:sorry\W+|wait\W+)?|(?:sorry|oops|actually|wait),\s*(?=the\b))(?P<part>.+)'
answer: '(?:(?:oh|um|uh|er|well|ok|okay|no,|i mean|i meant|it''s|it is|make it|set it|let''s say|maybe|about|just|only|that one|the one|to|at|for|in|on)[\s,]+)*(?P<part>(?P<article>the |my )?.+?)(?(article)(?: ones?)?)(?:[\s,]+(?:please|thanks|thank you|too|as well|instead|then))*'
pronoun: \b(it|its|them|that one|that|this one|those|there)\b
thing: the {}

# A form with one of these words is not acted on from an earlier turn without a yes.
guarded: \b(unlock|open|disarm)\b
# A form with one of these words can be repeated by "a bit more".
steps: \b(step|up|down|increase|decrease|raise|lower|dim|brighten|louder|quieter|warmer|cooler|lightup|lightdim)\b

says:
  did_you_mean: Did you mean "{wording}"?
  which_reading: Did you mean "{first}" or "{second}"?
  unknown_words: I don't know {words}. Can you say it another way?
  lesson: Shall I remember that "{new}" means "{known}"?
  learned: I'll remember that.
  dropped: All right.
  unsure: I'm not sure what you mean.
  refused: "I did nothing: {reason}."
  missing: Which {slot}?
  missing_like: Which one, such as {example}?
  or: or
  and: and

# Questions for a missing value, by slot.
missing:
  name: Which device do you mean?
  brightness: How bright, in percent?
  color: Which colour?
  temperature: How many degrees?
  volume_level: How loud, in percent?
  percentage: How fast, in percent?
  position: How far open, in percent?
  minutes: For how long?
