# The weekend after the tide, which is told and not played. The first ending that holds is the one shown.
endings:
  - id: good_morning
    name: Good Morning
    if: flag.m_rota
    text: >
      The rota is up in the yard, next to the one for the buckets. There are two tides a day and six hundred names
      wanted for a big one, far fewer for a neap, and it has already been necessary to rule that you cannot put
      yourself down just to be better at high jump. Each loan is asked for aloud and ends by itself at slack water.
      Somebody says thank you every time. That is in the terms.

      Nurse Tarbuck has been found guilty of everything and sentenced to run it, since she is the only person who
      knows what everybody weighs. She has also to do Mudge's stairs for a year. He follows her down, pointing out
      corners.

      On Sunday the ferry brings a load of lead boots to be melted for the roof. Tether comes with them, and walks
      about the school it has been holding up for nineteen years, opening cupboards and saying it had expected
      something bigger. Gran Dunnage has been thanked in writing, in person and by the choir, and is thought to be
      nearly satisfied.

      You carry your trunk down to the stage at eight. The Provost is there, as she has been everywhere since
      Saturday, lying in wait. She has said it to the cook, the postman and each of the nine willows. She came to
      breakfast and had to be shown where it was.

      "{name}," she says. "It is noted that you are down for the first tide of next term." She consults the sky, to be
      sure, with the look of someone about to have a second helping. "Good morning."
    asides:
      - if: flag.m_rota_drafted
        text: >
          Her blotter has been framed and hung in the Weigh Room, with your arithmetic on it.
      - if: flag.route_inquiry
        text: >
          Mrs Dunnage takes your trunk, looks at the place on your belt where the keys were, and after some thought
          tells you the time of day.
      - if: flag.route_tether
        text: >
          You offer Mrs Dunnage the token back. She says it is a return.
  - id: the_letter_of_the_law
    name: The Letter of the Law
    if: flag.m_handed_over
    text: >
      The school has never been so dry. The seep has stopped, the dining hall has been repainted, and the Alderman is
      back on his plinth with a new lock and a ward that faces both ways. People still pat him, but quickly, and some
      of them wipe their hands afterwards.

      The Commissioners have sent you a certificate. It says that you showed who and how beyond any doubt, and it is
      perfectly true. Mr Pell has gone through the whole proceedings three times looking for a mistake, and on
      Saturday night was seen going through them a fourth.

      There is a new nurse. He is very efficient and says "you". He has found three hundred blankets with name tapes
      on, and a barley sugar in each, and wants to know what they were for.

      The ferry has stopped. There was no announcement; Mrs Dunnage simply pulled it up on the other side and turned
      it over. So on Sunday everybody goes home the long way, sixteen miles round by the causeway in a hired cart. The
      road passes the end of Tether's one street. The ropes are out again along the shop fronts, and the washing and
      the old people are all leaning the same way in the wind.

      Outside the last cottage a woman in a plain coat is walking an old man up and down, with her arm through his and
      a flat iron in each of his pockets. She looks up at the cart, and runs an eye over you from habit.

      "We want a scarf on," she calls. Then the road bends.
    asides:
      - if: flag.m_until_midsummer
        text: >
          Nobody at the Commission has yet read the new terms to the end. They run out at midsummer, and Mr Pell has
          put a small, neat ring round the date.
      - if: flag.m_tied_boots
        text: >
          One old man lifts a boot an inch as you pass. It is still done up with your knot.
      - if: flag.m_proved_why
        text: >
          You knew why, too, and said so. It is in an appendix.
  - id: let_it_in
    name: Let It In
    if: flag.m_sluices_open
    text: >
      The tide now comes to Undersluice twice a day, by the front gate, and leaves by the garden. It has had the
      ground floor, the lower shelves and the Long Room, where the pencils have at last been washed away from the
      front. The marsh took the rest without a murmur and is said to be looking years younger.

      By Sunday the first stilts are in. Ms Banerjee has not slept and has never been so happy; she has a drawing of
      the whole school standing in the water like a heron, with no pumps in it anywhere. Patience and Spite are to be
      kept on as a hot water system. The shop, to the astonishment of its owner, floated off at ten past one on
      Saturday morning, and she is charging for the view.

      Nobody needs holding down. The Alderman is in use as a doorstop and is not very good at it. Across the channel
      they are keeping every ounce, and a party of old men has rowed over to drive piles, for the pleasure of jumping
      on them. They will take no pay. They just like it mentioned, now and then, how heavy they are.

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
          The form with the wrong name on it has reached the county town, and a dismissal is in the post. The nurse
          has written to the Commissioners to say whose name should have been on the form, and you have written too.
          It is a hard letter, and you have had to begin it four times.
      - if: flag.accused_tarbuck
        text: >
          As nothing is now missing that anybody wants, the case against the nurse has been allowed to get wet.
  - id: wrong_name
    name: The Wrong Name
    if: flag.accused_wrongly
    text: >
      Nobody drowned. People keep telling you that, in a particular voice.

      The school is moored in rows over the place where the yard was, and the staff room is a raft. On it is one chair
      that nobody sits in. The person you named bailed all Friday night with everyone else, and went on Saturday's
      first ferry, as ordered, with one suitcase. They stood in the stern the whole way, looking at what was left of
      the wall as though there might still be something they could do about it.

      Nurse Tarbuck has confessed to the Provost, to Mr Pell and to the Drainage Commission, in writing, daily. She
      took it, she says, for her father and for Tether, whose weight it was; she hid behind the door and left by a
      bracelet. The Commission has sent a printed card. It says that the matter was closed on the evidence of a pupil,
      and that it does not correspond about closed matters. Mr Pell thinks it can be reopened in about two years. He
      has started on the first sentence.

      She still does the rounds, by rowing boat. On Sunday she comes alongside your bed and takes your wrist, and you
      both sit there for fifteen seconds, looking at her two fingers.

      "I had ten weeks to speak up and you had one go," she says. "So we'll not be greedy about whose fault it is."
      She lets go and writes down the number. Then she takes a stamped envelope out of her apron, already addressed to
      a boarding house inland, and leaves it on your blanket with a pencil.

      It is a long journey home. By the junction you have got as far as Dear.
    asides:
      - if: flag.m_named_mudge
        text: >
          He left the mop. Every evening something grey and whiskered swims up and down between the beds, looking into
          each.
      - if: flag.m_named_crake
        text: >
          Dr Crake had done something, of course, and seemed almost grateful to be punished for something else. He
          left you his lens, with a note of its error.
      - if: flag.m_named_gannet
        text: >
          The Provost's deputy is signing things for her. Her last minute reads, "Nobody drowned," and is underlined
          three times.
      - if: flag.m_has_umbrella
        text: >
          You still have the umbrella.
  - id: beds_afloat
    name: Beds Afloat
    text: >
      The beds worked. It is the thing everybody keeps saying, with a kind of annoyance, after all those years of
      barking their shins on the rowlocks. Three hundred went out and three hundred were counted, along with the
      staff, the byre and a marrow.

      Of the wall there remains a row of stumps, with a gull on each. The school is under eleven feet of clear, cold
      water, and at slack tide you can look over the side of your pillow and see the yard, with the notices still up
      and an eel reading them. The top of the flood pole just shows. Dr Nakamura's line was exactly right, and she has
      been very low about it.

      Term ends as usual. The Provost gives the address from a wardrobe, and notes that the school has not so much
      closed as spread. Reports are delivered by boathook. Next term will be held in a disused biscuit factory on a
      hill, where, it is feared, the magic will not be the same and everyone will get dry coughs.

      The inquiry's papers went down with the dining hall, so the official finding is that the weight was mislaid.
      Somebody dived for the Alderman on Saturday and need not have bothered, as he had come up by himself and was
      bobbing about by the chimneys.

      On Sunday the fleet is towed to the railway, past Tether. The whole village has come down to the quay with soup
      and dry stockings, and they are very kind, and will not meet anybody's eye. It is blowing half a gale. You are
      some way past before you think what was odd about them, standing there so solidly in their carpet slippers.
    asides:
      - if: flag.knows_loan
        text: >
          You know what it was, of course. They have their own weight back. You had that in your notebook all along,
          and it is still there, somewhere under the yard.
      - if: flag.accused_tarbuck
        text: >
          The nurse rows over to tuck in your blanket. "We had the right end of it, you know," she says, and rows
          away.
      - if: not flag.investigating
        text: >
          You never did go and look at that room. People say it was quite interesting.

epilogues:
  - id: m_mrs_henderson_stays
    if: flag.knows_seal and not flag.m_seal_known and not flag.m_told_all and not flag.m_named_mudge
    priority: 2
    text: >
      Mrs Henderson remains unknown to the authorities. In spring she is joined by a small Mr Henderson, and you get a
      postcard with nothing on it but "Twenty-six pounds. Mother well."
  - id: m_mrs_henderson_listed
    if: flag.knows_seal and (flag.m_seal_known or flag.m_told_all)
    priority: 2
    text: >
      A man comes from the pier to collect one seal. He is shown five miles of culvert by a caretaker who cannot seem
      to remember the way, and goes home with a cold. Mudge does not speak to you until February.
  - id: m_mudge_remembers
    if: (flag.mudge_cleared or flag.m_stood_by_mudge) and not flag.m_named_mudge
    priority: 2
    text: >
      When you unpack at home there is a key in your boot, with a label: "Spare. Don't know what of." You have tried
      it in everything since.
  - id: m_crake_measures
    if: (flag.m_crake_will_speak or flag.m_fed_crake) and not flag.m_named_crake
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
    if: flag.m_spoke_of_tether and seen.m_grans_table and not flag.m_grans_leave
    priority: 2
    text: >
      You told what you saw in Tether without Tether's leave. Nothing happens, as Mrs Dunnage said it would not. At
      Christmas a parcel comes with one half of an oak table leg in it, and no note.
  - id: m_promise_kept
    if: seen.m_grans_table and (flag.m_grans_leave or not flag.m_spoke_of_tether) and not flag.m_handed_over
    priority: 2
    text: >
      In Tether you are known as the Eggs, and there is a cup kept for you on Gran Dunnage's dresser. It is the one
      with no handle, but it is kept.
  - id: m_clerk_discharged
    if: flag.route_inquiry
    priority: 2
    text: >
      Mr Pell releases you from your oath and writes you a reference. It reads, in full, "{name} noticed things." He
      has been over it a great many times and believes it may be the one.
  - id: m_nurses_parcel
    if: flag.m_nurse_talked
    priority: 2
    text: >
      In January you really do get a cough. A tin arrives by return of post, though you had told nobody, with a label
      in a round hand: "Only horehound. We may take them standing up."
  - id: m_ottery_shoes
    if: flag.m_ottery_waits and not flag.m_handed_over
    priority: 2
    text: >
      Mrs Ottery's thirty kilos reach her in the end, last of all, by way of a gull, a mudbank and a good deal of
      correspondence. She wears the shoes to the post office and back, and they pinch, and she tells everybody.
  - id: m_night_of_the_tide
    if: flag.m_held_breach or flag.m_led_fleet
    priority: 2
    text: >
      Next year's Drips are told about the night of the tide by people who were behind you at the time. In their
      version you are six feet tall and say something short. Sergeant Drubb, asked if it is true, says "One: near
      enough."
  - id: m_wrong_and_said_so
    if: flag.m_took_it_back
    priority: 2
    text: >
      Mr Pell uses your withdrawn accusation in class, with the names changed, as the only example he has ever met of
      a correction made in time.

missed:
  - id: m_never_looked
    if: not clue.blue_grains
    text: >
      There was something on the Weigh Room floor all term, just behind the plinth, where nobody sweeps.
  - id: m_never_held
    if: clue.blue_grains and not clue.fifteen_taps
    text: >
      Everybody looked at the Alderman. He was waiting for someone to pick him up.
  - id: m_never_woke_barnaby
    if: flag.investigating and not clue.one_ring
    text: >
      The best witness in the school was lying down at the time, and would have told anyone who let him finish.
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
  - id: m_other_side_ferry
    if: flag.route_inquiry
    text: >
      Without the keys, you might have crossed the channel as eggs and seen a cough sweet break a table.
  - id: m_other_side_keys
    if: flag.route_tether
    text: >
      Mr Pell's clerk would have had the key to a certain shallow drawer, and a very awkward oath.
  - id: m_neither_side
    if: flag.investigating and not flag.route_inquiry and not flag.route_tether
    text: >
      In week seven two people each offered you a way further in. Either would have done.
  - id: m_four_friends
    if: flag.m_proved_who and not flag.m_rota
    text: >
      With who, how and why all proved, and four friends to stand up, there was a motion that would have got two more
      words out of the Provost.
