# Steps and levels of light, sound, heat, fans and covers, and commands that lack a part. A language
# model wrote them. They use Home Assistant's lists and rules, and go into the training split only.
# `metadata` gives the cues that house.yaml can't read off the words.
size: 2200
lists:
  degrees_up: {range: {from: 1, to: 5}}
  degrees_down: {range: {from: 1, to: 5, multiplier: -1}}
  share:
    values:
      - {in: "(half|halfway|half way|medium)", out: 50}
      - {in: "(max|maximum|full|the max|the maximum|the (highest|loudest|top) (level|setting)|full (power|blast)|max level)", out: 100}
      - {in: "(a|one) third", out: 33}
      - {in: "two thirds", out: 67}
      - {in: "(a|one) quarter", out: 25}
      - {in: "three quarters", out: 75}
  tone:
    values:
      - {in: "(warmer|warm|cosier|softer and warmer)", out: 2700}
      - {in: "(cooler|colder|cool|whiter)", out: 4000}
expansion_rules:
  named: "([<the>] {name}|[<the>] {area} {name}|[<the>] {name} in [the] {area})"
  where: "((in|of) [the|my] {area}|in (here|this room|the room|my room)|(in|of|around) (the|my) (house|home|whole house)|[on the] {floor}|everywhere)"
  within: "(in [the|my] {area}|in (here|this room|the room))"
  lights: "([the|my] (lights|light|lighting|lamps)|[the|my] (lights|light|lighting) <where>|[the|my] {area} (lights|light|lighting)|(these|those|the room|all the|all|the house) lights|the {floor} lights)"
  glow: "([the] (brightness|light level|light intensity|lighting level|light power|glow) [<where>]|[the] (brightness|intensity|level|power|strength) (of|on) <lights>|the {area} brightness|[the] (light|lights) brightness)"
  lit: "(<lights>|<lights>|<glow>)"
  room: "((the|this|my) room|the {area}|it [<within>]|the house|things)"
  bit: "(a bit|a little|a little bit|slightly|a touch|a tad|a notch|some|a lot|a bit more|some more|quite a lot|way more|a little more)"
  much: "(a bit|a little|slightly|a touch|a lot|much|way|even|a little bit)"
  too: "(too|way too|a bit too|much too|a little too|so|really|very)"
  percent: "( percent|%|)"
  up_by: "[by] {volume_step_up:brightness_step}( percent|%)"
  down_by: "[by] {volume_step_down:brightness_step}( percent|%)"
  raise: "(increase|raise|turn up|bring up|boost|bump up|put up|pump up|up|lift|crank up|push up|move up|step up|amplify|enhance)"
  lower: "(decrease|lower|turn down|reduce|bring down|lessen|put down|drop|tone down|down|soften|cut down|dial down|ease down|slow down|take down|minimize)"
  move: "(turn|bring|put|move|adjust|set|take|dial|get)"
  brighter: "(brighter|lighter|more bright|less dark|less dim|stronger|higher|more intense)"
  dimmer: "(dimmer|darker|less bright|lower|dim|softer|less intense|low|less harsh|not so bright)"
  sound: "([the|your|my] (volume|sound|audio|music|volume level) [<within>]|[the] (music|media|sound|audio) volume|the volume of the (music|song|show|audio|movie))"
  its_sound: "([the] (volume|sound) (on|of|for|in) <named>|<named> (volume|sound)|<named>)"
  louder: "(louder|higher|more loud|loud|high|less (quiet|soft|quieter))"
  quieter: "(quieter|softer|lower|less (loud|louder|noisy)|more quiet|low|soft)"
  heat: "([the] (temperature|heat|temp) [<within>]|the {area} (temperature|heat))"
  degrees: "(degrees|degree|°)"
  fans: "(the fan [speed]|the {area} fan [speed]|the fan <within>|the fans)"
  covers: "(the [{area}] {cover_classes:device_class})"
  that: "(it|it|that|them|this|that one|those)"
  change: "(change|set|adjust|switch|alter|modify)"
  colour: "(color|colour|colors|hue|shade)"
intents:
  HassLightSet:
    data:
      - slots: {domain: light, brightness_step: up}
        sentences:
          - "<raise> <lit> [<bit>]"
          - "(brighten|brighten up|lighten|lighten up|bright) (<lights>|<room>) [<bit>]"
          - "<move> <lit> (up|higher|brighter) [<bit>]"
          - "(make|get|can i have|i want|i need|i'd like) (<lights>|<room>) [to be] [<much>] <brighter>"
          - "([<much>] (brighter|more bright)|brighten [up]|(lights|light|brightness|lighting) (up|higher|brighter|increase)|brighter (lights|light|lighting)) [<within>]"
          - "[i need|i want|give me|give us|let's have|we need|can i get|add] [a bit|a little|some|a lot] more (light|lights|brightness|lighting) [<within>]"
          - "((<lights> (are|is)|the light is) <too> (dim|low|weak|faint)|it's not bright enough [<within>])[, (turn them up|brighten them|raise them)]"
          - "((it's|it is) (<too>|a bit) dark [<within>]|i can't see [well]|it's hard to read)[,] (<raise> <lit>|brighten <lights>)"
          - "([make|i want|i need] [<lights>|<room>] (less (dim|dimmer|dark|darker|gloomy|faint)|not (so|as|this) (dim|dark))|i'd like a less (dark|dim) room)"
          - "(make|get|i want) (<lights>|<room>) [a bit|a little] less (dim|dark)"
          - "[make] (<lights>|it) less (dim|dim|dark|low)"
          - "(can|could) <lights> (be (turned up|raised|brightened|brighter)|go (up|higher))"
      - slots: {domain: light, brightness_step: down}
        sentences:
          - "<lower> <lit> [<bit>]"
          - "(dim|dim|dim down|darken|fade) (<lights>|<lights>|<room>) [<bit>]"
          - "<move> <lit> (down|lower|dimmer|to a lower (level|setting)|to low) [<bit>]"
          - "(make|get|can i have|i want|i need|i'd like) (<lights>|<room>) [to be] [<much>] <dimmer>"
          - "([<much>] (dimmer|darker|less bright)|dim|(lights|light|brightness|lighting) (down|lower|dimmer|dim|low|decrease)|(dimmer|darker|softer|lower) (lights|light|lighting)) [<within>]"
          - "[i need|i want|give me|let's have|we need|i'd prefer] ([a bit|a little|a lot] less|[a|some] (dimmer|dim|lower|softer|soft|low)) (light|lighting|brightness) [<within>]"
          - "((<lights> (are|is)|it's|it is|this room is) <too> bright [<within>]|too bright|(too much|so much) light [<within>])[, (turn them down|dim them|lower the lights)]"
          - "([make|i want|i need] [<lights>|<room>] (less (bright|brighter|strong|lit up|glaring)|not (so|as|this) (bright|strong))|i'd like a less (bright|lit) room)"
          - "(make|get|i want) (<lights>|<room>) [a bit|a little] less (bright|brighter)"
          - "(can|could) <lights> (be (turned down|lowered|dimmed|dimmer)|go (down|lower))"
      - slots: {domain: light}
        sentences:
          - "((<raise>|brighten) <lit>|<move> <lit> up) <up_by>"
          - "((<lower>|dim) <lit>|<move> <lit> down) <down_by>"
          - "[make <lights>] ({volume_step_up:brightness_step}( percent|%) brighter|{volume_step_down:brightness_step}( percent|%) (dimmer|darker))"
          - "(<raise>|<lower>|dim|brighten|set|change|turn|put) <lit> [up|down] to ({brightness}<percent>|level {brightness}|{share:brightness})"
          - "(brightness|lights|light level|lights down|lights up) [to|at] {brightness}<percent>"
          - "{area} (lights|light) {brightness}( percent|%)"
          - "(<change>|make|turn|put) [the <colour> of] <lights> [to|to|into] {color} [<colour>]"
          - "(<change>|make) [the|my] [{area}] (light|lights|lighting) <colour> to {color}"
          - "((i want|i'd like|give me|can i have|let's have|put on|turn on|i need|switch to) [some|a] {color} (lights|light|lighting) [<where>]|{color} (lights|light|lighting) [<within>]|<lights> {color})"
          - "((make|turn) ((the|this|my) room|the {area}|it) {color}|<change> [the] <colour> to {color}|<change> <lights> from (white|red|blue|yellow) to {color})"
          - "((make|turn) <lights> [<much>] {tone:temperature}|<change> <lights> to a {tone:temperature} (tone|white|color|shade))"
      - slots: {domain: light, brightness: 100}
        sentences: ["(<move> <lit> (all the way up|up all the way|on full [brightness])|(maximize|max out) <lit>|(full|max|maximum) brightness [<within>])"]
      - slots: {domain: light, brightness: 1}
        sentences: ["((<lower>|dim|set) <lit> to [the] (minimum|lowest [level|setting])|(dim|turn) <lights> all the way down)"]
      - requires_context: {domain: [light]}
        slots: {brightness_step: up}
        sentences:
          - "((<raise>|brighten|brighten) <named> [brightness]|<move> <named> up|<raise> the (brightness|light) (of|on) <named>) [<bit>]"
          - "([make] <named> [<much>] <brighter>|<named> is <too> (dim|dark|low))"
          - "make <named> less (dim|dark)"
      - requires_context: {domain: [light]}
        slots: {brightness_step: down}
        sentences:
          - "((<lower>|dim|dim) <named> [brightness]|<move> <named> down|<lower> the (brightness|light) (of|on) <named>) [<bit>]"
          - "([make] <named> [<much>] <dimmer>|<named> is <too> bright)"
      - requires_context: {domain: [light]}
        sentences:
          - "((<raise>|brighten) <named> <up_by>|(<lower>|dim) <named> <down_by>)"
          - "[set|put|dim|turn] <named> (to|at) {share:brightness} [brightness]"
          - "[<the>] {name} (to|at) {share:brightness}"
          - "(<change> [the <colour> of] <named> [<colour>] to {color}|make <named> [<much>] {tone:temperature})"
      - slots: {domain: light}
        sentences:
          - "((dim|brighten) <that> to {brightness}<percent>|(turn|set|change) <that> to {color}|set its brightness to {brightness}<percent>)"
          - "[set|put|dim|turn [down|up]|raise|lower] <lights> (to|at) {share:brightness}"
          - "(turn|bring) <lights> (up|down) to {brightness}<percent>"
      - slots: {domain: light}
        metadata: {lacks: brightness}
        sentences: ["((<change>|fix) <glow>|(set|adjust) <lights> [to])"]
      - slots: {domain: light}
        metadata: {lacks: color}
        sentences:
          - "(<change>|rotate|swap|(change|switch|mix) up) ([the] <colour> (of|on) <lights>|[the|my] [{area}] (light|lights|lighting) <colour>|[the] <colour>)"
          - "((make|turn|<change>) <lights> [to] ((a different|another|a new|some other|a random|a nice|a dark|a vivid) <colour>|something else)|(pick|choose|give me|i want) (a different|another|a new) (light <colour>|<colour> for <lights>))"
      - requires_context: {domain: [light]}
        metadata: {lacks: brightness}
        sentences: ["(<change> (<named> brightness|the brightness (of|on) <named>) [to]|(set|adjust) <named> [to])"]
      - requires_context: {domain: [light]}
        metadata: {lacks: color}
        sentences: ["(<change> (<named> <colour>|the <colour> of <named>)|make <named> (another|a different) <colour>)"]
  HassSetVolumeRelative:
    data:
      - slots: {volume_step: up}
        sentences:
          - "<raise> <sound> [<bit>]"
          - "(<move>|set) <sound> (up|higher|louder) [<bit>]"
          - "(make|i want|i need|can i have|play) (<sound>|it|this|that) [to be] [<much>] <louder>"
          - "([<much>] louder|(volume|sound|music) (up|higher|louder|increase)|[i need|give me|i want] [a bit] (more|higher|louder) (volume|sound))"
          - "[i can't hear you|i can barely hear you|i didn't hear that][,] ((speak|talk|say it|be|get|play) [<much>] (louder|more loudly|loud|loudly)|speak up)"
          - "(<raise> <sound>|turn it up)[,] (the (sound|volume) is|it's) <too> (low|quiet|soft)"
          - "(speak up|i can't hear (a thing|anything))"
          - "((<sound> is|you're|it's) <too> (quiet|soft)|<sound> is <too> low|i (can't|can barely|can hardly) hear (you|the music|it|this))[, <raise> the volume|, turn it up]"
      - slots: {volume_step: down}
        sentences:
          - "<lower> <sound> [<bit>]"
          - "<move> <sound> (down|lower|quieter|to low|to a lower level) [<bit>]"
          - "(make|i want|i need|can i have|play) (<sound>|this|that) [to be] [<much>] <quieter>"
          - "([<much>] (quieter|softer)|(volume|sound|music) (down|lower|quieter|decrease|low)|[i need|give me|i want] [a bit] (less|lower) (volume|sound|noise)|(make|play) it [<much>] (quieter|softer))"
          - "((speak|talk|say it|be|play) [<much>] (quieter|softer|more quietly|softly|quietly|lower)|(lower|keep down) your voice|keep it down|not so loud)"
          - "(<lower> <sound>|turn it down)[,] (the (sound|volume) is|it's) <too> (high|loud)"
          - "([<sound> is|you're|it's|that's|this is] <too> (loud|noisy)|<sound> is <too> high)[, <lower> the volume|, turn it down]"
      - sentences:
          - "(<raise> <sound>|<move> <sound> up|louder|increase) [by] {volume_step_up:volume_step}(<percent>| levels| steps)"
          - "(<lower> <sound>|<move> <sound> down|quieter|decrease) [by] {volume_step_down:volume_step}(<percent>| levels| steps)"
      - requires_context: {domain: [media_player]}
        slots: {volume_step: up}
        sentences: ["(<raise> <its_sound>|<move> <its_sound> up) [<bit>]", "([make] <its_sound> [<much>] louder|<named> volume (up|increase))"]
      - requires_context: {domain: [media_player]}
        slots: {volume_step: down}
        sentences: ["(<lower> <its_sound>|<move> <its_sound> down) [<bit>]", "([make] <its_sound> [<much>] <quieter>|<named> volume (down|decrease))"]
      - requires_context: {domain: [media_player]}
        sentences: ["(<raise> <its_sound> by {volume_step_up:volume_step}<percent>|<lower> <its_sound> by {volume_step_down:volume_step}<percent>)"]
      - slots: {volume_step: up}
        metadata: {action: level}
        sentences: ["((turn|bring|put|crank) <that> up|(raise|increase|boost) <that>|higher|turn up) [<bit>]"]
      - slots: {volume_step: down}
        metadata: {action: level}
        sentences: ["((turn|bring|put|take) <that> down|(lower|decrease|reduce) <that>|lower|turn down) [<bit>]"]
  HassSetVolume:
    data:
      - sentences: ["(<raise>|<lower>|set|change|turn|put|make) <sound> [up|down] (to|to|at|on) ({volume:volume_level}<percent>|{share:volume_level})"]
      - requires_context: {domain: [media_player]}
        sentences: ["(<raise>|<lower>|set|change|turn|put) <its_sound> [up|down] (to|to|at) ({volume:volume_level}<percent>|{share:volume_level})"]
      - metadata: {action: level}
        sentences: ["(set|put|turn|change) <that> [up|down] (to|at) ({volume:volume_level}<percent>|{share:volume_level})"]
      - metadata: {lacks: volume_level}
        sentences: ["((set|change|adjust|fix) [the|your] volume [level] [<within>] [to]|volume [control|settings])"]
      - requires_context: {domain: [media_player]}
        metadata: {lacks: volume_level}
        sentences: ["(set|change|adjust) (the volume (on|of) <named>|<named> volume) [to]"]
  HassMediaPlayerMute:
    data:
      - sentences:
          - "(mute [yourself|everything|now]|(mute|silence) <sound>|(turn|switch|shut) (off the (sound|volume|audio)|[the] (sound|volume|audio) off))"
          - "((turn|switch|shut) (off the (volume|sound)|the (volume|sound) off)|(shut down|disable|stop) the (sound|volume)|(volume|sound|audio) off|(activate|turn on|enable) (mute|silent [mode])|(stop|no more) (talking|speaking))"
          - "((be|keep|stay|go) (quiet|silent)|silence|quiet|hush|shut up|(set|put|switch) [the volume|yourself] (to|on) (mute|silent)|[enter] (mute|silent|silence|quiet) mode [on])"
      - requires_context: {domain: [media_player]}
        sentences: ["(mute <its_sound>|(set|put) <named> (to|on) mute|turn off the sound (on|of) <named>)"]
  HassMediaPlayerUnmute:
    data:
      - sentences: ["(unmute [yourself|<sound>]|(turn|switch) (on the (sound|volume|audio)|[the] (sound|volume|audio) [back] on)|(turn off|cancel|end) (mute|silent mode)|(sound|audio) on)"]
  HassClimateSetTemperature:
    data:
      - slots: {temperature_step: up}
        sentences:
          - "(<raise> <heat>|<move> <heat> (up|higher)|(warm|heat) (up (the room|the {area}|the house)|<room> up)) [<bit>]"
          - "([make <room>|i want it|i'd like it] [<much>] (warmer|hotter)|((it's|it is) <too> (cold|chilly)|it's freezing) (<within>|inside)|more heat|i'm <too> cold)"
      - slots: {temperature_step: down}
        sentences:
          - "(<lower> <heat>|<move> <heat> (down|lower)|cool (down (the room|the {area}|the house)|<room> down)) [<bit>]"
          - "([make <room>|i want it|i'd like it] [<much>] (cooler|colder)|((it's|it is) <too> (hot|warm)|it's boiling) (<within>|inside)|less heat|i'm <too> (hot|warm))"
      - sentences:
          - "([make <room>] {degrees_up:temperature_step} <degrees> (warmer|hotter|higher|more|up) [<within>]|(<raise> <heat>|<move> (<heat>|it) up) [by] {degrees_up:temperature_step} <degrees>)"
          - "([make <room>] {degrees_down:temperature_step} <degrees> (cooler|colder|lower|less|down) [<within>]|(<lower> <heat>|<move> (<heat>|it) down) [by] {degrees_down:temperature_step} <degrees>)"
          - "((make|set|put) <room> [to] {temperature}(°| degrees)|(<raise>|<lower>|set) <heat> to {temperature}[°| degrees])"
      - slots: {temperature_step: 1}
        sentences: ["([make <room>] a degree warmer|<move> <heat> up [by] a degree)"]
      - slots: {temperature_step: -1}
        sentences: ["([make <room>] a degree (cooler|colder)|<move> <heat> down [by] a degree)"]
      - requires_context: {domain: [climate]}
        slots: {temperature_step: up}
        sentences: ["(<raise> <named>|<move> <named> up) [<bit>]", "[make] <named> [<much>] (warmer|higher|up)"]
      - requires_context: {domain: [climate]}
        slots: {temperature_step: down}
        sentences: ["(<lower> <named>|<move> <named> down) [<bit>]", "[make] <named> [<much>] (cooler|lower|down)"]
      - requires_context: {domain: [climate]}
        sentences:
          - "(<raise> <named>|<move> <named> up|<named> up) ([by] {degrees_up:temperature_step} <degrees>|by {degrees_up:temperature_step})"
          - "(<lower> <named>|<move> <named> down|<named> down) ([by] {degrees_down:temperature_step} <degrees>|by {degrees_down:temperature_step})"
      - metadata: {lacks: temperature}
        sentences: ["(set|change|adjust) <heat> [to]"]
      - requires_context: {domain: [climate]}
        metadata: {lacks: temperature}
        sentences: ["(set|change|adjust) (<named> [temperature]|the temperature (of|on) <named>) [to]"]
  HassFanSetSpeed:
    data:
      - slots: {percentage_step: up}
        sentences: ["((<raise>|speed up) <fans>|<move> <fans> up|[make] <fans> [go] faster|faster) [<bit>]"]
      - slots: {percentage_step: down}
        sentences: ["(<lower> <fans>|(<move>|slow) <fans> down|[make] <fans> [go] slower|slower) [<bit>]"]
      - requires_context: {domain: [fan]}
        slots: {percentage_step: up}
        sentences: ["((<raise>|speed up) <named>|<move> <named> up|[make] <named> faster) [<bit>]"]
      - requires_context: {domain: [fan]}
        slots: {percentage_step: down}
        sentences: ["(<lower> <named>|(<move>|slow) <named> down|[make] <named> slower) [<bit>]"]
      - sentences: ["(set|put|turn) <fans> (to|at|on) {share:percentage}"]
      - metadata: {lacks: percentage}
        sentences: ["(set|change|adjust) (the [{area}] fan speed|the speed of the [{area}] fan) [to]"]
      - requires_context: {domain: [fan]}
        metadata: {lacks: percentage}
        sentences: ["(set|change|adjust) (<named> speed|the speed of <named>) [to]"]
  HassSetPosition:
    data:
      - slots: {domain: cover, position_step: up}
        sentences: ["((open|raise|lift) <covers>|[put|move] <covers> up) <bit>"]
      - slots: {domain: cover, position_step: down}
        sentences: ["((close|lower|shut) <covers>|[put|move] <covers> down) <bit>"]
      - requires_context: {domain: [cover]}
        slots: {position_step: up}
        sentences: ["(open|raise|lift) <named> <bit>"]
      - requires_context: {domain: [cover]}
        slots: {position_step: down}
        sentences: ["(close|lower|shut) <named> <bit>"]
      - slots: {domain: cover}
        sentences: ["[set|open|put] <covers> to {share:position}"]
      - slots: {domain: cover}
        metadata: {lacks: position}
        sentences: ["(set|adjust|change|move) <covers> [position] [to]"]
      - requires_context: {domain: [cover]}
        metadata: {lacks: position}
        sentences: ["(set|adjust|change|move) <named> [position] [to]"]
  HassStartTimer:
    data:
      - metadata: {lacks: minutes}
        sentences: ["(set|start|create|put on|i need|give me|make) (a|a new|the|another) (timer|countdown) [for]"]
