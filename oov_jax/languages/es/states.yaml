# Questions in Spanish about binary sensors, people and other states. A language model wrote them.
# en/states.yaml explains the lists.
size: 480
lists:
  when_on:
    values:
      - {in: "(frí(o|a)[s]|congelad(o|a)[s])", out: cold}
      - {in: "(caliente[s]|sobrecalentad(o|a)[s])", out: heat}
      - {in: "(en línea|con conexión)", out: connectivity}
      - {in: "(mojad(o|a)[s]|húmed(o|a)[s])", out: moisture}
      - {in: "enchufad(o|a)[s]", out: plug}
      - {in: "insegur(o|a)[s]", out: safety}
      - {in: "averiad(o|a)[s]", out: problem}
      - {in: "vibrando", out: vibration}
      - {in: "manipulad(o|a)[s]", out: tamper}
  when_off:
    values:
      - {in: "(sin conexión|fuera de línea)", out: connectivity}
      - {in: "sec(o|a)[s]", out: moisture}
      - {in: "desenchufad(o|a)[s]", out: plug}
      - {in: "segur(o|a)[s]", out: safety}
      - {in: "actualizad(o|a)[s]", out: update}
  sensed:
    values:
      - {in: "gas", out: gas}
      - {in: "humo", out: smoke}
      - {in: "(monóxido de carbono|co)", out: carbon_monoxide}
      - {in: "movimiento", out: motion}
      - {in: "(fuga|agua)", out: moisture}
      - {in: "ruido", out: sound}
      - {in: "problema[s]", out: problem}
      - {in: "(actualización|actualizaciones)", out: update}
expansion_rules:
  there: "(en (el|la) {area}|en la {floor})"
  ask: "(hay [algunos]|están todos los|están los|qué|cuántos)"
  things: "(dispositivos|sensores|aparatos)"
  named: "[el|la|mi] {name}"
  home: "(en casa|en el hogar)"
intents:
  HassGetState:
    data:
      - slots: {domain: binary_sensor, state: "on"}
        sentences:
          - "<ask> <things> [están] {when_on:device_class} [<there>]"
          - "(hay|se detecta|se ha detectado) [algún|alguna|un|una] {sensed:device_class} [<there>]"
          - "<ask> (sensores|detectores) de {sensed:device_class} [están] (activados|disparados) [<there>]"
      - slots: {domain: binary_sensor, state: "off"}
        sentences: ["<ask> <things> [están] {when_off:device_class} [<there>]"]
      - slots: {domain: binary_sensor, state: "on"}
        requires_context: {domain: [binary_sensor]}
        sentences:
          - "(está <named>|<named> está) {when_on:device_class} [<there>]"
          - "hay [algún|alguna] {sensed:device_class} (con|en|para) <named>"
      - slots: {domain: binary_sensor, state: "off"}
        requires_context: {domain: [binary_sensor]}
        sentences: ["(está <named>|<named> está) {when_off:device_class} [<there>]"]
      - slots: {domain: binary_sensor, state: "on", device_class: battery}
        sentences: ["<ask> (baterías|pilas) [están] (bajas|agotadas) [<there>]"]
      - slots: {domain: binary_sensor, state: "on", device_class: battery}
        requires_context: {domain: [binary_sensor]}
        sentences: ["(está (baja|agotada) la batería (del|de la) {name}|tiene poca batería <named>)"]
      - slots: {domain: binary_sensor, state: "on", device_class: battery_charging}
        sentences: ["<ask> (baterías|dispositivos) [se están|están] cargando [<there>]"]
      - slots: {domain: binary_sensor, state: "on", device_class: battery_charging}
        requires_context: {domain: [binary_sensor]}
        sentences: ["([se] está cargando <named>|<named> está cargando)"]
      - requires_context: {domain: [binary_sensor]}
        sentences: ["(sigue|está) {bs_open_states:state} <named>"]
      - requires_context: {domain: [lock]}
        sentences: ["(está {lock_states:state} <named>|<named> está {lock_states:state})"]
      - slots: {domain: light}
        sentences: ["<ask> (luces|lámparas) [están] {on_off_states:state} [<there>]"]
      - slots: {domain: person, state: home}
        sentences: ["(hay alguien|están todos|quién está|cuántas personas hay) <home>"]
      - slots: {state: home}
        requires_context: {domain: [person]}
        sentences: ["(está {name}|{name} está) [ya] <home>"]
