# Monday's lesson says how to bring the Mother home. Tuesday's says how to beat her, and Wednesday's what that costs.
threads:
  - id: mother
    name: The Mother is out
    if: seen.the_lid
    until: flag.mother_home or flag.mother_baked
    deadline: 1
    text: She has left her crock, and the city has nothing else to raise its bread. The trail starts in the cellar.
    hints:
      - {if: not has.hot_brick, text: "She goes toward the warm. Something in the bakehouse stays warm for a long time: `search` there."}
      - {text: "Go into the old flue from the cellar. Cards, or an oven peel from the shop, will help with whatever has dropped off her."}

scenes:
  - id: the_lid
    title: The Lid
    urgent: true
    days: [tuesday, wednesday, thursday]
    blocks: afternoon
    at: cellar
    who: tam
    text: >
      The crock is empty. Its lid is on the floor, beside a two-pound sugar bag, and beside that is Tam.

      "She looked so hungry," he says. "I only meant to give her a bit." Dame Quern's slippers are on the stairs.
    choices:
      - label: Hide the bag
        check: dexterity medium
        pass: {text: "It is up your apron before she turns the corner. She sees only the crock, and makes no sound at all.", bond: {who: 8}}
        fail: {text: "It crackles. She looks at the bag, and at you, and Tam cannot get his mouth to work.", demerits: 2, bond: {who: 10}}
      - label: Stand by him while he owns up
        check: diplomacy medium
        pass: {text: "He gets it all out. \"I did the same at your age,\" she says at last. \"But I used a spoon.\"", bond: {who: 5, quern: 4}}
        fail: {text: "You begin it for him, and it comes out as telling. Tam is sent to scrub tins.", bond: {who: -4}, deed: tell}

  - id: gretas_figures
    title: Greta's Figures
    kind: everyday
    who: greta
    text: >
      Greta has a crate of her family's crackers under a sheet. "Somebody has to carry it to the corner, and it can't be
      me, I'm the management. Four pennies. It's only against the rules if you read them."
    choices:
      - label: Carry the crate
        check: strength medium
        pass: {text: They sell in six minutes. She pays you from a purse with a lock on it., money: 4, bond: {who: 4}}
        fail: {text: "The bottom drops out at Master Batch's feet. \"Crackers!\" he says. \"In this house!\"", demerits: 1, bond: {who: -2}}
      - label: Find the mistake in her sums
        check: intellect hard
        pass: {text: She has forgotten the cost of the crate. She looks at you as if you had just come into the room., bond: {who: 7}}
        fail: {text: There is no mistake. She takes you through it twice., bond: {who: -2}}
      - {label: Say that you have flour to sieve, text: She writes something short beside your name., bond: {who: -1}}

  - id: the_old_flue
    title: Crawl into the old flue
    kind: action
    if: seen.the_lid
    at: cellar
    takes_block: true
    text: >
      The flue opens into a bricked-up bakehouse that nobody has seen for a century. The walls are soft. They go in and
      out. Two lumps the size of dogs drop from the ceiling and begin to feel their way toward the heat of your body.
    choices:
      - label: Go on
        encounter: offcuts
        pass: {goto: heart}
        fail: {again: true}
      - {label: Back out while you can, text: Something strokes your ankle all the way down the flue., again: true}
    steps:
      heart:
        text: >
          The heart of her is pressed against the back of a chimney, grey and ancient and no bigger than a loaf. The
          chimney is going cold. All round you the walls start to lean in, and the way you came is getting narrower.
        choices:
          - label: Walk backwards with the hot brick
            needs: has.hot_brick
            take: hot_brick
            text: >
              She lifts, and turns, and pours after it. You go down the flue an inch at a time with three hundred years
              of bread breathing on your hands. You put the brick in the crock. She gets in after it.
            set: mother_home
          - label: Offer her the warmth of your own arms
            check: endurance 22
            pass: {text: "She is far heavier than she looks, and she covers your face twice. You carry her all the way.", hp: -4, set: mother_home}
            fail: {text: "She closes over your head. You kick until you find the flue, and lie in the coal, coughing up dough.", hp: -8, again: true}
          - label: Bake her where she is, for good
            tag: burn
            pass: {text: "The walls stiffen and stop. It smells wonderful. It is the worst thing you have ever smelled.", set: mother_baked}
            fail: {text: You only warm her. She surges toward you and you leave by the flue like a cork., hp: -4, again: true}

creatures:
  - id: offcut
    name: offcut
    text: It has no front, but it is facing you.
    element: nature
    hp: 9
    attributes: {strength: 4, will: 6, dexterity: 5}

maps:
  - id: old_bakehouse
    name: the old bakehouse
    hazard: a sagging shelf
    grid: |
      ##########
      #...o...e#
      >@..~~...#
      #@.^..o.e#
      ##########

encounters:
  - id: offcuts
    title: The Offcuts
    text: They are only dough. So is what they did to the rat in the corner.
    map: old_bakehouse
    foes: [offcut, offcut]
    peace:
      - label: Stop them where they are and edge past
        tag: bind
        check: dexterity medium
        pass: They stand like bollards. You do not touch either.
        fail: Your elbow goes into one, and that wakes both.
      - label: Knead them until they settle
        check: creature care 25
        pass: They go slack under your hands and begin, faintly, to snore.
        fail: They knead back.
    win: {text: The last one sags and lies still., points: 1}
    loss: The light goes the colour of pastry.
    flight: You leave them a shoe.
    draw: They lose interest and climb back up the wall. By then the way ahead has closed for the day.

endings:
  - id: risen
    name: Risen
    if: flag.mother_home
    text: >
      On Saturday the whole city smells of bread, and people stand in the street with their eyes shut. Dame Quern takes
      you down to the cellar and shows you nineteen names scratched inside the lid of the crock. She hands you the nail.
  - id: the_last_loaf
    name: The Last Loaf
    if: flag.mother_baked
    text: >
      The house is safe. They cut her out in slabs, and everyone in Crumm has a slice, standing up, without any
      butter. Afterwards Dame Quern stirs flour and water in a jam jar and sets it on the sill. "It's only the first
      hundred years that are slow," she says.
  - id: overproved
    name: Overproved
    text: >
      On Saturday at ten past four the Proving House rises eleven feet. Everybody gets out by ladder. Your certificate
      is posted on to you, with a note that the position is no longer available at street level.
