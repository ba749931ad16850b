//! `seedkiln studio`: serves the page and answers it, for the user who started it alone.

mod guard;
mod routes;

use std::convert::Infallible;
use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use seedkiln::studio::Project;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use self::guard::Guard;
use self::routes::Studio;
use crate::args;
use crate::terminal::{self, Failure};

const MOST_CONNECTIONS: usize = 128;
const MOST_HEADER_BYTES: usize = 64 << 10;
/// A connection that sends no request for this long is closed.
const HEADER_TIME: Duration = Duration::from_secs(10);

pub fn run(args: &args::Studio) -> Result<(), Failure> {
    let project = Project::open(&args.recipe)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(Failure::plain)?.block_on(async {
        let port = args.port.unwrap_or(0);
        let cannot_listen = |cause: io::Error| {
            Failure::plain(format_args!(
                "cannot listen on port {port}: {cause}; try another --port"
            ))
        };
        let listener =
            TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(cannot_listen)?;
        let port = listener.local_addr().map_err(cannot_listen)?.port();
        let guard = Guard::new(port).map_err(Failure::plain)?;
        terminal::result(format!("{}\n", guard.address()))?;
        terminal::message("the studio is at that address, which is for you alone; Ctrl-C stops it");
        if !args.no_open
            && let Err(cause) = opener::open_browser(guard.address())
        {
            terminal::message(format_args!("cannot start a browser, so open it yourself: {cause}"));
        }
        serve(listener, Arc::new(Studio::new(project, guard))).await
    })
}

async fn serve(listener: TcpListener, studio: Arc<Studio>) -> Result<(), Failure> {
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    loop {
        let place = places.clone().acquire_owned().await.map_err(Failure::plain)?;
        let Ok((stream, _)) = listener.accept().await else {
            // The cause, such as a lack of file handles, may pass.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        // Otherwise an answer may wait 40 ms for the acknowledgement of its headers.
        let _ = stream.set_nodelay(true);
        let studio = studio.clone();
        let service = service_fn(move |request| {
            let studio = studio.clone();
            async move { Ok::<_, Infallible>(studio.respond(request).await) }
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIME)
            .max_buf_size(MOST_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(async move {
            let _place = place;
            connection.await
        });
    }
}
