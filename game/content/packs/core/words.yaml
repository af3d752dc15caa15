# The parts that words play in a line that has to be read loosely.
word_lists:
  - id: question
    kind: question
    words: [what, whats, wat, who, whos, whose, whom, where, wheres, when, whens, why, how, hows, which, is, are, am,
      isnt, arent, was, were, does, doesnt, did, do i, do you, do we, do they, do the, do my, do people, dont you,
      have i, have you, have we, has, can, could, should, shall, will i, will you, will it, will the, will there, would,
      may i, must i, any, anything, anyone, anybody, tell me, explain, define, remind me, i wonder, i want to know,
      id like to know, info, information, more about, learn about, find out]
  - id: empty
    kind: empty
    words: [am, be, been, being, were, do, does, did, doing, done, have, has, had, having, got, gotta, gonna, wanna,
      going, will, shall, must, might, may, want, wants, need, like, id, ill, im, ive, lets, let, its, thats, theres,
      youre, hes, shes, we, us, myself, mine, yourself, there, here, now, then, so, well, just, very, really, quite,
      too, also, more, much, many, most, bit, little, lot, lots, again, still, yet, already, please, pls, ok, okay, oh,
      ah, um, uh, er, hmm, hm, ugh, wow, alright, hey, yes, yeah, sure, maybe, perhaps, probably, actually, definitely,
      obviously, honestly, guess, reckon, suppose, better, rather, try, trying, one, ones, thing, things, stuff,
      something, someone, somebody, everything, kind, sort, mean, means, exactly, else, other, own, new, quickly,
      carefully, quietly, gently, politely, slowly, bravely, nicely, first, instead, because, cos, than, while, before,
      after, ever, even, only, know, miss, sir, mr, mrs, ms, dr, madame, professor, old, today, u, ur]
  - id: negative
    kind: negative
    words: [not, never, dont, wont, cant, cannot, shant, isnt, doesnt, didnt, wouldnt, shouldnt, neither, without, refuse]
  - id: number
    kind: number
    words: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]

  # How the label of an option begins when it takes an offer up, or turns it down
  - id: accepting
    kind: accepting
    words: ["yes", say yes, agree, accept, volunteer, of course, all right, go on, gladly, certainly, join, have a go]
  - id: declining
    kind: declining
    words: ["no", say no, not, leave, decline, refuse, walk away, walk on, walk past, go back, back away, back out, let it,
      stay out, keep out, sit out, sit it out, ignore, do nothing, pass, another time, come back, turn back, slip away]

  # Words that stand in for one another when an option is put in other words
  - {id: asking, words: [ask, question, enquire, inquire, quiz]}
  - {id: telling, words: [tell, say, explain, mention, report, answer, reply, announce, point]}
  - {id: confessing, words: [confess, admit, own, truth, honest, apologise, sorry]}
  - {id: lying, words: [lie, fib, bluff, pretend, deny, invent, fake, trick]}
  - {id: helping, words: [help, assist, aid, rescue, save, offer, volunteer, lend]}
  - {id: comforting, words: [comfort, console, reassure, calm, soothe, cheer, kind, nice, sympathise, hug]}
  - {id: leaving, words: [leave, exit, away, escape, flee, retreat, run, ignore, skip, decline]}
  - {id: waiting, words: [wait, stay, remain, watch, stand]}
  - {id: looking, words: [look, inspect, examine, study, check, watch, peek, peer, investigate, search, observe]}
  - {id: fetching, words: [fetch, bring, get, grab, take, seize, snatch, catch, retrieve, carry, reach]}
  - {id: lifting, words: [lift, pick, raise, hoist, heave, carry]}
  - {id: talking, words: [talk, persuade, convince, argue, reason, plead, beg, charm, negotiate]}
  - {id: sneaking, words: [sneak, creep, slip, tiptoe, hide]}
  - {id: fighting, words: [fight, attack, duel, battle, challenge, tackle, charge]}
  - {id: joking, words: [joke, laugh, tease, funny, mock, jeer]}
  - {id: diligence, words: [diligent, careful, sensible, safe, proper, properly, hard, patient, patiently]}
  - {id: showing_off, words: [show, flashy, impress, boast, bold, daring]}
  - {id: snooping, words: [snoop, spy, pry, nosy, eavesdrop, poke]}
  - {id: magic, words: [cast, spell, magic, improvise, wand]}
  - {id: making, words: [make, build, create, craft, design, custom, customise]}
  - {id: mending, words: [mend, fix, repair, patch]}
  - {id: paying, words: [pay, buy, bribe, money, penny, pennies, coin]}
  - {id: within, words: [inside, within, inner]}
  - {id: above, words: [above, overhead, ceiling, roof, rafters, top]}
  - {id: below, words: [below, beneath, underneath, bottom, floor]}
  - {id: cold, words: [cold, cool, chilly, frozen, ice, icy, freeze]}
  - {id: hot, words: [hot, warm, heat, warmth]}
  - {id: dark, words: [dark, dim, darkness, shadow]}
  - {id: big, words: [big, large, huge, bigger, biggest]}
  - {id: small, words: [small, tiny, smaller, smallest]}
  - {id: quick, words: [quick, fast, hurry, rush]}
  - {id: teacher, words: [teacher, staff, adult, master]}
  - {id: friends, words: [friend, friendship, mate, pal]}
  - {id: beasts, words: [animal, creature, beast, pet, fur]}
  - {id: mystery, words: [mystery, case, detective, solve]}
  - {id: duels, words: [duel, bout, cup, tournament]}
  - {id: marks, words: [marks, grade, rankings, score]}
  - {id: newcomer, words: [beginner, easiest, easy, recommend, recommended, choice]}
  - {id: clever, words: [clever, smart, brainy, bookish, bookworm, nerd, textbook]}
  - {id: strong, words: [strong, strength, strongest, fighter, tough]}
