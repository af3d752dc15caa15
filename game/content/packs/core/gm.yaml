# What the stand-in GM says when a scene has not said it. Every campaign shares this, so it names no place or person.
traits:
  - id: gm_scorched_fingers
    name: Scorched Fingers
    kind: hurt
    days: 3
    difficulty: 18
    attributes: {dexterity: -2}
    text: You are holding everything, including your pen, with your knuckles.
  - id: gm_ringing_ears
    name: Ringing Ears
    kind: hurt
    days: 3
    difficulty: 20
    rolls: {lesson: -1}
    text: A steady note, a little under B flat, with the teacher somewhere behind it.
  - id: gm_wrenched_wand_arm
    name: Wrenched Wand Arm
    kind: hurt
    days: 14
    difficulty: 25
    attributes: {strength: -2}
    rolls: {cast: -1}
    text: It will point at anything you like, so long as it is on the floor.
  - id: gm_window_breaker
    name: Window-Breaker
    kind: hurt
    days: 14
    difficulty: 30
    rolls: {diplomacy: -2}
    text: People hear you out while edging between you and the glass.
  - id: gm_back_to_front
    name: Back to Front
    kind: hurt
    days: 14
    difficulty: 30
    rolls: {flight: -1, dexterity: -1}
    text: Left and right have been put back in the wrong order. You set off for most things by turning away from them.

twists:
  - id: gm_left_over
    band: flawless
    text: The spell does its job on half of what you gave it. The other half comes back up your arm, still warm.
    essence: 1
  - id: gm_seen_by_staff
    band: flawless
    text: Word of this reaches a teacher, who has it described twice and then writes your name down in the good notebook.
    points: 1
  - id: gm_talked_about
    band: flawless
    text: You could not do it again if you were paid. Fortunately it looked as though you do it all the time.
    deed: triumph
  - id: gm_coins_shaken_loose
    band: impressive
    text: Two coins drop out of the lining of your coat, where you had given them up for spent.
    money: 2
  - id: gm_second_wind
    band: impressive
    text: A little of it stays behind in you, like the warmth in a teapot, and goes round seeing to your bruises.
    hp: 3
  - id: gm_taller
    band: impressive
    text: You felt it go exactly where you sent it. For the next hour you would cheerfully argue with a bull.
    status: bravery
  - id: gm_wand_kicks
    band: bad
    text: Your wand kicks on the way down and catches you under the chin. You bite a word in half.
    hp: -2
  - id: gm_condensation
    band: bad
    text: The unused magic condenses a foot above your head, hangs there long enough for you to look up, and falls.
    status: wet
  - id: gm_hole_in_pocket
    band: bad
    text: A stray spark leaves by way of your pocket. It makes a neat round hole, the size of your smallest coin.
    money: -1
  - id: gm_wrong_end
    band: severe
    text: Much of the spell comes out of the end you are holding. Your fingers go white, then pink, then shiny.
    hp: -2
    trait: gm_scorched_fingers
  - id: gm_thunderclap
    band: severe
    text: A moment later comes the bang, all of it inside your head. The world carries on with the sound turned down.
    trait: gm_ringing_ears
  - id: gm_smoke_signal
    band: severe
    text: Orange smoke pours from your cuffs and follows you about, so that there is no question of whose spell it was.
    hp: -1
    deed: blunder
  - id: gm_full_circle
    band: catastrophic
    text: The spell sets off without letting go of your arm. You accompany it for about four yards, mostly on your side.
    hp: -4
    trait: gm_wrenched_wand_arm
  - id: gm_bill_for_damage
    band: catastrophic
    text: Some way off, a window falls out of its frame. The bill finds you before your hair has lain down again.
    money: -3
    trait: gm_window_breaker
    deed: blunder
  - id: gm_inside_out
    band: catastrophic
    text: Everything goes white. When it comes back you are sitting down, facing the other way, with your shoes on the wrong feet.
    hp: -5
    status: fear
    trait: gm_back_to_front

flourishes:
  - id: gm_return_it
    result: riposte
    label: Send it straight back
    text: You catch the attack on your wand, turn your wrist, and let {who} find out what it was like.
  - id: gm_leave_a_foot
    result: riposte
    label: Step aside and leave a foot
    text: Most of you gets out of the way. {who} meets the remainder at speed, and the ground shortly afterwards.
  - id: gm_take_a_bow
    result: riposte
    label: Duck, and make it a bow
    text: The attack passes over your bow. You straighten up hard into {who}, then bow again to either side.
    deed: show_off
  - id: gm_drop_flat
    result: miss
    label: Drop flat
    text: You lie down faster than you have ever got up. {who} does serious harm to the place where you were.
  - id: gm_give_it_the_coat
    result: miss
    label: Let your coat take it
    text: You swing your coat out wide. {who} goes for the larger target and comes away with a button.
  - id: gm_stand_still
    result: miss
    label: Stand perfectly still
    text: >
      {who} has allowed for your dodging. You fail to dodge, and it goes by on the left.
  - id: gm_roll_with_it
    result: graze
    label: Roll with it
    text: You go the way you are sent, all the way round, and come up facing {who} with most of your feet under you.
  - id: gm_bag_first
    result: graze
    label: Get your bag in the way
    text: It lands on your homework, which has never been so useful. You take two steps back that you had not planned.
  - id: gm_pretend_to_yawn
    result: graze
    label: Make out that you never felt it
    text: You ask {who} whether it has started yet. It would sound better if you were not hopping.
    deed: show_off
  - id: gm_cover_up
    result: hurt
    label: Cover your head
    text: You get both arms up in good time. {who} thanks you for clearing the way to your ribs.
  - id: gm_give_ground
    result: hurt
    label: Give ground
    text: You go back three quick steps, and there was only room for two. {who} arrives while you are finding that out.
  - id: gm_stay_on_your_feet
    result: hurt
    label: Stay on your feet, whatever it costs
    text: It hurts right down to the heels. Your knees begin to go and you stop them. {who} had expected that to be the end.
  - id: gm_go_low
    result: hit
    label: Look high and strike low
    text: You stare at a spot just above {who} until it becomes interesting, then go in underneath.
  - id: gm_by_the_book
    result: hit
    label: Do it by the book
    text: Feet apart, elbow in, breathe out. It lands on {who} just as it does in the diagram.
  - id: gm_with_a_yell
    result: hit
    label: Go in yelling
    text: You had a battle cry prepared, but what comes out is your home address. {who} flinches right into the blow.
  - id: gm_name_the_spot
    result: hit
    label: Announce where it will land
    text: You say "left shoulder". {who} is much too clever to believe that, and covers the right.
    deed: show_off
  - id: gm_everything_you_have
    result: grave
    label: Put everything into it
    text: It starts in your heels. {who} travels backwards for some distance and stops only because there is something in the way.
  - id: gm_one_clean_touch
    result: grave
    label: Wait for the opening
    text: You let two chances go and take the third. For a moment nothing happens, and then {who} folds up in stages.
  - id: gm_rub_it_in
    result: grave
    label: Make it humiliating
    text: You spin {who} round twice, finish the job from behind, and do an impression of the noise.
    deed: cruel

headlines:
  - {id: gm_top_again, about: top, text: "{actor} HEADS THE YEAR. Asked for the secret, our leader said 'reading', and would not be pressed for a better one."}
  - {id: gm_top_chair, about: top, text: "ALL BEHIND {actor}. The seat next to the top of the class is now changing hands at two puddings a lesson."}
  - {id: gm_top_view, about: top, text: "{actor} IN FIRST PLACE. Several people in lower places wish it known that they have not been trying."}
  - {id: gm_top_ladder, about: top, text: "{actor} LEADS THE FIELD. The field, reached for comment, said that it had had a cold."}
  - {id: gm_top_pencil, about: top, text: "TOP MARKS FOR {actor}. A pencil said to have been chewed by the leader is on show at a penny a look."}
  - {id: gm_top_parents, about: top, text: "NOBODY ABOVE {actor}. Parents are asked to stop mentioning this in letters to other people."}
  - {id: gm_top_list, about: top, text: "{actor} COMES FIRST. A proposal to read the list from the bottom for a change was defeated by one vote."}
  - {id: gm_top_margin, about: top, text: "IT IS {actor}. We sent a reporter to copy down the winning methods, and the reporter has been spoken to about copying."}
  - {id: gm_climber_up, about: climber, text: "{actor} RISES TO NUMBER {number}. Staff have added the marks up again and got the same answer."}
  - {id: gm_climber_draught, about: climber, text: "WATCH OUT FOR {actor}. Those overtaken on the way to number {number} report hearing pages turn, then nothing."}
  - {id: gm_climber_home, about: climber, text: "GOOD WEEK FOR {actor}. A letter home mentioning place number {number} is understood to go on to the subject of pocket money."}
  - {id: gm_climber_air, about: climber, text: "{actor} ON THE WAY UP. The air at number {number} is described as thin but bracing."}
  - {id: gm_climber_book, about: climber, text: "SHARP RISE FOR {actor}. The leap to number {number} is put down to finding that the textbook has a second half."}
  - {id: gm_climber_odds, about: climber, text: "{actor} UPSETS THE ODDS. Our tipster, who said number {number} was out of the question, has eaten the hat as agreed."}
  - {id: gm_climber_name, about: climber, text: "STAFF NOTICE {actor}. Since the move to number {number}, two teachers have asked whether this is a new pupil."}
  - {id: gm_climber_room, about: climber, text: "MAKE ROOM FOR {actor}. The previous occupant of place number {number} left in such a hurry that the seat was still warm."}
  - {id: gm_feud_salt, about: feud, text: "{actor} AND {target} NOT SPEAKING. Both have spoken to this paper about it for over an hour."}
  - {id: gm_feud_chalk, about: feud, text: "IT IS WAR. {actor} and {target} have chalked a line down a shared desk and are now disputing who owns the chalk."}
  - {id: gm_feud_seating, about: feud, text: "FROST BETWEEN {actor} AND {target}. Readers who usually sit in the middle are advised to bring a hat."}
  - {id: gm_feud_post, about: feud, text: "RELATIONS BROKEN OFF. Remarks between {actor} and {target} now go by way of a third party, who would like to eat lunch."}
  - {id: gm_feud_loans, about: feud, text: "{actor} FALLS OUT WITH {target}. All borrowed articles have been returned, several of them through the air."}
  - {id: gm_feud_door, about: feud, text: "CORRIDOR BLOCKED. {actor} and {target} met in a doorway three days ago and neither was prepared to have seen the other."}
  - {id: gm_feud_sides, about: feud, text: "{actor} AGAINST {target}. This paper takes no side, and has told each of them privately that it agrees."}
  - {id: gm_feud_polite, about: feud, text: "ALARM AT GOOD MANNERS. {actor} and {target} have begun saying 'after you' in a way that empties the room."}
  - {id: gm_peace_hands, about: peace, text: "{actor} AND {target} SHAKE HANDS. Each was afterwards seen counting fingers, but the totals were satisfactory."}
  - {id: gm_peace_cause, about: peace, text: "FEUD ENDS. {actor} and {target} compared notes on how it began and found they had been having different quarrels."}
  - {id: gm_peace_refund, about: peace, text: "PEACE BREAKS OUT. Anyone who took sides between {actor} and {target} may now put them back."}
  - {id: gm_peace_bun, about: peace, text: "{actor} AND {target} MAKE IT UP. Under the treaty one cuts the bun and the other chooses."}
  - {id: gm_peace_column, about: peace, text: "HOSTILITIES CEASE. {actor} and {target} are on speaking terms, with no thought for those of us who had a column to fill."}
  - {id: gm_friends_joke, about: friends, text: "{actor} AND {target} THICK AS THIEVES. They have a joke about a spoon, and it has been explained to us without result."}
  - {id: gm_friends_seat, about: friends, text: "SEAT SAVED. {actor} held a place for {target} for twenty minutes, against older and heavier applicants."}
  - {id: gm_friends_scarf, about: friends, text: "NEW ALLIANCE. {actor} and {target} no longer know which of them the green scarf belongs to."}
  - {id: gm_friends_register, about: friends, text: "{actor} AND {target} INSEPARABLE. A teacher who tried it reports that they grew back together by break."}
  - {id: gm_friends_crusts, about: friends, text: "PACT SIGNED AT LUNCH. {actor} will eat the crusts, {target} will eat the middles, and nothing is to be wasted."}
  - {id: gm_friends_knock, about: friends, text: "SECRET KNOCK AGREED. It takes {actor} and {target} four minutes, and everyone on the corridor can now do it."}
  - {id: gm_friends_cold, about: friends, text: "{actor} TAKES UP WITH {target}. They already have the same cold."}
  - {id: gm_friends_mistake, about: friends, text: "GREAT MINDS AGREE. {actor} and {target} have handed in the same wrong answer without even having to copy."}
  - {id: gm_duel_wind, about: duel, text: "{actor} BEATS {target}. The loser blames the light, the footing and a late lunch, in that order."}
  - {id: gm_duel_sneeze, about: duel, text: "{target} FALLS TO {actor}. Our correspondent, who sneezed, is told it was very fine."}
  - {id: gm_duel_shoe, about: duel, text: "VICTORY FOR {actor}. Whoever caught the left shoe of {target} is asked to hand it in."}
  - {id: gm_duel_speech, about: duel, text: "{actor} TOO QUICK FOR {target}. The bout was over some time before the loser's opening remarks."}
  - {id: gm_duel_moral, about: duel, text: "{actor} TAKES THE BOUT. {target} claims a moral victory, and hopes to be able to sit down by the end of the week."}
  - {id: gm_duel_sketch, about: duel, text: "{target} FLOORED. Our artist's picture of the winning stroke by {actor} is not a smudge, whatever readers may think."}
  - {id: gm_duel_crowd, about: duel, text: "WANDS OUT. {actor} defeated {target} before a crowd of six, of whom forty have since given us their account."}
  - {id: gm_duel_plan, about: duel, text: "{actor} OUTLASTS {target}. The loser's plan, which we have seen, depended on the winner standing somewhere else."}
  - {id: gm_spells_count, about: spells, text: "SPELL COUNT REACHES {number}. {actor} has been asked by neighbours to stop practising them in bed."}
  - {id: gm_spells_door, about: spells, text: "{actor} KNOWS {number} SPELLS. None of them, witnesses say, was any help with a door marked PULL."}
  - {id: gm_spells_wand, about: spells, text: "WAND WARM TO THE TOUCH. With {number} learned so far, {actor} leads the year in things that can go off."}
  - {id: gm_spells_sneeze, about: spells, text: "STAND CLEAR OF {actor}. With {number} spells now on board, nobody can say what a sneeze would do."}
  - {id: gm_spells_hand, about: spells, text: "{number} SPELLS FOR {actor}. Asked to show us a favourite, the record holder obliged, and we hope to have the desk down soon."}
  - {id: gm_truant_sought, about: truant, text: "HAVE YOU SEEN {actor}? With absences standing at {number}, staff would be grateful for a description."}
  - {id: gm_truant_desk, about: truant, text: "DESK LET TO SPIDER. {actor}, whose missed lessons number {number}, is not expected to contest the tenancy."}
  - {id: gm_truant_comment, about: truant, text: "ABSENCES REACH {number}. We had arranged an interview with {actor}, and waited for some time."}
  - {id: gm_truant_note, about: truant, text: "{actor} AWAY AGAIN. Absence number {number} was explained in a note signed 'My Mother'."}
  - {id: gm_truant_coat, about: truant, text: "COAT PRAISED FOR ATTENTION. It has been left on a chair by {actor}, whose own absences come to {number}."}
  - {id: gm_deed_sources, about: deed, text: "IT IS ALL OVER THE SCHOOL. Three sources, two of them awake at the time, confirm that {deed}."}
  - {id: gm_deed_confidence, about: deed, text: "TOLD IN CONFIDENCE. We have promised to let it go no further than our readers that {deed}."}
  - {id: gm_deed_record, about: deed, text: "FOR THE RECORD. The version with the horse is untrue, and all that really happened is that {deed}."}
  - {id: gm_deed_press, about: deed, text: "STOP PRESS. We have held over the second part of 'Know Your Moss' in order to report that {deed}."}
  - {id: gm_deed_letters, about: deed, text: "READERS WRITE. Eleven letters this week point out that {deed}, and nine are in the same handwriting."}
  - {id: gm_deed_witness, about: deed, text: "WITNESS COMES FORWARD. A pupil who was behind a curtain for unrelated reasons states that {deed}."}
  - {id: gm_deed_staff, about: deed, text: "STAFF LAST TO KNOW. As a service to any teacher who has confiscated this copy, we repeat that {deed}."}
  - {id: gm_deed_rumour, about: deed, text: "RUMOUR PROVES TRUE. Nobody is more surprised than this paper to find that {deed}."}
  - {id: gm_filler_lost, about: filler, text: "LOST PROPERTY BOX LOST. Anyone finding it should put it in itself."}
  - {id: gm_filler_clock, about: filler, text: "CLOCK CLEARED. An investigation has found that the last lesson of the week is the same length as the others."}
  - {id: gm_filler_crossword, about: filler, text: "APOLOGY. Last week's crossword was printed with the clues to a different crossword, and we congratulate the reader who finished it."}
