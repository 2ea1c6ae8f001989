# Plugs and vacuums as people call them, terse and unusual orders, and commands for
# "it". A language model wrote them, as it did levels.yaml, which explains the layout.
size: 950
expansion_rules:
  named: "([<the>] {name}|[<the>] {name}|[<the>] {area} {name}|[<the>] {name} in [the|my] {area})"
  lights: "([the|my] (lights|light|lighting)|[the|my] (lights|light) (in|of) [the|my] {area}|[the|my] {area} (lights|light)|[the] (lights|light) in the {floor} {area}|[the] room (lights|light)|[the] (lights|light) in (my|the|this) room|(all|all the|any) lights [in (the|my) house]|the house lights)"
  that: "(it|it|it|that|them|that one|this|those)"
  floors: "([the|my|our] (floor|floors|carpet|carpets|rug|house|home|flat|apartment|place|whole house))"
intents:
  HassTurnOn:
    data:
      - requires_context: {domain: [switch]}
        sentences:
          - "(start|run|start up) <the> {name}"
          - "(turn on|switch on|power on|power up|activate|enable|start|run|on|put on|warm up|fire up|connect|energize) <named>"
          - "((turn|switch|set|power|put|get|make) <named> [to|to be|turned] on|<named> [turn|switch|power] on|(i want|i need) <named> (on|turned on|active|running))"
          - "((give|supply|restore) power to <named>|(turn|switch) on [the] power (to|of|on) <named>|<named> (should|needs to|has to) be [turned|switched] on)"
      - slots: {domain: light}
        sentences:
          - "((turn|switch|put|get|make|set) <lights> [to] on|(on|put on|power on|switch on|start) <lights>|(i want|i need) <lights> [turned|switched] on|let there be light)"
      - slots: {domain: light}
        metadata: {action: level}
        sentences:
          - "(it's|it is|it's getting|this room is) [too|so|really|a bit|very|kind of] (dark|gloomy|dim) [in the {area}|in here|here]"
          - "(i can't see [anything|a thing] [in the {area}|in here]|too dark|[i need|give me|let's have|can we get] some light [in the {area}|in here])"
      - metadata: {lacks: name, action: switch}
        sentences: ["((turn|switch|put|power|flip) <that> [back] on|(start|activate|restart|run) <that>|(turn|switch) on [<that>]|back on) [again]"]
      - metadata: {lacks: name, action: open}
        sentences: ["(open <that> [up|back up]|open up) [again]"]
      - metadata: {lacks: name, action: lock}
        sentences: ["(lock|bolt|secure) <that> [up|back up] [again]"]
  HassTurnOff:
    data:
      - slots: {name: coffee maker}
        sentences: ["((stop|quit|cancel) (brewing [the coffee]|making [the] coffee|the coffee)|(turn|switch) (off the coffee|the coffee off))"]
      - requires_context: {domain: [switch]}
        sentences:
          - "(turn off|switch off|power off|power down|deactivate|disable|stop|shut down|shut off|off|cut|cut off|kill|disconnect) <named>"
          - "((turn|switch|set|power|shut|get|make) <named> [to|to be|turned] off|<named> [turn|switch|power] off|(i want|i need) <named> (off|turned off|inactive))"
          - "(i'm done with|we don't need|i left|nobody is using) <named>, (turn|switch|shut) it off"
          - "((cut|stop|kill|turn off|switch off) [the] power (to|of|on) <named>|cut <named> power|<named> (should|needs to|has to) be [turned|switched] off)"
      - slots: {domain: light}
        sentences:
          - "((turn|switch|put|get|make|set|shut) <lights> [to] off|(off|put off|power off|cut off|shut off|extinguish|stop) <lights>|(i want|i need) <lights> [turned|switched|powered] off|make <lights> go (out|off))"
          - "((turn|switch) off the {area}|(turn|switch) the {area} off)"
      - metadata: {lacks: name, action: switch}
        sentences: ["((turn|switch|shut|power|flip) <that> [back] off|(kill|deactivate|disable) <that>|(turn|switch|shut) off [<that>]|shut <that> down) [again]", "(power (down|off)|shut down|(switch|turn) off) [now]"]
      - metadata: {lacks: name, action: open}
        sentences: ["(close|shut) <that> [again]"]
      - metadata: {lacks: name, action: lock}
        sentences: ["(unlock|unbolt|unlatch) <that> [again]"]
  HassGetState:
    data:
      - metadata: {lacks: name}
        sentences: ["(is (it|that)|are they) [still] ({on_off_states:state}|{cover_states:state}|{lock_states:state}) [now]"]
  HassVacuumStart:
    data:
      - sentences:
          - "(clean|vacuum|hoover|sweep|clean up|tidy up|vacuum up) <floors>"
          - "((start|begin|do|run|turn on|initiate|get going with) [the|some|a] [house|floor|vacuum] (cleaning|vacuuming|hoovering|cleanup)|[it's] time to (clean|vacuum|hoover) [<floors>])"
          - "(<floors> (is|are) [so|really] (dirty|dusty|filthy)|there's (dust|dirt) everywhere|it's (dirty|a mess) in here)[,] (clean (it|up|it up)|vacuum [it]|start cleaning)"
          - "((get|i want|i need) <floors> (cleaned|vacuumed|hoovered)|(suck|pick|clean) up the (dust|dirt|crumbs|mess)|<floors> (needs|need) (cleaning|vacuuming))"
      - requires_context: {domain: [vacuum]}
        sentences:
          - "((turn|switch|power|put) on [<the>] {name}|(turn|switch) [<the>] {name} on|(power|fire) up <the> {name})"
          - "(start|run|turn on|switch on|activate|enable|put on|power on|power up|fire up|launch|initiate|wake up|use|get out|deploy) [<the>] {name} [and (clean|vacuum) <floors>|to clean [<floors>]]"
          - "([<the>] {name} (on|start|start cleaning|clean <floors>|do <floors>|get to work)|(make|let|have) [<the>] {name} (start|run|work|clean <floors>|do its (job|thing))|(put|turn|switch) [<the>] {name} (on|to work))"
  HassVacuumCleanArea:
    data:
      - sentences: ["(vacuum|hoover|clean) ([the|my] {area} [floor|carpet|rug]|the (floor|carpet) in the {area})"]
      - sentences: ["(give the {area} a [quick|good] (vacuum|hoover|clean|sweep)|run the (vacuum|hoover) (round|around|over|through) the {area})"]
      - requires_context: {domain: [vacuum]}
        sentences: ["(get|tell|ask|use) <the> {name} to (clean|vacuum) the {area}"]
  HassMediaPause:
    data:
      - metadata: {action: level}
        sentences: ["stop [it]", "stop (it|that|this|them) [now]"]
  HassNevermind:
    data:
      - sentences: ["[just|oh|no] (cancel [it|that|this|the (command|request|last command)]|abort [it|that]|that's all|that will be all|leave it|skip that command|do nothing|i changed my mind)"]
