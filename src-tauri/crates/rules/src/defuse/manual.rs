//! The Expert's manual: pages written from the ruleset, or an author's own Markdown.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;

use super::modules::{Design, Kind};
use super::page::Block;
use crate::{Locale, Message, markdown};

/// The manual's page on one kind of module.
#[derive(Debug, Serialize, TS)]
pub struct Page {
    /// The name of the kind.
    pub title: Message,
    /// The kind, if it has an instrument that goes with the page.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub instrument: Option<Kind>,
    /// From the top.
    pub blocks: Vec<Block>,
}

/// A manual in both the forms that a view has.
#[derive(Debug)]
pub struct Manual {
    /// None for an author's own.
    pub pages: Option<Arc<Vec<Page>>>,
    /// With a `##` heading for each page.
    pub markdown: String,
}

impl Manual {
    /// A page for each of these kinds in the current language, unless the game has a text of its own.
    pub fn new(design: &Design, kinds: &BTreeSet<Kind>, own_text: Option<&str>) -> Self {
        match own_text {
            // An older save has an English text even where the ruleset wrote it.
            Some(text) if text != Locale::ENGLISH.scope(|| Self::written(design, kinds)).markdown => {
                Self { pages: None, markdown: text.to_owned() }
            }
            _ => Self::written(design, kinds),
        }
    }

    fn written(design: &Design, kinds: &BTreeSet<Kind>) -> Self {
        let page = |&kind: &Kind| Page {
            title: kind.title(),
            instrument: kind.is_live().then_some(kind),
            blocks: design.manual(kind),
        };
        let pages: Vec<Page> = kinds.iter().map(page).collect();
        let markdown = markdown::page(pages.iter().flat_map(|Page { title, blocks, .. }| {
            std::iter::once(format!("## {title}")).chain(blocks.iter().map(Block::markdown))
        }));
        Self { pages: Some(Arc::new(pages)), markdown }
    }
}
