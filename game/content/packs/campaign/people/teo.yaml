scenes:
  - id: teo_1
    title: One Careful Owner
    kind: bond
    who: teo
    step: 1
    if: week >= 1
    text: >
      "Say a person had one cold foot," says Teo. "Say it was the left."

      It is the left. You have been a sock short since the first wash. He opens his coat, past a row of spoons and a
      doorknob, and draws out a grey sock on a little hanger. It has been washed, darned and ironed. Your name is in
      it.

      "Coincidence, that. Adds to the value, if anything, for the right buyer. Twopence. I found it behind the boiler
      in a shocking state, and you're not paying for the sock, you're paying for the rescue."
    asides:
      - if: familiar == ferret
        text: >
          {familiar} and his ferret are pretending not to have met.
    choices:
      - label: Pay up
        also: [buy the sock, give twopence, two pence]
        text: >
          He wraps it. The darn is the best you have ever seen, and he has done the toe as well, where it was only
          thinking of going.
        money: -2
        bond: {teo: 3}
        set: teo_paid
        goto: book
      - label: Beat him down
        also: [haggle, bargain, offer one penny]
        check: diplomacy medium
        pass:
          text: >
            You observe that the market for this sock is one person, who is prepared to hop. He gives it to you for
            nothing, out of respect, and asks who trained you.
          bond: {teo: 4}
          goto: book
        fail:
          text: After five minutes of hard bargaining you have the left sock, and he has the right one.
          bond: {teo: 2}
          set: teo_has_sock
          goto: book
      - label: Steal it back
        also: [grab the sock, snatch, take the sock, give it back]
        check: dexterity hard
        pass:
          text: >
            He is still describing it when he notices that you have it on. There was a penny in the heel, for luck,
            and he is too moved to ask for it.
          bond: {teo: 4}
          money: 1
          goto: book
        fail:
          text: That pocket is where the ferret lives.
          bond: {teo: 1}
          hp: -1
          goto: book
      - label: Keep the cold foot
        also: [refuse, no thanks]
        text: >
          "I'll hold it for you," he says. "Ninety days."
        bond: {teo: 1}
        set: teo_has_sock
        goto: book
    steps:
      book:
        text: >
          He enters the business in a small black book. You see the page for a moment: dozens of pennies and
          halfpennies, and at the top, ringed, a figure you could buy a horse with.

          "Say you didn't see that."
        choices:
          - label: Ask what it is for
            also: [ask about the book, what are you saving for]
            text: >
              "Horse," says Teo. He has glanced at the Bursary window, though, and you put that away to think about.
            bond: {teo: -1}
            deed: snoop
            essence: 1
          - label: Say you saw nothing
            also: [keep quiet, i didn't see anything]
            text: >
              "Lovely eyesight," he says warmly. "Look after it."
            bond: {teo: 2}
            set: teo_discreet
    scenery:
      grey sock, hanger, darn: The darn is better than the sock. He has made the hanger out of a hairpin.
      his coat, spoons, doorknob: >
        Everything in the lining has its own loop and a small ticket. The doorknob is still warm.

  - id: teo_2
    title: Final Demand
    kind: bond
    who: teo
    step: 2
    at: shop
    if: date >= 10  # Wednesday of week 2
    takes_block: true
    embodies: {tight_spaces: distant}
    text: >
      Teo takes you behind the shop, looks both ways and hands you three envelopes. They are addressed to his father,
      from the Bursary, and get redder as they go.

      "Say a pawnshop lent too kindly one winter. Say the man thinks his boy won a bursary, because the boy showed him
      a letter, and it was a beautiful letter, it took me all night." He isn't smiling, and without it he looks about
      eight. "I meet the post. I pay a bit in every Friday, as from him. I'm nineteen short and I can't make the
      columns come out."
    asides:
      - if: flag.teo_discreet
        text: >
          "I'm only showing you because you're so good at not seeing things."
      - if: flag.teo_has_sock
        text: He has been using your sock to keep the takings in.
    choices:
      - label: Go through the bill
        tag: decode
        pass:
          text: >
            Under Sundries he is being charged for stabling, harp and a sea view. That is four off. Teo says he has
            been robbed, with a certain admiration.
          bond: {teo: 4}
          set: teo_bill_cut
          goto: stock
        fail:
          text: You discover a line he had missed, for the cost of sending the demands. It is now twenty.
          bond: {teo: 1}
          goto: stock
      - label: Add up his book
        check: intellect medium
        pass:
          text: >
            The columns fail because he keeps letting people off. Anyone who cried has been entered under Advertising.
          bond: {teo: 3}
          goto: stock
        fail:
          text: By your working he owns the school. He asks if he can keep the page, to look at.
          bond: {teo: 1}
          goto: stock
      - label: Put three in the sock
        text: He will not take it as a gift. You get a ticket, and as security, the doorknob.
        money: -3
        bond: {teo: 4}
        set: teo_lent
        goto: stock
      - label: Just listen
        text: >
          He tells you about the shop, and about being shut in the strongroom once for a whole bank holiday, among
          other people's clocks.
        bond: {teo: 2}
        goto: stock
      - label: Order a second darn
        if: flag.teo_paid
        text: >
          You show the first one round the dormitory and come back with nine socks and a deposit. It has never struck
          him that he could charge for the mending and leave out the theft. He gives you a penny, as agent.
        money: 1
        bond: {teo: 2}
        goto: stock
    steps:
      stock:
        text: >
          He tucks the envelopes away and the patter comes back on, a lamp at a time. "What I need is one big item.
          Something somebody's got heaps of and isn't using."
        asides:
          - if: step.nkechi >= 3
            text: >
              You mention a certain jar. "That's gone out on credit," he says, not looking at you. "I meant something
              that pays."
        choices:
          - label: Tell him to write home
            check: charisma hard
            pass:
              text: >
                He gets as far as "Dear Papa, Say a person", and puts it in his boot. It is further than he has got
                before.
              bond: {teo: 3}
              set: teo_drafted
            fail:
              text: >
                "He'd sell his own bed," says Teo. "He'd be so nice about it. No."
              bond: {teo: -1}
          - label: Make him swear off stealing
            text: He swears never to take anything that anyone is using. You notice the wording about an hour later.
            bond: {teo: 1}
            set: teo_swore

  - id: teo_3
    title: Cash on Delivery
    kind: bond
    who: teo
    step: 3
    at: yard
    if: date >= 25  # Thursday of week 4
    takes_block: true
    tense: true
    text: >
      "Say you stood next to me and looked large." Teo is already steering you into the yard. By the flood pole a
      fifth-year called Fanshawe is waiting, with a duelling badge and a pickle jar under his arm.

      "He's had the goods. Today's the money. It's only sleep, somebody's old sleep, in salt. She'd jars of it
      under the bed, doing nothing." The label is in three colours of ink. It says N. OBI, No. 1.

      Fanshawe looks at Teo's open hand, and at you. "What money?" he says, and runs.
    asides:
      - if: step.nkechi >= 4
        text: >
          "I know what it did to the library," he says. "That's why I want the rest off him."
      - if: flag.teo_swore
        text: >
          "She wasn't using it," Teo says quickly. "That was the wording."
      - if: step.nkechi >= 3
        text: >
          You have seen the ring in the dust where that jar stood. It had not occurred to you that he did it on
          credit.
    choices:
      - label: Go after Fanshawe
        encounter: jar_chase
        pass:
          text: Teo arrives when it is safely over and takes charge of the jar.
          bond: {teo: 4}
          goto: empty
        fail:
          text: Fanshawe lobs the jar over his shoulder as he goes. Teo catches it, full length, in a puddle.
          bond: {teo: 2}
          goto: empty
      - label: Cut him off by the bins
        check: flight 8
        magic: true
        rushed: true
        pass:
          text: >
            You lend the corner a few yards and are there before him. He shoves the jar at you in fright and leaves
            through a hedge.
          bond: {teo: 3}
          goto: empty
        fail:
          text: You arrive in the bins. Fanshawe drops the jar in after you and puts the lid on.
          hp: -3
          bond: {teo: 1}
          goto: empty
      - label: Let him run
        text: >
          You say that you won't collect on stolen goods. Teo goes alone, and comes back with a thick lip and the jar.
        bond: {teo: -1}
        essence: 1
        goto: empty
      - label: Tell Fanshawe you saw nothing, yet
        if: flag.teo_discreet
        text: >
          You call it after him, pleasantly, the way Teo would: what lovely eyesight you have, and how it comes and
          goes near prefects. He slows, thinks, and leaves the jar on a bollard.
        bond: {teo: 3}
        deed: lie
        goto: empty
    steps:
      empty:
        text: >
          It is empty. Fanshawe has bagged the lot and hidden it about the school, and there was never going to be any
          money. Teo turns the jar round. On the back, very small, Nkechi has written "For the first night home."

          "I didn't read the back," he says. "You always read the back. It's the first thing he taught me."
        choices:
          - label: Tell him what he did
            text: >
              You use the word thief. He tries it on, and it fits. From then on he leaves any room Nkechi is in, and
              she draws conclusions.
            bond: {teo: 1, nkechi: 2}
            feud: [teo, nkechi]
            set: teo_told_off
          - label: Say it can be got back
            text: >
              "Half of it might," he says slowly. "He had mud on his knees. Green mud." He keeps the jar, and you see
              him later washing it.
            bond: {teo: 3}
          - label: Hold him to his oath
            if: flag.teo_swore
            text: >
              "Nothing anyone was using, or else it's thieving," you say, and put your finger on the label. He looks
              for a way round the wording, and you watch him find one and not take it. He goes to tell her it is gone.
            bond: {teo: 2, nkechi: 3}
            set: teo_told_off

  - id: teo_4
    title: Fourteen Inches
    kind: bond
    who: teo
    step: 4
    at: culverts
    if: date >= 43  # Monday of week 7
    takes_block: true
    embodies: {tight_spaces: present, dark: nearby}
    tense: true
    text: >
      Teo has traced the green mud. He leads you down through the pump house to a side culvert, fourteen inches
      across, and holds up a candle. Thirty feet in, on a ledge, sits an oilcloth bag: half of Nkechi's jar. The water
      is an inch below the ledge and rising.

      He takes off his coat. You have never seen him without it, and there is hardly anything there.

      "Say a person went in," he says. "Say it wasn't at all like a strongroom." He goes in until only his ankles
      show, and then you hear his breathing change and the scraping stop.
    asides:
      - if: fear == tight_spaces
        text: Your own ribs have begun to feel like a bad fit.
      - if: flag.teo_told_off
        text: >
          "Thief," says the pipe, faintly. "Just reminding myself what I'm in here for."
    choices:
      - label: Crawl in behind him
        check: will medium
        pass:
          text: >
            You take hold of his foot, so that he knows which way out is. He says afterwards that he dragged you the
            whole thirty feet. The bag is dry.
          bond: {teo: 5}
          deed: brave
          set: teo_bag_dry
          goto: out
        fail:
          text: >
            You stick too. He is so annoyed at having his exit corked that he goes forward out of spite, and reaches
            the bag just after the water does.
          bond: {teo: 3}
          hp: -2
          goto: out
      - label: Widen the pipe
        tag: shape
        pass:
          text: >
            The pipe swells like a snake after lunch. Teo shoots along like a pea and comes back with the bag in his
            teeth.
          bond: {teo: 3}
          points: 1
          set: teo_bag_dry
          goto: out
        fail:
          text: >
            You make it square. Teo says the corners are a help, but it has cost time, and the bag comes out dripping
            at one end.
          bond: {teo: 1}
          goto: out
      - label: Send your ferret with his
        if: familiar == ferret
        text: The two of them go over him like a pair of removal men and tow the bag back to his hand.
        bond: {teo: 3}
        set: teo_bag_dry
        goto: out
      - label: Ask him to value things
        text: >
          You call out a fish kettle, a stuffed pike, a trombone with a dent. At each price he moves a foot. It is
          slow, and the water gets to a corner of the bag.
        bond: {teo: 3}
        goto: out
      - label: Demand your sock back
        if: flag.teo_has_sock
        text: >
          You shout up the pipe that he has had it long enough and you want it now. "Ninety days!" says the pipe,
          outraged. He argues the terms all the way to the ledge and back, and never notices the walls.
        bond: {teo: 3}
        set: teo_bag_dry
        goto: out
    steps:
      out:
        text: >
          He lies on the floor of the culvert, green from end to end, with the bag on his chest. "Know what I could
          get for this?" he says. "Twelve. There's a man in the sixth form with twins at home."
        asides:
          - if: not flag.teo_bag_dry
            text: Some has leaked, and he yawns between the words.
        choices:
          - label: Wait
            text: >
              "I'm only saying I know," says Teo. He gets the washed jar out of his coat and pours, and goes back for
              the grains in the seams.
            bond: {teo: 3}
          - label: Offer to carry it
            text: >
              He hands it over rather fast, and picks you a glowcap off the wall so as to have something to do with
              his hands.
            bond: {teo: 1}
            give: glowcap
          - label: Write off what he owes you
            clear: teo_lent
            if: flag.teo_lent
            text: >
              You tear up your ticket and give him back the doorknob. "That's three of the twelve," you say. He holds
              it for a while. Nobody has ever let him off; he had thought that it only went the other way.
            bond: {teo: 5}
          - label: Have him weigh it, to the grain
            if: flag.teo_bag_dry
            text: >
              Not a speck has been lost. He does it on the pocket scales, twice, and enters it in the black book under
              a heading he has to rule specially: Owed.
            bond: {teo: 2}
            points: 1

  - id: teo_5
    title: Redeemed
    kind: bond
    who: teo
    step: 5
    at: dormitory
    if: date >= 66 and flag.teo_trust  # Wednesday of week 10
    takes_block: true
    cast: nkechi
    text: >
      Jar No. 1 is full again. Teo shows you, behind the dormitory door. Half is what he got out of the culvert, and
      the top half is a slightly different blue.

      "Mine. Three hours a night since the pipe. It's decent stuff, there's some clocks in it but nothing nasty." He
      has rings under his eyes like a cup leaves. "Now. Say it just turned up under her bed, with something for the
      trouble every week, from nobody. Or say a person walked over there and said the whole thing, fees and all, to a
      girl who's never broken a rule, and let her do what she likes with it."
    asides:
      - if: flag.nkechi_rested or flag.nkechi_asked_home
        text: >
          She has been taking the other jars back, a spoonful a night. This is the only one she is still short.
      - if: not (flag.teo_drafted or flag.teo_told_off)
        text: >
          He could tell his father, but he has never begun that letter, and you never called the theft a theft.
      - if: flag.teo_told_off and not (flag.teo_drafted or flag.teo_bill_cut)
        text: >
          He could tell his father, but he has never begun that letter, and with nothing off the bill he cannot face
          writing down the figure.
      - if: flag.teo_told_off
        text: >
          "Only it can't be from nobody, can it?" he says. "You went and gave me a name for it. A thief's somebody."
      - if: step.nkechi >= 3
        text: She knows who took it, of course. She has never been told why, and she does not expect to see it again.
      - if: flag.teo_drafted
        text: The letter to his father is still in his boot. It has reached a second line.
      - if: flag.teo_bill_cut
        text: Even without the harp, he is still eight short.
    choices:
      - label: Walk over there with him
        text: Nkechi is at the far end, ruling lines. It is the longest dormitory in the world.
        goto: told
      - label: Keep watch while he plants it
        needs: not flag.teo_told_off
        locked: you told him what you thought of it, and he will not ask you
        tag: hide
        pass:
          text: >
            He is in and out like a draught. That night you see her lift the boards and stay quite still. She holds
            the jar up to her candle, looks at the two blues, and then across at a boy who is asleep with his
            boots on.
          bond: {teo: 5}
          set: teo_repaid
          reconcile: [teo, nkechi]
          goto: square
        fail:
          text: >
            Nkechi comes back early, so you fall over a bed. It capsizes, a prefect is fetched, and in the uproar
            nobody sees a jar go home.
          bond: {teo: 4}
          demerits: 1
          set: teo_repaid
          reconcile: [teo, nkechi]
          goto: square
        bands:
          inconsequential:
            text: >
              Nkechi comes back early and sees you at once. You ask her to explain tides. While she is drawing the
              moon, a jar goes home behind her back.
            bond: {teo: 4}
            reconcile: [teo, nkechi]
            set: teo_repaid
            goto: square
      - label: Tell him to begin with his father
        needs: flag.teo_drafted or (flag.teo_told_off and flag.teo_bill_cut)
        locked: you never got him started on a letter home
        text: >
          He writes it on the lid of the jar. He crosses out "Say a person" and puts "I". Then he carries letter and
          jar across to Nkechi and asks her to check the spelling, so that he need only go through it once.

          She reads to the end. She changes nothing.

          The answer is a parcel. In it is the watch that has hung in the shop window all Teo's life, marked Not For
          Sale, and a ticket in his father's writing. Pledged, one watch. Against, one son. Teo goes behind the door
          and stays there.
        set: teo_wrote_home
        bond: {teo: 7, nkechi: 2}
        reconcile: [teo, nkechi]
        goto: square
      - label: Tell him to put his name on it
        if: flag.teo_told_off
        text: >
          He makes out a ticket, in his best shop hand. One jar, stolen by T. Halasz. Returned by same. Reason, private.
          He leaves it on her pillow and sits on his own bed, in full view, with his hands on his knees.

          Nkechi reads it. She comes down the dormitory. "One, thank you. Two, is it the sort of private that I could
          help with?" Teo says not yet. She writes that on the ticket and keeps it.
        bond: {teo: 6}
        set: teo_ticketed
        reconcile: [teo, nkechi]
        goto: square
    steps:
      told:
        text: >
          "Say," says Teo, and stops. "No. I took it. I sold it. I can't pay my fees and I forged a bursary." He sets
          the jar on her ruler.

          Nkechi looks at it. "Three points," she says, and for a while cannot get out the first.
        set: teo_confessed
        choices:
          - label: Speak up for him
            check: charisma medium
            pass:
              text: >
                You tell her about the fourteen inches. "One, I'm furious," she says. "Two, there is a real bursary,
                and nobody applies because the form is ninety pages. Three, sit down." He is to write to his father
                first.
              bond: {teo: 6, nkechi: 2}
              reconcile: [teo, nkechi]
              goto: square
            fail:
              text: >
                You say he has hardly stolen anything else. She sends you to wait outside. Through the door you hear
                twenty minutes of numbered points, and then, unmistakably, two people filling in a form.
              bond: {teo: 5}
              reconcile: [teo, nkechi]
              goto: square
          - label: Let him stand it alone
            text: >
              She makes him tell the Bursar, and his father. She also goes with him, carrying the statutes, with a tab
              at Hardship.
            bond: {teo: 5}
            essence: 1
            reconcile: [teo, nkechi]
            goto: square
      square:
        text: Later there is a small parcel on your bed, with a pawn ticket on it stamped REDEEMED.
        asides:
          - if: flag.teo_has_sock
            text: It is your sock.
          - if: not flag.teo_has_sock
            text: It is a grey sock, darned, in case you should ever be one short again.
          - if: flag.teo_lent or flag.teo_paid
            text: >
              On the back of the ticket is every penny you ever gave him, and the words "Not forgotten. Not available
              either, yet."

encounters:
  - id: jar_chase
    title: The Buyer Runs
    foes: senior_duellist
    text: >
      Fanshawe has the longest legs in the fifth form and a jar under one arm. He gets as far as the garden gate,
      finds it is a pull, and turns round with his wand out.
    peace:
      - label: Mention whose jar it is
        check: diplomacy medium
        pass:
          text: >
            You describe Nkechi Obi preparing a complaint. Fanshawe once sat near her in the library. He sets the jar
            down gently.
        fail:
          text: He has never heard of her, and asks whether she is bigger than you.
      - label: Fasten his boots together
        tag: bind
        pass:
          text: He takes one magnificent stride and lies down. The jar rolls to your feet.
        fail:
          text: You fasten the gate, which was shut already. He thanks you for the thought and takes guard.
    win:
      text: Fanshawe sits against the gate, explaining that he has a bad wrist and was about to give it back.
      points: 1
      deed: triumph
    loss:
      text: >
        You study the cobbles from close to. Fanshawe has had four more years of lessons than you, and went to some of
        them.
    flight:
      text: You remember that it is not your money, and slow to a walk.
    draw:
      text: You circle each other until a class comes out, and he slips off behind it.

epilogues:
  - id: teo_confessed
    if: flag.teo_confessed
    priority: 3
    always: true
    text: >
      Teo's father arrives in his one suit, says nothing for a full minute, and then holds on to him so
      hard that the coat rings. The Hardship Bursary covers most of it. Teo works off the rest in the Bursary, where
      they have never had the books in such order, or watched the spoons so closely.

  - id: teo_repaid
    if: flag.teo_repaid
    priority: 3
    always: true
    text: >
      Teo pays the last of his fees on the last morning, in halfpennies, and goes home without the coat. Nobody at the
      Bursary ever knew. Nkechi has had a new candle under her pillow every week, from nobody, and has taken to
      leaving her notes out where nobody can read them.

  - id: teo_part_way
    if: step.teo >= 3 and step.teo < 5 and bond.teo > -20
    priority: 3
    always: true
    text: >
      Unpacking at home, you find that every sock you own has been darned. There is a pawn ticket in the last one,
      made out by Teo for one friend, slightly used. Where it should give the date after which the goods may be sold,
      he has ruled a line.

  - id: teo_enemy
    if: bond.teo <= -20 and step.teo < 5
    priority: 2
    text: >
      You get home to find that your trunk has been packed with great care and nothing is missing. It takes you until
      New Year to be sure. Teo, who never touched it, had only told you at the gate that he hoped you would find
      everything.

  - id: teo_wrote_home
    if: flag.teo_wrote_home
    priority: 3
    always: true
    text: >
      The watch pays for the year. Teo knows which shop has it, and what they want, and he darns socks at a penny a
      heel with the figure pinned up over his bed. It will take him until he is nineteen. He and his father do the
      books together now, both sets.

  - id: teo_fond
    if: step.teo < 3 and bond.teo >= 15
    priority: 3
    always: true
    text: >
      "Say a person was going to miss a person," says Teo, on the platform. "What would that cost?" You tell him that it
      is free. He says that he cannot do it at that price, and does.

  - id: teo_ticketed
    if: flag.teo_ticketed
    priority: 3
    always: true
    text: >
      Teo is still short on the last morning, and the Bursary gives him until Easter. His father does not know. Nkechi
      has not asked again, but a ninety-page form has turned up in his trunk, with tabs.

missed:
  - id: teo_unfinished
    if: step.teo < 5 and bond.teo > -20
    text: >
      Teo Halasz met the post every single morning, and sold things faster than anyone could need to. One debt in his
      black book was not money, and he needed company to pay it.

threads:
  - id: teo_arc
    name: Teo's Black Book
    if: step.teo >= 1
    until: step.teo >= 5
    text: Teo is saving up for something the price of a horse, a halfpenny at a time.
    hints:
      - if: flag.teo_lost
        text: >
          Teo still likes you, but will not be telling you the rest this term.
      - if: step.teo >= 4
        text: Teo looks short of sleep. A close friend could find out where it is going.
      - if: step.teo >= 1
        text: Teo does business round the shop and the yard. He likes toffee, and customers who come back to talk.
