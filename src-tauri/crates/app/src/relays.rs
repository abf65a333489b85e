//! Which relays the app is pointed at, by whoever starts it.

use std::{env, fs};

use two_keys_code::RelayUrl;

use crate::StartError;

/// The default is the public relays, or none for an app that is bound to one address.
#[derive(Clone, Debug, Default)]
pub struct Relays {
    /// They replace the default.
    pub urls: Vec<RelayUrl>,
    /// In PEM: certificates to trust for relays, besides the public authorities'.
    pub authorities: Vec<u8>,
    /// Where the web app is, so that any phone's camera can open an invitation.
    pub site: Option<String>,
}

impl Relays {
    /// Reads `TWO_KEYS_RELAY`, a list with commas, and the file that `TWO_KEYS_RELAY_CA` names. The site is
    /// `TWO_KEYS_SITE`, as it is now or as it was in the build.
    pub fn from_environment() -> Result<Self, StartError> {
        let list = env::var_os("TWO_KEYS_RELAY").unwrap_or_default();
        let read =
            |path: std::ffi::OsString| fs::read(&path).map_err(|cause| StartError::BadAuthority(path.into(), cause));
        let authorities = env::var_os("TWO_KEYS_RELAY_CA").filter(|path| !path.is_empty()).map(read).transpose()?;
        let site = env::var("TWO_KEYS_SITE").ok().or(option_env!("TWO_KEYS_SITE").map(str::to_owned));
        Ok(Self {
            site: site.filter(|site| !site.is_empty()),
            urls: read_list(&list.to_string_lossy())?,
            authorities: authorities.unwrap_or_default(),
        })
    }
}

fn read_list(list: &str) -> Result<Vec<RelayUrl>, StartError> {
    let items = list.split(',').map(str::trim).filter(|item| !item.is_empty());
    items.map(|item| item.parse().map_err(|_| StartError::BadRelay(item.to_owned()))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_may_have_spaces_and_a_last_comma_and_a_bad_item_is_named() {
        let urls = read_list(" http://127.0.0.1:3340/ , relay.example.org,").unwrap();
        assert_eq!(
            Vec::from_iter(urls.iter().map(RelayUrl::to_string)),
            ["http://127.0.0.1:3340", "https://relay.example.org"]
        );
        assert!(read_list("relay.example.org, my relay").unwrap_err().to_string().contains("`my relay`"));
    }
}
