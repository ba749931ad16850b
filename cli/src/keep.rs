//! `seedkiln keep`.

use seedkiln::{Recipe, Shown};

use crate::args;
use crate::terminal::{self, Failure};

pub fn run(args: &args::Keep) -> Result<(), Failure> {
    let recipe = Recipe::load(&args.recipe)?;
    let kept = Shown::of(&recipe, &args.id)?.keep(args.candidate, args.seed)?;
    terminal::diagnostics(&kept.warnings);
    let replaced = kept.replaced.filter(|old| *old != kept.seed);
    terminal::message(format_args!(
        "{}: {} now has seed = \"{}\"{}; `seedkiln bake` makes it",
        Recipe::path(&args.recipe).display(),
        args.id,
        kept.seed,
        replaced.map_or_else(String::new, |old| format!(" in place of \"{old}\"")),
    ));
    if recipe.asset(&args.id)?.variants().nth(1).is_some() {
        terminal::message(
            "the candidate is now its first variant, and the other variants change too",
        );
    }
    Ok(())
}
