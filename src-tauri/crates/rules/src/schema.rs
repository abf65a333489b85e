//! JSON Schemas of game files, generated from the types that the loader fills.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};

use crate::{ENGINES, Engine, Header};

/// The name and content of each schema file for editors: one per engine, and `game.json`, which picks among them.
pub fn for_editors() -> Vec<(String, Value)> {
    let mut files = Vec::new();
    let mut choices = Vec::new();
    for engine in ENGINES {
        let file = format!("{}.json", engine.name);
        choices
            .push(json!({ "if": { "properties": { "engine": { "const": engine.name } } }, "then": { "$ref": file } }));
        let mut schema = (engine.schema)();
        if let Ok(schema) = <&mut Schema>::try_from(&mut schema) {
            match_the_loader(schema);
        }
        files.push((file, schema));
    }
    let any_game = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Two Keys game",
        "type": "object",
        "required": ["engine"],
        "properties": { "engine": { "enum": ENGINES.iter().map(|engine| engine.name).collect::<Vec<_>>() } },
        "allOf": choices,
    });
    files.push(("game.json".to_owned(), any_game));
    files
}

pub(crate) fn of_file<E: Engine>() -> Value {
    #[derive(JsonSchema)]
    #[expect(dead_code, reason = "only its schema is used")]
    struct GameFile<Source> {
        #[serde(flatten)]
        header: Header,
        #[serde(flatten)]
        source: Source,
    }

    let mut schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<GameFile<E::Source>>();
    schema.insert("title".to_owned(), format!("A Two Keys {} game", E::NAME).into());
    schema.to_value()
}

/// The loader takes an unquoted `1106` or `no` as text, so an editor should not underline it.
fn match_the_loader(schema: &mut Schema) {
    let is_free_text = ["enum", "const", "pattern"].iter().all(|key| schema.get(*key).is_none());
    if is_free_text && schema.get("type").is_some_and(|kind| kind == "string") {
        schema.insert("type".to_owned(), json!(["string", "number", "boolean"]));
    }
    schemars::transform::transform_subschemas(&mut match_the_loader, schema);
}

/// The keyword by which a field's schema says that its text is Markdown.
pub(crate) const MEDIA_TYPE: &str = "contentMediaType";

/// For `#[schemars(transform = markdown)]`, which has the loader check that the field will show as it was typed.
pub(crate) fn markdown(schema: &mut Schema) {
    schema.insert(MEDIA_TYPE.to_owned(), "text/markdown".into());
}
