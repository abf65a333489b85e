//! The schema files in `content/schema`, which editors use for completion.

use schemars::Schema;
use serde_json::{Value, json};

use crate::ENGINES;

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

/// The loader takes an unquoted `1106` or `no` as text, so an editor should not underline it.
fn match_the_loader(schema: &mut Schema) {
    let is_free_text = ["enum", "const", "pattern"].iter().all(|key| schema.get(*key).is_none());
    if is_free_text && schema.get("type").is_some_and(|kind| kind == "string") {
        schema.insert("type".to_owned(), json!(["string", "number", "boolean"]));
    }
    schemars::transform::transform_subschemas(&mut match_the_loader, schema);
}
