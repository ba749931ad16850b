//! `seedkiln keep`.

use seedkiln::Recipe;

use crate::args;
use crate::terminal::{self, Failure};

pub fn run(args: &args::Keep) -> Result<(), Failure> {
    let asset = Recipe::load(&args.recipe)?.asset(&args.id)?;
    let seed = asset.candidate(args.candidate).seed();
    Recipe::keep(&args.recipe, &args.id, seed)?;
    terminal::message(format_args!(
        "{} now has seed = \"{seed}\"; `seedkiln bake` makes it",
        args.id
    ));
    if asset.variants().nth(1).is_some() {
        terminal::message(
            "the candidate is now its first variant, and the other variants change too",
        );
    }
    Ok(())
}
