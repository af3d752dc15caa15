# The one second chance with a friend whose Saturday was missed or went wrong.
scenes:
  - id: nkechi_amends
    title: Make it up with Nkechi
    kind: action
    who: nkechi
    weeks: 9-12
    if: step.nkechi >= 4 and not flag.nkechi_trust and (seen.nkechi_need or missed.nkechi_need or week > 9)
    text: >
      Nkechi has been writing to her street to explain about Mrs Eze's visit. There are eight drafts. "I am not angry,"
      she says. "I had made an estimate of you, and I am revising it."
    asides: &once
      - text: You will get one try at this. If it fails, the rest of the story will not be told this term.
    choices:
      - label: Ask to see the working
        check: charisma 33
        takes_block: true
        pass:
          text: >
            It runs to a page. You dispute line four, on the evidence. She looks at it for a long time before she gets
            out her rubber.
          set: nkechi_trust
          bond: {nkechi: 6}
        fail:
          text: >
            You find nothing wrong with it. She had hoped that you would.
          set: nkechi_lost
      - label: Make her an ink that stays awake
        check: alchemy 72
        fixed: true
        takes_block: true
        pass:
          text: >
            It nudges the pen whenever she repeats herself. The ninth draft is six lines long, and she adds a seventh,
            about you.
          set: nkechi_trust
          bond: {nkechi: 6}
        fail:
          text: >
            It nudges the pen right through the paper. She thanks you, under one heading.
          set: nkechi_lost
      - label: Come back when you are ready
        again: true

  - id: teo_amends
    title: Make it up with Teo
    kind: action
    who: teo
    weeks: 9-12
    if: step.teo >= 4 and not flag.teo_trust and (seen.teo_need or missed.teo_need or week > 9)
    text: >
      Teo is doing his accounts behind the shop. Since his father's visit he has been charging you the same as anybody.
      "Say a person had got into the way of counting on somebody," he says. "That's a bad debt. You write it off."
    asides: *once
    choices:
      - label: Offer yourself as security
        check: diplomacy 33
        takes_block: true
        pass:
          text: >
            He has you stand on the scales, and looks at your teeth. Then he writes a ticket, for one friend,
            shop-soiled, and puts it in his boot with the things that are not for sale.
          set: teo_trust
          bond: {teo: 6}
        fail:
          text: >
            He names a figure, and it is a fair one. You had not expected that to hurt.
          set: teo_lost
      - label: Hex the Bursary's red ink
        check: curses 72
        fixed: true
        takes_block: true
        pass:
          text: >
            From now on every letter to his father will arrive as a remark about the weather. Teo reads one twice.
            "That's not worth anything," he says. "You couldn't sell that." He blows his nose.
          set: teo_trust
          bond: {teo: 6}
        fail:
          text: >
            The next letter is redder, and hums. He asks you not to do him any more favours.
          set: teo_lost
      - label: Come back when you are ready
        again: true

  - id: zuleika_amends
    title: Make it up with Zuleika
    kind: action
    who: zuleika
    weeks: 9-12
    if: step.zuleika >= 4 and not flag.zuleika_trust and (seen.zuleika_need or missed.zuleika_need or week > 9)
    text: >
      Zuleika is putting type back in its drawers. She does not look up. "Friend Not Available For Comment," she says.
      "Story Dropped."
    asides: *once
    choices:
      - label: Give her a statement, on the record
        check: diplomacy 33
        takes_block: true
        pass:
          text: >
            You say what you should have done on the day of the press, and let her take it down. She reads it back. Then
            she tears out the page, which she has never done, and says that it is not news.
          set: zuleika_trust
          bond: {zuleika: 6}
        fail:
          text: >
            She takes it down. You have used the word "but" five times; she has ringed them.
          set: zuleika_lost
      - label: Lend her spare letters a new shape
        check: enchantment 72
        fixed: true
        takes_block: true
        pass:
          text: >
            By the bell every surplus Q has agreed to be an E until Easter. She sets one word to try them, and it is
            your name.
          set: zuleika_trust
          bond: {zuleika: 6}
        fail:
          text: >
            They agree to be E, but keep their tails. She says that it is kind of you, in ordinary lower case.
          set: zuleika_lost
      - label: Come back when you are ready
        again: true

  - id: wren_amends
    title: Make it up with Wren
    kind: action
    who: wren
    weeks: 9-12
    if: step.wren >= 4 and not flag.wren_trust and (seen.wren_need or missed.wren_need or week > 9)
    text: >
      Wren is on the plank, with the notebook shut. Since the reed cutting there has been room on it for only one.
      "Nothing to record," they say. "Thought I'd identified something. Commoner sort, it turns out."
    asides: *once
    choices:
      - label: Sit down in the water and wait
        check: charisma 33
        takes_block: true
        pass:
          text: >
            You say one sentence, and it is the right one, and you do not spoil it. After an hour Wren moves four inches
            along the plank.
          set: wren_trust
          bond: {wren: 6}
        fail:
          text: >
            You last ten minutes, and then explain. Everything within fifty yards flies away.
          set: wren_lost
      - label: Call the bittern
        check: creature_care 72
        fixed: true
        takes_block: true
        pass:
          text: >
            You do it with a stone jar, very low. Far out in the dusk, something like a foghorn answers. Wren opens the
            notebook without looking at it.
          set: wren_trust
          bond: {wren: 6}
        fail:
          text: >
            You are answered by a cow. Wren notes the cow.
          set: wren_lost
      - label: Come back when you are ready
        again: true

  - id: pim_amends
    title: Make it up with Pim
    kind: action
    who: pim
    weeks: 10-12
    if: step.pim >= 4 and not flag.pim_trust and (seen.pim_need or missed.pim_need or week > 10)
    text: >
      Pim is tarring the ferry. He has been perfectly polite since the day of the licence. "It's all right," he says.
      "It was a lot to ask. Sorry for asking. I won't again."
    asides: *once
    choices:
      - label: Make him say what he really thinks
        check: diplomacy 33
        takes_block: true
        pass:
          text: >
            It comes out a bit at a time, like a splinter. By the end he has called you a name without taking it back.
            He hands you the other brush.
          set: pim_trust
          bond: {pim: 6}
        fail:
          text: >
            He thinks that it was his fault. By the end you have somehow accepted his apology.
          set: pim_lost
      - label: Turn the ferry over for him
        check: transportation 72
        fixed: true
        takes_block: true
        pass:
          text: >
            You lay your bare hand on the keel. Two tons of wet oak rolls over and lies down like a dog. He had been
            wondering whom he could ask. "You, then," he says.
          set: pim_trust
          bond: {pim: 6}
        fail:
          text: >
            It goes half way. He gets it down with a pole, by himself, as he meant to all along.
          set: pim_lost
      - label: Come back when you are ready
        again: true

  - id: cosmo_amends
    title: Make it up with Cosmo
    kind: action
    who: cosmo
    weeks: 10-12
    if: step.cosmo >= 4 and not flag.cosmo_trust and (seen.cosmo_need or missed.cosmo_need or week > 10)
    text: >
      Cosmo is on the wall by himself, with both hands bandaged, trying to pick up a shovel with his wrists. "The word
      was a hundred," he says. "The time has lapsed, but the word hasn't. Pray don't feel that you need stay."
    asides: *once
    choices:
      - label: Stay, and count for him
        check: diplomacy 33
        takes_block: true
        pass:
          text: >
            You call each one as if it were a ship coming in. It is dark by the last. He cannot shake hands, so he
            offers you an elbow.
          set: cosmo_trust
          bond: {cosmo: 6}
        fail:
          text: >
            You lose count, and guess, and he can tell. He starts again from one, after you have gone.
          set: cosmo_lost
      - label: Dress his hands properly
        check: healing 72
        fixed: true
        takes_block: true
        pass:
          text: >
            You leave the calluses in. He turns them over, astonished, like a man left something in a will, and finishes
            the job.
          set: cosmo_trust
          bond: {cosmo: 6}
        fail:
          text: >
            They come out like boxing gloves. He thanks you, and looks about for something to tip you with.
          set: cosmo_lost
      - label: Come back when you are ready
        again: true

  - id: mei_amends
    title: Make it up with Mei
    kind: action
    who: mei
    weeks: 10-12
    if: step.mei >= 4 and not flag.mei_trust and (seen.mei_need or missed.mei_need or week > 10)
    text: >
      Mei has built a thing with two clamps on a stand. "Assistant Mark One," she says. "It holds stuff. It's there on
      Saturdays, and it doesn't have ideas." It drops a spanner.
    asides: *once
    choices:
      - label: Apply for the post
        check: charisma 33
        takes_block: true
        pass:
          text: >
            You go through your faults, with version numbers, and what has been done about each. She says that nobody
            gets it right before Mark Four, and moves the stand.
          set: mei_trust
          bond: {mei: 6}
        fail:
          text: >
            She hears you out, and tightens a clamp.
          set: mei_lost
      - label: Help her improve your replacement
        check: artificing 72
        fixed: true
        takes_block: true
        pass:
          text: >
            You make it so good that there is no need for you at all. She watches it work for a minute. "It's no fun,"
            she says, surprised, and takes it to bits.
          set: mei_trust
          bond: {mei: 6}
        fail:
          text: >
            It drops the spanner twice running. She says that at least it is consistent.
          set: mei_lost
      - label: Come back when you are ready
        again: true

  - id: barnaby_amends
    title: Make it up with Barnaby
    kind: action
    who: barnaby
    weeks: 10-12
    if: step.barnaby >= 4 and not flag.barnaby_trust and (seen.barnaby_need or missed.barnaby_need or week > 10)
    text: >
      Barnaby is in none of his six places. You find him in a seventh, which he had not shown you. "I asked for
      something," he says. "With the Institute. I knew it'd be tiring, but I didn't think it'd be so..."
    asides: *once
    choices:
      - label: Ask nothing of him at all
        check: charisma 33
        takes_block: true
        pass:
          text: >
            You lie down a little way off, and do not want anything, for three hours. It is harder than it sounds. "This
            one's only two stars," he says at last. "There's an eighth."
          set: barnaby_trust
          bond: {barnaby: 6}
        fail:
          text: >
            He can feel you hoping, from there. He turns over.
          set: barnaby_lost
      - label: Bring him an apple from home
        check: farming 72
        fixed: true
        takes_block: true
        pass:
          text: >
            You have ripened it out of a twig, in November. He knows the tree. He eats it down to the stalk, and gives
            you the stalk.
          set: barnaby_trust
          bond: {barnaby: 6}
        fail:
          text: >
            It is a sort of turnip. He says it was a nice...
          set: barnaby_lost
      - label: Come back when you are ready
        again: true

  - id: ragna_amends
    title: Make it up with Ragna
    kind: action
    who: ragna
    weeks: 11-12
    if: step.ragna >= 4 and not flag.ragna_trust and (seen.ragna_need or missed.ragna_need or week > 11)
    text: >
      Ragna is in the dry dock, hitting a post. The lamp is on the bench, with its glass out. "I'm not going to fight
      you," she says. She has never said that to anybody.
    asides: *once
    choices:
      - label: Call her out
        check: diplomacy 33
        takes_block: true
        pass:
          text: >
            You do it properly, with the glove, and name the offence, which is your own. She stares. Then she knocks you
            flat, and sits down on the ground next to you, and it is over.
          set: ragna_trust
          bond: {ragna: 6}
        fail:
          text: >
            She says no thank you.
          set: ragna_lost
      - label: Melt her a new glass
        check: destruction 72
        fixed: true
        takes_block: true
        pass:
          text: >
            You do it out of sea sand, thick as a thumb, with a heat that takes the paint off the dock. She tries to
            blow it out, and cannot. "Tonight, then," she says. "You're carrying it."
          set: ragna_trust
          bond: {ragna: 6}
        fail:
          text: >
            It cracks as it cools. She sweeps it up herself.
          set: ragna_lost
      - label: Come back when you are ready
        again: true

  - id: idris_amends
    title: Make it up with Idris
    kind: action
    who: idris
    weeks: 11-12
    if: step.idris >= 4 and not flag.idris_trust and (seen.idris_need or missed.idris_need or week > 11)
    text: >
      Idris has laid out the glove and the hymn book along his bench again, and there is no gap. "I've been thinking of
      our friendship," he says. "Since the toad. It was very peaceful at the end."
    asides: *once
    choices:
      - label: Tell him that it is not dead
        check: diplomacy 33
        takes_block: true
        pass:
          text: >
            You ask him to check. He is a professional, and goes through the signs one by one, and at the last he goes
            pink. "This hardly ever happens," he says, and moves the Purser.
          set: idris_trust
          bond: {idris: 6}
        fail:
          text: >
            He says that the family often feel that, at first.
          set: idris_lost
      - label: Bake his mother's funeral biscuits
        check: cooking 72
        fixed: true
        takes_block: true
        pass:
          text: >
            You have had the recipe out of a ghost. He bites one, and is nine years old, under the table in the front
            parlour, perfectly happy. He gives you the other half.
          set: idris_trust
          bond: {idris: 6}
        fail:
          text: >
            They are very like the real thing, he says, meaning the coffins.
          set: idris_lost
      - label: Come back when you are ready
        again: true

  - id: anjali_amends
    title: Make it up with Anjali
    kind: action
    who: anjali
    weeks: 11-12
    if: step.anjali >= 4 and not flag.anjali_trust and (seen.anjali_need or missed.anjali_need or week > 11)
    text: >
      Anjali is polishing her sisters' cups, which nobody has asked her to do. She has not mentioned the lecture. "Meera
      had no friends at all in her first year," she says. "She found that it saved a good deal of time."
    asides: *once
    choices:
      - label: Ask her for a favour
        check: charisma 33
        takes_block: true
        pass:
          text: >
            You need her, you say, and none of the other four will do. You make it true by the end of the sentence. She
            puts down the cloth, and says that she supposes she could fit you in.
          set: anjali_trust
          bond: {anjali: 6}
        fail:
          text: >
            She sees what you are doing. Kavita used to do it.
          set: anjali_lost
      - label: Ask to be taught the flask
        check: infusion 72
        fixed: true
        takes_block: true
        pass:
          text: >
            You get it right at the fifth try, by her method, and label it Rao's Flask, with the initial. She
            straightens the label for some time.
          set: anjali_trust
          bond: {anjali: 6}
        fail:
          text: >
            You cannot make it work. She says that it was probably never a very good idea.
          set: anjali_lost
      - label: Come back when you are ready
        again: true

  - id: dougal_amends
    title: Make it up with Dougal
    kind: action
    who: dougal
    weeks: 11-12
    if: step.dougal >= 4 and not flag.dougal_trust and (seen.dougal_need or missed.dougal_need or week > 11)
    text: >
      Dougal is in the byre, combing the sheep. He has told nobody a story since the day she got out. "I'm grand," he
      says, before you ask. He says it just as he does to the teachers.
    asides: *once
    choices:
      - label: Tell him one about a useless dog
        check: diplomacy 33
        takes_block: true
        pass:
          text: >
            It was never where it was wanted, you say, and it knew, and it lay outside the door all night. He asks what
            became of it. You say that depends. "We kept ours," says Dougal, and moves over.
          set: dougal_trust
          bond: {dougal: 6}
        fail:
          text: >
            He says that it is a good story, and he is sure that it happened.
          set: dougal_lost
      - label: Find him something that smells of home
        check: herbalism 72
        fixed: true
        takes_block: true
        pass:
          text: >
            There is one sprig of thyme on the whole sea wall, and you bring it in your cap. He holds it for a bit. Then
            he tells you about a ewe who was called to the bar.
          set: dougal_trust
          bond: {dougal: 6}
        fail:
          text: >
            It is a kind of cress. He gives it to the sheep.
          set: dougal_lost
      - label: Come back when you are ready
        again: true
