//! Accepts HTTP connections, and keeps idle or slow ones from using up the process's files.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::task::AbortHandle;
use tokio_util::sync::CancellationToken;

/// A browser opens six. A WebSocket is not counted once it is open: the device limits those.
const MAX_CONNECTIONS: usize = 48;
const IDLE_TIMEOUT: Duration = Duration::from_secs(20);
const PAUSE_AFTER_AN_ERROR: Duration = Duration::from_millis(100);

/// Marks the connection that a request came on as carrying a seat, so that it is never the one to go.
#[derive(Clone, Default)]
pub(crate) struct SeatMark(Arc<AtomicBool>);

struct Visitor {
    from: IpAddr,
    mark: SeatMark,
    task: AbortHandle,
}

impl SeatMark {
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// When this future is dropped, each connection finishes the answer that it is giving and then closes. So a download or a
/// last frame is not cut short, and no page loads from a port that has closed.
pub(crate) async fn serve(listener: TcpListener, router: Router) {
    let mut visitors: Vec<Visitor> = Vec::new();
    let closing = CancellationToken::new();
    let _close_on_drop = closing.drop_guard_ref();
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            tokio::time::sleep(PAUSE_AFTER_AN_ERROR).await;
            continue;
        };
        visitors.retain(|visitor| !visitor.task.is_finished() && !visitor.mark.is_set());
        if visitors.len() >= MAX_CONNECTIONS {
            make_room(&mut visitors);
        }
        let _ = stream.set_nodelay(true);
        let mark = SeatMark::default();
        let service = TowerToHyperService::new(router.clone().layer(Extension(mark.clone())));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(IDLE_TIMEOUT);
        let (connection, closing) = (http.serve_connection(TokioIo::new(stream), service), closing.clone());
        let task = tokio::spawn(async move {
            let mut connection = pin!(connection.with_upgrades());
            if closing.run_until_cancelled(connection.as_mut()).await.is_none() {
                connection.as_mut().graceful_shutdown();
                let _ = connection.await;
            }
        });
        visitors.push(Visitor { from: from.ip(), mark, task: task.abort_handle() });
        // An ended connection gives up its file only once its task has run.
        tokio::task::yield_now().await;
    }
}

/// Ends the oldest connection of the address that has the most.
fn make_room(visitors: &mut Vec<Visitor>) {
    let count = |from| visitors.iter().filter(|visitor| visitor.from == from).count();
    if let Some(at) = (0..visitors.len()).rev().max_by_key(|&at| count(visitors[at].from)) {
        visitors.remove(at).task.abort();
    }
}
