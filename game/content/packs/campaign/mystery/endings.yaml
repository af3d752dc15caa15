# The weekend after the tide, which is told and not played. The first ending that holds is the one shown.
# What became of the thief is told by the `passages` of each case, which come before an ending's own asides.

endings:
  - id: good_morning
    name: Good Morning
    if: flag.m_rota
    text: >
      The rota is up in the yard, next to the one for the buckets. There are two tides a day and six hundred names
      wanted for a big one, far fewer for a neap, and it has already been necessary to rule that you cannot put yourself
      down just to be better at high jump. Each loan is asked for aloud and ends by itself at slack water. Somebody says
      thank you every time. That is in the terms.

      On Sunday the ferry brings a load of lead boots to be melted for the roof. Tether comes with them, and walks about
      the school it has been holding up for nineteen years, opening cupboards and saying it had expected something
      bigger. Gran Dunnage has been thanked in writing, in person and by the choir, and is thought to be nearly
      satisfied.

      
    asides:
      - if: counter.wall <= 0
        text: >
          It was a near thing, and it looks it. Ms Banerjee's figure was nought when the first hand went on the brass,
          and what the rota is holding down is a mile of loose stones in the shape of a wall. It will all have to be
          built again, between tides.
      - if: flag.m_rota_drafted
        text: >
          The Provost's blotter has been framed and hung in the Weigh Room, with your arithmetic on it.
      - if: flag.route_inquiry
        text: >
          Mrs Dunnage takes your trunk, looks at the place on your belt where the keys were, and after some thought
          tells you the time of day.
      - if: flag.route_tether
        text: >
          You offer Mrs Dunnage the token back. She says it is a return.
      - text: >
          You carry your trunk down to the stage at eight. The Provost is there, as she has been everywhere since
          Saturday, lying in wait. She has said it to the cook, the postman and each of the nine willows. She came to
          breakfast and had to be shown where it was.

          "{name}," she says. "It is noted that you are down for the first tide of next term." She consults the sky, to
          be sure, with the look of someone about to have a second helping. "Good morning."

  - id: the_letter_of_the_law
    name: The Letter of the Law
    if: flag.m_handed_over
    text: >
      The school has never been so dry. The seep has stopped, the dining hall has been repainted, and the Alderman is
      back on his plinth with a new lock and a ward that faces both ways. People still pat him, but quickly, and some of
      them wipe their hands afterwards.

      The Commissioners have sent you a certificate. It says that you showed who and how beyond any doubt, and it is
      perfectly true. Mr Pell has gone through the whole proceedings three times looking for a mistake, and on Saturday
      night was seen going through them a fourth.

      The ferry has stopped. There was no announcement; Mrs Dunnage simply pulled it up on the other side and turned it
      over. So on Sunday everybody goes home the long way, sixteen miles round by the causeway in a hired cart. The road
      passes the end of Tether's one street. The ropes are out again along the shop fronts, and the washing and the old
      people are all leaning the same way in the wind.

      
    asides:
      - if: counter.wall <= 0
        text: >
          The wall itself is rubble, kept in order by weight alone. Ms Banerjee has left her nought on the pump house
          door. The Commissioners see no need to mend it, so long as Tether lasts.
      - if: flag.m_until_midsummer
        text: >
          Nobody at the Commission has yet read the new terms to the end. They run out at midsummer, and Mr Pell has put
          a small, neat ring round the date.
      - if: flag.m_tied_boots
        text: >
          One old man lifts a boot an inch as you pass. It is still done up with your knot.
      - if: flag.m_proved_why
        text: >
          You knew why, too, and said so. It is in an appendix.

  - id: on_its_own_feet
    name: On Its Own Feet
    if: flag.wall_held and not flag.accused_wrongly
    text: >
      It stood. There is nothing in the Alderman but brass, and nothing holding the wall down but what was carried up
      there, by hand, by people with essays to write. It is the ugliest thing in the county. You can see socks in it.

      On Saturday everybody goes out to look, and nobody says much. People find their own bit and stand by it. Ms
      Banerjee walks the whole mile with her hand on the stones, and at the tide tower she sits down and finishes a
      sentence.

      The Commissioners have written that it cannot have happened, and that in any case they will not pay for it.

      Across the channel they are taking down the ropes. Nobody over there has been asked for anything, and they hardly
      know what to do with themselves. On Sunday the Provost is seen on the ferry stage, at nine in the morning, with a
      ticket. She has both feet in the boat.

  - id: let_it_in
    name: Let It In
    if: flag.m_sluices_open
    text: >
      The tide now comes to Undersluice twice a day, by the front gate, and leaves by the garden. It has had the ground
      floor, the lower shelves and the Long Room, where the pencils have at last been washed away from the front. The
      marsh took the rest without a murmur and is said to be looking years younger.

      By Sunday the first stilts are in. Ms Banerjee has not slept and has never been so happy; she has a drawing of the
      whole school standing in the water like a heron, with no pumps in it anywhere. Patience and Spite are to be kept
      on as a hot water system. The shop, to the astonishment of its owner, floated off at ten past one on Saturday
      morning, and she is charging for the view.

      Nobody needs holding down. The Alderman is in use as a doorstop and is not very good at it. Across the channel
      they are keeping every ounce, and a party of old men has rowed over to drive piles, for the pleasure of jumping on
      them. They will take no pay. They just like it mentioned, now and then, how heavy they are.

      The Commissioners wish to know who opened the sluices. The Provost has replied that she was reading a notice at
      the time. You have been given one demerit, for being out of bed, and she has had it put on vellum.

      You leave from an upstairs window, by boat. Looking back, you can see a small figure on the roof, facing Tether,
      trying something over. It has got as far as "Good".
    asides:
      - if: flag.m_asked_marsh
        text: >
          A reed has been left on your trunk, tied in a knot. Moss says it is a receipt.
      - if: flag.accused_wrongly
        text: >
          The form with the wrong name on it has reached the county town, and a dismissal is in the post. You never
          found out whose it should have been. You have written to say that you are no longer sure. It is a hard letter,
          and you have had to begin it four times.

  - id: wrong_name
    name: The Wrong Name
    if: flag.accused_wrongly
    text: >
      Nobody drowned. People keep telling you that, in a particular voice.

      In the staff room is one chair that nobody sits in. The person you named worked all Friday night with everyone
      else, and went on Saturday's first ferry, as ordered, with one suitcase. They stood in the stern the whole way,
      looking at the wall as though there might still be something they could do about it.

      There has since been a confession. The Commission has sent a printed card. It says that the matter was closed on
      the evidence of a pupil, and that it does not correspond about closed matters. Mr Pell thinks it can be reopened
      in about two years. He has started on the first sentence.

      
    asides:
      - if: not flag.wall_held
        text: >
          The school is moored in rows over the place where the yard was.
      - if: flag.m_named_tarbuck
        text: >
          The nurse left a list of who is due what at bedtime. You are on it.
      - if: flag.m_named_mudge
        text: >
          He left the mop. Every evening something grey and whiskered comes up the outfall and looks at whoever is
          there.
      - if: flag.m_named_crake
        text: >
          Dr Crake had done something, of course, and seemed almost grateful to be punished for something else. He left
          you his lens, with a note of its error.
      - if: flag.m_named_gannet
        text: >
          The Provost's deputy is signing things for her. Her last minute reads, "Nobody drowned," and is underlined.
      - if: flag.m_has_umbrella
        text: >
          You still have the umbrella.
      - text: >
          Somebody has left a stamped envelope on your trunk, addressed to a boarding house inland, and a pencil. It is
          a long journey home. By the junction you have got as far as Dear.

  - id: beds_afloat
    name: Beds Afloat
    text: >
      The beds worked. It is the thing everybody keeps saying, with a kind of annoyance, after all those years of
      barking their shins on the rowlocks. Three hundred went out and three hundred were counted, along with the staff,
      the byre and a marrow.

      Of the wall there remains a row of stumps, with a gull on each. The school is under eleven feet of clear, cold
      water, and at slack tide you can look over the side of your pillow and see the yard, with the notices still up and
      an eel reading them. The top of the flood pole just shows. Dr Nakamura's line was exactly right, and she has been
      very low about it.

      Term ends as usual. The Provost gives the address from a wardrobe, and notes that the school has not so much
      closed as spread. Reports are delivered by boathook. Next term will be held in a disused biscuit factory on a
      hill, where, it is feared, the magic will not be the same and everyone will get dry coughs.

      The inquiry's papers went down with the dining hall. Somebody dived for the Alderman on Saturday and need not have
      bothered, as he had come up by himself and was bobbing about by the chimneys.

      On Sunday the fleet is towed to the railway, past Tether. The whole village has come down to the quay with soup
      and dry stockings, and they are very kind, and will not meet anybody's eye. It is blowing half a gale. You are
      some way past before you think what was odd about them, standing there so solidly in their carpet slippers.
    asides:
      - if: flag.knows_loan
        text: >
          You know what it was, of course. They have their own weight back. It took them nineteen years and cost you a
          school.
      - if: not flag.investigating
        text: >
          You never did go and look at that room. People say it was quite interesting.

passages:
  - id: m_never_found_out
    ending: [let_it_in, beds_afloat, on_its_own_feet]
    if: not flag.m_confessed and not flag.m_charged and not flag.accused_wrongly
    text: >
      You never found out for certain who took the weight. On the last day four people in turn wish you a good holiday,
      and you look hard at each of them.

  - id: m_guessed_gannet
    ending: [let_it_in, beds_afloat, on_its_own_feet]
    if: flag.m_charged and flag.m_named_gannet and draw.culprit == gannet and not flag.m_confessed
    text: >
      The Provost is dismissed, on your word and no proof, and stays only to see the last pupil off. In the spring you
      get one line, on plain paper: "It is noted that you were correct." She does not say why she did it.

  - id: m_guessed_mudge
    ending: [let_it_in, beds_afloat, on_its_own_feet]
    if: flag.m_charged and flag.m_named_mudge and draw.culprit == mudge and not flag.m_confessed
    text: >
      Mudge went on Saturday, on your word and no proof. In the spring you get a postcard of a pier. It says, "Was me."
      There is no room on it for why.

  - id: m_guessed_crake
    ending: [let_it_in, beds_afloat, on_its_own_feet]
    if: flag.m_charged and flag.m_named_crake and draw.culprit == crake and not flag.m_confessed
    text: >
      Dr Crake went on Saturday, on your word and no proof. In the spring your casebook comes back by post, marked:
      "Answer correct. No working. 0.500."

  - id: m_guessed_tarbuck
    ending: [let_it_in, beds_afloat, on_its_own_feet]
    if: flag.m_charged and flag.m_named_tarbuck and draw.culprit == tarbuck and not flag.m_confessed
    text: >
      Nurse Tarbuck went on Saturday, on your word and no proof. In the spring a card comes from Tether. "It was me, so
      we needn't lie awake. But we didn't know that, did we?"

  - id: m_wall_and_wrong
    ending: [on_its_own_feet]
    if: flag.m_took_it_back and not flag.m_confessed
    text: >
      There is one member of staff who still crosses the yard to avoid you.

epilogues:
  - id: m_mrs_henderson_stays
    if: flag.knows_seal and not flag.m_seal_known and not flag.m_told_all and not flag.m_named_mudge and not (flag.m_handed_over and draw.culprit == mudge)
    priority: 2
    text: >
      Mrs Henderson remains unknown to the authorities. In spring she is joined by a small Mr Henderson, and you get a
      postcard with nothing on it but "Twenty-six pounds. Mother well."

  - id: m_mrs_henderson_listed
    if: flag.knows_seal and (flag.m_seal_known or flag.m_told_all) and not flag.m_named_mudge and not (flag.m_handed_over and draw.culprit == mudge)
    priority: 2
    text: >
      A man comes from the pier to collect one seal. He is shown five miles of culvert by a caretaker who cannot seem to
      remember the way, and goes home with a cold. Mudge does not speak to you until February.

  - id: m_mudge_remembers
    if: (flag.mudge_cleared or flag.m_stood_by_mudge) and not flag.m_named_mudge and draw.culprit != mudge
    priority: 2
    text: >
      When you unpack at home there is a key in your boot, with a label: "Spare. Don't know what of." You have tried it
      in everything since.

  - id: m_crake_measures
    if: (flag.m_crake_will_speak or flag.m_fed_crake) and not flag.m_named_crake and draw.culprit != crake
    priority: 2
    text: >
      Dr Crake publishes a second Survey, one page long, beginning "I do not know." It is the most cited work ever to
      come out of the school. A kind of mud is named after him.

  - id: m_four_pence
    if: flag.m_took_hush_money
    priority: 2
    text: >
      You find that you never spent Dr Crake's four pence, or else that whichever four you have left always seem to be
      those.

  - id: m_promise_broken
    if: flag.m_spoke_of_tether and (seen.m_grans_table or seen.m_grans_kitchen) and not flag.m_grans_leave
    priority: 2
    text: >
      You told what you saw in Tether without Tether's leave. Nothing happens, as Mrs Dunnage said it would not. At
      Christmas a parcel comes with a lump of lead in it, and no note.

  - id: m_promise_kept
    if: (seen.m_grans_table or seen.m_grans_kitchen) and (flag.m_grans_leave or not flag.m_spoke_of_tether) and not flag.m_handed_over
    priority: 2
    text: >
      In Tether you are known as the Eggs, and there is a cup kept for you on Gran Dunnage's dresser. It is the one with
      no handle, but it is kept.

  - id: m_clerk_discharged
    if: flag.route_inquiry
    priority: 2
    text: >
      Mr Pell releases you from your oath and writes you a reference. It reads, in full, "{name} noticed things." He has
      been over it a great many times and believes it may be the one.

  - id: m_night_of_the_tide
    if: flag.m_held_breach or flag.m_led_fleet
    priority: 2
    text: >
      Next year's Drips are told about the night of the tide by people who were behind you at the time. In their version
      you are six feet tall and say something short. Sergeant Drubb, asked if it is true, says "One: near enough."

  - id: m_wrong_and_said_so
    if: flag.m_took_it_back
    priority: 2
    text: >
      Mr Pell uses your withdrawn accusation in class, with the names changed, as the only example he has ever met of a
      correction made in time.

missed:
  - id: m_never_looked
    if: not clue.blue_grains
    text: >
      There was something on the Weigh Room floor all term, just behind the plinth, where nobody sweeps.

  - id: m_never_held
    if: clue.blue_grains and not flag.m_held and not clue.fifteen_taps
    text: >
      Everybody looked at the Alderman. He was waiting for someone to pick him up.

  - id: m_never_followed
    if: not flag.knows_seal
    text: >
      You never found out who was getting forty herring a day, or what was sung to her.

  - id: m_never_sifted
    if: flag.investigating and not flag.knows_survey_false
    text: >
      The salt store has no fireplace. So what was the smoke, in week seven?

  - id: m_never_wondered
    if: not flag.knows_loan
    text: >
      It was not a joke, the way the Provost says good evening. The library has it filed under Loans.

  - id: m_neither_side
    if: flag.investigating and not flag.route_inquiry and not flag.route_tether
    text: >
      In week seven two people each offered you a way further in. Either would have done.

  - id: m_four_friends
    if: flag.m_proved_who and not flag.m_rota
    text: >
      With all five questions proved, and four friends to stand up, there was a motion that would have got two more
      words out of the Provost.
