//! `seedkiln explore`.

use seedkiln::{Bake, Recipe};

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
    terminal::message(format_args!("open it, then run `seedkiln keep {} N`", args.id));
    Ok(())
}
