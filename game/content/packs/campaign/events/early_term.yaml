# One-off events of weeks 1 to 6.
scenes:
  - id: ev_bed_launch
    title: Sea Trials
    kind: event
    weeks: 1
    days: tuesday
    blocks: evening
    at: dormitory
    who: pim
    cast: [mudge, nkechi]
    embodies: {deep_water: distant}
    notice: >
      Dormitory will be flooded Tuesday evening to test new pupils' beds. On purpose. Lift anything you are fond of.
      A. Mudge.
    text: >
      Mr Mudge opens a cock in the skirting board and stands back with his watch. In five minutes the dormitory is two
      feet deep and thirty beds have lifted off their chocks. Twenty-nine of them stay up.

      Yours is letting in a thin, cheerful fountain just below the pillow. Names are carved along the gunwale, going
      back seventy years, and several have added the same word.

      "Always did that," says Mudge. "Got till the hour. Doesn't pass, sleeps in the bath." Across the aisle Pim, who
      grew up on a ferry, is trying not to give advice.
    asides:
      - if: familiar == toad
        text: >
          {familiar} moved to the top of the wardrobe at lunchtime, and you now see why.
      - if: ancestry == inlander
        text: >
          Where you come from, a bed that let in water would be thought to have been put in the wrong place.
    missed: >
      Your bed was tested in your absence. It is damp, and has a label tied to it that says "Just".
    choices:
      - label: Close the seam by magic
        also: [fix the leak, mend the bed, repair, seal]
        tag: mend
        target: things
        pass:
          text: >
            The planks remember being one tree and draw together. Mudge feels all the way along underneath, hoping.
            "Dry," he admits.
          bond: {mudge: 2}
          set: ev_bed_sound
          goto: name
        fail:
          text: >
            The hole leaves your bed and turns up in Nkechi's. She has two things to say, and bails during both.
          bond: {nkechi: -2}
          goto: name
      - label: Ask Pim what he would do
        also: [advice, get help]
        text: >
          "Sorry, it's only that you want a sock and some candle." He does it in a minute, upside down, with his own
          sock. The whole dormitory sees that you could not manage.
        bond: {pim: 3, mudge: -1}
        set: ev_bed_sound
        goto: name
      - label: Sit on the leak and smile
        also: [cover the leak, plug the hole, bluff]
        check: will medium
        pass:
          text: >
            The water is astonishingly cold. You chat to Mudge about the weather for eleven minutes, and he passes the
            bed out of something like respect.
          points: 1
          goto: name
        fail:
          text: >
            You go down by the stern, still smiling, with all hands. Mudge knocks a bung in it afterwards.
          status: wet
          hp: -1
          goto: name
    steps:
      name:
        text: >
          The water drains away and the beds settle, mostly in new places. A penknife is going round.
        choices:
          - label: Carve your name with the rest
            also: [cut, sign, write my name, penknife]
            text: >
              There is just room, under a Gannet, H., who seems to have pressed very hard.
            essence: 1
          - label: Help Mudge mop
            also: [clean up, tidy]
            text: >
              He says nothing for half an hour, then shows you how to wring it.
            bond: {mudge: 2}
    scenery:
      fountain, leak, seam:
        text: About as thick as a pencil, and landing exactly where your ear would go.
        responses:
          taste: Sea water, strained through mattress.
          touch: It stops, thinks, and comes out of the next plank along.
      stopcock, skirting board, tap: Brass, and marked TEST one way and REAL the other.
      gunwale, carved names, word: Seventy years of penknives. The word is "damp".
      watch: It is kept in a jam jar, with the lid on.
      bath: You have seen it. It has a tide-mark, a cold tap and no pillow.

  - id: ev_bucket_rota
    title: Your Turn on the Buckets
    kind: event
    weeks: 2
    days: thursday
    blocks: evening
    at: yard
    who: cosmo
    cast: [mudge]
    embodies: {crawlers: nearby}
    notice: >
      Bucket rota, Thursday: Achterberg-Vane and one volunteer. Twopence. Sixty buckets to be emptied. Count them
      before and after.
    text: >
      The school has sixty buckets, each under its own drip, and they must be emptied by dark. Cosmo has turned up in
      gloves. He has been standing beside number one for some time, waiting for it to be taken away.

      You have done thirty-seven between you when the last three get up and walk to the middle of the yard. Crabs have
      moved into them. They form a line, and the biggest bangs its handle on the cobbles.

      "One thinks they want something," says Cosmo. "Father has this with the dredgermen."
    asides:
      - if: familiar == jackdaw
        text: >
          {familiar} lands on the end bucket and looks in over the rim, upside down, like a bailiff.
      - if: rank.zoology >= trained
        text: >
          They have outgrown the two-gallon size. You can see a bit of each one bulging out at the back.
    missed: >
      Cosmo did the bucket rota alone, and was found at ten on top of the flood pole. He says he has come to an
      understanding with some crabs.
    choices:
      - label: Get the buckets back
        also: [catch the crabs, take the buckets]
        encounter: bucket_revolt
        pass:
          text: >
            Mudge counts to sixty, twelve at a time, and pays up. Cosmo has taken off one glove and is looking at a
            blister with quiet wonder.
          money: 2
          bond: {cosmo: 3}
        fail:
          text: >
            Mudge counts to thirty-seven and looks at you. Three drips fall all night on the bare floor, and you can
            hear each of them from bed.
          bond: {cosmo: 1, mudge: -1}
      - label: Make Cosmo negotiate
        also: [let cosmo talk to them]
        check: charisma medium
        pass:
          text: >
            He gets down on one knee and gives them his word that there will be coal scuttles by Monday. They believe
            him. So, you find, do you. He spends his own allowance on it.
          bond: {cosmo: 4}
          deed: help
        fail:
          text: >
            He offers them a tip. They take the coin, the glove and some of the finger, and you are both sent to fetch
            saucepans.
          bond: {cosmo: -1}
          hp: -1
      - label: Herd them under the drips
        check: creature_care 20
        pass:
          text: >
            A crab likes being dripped on. They settle at their old posts, and when they are full they walk to the
            drain and tip themselves out. Mudge watches this twice and has to sit down.
          points: 1
          money: 2
          bond: {mudge: 3}
        fail:
          text: >
            You get each one under a drip, but they keep swapping. By dark you have run two miles inside one corridor.
          hp: -2
          money: 1
      - label: Report three buckets absent
        text: >
          "Weren't absent Tuesday," says Mudge, and pays you one penny of the two. The three march off towards the sea
          wall, clanking, in step.
        money: 1
    scenery:
      crabs, buckets, handle:
        text: Three buckets in a row, each on eight legs. The biggest has the look of a spokesman.
        responses:
          talk: It bangs its handle twice. You gather that this is their final offer.

  - id: ev_familiar_show
    title: The Weighing-In
    kind: event
    weeks: 2
    days: saturday
    blocks: afternoon
    at: byre
    who: wren
    cast: [haugen, ragna]
    notice: >
      New familiars to be weighed, wormed and judged on Saturday. Owners will also be looked at. Rosettes. No eating
      other entrants.
    text: >
      Ms Haugen goes down the line of first-years with a spring balance, lifting lips and feeling behind ears, and
      about half the time it is the animal's. Then comes the Obedience. Each familiar must cross the byre, pass a dish
      of sardines, and come to its owner when called.

      Ragna's has eaten the dish. Wren's has gone under the trough, and Wren has gone under with it to keep it
      company.

      {familiar} is put down on the chalk line, at the far end, and looks at you as if trying to place the face.
    asides:
      - if: familiar == glow_snail
        text: >
          Haugen glances at the clock and sends someone for her sandwiches.
      - if: familiar == ferret
        text: >
          You blink, and the chalk line is empty. So is one of the sardines.
      - if: cared
        text: >
          It has been brushed and fed all week, and you hope that this is going to be remembered.
    missed: >
      The other familiars have been weighed and given rosettes. {familiar} has noticed the rosettes.
    choices:
      - label: Call once and wait
        also: [call my familiar, whistle]
        check: creature_care 18
        pass:
          text: >
            It comes by way of both walls and a short rest, but it comes, and sits on your foot. Haugen awards a
            Second and twopence, and puts a sugar lump in your mouth before you can prevent it.
          money: 2
          bond: {haugen: 2}
          set: ev_rosette
        fail:
          text: >
            It goes straight to Ragna and gazes up at her. "Say the word and I'll fight you for it," she offers,
            kindly.
          bond: {ragna: 2}
      - label: Explain the prize to it
        also: [talk to my familiar]
        tag: speak
        target: beasts
        pass:
          text: >
            It wants to know whether a rosette can be eaten, and what you are getting out of this. You settle on half
            your bacon until the holidays. The performance is faultless.
          points: 1
          set: ev_rosette
        fail:
          text: >
            You get the accent wrong and address the whole byre. Nineteen familiars and a bullock come when called.
          hp: -3
          deed: blunder
      - label: Put a sardine up your sleeve
        also: [cheat, bribe it, lure it with a fish]
        check: dexterity medium
        pass:
          text: >
            It crosses the floor like a shot, and so do two cats. First prize, threepence. From under the trough a
            voice says, "Sardine. Left cuff."
          money: 3
          set: ev_rosette
          bond: {wren: -2}
        fail:
          text: >
            The sardine slides out during your bow. Haugen checks your teeth again, as if she had missed something.
          deed: cheat
          bond: {haugen: -2}
      - label: Cross the byre yourself
        also: [walk over to it, go to my familiar]
        text: >
          You walk past the sardines without stopping and sit down by {familiar}. Haugen thinks it over and gives it a
          Highly Commended for its handling of you.
        bond: {wren: 2}
        studied: zoology
    scenery:
      sardines, dish: There were six. There is now a clean patch of floor, and a goose.
      spring balance, balance, chalk line, trough: >
        The balance goes up to a small pig. The chalk line is twelve yards off, and looks further.

  - id: ev_tall_ship
    title: The Marigold Goes Over
    kind: event
    weeks: 3
    days: wednesday
    blocks: morning
    at: sea_wall
    who: ragna
    cast: [barnaby]
    embodies: {heights: nearby}
    notice: >
      The four-master Marigold passes the wall on Wednesday morning, homeward with oranges. Pupils will be in class
      and will not see it.
    text: >
      She comes by so close that her shadow puts out the whole school. From the top of the wall you are level with her
      rail, and above that there is a quarter-acre of sail going up like a cliff. Down behind you, small and dry,
      somebody is calling a register.

      The crew have a custom of throwing oranges at truants. Ragna is here, bawling criticism of their knots. Barnaby
      is lying where he thinks one will land.

      You have brought a pie for the occasion. You put it down for one second, to wave, and a gull walks off with it.
    asides:
      - if: absences >= 2
        text: >
          The bosun points you out to a friend. It seems that you are getting known.
      - if: takes.deflection
        text: >
          Faintly, from the dry dock, you hear Sergeant Drubb reach your name and give it a number.
    missed: >
      In the middle of the morning the windows go dark and a keel slides past above the chimneys. At lunch, certain
      people smell of oranges.
    choices:
      - label: Go after the pie
        encounter: pie_thief
        pass:
          text: >
            You get back in time to see her stern go by, with a cook sitting in the window. He raises his mug to the
            pie.
          give: eel_pie
        fail:
          text: >
            By the time you look round, the Marigold is a smudge, and Barnaby is offering you some peel.
          bond: {barnaby: 1}
      - label: Field the oranges
        check: flight 7
        rushed: true
        pass:
          text: >
            You take five, the last one over the drop with Ragna holding your belt. Oranges fetch a penny each in the
            dormitory, and you keep one to smell.
          money: 4
          bond: {ragna: 1}
        fail:
          text: >
            You stop one with your eye. It rolls down your arm and into Barnaby's open hand.
          hp: -2
          bond: {barnaby: 2}
      - label: Borrow a capful of her weather
        check: infusion 22
        pass:
          text: >
            There is still some of the tropics in her topsails. You draw it down and the three of you sit in it with
            your coats off. Ragna names every rope, quietly, the way her brother taught her.
          essence: 1
          bond: {ragna: 3}
          points: 1
        fail:
          text: >
            You get a piece of the night she rounded the Horn. It lasts four seconds and takes an hour to thaw out of
            your hair.
          hp: -3
          status: wet
      - label: Just watch her pass
        text: >
          It takes six minutes. A boy of about your age is sitting on the end of a yard, darning, and he looks down at
          the school at the bottom of its hole with just the expression you are wearing.
        essence: 1

  - id: ev_barge_tide
    title: Dot Sixsmith's Tide
    kind: event
    weeks: 3
    days: saturday
    blocks: evening
    at: shop
    who: teo
    cast: [sixsmith, dougal]
    notice: >
      Strong pupils wanted Saturday evening to refloat the shop. Yes, it is Eel Night. That is the point. Wages by
      results.
    text: >
      Dot Sixsmith has been aground for nineteen years and has tried tides, horses and prayer. This year she has
      noticed that a side branch of the eel migration runs directly under her keel.

      "Ten thousand eels," she says. "Best grease there is, and free. That's a trade secret, so it's a penny."

      The slip runs thirty feet to the ditch, and the ditch runs to the sea. Dougal has the bow rope. Teo is inside,
      holding the stock still and, you suspect, counting it. The ground begins to glisten, and the barge gives a
      small, forgotten groan.
    asides:
      - if: money <= 1
        text: >
          She looks at your pockets, from the outside, and puts the penny on the slate.
      - if: rank.mattery >= trained
        text: >
          You have had a look at her waterline, and at the nineteen years of tinned goods taken aboard since it was
          painted.
    missed: >
      The shop is four inches to the left of where it was. Dot Sixsmith is calling it a voyage and has put up her
      prices.
    choices:
      - label: Break the last chock
        tag: break
        pass:
          text: >
            The chock gives way and the shop moves. Bells ring on all the shelves. Sixsmith runs to the tiller with
            her face nineteen years younger, and steers for the whole four inches.
          money: 3
          bond: {sixsmith: 3}
          goto: after
        fail:
          text: >
            You break a jar of humbugs, through the hull. The chock comes out by itself while you are being charged,
            and the barge slides four inches.
          money: -1
          goto: after
        bands:
          inconsequential:
            text: >
              You take a splinter off it the size of a match. The chock thinks this over, comes out by itself, and the
              barge slides four inches.
            goto: after
      - label: Take the rope with Dougal
        check: strength medium
        pass:
          text: >
            You dig in your heels and something the size of a chapel follows you. It comes four inches before the eels
            run out. Dougal says it is how they moved the pub at home.
          money: 2
          bond: {dougal: 3}
          goto: after
        fail:
          text: >
            The eels are under you as well. You travel the thirty feet to the ditch, and the barge does four inches.
          status: wet
          money: 1
          goto: after
      - label: Help Teo steady the shelves
        text: >
          You spread yourself across the ink. There is a lurch of about four inches. Teo catches a falling toffee and,
          after a struggle with his upbringing, gives it to you.
        give: toffee
        bond: {teo: 2}
        goto: after
    steps:
      after:
        text: >
          Sixsmith measures it twice and writes it in the log. "How long to the sea, at that rate?" she asks, not
          looking at anyone.
        choices:
          - label: Tell her the truth
            text: >
              Ninety years to the ditch. "Honest arithmetic," she says. "That's worth a penny," and for once she is
              the one who pays.
            money: 1
          - label: Say it's downhill from here
            text: >
              She knows what that is worth, and takes it anyway.
            bond: {sixsmith: 2}

  - id: ev_book_chain
    title: Everything Up One Shelf
    kind: event
    weeks: 4
    days: tuesday
    blocks: evening
    at: library
    who: nkechi
    cast: [ives, idris]
    notice: >
      The water has reached Philosophy. Volunteers are asked to come to the library on Tuesday evening and panic very
      quietly.
    text: >
      The library is shelved by how much a book minds damp, with Seafaring at the bottom, and until this week the
      system has never been tested. Now there is an inch of water on the floor and everything must go up one shelf.

      Two classes pass books from hand to hand in total silence. Nkechi is a bottleneck, because she reads the backs.

      Ives wades over to you. "Bay nine," they whisper. "Etiquette. It won't be handled by anyone it hasn't been
      introduced to, and it is going under." From bay nine comes a small, well-bred bubbling.
    asides:
      - if: familiar == glow_snail
        text: >
          Naked flames are forbidden, so {familiar} has been put on a high shelf and is lighting the entire operation.
      - if: seen.ev_bilge_misprint
        text: >
          Someone has left a space in the chain for Stet. The books keep being dropped there.
    missed: >
      Everything in the library is one shelf higher. The top shelf has gone to the roof, and Poetry may be consulted
      by ladder in dry weather.
    choices:
      - label: Present yourself to Etiquette
        check: diplomacy medium
        pass:
          text: >
            Idris announces you, in the voice he keeps for the front pew. You bow. Sixty volumes allow themselves to
            be lifted, and the eldest falls open at a page on how to refuse things, as a present.
          points: 1
          bond: {idris: 2, ives: 2}
        fail:
          text: >
            You address a dowager folio as a quarto. It shuts on your fingers and goes down with its spine straight.
            Ives gets it with the tongs.
          hp: -2
      - label: Raise the whole bay
        tag: lift
        pass:
          text: >
            The bookcase rises a foot and Idris kicks an atlas under each corner. Nobody has been touched, so nobody
            need take notice.
          bond: {ives: 4}
          essence: 1
        fail:
          text: >
            The books rise and the case does not. They hang about near the ceiling all evening, cutting you dead.
          deed: blunder
      - label: Lend them a duck's back
        check: enchantment 22
        pass:
          text: >
            You stitch a little of it down each spine, from a duck who has come in with the water. The flood beads and
            rolls off. The duck, soaked for the first time in its life, stares at you.
          studied: enchantment
          bond: {ives: 3}
        fail:
          text: >
            They get the wrong part of the duck, and set off across the reading room in a line.
          bond: {ives: -1}
          essence: 1
      - label: Stand next to Nkechi
        text: >
          You take each book out of her hands just as she gets interested. She hates you for an hour. Afterwards, on
          the steps, she tells you the best bit of every one.
        bond: {nkechi: 3}
        studied: notation
        hp: -1

  - id: ev_sock_vigil
    title: The Sock Vigil
    kind: event
    weeks: 4
    days: thursday
    blocks: night
    at: drying_loft
    who: dougal
    cast: [zuleika]
    tense: true
    embodies: {crawlers: present, dark: nearby}
    notice: >
      Something is eating the warm out of the socks. Those who care about their feet will meet in the loft after
      lights out.
    text: >
      Since the Seep there has been one dry thing to look forward to each morning, and for three mornings it has been
      cold as a slug. So you are lying under six hundred socks with a tennis racket.

      Dougal is here because his mother knitted his. Zuleika is here for the paper, and has moved very close to the
      only candle. "Nothing Happens," she whispers. "Reporter Fine."

      At ten past one, three of the socks unfold grey wings. They graze their way along the line, and frost forms
      behind them. Then they notice the candle, and eat that.
    asides:
      - if: element == darkness
        text: >
          With the candle gone you can see them rather better. One has your left sock by the toe.
      - if: element == flames
        text: >
          You are the warmest thing in the room. Three pairs of feathery horns swing round.
    missed: >
      There was a battle in the drying loft last night. The socks are warm again, but no two are a pair, and they
      never will be.
    choices:
      - label: Defend the socks
        encounter: moth_night
        pass:
          text: >
            The stolen warmth comes down like a blanket off a shelf. Dougal finds a pair that nobody has claimed since
            spring, and presents them to you on the racket.
          give: dry_socks
          bond: {dougal: 3}
        fail:
          text: >
            The moths leave at dawn, too fat to fly straight. The school goes in to breakfast walking on the sides of
            its feet.
          bond: {dougal: 1}
      - label: Lure them out with your own warmth
        check: endurance 20
        pass:
          text: >
            You take off your coat and walk, slowly, down to the boiler flue, wearing three moths. They transfer to it
            with sighs. One of them leaves you a little of what it had eaten, in a pocket.
          trait: warm_pocket
          hp: -3
        fail:
          text: >
            They get as far as your hands and stay for the full meal. Dougal has to do up your buttons.
          trait: cold_handed
          bond: {dougal: 2}
      - label: Make a light for Zuleika
        tag: light
        pass:
          text: >
            It is not much of a light, but she starts breathing again. The moths hate one with no heat in it, and go
            off to try the staff wing.
          bond: {zuleika: 4}
        fail:
          text: >
            You produce a flash, in which you both see exactly how big they are. She leaves by the trapdoor, and you
            break her fall.
          hp: -2
          bond: {zuleika: 1}
      - label: Save Dougal's pair and retreat
        text: >
          You crawl the length of the loft and unpeg them by feel. He puts them inside his shirt. The other five
          hundred and ninety-eight will have to take their chance.
        bond: {dougal: 2}

  - id: ev_marrow_heats
    title: The District Marrow Heats
    kind: event
    weeks: 5
    days: saturday
    blocks: morning
    at: garden
    cast: [adeyemi, anjali]
    notice: >
      The district marrow judge calls on Saturday. Handlers needed. No sudden movements, and nobody is to mention
      chutney.
    text: >
      Hortensia, Mr Adeyemi's great hope for the County, is resting and sees nobody. For the Novice class he has
      entered her understudy, a big, green, excitable marrow who has never been out in company.

      "She's been highly strung since Tuesday," he murmurs, polishing her. "The beans have been saying things."

      The judge is a small woman with a brass tape. Anjali holds the halter, because no Rao has ever shown a
      vegetable. All goes well until the judge, feeling along the flank, remarks that this one would stuff nicely.

      There is a snap of stalk. The understudy goes through the cold frame and turns left at the rhubarb, with Anjali
      attached.
    asides:
      - if: rank.botany >= trained
        text: >
          They always bolt towards the light, and there is only one gap in the hedge on that side.
      - if: element == nature
        text: >
          You felt her decide, a second before, like a sneeze coming in somebody else's nose.
    missed: >
      There is a marrow-shaped hole in the garden hedge. Mr Adeyemi says that she was provoked, and that he knows
      which of the beans it was.
    choices:
      - label: Head her off
        encounter: marrow_run
        pass:
          text: >
            The judge measures her where she stands and adds a mark for spirit. Mr Adeyemi gives you one of her
            younger sisters, with a warning about the family temper.
          give: marrow
          bond: {adeyemi: 3, anjali: 2}
        fail:
          text: >
            She is recovered from the ditch by six men. The judge puts her down as Commended, Aquatic.
          bond: {anjali: 1}
      - label: Close the gap in the hedge
        tag: grow
        pass:
          text: >
            The hawthorn knits shut and the marrow runs into it like a bun into a hairnet, without a scratch on her.
            Anjali, upside down, says she had it under control.
          points: 1
          bond: {adeyemi: 3}
          growth: 1
        fail:
          text: >
            You hit the marrow. She is a third bigger when she reaches the hedge, and so is the hole. It does no harm
            to her score.
          bond: {adeyemi: 1, anjali: -2}
      - label: Keep the judge talking
        check: farming 22
        pass:
          text: >
            You ask her views on liquid manure, and disagree with them. When she next looks round, the understudy is
            back on her straw, steaming slightly. The judge slips you a packet of her own strain.
          give: [marrow_seed, marrow_seed]
          bond: {adeyemi: 2}
        fail:
          text: >
            You say you have always liked a marrow with plenty of bone. She writes something down, and watches the
            chase over your shoulder.
          bond: {adeyemi: -1}
      - label: Shout to Anjali to let go
        text: >
          She will not, until you shout that Priya would have hung on. You help her out of the leeks, and the marrow
          slows down by herself, having nobody to impress.
        bond: {anjali: 2}

  - id: ev_eyebrow_hunt
    title: A Sighting
    kind: event
    weeks: 6
    days: thursday
    blocks: evening
    at: still_room
    who: mei
    cast: [fenn]
    embodies: {tight_spaces: nearby}
    notice: >
      Dr Fenn's eyebrows have been seen. Pupils with a free evening and a butterfly net might, ideally, have come
      yesterday.
    text: >
      Dr Fenn's eyebrows left him eleven years ago, and a salt louse has been wearing them ever since. He keeps a map
      with pins in it. This morning, during a midterm, it peered over the rim of the big copper kettle, and the kettle
      looked surprised.

      "It moves about," he says. "One had hoped it would tire of them."

      Mei has brought a trap baited with a remark in poor taste, to make them go up. You stand very still among the
      benches, and presently you notice that the mouth of the flue, eight feet up, is frowning.
    asides:
      - if: takes.alchemy
        text: >
          You sat under that flue for your exam. You had thought at the time that the room doubted your answer.
      - if: familiar == ferret
        text: >
          {familiar} was bred for exactly this sort of hole, and pretends to be asleep.
    missed: >
      The louse that has Dr Fenn's eyebrows got away again. It spends Friday on the yard clock, which looks as though
      it does not believe you.
    choices:
      - label: Go up the flue after them
        check: dexterity 20
        pass:
          text: >
            You corner the louse at the bend and get it in your fist. Fenn holds it to his forehead in front of the
            mirror and looks wonderfully sceptical for nearly a minute, before it runs down his collar.
          points: 1
          bond: {fenn: 4}
          set: ev_eyebrow
        fail:
          text: >
            You stick at the shoulders. Something bristly walks over your face and out at the top. "One would have
            taken off the oilskin," says Fenn, to your boots.
          hp: -2
      - label: Work out where they go next
        tag: foresee
        pass:
          text: >
            You are holding a jam jar over the doorknob when it begins to look puzzled. The louse will unscrew the lid
            in the night, but Fenn has a whole evening with his eyebrows, and tells them all his news.
          bond: {fenn: 3}
          essence: 1
          set: ev_eyebrow
        fail:
          text: >
            You get a clear vision of them on a face, and realise too late whose. The louse clings to your forehead
            until bedtime, and everyone thinks you are angry.
          bond: {mei: 2}
      - label: Brew something they would come to
        check: alchemy 24
        pass:
          text: >
            You reconstruct the mixture he was making when he lost them, stopping one drop short. The louse creeps to
            the edge of the flue and the eyebrows rise, slowly, in horror. "They remember," says Fenn, and bottles the
            leavings for you.
          give: blue_lamp
          studied: alchemy
        fail:
          text: >
            You do not stop one drop short. Your own stay on, just. The still room will be needing a fifth ceiling.
          hp: -4
          deed: blunder
      - label: Mind the trap with Mei
        text: >
          You take turns reading out the remark. At nine the trap goes off and catches Mei. "Mark Three works, then,"
          she says, from inside, and is happy for the rest of the evening.
        bond: {mei: 3}

  - id: ev_the_howl
    title: The Howl
    kind: event
    weeks: 6
    days: friday
    blocks: night
    at: tide_tower
    who: anyone
    cast: [nakamura]
    embodies: {heights: present}
    notice: >
      Midterms end Friday. There is no such tradition as the Howl, and it does not start at midnight at the top of the
      tower.
    text: >
      All week three hundred people have been lending their exam nerves to the tide tower's rain barrel, until
      midnight on Friday. If it is not emptied first, they all come home at once. It stands on the top platform,
      humming, with its hoops creaking and a skin on it like boiled milk.

      The method is to take a ladleful, swallow it, and scream it out to sea. Ships are warned.

      Dr Nakamura is present in a deckchair, officially reading a gauge. "Hysteria, gale eight, imminent," she says.
      {who} hands you the ladle.
    asides:
      - if: average < 50
        text: >
          You recognise a good deal of the barrel as yours.
      - if: ancestry == leftling
        text: >
          The fox in the family has been waiting all its life for somebody to suggest this.
    missed: >
      At midnight a noise goes out from the tide tower that turns a collier round. Everybody at breakfast is hoarse
      and very gentle with each other.
    choices:
      - label: Take a brimming ladle
        check: grit 9
        subjects: [basics, deflection]
        pass:
          text: >
            It tastes of pencil. For one moment you have forgotten everything that anybody revised, and then it goes
            out of you in a bar of sound you could hang washing on. Afterwards you feel rinsed.
          points: 1
          status: bravery
          bond: {who: 2}
        fail:
          text: >
            It goes down and stays down. You lie awake until five, worrying about a fourth-year paper in a subject you
            do not take.
          hp: -2
          status: fear
        bands:
          flawless:
            text: >
              The lightship answers. Dr Nakamura looks at her gauge, taps it, and says, "Slightly more than forecast."
              She will treasure this for years.
            trait: steady_nerve
            bond: {nakamura: 4}
          catastrophic:
            text: >
              Your voice goes out to sea with the rest, and is last heard passing the bell buoy.
            trait: mislaid_voice
      - label: Quiet the dregs
        tag: calm
        pass:
          text: >
            Nobody ever wants the bottom of the barrel, where the scholarship pupils' is. You work at it until it is
            only water, and {who} tips it on the geraniums.
          essence: 1
          bond: {nakamura: 2}
          deed: kind
        fail:
          text: >
            You tell it that marks are not everything. The barrel bursts.
          hp: -2
          status: wet
          deed: blunder
      - label: Split a ladle with your neighbour
        text: >
          Half each makes a sort of yelp. You and {who} do it again, in harmony, and then cannot stop laughing, and
          have to go down all hundred and forty steps sitting.
        bond: {who: 3}

encounters:
  - id: bucket_revolt
    title: The Bucket Revolt
    map: yard
    foes: [bucket_crab, bucket_crab, bucket_crab]
    text: >
      Buckets 1, 2 and 3 advance across the cobbles with their handles up. Each is still about a third full, and
      slops as it comes.

      Cosmo has noticed that they keep going back to the three drips in the Yard, to be topped up. Stop those and
      there is nothing to strike for. When one leans back it is about to throw everything it has, and it does not
      look to see who is in the way.
    aim: {kind: work, text: Stop the three drips., things: [gutter, pump, downpipe], ap: 3, rounds: 8}
    windups:
      - {by: bucket_crab, name: a bucketful, shape: line, range: 5, damage: 9, element: water, status: slippery, rest: 2}
    reinforcements:
      - {rounds: [3, 5, 6, 7], foes: bucket_crab}
      - {rounds: [8], foes: [bucket_crab, bucket_crab, bucket_crab, bucket_crab]}
    peace:
      - label: Hear their grievances
        check: diplomacy medium
        pass: >
          It comes down to being picked up without warning. You agree to knock, and they hand over the buckets and go
          to look at some flowerpots.
        fail: >
          You call the leader 19. It is 12. Talks collapse.
      - label: Show them a grander bucket
        tag: illusion
        target: things
        pass: >
          A copper coal scuttle shimmers by the drain. All three climb out and race for it, pink and undressed.
        fail: >
          Your scuttle has a face. They close ranks.
    win:
      asides:
        - if: not felled.bucket_revolt
          text: >
            The last drip stops. The crabs wait under it a little, then leave by the drain with their claws over their
            back ends. You stack the buckets.
        - if: felled.bucket_revolt
          text: >
            The last crab goes over on its back. You stop the drips at your leisure, tip the crabs down the drain and
            stack the buckets.
      points: 1
    loss: >
      You are carried across the yard and emptied down the grating, quite competently.
    flight: >
      You make it to the library steps. They cannot do steps, and stand at the bottom, ringing.

  - id: pie_thief
    title: The Pie Thief
    foes: [wall_gull]
    text: >
      The gull has got the pie as far as the next bollard and is standing in it. It has a ring on each leg and a piece
      out of its beak, and has clearly done this to admirals.
    peace:
      - label: Offer it the crust
        check: diplomacy medium
        pass: >
          It takes the lid and leaves you the basement. Between professionals this is thought fair.
        fail: >
          It accepts the crust as a deposit.
      - label: Make the pie too hot to stand on
        tag: burn
        pass: >
          The gull lifts one foot, then the other, then both. Lunch has even been improved.
        fail: >
          You have warmed its feet. It settles lower and shuts its eyes.
    win:
      text: >
        It lets go and falls off the wall backwards, swearing. The pie has one footprint in it.
      essence: 1
    loss: >
      It eats the pie in front of you, whole, and you watch the shape go down.
    flight: >
      It follows you for fifty yards, in case you have a pudding.
    draw: >
      The pie parts in the middle and both halves go in the sea. You look at each other with dislike.

  - id: moth_night
    title: Moth Night
    map: drying_loft
    foes: [sock_moth, sock_moth, sock_moth]
    allies: [dougal]
    text: >
      They are as big as tea towels and ribbed at the cuff. The air goes cold a yard ahead of them, so you can tell
      where they are by which side of your face hurts.

      Then they smell Dougal's feet. His mother uses double wool, and he is too polite to move unless somebody tells
      him to. The moths flap hard before they chill anything, and they keep well clear of the puddle, as wool does.
    aim: {kind: protect, text: The moths will go at moonset., who: dougal, rounds: 5}
    windups:
      - {by: sock_moth, name: a cold snap, range: 6, area: 0, damage: 12, element: darkness, spoiled_by: wet}
    reinforcements:
      - {rounds: [2, 3, 4], foes: sock_moth}
    peace:
      - label: Point out the staff bedsocks
        check: diplomacy 20
        pass: >
          You mime cashmere. They confer, and file out under the door towards Mr Pell's landing.
        fail: >
          While you are pointing, one of them has your finger.
      - label: Heat a brick for them
        tag: burn
        pass: >
          They drop on it and lie in a heap, purring. You put the brick out on the roof and shut the skylight.
        fail: >
          You singe a sock. The smell brings them on like a dinner gong.
    win:
      text: >
        The skylight goes dark, and the moths come apart in puffs of fluff and three days' stolen cosiness.
      points: 1
    loss: >
      You are found under the line with frost on your lashes and a peg on your ear.
    flight: >
      You go down the ladder without using it, and hold the trapdoor shut from below.

  - id: marrow_run
    title: The Understudy at Bay
    foes: [bolted_marrow]
    text: >
      She has reached the end of the cinder path and turned round. There is broken glass on her shoulders and a bean
      pole trailing from her stalk. She scrapes the ground with her blossom end.
    peace:
      - label: Promise she will never be stuffed
        check: diplomacy 20
        pass: >
          You speak of a dry shelf, a long old age and grandchildren. She rolls over to have her pale side scratched.
        fail: >
          You tell her not to get in a pickle. It is the worst word you could have used.
      - label: Tickle her under the stalk
        check: herbalism 22
        pass: >
          There is a spot on every gourd. She sags, and one tendril beats slowly on the path.
        fail: >
          You tickle the wrong end, and she kicks.
      - label: Root her to the spot
        tag: bind
        target: plants
        pass: She stops in spite of herself, tastes the soil, and stays for lunch.
        fail: >
          You secure the bean pole.
    win:
      text: >
        You get your shoulder under her and she goes over on her back, where no marrow can do anything.
      points: 1
    loss: >
      She goes over you from end to end. It takes longer than you would think.
    flight: >
      You vault into the onions and she thunders by.
    draw: >
      You hang on until you are both too tired to steer, and the ditch decides it.

  - id: loose_temper
    title: July the Ninth
    foes: [stray_temper]
    text: >
      It stamps up and down the larder shelf, scorching the jam labels and saying all the things that Bolo thought of
      afterwards. Some of them are very good.
    peace:
      - label: Agree with it about the inspector
        check: diplomacy medium
        pass: >
          You say the man had no palate and a silly moustache. It says "Well," and "Exactly," and climbs back into the
          crock, much smaller.
        fail: >
          You say there were probably faults on both sides.
      - label: Take the heat out of it
        tag: calm
        pass: >
          It goes from scarlet to a sort of brick, yawns, and lets you pick it up with the oven cloth.
        fail: >
          You have told it to calm down. The shelf catches fire.
    win:
      text: >
        You beat it back into the crock with a fish slice, still getting the last word.
      essence: 1
    loss: >
      It goes through you on its way to the door. You come round with no fringe and a strong feeling about inspectors.
    flight: >
      You shut yourself in the flour bin and listen to it going through the crockery.
    draw: >
      It burns down to a sulk and gets under the dresser, where nobody can reach it.
