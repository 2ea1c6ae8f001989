# Commands for the kinds of device that Home Assistant's templates say in few ways. A language model
# wrote them. They use its lists and rules, and go into the training split only.
size: 1500
expansion_rules:
  it: "[<the>] {name}"
  placed: "([<the>] {area} {name}|[<the>] {name} in [the] {area}|[<the>] {floor} {name}|[<the>] {name} [on the] {floor})"
  device: "(<it>|<placed>)"
  there: "(in [the] {area}|[on the] {floor}|in here)"
  percent: "(%| percent|%|)"
  covers: "([<the>|all the] {area} {cover_classes:device_class}|[the|all the] {cover_classes:device_class} [<there>|everywhere]|the {floor} {cover_classes:device_class})"
  lights: "([<the>|all the] {area} <light>|[the|all the] <light> [<there>|everywhere]|the {floor} <light>)"
  doors: "([the|my|all the|all] (door|doors|lock|locks) [<there>]|the {area} (door|lock|door lock))"
  music: "(the music|music|the song|playback|the movie|the show|the podcast|the video|the audio|the media)"
  base: "[the|its|your] (base|dock|charger|station|charging station|base station|docking station)"
  robot: "(<it>|[the] {floor} {name}|the {area} {name}|the {name} {floor})"
  fully: "(all the way|fully|completely)"
  quarter: "(a quarter [of the way]|one quarter)"
  to_full: "(max|maximum|full|the max)"
  item: "({todo_list_item:item}|{shopping_list_item:item})"
  list: "[<the>] {name} [list]"
  shopping: "[<the>] (shopping|grocery) list"
intents:
  HassTurnOn:
    data:
      - slots: {domain: lock}
        sentences:
          - "lock <doors>"
          - "(lock up|secure|bolt) <doors>"
          - "(lock up|lock (up|down) the house|lock the {area}|make sure the (door is|doors are) locked)"
      - requires_context: {domain: [lock]}
        sentences: ["lock <device>", "(engage|secure|lock up) <device>", "(set <it> to locked|<it> lock)"]
      - slots: {domain: cover}
        sentences: ["(open|raise|open up|lift) <covers> [<fully>]", "<covers> (up|open)", "(put|roll|pull|bring) <covers> (up|open)"]
      - requires_context: {domain: [cover]}
        sentences: ["(open|raise|open up|fully open) <device> [<fully>]", "((put|roll|pull|bring) <device> up|<it> (up|open))"]
      - slots: {domain: cover, device_class: garage}
        sentences: ["(open|open up) (the|my) garage"]
      - slots: {domain: valve}
        sentences: ["(water|start watering|irrigate) the {area}"]
      - slots: {domain: lock}
        sentences: ["(lock|secure) (the|my) door"]
      - requires_context: {domain: [valve]}
        sentences: ["(open|open up) <device> [<fully>]", "(turn on|switch on|start|run|activate) <device>", "((turn|put) <device> on|<it> (on|open))"]
      - requires_context: {domain: [light, switch, fan, media_player, climate]}
        sentences: ["((turn|switch|power|put) on|activate) <device>", "((turn|switch|put) <device> [back] on|<device> on)", "put <it> on"]
      - slots: {domain: light}
        sentences: ["((turn|switch|put) on|activate) <lights>", "((turn|switch|put) <lights> [back] on|<lights> on)", "(light up|illuminate) the {area}"]
      - slots: {domain: fan}
        sentences: ["(turn on|start|run) ([the] fan|the {floor} fan[s]|all [the] fans)"]
  HassTurnOff:
    data:
      - requires_context: {domain: [media_player]}
        sentences: ["(turn|switch|shut) <it> off", "((turn|switch) <it> off|(turn|switch|shut) off <it>)"]
      - requires_context: {domain: [light, switch, fan, media_player, climate]}
        sentences: ["(turn|turn|switch) of <it>"]  # as it is often typed and heard
      - slots: {domain: lock}
        sentences: ["unlock <doors>", "(unbolt|unlatch) <doors>", "unlock the {area}"]
      - requires_context: {domain: [lock]}
        sentences: ["unlock <device>", "(disengage|unbolt) <device>", "(set <it> to unlocked|<it> unlock)"]
      - slots: {domain: cover}
        sentences: ["(close|lower|shut|draw) <covers> [<fully>]", "<covers> (down|closed|shut)", "(put|roll|pull|bring) <covers> (down|shut|closed)"]
      - requires_context: {domain: [cover]}
        sentences: ["(close|lower|shut|draw|fully close) <device> [<fully>]", "((put|roll|pull|bring) <device> (down|shut)|<it> (down|closed))"]
      - slots: {domain: cover, device_class: garage}
        sentences: ["(close|shut) (the|my) garage"]
      - slots: {domain: valve}
        sentences: ["(stop|quit) watering the {area}"]
      - requires_context: {domain: [valve]}
        sentences: ["(shut|close) <device> [<fully>]", "(turn off|shut off|stop|cut off) <device>", "((turn|shut) <device> off|<it> (off|closed))"]
      - requires_context: {domain: [light, switch, fan, media_player, climate]}
        sentences: ["((turn|switch|power|shut) off|deactivate) <device>", "((turn|switch|shut) <device> [back] off|<device> off)"]
      - requires_context: {domain: [fan, switch]}
        sentences: ["stop <device>"]
      - slots: {domain: light}
        sentences: ["((turn|switch|shut) (off|out)|extinguish|douse) <lights>", "((turn|switch|shut) <lights> [back] off|<lights> (off|out))"]
      - slots: {domain: fan}
        sentences: ["(turn off|stop) ([the] fan|the {floor} fan[s]|all [the] fans)"]
  HassLightSet:
    data:
      - requires_context: {domain: [light]}
        sentences:
          - "[set|dim|turn|put|brighten] <device> [brightness] (to|at) {brightness}<percent> [brightness]"
          - "((turn on <device>|turn <device> on) (at|to)|set the brightness (of|on) <device> to) {brightness}<percent>"
          - "(make|turn|set|change) <device> [to] {color}"
          - "(change|adjust|lower|raise|reduce|increase) (<it>['s] brightness|the brightness of <it>) to {brightness}<percent>"
      - slots: {domain: light}
        sentences:
          - "[set|dim|turn|put|brighten] <lights> (to|at) {brightness}<percent> [brightness]"
          - "(make|turn|set|change) <lights> [to] {color}"
      - requires_context: {domain: [light]}
        slots: {brightness: 50}
        sentences: ["(dim|set|put) <it> (to half|halfway|(at|to) half brightness)"]
  HassSetPosition:
    data:
      - requires_context: {domain: [cover, valve]}
        sentences:
          - "(set|open|move|put|close|lower|raise|adjust) <device> [position] (to|at) {position}<percent> [open]"
          - "[open] <it> [to] {position}(%| percent)"
      - requires_context: {domain: [cover, valve]}
        slots: {position: 50}
        sentences: ["((open|close|set|put|lower) <device> (halfway|half way|to half|half open)|half open <it>)"]
      - slots: {domain: cover}
        sentences: ["[set|open|close|lower|raise] <covers> (to|at) {position}<percent>"]
      - requires_context: {domain: [cover, valve]}
        slots: {position: 25}
        sentences: ["(open <it> <quarter>|set <it> to a quarter [open])"]
      - slots: {domain: cover, position: 50}
        sentences: ["(open|close|lower|set) <covers> (halfway|half way|to half)"]
  HassFanSetSpeed:
    data:
      - requires_context: {domain: [fan]}
        sentences: ["[set|turn|put] <device> [speed] (to|at) {fan_speed:percentage}<percent>"]
      - slots: {percentage: 100}
        sentences: ["(set|turn|put|run) (the fan|the {area} fan) (to|on|at) <to_full> [speed]", "[put|run] [the] fan (on|at) (full|top) (speed|blast)"]
      - slots: {percentage: 100}
        requires_context: {domain: [fan]}
        sentences: ["[set|turn|put|run] <it> (to|on|at) <to_full> [speed]"]
      - slots: {percentage: 50}
        sentences: ["(set|turn|put|run) (the fan|the {area} fan) (to|on|at) half [speed]"]
      - slots: {percentage: 50}
        requires_context: {domain: [fan]}
        sentences: ["[set|turn|put|run] <it> (to|on|at) half [speed]"]
  HassClimateSetTemperature:
    data:
      - requires_context: {domain: [climate]}
        sentences: ["[set|turn|put|change] <device> [up|down] (to|at) {temperature} [degrees]"]
      - sentences: ["(set|make) the {area} [to] {temperature} degrees"]
  HassGetState:
    data:
      - requires_context: {domain: [light, switch, fan, media_player]}
        sentences: ["is <device> [still] {on_off_states:state}"]
      - requires_context: {domain: [cover, valve]}
        sentences: ["(is|did i leave) <device> [still] {cover_states:state}"]
      - slots: {domain: lock}
        sentences: ["(is the door|are the doors|did i leave the door) {lock_states:state}"]
      - requires_context: {domain: [lock]}
        sentences: ["[the] {name} [still] {lock_states:state}"]
      - requires_context: {domain: [vacuum]}
        sentences: ["(what is <it> doing|what's the status of <it>)"]
  HassMediaPause:
    data:
      - sentences: ["(pause|stop) <music> [<there>]", "(turn off the music|stop playing|pause (it|this|that)) [<there>]", "((pause|stop) the {area} music|[{area}] music (pause|stop))"]
      - requires_context: {domain: [media_player]}
        sentences: ["(pause|stop) <device>", "(pause|stop|stop playing) [<music>|what's playing] on <device>", "<it> pause"]
  HassMediaUnpause:
    data:
      - sentences: ["(resume|unpause|continue|restart) [playing] <music> [<there>]", "(play|start|turn on) (the music|music|playback) [again] [<there>]", "(play|resume [playing]|keep playing)", "((start|turn|put) <music> back (on|up) [<there>]|(resume|unpause) the {area} music|(resume|continue) [playing] <there>)"]
      - requires_context: {domain: [media_player]}
        sentences: ["(resume|unpause|play|continue) <device>", "(resume|continue|unpause|play|start) [playing] <music> on <device>", "(<it> (resume|play|unpause)|start <it> playing [again])"]
  HassMediaNext:
    data:
      - sentences: ["(skip [this|the] (song|track|one|episode)|[play|go to|skip to] [the] next (song|track|one|episode)) [<there>]", "(skip [it|this]|next)"]
      - requires_context: {domain: [media_player]}
        sentences: ["(skip [this|the] [song|track]|[play|go to|skip to] [the] next [song|track]) on <device>", "<it> (next [song|track]|skip)", "(skip|move|advance) <device> (to the next (song|track)|forward|ahead)"]
  HassMediaPrevious:
    data:
      - sentences: ["([play|go to|go back to|replay] [the] (previous|last) (song|track|one)|go back (a|one) (song|track)) [<there>]"]
      - requires_context: {domain: [media_player]}
        sentences: ["([play|go to|go back to] [the] (previous|last) (song|track)|go back [a track]) on <device>", "<it> previous [song|track]"]
  HassSetVolume:
    data:
      - sentences:
          - "[set|turn|change|lower|raise] [the] (volume|music|music volume) [down|up] [to] {volume:volume_level}<percent> [<there>]"
          - "(set|turn) the volume <there> to {volume:volume_level}<percent>"
      - requires_context: {domain: [media_player]}
        sentences:
          - "(set|turn|put) <device> [volume] [down|up] to {volume:volume_level}<percent> [volume]"
          - "(set|turn|change|lower) [the] volume ((on|of|for) <device> to {volume:volume_level}<percent>|to {volume:volume_level}<percent> on <device>)"
          - "<device> volume [to] {volume:volume_level}<percent>"
      - slots: {volume_level: 100}
        requires_context: {domain: [media_player]}
        sentences: ["[set] <it> (volume to <to_full>|to <to_full> volume)"]
      - slots: {volume_level: 50}
        requires_context: {domain: [media_player]}
        sentences: ["(set|turn|put) (<it> (volume (to|at) half|(to|at) half volume)|the volume (of|on) <it> (to|at) half)"]
  HassSetVolumeRelative:
    data:
      - requires_context: {domain: [media_player]}
        slots: {volume_step: up}
        sentences: ["(turn (<device> up|up [the volume on] <device>)|(increase|raise) the volume on <device>) [a bit|a little]"]
      - requires_context: {domain: [media_player]}
        slots: {volume_step: down}
        sentences: ["(turn (<device> down|down [the volume on] <device>)|(decrease|lower) the volume on <device>) [a bit|a little]"]
      - slots: {volume_step: up}
        sentences: ["turn (the music up|up the music) [<there>]"]
      - slots: {volume_step: down}
        sentences: ["turn (the music down|down the music) [<there>]"]
      - sentences:
          - "(turn (the volume|it|the music) up|(increase|raise) the volume|volume up) {volume_step_up:volume_step}<percent>"
          - "(turn (the volume|it|the music) down|(decrease|lower) the volume|volume down) {volume_step_down:volume_step}<percent>"
  HassMediaPlayerMute:
    data:
      - requires_context: {domain: [media_player]}
        sentences: ["mute [the sound on] <device>"]
      - sentences: ["mute (<music>|the sound|it) [<there>]"]
  HassMediaPlayerUnmute:
    data:
      - requires_context: {domain: [media_player]}
        sentences: ["unmute [the sound on] <device>"]
      - sentences: ["unmute (<music>|the sound|it) [<there>]"]
  HassVacuumStart:
    data:
      - requires_context: {domain: [vacuum]}
        sentences:
          - "(start|run|start up|turn on|activate|send out) <robot>"
          - "(<it> (start|start cleaning|go|on)|((tell|ask|get) <robot> to|(have|make) <robot>) (start|clean|start cleaning|vacuum)|turn <robot> on)"
          - "(start cleaning|clean [the house|up|the floors]|vacuum) with <it>"
      - sentences: ["((start|begin|do the) (vacuuming|hoovering)|(vacuum|hoover) the (house|floor|floors|place|apartment|flat)|(start|begin) cleaning|clean the (house|floors))"]
      - sentences: ["((start|begin) (vacuuming|cleaning|hoovering)|clean|vacuum) [the] {floor}"]
  HassVacuumReturnToBase:
    data:
      - requires_context: {domain: [vacuum]}
        sentences:
          - "<it> (return to <base>|go home|go back to <base>|back to <base>|dock|stop|go (charge|recharge))"
          - "(stop|dock|turn off|return|halt|cancel|recall|recharge) (<robot>|<device>)"
          - "(send|return|bring) <robot> [back] to (<base>|charge)"
          - "(send|bring|call) <robot> (back|home|back home)"
          - "(send|send|bring|call) {name} (home|home|back)"
          - "(((tell|ask) <robot> to|(have|make) <robot>) (stop [cleaning]|(return|go back|head back) to <base>|go home|dock)|turn <robot> off)"
      - sentences: ["((stop|cancel|quit|enough) (vacuuming|hoovering|cleaning)|(return|go back) to base)", "stop (vacuuming|cleaning|hoovering) [the] {floor}"]
  HassLawnMowerDock:
    data:
      - requires_context: {domain: [lawn_mower]}
        sentences: ["(<it> (return to <base>|go home)|(send|return) <it> (home|to <base>))"]
  HassListAddItem:
    data:
      - requires_context: {domain: [todo]}
        sentences: ["add <item> to <list>", "(put|add|include) <item> (on|in|onto) <list>", "(<list> add <item>|(on|to) <list> add <item>)"]
  HassListCompleteItem:
    data:
      - requires_context: {domain: [todo]}
        sentences: ["((check|tick|cross|mark) off|complete|finish) <item> (on|from|in) <list>", "mark <item> [as] (complete|completed|done) (on|in) <list>"]
  HassListRemoveItem:
    data:
      - requires_context: {domain: [todo]}
        sentences: ["((remove|delete) <item> from|take <item> off [of]) <list>"]
  HassShoppingListAddItem:
    data:
      - sentences: ["(add|put) [some] {shopping_list_item:item} (to|on) <shopping>", "make sure {shopping_list_item:item} (is|goes) on <shopping>"]
  HassShoppingListCompleteItem:
    data:
      - sentences: ["(mark {shopping_list_item:item} [as] (done|bought) on|take {shopping_list_item:item} off|(remove|delete) {shopping_list_item:item} from) <shopping>"]
