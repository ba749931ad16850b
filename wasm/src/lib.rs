//! The kit's requests behind a plain C interface, which `kiln.js` calls. A request and then its
//! answer lie in one buffer that this side owns.

use std::sync::{Mutex, MutexGuard, PoisonError};

static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

fn buffer() -> MutexGuard<'static, Vec<u8>> {
    BUFFER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes room for a request of `length` bytes.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) {
    *buffer() = vec![0; length];
}

/// Replaces the request with its answer, or with the message of a panic before the trap.
#[unsafe(no_mangle)]
pub extern "C" fn answer() {
    std::panic::set_hook(Box::new(|panic| *buffer() = panic.to_string().into_bytes()));
    let request = std::mem::take(&mut *buffer());
    let answer = seedkiln::studio::answer(&request);
    *buffer() = answer;
}

/// Where the buffer is in the module's memory.
#[unsafe(no_mangle)]
pub extern "C" fn buffer_start() -> *mut u8 {
    buffer().as_mut_ptr()
}

/// Its length in bytes.
#[unsafe(no_mangle)]
pub extern "C" fn buffer_length() -> usize {
    buffer().len()
}
