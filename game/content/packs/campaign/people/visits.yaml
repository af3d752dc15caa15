# Small choices for the blocks that count toward a friendship's next step. Each friend's offer practice in the skill
# that their Saturday asks for. Most also give a second chance, at a price, at something that a last scene asks about.
scenes:
  - id: pim_knots
    title: Somebody Else's Turn
    kind: visit
    who: pim
    if: step.pim == 2
    text: >
      Pim is doing the bucket rota for a boy who asked him nicely, and the boots of a girl who did not. He has his own
      prep under one arm. "It's no trouble," he says. "It's only till about midnight."
    choices:
      - label: Take half the buckets
        text: >
          He apologises for each one as he hands it over. You finish with an hour in hand and no feeling in your
          fingers.
        bond: {pim: 3}
        hp: -2
      - label: Ask how he carries four at once
        text: >
          It is the same as loading a ferry: you send the weight on ahead and catch up with it. By the end you can
          manage three.
        skills: {transportation: 2}
      - label: Give the girl her boots back
        text: >
          She is astonished, and does them herself. Pim is wretched for an hour and then gets his prep done, and helps
          with yours.
        bond: {pim: -1}
        studied: basics

  - id: pim_channel
    title: The Channel in Crumbs
    kind: visit
    who: pim
    if: step.pim == 3
    text: >
      Pim has laid out the channel in toast crumbs, with a button for the ferry. He is learning the sandbanks, which
      move. "Grandad had them all by their first names," he says. "I keep going to ask him."
    choices:
      - label: Learn the banks with him
        text: >
          You run the button aground on Long Meg five times. On the sixth you feel where the water wants it to go.
        skills: {transportation: 2}
      - label: Ask about his grandad
        text: >
          The crumbs go unattended. Albert could tell the depth by spitting, and was never once heard to say sorry,
          except to bees.
        bond: {pim: 3}

  - id: pim_postcard
    title: Gran's Orders
    kind: visit
    who: pim
    if: step.pim == 4
    text: >
      Since her flight, Gran has been sending Pim lists. Today's wants a telescope, a map of Norway and more line.
      "She's talking about going up again," he says. "On purpose. I only wanted her to get as far as the shop."
    choices:
      - label: Put something toward the line
        text: >
          He buys the kind that is used for whales, and sleeps properly for the first time since the tower.
        money: -2
        bond: {pim: 4}
      - label: Say that she is old enough
        text: >
          "She's eighty-one." You say that is what you meant. He is short with you, and then he looks out the map.
        bond: {pim: -1}
        essence: 1
      - label: Work out a safe height for her
        text: >
          It is a question of wind, weight and roses. After two pages of working you get it down to the height of the
          gutter.
        skills: {transportation: 2}

  - id: cosmo_blister
    title: One's First Blister
    kind: visit
    who: cosmo
    if: step.cosmo == 2
    text: >
      Cosmo has a blister, and thinks that it may be fatal. He has been carrying it about on a cushion. "Does one send
      for somebody? It came up after one opened a door."
    choices:
      - label: Show him how to dress it
        text: >
          You move the sting into a bit of turnip, slowly, naming the parts. Teaching it fixes it in your own head.
        skills: {healing: 2}
      - label: Tell him that he earned it
        text: >
          He looks at it in a new way. By the next meal he has shown it to most of the year.
        bond: {cosmo: 3}
      - label: Offer him a pencil to strike out EXEMPT
        if: not flag.cosmo_on_list
        text: >
          You say that the word will still be on the swimming list when the blister has gone. He goes off in silence. He
          comes back white, with the point broken.
        bond: {cosmo: -2}
        set: cosmo_on_list

  - id: cosmo_hamper
    title: The Hamper
    kind: visit
    at: dormitory
    who: cosmo
    if: step.cosmo == 3
    text: >
      A hamper has come from Cosmo's father, with a card: For being amusing. Cosmo has not undone the straps. "It's
      paragraph nine, in aspic," he says. "But there's a ham in it, and one is so dreadfully hungry."
    choices:
      - label: Help him eat it
        text: >
          You do not leave a crumb for the Commission. He is ashamed afterwards, but in company.
        hp: 5
        bond: {cosmo: 1}
      - label: Carry it to the infirmary with him
        text: >
          It weighs as much as a calf. Nurse Tarbuck shares it round the ward, and keeps you both to learn bandages.
        skills: {healing: 2}
      - label: Read the circular it is packed in
        if: not flag.cosmo_clause
        text: >
          Paragraph fourteen says that the proposal falls if the witness withdraws in writing. Cosmo loses his appetite.
        bond: {cosmo: -2}
        set: cosmo_clause

  - id: cosmo_dry_land
    title: Breaststroke, Dry
    kind: visit
    at: drying_loft
    who: cosmo
    if: step.cosmo == 4
    text: >
      Cosmo is lying across a stool, swimming. Pim has set him two hundred strokes a day. "One is going to ask how one
      looks," he says, "and one would like you to think carefully."
    choices:
      - label: Tell him the truth
        text: >
          Like a frog being posted. He takes it well, and has you move his knees until it is more like a frog arriving.
        skills: {healing: 2}
      - label: Get on the next stool
        text: >
          You do the two hundred side by side. A prefect who looks in has to go away and find out whether it is allowed.
        bond: {cosmo: 3}
        hp: -1

  - id: nkechi_flash_cards
    title: Recreation, 4.10 to 4.50
    kind: visit
    who: nkechi
    if: step.nkechi == 2
    text: >
      Nkechi has put you on her timetable, under Recreation. She has looked up what that involves. "We can do flash
      cards, or salts. Or I understand that some people just sit."
    choices:
      - label: Do the salts
        text: >
          She has two dozen, which you are to tell apart by taste. Your tongue goes numb, but it is the best teaching
          that you have ever had.
        skills: {alchemy: 2}
      - label: Just sit
        text: >
          After six minutes she asks if she is doing it right. After twenty, her shoulders come down.
        bond: {nkechi: 3}
      - label: Ask what second place would mean
        if: not flag.nkechi_asked_second
        text: >
          "That isn't recreation," says Nkechi, and ends the session early. She has written it on her cuff.
        bond: {nkechi: -2}
        set: nkechi_asked_second

  - id: nkechi_letter
    title: This Week's Position
    kind: visit
    who: nkechi
    if: step.nkechi == 3
    text: >
      Nkechi is writing to her street, and has put the same sentence three times. She holds the page out at arm's
      length. "One of these is the real one," she says. "Would you mind pointing?"
    choices:
      - label: Take it down for her
        text: >
          She dictates with her eyes shut. You leave out a number or two, and put in that she has a friend.
        bond: {nkechi: 3}
      - label: Make her something for her eyes
        text: >
          Eyebright, cold tea and a pinch of the blue. She corrects your method throughout, without being able to see
          it.
        skills: {alchemy: 2}
      - label: Borrow her notes while she blinks
        text: >
          "That's a compliment," she says, when you bring them back. She counts the pages.
        studied: [basics, alchemy]
        bond: {nkechi: -1}

  - id: nkechi_dreamers
    title: Thirty-Four Dreamers
    kind: visit
    who: nkechi
    if: step.nkechi == 4
    text: >
      People who were in the library keep coming up to Nkechi and being very nice to her. They have all had her dream. A
      large boy has just said that second is still jolly good. "Make them stop," she says.
    choices:
      - label: Stand in front of her
        text: >
          You tell each of them that the dream was yours. Behind your back, Nkechi gets through a whole page in peace.
        bond: {nkechi: 3}
      - label: Interview them, for science
        text: >
          Data she can bear. You hold the clipboard, and between you get the rate at which sleep leaves salt.
        skills: {alchemy: 2}

  - id: teo_stall
    title: Minding the Coat
    kind: visit
    who: teo
    if: step.teo == 2
    text: >
      Teo has to see a man about a doorknob, and leaves you wearing the coat. Within a minute a very small boy wants to
      buy back his own penknife. It is ticketed at twopence. He has a button.
    choices:
      - label: Take the button
        text: >
          Teo comes back, looks at it, and enters it under Advertising. "Say I'd have done the same," he says. "Say you
          never found that out."
        bond: {teo: 3}
      - label: Hold out for the twopence
        text: >
          The boy finds it in his other sock. Teo gives you the commission, and looks at you rather sadly.
        money: 1
        bond: {teo: -1}
      - label: Try the pocket that growls
        text: >
          It has a hex on it against shoplifters. By the time he is back you have got your hand out, and seen how it is
          tied.
        skills: {curses: 2}
        hp: -1

  - id: teo_post
    title: Meeting the Post
    kind: visit
    at: ferry_stage
    who: teo
    if: step.teo == 3
    text: >
      You wait with Teo for the post. There is a red envelope for his father, which goes up his sleeve, and a white one
      from his father, which he reads twice. "Says he tells all the customers about my bursary."
    choices:
      - label: Lend him a pen to answer it truly
        if: not flag.teo_drafted
        text: >
          He gets as far as "Dear Papa, Say a person", and puts it in his boot. He does not speak to you on the way
          back.
        bond: {teo: -2}
        set: teo_drafted
      - label: Help him unpick the red one
        text: >
          It is hexed to shout if the wrong person opens it. He shows you where the knot is, and it only mutters.
        skills: {curses: 2}
      - label: Ask what his father is like
        text: >
          He once lent a widow four shillings on a jam jar. Teo tells it as a warning, and cannot keep the pride out.
        bond: {teo: 3}

  - id: teo_stocktaking
    title: Stocktaking
    kind: visit
    who: teo
    if: step.teo == 4
    text: >
      Teo is going through the coat, loop by loop, sorting what he came by honestly from the rest. The first heap is a
      comb. "Say a person wanted to start giving things back," he says, "without it getting about."
    choices:
      - label: Do the deliveries
        text: >
          You leave a dozen spoons where they will be found. A prefect catches you with the thirteenth.
        bond: {teo: 4}
        demerits: 1
      - label: Take the hexes off first
        text: >
          Every item has a little something on it to make it come back to him. There are thirty, all different.
        skills: {curses: 2}
      - label: Buy the comb
        text: >
          It is his first clean sale. He starts to bite the penny, from habit, but puts it away in a pocket by itself.
        money: -1
        bond: {teo: 2}

  - id: ragna_herring
    title: Best of Ninety
    kind: visit
    at: duelling_ground
    who: ragna
    if: step.ragna == 2
    text: >
      Ragna has brought two herrings and a sack with a face on it. She does the feint at the sack until she can hardly
      lift her arm. The sack is not deceived. "Well?" she says.
    choices:
      - label: Say her right hand is better
        if: not flag.ragna_heard_truth
        text: >
          She throws the herring at you, with her right, from twenty yards. Neither of you mentions that it hit.
        bond: {ragna: -2}
        set: ragna_heard_truth
      - label: Take a turn at the sack
        text: >
          She kicks your feet into place and tells you to hit the wall behind it. The face comes off.
        skills: {destruction: 2}
      - label: Be the sack
        text: >
          You are deceived every time, as a favour, and it hurts just as much. You get the bigger herring.
        bond: {ragna: 3}
        hp: -2

  - id: ragna_brushing
    title: The Jacket
    kind: visit
    who: ragna
    if: step.ragna == 3
    text: >
      Ragna is brushing the jacket. She has found something in the lining, and it turns out to be half a biscuit, two
      winters old, with a bite out of it. She has been looking at the bite for some time.
    choices:
      - label: Say nothing at all
        text: >
          She puts it back in the lining and sews it in. You hold the thread. "Tell anyone," she begins, and does not
          bother to finish.
        bond: {ragna: 3}
      - label: Ask if she wants to break something
        text: >
          She does. There is a stack of condemned slates, and she shows you how to get the whole stack from the top one.
        skills: {destruction: 2}

  - id: ragna_flute
    title: Other Things to Like
    kind: visit
    who: ragna
    if: step.ragna == 4
    text: >
      Ragna has made a list of things that other people enjoy, and is going to try them, hard. She has borrowed a
      paintbox and a kite. "Pick one," she says, "and if I don't like it, it's your fault."
    choices:
      - label: Pick the paintbox
        text: >
          She paints you. It goes through the paper in two places. "It's not bad," she says. "Keep it. I'll be
          checking."
        bond: {ragna: 3}
      - label: Pick the kite
        text: >
          It will not go up, so she calls it out. You learn more about blasting from that kite than from a month of
          Sergeant Drubb.
        skills: {destruction: 2}

  - id: idris_ham
    title: A Nice Tea
    kind: visit
    who: idris
    if: step.idris == 2
    text: >
      Idris has cut sandwiches for your visit. He knows only the one kind of tea, so there are sixty, and a seed cake.
      "I've put the Purser at the end," he says. "He doesn't eat, but he likes to be passed things."
    choices:
      - label: Pass the Purser the mustard
        if: not flag.idris_purser
        text: >
          You spend the whole tea on him, and hear a good deal about ship's biscuit through Idris, who hardly gets a
          word of his own.
        bond: {idris: -1}
        set: idris_purser
      - label: Ask how he makes the cake
        text: >
          The secret is that nobody is hungry, so it has to be kind. He lets you do the seeds.
        skills: {cooking: 2}
      - label: Ask Idris about himself
        text: >
          He looks round to see who you mean. It turns out that he likes trains.
        bond: {idris: 3}

  - id: idris_good_news
    title: Good News
    kind: visit
    who: idris
    if: step.idris == 3
    text: >
      A girl has just told Idris that she has a new baby brother. He pressed her hand and asked if it was sudden. "I
      haven't got a face for it," he says. "Could you tell me some good news, slowly?"
    choices:
      - label: Drill him until he has one
        text: >
          You get engaged, win a pig and recover from mumps. By the pig there is something happening at the corners of
          his mouth.
        bond: {idris: 3}
      - label: Bake her something with him
        text: >
          He has never iced anything pink. You stop him putting the dates on it, and pick up his way with a piping bag.
        skills: {cooking: 2}

  - id: idris_guest_list
    title: The Guest List
    kind: visit
    who: idris
    if: step.idris == 4
    text: >
      Idris has a list of everybody in the year who is alive. He is going down it with a pencil, not for any reason. He
      has stopped at Ragna. "Would a person be glad to be asked to something? Or would it be one more thing?"
    choices:
      - label: Go and sound her out
        text: >
          She says that she will come if she likes, to whatever it is, and what should she bring. He puts a very small
          tick.
        bond: {idris: 2, ragna: 2}
      - label: Say that you would be glad
        text: >
          He turns back to the top of the list. You are there already, in ink.
        bond: {idris: 4}
      - label: Work out the catering
        text: >
          He has allowed for people being too upset to eat. You double everything, and test the sausage rolls.
        skills: {cooking: 2}

  - id: mei_spare_parts
    title: Left Over
    kind: visit
    who: mei
    if: step.mei == 2
    text: >
      Mei has put a clock back together and has five parts left over. It is going better than before. "That's worse,"
      she says. "That means I don't know what they were for."
    choices:
      - label: Find where they went
        text: >
          It takes the whole visit. The clock stops again, just as it used to. "Twice," breathes Mei.
        skills: {artificing: 2}
      - label: Help her make them into something
        text: >
          It walks across the table and falls off. She calls it Mark Nought, and writes you down as the crew.
        bond: {mei: 3}
      - label: Ask if you may have the spring
        text: >
          She was saving it, but she was saving everything.
        give: clock_spring
        bond: {mei: -1}

  - id: mei_float
    title: The Float Again
    kind: visit
    at: pump_house
    who: mei
    if: step.mei == 3
    text: >
      Mei has the float out of Mark Four and is bobbing it in a basin. She has been told that she ought to think about
      something else, and has brought you along to be it.
    choices:
      - label: Be something else
        text: >
          You tell her the plot of a book. She asks what the dragon runs on, and by the end has not looked at the basin
          for ten minutes.
        bond: {mei: 3}
      - label: Stay on the float until it gives in
        if: not flag.mei_knows_why
        text: >
          Long after you both want to stop, you see it shiver at a footstep. It feels every ripple. It was too good. She
          is not grateful yet.
        bond: {mei: -2}
        set: mei_knows_why
      - label: Have her teach you to solder
        text: >
          You burn the same finger three times. "Repeatable," she says, with respect.
        skills: {artificing: 2}
        hp: -1

  - id: mei_parcel
    title: From Home
    kind: visit
    who: mei
    if: step.mei == 4
    text: >
      Mei's family have sent her a rocket, for being top of something. It is beautiful, and took her grandfather a
      month. "And then it goes, once," she says. "I never could see how he stands it."
    choices:
      - label: Let it off with her
        text: >
          It opens over the sea like a gold chrysanthemum. She does not write anything down. "Oh," she says. "That's
          how."
        bond: {mei: 4}
        demerits: 1
      - label: Take it apart with her
        text: >
          There are seven stages, each timed by a thread. Inside the last he has written, "I knew you would look."
        skills: {artificing: 2}
        bond: {mei: 1}

  - id: barnaby_pips
    title: Pips
    kind: visit
    at: garden
    who: barnaby
    if: step.barnaby == 2
    text: >
      Barnaby is eating an apple lying down, and flicking the pips at a row of flowerpots without looking. Each has gone
      in to exactly the right depth. "Don't watch," he says. "It's only litter."
    choices:
      - label: Watch, and copy him
        text: >
          It is all in the thumb. He sighs, and moves yours, and mentions which way up a pip likes to be.
        skills: {farming: 2}
        bond: {barnaby: -1}
      - label: Shut your eyes too
        text: >
          Nothing whatever happens for two hours. He says afterwards that it is the best conversation he has had here.
        bond: {barnaby: 3}
        hp: 2

  - id: barnaby_prospectus
    title: Fan Mail
    kind: visit
    who: barnaby
    if: step.barnaby == 3
    text: >
      A letter has found Barnaby, from a lady who saw him when he was seven and has never forgotten it. She wonders what
      marvels he is doing now, and encloses a stamp. He has been lying under it since it came.
    choices:
      - label: Answer it for him
        text: >
          You write that he is quite ordinary now and very well. He has you read it out twice.
        bond: {barnaby: 3}
      - label: Ask about her sick plum tree
        text: >
          It is in the postscript. He diagnoses it from the handwriting, and you take down a page on canker.
        skills: {farming: 2}
      - label: Steam off the stamp and sell it
        text: >
          He says that it is the first good that has come of being a marvel.
        money: 1
        bond: {barnaby: 1}

  - id: barnaby_envelope
    title: Awake
    kind: visit
    who: barnaby
    if: step.barnaby == 4
    text: >
      Barnaby has not been able to sleep since he told you about the barn. He does not know what people do instead. He
      has tried sitting, and finds it overrated.
    choices:
      - label: Put an envelope in front of him
        if: not flag.barnaby_wrote
        text: >
          He knows whose name goes on it. It takes him all the time you have. You are, he says, as bad as a school. But
          he posts it to Wilf.
        bond: {barnaby: -2}
        set: barnaby_wrote
      - label: Tire him out with digging
        text: >
          He shows you how it is done in orchard country, two spades deep. He drops off against the barrow.
        skills: {farming: 2}
      - label: Keep watch for sparks
        text: >
          You put a full bucket where he can see it, and sit by it. His fingers go on for a while, and then they stop.
        bond: {barnaby: 3}

  - id: zuleika_slow_news
    title: Slow News Day
    kind: visit
    at: bindery
    who: zuleika
    if: step.zuleika == 2
    text: >
      Nothing has happened, and Zuleika has a column to put it in. "Nation Waits," she says. She has the eel labels out
      again, and is holding one up to the light.
    choices:
      - label: Ask if the poet wants finding
        if: not flag.zuleika_cautioned
        text: >
          "Everybody wants finding." You ask how she knows. "Assistant Sacked," she says, but she puts the label down.
        bond: {zuleika: -2}
        set: zuleika_cautioned
      - label: Go and be some news
        text: >
          You fall in a water butt, in front of witnesses. She gives you three inches and her spare cardigan.
        bond: {zuleika: 3}
        status: wet
      - label: Help her charm the ink
        text: >
          You draw a day's worth of urgency out of a boiling kettle. Even the drains now read like a shipwreck.
        skills: {enchantment: 2}

  - id: zuleika_letters
    title: Letters to the Editor
    kind: visit
    at: bindery
    who: zuleika
    if: step.zuleika == 3
    text: >
      The Bilge has never had letters before. Now it has a sackful, all about the Eel Poet, and Zuleika has read the top
      three. "Editor Invites Friend To Go First," she says.
    choices:
      - label: Read her only the fair ones
        text: >
          There are two. She knows how big the sack is, and thanks you anyway.
        bond: {zuleika: 3}
      - label: Read her every one
        text: >
          It takes until the candle is gone. She makes notes, and the pencil is not steady. She says that you are the
          only one who would have.
        bond: {zuleika: -1}
        essence: 1
      - label: Take the sting out of the paper
        text: >
          Some have been written so crossly that they bite. You move the temper into the stove, one letter at a time.
        skills: {enchantment: 2}

  - id: zuleika_listening
    title: Off the Record
    kind: visit
    who: zuleika
    if: step.zuleika == 4
    text: >
      Zuleika is practising having a conversation without printing it. She has given you her pencil to hold. "Tell me
      something," she says, "and I'll just know it." Her hand is opening and shutting.
    choices:
      - label: Tell her something that matters
        text: >
          She hears it to the end, and you watch the headline come up her throat and be swallowed. It never appears
          anywhere.
        bond: {zuleika: 4}
      - label: Bind the pencil to keep secrets
        text: >
          You word the terms together. It takes six drafts, because she keeps spotting the way round.
        skills: {enchantment: 2}

  - id: wren_draft
    title: Two Versions
    kind: visit
    who: wren
    if: step.wren == 2
    text: >
      Wren slides two labels towards you, looking elsewhere. It is the same verse, about a coot, with one word
      different. "Found these," they say. "Somebody can't decide."
    choices:
      - label: Say both are good enough to sign
        if: not flag.wren_urged
        text: >
          Wren takes them back and stands as still as a bittern for a quarter of an hour. Later you see them measuring
          the space at the bottom.
        bond: {wren: -2}
        set: wren_urged
      - label: Say that you like them both
        text: >
          "No use," says Wren, pink with pleasure, and gives you the spare.
        bond: {wren: 3}
      - label: Ask to see the coot
        text: >
          You are taught to approach it sideways, thinking about something else. It ends up standing on your boot.
        skills: {creature_care: 2}

  - id: wren_gull
    title: Casualty
    kind: visit
    at: byre
    who: wren
    if: step.wren == 3
    text: >
      Wren has a storm petrel in their hat, blown in over the wall. It needs feeding every ten minutes, on something
      unspeakable. Some people outside are hoping for a poem.
    choices:
      - label: Do the feeds
        text: >
          It weighs about as much as a letter. Wren shows you how to stroke the throat, and by the twelfth go it opens
          its beak when it sees you.
        skills: {creature_care: 2}
      - label: Mind the door
        text: >
          You tell everybody that the poet has migrated. Behind you, Wren is telling the petrel all about the
          lighthouse.
        bond: {wren: 3}

  - id: wren_census
    title: The Observer Observed
    kind: visit
    who: wren
    if: step.wren == 4
    text: >
      Wren has filled a page on you, and after some thought lets you see it. It has your call, your feeding times and a
      map of your usual range. Under Habits there is one that you thought nobody knew.
    choices:
      - label: Do a page on Wren
        text: >
          You put "Shy. Worth the wait." They correct the punctuation and ask if they may keep it.
        bond: {wren: 3}
      - label: Ask how it is done
        text: >
          You are set to watch one sparrow for an hour. By the end it is a particular sparrow, with worries.
        skills: {creature_care: 2}
      - label: Say that the last line is showing off
        if: not flag.wren_critic
        text: >
          Wren looks at it, and it is. They cross it out so hard that the pencil goes through. "What else?"
        bond: {wren: -2}
        set: wren_critic

  - id: anjali_hand_me_downs
    title: Property of P. Rao
    kind: visit
    who: anjali
    if: step.anjali == 2
    text: >
      Anjali's textbook has had four owners, and each has put the answers in the margin, in a better way than the last.
      She is trying to do the exercise with a hand over them. She has run out of hands.
    choices:
      - label: Cover them for her
        text: >
          She gets it by a fifth method, which is longer. You are asked to initial it as a witness.
        bond: {anjali: 3}
      - label: Read the margins yourself
        text: >
          Meera is particularly good on drawing off heat. Anjali watches you be impressed.
        skills: {infusion: 2}
        studied: basics
        bond: {anjali: -2}
      - label: Say you never met the others
        if: not flag.anjali_only
        text: >
          She stops writing. "So for all you know, I made them up." It pleases her so much that she is cross, and you
          are sent away.
        bond: {anjali: -1}
        set: anjali_only

  - id: anjali_training
    title: In Training
    kind: visit
    who: anjali
    if: step.anjali == 3
    text: >
      Anjali is walking up and down in two buckets of mud, for practice. She has done a mile. One of the buckets has
      set, and she has not mentioned it.
    choices:
      - label: Draw the stiffness out of the mud
        text: >
          You do it while admiring the view. She must not notice, so it teaches you a very light touch.
        skills: {infusion: 2}
      - label: Get two buckets and keep pace
        text: >
          Nobody has ever been second to her before. She slows down, so as to enjoy it for longer.
        bond: {anjali: 3}
        hp: -2

  - id: anjali_telegram
    title: Nine Words
    kind: visit
    who: anjali
    if: step.anjali == 4
    text: >
      Anjali is drafting a telegram to her sisters about the flats. It is a penny for nine words. She has got it down
      from four pages to ten words, and the one that will have to go is either FIRST or WE.
    choices:
      - label: Pay for the tenth word
        text: >
          She says that she did not ask. She keeps the receipt in her watch.
        money: -1
        bond: {anjali: 4}
      - label: Tell her to keep WE
        text: >
          "It is the shorter," she concedes. Dougal gets to hear of it.
        bond: {anjali: 1, dougal: 3}
      - label: Put the rest into the ink
        text: >
          You draw the four pages' worth of triumph out of her and into nine words. The clerk has to handle it with
          tongs.
        skills: {infusion: 2}

  - id: dougal_letter_home
    title: Having a Fine Time
    kind: visit
    who: dougal
    if: step.dougal == 2
    text: >
      Dougal is writing home, and needs some things to be enjoying. He has used the food twice. "What do folk like about
      it here?" he says, with the pen ready. "It needn't be true."
    choices:
      - label: Make some up with him
        text: >
          By the second page he is captain of the eels. He has not laughed so much since the tin ran out.
        bond: {dougal: 3}
      - label: Ask what he would put if it were true
        if: not flag.dougal_said_it
        text: >
          The pen stops. "That the sea's above my bed. That I hate it, and I want my dog." He puts the letter away, and
          does not thank you.
        bond: {dougal: -2}
        set: dougal_said_it
      - label: Find him a flower to put in it
        text: >
          He knows what every weed here is a poor relation of, and what kind of ground it means. You settle on sea
          lavender.
        skills: {herbalism: 2}

  - id: dougal_bread
    title: Nine Days' Bread
    kind: visit
    who: dougal
    if: step.dougal == 3
    text: >
      The bread in Dougal's pack has gone green, and he is starting again, a crust at a time. He has been going without
      at breakfast. "It's for the birds," he says. "They're big eaters, where I'm going."
    choices:
      - label: Give him your supper
        text: >
          He eats half, because you are watching, and packs half.
        bond: {dougal: 3}
        hp: -2
      - label: Learn what can be eaten on the road
        text: >
          He takes you along a ditch as if it were a menu. It is all for his own journey, and you both pretend that it
          is for botany.
        skills: {herbalism: 2}

  - id: dougal_counting
    title: Night Count
    kind: visit
    who: dougal
    if: step.dougal == 4
    text: >
      Since the creek, Dougal cannot stop counting people. He gets the right number and does not believe it. He has been
      round the first year four times today, and Anjali has asked him to stop patting her on the head.
    choices:
      - label: Do the count for him
        text: >
          You report all in. He asks if you are sure. You are. He sits down as if his strings had been cut.
        bond: {dougal: 3}
      - label: Brew him his mother's cure
        text: >
          He remembers the smell but not the plant. You boil your way along a whole hedge, learning as you go. The last
          one makes him yawn.
        skills: {herbalism: 2}
      - label: Send him to sit with Anjali
        text: >
          With her in plain sight he has only to count to one. She allows it, as a precedent.
        bond: {dougal: 1, anjali: 3}

  - id: visit_trunk
    title: The Bottom of the Trunk
    kind: visit
    at: dormitory
    weeks: 1-3
    text: >
      {who} has still not finished unpacking. At the bottom of the trunk, where somebody at home has slipped it in, is a
      knitted rabbit with one ear. You have both seen it. Other people are coming.
    choices:
      - label: Sit on the lid
        text: >
          You stay there, chatting, until they have gone. Nothing is said, then or ever.
        bond: {who: 3}
      - label: Admit what is in yours
        text: >
          It is worse than a rabbit. You feel a good deal lighter for having told somebody.
        bond: {who: 1}
        essence: 1

  - id: visit_short_cut
    title: A Short Cut
    kind: visit
    at: yard
    weeks: 2-4
    text: >
      {who} has found a door marked NO PUPILS, which ought to come out by the kitchens. It is ajar, and there is a smell
      of hot jam. There is also, somewhere beyond it, a cough like a prefect's.
    choices:
      - label: Go through together
        text: >
          The cough does belong to a prefect. But you have had a tart each by then, and give your names with your mouths
          full.
        bond: {who: 4}
        demerits: 1
      - label: Go round, and do some prep
        text: >
          It is a long way, and you test each other as you go. {who} looks back once.
        studied: basics

  - id: visit_drip
    title: The Drip
    kind: visit
    at: dormitory
    weeks: 4-6
    text: >
      A new leak has started directly over {who}'s pillow. There is one dry corner to move the bed to, and you had been
      thinking of it for your own.
    choices:
      - label: Give up the corner
        text: >
          You shove the bed across between you. That night you learn to sleep in the shape of a question mark.
        bond: {who: 3}
        status: wet
      - label: Rig a gutter instead
        text: >
          It takes a ruler, a sock and most of the visit. It delivers the drip to a prefect's slipper.
        skills: {artificing: 2}

  - id: visit_revision
    title: Revising, or Not
    kind: visit
    weeks: 5-7
    text: >
      You and {who} have got the books out, and arranged them, and sharpened everything. Outside, for the first time in
      three weeks, the sun has come out. It will not last the hour.
    choices:
      - label: Shut the books
        text: >
          You lie on warm slates and steam gently. Neither of you learns a thing.
        bond: {who: 3}
      - label: Pull down the blind
        text: >
          {who} groans, and then turns out to understand the very page that you do not.
        studied: [basics, alchemy]

  - id: visit_last_toffee
    title: Rations
    kind: visit
    at: shop
    weeks: 7-9
    text: >
      {who} has a penny, you have a penny, and Sixsmith has a slab of toffee, at twopence, which she will not cut.
    choices:
      - label: Go halves, and take the small half
        text: >
          It breaks about three to one. You say that you prefer the corner.
        money: -1
        bond: {who: 3}
      - label: Talk her into some odd jobs instead
        text: >
          You and {who} stack tins until your arms ache. Sixsmith counts out your wages with her mouth full of toffee.
        money: 2
        hp: -1

  - id: visit_listening_to_wall
    title: That Noise
    kind: visit
    weeks: 9-12
    text: >
      In the middle of a sentence, {who} stops. The wall has made a sound like a big dog turning over. It does that now.
      "It'll hold, won't it?" says {who}.
    choices:
      - label: Say that it will
        text: >
          You make it sound certain. {who} goes on with the sentence, and you lie awake for both of you.
        bond: {who: 3}
        hp: -1
      - label: Say that you are frightened too
        text: >
          You work out together whose bed is nearer the door, and who will wake whom. It helps more than you expected.
        bond: {who: 1}
        essence: 1
