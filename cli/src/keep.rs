//! `seedkiln keep`.

use seedkiln::Recipe;

use crate::args;
use crate::terminal::{self, Failure};

pub fn run(args: &args::Keep) -> Result<(), Failure> {
    let seed = Recipe::load(&args.recipe)?.asset(&args.id)?.candidate(args.candidate).seed();
    Recipe::keep(&args.recipe, &args.id, seed)?;
    terminal::message(format_args!(
        "{} now has seed = \"{seed}\"; `seedkiln bake` makes it",
        args.id
    ));
    Ok(())
}
