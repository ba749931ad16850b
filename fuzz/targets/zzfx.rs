//! ZzFX lists and calls, in today's order and that of 2019.

#![no_main]

use seedkiln::Sfx;
use seedkiln_fuzz::check_import;

/// The places of attack, sustain, release, delay and decay in a list.
const TIMES: [usize; 5] = [3, 4, 5, 16, 18];
const LONGEST_ACCEPTED_TIME: f64 = 30.0;
const LONGEST_RENDERED_SECONDS: f64 = 0.5;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Ok(text) = str::from_utf8(input)
        && !is_long(text)
    {
        check_import(&Sfx::default().zzfx(text));
    }
});

/// A guess, since even checking a sound renders it. One that slips through is only slow.
fn is_long(text: &str) -> bool {
    let list = text.rsplit(['[', '(']).next().unwrap_or(text);
    let slots = Vec::from_iter(list.split([',', ']', ')', '/']));
    let times = TIMES.iter().filter_map(|&at| slots.get(at)?.trim().parse::<f64>().ok());
    times.filter(|&time| time <= LONGEST_ACCEPTED_TIME).sum::<f64>() > LONGEST_RENDERED_SECONDS
}
