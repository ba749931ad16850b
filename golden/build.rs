//! The crate is also a dynamic library, for WebAssembly. MinGW would export every symbol from it,
//! which is more than a DLL can hold.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("windows-gnu")) {
        println!("cargo::rustc-link-arg-cdylib=-Wl,--exclude-all-symbols");
    }
}
