"""Random edits to a pack that fit the schema, with a leaning toward the ends of every range."""

from msgspec import inspect as mi

from game.content.schema.pack import SETTINGS, Content

KINDS = {each.name: each.type for each in mi.type_info(Content).fields}
WRITTEN = {
    "id": ["start", "left", "right"],
    "flag": ["a", "b"],
    "name": ["Odd", "The Odd One", "x", "?!", "3", "Zoë's", "{name}'s own"],
    "prose": ["Odd.", "{name} and {who} look at {teacher}.", "…", " "],
    "line": ["{actor} saw {target}", "It was {thing}, {when}.", " "],
    "check": ["luck 0", "luck easy", "will very hard", "herbalism 999", "smart 0", "smart 9", "grit dc 99"],
    "scope": ["impossible building lasting", "subtle self"],
    "weeks": ["1", "1-2", "9"],
    "meeting": ["monday morning", "monday lunch", "sunday evening"],
    "pronouns": ["she", "xe/xem/xyr"],
    "grid": ["@e", "@#\n.e", "@_e\n...", "@@@eee\n>~^o.."],
    "blocks": [["morning", "night"], ["lunch", "morning", "evening", "night"]],
    "condition": [
        "flag.a", "not flag.b", "flag.a >= 2", "week > 1", "money > 99", "hp < 5", "friends or rivals", "can.light",
        "standing == 1", "average > 0", "cared", "here.pim", "grade.charms > 1", "luck > 9", "who == pim",
    ],
}  # fmt: skip


def value(kind, chance, ids, depth=0):
    def inner(part):
        return value(part, chance, ids, depth + 1)

    match kind:
        case mi.Metadata():
            note = kind.extra or {}
            if note.get("read") == "ref":
                return chance.choice([*ids[note["section"]], *note["also"]] or ["nothing"])
            return chance.choice(WRITTEN[note["read"]]) if note.get("read") in WRITTEN else inner(kind.type)
        case mi.UnionType():
            return inner(kind.types[0])
        case mi.LiteralType():
            return chance.choice(kind.values)
        case mi.StrType():
            return chance.choice(["push", "a", "gull"])
        case mi.BoolType():
            return chance.random() < 0.8
        case mi.IntType() | mi.FloatType():
            low, high = (-1000, 1000) if kind.ge is None else (kind.ge, kind.le)
            return min(high, max(low, chance.choice([low, high, 0, 0, 1, -1, 2, 7, 50])))
        case mi.VarTupleType():
            return [inner(kind.item_type) for _ in range(max(kind.min_length or 0, chance.randrange(3)))]
        case mi.DictType():
            count = max(kind.min_length or 0, chance.randrange(4))
            return {inner(kind.key_type): inner(kind.value_type) for _ in range(count)}
    extra = chance.sample(kind.fields, min(len(kind.fields), 3 if depth < 5 else 0))
    return {each.encode_name: inner(each.type) for each in kind.fields if each.required or each in extra}


def parts(data, kind):
    """Every set of keys within an entry, with the kind of thing that it is."""
    match kind, data:
        case mi.UnionType(), _:
            yield from parts(data, kind.types[0])
        case mi.StructType(), dict():
            yield data, kind
            for each in kind.fields:
                yield from parts(data.get(each.encode_name), each.type)
        case mi.VarTupleType(), list():
            for each in data:
                yield from parts(each, kind.item_type)
        case mi.DictType(), dict():
            for each in data.values():
                yield from parts(each, kind.value_type)


def mutate(pack, chance, ids):
    """Make one edit to a pack, whose sections are lists of entries: set a key, drop one, or add an entry."""
    section = chance.choice([*KINDS, *["rules"] * 14, *["minds"] * 5, *["scenes"] * 10, *["campaign"] * 3])
    if section in SETTINGS:
        data, kind = pack.setdefault(section, {}), KINDS[section]
    else:
        entries, kind = pack.setdefault(section, []), KINDS[section].value_type
        if not entries or chance.random() < 0.2:
            entries.append(value(kind, chance, ids) | {"id": f"new_{len(entries)}"})
        data, kind = chance.choice(list(parts(chance.choice(entries), kind)))
    fields = [each for each in kind.fields if each.name not in ("id", "standalone")]
    flow = [each for each in fields if each.name in ("goto", "scene", "later", "choices", "urgent", "needs")]
    field = chance.choice(flow if flow and chance.random() < 0.3 else fields)
    if field.encode_name in data and not field.required and chance.random() < 0.3:
        del data[field.encode_name]
    else:
        data[field.encode_name] = value(field.type, chance, ids)


def rewrite_house_rules(pack, chance, ids):
    """Change a third of all the numbers and tables in `rules` and `minds` at once."""
    for section in "rules", "minds":
        fields = chance.sample(KINDS[section].fields, len(KINDS[section].fields) // 3)
        pack[section] = {each.encode_name: value(each.type, chance, ids) for each in fields}
