//! Looks up relays' names through the system.
//!
//! iroh's own resolver needs Java on Android, and falls back on public DNS servers.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use futures_util::future::BoxFuture;
use iroh::dns::{BoxIter, DnsError, Resolver, TxtRecordData};
use n0_error::AnyError;

#[derive(Debug)]
pub(crate) struct SystemResolver;

type Lookup<T> = BoxFuture<'static, Result<BoxIter<T>, DnsError>>;

fn look_up<T: Send + 'static>(host: String, pick: fn(IpAddr) -> Option<T>) -> Lookup<T> {
    Box::pin(async move {
        let found = tokio::net::lookup_host((host, 0)).await.map_err(AnyError::from_std)?;
        Ok(Box::new(found.filter_map(move |address| pick(address.ip()))) as BoxIter<T>)
    })
}

impl Resolver for SystemResolver {
    fn lookup_ipv4(&self, host: String) -> Lookup<Ipv4Addr> {
        look_up(host, |ip| if let IpAddr::V4(ip) = ip { Some(ip) } else { None })
    }

    fn lookup_ipv6(&self, host: String) -> Lookup<Ipv6Addr> {
        look_up(host, |ip| if let IpAddr::V6(ip) = ip { Some(ip) } else { None })
    }

    /// Only iroh's look-up services ask, and none is in use.
    fn lookup_txt(&self, _: String) -> Lookup<TxtRecordData> {
        Box::pin(async { Ok(Box::new(std::iter::empty()) as BoxIter<TxtRecordData>) })
    }

    fn clear_cache(&self) {}

    fn reset(&self) -> Box<dyn Resolver> {
        Box::new(Self)
    }
}
