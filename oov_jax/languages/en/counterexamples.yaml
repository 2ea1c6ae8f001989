# English sentence templates that turn a user's own examples into queries on which nothing may be
# done. A language model wrote them, in hassil's syntax: (a|b) is a choice, [a] is optional, and <a>
# is a rule, of this file or of phrasings.yaml.
#
# {command} is an example as an imperative; {did}, {done}, {doing} and {does} are its other forms.
# {past} is {did} where that differs from {command}, as "locked" does and "set" does not.
# {fronted} has the object first, as in "gate, open it".
# {request} is the example, at times without its verb, {thing} its object, and {value} another
# value of its kind. {state} is how the thing ends up, as "off" or "locked".
# {other} is a second example of the group, and {contrary} a command of another of its intents.
# {another} is any example, {amount} any value, and {word} any word of the examples.
# {noun}, {adjective} and the verb {strangely} have nothing to do with the domain. {happened},
# {happening} and {happens} are forms of that verb, and {scrap} is a few of its letters.
#
# The user's data wins. `cue` finds the examples that are worded like a group's templates. The group
# leaves out their intents and their verbs, and is dropped if such examples are common in the file,
# or, with `rare: true`, if there is one at all. With `adopt: true` the wordings join their intent.
# `from` picks the examples to start from, in place of the commands, or among them with
# `commands`. `with_values` keeps only the
# intents that nearly always have a slot, `opposed` only those that have an opposite, and
# `all_intents` leaves none out. `unless_cues` drops the group where such examples have cues, which
# then say what is missing.
opening: '^(?:(?:please|pls|hey|hi|hello|ok|okay|just|kindly|now|(?:can|could|would|will) (?:you|u)|i(?: want| need|''?d like| would like)(?: you)? to|let''?s|go ahead and|help me)[, ]+)+'
closing: '(?:[ ,]+(?:please|thanks|thank you))?[ .!?]*$'
and: " and "
asking: '^(what|which|who|when|where|why|how|is|are|do|does|did|has)(''?s)?\b|\b(can|could|would|will|may) (you|u|i|we)\b'
called_off: '\b(never ?mind|nvm|nothing|(forget|cancel|scratch|scrap|ignore|disregard|abort|undo|leave|drop)( about)?( it| that| this)?|that''?s all)$'
# Alone, "it's too dark" may ask for light. Beside a command, it is only the reason for that.
complaint: '^(it''?s|it is|that''?s|i can(''?t| barely| hardly)) [^,{]*$'

rules:
  dont: (don't|don't|dont|do not|never|don't ever|don't you|please don't|just don't|do not ever|no don't)
  who: (he|she|my wife|my husband|my son|my daughter|dad|mom|someone|somebody|the neighbour|my friend|the cleaner|the landlord|my boss|the kid|grandpa|my sister|that guy|tom|the babysitter|the manual|the note|the {noun}|my {noun}|our {noun})
  we: (i|i|we)
  they: (i|we|he|she|they|you|someone|my wife|the kids|dad|my brother|anna|nobody|the plumber)
  count: (two|three|five|ten|fifteen|twenty|thirty|forty five|four|six|twelve|forty|fifty|sixty|2|5|10|15|20|30|45|90|a few|a couple of)
  period: (<count> (minutes|minutes|mins|hours|seconds|days)|an hour|half an hour|a minute|a week)
  hour: (5|6|7|8|9|10|11|five|six|seven|eight|nine|ten|eleven)
  clock: (<hour>|<hour> (pm|am|o'clock|thirty)|(6|7|9|10):(15|30|45)|noon|midnight|sunset|sunrise|dawn|dusk|bedtime|half past <hour>|quarter to <hour>|dinner time)
  day: (monday|tuesday|wednesday|thursday|friday|saturday|sunday)
  later: (in <period>|in <period>|at <clock>|at <clock>|around <clock>|after <period>|by <clock>|later|later on|later today|tonight|tomorrow|tomorrow (morning|night|evening|at <clock>)|this (evening|afternoon|weekend)|on <day>|next (week|month|<day>)|every (day|morning|night|hour|<day>)|each (evening|morning)|on (weekdays|weekends)|in the (morning|evening)|in a (while|bit|little while)|after (dinner|lunch|work|dark|the game|midnight)|before (bed|breakfast|sunrise|<clock>)|<period> from now|overnight|daily|in <count>|in <count>|tmrw|tmr|2moro|tonite|l8r|in a sec|at <hour>ish|(after|before|during) [the|my] {noun}|first thing|come morning|at the weekend|(on|at) (christmas|easter|payday|{noun} day|my birthday|new year|the end of the (day|week|month)|the first|the 15th|lunchtime|closing time)|the day after tomorrow|(this|next|last thing) <day>|an hour (before|after) <clock>|at night|eventually|sometime soon|during (dinner|the night))
  limited: (for <period>|for the next <period>|until <clock>|till <clock>|until (morning|tomorrow|<day>)|from <hour> to <hour>|between <hour> and <hour>|for the (night|weekend|day|evening|time being)|(just|only) for (<period>|a bit|a while|a moment|today|tonight)|temporarily|briefly|momentarily|for a (few|couple of) (secs|mins|ticks)|(just|only) (until|till|while) <event>|all (night|day)|and undo it <later>)
  event: (<condition>|<condition>|<condition>|<we> (get home|leave|go out|go to bed|wake up|get back|arrive|say so|tell you|call|finish|fall asleep|come in|get paid)|(i'm|we're) (home|gone|away|done|back|asleep|ready|not there|out)|it (rains|gets dark|gets cold|is too hot|stops|is done|is late|snows|costs more|takes too long)|it's (dark|cold|over|sunny|raining|too late|not ready)|(it's not|it isn't|they aren't) (there|done|back|ready|in) (by <hour>|soon|in time)|the (sun sets|sun comes up|movie ends|guests arrive|kids are asleep|alarm rings|parcel comes|baby wakes|dog barks|price drops|temperature rises|bell rings|show is over|washing is finished)|(nobody|someone|anyone|everyone) (is home|knocks|leaves|is there|comes|answers)|<who> (arrives|leaves|gets here|calls|agrees|is back|shows up)|there is (motion|smoke|a delay|a problem)|you (hear a noise|see me|detect movement)|(the|my) {noun} (is (here|over|done|ready|late|gone)|comes|ends|starts|stops|has finished)|<we> {strangely})
  if: (when|when|if|if|once|after|before|as soon as|unless|whenever|only if|only when|in case|while|until|the moment|every time|provided|as long as|next time|by the time|assuming|so long as)
  except: (except|except|except for|but not|but|apart from|other than|besides|excluding|aside from|not|just not|and not|with the exception of|save for|not including|minus|bar|but leave|but skip|leaving out|though not|barring|other than for|with the exclusion of|only not|all but|excepting|but don't touch|and leave out|omitting|without|instead of|rather than|but spare|not counting)
  before: (yesterday|this morning|earlier|last night|already|an hour ago|before i left|last week|twice|by mistake|by accident|myself|again|just now|on <day>|a while ago)
  back: (no wait|wait no|actually no|no don't|never mind|nevermind|scratch that|forget it|no forget that|cancel that|actually don't|oh wait don't|no no|on second thought no|just kidding|hold on no|no leave it|or maybe not|ignore that|wait stop|not yet|but not yet|actually leave it|hang on don't|i take that back|not|oh hang on|wait forget that|no leave that|actually keep it|no need|oh no need|or don't|nah|actually nah|hmm no|(eh|oh|ah|um) (never mind|forget it|no)|sorry no|no scrap that|on second thoughts don't|never mind i'll do it|oh it's fine|no i changed my mind|wait not now|disregard that|undo that|nvm|jk|(no|actually) <aside>|wait (he's|she's|they're) still (using it|here|there)|hmm let me think|only joking|[it] doesn't matter|don't bother|not really)
  instead: (no wait|wait no|no i mean|i mean|sorry i meant|no sorry|actually no|or rather|no actually|scratch that|oops i mean|or|or maybe|uh no|make that|no|sorry|er i mean|no not that|correction|i meant|actually|actually just|no just|on second thought[s] [just])

  aside: ((i'm|we're|she's|the kids are) (cold|freezing|boiling|tired|home|leaving|off to bed|busy|in a hurry|back|done here|going out|trying to sleep|on the phone|late|starving|about to eat|not staying|fed up)|it's (late|getting late|about time|urgent|important|bedtime|pitch dark|so noisy|stuffy in here|a mess|been a long day|not needed|no use|raining again|way too much|my birthday)|(nobody's|no one is|someone's|everyone is) (here|there|around|upstairs|at the door|using it|asleep|waiting)|i (can't (reach|get up|wait|hear|see a thing|be bothered|sleep|find it)|forgot|need it|don't need it|messed up|changed my mind|have guests|just got in|made a mistake|have a headache|ran out|have to go|don't care how)|the (baby is sleeping|guests are coming|neighbours are complaining|dog got out|sun is in my eyes|place is filthy|food is ready|show is starting)|(my hands are full|there's a draught|we're running low|that's enough|that was wrong|no worries|we have plenty|you know what|here's the thing|it was an accident))
  complaint: (it's [so|too|really|getting] (boiling|freezing|hot|cold|warm|dark|pitch black|pitch black|gloomy|bright|loud|quiet)|<we> (need|could use|could do with) (more|some|a bit of) (light|air|heat|quiet)) [in here]
  reason: ((it's|i'm|we're|(the|my) {noun} is|<who> is) [so|too|getting] ({adjective}|{happening})|(i|we) (need|want|have) (the|my|some) {noun}|there's [a] {noun} (outside|everywhere|in here))

# The kinds that come from no group. English has the most groups, so these weigh more than elsewhere.
weights: {several: 42, run_on: 30, off_topic: 11, near_miss: 13, gibberish: 5}

groups:
  - objection: negated
    weight: 12
    cue: ^(please )?(dont|do not|never|no need to)\b(?! (forget|mind|bother|worry))
    all_intents: true
    templates:
      - <dont> {command}
      - <dont> {command}
      - <dont> {command} (yet|now|please|ever|again|today|any more|ok|just yet|whatever happens)
      - (whatever you do|for god's sake|remember|hey|no|wait|i said|listen|ok|and|um), <dont> {command}
      - (you (must not|mustn't|shouldn't|should not|should never|can't|cannot|may not|needn't|don't have to|don't need to|better not|are not to|are not allowed to|aren't supposed to)|let's not|better not|best not to|try not to|remember not to|be sure not to|make sure you don't|be careful not to|promise not to|we shouldn't|we won't|nobody should|no one is to) {command}
      - (can|could|would|will) you [please] not {command}
      - (no need to|no need to|there's no need to|no reason to) {command}
      - (there is no reason to|it's not necessary to|it's too early to|it's a bad idea to|it isn't safe to|it's not time to|refuse to|don't try to|don't you dare|don't bother to|i forbid you to) {command}
      - (under no circumstances|on no account|in no case|no way should you|not now, don't) {command}
      - (i (don't|do not) (want|need) you to|i (didn't|did not|never) (say|said|ask you to|tell you to|mean to|mean|want you to)|i'd rather you didn't|i'd rather not|i'd hate [for] you to|i would prefer you not|i told you not to|i asked you not to|i'm not asking you to|nobody asked you to|who told you to|i wouldn't) {command}
      - (avoid|stop|quit|no|no more|refrain from|hold off on|don't bother|skip|forget about|never mind|wait before|don't even think about|enough with|i'm against|keep from|don't go) {doing}
      - (the|my) {thing} (must not|mustn't|shouldn't|should never|can't|doesn't need to|needn't|is never to|isn't to|had better not) be {participle}
      - (i (don't|do not|didn't|never) (want|need)|we don't want|nobody wants|no need for) (the|my) {thing} ({participle}|{particle})
      - (make sure|ensure|see to it|be sure|take care|mind|it's important) [that] ((the|my) {thing} (doesn't get|does not get|isn't|is not|never gets|won't be) {participle}|(nobody|no one) {does})
  - objection: negated
    weight: 2
    cue: ^(stop|quit) \w+ing\b
    opposed: true
    templates:
      - "[please|can you] (stop|stop|quit) {doing}"
      - "<we> (don't|do not) (want|want|need) {object} {particle}"
      - "(don't|didn't|dint|dnt) want {object} {particle}"
      - "[the|my] {thing} (doesn't|does not|don't) (have|need) to (go|be|come|get) {state}"
      - (i'm|we're) not (ready|done|finished|prepared) [yet] for you to {command}
      - (i didn't|i didn't|didn't|i never) say {command}
      - "[pls|no] (dun|dun|dun't|dnt|don) {command}"
      - "[it|this] (is not|isn't|is no|not) [a] (good|safe|wise|necessary|possible|allowed|ok) [idea|moment|time] [to] {command}"
      - the last thing <we> (want|need) is {object} {particle}
  - objection: negated
    weight: 2
    cue: \b(alone|touch)\b
    templates:
      - "[nah|no|just|please|actually] (leave|leave|let) [the|my|that] {thing} (alone|be|as it is|as is|the way it is|how it is|untouched|for now)"
      - "no [more] {object} (please|thanks|thank you|today|needed|for now|after all)"
      - "[nah|no|just] (leave|forget|skip|ignore|never mind|don't bother with|don't worry about) (the|my) {thing}"
      - (<dont> (touch|change|mess with|fiddle with|do anything (to|with))|hands off|stay away from|keep off) (the|my) {thing}
  - objection: negated
    cue: \b(dont|do not|no longer) (want|wish|need) to\b
    templates:
      - <we> (don't|do not|no longer|really don't|never) (want|wish|need|intend) to {command}
      - (i'm not going to|i won't|i decided not to|i'm not ready to|i have no plans to|i'm not trying to) {command}
  - objection: negated
    weight: 2
    cue: \b(dont|do not|no longer) (want|need) (a|an|any)\b
    from: &wish ^(i want|i'?d like|i would like|i need|i'?ll (have|take)|(get|give|bring|send) me|can i (get|have)|order) (?=(a|an|some|one|two)\b|\{)
    templates: ["<we> (don't|do not|no longer) (want|need) {after}", "(not|no, not|i didn't ask for|i never wanted|anything but) {after}"]
  - objection: negated
    weight: 5
    cue: &taken_back \w+ .*\b(no wait|i mean|scratch that)\b
    templates:
      - "{request}[,] [oh|ah|no|actually] (wait|hang on|hold on)[,] ([i|i've] (found|got|sorted|done) it|there it is|it's (here|done|fine)|<aside>|no)"
      - "{request}[,] <back>"
      - "{request}, (actually|no|oh wait|hang on)[,] (i|we) (don't|won't) (need|want) (it|one|that|any|to)"
      - (cancel|forget|ignore|scrap) (my|the|that) (request|order|command) to {command}
      - "{request} (jk|nvm|nah|no|nevermind|never mind|oh never mind|actually no|oops no|no wait|scratch that)"
      - "{command}[,] [no|oh|wait] (cancel|cancel cancel|abort|stop stop|scratch that|never mind)"
      - "{request}[,] <instead> ({other}|{other}|the {value}|{amount})"
      - "{request}[,] [no|actually|sorry] (make that|make that|make it|better make it|or rather|i mean) ({amount}|<hour>|<count>)"
  - objection: negated
    weight: 3
    cue: *taken_back
    templates:
      - "{request}[,] (ugh|oh|ah|hmm|oops|wait|eh|actually) [no] (bad idea|silly me|my mistake|it's ok|it's fine|that's silly|better not|no need|not worth it) [<aside>|<context>]"
      - "{request}[,] actually [just] {other}"
  - objection: negated  # else the value that is taken back stays, and its correction is passed over
    weight: 3
    cue: *taken_back
    from: (?<=\})(?= (to|on|onto|in|at|for) )
    commands: true
    templates: ["{before}[,] (no|no|<instead>) {value}{after}"]
  - objection: negated  # a report that asks for an action, as "my card was stolen" does
    weight: 2
    cue: ^(my|the) \w+ (is|was|has)(nt| not| never)\b
    from: (?<=[a-z] )(is|was|has been|got) (?=\w+(ed|en|st)\b)
    templates: ["{before}(wasn't|isn't|was not|is not|hasn't been|was never|didn't get) {after} [after all]"]
  - objection: negated
    cue: &no ^(no|nope|nah|not really|no thanks|no way)$
    adopt: true
    templates: ["[no|please|wait] (don't|do not|dont) ({head}|{head}|do|send|go ahead|proceed|confirm) [it|that|yet]"]
  - objection: excepted
    weight: 2
    cue: ^(yes|yeah|ok|sure) but\b
    from: &yes ^(yes|yeah|yep|sure|ok|okay|correct|of course|certainly|absolutely|definitely)( please| go ahead)?$
    templates:
      - "{request}[,] (but|but|only|just|except|and|although) (make it|make that|change it to|only|with|for|to|not|use|it's|it should be) [$]{amount} [instead]"
      - "{request}[,] (but|but first|except|however) ({another}|not (that much|today|yet|that one)|(half|less|more|smaller|later|cheaper)|change the {noun})"
      - "{request}[,] <if> <event>"
  - objection: negated
    cue: *no
    adopt: true
    from: *yes
    templates: ["(certainly|absolutely|definitely|of course|surely|probably|preferably|obviously|better|rather) not", "not (ok|okay|correct|right|exactly|at all|quite)"]
  - objection: deferred
    weight: 4
    cue: &when \b(tomorrow|tonight|later|\w+day|weekend|morning|evening|noon|midnight|oclock|\d+ [ap]m|minutes?|hours?|seconds|weeks?|months?)\b
    templates:
      - "{request} <later>"
      - <later>[,] {command}
      - "{request} (<later>|in <count>|in a (bit|little bit|moment|minute|little while))"
      - "{request} <limited>"
      - ((wait|give it|leave it|hold on) <period>[,] (and|then|and then)|not now but later) {command}
  - objection: deferred  # else the number is taken for a level, or passed over
    weight: 2.5
    cue: *when
    templates:
      - "{request} for [about|just|only|another] <period>"
      - "{command} for <count> (minutes|minutes|seconds|seconds|hours)"
  - objection: deferred  # else "a bit" is taken for a step, and an unknown day for nothing
    weight: 2
    cue: *when
    templates:
      - "{command} in a [little|wee] (bit|bit|while)"
      - "{command} on (payday|{noun}day|{noun} day|{invented}day)"
      - "{command} for a (bit|sec|second|mo|moment|while)"
      - "{command} (shortly|soon|afterwards|presently|at some point|in due course)"
  - objection: deferred  # else the occasion is taken for a place or a name
    weight: 2
    cue: *when
    opposed: true
    templates:
      - "{request} (before|after|during|ahead of|in time for|at the (end|start) of) (my|the|our|this) ({noun}|{noun}|bath|walk|nap)"
      - "{request} in the (morn|morn|eve|arvo|am|pm|night|small hours)"
      - "(have|get|set) {object} [to] (come on|go off|go on|turn on|start|open|close) (<later>|<if> <event>)"
  - objection: deferred  # else an occasion in the domain's own words is taken for more of the request
    cue: \b(after|before|following) (this|that|the|my|our)\b
    templates: ["{request} (after|after|before|following|right after|straight after) (this|this|that|the next|my next|the last|today's) {word}"]
  - objection: deferred  # else a time without "at" is taken for a level
    weight: 1.5
    cue: *when
    opposed: true
    templates:
      - "{request} ((5|6|7|8|9|10|11)((.|:)(00|15|30|45)|am|pm|ish)|<period>|<day> [morning|night]|in a (min|sec|mo)|at <hour>|at <hour>)"
      - "{request} (if|when|once|till|unless) [it's|its] (dark|light|cold|hot|rain|sunny|home|empty|full|done|ready|needed|away|{noun} (done|ready|over))"
  - objection: deferred
    weight: 2
    cue: \b(remind|schedule)\b
    templates: ["(remind me to|remind me to|schedule it to|make a rule to|plan to|always|automatically) {command} [<later>]"]
  - objection: deferred
    weight: 4
    cue: \w+ .*\b(if|when|once|after|before|until|unless|while) (i|im|we|it|its|the|he|she|they|my)\b|^if\b
    templates:
      - "{request} <if> <event>"
      - "{request} [but] <if> <event>"
      - <if> <event>[,] [then] {command}
      - <if> <event>[,] {command}
      - (i'm|we're|<who> is) (away|out|leaving|back|off|travelling) (from|on|after|until) (<day>|the (first|third|tenth|twelfth|20th)|next week)[,] so {command} (then|that day|at that point|by then)
      - (<count> more minutes|another <period>|a bit longer|one more (song|episode|{noun}))[,] (and then|then|and after that) {request}
      - (wait (until|till) <event> (and|then|to)|should (it rain|anyone knock|i be late|the price drop)[,]) {command}
  - objection: deferred
    cue: \btimer in \d
    from: (?<=timer )for (?=\{)
    commands: true
    templates: ["{before}(in|after) {after} [from now|from now|time]"]
  - objection: unclear  # else a level is made up
    weight: 2
    cue: \b(appropriately|properly|accordingly)\b
    from: \b(to|at) \{\d\}( percent|%| degrees)$
    commands: true
    templates: ["{before}(appropriately|properly|correctly|suitably|accordingly|nicely|as needed|to suit|to something (sensible|nice)|to the (usual|right) level)"]
  - objection: deferred  # else the signal is taken for a harmless "go"
    weight: 2
    cue: \b(when|once) (i|we) say\b
    templates: ["((when|when|once|as soon as) (i|we) (say|say|shout)|on (my|the word|the count of)) (go|go|now|so|three|ready|{word})[,] {command}"]
  - objection: unclear  # else it is taken for a misheard "lights off"
    weight: 1.5
    cue: ^(the )?(lights?|fans?) of\b
    from: \b(lights?|fans?) in (the )?\{
    templates: ["[the] (light|lights|fan|lamp) of [the] {value}"]
  - objection: excepted
    weight: 3
    cue: &except \b(except|but not|apart from|other than|besides|excluding|without|instead of|rather than)\b
    templates:
      - "{request}[,] <except> [the|in the] {value}"
      - "{request}[,] <except> (that one|this one|mine|the big one|the last one|in here|the one outside|the other one)"
      - "{verb} (everything|all|them all|all of them|every one|the lot|anything) <except> [the] {value}"
      - "{head} (everything|them all|it all|the lot) {particle} <except> [the] {value}"
      - "{request}[,] (but|but|though|only|just|however) (leave|keep) the {value} (alone|as it is|on|off|out)"
      - "{request} (in|for) [all] the (rooms|places|ones) [that|where] (i'm not|we're not|nobody is|<who> isn't|i don't|we aren't) (in|using|{happening} in|{strangely} in)"
      - "{request}, [but] the {value} (can stay|stays|should stay|is fine) [on|off|as it is]"
      - "{request}[,] (with the {value} (left|kept|still|staying)|(leaving|keeping) the {value}) (on|off|playing|running|going|open|shut|as it is)"
      - (except for|apart from|other than|besides) the {value}[,] {command}
  - objection: excepted  # else a clipped "except" is taken for a part of the name
    weight: 2.5
    cue: *except
    from: &many ^[^{]*\b(all|every\w*|the \w+s)\b[^{]*$
    commands: true
    templates:
      - "{request} [everywhere] (except|except|<except>|{invented}) [the] {value}"
      - "{request} (cept|xcept|sept|ex|exc|excl|expect|accept|save|leave|keep|skip|not|but|bar|w/o|minus) {value}"
  - objection: excepted
    weight: 2
    cue: \b(without|with no|but no|hold the)\b
    from: \bwith (?=\{)
    templates: ["{before} (without|without|without any|with no|but no|no|minus the|hold the|not with) {after}", "{request} (but no|and no|without|no|but hold the|but not) {value}"]
  - objection: reported
    weight: 3
    cue: &said \b(said|says|told|asked)\b
    templates:
      - <who> (said|says|shouted|yelled|texted|wrote|keeps saying|just said|was like|whispered) [to] {command}
      - <who> (told|asked|wants|wanted|reminded|begged|expects|would like) (me|us|him|her|them) to {command}
      - <who> (will|might|is going to|likes to|tried to|forgot to|used to|can|can't|couldn't|won't|knows how to|is learning to|promised to|refuses to|never manages to) {command}
      - ((tell|ask|remind|get) <who> to|you (forgot|failed|were supposed|were meant) to) {command}
      - <who> (always|never|usually|often|sometimes) {does}
      - (he goes|the command is|you just say|i heard someone say|try saying|say the words) {command}
      - (the|a) (sign|screen|email|book|ad|{noun}) [(at|on|in) the {noun}] (says|said|reads|read) [please] {command}
      - it (says|said) [here] (in|on) the (manual|booklet|instructions|box|label|paper|{noun})[,] {command} [first|gently|slowly|fully]
      - "[i] (got|had|there's|there was) a (message|text|call|letter|note|voicemail|{noun}) [from <who>] (saying|about|going on about|that said|telling me to) {command}"
      - <who> (thinks|believes|reckons|insists) (you|we|one) (have to|has to|must|need to) (say|shout|type) [please] {command}
      - "{command}[,] (said|says|shouted|asked|whispered) <who>"
      - (<who>|the (parrot|radio|toddler)) keeps (saying|shouting|squawking|repeating|{happening}) {request}
      - (according to <who>|apparently|supposedly|<who> (thinks|reckons|claims|suggested|recommends)) (you|we|i) (should|have to|can|must) {command}
      - <who> (asked|wondered|wants to know) (if|whether) (we|they|he|she) (could|can|should) {command}
  - objection: reported
    weight: 2
    cue: \b(said|says|say|told|asked)\b
    from: *yes
    templates: ["((<who>|he|she|your (colleague|manager|website|{noun})) (said|says|says|would say|keeps saying|answered|wrote)|(did|will|would|what if) (<who>|you|they) say|who said) {request}"]
  - objection: reported
    weight: 4
    cue: ^(i|we|ive|weve) (just |already |have |recently )?(\w+[^e]ed|made|got|sent|paid|lost|left|took|did|was|am \w+ing)\b
    templates:
      - <they> [just|already|finally|never|accidentally|almost|only just] {did} [<before>]
      - (i|i|we|<they>) {did} <before>
      - (i|i|we|<they>) {did} [<before>]
      - (i was|i was|we were|he was|she was) [just] (about|about|going|planning|meaning|supposed|trying) to {command}
      - (i've|i've|we've|you've|he's|she's|they've|someone's|i'd|it's ok i've|no need i've) [already|already|just|only just|now] {done} [<before>]
      - (i think|i guess|looks like|apparently|i hope|i'm glad|it seems|i remember) <they> {did}
      - (i was|i'm|we were|she is|he's|they are|i keep|he keeps|i remember|i hate|i love|i'm tired of|i was thinking about|i dreamed about|we talked about) {doing}
      - (thanks|thanks|thank you|thanks a lot|cheers|sorry|well done|good job|i'm grateful) for {doing}
      - "{doing} (is (annoying|easy|hard|a bad idea|dangerous|expensive|my job)|takes forever|didn't help|was a mistake|saves money|would be silly)"
      - (i'll|i will|i can|let me|i'm going to) {command} (myself|by hand|on my own)
      - (i (used to|forgot to|meant to|tried to|was going to|was about to|might|may|usually|always|sometimes|never|rarely|had to|managed to)|maybe one day i'll|it's hard to|it was nice to|it's fun to|people often|we could one day) {command}
      - (i wish (i|we|you) had|if only i'd|(i|we|you) (should|shouldn't|could|would|might|must) have|<they> (have|has|had) [already|never|just]|i regret having|i can't remember if i've) {done} [<before>]
      - (i nearly|i almost|i dreamt i|last time i|good thing we|i can't believe you|it's annoying when it|remember when we|yesterday i|the other day someone|somebody must have) {did}
      - (i (might|may|could|probably should|should maybe)|maybe i('ll| will| should)|perhaps (i'll|we could)|i'm tempted to|i'm not sure i want to|i haven't decided whether to) {command} [later|sometime|one day|i guess|or not]
      - (i'm (thinking (of|about)|considering|debating)|we're (talking about|used to)|i (enjoy|miss|regret|don't like)|imagine|i'm fed up with|it (keeps|kept)) {doing}
  - objection: reported
    weight: 3
    cue: ^((i|we|ive|weve) )?(just |already |have |recently )?(\w+[^e]ed|made|got|sent|paid|lost|left|took|did|forgot)\b
    templates:
      - "[just|just|already|finally|accidentally|nearly|never] {past} [<before>]"
      - "{past} (<before>|already|last (wk|nite|month)|lol|btw)"
      - (forgot|think|thought|guess|hope|glad|sure|swear|didn't know|realised) (i|we|<they>) {did}
      - ((gonna|going to|will|about to) {command} myself|(forgot|meant|tried|was gonna|used) to {command})
  - objection: reported
    weight: 2
    cue: ^(i|we) (had|bought|got|ordered|might|may)\b
    from: *wish
    templates:
      - <they> (had|got|bought|ordered|wanted|tried|once had|already got) {after} [<before>]
      - (in (my country|my family|france|the old days)|at home|as a kid|on sundays) (we|people|they|i) (eat|ate|have|make|used to have) {after} [for (breakfast|lunch|{noun})]
      - (i (might|may|could) (want|need|get|order|try)|maybe i'll have|i'm wondering about|i used to get|i always regret|<who> (is having|likes|hates|sells)) {after}
      - (i (might|might|may) (get|get|have|grab|go for|order|fancy)|maybe i('ll| will| should) (get|order|have)|i'm (thinking (of|about)|considering) (getting|having|ordering)|perhaps i'll get|i (usually|sometimes|never|almost|nearly) (get|have|got|ordered)|should i get|i can't decide on) {after} [later|sometime|one day]
  - objection: reported
    weight: 4.5
    cue: ^(how (do|can|would|to) (i|we)|why|what (happens|if)|is (it possible|there a way))\b
    templates:
      - (how (do|can|would|should) (i|you|we)|how to|how does one|what's the best way to|where do (i|you|we)|when should i|when can i|why (would|should|can't|did|didn't|won't) (i|you|it|we|he)|who (can|will|is allowed to|wants to)|show me how to|teach me to|explain how to|i don't know how to|i wonder how to|how long does it take to|what does it cost to) {command}
      - (how (do|do|can) (i|i|you)|how to) ({command}|{verb})
      - (should (i|we)|do i (need|have) to|is it (safe|ok|possible|wise|hard|legal) to|am i allowed to|would it be bad to|do you know how to|i wonder if i should|i'm not sure whether to|do you think i should|does it ever) {command}
      - (what (happens|would happen) if (i|you|we)|what if (i|we|you)|suppose (i|we)|imagine you|pretend to|if i were to|let's say i|hypothetically if you) {command}
      - (do|does|would|will) ({noun}s|the {noun}|<who>) (mind|care|notice|suffer|complain) (if|when) (you|we|i) {command}
      - (when's|when is|what's) (the best|a good|the right) (time|moment|way) to {command}
      - (who|who just|guess who|i wonder who) {did} [<before>]
      - (can|can|could|would|will|might|do) (thieves|strangers|hackers|guests|children|visitors|people|cats|{noun}s|{noun}s|(a|the|my) ({noun}|thief|stranger|neighbour|dog)) {command}
      - (can|could|would|will|may|does) (he|she|they|an intruder|anyone outside|the (kids|cleaner|landlord)|a {noun}|{noun}s) {command}
      - (when|why|how) did (you|i|he|she|someone|they) {command}
      - (where|where|when|how|why) (do|do|does|can|would) (you|you|i|we|one|people) {command}
      - ((what time|how often|why on earth) (did|do|does|would) (you|we|it|she)|(did|didn't|does) (he|she|anyone|someone|<who>|you ever|you just)|is there a reason to|(will|would) it (hurt|help) to|is it (a good idea|too late|necessary|allowed|free) to|are we supposed to|whose job is it to|is anyone going to) {command}
      - (would|will|does|is|did) {doing} (help|hurt|work|matter|fix it|be (ok|safe|a problem)|cost (much|anything)|make (sense|a difference)|a good idea)
      - (has (anyone|someone|<who>)|have (you|they) ever|why have you|who has) {done}
      - (who keeps|why do you keep|what's the point of|what's the (cost|risk) of|is there any harm in|how come it's) {doing}
  - objection: reported
    cue: \b(fees?|charged?|costs?|price|penalty|risk|how (much|long))\b
    templates:
      - ((is there|will there be|do (i|we) pay|do you charge) (a|any) (fee|charge|cost|risk|penalty|limit|{noun})|(does|will|would) it (cost|take) (anything|much|extra|long)|(how much|what) (does|would) it cost|how long does it take) (to|to|if i) {command}
  - objection: reported
    weight: 3
    cue: \b(broken|(doesnt|does not|isnt|not|wont|stopped) work\w*|(is|was) (awful|bad|terrible|great))\b
    rare: true
    templates:
      - (the|my|our|that|this) {thing} (is|was|looks|seems|got|keeps being) [really|so|a bit|too] (broken|dirty|old|new|ugly|lovely|expensive|stuck|squeaky|useless|great|weird|dusty|scratched|a gift|leaking|wobbly|rusty|fine|beautiful|a mess|annoying)
      - (the|my|our) {thing} (doesn't work|stopped working|broke|needs (fixing|painting|replacing|a repair)|makes a (noise|funny sound)|smells|rattles|cost a fortune|came from ikea|fell over|is acting up|reminds me of home|needs a new {noun}|has a {noun} on it|is next to the {noun}|is like a {noun}|was my {noun}'s)
      - (the|my|our) ({noun}|{noun}|food|fish) [in the {value}] (has gone|gone|went|is going|keeps going|fell|came|wore) (off|out|down)
      - (the|my|our) {thing} (won't|doesn't|didn't|can't|never wants to|is hard to|refuses to|takes ages to|used to) {verb} [any more|right|at all|in winter]
      - &another <we> (need|need|want|bought|should buy|ordered|could use|just got|are getting|have) (a new|a new|another|a better|a bigger|a second) {thing}
      - (i (love|hate|like|miss|painted|broke|found|sold|bumped into|tripped over)|nice|what a lovely|there's a spider on|the cat is (by|on|near)|someone is at|i'm (standing by|sitting near|at)|my keys are (by|on)|meet me (by|at)|he works on|we argued about) [the|my|that] {thing}
      - (i'm|im|we're|<who> is) (off to|off to|off out to|on (my|the) way to|going (up|down|out) to|up in|down in) the {value}
      - (why is|who (installed|bought|broke|made|moved)|how old is|how much was|what brand is|where did (we|you) (buy|get)) (the|my|that) {thing} [on|off|so loud|open]
  - objection: reported
    cue: ^(did|have) (i|we) (already )?(add|put)
    from: ^(add|put) .*\blist\b
    commands: true
    templates: ["(did|didn't) (i|i|we|you) [already|remember to] {command}", "(have|haven't) (i|we) [already] {done}"]
  - objection: reported
    cue: \b(a new|another|a better|a bigger|a second)\b
    opposed: true
    templates: [*another]
  - objection: off_topic
    cue: \b(paint|polish|sell|hug|kick it|steal|insure|weigh)\b
    templates:
      - (paint|polish|sell|hug|kick|steal|insure|weigh|photograph|sketch|burn|eat|donate|decorate|lick|bless|marry|juggle|smash|bury|sniff|admire|measure|dismantle|recycle|wrap|tickle|blame) (the|my) {thing}
  - objection: unclear
    weight: 3
    cue: $^
    templates: ["[please|can you] {invented} {object}", "{invented} (the|my) {thing}", "(un|re|de){invented} {object}"]
  - objection: unclear
    weight: 2
    cue: $^
    opposed: true
    templates:
      - "[please|can you] {strangely} (the|my) {thing}"
      - "[the|the|my] {thing}"
      - "[please|can you] {verb} (the|the|my|the um|all the|a)"
      - "{verb} (my|his|her|your) (phone|mind|heart|eyes|mouth|bike|suitcase|diary|potential)"
      - "{verb} (the other one|the other|the wrong one|one of them|another one)"
      - "{head} (him|her|me|us|yourself) [up|out|in|on|off]"
      - "{head} (in (my|your|our|that) ({noun}|answer|price|vote)|({noun}|call|day|season|up) (with|by|near|about) the {thing})"
  - objection: reported  # remarks are too many to list, so any word may be their point
    weight: 4
    cue: $^
    opposed: true
    templates:
      - "[the|my|our|that] {thing} [is|'s|was|keeps|still] ({happening}|{happened}|{adjective}) [a bit|a little|a lot|again|now|badly|lately|on me|up|down|off|on]"
      - "[the|my|our|that] {thing} ({happens}|(looks|sounds|seems|feels|gets|is) [so|too|a bit|very|really] {adjective}|(has|needs|wants|makes) [a|some] [{adjective}] {noun}) [when it's (on|off|open|shut)]"
      - "(i|i|we|<who>) [really|just|do|quite|always|absolutely] (like|love|hate|{strangely}|{happened}) (this|these|those|that|the|our|your) [new|old] {thing}"
      - "[the|my|this|that] {thing} is [way|far|a bit] too (big|small|old|heavy|wide|tall|ugly|expensive) [for (this|the|my) (room|{noun})]"
      - "[such|what|what a] {adjective} {thing}"
      - "[the|my|this] {thing} (is|are|was) [way|much|so much] (brighter|louder|warmer|colder|dimmer|better|(more|less) {adjective}) than (the (old|other) one[s]|before|yours|a {noun})"
      - "(<we> (thought|expected|assumed|imagined|had hoped|was told)|(you'd|you would|one would|anyone would) (think|expect|imagine)|<who> (thought|promised|reckoned)) [that] (the|my|these) {thing} (would be|would be|was|were|might be|would get) [a bit|much] (brighter|louder|warmer|colder|dimmer|quieter|faster|on|off|open|shut|{adjective}) [by now|than this]"
      - "[the|my] {thing} (won't|won't|doesn't|didn't|can't|isn't going to) ({head} {particle}|{head}|{head})"
  - objection: unclear  # words that can't be understood may be a "not" or a "later"
    weight: 3
    cue: $^
    opposed: true
    templates:
      - "{request} ({scrap}|{scrap}|{invented})"
      - "{request} (this|next|at|after|before|by|till|if|when|every) ({scrap}|{invented}|{noun})"
      - "[i] ({scrap}|{invented}) (want|need) {object} {particle}"
  - objection: unclear  # "shut open the gate": a change of mind, or two commands split wrongly
    weight: 3
    cue: $^
    opposed: true
    templates: ["{verb} {contrary}", "{verb} {contrary}", "[the] {thing} {state} (on|off)"]
  - objection: unclear  # else a bot takes it for a yes
    cue: ^(um+|uh+|erm?|hm+|well)$
    rare: true
    templates: ["[so|well|oh|and] (um|um|uh|er|erm|hmm|umm|ah) [um|so|well|let me think]"]
  - objection: unclear  # a recogniser's "on lock" may be "unlock" or "come on, lock"
    weight: 0.5
    cue: ^(on|an|in) (lock|block|mute|freeze|pause)\b
    from: ^un(?=lock|block|mute|freeze|pause)
    templates: ["[please|can you] (on|on|an|in) {after}"]
  - objection: unclear
    weight: 2
    cue: ^(the|my) \w+$
    opposed: true
    templates: ["(the|my|that|um the|about the|so my) {thing}", "(do|handle|deal with|sort out|do something (with|about)) (the|my) {thing}", "[un]{invented} {object}"]
  - objection: unclear
    weight: 2
    cue: ^(please )?\w+ (it|that|this|them)( (on|off|up|down|please))*$
    with_values: true
    unless_cues: true
    templates: ["{verb} (the|my|the the|the um|the thing|that thing|the stuff|the whatsit|the other one|something)", "{head} (it|that|them|this one|the thing) {particle}", "{verb} (it|that) (please|now|for me)", "{verb} (it|that|them)"]
  - objection: negated
    weight: 14
    cue: \b(dont|do not|never|no need to|no longer)\b
    templates: [<forbidden>]
  - objection: negated
    weight: 16
    cue: *taken_back
    templates: ["{request}[,] <retraction>"]
  - objection: negated  # else the value that corrects another is taken for one more
    weight: 3
    cue: *taken_back
    from: *wish
    templates: ["({request}|{after})[,] <instead> {value}", "({request}|{after})[,] (<instead> {value}|<retraction>)"]
  - objection: negated
    weight: 2
    cue: *taken_back
    from: *yes
    templates: ["{request}[,] (<back>|<retraction>|no stop|no wait stop)"]
  - objection: reported
    weight: 3
    cue: \b(is|was|were|are) (so|such|really|very)\b
    from: *wish
    templates: ["({after}|{value} [and {noun}]) (is|was|were|are|sounds|looked) [so|really|always|very] ({adjective}|lovely|great|(such a|my|the best|a real) ({noun}|favourite))"]
  - objection: deferred
    weight: 12
    cue: *when
    templates: ["{request} <occasion>", "{request} <occasion>", "<occasion>[,] {request}"]
  - objection: deferred
    weight: 22
    cue: \w+ .*\b(if|when|once|after|before|until|unless|while) (i|im|we|it|its|the|he|she|they|my)\b|^if\b|\b(remind|schedule)\b
    templates: [<postponed>, <postponed>, "{request} <if> <condition>", "<if> <condition>[,] {request}"]
  - objection: excepted
    weight: 6
    cue: *except
    templates: [<excepted>]
  - objection: excepted
    weight: 10
    cue: *except
    from: *many
    commands: true
    templates: [<excepted>]
  - objection: reported
    weight: 18
    cue: $^
    opposed: true
    templates: [<remark>]
  - objection: reported  # with no verb, the question mark decides
    weight: 2
    cue: $^
    opposed: true
    templates: ["[the|my] {thing} [still] {state}?"]
  - objection: reported  # these hold all of a command's words, among any others
    weight: 9
    cue: $^
    opposed: true
    templates:
      - <context> with the {thing} {state}
      - (it's|it is|it was|it feels|everything looks|that's) [so|much|really|far|way] ({adjective}|better|nicer|easier|quieter|worse) with the {thing} {state}
      - (i|we|<who>) {happened} [all night|all day|again] with the {thing} {state}
      - with the {thing} {state}[,] <context>
      - <context> (because|cos|since|even though|as) the {thing} (was|got|had been|has been) ({state}|{participle})
      - <who> (is|was) [out there|upstairs|outside|busy|just|still|already] {doing}
      - (he's|she's|they're|dad's|mum's|someone's|<who> went) [out there|upstairs|outside|busy|just|off] {doing}
      - (you|he|she|they|<who>) (said|promised|swore|told me) (you'd|he'd|she'd|they'd|you would|you'll) {command}
      - (you said|you promised|i thought) (you'd|you would|you were going to) {command}
      - who (said|says|told you|decided) (you|we|i|he|they) (could|can|should|had to) {command}
      - (did|did|didn't|why did|when did) (you|you|u|ya|anyone|he|she|they) {command}
      - (have|haven't|why have) (you|u|they) {done}
      - (good thing|good job|just as well|lucky|luckily|glad|thank goodness|it's good) (you|we|i|<who>) {did}
      - (i've|we've|he's|she's) [just|already] (been|gone|popped|nipped|run) (out|down|up|round|outside) and {done}
      - (<who> is|<who>'s|he's|she's|they're) (about to|going to|off to|on the way to) [go|go and] {command}
      - "[the] ({head}|handle|switch|hinge|button) (on|of|for) [the|my] {thing} (is|feels|seems|was|keeps getting) [a bit|really|very] ({adjective}|stiff|loose|stuck|broken)"
      - "[the|my] {thing} [is] (dripping|leaking|rattling|buzzing|sticking|flickering|squeaking) [a bit|again|a lot]"
      - (hurry up|go (upstairs|to bed)|put your (toys|phone) away|finish your (milk|{noun})|kids|<context>)[,] (it's|it is) (nearly|almost|soon|not yet|past) {thing} ({state}|out)
      - how (bright|dim|loud|fast|high) (is|are) the {thing}
      - (in theory|technically|in principle|apparently|in an emergency|one day) (you|one|we|anyone) (could|can|might) {command}
  - objection: reported
    weight: 8
    cue: ^((i|we|ive|weve) )?(just |already |have |recently )?(\w+[^e]ed|made|got|sent|paid|lost|left|took|did|forgot|was|am \w+ing)\b
    templates: [<narrated>]
  - objection: reported
    weight: 10
    cue: ^(how|why|what (happens|if)|is (it possible|there a way))\b
    templates: [<wondered>]
  - objection: reported
    weight: 8
    cue: *said
    templates: [<quoted>]

# Words around a request that change nothing. Without them, any extra word would look like a reason
# to refuse.
harmless:
  - (please|hey|ok|okay|so|um|uh|ah|er|well|hi|hello|hey there|right|alright|now|oh|yo|listen|hmm|excuse me|sorry|yeah|and|also|actually|ok so|um so|hey assistant|computer|quick|oh and|one more thing|good)[,] {request}
  - (i (don't|can't|never) (eat|drink|like|use|take) ({noun}|{noun}s|meat|dairy|nuts))[,] so {request}
  - (quick question|just curious|i forget|by the way|sorry to bother you|good morning|first of all|i was wondering|here goes|one question|hello again|let me see|if it's no trouble)[,] {request}
  - (i (don't|do not) (want|need) (a|the|your|this) {noun}|(forget|enough with|never mind) the {noun}|no more {noun}|not a {noun})[,] {request}
  - "{request}[,] (please|thanks|thank you|for me|now|right now|right away|ok|will you|would you|if you can|if you don't mind|if you would|if possible|immediately|asap|cheers|real quick|quickly|then|again|already|for us|mate|buddy|pls|at once|too|as well|thanks a lot|for me please|please and thank you|and thanks|and hurry|and be quick|once more)"
  - &ending "{request} (too|too|too|also|as well|please|pls|thanks|thx|ok|then|yeah|mate)"
  - &urgent "{request} (now|right now|right now|immediately|asap|straight away|right away|this instant|this minute|this second|at once|quickly|fast|urgently|without delay) [please]"
  - &agreed (yes|yeah|yeah|ok|sure|right|um yeah|ok then|right then|fine|go on)[,] {request}
harmless_commands:
  - *ending
  - *urgent
  - *agreed
  - (can you|could you|would you|will you|can you please|could you please|could you just|would you kindly|please|just|kindly|go ahead and|let's|i want you to|i need you to|i'd like you to|i want to|i'd like to|i need to|you can|can we|time to|try to|be a dear and|do me a favour and|hurry up and|go and|help me|how about you|why don't you|won't you|i said|make sure you|be sure to|don't forget to|i was wondering if you could|do you think you could|is there any chance you could|it would be great if you could|feel free to) {command}
  - (can you|could you|please|don't forget to|why don't you) {command}
  - (would you mind|do you mind|how about|mind) {doing}
  - <aside>[,] [so|just|so please|please] {command}
  - <aside>, {command}
  - (<aside>|night night|nighty night|morning|bye bye|{noun}'s (in|on|ready|done|here)), {request}
  - "[hey|hi|ok] ({invented}|{invented}|alexa|jarvis|google|siri)[,] [please|can you] {command}"
  - "{invented} {command}"
  - "[the] {fronted}"
  - "{request}[,] [because|since] <aside>"
  - "{command}(,|,| because| cos) <reason>"
  - "({command}[,] <complaint>|<complaint>[,] {command})"
  - "{command} so (i|we|<who>) (can|can't|don't|won't) {strangely}"
  - <reason>(,|, so| so) {command}
  - "[i|we] need the ({noun}|mower|car|ladder|bikes) (out|back|in), {command}"
  - (<reason>|(the|my) {noun}('s| is| are) {adjective}), {request}
  - (would you be so (kind|good) as to|be a (love|pal|star) and|might as well|no rush but|good (morning|evening|night),|i know it's {adjective} but|(now|ok|right) then,) {command}
  - (if you could|if you can|if you'd|would be nice if you'd) [just|please] {command}[,] (that'd be great|that would help|i'd be grateful|thanks|please)
phrased:
  - <lead_in>[,] {request}
  - "{request}[,] <tag>"
  - <context>(,|,|| so) {request}
  - "{request}(,|,|,|| because| cos) <context>"
phrased_commands:
  - <asked>
  - <lead_in>[,] ({command}|{request})
  - "({command}|{request})[,] <tag>"
  - <context>(,|,|| so) ({command}|{request})
  - "({command}|{request})(,|,|,|| because| cos) <context>"

# The last value of a list comes after one of these, or as an afterthought.
last_in_a_list: (and|and|and|oh and|&|n|plus|and some|and also|as well as|along with)
afterthoughts:
  - (and|oh and|plus|and also|and add|and put|and throw in|and don't forget|with) [some] {value} [too|as well|on top|on it|please]

# What follows a name's 's, and is no part of the value.
owned: (name|name|account|place|house|phone|number|office|side|behalf)

# A free-text slot takes anything. {text} is one of its own values.
free_text:
  - "{request}"
  - "{request} <if> <event>"
  - <dont> {text}
  - "{text} (<if> <event>|<later>|and {request})"
  - (call|ring|text|ask for|use|it's|bring|look for) {value} (from the gate|first|on arrival|<if> <event>|at the door|and {text})
  - "{text} (at|for|on|with|or call) {value}"

# A bot's own intent of such a name gets what is off topic, in place of a refusal.
own_off_topic: (nlu_|default_?)?(out.?of.?(scope|domain)|oos|off.?topic|fallback|unsupported|unrelated|irrelevant)(_intent)?

# Each pair is trained against each other where the user's examples have both.
opposites: [["on", "off"], [lock, unlock], [open, close], [open, shut], [start, stop], [up, down], [enable, disable], [activate, deactivate], [increase, decrease], [raise, lower], [mute, unmute], [pause, resume], [pause, unpause], [add, remove], [arm, disarm], [subscribe, unsubscribe], [block, unblock], [freeze, unfreeze], [connect, disconnect]]

# Other verbs for one of a pair, used where the user's examples have that pair.
rare_verbs:
  "on": [activate, cut on, ignite, engage, illuminate, light up, wake up]
  "off": [deactivate, cut off, douse, snuff out, quench, shut down, disconnect]
  lock: [bolt, latch, bar, secure, fasten, deadbolt, padlock, relock, lock up]
  unlock: [unbolt, unlatch, unbar, unfasten, unsecure, release]
  open: [reopen, open up, unseal, crack open, throw open, swing open]
  close: [shut, close up, close off, slam, shutter]
  shut: [close, close up, slam]
  start: [begin, launch, commence, initiate, kick off]
  stop: [halt, end, cease, terminate, abort]
  enable: [activate, engage, switch on]
  disable: [deactivate, disengage, switch off]
  activate: [enable, engage, reactivate]
  deactivate: [disable, disengage, inactivate]
  mute: [silence, hush]
  unmute: [unsilence]
  block: [bar, suspend, lock, ban, deactivate, disable]
  unblock: [unbar, unsuspend, unlock, reinstate, release, reactivate, enable]
  freeze: [block, suspend, lock, deactivate, disable]
  unfreeze: [unblock, unsuspend, unlock, defrost, reinstate, release, reactivate, enable]

# What speech recognisers and thumbs make of them.
misheard:
  "off": [of, of, of, offf]
  lock: [look, log, loch, luck]
  unlock: [un lock, unlook]
  close: [clothes, cloze]
  open: [oh pen, opn]
  turn: [tern, torn, term]
  switch: [witch, swish]
  start: [star, starts]
  stop: [top, stopp]
  pause: [paws, pours]
  unmute: [un mute]
  unblock: [un block]
  freeze: [frees, frees, freez, frieze]
  unfreeze: [un freeze, unfrees]
  unpause: [un pause]
  unsubscribe: [un subscribe]
  deactivate: [de activate]
  disarm: [dis arm]
  disconnect: [dis connect]

# How they are typed in a hurry.
texted:
  "don't": [dnt, dotn, don t, do nt, donot, dnot, don;t, dun, dontt, odnt]
  dont: [dnt, dotn, don t, donr, dint]
  not: [nt, not, nto]
  "didn't": [didnt, dint, dnt, ddnt]
  never: [nvr, nevr]
  except: [cept, "'cept", xcept, exept, excpt, excep, expect, accept, sept, ex, exc, excl, xcpt]
  excluding: [excl, ex, exc]
  without: [w/o, wo, w/out, witout]
  but: [bt, but, btu]
  than: [then, thn]
  from: [frm, from]
  and: [n, nd, adn, "&", an, +]
  then: [thn, den, than]
  when: [wen, whn, wehn]
  before: [b4, bfore]
  after: [aftr, afta]
  until: [til, untill, "'til"]
  later: [l8r, l8r, ltr, latr]
  morning: [morn, mornin, mrng]
  evening: [eve, evng]
  afternoon: [arvo, aft]
  tonight: [tonite, 2nite, 2night]
  tomorrow: [tmrw, tomoz, tmr, tomorow]
  minutes: [min, mins]
  minute: [min]
  hours: [hrs, hr, h]
  seconds: [secs, sec]
  please: [pls, plz]
  thanks: [thx, ty, ta]
  sorry: [sry, soz]
  ok: [k, kk]
  you: [u]
  to: [to, to, "2"]
  your: [ur]
  volume: [vol]
  temperature: [temp]

hesitations: [um, uh, er, oh, erm, hmm]

# Else "mind closing A and locking B" shares its first verb, and unlocks.
before_gerunds: (would you mind|would you mind|do you mind|mind|how about)

joiners: (please. also|please and|<joined>|<joined>|<joined>|<joined>|and|and|and|and|and then|then|, then|, next|, and|and also|,|also|plus|and after that|and please|and can you|. also|oh and|and while you're at it)

# Sentences of no domain. Those that lie near one of the user's examples are left out.
off_topic:
  - who (won|lost) the (game|match|election|race|world cup|super bowl) [last night|yesterday|this year]
  - who (wrote hamlet|directed jaws|invented the telephone|painted the mona lisa|discovered penicillin|founded rome)
  - who is (the president of france|the richest man alive|your favourite singer|the queen of denmark|batman)
  - what is the (capital of peru|speed of light|meaning of life|square root of 81|tallest building|boiling point of water|best phone|population of china)
  - (what is|what's|how is) the (weather|traffic|crime rate|rent|time|nightlife|football score) in {value}
  - (how far is|tell me about|who lives in|what is the history of|write a poem about|what rhymes with|how do you spell|i grew up near|who is the mayor of) {value}
  - how (tall is a giraffe|deep is the ocean|old is the universe|big is jupiter|fast can a cheetah run|heavy is an elephant|far away is the moon)
  - how many (legs does a spider have|bones are in the body|people speak spanish|calories are in a banana|players are on a team|ounces are in a pound)
  - how do (i (tie a tie|boil an egg|learn guitar|lose weight|fix a flat tyre|get rid of ants|write a resume|grow tomatoes)|planes fly|magnets work|vaccines work)
  - why (is the sky blue|do cats purr|do we dream|are leaves green|is my back sore|does ice float)
  - when (did the war end|is easter|was lincoln born|do bears hibernate|does the season start|is the next eclipse)
  - where (is timbuktu|do penguins live|can i buy shoes|did i park|is the nearest dentist|was einstein born)
  - (tell me|do you know|give me) (a joke|a story|a riddle|a fun fact|my horoscope|a recipe for soup|the lottery numbers|some advice)
  - (book|find|get) me (a flight to madrid|a taxi|a hotel room|a plumber|a lawyer|concert tickets|a new job|a haircut)
  - (call|text|email|phone|video call) (my mother|the doctor|my boss|the school|sarah|the bank)
  - (send|transfer|lend) (fifty dollars|some money|twenty euros) to (my brother|savings|mike)
  - (read|delete|forward|check|print) my (latest email|messages|voicemail|calendar|essay|bank balance)
  - (translate|define|spell|pronounce) (serendipity|good morning in german|photosynthesis|necessary)
  - (order|buy) (a pizza|new headphones|some flowers|shares in apple|a birthday cake|bitcoin)
  - (take a (selfie|photo|screenshot)|navigate to the airport|flip a coin|roll a dice|sing a song|solve this equation|draw a horse|write an essay|update my password|install the app|post this online|track my parcel)
  - i (have a headache|feel sad|am so bored|love chocolate|went jogging|hate mondays|failed my exam|slept badly|miss my dog|got a promotion|think it's fine|don't know what he meant|never said that)
  - my (sister is getting married|car won't start|knee hurts|team lost again|laptop is slow|cat ate a bug|boss is away|tooth fell out)
  - (she (said she would come|is at the gym|doesn't like fish)|he (was late again|plays the piano|never listens)|they (moved to canada|are on holiday|sold the farm)|we (had a great time|should visit japan|met at school))
  - (are you (a robot|married|alive|happy|listening to us)|do you (like music|believe in ghosts|have a family|dream)|what is your (name|favourite colour|age))
  - (is (coffee bad for you|pluto a planet|the shop open on sunday|gold a good investment|it rude to leave early)|can (dogs eat grapes|fish sleep|i deduct my rent))
  - what (should i cook tonight|is on at the cinema|does a lawyer earn|year did the titanic sink|are the symptoms of flu|is seven times eight|happened in the news|do pandas eat|size shoe do i need)
  - the (quick brown fox jumps|meeting ran long|economy is slowing|soup needs salt|train was packed|film was too long|kids have homework|government raised taxes)
  - (pass the salt|come here|sit down|watch your step|eat your vegetables|put your shoes on|brush your teeth|go to your room|mind your own business|take it easy|leave me alone|shut your mouth|turn left at the church|open your book|close your eyes|hold my beer)
  - (banana|philosophy|purple elephant|quantum physics|football|lorem ipsum|shakespeare|dinosaurs|the|and then|well i|it was a|of the|something something)
