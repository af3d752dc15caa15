maps:
  - id: duelling_ground
    name: the dry dock
    text: Raked sand, four keel blocks and the drain down the middle.
    hazard: a loose ward-stone
    grid: |
      #############
      #@....^....e#
      #@..o...o..e#
      >.....~.....#
      #@..o.~.o..e#
      #@...._....e#
      #############
  - id: yard
    name: the Yard
    text: Open cobbles round the flood pole, with puddles of unknown depth.
    hazard: a toppling stack of buckets
    grid: |
      ######>######
      #@@....~~*oo#
      #@.....~..^e#
      #@..o......e#
      >.....#....e#
      #..~~...*o..#
      #*~~~.._....#
      #############
  - id: culverts
    name: the culvert junction
    text: Two ledges and the channel between them, broken by brick piers.
    hazard: a fall of lime spikes
    grid: |
      ##############
      >@@..#*.^..e.#
      #@@.....o..ee#
      #~~~~~_~~~~~e#
      #*.o....~~..*#
      ###...#....###
      ##############
  - id: tide_tower
    name: the top of the Tide Tower
    text: A round roof with the stairwell in the middle of it.
    hazard: the swinging weathervane
    grid: |
      ###########
      ###.*..e###
      ##.^...e.##
      #..o._..e.#
      #...___...#
      #.@.._.o..#
      ##@@...~.##
      ###@.>..###
      ###########
  - id: willow_ring
    name: the Willow Ring
    text: Eight trunks close together and one standing off.
    hazard: a lashing bough
    grid: |
      #############
      #...#.*.#..e#
      #@#.......#e#
      #@...~o~...e#
      >@...~~~..^e#
      #@#..*....#.#
      #...#.^_#...#
      #~~........##
      #############
  - id: drowned_chapel
    name: the nave
    text: Pew backs stand out of the water on each side of the aisle.
    hazard: a falling organ pipe
    grid: |
      ##############
      #~~o~o~o*~.^.#
      #@.o.o.o...e.#
      >@@........ee#
      #@.o.o.o...e_#
      #~~o~o~o*~...#
      ##############
  - id: mudflats
    name: the flats
    text: A creek winds between you and the ribs of the wreck.
    hazard: sucking mud
    grid: |
      ##############
      >@...~~...o.e#
      #@..^.~~..o..#
      #@.....~...e.#
      #@.^...~~.^.e#
      #......._~..e#
      #..o...*~~.o.#
      ##############
  - id: drying_loft
    name: the Drying Loft
    text: Armchairs, a chimney breast and a trapdoor that somebody has left open.
    hazard: the hot stove
    grid: |
      ###########
      #@@.o..~.e#
      #@...#^.oe#
      #@...#...e#
      >.._.....e#
      ###########
  - id: pump_house
    name: the engine floor
    text: A gangway runs between Patience and Spite, past the flywheel pit.
    hazard: a jet of steam
    grid: |
      #############
      #@...###*...#
      #@.o.###^..e#
      >@........oe#
      #@..^._....e#
      #...###_.~.e#
      #*o.###..~~.#
      #.......*...#
      #############
  - id: garden
    name: the Garden
    text: Moored beds, with water between and the compost heap at the far end.
    hazard: an upturned rake
    grid: |
      #############
      #@..o~~~~..e#
      #@....^....e#
      >@..oo~oo...#
      #@........e.#
      #.._oo~oo.e##
      #......^..###
      #############
  - id: library
    name: the stacks
    text: Narrow bays, with a reading table across the middle.
    hazard: an avalanche of sermons
    grid: |
      ############
      #@.#..#.^.e#
      #@.#..#.#..#
      >@.......e.#
      #@..ooo...e#
      #..#...~#.e#
      #..#^._~#..#
      ############
  - id: reedbeds
    name: a clearing in the reeds
    text: Tussocks and black pools. None of it was here yesterday.
    hazard: a burp of marsh gas
    grid: |
      #############
      ##..~~#..e.##
      #@..o~...~e.#
      #@.....^.~..#
      >@.#~~..o..e#
      #@..~_~...#e#
      ##......~..##
      #############
  - id: salt_store
    name: the Salt Store
    text: Sacks to hide behind, a chute in the floor and one shameful puddle.
    hazard: a sliding heap of salt
    grid: |
      ##########
      #.oo.^.ee#
      #......e.#
      #@.o_o..e#
      #@...o.^.#
      #@@~...oo#
      ##>#######
  - id: sea_wall
    name: the top of the wall
    text: A cart's width of stone, with the sea coming over one edge and a crack across the rest.
    hazard: a breaking wave
    grid: |
      ##############
      #~~^~~~~^~~ee#
      #@..o.._...~e#
      >@@...._.o..e#
      #@..o........#
      ##############
  - id: kitchen
    name: the Kitchen
    text: One long table, and crocks of July all round the walls.
    hazard: an uncovered crock
    grid: |
      ###########
      #^..~~..e^#
      #@......e.#
      >@.oooo..e#
      #@.......e#
      #@.._..^..#
      ###########
  - id: ferry_stage
    name: the Ferry Stage
    text: Planks, missing planks and the channel on both sides.
    hazard: a swinging cargo hook
    grid: |
      #############
      #@.~~~~~~~~~#
      #@..._..o.ee#
      >@.o...^_..e#
      #@...._....e#
      #..~~~~~~~~~#
      #############
