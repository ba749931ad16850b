//! `seedkiln make`.

use std::io::{IsTerminal, stdout};

use seedkiln::{Kind, Make};

use crate::args;
use crate::terminal::{self, Failure};

pub fn run(args: &args::Make) -> Result<(), Failure> {
    let make = Make::new(Kind::named(&args.kind)?);
    let make = args.keys.iter().fold(make, |make, (key, value)| make.set(key, value));
    if args.out.as_os_str() != "-" {
        let (written, warnings) =
            if args.force { make.save_by_force(&args.out) } else { make.save(&args.out) }?;
        terminal::diagnostics(&warnings);
        if written != [args.out.clone()] {
            written
                .iter()
                .for_each(|path| terminal::message(format_args!("wrote {}", path.display())));
        }
        return Ok(());
    }
    let (bytes, warnings) = make.to_bytes()?;
    terminal::diagnostics(&warnings);
    if stdout().is_terminal() && bytes.contains(&0) {
        return Err(Failure::plain(
            "this is not text; pipe it to a program, or give -o a file name",
        ));
    }
    terminal::result(bytes)
}
