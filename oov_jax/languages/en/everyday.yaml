# Colloquial and indirect wordings that Home Assistant's templates lack. A language model wrote them.
# They use its lists and rules, and go into the training split only.
size: 1000
expansion_rules:
  lights: "([<the>] {area} <light>|[<the>] <light> (in|in|of) [<the>] {area})"
  fans: "([<the>] {area} fan[s]|[<the>] fan[s] in [<the>] {area})"
  covers: "([<the>] {area} {cover_classes:device_class}|the {cover_classes:device_class} in the {area})"
  it: "<the> {name}"
  start: "(power on|power up|start [up]|fire up|put on|flip on|flick on|pop on|enable|boot up|hit)"
  end: "(kill|cut|power off|power down|shut off|put out|flip off|flick off|disable|lose|enough of)"
  wish: "(i need|i want|let's have|can i have|could we get|i could use|get|put|pop|flip)"
  done: "(i'm done with|we're finished with|i don't need|nobody is using|no more|that's enough of)"
  timer: "(the timer|that timer|<the> {timer_name:name} timer|the {timer_minutes:start_minutes} minute timer|the countdown)"
  one_timer: "(the timer|<the> {timer_name:name} timer|the countdown)"
  span: "({timer_minutes:minutes} minutes|{timer_seconds:seconds} seconds|{timer_hours:hours} hours)"
  more_span: "({timer_minutes:minutes} (more|extra) minutes|another {timer_minutes:minutes} minutes|an extra {timer_seconds:seconds} seconds)"
  playing: "(the music|the movie|the show|the song|this|it|the video|playback|the podcast)"
  sound: "(the sound|the volume|the music|it|the audio)"
  bit: "(a bit|a little|a touch|slightly|a notch|some)"
  percent: "[ percent|%]"
  groceries: "{shopping_list_item:item}"
  task: "{todo_list_item:item}"
  list: "<the> {name} [list]"
intents:
  HassTurnOn:
    data:
      - slots: {domain: light}
        sentences:
          - "<start> <lights>"
          - "<wish> <lights> on"
          - "(turn|switch) on [the] <light> of [the] {area}"
      - slots: {domain: fan}
        sentences:
          - "<start> <fans>"
          - "<wish> <fans> (on|going|running)"
      - slots: {domain: cover}
        sentences: ["(pull up|roll up|draw back|pull back|put up|crack open) <covers>"]
      - requires_context: {domain: [switch, light, fan, media_player, climate, input_boolean]}
        sentences:
          - "<start> <it>"
          - "<wish> <it> (on|going|running)"
          - "(power|wake|start|fire) <it> up"
      - requires_context: {domain: [scene, script]}
        sentences: ["(kick off|launch|trigger|begin|time for|let's do|load|set up) [the] {name}"]
      - requires_context: {domain: [lock]}
        sentences: ["(bolt|secure|latch|lock up) <it>", "make sure <it> is locked"]
      - requires_context: {domain: [cover, valve]}
        sentences: ["(pull up|roll up|crack open|put up) <it>"]
  HassTurnOff:
    data:
      - slots: {domain: light}
        sentences:
          - "<end> (<lights>|the lights)"
          - "<wish> <lights> (off|out)"
          - "<done> <lights> [anymore]"
          - "(make it dark in|black out|no lights in) the {area}"
          - "(i left|someone left) <lights> on, (turn|switch|shut) (it|them) off"
      - slots: {domain: fan}
        sentences: ["(<end>|stop) <fans>", "<done> <fans> [anymore]"]
      - slots: {domain: cover}
        sentences: ["(pull down|draw|roll down|drop|put down) <covers>"]
      - requires_context: {domain: [switch, light, fan, media_player, climate, input_boolean]}
        sentences:
          - "<end> <it>"
          - "<wish> <it> off"
          - "<done> <it> [anymore|, (turn|switch|shut) it off]"
          - "(cut the power to|pull the plug on|unplug) <it>"
          - "(<it> can go off|power <it> (down|off)|shut <it> off)"
      - requires_context: {domain: [lock]}
        sentences: ["(unbolt|unlatch|release) <it>", "let (me|them|her|him) in [at|through] <it>"]
      - requires_context: {domain: [cover, valve]}
        sentences: ["(pull down|roll down|drop|put down) <it>"]
  HassLightSet:
    data:
      - slots: {domain: light}
        sentences:
          - "(dim|brighten|drop|bring|take|bump|lower) <lights> [down|up] to {brightness}<percent>"
          - "<wish> <lights> at {brightness}<percent>"
          - "(<wish>|paint|give me|go) <lights> {color}"
          - "(i'd like|give me|how about|let's have) [some] {color} (light|lighting|glow) in the {area}"
      - slots: {domain: light, brightness: 100}
        sentences: ["[put|crank] <lights> (all the way up|on full|at full power|as bright as possible)"]
      - slots: {domain: light, brightness: 50}
        sentences: ["(dim|put|set) <lights> (to half|halfway|at half [brightness])"]
      - requires_context: {domain: [light]}
        sentences:
          - "(dim|brighten|drop|bring|take|bump) <it> [down|up] to {brightness}<percent>"
          - "(<wish>|paint) <it> [to glow] {color}"
      - requires_context: {domain: [light]}
        slots: {brightness: 100}
        sentences: ["[make|crank] <it> (all the way up|on full|as bright as (possible|you can))"]
      - requires_context: {domain: [light]}
        slots: {brightness: 1}
        sentences: ["(dim|make|put) <it> (all the way down|as (dim|low) as (possible|you can))"]
  HassGetState:
    data:
      - slots: {domain: cover, state: closed}
        sentences:
          - "(is|are) the {area} {cover_classes:device_class} down"
          - "(is|are) the {area} {cover_classes:device_class} [still|all] (down|drawn|lowered)"
          - "(is|are) <covers> [still] down"
      - slots: {domain: cover, state: open}
        sentences:
          - "(is|are) the {area} {cover_classes:device_class} [still|all] (up|raised)"
          - "(is|are) <covers> [still] up"
      - slots: {domain: light}
        sentences:
          - "(did|have) (i|we|anyone|someone) (leave|left) (<lights>|any lights) {on_off_states:state}"
          - "(check|see|tell me|do you know) (if|whether) <lights> (is|are) [still] {on_off_states:state}"
      - requires_context: {domain: [switch, light, fan, media_player]}
        sentences:
          - "did (i|we|anyone) (leave|turn) <it> {on_off_states:state}"
          - "(check|see|tell me|do you know) (if|whether) <it> is [still] {on_off_states:state}"
      - requires_context: {domain: [lock]}
        sentences: ["(did (i|we|anyone) leave <it>|check (if|whether) <it> is) {lock_states:state}"]
      - requires_context: {domain: [sensor]}
        sentences: ["(check|how's|give me|read me|what about) <it> [reading|level|right now]"]
  HassClimateSetTemperature:
    data:
      - sentences:
          - "(warm|heat|cool|bring|get) (the {area}|it|the house) [up|down] to {temperature} [degrees]"
          - "(i want it|i'd like it|keep it|make it|let's have it) [at] {temperature} degrees [in the {area}|in here]"
          - "(crank|bump|put|drop) the heat [up|down] to {temperature}"
  HassClimateGetTemperature:
    data:
      - sentences:
          - "is it (cold|warm|hot|chilly|freezing) in (the {area}|here|the house)"
          - "how (many degrees|chilly) is it (in the {area}|inside|indoors)"
  HassFanSetSpeed:
    data:
      - sentences: ["(run|spin|slow|speed|crank|put) <fans> (at|to|down to|up to) {fan_speed:percentage}<percent>"]
      - requires_context: {domain: [fan]}
        sentences: ["(run|spin|slow|speed|crank|put) <it> (at|to|down to|up to) {fan_speed:percentage}<percent>"]
  HassSetPosition:
    data:
      - slots: {domain: cover}
        sentences: ["(pull|move|put|roll|leave) <covers> (to|at) {position}<percent> [open]"]
      - slots: {domain: cover, position: 50}
        sentences: ["[open|close|put|leave] <covers> (halfway|half open)"]
  HassStartTimer:
    data:
      - sentences:
          - "(remind|wake|ping|alert|buzz) me (in|after) <span>"
          - "(tell me|let me know|ring|beep) when <span> (have passed|are over|is up)"
          - "(count down|time|start a countdown of|start counting) <span> [for me]"
          - "(i need|give me|put on) (<span> on (a timer|the clock)|a timer for <span>)"
          - "the {timer_name:name} (needs|takes|has to cook for) <span>"
  HassCancelTimer:
    data:
      - sentences:
          - "(delete|kill|drop|ditch|clear|forget [about]|scrap|get rid of|abort|call off) <timer>"
          - "(i don't need|i no longer want|no need for|never mind) <timer> [anymore]"
  HassCancelAllTimers:
    data:
      - sentences: ["(delete|kill|clear|wipe|scrap|get rid of|forget) (all [the|my] timers|every timer)"]
  HassIncreaseTimer:
    data:
      - sentences:
          - "(extend|lengthen|push back|bump up) <one_timer> by <span>"
          - "(give <one_timer>|<one_timer> needs) <more_span>"
          - "(put|stick|throw) <more_span> on[to] <one_timer>"
  HassDecreaseTimer:
    data:
      - sentences:
          - "(shorten|cut|reduce|trim) <one_timer> by <span>"
          - "(knock|shave|cut|subtract|chop) <span> (off|from) <one_timer>"
  HassPauseTimer:
    data:
      - sentences: ["(hold|freeze|suspend|halt) <timer> [for now|for a moment]", "put <timer> on (hold|pause)"]
  HassUnpauseTimer:
    data:
      - sentences:
          - "(unfreeze|carry on with|go on with|pick up|unpause) <timer>"
          - "(get|start|let) <timer> (going|running|counting) again"
  HassTimerStatus:
    data:
      - sentences:
          - "(how much longer|how long to go|how long have i got|what's remaining) [on <timer>]"
          - "(when (will|does) <timer> (go off|ring|end)|is <timer> (almost|nearly) (done|up)|check [on] <timer>)"
  HassMediaPause:
    data:
      - sentences:
          - "(hold|freeze|halt|stop) <playing> for (a second|a moment|a minute|now)"
          - "(hang on|hold on|wait), (stop|pause|hold) <playing>"
          - "put <playing> on (hold|pause)"
      - requires_context: {domain: [media_player]}
        sentences: ["(hold|freeze|halt) <it> [for a moment]", "put <it> on (hold|pause)"]
  HassMediaUnpause:
    data:
      - sentences:
          - "[ok] (carry on|go on|keep going|continue) [with <playing>|playing]"
          - "(start|get|play) <playing> [going|playing] (again from there|where it (stopped|left off))"
          - "(keep <playing> playing|pick <playing> back up|hit play|press play)"
      - requires_context: {domain: [media_player]}
        sentences: ["(carry on|keep playing|go on|hit play) on <it>", "let <it> (carry on|play on)"]
  HassMediaNext:
    data:
      - sentences:
          - "(i don't like|i hate|i'm sick of|not|enough of) this (song|track|tune)[, skip it|, next]"
          - "(jump|move|go|skip) (ahead|on|forward) [to the (next|following) (song|track|episode)]"
          - "(play|put on|give me) (another|a different|the following) (song|track|tune)"
  HassMediaPrevious:
    data:
      - sentences:
          - "(play|put on|i want to hear|let me hear) the (song|track|tune) (before [this|that]|from before)"
          - "(jump|skip|rewind|step) back (a song|a track|to the last song)"
  HassSetVolume:
    data:
      - sentences: ["(put|i want|bring|keep|drop|crank) <sound> (at|on|to) {volume:volume_level}<percent>"]
      - requires_context: {domain: [media_player]}
        sentences: ["(put|i want|keep|drop|crank) <it> (volume|sound) (at|on|to) {volume:volume_level}<percent>"]
  HassSetVolumeRelative:
    data:
      - slots: {volume_step: up}
        sentences:
          - "([make it|make the music] [<bit>] louder|i can't hear [it|anything|the music])"
          - "((crank|pump|bump|boost) (<sound> up|up the volume)|(it's|that's|the music is) too (quiet|soft))"
      - slots: {volume_step: down}
        sentences:
          - "([make it|make the music] [<bit>] (quieter|softer)|not so loud)"
          - "((bring|tone|keep|take) <sound> down [<bit>]|(it's|that's|the music is) [much|way] too loud)"
      - requires_context: {domain: [media_player]}
        slots: {volume_step: up}
        sentences: ["((crank|pump|turn) up <it>|make <it> louder|<it> is too quiet|i (can't|can hardly) hear <it>)"]
      - requires_context: {domain: [media_player]}
        slots: {volume_step: down}
        sentences: ["((turn|bring) <it> down [<bit>]|make <it> (quieter|softer)|<it> is too loud)"]
  HassMediaPlayerMute:
    data:
      - sentences: ["((cut|kill|silence|turn off) the (sound|audio)|no sound|sound off|put it on mute)"]
      - requires_context: {domain: [media_player]}
        sentences: ["((silence|hush|shush) <it>|(cut|kill) the (sound|audio) on <it>|put <it> on (mute|silent))"]
  HassMediaPlayerUnmute:
    data:
      - sentences: ["((turn|put|bring|give me) the (sound|audio) back [on]|sound back on|restore the sound)"]
      - requires_context: {domain: [media_player]}
        sentences: ["(take <it> off (mute|silent)|(restore|bring back) the sound on <it>)", "(i (want|need)|i'd like) [to (hear|have)] (sound|audio) (on|from) <it> [again]"]
  HassMediaSearchAndPlay:
    data:
      - sentences:
          - "(put on|throw on|queue up|stream|blast) [some] {search_query} [in the {area}]"
          - "play {search_query}"
          - "(i want to hear|i'd like to listen to|let's listen to|let's watch|i'm in the mood for) [some] {search_query}"
  HassShoppingListAddItem:
    data:
      - sentences:
          - "(we're out of|we ran out of|we're running low on|we need more|there's no more) <groceries>"
          - "(i need to|we have to|remember to) buy <groceries>"
          - "(write|jot|note|stick|pop) [down] <groceries> on the (shopping|grocery) list"
  HassShoppingListCompleteItem:
    data:
      - sentences:
          - "(i|we) [already|just] (bought|got|picked up) [the] <groceries>[, (cross|tick) it off]"
          - "(cross|tick|scratch|strike) <groceries> off the (shopping|grocery) list"
  HassListAddItem:
    data:
      - requires_context: {domain: [todo]}
        sentences:
          - "(write|jot|note|stick|pop) [down] <task> (on|in) <list>"
          - "(new (item|task|entry) for|something else for) <list> <task>"
  HassListCompleteItem:
    data:
      - requires_context: {domain: [todo]}
        sentences:
          - "(mark|flag) <task> [as] (done|finished) (on|in) <list>"
          - "(cross|tick|check) <task> off <list>"
          - "tick <task> off [on] <list>"
          - "i (finished|did) <task> (from|on) <list>"
  HassListRemoveItem:
    data:
      - requires_context: {domain: [todo]}
        sentences: ["(drop|erase|scrap|take|get rid of|wipe) <task> (from|off) <list>"]
  HassGetWeather:
    data:
      - sentences:
          - "(is it going to|will it|is it about to) (rain|snow|be sunny|be cold|storm) [today|later]"
          - "(should i (take|bring|wear)|will i need) (a coat|an umbrella|a jacket|sunscreen) [today]"
          - "((what's it like|how is it|how does it look|is it nice|is it cold) (outside|out)|give me the forecast)"
      - requires_context: {domain: [weather]}
        sentences: ["(is it (raining|sunny|snowing|cold)|what's it like|what's the forecast) in {name}"]
  HassGetCurrentTime:
    data:
      - sentences: ["(do you have|have you got|got|do you know|give me) the time", "(how late is it|time check|what does the clock say)"]
  HassGetCurrentDate:
    data:
      - sentences: ["(which|what) day (of the month is it|are we on|is today)", "(remind me of|give me|do you know) today's date"]
  HassVacuumStart:
    data:
      - requires_context: {domain: [vacuum]}
        sentences: ["((get|set) <it> (going|cleaning)|send <it> (out|around)|(have|let) <it> (clean [up]|do the floors)|run <it>)"]
  HassVacuumCleanArea:
    data:
      - sentences: ["((hoover|sweep|tidy) [up] the {area} [floor]|the {area} (needs vacuuming|floor is dirty|could use a clean))"]
      - requires_context: {domain: [vacuum]}
        sentences: ["(send <it> [in]to|(have|let) <it> (do|clean|sweep)) the {area}"]
  HassVacuumReturnToBase:
    data:
      - requires_context: {domain: [vacuum]}
        sentences: ["((send|bring|call) <it> (back|back to its dock|to charge)|(park|dock|recall) <it>|tell <it> to go (back|charge))"]
  HassLawnMowerStartMowing:
    data:
      - sentences: ["((cut|trim) the (grass|lawn)|the (grass|lawn) needs (cutting|mowing)|get the mower going|send the mower out)"]
      - requires_context: {domain: [lawn_mower]}
        sentences: ["(send <it> out|get <it> going|(have|let) <it> (cut|do) the (grass|lawn))"]
  HassLawnMowerDock:
    data:
      - sentences: ["((park|recall|call back|bring in) the mower|enough mowing)"]
      - requires_context: {domain: [lawn_mower]}
        sentences: ["((park|recall|call back|bring in) <it>|send <it> back [to its dock|to charge])"]
  HassBroadcast:
    data:
      - sentences: ["(tell (everyone|everybody|the whole house)|let (everyone|everybody) know|make an announcement|shout|call out) [that] {message}"]
  HassNevermind:
    data:
      - sentences: ["[oh|actually|sorry] (forget (it|that|about it)|ignore (that|me)|scratch that|don't bother|it doesn't matter|nothing|disregard that)"]
