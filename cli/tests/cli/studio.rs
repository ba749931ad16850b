//! `seedkiln studio`. Every request goes to the server that its test has started.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use seedkiln::studio::Message;
use serde_json::{Value, json};

use crate::Project;

const RECIPE: &str = "[icon.gem] # mine\n";

struct Server {
    project: Project,
    child: Child,
    /// Such as `127.0.0.1:4000`.
    host: String,
    secret: String,
}

impl Server {
    fn start() -> Self {
        let project = Project::with_recipe(RECIPE);
        let mut command = project.command("studio --no-open");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let [_, _, host, secret, _] = Vec::from_iter(address.split('/'))[..] else {
            panic!("{address}")
        };
        Self { project, child, host: host.into(), secret: secret.into() }
    }

    /// In `head`, `HOST` and `SECRET` stand for this server's.
    fn send(&self, head: &str, body: &[u8]) -> TcpStream {
        let head = head.replace("HOST", &self.host).replace("SECRET", &self.secret);
        let head = format!("{head}\nConnection: close\n\n").replace('\n', "\r\n");
        let mut stream = TcpStream::connect(&self.host).unwrap();
        // A refusal may come before all is sent.
        let _ = stream.write_all(&[head.as_bytes(), body].concat());
        stream
    }

    fn get(&self, path: &str) -> Response {
        Response::of(self.send(&format!("GET {path} HTTP/1.1\nHost: HOST"), b""))
    }

    fn post(&self, path: &str, headers: &str, json: Value) -> TcpStream {
        let body = Message::from(json).encode();
        self.send(
            &format!("POST {path} HTTP/1.1\n{headers}\nContent-Length: {}", body.len()),
            &body,
        )
    }

    fn begin(&self, json: Value) -> TcpStream {
        self.post("/SECRET/api", "Host: HOST\nOrigin: http://HOST", json)
    }

    fn ask(&self, json: Value) -> Value {
        Message::decode(&Response::of(self.begin(json)).body).unwrap().json
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

struct Response {
    status: u16,
    head: String,
    body: Vec<u8>,
}

impl Response {
    fn of(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        let _ = stream.read_to_end(&mut bytes);
        let body =
            bytes.split_off(bytes.windows(4).position(|end| end == b"\r\n\r\n").unwrap() + 4);
        let head = String::from_utf8(bytes).unwrap();
        Self { status: head[9..12].parse().unwrap(), head, body }
    }
}

#[test]
fn the_owner_edits_saves_and_bakes() {
    let server = Server::start();
    let loaded = server.ask(json!({ "op": "load" }));
    let edit = json!({ "do": "set", "table": "icon.gem", "key": "size", "value": 24 });
    let edited = server.ask(json!({ "op": "edit", "text": loaded["text"], "edits": [edit] }));
    assert_eq!(server.project.read("seedkiln.toml"), RECIPE.as_bytes());
    server.ask(json!({ "op": "save", "text": edited["text"], "base": loaded["revision"] }));
    assert_eq!(server.project.read("seedkiln.toml"), b"[icon.gem] # mine\nsize = 24\n");
    assert_eq!(server.ask(json!({ "op": "bake" }))["assets"], 1);
    server.project.run("bake --check", 0);
}

#[test]
fn the_address_is_loopback_with_a_fresh_secret() {
    let (one, other) = (Server::start(), Server::start());
    assert!(
        one.host.starts_with("127.0.0.1:") && one.secret.len() == 32 && one.secret != other.secret
    );
    let port = &one.host["127.0.0.1:".len()..];
    let said = one.project.run(&format!("studio --no-open --port {port}"), 1);
    assert!(said.err.contains("try another --port") && said.out.is_empty());
    assert!(Project::new().run("studio --no-open", 1).err.contains("there is no recipe"));
    // Linux lists each listener's address, least byte first.
    #[cfg(target_os = "linux")]
    assert!(
        (std::fs::read_to_string("/proc/net/tcp").unwrap())
            .contains(&format!("0100007F:{:04X} 00000000:0000 0A", port.parse::<u16>().unwrap()))
    );
}

#[test]
fn a_request_needs_the_secret_our_host_and_our_origin() {
    let server = Server::start();
    let base = server.ask(json!({ "op": "load" }))["revision"].take();
    let save = |path: &str, headers| {
        let request = json!({ "op": "save", "text": "seed = 1", "base": base });
        Response::of(server.post(path, headers, request)).status
    };
    let ours = "Host: HOST\nOrigin: http://HOST";
    for path in ["/api", "//api", "/SECRET0/api", &format!("/{}/api", "0".repeat(32))] {
        assert_eq!(save(path, ours), 403, "{path}");
    }
    for headers in [
        "Host: HOST",
        "Origin: http://HOST",
        "Host: HOST\nOrigin: null",
        "Host: HOST\nOrigin: http://other.test",
        "Host: HOST\nOrigin: http://127.0.0.1:1",
        "Host: other.test\nOrigin: http://other.test",
        "Host: HOST.other.test\nOrigin: http://HOST.other.test",
    ] {
        assert_eq!(save("/SECRET/api", headers), 403, "{headers}");
    }
    assert_eq!([server.get("/").status, server.get("/backend.js").status], [403; 2]);
    assert_eq!(server.project.read("seedkiln.toml"), RECIPE.as_bytes());
    assert_eq!(save("/SECRET/api", ours), 200);
    assert_eq!(server.project.read("seedkiln.toml"), b"seed = 1");
}

#[test]
fn only_the_pages_own_files_are_served() {
    let server = Server::start();
    let script = server.get("/SECRET/backend.js");
    assert!(script.status == 200 && script.head.contains("text/javascript"));
    assert!(script.head.contains("script-src 'self';") && !script.head.contains("access-control"));
    for path in ["seedkiln.toml", "../seedkiln.toml", "gallery/../seedkiln.toml", "api"] {
        assert_eq!(server.get(&format!("/SECRET/{path}")).status, 404, "{path}");
    }
}

#[test]
fn requests_are_bounded_and_the_server_lives_on() {
    let server = Server::start();
    let head = "POST /SECRET/api HTTP/1.1\nHost: HOST\nOrigin: http://HOST";
    let send =
        |header: &str, body: &[u8]| Response::of(server.send(&format!("{head}\n{header}"), body));
    assert_eq!(send("Content-Length: 16777217", b"").status, 413);
    let chunk = [b"1000001\r\n".to_vec(), vec![0; 0x100_0001]].concat();
    assert_eq!(send("Transfer-Encoding: chunked", &chunk).status, 413);
    assert_eq!(send(&format!("Padding: {}", "a".repeat(200_000)), b"").status, 431);
    let garbled = Message::decode(&send("Content-Length: 3", b"abc").body).unwrap();
    assert_eq!(garbled.json["failure"][0]["message"], "the request is malformed");
    assert_eq!(server.ask(json!({ "op": "load" }))["text"], RECIPE);
}

#[test]
fn a_slow_render_holds_up_no_other() {
    let server = Server::start();
    let text = format!("{RECIPE}[music.long]\nseconds = 1800\nreverb = 1");
    let slow = server.begin(json!({ "op": "render", "text": text, "id": "music.long" }));
    for _ in 0..3 {
        let quick = server.ask(json!({ "op": "render", "text": text, "id": "icon.gem" }));
        assert_eq!(quick["asset"]["id"], "icon.gem");
    }
    slow.set_nonblocking(true).unwrap();
    assert_eq!(slow.peek(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);
}
