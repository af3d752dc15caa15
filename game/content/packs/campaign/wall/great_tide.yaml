# The last Friday night: three surges against what was built, while there is any wall left to take them.
# Each finished friendship has a move in one surge, and the two friends of a paired story are never in the same one.
# No move here costs HP, and failed casts have their own bands, because a knockout would end the night early.
scenes:
  - id: w_first_surge
    title: The First Surge
    gist: The great tide's first surge came for the joints of the wall.
    urgent: true
    tense: true
    at: sea_wall
    weeks: 12
    days: friday
    blocks: night
    if: not flag.w_tide_over
    embodies: {deep_water: present}
    text: >
      At ten the sea goes out. It goes much too far, past the wrecks and the channel buoys, and leaves fish flapping
      on ground that nobody has ever seen. The whole school stands on the wall and does not speak.

      Then the lowest stars go out, one after another, all along the horizon.

      The wall stands at {counter.wall}. The first surge will take 30, and it is coming for the joints.
    asides:
      - if: made.stubborn_mortar or made.sitting_stone
        text: >
          You can pick out your own work in the lantern light, paler than the rest. It looks very small.
      - if: counter.w_packing >= 1
        text: You know which joints it will try first. Your packing is in them, and will stand {counter.w_packing} of it.
    choices:
      - label: Let Pim read the water
        if: step.pim >= 5
        text: >
          "Not there," says Pim. "It'll break on the bar and come in by the ferry steps. Move everybody. Now." He does
          not say sorry. Sixty people run where he points, and the surge arrives exactly on top of their sandbags.
        add: {wall: 12}
        goto: strike
      - label: Start Mei's Mark Four
        if: step.mei >= 5
        text: >
          Mei pulls the string. It throws a bucketful back over the wall, and then does the same thing again, and goes
          on doing it, faster than the sea can bring them. She does not even watch. She knows that it works.
        add: {wall: 12}
        goto: strike
      - label: Follow Teo inside the wall
        if: step.teo >= 5
        text: >
          "Say there was a hollow place," says Teo, grey in the face. "Say I'd been keeping stock in it." He goes in
          first, on his stomach, and packs it solid with everything he owns.
        add: {wall: 12}
        goto: strike
      - label: Have Wren call the marsh birds
        if: step.wren >= 5
        text: >
          Wren climbs on the parapet, in front of everyone, and calls. Ten thousand wading birds come out of the dark
          and settle wherever the wall is dry and sound. "Gaps," says Wren. "There. There. There." You fill them.
        add: {wall: 12}
        goto: strike
      - label: Slap your mortar in the worst joint
        needs: has.stubborn_mortar
        take: stubborn_mortar
        text: >
          You do it with your bare hands, and tell it that nobody expects it to hold.
        add: {wall: 9}
        goto: strike
      - label: Unroll your mattress in its path
        needs: has.willow_mattress
        take: willow_mattress
        text: >
          You peg it out on the naked sea bed, with the ground shaking, and are hauled back up by the collar.
        add: {wall: 9}
        goto: strike
      - label: Close the cracks as they open
        tag: mend
        potency: 10
        least: startling room block
        pass:
          text: You kneel with both palms on the stone, and take each crack as it starts.
          add: {wall: 6}
          goto: strike
        fail: &cracks
          text: There are too many. One of them opens across the back of your hand.
          goto: strike
        bands:
          bad: *cracks
          severe: *cracks
          catastrophic:
            text: There are too many, and they all pull at once. Something gives in your wand arm.
            trait: gm_wrenched_wand_arm
            goto: strike
      - label: Join the sandbag chain
        text: You pass, and turn, and pass. The person next to you is saying the seven times table.
        add: {wall: 2}
        goto: strike
    steps:
      strike:
        text: >
          It hits. You do not hear it so much as bite it. Every joint in a mile of masonry spits at once, and the
          lanterns go out.
        add: {wall: -30}

  - id: w_second_surge
    title: The Second Surge
    gist: The second surge came with a sunken coal ship on its back.
    urgent: true
    tense: true
    at: sea_wall
    weeks: 12
    days: friday
    blocks: night
    if: seen.w_first_surge and counter.wall >= 1 and not flag.w_tide_over
    embodies: {deep_water: present}
    text: >
      Somebody gets a lantern lit. The wall is there. It stands at {counter.wall}, and the water has not gone down.

      The second surge is riding on the back of the first, and it has picked something up. It is a coal ship, sixty
      years sunk, upright and streaming, with weed for sails. It is coming bows on. A boy near you has started asking
      for his mother in a quiet, reasonable voice.

      This one will take 35.
    asides:
      - if: counter.w_boom >= 1
        text: Between her and the wall there is only your boom. It is good for {counter.w_boom} of that.
    choices:
      - label: Give Ragna room
        if: step.ragna >= 5
        text: >
          "Say that outside," Ragna tells the ship, and goes down the seaward steps to meet it. It is nobody's style
          but her own. The flash shows every rivet, and the bows swing away, burning under water.
        add: {wall: 12}
        goto: strike
      - label: Hold Cosmo to his word
        if: step.cosmo >= 5
        text: >
          "One said one would be useful." Cosmo takes a rope in his teeth and dives into the thing he fears most. He
          swims eleven yards, badly, and gets it round the rudder. Everybody pulls.
        add: {wall: 12}
        goto: strike
      - label: Trust Nkechi's arithmetic
        if: step.nkechi >= 5
        text: >
          "Two points. It will strike at the ninth buttress, and we have fifty seconds." She has not checked it. She
          has never in her life not checked it. You throw every bed-board you have over the ninth buttress.
        add: {wall: 12}
        goto: strike
      - label: Take Dougal's end of the rope
        if: step.dougal >= 5
        text: >
          Dougal whistles, two notes, and walks a hundred frightened people into a line as if they were ewes. He
          counts them on to the boom and counts them off again, and goes back into the water for the last one.
        add: {wall: 12}
        goto: strike
      - label: Brace the spot with your tie rod
        needs: has.tie_rod
        take: tie_rod
        text: >
          You wind until the handle bends. The rod takes the strain, and a dozen yards of wall lean out to meet her.
        add: {wall: 9}
        goto: strike
      - label: Hang your sandbag where she will hit
        needs: has.lent_sandbag
        take: lent_sandbag
        text: >
          You shout the terms. All along the wall, two hundred people feel their ounce go, and shout back.
        add: {wall: 9}
        goto: strike
      - label: Turn the ship aside
        tag: ward
        potency: 16
        least: startling room block
        pass:
          text: You set the ward aslant, and she grinds along it, close enough for you to read her name.
          add: {wall: 6}
          goto: strike
        fail: &ship
          text: She comes through it like a cow through washing.
          goto: strike
        bands:
          bad: *ship
          severe: *ship
          catastrophic:
            text: She comes through it, and the spell snaps back along your wand arm like a parted rope.
            trait: gm_wrenched_wand_arm
            goto: strike
      - label: Fend her off with a scaffold pole
        check: strength hard
        pass:
          text: The pole bends into a hoop. You slide six feet with sparks coming from your boots, and she turns a little.
          add: {wall: 5}
          goto: strike
        fail:
          text: The pole goes one way and you go the other.
          goto: strike
      - label: Drag the small ones clear
        text: You get four of them behind the buttress. That frees the big ones to hang a mattress over the side.
        add: {wall: 2}
        goto: strike
    steps:
      strike:
        text: >
          The ship goes to pieces against the wall with a noise that lasts as long as a lesson. Coal rattles down on
          the roofs. Under your feet, something that has never moved moves.
        add: {wall: -35}

  - id: w_third_surge
    title: The Third Surge
    gist: The third surge was as high as the sky, and there was time to do one thing.
    urgent: true
    tense: true
    at: sea_wall
    weeks: 12
    days: friday
    blocks: night
    if: seen.w_second_surge and counter.wall >= 1 and not flag.w_tide_over
    embodies: {deep_water: present}
    text: >
      The wall stands at {counter.wall}. The wind drops, and you look for the third surge and cannot find it. There is
      only the sky, very black and smooth.

      There is a fish in the sky.

      Nobody runs. Everywhere else is lower. People are taking hold of each other's sleeves. This one will take 40, and
      there is time to do one thing.
    asides:
      - if: counter.w_scuppers >= 1
        text: The wind is whistling in your scuppers. They will let {counter.w_scuppers} of it out again.
    choices:
      - label: Ask Barnaby to try
        if: step.barnaby >= 5
        text: >
          "Oh, all right," says Barnaby, and takes his hands out of his pockets. You have never seen anything like it,
          and nor have the staff. Roots as thick as barrels go through the wall from end to end, and clench. It smells
          of pears.
        add: {wall: 12}
        goto: strike
      - label: Let Idris invite his friends
        if: step.idris >= 5
        text: >
          "I took the liberty," says Idris. They come up from the chapel in an orderly queue, everybody that this sea
          has ever drowned, and stand along the outside of the wall with their arms linked. It cannot do it to them
          twice.
        add: {wall: 12}
        goto: strike
      - label: Back Anjali's idea
        if: step.anjali >= 5
        text: >
          "There is no precedent," says Anjali, and her whole face lights. "Help me. Please." You take her belt. She
          leans out, draws the curl from the top of the wave, and puts it in her own hair.
        add: {wall: 12}
        goto: strike
      - label: Hand Zuleika the speaking trumpet
        if: step.zuleika >= 5
        text: >
          "WALL HOLDS," Zuleika bawls. "SCHOOL STAYS PUT." Everyone knows that she will not print what is false. Three
          hundred people who were about to let go get a fresh grip, so as not to make a liar of her.
        add: {wall: 12}
        goto: strike
      - label: Set your sitting stone in the crown
        needs: has.sitting_stone
        take: sitting_stone
        text: >
          You put it in the last gap and say, "Stay."
        add: {wall: 11}
        goto: strike
      - label: Send your stew down the line
        needs: has.wall_stew
        take: wall_stew
        text: >
          It is one mouthful each, and still warm. You hear the backs straighten, one after another, into the distance.
        add: {wall: 8}
        goto: strike
      - label: Drop nine tonnes on the wall
        if: knows.nine_tonnes
        text: For one second the wall remembers being held. You choose the second.
        add: {wall: 7}
        goto: strike
      - label: Bind it all with everything you have
        tag: bind
        potency: 12
        least: startling room block
        pass:
          text: Stone to stone, stone to mud, and yourself to the lot. You can feel every stone in the mile.
          add: {wall: 6}
          goto: strike
        fail: &spent
          text: You have nothing left. The wand is only a stick, and you hold on to it.
          goto: strike
        bands:
          bad: *spent
          severe: *spent
          catastrophic:
            text: You reach for more than you have. Your wand arm drops, and will not come up again.
            trait: gm_wrenched_wand_arm
            goto: strike
      - label: Put your back against the parapet
        text: So does the person next to you, and the person next to them.
        add: {wall: 2}
        goto: strike
    steps:
      strike:
        text: >
          The sky falls on you. It is black, and roaring, and so cold that you forget your name. You count, because
          there is nothing else to do, and get to nineteen.
        add: {wall: -40}

  - id: w_it_holds
    title: Twenty
    urgent: true
    at: sea_wall
    weeks: 12
    days: friday
    blocks: night
    if: seen.w_third_surge and counter.wall >= 1 and not flag.w_tide_over
    text: >
      At twenty there is air.

      Water is pouring off the wall on both sides. Off the wall: it is under you, streaming, patched like an old sock,
      the whole mile of it. Down in the yard the night-light is still burning in the dormitory window.

      Ms Banerjee feels in her pocket for the chalk. She writes {counter.wall} on the wet parapet, and draws a ring
      round it, and then she turns and points at you, because she cannot speak. The cheer starts at the tide tower. They
      hear it in Tether.
    asides:
      - if: made.stubborn_mortar
        text: In places the stones have worn away and left your mortar standing.
      - if: made.tie_rod
        text: Your tie rods are all sounding together, one long chord.
      - if: made.lent_sandbag
        text: Every one of your sandbags is exactly where you put it.
      - if: made.willow_mattress
        text: Along the foot of the wall your willows come up out of the foam, and shake themselves.
    set: [wall_held, w_tide_over]
    deed: triumph

  - id: w_it_gives
    title: Nought
    urgent: true
    at: sea_wall
    weeks: 12
    days: friday
    blocks: night
    if: seen.w_first_surge and counter.wall <= 0 and not flag.w_tide_over
    text: >
      When you can see again the wall is still there, and for a moment you think that it has held. Then you put your
      hand on it. It is trembling, lightly and steadily, like a horse that is going to fall.

      Ms Banerjee has the chalk out. She looks along the parapet to the corner by the tide tower, where you can see
      stars through the stones, and puts it away again.
    asides:
      - if: seen.w_third_surge
        text: It stood two surges that should have flattened it, and most of a third. That was your doing, and it was not enough.
    set: w_tide_over

  - id: w_still_standing
    title: The Ebb
    urgent: true
    at: sea_wall
    weeks: 12
    days: friday
    blocks: night
    if: flag.wall_held and not flag.m_rota and not flag.m_handed_over
    text: >
      Nobody goes to bed. You sit in a row with your legs over the edge and watch the sea go down, stone by stone, past
      each thing that somebody put there.

      The Provost comes along the top with the register. She has called it twice and got everybody both times. She
      stops beside you, and looks for a long while across the channel, where the lamps of Tether are lit.

      "It is noted," she says, "that it stood by itself." And then, "No. That will be corrected. It was stood up."
    move: dormitory
    takes_block: true
    end_term: true
