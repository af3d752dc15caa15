epilogues:
  - id: ev_after_cup
    if: flag.ev_cup_won
    priority: 1
    text: >
      The Dented Cup goes home with you for the holidays, and your family takes it for part of a stove. In January a
      parcel comes from Pask. It is a grey cardigan, with a note to say she has taken up the oboe and has never been
      so happy.
  - id: ev_after_stet
    if: flag.ev_stet_gone
    text: >
      E. Stet is not forgotten. The second year gets up a subscription, and there is now a bench. Every so often the
      old pupils' magazine reports that he is doing well in insurance, and Zuleika writes in.
  - id: ev_after_whale
    if: flag.ev_whale_post
    text: >
      In February something leaves a barnacle the size of a pudding basin on Ms Haugen's doorstep, a long way from the
      water. She says that it proves nothing. She has bought a new box of crayons.
  - id: ev_after_seconds
    if: flag.ev_seconds
    text: >
      Mr Bolo has the bowl mounted on a shield, unwashed, with the date. Success has gone to his head, and next
      term's menus include an eel blancmange.
  - id: ev_after_regatta
    if: flag.ev_regatta_won
    priority: 1
    text: >
      Your bed carries a gold stripe on her bow from now on. She will be issued to some Drip in five years' time, who
      will wonder why she creeps towards the door whenever a whistle blows.
  - id: ev_after_last_eel
    if: flag.ev_last_eel
    text: >
      Three thousand miles away, in warm weed, an eel no longer than a bootlace arrives four months after all the
      others. It gives them a full account of you.
  - id: ev_after_quests
    if: flag.ev_got_twig and flag.ev_got_slime and (flag.ev_got_bronze or flag.ev_got_breath or flag.ev_got_june)
    text: >
      Your trunk is opened by the railway police, on account of the noises. They find willow leaves, a ring of royal
      slime and a smell that one of them remembers from childhood. They do it up again and carry it to the van
      themselves.
  - id: ev_after_eyebrow
    if: flag.ev_eyebrow
    text: >
      Dr Fenn sends you a card at New Year, to say there has been a sighting near the luggage. When you take it down
      from the mantelpiece, something small goes behind the clock, with one eyebrow raised.
  - id: ev_after_figurehead
    if: flag.ev_figurehead
    priority: 1
    text: >
      The railway will not take the figurehead as luggage, so she travels home beside you on a half fare. A clergyman
      talks to her as far as the junction and says that it is a pleasure to meet a listener.
  - id: ev_after_baths
    if: flag.ev_stood_baths
    priority: 1
    text: >
      Your year dates things from the baths. Decades on, stout people you cannot place will cross a street to tell you
      which tub they had.
  - id: ev_after_share_afloat
    if: flag.ev_barge_share and ending == let_it_in
    priority: 1
    text: >
      The Reasonable Offer trades as far as the river mouth all spring, with your name on a plank. A card comes from
      each port. They are unstamped, and you pay the postman with a proprietor's pride.
  - id: ev_after_share_aground
    if: flag.ev_barge_share and ending != let_it_in
    priority: 1
    text: >
      The Reasonable Offer's first annual report reaches you in March. She has made no voyages and lost no cargo, a
      record that few lines can match. Your dividend is a toffee.
  - id: ev_after_photograph
    if: flag.ev_salted_print
    priority: 1
    text: >
      You keep the photograph dry for thirty-one years. Then a pipe bursts over the bureau, and you come downstairs at
      two in the morning to a room full of thirteen-year-olds, all telling each other to keep still.

missed:
  - id: ev_hint_cup
    if: not flag.ev_cup_won
    text: >
      Pask can be beaten. Somebody who went to Duelling Club, and watched her instead of the flash, might have seen
      how.
  - id: ev_hint_stet
    if: not seen.ev_bilge_misprint and not seen.ev_bilge_farewell
    text: >
      You never did meet Stet. The people who knew him best were in the bindery on Thursday evenings, printing The
      Bilge.
  - id: ev_hint_post
    if: not flag.ev_whale_post
    text: >
      The Mudlarks dug up sixty letters this term. The last was in crayon, and you were not there to see where it
      went.
  - id: ev_hint_seconds
    if: not flag.ev_seconds
    text: >
      Mr Bolo has waited twenty-two years to be asked one question. The Pudding Society could have put you in a
      position to ask it.
  - id: ev_hint_festivals
    if: not seen.ev_eel_night or not seen.ev_lantern_regatta or not seen.ev_giving_back
    text: >
      The school keeps three festivals, for eels, for beds and for giving things back. You were somewhere else for at
      least one of them. The notice board gives fair warning.
