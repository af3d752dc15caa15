threads:
  - id: ev_quest_willow
    name: The Ninth Willow
    if: week >= 2
    until: flag.ev_got_twig
    text: >
      A twig from the ninth willow makes the strongest peace in druidism. It has to be given, and the tree is not
      speaking to anyone.
    hints:
      - if: failed.ev_ninth_twig
        text: >
          The ninth willow will have cooled off by another day. Go back to the Willow Ring with a free block.
      - if: week >= 2
        text: >
          Go to the Willow Ring with a morning, afternoon or evening to spare, and ask for a twig.
  - id: ev_quest_eel
    name: The King Eel
    if: week >= 3
    until: flag.ev_got_slime
    text: >
      One eel is too big to migrate. He keeps a toll gate under the school, and his slime will get a person through
      anything.
    hints:
      - if: week >= 3
        text: >
          The King Eel holds court in the Culverts, below the pump house. Allow a whole block, and take a light or
          some change.
  - id: ev_quest_bishop
    name: The Drowned Bishop
    if: week >= 4
    until: flag.ev_got_bishop
    text: >
      The Seep has lifted a flagstone in the kitchen. Under it is the old kitchen, where a famous pudding was left on.
    hints:
      - if: week >= 4
        text: >
          Ask Mr Bolo, in the Kitchen, about the room under the floor. It will take a block, and you will get wet.
  - id: ev_quest_bell
    name: A Piece of the Bell
    if: week >= 5
    until: flag.ev_got_bronze
    text: >
      The chapel bell lies in pieces at the head of the ghosts' queue. A handbell cast from it can be heard by anyone
      who has ever lived.
    hints:
      - if: week >= 5
        text: >
          Join the queue in the Drowned Chapel when you have a block free. The dead are strict about pushing in.
  - id: ev_quest_whale
    name: Whale Breath
    if: week >= 6
    until: flag.ev_got_breath
    text: >
      Something breathes under the flats at night, and the bubbles are still there by day. One lungful would last a
      diver an hour.
    hints:
      - if: week == 8
        text: >
          The Mudflats are shut for the Lockdown. The bubbles will still be there next week.
      - if: week != 8
        text: >
          Walk out across the Mudflats with a block to spare. Lace your boots tightly.
  - id: ev_quest_june
    name: The Last Jar of June
    if: week >= 8
    until: flag.ev_got_june
    text: >
      One jar of June never came back from the Regatta. The gulls on the tower roof have been looking remarkably
      brown.
    hints:
      - if: week >= 8
        text: >
          Climb the Tide Tower and keep going after the stairs stop. It is a block's work.

scenes:
  - id: ev_ninth_twig
    title: Ask the ninth willow for a twig
    kind: action
    at: willow_ring
    blocks: [morning, afternoon, evening]
    if: week >= 2 and not flag.ev_got_twig
    thread: ev_quest_willow
    cast: [moss]
    takes_block: true
    text: >
      Eight willows lean together in a ring. The ninth leans out, across a ditch of its own digging, and has grown all
      its leaves on the far side.

      "Cut one, it's a stick," says Old Jory Moss. "Given one, it's a wand." They go back to their pipe.

      The tree has engaged two reed stalkers to keep off callers. They stand in the ditch, eight feet tall, herons
      made of thatch, and turn their heads as you come up.
    asides:
      - if: failed.ev_ninth_twig
        text: >
          The willow recognises your step and manages to turn a little further away.
      - if: element == nature
        text: >
          You can feel the sulk from here. It has rings in it, one for each year.
    choices:
      - label: Cross the ditch openly
        also: [walk across, jump the ditch]
        encounter: willow_quarrel
        again: true
        pass:
          text: >
            You climb the far bank and stand under the bare side of the tree.
          goto: grievance
        fail:
          text: >
            Moss knocks out the pipe. "Tomorrow," they say. "Tree'll keep."
          again: true
      - label: Go across unseen
        also: [sneak across, disguise myself]
        tag: hide
        pass:
          text: You cross between their legs. One of the stalkers stands on your foot for a while, taking it for a root.
          goto: grievance
        fail:
          text: You are perfectly invisible until you sneeze. You are picked up by the hood and put back on the path.
          hp: -2
          again: true
      - label: Tidy its side of the ditch
        also: [clear the brambles]
        check: farming 20
        pass:
          text: >
            You clear the brambles and leave the primroses. The stalkers take you for staff and stand aside.
          goto: grievance
        fail:
          text: >
            You pull up a long, tough weed. It is one of its roots, and you are shown out.
          again: true
    steps:
      grievance:
        text: >
          Close to, the trunk is one long clenched muscle. It has a great many grievances. The one on top today is
          sixty years old, and it will give nothing to a person who does not know what it is.
        choices:
          - label: Ask it what happened
            also: [talk to the willow, talk to the tree]
            tag: speak
            target: plants
            pass:
              text: >
                It all comes out, with a noise like a wardrobe. A cartload of best muck was once left for all nine.
                The others passed it round the ring, root to root, and it ran out at eight.
              goto: gift
            fail:
              text: >
                You ask whether it is weeping about anything in particular. It has heard that one. A branch sees you
                back over the ditch.
              hp: -2
              again: true
          - label: Read its bark
            also: [study the tree]
            check: herbalism 22
            pass:
              text: >
                The other eight all had one fat year, sixty back, and this one did not. They shared out a cartload of
                muck and forgot it.
              goto: gift
            fail:
              text: >
                You learn that somebody called Alf was here. The light goes before you find out any more.
              again: true
          - label: Sit there until it tells you
            also: [wait]
            text: >
              It takes three hours, on a root, in the wet. In the end you notice that you are terribly hungry, and
              that everyone else was given muck, and that the feeling is not yours.
            hp: -4
            goto: gift
      gift:
        text: >
          The leaves have gone still. It is waiting to hear what you have to say about that.
        choices:
          - label: Say that it was unfair
            also: [sympathise, apologise]
            check: diplomacy 16
            pass:
              text: >
                You leave out "but". After a time something taps you on the head and falls in your lap. Moss shows you
                how to plait it, using eleven words, a record.
              give: ninth_willow_wand
              recipe: willow_peace
              set: ev_got_twig
              points: 1
            fail:
              text: >
                You add that it was a long time ago. To a tree, it was about last Thursday.
              again: true
          - label: Serve it first, for once
            also: [feed the tree, give it muck]
            check: endurance 16
            pass:
              text: >
                You wheel nine barrows of muck from the byre and tip the first here, in full view of the others. A
                twig is lowered to you like a hand to be kissed. Moss shows you the plait.
              give: ninth_willow_wand
              recipe: willow_peace
              set: ev_got_twig
              bond: {moss: 3}
            fail:
              text: >
                You stumble, and the first barrow goes over at the foot of the third willow. The silence is dreadful.
              again: true

  - id: ev_king_eel
    title: Seek audience with the King Eel
    kind: action
    at: culverts
    blocks: [morning, afternoon, evening]
    if: week >= 3 and not flag.ev_got_slime
    thread: ev_quest_eel
    takes_block: true
    embodies: {tight_spaces: present, dark: nearby}
    text: >
      The way to the King is marked by things he has accepted. You pass a row of spoons, a clarinet and a set of
      teeth. Then the tunnel splits into five, all black, each about as wide as your shoulders, and from one of them
      comes the sound of something very large turning over in a bath.

      Chalked on the brick by an earlier pupil is the advice NOT THIS ONE, with an arrow that has run.
    asides:
      - if: flag.ev_last_eel
        text: >
          An eel like a bootlace is waiting at the junction. You saw it right on Eel Night, and it seems to have come
          back on purpose.
      - if: failed.ev_king_eel
        text: >
          You can at least rule out the one with your own skid marks in it.
    choices:
      - label: Follow the little eel
        if: flag.ev_last_eel
        text: >
          It takes one wrong turning, for old times' sake, and then the right one.
        goto: court
      - label: Look for the shine
        tag: light
        pass:
          text: >
            Four pipes are dull. The fifth gleams all the way round, like the inside of a mouth.
          goto: court
        fail:
          text: >
            Your light shows you a great many glowcaps and then joins them. You feel your way home with one in your
            sleeve.
          give: glowcap
          again: true
      - label: Try the pipes in turn
        check: endurance medium
        pass:
          text: >
            The fourth is the one. You arrive with no skin on your elbows, head first.
          hp: -1
          goto: court
        fail:
          text: >
            The second brings you up in the staff laundry, on wash day.
          status: wet
          again: true
    steps:
      court:
        text: >
          He fills the old cistern in three coils and wears the rim of a colander. A bar has been laid across the
          entrance, with a slotted tin. Nothing has gone by him without paying since the school was built, and that
          includes the water.
        choices:
          - label: Pay the toll
            money: -4
            text: >
              He listens to each coin drop, and raises the bar with his chin.
            goto: slime
          - label: Refuse to pay
            encounter: king_eels_toll
            again: true
            pass:
              text: >
                The bar is raised. He lays his head on the ledge and waits to hear your business.
              goto: slime
            fail:
              text: >
                The audience is over. You come out at the pump house grating with a spoon in your hair.
              again: true
          - label: Bow and withdraw
            text: >
              You back up the pipe, since there is no other way of doing it. At any rate you know what he charges.
            again: true
      slime:
        text: >
          The slime must come from behind the crown, where he cannot reach and has itched since his coronation. You
          have a jam jar and a wooden spoon.
        choices:
          - label: Scratch while you scrape
            check: creature_care 20
            pass:
              text: >
                His tail thumps the cistern. You fill the jar, and in his gratitude he tells you how to brew it and
                shows you the way he gets about. You go home by it, through a two-inch drain.
              give: king_eel_slime
              recipe: eel_elixir
              teach: eel_road
              set: ev_got_slime
              bond: {haugen: 1}
            fail:
              text: >
                You tickle. When the water has gone down you are two hundred yards away with an empty jar.
              status: wet
              again: true
          - label: Climb up and be quick
            check: dexterity medium
            pass:
              text: >
                One good scoop, and you slide off down the whole length of him. Scratched inside the colander, as you
                went by, was the recipe. The knack of travelling by drain you pick up on the way out.
              give: king_eel_slime
              recipe: eel_elixir
              teach: eel_road
              set: ev_got_slime
              points: 1
            fail:
              text: >
                There is nothing on him to hold. You go round the cistern three times and leave by the overflow.
              hp: -2
              again: true

  - id: ev_drowned_bishop
    title: Go down to the old kitchen
    kind: action
    at: kitchen
    blocks: [morning, afternoon, evening]
    if: week >= 4 and not flag.ev_got_bishop
    thread: ev_quest_bishop
    cast: [bolo]
    takes_block: true
    embodies: {deep_water: present}
    text: >
      The school sinks, and every so often it builds a new kitchen on top of the last. Mr Bolo has a flagstone up
      and is gazing into a square of green water.

      "Mrs Gathercole's," he says. "She made Drowned Bishop. Men ate it and went out in lifeboats. She painted the
      method on her pantry wall and told nobody, and I am the wrong shape for the hole."

      He ties a string of sausages round your waist. There is air in the pantry, he believes. It is thirty feet along,
      past the mangle.
    asides:
      - if: seen.ev_pudding_card
        text: >
          "You are a member of the Society," he adds. "You knew that it might come to this."
      - if: ancestry == marshborn
        text: >
          Thirty feet is how far your family goes to answer the door.
    choices:
      - label: Hold your breath and swim
        check: endurance medium
        pass:
          text: >
            Copper pans hang in rows with a fish in each. You pull yourself along the towel rail and come up in the
            dark, whooping.
          goto: pantry
        fail:
          text: >
            You get as far as the mangle and it takes an interest in your coat. Bolo hauls you in, a link at a time.
          hp: -2
          status: wet
          again: true
      - label: Find a quicker way across
        tag: travel
        pass:
          text: You are over before the water has noticed, and arrive with your hair dry on top.
          goto: pantry
        fail:
          text: >
            You arrive promptly in the kitchen below that one. It has a spit for a whole ox, and no air at all. The
            sausages save you.
          hp: -3
          again: true
      - label: Go down in the diving hat
        if: has.diving_hat
        take: diving_hat
        text: >
          You stroll along the bottom, reading the calendar.
        goto: pantry
    steps:
      pantry:
        text: >
          The method is there, in letters a foot high, under an inch of black mould. You can make out TAKE ONE
          and, lower down, UNTIL HE STOPS. The air is already beginning to taste second-hand.
        choices:
          - label: Read through the mould
            tag: decode
            target: writing
            pass:
              text: >
                The paint stands out as plain as a shop sign. A bishop, you are relieved to learn, is a kind of
                dumpling.
              goto: stove
            fail:
              text: >
                You read the mould. It has a good deal to say, all of it about damp, and your air runs out.
              again: true
          - label: Guess the rest from her shelves
            check: cooking 22
            pass:
              text: >
                Three jars are worn smooth with handling, and there is a dent in the table where she always hit it.
                You could make the thing in your sleep.
              goto: stove
            fail:
              text: >
                You surface with a recipe, and Bolo hears it out. It is for furniture polish.
              again: true
          - label: Scrub the wall with your shirt
            text: >
              You get all of it, and a good deal of it gets you. You will be coughing grey for days.
            hp: -4
            goto: stove
      stove:
        text: >
          You are back by the range, in a blanket, and Bolo has made the dumpling at your dictation. It sits in a
          basin of hot syrup in a little pastry mitre. The last line says that the cook must hold it under personally,
          and look at it.
        choices:
          - label: Hold it under
            check: will 16
            pass:
              text: >
                It bobs up twice, reproachfully. The third time it stays, and a smell goes through the kitchen that
                makes the scullery maid hand in her notice and go to sea.
              recipe: drowned_bishop
              give: drowned_bishop
              set: ev_got_bishop
              points: 1
            fail:
              text: >
                You let it up for air. It sets like a doorknob, and the fright drives the quantities clean out of your
                head.
              again: true
          - label: Let Bolo have the honour
            text: >
              He does it with tears running into his collar, and then eats the whole thing, standing up. You get a
              fair copy of the method. He goes off to say something to the Provost about his budget.
            recipe: drowned_bishop
            set: ev_got_bishop
            bond: {bolo: 4}

  - id: ev_bell_bronze
    title: Queue for a piece of the bell
    kind: action
    at: drowned_chapel
    blocks: [morning, afternoon, evening]
    if: week >= 5 and not flag.ev_got_bronze
    thread: ev_quest_bell
    takes_block: true
    embodies: {ghosts: present}
    text: >
      The bell came through the roof in a gale and lies in bits behind the vestry hatch, where a dead verger deals
      with enquiries. The queue for the hatch goes twice round the nave. None of the ghosts knows what it is for, but
      they have put in too much time to leave now.

      You take a ticket from the spike. It is number 4,112.

      "Nine," calls the verger. There is a stir, and the man in front of you says that things are really moving this
      century.
    asides:
      - if: seen.ev_aunts_leaving_do
        text: >
          Several of them remember you from the party, and ask if there are any more of those sandwiches.
      - if: failed.ev_bell_bronze
        text: >
          "That's the one," somebody says, and a tut travels twice round the nave.
    choices:
      - label: Walk straight to the front
        encounter: pushing_in
        again: true
        pass:
          text: >
            You reach the hatch with two hundred ghosts listening coldly to your every step.
          goto: hatch
        fail:
          text: >
            You are outside, among the reeds. Your ticket has been torn neatly in half.
          again: true
      - label: Trade your way up
        check: charisma 20
        pass:
          text: >
            They are starved of news. You get thirty places for who is on the stamps now, and a hundred for describing
            toast.
          goto: hatch
        fail:
          text: >
            You let slip what a loaf costs these days. The whole queue wants to discuss it, and you lose three places.
          again: true
      - label: Alter your ticket
        tag: illusion
        target: writing
        pass:
          text: >
            The dead see nothing, so you make it rustle like a ten. It is an old, soft, patient sound, and they part
            before it.
          goto: hatch
        fail:
          text: >
            It now sounds like a raffle ticket. You are told that you have won a ham, in 1840, and sent to the back.
          again: true
    steps:
      hatch:
        text: >
          "Purpose of enquiry," says the verger. He hears you out. Bell metal may be released to the next of kin of
          the bell, he says, or to anyone who can give its name. The name was cast round the rim, and is now in about
          sixty pieces on the floor.
        choices:
          - label: Fit the rim together
            check: intellect medium
            pass:
              text: >
                After MAD GRETA and GRATED AM, you try it the other way up and find two more bits. GREAT MAUD. The
                fragments hum.
              points: 1
              goto: piece
            fail:
              text: >
                You offer him DAME TRUG. He brings down the shutter for lunch, as he has every day since he last ate.
              again: true
          - label: Make it whole for one stroke
            tag: mend
            target: things
            pass:
              text: >
                Sixty pieces leap together and say MAUD, so that dust jumps off every ledge, and fall down again.
              essence: 1
              goto: piece
            fail:
              text: >
                You mend the hatch, which has been stuck open since the gale. It shuts.
              again: true
      piece:
        text: >
          He stamps something. You may take one piece, and he recites how it should be hung and rung. The only one
          small enough to carry is still joined by a corner to one the size of a pig.
        choices:
          - label: Crack it off
            check: destruction 20
            pass:
              text: >
                It comes away with a chime, and everyone in the queue turns round as if their mother had called.
              give: bell_bronze
              recipe: ghost_bell
              set: ev_got_bronze
              points: 1
            fail:
              text: >
                The note goes up your arm and stays. You drop everything you pick up until bedtime, and the hatch
                closes at five.
              hp: -2
              again: true
          - label: Work it to and fro
            text: >
              It takes six hundred bends, and the edge is sharp. "Ten," calls the verger as you leave, and there is a
              ragged cheer.
            hp: -4
            give: bell_bronze
            recipe: ghost_bell
            set: ev_got_bronze

  - id: ev_whale_breath
    title: Walk out for whale breath
    kind: action
    at: mudflats
    blocks: [morning, afternoon, evening]
    if: week >= 6 and week != 8 and not flag.ev_got_breath
    thread: ev_quest_whale
    takes_block: true
    embodies: {deep_water: nearby}
    text: >
      Wall-whales come in under the mud at night to scratch themselves on the foundations. Nobody sees them, but where
      one has breathed out there is a blister on the flats next day, as big as a haystack and much the same colour as
      everything else.

      You have a football bladder, a length of hose and a page from an old diver's handbook, headed "The Hat". There
      are four square miles to choose from, and two hours of low water.
    asides:
      - if: seen.ev_mud_red_dome or seen.ev_mud_lifting
        text: >
          The Mudlarks have taught you to walk out here, with the toes up and no opinions.
      - if: failed.ev_whale_breath
        text: >
          Your last set of footprints is still visible, going confidently the wrong way.
    choices:
      - label: Search for it by magic
        tag: reveal
        target: water
        pass:
          text: >
            You feel a pull from the north-east. It rises and falls, very slowly, about twice a minute.
          goto: bailiffs
        fail:
          text: >
            You are led with great accuracy to a buried bicycle pump.
          give: wreck_iron
          again: true
      - label: Watch where the birds won't land
        check: intellect medium
        pass:
          text: >
            There is one round patch with no footprints on it. Dunlin do not care for a floor that sighs.
          goto: bailiffs
        fail:
          text: >
            They will not land anywhere near you. You follow this clue in a circle until the tide turns.
          again: true
      - label: Quarter the flats on foot
        text: >
          You find it in the end by falling over it, with both heels rubbed raw.
        hp: -4
        goto: bailiffs
    steps:
      bailiffs:
        text: >
          The blister quivers in the wind. As you unroll the hose, two mounds beside it stand up and put on bowler
          hats. Everything left on the flats belongs to the flats, and the bailiffs have come about your boots. These
          have been on the premises for over an hour.
        choices:
          - label: Dispute the claim
            encounter: distraint
            again: true
            pass:
              text: >
                The hats sink out of sight. You have perhaps ten minutes of tide.
              goto: blister
            fail:
              text: >
                It is a long walk back, and the blister has gone down by the time you look round.
              again: true
          - label: Settle out of court
            money: -3
            text: >
              The coins sink without a ripple. You are handed a receipt, made of mud.
            goto: blister
          - label: Leave while you have boots
            text: >
              They follow you to the foot of the wall, at a walk, reading out the charges.
            again: true
      blister:
        text: >
          The skin is as thin as the top of a rice pudding. You will get one try at putting the hose in.
        choices:
          - label: Ease it in by hand
            check: dexterity medium
            pass:
              text: >
                The bladder fills, and goes on filling long after it is full. It is warm and smells of the far side of
                the world. A whiff escapes, and you do not need to breathe again until the wall. By then you have the
                diver's page by heart.
              give: whale_breath
              recipe: diving_hat
              set: ev_got_breath
              points: 1
            fail:
              text: >
                It goes off. They hear it in the library, and you come down some way nearer home.
              hp: -3
              again: true
          - label: Hold the skin still by magic
            tag: bind
            pass:
              text: >
                It sets like a drum, and you tap it as neatly as a barrel. With the bladder tugging under your arm,
                the diver's drawing suddenly makes sense.
              give: whale_breath
              recipe: diving_hat
              set: ev_got_breath
            fail:
              text: >
                You hold the hose still, and yourself. The blister lets go a long, low remark and subsides while you
                watch.
              again: true

  - id: ev_bottled_june
    title: Climb for the last jar of June
    kind: action
    at: tide_tower
    blocks: [morning, afternoon, evening]
    if: week >= 8 and not flag.ev_got_june
    thread: ev_quest_june
    cast: [nakamura]
    takes_block: true
    embodies: {heights: present}
    text: >
      The gulls took it off a bedpost on Regatta night and have it in their nest, behind the weathervane. You can see
      the glow from the top platform. A swallow has turned up.

      "Finder keeps," says Dr Nakamura, not looking away from her gauges. "Ascent, moderate or poor. Descent, rapid."

      Between you and the nest are twenty feet of wet slate, pitched like a steeple. There was once a ladder, and
      there are still some of the holes it was bolted to.
    asides:
      - if: trait.light_footed
        text: >
          With the wall borrowing your weight, a fall would be slow. It would also end in another county.
      - if: familiar == jackdaw
        text: >
          {familiar} flies up, has a look, and comes back to watch you do it the stupid way.
    choices:
      - label: Climb by the bolt holes
        check: dexterity 20
        pass:
          text: >
            One finger fits in each. Halfway up the slates turn dry, then warm, and there is a smell of strawberries.
          goto: nest
        fail:
          text: >
            You go up twelve feet and come down twelve. Dr Nakamura has already put a cushion there.
          hp: -2
          again: true
      - label: Go up by magic
        tag: lift
        pass:
          text: >
            You go up the roof like a bubble up a bottle, and catch the weathervane as it passes.
          goto: nest
        fail:
          text: >
            Your boots go up without you. It takes hours to get them down with a boathook.
          again: true
      - label: Ask when the wind will drop
        if: takes.divination
        text: >
          "Twelve minutes past, for half a minute." You wait two hours in the cold, and walk up.
        hp: -2
        goto: nest
      - label: Fire your grapnel at the vane
        if: has.spring_grapnel
        take: spring_grapnel
        text: >
          It catches on the N, and winds you up the slates like a blind. The wind is officially northerly for the rest
          of the week.
        goto: nest
    steps:
      nest:
        text: >
          Two gulls are lying on their backs in the nest with their wings spread. Between them stands the jar. A marsh
          lamp has drifted up from the reeds and is circling it, hopelessly in awe.
        choices:
          - label: Reach for the jar
            encounter: june_roost
            again: true
            pass:
              text: >
                You have it under your arm. It is like carrying a sleeping cat.
              goto: lid
            fail:
              text: >
                You are back on the platform, with feathers down your neck and autumn all round you.
              again: true
          - label: Trade them a pie
            take: eel_pie
            text: >
              A gull will give up anything for a thing that somebody else is holding.
            goto: lid
          - label: Warm your hands and go down
            text: >
              You stay ten minutes at the edge of the glow, and get a freckle.
            hp: 2
            again: true
      lid:
        text: >
          They have pecked through the wax. June is leaking out of the lid in a thin bright whistle, and it is already
          about the twenty-sixth in there.
        choices:
          - label: Coax it back and seal it
            check: infusion 26
            pass:
              text: >
                You wind in four days and most of a picnic, and thumb the wax shut. Dr Nakamura has the cordial recipe
                written out and waiting, dated last week.
              give: bottled_june
              recipe: midsummer_cordial
              set: ev_got_june
              points: 1
            fail:
              text: >
                It slips out of your arm while you are concentrating. A gull takes it neatly in mid-air and carries it
                back up.
              again: true
          - label: Stop the hole with your thumb
            text: >
              You come down one-handed, with the whole of midsummer bearing on one spot. The thumb will peel for a
              week. Dr Nakamura has hot wax ready, and a recipe for cordial.
            hp: -5
            give: bottled_june
            recipe: midsummer_cordial
            set: ev_got_june

encounters:
  - id: willow_quarrel
    title: Not at Home
    map: willow_ring
    foes: [reed_stalker, reed_stalker]
    text: >
      The stalkers lift their feet out of the ditch one at a time, dripping. Each beak is a yard of sharpened cane.
      Their instructions are that the willow is out.

      "Stand at the ditch till she's sick of the sight," calls Moss. There are two dry places to do it. A stalker draws
      its whole neck back before it stabs, dead straight, and it hurts twice as much if you are wet from the pond.
    aim: {kind: hold, text: Wait at the ditch until the willow is in., count: 3, rounds: 6}
    windups:
      - {by: reed_stalker, name: a yard of beak, shape: line, range: 4, damage: 8, element: nature, spoiled_by: [fear, slippery]}
    peace:
      - label: Say the other eight didn't send you
        also: [talk to them, explain]
        check: diplomacy medium
        pass: >
          You add that you have always found them rather cliquey. A rustle comes from behind the stalkers, and they
          step apart.
        fail: >
          Behind you, eight willows wave encouragingly.
      - label: Bring them into flower
        also: [make them bloom]
        tag: grow
        pass: >
          Both burst into purple plumes, and are too embarrassed to go on.
        fail: >
          They are now nine feet tall.
    win:
      text: >
        A leaf turns round on the near side of the tree. The stalkers come undone at the knee and float off as a
        quantity of thatch.
      essence: 1
    loss: >
      You are speared through the hood, swallowed as far as the waist, and given up as a bad job.
    flight: >
      You get back inside the ring, where eight trees say they could have told you.

  - id: king_eels_toll
    title: The King's Toll
    map: culverts
    foes: [king_eel]
    text: >
      The King looks at the tin, and then at you. A coil as thick as a pillar box slides across the way you came in.
      The colander tips forward over one eye.

      It would take a great deal of hitting to stop him. But three sluices keep his cistern full, and he cannot lie against them all.
      When he gathers his coils he will thrash everything near him, courtiers included.
    aim: {kind: work, text: Open the sluices and leave him aground., things: [top sluice, near sluice, far sluice], ap: 3, rounds: 7}
    windups:
      - {by: king_eel, name: all three coils, shape: ring, range: 2, damage: 14, push: 2, ap: 8, rest: 0, spoiled_by: poison}
    peace:
      - label: Claim to be an embassy
        check: diplomacy 20
        pass:
          text: >
            Ambassadors go free. You convey the compliments of the Upstairs, and he inclines a yard or so of neck.
            Protocol requires a gift for your sovereign, and he noses it out of the tin with every sign of pain.
          money: 5
        fail: >
          He asks for your credentials, and eats them. It was your timetable.
      - label: Persuade him you have paid
        tag: sway
        target: beasts
        pass: >
          He distinctly remembers the clink. He even gives you a button in change.
        fail: >
          His mind is as slippery as the rest of him, and he felt you try.
    win:
      asides:
        - if: not felled.king_eels_toll
          text: >
            The King lies in an inch of water. He ties himself in a knot, the sign of surrender among eels, and needs
            some help with it afterwards.
        - if: felled.king_eels_toll
          text: >
            The King rolls belly up in his own full cistern, and the colander floats off. It has never happened before.
            When he comes round he has to ask a courtier how one surrenders.
      points: 1
    loss: >
      You are held upside down and shaken over the tin.
    flight: >
      You go up the pipe like a pea up a shooter, assisted from behind.

  - id: pushing_in
    title: Pushing In
    map: drowned_chapel
    foes: [queue_ghost, queue_ghost, queue_ghost]
    text: >
      Numbers ten, eleven and twelve step out of the line, after arranging to have their places kept. They have been
      nearly there since before your grandmother was born. "Excuse me," says Eleven, and the font freezes over.

      The verger will serve whoever is at either end of his hatch for long enough, provided nobody is at their elbow.
      There are two hundred more where these came from. They tut before they freeze you, and none of them can bear a
      light.
    aim: {kind: hold, text: Stay at the hatch until the verger looks up., count: 3, rounds: 7}
    windups:
      - {by: queue_ghost, name: a long cold look, range: 6, area: 0, damage: 6, element: darkness, rest: 0, spoiled_by: [fear, slippery]}
    reinforcements:
      - {rounds: [5, 7], foes: queue_ghost}
    peace:
      - label: Say you only have a quick question
        check: diplomacy 20
        pass: >
          It is the oldest of all spells. They know perfectly well what you are doing, and are powerless.
        fail: >
          So has Twelve. It is whether he is dead.
      - label: Announce a second window
        tag: speak
        target: spirits
        pass:
          text: >
            Your voice comes hollowly from the north aisle. They are off like greyhounds, and so is everybody else. It
            takes Miss Marchbanks until midnight to get two hundred ghosts back in order, and her aunt knew your
            voice.
          demerits: 1
          bond: {marchbanks: -3}
        fail: >
          They fell for that in the old Queen's time.
    win:
      text: >
        "Yes?" says the verger. The ghosts thin out to a draught and a smell of wet umbrellas, saying that they will
        be writing to somebody.
      points: 1
    loss: >
      All three walk through you, slowly, one after another, with their elbows out.
    flight: >
      You splash out by the west door, pursued by tutting.

  - id: distraint
    title: Distraint
    map: mudflats
    foes: [mud_bailiff, mud_bailiff]
    text: >
      The senior bailiff reads the warrant, a long bubbling noise. The junior has a sack, with several hundred left
      boots in it and one wooden leg.

      He has put the warrant down behind him to free his hands. It is good only on the flats: carry it to the shore
      and it is so much mud. Bailiffs are slow, and stamp before they seize. Wet through, they cannot keep a foot
      together to do it.
    aim: {kind: fetch, text: Get the warrant ashore before the tide., things: [warrant], rounds: 6}
    windups:
      - {by: mud_bailiff, name: a seizure of goods, range: 5, damage: 14, status: slippery, spoiled_by: wet}
    reinforcements:
      - {rounds: [3, 5], foes: mud_bailiff}
    peace:
      - label: Plead that they are school property
        check: diplomacy 20
        pass:
          text: >
            You show them the stamp in the heel. The school already owes the mud so much that it is not worth the
            paperwork. You point out the same stamp on thirty boots in the sack, and go home hung about with them.
            Mudge has been answering for those since Easter.
          bond: {mudge: 4}
          trait: good_name
        fail: >
          In that case they will have the coat as well.
      - label: Find the flaw in the warrant
        tag: decode
        target: writing
        pass: >
          It is made out for yesterday's tide. They raise their hats and lose their shape.
        fail: >
          It is in perfect order, and you have now accepted service.
    win:
      text: >
        The warrant runs out between your fingers. Two bowler hats are left lying on the flats, and one of them has a
        cockle in it.
      give: cockle
    loss: >
      They take the boots, and are decent enough to remove you from them first. You get them back on appeal.
    flight: >
      You run with your knees up, and every step is a separate negotiation.

  - id: june_roost
    title: The Roost
    map: tide_tower
    foes: [wall_gull, wall_gull, marsh_lamp]
    text: >
      The gulls get up. They have had days of perfect weather and are in the best condition of their lives. The marsh
      lamp slides out past the gutter and does its impression of somewhere safe to stand.

      You need only the jar and the stairs. Every gull on the coast has heard about this nest, and more are on their
      way. They dive in a straight line and cannot pull out, even for a friend, and a wet gull cannot get up the
      speed.
    aim: {kind: fetch, text: Get down the stairs with the jar., things: [jar], rounds: 5}
    windups:
      - {by: wall_gull, name: a dive, shape: line, range: 7, damage: 10, push: 2, spoiled_by: wet}
    reinforcements:
      - {rounds: [2, 4], foes: wall_gull}
      - {rounds: [5], foes: [wall_gull, wall_gull]}
    peace:
      - label: Warn them about the tourists
        check: diplomacy 22
        pass: >
          Word is getting round, you say, and the starlings are thinking of coming. The gulls look at each other and
          push the jar towards you.
        fail: >
          You have mentioned tourists to a gull. They look round for the chips.
      - label: Bring on a wet bank holiday
        tag: soak
        pass:
          text: >
            One small cloud is enough. They pack up and go, blaming each other, and the lamp goes out. The cloud,
            having nobody else's day to spoil, comes home with you.
          trait: rained_on
        fail: >
          You make a rainbow. The property is now worth even more.
    win:
      asides:
        - if: not felled.june_roost
          text: >
            You pull the trapdoor shut. Several gulls arrive on the other side of it.
        - if: felled.june_roost
          text: >
            Nothing on the roof is still flying. You carry the jar down the stairs in both hands, at a walk.
      essence: 1
    loss: >
      You step on the place the lamp suggested.
    flight: >
      You take the slates sitting down, and the gutter catches you by the belt.
