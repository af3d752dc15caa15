# Questions that a newcomer asks about Undersluice.
phrases:
  - id: high_tide
    typed: [when is (the) (next) high/low tide, what time is high/low tide, is the tide in/out, when does the tide X]
    text: Twice a day, and well over your head. The gauges in the Tide Tower keep track of it.
  - {id: the_plank, during: [free], typed: [walk the plank], text: It is six feet long and four inches up. You make it to the other side.}
  - {id: the_eel, during: [free], typed: [eat/have/try (the/some/my/an) eel/eels (pie)], means: [eat]}
  - id: joining_the_club
    typed: [how do/can i join (the) duelling/dueling/duel club, how to join (the) duelling/dueling/duel club]
    text: >
      Its meetings go up on the notice board, and so into your `journal`. When one is on, `join` it. Meanwhile you can
      `challenge` a classmate.

# What everybody at Undersluice knows, whoever is asked.
cues:
  - {id: lore_shop, first: true, asked: [who runs/owns/keeps/works shop], text: "Dot Sixsmith, who came over the wall with it."}
  - {id: lore_first_law, asked: [first_law/laws_of_magic/law_of_magic/rules_of_magic], text: "Magic only moves things. Whatever you get comes from somewhere, and somewhere will notice. The other laws come up in class."}
  - {id: lore_rules, asked: [school_rules/the_rules_here/allowed/forbidden], text: "Go to your classes, be in the dormitory at night, and put it back. Three demerits are a detention."}
  - {id: lore_my_crop, first: true, words: [look/check/examine/inspect/see my_marrow/my_turnips/my_rhubarb/my_nettles/my_horehound], asked: [how/hows my_marrow/my_turnips/my_rhubarb/my_nettles/my_horehound, how/hows are/is/doing/coming the_turnips/the_rhubarb/the_marrow/the_nettles, how_long/how_many marrow/turnips/rhubarb/nettles/horehound take/get], means: [crops]}
  - {id: lore_books, first: true, asked: [any/there/find book/books on/about/secret/forbidden/magic/good/spell/rare, restricted/forbidden section/books, oldest/rarest/best book, where spellbooks/spell_books, worth reading], words: [look/search/find spellbook/spellbooks], during: [free], text: "The Library has a book on everything, most of them damp. `examine` or `search` its card catalogue and its bottom shelf for the odd ones, or `ask` Librarian Ives. For reading that counts, `study` a course."}
  - {id: lore_animals, first: true, asked: [what/any/keep/raise/buy/there animals/chickens/cows/livestock/sheep/horses], during: [free], text: "The school's beasts live in the Byre, next to the Garden, and are nobody's to keep. Your own share of the animal kingdom is {familiar}, who would like some `care`."}
  - {id: lore_fishing, first: true, asked: [where/can/there/how/any fish/fishing, go/buy/get fishing/rod where/can/how/anywhere], words: [go_fishing/^fish$], during: [free], text: "There are no rods, but a bit of line will do: `do dangle a line`, at the Ferry Stage, takes a block. You can also `forage` along the shore."}
  - {id: lore_mining, first: true, asked: [a_mine/mines/mining/the_mine/ore/quarry], during: [free], text: "Dig here and you get a well. Stone and iron are found by `forage`, and `where ingredients` says where."}
  - {id: lore_market, first: true, asked: [market/town when/day/there/where, other/another/more shops], during: [free], text: "There is only the Shop, which is open every day. The nearest town is Tether, across the channel, and you need a note."}
  - {id: lore_other_school, asked: [harry_potter/hogwarts/quidditch], text: "That is some other school, and a good deal drier."}
  - {id: lore_bribe, first: true, words: [leave/put/give/offer/place/make bribe/offering/ledge, bribe alderman, leave/put/give/offer/place penny/ITEM ledge/alderman], during: [free], text: "The ledge in the Weigh Room is full of bribes, and the Alderman has never been known to get anybody through a paper. You keep yours."}
  - {id: lore_crossing, first: true, words: [go/get/cross/row/sail/swim/visit/travel tether/mainland, take/ride/catch/board/get_on ferry], asked: [go/get/cross/visit tether/mainland], during: [free], text: "Mrs Dunnage rows the ferry, and takes no pupil without a note. She knows all the teachers' writing."}
  - {id: lore_weighing, first: true, words: [weigh myself/me, get weighed, get/read my_fortune], during: [free], means: [examine weighing machine]}
  - {id: lore_eel, first: true, words: [try/taste/sample eel], during: [free], text: "It tastes of eel. So, a little, does the spoon. At mealtimes, `eat` gets you a plateful."}
  - {id: lore_diet, first: true, asked: [vegetarian/vegan/gluten/allergic/allergies, besides/except/other_than/not eel], during: [free], text: "There is porridge, and there is whatever came with the eel. Mr Bolo takes complaints on the spike in the Kitchen."}
  - {id: lore_salt, first: true, words: [pass/ask_for the_salt], during: [free], text: "At table nobody asks. You lean back with the others, and wait for it to slide past."}
  - {id: lore_the_k, first: true, words: [put/return/replace/fix the_k], during: [free], text: "You have not got it. Whoever has it promised it back by Tuesday, and did not say which."}
  - {id: lore_neighbours, first: true, asked: [who/whos sleeps/sleeping/bed next/beside/near/other], during: [free], means: [who], lead: "Your whole year sleeps in the one Dormitory, in two rows."}
  - {id: lore_loans, first: true, words: [return/check_out/borrow/renew/take_out a_book/books/library_book], during: [free], text: "Librarian Ives is still waiting for one that went out forty years ago, and would rather that the rest stayed in the Library. To read one, `study` a course."}
  - {id: lore_houses, first: true, asked: [house_points/house_cup], text: "There are no houses, and so no house points. It was tried, and one of them sank."}
  - {id: lore_byre, first: true, words: [visit/see/go_to the_animals/the_cows], during: [free], means: [go byre]}
  - {id: lore_towel, words: [towel], text: "It won't help."}
  - {id: lore_broom, words: [broom/broomstick/quidditch/hogwarts], text: "That is some other school. Brooms here are for the water."}
  - {id: said_whodunnit, first: true, said: [who did_it/done_it/stole/took/robbed/suspect/thief/culprit], means: [ask WHO about the theft], sure: true, text: "{who} has not heard of anything going missing, apart from the K."}
  - {id: said_that_night, first: true, said: [where was/were night/midnight/tuesday, see/saw/seen/hear/heard/notice anything/anyone/anybody, what saw/heard$/see$/hear$], means: [ask WHO about that night], sure: true, text: "{who} has noticed nothing out of the ordinary, for here."}
  - {id: said_took_it, said: [you/he/she/they take/took weight/alderman], text: "{who} says certainly not, as anybody would. It will take more than asking."}

# What newcomers call the courses
thesaurus:
  - {id: botany, near: plant flower garden}
  - {id: zoology, near: animal}
  - {id: alchemy, near: potion brew}
  - {id: artificery, near: machine gadget invention}
  - {id: divination, near: future fortune}
  - {id: druidism, near: weather nature}
  - {id: transfiguration, near: shapeshifting transform}
