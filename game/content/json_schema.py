"""The JSON Schema of one pack file or party file, with the same shorthands that the loader accepts."""

import re
from typing import Any

from msgspec import inspect as mi

from game.content.party import MAX_SHEETS
from game.content.reading import TRUTH, is_word, written_fields
from game.content.schema.pack import SECTIONS, SETTINGS, Content
from game.content.schema.people import Sheet

Schema = dict[str, Any]
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_BLANK: Schema = {"enum": [None, ""]}


def _either(*forms: Schema) -> Schema:
    return {"anyOf": list(forms)}


def _one_or_many(item: Schema, low: int | None = None, high: int | None = None) -> Schema:
    many = {"type": "array", "items": item} | _given(minItems=low, maxItems=high)
    return _either(many, item) if (low or 0) <= 1 else many


def _given(**keywords: object) -> Schema:
    return {name: value for name, value in keywords.items() if value is not None}


def _words(words: list[str]) -> Schema:
    """The words for completion, and a pattern for their other spellings."""
    spelt = (re.sub("[a-z]", lambda found: f"[{found[0]}{found[0].upper()}]", word) for word in words)
    return _either({"enum": words}, {"type": "string", "pattern": f"^({'|'.join(spelt).replace('_', '[ _-]')})$"})


class _Writer:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}

    def of(self, kind: Any) -> Schema:
        match kind:
            case mi.StructType():
                return self.struct(kind, [each.encode_name for each in kind.fields if each.required], "")
            case mi.Metadata():
                how, notes = (kind.extra or {}).get("read"), kind.extra_json_schema or {}
                if how == "weeks":
                    return _one_or_many({"type": ["integer", "string"]}) | notes
                if how == "blocks":
                    day: Any = kind.type
                    listed = _one_or_many(_either(self.of(day.item_type), _TEXT), day.min_length, day.max_length)
                    return _either(listed, {"type": "string", "pattern": ","})
                if how == "amount":
                    dice = {"type": "string", "pattern": "^[-+−]? *[0-9]*[dD][0-9]+( *[-+−] *[0-9]+)?$"}
                    return _either(self.of(kind.type), dice) | notes
                if how == "flag":
                    return _either(self.of(kind.type), {"type": "object", "additionalProperties": _TEXT})
                sides = {"type": "string", "pattern": "^[dD][0-9]+$"}
                return (_either(self.of(kind.type), sides) if how == "sides" else self.of(kind.type)) | notes
            case mi.UnionType():
                return self.of(kind.types[0])
            case mi.VarTupleType():
                listed = _one_or_many(self.of(kind.item_type), kind.min_length, kind.max_length)
                return _either(listed, {"type": "string", "pattern": ","}) if is_word(kind.item_type) else listed
            case mi.DictType():
                value = self.of(kind.value_type)
                table = {"type": "object", "additionalProperties": value} | _given(minProperties=kind.min_length)
                if isinstance(kind.key_type, mi.LiteralType):
                    table["properties"] = dict.fromkeys(kind.key_type.values, value)
                    table["propertyNames"] = self.of(kind.key_type)
                return table
            case mi.LiteralType():
                return _words([str(word) for word in kind.values])
            case mi.BoolType():
                return _either({"type": "boolean"}, _words(list(TRUTH)))
            case mi.IntType() | mi.FloatType():
                number = {"type": "integer" if isinstance(kind, mi.IntType) else "number"}
                quoted = {"type": "string", "pattern": r"^[-+−]?[0-9.]+$"}
                return _either(number | _given(minimum=kind.ge, maximum=kind.le), quoted)
        return _TEXT | _given(maxLength=kind.max_length)

    def struct(self, kind: mi.StructType, required: list[str], suffix: str) -> Schema:
        name = kind.cls.__name__ + suffix
        if name not in self.definitions:
            definition = self.definitions[name] = {"title": kind.cls.__name__}
            keys = {
                each.encode_name: self.key(each.type, each.encode_name in required) for each in written_fields(kind)
            }
            if suffix == "Entry":
                keys["replace"] = self.key(mi.BoolType(), False) | {"description": "Start an earlier entry afresh"}
            shorthand = not suffix and "text" in keys and set(required) <= {"text"}
            definition |= _given(description=kind.cls.__doc__, required=required or None) | {
                "type": ["object", *_TEXT["type"]] if shorthand else "object",
                "properties": keys,
                "additionalProperties": False,
            }
        return {"$ref": f"#/definitions/{name}"}

    def key(self, kind: Any, required: bool) -> Schema:
        schema = self.of(kind)
        if required:
            return schema
        return _either(*schema.get("anyOf", [schema]), _BLANK) | _given(description=schema.get("description"))


def _party(writer: _Writer) -> Schema:
    """A party's sheets and their designs take their ids from their names."""
    sheet: Any = mi.type_info(Sheet)
    design = next(each.type.item_type for each in sheet.fields if each.name == "designs")
    sheets = _one_or_many(writer.struct(sheet, ["name"], "InParty"), 1, MAX_SHEETS)
    designs = _one_or_many(writer.struct(design, ["name"], "InParty"))
    writer.definitions["SheetInParty"]["properties"]["designs"] = _either(designs, _BLANK)
    return sheets | {"description": "Character sheets, in a file of their own for --party"}


def pack_schema() -> Schema:
    """An entry needs only its id, because it may be a patch to one in an earlier pack."""
    writer = _Writer()
    info: Any = mi.type_info(Content)
    sections = {
        each.name: writer.struct(each.type, [], "")
        if each.name in SETTINGS
        else _one_or_many(writer.struct(each.type.value_type, ["id"], "Entry"))
        for each in info.fields
    }
    sections["party"] = _party(writer)
    sections["remove"] = {
        "description": "Ids of entries to delete from earlier packs, by section",
        "type": "object",
        "properties": dict.fromkeys(SECTIONS, _either(_one_or_many(_TEXT), _BLANK)),
        "additionalProperties": False,
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Spellterm pack file or party file",
        "type": ["object", "null"],
        "properties": {name: _either(schema, _BLANK) for name, schema in sections.items()},
        "additionalProperties": False,
        "definitions": writer.definitions,
    }
