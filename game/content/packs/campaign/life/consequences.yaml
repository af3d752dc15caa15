scenes:
  - id: life_pebble_returns
    title: It Slides Back
    gist: Your homesickness came back out of its pebble with other people's mixed in. You found that you missed a goat.
    kind: called
    text: >
      You are in the middle of saying something sensible when a pebble hits you on the ankle. It has come a long way,
      by the look of it, and has had all night to think.

      Nothing stays where it is put for more than a day. The homesickness goes back in with a thump, and it has been
      lying on a tray with all the others and has picked things up. You miss your own bed. You also miss a goat called
      Susan, the smell of a tannery, and somebody's big brother, who used to let you hold the ferrets.
    asides:
      - if: seen.life_letter_home
        text: >
          It is worse for having written. You know just where the letter will be standing, behind the clock.
    choices:
      - label: Find out whose goat it is
        check: diplomacy medium
        pass:
          text: >
            You go round the first year asking, with tears running down your face. Susan belongs to a silent girl in
            the end bed, who had thought that nobody else in the world could understand. You return the tannery and
            the brother too, and are known afterwards as a person one can talk to.
          trait: good_name
          set: life_kept_homesick
        fail:
          text: >
            You put it badly, and three people think that you are calling them a goat. Susan fades by evening. You
            never quite stop wondering how she is.
          hp: -1
          set: life_kept_homesick
      - label: Get your penny back
        also: [ask for a refund]
        check: will medium
        pass:
          text: >
            You find the third-year and stand in front of her tray, sobbing, until trade falls off. She makes it
            twopence if you will go and do it somewhere else.
          money: 2
        fail:
          text: >
            She is so sympathetic that you buy another pebble. You come to your senses in time to throw it in a drain,
            where you can hear it pining.
          money: -1
          status: fear
      - label: Put it in salt this time
        take: salt
        text: >
          The salt turns the blue of your bedroom curtains. You twist it up in a paper and put it at the bottom of
          your trunk, for some day when you have time to enjoy it.
        essence: 2
      - label: Let it run its course
        also: [do nothing, put up with it]
        text: >
          You go and stand among the coats. There are two other people there already, and they move up.
        set: life_kept_homesick
        hp: -1

  - id: life_enid_replies
    title: By Return of Tide
    gist: Enid wrote back from the lightship, to ask whether she could ever come to the school.
    kind: called
    text: >
      The bottle is back. It has followed you along the gutter for some way, clinking.

      "Dear {name}, Thank you for yours, which I have read ninety times. Father has read it twice and says it is made
      up. I have some questions. 1. What is a corridor. 2. When two people talk at once, which do you listen to. 3.
      Could a person come to your school who has only ever done magic on fog, and is not used to floors keeping still.
      Do not say yes to be kind. I enclose a present. It is our second best thing."

      It is a lump of green glass, worn smooth.
    asides:
      - if: week >= 8
        text: >
          There is a postscript. "We can see your wall from here through the glass. Father says is it meant to be that
          shape."
      - if: flag.life_desk_friend
        text: >
          That makes two people you are fond of and have never seen.
    choices:
      - label: Set her a small test
        check: intellect medium
        pass:
          text: >
            You copy out the exercise with the two pennies, and leave a copy of her letter in the school office.
            Somebody there reads it, laughs, stops laughing, and asks you for the position of the lightship.
          give: sea_glass
          points: 1
          set: life_enid_coming
        fail:
          text: >
            You copy out the exercise with a step missing. She will do it anyway, by a method of her
            own, and the lightship will be warm for a week.
          give: sea_glass
          set: life_enid_coming
      - label: Send her the entrance form, stamped
        text: >
          The form and the fee come to twopence. Under question two you write that nobody knows, and under question
          three, "Yes. The floors here do not keep all that still."
        money: -2
        give: sea_glass
        essence: 1
        set: life_enid_coming
      - label: Tell her honestly what it is like
        also: [tell the truth]
        text: >
          You put in the cold, the eel and how lonely it can be with three hundred people. You say she should think it
          over. It is the best thing you have written all term, and nobody will give it a mark.
        give: sea_glass
        essence: 1

  - id: life_library_fine
    title: A Small Matter of a Desert
    kind: called
    cast: ives
    text: >
      There is a whisper at your shoulder, and you realise that it has been there for some time.

      "Consequences," says Ives. "Ground floor, by the door." They are a long way from the library and have put on
      galoshes for the journey. Under one arm, in a shawl, is *Deserts of the Interior*. It has been through a great
      deal since you last met. It has picked you out from a class photograph.

      "The fine is fourpence. Or there is Restitution, in the annexe. Hardly anybody asks for that."
    asides:
      - if: flag.life_nursed_a_book
        text: >
          "And you have been so good with it at other times," they add. "That is what it can't understand."
      - if: money <= 3
        text: >
          You have been through your pockets in your head already, and it did not take long.
    choices:
      - label: Pay the fourpence
        money: -4
        text: >
          Each coin is dried separately on a cloth. You are given a receipt, with a shelfmark on it, and told when it
          is due back.
        bond: {ives: 1}
      - label: Read aloud to it until it feels better
        check: charisma medium
        pass:
          text: >
            It likes to hear its own chapter nine, about the year it did not rain. You do the camels. By the end its
            pages are lying flat for the first time in days, and you find you have learned a good deal about where
            dryness goes.
          bond: {ives: 4}
          study_points: 1
        fail:
          text: >
            It is the driest book in the world. By page six your tongue is like a biscuit and by page ten there is no
            sound coming out at all. Ives says you have a lovely library voice.
          bond: {ives: 1}
          trait: mislaid_voice
      - label: Make good the damage
        also: [mend the book]
        check: enchantment 26
        pass:
          text: >
            You go through it with a needle, putting back whatever is missing and pressing out whatever is not. You
            add a small oasis on the flyleaf, by way of apology. Ives finds it, and lets a camel from chapter nine go
            and have a look.
          bond: {ives: 3}
          points: 1
        fail:
          text: >
            The dunes come out like new and begin to move. Ives gets the covers shut, but not before it has buried
            your pocket money.
          bond: {ives: -2}
          money: -2
      - label: Deny ever having met the book
        also: [lie, say i never had it]
        text: >
          The book gives a small, dry sob. "Fiction," breathes Ives. "Second floor. I shall put you under it."
        trait: marked_in_the_book
        deed: lie
        bond: {ives: -3}

  - id: life_lines_come_home
    title: As Per Your Undertaking
    gist: The two hundred lines that you wrote in binding ink took effect, and marched you off to misbehave again.
    kind: called
    text: >
      Your feet turn left when you had meant to go right. You watch them with interest, and then with alarm.

      Three days ago you wrote, in binding ink, that you would do it again, and the ink has now decided what "it" is.
      It has gone through your record and picked the offence it liked best, and added touches. You are heading for the
      school bell. Your hands, you notice, have at some point got hold of a kipper and a length of string. There are a
      hundred and ninety-nine more of these to come unless the promise is dealt with.
    asides:
      - if: did.prank >= 1
        text: >
          You have to admit that it has caught your style.
      - if: rank.notation >= trained
        text: >
          The lines said nothing about when, or how big. There may be room in that.
    choices:
      - label: Do it two hundred times, very small
        check: smart 8
        subjects: notation
        pass:
          text: >
            You sit down, tie a crumb of kipper to the clapper of a harebell, and untie it. Then again. The harebell
            wilts, but at the two hundredth you feel the ink let go, with a sort of grudging click.
          essence: 2
          studied: notation
        fail:
          text: >
            The ink does not accept the harebell. You are taken up the tower at a run, and the next bell of the day
            goes "flup". The rest of the promise seems to feel that this cannot be topped.
          demerits: 1
          hp: -1
      - label: Break the promise by force
        check: curses 24
        pass:
          text: >
            You find where it has hooked into you, just behind the knees, and snap it. Somewhere in Mr Pell's desk
            a sheet of paper goes brown. You are left with the fish.
          essence: 1
          give: smoked_herring
        fail:
          text: >
            It breaks, and like all broken undertakings is reported automatically to the office.
          trait: marked_in_the_book
      - label: Walk yourself past Mr Pell's door
        text: >
          You hook an arm round the door frame and explain, with your legs still going. He has the sheet ready on his
          desk. "I wondered when," he says. "Strictly, whether." Putting back two hundred nots costs a penny in ink.
        bond: {pell: 2}
        deed: own_up
        money: -1

  - id: life_where_it_went
    title: The Other End of It
    gist: A woman came over on the ferry with a hen that your stray spell had put off laying.
    kind: called
    text: >
      A woman in a sacking apron has come over on the ferry and is going about the school with a hen under her arm,
      holding it up to people. When she holds it up to you, it screams.

      "That's the one," she says. Some days ago a spell of yours went wrong, and part of it was never accounted for.
      It came down on her henhouse. It wore off by morning, as they do, but the hen has not laid since and has taken
      to sitting on the roof, watching the school.

      "I don't want a fuss. I want eggs."
    asides:
      - if: did.blunder >= 3
        text: >
          She has a list. You were also the scarecrow and the thing that happened to the pump.
      - if: familiar == goose
        text: >
          {familiar} has a low word with the hen, and then looks at you as though seeing you for the first time.
    choices:
      - label: Make your peace with the hen
        also: [apologise to the hen]
        check: creature_care 22
        pass:
          text: >
            You get down to her level, lay your wand on the ground and let her stand on it. After some minutes she
            makes a thoughtful face. The woman says you can keep that one, and that she will tell the office it is all
            settled.
          give: marsh_egg
          lose_trait: marked_in_the_book
        fail:
          text: >
            The hen has been planning this moment on the roof. When she has been got off you, the woman says that
            seems to have done her good, and takes a penny for the ferry.
          hp: -2
          money: -1
      - label: Explain in the hen's own terms
        also: [talk to the hen]
        tag: speak
        target: beasts
        pass:
          text: >
            She had thought that the sky was falling, and nobody would believe her. You tell her that it was, a bit,
            and that it was your fault. It is all she wanted. The complaint is withdrawn.
          essence: 1
          lose_trait: marked_in_the_book
        fail:
          text: >
            Your accent is poor. You appear to have said that there is more where that came from, and what she says
            back will stay with you.
          status: fear
      - label: Pay for the eggs
        money: -3
        text: >
          She counts it, and softens, and goes to have your name rubbed out. Her own boy was here, she says. He once
          left a week's arithmetic in a pig.
        lose_trait: marked_in_the_book
        deed: own_up
      - label: Say it could have been anybody
        also: [deny it]
        text: >
          She looks at you, and so does the hen. They go back to the ferry. On clear days you can make out a speck on
          a roof across the channel, facing this way.
        deed: lie

  - id: life_shadow_handed_in
    title: "Found: One Head"
    gist: The head of your shadow was handed in, and did not want to come back.
    kind: called
    text: >
      A card has gone up on the notices. "FOUND, top end of a shadow, first-year size. Has been living behind the
      boiler. Owner please collect as it is putting people off."

      It has been brought out to you in a shoebox. When you lift the lid, there is the outline of your own head and
      shoulders, lying on the tissue paper. It has had several days of independence and has done something different
      with its hair. It looks at you, so far as it can, and slides to the far end of the box.
    asides:
      - if: element == darkness
        text: >
          It is sulking, but it can't help leaning your way.
      - if: fear == dark
        text: >
          You had not thought of it as a piece of the dark, all those years that it was following you about. It seems
          rather small and ill.
    choices:
      - label: Fasten it back on
        tag: bind
        pass:
          text: >
            You stand with your back to a lamp and catch it along the collar. It struggles, then feels the old
            shoulders under it and goes limp. You have kept its new parting. It suits you both.
          lose_trait: short_shadow
          essence: 1
        fail:
          text: >
            You get it on, with a good pinch of your own heel caught in the join. It is facing backwards, and will
            be watching where you have been until it works round.
          lose_trait: short_shadow
          hp: -2
      - label: Coax it with a good low sun
        check: charisma medium
        pass:
          text: >
            You take it up on the wall and show it what you could be together at this time of day, as long as a street
            and striding. It creeps out of the box and up your outline like a cat on to a bed.
          lose_trait: short_shadow
          status: bravery
        fail:
          text: >
            A cloud comes over at the wrong moment. When it has passed, the box is empty, and you bark your shin
            giving chase. Somebody is sure to hand it in again.
          hp: -1
          later: {scene: life_shadow_handed_in, days: 4}
      - label: Have it done at the shop
        also: [pay to fix it]
        money: -3
        text: >
          It is a penny for the gum and twopence for knowing where to put it. You have to stand on the spot for ten
          minutes while it sets.
        lose_trait: short_shadow
      - label: Let it have its freedom
        also: [let it go]
        text: >
          You tip the box out by the boiler-room door. A new top will grow in time. Now and then you see the old one
          on a wall, among a crowd of other people's, apparently telling a story.
        essence: 2
twists:
  - id: life_twist_your_own_heat
    band: severe
    trait: cold_handed
    text: >
      The spell runs short and makes up the difference from your fingers. You hear them clink when you put your wand
      away.
  - id: life_twist_voice_goes
    band: severe
    trait: mislaid_voice
    text: >
      Your voice goes out with the last word of the spell and does not come back. Later you hear it in a drain,
      ordering lunch.
  - id: life_twist_small_cloud
    band: severe
    trait: rained_on
    text: >
      Whatever you moved has left a gap in the air, and some weather moves into it. It is two feet wide and directly
      overhead.
  - id: life_twist_fair_exchange
    band: severe
    trait: borrowed_hiccup
    text: >
      Somewhere a stout stranger is suddenly cured. You have just time to wonder of what, and then your whole ribcage
      jumps.
  - id: life_twist_over_the_wall
    band: severe
    trait: marked_in_the_book
    if: not seen.life_where_it_went
    later: {scene: life_where_it_went, days: 3}
    text: >
      A piece of the spell sails over the wall towards Tether. There is a distant squawk. At an upstairs window,
      somebody writes down your name.
  - id: life_twist_shadow_bolts
    band: catastrophic
    trait: short_shadow
    hp: -2
    if: not seen.life_shadow_handed_in
    later: {scene: life_shadow_handed_in, days: 4}
    text: >
      There is a flash. Your shadow ducks, a moment before you do, and its head and shoulders make off along the wall
      without the rest.
  - id: life_twist_every_bucket
    band: catastrophic
    trait: rained_on
    status: wet
    deed: blunder
    text: >
      Every bucket within fifty yards is suddenly empty. You look up. Most of it comes down at once, and the remainder
      settles in for the week.
  - id: life_twist_bell_rings
    band: catastrophic
    trait: marked_in_the_book
    hp: -3
    deed: blunder
    text: >
      The recoil knocks you flat and sets off the flood siren. Three hundred people form rafts, and afterwards they
      are all told whom to thank.
