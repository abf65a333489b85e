//! The benchmark's floor for internet play: iroh through one relay, and nothing else.

use std::time::{Duration, Instant};

use anyhow::Result;
use clap::{Parser, Subcommand};
use futures_util::future::try_join_all;
use iroh::endpoint::{RecvStream, SendStream, presets};
use iroh::{Endpoint, EndpointAddr, EndpointId, NetReportConfig, RelayMode, RelayUrl};
use serde_json::json;
use tokio::time::sleep;

const ALPN: &[u8] = b"echo";
const MESSAGE_BYTES: usize = 100;

#[derive(Parser)]
struct Arguments {
    relay: RelayUrl,
    #[command(subcommand)]
    mode: Mode,
}

#[derive(Subcommand)]
enum Mode {
    /// Prints its id, and echoes.
    Serve,
    /// Connects from new endpoints, echoes on the last, and prints milliseconds as JSON.
    Call { host: EndpointId, connects: usize, echoes: usize, pace_ms: u64 },
    /// Runs this many pairs that each echo at this pace, and prints `ready` and then the same.
    Crowd { tables: usize, echoes: usize, pace_ms: u64 },
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let Arguments { relay, mode } = Arguments::parse();
    match mode {
        Mode::Serve => {
            println!("{}", serve(&relay).await?);
            std::future::pending().await
        }
        Mode::Call { host, connects, echoes, pace_ms } => {
            let (mut joins, mut moves) = (Vec::new(), Vec::new());
            for round in 1..=connects {
                sleep(Duration::from_millis(pace_ms)).await;
                let started = Instant::now();
                let mut call = Call::open(&relay, host).await?;
                joins.push(started.elapsed().as_secs_f64() * 1000.0);
                moves = call.echo(if round == connects { echoes } else { 0 }, pace_ms).await?;
                call.endpoint.close().await;
            }
            println!("{}", json!({ "joins": joins, "moves": moves }));
        }
        Mode::Crowd { tables, echoes, pace_ms } => {
            let mut calls = Vec::new();
            for _ in 0..tables {
                calls.push(Call::open(&relay, serve(&relay).await?).await?);
            }
            println!("ready");
            let in_turn = async |(at, call): (usize, &mut Call)| {
                sleep(Duration::from_millis(pace_ms * at as u64 / tables as u64)).await;
                call.echo(echoes, pace_ms).await
            };
            let moves = try_join_all(calls.iter_mut().enumerate().map(in_turn)).await?;
            println!("{}", json!({ "moves": moves.concat() }));
        }
    }
    Ok(())
}

async fn open(relay: &RelayUrl) -> Result<Endpoint> {
    let mut net_report = NetReportConfig::default();
    net_report.captive_portal_check = false;
    let builder = Endpoint::builder(presets::Minimal).alpns(vec![ALPN.to_vec()]).clear_ip_transports();
    Ok(builder.net_report_config(net_report).relay_mode(RelayMode::Custom(relay.clone().into())).bind().await?)
}

async fn serve(relay: &RelayUrl) -> Result<EndpointId> {
    let endpoint = open(relay).await?;
    endpoint.online().await;
    let id = endpoint.id();
    tokio::spawn(async move {
        while let Some(incoming) = endpoint.accept().await {
            tokio::spawn(async {
                let (mut send, mut receive) = incoming.await.ok()?.accept_bi().await.ok()?;
                tokio::io::copy(&mut receive, &mut send).await.ok()
            });
        }
    });
    Ok(id)
}

struct Call {
    endpoint: Endpoint,
    send: SendStream,
    receive: RecvStream,
}

impl Call {
    /// It ends at the first echo, as bare quinn's connect does.
    async fn open(relay: &RelayUrl, host: EndpointId) -> Result<Self> {
        let endpoint = open(relay).await?;
        let connection = endpoint.connect(EndpointAddr::new(host).with_relay_url(relay.clone()), ALPN).await?;
        let (send, receive) = connection.open_bi().await?;
        let mut call = Self { endpoint, send, receive };
        call.round_trip().await.map(|_| call)
    }

    async fn echo(&mut self, count: usize, pace_ms: u64) -> Result<Vec<f64>> {
        let mut times = Vec::new();
        for _ in 0..count {
            sleep(Duration::from_millis(pace_ms)).await;
            times.push(self.round_trip().await?);
        }
        Ok(times)
    }

    async fn round_trip(&mut self) -> Result<f64> {
        let started = Instant::now();
        self.send.write_all(&[0; MESSAGE_BYTES]).await?;
        self.receive.read_exact(&mut [0; MESSAGE_BYTES]).await?;
        Ok(started.elapsed().as_secs_f64() * 1000.0)
    }
}
