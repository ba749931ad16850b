//! Tells the owner's page from other programs and other pages.

use hyper::header::{HOST, ORIGIN};
use hyper::{Method, Request};

pub struct Guard {
    port: u16,
    secret: String,
}

impl Guard {
    pub fn new(port: u16) -> Result<Self, getrandom::Error> {
        Ok(Self { port, secret: format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?) })
    }

    /// The secret is a folder, so that each of the page's relative addresses has it too.
    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.secret)
    }

    /// The path that follows the secret, or why the request is refused.
    pub fn admit<'a, Body>(&self, request: &'a Request<Body>) -> Result<&'a str, &'static str> {
        let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or(""));
        // Another site's name may be made to lead here, and would then be the page's origin.
        let host = header(HOST).filter(|host| self.is_ours(host)).ok_or("wrong Host")?;
        // A browser gives an origin with every POST.
        match header(ORIGIN) {
            Some(origin) if origin.strip_prefix("http://") == Some(host) => {}
            None if request.method() != Method::POST => {}
            _ => return Err("wrong Origin"),
        }
        let path = request.uri().path().strip_prefix('/').and_then(|path| path.split_once('/'));
        let path = path.filter(|(secret, _)| self.is_secret(secret)).map(|(_, path)| path);
        path.ok_or("open the whole address that `seedkiln studio` printed")
    }

    fn is_ours(&self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name) && port == self.port.to_string()
    }

    /// Takes as long wherever the two differ.
    fn is_secret(&self, given: &str) -> bool {
        let pairs = given.bytes().zip(self.secret.bytes());
        given.len() == self.secret.len() && pairs.fold(0, |differ, (a, b)| differ | (a ^ b)) == 0
    }
}
