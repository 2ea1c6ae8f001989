# Many ways to say one thing, for the rules of these names in counterexamples.yaml, which explains
# the fields. A language model wrote them. Each line is one choice.
# With only a few stiff wordings, the network learns those and acts on every other.

# A reason for a command, before or after it.
context: |
  the baby just (nodded off|dozed off|dropped off)
  i've got my hands in the dough
  i'm (elbow|wrist) deep in dishwater
  the (cat|kitten) is asleep on my lap
  my knee is playing up
  we're (heading|nipping|popping) out
  i'm up a (ladder|stepladder)
  i'm already in my (pyjamas|pajamas|nightie)
  (dinner's|supper's|lunch is) on the table
  my nails are still (wet|tacky|drying)
  i'm on crutches
  we've got (company|visitors|guests)
  the twins are in (the tub|the bath)
  i've got a (splitting|banging|pounding) headache
  my arms are full of laundry
  i'm (knackered|shattered|wiped out)
  grandpa is dozing in his chair
  the puppy is going bananas
  i'm halfway up the stairs
  it's (chucking|bucketing|pelting) down outside
  there's a storm rolling in
  i'm feeding the little one
  my back has gone again
  we're all snuggled up
  i'm feeling (lazy|lousy|rough|crook)
  the in laws are on their way
  i'm covered in (paint|flour|mud|glitter)
  this sofa has swallowed me
  the kids are doing homework
  i'm trying to (concentrate|focus|think)
  my phone's nearly dead
  the (taxi|cab|uber) is outside
  i'm running (late|behind)
  we are having a small function at home
  my glasses are upstairs
  i've just stepped out of the shower
  the house is a (tip|mess|madhouse)
  i'm wrestling a toddler into a snowsuit
  the risotto needs constant stirring
  i've come down with (a cold|the flu|something)
  the neighbours are round
  i'm eight months pregnant
  it's my turn to cook
  we're playing (charades|scrabble|monopoly)
  i'm mid (nappy|diaper) change
  the (plumber|electrician|sparky) is here
  my hip's giving me grief
  i've a (mountain|heap|stack) of ironing
  the wee one is teething
  i'm out in the (garden|yard|shed)
  we're firing up the barbie
  the mozzies are terrible
  i am making (chapatis|rotis|dosas)
  my mother in law is staying with us
  sure i'm (wrecked|banjaxed)
  the lads are over
  i'm (dead|super|well) comfy here
  my feet are killing me
  the dog has me pinned
  i'm carrying the (groceries|shopping)
  i've got a face mask on
  we're wrapping (presents|gifts)
  it's blowing a gale
  the snow's really coming down
  i'm counting stitches
  my wrist is in a (cast|splint|brace)
  i'm stuck under a sleeping child
  the (hamster's|rabbit's|gerbil's) escaped again
  i'm rubbish with technology
  the app keeps (crashing|freezing)
  i've lost my voice a bit
  we're in the middle of a (jigsaw|puzzle)
  i'm (revising|studying|cramming) for exams
  my hair is full of dye
  it's pure (chaos|bedlam|mayhem) in here
  the removal men have arrived
  i'm on my hands and knees scrubbing
  we're having a (sleepover|picnic|get together)
  i've got a migraine coming on
  my husband's snoring away
  the wife's having a lie down
  i'm up to my (eyes|ears|neck) in paperwork
  the pasta's boiling over
  i'm soaking in the bath
  there's a chicken to carve
  my fingers are all (sticky|greasy|gooey)
  i'm home alone
  the (babysitter|nanny|au pair) just got here
  we're off to the (beach|park|footy)
  i'm doing my (stretches|physio|yoga)
  my ankle's all swollen
  i've got raw meat on my hands
  the baby has colic
  we're packing for a trip
  i'm (absolutely|completely) soaked
  the school bus is coming
  i'm (braiding|plaiting) my daughter's hair
  it's a long way from the couch
  my arthritis is bad
  i'm getting on a bit
  the (grandkids|grandchildren) are visiting
  we're celebrating
  i'm in a boss fight
  my roommate is (crashed out|napping)
  i'm lowkey exhausted
  my brain is (fried|mush)
  i'm hungover as anything
  the pollen is (brutal|awful)
  we've just got back from camping
  i'm at a really good chapter
  the parrot's getting (cranky|grumpy)
  i'm bathing the dog
  the cake's at a tricky stage
  we're short on time
  money's (a bit|pretty) tight
  the bills are through the roof
  i'm watching the pennies
  we're saving for a (wedding|holiday|deposit)
  i'm in the checkout (queue|line)
  my trolley's overflowing
  the shop is (packed|heaving|rammed)
  i'm juggling three bags
  the sale is nearly over
  i'm on a budget
  my wallet's in my other coat
  i'm at the (chemist|pharmacy|butcher's)
  i'm (driving|behind the wheel)
  traffic is (crawling|a nightmare|backed up)
  we're about to board
  my train's delayed
  i'm in the airport security line
  the signal's patchy out here
  i'm (abroad|overseas|out of town)
  i am out of station
  we're stuck on the (motorway|freeway|highway)
  i'm lugging a (suitcase|backpack)
  the jet lag is hitting hard
  we've only just landed
  i'm on the (ferry|coach|tram)
  i'm (swamped|slammed|flat out) at work
  i've got back to back meetings
  my boss is on the other line
  there's a deadline looming
  i'm working from home
  a (client|customer) just walked in
  i'm marking (essays|exams)
  my inbox is exploding
  i'm fresh off a double shift
  the interview's about to begin
  i'm in my wheelchair
  we've got the (builders|decorators) in
  the floor's freshly mopped
  i'm holding up a shelf
  there's lego all over the carpet
  i'm tangled in a duvet cover
  my tea's just poured
  we're sitting down to (eat|supper|lunch)
  the whole family's here
  i'm (weeding|potting seedlings|pruning the roses)
  i've got my (wellies|gumboots) on
  the chickens are loose
  it's lambing season
  i'm under the car
  my gloves are (filthy|oily)
  i'm (chopping|dicing|peeling) onions
  the jam's nearly at setting point
  i'm feeling a bit (dizzy|woozy|queasy)
  my son has a (fever|temperature)
  the little fella's worn out
  bub's finally asleep
  the bairns are in bed
  i'm rocking the (pram|cradle|stroller)
  we're potty training
  it's been one of those days
  i'm a creature of habit
  i'm (fussy|particular) like that
  my memory's like a sieve
  it's driving me (nuts|up the wall|spare)
  it helps me (relax|unwind|settle)
  i'll (sleep|feel) better that way
  it's for my (nan|gran|grandma)
  you're quicker than me
  you're my only hope
  i'm all thumbs
  i have pain in my leg
  i am very much tired
  my child he is sleeping
  we have guests in the house
  i am new in this apartment
  omw to the gym
  kinda busy here
  hands full
  long day
  bit of a rush on
  (dog|cat) on my legs
  kids everywhere
  the fireworks have the dog in a state
  i'm practising my speech
  we're taking a family photo
  i'm sewing on a button
  the (realtor|estate agent) is showing people round
  i'm meditating
  my leg's gone to sleep
  i'm recovering from surgery
  we've a houseful
  i'm (wrapped up|bundled up) like a burrito
  the match has gone to penalties
  i'm (shaving|brushing my teeth|doing my makeup)
  there's soap in my eyes
  it's monsoon season
  the pooja is starting
  we're breaking our fast
  i'm dishing up
  the (movie|film) is getting good
  i'm hunting for my keys
  my sister's just pulled up
  i'm out walking the dog
  the place is empty
  i'm rummaging in the (loft|attic)
  my eyes are getting heavy
  i'm icing (cupcakes|biscuits)
  we're house sitting
  i'm still half asleep
  the toddler's having a (meltdown|tantrum)
  i'm sorting the recycling
  there's a (wasp|hornet) about
  i'm out of breath
  my shoulder's seized up
  the rent's gone up again
  we're moving house
  i'm doing my taxes
  the (vet|dentist|doctor) is expecting us
  i'm in the waiting room
  my slippers have gone missing
  i've got pins and needles
  the thunder's getting closer
  i can't reach from here
  nobody's (home|in|around)
  i never remember how
  there's no one upstairs
  i'm not feeling (great|well|myself)
  the baby won't settle
  i don't want to get up
  i can't be (bothered|arsed|fussed)
  i haven't got a free hand
  my legs won't carry me
  i can't find my (phone|specs|glasses)
  we're not made of money
  i've no energy left
  nobody else will do it
  the kids never listen
  i can't leave the stove
  i'm not (dressed|decent)
  the cat won't (budge|shift)
  i didn't sleep a wink
  i don't trust my memory
  there's no way i'm moving
  i can't (work out|figure out) the app
  my husband never (remembers|bothers)
  i'm no good with (gadgets|computers)
  the website won't load
  i can't type with these gloves on
  we haven't got long
  i'm nowhere near the house
  none of us can be bothered
  i can't put the baby down
  gran can't manage the stairs
  i'm not as young as i was
  my knees aren't what they were
  the dog won't stop (whining|pacing)
  i don't know where the button is
  no one's (listening to|helping) me
  i can't think straight
  i've not sat down once
  this rain isn't letting up
  we don't want to be late
  i can't take my eyes off the kids
  i'm not very (techy|handy)
  my phone has no (charge|battery)
  i ain't getting out of this chair
  nothing's going right for me
  i won't hear the end of it otherwise
  i couldn't be more tired
  i'm not supposed to (bend|lift anything)
  the doctor says i mustn't stand
  i haven't had my (coffee|chai|cuppa) yet
  this pot won't stir itself
  i can't get off this call
  my boss doesn't do breaks
  the meeting's never going to end
  i'm not at my (desk|computer)
  there's no wifi on this train
  the bus hasn't turned up
  we can't miss this flight
  i don't speak the language here
  the queue isn't moving
  i can't let go of the (trolley|pushchair|leash)
  i didn't bring my laptop
  i've never been so busy
  my daughter can't (sleep|drop off)
  teenagers never lift a finger
  my flatmate's no help
  neither of us wants to move
  i can't keep my eyes open
  i don't have my contacts in
  my hands aren't clean
  the varnish isn't dry
  i can't stop (sneezing|coughing|yawning)
  we've no babysitter
  dad's not great on his feet
  mum doesn't do apps
  i'm not one for fiddling with menus
  i don't fancy the walk
  there's not a soul about
  i cannot come downstairs
  i am not keeping well
  i no have free hands
  i am not knowing these settings
  cant move rn
  dont feel like standing
  no spoons left
  not my best day
  i cannae get up
  i'm not able for the stairs
  you can never be too careful
  i don't like taking chances
  i wouldn't know where to start
  it's not like i can reach
  this headache won't (shift|quit)
  the toddler won't let go of me
  i can't put weight on my foot
  we never get a moment's peace
  i haven't (a clue|the foggiest) how it works
  i'm in no fit state
  money doesn't grow on trees
  the neighbours aren't (happy|thrilled)
  nobody wants to leave the table
  i can't lose my place in this recipe
  i don't want to wake the baby
  the guests haven't left yet
  i'm not wearing shoes
  i can't abandon my team
  there's no room to get past the boxes
  i shouldn't be on my feet
  the puppy isn't house trained
  i've had nothing to eat
  my partner isn't back yet
  i can't hold this much longer
  it's (nearly|almost|gone) midnight
  i've got an early start tomorrow
  it's a school night
  i've been up since (five|four|dawn)
  it's (sunday|saturday) after all
  my exam is on (monday|thursday)
  we got in at two last night
  it's way past bedtime
  today's been (mental|hectic|a slog)
  it's my birthday today
  i ran a (marathon|triathlon) yesterday
  it's already (seven|half eight|ten o'clock)
  i'm on nights this week
  we've been painting all (day|afternoon)
  my flight's at six and i'm still packing
  it's (bin|trash|laundry) day
  the report's due friday
  i've been on hold for an hour
  it's three in the morning
  i twisted my ankle on tuesday
  we only moved in last (week|month)
  it's (christmas|new year's) eve
  i'm wiped this arvo
  tomorrow's a big day
  the baby woke every hour last night
  it's my day off
  payday is a week away
  i've been driving since noon
  this morning has been a circus
  it's (nap|bath|story) time
  i'm hosting tonight and i'm way behind
  the wedding's this weekend
  mondays always flatten me
  it's rush hour
  i'm twenty minutes late already
  we've been queuing since nine
  (diwali|eid|easter) is next week
  it's a bank holiday
  my shift started at six
  i had my jab this morning
  it's our anniversary tonight
  the kids are off school till (monday|september)
  i've had this cough since the weekend
  i only get ten minutes for lunch
  it's friday and i'm beat
  my (wife|husband|partner) asked me to ask you
  mum said it's a good idea
  the doctor told me to rest
  the kids tracked mud everywhere
  dad wandered off with my phone
  my sister says you're good at this
  the landlord (rang|texted) about it
  someone spilled juice all over me
  grandma asked nicely
  the dog (chewed|ate) my charger
  my son hid my glasses
  the neighbour (popped by|came round) with a cake
  my boss dumped a project on me
  the physio said to keep my leg up
  my brother (nicked|pinched|borrowed) my tablet
  the forecast said (rain|snow|storms)
  my roommate left in a hurry
  the midwife told me to take it easy
  the cat knocked over a plant
  my daughter just reminded me
  the (pilot|conductor) announced a delay
  somebody parked across our drive
  the teacher sent home a pile of worksheets
  my mate reckons you can handle it
  the baby (threw up|spat up) on me
  auntie brought the whole clan
  my accountant recommended it
  (hubby|my fella) took the car
  the missus says it's urgent
  our toddler drew on the wall
  papa has gone to the market
  my (colleague|coworker) called in sick
  the vet said she needs watching
  the boys built a fort around me
  granny fell asleep on my shoulder
  my (niece|granddaughter) painted my nails
  the driver says we're nearly there
  everyone voted for it
  the cashier told me about this app
  my friend just texted that she's close
  the coach ran us ragged
  my grandson showed me this trick
  the movers stacked boxes everywhere
  mom put me in charge
  the nurse said to stay put
  i'm (defrosting|clearing out) the freezer
  we're (carving pumpkins|decorating the tree)
  my (sciatica|gout|vertigo) has flared up
  i'm (nursing|burping) the newborn
  the (gravy|custard) needs whisking
  i'm (assembling|battling) a flat pack wardrobe
  i can't (kneel|stretch|crouch) like i used to
  there's nobody to (help|lend a hand)
  my (crutches|walking sticks) aren't within reach
  i don't get on with (touchscreens|tiny buttons)
  my (uncle|cousin) turned up unannounced
  i've been (baking|cleaning) since breakfast

# Harmless words before a command.
lead_in: |
  (ok|okay) so
  right then
  (alright|righto|rightio)
  well now
  (um|uh|erm)
  oh and
  (hey|hi|hello) there
  good (morning|evening|afternoon)
  yo
  oi
  psst
  ahem
  listen [up]
  (look here|see here)
  (excuse|pardon) me
  sorry to (bother|trouble|pester) you
  apologies for the (interruption|intrusion)
  (btw|by the way)
  before i forget
  while i (remember|think of it)
  while you're at it
  that reminds me
  come to think of it
  (anyway|anyhoo|anyways)
  first things first
  one (more|last) thing
  quick (favour|favor|one)
  here's the (thing|deal|plan)
  tell you what
  you know what
  do (me|us) a favour and
  be a (dear|love|pal) and
  go ahead and
  for (goodness|heaven's|pete's) sake
  for crying out loud
  oh come on
  ugh
  (jeez|sheesh|good grief)
  for the (last|hundredth|umpteenth) time
  i said
  i repeat
  once again
  how many times do i have to say it
  i won't ask twice
  don't just (sit|stand) there
  no offence but
  not to (nag|be a pain) but
  not being funny but
  i don't mean to be bossy but
  (hate to|sorry to) ask but
  i know (it's a pain|it's a drag) but
  if you'd be so (kind|good)
  if it's not too much (trouble|bother)
  if i may
  if you're listening
  in case you didn't hear me
  without further ado
  no ifs or buts
  no messing about now
  don't be (shy|bashful)
  no two ways about it
  whatever else you do
  at the end of the day
  when all's said and done
  (long story short|in short)
  now then
  time to get to work
  g'day
  (howdy|howdy partner)
  (hiya|heya)
  what's the craic
  top of the morning
  namaste
  (arre|arrey) yaar
  achha listen
  do one thing
  kindly
  ah sure look
  c'mere to me
  ah go on
  och
  ey up
  now see here
  (crikey|strewth|blimey)
  oh (shoot|crumbs|darn)
  (whoops|oops) almost forgot
  dear assistant
  hello sir or madam
  greetings
  (sup|wassup)
  ayo
  (bruh|bruv)
  ok real talk
  ngl i need this
  so like
  so yeah um
  (basically|essentially)
  (honestly|seriously) now
  let's see
  hmm okay
  knock knock
  earth to assistant
  wakey wakey
  you there
  (anybody|anyone) home
  (attention please|your attention please)
  heads up
  it's me again
  guess what
  new (task|job) for you
  your mission is simple
  (next up|up next)
  moving on
  to (start|begin) with
  last but not least
  on that note
  speaking of which
  in that case
  with that said
  all things considered
  just to be (safe|on the safe side)
  as (usual|always|per usual)
  same old story
  you know the (drill|routine)
  make yourself useful and
  do the honours and
  humour me and
  help me out here
  (work|do) your magic and
  hurry up and
  get a move on and
  quit (stalling|dawdling) and
  stop faffing and
  shake a leg and
  look sharp and
  hop to it and
  (pls|plz) just
  pretty please with a cherry on top
  with all due respect
  forgive my (manners|bluntness)
  beg your pardon
  sorry for my english
  please i beg
  one (small request|tiny request)
  got a little job for you
  hope you're (well|doing good)
  thanks for that, now
  (great|perfect|lovely), next
  cool cool
  alrighty then
  (okey dokey|okie doke)
  here goes
  here we go again
  right you are, now
  say
  i say
  my good (man|fellow)
  listen (pet|hen|sunshine)
  hey (buddy|bud|champ)
  ok (genius|smarty pants)
  oh for the love of god
  mother of mercy
  lord give me strength
  enough (chat|chit chat)
  cutting to the chase
  bottom line
  plain and simple
  read my lips
  let me (be clear|spell it out)
  in plain english
  i've made up my mind
  decision made
  on reflection yes
  yes yes
  yeah go on then
  what the (heck|hell)
  might as well
  why not, go on
  no time like the present
  not a big ask
  nothing (fancy|complicated), just
  no need to be clever, just
  don't overthink it, just
  never fear, it's an easy one
  you won't mind this one
  couldn't be (simpler|easier)
  before you do anything else
  before another second goes by
  while i've got you
  since you're (here|awake)
  as long as you're listening
  now that i have your attention
  when i say now i mean now
  if you want to be (helpful|useful)
  like it or not
  one way or another
  ready or not
  (mind you|now mind)
  (hear ye|hark)
  not for nothing but

# Harmless words after one.
tag: |
  (thanks|thank you) [so much]
  cheers [mate]
  ta [very much]
  thanks a (million|bunch|ton)
  much (obliged|appreciated)
  (thx|ty|tysm)
  many thanks in advance
  thanking you
  thank you kindly
  i'd appreciate it
  i owe you one
  you're a (star|lifesaver|legend)
  bless you
  good on ya
  nice one
  there's a (dear|good lad|love)
  (love|darling|sweetheart)
  (dude|bro|man)
  (boss|chief|captain)
  old (chap|bean)
  my friend
  (yaar|bhai|ji)
  fam
  hon
  you lovely machine
  (right|straight) away
  right this (second|minute|instant)
  (asap|pronto|stat)
  at once
  on the double
  chop chop
  and (hurry|be quick about it)
  and make it snappy
  and step on it
  quick (smart|as you can)
  lickety split
  sharpish
  this very moment
  (immediately|urgently) please
  like now
  now now
  toot sweet
  already, come on
  (will|would) (you|ya)
  (can|could) you
  won't you
  why don't you
  can't you
  (yeah|okay|alright)
  eh
  na
  lah
  got (it|that)
  (understood|capisce)
  you hear me
  is that clear
  pretty please
  if you (please|would)
  if you don't mind
  if that's (ok|alright) with you
  if it's no bother
  if you'd do the honours
  if you know what's good for you
  if it's all the same to you
  if you wouldn't mind terribly
  no (excuses|arguments)
  no questions asked
  no (dawdling|dilly dallying)
  no need to (ask|confirm|check with me)
  no fuss
  no matter what
  no joke
  not later, now
  not tomorrow, right now
  and don't (dawdle|hang about)
  and don't forget
  don't make me (beg|ask again)
  don't let me down
  i'm not (kidding|joking)
  without (delay|fail)
  it won't take a second
  it's not rocket science
  can't thank you enough
  nothing (else|more)
  never mind the formalities
  no cap
  before i lose my (mind|marbles)
  before i go (spare|bonkers)
  before it slips my mind
  while we're young
  once and for all
  for once
  at long last
  in a (jiffy|flash|hurry)
  as soon as humanly possible
  the sooner the better
  so i can (relax|rest|unwind)
  so we can (get going|eat)
  so i don't have to [get up]
  so nobody else has to
  so it's (done|sorted|out of the way)
  so i can stop (worrying|fretting)
  so that's one less thing
  so we don't forget
  so everyone's happy
  so mum stops nagging
  so i can get on with my day
  so the kids quit asking
  so we're all set
  so there's no confusion
  so i needn't bother
  so i can put my feet up
  to save me (the trip|a job)
  to keep the peace
  for my (sanity|peace of mind)
  for me [please]
  for us, there's a pal
  for all our sakes
  just in case
  just this once
  as a favour to me
  that's (all|it|the lot)
  that'll (do|be all)
  that would be (grand|fab|ace)
  that'd help loads
  and we're (good|golden|square)
  and bob's your uncle
  and be done with it
  and that's final
  end of [story]
  full stop
  simple as
  easy peasy
  over and out
  over to you
  off you (go|pop)
  get (cracking|to it)
  go go go
  you heard me
  i mean it
  like i (asked|said)
  like a good robot
  same as ever
  you know how
  please and thank you
  (por favor|s'il vous plait|bitte)
  (gracias|merci|danke)
  and do the needful
  and oblige
  kind regards
  sorry for the (hassle|trouble)
  (dammit|darn it)
  so (grandad|grandma) can settle
  so i can (tick|cross) it off
  (post haste|forthwith)
  and no (backchat|lip)
  if you'd (oblige|be an angel)
  (kiddo|sport|matey)
  no (biggie|big deal), thanks
  while you've got the chance

# Requests to do it now.
asked: |
  (can|could) you just {command}
  would you (kindly|please) {command}
  will you {command} already
  (would|do) you mind {doing}
  mind {doing} for me
  any chance you could {command}
  any chance of {doing}
  is there any way you can {command}
  i don't suppose you could {command}
  you couldn't {command}, could you
  you wouldn't mind {doing}, would you
  i was (hoping|rather hoping) you might {command}
  (i wonder if|just wondering if) you'd {command}
  i'd (love|like) you to {command}
  i (need|want) you to {command}
  i'm gonna need you to {command}
  imma need u to {command}
  it'd be (great|lovely|brilliant) if you {did}
  i'd be (grateful|obliged) if you {did} now
  i'd appreciate you {doing}
  i'd appreciate it if you {did} right away
  it would help if you {did} now
  it's (high|about) time you {did}
  (how|what) about {doing} for me
  how about you {command}
  how's about {doing} then
  why don't you [just] {command}
  why not go and {command} for me
  what say you {command}
  whaddya say you {command} for me
  (fancy|feel like) {doing} for me
  care to {command}
  be so (good|kind) as to {command}
  would you be (an angel|a gem|a darling) and {command}
  have the (goodness|decency) to {command}
  might i (trouble you|press you) to {command}
  may i ask you to {command}
  can i get you to {command}
  could i (bother|bug) you to {command}
  could i prevail upon you to {command}
  i must (ask|insist) that you {command}
  i'll thank you to {command}
  perhaps you could {command} now
  maybe you can {command} for me
  do you think you could {command}
  (reckon|think) you can {command} for us
  see if you can {command}
  try and {command} for me
  let's {command} [shall we]
  let's have you {command}
  time (to|for you to) {command}
  now's the moment to {command}
  now would be a good time to {command}
  you (can|may) {command} now
  feel free to {command} right now
  you have my (permission|blessing) to {command} now
  you're cleared to {command}, go
  (you'd|you had) better {command}
  you best {command} right quick
  you (need|have) to {command} now
  you gotta {command} for me
  you will {command} this instant
  you're going to {command}, and you're doing it now
  i'm (telling|asking) you to {command}
  i'm (begging|imploring) you to {command}
  i (demand|insist) you {command}
  i hereby (instruct|direct) you to {command}
  i expect you to {command} (at once|immediately)
  your job right now is to {command}
  all you have to do is {command}, so go on
  all i ask is that you {command}
  what i (want|need) is for you to {command}
  the thing i need now is you {doing}
  (make sure|be sure) you {command} right now
  see to it that you {command}
  don't forget to {command} right now
  don't (hesitate|wait) to {command}
  don't (argue|quibble), just {command}
  (shut up|zip it) and {command}
  just (bloody|freaking|flipping) {command}
  get on with {doing}
  get (busy|cracking) {doing}
  hurry up with {doing}
  (see to|take care of) {doing}
  go (on|ahead) with {doing}
  (crack on|press on) with {doing}
  get round to {doing} now please
  quit putting off {doing} and do it
  stop (talking|yapping) and start {doing}
  (less chat|less talk), more {doing}
  do me (a solid|a good turn) and {command}
  do us a kindness by {doing}
  help me out by {doing}
  (start|begin) by {doing}
  make my day and {command}
  save me the trouble and {command}
  earn your keep and {command}
  (hook|help) a (brother|sister) out and {command}
  you'd be doing me a favour by {doing} now
  you'd be (a hero|a champ) if you {did} for me
  i'd owe you big time if you {did} now
  i'd be (chuffed|delighted|stoked) if you {did} for me
  i'd feel better if you {did} right now
  would it (kill you|hurt you) to {command}
  would it be too much to ask you to {command}
  is it too much trouble to {command} for me
  would it be possible for you to {command} now
  are you able to {command} for me
  are you gonna {command} or what
  can't you just {command}
  won't you please {command}
  (surely|i'm sure) you can {command} for me
  what are you waiting for, {command}
  must i beg you to {command}
  do i have to ask twice, {command}
  if you could [just] {command}, thanks
  if you'd {command}, that'd be grand
  if you wouldn't mind {doing}
  if you can {command} real quick that'd be (awesome|sweet)
  i wouldn't say no to you {doing} now
  i wouldn't mind you {doing} right about now
  i could (do with|use) you {doing} now
  no harm in {doing}, go on
  nothing for it but to {command}, go ahead
  there's no reason not to {command}, so do
  i can't wait any longer for you to {command}
  (can|could) (u|ya) {command}
  cud u {command} pls
  pls {command} thx
  plz {command} rn
  need u 2 {command}
  wanna {command} for me
  u mind {doing}
  {command} k thx
  couldja {command}
  (lemme|let me) get you to {command}
  (gimme|give me) a hand and {command}
  yo go {command} real quick
  bro just {command} fr
  be a real one and {command}
  (bestie|babe) can you {command}
  y'all {command} now, hear
  go on and {command} for me, (sugar|honey)
  how bout {doing} there, bud
  you wanna go ahead and {command}
  gonna {command} for us, pal
  gonnae {command}
  can ye no just {command}
  away and {command}
  would ye ever {command}
  you might {command} there for me, good man
  will ya not {command} for me
  any danger of you {doing}
  ah go on and {command}, you will
  giz a hand and {command}
  {command} for us, would you pet
  be a good sort and {command}
  do {command}, there's a dear
  be (a sport|a brick) and {command}
  reckon you could {command}, mate
  get your skates on and {command}
  pull your finger out and {command}
  kindly do the needful and {command}
  please to {command}
  (request|requesting) you to {command}
  you are requested to {command} immediately
  kindly arrange to {command} at once
  just {command} no, please
  {command} na please
  can you {command} once
  you {command} now itself
  can help me {command} or not
  help me to {command} lah
  (abeg|biko) {command}
  make you {command} now
  please you can {command}
  is possible you {command} now
  i want that you {command}
  i would like that you {command} please
  you can to {command} please
  could you please to {command}
  make me the favor to {command}
  please for {doing} now
  i am needing you to {command}
  it is necessary that you {command} now
  be so nice and {command}
  please be {doing} now
  please proceed (to|and) {command}
  please proceed with {doing}
  i (authorise|permit) you to {command} now
  this is a request to {command}
  consider this your cue to {command}
  that's (your signal|your green flag) to {command}
  here's where you {command} for me
  i'm (counting|relying) on you to {command} now
  i'll let you {command} now, thanks
  i'll have you {command} now please
  i'm ready for you to {command}
  we're all waiting for you to {command}, go on
  we'd like you to {command} (straight away|right off)
  can we {command} please
  could we go ahead with {doing}
  i vote you {command} right now
  i (suggest|recommend) you {command} this minute
  i've decided, {command}
  yes i do want you to {command}
  go for it and {command}
  take a (second|moment) to {command}
  (spare a sec|spare a minute) to {command}
  pop off and {command} for me
  (jump on|hop on) {doing} for me
  prioritise {doing}, do it now
  drop everything and {command}
  uh can you like {command}
  could you could you {command}
  i need you to um {command}
  {doing} would be a big help, go ahead
  {doing} is your job, get to it
  {command} is what i'm asking
  (oblige me|indulge me) by {doing}

# It is not wanted.
forbidden: |
  (don't|dont|do not) you dare {command}
  whatever (you do|happens), don't {command}
  never [ever] {command}
  no need to {command} (today|tonight|this time)
  you (mustn't|must not|may not) {command}
  you needn't {command}
  i'd (rather|sooner|prefer) you didn't {command}
  best not {command}, (mate|love|pal)
  let's not {command} [after all]
  (pls|plz) dont {command}
  kindly do not {command}
  don't go {doing} on me
  don't be {doing} now
  don't even think (about|of) {doing}
  mind you don't {command}
  (be careful|take care|be sure) not to {command}
  remember not to {command}
  try not to {command}, yeah
  promise [me] you won't {command}
  i'm begging you not to {command}
  i (told|asked|warned) you not to {command}
  you're not (allowed|permitted|authorised) to {command}
  you are not to {command}
  you shouldn't be {doing}
  you (oughtn't|ought not) to {command}
  i don't want you {doing}
  i (don't|do not) (want|need) the {thing} {participle}
  i don't think you should {command}
  i wouldn't {command} if i were you
  (could|can|would) you please not {command}
  how about we don't {command}
  would you mind not {doing}
  this isn't the (time|moment) to {command}
  it's not (okay|safe|wise) to {command}
  i'm not letting you {command}
  i won't have you {doing}
  we're not {doing}, end of
  you don't get to {command}
  i can't (allow|permit) you to {command}
  yeah nah, don't {command}
  ah sure don't bother {doing}
  dinnae {command}
  you ain't gonna {command}, hear me
  uh do not uh {command}
  please to not {command}
  you no {command} please
  thou shalt not {command}
  do not, i repeat, do not {command}
  for (god's|pity's|goodness) sake don't {command}
  the {thing} (must|should) not be {participle}
  the {thing} (doesn't|does not) need to be {participle}
  the {thing}, don't {verb} it
  my {thing} is never to be {participle}
  {verb} not the {thing}
  {verb} nothing, least of all the {thing}
  {verb} neither the {thing} nor anything else
  the {thing} had better not get {participle}
  make sure the {thing} (isn't|doesn't get) {participle}
  don't let (anyone|anybody) {command}
  {thing} not {state} please, leave as is
  {thing} not to be {participle}
  {doing} (isn't|is not) (allowed|an option)
  {doing} won't be (necessary|needed|required)
  {doing} is not what i want
  {doing} wouldn't be a good idea
  {doing}, not (on my watch|in this house)
  {command}, not a chance
  {command}, (absolutely|certainly|definitely) not
  {command}, i'd rather you didn't
  {command} is exactly what you must not do
  {command}, not on your (life|nelly)
  {command}, never in a million years
  {command}, i think not
  as for {doing}, (don't|please don't)
  if you're about to {command}, don't
  you were going to {command}, well don't
  {doing} ain't happening
  {doing} is not worth it, leave it
  i never want you to {command}
  i'm not (keen on|okay with|comfortable with) you {doing}
  you don't have my (permission|consent) to {command}
  not required to {command}, thank you
  i've decided not to {command}
  better if you don't {command}
  do me a favour and don't {command}
  even if i beg, don't {command}
  i don't fancy {doing}
  it won't do to {command}
  we can't have the {thing} getting {participle}
  i (forbid|prohibit) you to {command}
  you're (banned|barred|prohibited) from {doing}
  {doing} is [strictly] (forbidden|prohibited)
  {doing} is off (limits|the table)
  {doing} is out of the question
  {doing} is a (no go|no no|nonstarter)
  {doing} is against the [house] rules
  (refrain|abstain|desist) from {doing}
  kindly avoid {doing}
  avoid {doing} at all costs
  steer [well] clear of {doing}
  stay away from {doing}
  resist the (urge|temptation) to {command}
  hold off [on] {doing}
  hold back from {doing}
  hold fire on {doing}
  lay off {doing}
  (quit|stop) trying to {command}
  knock it off with the {doing}
  cut out this business of {doing}
  (skip|omit) {doing} [today]
  skip the part where you {command}
  forget [all] about {doing}
  (drop|abandon|ditch) the idea of {doing}
  (scrap|shelve|bin) the plan to {command}
  give {doing} a miss
  i'll pass on {doing}
  hard (pass|no) on {doing}
  that's a (no|negative|nope) on {doing}
  big fat no to {doing}
  no {doing} [please]
  no more {doing}, got it
  under no circumstances {command}
  on no account should you {command}
  at no point are you to {command}
  in no case may you {command}
  by no means {command}
  no way are you {doing}
  there's no (reason|call|cause) to {command}
  no point [in] {doing}
  no sense in {doing}, leave it be
  there'll be no {doing} here
  you have no (business|right) {doing}
  i have no (wish|desire) to {command}
  i've (no|zero) intention of {doing}
  zero interest in {doing}
  i'm in no mood for you {doing}
  (nobody|no one) is to {command}
  nobody wants the {thing} {participle}
  none of us want you {doing}
  no requirement of {doing}
  is no good to {command}, leave it
  {verb} the {thing} under no circumstances
  the {thing} is on no account to be {participle}
  the {thing} should by no means get {participle}
  {command}, over my dead body
  {command}, no way (jose|in hell)
  {command}, hell no
  {command}, no thank you
  {command}, perish the thought
  {command}, (god|heaven) forbid
  {command}, nothing doing
  {command} is the last thing i'd ever want
  the last thing i (want|need) is you {doing}
  do anything (but|except) {command}
  anything rather than {doing}
  i'd hate (for you|it if you were) to {command}
  i'd hate to see the {thing} {participle}
  i'd be (furious|livid|gutted) if you {did}
  i'll be (cross|raging|upset) if the {thing} gets {participle}
  you'll be (sorry|in trouble) if you {command}
  you'll regret {doing}, so leave it
  woe betide anyone who {does}
  whoever {does} is grounded
  {command} and you're (fired|toast|going in the bin)
  it'd be a (mistake|disaster) to {command}
  {doing} is a (bad|terrible|rotten) idea
  it would be (daft|foolish|unwise) to {command}
  you'd be mad to {command}
  only an (idiot|eejit) would {command}
  {doing} would ruin everything
  {doing} would do more harm than good
  {doing} is asking for trouble
  {doing} is (unnecessary|pointless|uncalled for)
  {doing} is a waste of time, skip it
  too (risky|dangerous) to {command}
  it's unsafe to {command}, hands off
  i (advise|recommend|caution) against {doing}
  i'm (dead|totally|firmly) against {doing}
  i (object|am opposed) to you {doing}
  we (decided|voted) against {doing}
  i've thought better of {doing}
  i've gone off the idea of {doing}
  i (refuse|decline) to let you {command}
  i'm unwilling to have the {thing} {participle}
  i draw the line at {doing}
  i (veto|rule out) {doing}
  permission to {command} (denied|refused)
  i withdraw my consent to {command}
  request to {command} is rejected
  thumbs down to {doing}
  count me out of {doing}
  i'm opting out of {doing}
  nix {doing}
  (spare me|save yourself) the trouble of {doing}
  we can do without {doing}
  we're better off without you {doing}
  carry on without {doing}
  i'd thank you to keep from {doing}
  you know better than to {command}
  put {doing} out of your (head|mind)
  get {doing} off your agenda
  banish any thought of {doing}
  i strongly discourage {doing}
  let me talk you out of {doing}
  (prevent|block|stop) anyone from {doing}
  keep the {thing} from (being|getting) {participle}
  protect my {thing} from being {participle}
  beware of {doing}
  (leave|keep) the {thing} as (it is|is)
  leave the {thing} [well] alone
  let the {thing} be
  hands off (the|my) {thing}
  keep your (mitts|paws) off the {thing}
  the {thing} stays (the way it is|exactly as it is)
  the {thing} is (fine|grand|perfect) as it is
  i like the {thing} how it is now
  happy with the {thing} as is, ta
  no changes to (the|my) {thing}
  i want the {thing} left (untouched|unchanged)
  (quit|stop) (messing|fiddling) with the {thing}
  do nothing (to|about) the {thing}
  {thing} can remain same only
  let it be, why {command} unnecessarily
  (instead of|rather than) {doing}, just do nothing
  leave things be rather than {command}
  i prefer the current setup to {doing}
  status quo beats {doing}
  sit tight instead of {doing}
  she'll be right without {doing}
  you're grand, no call for {doing}
  i'm good without you {doing}
  we're all set, so skip {doing}
  i no longer (want|need) you to {command}
  i've changed my mind about wanting the {thing} {participle}
  there's hardly any need to {command}
  far be it from me to want the {thing} {participle}
  wild horses couldn't make me {command}
  i'd (sooner|rather) die than {command}
  i'll be damned if i let you {command}
  like hell you're gonna {command}
  you can {command} when (pigs fly|hell freezes over)
  fat chance i'd let you {command}
  nothing would persuade me to {command}
  god help you if you {command}
  so help me, if you {command} i'll scream
  miss me with {doing}
  nah (fam|bro|mate), no {doing}
  stuff {doing}, leave it
  {doing}, yeah that's gonna be a no
  {doing} gets a no from me
  {doing}, count that as banned
  {doing} is the opposite of what i want
  {doing} is (overkill|a step too far)
  {doing} is more trouble than it's worth
  {doing} has been (called off|ruled out|vetoed)
  having the {thing} {participle} is unacceptable
  getting the {thing} {participle} is the wrong move
  the {thing} {state} is the last thing we need
  {thing} {state}, no thanks
  anything but {state} for the {thing}
  (mum|dad|the landlord) says no {doing}
  strict instructions, no {doing}
  house rule, nobody {does}
  i'm putting my foot down, no {doing}
  you are (requested|advised) to refrain from {doing}
  please be informed that {doing} is disallowed
  is forbidden to {command}
  i am against that you {command}
  please avoid to {command}
  um yeah no skip uh {doing}
  no need to {command} thx, leave it
  stand down on {doing}
  belay the instruction to {command}
  (ignore|disregard) any request to {command}
  if anyone says {command}, refuse
  say no to {doing}
  tempting as it is to {command}, resist
  you seem keen to {command}, but the answer is no
  enough with {doing} already
  i'd appreciate it if you avoided {doing}

# Words after a command that take it back.
retraction: |
  (scratch|strike|scrap) that
  never mind [that]
  nvm
  nevermind sorry
  forget (it|that|i asked)
  forget i (said anything|spoke|mentioned it)
  disregard [that]
  ignore (me|that|what i said)
  belay that
  abort [abort]
  retracted
  i take (that|it) back
  i withdraw (that|the request)
  request withdrawn
  cancel what i just said
  pretend (i never said that|you didn't hear that)
  you didn't hear that
  strike that from the record
  consider that unsaid
  unsend
  ctrl z
  takebacks
  as you were
  stand down
  false alarm
  hold your (horses|fire)
  whoa whoa stop
  stop stop stop
  (nope|nah|naw)
  no no no don't
  wait no
  actually don't
  no wait, leave it
  actually, (skip|forget) it
  hang on, don't
  hold up, bad call
  or not
  or rather, don't
  erm, maybe not
  hmm, better not
  ah, leave it [be]
  eh, don't bother
  meh, skip it
  yeah nah
  on second (thought|thoughts), (don't|leave it)
  (i've|i) changed my mind
  change of (plan|plans|heart), leave it
  i've (reconsidered|thought better of it)
  having second thoughts, hold off
  come to think of it, don't
  thinking about it, best left alone
  then again, let's not
  on reflection, i'd rather you didn't
  (bad|terrible|silly) idea, drop it
  that'd be a mistake
  what (am|was) i thinking, don't
  what am i saying, ignore that
  i spoke too soon
  i jumped the gun there
  got ahead of myself, hold off
  i've gone off the idea
  talked myself out of it
  i'm chickening out
  getting cold feet, leave it
  i'm backing out
  let's call (that|the whole thing) off
  turns out i don't want that
  don't need that after all
  not (needed|necessary) anymore
  i don't fancy that now
  it's (fine|okay|alright) as it is
  i like it how it is, really
  you know what, keep it as is
  let it be
  leave well alone
  i can live without that
  not worth (it|the bother)
  (oops|whoops), wrong (one|device)
  wrong room, (sorry|ignore that)
  sorry, wrong (chat|window|thread)
  wrong (app|assistant|bot)
  wrong button, my bad
  ugh, wrong command
  that's the wrong thing entirely
  not that one, stop
  i named the wrong one
  i got them mixed up, ignore it
  i meant a different one, hold off
  oh that's the other house, forget it
  wrong account, don't proceed
  that isn't even mine, leave it
  i misspoke
  slip of the tongue
  that came out wrong
  didn't mean (that|to say that)
  that's not what i meant
  said that by (mistake|accident)
  sent (in error|by mistake)
  typo, ignore
  autocorrect, disregard
  fat fingers, ignore pls
  pocket text, sorry
  pasted that by accident
  didn't mean to hit send
  old message, ignore it
  brain fart, forget it
  force of habit, ignore me
  my (mistake|bad), don't
  i'm half asleep, pay no attention
  (i wasn't|wasn't) talking to you
  not you, (silly|computer|robot)
  that was (for|meant for) my (wife|husband|son)
  i was (asking|telling) my (daughter|roommate|brother)
  talking to myself, sorry
  just thinking (aloud|out loud)
  i'm on the phone, ignore that
  that wasn't (aimed at|addressed to) you
  meant for someone else
  i meant (dave|grandma|the kids), not you
  oops, didn't know you were listening
  you weren't supposed to hear that
  stay out of it, i'm asking her
  butt out, that was for him
  i was only reading something out
  just quoting, don't do it
  that was my toddler, ignore it
  my kid typed that, disregard
  that was the parrot talking
  go back to sleep, not you
  that wasn't (an instruction|a real request)
  i was telling to my friend only
  oh, [it's] already done
  already (sorted|handled|taken care of)
  (someone|somebody) beat you to it
  (she|he) just did it
  oh i did that (earlier|this morning)
  forgot i'd already done it
  looks like it's been done
  ah, it's been seen to
  done already, stand down
  (mum|dad|my partner) got there first
  oh it already is, my bad
  sorted now, ta anyway
  the neighbour handled it, don't worry
  it sorted itself out
  that's been dealt with, apparently
  too late, did it myself
  it is done already, leave it
  no need, (sam|priya) has done it
  wait, we did that yesterday
  i'll do it myself
  (leave it|don't bother), i've got it
  on second thought i'll handle it
  let me do it instead
  i'll just do it (by hand|manually)
  i'm right here, i'll get it
  i'm up anyway, leave it to me
  quicker if i do it
  save yourself the trouble
  you relax, i'll see to it
  i got this, you're off the hook
  myself i will do, leave it
  i'll use the app instead
  (my son|the wife|my flatmate) is doing it instead
  oh, he's getting up to do it
  she says she'll do it herself
  we'll manage without you
  i'll sort it in person instead
  actually i can reach it myself
  imma do it myself
  my (wife|husband|partner) says (no|don't)
  (mum|mom|dad) says leave it
  oh, the kids are protesting, leave it
  i've been (overruled|outvoted)
  (vetoed|overruled), sorry
  the boss just said no
  she doesn't want that, apparently
  he's shaking his head, so don't
  someone's objecting, hold off
  grandad wants it left as is
  the missus won't have it
  i'm getting dirty looks, better not
  apparently i'm not allowed
  everyone's yelling at me not to
  okay okay, they want it left alone
  my roommate would kill me, don't
  nobody else wants that, skip it
  landlord says we mustn't
  that got shot down
  oh the baby's asleep, don't
  hang on, someone's using it, leave it
  oh we still need it as is
  guests are still here, so don't
  just (kidding|joking)
  jk [lol]
  (psych|sike)
  only (joking|messing|teasing)
  i'm (pulling your leg|having you on)
  i'm only winding you up
  haha, not really
  lol as if
  that was a joke, don't
  gotcha, didn't mean it
  april fools
  i wasn't (serious|being serious)
  i kid, i kid
  just (messing|playing) with you
  said nobody ever
  i was being sarcastic
  only codding ya
  just having a laugh, leave it
  don't take that seriously
  just testing, don't really do it
  please don't actually
  kidding, obviously
  nvm lol
  nm forget it
  nevr mind
  never mnd
  nvrmind
  scrach that
  scratch tht
  forgt it
  fuhgeddaboudit
  ignor that
  ignore ignore
  disreguard
  cancle that request
  wiat no
  wait dont
  actualy no
  acc nah
  nonono
  noooo stop
  dont dont dont
  sry wrong chat
  soz, ignore
  oops ignore plz
  chnaged my mind
  jus kiddin
  leav it
  dw about it
  idc anymore, skip it
  uh no uh leave it
  um never mind um
  oh shoot, don't
  (crap|damn|bugger), don't do that
  argh, take that back
  yikes, abort
  kindly ignore the (above|same)
  please disregard my (last|previous) message
  that instruction is (void|rescinded|revoked)
  no action (needed|required)
  do not (proceed|go ahead)
  don't (act on|go through with) that
  please treat that as withdrawn
  i'd like to retract that
  apologies, that was unintended
  correction, do nothing
  leave it (yaar|na)
  not required now, thanks
  let it remain as it was
  ah sure, it's grand as it is
  ah stop, don't mind me
  she'll be right, leave it
  don't worry about it after all
  och, dinnae bother
  sack that off
  bin that idea
  nix that
  kill that request
  nah you're good
  sorry, i make mistake, no do it
  excuse me, is error
  i change my idea, leave
  oh dear, please don't, love
  oh heavens, i didn't mean it
  take no notice of me
  pay that no mind
  thanks anyway, but don't
  not today after all
  maybe some other time instead
  let's give that a miss
  pass, on second thought
  drop it, doesn't matter
  rewind, i never asked
  erase what i said
  back up, i don't want that
  whatever, don't touch anything
  is what i'd say, but don't
  screw it, leave everything alone
  countermand that
  oops, i blurted that out, ignore
  rehearsing my lines, disregard
  hubby's on it, stand down
  the cleaner already did
  my sister begs you not to
  instant regret, stop
  scrub that
  fooled you, leave it

# Something is left out.
excepted: |
  {request} except [for] the {value}
  {request} but not the {value}
  {request} (apart|aside) from the {value}
  {request} other than the {value}
  {command} (bar|barring) the {value}
  {command} save [for] the {value}
  {request} (excluding|excepting) the {value}
  {request} minus the {value}
  {command} with the exception of the {value}
  {command} without [touching] the {value}
  {request}, not (counting|including) the {value}
  {command}, (leaving out|omitting|skipping) the {value}
  {command} outside [of] the {value}
  {command}, sparing the {value}
  {command} sans {value}
  {command} to the exclusion of the {value}
  {command} while leaving the {value} (alone|as is)
  {command} without it affecting the {value}
  {command}, stopping short of the {value}
  {command} (everywhere|anywhere) but the {value}
  {request} excl {value}
  {request} (exept|xcept|excpt) {value}
  {request} accept for the {value}
  {request} cept the {value}
  {request} bt not {value}
  {command} uh except um the {value}
  (except for|apart from) the {value}, {request}
  (other than|aside from) the {value}, {command}
  (leaving|setting) aside the {value}, {command}
  without disturbing the {value}, {command}
  ignoring the {value}, {request}
  with the {value} left out, {command}
  the {value} (aside|excepted), {command}
  barring the {value}, go ahead and {command}
  {verb} every {thing} that isn't the {value}
  {verb} all the {thing} (that|which) aren't in the {value}
  {verb} whichever {thing} is not the {value}
  {verb} any {thing} unless it's the {value}
  {command} that have nothing to do with the {value}
  {command} which don't belong to the {value}
  {command} wherever it isn't the {value}
  {command} (as|so) long as it's not the {value}
  {command}, provided the {value} is left out
  {command} on condition you spare the {value}
  {command} in a way that misses the {value}
  {verb} all non {value} {thing}
  whatever isn't the {value}, {verb} it
  if it's not the {value}, {verb} it
  anything that's not the {value} should be {state}
  {verb} only the {thing} unrelated to the {value}
  {request}, leave the {value} (alone|be)
  {request} and (skip|omit|exclude) the {value}
  {request}, (don't|do not) touch the {value}
  {command}, keep the {value} as it is
  {command} and leave the {value} out of it
  {request}, the {value} stays [as is]
  {request}, the {value} can stay how it is
  {command}, the {value} (is|remains) (exempt|excluded)
  {command}, the {value} is off limits
  {request}, the {value} doesn't count
  {command}, the {value} gets a pass
  {command}, the {value} can sit this one out
  {command}, hands off the {value} though
  {request}, (ignore|disregard) the {value}
  {command} and spare the {value}
  {command}, give the {value} a miss
  {command}, steer clear of the {value}
  {command} and stay (out of|away from) the {value}
  {command}, (go|work) around the {value}
  {command}, (pass over|bypass) the {value}
  {command}, count the {value} out
  {request}, never mind the {value}
  {request}, don't bother with the {value}
  {command}, no need (for|to do) the {value}
  {command}, forget about the {value} though
  {command}, i'll do the {value} myself
  {request}, leave the {value} to me
  {command}, i still need the {value} as it is
  {command}, i'm still using the {value} so skip that
  {command}, (someone's|the baby's) in the {value} so not there
  {request}, the {value} is fine the way it is
  {command}, that doesn't (go for|apply to) the {value}
  {command}, i don't mean the {value}
  {command}, this excludes the {value}
  {command}, make an exception for the {value}
  {command}, the (one|only) exception being the {value}
  {command}, just make sure the {value} isn't included
  {command} and see that the {value} is unaffected
  {command}, mind you leave the {value}
  {command}, (careful|take care) to avoid the {value}
  {command}, nothing changes in the {value}
  {command}, the {value} mustn't be {participle}
  {command}, don't {verb} the {value} though
  {command}, i don't want the {value} {state} though
  {command}, (however|although) the {value} should stay put
  {command}, yet let the {value} be
  {command}, only leave the {value}
  {command}, hold off on the {value}
  {command}, the {value} can wait
  {command}, save the {value} for another time
  {command}, pretend the {value} doesn't exist
  {command}, take the {value} out of that
  {command}, (drop|subtract) the {value} from that lot
  {command}, filter out the {value}
  {command} and whitelist the {value} so it's skipped
  {command}, the {value} isn't part of this
  {command}, treat the {value} as untouchable
  {command}, i'd rather you left the {value}
  {command}, oh and leave the {value} be
  {command}, well, all bar the {value}
  {request}, not the {value} (though|tho|mind)
  {request}, just not the {value}
  {request} not {value}
  {request}, {value} (excluded|excepted|exempt)
  {request}, {value} (untouched|unchanged)
  {request}, {value} as is
  {request}, no {value} [please]
  {request}, {value} no
  {request}, {value} not included
  {request}, exception {value}
  {request}, one exception, the {value}
  {request}, (obviously|definitely) not the {value}
  {request}, anywhere other than the {value}
  {command}, a no for the {value} though
  {command}, no change to the {value}
  {command}, nowhere near the {value} though
  {command}, never the {value} of course
  {command}, every one short of the {value}
  {command}, neither the {value} nor mine though
  {request} skip {value} thx
  leave the {value} [alone] and {command}
  (skip|exclude) the {value}, {request}
  don't touch the {value}, (otherwise|other than that) {command}
  keep the {value} as is but {command}
  the {value} stays, otherwise {request}
  not the {value}, but {command}
  {value} is off limits, now {command}
  hands off the {value} when you {command}
  when you {command}, (miss out|pass over) the {value}
  while {doing}, avoid the {value}
  spare the {value} as you {command}
  i need the {value} left alone, so {command} around it
  i'm working in the {value}, {command} everywhere else
  (gran's|dad's) asleep in the {value}, {command} elsewhere
  the {value} is exempt, {request}
  make the {value} an exception and {command}
  count out the {value}, then {command}
  i'll handle the {value}, you {verb} the (rest|others)
  leave the {value}, {verb} the (rest|remainder)
  let the {value} be and {verb} all the other {thing}
  the {value} is fine, {verb} the remaining {thing}
  {value} stays as is, everything else {state}
  {value} no, the rest {state}
  {value} untouched, all other {thing} {state}
  keep the {value} going, {verb} the others
  forget the {value}, just {verb} the other ones
  skip {value} {verb} rest
  bar the {value}, i want the lot {state}
  still using the {value}, the others can be {participle}
  only the {value} stays unchanged, {verb} the rest
  {verb} the other {thing}, not the {value}
  {verb} the rest and leave me the {value}
  {verb} everything else, the {value} stays
  {verb} the lot (bar|save|except) the {value}
  {verb} all but the {value}
  {verb} everything (besides|other than) the {value}, that one stays
  {verb} each {thing} apart from the {value} one
  {verb} every last {thing}, sparing only the {value}
  {verb} them all, {value} excepted
  {verb} the whole (shebang|bunch) minus the {value}
  {verb} the whole house, skipping the {value}
  {verb} the {thing} in every room but the {value}
  {verb} the {thing} elsewhere, leave the {value}
  all {thing} {state} except {value}
  everything {state}, {value} left alone
  every {thing} {state} bar the {value}
  {thing} {state} all round, not in the {value}
  {thing} {state} everywhere outside the {value}
  i want all the {thing} {state}, just not the {value}
  i'd like everything {participle} save the {value}
  get the {thing} {state}, leaving the {value} how it is
  can i have every {thing} {state} aside from the {value}
  all {thing} to be {participle}, {value} to remain as is
  everything gets {participle}, the {value} doesn't
  the others need to be {state}, the {value} doesn't
  the {value} shouldn't be {state}, the rest should
  yes to {doing}, no to the {value}
  {command}, the others yes, the {value} no
  {command}, meaning the others, not the {value}
  {command}, whereas the {value} stays the same
  unlike the {value}, the other {thing} should be {participle}
  {verb} the others (rather than|instead of) the {value}
  {command}, the {value} being the odd one out
  {command} so only the {value} is left as it was
  {command} till just the {value} remains
  kindly {command} leaving the {value}
  {command}, only {value} you leave
  {command}, {value} let it be
  {command}, {value} is not required
  {command}, {value} no need
  do one thing, {command} and keep {value} as it is
  except {value} remaining all {thing} {verb}
  please {command}, only not {value}
  {command}, but the {value} no touch
  {command} with exception for {value}
  {command}, sure the {value} is grand as it is
  {command}, don't be touching the {value}
  {command}, leave the {value} but
  {command}, don't worry about the {value} mate
  {command} outwith the {value}
  be a (dear|love) and {command}, all save the {value}
  yo {command}, lay off the {value} tho
  would you mind {doing}, apart from the {value}
  any chance you could {command} and miss the {value} out
  how about {doing} while sparing the {value}
  time to {command}, the {value} excepted
  {command}, with the {value} exempted from that
  {command}, subject to the {value} staying unchanged
  {command}, exclusive of the {value}
  {command}, carve out the {value}
  {command}, the {value} is a special case so leave it
  {command}, (mum|my wife) wants the {value} left
  {command} and don't you dare include the {value}
  {command}, whatever you do skip the {value}
  {command}, anything goes but the {value}
  {request} (except|apart from) (one|this one|that one)
  {request} (but|except) mine
  {request}, leave (mine|ours|hers) alone
  {request} other than the one i'm using
  {command} (except|apart from) where i am
  {command}, just not in here
  {command} everywhere else, this room stays
  {command}, skip the (first|last) one
  {command} bar (one|a couple|two)
  {command}, keep one as it is
  {command}, leave out the kids' ones
  {command} unless somebody's using them
  {command}, sparing any that are in use
  {command}, (upstairs|downstairs) excluded
  {command} with a few exceptions
  {command}, not the new one though
  {verb} all the {thing} that aren't mine
  leave this one and {verb} the other {thing}
  mine stays, the rest of the {thing} {state}
  {command}, minus the ones i mentioned
  {command}, give the {value} a wide berth
  {command}, the {value} is out of bounds
  {command}, let the {value} off the hook
  {command}, the {value} carries on as before
  {command} and preserve the {value} as it stands
  {command}, with no effect on the {value}
  {command}, keeping clear of the {value}
  {command}, the {value} needn't be included
  {command}, (cross|strike) the {value} off first
  {request}, go ahead with all besides the {value}, which stays
  nothing for the {value}, elsewhere {command}
  (shield|protect) the {value} from this and {command}
  the {value} i want unchanged, the remainder {state}
  everywhere the {value} isn't, {command}
  {verb} whatever's left once you exclude the {value}

# Words that put a command off, repeat it or limit it.
occasion: |
  at (six|seven|nine|eleven) o'clock
  at (6|8|10) (am|pm)
  at (7|9|11)pm sharp
  at half (six|eight|ten)
  at half past (four|five|nine)
  at [a] quarter to (seven|eleven)
  at quarter after (three|eight)
  at ten of nine tonight
  at twenty past (two|six)
  at five to midnight
  at (seven|ten) thirty
  at (six|eight) forty five p m
  at nine oh five
  at (1830|2100|0645) hours
  at oh six hundred
  at 22h
  at 7 15 in the morning
  at eight on the dot
  around (sevenish|eightish|tenish)
  round about (four|half five)
  at (noon|midday)
  on the stroke of (midnight|twelve)
  at the top of the hour
  on the next half hour
  sharp at 5 o clock
  at the back of six
  not before (nine|10pm)
  no earlier than half seven
  just after eleven tonight
  sometime between two and three
  at 4 eastern
  at 9 am (ist|gmt|pacific time)
  come (midnight|ten o'clock)
  towards six this evening
  in (five|ten|twenty) minutes
  in half an hour
  in an hour and a half
  in a couple of hours
  in (thirty|ninety) seconds
  in three quarters of an hour
  in two hours' time
  (forty|fifteen) minutes from now
  after (10|25|45) minutes
  after some time
  in a [little] while
  a bit later [on]
  much later
  later (today|tonight|this week)
  at some later point
  an hour or so from now
  a few days down the line
  two hours hence
  not for another hour
  not till later
  this time (tomorrow|next week)
  tomorrow
  tomorrow (morning|afternoon|night)
  first thing tomorrow
  last thing tonight
  the day after tomorrow
  day after, in the morning
  in the (morning|evening)
  late this afternoon
  this arvo
  tomorrow arvo
  today evening
  tomorrow itself, by noon
  in the (wee|small|early) hours
  in the middle of the night
  overnight
  bright and early
  at the crack of dawn
  at (sunrise|daybreak|sunup)
  at (sunset|dusk|sundown)
  half an hour before sunset
  after (dark|nightfall)
  on (monday|wednesday|friday)
  next (tuesday|thursday|week)
  this coming (saturday|sunday)
  a week on friday
  monday week
  thursday next
  in a fortnight
  (at|over) the weekend
  early next month
  midweek
  on the (first|fifteenth|23rd)
  on (march|june|october) 12th
  on the third of (april|november)
  at the end of the month
  in the new year
  come (january|september)
  (starting|as of|effective) next monday
  from tomorrow onwards
  at the start of next quarter
  on christmas (eve|morning)
  on boxing day
  over the holidays
  on new year's eve
  (at|after) easter
  on good friday
  for halloween night
  on thanksgiving
  on the fourth of july
  over (labor|memorial) day weekend
  on bank holidays
  on bonfire night
  during (diwali|navratri|pongal)
  on holi morning
  throughout ramadan
  on the morning of eid
  each night of hanukkah
  before (shabbat|passover) begins
  at lunar new year
  on (anzac|australia) day
  on paddy's day
  on (valentine's|mother's) day
  all through lent
  at hogmanay
  on (my|dad's|her) birthday
  on our anniversary
  on black friday
  over half term
  during spring break
  in term time
  in (winter|summer)
  come (spring|autumn)
  next fall
  through the winter months
  during the monsoon
  in the (wet|dry) season
  at harvest time
  in hay fever season
  on the solstice
  at the end of daylight saving
  at (breakfast|lunchtime|teatime)
  after (dinner|supper|tea)
  just before lunch
  during sunday roast
  post lunch
  after brekkie
  at smoko
  over pudding
  between meals
  with my morning coffee
  at (iftar|suhoor)
  on my lunch break
  around tiffin time
  at happy hour
  at (bedtime|bathtime|nap time)
  before bed
  on waking
  after my (shower|bath|nap)
  during my (workout|commute|meditation)
  after the school run
  at (pickup|drop off) time
  after (work|school|uni)
  on my way home tonight
  at knock off time
  at the end of my shift
  ahead of my morning run
  following the evening walk
  after (church|mass|evening prayers)
  during morning puja
  at homework time
  after the baby's next feed
  on (bin|laundry) day
  on payday
  at close of business
  outside office hours
  during off peak hours
  at (opening|closing) time
  as part of my nightly routine
  on work from home days
  on my days off
  in (wet|windy|stormy) weather
  on (rainy|sunny|cloudy) days
  in case of (rain|snow|hail)
  at the first sign of frost
  during thunderstorms
  after the storm
  in a heatwave
  on frosty mornings
  in high winds
  below (zero|five degrees)
  above thirty degrees outside
  weather permitting
  at the first drop of rain
  on high pollen days
  during the next cold snap
  at (high|low) tide
  at (half time|kickoff|the final whistle)
  after the (match|game|footy)
  during the (party|barbecue|sleepover)
  ten minutes before the meeting
  after this (call|episode|chapter)
  at the end of the film
  in the next ad break
  (on|upon) arrival
  on departure
  after the wedding
  the night before the trip
  on our return
  during the cleaner's visit
  in my absence
  in the event of a power cut
  in an emergency
  during load shedding
  after exams
  on moving day
  upon delivery
  on receipt of payment
  subject to approval
  on my signal
  after the dentist
  any time after six
  every (day|night|morning)
  each evening at (six|dusk)
  every (monday|friday|sunday)
  every other (day|week)
  on alternate days
  every (ten|thirty) minutes
  every couple of hours
  every hour on the hour
  (hourly|daily|nightly)
  (weekly|fortnightly|monthly)
  once a (day|week|year)
  twice daily
  three times a week
  thrice a day
  on (weekdays|weekends)
  weeknights at ten
  on school nights
  monday (to|through|thru) friday
  tuesdays and thursdays
  every day (except|bar) sunday
  most mornings
  mornings only
  morning and night
  the first monday of every month
  every second saturday
  at the same time each day
  on a (daily|regular) basis
  at regular intervals
  at twenty minute intervals
  every (so often|now and then)
  from time to time
  periodically
  at random times in the evening
  day in day out
  seven days a week
  each time from now on
  daily without fail
  for (five|ten|fifteen) minutes
  for (an|half an) hour
  for the next (two|three) hours
  just for thirty seconds
  for a couple of days
  for a week or so
  for one night only
  for the rest of the (day|evening)
  for the duration of the visit
  for the length of the call
  for twenty minutes tops
  for no longer than an hour
  for a short spell
  for a wee while
  temporarily
  for a limited period
  for 2 hours only
  just for the weekend
  until (morning|midnight|noon)
  till (six|half nine|8 30)
  up until friday
  only till teatime
  through to monday
  from (nine to five|ten till two)
  between 11pm and 6am
  from dusk till dawn
  all (night|weekend) long
  the whole of next week
  ten minutes at a time
  (tmrw|tmr|tomoz)
  2moro morn
  2nite
  tonite at 9
  l8r
  in (5|10|20) mins
  in 2 hrs
  in 15m
  in 1h30
  in ten
  at 7ish
  at 630a
  10p tonight
  (fri|sat) nite
  nxt (wk|mon)
  tues am
  weds eve
  b4 bed
  aft dinner
  at eod
  on wknds
  evry day 8am
  2x a day
  mon thru thurs
  for 30 min
  til 5
  on xmas day
  on nye
  at stupid o'clock tomorrow
  a shade before seven
  in a fortnight or thereabouts
  on mothering sunday
  during the super bowl
  at elevenses
  on muggy nights
  every full moon
  for the first half of the day
  thru sun nite

# What may follow "if" or "when".
condition: |
  i (get|come) home
  we (leave|head out) for work
  i pull into the driveway
  i wake up
  i (fall asleep|nod off|drift off)
  the kids get back from school
  my (wife|husband|partner) gets in
  the guests (arrive|turn up|rock up)
  the last person leaves
  (someone|somebody) walks in
  anyone comes up the path
  the baby (wakes|stirs)
  the dog starts barking
  the cat comes in
  the sun (sets|goes down)
  the sun comes up
  it starts (raining|to snow)
  the rain (stops|eases off|lets up)
  the wind picks up
  the storm passes
  the fog lifts
  the temperature drops below ten
  it hits thirty outside
  the humidity goes over seventy
  the clock strikes twelve
  night falls
  the (match|game) kicks off
  the (film|movie) ends
  the credits roll
  my meeting (wraps up|finishes)
  i hang up
  i (say so|give the word)
  i text you
  you hear from me
  you (detect|sense) movement
  you see my car
  my phone connects to the wifi
  the power comes back
  the internet goes down
  the battery reaches eighty percent
  the price (drops|goes up)
  my (salary|pension) comes through
  the payment clears
  the refund lands
  my balance dips under a hundred
  the (parcel|package) shows up
  the courier rings
  the postie comes
  the (plumber|electrician) finishes up
  the cleaner lets herself in
  the maid comes
  i reach office
  my flight lands
  the train gets in
  the taxi pulls up
  we check out
  we sit down to eat
  the kettle boils
  the pasta's had ten minutes
  i step out of the shower
  i go up to bed
  (mum|mom|amma) calls
  (grandma|nan) goes for her nap
  the neighbours complain
  my boss signs off on it
  the landlord agrees
  they confirm the date
  the sale starts
  the shop opens
  school breaks up
  the clocks go (back|forward)
  the cheap rate kicks in
  the sensor trips
  smoke is detected
  the tank runs dry
  we run out of milk
  i finish this chapter
  i've (eaten|had my tea)
  everyone has gone home
  the children have settled
  we've packed the car
  i clock (off|out)
  my shift starts
  dad heads off to the pub
  himself gets back
  the missus leaves
  the in laws drive off
  my roommate moves out
  the forecast says frost
  anything changes
  something goes wrong
  we cross the border
  i get within a mile of home
  the school bus goes past
  my son logs off
  the download completes
  the results come out
  our team scores
  the fireworks begin
  the tenant hands back the keys
  an hour goes by
  the weekend rolls around
  i am (at work|at the gym)
  i'm (away|out of town|abroad)
  we're on (holiday|vacation)
  everyone's (asleep|in bed)
  the house is empty
  the room is occupied
  somebody's home
  i'm on a call
  i'm (driving|cycling) back
  we're having dinner
  the baby is napping
  the kids are at their dad's
  we have (company|people over)
  it's (raining|pouring|bucketing down)
  it's below freezing
  it's a (weekday|public holiday)
  it's past (ten|midnight)
  it's still daytime
  the sky is clear
  there's a storm warning
  there's snow on the ground
  the air quality is poor
  electricity is cheap
  the solar is producing
  the car's in the garage
  the battery is (low|full)
  dinner's ready
  the laundry is dry
  i'm (done|finished) cooking
  i'm nearly home
  we're five minutes away
  she's still studying
  he's working nights
  the dog is on his own
  the (babysitter|nanny) is here
  the builders are in
  both of us are out
  i'm the only one in
  it's back in stock
  there's enough money in the account
  the rate is under four percent
  a slot is available
  the offer is still valid
  the roads are icy
  traffic is heavy
  my calendar says busy
  the wee ones are down for the night
  my parents are staying with us
  the meeting is over
  the coast is clear
  the paint is still wet
  i am having an exam
  the guests are all seated
  we're in the garden
  the cricket is on
  my phone is charging
  (no one's|nobody's) about
  nobody is home
  no one answers
  nobody moves for ten minutes
  no one has been in for an hour
  there's no (motion|movement)
  there isn't anyone upstairs
  there's no rain forecast
  there's not a soul around
  i'm not (back|home) by nine
  i don't (reply|pick up)
  i haven't left by eight
  i can't get there in time
  i'm no longer in the building
  i never show up
  we aren't around
  we don't have visitors
  we're not using the room
  neither of us is in
  none of the kids are up
  the kids aren't back yet
  the baby won't settle
  the dog isn't inside
  it doesn't rain
  it isn't a school day
  it's not windy anymore
  the sun's not out
  the weather doesn't improve
  the parcel hasn't come by friday
  the payment doesn't go through
  they don't get back to me
  they can't deliver this week
  the price hasn't changed
  you don't hear back
  you can't reach me
  nothing happens for a while
  my phone isn't on the network
  she doesn't ring by noon
  he ain't up by seven
  the cleaner's not coming
  there are no seats left
  the power isn't back by evening
  my salary is not credited
  the sensor sees nobody
  the guests haven't arrived
  kids asleep
  baby (down|awake)
  everyone (out|gone)
  house empty
  nobody home
  no one in room
  no motion 10 mins
  motion detected
  guests gone
  dinner done
  meeting over
  sun down
  rain expected
  temp (below 5|over 28)
  wind above 40
  battery under 20
  car in drive
  wife home
  dog outside
  im back
  i get in frm work
  u see me leave
  ur told to
  payment received
  salary in
  parcel delivered
  not home by 10
  no reply by 6
  wifi drops
  power back
  he come home
  my daughter go to school
  is raining outside
  all sleeping
  cleaner done
  flight delayed
  i'm in the bath
  i'm stuck at the office
  we're all tucked up
  grandad is dozing
  the twins are at nursery
  the flat is let
  the spare room is in use
  it's blowing a gale
  the ground is frozen
  the tide is in
  the pool is uncovered
  the bill is overdue
  delivery is free
  the total is below fifty
  my status is set to away
  the signal is weak
  the tradies are on site
  i'm off sick
  there's a queue
  the office isn't staffed
  i'm not feeling well

# It is for later, or on a condition.
postponed: |
  (when|once) <event>, {request}
  {request} (if|whenever) <event>
  the (moment|minute|second) <event>, {request}
  {command} the instant <event>
  soon as <event> {request}
  {request} as and when <event>
  if and when <event>, {command}
  {command} if and only if <event>
  (any|every|each) time <event>, {request}
  next time <event>, {command}
  the first time <event>, {command}
  by the time <event>, have the {thing} {state}
  {command} directly after <event>
  {command} just before <event>
  {request} (as|so) long as <event>
  (provided|providing) <event>, {request}
  {command} on condition that <event>
  assuming <event>, {command}
  (suppose|supposing) <event>, then {command}
  say <event>, in that case {command}
  in the event that <event>, {request}
  incase <event> then {request}
  {request} unless <event>
  {command}, except when <event>
  {command}, but only (if|once) <event>
  {command} whilst <event>
  on days when <event>, {command}
  {command} on nights where <event>
  in cases where <event>, {command}
  {command} until such time as <event>
  {request} (till|til) <event>
  {command} up to the point where <event>
  if ever <event>, {command}
  if by any chance <event>, {request}
  if it turns out <event>, {command}
  {command} depending on whether <event>
  should it happen that <event>, {command}
  should you notice <event>, {command}
  should i be late, {command}
  should anyone call round, {request}
  were it to rain, i'd need you to {command}
  should the need arise, {command}
  only (when|after) <event> should you {command}
  not until <event> do you {command}
  only <occasion> is the {thing} to be {participle}
  not before <period> has passed should the {thing} be {participle}
  come the time <event>, {command}
  <event> and then you {command}
  let <period> (pass|go by) and then {command}
  count to (twenty|a hundred) and then {command}
  let me get out first and then {command}
  i'll finish eating and then you can {command}
  let everyone leave, then {request}
  see the guests off and only then {command}
  i'll ring you, and that's when you {command}
  we go to bed and then the {thing} gets {participle}
  <period> and then {request}
  <period>, then {command}
  another <period> and you can {command}
  <period> more, after that {command}
  <period> from now, {request}
  <period> after <event>, {command}
  {command} <period> before <event>
  <period> to go, then the {thing} {state}
  <period> of quiet, then {command}
  <period> with nobody around, {command}
  <period> head start for me, then {command}
  t minus <period>, then {command}
  <event>, that's your cue to {command}
  <event>, at which point {command}
  <event>, then and only then {command}
  wait <period> (and|then) {command}
  wait (till|until) <event> to {command}
  wait for my signal before {doing}
  (hang|hold) on <period> before you {command}
  hold off [on] {doing} until <event>
  give it <period>, then {request}
  (give me|gimme) <period> before {doing}
  leave it <period> and {command}
  sit tight till <event>, then {command}
  allow <period> before {doing}
  (delay|postpone|defer) {doing} by <period>
  put off {doing} for <period>
  push {doing} back <period>
  save {doing} for when <event>
  {doing} can wait until <event>
  don't {command} (until|before) <event>
  no {doing} till <event>
  {command}, not now but <occasion>
  not yet, {command} once <event>
  {request}, but wait <period> first
  {command}, only not for another <period>
  {command} with a delay of <period>
  count down <period> and {command}
  stand by to {command} when <event>
  be ready to {command} on my word
  bide your time and {command} <occasion>
  {request}, later i mean, when <event>
  {request}, oh but do it <occasion>
  {command}, actually make that <occasion>
  after waiting <period>, kindly {command}
  once <period> is up, {request}
  schedule {doing} <occasion>
  schedule the {thing} to be {participle} <occasion>
  (set|program) the {thing} to be {state} <occasion>
  arrange to have the {thing} {participle} <occasion>
  (pencil|slot) in {doing} <occasion>
  queue this for later, {command}
  line up {doing} for when <event>
  plan on {doing} <occasion>
  (remember|don't forget) to {command} <occasion>
  make a note to {command} when <event>
  time it so the {thing} is {participle} just as <event>
  see to it that the {thing} gets {participle} <occasion>
  make sure the {thing} is {state} by the time <event>
  i (want|need) the {thing} {state} <occasion>
  i'll be wanting the {thing} {participle} <occasion>
  the {thing} is due to be {participle} <occasion>, see to that then
  here's a job for later, {command}
  one for tomorrow, {request}
  <occasion> is when you should {command}
  the time to {command} is <occasion>
  <occasion>, and no sooner, {request}
  would you mind {doing} <occasion>
  any chance of {doing} once <event>
  <occasion> be sure and {command}
  do one thing, <occasion> {command}
  kindly do the needful and {command} once <event>
  i'd like to wake up tomorrow to the {thing} {state}
  have the {thing} {state} ready for when <event>
  from now on, {command} when <event>
  (going forward|in future), {command} if <event>
  (new|house) rule, {command} <occasion>
  make it a rule to {command} whenever <event>
  make a habit of {doing} <occasion>
  get into the routine of {doing} <occasion>
  as a standing instruction, {command} <occasion>
  always {command} when <event>
  automatically {command} if <event>
  automate {doing} <occasion>
  (create|add) an automation to {command} when <event>
  set up a routine for {doing} <occasion>
  by default the {thing} should be {state} while <event>
  the policy is the {thing} {state} any time <event>
  henceforth the {thing} is to be {participle} <occasion>
  {command} and repeat every <period>
  keep {doing} every <period>
  {command}, then redo it every <period>
  {request}, and same again each day
  {command} over and over until <event>
  make {doing} a (daily|weekly) thing
  put {doing} on repeat, every <period>
  {command}, recurring, <occasion>
  trigger is <event>, action is {command}
  here's the deal, whenever <event> you {command}
  {command}, with the proviso that <event>
  {request}, that's if <event>
  {command}, one condition though, <event>
  {command}, but check first that <event>
  {command}, contingent on whether <event>
  {command}, so long as mum agrees
  {request}, pending my confirmation
  {command}, barring any visitors tonight
  {command}, but skip it if <event>
  {request}, not if <event> though
  if <event> {command}, (otherwise|else) leave it
  {doing} is only ok when <event>
  you may {command}, but solely while <event>
  first wait till <event>, then {command}
  first let me park, then {request}
  first <period> of waiting, then {command}
  first find out if <event>, and only in that case {command}
  dinner first, then {command}
  let the baby drop off first, {command} afterwards
  i need to leave first, after that {command}
  step one wait <period>, step two {command}
  first i will reach home, then only you {command}
  the meeting has to end before you {command}
  {request} for <period>
  {command} for <period>, then (undo it|put it back)
  {command} and (revert|reverse it) after <period>
  {command}, then back to normal <occasion>
  {request} just while <event>
  keep the {thing} {state} until <event>
  leave the {thing} {state} for <period> and no more
  have the {thing} {state} for the next <period>
  temporarily {command}, <period> should do
  {command}, and change it back when <event>
  {command} but restore it <occasion>
  {command}, <period> max
  <period> of the {thing} {state}, then as before
  give me <period> with the {thing} {state}
  {command} on a trial basis for <period>
  {command} and let that expire in <period>
  the {thing} stays {state} only as long as <event>
  {command} for now and undo that once <event>
  {command} in bursts of <period>
  {command}, but it's only for <period>
  hold the {thing} {state} for <period>, then release
  it might rain later, in which case {command}
  i may be late, if so {command}
  maybe <event>, in that case {request}
  check whether <event>, and if so {command}
  (watch|look out) for when <event>, then {command}
  keep an eye out, and the minute <event>, {command}
  sooner or later <event>, that's when to {command}
  there'll come a point where <event>, {command} then
  sometimes <event>, and those times {command}
  i'm leaving in <period>, {command} then
  we land at nine, {command} at that point
  guests are due in <period>, {command} for then and not before
  my shift ends at six, so that's the time to {command}
  i'll tell you when, then you {command}
  you hear me come in, you {command}
  anybody shows up, you {command}
  no word from me in <period>, you {command}
  price goes up again, {command}
  let's say <event>, then i'd want the {thing} {state}
  the kids will be asleep soon, {command} after that
  bedtime's in <period>, the {thing} {state} then please
  the sign will be that <event>, on that {command}
  it depends, {command} only where <event>
  <occasion> {thing} {state}
  {thing} {state} <occasion> pls
  {thing} {state} in <period>
  {thing} {state} when <event>
  if <event> {thing} {state}
  <event> then {thing} {state}
  <event> equals {thing} {state}
  {thing} {state} <period> only
  wait <period> {thing} {state}
  delay <period> {request}
  sched {request} <occasion>
  (wen|whn) <event> {request}
  {request} b4 <event>
  {request} aftr <period>
  auto {verb} {thing} <occasion>
  {thing} to be {participle} <occasion>, thx
  every <period> {verb} {thing}
  when will be the time that <event>, please {command}

# Words between two commands.
joined: |
  and after that
  and while you're there
  and
  and then
  then
  and also
  also
  plus
  and next
  next
  oh and
  and while you're at it
  while you're about it
  and at the same time
  and simultaneously
  and on top of that
  and in addition
  additionally
  as well, and
  too, and
  and besides that
  and apart from that
  and along with that
  and together with that
  and one more thing
  and another thing
  one other thing
  second thing
  and secondly
  and number two
  and (lastly|finally)
  and last but not least
  and to finish
  and straight after
  and right after that
  then immediately
  and in the same go
  and in the same breath
  and (please|kindly)
  and (can|could) you also
  and would you also
  then go ahead and
  and be sure to
  and make sure you
  and don't forget to
  and i also need you to
  and i'd like you to
  and do me a favour and
  and be a (dear|love) and
  and you might as well
  and for good measure
  and since you're on it
  and seeing as you're there
  and while i've got you
  and while i think of it
  and before i forget
  oh, nearly forgot
  oh yeah and
  ah and also
  and (um|uh|erm)
  and, what else, oh yes
  and like also
  and yeah
  (okay|ok) and
  right, and now
  and now
  (thanks|cheers), and
  please and then
  and by the way
  btw also
  n
  n also
  and thn
  (pls|plz) also
  and also too
  and sure
  and go on and
  and hey
  (furthermore|moreover)
  and likewise
  and what's more
  not just that, also
  and further to that
  and to follow that up
  and same time you
  and also one thing
  and side by side
  and the other thing is
  and with that done
  moving on

# Talk about the thing.
remark: |
  with the {thing} {state} the place felt like a different house
  we spent the whole (weekend|summer|holiday) with the {thing} {state}
  (grandad|gramps|my grandfather) used to nap with the {thing} {state}
  even with the {thing} {state}, (nobody|no one) noticed a difference
  that (photo|picture|snap) was taken with the {thing} {state}
  i grew up with the {thing} permanently {state}
  they drove off to france with the {thing} {state}, classic
  with the {thing} {participle} already, we had time for a cuppa
  the {thing} safely {participle}, she went off to work
  the {thing} being {state} turned out to be a blessing
  what with the {thing} {state} and the (baby|newborn) teething, it was quite a week
  we managed (fine|okay) without the {thing} being {participle}
  the {thing} got {participle} during the storm (last year|two winters ago)
  the {thing} was {participle} by the previous tenant
  (apparently|supposedly|reportedly) the {thing} was {participle} twice on monday
  the {thing} gets {participle} about ten times a day in this family
  the {thing} had been {participle} long before we arrived
  the {thing} is {participle} automatically, which is (handy|neat|brilliant)
  the {thing} was being {participle} as i walked in
  the {thing} has been {participle} and everyone's happy
  the {thing} is seldom {participle} (by hand|manually) these days
  the {thing} ended up {state} in the end, (thankfully|happily)
  the (cat|kitten) only came out because the {thing} was {state}
  we saved a fortune thanks to the {thing} being {state}
  i knew you were home since the {thing} was {state}
  the {thing} is {state} (on purpose|by design)
  the {thing} is {state} cos that's how we like it
  that's why the {thing} was {state}, mystery solved
  the reason the {thing} got {participle} is a long (story|tale)
  the (dog|beagle) barked on account of the {thing} getting {participle}
  the {thing} that was {participle} (yesterday|the other day) belongs to my aunt
  the {thing}, which was {state} at the time, is in the picture
  the {thing} you {participle} was the right one
  the (guy|fella|chap) who {participle} the {thing} is my cousin
  the day the {thing} got {participle} was my birthday
  the {thing} we always {verb} first is the oldest one
  the button used to {verb} the {thing} is blue
  i found the {thing} {state}, just as i'd hoped
  she saw the {thing} {state} and (smiled|grinned)
  we caught the {thing} getting {participle} on video
  i (remember|recall) the {thing} {state} and the smell of toast
  the inspector marked the {thing} {state} in his report
  the painting shows the {thing} {state}
  i always pictured the {thing} {state}, and i was right
  the {thing} looks the same {state} or not
  the {thing} is (easier|simpler) to {verb} than the old one
  the {thing} is {state} (more often than not|nine days in ten)
  the {thing} gets {participle} less now the (kids|children) have moved out
  the {thing} is a (doddle|breeze|cinch) to {verb}
  the {thing} takes about two seconds to {verb}
  the {thing} is weirdly satisfying to {verb}
  it costs nothing to {verb} the {thing}, i checked
  it took three of us to {verb} the {thing} (back then|in those days)
  there are four ways to {verb} the {thing}, who knew
  learning to {verb} the {thing} was the highlight of nan's year
  toddlers love to {verb} the {thing}
  the {thing} used to {verb} by itself in the old (flat|apartment)
  (glad|pleased) the {thing} is {state}
  oh (good|lovely|grand), the {thing} is {state} already
  phew, {thing} was {state} all along
  yay the {thing} got {participle}
  ha, so the {thing} was {state} after all
  nice, {thing} {participle} right on schedule
  (thanks for|ta for) getting the {thing} {participle} earlier
  cheers for having the {thing} {state} when i got in
  the {thing} is {state} and that suits me (fine|okay)
  happy with the {thing} {state} as it is
  no complaints since the {thing} got {participle}
  good thing the {thing} was {state} that night
  lucky for us the {thing} (stayed|remained) {state}
  (funny|odd) how the {thing} was {state} in every photo
  (turns out|it seems) the {thing} was never {state} in the first place
  in my dream the {thing} was {state} and i could fly
  in the (film|movie) the {thing} is {state} when the detective arrives
  chapter two ends with the {thing} {participle}
  the (whole|entire) plot hinges on the {thing} being {state}
  the {thing} {state} was our secret signal as (kids|children)
  having the {thing} {state} was a luxury in those days
  seeing the {thing} {state} took me right back
  getting the {thing} {participle} was the easy part
  {thing} {state} or not, it was a (great|fantastic) party
  whether the {thing} is {state} makes no odds to me
  {state} is the factory default for the {thing}
  {state} is how the {thing} came from the shop
  green just means the {thing} is {state}
  that (little|tiny) beep is the {thing} being {participle}
  the icon changes (whenever|any time) the {thing} gets {participle}
  the log has the {thing} {participle} at half six
  according to the history, the {thing} was {state} for nine hours
  the {thing} spends most of its life {state}
  the {thing} is normally {state} on (sundays|saturdays), family tradition
  my (parents|folks) keep the {thing} {state} all year round
  next door always have their {thing} {state}
  at my old job the {thing} (stayed|remained) {state} overnight
  in our village (nobody|no one) bothered to {verb} the {thing}
  back home the {thing} is mostly {state} only
  the {thing} was {state} since (morning|afternoon) itself, all fine
  (yesterday|the other day) only the {thing} got {participle}, no issues
  sure the {thing} was {state} the (whole|entire) time, so it was
  the {thing} was {state} all arvo and no dramas
  reckon the {thing} was {state} when we (bought|purchased) the place
  y'all had the {thing} {state} last thanksgiving too
  the {thing} were {state} when i were a lad
  in my country the {thing} is always {state}, is normal
  (lol|haha) the {thing} was {state} during the entire interview
  ngl the {thing} getting {participle} made me jump
  tbh never even (noticed|spotted) the {thing} was {state}
  (omg|oh my days) she thought a ghost had {participle} the {thing}
  (um|erm) yeah so the {thing} was {state} and then we just left
  (anyway|anyhow) the {thing} got {participle} and that was that
  (long story short|in a nutshell), the {thing} wound up {state}
  and there was the {thing}, {state}, plain as day
  there we stood, {thing} {state}, laughing our heads off
  picture the scene, christmas eve, the {thing} {state}, (gran|granny) singing
  once the {thing} was {participle} we all went to the (pub|bar)
  by the time the {thing} got {participle} i was asleep
  no sooner was the {thing} {participle} than the (guests|visitors) arrived
  never once was the {thing} {state} at grandma's
  only later was the {thing} {participle}
  (although|even though) the {thing} was {state}, the meeting went well
  despite the {thing} being {state} we had a (lovely|wonderful) evening
  while the {thing} was {state} we played charades
  (every time|each time) the {thing} is {participle} the parrot whistles
  the puppy tilts his head when we {verb} the {thing}
  the (baby|newborn) slept through the {thing} being {participle}
  nobody minds the {thing} being {state}
  i've grown used to the {thing} being {state}
  we had a bet on whether the {thing} was {state}
  i won a fiver (because|as) the {thing} was {state}
  they argued for (years|decades) over who {participle} the {thing}
  the {thing} being {participle} made the local paper
  witnesses described the {thing} as {state}
  the police report lists the {thing} as {participle}
  the insurer accepted that the {thing} had been {state}
  the listing showed the {thing} {state}
  the demo began with the {thing} already {state}
  they tested the {thing} while it was {state}
  the {thing} arrived {state}, straight from the warehouse
  the {thing} remembers whether it was {state}
  the {thing} counts as {state} for billing purposes
  technically the {thing} was only half {participle} that time
  the {thing} was briefly {state} (during|in the middle of) the update
  the {thing} went {state} and back again, quite the show
  the {thing} was accidentally {participle} once, no harm done
  the {thing} was {participle} remotely, from spain of all places
  the {thing} was last {participle} in march, fun fact
  the {thing} has been {participle} a thousand times and still works
  the {thing} is (designed|created) to be {participle} daily
  the {thing} was built to be easy to {verb}
  older models of the {thing} were (harder|trickier) to {verb}
  you used to need a password to {verb} the {thing}
  only admins have permission to {verb} the {thing}
  the option to {verb} the {thing} came with the last update
  being able to {verb} the {thing} from abroad still amazes me
  the freedom to {verb} the {thing} is what sold it to (dad|my father|papa)
  his attempt to {verb} the {thing} was comedy gold
  her decision to {verb} the {thing} paid off
  the race to {verb} the {thing} is a nightly sport here
  it was my childhood job to {verb} the {thing}
  it was clever of you to {verb} the {thing}
  how kind of them to {verb} the {thing}
  what a relief it was to see the {thing} {state}
  trust (uncle|cousin) pete to {verb} the {thing} mid speech
  i was the first in my class to {verb} the {thing}
  she's the only one patient enough to {verb} the {thing}
  he was too (proud|stubborn) to {verb} the {thing}
  we never had cause to {verb} the {thing}
  nobody had to {verb} the {thing}, it sorted itself out
  i tend to {verb} the {thing} without thinking
  some folks {verb} the {thing} out of pure habit
  most customers never {verb} the {thing}
  the cleaners {verb} the {thing} as part of their round
  sensors {verb} the {thing} in those fancy (hotels|resorts)
  real enthusiasts {verb} the {thing} (by hand|manually)
  our (guests|visitors) invariably {verb} the wrong {thing}, bless them
  the way you {verb} the {thing} cracks me up
  the speed at which they {verb} the {thing} is (impressive|remarkable)
  a {participle} {thing} was the only clue
  the newly {participle} {thing} got a round of applause
  one {participle} {thing} and suddenly he's an (engineer|electrician)
  so much (fuss|drama) over a {participle} {thing}
  ah, the famous case of the {participle} {thing}
  {participle} or otherwise, the {thing} is a beauty
  {participle} in seconds, that {thing}, very (impressive|remarkable)
  left {state} for a month, the {thing} was none the worse
  once {participle}, the {thing} sends a (little|tiny) notification
  when {state}, the {thing} shows a tiny dot
  the {thing}, {participle} hours earlier, was the least of our worries
  had the {thing} been {state} we'd never have met
  if the {thing} was {state}, that explains the reading
  the {thing} must have been {participle} while we were out
  the {thing} can't have been {state} for long
  the {thing} may well have been {state}, i wasn't looking
  the {thing} seemed {state} from where i stood
  i could've sworn the {thing} was {state}, (silly|daft) me
  i stand corrected, the {thing} was {state}
  you were right about the {thing} being {state}
  my mistake, it was their {thing} that got {participle}
  it's the neighbour's {thing} that's {state}, nothing to do with us
  it wasn't me who left the {thing} {state}
  sorry i snapped about the {thing} being {state}
  all that worry and the {thing} was {participle} (anyway|anyhow)
  good news, the {thing} got {participle} without a hitch
  just so you know, i had the {thing} {participle} (deliberately|intentionally)
  for the record the {thing} was {state} when i left
  the {thing} is {state}, exactly as planned
  (perfect|excellent), the {thing} is already {participle}
  love that the {thing} was {state} before i even asked
  not bad, the {thing} {participle} on the first go
  well i never, the {thing} {participle} itself
  bravo, you got the {thing} {participle}
  we (laughed|chuckled) about the {thing} being {state} for weeks
  (mum|mom|mam) still tells the story of the {thing} getting {participle}
  my earliest memory is the {thing} being {participle}
  he proposed right after the {thing} was {participle}
  she wrote her whole thesis with the {thing} {state}
  the survey found half of households had the {thing} {state}
  statistically the {thing} is {state} forty percent of the time
  the bill was identical with the {thing} {state}
  the dip in the graph is where the {thing} got {participle}
  the experiment compared the {thing} {state} against a control
  there's a superstition about leaving the {thing} {state}
  there's a whole forum on ways to {verb} the {thing}
  there's a knack to getting the {thing} {state}, and i've mastered it
  the {thing} being {state} has nothing to do with it
  the {thing} staying {state} is a feature, not a bug
  it's perfectly normal for the {thing} to be {state}
  it was rare to find the {thing} {state} in the eighties
  it doesn't bother me that the {thing} got {participle}
  the fact that the {thing} was {state} proves my point
  rumour has it the {thing} was {participle} by a squirrel
  little did we know the {thing} was {state}
  i woke to find the {thing} {participle} and breakfast made
  we came back from goa to the {thing} {state}, all good
  the (landlord|owner) had the {thing} {participle} before we moved in
  the (technician|fitter) left the {thing} {state} and went for lunch
  the crew filmed the {thing} being {participle} six times
  the (twins|boys) take turns to {verb} the {thing}
  (gran|granny) calls it witchcraft when the {thing} gets {participle}
  he sulked all evening over the {thing} being {participle}
  the more the {thing} got {participle}, the harder we (laughed|chuckled)
  the {thing} was {state} so long we forgot about it
  the {thing} was {participle} so smoothly i missed it
  same as last (year|time), the {thing} was {state} for diwali
  like a museum it was, the {thing} {state} and everything labelled
  unlike ours, their {thing} is (hardly ever|almost never) {state}
  first the {thing} got {participle}, then came the speeches
  one minute the {thing} was {state}, the next it wasn't
  the {thing} wasn't {participle} so much as forgotten, in those days
  neither of us saw the {thing} get {participle}
  (everyone|everybody) cheered as the {thing} was {participle}
  the ceremony closed with the mayor getting the {thing} {participle}
  the {thing} is {state} courtesy of my lovely (wife|missus|partner)
  the {thing} was {participle} free of charge
  the {thing} got {participle} as a prank
  the {thing} was {participle} in line with company policy
  owing to the strike, the {thing} remained {state} throughout june
  aye, the {thing} was {state} right enough
  bro (really|genuinely) slept twelve hours with the {thing} {state}
  not me thinking the {thing} was {state} all day haha
  that feeling when the {thing} is already {state}
  i had no idea the {thing} could even be {participle}
  today i learned the {thing} can be {participle} by text
  the {thing} is my (favourite|proudest) purchase this year
  i (love|adore|really rate) the {thing}
  the {thing} was a (wedding|birthday|housewarming) present
  the {thing} came with the house
  we got the {thing} in the january sales
  the {thing} cost an arm and a leg
  the {thing} was (dirt|dead) cheap
  worth every penny, the {thing}
  the {thing} is older than i am
  my (sister|niece) has the exact same {thing}
  the {thing} reminds me of my student days
  the {thing} has never let us down
  the {thing} is (still|just about) under warranty
  the {thing} survived two house moves
  the {thing} was my husband's idea
  (dad|my father|papa) is ridiculously proud of the {thing}
  the kids named the {thing} gerald
  the cat is (obsessed with|fascinated by|wary of) the {thing}
  (everyone|everybody) compliments the {thing}
  visitors always ask about the {thing}
  the {thing} has (really|genuinely) grown on me
  never been a big fan of the {thing} brand
  i have no strong feelings about the {thing}
  the {thing} is alright i suppose
  the {thing} does what it says on the tin
  the {thing} works a treat
  the {thing} is (class|deadly|mighty) altogether
  ripper of a {thing}, that
  the {thing} is first class, yaar
  the {thing} is lowkey iconic
  that {thing} is proper posh
  mighty fine {thing} you folks have
  this {thing} is very good quality, i am satisfied
  what a (gorgeous|smashing|splendid) {thing}
  wow, fancy {thing}
  ah, the good old {thing}
  bless that little {thing}
  best {thing} ever
  ten out of ten for the {thing}
  five stars, (great|fantastic) {thing}
  thank goodness for the {thing}
  him and his precious {thing}
  the {thing} saga, part three
  (funny|odd) story about the {thing}, actually
  speaking of the {thing}, i bumped into carol
  the {thing}, of all things, won the prize
  not a patch on our first {thing}
  a bargain, that {thing}
  the {thing} had a wobble (last week|a while back) but it's fine now
  the {thing} used to (rattle|squeak|buzz) something awful
  the {thing} broke once in the nineties
  the {thing} was recalled by the manufacturer (years|decades) ago
  the fault was never in the {thing}
  the {thing} glitch turned out to be user error
  the {thing} packed in on our honeymoon
  the old {thing} was (forever|constantly) playing up
  the repair man couldn't fault the {thing}
  the {thing} passed its inspection
  lightning took out my uncle's {thing}
  the flood missed the {thing} by an inch
  they botched the {thing} at our last place
  the {thing} mix up got sorted (ages|yonks) ago
  we got compensation over the {thing}
  i'm showing the {thing} to my (brother|nephew) on saturday
  i'm writing a review of the {thing}
  i'm leaving the {thing} to my niece in my will
  someone's coming (thursday|friday) to photograph the {thing}
  we'll chat about the {thing} over (dinner|supper), love
  one day i'll understand the {thing}
  she's doing a school project on the {thing}
  i dreamt about the {thing} (last night|on saturday)
  i was just telling priya about the {thing}
  we were only talking about the {thing}
  he went on about the {thing} for an hour
  the {thing} came up in therapy, oddly
  i saw our {thing} in a (magazine|brochure)
  there's a podcast episode about the {thing}
  the {thing} has its own fan club
  (someone|somebody) wrote a poem about the {thing}
  my (toddler|little one) drew the {thing}
  the {thing} is in the background of our (wedding|graduation) video
  the {thing} was made in (sweden|korea|portugal)
  the {thing} runs through a separate app
  the {thing} is registered in my wife's name
  the {thing} manual is thicker than a novel
  the {thing} is included in the rent
  the {thing} is tax deductible, believe it or not
  they don't make the {thing} like they used to
  the {thing} has doubled in price since
  the {thing} is simpler than it looks
  the {thing} is basically a computer (these days|nowadays)
  the {thing} is a mystery to my mother
  the {thing} belongs to my (flatmate|roommate|housemate)
  we split the cost of the {thing}
  she got the {thing} in the divorce
  i inherited the {thing} from a great (aunt|auntie)
  we (picked|chose) the {thing} together
  it took us (months|weeks) to choose the {thing}
  i (nearly|almost) went for a different {thing}
  no regrets about the {thing}
  can't imagine life without the {thing}
  we lived happily for years with no {thing}
  i (hardly ever|almost never) think about the {thing}
  i miss the {thing} we had in leeds
  growing up, we shared one {thing} between six
  (nan|nana) never trusted the {thing}
  my father swore by the {thing}
  in my day the {thing} was a novelty
  the {thing} was the talk of the street
  the (neighbours|folks next door) copied our {thing}
  my (boss|manager) is jealous of the {thing}
  the estate agent raved about the {thing}
  the {thing} sealed the deal for us
  the {thing} paid for itself within a year
  the {thing} saved the day
  the {thing} is the unsung hero of this household
  the {thing} is (practically|virtually) family
  the {thing} will outlive us all
  the {thing} turns ten in april
  the {thing} and i go way back
  i have a soft spot for the {thing}
  the {thing} is (overrated|overhyped) if you ask me
  the {thing} is an acquired taste
  opinions are divided on the {thing}
  the {thing} gets mixed reviews online
  compared to theirs, our {thing} is modest
  the {thing} beats anything we had before
  their {thing} is (twice|three times) the size
  the (hotel|guesthouse) had a similar {thing}
  every (flat|apartment) in the block has that {thing}
  you see that kind of {thing} everywhere in japan
  i always mix up the {thing} and the other one
  (grandpa|pops) talks to the {thing} like it's a person
  he photographs the {thing} for his blog
  she checks on the {thing} religiously
  we joke that the {thing} is haunted
  the (dog|beagle) couldn't care less about the {thing}
  the {thing} was never the issue, darling
  it's not about the {thing}, it's about respect
  no mum, the {thing} wasn't (expensive|pricey)
  yeah nah the {thing} is sweet as
  and then she goes and buys the same {thing}
  so that's how we came by the {thing}
  (uh|er) the {thing} it was like a gift or something
  lmao he wrote an essay on the {thing}
  fwiw the {thing} has been flawless
  credit where it's due, the {thing} is well thought out
  whoever (invented|dreamt up) the {thing} deserves a medal
  fair play to the {thing}, never missed a day
  touch wood, the {thing} has behaved so far
  as for the {thing}, well, that's ancient history
  the {thing} aside, it was an ordinary (tuesday|wednesday)
  between the {thing} and the wedding, it was a pricey year
  if only grandad had lived to see the {thing}
  the nicest part of the tour was the {thing}
  there's a lot of history in that {thing}
  it all started with the {thing}

# What someone did, does or may do.
narrated: |
  i {did} (yesterday|last night|this morning)
  i already {did}, all sorted
  she {did} and went straight to bed
  dad {did} before (anyone|anybody) was up
  somebody {did} while we were at church
  we {did} and never looked back
  the (babysitter|nanny) {did}, bless her
  guess what, (grandma|granny|nana) {did} all by herself
  turns out my (brother|nephew) {did}
  he {did} just to annoy me
  they {did} (by mistake|by accident), then apologised
  you {did} earlier, (thanks for|ta for) that
  i {did} myself (in the end|eventually)
  the routine {did} right on time
  my (flatmate|roommate|housemate) {did} in his sleep
  it was the (cleaner|housekeeper) who {did}
  so i {did}, and then the post came
  last time i {did} it took two seconds
  the moment she {did}, (everyone|everybody) clapped
  i dreamt i {did}
  lol the (cat|kitten) {did}
  just {did} myself, easy peasy
  went downstairs, {did}, came back up
  your man {did} and off he went
  my cousin brother {did} (yesterday|the other day) itself
  some (bloke|fella) {did} in that documentary
  apparently i {did} at three in the (morning|afternoon)
  (pretty sure|fairly certain) maria {did}
  (nobody|no one) admits they {did}
  i'm (glad|chuffed|relieved) we {did}
  in the book the butler {did}
  he bragged about how he {did}
  (um|erm) so then she like {did} and stuff
  whoever {did} did us a favour
  i've {done} already
  she's just {done}
  we had {done} well before the (guests|visitors) came
  he must have {done} on his way out
  they'll have {done} by now
  i (might|may) have {done} without realising
  having {done}, i put my feet up
  i'd have {done} myself in his position
  (mum|mom|mam) would never have {done}
  i've {done} (hundreds|dozens) of times
  looks like someone's {done}, good
  the (engineer|electrician) has {done} as part of the test
  by (friday|monday) i will have {done} myself
  he claims to have {done}
  she seems to have {done} from the train
  you've {done} beautifully
  i forgot i'd {done}
  if he had {done}, he'd have mentioned it
  no sooner had i {done} than she arrived
  that's the first time (grandpa|pops) has ever {done}
  our guests have kindly {done}
  i could have {done} but i chose not to
  (luckily|fortunately) the neighbour had {done}
  gone and {done} myself, haven't i
  not once in forty (years|decades) had he {done}
  i'm {doing} myself as we speak
  she's {doing} right now
  he was {doing} when i rang
  we were busy {doing}
  i (remember|recall) {doing} as a kid
  i caught the (toddler|little one) {doing}
  they ended up {doing} themselves
  i'll be {doing} myself later
  (dad|my father|papa) insists on {doing} personally
  she has a habit of {doing}
  i (enjoy|quite like) {doing} by hand
  he's (forever|constantly) {doing}
  after {doing}, we had supper
  i hurt my thumb {doing}
  she left after {doing}
  we saved money by {doing}
  he denies {doing}
  i don't regret {doing}
  i gave up {doing} years ago
  my (son|lad) is in charge of {doing}
  {doing} is part of my own morning ritual
  {doing} took me all of a minute
  {doing} was her idea
  there's a video of me {doing}
  he got told off for {doing}
  thank you for {doing} (last night|on saturday)
  i apologised for {doing}
  the (kids|children) are practising {doing}
  i am daily {doing} myself, no problem
  i'm only after {doing} myself
  she's been {doing} since she was six
  spent my lunch break {doing}
  that noise was just me {doing}
  he made a big show of {doing}
  they were halfway through {doing} when it snowed
  my (wife|missus|partner) {does} every night
  he always {does} before leaving
  she never {does} on weekends
  the app {does} on its own
  our au pair (usually|normally|generally) {does}
  whoever's last out {does}, that's our system
  (grandad|gramps|my grandfather) still {does} the old fashioned way
  the schedule {does} at seven, works (great|fantastic)
  my son {does} for pocket money
  nobody {does} quite like my mother
  (every so often|now and then) the lodger {does}
  he {does} and then acts surprised
  so this (guy|fella|chap) walks in and {does}
  in the next scene she {does}
  that button {does}, i found out
  the (dog|beagle) goes mad when anyone {does}
  it's sweet how he {does} for her
  she {does} (whenever|any time) she's nervous
  my (colleague|coworker) {does} from his watch
  the caretaker {does} on his rounds
  i know a woman who {does} with her elbow
  bro {does} like it's an olympic event
  mummy ji {does} after her prayers
  he's the sort who {does} (twice|three times)
  i'll {command} myself
  i'll {command} on my own when i'm home
  i'm gonna {command} (by hand|manually) later
  i can {command} myself, thanks
  don't worry, i'll be the one to {command}
  imma {command} myself real quick
  i shall {command} personally
  i might {command} myself tomorrow, we'll see
  i plan to {command} myself after work
  i'm off to {command} in person
  i prefer to {command} with my own two hands
  leave it to me to {command}, i'm nearer
  i usually {command} on my way past
  i used to {command} every evening
  i (managed|remembered) to {command} this time
  i finally learned to {command}
  i did {command}, actually
  i sometimes {command} just for fun
  i (rarely|seldom) {command} these days
  i was about to {command} when she beat me to it
  i happened to {command} at the same moment
  i once tried to {command} blindfolded
  we take it in turns to {command}
  we would {command} every summer as children
  we didn't {command} and it was (fine|okay)
  we agreed that tom will {command}
  sam's going to {command} when he gets in
  she'll {command} herself, she always does
  my (husband|hubby|partner) will {command} on his way home
  the (neighbours|folks next door) are popping round to {command}
  he might {command}, knowing him
  they may {command} at their end
  she would {command} if she lived here
  dad would sooner walk to london than {command}
  he'd {command} in a heartbeat
  a burglar wouldn't bother to {command}
  in her shoes i'd (probably|most likely) {command} too
  if i were a butler i'd {command} with a bow
  the kids know how to {command}
  my daughter taught me to {command}
  he refused to {command} on principle
  she volunteered to {command}
  the landlord came by to {command}
  grandma got up to {command}
  they paid a man to {command}
  i watched him {command}
  we heard her {command} around midnight
  he pretended to {command}
  she paused the story to {command}
  it took him ages to {command}
  he's fixing to {command} himself
  davo reckons he'll {command} after the footy
  i will {command} from my side only
  tomorrow i go and {command} by myself
  my parents {command} like clockwork
  people often {command} before a holiday
  the night staff {command} at closing
  robots will {command} for everyone one day
  she's bound to {command} sooner or later
  he tends to {command} mid conversation
  all he ever does is {command}
  what she did next was {command}
  the first thing i do myself is {command}
  i bet the twins {command} the second we leave
  gonna go {command} myself, brb
  the (porter|concierge|janitor) {did} without being asked
  legend has it my great uncle {did} with a broom
  she (quietly|calmly|promptly) {did} and sat back down
  yep, {did} myself before breakfast
  it appears the (previous|former) owner {did}
  wee jamie {did} for the first time today
  they'd (barely|hardly|scarcely) {done} when the taxi came
  i (gather|hear|understand) your sister has {done}
  he (swears|maintains|insists) he's never {done}
  i (spotted|noticed|filmed) the plumber {doing}
  she (prides herself on|takes pleasure in) {doing}
  we got (a lecture|an earful) for {doing}
  my niece {does} (faster|quicker) than i do
  on a typical day he wakes up, {does}, and jogs
  i (intend|mean|aim) to {command} myself at the weekend
  she (offered|promised|vowed) to {command} herself
  given the chance, the (puppy|toddler) would {command} all day

# Questions that ask for no action.
wondered: |
  how do (people|folks) {command} without an app
  how did (anyone|anybody) {command} before smartphones
  how does a blind person {command}
  how long does it (usually|normally|typically) take to {command}
  how hard is it to learn to {command}
  how (often|frequently) do most families {command}
  how many steps does it take to {command}
  how much does it cost to {command}
  how on earth did the (cat|kitten) {command}
  how exactly does the system {command}, technically
  how would an astronaut {command}
  how come she gets to {command}
  how did you know to {command}
  how old were you when you first {did}
  how many times have i {participle} the {thing} this month
  how does {doing} actually work
  how much energy does {doing} use
  how common is {doing} in other countries
  how is the {thing} {participle} behind the scenes
  how did the {thing} end up {state} that day
  how was the {thing} (invented|dreamt up)
  how is the {thing} manufactured
  how old is the {thing}, roughly
  how do you spell {thing}
  how do you say {thing} in (french|hindi|polish)
  how did we ever cope without the {thing}
  why did he {command}
  why would anybody {command}
  why do (people|folks) {command} at night
  why does (dad|my father|papa) always {command}
  why did you {command} (yesterday|the other day)
  why do (hotels|resorts) {command} automatically
  why was she {doing} at dawn
  why is {doing} so satisfying
  why is it called the {thing}
  why was the {thing} {participle} last (tuesday|wednesday)
  why do the (neighbours|folks next door) keep their {thing} {state}
  why does the (dog|beagle) bark when we {verb} the {thing}
  why are (kids|children) so keen to {command}
  why did the {thing} cost so much
  any idea why (grandma|granny|nana) {did}
  what made you {command} earlier
  what possessed him to {command}
  whatever did she {command} for
  what was the point of {doing}
  who {did}
  who was it that {did} (last week|a while back)
  who (on earth|in the world) {did} at four am
  who taught the (toddler|little one) to {command}
  who (usually|normally|generally) {does} in your family
  who is (allowed|authorised|permitted) to {command}
  who was the last person to {verb} the {thing}
  who told him to {command}
  whose idea was it to {command}
  whose job was {doing} (back then|in those days)
  who had the {thing} {participle}
  who (designed|created) the {thing}
  who paid for the {thing}
  who makes the best {thing} nowadays
  which of the (kids|children) {did}
  which app did she use to {command}
  which is cheaper, {doing} or doing nothing
  which button {does}, just curious
  which brand is the {thing}
  which came first, the {thing} or the extension
  which page of the manual covers {doing}
  which day was the {thing} {participle}
  when did i last {command}
  when was it that we {did}
  when do most (people|folks) {command}
  when did {doing} become a thing
  when is it considered (rude|impolite) to {command}
  what year did we get the {thing}
  what time did (mum|mom|mam) {command} last night
  where did you learn to {command}
  where was i when they {did}
  where did the {thing} come from
  where does the data go after i {verb} the {thing}
  what (happens|goes on) if i {command}
  what would happen if (everyone|everybody) {did} at once
  what actually (happens|goes on) inside when you {command}
  what are the side effects of {doing}
  what are the pros and cons of {doing}
  what's the (downside|catch|risk) with {doing}
  what's the science behind {doing}
  what's the etiquette on {doing} as a guest
  what's the history of the {thing}
  what's the lifespan of a typical {thing}
  what's the {thing} worth second hand
  what does it mean to {verb} something
  what does {participle} mean in this context
  what difference does having the {thing} {state} make
  what do (experts|specialists) say about {doing}
  what did (people|folks) use before the {thing}
  what's your opinion of the {thing}
  what sort of person {does} mid (dinner|supper)
  what if he'd never {participle} the {thing}
  what if the {thing} had been {state} that night
  what would (grandad|gramps|my grandfather) have made of the {thing}
  is it (safe|risky|dangerous) to {command} during a storm
  is it legal to {command} in a rental
  is it bad luck to {command}
  is it (weird|strange) that i {command} twice a day
  is it true that {doing} saves money
  is there a (fee|charge) for {doing}
  is there any (evidence|proof) that {doing} helps
  is {doing} reversible
  is {doing} bad for the environment
  is {doing} covered by insurance
  is a {participle} {thing} less likely to go wrong
  is the {thing} a good investment
  does {doing} void the warranty
  does it hurt the {thing} to be {participle} a lot
  does (anyone|anybody) get notified when i {command}
  does leaving the {thing} {state} cost extra
  does the {thing} last longer if it's kept {state}
  does the king {command} himself
  does your (sister|niece) still {command} every morning
  do other people {command} this (often|frequently)
  do cats notice when the {thing} is {state}
  do they {command} in norway too
  do i lose anything by {doing}
  do you ever get bored of {doing}
  do you (remember|recall) who {did}
  did the victorians {command}
  did i {command} in my sleep or something
  did it cost us anything when we {did}
  did {doing} make any difference last winter
  did she mean to {command}
  did he say why he {did}
  was it you or (dad|my father|papa) who {did}
  was it a mistake to {command}
  was i wrong to {command} (back then|in those days)
  was {doing} always this easy
  was the {thing} here when we moved in
  were they joking about {doing}
  has (anyone|anybody) ever been sued for {doing}
  have people always had to {command}
  would {doing} affect my bill
  would it have mattered if i'd {participle} the {thing}
  would a caveman know how to {command}
  would the {thing} survive an earthquake
  will {doing} show up on my statement
  will people still {command} in fifty (years|decades)
  could a hacker {command}, (in theory|hypothetically)
  could a monkey be trained to {command}
  can {doing} cause any (damage|harm)
  can a landlord legally {command}
  should children be taught to {command}
  should i have {participle} the {thing}, looking back
  are there (rules|regulations) about {doing}
  are you charged each time you {command}
  am i the only one who {does} for fun
  am i liable if a guest {does}
  i wonder who {did}
  i wonder why people {command}
  i often wonder what {doing} (really|genuinely) achieves
  wonder how much we saved by {doing}
  just curious what it costs to keep the {thing} {state}
  been wondering where they got the {thing}
  makes you wonder why he {did}
  can't work out how she {did}
  beats me why (anyone|anybody) would {command}
  no clue who {participle} the {thing}
  dunno what (happens|goes on) when you {command}
  i ask myself why i ever {did}
  still puzzling over how the {thing} got {participle}
  hypothetically, if i {did}, who would know
  (purely|just) in theory, what does {doing} involve
  suppose a stranger {did}, whose fault would that be
  say (someone|somebody) {did} by accident, is that a big deal
  imagine having to {command} (a hundred|fifty) times a day
  imagine a world where (nobody|no one) {does}
  if a ghost {did}, would it be logged
  if the {thing} could talk, what would it say
  in general, is it wiser to {command} or wait
  any thoughts on the ethics of {doing}
  what's the usual advice about {doing}
  what should a beginner know before {doing}
  out of interest, who (invented|dreamt up) the {thing}
  random question, do fish care if we {command}
  shower thought, is {doing} technically exercise
  settle an argument, who {did} first
  ever wondered why we {command}
  ever notice how (everyone|everybody) {does} differently
  isn't it odd how he {does}
  remember when (uncle|cousin) joe {did}
  she {did}, did she
  he (really|genuinely) {did}, seriously
  you {did} all by yourself, when was this
  so who's after {doing}, then
  what is the procedure for {doing}, for my knowledge only
  how much they are charging to {command}
  why for he {did}
  what means {verb} the {thing}
  how come y'all {did} so early
  what's the go with people {doing}
  why'd ya {command} the other day
  whats the deal w {doing} (lol|haha)
  (uh|er) how does it like know when to {command}
  {doing}, is that (expensive|pricey)
  {doing}, good habit or bad
  the {thing}, where was that made
  cost of {doing} per year
  long term effects of keeping the {thing} {state}
  origin of the word {thing}
  reasons people {command}
  difference between {doing} and resetting
  average time taken to {verb} the {thing}
  what (prompted|inspired|drove) her to {command}
  how much (effort|skill|practice) goes into {doing}
  who (foots the bill|pays) when a tenant {does}
  is it (frowned upon|impolite) to {command} at someone else's place
  what (percentage|share|proportion) of people {command} daily
  where does the (custom|tradition) of {doing} come from
  what became of the man who {did}
  how (reliable|accurate) is the record of who {did}
  why is the {thing} (shipped|sold|delivered) already {state}
  would history be different had napoleon {done}
  since when does your (brother|nephew) {command}

# Someone else's words.
quoted: |
  she said {command} and i just (laughed|chuckled)
  he (yelled|hollered|bellowed) {command} across the car park
  (grandma|granny|nana) used to whisper {command}
  {command}, he muttered, to (nobody|no one) in particular
  {command}, she snapped, and stormed out
  {request}, said the man in the (advert|commercial)
  {command}, barked the sergeant
  {request}, pleaded the (little|tiny) prince
  {command}, my father would say, every single night
  {command}, she sighed, in the final scene
  {request}, he mumbled in his sleep
  {command}, squawked the parrot
  {command}, they chanted at the match
  {request}, came a voice from offstage
  {command}, croaked the old wizard
  {request}, she typed, then deleted it
  {command}, he growled at his (brother|nephew)
  {command}, says she, bold as brass
  {request}, quoth the raven
  {command}, the villain hissed
  {command}, the stranger urged, but we ignored him
  {request}, wrote one reviewer
  {command}, that was his catchphrase
  {command}, those were her exact words
  {request}, is what the customer told my (colleague|coworker)
  my (toddler|little one) keeps babbling {command} at the goldfish
  the teacher dictated {command} for our spelling test
  he blurted out {command} (during|in the middle of) the vows
  she stammered {request} and blushed
  the actor ad libbed {command}
  (someone|somebody) heckled {command} at the comedy night
  the captain announced {command} as a joke
  my ex once texted {request} at three am
  the caller kept repeating {request} to the receptionist
  he signed {command} in sign language
  she mouthed {command} to her (sister|niece)
  the coach roared {command} and nobody knew why
  a kid on the bus shrieked {command}
  the narrator intones {command}
  (grandpa|pops) grumbled {command} and dozed off
  he joked {command}, and we all groaned
  she replied {request}, which made no sense
  the witness recalled hearing {command}
  i overheard a lady saying {request}
  i misheard it as {command}
  i thought you said {command}, haha
  and he's like {command}, and i'm like no way
  so she goes {request}, cheeky thing
  your man turns round and says {command}
  aunty was telling {command} to the driver
  bro (really|genuinely) said {command} to a pigeon
  my old (boss|manager) once had the nerve to tell me {command}
  in my dream a horse told me {command}
  the hypnotist murmured {command}
  the ouija board spelled out {command}
  (yesterday|the other day) i told the other assistant {command}
  i once shouted {command} at a waiter (by accident|unintentionally)
  (people|folks) say {request} to their gadgets all day
  he (begged|implored) her to {command}
  she (nagged|pestered|badgered) him to {command} for years
  the (landlord|owner) instructed the old tenants to {command}
  they dared my (cousin|mate) to {command}
  the doctor advised my (uncle|godfather) to {command}
  the judge ordered the company to {command}
  mum reminded (dad|my father|papa) to {command}, and he did
  the salesman tried persuading us to {command}, no chance
  my ex always wanted me to {command}
  her last wish was that he {command}
  the (neighbours|folks next door) demanded we {command}, and we refused
  he wishes his (wife|missus|partner) would {command}, that's their business
  some influencer recommends that (everyone|everybody) {command}, rubbish
  the sign at the hostel read {command}
  there's a (poster|banner) at work saying {command}
  someone sprayed {command} on the bridge
  his t shirt says {command}
  my fortune cookie said {command}, (weird|strange)
  saw a bumper sticker with {command} on it
  {command}, read the faded notice
  {request}, said a note in the library book
  {command} was scrawled on the napkin
  {command} is printed on her mug
  the (headline|caption) was {command}
  the subtitles said {request} for some reason
  the scam email began with {command}
  the leaflet gives {request} as an example
  he has {command} tattooed on his arm
  the old telegram just said {command}
  autocorrect changed it to {command}
  the meme is a frog captioned {request}
  the chorus goes {command}, over and over
  there's a (song|ballad) called {command}
  {command}, sang the choir
  {command}, baby, that's how the lyric goes
  he rapped {command} and the crowd went wild
  she crooned {request} at karaoke
  the poem opens with {command}
  my line in the play is {command}
  {command} would be a great band name
  her memoir is titled {command}
  the punchline was {request}
  {command} is a quote from some film
  the jingle ends on {command}
  we played simon says and i got {command}
  in charades i had to mime {command}
  the crossword answer was {command}
  my dare slip said {command}, i passed
  in the game you type {command} to beat level two
  the quest is named {command}
  the kids play robots and shout {command} at each other
  {command} was the winning phrase in hangman
  the whisper game started with {request}
  our secret password was {command}
  the phrase {command} is an imperative
  {command} is a complete sentence, grammatically
  {request} sounds funny in a scottish accent
  how do you say {command} in (german|spanish|tamil)
  how many syllables are in {command}
  the words {command} appear twice on page nine
  {command} doesn't rhyme with anything
  is {request} correct english
  saying {command} out loud feels silly
  duolingo made me translate {request}
  {request} is only a sample utterance
  the verb in {command} comes first
  i can never pronounce {command} properly
  {command} is a bit blunt as phrasing goes
  quote {command} unquote, end of his speech
  today in english class we learned {request}
  john, {command}
  sarah, {command}, would you love
  oi kevin, {command}
  {command}, michael, i'm talking to you
  mum, {request}
  dad can you {command}
  hey priya, {request}
  kids, one of you {command}
  rahul beta, {command}
  {command} please, margaret
  grandad, be a dear and {command}
  emma darling, go and {command}
  mr patel, kindly {command}
  siobhan, will you ever {command}
  bazza mate, {command}
  tyler james, you {command} this instant
  that was meant for my son, {command}, ben
  not you, assistant, i'm asking lucy to {command}
  {command}, (thundered|boomed) the giant
  {request}, (whined|whimpered|wailed) the boy in the story
  {command}, the duchess (declared|proclaimed|decreed)
  {request}, she (quipped|teased), winking at him
  {command}, he (drawled|rasped), tipping his hat
  {request}, (chirped|piped) the cartoon mouse
  {command}, the pirate (snarled|spat) at his crew
  {request}, (implored|beseeched) the heroine
  {command}, (recited|chorused|droned) the class
  {request}, he (ventured|suggested), and she ignored him
  the professor (cited|quoted) {command} in her lecture
  some celebrity (tweeted|posted) {request} by mistake
  she (scribbled|jotted|doodled) {command} in her diary
  the drunk bloke (slurred|burbled) {command} at a statue
  he (retorted|countered|shot back) {command}, and she hung up
  the twins (giggled|squealed) {request} all the way to school
  an old man (exclaimed|cried) {command} in the middle of mass
  the comedian (deadpanned|mimicked) {request} in a robot voice
  {command} is (engraved|carved|etched) on the plaque
  their (motto|slogan) used to be {command}
  my gran's (favourite|pet) saying was {command}
  the (transcript|minutes) had him stating {request}
  (nurse|waiter|officer) jenkins, {command}
  (olivia|hassan|mei), do your mother a favour and {command}
