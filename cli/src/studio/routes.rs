//! The page's files, and the one address that takes its requests.

use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::{Method, Request, Response, StatusCode};
use seedkiln::studio::{Project, page_file};
use tokio::sync::Semaphore;

use super::guard::Guard;

/// Twice the largest recipe, to allow for JSON's escapes.
const MOST_BODY_BYTES: usize = 16 << 20;
const BODY_TIME: Duration = Duration::from_secs(30);
/// Each has a thread, so that a slow one holds up no other. A page asks five at most.
const MOST_JOBS: usize = 16;

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'self' blob: data:; script-src 'self'; style-src 'self' 'unsafe-inline'; \
         object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    // The address holds the secret. With `no-referrer`, the page's own origin would be null.
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

type Refusal = (StatusCode, &'static str);

pub struct Studio {
    project: Project,
    guard: Guard,
    jobs: Arc<Semaphore>,
}

impl Studio {
    pub fn new(project: Project, guard: Guard) -> Self {
        Self { project, guard, jobs: Arc::new(Semaphore::new(MOST_JOBS)) }
    }

    pub async fn respond(self: Arc<Self>, request: Request<Incoming>) -> Response<Full<Bytes>> {
        let (status, (media_type, body)) = match self.route(request).await {
            Ok(content) => (StatusCode::OK, content),
            Err((status, why)) => (status, ("text/plain; charset=utf-8", why.into())),
        };
        let headers = HEADERS.into_iter().chain([("content-type", media_type)]);
        let response = headers.fold(Response::builder(), |so_far, (k, v)| so_far.header(k, v));
        response.status(status).body(body.into()).expect("the headers are constants")
    }

    async fn route(
        self: Arc<Self>,
        request: Request<Incoming>,
    ) -> Result<(&'static str, Bytes), Refusal> {
        let path = self.guard.admit(&request).map_err(|why| (StatusCode::FORBIDDEN, why))?;
        match (request.method(), path) {
            (&Method::POST, "api") => {
                Ok(("application/octet-stream", self.answer(request.into_body()).await?))
            }
            (&Method::GET | &Method::HEAD, _) => {
                let name = if path.is_empty() { "index.html" } else { path };
                let text = page_file(name).ok_or((StatusCode::NOT_FOUND, "no such file"))?;
                Ok((media_type(name), text.into()))
            }
            _ => Err((StatusCode::METHOD_NOT_ALLOWED, "no such request")),
        }
    }

    async fn answer(self: Arc<Self>, body: Incoming) -> Result<Bytes, Refusal> {
        let too_large = (StatusCode::PAYLOAD_TOO_LARGE, "the request is over 16 MiB");
        if body.size_hint().lower() > MOST_BODY_BYTES as u64 {
            return Err(too_large);
        }
        let job = self.jobs.clone().acquire_owned().await;
        let body = tokio::time::timeout(BODY_TIME, Limited::new(body, MOST_BODY_BYTES).collect());
        let body = body.await.map_err(|_| (StatusCode::REQUEST_TIMEOUT, "the request stalled"))?;
        let request = body.map_err(|_| too_large)?.to_bytes();
        let answer = tokio::task::spawn_blocking(move || {
            let _job = job;
            self.project.answer(&request).into()
        });
        let crashed = "seedkiln crashed on this request; its terminal says where";
        answer.await.map_err(|_| (StatusCode::INTERNAL_SERVER_ERROR, crashed))
    }
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    }
}
