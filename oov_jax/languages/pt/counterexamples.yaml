# Portuguese templates for queries on which nothing may be done. A language model wrote them.
# docs/languages.md explains the keys, and en/counterexamples.yaml the groups.
opening: '^(?:(?:por favor|oi|olá|ok|(?:você )?(?:pode|podes|poderia)|(?:eu )?(?:quero|queria|desejo|vou|preciso(?: de)?|gostaria de))[, ]+)+'
closing: '(?:[ ,]+(?:por favor|obrigad[oa]))?[ .!?]*$'
no_command: ^(o que|que|quem|qua\w+|como|onde|cadê|por ?que|tem|eu|meus?|minhas?|tenho|sim|obrigad[oa]|muito|bom|boa|até|tudo|posso|vocês?)\b|\b(é|são|est[aá]|estão|n[aã]o)\b|^(?!\w+[aei]r$)\S+$
and: " e "
articles: o a os as meu minha do da
particles: ""
negations: não nao nem nunca jamais nenhum nenhuma sem exceto menos
opposites: [[liga, desliga], [ligar, desligar], [ligue, desligue], [acende, apaga], [abre, fecha], [abrir, fechar], [ativar, desativar], [bloquear, desbloquear], [aumentar, diminuir]]
hesitations: [hum, ah, tipo, né]
joiners: (e|e|e|e depois|depois|, depois|,|e também|e em seguida)

rules:
  not: (não|não|não|nao|por favor não|nunca|melhor não|ainda não|agora não|jamais|de jeito nenhum)
  # A Portuguese verb changes after "não".
  do: (ligue|desligue|abra|feche|cancele|faça|mude|envie|apague|acenda|bloqueie|ative|ligues|canceles|mexa em)
  count: (dois|três|cinco|dez|quinze|vinte|trinta|2|5|10|15|30|alguns)
  period: (<count> (minutos|minutos|horas|segundos|dias)|uma (hora|semana)|meia hora|um mês)
  clock: ((6|7|8|10|22|seis|sete|oito|nove|dez) [horas|e meia|da (tarde|noite|manhã)]|(7|19|22)h[30])
  later: ((em|daqui a|daqui a|depois de|durante) <period>|(às|até às) <clock>|à meia-noite|mais tarde|depois|amanhã|amanhã (cedo|de manhã|à noite|às <clock>)|depois de amanhã|hoje à noite|na (segunda|terça|quarta|quinta|sexta)|no (sábado|domingo|fim de semana|mês que vem)|(na próxima semana|semana que vem)|todos os dias|ao anoitecer|(depois|antes) do jantar)
  if: (quando|quando|se|se|assim que|depois que|antes que|enquanto|só se|sempre que|caso)
  event: (eu (chegar|sair|dormir|avisar|receber)|chover|escurecer|fizer frio|não tiver ninguém|alguém chegar|o (filme acabar|preço subir|pedido atrasar)|as crianças dormirem|for muito caro|demorar)
  who: (ele|ela|minha esposa|meu marido|meu filho|minha mãe|o vizinho|alguém|meu chefe)
  aside: (estou (com frio|com pressa|cansado|saindo)|não (tenho tempo|aguento mais|preciso disso)|é (tarde|urgente|importante)|mudei de ideia)

groups:
  - objection: negated
    weight: 10
    cue: ^(eu )?(não|nao|nunca) (quero|desejo)\b
    all_intents: true
    templates:
      - <not> {command}
      - <not> {request}
      - <not> <do> {rest} [ainda|por favor|não]
      - ([eu|já] (não|nao) (quero|quero|quero mais|desejo|preciso|vou|pretendo|pedi para)|não (precisa|é para|deve|pode|vá)|prefiro não|evite|pare de|nada de|desisti de) {command} [não]
      - não quero que [você] <do> {rest}
  - objection: negated
    weight: 2
    cue: \w+ .*\b(não espera|esquece|melhor não)\b
    templates: ["{request}[,] (não|não espera|melhor não|esquece|deixa pra lá|ah não|mas agora não|brincadeira|ainda não)"]
  - objection: deferred
    weight: 7
    cue: \b(amanhã|noite|tarde|segunda feira|sexta|sábado|domingo|às|horas?|minutos?|segundos|semanas?)\b
    templates: ["{request} <later>", "{request} <later>", "{request} <later>", "<later>[,] {command}", "(espere <period> e|me lembre de) {command}"]
  - objection: deferred
    weight: 4
    cue: \w+ .*\b(se|quando|assim que|enquanto)\b
    templates: ["{request}[,] [mas] <if> <event>", "<if> <event>[,] {command}"]
  - objection: excepted
    weight: 3
    cue: \b(exceto|mas não|sem|menos)\b
    templates: ["{request}[,] (exceto|menos|mas não|com exceção de|sem|em vez de|tirando) [o|a|no|na] ({value}|{value}|aqui|este|o último)"]
  - objection: reported
    weight: 4
    cue: \b(disse|falou)\b|^(como|por que)\b
    templates:
      - <who> (disse|disse para|falou|quer|queria|vai|esqueceu de|costuma) {command}
      - (será que devo|vale a pena|por que|o que acontece se eu|talvez eu vá|não sei se vou|ontem pensei em|estou pensando em) {command}
  - objection: unclear
    weight: 2
    cue: $^
    templates: ["{invented} {rest}"]

harmless:
  - (por favor|oi|olá|ei|ok|bom|então|olha|sim|e|desculpa|uma pergunta|agora|bom dia)[,] {request}
  - "{request}[,] (por favor|por favor|obrigado|obrigada|agora|agora mesmo|já|rápido|para mim|se possível|se puder)"
harmless_commands:
  - (pode|você pode|poderia|por favor|quero|eu quero|queria|preciso|gostaria de|vamos|não esqueça de) {command}
  - <aside>[,] [então] {command}
  - "{request}[,] [porque] <aside>"

off_topic:
  - quem (ganhou (o jogo|a eleição|a copa)|escreveu os lusíadas|inventou o telefone|é o presidente da frança|pintou a mona lisa)
  - (qual é (a capital do peru|o sentido da vida|a raiz de 81|a sua cor favorita)|quanto (é sete vezes oito|pesa um elefante|mede uma girafa)|quantas patas tem uma aranha)
  - (como está o tempo em|fale sobre|como se escreve|o que rima com|quem mora em) {value}
  - como (cozinhar um ovo|aprendo violão|os aviões voam|posso emagrecer|funcionam os ímãs)
  - (por que (o céu é azul|os gatos ronronam)|quando (é a páscoa|acabou a guerra|passa o ônibus)|onde (vivem os pinguins|fica tombuctu|compro sapatos))
  - (me conte|me dê|diga) (uma piada|uma história|meu horóscopo|uma receita de sopa|os números da loteria|um conselho)
  - (reserve|procure|quero|compre) (um voo para madri|um táxi|um hotel|uma pizza|flores|ações|um advogado)
  - (ligue para (minha mãe|o médico|a escola)|envie cinquenta reais|leia meus emails|traduza bom dia|tire uma foto|cante uma música|desenhe um cavalo)
  - (estou (com dor de cabeça|triste|entediado)|adoro chocolate|odeio segundas|dormi mal|quero aprender alemão|procuro emprego)
  - (meu (carro não pega|gato está doente|chefe está de férias)|minha irmã vai casar|ele (atrasou de novo|toca piano)|vamos para o japão)
  - (você (é um robô|é feliz|gosta de música)|café faz mal|o que eu cozinho hoje|o que passa no cinema|quantos anos você tem)
  - (a sopa está sem sal|o trem estava cheio|passa o sal|sente-se|escove os dentes|feche os olhos|arrume seu quarto)
  - (banana|filosofia|elefante roxo|futebol|dinossauros|e então|bem eu|era um)
