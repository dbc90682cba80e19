"""An edition's JSON Schema, for editors. It holds the shapes and limits; only the check sees the rest."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from tarsas.core.editions import Edition

_OF_A_TABLE = {"minLength": "minProperties", "maxLength": "maxProperties"}


class _ForToml(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def generate_inner(self, schema: Any) -> dict[str, Any]:
        """Pydantic gives a table that has a validator the limits of a text."""
        found = super().generate_inner(schema)
        if found.get("type") != "object":
            return found
        return {_OF_A_TABLE.get(key, key): value for key, value in found.items()}

    def nullable_schema(self, schema: Any) -> dict[str, Any]:
        """TOML has no null: an optional key is left out."""
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> dict[str, Any]:
        found = super().default_schema(schema)
        return {key: value for key, value in found.items() if (key, value) != ("default", None)}


def schema_of(model: type[Edition], game: str, title: str) -> dict[str, Any]:
    schema = model.model_json_schema(schema_generator=_ForToml)
    schema["properties"]["game"] = {"const": game}
    return {"$schema": _ForToml.schema_dialect, **schema, "title": title}
