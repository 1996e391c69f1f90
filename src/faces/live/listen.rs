//! Takes connections, on a thread of its own.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use super::routes;
use super::shared::Shared;
use super::site::Ends;

/// For a request's headers, and so also between requests.
const SILENCE: Duration = Duration::from_secs(10);
const LONGEST_HEAD: usize = 32 << 10;
/// So that one which has stopped reading doesn't stay for ever. A call that this cuts short is made again.
const LONGEST_CONNECTION: Duration = Duration::from_secs(15 * 60);

pub(super) fn listen(listener: std::net::TcpListener, shared: Arc<Shared>) -> std::io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(8).build()?;
    let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
    std::thread::spawn(move || runtime.block_on(accept(listener, shared)));
    Ok(())
}

async fn accept(listener: TcpListener, shared: Arc<Shared>) {
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely no more files can be opened until some are closed.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Ok(local) = stream.local_addr() else { continue };
        let ends = Ends { peer: peer.ip().to_canonical(), local: local.ip().to_canonical() };
        if shared.gate().connect(ends.peer, ends.is_one_computer()) {
            tokio::spawn(serve(stream, ends, shared.clone()));
        }
    }
}

async fn serve(stream: TcpStream, ends: Ends, shared: Arc<Shared>) {
    _ = stream.set_nodelay(true);
    let service = service_fn(|request| {
        let shared = shared.clone();
        async move { Ok::<_, Infallible>(routes::respond(request, ends, shared).await) }
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(SILENCE).max_buf_size(LONGEST_HEAD);
    // hyper has refused whatever wasn't HTTP, and there is nobody else to tell.
    _ = timeout(LONGEST_CONNECTION, builder.serve_connection(TokioIo::new(stream), service)).await;
    shared.gate().disconnect(ends.peer);
}
