# The parts that words play in a line that has to be read loosely.
word_lists:
  - id: question
    kind: question
    words: [what, whats, wat, who, whos, whose, whom, where, wheres, when, whens, why, how, hows, which, is, are, am,
      isnt, arent, was, were, does, doesnt, did, do i, do you, do we, do they, do my, do people, dont you,
      have i, have you, have we, has, can, could, should, shall, will i, will you, will it, will the, will there, would,
      may i, must i, any, anything, anyone, anybody, tell me, explain, define, remind me, i wonder, i want to know,
      id like to know, info, information, more about, learn about, find out, see who, see whos, see where, see how, see if, check who,
      check what, check how, check if, check whether, check when]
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
      after, ever, even, only, know, miss, sir, mr, mrs, ms, dr, madame, professor, old, today, u, wonder, ur]
  - id: negative
    kind: negative
    words: [not, never, dont, wont, cant, cannot, shant, isnt, doesnt, didnt, wouldnt, shouldnt, neither, without, refuse]
  # Verbs that lean on another word for their meaning, and verbs that the game knows only as words
  - {id: light, kind: light, words: [have, take, give, get, go, try, do, make, put, use, see, check, help, start, keep, ask, find]}
  - id: doing
    kind: doing
    words: [adopt, ambush, annoy, assemble, attract, bandage, barricade, bless, block, blast, bounce, braid, capture, carve, cheer,
      chill, chip, clip, coax, command, conjure, consume, control, crumple, cure, dab, decode, defuse, demolish, detect, dip, disarm,
      dismantle, dissolve, distract, douse, drench, drown, drum, electrocute, enlarge, erase, explode, fan, fling, forge, freeze,
      frighten, grease, grip, hack, haunt, hoist, hypnotise, impress, invent, kidnap, lasso, loosen, lure, mash, mimic, paste, peck,
      pierce, pinch, poison, pose, pound, pry, puncture, rebuild, redo, refill, reload, restart, restore, revive, rig, sabotage, salvage,
      saw, scold, shatter, shave, shelve, shoo, shoot, slurp, smear, smother, snip, snoop, soothe, spook, squirt, squish, startle, stash, stoke,
      strum, summon, swat, sweep, tackle, tape, tether, threaten, tilt, tow, trample, trap, trigger, unblock, unbuckle, unclog, undo,
      unravel, unzip, upend, wedge, weld, whisk, wield, wreck, zap,
      add, admire, aim, arrange, bail, bake, balance, bend, bet, boil, book, bring, brush, bury, change, choose, claim,
      clear, collect, colour, connect, copy, crack, crank, cross, dare, decorate, deliver, disguise, donate, drain, dream,
      drive, dump, dunk, escape, fake, fasten, flap, flick, float, flood, flush, fold, force, forget, free, fry, gather, glue,
      grind, grow, guard, guess, hammer, hang, heat, hire, hook, hover, imagine, imitate, iron, jam, keep, label, launch, lead,
      lean, load, lower, march, mark, melt, milk, mix, moor, mop, muck, nail, name, oil, organise, organize, pace, pack,
      patch, peel, photograph, pile, pin, pluck, plug, pop, post, pretend, prop, protect, pump, race, rake, reach, rearrange,
      recite, record, release, rename, rent, replace, report, rescue, reset, rinse, roast, roll, row, sail, sample, scare,
      scatter, scoop, scrape, scratch, seal, send, serve, sew, share, sharpen, shine, shovel, shrink, shuffle, signal, sink,
      skate, slip, smuggle, snap, soak, solve, sort, spit, split, spray, spread, sprinkle, stack, stamp, start, steer, step,
      stick, stir, stomp, stop, straighten, stuff, surf, swap, switch, tame, teach, test, thread, tighten, tip, toast, trace,
      track, transform, trim, trip, tuck, unfold, unhook, unload, unplug, unroll, vanish, wiggle, win, work, wrap, wrestle]
  - id: number
    kind: number
    words: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
  - id: most
    kind: most
    words: [all my, all the, all of, all points, all in, all into, all seeds, everything, max, maximum, maximise, maximize, the rest,
      every point, as much, as many, remaining]

  # How the label of an option begins when it takes an offer up, or turns it down
  - id: accepting
    kind: accepting
    words: ["yes", say yes, agree, accept, volunteer, of course, all right, go on, gladly, certainly, join, have a go]
  - id: declining
    kind: declining
    words: ["no", say no, keep your, not, leave, decline, refuse, walk away, walk on, walk past, go back, back away, back out, let it,
      stay out, keep out, sit out, sit it out, ignore, do nothing, pass, another time, come back, turn back, slip away]

  # When an option is put in other words: what may be passed over, verbs that say little, and what starts an aside
  - id: filler
    kind: filler
    words: [me, think, thought, say, lol, haha, hehe, omg, thanks, sounds, seems, looks, fun, cool, fine, nah, nope,
      "no", yep, yup, right, totally, simply, kinda, would, could, can, should, gotta, option, choice, answer, choose,
      select, prefer, fancy, please, sorry, anyway, though, somehow, straight, properly, together, some, any, himself,
      herself, itself, themselves, itll, itd, were, theyre, weve, youd, hed, howd, whos, been, gets, as, once]
  - {id: slight, kind: slight, words: [go, get, put, make, use, take, pick, come, came, play, be, cast, it]}
  - {id: reason, kind: reason, words: [because, since, cos, cause, so, sounds, seems]}
