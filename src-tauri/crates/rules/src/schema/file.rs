//! The schema of one engine's game file: the header's keys and the engine's own.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::Value;

use crate::extras::ExtrasSource;
use crate::{Engine, Header};

pub(crate) fn of_file<E: Engine>() -> Value {
    #[derive(JsonSchema)]
    #[expect(dead_code, reason = "only its schema is used")]
    struct GameFile<Source> {
        #[serde(flatten)]
        header: Header,
        #[serde(flatten)]
        source: Source,
        #[serde(flatten)]
        extras: ExtrasSource,
    }

    let mut schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<GameFile<E::Source>>();
    schema.insert("title".to_owned(), format!("A Two Keys {} game", E::NAME).into());
    schema.to_value()
}
