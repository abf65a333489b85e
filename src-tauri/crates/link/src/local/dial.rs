//! The guest's end: races every address that the host might be at.

use std::io;
use std::net::IpAddr;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::time::{Instant, interval_at};

use super::{Connection, socket, tls};
use crate::identity::SERVER_NAME;
use crate::{Identity, Target};

/// QUIC backs off when packets are lost, so new handshakes find a path that has come back sooner than old ones do.
const WAVE_EVERY: Duration = Duration::from_secs(1);
const WAVES: usize = 4;

/// Why dialling gave no connection.
#[derive(Debug, thiserror::Error)]
pub enum DialError {
    /// A device answered with a certificate other than the pinned one.
    #[error("a device answered, but not with the certificate in the code")]
    WrongCertificate,
    /// The system forbids sending on the local network.
    #[error("the system does not allow sending on the local network")]
    Denied,
    /// No address answered in time.
    #[error("nothing answered")]
    NoAnswer,
    /// No socket could be opened.
    #[error(transparent)]
    Socket(#[from] io::Error),
}

/// Tries for a few seconds, from a new socket on `only` or on every address. The first to prove itself wins.
pub async fn dial(identity: &Identity, only: Option<IpAddr>, target: &Target) -> Result<Connection, DialError> {
    let (endpoint, socket) = socket::endpoint(only, 0, None)?;
    let verifier = tls::Pinned::new(target.pin);
    let config = tls::client(identity, verifier.clone())?;
    let connect = |&ip| endpoint.connect_with(config.clone(), (ip, target.port).into(), SERVER_NAME).ok();
    let mut handshakes = FuturesUnordered::from_iter(target.addresses.iter().filter_map(connect));
    let mut waves = interval_at(Instant::now() + WAVE_EVERY, WAVE_EVERY);
    let mut waves_left = WAVES - 1;
    loop {
        tokio::select! {
            _ = waves.tick() => {
                if waves_left == 0 || verifier.met_another() {
                    break;
                }
                waves_left -= 1;
                handshakes.extend(target.addresses.iter().filter_map(connect));
            }
            Some(handshake) = handshakes.next() => match handshake {
                Ok(connection) => return Ok(Connection::establish(connection).await?),
                Err(_) if handshakes.is_empty() && verifier.met_another() => break,
                Err(error) => tracing::debug!(%error, "a handshake failed"),
            },
        }
    }
    Err(match (verifier.met_another(), socket.was_denied()) {
        (true, _) => DialError::WrongCertificate,
        (_, true) => DialError::Denied,
        _ => DialError::NoAnswer,
    })
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;
    use crate::Listener;

    const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

    async fn connect(host: &Identity, guest: &Identity, decoys: u8) -> (Connection, Connection) {
        let listener = Listener::open(host, Some(LOOPBACK), 0).unwrap();
        let addresses = (0..decoys).map(|n| Ipv4Addr::new(127, 0, 0, 2 + n).into()).chain([LOOPBACK]).collect();
        let target = Target { addresses, port: listener.port(), pin: host.fingerprint().pin() };
        let dialling = async {
            let mut connection = dial(guest, Some(LOOPBACK), &target).await.unwrap();
            connection.writer.send(["hello"]).await.unwrap();
            connection
        };
        tokio::join!(async { listener.next_caller().await.unwrap().answer().await.unwrap() }, dialling)
    }

    #[tokio::test]
    async fn the_one_live_address_wins_and_both_ends_know_each_other() {
        let [host, guest] = [(); 2].map(|()| Identity::generate().unwrap());
        let (mut hosting, mut joining) = connect(&host, &guest, if cfg!(target_os = "linux") { 4 } else { 0 }).await;
        assert_eq!((hosting.peer, joining.peer), (guest.fingerprint(), host.fingerprint()));
        assert_eq!((hosting.digits.len(), &hosting.digits), (4, &joining.digits));
        assert_eq!(hosting.reader.next().await.unwrap(), "hello");

        hosting.writer.send(["last", "words"]).await.unwrap();
        hosting.writer.close().await;
        assert_eq!(joining.reader.next().await.unwrap(), "last");
        assert_eq!(joining.reader.next().await.unwrap(), "words");
        assert_eq!(joining.reader.next().await, None);
    }

    #[tokio::test]
    async fn a_host_with_another_certificate_is_refused() {
        let [host, expected, guest] = [(); 3].map(|()| Identity::generate().unwrap());
        let listener = Listener::open(&host, Some(LOOPBACK), 0).unwrap();
        let target = Target { addresses: vec![LOOPBACK], port: listener.port(), pin: expected.fingerprint().pin() };
        let answering = async { listener.next_caller().await.unwrap().answer().await };
        let (dialled, answered) = tokio::join!(dial(&guest, Some(LOOPBACK), &target), answering);
        assert!(matches!(dialled, Err(DialError::WrongCertificate)) && answered.is_err());
    }
}
