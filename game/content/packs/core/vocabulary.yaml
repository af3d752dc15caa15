# The words that every campaign shares, whether it extends the shipped school or stands alone.
campaign:
  kit: [wand, books, familiar_kit, deck, bracelet]

subjects:
  - {id: basics, name: Magic Basics, designs_spells: true, text: "How magic works, its rules, and inventing spells."}
  - {id: notation, name: Arcane Notation, text: "Reading and writing spells, recipes and old script."}
  - {id: alchemy, name: Alchemical Arts, text: "Brewing and identifying potions and canisters."}
  - {id: deflection, name: Deflection, defends: true, text: "Wards, and standing up to hostile magic."}
  - {id: spirits, name: Spirits & Summoning, text: "Dealing with spirits and the places they come from."}
  - {id: transfiguration, name: Transfiguration, text: "Changing the shape of objects, familiars and yourself."}
  - {id: divination, name: Divination, text: "Seeing ahead, and seeing into things."}
  - {id: mattery, name: Mattery, family: resources, text: "Finding and refining stone, metal, crystal and dust."}
  - {id: botany, name: Botany, family: resources, text: "Finding and refining whatever has roots."}
  - {id: zoology, name: Zoology, family: resources, text: "Knowing animals and what they leave behind."}
  - {id: enchantment, name: Enchanted Objects, family: augmentation, text: "Laying a charm on an object for a while."}
  - {id: druidism, name: Druidism, family: augmentation, text: "Appealing to weather, growth and beasts."}
  - {id: artificery, name: Artificery, family: augmentation, text: "Building contraptions that work once."}

crafts:
  - {id: alchemy, name: alchemy, subject: alchemy, skill: alchemy}
  - {id: enchantment, name: enchantment, subject: enchantment, skill: enchantment}
  - {id: druidism, name: druidism, subject: druidism, skill: farming}
  - {id: artificery, name: artificery, subject: artificery, skill: artificing}
  - {id: mattery, name: stone refining, subject: mattery, skill: artificing}
  - {id: botany, name: plant refining, subject: botany, skill: herbalism}
  - {id: zoology, name: animal refining, subject: zoology, skill: creature_care}
  - {id: cooking, name: cooking, skill: cooking}

tags:
  - {id: reveal, name: reveal, die: smart, subjects: [divination, mattery], text: Shows what is hidden.}
  - {id: decode, name: decode, die: smart, subjects: [notation], text: Makes sense of writing and signs.}
  - {id: foresee, name: foresee, die: smart, subjects: [divination], text: Looks a little way ahead.}
  - {id: light, name: light, die: smart, subjects: [basics], text: Lights a dark place.}
  - {id: illusion, name: illusion, die: charm, subjects: [transfiguration, enchantment], text: Fools eye or ear.}
  - {id: sway, name: sway, die: charm, subjects: [enchantment], mind: true, text: Leans on a mind. Witnesses remember.}
  - {id: calm, name: calm, die: charm, subjects: [zoology, druidism], text: Settles a beast or a temper.}
  - {id: speak, name: speak, die: charm, subjects: [spirits, zoology], text: Talks with what has no voice.}
  - {id: ward, name: ward, die: grit, subjects: [deflection], text: Keeps harm off.}
  - {id: dispel, name: dispel, die: grit, subjects: [deflection, spirits], text: Undoes other magic.}
  - {id: mend, name: mend, die: grit, subjects: [artificery, alchemy], text: Puts a broken thing right.}
  - {id: lift, name: lift, die: vigor, subjects: [basics], text: Moves a thing without hands.}
  - {id: bind, name: bind, die: vigor, subjects: [spirits, enchantment], text: Holds a thing still.}
  - {id: grow, name: grow, die: vigor, subjects: [botany, druidism], text: Hurries a living thing along.}
  - {id: shape, name: shape, die: vigor, subjects: [transfiguration], text: Changes a thing's form.}
  - {id: soak, name: soak, die: vigor, subjects: [druidism, alchemy], text: Brings water.}
  - {id: break, name: break, die: tussle, subjects: [mattery], text: "Cracks a lock, a wall or a curse."}
  - {id: burn, name: burn, die: tussle, subjects: [alchemy], text: Brings heat.}
  - {id: hide, name: hide, die: flight, subjects: [deflection, transfiguration], text: Keeps you from notice.}
  - {id: travel, name: travel, die: flight, subjects: [basics, artificery], text: Gets you across or away.}

fears:
  - {id: heights, name: heights, text: "Ladders, ledges and anything with a view."}
  - {id: dark, name: the dark, text: "Not what is in it, you insist. The dark itself."}
  - {id: deep_water, name: deep water, text: Any water whose bottom you have to take on trust.}
  - {id: crawlers, name: crawling things, text: Four legs is plenty for anybody.}
  - {id: fire, name: fire, text: You count the exits whenever someone lights a candle.}
  - {id: crowds, name: crowds, text: "All those faces, and any of them might turn round."}
  - {id: ghosts, name: ghosts, text: People ought to know when they have finished.}
  - {id: tight_spaces, name: tight spaces, text: You like a room you can fall over in.}

items:
  - {id: wand, name: wand, kind: gear, role: wand, weight: 0.5, text: "School issue, with someone else's toothmarks."}
  - id: books
    name: school books
    role: books
    weight: 5
    text: Carry them and you can study anywhere. Leave them in your trunk and you can run.
  - id: familiar_kit
    name: familiar's care book
    weight: 1
    text: The chapter on biting has been read more than the others. The weight includes the familiar.
  - id: deck
    name: deck of cards
    role: deck
    weight: 0.5
    text: Each morning it deals you a hand of small spells, good for one use and one day.
  - id: bracelet
    name: Recall Bracelet
    kind: gear
    role: bracelet
    weight: 0
    text: It takes you to the infirmary when you fall, or when you ask.

# Every deed reads as "<who> <did something>", so it can be dropped into anybody's sentence.
deeds:
  - id: help
    occasion: helping
    text: "{actor} gave {target} a hand"
    also:
      - "{actor} got {target} out of a scrape"
      - "{actor} dropped everything to rescue {target}"
      - "{actor} stopped {target} from making things worse"
      - '{actor} stopped to help {target} with a problem'
      - "{actor} helped {target} out of a tight spot"
      - "{actor} saw {target} struggling and pitched in"
    felt: 2
    opinion: 1
  - id: show_off
    text: "{actor} showed off in front of {target}"
    also:
      - "{actor} did it the hard way and made {target} watch"
      - '{actor} showed off to everyone in sight'
      - "{actor} put on a performance for {target}"
      - "{actor} did something clever and looked round for {target}"
      - '{actor} added a twirl, just to impress {target}'
    felt: -1
  - id: snoop
    text: "{actor} went poking about where nobody had asked"
    also:
      - "{actor} read something upside down that was meant to be private"
      - "{actor} had a good look in the wrong cupboard"
      - "{actor} snooped into somebody else's business"
      - "{actor} went nosing round on the quiet"
      - "{actor} pried into something private"
    opinion: -1
  - id: skip
    occasion: truancy
    text: "{actor} cut a class"
    also:
      - '{actor} skipped a lesson for somewhere more comfortable'
      - "{actor} left an empty chair at a lesson"
      - "{actor} gave a class a miss"
      - "{actor} went missing when the register was called"
      - "{actor} took a lesson off without asking"
  - {id: gift, occasion: giving, text: "{actor} gave {target} a present", opinion: 1}
  - id: quarrel
    occasion: quarrelling
    text: "{actor} picked a quarrel with {target}"
    also:
      - '{actor} called {target} a rude name with a hyphen in it'
      - "{actor} went for {target} over nothing at all"
      - '{actor} started an argument with {target}'
      - "{actor} had words with {target}"
      - "{actor} gave {target} an earful"
    felt: -5
    opinion: -1
  - id: duel
    occasion: winning_duel
    text: "{actor} beat {target} in a duel"
    also:
      - "{actor} sat {target} down hard on the duelling floor"
      - "{actor} got the better of {target} with a wand"
      - "{actor} won a bout against {target}"
      - "{actor} took {target} on and won"
      - "{actor} outduelled {target}"
    felt: -2
    opinion: 1
  - {id: scuffle, occasion: scuffling, text: "{actor} started a scuffle with {target}", felt: -6, opinion: -2}
  - {id: curse, occasion: cursing, text: "{actor} put a curse on {target}", felt: -12, opinion: -4}
  - {id: sway, occasion: mind_magic, text: "{actor} used magic on somebody's mind", felt: -12, opinion: -5}
  - {id: heal, occasion: healing, text: "{actor} patched {target} up", felt: 4, opinion: 1}
  - {id: mediate, occasion: mediating, text: "{actor} talked {target} out of a feud", felt: 5, opinion: 3}
  - {id: favour, occasion: doing_favour, text: "{actor} did {target} a good turn", felt: 6, opinion: 1}
  - {id: thank, occasion: thanking, text: "{actor} made a point of thanking {target}"}
  - {id: apology, occasion: apologising, text: "{actor} said sorry to {target}", also: ["{actor} went and apologised to {target}"]}
  - {id: joke, occasion: joking, text: "{actor} had {target} in stitches", also: ["{actor} did an impression of {target} and got a laugh"]}
  - {id: jeer, occasion: jeering, text: "{actor} made fun of {target}", also: ["{actor} took a joke too far with {target}"], felt: -3}
  - {id: back, occasion: siding, text: "{actor} stuck up for {target}"}
  - {id: oppose, occasion: opposing, text: "{actor} took sides against {target}", felt: -4}
  - {id: explain, occasion: explaining, text: "{actor} went over a lesson with {target}", felt: 1}
  - {id: invite, occasion: inviting, text: "{actor} asked {target} along"}
  - {id: promise, occasion: promising, text: "{actor} offered to go to the shop for {target}"}
  - {id: broken_word, occasion: breaking_word, text: "{actor} made {target} a promise and broke it", felt: -5, opinion: -1}
  - {id: let_down, text: "{actor} left {target} waiting", felt: -3}
  - id: prank
    text: "{actor} played a trick on {target}"
    also:
      - '{actor} laid a trap for {target}, as a joke'
      - "{actor} made {target} the butt of a joke"
      - "{actor} caught {target} out with a practical joke"
      - '{actor} played a prank on {target}'
      - '{actor} fooled {target} with a trick'
    felt: -4
    opinion: -1
  - id: brave
    text: "{actor} went first when nobody else would"
    also:
      - '{actor} faced something frightening and did not back down'
      - '{actor} stepped forward when it would have been safer to hide'
      - "{actor} did the thing that everyone else was dreading"
      - "{actor} had every reason to run and stayed put"
      - '{actor} took a risk that nobody else dared to'
    felt: 2
    opinion: 2
  - id: kind
    text: "{actor} was decent to {target} with nothing to gain"
    also:
      - "{actor} did {target} a kindness"
      - "{actor} went to some lengths to be nice to {target}"
      - "{actor} made the day a bit easier for {target}"
      - '{actor} noticed what {target} needed and saw to it'
      - "{actor} treated {target} better than anyone had asked"
    felt: 3
    opinion: 2
  - {id: cruel, text: "{actor} made {target} look a fool", felt: -6, opinion: -3}
  - id: lie
    text: "{actor} was caught in a lie"
    also:
      - "{actor} told a whopper"
      - '{actor} told a lie and got caught'
      - "{actor} made up a story and got found out"
      - "{actor} tried a fib that fell to bits"
      - "{actor} bent the truth until it snapped"
    felt: -3
    opinion: -2
  - id: cheat
    text: "{actor} cheated"
    also:
      - "{actor} took a short cut that was not allowed"
      - "{actor} broke the rules to get ahead"
      - "{actor} tried to get the credit without doing the work"
      - "{actor} did not play fair"
      - "{actor} fiddled the result"
    opinion: -3
  - {id: theft, text: "{actor} walked off with somebody else's property", felt: -6, opinion: -3}
  - {id: tell, text: "{actor} told on {target}", felt: -8, opinion: -2}
  - id: own_up
    text: "{actor} owned up without being asked"
    also:
      - '{actor} owned up instead of hiding it'
      - "{actor} told the truth when keeping quiet would have done"
      - "{actor} took the blame fair and square"
      - '{actor} admitted to being in the wrong'
      - "{actor} put a hand up and confessed"
    felt: 2
    opinion: 2
  - id: blunder
    text: '{actor} tried something risky and had it backfire'
    also:
      - '{actor} had a bright idea that went wrong in front of everybody'
      - '{actor} caused an accident with people watching'
      - '{actor} took a chance and caused a small disaster'
      - '{actor} tried to be clever and made matters worse'
      - '{actor} made a mistake that people came running to look at'
  - id: triumph
    text: '{actor} tried something risky and made it work'
    also:
      - '{actor} took on a hard job and did it perfectly'
      - '{actor} had a bright idea that really worked'
      - '{actor} took the hard way and made it look easy'
      - '{actor} took a long chance and won'
      - '{actor} succeeded when everyone expected a disaster'
    opinion: 1
