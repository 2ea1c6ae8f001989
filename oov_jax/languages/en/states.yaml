# Questions about binary sensors, most of whose classes Home Assistant's templates lack. A language
# model wrote them. The lists give a class by what is said of it when it is on, when it is off, and
# by what it senses.
size: 260
lists:
  when_on:
    values:
      - {in: "(cold|too cold|freezing)", out: cold}
      - {in: "(hot|too hot|overheating)", out: heat}
      - {in: "(connected|online)", out: connectivity}
      - {in: "(wet|leaking)", out: moisture}
      - {in: "plugged in", out: plug}
      - {in: "unsafe", out: safety}
      - {in: "(faulty|in trouble)", out: problem}
      - {in: "vibrating", out: vibration}
      - {in: "tampered with", out: tamper}
  when_off:
    values:
      - {in: "(disconnected|offline)", out: connectivity}
      - {in: "dry", out: moisture}
      - {in: "unplugged", out: plug}
      - {in: "safe", out: safety}
      - {in: "up to date", out: update}
  sensed:
    values:
      - {in: "gas", out: gas}
      - {in: "smoke", out: smoke}
      - {in: "(carbon monoxide|co)", out: carbon_monoxide}
      - {in: "(motion|movement)", out: motion}
      - {in: "(leak|moisture)", out: moisture}
      - {in: "noise", out: sound}
      - {in: "(problem|issue)[s]", out: problem}
      - {in: "update[s]", out: update}
expansion_rules:
  there: "in [the] {area}"
  ask: "(are any|is any|are all [the]|which|what|how many)"
  things: "(devices|sensors|things)"
intents:
  HassGetState:
    data:
      - slots: {domain: binary_sensor, state: "on"}
        sentences:
          - "<ask> <things> [are] {when_on:device_class} [<there>]"
          - "(is there [any|a] {sensed:device_class}|(is|was) [any] {sensed:device_class} detected) [<there>]"
          - "<ask> {sensed:device_class} (sensors|detectors|alarms) [are] (on|triggered) [<there>]"
      - slots: {domain: binary_sensor, state: "off"}
        sentences: ["<ask> <things> [are] {when_off:device_class} [<there>]"]
      - slots: {domain: binary_sensor, state: "on"}
        requires_context: {domain: [binary_sensor]}
        sentences:
          - "is [the|my] {name} {when_on:device_class} [<there>]"
          - "is there [a|any] {sensed:device_class} (with|on|at) [the|my] {name}"
      - slots: {domain: binary_sensor, state: "off"}
        requires_context: {domain: [binary_sensor]}
        sentences: ["is [the|my] {name} {when_off:device_class} [<there>]"]
      - slots: {domain: binary_sensor, state: "on", device_class: battery}
        sentences: ["<ask> batteries [are] (low|flat|empty) [<there>]"]
      - slots: {domain: binary_sensor, state: "on", device_class: battery}
        requires_context: {domain: [binary_sensor]}
        sentences: ["is [the|my] {name} battery (low|flat|empty)"]
      - slots: {domain: binary_sensor, state: "on", device_class: battery_charging}
        sentences: ["<ask> (batteries|devices) [are] charging [<there>]"]
      - slots: {domain: binary_sensor, state: "on", device_class: battery_charging}
        requires_context: {domain: [binary_sensor]}
        sentences: ["is [the|my] {name} [battery] charging"]
