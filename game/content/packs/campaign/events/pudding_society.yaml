# Four meetings, spent reviving Mermaid's Comfort. ev_comfort counts the parts that were got right.
scenes:
  - id: ev_pudding_card
    title: Mermaid's Comfort
    kind: event
    weeks: 2
    days: sunday
    blocks: evening
    at: kitchen
    who: idris
    cast: [bolo, pim, barnaby]
    notice: >
      The Pudding Society meets to mourn, and if possible reverse, the passing of a pudding. Bring a spoon and an open
      mind.
    text: >
      Mr Bolo lays a brown card on the table as though it might go off. Mermaid's Comfort was last served eighty years
      ago. People are said to have wept. A flood has removed most of the recipe, leaving "Make a crust as for a
      siege", a stain, "July", another stain, and "a good length of".

      "It had so much still to give," says Idris.

      Tonight is the crust. Pim has apologised to the suet. Barnaby joined because the kitchen is warm, and is lying
      along the top of the bread oven with his eyes shut.
    asides:
      - if: skill.cooking >= 18
        text: >
          You pick up the knife properly. Bolo sees, and has to look at the ceiling for a moment.
      - if: familiar == goose
        text: >
          {familiar} has declined to enter the kitchen, and is watching through the window with one eye.
    missed: >
      The Pudding Society is trying to revive something called Mermaid's Comfort. Its first attempt at the crust is
      now holding the scullery door open.
    choices:
      - label: Make the crust by feel
        also: [make the pastry, knead the dough, make the pudding]
        check: cooking 20
        pass:
          text: >
            Cold hands, few words, and stop before you want to. It stands up in the basin by itself. Bolo raps it with
            a ladle and listens to the note die away. "So," he whispers. "I am not alone."
          add: {ev_comfort: 1}
          bond: {bolo: 3}
          goto: minutes
        fail:
          text: >
            Yours would certainly do for a siege, from either side. Pim chips a tooth and says it was loose anyway.
          bond: {pim: 1}
          give: ships_biscuit
          goto: minutes
      - label: Make it keep the basin's shape
        also: [shape the dough]
        tag: shape
        target: things
        pass:
          text: >
            The dough stands up by itself, as firm as china, and rings when flicked. Bolo disapproves, and asks to see
            it again.
          add: {ev_comfort: 1}
          essence: 1
          goto: minutes
        fail:
          text: >
            Your attention wanders to Idris. It is a very good likeness, and he asks if he might be left alone with
            it.
          bond: {idris: 2}
          goto: minutes
      - label: Wash up and listen
        also: [do the dishes, eavesdrop]
        text: >
          From the oven, without opening his eyes, Barnaby remarks that in a siege you would have no butter. There is
          a silence. "Or something," he says, and turns over.
        bond: {barnaby: 2}
        goto: minutes
    steps:
      minutes:
        text: >
          By the rules, the Society must eat its failures before it can adjourn. Idris has been served the largest and
          is looking at it bravely.
        choices:
          - label: Swap plates with Idris
            also: [help idris, eat his share]
            check: endurance medium
            pass:
              text: >
                It takes most of an hour. He records in the minutes that you were a comfort to the family.
              bond: {idris: 3}
              deed: kind
            fail:
              text: >
                You get halfway and have to be walked round the garden.
              hp: -2
              bond: {idris: 2}
          - label: Pocket your share
            also: [hide the pudding, put it in my pocket]
            text: >
              It will keep. It may well outlast the pocket.
            give: ships_biscuit
    scenery:
      card, recipe, stain: Brown and soft as a leaf. The larger stain has removed either an ingredient or a warning.
      suet, crust, bread oven, oven: The suet is waiting in a bowl. The bread oven has Barnaby on it.

  - id: ev_pudding_july
    title: The Wrong Crock
    kind: event
    weeks: 5
    days: sunday
    blocks: evening
    at: kitchen
    who: pim
    cast: [bolo, idris, barnaby]
    tense: true
    embodies: {fire: nearby}
    notice: >
      Pudding Society. We shall attempt to steam with genuine July. Members will please step over the rest of the
      school, who are dining.
    text: >
      With the dining hall flooded, the Society has been squeezed into the larder. Its lost pudding, Mermaid's
      Comfort, must be steamed over July, and Mr Bolo sends Pim to the shelf where the summer is kept in crocks.

      Pim comes back with one marked JULY 9TH and has the lid off before Bolo can turn round. On July the ninth an
      inspector called Bolo's eel "interesting". Bolo has been wonderfully calm about it ever since, and this is where
      he put it.

      Something red and about the size of a turkey climbs out, muttering. "Sorry," Pim tells it. That makes it bigger.
    asides:
      - if: element == flames
        text: >
          It glances your way and nods, as one does to a cousin at a wedding.
      - if: flag.ev_comfort >= 1
        text: >
          Your crust is on the table, directly in its path.
    missed: >
      There are scorch marks on the larder ceiling, and they seem to spell something. Mr Bolo serves breakfast in a
      beautiful mood.
    choices:
      - label: Get between it and Pim
        encounter: loose_temper
        pass:
          text: >
            Pim sits on the lid. The crock is now so hot that the pudding steams on top of it in eleven minutes,
            perfectly.
          add: {ev_comfort: 1}
          bond: {pim: 4}
          deed: brave
        fail:
          text: >
            It goes home to Bolo in the end. He shouts "INTERESTING?" once, so that the pans ring, and then asks if
            anyone would like cocoa.
          bond: {pim: 2}
      - label: Steer it under the steamer
        check: infusion 24
        pass:
          text: >
            You draw the heat off it in a long thread and wind that round the pan. What is left is a mild
            disappointment, and Bolo says he can carry that himself.
          add: {ev_comfort: 1}
          points: 1
        fail:
          text: >
            You get the temper and leave the heat. You tell a sack of flour exactly what you think of it, and everyone
            hears.
          status: rage
          bond: {idris: -1}
      - label: Get Barnaby out of the larder
        text: >
          He has gone rigid against the shelves, watching the sparks. You walk him into the garden and talk about
          nothing until the banging stops. "I was going to move," he says at last. "Thanks for..."
        bond: {barnaby: 4}

  - id: ev_pudding_length
    title: A Good Length Of
    kind: event
    weeks: 9
    days: sunday
    blocks: evening
    at: kitchen
    who: barnaby
    cast: [bolo, pim, idris]
    embodies: {ghosts: nearby}
    notice: >
      Pudding Society. A witness has been found who ate the original. She is dead, but has kindly agreed to come in.
    text: >
      The recipe for Mermaid's Comfort breaks off at "a good length of", and the Society has now tried rhubarb,
      liquorice and, on a bad night, string. So Idris has brought a Mrs Oddy, who had it at her wedding. She occupies
      a cold patch by the dresser.

      She cannot remember what was in it. She could tell you if she tasted it, she says, only she has no tongue, and
      would need the loan of one.

      Six trial puddings stand in a row. Mr Bolo has gone out to the yard, because he cannot bear to watch.
    asides:
      - if: rank.spirits >= trained
        text: >
          You say the terms over to yourself as Miss Marchbanks would. The tongue only, and back by nine.
      - if: seen.ev_pudding_july
        text: >
          Every crock on the shelf now has a second label, in Pim's writing, saying SORRY, CHECK FIRST.
    missed: >
      Pim, Idris and Barnaby have found out what goes in Mermaid's Comfort. They will not say, and they keep looking
      at Mr Bolo and then away.
    choices:
      - label: Lend Mrs Oddy your tongue
        check: grit 8
        magic: true
        subjects: spirits
        pass:
          text: >
            It goes cold and starts having opinions. It rejects all six puddings, wanders to the spoon from tonight's
            supper, and cries in your voice, "There he is!"
          add: {ev_comfort: 1}
          bond: {idris: 4}
          goto: eel
        fail:
          text: >
            She has not had a tongue for fifty years and uses it to go through her husband's family. You are hoarse by
            the time she mentions, in passing, what they caught for the pudding.
          hp: -2
          bond: {idris: 2}
          goto: eel
      - label: Work it out from the stain
        check: alchemy 55
        pass:
          text: >
            You boil a corner of the card. A ring of oil rises, with a smell you have met every weekday since
            September.
          add: {ev_comfort: 1}
          points: 1
          goto: eel
        fail:
          text: >
            You prove that the stain is tea. Mrs Oddy, bored, says it was long and came in a bucket, if that helps.
          goto: eel
      - label: Bribe Barnaby to think
        money: -1
        text: >
          "Mermaid," he says, pocketing it. "Top half's pudding. So the bottom half's..." He lets you get there.
        add: {ev_comfort: 1}
        goto: eel
      - label: Try everything long in the larder
        text: >
          Leeks, no. Candles, no. By ten there is only one long thing left, and it is looking at you.
        hp: -1
        goto: eel
    steps:
      eel:
        text: >
          It is eel. The finest pudding in the history of the county was made of the one thing nobody will take twice.
          Bolo's step is in the passage.
        choices:
          - label: Tell him at once
            text: >
              He holds on to the table. "They will not come," he says, "if they know." He gives you an eel, blindly,
              as another man might shake hands.
            bond: {bolo: 3}
            give: eel
          - label: Swear the Society to silence
            text: >
              Bolo will have to know, but the school need not until it has swallowed. Four spoons are crossed, and the
              cold patch is understood to agree.
            set: ev_eel_secret
            bond: {pim: 2, barnaby: 2}

  - id: ev_pudding_served
    title: Seconds
    kind: event
    weeks: 12
    days: thursday
    blocks: evening
    at: dining_hall
    cast: [bolo, pim, idris, barnaby]
    embodies: {crowds: nearby}
    notice: >
      By special arrangement, since Sunday cannot be relied on, the Pudding Society presents MERMAID'S COMFORT. First
      serving in eighty years.
    text: >
      It comes in on a door, carried by four. Mermaid's Comfort stands as high as a five-year-old, in a basin borrowed
      from the laundry. The Society has worked all term to bring it back. Under the treacle and the ginger it is eel
      from top to bottom.

      The hall has had a week of finals and expects to be under the sea by Saturday. It looks at the pudding without
      hope.

      Mr Bolo stands by the hatch in a clean apron. In twenty-two years nobody has asked him for more eel. The pudding
      still has to be turned out.
    asides:
      - if: flag.ev_eel_secret
        text: >
          The secret has held. The menu says "Pudding (traditional)".
      - if: flag.ev_comfort >= 3
        text: >
          You know every inch of it, and you know that it is right.
    missed: >
      There was a pudding at supper, you hear, and an incident. Mr Bolo was found afterwards sitting in the garden
      with his hands in his lap, smiling at the leeks.
    choices:
      - label: Turn it out in one movement
        check: strength 20
        pass:
          text: >
            It leaves the basin with a long, contented sigh and stands there, dark gold, trembling in time with the
            pumps. Somebody at the back takes off his sou'wester.
          points: 1
          goto: plates
        fail:
          text: >
            Most of it lands on the dish. Idris says a few words over the rest, and Pim is helped out from under it.
          hp: -1
          goto: plates
      - label: Tap it once and trust it
        needs: flag.ev_comfort >= 3
        locked: too few of its parts were got right at the earlier meetings
        text: >
          The basin lifts off with a sigh. Barnaby has stood up to see, of his own accord.
        points: 2
        bond: {barnaby: 2, pim: 2, idris: 2}
        goto: plates
      - label: Serve it from the basin
        text: >
          It lacks grandeur, but everybody's is hot.
        goto: plates
      - label: Send it out alight
        needs: skill.cooking >= 45
        text: >
          You can hear that it wants another minute, and give it one. Then you turn it out under a ladle of the
          nineteenth of July, and it goes down the hall in blue flames with the tables swinging round to follow.
        bond: {bolo: 4, pim: 3, idris: 3, barnaby: 3}
        goto: plates
    steps:
      plates:
        text: >
          Three hundred spoons go in. It is smoky and sweet and tastes like getting home. Then a second-year finds a
          small fin, and the word goes down the tables. The spoons stop. Every plate is clean, and nobody will be the
          first to stand.
        choices:
          - label: Walk up with your bowl
            text: >
              It is a long way, and the chains creak. You ask if there is any more eel. Bolo says, "I shall have to
              look," although it is beside him, and behind you the benches begin to scrape. He watches you eat all
              four helpings. Then he presses on you his own basin, and a recipe he has lately had fished out from
              under his floor.
            set: ev_seconds
            hp: -4
            bond: {bolo: 6}
            give: pudding_basin
            recipe: drowned_bishop
          - label: Persuade Pim to go first
            check: charisma medium
            pass:
              text: >
                "Sorry," says Pim, in the silence, "is there seconds?" He is carried round the hall on the door. Bolo
                writes out a recipe for each of you, and the ink runs.
              set: ev_seconds
              points: 1
              bond: {pim: 6, bolo: 2}
              recipe: drowned_bishop
            fail:
              text: >
                Pim gets up, apologises, and sits down. It is Idris who goes in the end, on behalf of a dead lady who
                had it at her wedding, and Bolo rules that it counts.
              set: ev_seconds
              bond: {idris: 2}
