"""A JSON Schema made from a game's typed sheet."""

from typing import Any

from rpgtool.schema.fields import LARGEST, Among, Between, Reads
from rpgtool.schema.lexicon import Lexicon
from rpgtool.schema.names import fold
from rpgtool.schema.shapes import Shape, fields_of, is_record, shape_of

Schema = dict[str, Any]


def sheet_schema(kind: type, rules: Lexicon) -> Schema:
    writer = _Writer(rules)
    sheet = writer.record(kind, also_required=("ruleset",))
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, "title": str(rules.title), **sheet, "$defs": writer.named}


class _Writer:
    """An English key has the definition, and its other spellings refer to it."""

    def __init__(self, rules: Lexicon) -> None:
        self.rules = rules
        self.named: Schema = {}

    def spellings(self, term: str) -> list[str]:
        forms = (
            f
            for word in self.rules.spellings(term)
            for f in (word, word.lower(), fold(word), word.capitalize())
        )
        return list(dict.fromkeys(forms))

    def record(self, kind: Any, also_required: tuple[str, ...] = ()) -> Schema:
        known, properties, required = fields_of(kind), Schema(), list[Schema]()
        for key, field in known.items():
            name = f"{kind.__name__}.{key}"
            needed = field.required or key in also_required
            schema = self.shape(field.shape)
            self.named[name] = schema if needed else {"anyOf": [schema, {"type": "null"}]}
            own = [word for word in self.spellings(key) if self.rules.identify(word, known) == key]
            properties |= {word: {"$ref": f"#/$defs/{name}"} for word in own}
            required += [{"anyOf": [{"required": [word]} for word in own]}] * needed
        return {
            "type": "object",
            "properties": properties,
            **({"allOf": required} if required else {}),
        }

    def shape(self, shape: Shape) -> Schema:
        if reads := shape.mark(Reads):
            return dict(reads.schema)
        if among := shape.mark(Among):
            return {
                "enum": [word for term in among.terms(self.rules) for word in self.spellings(term)]
            }
        if is_record(shape.kind):
            whole, short = self.record(shape.kind), getattr(shape.kind, "SHORT", None)
            return (
                {"anyOf": [whole, self.shape(fields_of(shape.kind)[short].shape)]}
                if short
                else whole
            )
        if shape.kind is list:
            item = self.shape(shape.inner[0])
            return {"anyOf": [{"type": "array", "items": item}, item]}
        if shape.kind is dict:
            keys, values = map(self.shape, shape.inner)
            return {"type": "object", "propertyNames": keys, "additionalProperties": values}
        if shape.kind is bool:
            return {"enum": [True, False, "yes", "no", "sim", "não"]}
        if shape.kind not in (int, float):
            return {} if shape == shape_of(Any) else {"type": ["string", "number"]}
        within = shape.mark(Between) or Between()
        bounds = {"minimum": within.low, "maximum": within.high}
        kind = "integer" if shape.kind is int else "number"
        return {
            "type": kind,
            **{key: bound for key, bound in bounds.items() if abs(bound) != LARGEST},
        }
