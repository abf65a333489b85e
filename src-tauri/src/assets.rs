//! Hands Tauri the UI that `two-keys-assets` embeds, so that the window and browser seats share one copy.

use std::borrow::Cow;

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Runtime};

pub struct BuiltUi;

impl<R: Runtime> Assets<R> for BuiltUi {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        two_keys_assets::get(key.as_ref().trim_start_matches('/')).map(Cow::Borrowed)
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(two_keys_assets::all().into_iter().map(|(path, content)| (format!("/{path}").into(), content.into())))
    }

    /// The UI has no inline script or style to allow.
    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(std::iter::empty())
    }
}
