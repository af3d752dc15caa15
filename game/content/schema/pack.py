"""The sections of a pack file, and the campaign that packs add up to."""

from msgspec import Struct, field

from game.content.schema.ambitions import Ambition
from game.content.schema.casebook import Clue, Passage, PlacedSecret, Question, Reply
from game.content.schema.definitions import Element, Skill, Status
from game.content.schema.magic import Component, Craft, Entry, Familiar, Item, Recipe, Spell, Subject, Tag, Trait
from game.content.schema.people import Character, Creature, Deed, Sheet, Temperament
from game.content.schema.projects import Project
from game.content.schema.school import (
    Course,
    Ending,
    Epilogue,
    Flourish,
    Headline,
    Map,
    Minds,
    Note,
    Pastime,
    Place,
    Setting,
    Thing,
    Thread,
    Topic,
    Twist,
    Upheaval,
    Weather,
)
from game.content.schema.scripts import Encounter, Exam, Lesson, Scene
from game.content.schema.talk import Lines, Lore, Moment, Talk
from game.content.schema.values import Counter, Draw, RollTable
from game.content.schema.words import Cue, Phrase, StockVerb, Synonyms, WordList
from game.rules.tables import Tables


class Content(Struct, kw_only=True):
    """Every pack in play, merged. A file lists each section's entries; here they are keyed by id."""

    campaign: Setting = field(default_factory=Setting)
    rules: Tables = field(default_factory=Tables)
    minds: Minds = field(default_factory=Minds)
    ambitions: dict[str, Ambition] = {}
    characters: dict[str, Character] = {}
    clues: dict[str, Clue] = {}
    components: dict[str, Component] = {}
    counters: dict[str, Counter] = {}
    courses: dict[str, Course] = {}
    crafts: dict[str, Craft] = {}
    creatures: dict[str, Creature] = {}
    cues: dict[str, Cue] = {}
    deeds: dict[str, Deed] = {}
    draws: dict[str, Draw] = {}
    elements: dict[str, Element] = {}
    encounters: dict[str, Encounter] = {}
    endings: dict[str, Ending] = {}
    epilogues: dict[str, Epilogue] = {}
    exams: dict[str, Exam] = {}
    familiars: dict[str, Familiar] = {}
    fears: dict[str, Entry] = {}
    flourishes: dict[str, Flourish] = {}
    headlines: dict[str, Headline] = {}
    items: dict[str, Item] = {}
    lessons: dict[str, Lesson] = {}
    lore: dict[str, Lore] = {}
    maps: dict[str, Map] = {}
    missed: dict[str, Note] = {}
    moments: dict[str, Moment] = {}
    passages: dict[str, Passage] = {}
    pastimes: dict[str, Pastime] = {}
    phrases: dict[str, Phrase] = {}
    places: dict[str, Place] = {}
    projects: dict[str, Project] = {}
    questions: dict[str, Question] = {}
    recipes: dict[str, Recipe] = {}
    replies: dict[str, Reply] = {}
    scenes: dict[str, Scene] = {}
    skills: dict[str, Skill] = {}
    secrets: dict[str, PlacedSecret] = {}
    spells: dict[str, Spell] = {}
    statuses: dict[str, Status] = {}
    students: dict[str, Sheet] = {}
    subjects: dict[str, Subject] = {}
    tables: dict[str, RollTable] = {}
    tags: dict[str, Tag] = {}
    talks: dict[str, Talk] = {}
    temperaments: dict[str, Temperament] = {}
    thesaurus: dict[str, Synonyms] = {}
    things: dict[str, Thing] = {}
    threads: dict[str, Thread] = {}
    tips: dict[str, Note] = {}
    topics: dict[str, Topic] = {}
    traits: dict[str, Trait] = {}
    twists: dict[str, Twist] = {}
    upheavals: dict[str, Upheaval] = {}
    verbs: dict[str, StockVerb] = {}
    voices: dict[str, Lines] = {}
    weathers: dict[str, Weather] = {}
    word_lists: dict[str, WordList] = {}


SETTINGS = ("campaign", "rules", "minds")
SECTIONS = tuple(name for name in Content.__struct_fields__ if name not in SETTINGS)
