# Questions in French about binary sensors, people and other states. A language model wrote them.
# en/states.yaml explains the lists.
size: 480
lists:
  when_on:
    values:
      - {in: "(froid[e][s]|trop froid[s]|gelé[e][s])", out: cold}
      - {in: "(chaud[e][s]|trop chaud[s]|en surchauffe)", out: heat}
      - {in: "(connecté[e][s]|en ligne)", out: connectivity}
      - {in: "(mouillé[e][s]|humide[s])", out: moisture}
      - {in: "branché[e][s]", out: plug}
      - {in: "(en danger|dangereux)", out: safety}
      - {in: "(en panne|défectueux)", out: problem}
      - {in: "en vibration", out: vibration}
      - {in: "saboté[e][s]", out: tamper}
  when_off:
    values:
      - {in: "(déconnecté[e][s]|hors ligne)", out: connectivity}
      - {in: "(sec[s]|sèche[s])", out: moisture}
      - {in: "débranché[e][s]", out: plug}
      - {in: "(sûr[e][s]|sans danger)", out: safety}
      - {in: "à jour", out: update}
  sensed:
    values:
      - {in: "gaz", out: gas}
      - {in: "fumée", out: smoke}
      - {in: "(monoxyde de carbone|co)", out: carbon_monoxide}
      - {in: "mouvement", out: motion}
      - {in: "(fuite|eau)", out: moisture}
      - {in: "bruit", out: sound}
      - {in: "problème[s]", out: problem}
      - {in: "mise[s] à jour", out: update}
expansion_rules:
  there: "((dans le|dans la|au) {area}|dans l'{area}|au {floor})"
  ask: "(y a-t-il des|est-ce que tous les|est-ce que les|quel[le]s|combien de)"
  things: "(appareils|capteurs|objets)"
  named: "[le |la |l'|mon ]{name}"
  be: "est[-il|-elle]"
  home: "(à la maison|chez nous|rentré[e])"
intents:
  HassGetState:
    data:
      - slots: {domain: binary_sensor, state: "on"}
        sentences:
          - "<ask> <things> [sont] {when_on:device_class} [<there>]"
          - "(y a-t-il|est-ce qu'il y a|détectes-tu) (du|de la|un|une|des) {sensed:device_class} [<there>]"
          - "<ask> (capteurs|détecteurs) de {sensed:device_class} [sont] (déclenchés|actifs) [<there>]"
      - slots: {domain: binary_sensor, state: "off"}
        sentences: ["<ask> <things> [sont] {when_off:device_class} [<there>]"]
      - slots: {domain: binary_sensor, state: "on"}
        requires_context: {domain: [binary_sensor]}
        sentences:
          - "[est-ce que] <named> <be> {when_on:device_class} [<there>]"
          - "y a-t-il (un|une|du) {sensed:device_class} (avec|sur|pour) <named>"
      - slots: {domain: binary_sensor, state: "off"}
        requires_context: {domain: [binary_sensor]}
        sentences: ["[est-ce que] <named> <be> {when_off:device_class} [<there>]"]
      - slots: {domain: binary_sensor, state: "on", device_class: battery}
        sentences: ["<ask> (batteries|piles) [sont] (faibles|vides|à plat) [<there>]"]
      - slots: {domain: binary_sensor, state: "on", device_class: battery}
        requires_context: {domain: [binary_sensor]}
        sentences: ["[est-ce que] la batterie (du|de la) {name} <be> (faible|vide|à plat)"]
      - slots: {domain: binary_sensor, state: "on", device_class: battery_charging}
        sentences: ["<ask> (batteries|appareils) [sont] en charge [<there>]"]
      - slots: {domain: binary_sensor, state: "on", device_class: battery_charging}
        requires_context: {domain: [binary_sensor]}
        sentences: ["[est-ce que] <named> <be> en charge"]
      - requires_context: {domain: [binary_sensor]}
        sentences: ["est-ce que <named> est [encore] {bs_open_states:state}"]
      - requires_context: {domain: [lock]}
        sentences: ["(est-ce que <named> est|<named> est-elle) [bien] {lock_states:state}"]
      - slots: {domain: light}
        sentences: ["<ask> (lumières|lampes) sont {on_off_states:state} [<there>]"]
      - slots: {domain: person, state: home}
        sentences: ["(y a-t-il quelqu'un|est-ce que tout le monde est|qui est|combien de personnes sont) <home>"]
      - slots: {state: home}
        requires_context: {domain: [person]}
        sentences: ["[est-ce que] {name} <be> <home>"]
