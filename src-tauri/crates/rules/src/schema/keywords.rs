//! What a field's schema can tell the loader, beyond its type and limits.

use schemars::Schema;

/// The keyword by which a field's schema says that its text is Markdown.
pub(crate) const MEDIA_TYPE: &str = "contentMediaType";

/// For `#[schemars(transform = markdown)]`, which has the loader check that the field will show as it was typed.
pub(crate) fn markdown(schema: &mut Schema) {
    schema.insert(MEDIA_TYPE.to_owned(), "text/markdown".into());
}
