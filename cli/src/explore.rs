//! `seedkiln explore`.

use seedkiln::{Bake, Recipe, Shown};

use crate::args;
use crate::bake::{list_replaced, with_progress};
use crate::terminal::{self, Failure};

pub fn run(args: &args::Explore) -> Result<(), Failure> {
    let recipe = Recipe::load(&args.recipe)?;
    let mut bake = Bake::candidates(&recipe, &args.id, args.from).force(args.force);
    if let Some(out) = &args.out {
        bake = bake.out(out);
    }
    let report = with_progress(bake, |bake| bake.run())?;
    list_replaced(&report);
    terminal::result(format!("{}\n", report.folder.join("index.html").display()))?;
    let shown = Shown::of(&recipe, &args.id)?;
    match shown.note(args.from) {
        Ok(()) => {
            terminal::message(format_args!("open index.html, then run `{}`", shown.command("N")))
        }
        // The recipe's folder may be read-only, and this page's commands carry their seeds.
        Err(_) if args.out.is_some() => {
            terminal::message("open index.html, and copy a command from it")
        }
        Err(error) => return Err(error.into()),
    }
    Ok(())
}
