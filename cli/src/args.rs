//! Every command and flag.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use seedkiln::{Recipe, Seed};

/// Music, sounds, pictures and names for a game, from one recipe and one seed.
#[derive(Parser)]
#[command(name = "seedkiln", version, after_help = "Start with: seedkiln init platformer my-game")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write a starter recipe and bake it
    Init(Init),
    /// Open a page on which to see, hear and edit a recipe
    Studio(Studio),
    /// Make a recipe's assets and write them to files
    Bake(Bake),
    /// Make one asset, with no recipe
    #[command(
        after_help = "Example: seedkiln make planet type=lava frames=48 seed=7 -o planet.gif"
    )]
    Make(Make),
    /// Play one of a recipe's sounds
    Play(Play),
    /// Show 24 numbered candidates for one asset, and print the page's path
    Explore(Explore),
    /// Write a candidate's seed into the recipe
    Keep(Keep),
    /// List the kinds of asset, or one kind's keys
    List(List),
    /// Print the JSON Schema of recipes, for editors
    Schema,
    /// Print a script that completes this command in a shell
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Init {
    /// Which starter: platformer, dungeon, farm, puzzle, space, steppe, cards or blank
    pub starter: String,
    /// The folder to write seedkiln.toml in
    #[arg(default_value = ".")]
    pub dir: PathBuf,
    /// Also write the files that this engine loads: godot, unity, phaser or love; may be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub engine: Vec<String>,
}

#[derive(Args, Default)]
pub struct Bake {
    /// The recipe, or the folder that holds it
    #[arg(default_value = Recipe::FILE_NAME)]
    pub recipe: PathBuf,
    /// The output folder [default: assets, beside the recipe]
    #[arg(long, short, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Bake only this asset, such as planet.home, and remove nothing; may be repeated
    #[arg(long, value_name = "ID")]
    pub only: Vec<String>,
    /// Use this root seed in place of the recipe's
    #[arg(long, allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// How many assets to make at once [default: one for each processor]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// Make every asset again that is not held, and replace files in the way that no bake wrote
    #[arg(long)]
    pub force: bool,
    /// Make anew the assets with their own seed that are held as an earlier seedkiln made them
    #[arg(long)]
    pub upgrade: bool,
    /// Bake again whenever the recipe or a file that it names is saved
    #[arg(long, conflicts_with_all = ["force", "upgrade", "check"])]
    pub watch: bool,
    /// Write nothing, and fail if the recipe is bad or files are stale
    #[arg(long)]
    pub check: bool,
}

#[derive(Args)]
pub struct Studio {
    /// The recipe, or the folder that holds it
    #[arg(default_value = Recipe::FILE_NAME)]
    pub recipe: PathBuf,
    /// The port to listen on, at 127.0.0.1 [default: any that is free]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Print the address without starting a browser
    #[arg(long)]
    pub no_open: bool,
}

#[derive(Args)]
pub struct Make {
    /// The kind of asset; `seedkiln list` shows them
    pub kind: String,
    /// Its settings; `seedkiln list KIND` shows them
    #[arg(value_name = "KEY=VALUE", value_parser = key_and_value)]
    pub keys: Vec<(String, String)>,
    /// The file to write, whose extension picks the encoding; - is standard output
    #[arg(long, short, value_name = "FILE")]
    pub out: PathBuf,
    /// Replace variants and further files in the way that were edited, or that no make wrote
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Play {
    /// The asset, such as drone.opening
    pub id: String,
    /// The recipe, or the folder that holds it
    #[arg(long, default_value = Recipe::FILE_NAME)]
    pub recipe: PathBuf,
    /// Stop after this long [default: at the end, or for a loop at Ctrl-C]
    #[arg(long, value_name = "N", value_parser = seconds)]
    pub seconds: Option<Duration>,
    /// Pick up each save of the recipe at the next bar, and keep playing through a bad one
    #[arg(long)]
    pub watch: bool,
}

#[derive(Args)]
pub struct Explore {
    /// The asset, such as planet.home
    pub id: String,
    /// The recipe, or the folder that holds it
    #[arg(long, default_value = Recipe::FILE_NAME)]
    pub recipe: PathBuf,
    /// The output folder [default: .seedkiln-explore/ID, beside the recipe]
    #[arg(long, short, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// The first candidate's number
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    pub from: u32,
    /// Replace files in the way that no bake wrote
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Keep {
    /// The asset, such as planet.home
    pub id: String,
    /// The number that `seedkiln explore` showed
    #[arg(value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub candidate: u32,
    /// The candidate's seed, as its page gives it [default: that of the last one shown as N]
    #[arg(long, value_parser = literal_seed)]
    pub seed: Option<Seed>,
    /// The recipe, or the folder that holds it
    #[arg(long, default_value = Recipe::FILE_NAME)]
    pub recipe: PathBuf,
}

#[derive(Args)]
pub struct List {
    /// The kind whose keys to show, or `theme` or `output`
    pub kind: Option<String>,
    /// Print JSON for programs: each key's type, range, unit, choices and default
    #[arg(long)]
    pub json: bool,
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write KEY=VALUE, with no spaces round the =")?;
    Ok((key.to_owned(), value.to_owned()))
}

/// Any other text would be taken for a root seed, as `bake --seed` takes it.
fn literal_seed(text: &str) -> Result<Seed, &'static str> {
    let seed = Some(Seed::from(text)).filter(|seed| seed.to_string().eq_ignore_ascii_case(text));
    seed.ok_or("copy the candidate's seed from its page: 0x and 16 hex digits")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("write a number of seconds above 0")
}
